package ai

import (
	"e2/engine"
	"e2/engine/scenario"
)

// bombard lets the chosen units fire for as long as they have points and a target worth them.
func (t *turn) bombard(chosen func(*engine.Unit) bool) {
	for _, u := range t.ready() {
		for t.canFire(u) && chosen(u) && t.canAct(u) && u.Moves >= min(t.typeOf(u).Fire.Cost, u.Allowance) {
			target, gain := t.bestTarget(u)
			if gain <= 0 || !t.order(u, engine.Command{Kind: engine.Fire, At: target}) {
				break
			}
		}
	}
}

func (t *turn) canFire(u *engine.Unit) bool {
	return u.FireStrength > 0 && !u.Disordered() && u.Mode != scenario.InTransit
}

func (t *turn) bestTarget(u *engine.Unit) (best scenario.Location, most int64) {
	for _, at := range t.targetsWithin(u.At, t.typeOf(u).Fire.Range) {
		if gain := t.blurred(t.shotGain(u, at), u.ID, at); gain > most && !t.isDiversion(u, at) {
			best, most = at, gain
		}
	}
	return best, most
}

func (t *turn) targetsWithin(from scenario.Location, distance scenario.Fixed) (targets []scenario.Location) {
	for at := range t.m.Within(from, int(distance/scenario.One)) {
		if t.holdsEnemy(at) && t.m.Distance(from, at) <= distance {
			targets = append(targets, at)
		}
	}
	return targets
}

// shotGain is what one shot at a location may be expected to do.
func (t *turn) shotGain(u *engine.Unit, at scenario.Location) (gain int64) {
	accuracy, untouched := int64(t.typeOf(u).Fire.Accuracy), int64(100)
	for enemy := range t.view.Stack(at) {
		target := t.guess(enemy)
		shot := t.view.Shot(u, &target)
		gain += untouched * accuracy * t.harm(&target, shot.Damage()) / 10_000
		untouched = untouched * (100 - accuracy) / 100
	}
	if t.prizes[at] != nil {
		gain += gain / 2
	}
	if ms := t.duties[u.ID].mission; ms != nil && t.stepsTo(ms.areas, at) <= 1 {
		gain *= 2
	}
	return gain
}
