package table

import (
	"e2/cmd/e2play/internal/ui"
)

func newSheet(title string, width int, button string, content func(*ui.Column)) *ui.Sheet {
	closing := keymap.Of(confirm)
	closing.Label, closing.Hint = button, ""
	return &ui.Sheet{Title: title, Width: width, Content: content, Close: closing}
}

func section(c *ui.Column, title string) {
	c.Gap(10)
	c.Line(c.Strong, ui.Accent, title)
}
