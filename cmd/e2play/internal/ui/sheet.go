package ui

import (
	"image"

	"e2/cmd/internal/draw"
)

// Sheet is a dialog. It takes the whole of the mouse, and scrolls if its content is long.
type Sheet struct {
	Title string
	// Width is a size for Px.
	Width   int
	Content func(*Column)
	Close   Binding
	// Scroll is in pixels from the top, and is brought within range by drawing.
	Scroll int
}

// Draw centres the sheet in an area, and dims the rest of it.
func (s *Sheet) Draw(c *Canvas, area image.Rectangle) {
	draw.Fill(c.Picture, area, draw.Fade(Backdrop, 0.45))
	c.Claim(Spot{Bounds: image.Rect(c.Picture.Rect.Min.X, area.Min.Y, c.Picture.Rect.Max.X, c.Picture.Rect.Max.Y)})
	c.TakeKeyboard()
	margin, buttonHeight := c.Px(24), c.Px(32)
	width := min(c.Px(s.Width), area.Dx()-2*margin)
	heading := func(column *Column) {
		column.Line(c.Title, Accent, s.Title)
		column.Rule()
	}
	frame := c.Measure(width, heading) + buttonHeight + 5*margin/2
	needed := c.Measure(width-2*margin, s.Content)
	shown := max(min(needed, area.Dy()-2*margin-frame), 1)
	s.Scroll = min(max(s.Scroll, 0), max(needed-shown, 0))

	size := image.Pt(width, frame+shown)
	r := image.Rectangle{Max: size}.Add(area.Min).Add(area.Size().Sub(size).Div(2))
	c.Card(r, Edge)
	column := c.Column(r.Inset(margin))
	heading(column)
	body := column.Take(shown)
	c.Within(body, s.Scroll, s.Content)
	if needed > shown {
		thumb := image.Rect(0, 0, c.Px(5), max(shown*shown/needed, c.Px(16)))
		corner := image.Pt(body.Max.X+c.Px(9), body.Min.Y+(shown-thumb.Dy())*s.Scroll/(needed-shown))
		draw.Box(c.Picture, thumb.Add(corner), float64(c.Px(2)), Faint)
	}
	column.Take(margin / 2)
	button := column.Take(buttonHeight)
	button.Min.X = button.Max.X - c.ButtonWidth(s.Close) - c.Px(24)
	c.Button(button, s.Close, Foremost)
}
