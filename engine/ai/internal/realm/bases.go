package realm

import (
	"slices"

	"e2/engine"
	"e2/engine/scenario"
)

// findBases works out the ways home for a unit's type. A side with cities counts on a carrier only while that has
// aircraft of its own, so that it is not kept waiting for every patrol.
func (t *turn) findBases(u *engine.Unit) {
	var bases []end
	t.landings = t.airfields(t.tech.Types[u.Type].Fuel.Steps)
	for _, home := range t.landings {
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

// airfields leaves out each city that may fall while an aircraft is away, unless no safer one is near.
func (t *turn) airfields(tank int) []int32 {
	safe := slices.DeleteFunc(slices.Clone(t.homes), t.mayFall)
	if len(safe) == len(t.homes) {
		return t.homes
	}
	return slices.DeleteFunc(slices.Clone(t.homes), func(home int32) bool {
		return !slices.Contains(safe, home) &&
			slices.ContainsFunc(safe, func(other int32) bool { return t.m.Steps(t.at(home), t.at(other)) <= tank/2 })
	})
}

// mayFall tells a city that an enemy's troops could attack within a few turns.
func (t *turn) mayFall(home int32) bool {
	const turnsAway = 3
	for i := range t.foes {
		foe := &t.foes[i]
		if k := &t.kinds[foe.Type]; (k.captures || k.role == ferry) && t.m.Steps(foe.At, t.at(home)) <= turnsAway*t.tech.Types[foe.Type].Speed {
			return true
		}
	}
	return false
}

// isCutOff tells an aircraft whose base has been taken or given up, and that can reach none of the others.
func (t *turn) isCutOff(u *engine.Unit) bool {
	return !t.baseless && t.kinds[u.Type].gait.flies && !t.isAtBase(u) && int(t.bases.distance(t.cell(u.At))) > u.Fuel
}

// divert flies an aircraft round whatever is in its way, to the nearest city or carrier. It tells whether it has the
// fuel for any.
func (t *turn) divert(u *engine.Unit) bool {
	way := t.wayDown(u)
	for _, cell := range way {
		if !t.canAct(u) || !t.step(u, t.at(cell)) {
			break
		}
	}
	return way != nil
}

// wayDown searches the free locations within a unit's fuel for one in which it could land.
func (t *turn) wayDown(u *engine.Unit) (way []int32) {
	start := t.cell(u.At)
	cameFrom, ring := map[int32]int32{start: start}, []int32{start}
	for range u.Fuel {
		var further []int32
		for _, cell := range ring {
			for _, next := range t.around(cell) {
				if _, met := cameFrom[next]; met || next < 0 || !t.isFree(u, t.at(cell), t.at(next)) {
					continue
				}
				if cameFrom[next], further = cell, append(further, next); t.isHome(next) || t.hasDeck(u, t.at(next)) {
					for ; next != start; next = cameFrom[next] {
						way = append(way, next)
					}
					slices.Reverse(way)
					return way
				}
			}
		}
		ring = further
	}
	return nil
}

func (t *turn) hasDeck(u *engine.Unit, at scenario.Location) bool {
	for other := range t.v.Stack(at) {
		if other.Force == u.Force && t.v.Carries(other.Type, u.Type) && t.roomIn(other) > 0 {
			return true
		}
	}
	return false
}

// sellDearly has an aircraft that is lost anyway attack at any odds.
func (t *turn) sellDearly(u *engine.Unit) {
	for t.canAct(u) {
		target, moves := t.lastPrey(u), u.Moves
		if target == scenario.Nowhere() {
			return
		}
		if t.m.Steps(u.At, target) == 1 {
			t.order(u, engine.Command{Kind: engine.Attack, At: target})
		} else {
			t.stepBy(u, func(next int32) int { return t.m.Steps(u.At, target) - t.m.Steps(t.at(next), target) })
		}
		if u.Moves == moves {
			return
		}
	}
}

// lastPrey gives the enemy within a unit's fuel to which it would do most harm.
func (t *turn) lastPrey(u *engine.Unit) scenario.Location {
	best, most := scenario.Nowhere(), 0
	for i := range t.foes {
		if foe := &t.foes[i]; t.m.Steps(u.At, foe.At) <= u.Fuel && t.holdsEnemy(foe.At) && !t.foreign[t.cell(foe.At)] {
			if won, _ := t.stakes(u, foe); won*t.worth(foe) > most {
				best, most = foe.At, won*t.worth(foe)
			}
		}
	}
	return best
}
