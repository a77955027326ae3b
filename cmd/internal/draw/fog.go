package draw

import (
	"image"

	"e2/engine/scenario"
)

var fog = Fade(RGB(0x1b2438), 0.36)

// Fog dims what is out of sight, with a soft border. inSight is laid out like the map's cells; nil is no fog.
func (v Viewport) Fog(inSight []bool) {
	if inSight != nil {
		v.shade(fog, 0.2, 0.8, func(cell int) bool { return !inSight[cell] })
	}
}

// shade covers some cells. Its border runs from low to high, where 0 is the centre of a clear cell and 1 of a covered one.
func (v Viewport) shade(c Color, low, high float64, covered func(cell int) bool) {
	v.Picture = Clip(v.Picture, v.Bounds())
	isCovered := func(at scenario.Location) bool { return covered(nearestCell(v.Map, at)) }
	if !v.Map.Layout.IsHex() {
		v.shadeSquares(c, low, high, isCovered)
		return
	}
	l := v.Lattice()
	for at := range v.under(0).Locations() {
		switch self, beyond := isCovered(at), l.sidesWhere(at, isCovered); {
		case self && beyond == allSides:
			v.fill(at, c)
		case self || beyond != 0:
			v.stampOn(at, l.stencil().dusk(self, beyond, low, high), c)
		}
	}
}

func (v Viewport) shadeSquares(c Color, low, high float64, covered func(scenario.Location) bool) {
	dst := v.Picture
	dark := func(x, y int) float64 {
		if !covered(scenario.At(x, y)) {
			return 0
		}
		return 1
	}
	// Each square here joins the centres of four locations.
	area := v.Visible(0)
	area.From = area.From.Plus(scenario.At(-1, -1))
	for at := range area.Locations() {
		square := image.Rect(0, 0, v.Cell, v.Cell).Add(image.Pt(at.X*v.Cell+v.Cell/2, at.Y*v.Cell+v.Cell/2)).Add(v.Origin)
		nw, ne, sw, se := dark(at.X, at.Y), dark(at.X+1, at.Y), dark(at.X, at.Y+1), dark(at.X+1, at.Y+1)
		switch nw + ne + sw + se {
		case 0:
		case 4:
			Fill(dst, square, c)
		default:
			r, step := square.Intersect(dst.Rect), 1/float64(v.Cell)
			for y := r.Min.Y; y < r.Max.Y; y++ {
				ty := float64(y-square.Min.Y) * step
				west, east := nw+(sw-nw)*ty, ne+(se-ne)*ty
				for x := r.Min.X; x < r.Max.X; x++ {
					depth := west + (east-west)*float64(x-square.Min.X)*step
					blend(dst.Pix[dst.PixOffset(x, y):], c, uint32(255*ramp(low, high, depth)))
				}
			}
		}
	}
}
