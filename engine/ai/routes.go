package ai

import (
	"slices"

	"e2/engine"
	"e2/engine/scenario"
)

// noteBans finds the areas that each unit is to avoid.
func (t *turn) noteBans() {
	t.bans = map[scenario.UnitID]scenario.Areas{}
	for _, u := range t.view.Friends() {
		for _, plan := range t.view.PlansFor(u) {
			if plan.Stance == scenario.Avoid {
				t.bans[u.ID] = append(t.bans[u.ID], plan.Areas...)
			}
		}
	}
}

// findJams marks the full stacks of the side's own units that are not about to move on, so that a large body with
// one goal spreads into a line and does not queue.
func (t *turn) findJams() []bool {
	if t.jams != nil {
		return t.jams
	}
	t.jams = make([]bool, len(t.m.Cells))
	counts := map[scenario.Location]int{}
	for _, u := range t.view.Friends() {
		last, cell := t.tasks[u.ID], t.m.Index(u.At)
		if t.cells[cell].alert || last.at == u.At || !t.isMobile(u) {
			counts[u.At]++
			t.jams[cell] = counts[u.At] >= t.s.Technology.Stack
		}
	}
	return t.jams
}

// getOut sends a unit that stands where it is not to be to the nearest place outside.
func (t *turn) getOut(u *engine.Unit) bool {
	bans := t.bans[u.ID]
	if !bans.Contains(u.At) || !t.isMobile(u) {
		return false
	}
	outside := &goal{aim: aim{kind: atOutside}, user: u, ends: func(*engine.Unit) []scenario.Location {
		return slices.DeleteFunc(slices.Collect(t.surroundings(bans, 1).Locations()), bans.Contains)
	}}
	ticks := t.ticksTo(u, outside)
	if ticks < never {
		t.duties[u.ID] = duty{goal: outside, ticks: ticks, pressing: true}
	}
	return ticks < never
}

// barredTo gives the areas that a unit may not walk through. One that is inside may, to get out.
func (t *turn) barredTo(u *engine.Unit) scenario.Areas {
	if bans := t.bans[u.ID]; !bans.Contains(u.At) {
		return bans
	}
	return nil
}

// mayStop tells whether a unit may end a move at a location. In an exit it would leave the game.
func (t *turn) mayStop(u *engine.Unit, at scenario.Location) bool {
	return !t.barredTo(u).Contains(at) && t.view.ExitAt(u, at) == nil
}

// reach lists where a unit may go and stop on so many points.
func (t *turn) reach(u *engine.Unit, points scenario.Fixed) []engine.Waypoint {
	reach := t.view.Reach(u, points, t.barredTo(u)...)
	if len(t.s.Exits) == 0 {
		return reach
	}
	return slices.DeleteFunc(reach, func(way engine.Waypoint) bool { return !t.mayStop(u, way.At) })
}

// walkNow moves a unit to a location if it can get there in this turn.
func (t *turn) walkNow(u *engine.Unit, to scenario.Location) bool {
	if !t.mayStop(u, to) {
		return false
	}
	if t.barredTo(u) != nil {
		return t.detour(u, to) != nil && t.walk(u, to)
	}
	path := t.view.Path(u, to)
	return len(path) > 0 && path[len(path)-1].Cost <= u.Moves && t.walk(u, to)
}

// walk orders a move. Near an area to be avoided it goes step by step, since a plain move takes the cheapest way.
func (t *turn) walk(u *engine.Unit, to scenario.Location) (accepted bool) {
	if t.stepsTo(t.barredTo(u), u.At) <= 2*t.m.Steps(u.At, to) {
		for _, step := range t.detour(u, to) {
			if step == to || !t.mayStop(u, step) {
				continue
			}
			if accepted = t.order(u, engine.Command{Kind: engine.Move, At: step}) || accepted; u.At != step {
				return accepted
			}
		}
	}
	return t.order(u, engine.Command{Kind: engine.Move, At: to}) || accepted
}

// detour gives the steps to a location in this turn's reach that keep out of the barred areas, or nil.
func (t *turn) detour(u *engine.Unit, to scenario.Location) (steps []scenario.Location) {
	reach := append([]engine.Waypoint{{At: u.At}}, t.view.Reach(u, u.Moves, t.barredTo(u)...)...)
	for i := slices.IndexFunc(reach, func(way engine.Waypoint) bool { return way.At == to }); i > 0; {
		last := reach[i]
		steps = append(steps, last.At)
		i = slices.IndexFunc(reach[:i], func(way engine.Waypoint) bool {
			if t.m.Steps(way.At, last.At) != 1 {
				return false
			}
			toll, open := t.view.Toll(u, way.At, last.At)
			return open && way.Cost+toll.Cost() == last.Cost
		})
	}
	slices.Reverse(steps)
	return steps
}
