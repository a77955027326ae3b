package ai

import (
	"cmp"
	"slices"

	"e2/engine"
	"e2/engine/scenario"
)

// fighter is a unit that could attack a target this turn.
type fighter struct {
	unit *engine.Unit
	// from is where it would attack from, march what it pays to get there, and each what it pays for an attack.
	from        scenario.Location
	march, each scenario.Fixed
	ardour      int64
}

// battle is an enemy stack and all who could attack it.
type battle struct {
	at       scenario.Location
	fighters []fighter
	gain     int64
}

const (
	// maxFighters and maxBlows bound one rehearsal.
	maxFighters, maxBlows = 8, 10
	// leastGain is what an attack must gain to be worth the fatigue.
	leastGain = ordinary / 50
)

// assault fights the most promising battles first. A battle is rehearsed as a whole, since the first attack on a fresh
// defender is often a loss that the later ones repay.
func (t *turn) assault() {
	const rounds = 3
	for round, fought := 0, true; round < rounds && fought; round++ {
		battles := t.battles()
		for _, b := range battles {
			_, b.gain = t.rehearse(b)
		}
		slices.SortStableFunc(battles, func(a, b *battle) int { return cmp.Compare(b.gain, a.gain) })
		fought = false
		for _, b := range battles {
			fought = b.gain > leastGain && t.fight(b) || fought
		}
	}
}

func (t *turn) battles() (battles []*battle) {
	byTarget := map[scenario.Location]*battle{}
	for _, u := range t.ready() {
		for _, f := range t.approaches(u) {
			if byTarget[f.target] == nil {
				byTarget[f.target] = &battle{at: f.target}
				battles = append(battles, byTarget[f.target])
			}
			byTarget[f.target].fighters = append(byTarget[f.target].fighters, f.fighter)
		}
	}
	for _, b := range battles {
		slices.SortStableFunc(b.fighters, func(x, y fighter) int { return cmp.Compare(t.meleeOf(y.unit), t.meleeOf(x.unit)) })
		b.fighters = b.fighters[:min(len(b.fighters), maxFighters)]
	}
	return battles
}

type approach struct {
	target scenario.Location
	fighter
}

// approaches gives the best way for a unit to attack each stack that it can: over the mildest edge, and then the cheapest.
func (t *turn) approaches(u *engine.Unit) (found []approach) {
	if u.Mode != scenario.Standard || u.Disordered() || t.values.types[u.Type].melee == 0 || !t.enemyWithin(u) {
		return nil
	}
	ways := []engine.Waypoint{{At: u.At}}
	if !t.duties[u.ID].garrison {
		ways = append(ways, t.reach(u, u.Moves-1)...)
	}
	there := *u
	for _, way := range ways {
		there.At = way.At
		for at := range t.m.Neighbours(way.At) {
			if !t.holdsEnemy(at) || !t.mayAssault(u, way.Cost, at) {
				continue
			}
			toll, open := t.view.Toll(u, way.At, at)
			f := approach{at, fighter{u, way.At, way.Cost, toll.Cost(), t.ardour(u, at)}}
			// A unit too slow ever to pay for an attack in one turn pays toward it.
			if way.At == u.At && u.Moves == u.Allowance {
				f.each = min(f.each, u.Moves)
			}
			known := slices.IndexFunc(found, func(other approach) bool { return other.target == at })
			switch {
			case !open || f.march+f.each > u.Moves:
			case known >= 0 && t.isBetter(f, found[known]):
				found[known] = f
			case known < 0 && t.view.Objection(&there, engine.Command{Kind: engine.Attack, At: at}) == "":
				found = append(found, f)
			}
		}
	}
	return found
}

func (t *turn) isBetter(a, b approach) bool {
	edge := func(f approach) int {
		return t.view.EdgeModifier(scenario.CombatTerrainChart, f.unit.Type, f.from, f.target)
	}
	return edge(a) > edge(b) || edge(a) == edge(b) && a.march+a.each < b.march+b.each
}

// enemyWithin spares most units the search of their reach. Roads can carry one further than its stride.
func (t *turn) enemyWithin(u *engine.Unit) bool {
	steps := 2*min(t.values.types[u.Type].stride, maxStride) + 1
	if len(t.enemies) < 4*steps*steps && !t.s.Technology.Rules.Sighting {
		return slices.ContainsFunc(t.enemies, func(e engine.Unit) bool { return t.m.Steps(e.At, u.At) <= steps+1 })
	}
	for at := range t.m.Within(u.At, steps) {
		if t.holdsEnemy(at) {
			return true
		}
	}
	return false
}

// fight makes the first attack of a battle, and again for as long as what is left of it is worth fighting.
func (t *turn) fight(b *battle) (fought bool) {
	for t.holdsEnemy(b.at) {
		b.fighters = slices.DeleteFunc(b.fighters, func(f fighter) bool { return !t.canAct(f.unit) })
		first, gain := t.rehearse(b)
		if gain <= leastGain {
			break
		}
		// Others have moved since its way was found.
		u := b.fighters[first].unit
		ways := t.approaches(u)
		i := slices.IndexFunc(ways, func(way approach) bool { return way.target == b.at })
		if i >= 0 && ways[i].from != u.At {
			fought = t.walk(u, ways[i].from) || fought
		}
		if i < 0 || u.At != ways[i].from || !t.order(u, engine.Command{Kind: engine.Attack, At: b.at}) {
			b.fighters = slices.Delete(b.fighters, first, first+1)
			continue
		}
		b.fighters[first], t.efforts[u.ID], fought = fighter{u, u.At, 0, ways[i].each, ways[i].ardour}, attacked, true
	}
	if t.prizes[b.at] != nil && !t.holdsEnemy(b.at) && !t.isOurs(b.at) {
		t.occupy(b)
	}
	return fought
}

// occupy sends the strongest fighter that can still get there into a prize that has been cleared.
func (t *turn) occupy(b *battle) {
	slices.SortStableFunc(b.fighters, func(x, y fighter) int { return y.unit.Strength - x.unit.Strength })
	for _, f := range b.fighters {
		if !t.canAct(f.unit) || t.duties[f.unit.ID].garrison {
			continue
		}
		if t.walkNow(f.unit, b.at) {
			t.duties[f.unit.ID] = duty{goal: t.prizes[b.at], garrison: true, mission: t.duties[f.unit.ID].mission}
			return
		}
	}
}
