package table

import (
	"fmt"
	"slices"
	"time"

	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/diff"
	"e2/cmd/internal/draw"
	"e2/cmd/internal/phrase"
	"e2/cmd/internal/session"
	"e2/engine/scenario"
)

const (
	reloadTitle = "Reloaded"
	// reloadTime is how long the notice of a reload stays, unless it tells of something lost or different.
	reloadTime = 10 * time.Second
)

// Reloaded shows what a reload did. The camera and the selection stay as they are.
func (t *Table) Reloaded(outcome session.Outcome) {
	t.stale, t.notes.problemsHidden, t.notes.toast = true, false, note{}
	t.designer.findings = t.session.Findings()
	if outcome.Failed {
		return
	}
	if outcome.Unchanged {
		t.notes.say(t.now, ui.Good, "Reloaded. The scenario is as it was.")
		return
	}
	if outcome.Restarted || outcome.Rerun != nil {
		t.notes.cards = nil
	}
	t.resetStage()
	t.pickTool("")
	t.noteReload(outcome)
}

func (t *Table) noteReload(outcome session.Outcome) {
	n := &t.notes
	t.designer.reloaded = &outcome
	n.cards = slices.DeleteFunc(n.cards, func(card note) bool { return card.title == reloadTitle })
	card := note{title: reloadTitle, ink: laterInk, body: func(c *ui.Column) { t.drawReload(c, mostLines) }}
	if len(outcome.Notices) == 0 && (outcome.Rerun == nil || outcome.Rerun.Difference == nil) {
		card.until = t.now.Add(reloadTime)
	}
	if len(outcome.Notices)+len(outcome.Changes)+len(outcome.Warnings) > 0 || outcome.Rerun != nil {
		n.pin(card)
	}
	switch {
	case outcome.Restarted:
		n.say(t.now, ui.Good, "Reloaded, with the new deployment.")
	case outcome.Rerun != nil:
		n.say(t.now, ui.Good, "Reloaded, and the orders replayed.")
	default:
		n.say(t.now, ui.Good, "Reloaded. The game goes on.")
	}
}

func (t *Table) showLastReload() {
	t.notes.cards = slices.DeleteFunc(t.notes.cards, func(card note) bool { return card.title == reloadTitle })
	t.designer.dialog = &ui.Dialog{Title: "The last reload", Width: 680, Content: func(c *ui.Column) { t.drawReload(c, mostRows) }}
	t.desk.Open(t.designer.dialog)
}

var changeSigns = map[diff.Kind]struct {
	sign string
	ink  draw.Color
}{diff.Added: {"+", ui.Good}, diff.Removed: {"−", ui.Bad}, diff.Changed: {"~", ui.Accent}}

// drawReload tells of the last reload in so many lines at most, and offers to take it another way.
func (t *Table) drawReload(c *ui.Column, most int) {
	outcome, lines := t.designer.reloaded, 0
	line := func(sign string, ink draw.Color, text string) {
		if lines++; lines <= most {
			strip := c.Beside(c.Px(16), func(c *ui.Column) { c.Paragraph(c.Body, ui.Text, text) })
			c.Strong.Draw(c.Picture, strip.Min, ink, sign)
		}
	}
	for _, notice := range outcome.Notices {
		line("•", laterInk, notice)
	}
	for _, change := range outcome.Changes {
		line(changeSigns[change.Kind].sign, changeSigns[change.Kind].ink, capitalized(change.Topic)+" · "+change.Sentence())
	}
	for _, warning := range outcome.Warnings {
		line("!", ui.Accent, capitalized(warning.Message)+" ("+shortly(warning.Place)+")")
	}
	switch {
	case lines == 0:
		c.Paragraph(c.Body, ui.Muted, "The scenario is as it was.")
	case lines > most && most < mostRows:
		c.Line(c.Small, ui.Muted, fmt.Sprintf("and %d more; %s lists them", lines-most, keymap.Of(showLastReload).Key()))
	case lines > most:
		c.Line(c.Small, ui.Muted, fmt.Sprintf("and %d more", lines-most))
	}
	way := session.Keep
	if outcome.Restarted {
		way = session.Restart
	}
	if outcome.Rerun != nil {
		way = session.Replay
		c.Rule()
		t.drawRerun(c, outcome.Rerun)
	}
	if fromSource(t) && t.session.CanRetake() {
		c.Gap(8)
		c.Segmented(c.Take(c.RowHeight()), carryLabels, int(way), func(i int) { t.Reloaded(t.session.Retake(session.Carry(i))) })
	}
}

func (t *Table) drawRerun(c *ui.Column, run *session.Rerun) {
	orders, d := phrase.Count(run.Orders, "order"), run.Difference
	if d == nil {
		c.Paragraph(c.Body, ui.Good, "Replayed "+orders+", and all happened as before.")
		return
	}
	c.Paragraph(c.Strong, ui.Text, fmt.Sprintf("The replay first differs on turn %d, %s.", d.Turn, d.Step))
	for _, row := range [][2]string{{"Then", d.Then}, {"Now", d.Now}} {
		strip := c.Beside(c.Px(46), func(c *ui.Column) { c.Paragraph(c.Body, ui.Text, row[1]) })
		c.Body.Draw(c.Picture, strip.Min, ui.Muted, row[0])
	}
	var buttons []ui.Choice
	if d.At != scenario.Nowhere() {
		buttons = append(buttons, ui.Choice{Label: "Show " + d.At.String(), Do: func() { t.lookAt(d.At) }})
	}
	summary := "Replayed " + orders + "."
	if run.Skipped > 0 {
		summary = fmt.Sprintf("Of %s, %d could no longer be given.", orders, run.Skipped)
	}
	c.Label(c.Buttons(c.Take(c.RowHeight()), buttons...), c.Small, ui.Muted, summary)
}
