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

// Nearest gives the location in the area that is nearest to one in columns and in rows.
func (a Area) Nearest(to Location) Location {
	return At(min(max(to.X, a.From.X), a.To.X), min(max(to.Y, a.From.Y), a.To.Y))
}

// NearestIn gives the nearest of the locations that are so in each of one or more areas.
func (m *Map) NearestIn(areas Areas, to Location) Location {
	best := areas[0].From
	for _, area := range areas {
		if at := area.Nearest(to); m.Distance(to, at) < m.Distance(to, best) {
			best = at
		}
	}
	return best
}
