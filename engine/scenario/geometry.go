package scenario

import "iter"

// MinWrappedSide keeps a location from being its own neighbour, or another's twice over.
const MinWrappedSide = 3

// StaggerFits tells whether the shifted rows or columns still take turns where the map wraps.
func (m *Map) StaggerFits() bool {
	return !(m.WrapY && m.Layout.StaggersRows() && m.Height%2 == 1) && !(m.WrapX && m.Layout.StaggersColumns() && m.Width%2 == 1)
}

// Wrapped gives a location that has run over an edge which wraps as the one that it comes to.
func (m *Map) Wrapped(l Location) Location {
	if m.WrapX && (l.X < 0 || l.X >= m.Width) {
		l.X = (l.X%m.Width + m.Width) % m.Width
	}
	if m.WrapY && (l.Y < 0 || l.Y >= m.Height) {
		l.Y = (l.Y%m.Height + m.Height) % m.Height
	}
	return l
}

// Reflected gives a location that has run off the map as the one that it comes to if each edge is a mirror. On hexes
// the mirrors stand on the middles of the outermost locations, so that neighbours stay neighbours.
func (m *Map) Reflected(l Location) Location {
	fold := func(at, size int, inHalves bool) int {
		if inHalves {
			size *= 2
		}
		period := max(2*(size-1), 1)
		at = (at%period + period) % period
		return min(at, period-at)
	}
	at := m.Layout.position(l)
	return m.Layout.location(by(fold(at.X, m.Width, m.Layout.StaggersRows()), fold(at.Y, m.Height, m.Layout.StaggersColumns())))
}

// Shift gives the location at the end of a way from another, over the edges that wrap. It may be off the map.
func (m *Map) Shift(from Location, way Vector) Location { return m.Wrapped(m.Layout.Shift(from, way)) }

// Way is the shortest one between two locations on the map, over the edges that wrap.
func (m *Map) Way(from, to Location) Vector {
	way := by(to.X-from.X, to.Y-from.Y)
	if m.Layout != Squares {
		way = m.Layout.Between(from, to)
	}
	if !m.WrapX && !m.WrapY {
		return way
	}
	shortest := func(way, size int, wraps, inHalves bool) int {
		if inHalves {
			size *= 2
		}
		switch {
		case wraps && 2*way > size:
			return way - size
		case wraps && 2*way < -size:
			return way + size
		}
		return way
	}
	return by(shortest(way.X, m.Width, m.WrapX, m.Layout.StaggersRows()), shortest(way.Y, m.Height, m.WrapY, m.Layout.StaggersColumns()))
}

// Offset is Way in columns and rows, which on hexes holds only from that location.
func (m *Map) Offset(from, to Location) Location {
	end := m.Layout.Shift(from, m.Way(from, to))
	return At(end.X-from.X, end.Y-from.Y)
}

// Distance is that between two locations on the map, over the edges that wrap.
func (m *Map) Distance(from, to Location) Fixed {
	if m.isPlain() {
		dx, dy := abs(to.X-from.X), abs(to.Y-from.Y)
		return Whole(max(dx, dy)) + Fixed(min(dx, dy))*(One/2)
	}
	return m.Layout.Length(m.Way(from, to))
}

// isPlain tells squares that do not wrap, for which the searches' most frequent questions have a short cut.
func (m *Map) isPlain() bool { return m.Layout == Squares && !m.WrapX && !m.WrapY }

// Steps is the number of steps between two locations on an open map, over the edges that wrap.
func (m *Map) Steps(from, to Location) int {
	if m.isPlain() {
		return max(abs(to.X-from.X), abs(to.Y-from.Y))
	}
	return m.Layout.Steps(m.Way(from, to))
}

// Neighbours yields the adjacent locations, clockwise from north.
func (m *Map) Neighbours(l Location) iter.Seq[Location] {
	return func(yield func(Location) bool) {
		for _, step := range m.Layout.Directions() {
			next := At(l.X+step.X, l.Y+step.Y)
			if m.Layout != Squares {
				next = m.Layout.Shift(l, step)
			}
			if !m.Contains(next) {
				if next = m.Wrapped(next); !m.Contains(next) {
					continue
				}
			}
			if !yield(next) {
				return
			}
		}
	}
}

// NeighbourCells is Neighbours by position in Cells, for the searches that cover a whole map. It fills the array.
func (m *Map) NeighbourCells(cell int, cells *[8]int) []int {
	l, w := m.Location(cell), m.Width
	if m.Layout == Squares && l.X > 0 && l.Y > 0 && l.X < w-1 && l.Y < m.Height-1 {
		*cells = [8]int{cell - w, cell - w + 1, cell + 1, cell + w + 1, cell + w, cell + w - 1, cell - 1, cell - w - 1}
		return cells[:]
	}
	found := cells[:0]
	for next := range m.Neighbours(l) {
		found = append(found, m.Index(next))
	}
	return found
}

// Around is a rectangle of the map that holds all within so many steps of a location, short of wrapping.
func (m *Map) Around(l Location, steps int) Area {
	return Area{From: At(max(l.X-steps, 0), max(l.Y-steps, 0)), To: At(min(l.X+steps, m.Width-1), min(l.Y+steps, m.Height-1))}
}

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
				if at := m.Wrapped(At(x, y)); (m.Layout == Squares || m.Steps(l, at) <= steps) && !yield(at) {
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
