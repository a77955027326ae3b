package draw

import (
	"image"
	"strconv"

	"e2/engine/scenario"
)

var marginColor = RGB(0x1f2733)

func (v Viewport) rulerFont() Font { return Font{Bold, min(max(v.Cell*3/8, 11), 32)} }

// rulerRoom is the width of the border at the sides, and its height above and below.
func (v Viewport) rulerRoom() image.Point {
	font := v.rulerFont()
	return image.Pt(font.Width(strconv.Itoa(v.Map.Height))+font.Size, font.LineHeight()+font.Size/2)
}

// rulers fills the border around the map. Where the names would run together, it gives every 2nd, 5th, 10th, ….
func (v Viewport) rulers(whole *image.RGBA) {
	inner, outer, font := v.Bounds(), whole.Rect, v.rulerFont()
	top, bottom := image.Rect(0, 0, outer.Max.X, inner.Min.Y), image.Rect(0, inner.Max.Y, outer.Max.X, outer.Max.Y)
	left, right := image.Rect(0, 0, inner.Min.X, outer.Max.Y), image.Rect(inner.Max.X, 0, outer.Max.X, outer.Max.Y)
	for _, border := range []image.Rectangle{top, bottom, left, right} {
		Fill(whole, border, marginColor)
	}
	widest, every := 0, 1
	for x := range v.Map.Width {
		widest = max(widest, font.Width(scenario.ColumnName(x)))
	}
	for _, every = range []int{1, 2, 5, 10, 20, 50} {
		if pitch := v.Lattice().Pitch; every*min(pitch.X, pitch.Y) >= max(widest+2, font.LineHeight()) {
			break
		}
	}
	grid := Fade(Ink, 0.16)
	if v.Map.Layout.IsHex() {
		grid = Color{} // no straight line runs between hexes
		v.nameHexes()
	}
	write := func(r image.Rectangle, name string) { font.Draw(whole, font.Centred(r, name), Paper, name) }
	for x := min(every, v.Map.Width) - 1; x < v.Map.Width; x += every {
		first, last, name := v.Square(scenario.At(x, 0)), v.Square(scenario.At(x, v.Map.Height-1)), scenario.ColumnName(x)
		Fill(v.Picture, image.Rect(first.Max.X, inner.Min.Y, first.Max.X+1, inner.Max.Y), grid)
		write(image.Rect(first.Min.X, top.Min.Y, first.Max.X, top.Max.Y), name)
		write(image.Rect(last.Min.X, bottom.Min.Y, last.Max.X, bottom.Max.Y), name)
	}
	for y := min(every, v.Map.Height) - 1; y < v.Map.Height; y += every {
		first, last, name := v.Square(scenario.At(0, y)), v.Square(scenario.At(v.Map.Width-1, y)), strconv.Itoa(y+1)
		Fill(v.Picture, image.Rect(inner.Min.X, first.Max.Y, inner.Max.X, first.Max.Y+1), grid)
		write(image.Rect(left.Min.X, first.Min.Y, left.Max.X, first.Max.Y), name)
		write(image.Rect(right.Min.X, last.Min.Y, right.Max.X, last.Max.Y), name)
	}
}

// nameHexes writes in the top of each, where there is room: a staggered line is hard to follow from the border.
func (v Viewport) nameHexes() {
	if v.Cell < 30 {
		return
	}
	font := Font{Regular, 4 + v.Cell/8}
	for at := range v.Map.Bounds().Locations() {
		square, name := v.Square(at), at.String()
		strip := image.Rect(square.Min.X, square.Min.Y-font.Size/2, square.Max.X, square.Min.Y+font.Size/2)
		font.DrawOutlined(v.Picture, font.Centred(strip, name), Fade(Ink, 0.85), Fade(Paper, 0.22), name)
	}
}
