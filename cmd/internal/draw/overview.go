package draw

import (
	"image"

	"e2/engine/scenario"
)

// Overview paints a whole map small. It costs by its own size, and not by the map's.
type Overview struct {
	Picture *image.RGBA
	// scale is the pixels to a location, across and down, and may be a small fraction.
	scale   Point
	layout  scenario.Layout
	terrain Terrain
}

// Paint fits a map into a room. inSight is as for Fog.
func (o *Overview) Paint(m *scenario.Map, room image.Point, inSight []bool) {
	const leastPainted, sampled = 5, 60
	lattice := LatticeOf(m.Layout, sampled)
	whole := lattice.Size(m)
	shrink := min(float64(room.X)/float64(whole.X), float64(room.Y)/float64(whole.Y))
	cell := CellWithin(m, room)
	if cell >= leastPainted {
		lattice, shrink = LatticeOf(m.Layout, cell), 1
	}
	o.layout, o.scale = m.Layout, lattice.Pixels(Pt(shrink, shrink))
	size := o.Pixels(Extent(m)).Round()
	if bounds := image.Rect(0, 0, max(size.X, 1), max(size.Y, 1)); o.Picture == nil || o.Picture.Rect != bounds {
		o.Picture = image.NewRGBA(bounds)
	}
	if cell >= leastPainted {
		o.terrain.DrawVeiled(Viewport{Picture: o.Picture, Map: m, Cell: cell}, Veil{InSight: inSight})
		return
	}
	for y := range o.Picture.Rect.Dy() {
		for x := range o.Picture.Rect.Dx() {
			cell := nearestCell(m, lattice.LocationAt(pixelOf(Pt(float64(x)+0.5, float64(y)+0.5).Times(1/shrink))))
			c, pixel := RGB(m.Terrains[m.Cells[cell]].Color), o.Picture.Pix[o.Picture.PixOffset(x, y):]
			pixel[0], pixel[1], pixel[2], pixel[3] = c.R, c.G, c.B, 0xff
			if inSight != nil && !inSight[cell] {
				blend(pixel, fog, 0xff)
			}
		}
	}
}

// Pixels places on the picture a point that is given in locations.
func (o *Overview) Pixels(p Point) Point { return Pt(p.X*o.scale.X, p.Y*o.scale.Y) }

// Locations is the inverse of Pixels.
func (o *Overview) Locations(p Point) Point { return Pt(p.X/o.scale.X, p.Y/o.scale.Y) }

// Mark puts a unit on the overview, with the rim that its side's counters have. Crowded marks go without.
func (o *Overview) Mark(at scenario.Location, c Color, side int, crowded bool) {
	cell := int(min(o.scale.X, o.scale.Y))
	width := max(cell-2, 3)
	if crowded {
		width = max(cell, 1)
	}
	corner := o.Pixels(MiddleOf(o.layout, at)).Minus(Pt(float64(width), float64(width)).Times(0.5)).Round()
	square := image.Rect(0, 0, width, width).Add(corner)
	if !crowded {
		if side%2 == 1 {
			Box(o.Picture, square.Inset(-2), 2, Fade(Ink, 0.7))
		}
		Fill(o.Picture, square.Inset(-1), rimOf(c, side))
	}
	Fill(o.Picture, square, c)
}
