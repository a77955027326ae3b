package draw

import (
	"image"

	"e2/engine/scenario"
)

// Viewport lays a map on a picture. Whatever is drawn through it is cut to the picture's bounds, and costs by the
// picture's size and not by the map's.
type Viewport struct {
	Picture *image.RGBA
	Map     *scenario.Map
	// Origin is where the map's top left corner lies in the picture, and Cell is the side of a counter in pixels.
	Origin image.Point
	Cell   int
}

// Lattice measures from the Origin.
func (v Viewport) Lattice() Lattice { return LatticeOf(v.Map.Layout, v.Cell) }

// Bounds is where the whole map lies.
func (v Viewport) Bounds() image.Rectangle {
	return image.Rectangle{Max: v.Lattice().Size(v.Map)}.Add(v.Origin)
}

// Square is where a location's counter stands.
func (v Viewport) Square(at scenario.Location) image.Rectangle {
	return v.Lattice().Square(at).Add(v.Origin)
}

// Point places a point that is given in locations.
func (v Viewport) Point(p Point) Point {
	return v.Lattice().Pixels(p).Plus(Pt(float64(v.Origin.X), float64(v.Origin.Y)))
}

// Centre is the middle of a location.
func (v Viewport) Centre(at scenario.Location) Point { return v.Point(MiddleOf(v.Map.Layout, at)) }

// LocationAt gives the location under a pixel, over the edges that wrap. It may be off the map.
func (v Viewport) LocationAt(pixel image.Point) scenario.Location {
	return v.Map.Wrapped(v.Lattice().LocationAt(pixel.Sub(v.Origin)))
}

// Visible is the part of the map that shows, with so many locations more around it. It may hold no location.
func (v Viewport) Visible(margin int) scenario.Area { return onMap(v.Map, v.under(margin)) }

// overSeams is what shows of a map that is laid down only once, with the hexes that jut in over a seam.
func (v Viewport) overSeams() scenario.Area { return overSeams(v.Map, v.under(0)) }

func (v Viewport) under(margin int) scenario.Area {
	return v.Lattice().under(v.Picture.Rect.Sub(v.Origin), margin)
}

// eachSpan visits rectangles that make up exactly a location's pixels.
func (v Viewport) eachSpan(at scenario.Location, visit func(image.Rectangle)) {
	l := v.Lattice()
	box := l.box(at).Add(v.Origin)
	if !l.Layout.IsHex() {
		visit(box)
	} else if box.Overlaps(v.Picture.Rect) {
		for _, span := range l.stencil().spans {
			visit(span.Add(box.Min))
		}
	}
}

func (v Viewport) fill(at scenario.Location, c Color) {
	if c.A != 0 {
		v.eachSpan(at, func(span image.Rectangle) { Fill(v.Picture, span, c) })
	}
}

// stampOn takes one of the stencil's masks.
func (v Viewport) stampOn(at scenario.Location, mask *image.Alpha, c Color) {
	stamp(v.Picture, mask, v.Lattice().anchor(at).Add(v.Origin), c)
}

// Outline draws along the inside of a location.
func (v Viewport) Outline(at scenario.Location, width float64, c Color) {
	if v.Map.Layout.IsHex() {
		v.stampOn(at, v.Lattice().stencil().border(allSides, width), c)
	} else {
		Frame(v.Picture, v.Square(at), 2, width, c)
	}
}

// Tint colours the locations of a region and outlines it.
func (v Viewport) Tint(fill, outline Color, inside func(scenario.Location) bool) {
	v.tintWithin(v.Visible(0), fill, outline, inside)
}

func (v Viewport) tintWithin(area scenario.Area, fill, outline Color, inside func(scenario.Location) bool) {
	for at := range area.Locations() {
		if inside(v.Map.Wrapped(at)) {
			v.tint(at, fill, outline, inside)
		}
	}
}

func (v Viewport) tint(at scenario.Location, fill, outline Color, inside func(scenario.Location) bool) {
	v.fill(at, fill)
	l, width := v.Lattice(), 1+v.Cell/24
	sides := l.sidesWhere(at, func(next scenario.Location) bool {
		next = v.Map.Wrapped(next)
		return !v.Map.Contains(next) || !inside(next)
	})
	if sides == 0 {
		return
	}
	if l.Layout.IsHex() {
		v.stampOn(at, l.stencil().border(sides, float64(width)), outline)
		return
	}
	r := v.Square(at)
	for side, edge := range [4]image.Rectangle{
		image.Rect(r.Min.X, r.Min.Y, r.Max.X, r.Min.Y+width), image.Rect(r.Max.X-width, r.Min.Y, r.Max.X, r.Max.Y),
		image.Rect(r.Min.X, r.Max.Y-width, r.Max.X, r.Max.Y), image.Rect(r.Min.X, r.Min.Y, r.Min.X+width, r.Max.Y),
	} {
		if sides.has(side) {
			Fill(v.Picture, edge, outline)
		}
	}
}
