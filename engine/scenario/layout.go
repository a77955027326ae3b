package scenario

// Layout is how a map's locations lie together: as squares, or as hexes with every other row shifted half a location
// to the right, or every other column half a location down. Even and odd count from 1, as an author does.
type Layout uint8

const (
	Squares Layout = iota
	EvenRows
	OddRows
	EvenColumns
	OddColumns
)

// String gives the words that follow grid in source.
func (l Layout) String() string {
	return [...]string{"squares", "hex rows", "hex rows odd", "hex columns", "hex columns odd"}[l]
}

// IsHex tells whether a location has six neighbours.
func (l Layout) IsHex() bool { return l != Squares }

// StaggersRows tells hexes that stand on a point.
func (l Layout) StaggersRows() bool { return l == EvenRows || l == OddRows }

// StaggersColumns tells hexes that lie on a side.
func (l Layout) StaggersColumns() bool { return l == EvenColumns || l == OddColumns }

// IsShifted tells whether a location, on the map or off it, is in a shifted row or column.
func (l Layout) IsShifted(at Location) bool {
	line := at.Y
	if l.StaggersColumns() {
		line = at.X
	}
	return l.IsHex() && (line&1 == 1) == (l == EvenRows || l == EvenColumns)
}

// Vector is a way across a map, and means the same from every location. Along staggered rows or columns it counts
// half locations.
type Vector struct {
	_    struct{} `cbor:",toarray"`
	X, Y int
}

// Plus gives the way that follows both.
func (v Vector) Plus(w Vector) Vector { return by(v.X+w.X, v.Y+w.Y) }

func by(x, y int) Vector { return Vector{X: x, Y: y} }

var (
	squareDirections = []Vector{by(0, -1), by(1, -1), by(1, 0), by(1, 1), by(0, 1), by(-1, 1), by(-1, 0), by(-1, -1)}
	rowDirections    = []Vector{by(1, -1), by(2, 0), by(1, 1), by(-1, 1), by(-2, 0), by(-1, -1)}
	columnDirections = []Vector{by(0, -2), by(1, -1), by(1, 1), by(0, 2), by(-1, 1), by(-1, -1)}
)

// Directions are the eight or six steps, clockwise from north. Do not change them.
func (l Layout) Directions() []Vector {
	switch {
	case l.StaggersRows():
		return rowDirections
	case l.StaggersColumns():
		return columnDirections
	}
	return squareDirections
}

// position is the way from an unshifted top left corner.
func (l Layout) position(at Location) Vector {
	shift := 0
	if l.IsShifted(at) {
		shift = 1
	}
	switch {
	case l.StaggersRows():
		return by(2*at.X+shift, at.Y)
	case l.StaggersColumns():
		return by(at.X, 2*at.Y+shift)
	}
	return by(at.X, at.Y)
}

// Shift gives the location at the end of a way from another. It may be off the map.
func (l Layout) Shift(from Location, way Vector) Location {
	start := l.position(from)
	return l.location(by(start.X+way.X, start.Y+way.Y))
}

// location is the inverse of position.
func (l Layout) location(position Vector) Location {
	to := At(position.X, position.Y)
	switch {
	case l.StaggersRows():
		to.X >>= 1
	case l.StaggersColumns():
		to.Y >>= 1
	}
	return to
}

// Between is the way from one location to another that crosses no edge of the map.
func (l Layout) Between(from, to Location) Vector {
	a, b := l.position(from), l.position(to)
	return by(b.X-a.X, b.Y-a.Y)
}

// Steps is the number of steps in a way.
func (l Layout) Steps(way Vector) int {
	along, across := abs(way.X), abs(way.Y)
	if l == Squares {
		return max(along, across)
	}
	if l.StaggersColumns() {
		along, across = across, along
	}
	return max(across, (along+across)/2)
}

// Length is the distance that a way covers: on squares the longer axis plus half the shorter one, on hexes its steps.
func (l Layout) Length(way Vector) Fixed {
	if l == Squares {
		dx, dy := abs(way.X), abs(way.Y)
		return Whole(max(dx, dy)) + Whole(min(dx, dy))/2
	}
	return Whole(l.Steps(way))
}

// Along gives the first so many steps of the straight line that follows a way which has steps, and goes on beyond it.
func (l Layout) Along(way Vector, steps int) Vector {
	length := l.Steps(way)
	share := func(part int) int { return (2*abs(part)*steps + length) / (2 * length) }
	signed := func(n, like int) int {
		if like < 0 {
			return -n
		}
		return n
	}
	switch {
	case l == Squares:
		return by(signed(share(way.X), way.X), signed(share(way.Y), way.Y))
	case l.StaggersColumns():
		turned := EvenRows.Along(by(way.Y, way.X), steps)
		return by(turned.Y, turned.X)
	case abs(way.X) >= abs(way.Y):
		return by(signed(2*steps-share(way.Y), way.X), signed(share(way.Y), way.Y))
	}
	return by(2*share((abs(way.Y)+way.X)/2)-steps, signed(steps, way.Y))
}

// Line lists the locations from one to another, both included, that keep nearest to the straight line and cross no
// edge of the map. In one row or column it stays there.
func (l Layout) Line(from, to Location) []Location {
	way := l.Between(from, to)
	line := []Location{from}
	for step, steps := 1, l.Steps(way); step <= steps; step++ {
		at := l.Shift(from, l.Along(way, step))
		if from.X == to.X {
			at.X = from.X
		} else if from.Y == to.Y {
			at.Y = from.Y
		}
		line = append(line, at)
	}
	return line
}

// IsDiagonal tells a step between adjacent squares that share only a corner.
func (l Layout) IsDiagonal(from, to Location) bool {
	return l == Squares && from.X != to.X && from.Y != to.Y
}
