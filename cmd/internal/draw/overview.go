package draw

import (
	"image"

	"e2/engine/scenario"
)

// Overview paints a whole map small. It costs by its own size, and not by the map's.
type Overview struct {
	Picture *image.RGBA
	// Cell is the side of a location in pixels, and may be a small fraction.
	Cell    float64
	terrain Terrain
}

// Paint fits a map into a room. inSight is as for Fog.
func (o *Overview) Paint(m *scenario.Map, room image.Point, inSight []bool) {
	const leastPainted = 5
	o.Cell = min(float64(room.X)/float64(m.Width), float64(room.Y)/float64(m.Height))
	if o.Cell >= leastPainted {
		o.Cell = float64(int(o.Cell))
	}
	size := Pt(float64(m.Width), float64(m.Height)).Times(o.Cell).Round()
	if bounds := image.Rect(0, 0, max(size.X, 1), max(size.Y, 1)); o.Picture == nil || o.Picture.Rect != bounds {
		o.Picture = image.NewRGBA(bounds)
	}
	if o.Cell >= leastPainted {
		o.terrain.DrawVeiled(Viewport{Picture: o.Picture, Map: m, Cell: int(o.Cell)}, Veil{InSight: inSight})
		return
	}
	for y := range o.Picture.Rect.Dy() {
		row := min(int((float64(y)+0.5)/o.Cell), m.Height-1) * m.Width
		for x := range o.Picture.Rect.Dx() {
			cell, pixel := row+min(int((float64(x)+0.5)/o.Cell), m.Width-1), o.Picture.Pix[o.Picture.PixOffset(x, y):]
			c := RGB(m.Terrains[m.Cells[cell]].Color)
			pixel[0], pixel[1], pixel[2], pixel[3] = c.R, c.G, c.B, 0xff
			if inSight != nil && !inSight[cell] {
				blend(pixel, fog, 0xff)
			}
		}
	}
}

// Mark puts a unit on the overview, with the rim that its side's counters have. Crowded marks go without.
func (o *Overview) Mark(at scenario.Location, c Color, side int, crowded bool) {
	width := max(int(o.Cell)-2, 3)
	if crowded {
		width = max(int(o.Cell), 1)
	}
	corner := Pt(float64(at.X)+0.5, float64(at.Y)+0.5).Times(o.Cell).Minus(Pt(float64(width), float64(width)).Times(0.5)).Round()
	square := image.Rect(0, 0, width, width).Add(corner)
	if !crowded {
		if side%2 == 1 {
			Box(o.Picture, square.Inset(-2), 2, Fade(Ink, 0.7))
		}
		Fill(o.Picture, square.Inset(-1), rimOf(c, side))
	}
	Fill(o.Picture, square, c)
}
