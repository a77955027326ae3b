package ai

import (
	"e2/engine"
	"e2/engine/scenario"
)

// isErrand tells a duty that comes from a plan or leads to an exit.
func (d duty) isErrand() bool { return d.mission != nil || d.pressing }

// mayAssault tells whether an attack, after a march of some points, is part of a unit's duty.
func (t *turn) mayAssault(u *engine.Unit, march scenario.Fixed, target scenario.Location) bool {
	d := t.duties[u.ID]
	ms, way := d.mission, d.goal
	switch {
	case t.bans[u.ID].Contains(target) || t.isGuard(u):
		return false
	case !d.isErrand():
		return true
	case ms == nil:
	case ms.areas.Contains(target):
		return ms.stance != scenario.Screen
	case ms.stance == scenario.Assault && (march == 0 || t.stepsTo(ms.areas, target) == 1):
		return true
	case d.kind == atPost && t.stepsTo(ms.areas, u.At) <= 1, ms.stance == scenario.Screen && t.stalls[u.ID] == 0:
		return false
	default:
		way = ms.ground
	}
	return t.isInTheWay(u, way, march, target)
}

// isDiversion tells a target that is not worth a halt on the way to a plan's area or an exit.
func (t *turn) isDiversion(u *engine.Unit, target scenario.Location) bool {
	d := t.duties[u.ID]
	switch {
	case !d.isErrand() || d.ticks == 0 || d.kind == atPost || t.hasMarched:
		return false
	case d.mission == nil:
		return t.stalls[u.ID] == 0
	}
	return t.stepsTo(d.mission.areas, target) > 1 && !t.isInTheWay(u, d.mission.ground, 0, target)
}

func (t *turn) isInTheWay(u *engine.Unit, way *goal, march scenario.Fixed, target scenario.Location) bool {
	times := t.timetableFor(u, way, false)
	here, there := int64(times[t.m.Index(u.At)]), int64(times[t.m.Index(target)])
	return there < here && there+ticksPerTurn*int64(march)/int64(max(u.Allowance, 1)) <= here+ticksPerTurn/3
}

// ardour is the percentage that its duty adds to the damage that a unit deals at a location.
func (t *turn) ardour(u *engine.Unit, target scenario.Location) int64 {
	d := t.duties[u.ID]
	if !d.pressing {
		return 0
	}
	if d.mission != nil && d.mission.areas.Contains(target) {
		return 50 + 50*t.stalls[u.ID]
	}
	return 50 * t.stalls[u.ID]
}

// exertion is the most that a unit has done for its duty in a turn.
type exertion uint8

const (
	idled exertion = iota
	advanced
	attacked
)

// countStalls makes a unit bolder for each turn in which it was to press on and did not. Near the enemy only an attack
// takes that back, or it would step to and fro.
func (t *turn) countStalls() {
	const most = 4
	stalls := map[scenario.UnitID]int64{}
	for _, u := range t.view.Friends() {
		switch done, count := t.efforts[u.ID], t.stalls[u.ID]; {
		case !t.duties[u.ID].pressing:
		case done == idled:
			stalls[u.ID] = min(count+1, most)
		case done == advanced && t.cells[t.m.Index(u.At)].alert:
			stalls[u.ID] = count
		default:
			stalls[u.ID] = max(count-1, 0)
		}
	}
	t.stalls = stalls
}
