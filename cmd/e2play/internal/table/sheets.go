package table

import (
	"fmt"
	"slices"

	"e2/cmd/e2play/internal/ui"
	"e2/engine/scenario"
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

func (t *Table) resultSheet() *ui.Sheet {
	return newSheet(t.session.Result(), 560, "See the map", func(c *ui.Column) {
		view, verdict := t.session.View(), "The game ended"
		switch {
		case t.session.Watching() || view.Winner() == scenario.Nobody:
		case view.Winner() == view.Side():
			verdict = "You won"
		default:
			verdict = "You lost"
		}
		c.Paragraph(c.Body, ui.Muted, fmt.Sprintf("%s on turn %d.", verdict, view.Turn()))
		for _, side := range t.ranking() {
			c.Gap(10)
			t.drawScore(c, side)
			c.Gap(3)
			c.Meter(c.Take(c.Px(8)), t.stage.scores[side], slices.Max(t.stage.scores), t.sideColor(side))
		}
		if len(view.Scenario().Victory.Levels) > 0 {
			section(c, "Levels of victory")
			t.drawLevels(c)
		}
		c.Gap(8)
	})
}
