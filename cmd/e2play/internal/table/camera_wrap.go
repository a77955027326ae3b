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
	r, middle, size := c.area, c.middle(), c.lap()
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

// lap is the way in pixels once around the map.
func (c *camera) lap() image.Point {
	return c.lattice().Pixels(draw.Pt(float64(c.m.Width), float64(c.m.Height))).Round()
}

// laps are the shifts, in pixels, at which the map repeats around itself. The first is none.
func (c *camera) laps() []image.Point {
	laps, size := []image.Point{{}}, c.lap()
	if c.m.WrapX {
		laps = append(laps, image.Pt(-size.X, 0), image.Pt(size.X, 0))
	}
	if c.m.WrapY {
		for _, lap := range laps {
			laps = append(laps, image.Pt(lap.X, -size.Y), image.Pt(lap.X, size.Y))
		}
	}
	return laps
}

// viewports lays the map on the window once for each side of a seam that shows.
func (c *camera) viewports(picture *image.RGBA) (all []draw.Viewport) {
	for i, lap := range c.laps() {
		v := c.viewport(picture)
		if v.Origin = v.Origin.Add(lap); i == 0 || v.Bounds().Inset(-v.Cell).Overlaps(v.Picture.Rect) {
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
