package scenario

import "iter"

// MinWrappedSide keeps a location from being its own neighbour, or another's twice over.
const MinWrappedSide = 3

// Wrapped gives a location that has run over an edge which wraps as the one that it comes to.
func (m *Map) Wrapped(l Location) Location {
	if m.WrapX {
		l.X = (l.X%m.Width + m.Width) % m.Width
	}
	if m.WrapY {
		l.Y = (l.Y%m.Height + m.Height) % m.Height
	}
	return l
}

// Offset is the shortest way from one location on the map to another, over the edges that wrap.
func (m *Map) Offset(from, to Location) Location {
	if !m.WrapX && !m.WrapY {
		return At(to.X-from.X, to.Y-from.Y)
	}
	shortest := func(way, size int, wraps bool) int {
		switch {
		case wraps && 2*way > size:
			return way - size
		case wraps && 2*way < -size:
			return way + size
		}
		return way
	}
	return At(shortest(to.X-from.X, m.Width, m.WrapX), shortest(to.Y-from.Y, m.Height, m.WrapY))
}

// Distance is that between two locations on the map, over the edges that wrap.
func (m *Map) Distance(from, to Location) Fixed { return Location{}.Distance(m.Offset(from, to)) }

// Steps is the number of steps between two locations on an open map, over the edges that wrap.
func (m *Map) Steps(from, to Location) int { return Location{}.Steps(m.Offset(from, to)) }

// Within yields, each once, the locations within so many steps of one on the map.
func (m *Map) Within(l Location, steps int) iter.Seq[Location] {
	return func(yield func(Location) bool) {
		around := m.Around(l, steps)
		if m.WrapX {
			around.From.X, around.To.X = l.X-steps, l.X-steps+min(2*steps, m.Width-1)
		}
		if m.WrapY {
			around.From.Y, around.To.Y = l.Y-steps, l.Y-steps+min(2*steps, m.Height-1)
		}
		for y := around.From.Y; y <= around.To.Y; y++ {
			for x := around.From.X; x <= around.To.X; x++ {
				if !yield(m.Wrapped(At(x, y))) {
					return
				}
			}
		}
	}
}

// IsCoast tells whether a location on the map has sea beside it.
func (m *Map) IsCoast(l Location) bool {
	for next := range m.Neighbours(l) {
		if !m.IsLand(next) {
			return true
		}
	}
	return false
}
