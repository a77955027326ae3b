package draw

import (
	"image"
	"strconv"

	"e2/engine/scenario"
)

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
		Fill(whole, border, RGB(0x1f2733))
	}
	widest, every := 0, 1
	for x := range v.Map.Width {
		widest = max(widest, font.Width(scenario.ColumnName(x)))
	}
	for _, every = range []int{1, 2, 5, 10, 20, 50} {
		if every*v.Cell >= max(widest+2, font.LineHeight()) {
			break
		}
	}
	grid := Fade(Ink, 0.16)
	for x := min(every, v.Map.Width) - 1; x < v.Map.Width; x += every {
		column, name := v.Square(scenario.At(x, 0)), scenario.ColumnName(x)
		Fill(v.Picture, image.Rect(column.Max.X, inner.Min.Y, column.Max.X+1, inner.Max.Y), grid)
		for _, border := range []image.Rectangle{top, bottom} {
			font.Draw(whole, font.Centred(image.Rect(column.Min.X, border.Min.Y, column.Max.X, border.Max.Y), name), Paper, name)
		}
	}
	for y := min(every, v.Map.Height) - 1; y < v.Map.Height; y += every {
		row, name := v.Square(scenario.At(0, y)), strconv.Itoa(y+1)
		Fill(v.Picture, image.Rect(inner.Min.X, row.Max.Y, inner.Max.X, row.Max.Y+1), grid)
		for _, border := range []image.Rectangle{left, right} {
			font.Draw(whole, font.Centred(image.Rect(border.Min.X, row.Min.Y, border.Max.X, row.Max.Y), name), Paper, name)
		}
	}
}
