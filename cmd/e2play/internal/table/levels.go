package table

import (
	"fmt"
	"image"

	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/draw"
	"e2/cmd/internal/phrase"
	"e2/engine/scenario"
)

// standing is who wins and at what level: as the scores are now, or as the game has ended.
func (t *Table) standing() (winner int, level string) {
	view := t.session.View()
	switch victory := &view.Scenario().Victory; {
	case view.Over() && !t.stage.busy():
		return view.Winner(), view.Level()
	case t.stage.lead >= victory.Margin():
		return t.stage.leader, victory.LevelFor(t.stage.lead)
	}
	return scenario.Nobody, ""
}

// drawStanding shows the lead on a scale with a notch for each level, and names the level that it would win.
func (t *Table) drawStanding(c *ui.Column) {
	view, s := t.session.View(), &t.stage
	victory := &view.Scenario().Victory
	track := c.Take(c.Px(12)).Inset(c.Px(3))
	track.Min.X, track.Max.X = c.Free.Min.X, c.Free.Max.X
	full := int64(victory.Levels[0].Lead) * 6 / 5
	c.Meter(track, s.lead, full, t.sideColor(s.leader))
	for _, level := range victory.Levels {
		x := track.Min.X + int(int64(track.Dx()-c.Px(2))*int64(level.Lead)/full)
		draw.Fill(c.Picture, image.Rect(x, track.Min.Y-c.Px(2), x+c.Px(2), track.Max.Y+c.Px(2)), ui.Muted)
	}
	lead, verdict, ink := "No lead", "Draw", ui.Muted
	if s.lead > 0 {
		lead = fmt.Sprint(view.Scenario().Sides[s.leader].Title, " by ", s.lead)
	}
	if winner, level := t.standing(); winner != scenario.Nobody {
		if verdict, ink = level, ui.Bad; winner == view.Side() {
			ink = ui.Good
		}
	}
	c.Pair(c.Small, ui.Muted, lead, ink, verdict)
}

// DrawLevels lists the levels of victory, and lights up the one that a finished game came to.
func (t *Table) DrawLevels(c *ui.Column) {
	view := t.session.View()
	row := func(name, lead string, reached bool) {
		switch {
		case !view.Over():
			c.Pair(c.Body, ui.Text, name, ui.Muted, lead)
		case reached:
			c.Pair(c.Strong, ui.Text, name, ui.Text, lead)
		default:
			c.Pair(c.Body, ui.Faint, name, ui.Faint, lead)
		}
	}
	for _, level := range view.Scenario().Victory.Levels {
		row(level.Name, "a lead of "+phrase.Count(level.Lead, "point"), level.Name == view.Level())
	}
	row("Draw", "anything less", view.Winner() == scenario.Nobody)
}
