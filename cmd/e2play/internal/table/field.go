package table

import (
	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/draw"
	"e2/engine"
	"e2/engine/scenario"
)

var (
	thisTurnInk = draw.RGB(0xffd23f)
	laterInk    = draw.RGB(0x9fd4ff)
	hostileInk  = draw.RGB(0xff5a46)
)

func (t *Table) drawMap(c *ui.Canvas, through *camera) {
	v, view, advice := through.viewport(c.Picture), t.session.View(), t.advise()
	if !v.Picture.Rect.In(v.Bounds()) {
		draw.Fill(v.Picture, v.Picture.Rect, ui.Backdrop)
		draw.Frame(v.Picture, v.Bounds().Inset(-c.Px(2)), 0, float64(c.Px(2)), ui.Edge)
	}
	t.terrain.DrawVeiled(v, t.veil())
	t.drawRange(v, advice)
	var exits []draw.Exit
	if t.display.Objectives {
		exits = t.exitMarks()
	}
	v.Exits(exits)
	t.drawPlans(v)
	labeller := v.Labeller(func(at scenario.Location) bool { return len(t.stage.stacks[at]) > 0 })
	if t.display.Objectives {
		labeller.Marks(view.Scenario(), view.Controller)
	}
	if t.display.Labels {
		labeller.Names()
	}
	labeller.TagExits(exits)
	t.tagPlans(labeller)
	if !t.stage.busy() {
		t.drawQueued(v, advice)
	}
	t.drawUnits(v)
	if over := t.pointer.over; v.Map.Contains(over) {
		draw.Frame(v.Picture, v.Square(over), 2, float64(c.Px(2)), draw.Fade(draw.Paper, 0.85))
	}
	drawLegs(v, advice.Legs, 1, advice.Odds != nil)
	t.drawMilestones(c, v, advice)
	for _, corner := range t.corners {
		draw.Disc(v.Picture, v.Centre(corner), float64(v.Cell)/6+1.5, draw.Ink)
		draw.Disc(v.Picture, v.Centre(corner), float64(v.Cell)/6, draw.Paper)
	}
	t.drawEffects(c, v)
	if through == &t.camera {
		t.drawPins(c)
	}
}

// drawRange shows how far the selected unit can fire while that tool is in hand, and otherwise how far it can walk.
func (t *Table) drawRange(v draw.Viewport, a *advice) {
	if u := t.unit(); u != nil && t.tool == fire && t.typeOf(u).Fire != nil {
		from, reach := t.session.View().Projected(u).At, t.typeOf(u).Fire.Range
		v.Tint(draw.Fade(hostileInk, 0.1), draw.Fade(hostileInk, 0.9), func(at scenario.Location) bool { return from.Distance(at) <= reach })
	} else if len(a.reach) > 0 {
		v.Tint(draw.Fade(draw.Paper, 0.17), draw.Fade(draw.Paper, 0.75), func(at scenario.Location) bool { return a.reach[at] })
	}
}

// drawQueued draws the selected unit's orders step by step, and those of the others in view as thin arrows.
func (t *Table) drawQueued(v draw.Viewport, a *advice) {
	for at := range v.Visible(0).Locations() {
		for _, u := range t.stage.stacks[at] {
			if u.ID != t.selected {
				drawSketch(v, t.stage.queued[u.ID])
			}
		}
	}
	drawLegs(v, a.plan, 0.7, false)
}

func (t *Table) counterOf(u *engine.Unit) draw.Counter {
	view := t.session.View()
	counter := draw.CounterOf(view.Scenario(), u)
	if view.SideOf(u) == view.Side() {
		counter.Ordered = len(u.Orders) > 0
		counter.Spent = u.Moves == 0 && u.Allowance > 0 && t.session.YourTurn() && !t.stage.othersMoving
	}
	return counter
}
