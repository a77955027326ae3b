package ai

import (
	"slices"

	"e2/engine"
	"e2/engine/ai/internal/realm"
	"e2/engine/scenario"
)

// rehearse plays a battle through with no luck, each blow struck by whoever gains most from it. It gives the fighter
// who strikes first, and the gain at the best moment to stop.
func (t *turn) rehearse(b *battle) (first int, best int64) {
	defenders, attackers := t.enemiesAt(b.at), make([]engine.Unit, len(b.fighters))
	for i, f := range b.fighters {
		attackers[i] = *f.unit
		attackers[i].At, attackers[i].Moves = f.from, f.unit.Moves-f.march
	}
	blows, zeal, total := maxBlows, t.zealFor(b.at, defenders), int64(0)
	if t.plain {
		blows = 1
	}
	for blow := 0; blow < blows && len(defenders) > 0; blow++ {
		striker, most := -1, int64(0)
		for i := range attackers {
			if a := &attackers[i]; a.Moves >= b.fighters[i].each && !a.Demoralized {
				dealt, taken := t.exchange(a, defenders, false)
				caution, nerve := t.caution, t.nerve
				if b.fighters[i].ardour > 0 {
					caution, nerve = min(caution, 130), min(nerve, 100)
				}
				if gain := t.blurred(dealt*(zeal+b.fighters[i].ardour)/100, a.ID, b.at) - taken*caution/100*(100+nerve)/200*4/(4+t.impatience); striker < 0 || gain > most {
					striker, most = i, gain
				}
			}
		}
		if striker < 0 {
			break
		}
		if blow == 0 {
			first = striker
		}
		attackers[striker].Moves -= b.fighters[striker].each
		t.exchange(&attackers[striker], defenders, true)
		defenders = slices.DeleteFunc(defenders, func(d engine.Unit) bool { return d.At == scenario.Nowhere() })
		if total += most; len(defenders) == 0 {
			total += t.captureGain(b, attackers)
		}
		best = max(best, total)
	}
	return first, best
}

// zealFor is the percentage at which damage counts: more against those who hold a prize, and far more when the side
// stands to lose as things are.
func (t *turn) zealFor(at scenario.Location, defenders []engine.Unit) int64 {
	prize := t.prizes[at]
	if prize == nil {
		return 100
	}
	var worth int64 = 1
	for i := range defenders {
		worth += t.worthOf(&defenders[i])
	}
	most := int64(60)
	switch {
	case t.isLosing():
		most = 250
	case t.outlook == ambitious:
		most = 150
	case t.outlook == content:
		most = 20
	}
	return 100 + min(most, 50*t.worthIn(prize, 1)/worth)
}

func (t *turn) captureGain(b *battle, attackers []engine.Unit) int64 {
	for i := range attackers {
		if prize := t.prizes[b.at]; prize != nil && attackers[i].Moves >= b.fighters[i].each && !attackers[i].Demoralized {
			return t.worthIn(prize, 1) * (130 - t.material) / 130
		}
	}
	return 0
}

// exchange weighs one combat. If it is to stick, the units are changed, and a defender that dies or retreats is
// put Nowhere.
func (t *turn) exchange(attacker *engine.Unit, defenders []engine.Unit, stick bool) (dealt, taken int64) {
	if t.s.Technology.Combat.Duel {
		return t.duel(attacker, defenders, stick)
	}
	suffered, tiring := 0, t.s.Technology.Combat.Fatigue
	for i := range defenders {
		d := &defenders[i]
		blow, answer := t.view.Exchange(attacker, d, len(defenders))
		lost, returned := blow.Damage(), answer.Damage()
		dealt, suffered = dealt+t.harm(d, lost), suffered+returned
		if !stick {
			continue
		}
		beaten := 100*lost >= t.s.Technology.Combat.Retreat*d.Strength && lost > returned
		if t.wear(d, lost, tiring); beaten || d.Demoralized {
			d.At = scenario.Nowhere()
		}
	}
	taken = t.harm(attacker, suffered)
	if stick {
		t.wear(attacker, suffered, tiring)
	}
	return dealt, taken
}

// duel weighs one with the strongest defender. If it is to stick, the likelier result does.
func (t *turn) duel(attacker *engine.Unit, defenders []engine.Unit, stick bool) (dealt, taken int64) {
	d := &defenders[0]
	for i := range defenders {
		if defenders[i].Strength > d.Strength {
			d = &defenders[i]
		}
	}
	odds := int64(realm.Odds(new(t.view.Duelling(attacker, d))))
	dealt, taken = t.harm(d, d.Strength)*odds/realm.Certain, t.harm(attacker, attacker.Strength)*(realm.Certain-odds)/realm.Certain
	if stick && 2*odds >= realm.Certain {
		d.At = scenario.Nowhere()
	} else if stick {
		t.wear(attacker, attacker.Strength, 0)
	}
	return dealt, taken
}

// wear takes a unit that is destroyed for demoralized too: either way it is out of the fight.
func (t *turn) wear(u *engine.Unit, damage, fatigue int) {
	kind := t.typeOf(u)
	u.Strength, u.Fatigue = u.Strength-damage, min(u.Fatigue+fatigue, 10)
	u.Demoralized = u.Demoralized || u.Strength <= kind.KillLevel || t.s.Technology.Rules.Morale && u.Strength <= u.MoraleBreak(kind)
}
