package scenario

// Nearest finds the suitable location on the map that is nearest to one on or off it. Ties go to the upper, and then
// to the left one.
func (m *Map) Nearest(wanted Location, suits func(Location) bool) (best Location, found bool) {
	away := func(at Location) Fixed { return m.Layout.Length(m.Layout.Between(wanted, at)) }
	consider := func(at Location) {
		if !m.Contains(at) || !suits(at) {
			return
		}
		nearer := away(at) - away(best)
		if !found || nearer < 0 || nearer == 0 && m.Index(at) < m.Index(best) {
			best, found = at, true
		}
	}
	consider(wanted)
	rings := max(wanted.X, wanted.Y, m.Width, m.Height)
	for ring := 1; ring <= rings && (!found || Whole(ring) <= away(best)); ring++ {
		for along := -ring; along < ring; along++ {
			consider(wanted.Plus(At(along, -ring)))
			consider(wanted.Plus(At(ring, along)))
			consider(wanted.Plus(At(-along, ring)))
			consider(wanted.Plus(At(-ring, -along)))
		}
	}
	return best, found
}
