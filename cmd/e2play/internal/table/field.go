package table

import (
	"image"
	"math"
	"slices"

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

func (t *Table) drawMap(c *ui.Canvas) {
	v, view, advice := t.camera.viewport(c.Picture), t.session.View(), t.advise()
	if !v.Picture.Rect.In(v.Bounds()) {
		draw.Fill(v.Picture, v.Picture.Rect, ui.Backdrop)
		draw.Frame(v.Picture, v.Bounds().Inset(-c.Px(2)), 0, float64(c.Px(2)), ui.Edge)
	}
	t.terrain.Draw(v)
	v.Fog(t.stage.inSight)
	if t.showControl {
		v.Control(view.Scenario().Forces, view.Controller)
	}
	t.drawRange(v, advice)
	exits := t.exitMarks()
	v.Exits(exits)
	t.drawPlans(v)
	labeller := v.Labeller(func(at scenario.Location) bool { return len(t.stage.stacks[at]) > 0 })
	labeller.Marks(view.Scenario(), view.Controller)
	labeller.Names()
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
	for _, corner := range t.corners {
		draw.Disc(v.Picture, v.Centre(corner), float64(v.Cell)/6+1.5, draw.Ink)
		draw.Disc(v.Picture, v.Centre(corner), float64(v.Cell)/6, draw.Paper)
	}
	t.drawShot(v)
	t.drawBursts(c, v)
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

// drawUnits puts the selected unit on top of its stack, and the one that is acting on top of everything.
func (t *Table) drawUnits(v draw.Viewport) {
	e, done, showing := t.progress()
	var shift float64
	switch {
	case e.Kind == engine.Moved || e.Kind == engine.Retreated:
		shift = done
	case e.Kind == engine.Attacked:
		shift = 0.45 * math.Sin(math.Pi*done)
	default:
		showing = false
	}
	var stack, actor []draw.Counter
	selectedSquare := image.Rectangle{}
	actorSquare := v.Square(e.From).Add(v.Centre(e.At).Minus(v.Centre(e.From)).Times(shift).Round())
	for at := range v.Visible(1).Locations() {
		stack = stack[:0]
		for i := range t.stage.stacks[at] {
			u, square := &t.stage.stacks[at][i], v.Square(at)
			switch {
			case showing && at == e.From && u.ID == e.Unit && actor == nil:
				actor, square = append(actor, t.counterOf(u)), actorSquare
			case u.ID == t.selected && !u.IsContact():
				stack = slices.Insert(stack, 0, t.counterOf(u))
			default:
				stack = append(stack, t.counterOf(u))
			}
			if u.ID == t.selected && !u.IsContact() {
				selectedSquare = square
			}
		}
		t.counters.DrawStack(v.Picture, v.Square(at), stack)
	}
	t.counters.DrawStack(v.Picture, actorSquare, actor)
	if !selectedSquare.Empty() {
		width, radius := 1+(v.Cell+8)/24, float64(v.Cell)/6
		draw.Frame(v.Picture, selectedSquare.Inset(-width-2), radius+1, float64(width+2), draw.Fade(draw.Ink, 0.8))
		draw.Frame(v.Picture, selectedSquare.Inset(-width-1), radius, float64(width), draw.RGB(0xffffff))
	}
}
