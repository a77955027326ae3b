package table

import (
	"slices"

	"e2/cmd/e2play/internal/store"
	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/phrase"
	"e2/engine"
)

// askToEndTurn warns of units that have had no order at all. One that has used some of its points is not forgotten.
func (t *Table) askToEndTurn() {
	idle := slices.DeleteFunc(t.session.Idle(), func(u *engine.Unit) bool { return u.Moves < u.Allowance })
	if !t.idleWarning || !t.session.YourTurn() || len(idle) == 0 {
		t.endTurn()
		return
	}
	var names []string
	for _, u := range idle {
		names = append(names, u.Name)
	}
	turn, shown := t.session.View().Turn(), t.session.Shown()
	// A time limit may end the turn while the question stands.
	ifStillDue := func(do func()) func() {
		return func() {
			if t.stale = true; t.session.View().Turn() == turn && t.session.Shown() == shown {
				do()
			}
		}
	}
	t.desk.Open(&ui.Dialog{
		Title: "End the turn?", Text: "No order has been given to " + phrase.List(names, 4) + ".",
		Content: func(c *ui.Column) {
			c.Gap(12)
			c.Checkbox(c.Take(c.RowHeight()), keymap.Of(warnOfIdle).Label, t.idleWarning, t.setIdleWarning)
		},
		Buttons: []ui.Choice{
			{Label: "Show me", Key: "N", Do: ifStillDue(func() { t.focusOn(idle[0]) })},
			{Label: "End turn", Key: "E", Look: ui.Foremost, Do: ifStillDue(t.endTurn)},
		},
	})
}

func (t *Table) setIdleWarning(on bool) {
	t.idleWarning = on
	t.remember(func(p *store.Preferences) { p.IdleWarning = on })
}
