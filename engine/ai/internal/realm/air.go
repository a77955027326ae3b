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
			if u.Carrier != 0 && len(t.homes) > 0 {
				t.sortie(u, nil, taken) // a patrol is not worth keeping its carrier waiting
			} else {
				t.sortie(u, stale, taken)
			}
		}
	}
}

func (t *turn) sortie(u *engine.Unit, stale []int32, taken map[int]bool) {
	target := scenario.Nowhere()
	if t.isCutOff(u) {
		if !t.divert(u) {
			t.sellDearly(u)
		}
		return
	}
	for t.canAct(u) {
		if t.strike(u) {
			target = scenario.Nowhere()
			continue
		}
		if target == scenario.Nowhere() || target == u.At {
			target = t.airTarget(u, stale, taken)
		}
		if target != scenario.Nowhere() && t.flyToward(u, target) {
			t.visited[t.sector(t.cell(u.At))] = t.v.Turn()
			continue
		}
		if t.isAtBase(u) || !t.flyHome(u) {
			break
		}
	}
	if target != scenario.Nowhere() {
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
		if (t.bases.distance(next) == 0 || t.isHome(next)) && t.at(next) != target {
			return 1
		}
		return closer + 30*t.novelty(next)
	})
}

// flyHome takes a step toward a base, and tells whether the unit is free to do something else after it. One that is
// short of fuel or finds the way blocked goes on by the surest way, or with none waits, which burns least.
func (t *turn) flyHome(u *engine.Unit) bool {
	left := t.bases.distance(t.cell(u.At))
	if left == far || u.Fuel-int(left) < spareFuel && t.divert(u) {
		return false
	}
	stepped := t.stepBy(u, func(next int32) int {
		if t.bases.distance(next) >= left {
			return 0
		}
		return 1 + t.novelty(next)
	})
	if !stepped {
		t.divert(u)
	}
	return stepped
}

// airTarget gives the best place to fly to on the fuel that a unit has; or, from a base, a city that is nearer to one.
func (t *turn) airTarget(u *engine.Unit, stale []int32, taken map[int]bool) scenario.Location {
	const scouting, patrolling, crowded = 8, 30, 8
	tank := t.tech.Types[u.Type].Fuel.Steps
	best, least := scenario.Nowhere(), far
	remote, leastRemote := scenario.Nowhere(), far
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
		if stop := t.stopToward(u, remote); stop != scenario.Nowhere() {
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
	inRange := slices.DeleteFunc(slices.Clone(t.landings), func(home int32) bool { return t.m.Steps(u.At, t.at(home))+spareFuel > u.Fuel })
	if len(inRange) == 0 {
		return scenario.Nowhere()
	}
	stop := t.at(slices.MinFunc(inRange, func(a, b int32) int { return t.m.Steps(t.at(a), target) - t.m.Steps(t.at(b), target) }))
	if stop == u.At {
		return scenario.Nowhere()
	}
	return stop
}
