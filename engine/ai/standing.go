package ai

import (
	"slices"

	"e2/engine"
	"e2/engine/scenario"
)

// charge is a standing order that the commander leaves in force.
type charge struct {
	// since is the turn from which the unit has had it, and is only a guess for one that no timetable brought.
	since   int
	guessed bool
	// guarded is where the unit stands guard, and Nowhere for an order that moves it.
	guarded scenario.Location
	// waits counts the turns on end in which its way was blocked.
	waits int
}

// reviewCharges notes the units whose standing orders no later plan has replaced. Firing and digging in end a guard
// order, so the commander gives it again, and takes every guard order for a standing one.
func (m *mind) reviewCharges(v *engine.View) {
	var roster []scenario.Recruit
	charges := map[scenario.UnitID]charge{}
	for _, u := range v.Friends() {
		c, known := m.charges[u.ID]
		guards := len(u.Orders) > 0 && u.Orders[0].Kind == engine.Guard
		stands := len(u.Orders) > 0 && u.Orders[0].Scripted || guards && m.level != Random
		if known {
			stands = c.guarded == u.At || c.guarded == scenario.Nowhere() && len(u.Orders) > 0
		}
		if !stands || u.Demoralized {
			continue
		}
		if !known {
			if roster == nil {
				roster = v.Scenario().Roster()
			}
			if c = newCharge(u, roster, v.Turn()); guards {
				c.guarded = u.At
			}
		}
		if !c.isReplaced(v, u) {
			charges[u.ID] = c
		}
	}
	m.charges = charges
}

func newCharge(u *engine.Unit, roster []scenario.Recruit, turn int) charge {
	i := slices.IndexFunc(roster, func(r scenario.Recruit) bool { return r.ID == u.ID })
	if i < 0 {
		return charge{since: turn, guessed: true, guarded: scenario.Nowhere()}
	}
	return charge{since: max(roster[i].Turn, 1), guarded: scenario.Nowhere()}
}

// isReplaced tells whether a plan that came after the order has other business for the unit, or bars its way.
func (c charge) isReplaced(v *engine.View, u *engine.Unit) bool {
	isLater := func(plan engine.Plan) bool {
		return plan.Turn > c.since || plan.Turn == c.since && !plan.Foreseen && !c.guessed
	}
	if task, found := v.LastTask(u); found && isLater(task) {
		return true
	}
	return slices.ContainsFunc(v.PlansFor(u), func(plan engine.Plan) bool {
		if plan.Stance != scenario.Avoid || !isLater(plan) {
			return false
		}
		way := []engine.Waypoint{{At: u.At}}
		if len(u.Orders) > 0 && (u.Orders[0].Kind == engine.Move || u.Orders[0].Kind == engine.Patrol) {
			way = append(way, v.Path(u, u.Orders[0].At)...)
		}
		return slices.ContainsFunc(way, func(step engine.Waypoint) bool { return plan.Areas.Contains(step.At) })
	})
}

func (t *turn) isGuard(u *engine.Unit) bool {
	c, charged := t.charges[u.ID]
	return charged && c.guarded != scenario.Nowhere()
}

// isCarryingOn tells a unit that a standing order or the ruler moves, and that takes no other order.
func (t *turn) isCarryingOn(u *engine.Unit) bool {
	c, charged := t.charges[u.ID]
	return charged && c.guarded == scenario.Nowhere() || t.spared != nil && !t.spared[u.ID]
}

// carryOn runs the standing orders, and ends those of the units that are in real danger or can get no further.
func (t *turn) carryOn() {
	for _, u := range t.view.Friends() {
		if _, charged := t.charges[u.ID]; !charged {
			continue
		}
		if !t.isInRealDanger(u) && (t.isGuard(u) || t.goesOn(u)) {
			continue
		}
		if delete(t.charges, u.ID); len(u.Orders) > 0 {
			t.order(u, engine.Command{Kind: engine.Clear})
		}
	}
}

// goesOn lets an escort wait beside its charge, and a column for the road to clear; but not near the enemy, or for long.
func (t *turn) goesOn(u *engine.Unit) bool {
	const patience = 2
	if len(u.Orders) == 0 {
		return false
	}
	c, order, moves := t.charges[u.ID], u.Orders[0], u.Moves
	if t.order(u, engine.Command{Kind: engine.Resume}); u.Moves == moves && order.Kind == engine.Move && len(u.Orders) > 0 {
		t.makeDo(u, order.At)
	}
	if c.waits++; u.Moves < moves || moves == 0 || order.Kind == engine.Pursue && len(u.Orders) > 0 {
		c.waits = 0
	}
	t.charges[u.ID] = c
	return c.waits == 0 || len(u.Orders) > 0 && c.waits <= patience && !t.cells[t.m.Index(u.At)].alert
}

// makeDo sends a unit whose destination is full to the nearest place with room, as when a whole formation has one.
func (t *turn) makeDo(u *engine.Unit, destination scenario.Location) {
	to, found := t.view.Berth(u, destination)
	if found && to != destination && t.mayStop(u, to) && t.order(u, engine.Command{Kind: engine.Clear}) && to != u.At {
		t.order(u, engine.Command{Kind: engine.Move, At: to})
	}
}

// isInRealDanger tells a unit that is cut off, or in the enemy's reach and half spent or far outmatched. A guard in a
// trench or on a prize is there to be outmatched.
func (t *turn) isInRealDanger(u *engine.Unit) bool {
	cell := t.cells[t.m.Index(u.At)]
	if cell.threat == 0 && cell.barrage == 0 || !t.isMobile(u) {
		return false
	}
	if u.Unsupplied || t.fitness(u) < 50 {
		return true
	}
	isPosted := t.isGuard(u) && (u.Mode == scenario.Entrenched || isObjective(t.s, u.At))
	return !isPosted && cell.threat > 0 && t.danger(u, u.At) > t.worthOf(u)/4
}

func isObjective(s *scenario.Scenario, at scenario.Location) bool {
	return slices.ContainsFunc(s.Objectives, func(o scenario.Objective) bool { return o.At == at })
}

// standGuard gives a guard the duty to stay where it is.
func (t *turn) standGuard(u *engine.Unit) bool {
	if !t.isGuard(u) {
		return false
	}
	t.duties[u.ID] = duty{goal: newPost(u.At, u), garrison: true}
	if prize := t.prizes[u.At]; prize != nil {
		prize.sent += t.worthOf(u)
	}
	return true
}

// renewGuards leaves the order on each guard that has done something else, so that it lasts through a save.
func (t *turn) renewGuards() {
	for _, u := range t.view.Friends() {
		if t.isGuard(u) && len(u.Orders) == 0 && !u.Demoralized {
			t.order(u, engine.Command{Kind: engine.Guard})
		}
	}
}
