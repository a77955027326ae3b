package ui

import (
	"image"
	"slices"

	"e2/cmd/internal/draw"
)

// Dialog has all the input until one of its buttons or Esc closes it. Its content scrolls if it is long.
type Dialog struct {
	Title string
	// Width is a size for Px, and 0 suits a question.
	Width int
	// Text stands above Content, and either may be left out.
	Text    string
	Content func(*Column)
	// Buttons close the dialog and then call their Do, which may be nil. With none there is a Close. Enter presses the
	// Foremost one.
	Buttons []Choice
	// Keys act without closing it.
	Keys map[Key]func()

	scroller Scroller
	// opener had the focus, and gets it back.
	opener any
}

// Open lays a dialog over the screen.
func (d *Desk) Open(dialog *Dialog) {
	if len(dialog.Buttons) == 0 {
		dialog.Buttons = []Choice{{Label: "Close", Look: Foremost}}
	}
	dialog.opener = d.focus
	d.dialogs, d.menu, d.focus, d.fresh = append(d.dialogs, dialog), nil, nil, false
}

// Close takes a dialog away.
func (d *Desk) Close(dialog *Dialog) {
	d.focus = dialog.opener
	d.dialogs, d.fresh = slices.DeleteFunc(d.dialogs, func(open *Dialog) bool { return open == dialog }), false
}

// CloseAll takes away every dialog and menu.
func (d *Desk) CloseAll() { d.dialogs, d.menu, d.held, d.fresh = nil, nil, nil, false }

// Shows tells whether a dialog is open.
func (d *Desk) Shows(dialog *Dialog) bool { return slices.Contains(d.dialogs, dialog) }

// Tell opens a dialog with a message.
func (d *Desk) Tell(title, text string) { d.Open(&Dialog{Title: title, Text: text}) }

// Confirm asks before doing something. The verb is the label of the button that does it.
func (d *Desk) Confirm(title, text, verb string, do func()) {
	d.Open(&Dialog{Title: title, Text: text, Buttons: []Choice{{Label: "Cancel"}, {Label: verb, Look: Foremost, Do: do}}})
}

func (g *Dialog) answer(d *Desk, button Choice) {
	if d.Close(g); button.Do != nil {
		button.Do()
	}
}

func (g *Dialog) key(d *Desk, key Key) {
	if do := g.Keys[key]; do != nil {
		do()
		return
	}
	for _, button := range g.Buttons {
		if button.Key == key || key == "Enter" && button.Look == Foremost {
			g.answer(d, button)
			return
		}
	}
	if key == "Esc" {
		d.Close(g)
	}
	g.scroller.Offset += d.frame.Px(map[Key]int{"Up": -40, "Down": 40, "PageUp": -300, "PageDown": 300}[key])
}

func (g *Dialog) draw(c *Canvas) {
	area, margin := c.Picture.Rect, c.Px(24)
	draw.Fill(c.Picture, area, draw.Fade(Backdrop, 0.6))
	c.Claim(Spot{Bounds: area})
	c.TakeKeyboard()
	width := min(c.Px(max(g.Width, 460)), area.Dx()-2*margin)
	heading := func(c *Column) {
		c.Line(c.Title, Accent, g.Title)
		c.Rule()
	}
	content := func(c *Column) {
		if c.Paragraph(c.Body, Text, g.Text); g.Content != nil {
			g.Content(c)
		}
	}
	frame := c.Measure(width, heading) + c.RowHeight() + 3*margin
	shown := max(min(c.Measure(width-2*margin, content), area.Dy()-2*margin-frame), 1)
	size := image.Pt(width, frame+shown)
	r := image.Rectangle{Max: size}.Add(area.Min).Add(area.Size().Sub(size).Div(2))
	c.Card(r, Edge)
	column := c.Column(r.Inset(margin))
	heading(column)
	g.scroller.Draw(c, column.Take(shown), content)
	column.Take(margin)
	buttons := slices.Clone(g.Buttons)
	for i, button := range g.Buttons {
		buttons[i].Do = func() { g.answer(c.desk, button) }
	}
	c.Buttons(column.Take(c.RowHeight()), buttons...)
}
