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
	// Origin is where the map's top left corner lies in the picture, and Cell is the side of a location in pixels.
	Origin image.Point
	Cell   int
}

// Bounds is where the whole map lies.
func (v Viewport) Bounds() image.Rectangle {
	return image.Rect(0, 0, v.Map.Width*v.Cell, v.Map.Height*v.Cell).Add(v.Origin)
}

// Square is where a location lies.
func (v Viewport) Square(at scenario.Location) image.Rectangle {
	return image.Rect(0, 0, v.Cell, v.Cell).Add(v.Origin.Add(image.Pt(at.X, at.Y).Mul(v.Cell)))
}

// Centre is the middle of a location.
func (v Viewport) Centre(at scenario.Location) Point {
	corner := v.Square(at).Min
	return Pt(float64(corner.X)+float64(v.Cell)/2, float64(corner.Y)+float64(v.Cell)/2)
}

// Visible is the part of the map that shows, with so many locations more around it. It may hold no location.
func (v Viewport) Visible(margin int) scenario.Area {
	return areaUnder(v.Map, v.Picture.Rect.Sub(v.Origin), v.Cell, margin)
}

func areaUnder(m *scenario.Map, pixels image.Rectangle, cell, margin int) scenario.Area {
	return scenario.Area{
		From: scenario.At(max(pixels.Min.X/cell-margin, 0), max(pixels.Min.Y/cell-margin, 0)),
		To:   scenario.At(min((pixels.Max.X-1)/cell+margin, m.Width-1), min((pixels.Max.Y-1)/cell+margin, m.Height-1)),
	}
}

// Tint colours the locations of a region and outlines it.
func (v Viewport) Tint(fill, outline Color, inside func(scenario.Location) bool) {
	for at := range v.Visible(0).Locations() {
		if inside(at) {
			v.tintSquare(at, fill, outline, inside)
		}
	}
}

func (v Viewport) tintSquare(at scenario.Location, fill, outline Color, inside func(scenario.Location) bool) {
	r, width := v.Square(at), 1+v.Cell/24
	Fill(v.Picture, r, fill)
	for i, edge := range [4]image.Rectangle{
		image.Rect(r.Min.X, r.Min.Y, r.Max.X, r.Min.Y+width), image.Rect(r.Max.X-width, r.Min.Y, r.Max.X, r.Max.Y),
		image.Rect(r.Min.X, r.Max.Y-width, r.Max.X, r.Max.Y), image.Rect(r.Min.X, r.Min.Y, r.Min.X+width, r.Max.Y),
	} {
		if next := v.Map.Wrapped(at.Plus(straightSteps[i])); !v.Map.Contains(next) || !inside(next) {
			Fill(v.Picture, edge, outline)
		}
	}
}

// Control tints each location with the colour of the force that holds it.
func (v Viewport) Control(forces []scenario.Force, controller func(scenario.Location) int) {
	for at := range v.Visible(0).Locations() {
		if force := controller(at); force != scenario.Nobody {
			c := RGB(forces[force].Color)
			v.tintSquare(at, Fade(c, 0.2), Fade(c, 0.85), func(next scenario.Location) bool { return controller(next) == force })
		}
	}
}

var fog = Fade(RGB(0x1b2438), 0.36)

// Fog dims what is out of sight, with a soft border. inSight is laid out like the map's cells; nil is no fog.
func (v Viewport) Fog(inSight []bool) {
	if inSight != nil {
		v.shade(fog, 0.2, 0.8, func(cell int) bool { return !inSight[cell] })
	}
}

// shade covers some cells. Its border runs from low to high, where 0 is the centre of a clear cell and 1 of a covered one.
func (v Viewport) shade(c Color, low, high float64, covered func(cell int) bool) {
	dst := Clip(v.Picture, v.Bounds())
	dark := func(x, y int) float64 {
		if !covered(min(max(y, 0), v.Map.Height-1)*v.Map.Width + min(max(x, 0), v.Map.Width-1)) {
			return 0
		}
		return 1
	}
	// Each square here joins the centres of four locations.
	area := v.Visible(0)
	area.From = area.From.Plus(scenario.At(-1, -1))
	for at := range area.Locations() {
		square := v.Square(at).Add(image.Pt(v.Cell/2, v.Cell/2))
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
