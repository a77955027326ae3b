package realm

import (
	"slices"

	"e2/engine"
	"e2/engine/scenario"
)

// voyage is what a ferry is about.
type voyage struct {
	// sailing lasts from when it sets out until it is empty.
	sailing bool
	// waited counts the turns since its load last changed.
	load, waited int
	// invading is set while it makes for a rival's city, the target. rallied counts the turns that it has lain off it.
	invading bool
	target   int32
	rallied  int
}

func (t *turn) passengers(f *engine.Unit) []*engine.Unit {
	return slices.DeleteFunc(t.v.Cargo(f), func(u *engine.Unit) bool {
		role := t.kinds[u.Type].role
		return role == flier || role == missile || role == lookout
	})
}

func (t *turn) reviewVoyages() {
	const patience = 6
	voyages := make(map[scenario.UnitID]voyage, len(t.units[ferry]))
	for _, f := range t.units[ferry] {
		trip, known := t.voyages[f.ID]
		load := len(t.passengers(f))
		if trip.waited++; load != trip.load {
			trip.load, trip.waited = load, 0
		}
		trip.sailing = load > 0 && (trip.sailing || !known || t.roomIn(f) == 0 || trip.waited > patience || len(t.idle) == 0 && len(t.homes) == 0)
		if !trip.sailing {
			trip.invading, trip.rallied = false, 0
		}
		if voyages[f.ID] = trip; trip.sailing != t.voyages[f.ID].sailing {
			delete(t.courses, f.ID)
		}
	}
	t.voyages = voyages
}

// deliver takes the laden ferries to the targets that have too few troops, or to look for some.
func (t *turn) deliver() {
	const scoutingHandicap = 24
	t.reviewVoyages()
	t.markPeril()
	var laden []*engine.Unit
	for _, f := range t.units[ferry] {
		if !t.voyages[f.ID].sailing || !t.isPresent(f) {
			continue
		}
		if trip := t.voyages[f.ID]; t.awaitsFleet(f) {
			trip.rallied++
			t.voyages[f.ID], t.convoys = trip, append(t.convoys, f)
		} else if len(t.holdCourses([]*engine.Unit{f})) > 0 {
			laden = append(laden, f)
		} else {
			t.convoys = append(t.convoys, f)
		}
	}
	if len(laden) == 0 {
		return
	}
	goals := append(t.shores(t.overseasTargets(), far), t.frontierGoals(scoutingHandicap, t.isWater)...)
	sail := errand{horizon: far, shy: true, weight: func(f *engine.Unit) int { return t.voyages[f.ID].load }, run: t.sail}
	if laden = t.dispatch(laden, goals, sail); len(laden) > 0 {
		for _, g := range goals {
			if g.inland != nil && g.inland.need > 0 {
				g.need = plenty
			}
		}
		t.dispatch(laden, goals, sail)
	}
}

// overseasTargets leaves out the lands that have troops to spare. A rival's city can always use more.
func (t *turn) overseasTargets() (targets []*goal) {
	const forInvasion, forScouts = 12, 3
	served := map[int32]bool{}
	for _, u := range t.idle {
		served[t.foot.region(t.cell(u.At))] = true
	}
	for _, g := range t.targets {
		cell := g.ends[0].cell
		switch {
		case served[t.foot.region(cell)]:
			continue
		case t.isRivals(cell):
			g.need = forInvasion
		case g.scouting:
			for i := range g.ends {
				g.ends[i].handicap += forScouts
			}
		}
		targets = append(targets, g)
	}
	return targets
}

func (t *turn) sail(f *engine.Unit, g *goal) {
	trip := t.voyages[f.ID]
	if trip.invading = g.inland != nil && t.isRivals(g.inland.ends[0].cell); trip.invading {
		trip.target = g.inland.ends[0].cell
	}
	t.voyages[f.ID] = trip
	t.land(f, g, false)
	jammed := len(t.passengers(f)) > 0 && t.advance(f, g)
	if !t.isPresent(f) {
		return
	}
	t.keepCourse(f, g)
	if t.land(f, g, jammed || t.hasArrived(t.cell(f.At), g)); !jammed && len(t.passengers(f)) > 0 {
		t.convoys = append(t.convoys, f)
	}
}

// land has the passengers storm any city beside their ferry, and go ashore where a target is near that needs them.
func (t *turn) land(f *engine.Unit, g *goal, hasArrived bool) {
	shortMarch := int32(2)
	if t.Farsighted {
		shortMarch = 5
	}
	for _, u := range t.passengers(f) {
		if !t.canAct(u) || t.strike(u) {
			continue
		}
		var served *goal
		wanted := func(next int32) int {
			distance := t.ashore.distance(next)
			if distance == far {
				return 0
			}
			target := t.ashore.goalOf(next)
			if target.need <= 0 || t.isHome(target.ends[0].cell) && !target.scouting || distance > shortMarch && !(hasArrived && target == g.inland) {
				return 0
			}
			return int(far - distance)
		}
		if t.stepBy(u, wanted) && t.ashore.distance(t.cell(u.At)) < far {
			served = t.ashore.goalOf(t.cell(u.At))
			served.need--
		}
	}
}

