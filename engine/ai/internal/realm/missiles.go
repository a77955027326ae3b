package realm

import (
	"slices"

	"e2/engine"
	"e2/engine/scenario"
)

// launchMissiles fires each at the best target that is worth more than it is. A unit must be within one turn's
// flight, since it will move; a city stays, so a blast may be sent as far as its fuel goes.
func (t *turn) launchMissiles() {
	for _, u := range t.units[missile] {
		if !t.canAct(u) || len(u.Orders) > 0 && u.Orders[0].Kind == engine.Head {
			continue
		}
		best, most := scenario.Nowhere(), 0
		aim := func(at scenario.Location, reach int) {
			if steps := t.m.Steps(u.At, at); steps > 0 && steps <= reach {
				if gain := t.missileGain(u, t.firstHit(u, at)); gain > most {
					best, most = at, gain
				}
			}
		}
		for i := range t.foes {
			if at := t.foes[i].At; t.holdsEnemy(at) {
				aim(at, min(u.Fuel, int(u.Moves/scenario.One)))
			}
		}
		for _, prize := range t.prizes {
			if t.blastOf(u.Type) > 0 && t.isRivals(prize) && !t.isDoomed(t.at(prize)) {
				aim(t.at(prize), u.Fuel)
			}
		}
		if most > 0 {
			t.order(u, engine.Command{Kind: engine.Head, At: best})
		}
	}
}

func (t *turn) blastOf(unitType int) scenario.Fixed { return t.tech.Types[unitType].Missile.Blast }

// isDoomed tells a location that a missile is on its way to.
func (t *turn) isDoomed(at scenario.Location) bool {
	return slices.ContainsFunc(t.units[missile], func(u *engine.Unit) bool {
		return t.isPresent(u) && len(u.Orders) > 0 && u.Orders[0].Kind == engine.Head && t.m.Shift(u.Orders[0].At, u.Orders[0].Heading) == at
	})
}

// firstHit is where a missile that is aimed at a location would strike, as far as is known.
func (t *turn) firstHit(u *engine.Unit, target scenario.Location) scenario.Location {
	heading := t.m.Way(u.At, target)
	for steps := 1; steps < t.m.Steps(u.At, target); steps++ {
		if at := t.v.Trajectory(u.At, heading, steps); t.holdsEnemy(at) || t.isRivals(t.cell(at)) {
			return at
		}
	}
	return target
}

func (t *turn) missileGain(u *engine.Unit, at scenario.Location) int {
	// A missile that is never fired is worth nothing, so it counts at half its price.
	gain, blast := -t.worth(u)/2, t.blastOf(u.Type)
	if blast == 0 {
		if defender := t.v.Champion(u, at); defender != nil && t.holdsEnemy(at) {
			foe := t.guess(defender)
			won, _ := t.stakes(u, &foe)
			gain += won * t.worth(&foe) / Certain
		}
		return gain
	}
	// Friends may walk toward the blast while the missile flies.
	margin := scenario.Whole((t.m.Steps(u.At, at) - 1) / max(1, t.tech.Types[u.Type].Speed))
	for near := range t.m.Within(at, int((blast+margin)/scenario.One)) {
		inside := t.m.Distance(at, near) <= blast
		if inside && t.isHome(t.cell(near)) {
			return 0
		}
		if inside && t.isRivals(t.cell(near)) {
			gain += t.worth(u)
		}
		for other := range t.v.Stack(near) {
			if t.v.SideOf(other) == t.v.Side() && other != u {
				return 0
			}
			if inside && other != u {
				gain += t.worth(new(t.guess(other)))
			}
		}
	}
	return gain
}
