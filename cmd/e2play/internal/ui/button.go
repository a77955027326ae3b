package ui

import (
	"image"

	"e2/cmd/internal/draw"
)

// Look is a button's state.
type Look uint8

const (
	Ready Look = iota
	// Dimmed can still be clicked, so that the screen can say why it will not do.
	Dimmed
	On
	Foremost
)

// ButtonWidth is the least width that shows a binding's label, and its key if it has one.
func (c *Canvas) ButtonWidth(b Binding) int {
	return c.Small.Width(b.Label+b.Key()) + c.Px(28)
}

// Button shows a binding, and leaves its action for the screen to find with SpotAt.
func (c *Canvas) Button(r image.Rectangle, b Binding, look Look) {
	c.buttonFace(r, b, look)
	c.Claim(Spot{Bounds: r, Action: b.Action, Hint: b.Hint})
}

// Push is a button that calls a function, and is greyed if that is nil. Its binding needs only a label. A key is shown
// but not read, and a hint is the tooltip.
func (c *Canvas) Push(r image.Rectangle, b Binding, look Look, do func()) {
	if do == nil {
		c.buttonFace(r, b, Dimmed)
		c.Claim(Spot{Bounds: r, Tip: b.Hint})
		return
	}
	c.buttonFace(r, b, look)
	c.Clickable(r, b.Label, b.Hint, do)
}

// Choice is one of a row of buttons.
type Choice struct {
	Label string
	Key   Key
	Look  Look
	Do    func()
}

func (b Choice) binding() Binding {
	if b.Key == "" {
		return Binding{Label: b.Label}
	}
	return Binding{Label: b.Label, Keys: []Key{b.Key}}
}

// Buttons lines some up at the right of a row, and gives what is left of it.
func (c *Canvas) Buttons(row image.Rectangle, buttons ...Choice) (left image.Rectangle) {
	width := func(b Choice) int {
		return max(c.Strong.Width(b.Label)+c.Small.Width(string(b.Key))+c.Px(36), c.Px(88))
	}
	left = row
	for _, b := range buttons {
		left.Max.X -= width(b) + c.Px(8)
	}
	row.Max.X = left.Max.X
	for _, b := range buttons {
		row.Min.X = row.Max.X + c.Px(8)
		row.Max.X = row.Min.X + width(b)
		c.Push(row, b.binding(), b.Look, b.Do)
	}
	return left
}

func (c *Canvas) buttonFace(r image.Rectangle, b Binding, look Look) {
	fill, label, key, font := Raised, Text, Accent, c.Small
	switch look {
	case Dimmed:
		fill, label, key = draw.Mix(Surface, Raised, 0.4), Faint, Faint
	case On:
		fill = draw.Mix(Raised, Accent, 0.25)
	case Foremost:
		fill, label, key, font = Accent, draw.Ink, draw.Mix(draw.Ink, Accent, 0.3), c.Strong
	}
	if look != Dimmed {
		fill = c.lit(r, fill)
	}
	draw.Box(c.Picture, r, c.radius(), fill)
	if look == On {
		c.outline(r, Accent)
	}
	if b.Key() == "" {
		c.Centred(c.padded(r, 4, 4), font, label, b.Label)
		return
	}
	text := c.padded(r, 9, 9)
	text.Max.X -= c.Small.Width(b.Key())
	c.Small.Draw(c.Picture, image.Pt(text.Max.X, c.Small.Centred(r, "").Y), key, b.Key())
	c.Label(text, font, label, b.Label)
}

// lit lightens the fill of what the cursor is on.
func (c *Canvas) lit(r image.Rectangle, fill draw.Color) draw.Color {
	if c.Hovered(r) {
		return draw.Mix(fill, draw.Paper, 0.12)
	}
	return fill
}
