package draw

import (
	"image"
	"math"

	"e2/engine/scenario"
)

// Lattice is where locations lie in pixels, from the map's top left corner. It goes on beyond the map.
//
// A point "in locations" counts pitches instead of pixels, and so means the same at every zoom.
type Lattice struct {
	Layout scenario.Layout
	// Cell is the side of a counter's square, which is all of a square location and fits inside a hex.
	Cell int
	// Pitch is the way from one column, and one row, to the next. It is whole, so all hexes have the same pixels.
	Pitch image.Point
}

// hexHeight is the distance between rows of regular hexes whose centres are 1 apart.
const hexHeight = 0.8660254

// LatticeOf makes room for counters of a size.
func LatticeOf(layout scenario.Layout, cell int) Lattice {
	l := Lattice{layout, cell, image.Pt(cell, cell)}
	if layout.IsHex() {
		apart := 2 * max((cell*13+10)/20, 1)
		l.Pitch = l.upright(image.Pt(apart, int(float64(apart)*hexHeight+0.5)))
	}
	return l
}

// upright turns staggered columns into staggered rows, and back.
func (l Lattice) upright(p image.Point) image.Point {
	if l.Layout.StaggersColumns() {
		return image.Pt(p.Y, p.X)
	}
	return p
}

// Pixels takes a point in locations.
func (l Lattice) Pixels(p Point) Point { return Pt(p.X*float64(l.Pitch.X), p.Y*float64(l.Pitch.Y)) }

// Locations is the inverse of Pixels.
func (l Lattice) Locations(p Point) Point { return Pt(p.X/float64(l.Pitch.X), p.Y/float64(l.Pitch.Y)) }

// MiddleOf is the centre of a location, in locations.
func MiddleOf(layout scenario.Layout, at scenario.Location) Point {
	x, y, shift := float64(at.X), float64(at.Y), 0.0
	if layout.IsShifted(at) {
		shift = 0.5
	}
	switch {
	case layout.StaggersRows():
		return Pt(x+0.5+shift, y+2.0/3)
	case layout.StaggersColumns():
		return Pt(x+2.0/3, y+0.5+shift)
	}
	return Pt(x+0.5, y+0.5)
}

// Extent is the size of a map in locations, with the hexes that jut out.
func Extent(m *scenario.Map) Point {
	size := Pt(float64(m.Width), float64(m.Height))
	switch {
	case m.Layout.StaggersRows():
		return size.Plus(Pt(0.5, 1.0/3))
	case m.Layout.StaggersColumns():
		return size.Plus(Pt(1.0/3, 0.5))
	}
	return size
}

// Size is that of a map's picture.
func (l Lattice) Size(m *scenario.Map) image.Point { return l.Pixels(Extent(m)).Round() }

// CellWithin gives the largest size of counter at which a map fits a room, or 0.
func CellWithin(m *scenario.Map, room image.Point) int {
	cell := min(room.X/m.Width, room.Y/m.Height)
	for ; cell > 0; cell-- {
		if size := LatticeOf(m.Layout, cell).Size(m); size.X <= room.X && size.Y <= room.Y {
			break
		}
	}
	return cell
}

// Centre is the middle of a location.
func (l Lattice) Centre(at scenario.Location) Point { return l.Pixels(MiddleOf(l.Layout, at)) }

// anchor is the top left corner of the box around a location.
func (l Lattice) anchor(at scenario.Location) image.Point {
	corner := image.Pt(at.X*l.Pitch.X, at.Y*l.Pitch.Y)
	if l.Layout.IsShifted(at) {
		return corner.Add(l.upright(image.Pt(l.upright(l.Pitch).X/2, 0)))
	}
	return corner
}

// box holds all of a location.
func (l Lattice) box(at scenario.Location) image.Rectangle {
	size := l.upright(l.Pitch)
	if l.Layout.IsHex() {
		size.Y += (size.Y + 2) / 3
	}
	return image.Rectangle{Max: l.upright(size)}.Add(l.anchor(at))
}

// Square is where a location's counter stands.
func (l Lattice) Square(at scenario.Location) image.Rectangle {
	box := l.box(at)
	return image.Rect(0, 0, l.Cell, l.Cell).Add(box.Min.Add(box.Size().Sub(image.Pt(l.Cell, l.Cell)).Div(2)))
}

