package realm

import (
	"slices"

	"e2/engine"
	"e2/engine/scenario"
)

// fly sends each unit that needs fuel after prey, into the unknown or on patrol, and never further than it can return from.
func (t *turn) fly() {
	if len(t.units[flier]) == 0 {
		return
	}
	var stale []int32
	if len(t.homes) > 0 || len(t.foes) == 0 && t.v.Turn()/staleAfter%2 == 1 {
		stale = t.staleCells() // endless patrols would keep a carrier from ever sailing
	}
	taken := map[int]bool{}
	for unitType := range t.kinds {
		charted := false
		for _, u := range t.units[flier] {
			if u.Type != unitType || !t.canAct(u) {
				continue
			}
			if !charted {
				t.findBases(u)
				charted = true
			}
			t.sortie(u, stale, taken)
		}
	}
}

// findBases works out the ways home for a unit's type. A side with cities counts on a carrier only while that has
// aircraft of its own, so that it is not kept waiting for every patrol.
func (t *turn) findBases(u *engine.Unit) {
	var bases []end
	for _, home := range t.homes {
		bases = append(bases, end{cell: home})
	}
	for _, carrier := range t.own {
		if t.v.Carries(carrier.Type, u.Type) && t.isPresent(carrier) && carrier.Force == u.Force &&
			(len(t.homes) == 0 || len(t.v.Cargo(carrier)) > 0 || t.isAwaited(carrier)) {
			bases = append(bases, end{cell: t.cell(carrier.At)})
		}
	}
	g, tank := t.kinds[u.Type].gait, 0
	if t.bases, t.baseless = &g.refuelling, len(bases) == 0; g.bases != nil && slices.Equal(g.bases, bases) {
		return
	}
	for unitType, k := range t.kinds {
		if k.role == flier && k.gait == g {
			tank = max(tank, t.tech.Types[unitType].Fuel.Steps)
		}
	}
	g.bases = bases
	t.spread(t.bases, []*goal{{ends: bases, need: plenty}}, search{gait: g, horizon: int32(tank), inSteps: true})
}

// isAwaited tells a carrier that must keep its station, since an aircraft could reach no city instead.
func (t *turn) isAwaited(carrier *engine.Unit) bool {
	return t.tech.Types[carrier.Type].Hold != nil && slices.ContainsFunc(t.own, func(u *engine.Unit) bool {
		return t.kinds[u.Type].role == flier && u.Carrier == 0 && t.v.Carries(carrier.Type, u.Type) && t.isPresent(u) &&
			t.m.Steps(u.At, carrier.At) <= u.Fuel && t.stepsHome(u.At) > u.Fuel
	})
}

func (t *turn) isAtBase(u *engine.Unit) bool { return u.Carrier != 0 || t.isHome(t.cell(u.At)) }

// spareFuel allows for finding the way home blocked.
const spareFuel = 2

// hasFuelFor tells whether a unit could get to a base after a step or an attack that ends in a cell. With no base
// left it has nothing to save its fuel for.
func (t *turn) hasFuelFor(u *engine.Unit, cell int32) bool {
	if t.kinds[u.Type].role != flier || t.baseless {
		return true
	}
	return t.bases.distance(cell) == 0 || int(t.bases.distance(cell))+spareFuel < u.Fuel
}

func (t *turn) sortie(u *engine.Unit, stale []int32, taken map[int]bool) {
	target := scenario.Nowhere
	for t.canAct(u) {
		if t.strike(u) {
			target = scenario.Nowhere
			continue
		}
		if target == scenario.Nowhere || target == u.At {
			target = t.airTarget(u, stale, taken)
		}
		if target != scenario.Nowhere && t.flyToward(u, target) {
			t.visited[t.sector(t.cell(u.At))] = t.v.Turn()
			continue
		}
		if t.isAtBase(u) || !t.flyHome(u) {
			break
		}
	}
	if target != scenario.Nowhere {
		taken[t.sector(t.cell(target))] = true
	}
}