// collect brings the other ferries and the idle troops together.
func (t *turn) collect() {
	const walk = 8
	if t.keel == nil {
		return
	}
	var empty []*engine.Unit
	for _, f := range t.units[ferry] {
		if t.isPresent(f) && !t.voyages[f.ID].sailing {
			empty = append(empty, f)
		}
	}
	empty = t.mend(empty)
	for _, f := range empty {
		t.takeAboard(f)
	}
	empty = slices.DeleteFunc(empty, func(f *engine.Unit) bool { return t.roomIn(f) == 0 })
	t.fetch(slices.Clone(empty))
	var berths []*goal
	for _, f := range empty {
		for _, next := range t.around(t.cell(f.At)) {
			if !t.isPresent(f) || next < 0 || t.foot.cost[next] == 0 || t.foreign[next] {
				continue
			}
			if len(berths) == 0 || berths[len(berths)-1].ferry != f {
				berths = append(berths, &goal{need: t.roomIn(f), ferry: f})
			}
			berths[len(berths)-1].ends = append(berths[len(berths)-1].ends, end{cell: next})
		}
	}
	for _, f := range empty {
		t.takeAboard(f)
	}
	for _, berth := range berths {
		berth.need = t.roomIn(berth.ferry)
	}
	t.gather(t.dispatch(slices.Clone(t.idle), berths, errand{horizon: walk, run: func(u *engine.Unit, g *goal) { t.advance(u, g) }}))
}

// fetch sends ferries to where most troops wait, or else to the ports that build them, or else exploring.
func (t *turn) fetch(ferries []*engine.Unit) {
	const crowd, perMissing, scoutingHandicap, longestWalk = 6, 2, 40, 16
	ferries = slices.DeleteFunc(ferries, func(f *engine.Unit) bool {
		_, hasCourse := t.courses[f.ID]
		if hasCourse {
			t.holdCourse(f)
		}
		return hasCourse
	})
	if len(ferries) == 0 {
		return
	}
	var crowds []*goal
	byLand := map[int32]*goal{}
	for _, u := range t.idle {
		cell := t.cell(u.At)
		g := byLand[t.foot.region(cell)]
		if g == nil {
			g = new(goal)
			byLand[t.foot.region(cell)], crowds = g, append(crowds, g)
		}
		g.ends, g.need = append(g.ends, end{cell: cell}), g.need+1
	}
	for _, g := range crowds {
		for i := range g.ends {
			g.ends[i].handicap = int32(perMissing * max(0, crowd-g.need))
		}
	}
	goals := t.shores(crowds, longestWalk)
	sail := errand{horizon: far, shy: true, weight: t.roomIn, run: t.setOut}
	ferries = slices.DeleteFunc(t.dispatch(ferries, goals, sail), func(f *engine.Unit) bool { return len(t.passengers(f)) > 0 })
	if len(ferries) == 0 {
		return
	}
	goals = t.frontierGoals(scoutingHandicap, t.isWater)
	contested := t.contestedLands()
	for _, home := range t.homes {
		if !contested[t.foot.region(home)] {
			goals = append(goals, goalAt(home, 0, 1))
		} else {
			goals = append(goals, goalAt(home, scoutingHandicap, 1))
		}
	}
	t.dispatch(ferries, goals, sail)
}

// takeAboard boards the idle troops at and beside a ferry.
func (t *turn) takeAboard(f *engine.Unit) {
	for _, u := range t.idle {
		if !t.isPresent(f) || !t.isPresent(u) || u.Carrier != 0 || t.m.Steps(u.At, f.At) > 1 || !t.v.Carries(f.Type, u.Type) || t.roomIn(f) == 0 {
			continue
		}
		if u.At != f.At && t.canAct(u) {
			t.step(u, f.At)
		}
		if u.At == f.At && u.Carrier == 0 {
			t.load(f)
		}
	}
	t.idle = slices.DeleteFunc(t.idle, func(u *engine.Unit) bool { return u.Carrier != 0 })
}

// markPeril makes the waters dear that an enemy's warship could reach.
func (t *turn) markPeril() {
	const dread, mostSteps = 4, 4
	clear(t.peril)
	if t.Careless || len(t.units[ferry]) == 0 {
		return
	}
	for i := range t.foes {
		if foe := &t.foes[i]; t.kinds[foe.Type].role == hunter && t.kinds[foe.Type].gait.cost[t.cell(foe.At)] > 0 && t.isWater(t.cell(foe.At)) {
			for at := range t.m.Within(foe.At, min(t.tech.Types[foe.Type].Speed, mostSteps)) {
				t.peril[t.cell(at)] = dread
			}
		}
	}
}