// LocationAt gives the location that a pixel belongs to, on the map or off it.
func (l Lattice) LocationAt(pixel image.Point) scenario.Location {
	if !l.Layout.IsHex() {
		return scenario.At(floorDiv(pixel.X, l.Cell), floorDiv(pixel.Y, l.Cell))
	}
	p, pitch := l.upright(pixel), l.upright(l.Pitch)
	inRow := func(row int) scenario.Location {
		start := l.upright(l.anchor(scenario.At(row, row))).X - row*pitch.X
		at := l.upright(image.Pt(floorDiv(p.X-start, pitch.X), row))
		return scenario.At(at.X, at.Y)
	}
	row := floorDiv(p.Y, pitch.Y)
	at := inRow(row)
	// The points of the row above reach into the top third of this one.
	within := l.upright(pixel.Sub(l.anchor(at)))
	if aside := 2*within.X + 1 - pitch.X; 3*(2*within.Y+1)*pitch.X < 2*pitch.Y*max(aside, -aside) {
		return inRow(row - 1)
	}
	return at
}

func floorDiv(n, by int) int {
	if n < 0 {
		n -= by - 1
	}
	return n / by
}

func pixelOf(p Point) image.Point { return image.Pt(int(math.Floor(p.X)), int(math.Floor(p.Y))) }

// under holds every location that some pixels touch, and so many more around them. On hexes it may hold a few others.
func (l Lattice) under(pixels image.Rectangle, margin int) scenario.Area {
	if l.Layout.IsHex() {
		pixels.Min = pixels.Min.Sub(l.Pitch.Add(image.Pt(1, 1)).Div(2))
	}
	return scenario.Area{
		From: scenario.At(floorDiv(pixels.Min.X, l.Pitch.X)-margin, floorDiv(pixels.Min.Y, l.Pitch.Y)-margin),
		To:   scenario.At(floorDiv(pixels.Max.X-1, l.Pitch.X)+margin, floorDiv(pixels.Max.Y-1, l.Pitch.Y)+margin),
	}
}

// The corners are in locations from the centre, clockwise. Side i runs from corner i to the next.
var (
	squareCorners = []Point{{-0.5, -0.5}, {0.5, -0.5}, {0.5, 0.5}, {-0.5, 0.5}}
	rowCorners    = []Point{{0, -2.0 / 3}, {0.5, -1.0 / 3}, {0.5, 1.0 / 3}, {0, 2.0 / 3}, {-0.5, 1.0 / 3}, {-0.5, -1.0 / 3}}
	columnCorners = []Point{{-1.0 / 3, -0.5}, {1.0 / 3, -0.5}, {2.0 / 3, 0}, {1.0 / 3, 0.5}, {-1.0 / 3, 0.5}, {-2.0 / 3, 0}}
)

func (l Lattice) shape() []Point {
	switch {
	case l.Layout.StaggersRows():
		return rowCorners
	case l.Layout.StaggersColumns():
		return columnCorners
	}
	return squareCorners
}

// sides is four or six.
func (l Lattice) sides() int { return len(l.shape()) }

// corner is in locations, and counts round and round.
func (l Lattice) corner(at scenario.Location, i int) Point {
	return MiddleOf(l.Layout, at).Plus(l.shape()[i%l.sides()])
}

// Corners go clockwise around a location.
func (l Lattice) Corners(at scenario.Location) []Point {
	corners := make([]Point, l.sides())
	for i := range corners {
		corners[i] = l.Pixels(l.corner(at, i))
	}
	return corners
}

// beyond gives the location over a side, which counts round and round.
func (l Lattice) beyond(at scenario.Location, side int) scenario.Location {
	directions := l.Layout.Directions()
	if !l.Layout.IsHex() {
		side *= 2
	}
	return l.Layout.Shift(at, directions[side%len(directions)])
}

// nearness weighs a hex and then its neighbours for a point in locations from its centre. The near weights reach
// only to the next centre, and the wide ones a little farther. Each set adds up to 1.
func (l Lattice) nearness(p Point) (near, wide [7]float64) {
	const wideReach = 4.0 / 3 // squared: any farther, and hexes beyond the neighbours would count
	stretch, shape := Pt(1, hexHeight), l.shape()
	if l.Layout.StaggersColumns() {
		stretch = Pt(hexHeight, 1)
	}
	var nearSum, wideSum float64
	for i := range near {
		way := p
		if i > 0 {
			way = p.Minus(shape[i-1].Plus(shape[i%6]))
		}
		squared := way.X*way.X*stretch.X*stretch.X + way.Y*way.Y*stretch.Y*stretch.Y
		n, w := clamp(1-squared), clamp(1-squared/wideReach)
		near[i], wide[i] = n*n, w*w*w
		nearSum, wideSum = nearSum+near[i], wideSum+wide[i]
	}
	nearSum, wideSum = 1/nearSum, 1/wideSum
	for i := range near {
		near[i], wide[i] = near[i]*nearSum, wide[i]*wideSum
	}
	return near, wide
}