func (t *turn) flyToward(u *engine.Unit, target scenario.Location) bool {
	left := t.m.Distance(u.At, target)
	return t.stepBy(u, func(next int32) int {
		closer := int(left - t.m.Distance(t.at(next), target))
		if closer <= 0 || !t.hasFuelFor(u, next) {
			return 0
		}
		// Landing would end its turn.
		if t.bases.distance(next) == 0 && t.at(next) != target {
			return 1
		}
		return closer + 30*t.novelty(next)
	})
}

func (t *turn) flyHome(u *engine.Unit) bool {
	left := t.bases.distance(t.cell(u.At))
	return t.stepBy(u, func(next int32) int {
		distance := t.bases.distance(next)
		if distance > left || distance == far {
			return 0
		}
		return 1 + 16*int(min(left-distance, 4)) + t.novelty(next)
	})
}

// airTarget gives the best place to fly to on the fuel that a unit has; or, from a base, a city that is nearer to one.
func (t *turn) airTarget(u *engine.Unit, stale []int32, taken map[int]bool) scenario.Location {
	const scouting, patrolling, crowded = 8, 30, 8
	tank := t.tech.Types[u.Type].Fuel.Steps
	best, least := scenario.Nowhere, far
	remote, leastRemote := scenario.Nowhere, far
	consider := func(cell int32, handicap int, isWanted func() bool) {
		back := int(t.bases.distance(cell))
		if t.baseless {
			back = 0
		} else if t.foreign[cell] {
			back = t.stepsHome(t.at(cell))
		}
		if 2*back+spareFuel > tank {
			return
		}
		at := t.at(cell)
		steps := t.m.Steps(u.At, at)
		rank, inRange := steps+handicap, steps+back+spareFuel <= u.Fuel
		if steps == 0 || inRange && rank >= least || !inRange && rank >= leastRemote {
			return
		}
		if handicap > 0 && taken[t.sector(cell)] {
			rank += crowded
		}
		if inRange && rank < least && isWanted() {
			best, least = at, rank
		} else if !inRange && rank < leastRemote && isWanted() {
			remote, leastRemote = at, rank
		}
	}
	for i := range t.foes {
		foe := &t.foes[i]
		consider(t.cell(foe.At), 0, func() bool { return t.isStillThere(foe) && t.gain(u, foe) > 0 })
	}
	for _, prize := range t.prizes {
		if t.kinds[u.Type].captures || !t.foreign[prize] && !t.kinds[u.Type].gait.flies {
			consider(prize, 0, func() bool { return t.v.SideAt(t.at(prize)) != t.v.Side() })
		}
	}
	for _, cell := range t.frontier {
		if least <= scouting {
			break // prey is nearer than any of it could be
		}
		if 2*int(t.bases.distance(cell)) < tank || t.baseless {
			consider(cell, scouting, func() bool { return !t.foreign[cell] && t.novelty(cell) > 0 })
		}
	}
	for _, cell := range stale {
		if least <= patrolling {
			break
		}
		consider(cell, patrolling, func() bool { return t.v.Turn()-t.visited[t.sector(cell)] > staleAfter })
	}
	if leastRemote < least {
		if stop := t.stopToward(u, remote); stop != scenario.Nowhere {
			return stop
		}
	}
	return best
}

func (t *turn) stepsHome(from scenario.Location) int {
	least := far
	for _, home := range t.homes {
		least = min(least, t.m.Steps(from, t.at(home)))
	}
	return least
}

// stopToward gives the city within a unit's range that is nearest to a location, unless the unit is there.
func (t *turn) stopToward(u *engine.Unit, target scenario.Location) scenario.Location {
	inRange := slices.DeleteFunc(slices.Clone(t.homes), func(home int32) bool { return t.m.Steps(u.At, t.at(home))+spareFuel > u.Fuel })
	if len(inRange) == 0 {
		return scenario.Nowhere
	}
	stop := t.at(slices.MinFunc(inRange, func(a, b int32) int { return t.m.Steps(t.at(a), target) - t.m.Steps(t.at(b), target) }))
	if stop == u.At {
		return scenario.Nowhere
	}
	return stop
}
