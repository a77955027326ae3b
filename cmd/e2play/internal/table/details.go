package table

import (
	"cmp"
	"fmt"
	"image"
	"strings"

	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/draw"
	"e2/cmd/internal/phrase"
	"e2/engine"
	"e2/engine/scenario"
)

// detailsHeight is for an ordinary screen.
func (t *Table) detailsHeight() int {
	if t.tallDetails {
		return 172
	}
	return 136
}

func (t *Table) drawSelected(c *ui.Column) {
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
	c.Line(c.Small, ui.Muted, t.ordersOf(u))
	if plans := t.session.View().PlansFor(u); len(plans) > 0 {
		var tasks []string
		for _, plan := range plans {
			tasks = append(tasks, t.session.Duty(plan.Stance, plan.Areas))
		}
		c.Paragraph(c.Small, stanceInks[plans[0].Stance], "Plan: "+strings.Join(tasks, "; "))
	}
}

func gauge(c *ui.Column, label, value string, part, whole int64, ink draw.Color) (meter image.Rectangle) {
	meter = image.Rect(0, 0, c.Px(104), c.Px(6)).Add(c.Free.Min.Add(image.Pt(c.Px(64), c.Px(7))))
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

func (t *Table) ordersOf(u *engine.Unit) string {
	if len(u.Orders) == 0 {
		return "No orders"
	}
	var orders []string
	for _, order := range u.Orders {
		words := order.Kind.String()
		switch target, known := t.session.View().Unit(order.Target); {
		case known:
			words += " " + target.Name
		case order.Kind == engine.ChangeMode:
			words = order.Mode.String() + " mode"
		case order.Kind == engine.Move && t.session.View().ExitAt(u, order.At) != nil:
			words = "leave the map at " + order.At.String()
		case order.Target == 0 && order.Kind <= engine.Fire:
			words += " " + order.At.String()
		}
		orders = append(orders, words)
	}
	if u.Orders[0].Scripted {
		return "Opening orders: " + strings.Join(orders, ", ")
	}
	return "Orders: " + strings.Join(orders, ", ")
}
