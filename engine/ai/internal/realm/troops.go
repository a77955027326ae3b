package realm

import (
	"maps"
	"slices"

	"e2/engine"
)

// How many troops each kind of target asks for.
const (
	forNeutral  = 2
	forRival    = 5
	forIntruder = 2
	// plenty is the need of a goal that takes all comers.
	plenty = 1 << 20
)

func (t *turn) findTargets() {
	scoutingHandicap := int32(5)
	if t.Farsighted {
		scoutingHandicap = 1
	}
	for _, prize := range t.prizes {
		need := forNeutral
		if t.isRivals(prize) || !t.foreign[prize] {
			need = forRival
		}
		t.targets = append(t.targets, goalAt(prize, 0, need))
	}
	for i := range t.foes {
		if foe := &t.foes[i]; t.kinds[foe.Type].role == trooper && !t.foreign[t.cell(foe.At)] {
			t.targets = append(t.targets, goalAt(t.cell(foe.At), 1, forIntruder))
		}
	}
	t.targets = append(t.targets, t.frontierGoals(scoutingHandicap, func(cell int32) bool { return t.foot.cost[cell] > 0 })...)
}

// contestedLands are the regions with a target in them.
func (t *turn) contestedLands() map[int32]bool {
	if t.contested == nil {
		t.contested = map[int32]bool{}
		last := int32(-1)
		for _, g := range t.targets {
			for _, e := range g.ends {
				if land := t.foot.region(e.cell); land != last {
					t.contested[land], last = true, land
				}
			}
		}
	}
	return t.contested
}

// marchTroops sends troops to the targets on their own land. Those that none needs join an attack on a rival's city
// there, or are idle.
func (t *turn) marchTroops() {
	var troops []*engine.Unit
	for _, u := range t.units[trooper] {
		for t.canAct(u) && t.strike(u) {
		}
		switch {
		case !t.isPresent(u):
		case t.kinds[u.Type].gait == t.foot && t.foot.cost[t.cell(u.At)] > 0 && !t.contestedLands()[t.foot.region(t.cell(u.At))]:
			t.idle = append(t.idle, u)
		default:
			troops = append(troops, u)
		}
	}
	var fronts []*goal
	for i, prize := range t.prizes {
		if t.isHome(prize) {
			t.targets[i].need = 0
		} else if t.isRivals(prize) {
			fronts = append(fronts, goalAt(prize, 0, plenty))
		}
	}
	// Searching the lands where it has no troops would be wasted.
	occupied := map[int32]bool{}
	for _, u := range troops {
		occupied[t.foot.region(t.cell(u.At))] = true
	}
	isAlike := !slices.ContainsFunc(troops, func(u *engine.Unit) bool { return t.kinds[u.Type].gait != t.foot || t.foot.cost[t.cell(u.At)] == 0 })
	isOutOfReach := func(g *goal) bool {
		return isAlike && !slices.ContainsFunc(g.ends, func(e end) bool { return occupied[t.foot.region(e.cell)] })
	}
	targets, fronts := slices.DeleteFunc(slices.Clone(t.targets), isOutOfReach), slices.DeleteFunc(fronts, isOutOfReach)
	march := errand{horizon: far, run: func(u *engine.Unit, g *goal) { t.advance(u, g) }}
	t.idle = append(t.idle, t.dispatch(t.dispatch(troops, targets, march), fronts, march)...)
	t.idle = slices.DeleteFunc(t.idle, func(u *engine.Unit) bool { return !t.kinds[u.Type].ferried })
}

// gather brings idle troops to the ports, or where their land has none to the shore.
func (t *turn) gather(troops []*engine.Unit) {
	const withoutPort = 20
	troops = slices.DeleteFunc(troops, func(u *engine.Unit) bool {
		_, hasCourse := t.courses[u.ID]
		if hasCourse {
			t.holdCourse(u)
		}
		return hasCourse || !t.canAct(u) || t.isHome(t.cell(u.At)) && t.isOnOpenSea(t.cell(u.At))
	})
	var ports []*goal
	for _, home := range t.homes {
		isOnLand := func(u *engine.Unit) bool {
			return t.kinds[u.Type].gait != t.foot || t.foot.region(t.cell(u.At)) == t.foot.region(home)
		}
		if slices.ContainsFunc(troops, isOnLand) && t.isOnOpenSea(home) {
			ports = append(ports, goalAt(home, 0, plenty))
		}
	}
	march := errand{horizon: withoutPort, run: t.setOut}
	troops = t.dispatch(troops, ports, march)
	for _, u := range troops {
		t.courses[u.ID] = course{}
	}
	if len(troops) == 0 || !t.isCouncil() {
		return
	}
	if troops = slices.DeleteFunc(troops, func(u *engine.Unit) bool { return t.isOnOpenSea(t.cell(u.At)) }); len(troops) == 0 {
		return
	}
	shore, lands := &goal{need: plenty}, make([]int32, len(troops))
	for i, u := range troops {
		lands[i] = t.foot.region(t.cell(u.At))
	}
	for cell, cost := range t.foot.cost {
		if cost > 0 && t.coastal[cell] && slices.Contains(lands, t.foot.region(int32(cell))) && !t.foreign[cell] && t.isOnOpenSea(int32(cell)) {
			shore.ends = append(shore.ends, end{cell: int32(cell)})
		}
	}
	march.horizon = far
	t.dispatch(troops, []*goal{shore}, march)
}

// isOnOpenSea tells a cell beside water that leads somewhere.
func (t *turn) isOnOpenSea(cell int32) bool {
	if t.keel == nil {
		return false
	}
	if t.seas == nil {
		const resurveyAfter = 8
		if t.seas = map[int32]bool{}; t.surveyed == 0 || t.v.Turn() >= t.surveyed+resurveyAfter || len(t.homes) != t.ports {
			t.openSeas, t.surveyed, t.ports = t.findOpenSeas(), t.v.Turn(), len(t.homes)
		}
		for _, sea := range t.openSeas {
			t.seas[t.keel.region(sea)] = true
		}
	}
	for _, next := range t.around(cell) {
		if next >= 0 && t.isWater(next) && t.seas[t.keel.region(next)] {
			return true
		}
	}
	return false
}

func (t *turn) isWater(cell int32) bool {
	return t.keel.cost[cell] > 0 && t.foot.cost[cell] == 0 && t.known[cell]
}

// findOpenSeas gives a cell of each sea that runs into the unknown, or joins a land with targets to another.
func (t *turn) findOpenSeas() []int32 {
	open := map[int32]bool{}
	for _, cell := range t.frontier {
		if t.isWater(cell) {
			open[t.keel.region(cell)] = true
		}
	}
	contested, firstLand, lastMet := t.contestedLands(), map[int32]int32{}, [2]int32{-1, -1}
	for cell, cost := range t.foot.cost {
		if cost == 0 || !t.coastal[cell] {
			continue
		}
		lastSea := int32(-1)
		for _, next := range t.around(int32(cell)) {
			if next < 0 || !t.isWater(next) || t.keel.region(next) == lastSea {
				continue
			}
			lastSea = t.keel.region(next)
			land := t.foot.region(int32(cell))
			if [2]int32{lastSea, land} == lastMet {
				continue
			}
			lastMet = [2]int32{lastSea, land}
			if first, met := firstLand[lastSea]; !met {
				firstLand[lastSea] = land
			} else if first != land && (contested[first] || contested[land]) {
				open[lastSea] = true
			}
		}
	}
	return slices.Sorted(maps.Keys(open))
}
