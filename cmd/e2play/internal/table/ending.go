package table

import (
	"slices"

	"e2/cmd/e2play/internal/store"
	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/phrase"
	"e2/engine"
)

// askToEndTurn warns of units that have had no order at all. One that has used some of its points is not forgotten.
// Whatever the preference, it warns of aircraft that would be lost and of resources that could buy units.
func (t *Table) askToEndTurn() {
	if t.merges() && t.session.CarryOn() {
		t.stage.enqueue(t.session.TakeNews(), t.now) // so that the warnings know where the standing orders end
	}
	idle := slices.DeleteFunc(t.session.Idle(), func(u *engine.Unit) bool { return u.Moves < u.Allowance })
	if !t.idleWarning {
		idle = nil
	}
	stranded, shops := t.session.Stranded(), t.session.Shops()
	if !t.session.YourTurn() || len(idle)+len(stranded)+len(shops) == 0 {
		t.endTurn()
		return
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
	var warnings tip
	var buttons []ui.Choice
	if len(stranded) > 0 {
		warnings.add(ui.Bad, "%s will be lost, with nowhere to land at %s.", t.muster(stranded), t.placesOf(stranded))
	}
	if len(shops) > 0 {
		owner := t.session.View().Controller(shops[0])
		warnings.add(ui.Text, "Your stock of %v could still buy units. What you do not spend is kept.", t.session.View().Account(owner).Stock)
		buttons = append(buttons, ui.Choice{Label: "Buy", Key: "B", Do: ifStillDue(func() { t.openCity(shops[0]) })})
	}
	if len(idle) > 0 {
		warnings.add(ui.Text, "No order has been given to %s.", t.namesOf(idle))
	}
	if forgotten := append(stranded, idle...); len(forgotten) > 0 {
		buttons = append(buttons, ui.Choice{Label: "Show me", Key: "N", Do: ifStillDue(func() {
			if t.focusOn(forgotten[0]); t.hasStacks() {
				t.choose(unitsWhere(forgotten, func(u *engine.Unit) bool { return stackOrder(u, forgotten[0]) == 0 }))
			}
		})})
	}
	t.desk.Open(&ui.Dialog{
		Title: "End the turn?",
		Content: func(c *ui.Column) {
			for i, warning := range warnings {
				c.Gap(min(i, 1) * 8)
				c.Paragraph(c.Body, warning.ink, warning.text)
			}
			if len(idle) > 0 {
				c.Gap(12)
				c.Checkbox(c.Take(c.RowHeight()), keymap.Of(warnOfIdle).Label, t.idleWarning, t.setIdleWarning)
			}
		},
		Buttons: append(buttons, ui.Choice{Label: "End turn", Key: "E", Look: ui.Foremost, Do: ifStillDue(t.endTurn)}),
	})
}

func (t *Table) namesOf(units []*engine.Unit) string {
	if t.hasStacks() {
		return "units at " + t.placesOf(units)
	}
	var names []string
	for _, u := range units {
		names = append(names, u.Name)
	}
	return phrase.List(names, 4)
}

func (t *Table) placesOf(units []*engine.Unit) string {
	var places []string
	for _, u := range units {
		if place := phrase.Where(t.session.View().Map(), u.At); !slices.Contains(places, place) {
			places = append(places, place)
		}
	}
	return phrase.List(places, 4)
}

func (t *Table) setIdleWarning(on bool) {
	t.idleWarning = on
	t.remember(func(p *store.Preferences) { p.IdleWarning = on })
}
