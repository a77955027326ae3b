package table

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"

	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/draw"
	"e2/cmd/internal/phrase"
	"e2/engine"
	"e2/engine/scenario"
)

func (t *Table) drawSelected(c *ui.Column) {
	if t.hasStacks() {
		t.drawParty(c)
		return
	}
	u := t.unit()
	if u == nil {
		c.Line(c.Strong, ui.Muted, "No unit is selected")
		c.Paragraph(c.Small, ui.Faint, "Click a counter of "+t.session.View().Scenario().Sides[t.session.View().Side()].Title+".")
		return
	}
	kind, force := t.typeOf(u), t.session.View().Scenario().Forces[u.Force]
	strip := c.Beside(c.Px(46), func(c *ui.Column) {
		c.Line(c.Strong, ui.Text, u.Name)
		c.Line(c.Small, ui.Muted, titleOr(kind.Title, kind.Name)+", "+force.Title)
	})
	portrait := draw.CounterOf(t.session.View().Scenario(), u)
	portrait.Unsupplied, portrait.Demoralized = false, false
	t.counters.Draw(c.Picture, image.Rect(0, 0, c.Px(36), c.Px(36)).Add(strip.Min), portrait)
	c.Gap(3)
	if u.Formations != nil {
		c.Line(c.Small, ui.Text, phrase.Formations(u.Formations))
	}
	most, breaking := u.MaxStrength(kind), ""
	meter := gauge(c, "Strength", fmt.Sprintf("%d / %d", u.Strength, most), int64(u.Strength), int64(most), draw.StrengthColor(portrait.Strength))
	if point := u.MoraleBreak(kind); t.session.View().Scenario().Technology.Rules.Morale && point > 0 {
		x := meter.Min.X + meter.Dx()*min(point, most)/most
		draw.Fill(c.Picture, image.Rect(x-c.Px(1), meter.Min.Y-c.Px(2), x+c.Px(1), meter.Max.Y+c.Px(2)), ui.Bad)
		breaking = fmt.Sprint("breaks at ", point)
	}
	gauge(c, "Moves", fmt.Sprintf("%v / %v", u.Moves, u.Allowance), int64(u.Moves), int64(u.Allowance), laterInk)
	t.drawStores(c, u)
	if kind.Fire != nil {
		gauge(c, "Fire", fmt.Sprintf("%d, range %v", u.FireStrength, kind.Fire.Range), int64(u.FireStrength), int64(kind.Fire.Strength), ui.Bad)
	}
	state, ink := stateOf(u), ui.Text
	if u.Disordered() {
		ink = ui.Bad
	}
	switch {
	case breaking != "" && !u.Demoralized:
		c.Pair(c.Small, ink, cmp.Or(state, "In good order"), ui.Muted, breaking)
	case state != "":
		c.Line(c.Small, ink, state)
	}
	t.drawQueue(c, u)
	if plans := t.session.View().PlansFor(u); len(plans) > 0 {
		var tasks []string
		for _, plan := range plans {
			tasks = append(tasks, t.session.Duty(plan.Stance, plan.Areas))
		}
		c.Paragraph(c.Small, stanceInks[plans[0].Stance], "Plan: "+strings.Join(tasks, "; "))
	}
	t.drawCompanion(c, u)
}

// drawCompanion shows the next unit of the selected one's stack, which a click selects.
func (t *Table) drawCompanion(c *ui.Column, u *engine.Unit) {
	friends := t.friendsAt(u.At)
	if len(friends) < 2 {
		return
	}
	other, _ := t.session.View().Unit(friends[(slices.Index(friends, u.ID)+1)%len(friends)])
	others, figure := other.Name, fmt.Sprintf("%d / %d", other.Strength, other.MaxStrength(t.typeOf(other)))
	if len(friends) > 2 {
		others, figure = fmt.Sprint(len(friends)-1, " others"), ""
	}
	text, ink := "With "+others, ui.Muted
	if len(t.group()) > 1 {
		text, ink = "Orders go to "+others+" too", ui.Accent
	}
	c.Gap(5)
	top := c.Free.Min
	c.Beside(c.Px(26), func(c *ui.Column) {
		c.Pair(c.Small, ink, text, ui.Text, figure)
	})
	t.counters.Draw(c.Picture, image.Rect(0, 0, c.Px(18), c.Px(18)).Add(top), draw.CounterOf(t.session.View().Scenario(), other))
	c.Claim(ui.Spot{Bounds: image.Rectangle{top, image.Pt(c.Free.Max.X, c.Free.Min.Y)}, Action: nextInStack, Hint: keymap.Of(nextInStack).Hint})
}

func gauge(c *ui.Column, label, value string, part, whole int64, ink draw.Color) (meter image.Rectangle) {
	meter = image.Rect(0, 0, c.Px(92), c.Px(6)).Add(c.Free.Min.Add(image.Pt(c.Px(64), c.Px(7))))
	c.Meter(meter, part, whole, ink)
	c.Pair(c.Small, ui.Muted, label, ui.Text, value)
	return meter
}

// stateOf lists what is out of the ordinary.
func stateOf(u *engine.Unit) string {
	var states []string
	add := func(holds bool, state string) {
		if holds {
			states = append(states, state)
		}
	}
	add(u.Demoralized, "demoralized")
	add(u.Unsupplied, "out of supply")
	add(u.Mode == scenario.Entrenched, "entrenched")
	add(u.Mode == scenario.InTransit, "in transit")
	add(u.Fatigue > 0, fmt.Sprint("fatigue ", u.Fatigue))
	return capitalized(strings.Join(states, ", "))
}
