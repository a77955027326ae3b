package ai

import (
	"cmp"
	"slices"

	"e2/engine"
	"e2/engine/scenario"
)

// mission is a plan to attack, defend or delay, with the units that follow it this turn.
type mission struct {
	stance scenario.Stance
	areas  scenario.Areas
	units  []*engine.Unit
	worth  int64
	// intruders are the enemies in the area.
	intruders []engine.Unit
	// ground leads to the nearest part of the area, and front to what is still to be taken there.
	ground, front *goal
	// hasLine tells whether it has other units than guns and baggage.
	hasLine bool
}

// stepsTo counts the steps to the nearest of some areas, whatever the ground.
func (t *turn) stepsTo(areas scenario.Areas, at scenario.Location) int {
	steps := never
	for _, area := range areas {
		steps = min(steps, t.m.Steps(at, area.Nearest(at)))
	}
	return steps
}

// surroundings is the rectangle of the map that holds all within so many steps of some areas.
func (t *turn) surroundings(areas scenario.Areas, steps int) scenario.Area {
	bounds := areas.Bounds()
	return scenario.Area{From: t.m.Around(bounds.From, steps).From, To: t.m.Around(bounds.To, steps).To}
}

// followPlans gives their duties to the units that have a plan, and returns the others.
func (t *turn) followPlans(units []*engine.Unit) (free []*engine.Unit) {
	var missions []*mission
	for _, u := range units {
		if ms := t.missionOf(u, &missions); ms != nil {
			ms.units, ms.worth, ms.hasLine = append(ms.units, u), ms.worth+t.worthOf(u), ms.hasLine || !t.isSupport(u)
		} else {
			free = append(free, u)
		}
	}
	for _, ms := range missions {
		switch ms.stance {
		case scenario.Assault:
			free = append(free, t.storm(ms)...)
		case scenario.Defend:
			t.hold(ms, t.counterattack(ms))
		default:
			t.hold(ms, ms.units)
		}
	}
	return free
}

// missionOf picks, of a unit's plans that it can get to, a near one that is short of units.
func (t *turn) missionOf(u *engine.Unit, missions *[]*mission) (best *mission) {
	if !t.isMobile(u) {
		return nil
	}
	var least int64
	for _, plan := range t.view.PlansFor(u) {
		if plan.Stance == scenario.Avoid {
			continue
		}
		i := slices.IndexFunc(*missions, func(ms *mission) bool { return ms.stance == plan.Stance && slices.Equal(ms.areas, plan.Areas) })
		if i < 0 {
			i, *missions = len(*missions), append(*missions, t.newMission(plan))
		}
		ms := (*missions)[i]
		ticks := t.ticksTo(u, ms.ground)
		cost := (ticks + ticksPerTurn) * int64(2+len(ms.units))
		if last, tasked := t.tasks[u.ID]; tasked && ms.areas.Contains(last.at) {
			cost /= 4
		}
		if ticks < never && (best == nil || cost < least) {
			best, least = ms, cost
		}
	}
	if best != nil && t.isCutOff(u) && (best.stance != scenario.Defend || !best.areas.Contains(u.At)) && t.seekSupply(u) {
		return nil
	}
	return best
}

func (t *turn) newMission(plan engine.Plan) *mission {
	ms := &mission{stance: plan.Stance, areas: plan.Areas}
	for _, e := range t.enemies {
		if ms.areas.Contains(e.At) {
			ms.intruders = append(ms.intruders, e)
		}
	}
	ms.ground = &goal{aim: aim{atArea, ms.areas[0].From}, ends: func(u *engine.Unit) []scenario.Location { return t.groundFor(ms, u) }}
	ms.front = &goal{aim: aim{atFront, ms.areas[0].From}, ends: func(u *engine.Unit) []scenario.Location { return t.frontFor(ms, u) }}
	return ms
}

// groundFor is the area; for a gun that cannot stand there, as a ship cannot ashore, it is where it has it in range.
func (t *turn) groundFor(ms *mission, u *engine.Unit) []scenario.Location {
	ground := slices.DeleteFunc(slices.Collect(ms.areas.Locations()), func(at scenario.Location) bool { return !t.canStand(u, at) })
	if len(ground) == 0 && t.isSupport(u) {
		return t.withinRangeOf(ms, u)
	}
	return ground
}

