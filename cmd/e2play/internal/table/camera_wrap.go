package table

import (
	"image"
	"math"

	"e2/cmd/internal/draw"
	"e2/engine/scenario"
)

// window is the part of the area that shows the map. Where that wraps it is no larger than the map, so that no
// location shows twice.
func (c *camera) window() image.Rectangle {
	r, middle, size := c.area, c.middle(), image.Pt(c.m.Width, c.m.Height).Mul(c.cell())
	if c.m.WrapX && size.X < r.Dx() {
		r.Min.X = middle.X - size.X/2
		r.Max.X = r.Min.X + size.X
	}
	if c.m.WrapY && size.Y < r.Dy() {
		r.Min.Y = middle.Y - size.Y/2
		r.Max.Y = r.Min.Y + size.Y
	}
	return r
}

// laps are the shifts, in locations, at which the map repeats around itself. The first is none.
func (c *camera) laps() []image.Point {
	laps := []image.Point{{}}
	if c.m.WrapX {
		laps = append(laps, image.Pt(-c.m.Width, 0), image.Pt(c.m.Width, 0))
	}
	if c.m.WrapY {
		for _, lap := range laps {
			laps = append(laps, image.Pt(lap.X, -c.m.Height), image.Pt(lap.X, c.m.Height))
		}
	}
	return laps
}

// viewports lays the map on the window once for each side of a seam that shows.
func (c *camera) viewports(picture *image.RGBA) (all []draw.Viewport) {
	for i, lap := range c.laps() {
		v := c.viewport(picture)
		if v.Origin = v.Origin.Add(lap.Mul(v.Cell)); i == 0 || v.Bounds().Inset(-v.Cell).Overlaps(v.Picture.Rect) {
			all = append(all, v)
		}
	}
	return all
}

// nearest gives a point in locations as it lies closest to the focus, which may be over a seam.
func (c *camera) nearest(p draw.Point) draw.Point {
	if c.m.WrapX {
		p.X = c.focus.X + math.Remainder(p.X-c.focus.X, float64(c.m.Width))
	}
	if c.m.WrapY {
		p.Y = c.focus.Y + math.Remainder(p.Y-c.focus.Y, float64(c.m.Height))
	}
	return p
}

// beyond gives where a location lies as seen from another, which is off the map if the short way crosses a seam.
func beyond(m *scenario.Map, from, to scenario.Location) scenario.Location {
	return from.Plus(m.Offset(from, to))
}
