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

// drawMap goes layer by layer, so that what reaches over the seam of a map that wraps is not painted over.
func (t *Table) drawMap(c *ui.Canvas, through *camera) {
	viewports := through.viewports(c.Picture)
	bounds := viewports[0].Bounds()
	for _, v := range viewports[1:] {
		bounds = bounds.Union(v.Bounds())
	}
	if area := draw.Clip(c.Picture, through.area); !area.Rect.In(bounds.Intersect(through.window())) {
		draw.Fill(area, area.Rect, ui.Backdrop)
		draw.Frame(area, bounds.Intersect(through.window()).Inset(-c.Px(2)), 0, float64(c.Px(2)), ui.Edge)
	}
	t.terrain.Coasts = t.stage.coasts
	for _, v := range viewports {
		t.terrain.DrawVeiled(v, t.veil())
	}
	for _, layer := range []func(*ui.Canvas, draw.Viewport, *advice){t.drawMarks, t.drawPieces, t.drawIntent} {
		for _, v := range viewports {
			layer(c, v, t.advise())
		}
	}
	if through == &t.camera {
		t.drawPins(c)
	}
}

func (t *Table) drawMarks(_ *ui.Canvas, v draw.Viewport, advice *advice) {
	view := t.session.View()
	v.Cities(view.Scenario(), t.shownOwner)
	t.drawRange(v, advice)
	t.drawTerritories(v)
	var exits []draw.Exit
	if t.display.Objectives {
		exits = t.exitMarks()
	}
	v.Exits(exits)
	t.drawPlans(v)
	labeller := v.Labeller(func(at scenario.Location) bool {
		return len(t.stage.stacks[at]) > 0 || t.hasEconomy() && view.IsCity(at)
	})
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
	t.drawFlightPaths(v)
}

func (t *Table) drawPieces(_ *ui.Canvas, v draw.Viewport, _ *advice) {
	t.drawLastSeen(v)
	if t.hasStacks() {
		t.drawPiles(v)
	} else {
		t.drawUnits(v)
	}
}

func (t *Table) drawIntent(c *ui.Canvas, v draw.Viewport, advice *advice) {
	if over := t.pointer.over; v.Map.Contains(over) {
		v.Outline(over, float64(c.Px(2)), draw.Fade(draw.Paper, 0.85))
	}
	drawLegs(v, advice.Legs, 1, advice.Odds != nil)
	drawTolls(c, v, advice.Legs)
	t.drawMilestones(c, v, advice)
	for _, corner := range t.corners {
		draw.Disc(v.Picture, v.Centre(corner), float64(v.Cell)/6+1.5, draw.Ink)
		draw.Disc(v.Picture, v.Centre(corner), float64(v.Cell)/6, draw.Paper)
	}
	t.drawEffects(c, v)
}

// drawRange shows how far the selected unit can fire while that tool is in hand, and otherwise how far it can walk.
func (t *Table) drawRange(v draw.Viewport, a *advice) {
	if u := t.unit(); u != nil && t.tool == fire && t.typeOf(u).Fire != nil {
		from, reach := t.session.View().Projected(u).At, t.typeOf(u).Fire.Range
		v.Tint(draw.Fade(hostileInk, 0.1), draw.Fade(hostileInk, 0.9), func(at scenario.Location) bool { return v.Map.Distance(from, at) <= reach })
	} else if len(a.reach) > 0 {
		v.Tint(draw.Fade(draw.Paper, 0.17), draw.Fade(draw.Paper, 0.75), func(at scenario.Location) bool { return a.reach[at] })
	}
	if a.party.Return != nil {
		t.drawLandings(v, &a.party)
	} else if u := t.unit(); u != nil && a.safe != nil {
		v.Tint(draw.Color{}, draw.Fade(draw.FuelColor, 0.9), func(at scenario.Location) bool {
			if _, known := a.safe[at]; !known {
				a.safe[at] = t.isSafe(u, at)
			}
			return a.safe[at]
		})
	} else if u != nil && t.typeOf(u).Missile != nil && t.typeOf(u).Missile.Blast > 0 {
		t.drawBlastArea(v, a, t.typeOf(u).Missile.Blast)
	}
}

// drawBlastArea goes by the launch that is pointed at, or else by the flight that is under way.
func (t *Table) drawBlastArea(v draw.Viewport, a *advice, blast scenario.Fixed) {
	legs := a.Legs
	if len(legs) == 0 {
		legs = a.plan
	}
	if len(legs) > 0 {
		end := legs[len(legs)-1].To
		v.Tint(draw.Fade(hostileInk, 0.25), hostileInk, func(at scenario.Location) bool { return v.Map.Distance(end, at) <= blast })
	}
}

// drawQueued draws the selected unit's orders step by step, and those of the others in view as thin arrows.
func (t *Table) drawQueued(v draw.Viewport, a *advice) {
	for at := range v.Visible(0).Locations() {
		for _, u := range t.stage.stacks[at] {
			// A stack's order is drawn once, for its leader.
			if u.ID != t.selected && (len(u.Orders) == 0 || u.Orders[0].Party == 0 || u.Orders[0].Party == u.ID) {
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
		if !u.IsContact() && t.typeOf(u).Fuel != nil {
			counter.Fuel = max(100*u.Fuel/t.typeOf(u).Fuel.Steps, 1)
		}
	}
	for _, other := range t.stage.stacks[u.At] {
		if other.Carrier != 0 && other.Carrier == u.ID {
			counter.Cargo++
		}
	}
	return counter
}