func (t *turn) canStand(u *engine.Unit, at scenario.Location) bool {
	return t.view.Charts().CanStand(t.m, u.Type, scenario.Standard, at)
}

// frontFor is the enemies and the prizes in the area, and after them the rest of its land. Guns come only into range.
func (t *turn) frontFor(ms *mission, u *engine.Unit) []scenario.Location {
	ends := t.quarry(u, ms.intruders)
	if t.isSupport(u) && (ms.hasLine || len(ms.intruders) > 0) {
		if len(ends) == 0 || t.isBaggage(u) {
			return t.withinRangeOf(ms, u)
		}
		return ends
	}
	untaken := t.untaken(ms)
	for _, at := range untaken {
		if t.prizes[at] != nil {
			ends = append(ends, at)
		}
	}
	if len(ends) == 0 {
		return untaken
	}
	return ends
}

func (t *turn) withinRangeOf(ms *mission, u *engine.Unit) (ends []scenario.Location) {
	const baggageKeepsBack = 4
	steps := baggageKeepsBack
	if weapon := t.typeOf(u).Fire; weapon != nil {
		steps = min(max(int(weapon.Range/scenario.One)-1, 1), maxStride)
	}
	for at := range t.surroundings(ms.areas, steps).Locations() {
		if t.stepsTo(ms.areas, at) <= steps {
			ends = append(ends, at)
		}
	}
	return ends
}

func (t *turn) untaken(ms *mission) []scenario.Location {
	return slices.DeleteFunc(slices.Collect(ms.areas.Locations()), func(at scenario.Location) bool { return !t.m.IsLand(at) || t.isOurs(at) })
}

// storm sends all against an area until the enemy is out of it. Then some take what is left of its land, as many as
// it has room for hold it, and the rest are returned.
func (t *turn) storm(ms *mission) (spare []*engine.Unit) {
	wanted := len(ms.units)
	if len(ms.intruders) == 0 && slices.ContainsFunc(ms.units, func(u *engine.Unit) bool { return ms.areas.Contains(u.At) }) {
		wanted = len(t.untaken(ms))
	}
	var holders []*engine.Unit
	for _, u := range t.nearestFirst(ms.units, ms.front) {
		if ticks := t.ticksTo(u, ms.front); wanted > 0 && ticks < never {
			t.duties[u.ID] = duty{goal: ms.front, ticks: ticks, mission: ms, pressing: !t.isSupport(u)}
			wanted--
		} else {
			holders = append(holders, u)
		}
	}
	holders = t.nearestFirst(holders, ms.ground)
	room := min(len(holders), 1+len(slices.Collect(ms.areas.Locations())))
	t.hold(ms, holders[:room])
	return holders[room:]
}

// nearestFirst puts guns and baggage last.
func (t *turn) nearestFirst(units []*engine.Unit, g *goal) []*engine.Unit {
	ranks := make(map[*engine.Unit]int64, len(units))
	for _, u := range units {
		if ranks[u] = t.ticksTo(u, g); t.isSupport(u) {
			ranks[u] += never
		}
	}
	return slices.SortedStableFunc(slices.Values(units), func(a, b *engine.Unit) int { return cmp.Compare(ranks[a], ranks[b]) })
}

// counterattack sends the nearest defenders who can be spared against the intruders, if they are a match for them.
// It returns the others.
func (t *turn) counterattack(ms *mission) (others []*engine.Unit) {
	if len(ms.intruders) == 0 {
		return ms.units
	}
	var against, sent int64
	for i := range ms.intruders {
		against += t.worthOf(&ms.intruders[i])
	}
	var party []*engine.Unit
	for _, u := range t.nearestFirst(ms.units, ms.front) {
		tied := ms.areas.Contains(u.At) && t.prizes[u.At] != nil
		if sent < 2*against && !tied && !t.isSupport(u) && !u.Unsupplied && t.ticksTo(u, ms.front) <= nearTicks {
			party, sent = append(party, u), sent+t.worthOf(u)
		} else {
			others = append(others, u)
		}
	}
	if 4*sent < 3*against {
		return ms.units
	}
	for _, u := range party {
		t.duties[u.ID] = duty{goal: ms.front, ticks: t.ticksTo(u, ms.front), mission: ms, pressing: true}
	}
	return others
}
