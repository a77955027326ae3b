package draw

import (
	"image"
	"math"
	"sync"

	"e2/engine/scenario"
)

// stencil is what all hexes of one size share: which pixels are theirs, and the masks of their borders.
type stencil struct {
	lattice Lattice
	// spans are the pixels, from the hex's anchor. Neighbours' spans meet with no gap and no overlap.
	spans []image.Rectangle
	masks sync.Map
}

var stencils sync.Map

// model is the hex that a stencil is cut from.
var model = scenario.At(0, 0)

func (l Lattice) stencil() *stencil {
	if l.Layout.StaggersRows() {
		l.Layout = scenario.EvenRows
	} else {
		l.Layout = scenario.EvenColumns
	}
	if s, ok := stencils.Load(l); ok {
		return s.(*stencil)
	}
	s, box := &stencil{lattice: l}, l.box(model)
	for y := range box.Max.Y {
		var span image.Rectangle
		for x := range box.Max.X {
			if l.LocationAt(image.Pt(x, y)) == model {
				span = span.Union(image.Rect(x, y, x+1, y+1))
			}
		}
		if last := len(s.spans) - 1; last >= 0 && s.spans[last].Min.X == span.Min.X && s.spans[last].Max.X == span.Max.X {
			s.spans[last].Max.Y++
		} else if !span.Empty() {
			s.spans = append(s.spans, span)
		}
	}
	stencils.Store(l, s)
	return s
}

// mask keeps what a function gives, of 0..1, for each pixel of a hex's box.
func (s *stencil) mask(key any, coverage func(pixel image.Point, middle Point) float64) *image.Alpha {
	if mask, ok := s.masks.Load(key); ok {
		return mask.(*image.Alpha)
	}
	mask := image.NewAlpha(s.lattice.box(model).Inset(-1))
	for y := mask.Rect.Min.Y; y < mask.Rect.Max.Y; y++ {
		for x := mask.Rect.Min.X; x < mask.Rect.Max.X; x++ {
			mask.Pix[mask.PixOffset(x, y)] = uint8(255 * coverage(image.Pt(x, y), Pt(float64(x)+0.5, float64(y)+0.5)))
		}
	}
	s.masks.Store(key, mask)
	return mask
}

// sideSet has a bit for each side of a location.
type sideSet uint8

const allSides sideSet = 1<<6 - 1

func (s sideSet) has(side int) bool { return s>>side&1 == 1 }

// sidesWhere finds the sides of a location beyond which something holds.
func (l Lattice) sidesWhere(at scenario.Location, holds func(next scenario.Location) bool) (sides sideSet) {
	for side := range l.sides() {
		if holds(l.beyond(at, side)) {
			sides |= 1 << side
		}
	}
	return sides
}

// border is a band along the inside of some sides.
func (s *stencil) border(sides sideSet, width float64) *image.Alpha {
	type key struct {
		sides sideSet
		width float64
	}
	return s.mask(key{sides, width}, func(_ image.Point, p Point) float64 {
		l, inside, band := s.lattice, math.Inf(1), math.Inf(1)
		for side := range 6 {
			a, b := l.Pixels(l.corner(model, side)), l.Pixels(l.corner(model, side+1))
			depth := p.Minus(a).dot(b.Minus(a).unit().across())
			if inside = min(inside, depth); sides.has(side) {
				band = min(band, depth)
			}
		}
		return clamp(inside+0.5) * clamp(width+0.5-band)
	})
}

// dusk is a hex's part of a soft border, given which of it and its neighbours are covered.
func (s *stencil) dusk(self bool, beyond sideSet, low, high float64) *image.Alpha {
	type key struct {
		self      bool
		beyond    sideSet
		low, high float64
	}
	return s.mask(key{self, beyond, low, high}, func(pixel image.Point, p Point) float64 {
		if s.lattice.LocationAt(pixel) != model {
			return 0
		}
		near, _ := s.lattice.nearness(s.lattice.Locations(p.Minus(s.lattice.Centre(model))))
		depth := 0.0
		for i, weight := range near {
			if i == 0 && self || i > 0 && beyond.has(i-1) {
				depth += weight
			}
		}
		return ramp(low, high, depth)
	})
}
