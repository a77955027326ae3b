package ai

import (
	"slices"

	"e2/engine"
	"e2/engine/scenario"
)

// supplyGoals values each depot by the units that live on it, and adds the best place to cut the enemy's line.
func (t *turn) supplyGoals() {
	t.supplied = t.view.SupplyRoutes(t.view.Side())
	var theirs int64
	for i := range t.enemies {
		theirs += t.worthOf(&t.enemies[i])
	}
	depots := map[bool]int64{}
	for _, at := range t.s.Supply {
		depots[t.isOurs(at)]++
	}
	for _, at := range t.s.Supply {
		dependants := max(theirs, t.army/2)
		if t.isOurs(at) {
			dependants = t.army
		}
		// Units that are cut off lose about this share of their use each turn.
		t.prize(at).eachTurn += dependants / depots[t.isOurs(at)] / 24
	}
	if !t.plain {
		t.cutLine()
	}
}

// cutLine tries the narrowest few places of the enemy's supply for how much of their army would go hungry.
func (t *turn) cutLine() {
	const tries = 3
	if len(t.enemies) == 0 {
		return
	}
	side := t.view.SideOf(&t.enemies[0])
	fed := t.view.SupplyRoutes(side)
	narrows := t.narrows(fed)
	var best scenario.Location
	var most int64
	for i := range min(tries, len(narrows)) {
		at := narrows[(2*i+1)*len(narrows)/(2*min(tries, len(narrows)))]
		after := t.view.SupplyRoutes(side, slices.AppendSeq([]scenario.Location{at}, t.view.ZoneAround(at))...)
		var starved int64
		for i := range t.enemies {
			if e := &t.enemies[i]; fed[t.m.Index(e.At)] && !after[t.m.Index(e.At)] {
				starved += t.worthOf(e)
			}
		}
		if starved > most || starved == most && starved > 0 && t.wasAimedAt(at) {
			best, most = at, starved
		}
	}
	if most > 0 {
		t.prize(best).eachTurn += most / 24
	}
}

func (t *turn) wasAimedAt(at scenario.Location) bool {
	for _, earlier := range t.tasks {
		if earlier == (aim{at: at}) {
			return true
		}
	}
	return false
}

// narrows lists the unguarded land where one unit and its zone would part a supplied area: going round it at two
// steps' distance, supply is met in more than one stretch.
func (t *turn) narrows(fed []bool) (narrows []scenario.Location) {
	var ways []scenario.Vector
	directions := t.m.Layout.Directions()
	for i, step := range directions {
		ways = append(ways, step.Plus(step), step.Plus(directions[(i+1)%len(directions)]))
	}
	// rings hold the offsets from an unshifted location and from a shifted one.
	rings := map[bool][]scenario.Location{}
	for _, from := range []scenario.Location{scenario.At(0, 0), scenario.At(1, 1)} {
		ring := make([]scenario.Location, len(ways))
		for i, way := range ways {
			ring[i] = t.m.Layout.Shift(from, way).Plus(scenario.At(-from.X, -from.Y))
		}
		rings[t.m.Layout.IsShifted(from)] = ring
	}
	plain, shifted := rings[false], rings[true]
	for cell, isFed := range fed {
		if !isFed || t.cells[cell].threat > 0 {
			continue
		}
		at, stretches, ring := t.m.Location(cell), 0, plain
		if t.m.Layout.IsShifted(at) {
			ring = shifted
		}
		isFedAt := func(step scenario.Location) bool { return t.m.Contains(at.Plus(step)) && fed[t.m.Index(at.Plus(step))] }
		before := isFedAt(ring[len(ring)-1])
		for _, step := range ring {
			now := isFedAt(step)
			if now && !before {
				stretches++
			}
			before = now
		}
		if stretches > 1 && t.m.IsLand(at) && !t.holdsEnemy(at) {
			narrows = append(narrows, at)
		}
	}
	return narrows
}

// isCutOff tells whether a unit is out of supply and will stay so where it is.
func (t *turn) isCutOff(u *engine.Unit) bool {
	return t.supplied != nil && !t.supplied[t.m.Index(u.At)] && !t.typeOf(u).Supplies
}
