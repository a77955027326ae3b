package realm

import (
	"e2/engine"
	"e2/engine/scenario"
)

// Certain is the odds of a duel that cannot be lost.
const Certain = 1 << 16

// Odds is the attacker's chance in a duel. It is reckoned in whole numbers, so that it is the same on every machine.
func Odds(d *engine.Duel) int { return keyOf(d).odds() }

// duelKey holds, for the attacker and the defender, how many strikes in 10,000 hit and how many hits it needs.
type duelKey struct{ chance, needed [2]int64 }

func keyOf(d *engine.Duel) (k duelKey) {
	const most = 24 // a longer duel is worked out at a coarser grain
	for i := range 2 {
		k.chance[i], k.needed[i] = int64(d.Attack[i]*(100-d.Defense[1-i])), int64(max(1, (d.Life[1-i]+d.Damage[i]-1)/d.Damage[i]))
	}
	if longest := max(k.needed[0], k.needed[1]); longest > most {
		k.needed = [2]int64{max(1, k.needed[0]*most/longest), max(1, k.needed[1]*most/longest)}
	}
	return k
}

func (k duelKey) odds() int {
	own, other := k.chance[0], k.chance[1]
	if own == 0 {
		return 0
	}
	// next is the chance that the next hit is the attacker's, and wins goes by the hits that the defender needs.
	// Both go by who strikes now.
	either := (own+other)*10_000 - own*other
	next := [2]int64{Certain * own * 10_000 / either, Certain - Certain*other*10_000/either}
	wins := make([][2]int64, k.needed[1]+1)
	for i := 1; i < len(wins); i++ {
		wins[i] = [2]int64{Certain, Certain}
	}
	for range k.needed[0] {
		for i := 1; i < len(wins); i++ {
			afterOwn, afterTheirs := wins[i][1], wins[i-1][0]
			for striker, chance := range next {
				wins[i][striker] = (chance*afterOwn + (Certain-chance)*afterTheirs) / Certain
			}
		}
	}
	return int(wins[k.needed[1]][0])
}

// stakes gives the shares of the defender and of the attacker that an attack may be expected to destroy.
func (t *turn) stakes(u, defender *engine.Unit) (won, lost int) {
	if t.v.Charts().Modifier(scenario.CombatChart, u.Type, defender.Type) == scenario.No {
		return 0, Certain
	}
	if !t.tech.Combat.Duel {
		dealt, taken := t.v.Exchange(u, defender, 1)
		return t.share(defender, dealt.Damage()), t.share(u, taken.Damage())
	}
	key := keyOf(new(t.v.Duelling(u, defender)))
	odds, known := t.odds[key]
	if !known {
		odds = key.odds()
		t.odds[key] = odds
	}
	return odds, Certain - odds
}

func (t *turn) share(u *engine.Unit, damage int) int {
	return min(Certain, Certain*damage/max(1, u.Strength-t.tech.Types[u.Type].KillLevel))
}

// gain is what an attack is worth, less what it risks.
func (t *turn) gain(u, enemy *engine.Unit) int {
	won, lost := t.stakes(u, enemy)
	if won == 0 {
		return 0
	}
	return (won*t.worth(enemy) - lost*t.worth(u)*t.Caution/100) / Certain
}

// strike makes the best attack or shot that a unit has from where it is, if any is worth making.
func (t *turn) strike(u *engine.Unit) bool {
	best, most := scenario.Nowhere(), 0
	for at := range t.m.Neighbours(u.At) {
		if !t.holdsEnemy(at) && !t.v.IsCity(at) {
			continue
		}
		gain, cell := 0, t.cell(at)
		switch {
		case t.isForeignCity(at) && t.kinds[u.Type].captures && (t.hasGarrisons() || !t.holdsEnemy(at)) || t.overruns(u, at):
			gain = far
		case t.holdsEnemy(at):
			if defender := t.v.Champion(u, at); defender != nil {
				// Troops that wait for good odds never get past a stronger defender.
				if gain = t.gain(u, new(t.guess(defender))); t.foreign[cell] && t.kinds[u.Type].captures {
					gain = max(gain, 1)
				}
			}
		}
		if gain <= most || !t.hasFuelFor(u, cell) || !t.hasFuelFor(u, t.cell(u.At)) && !t.isAtBase(u) {
			continue
		}
		if _, open := t.v.Toll(u, u.At, at); open {
			best, most = at, gain
		}
	}
	if most == 0 {
		return t.shoot(u)
	}
	kind, moves := engine.Attack, u.Moves
	if !t.holdsEnemy(best) && !t.hasGarrisons() {
		kind = engine.Move
	}
	done := t.order(u, engine.Command{Kind: kind, At: best})
	if cell := t.cell(best); t.foreign[cell] && !t.isForeignCity(best) {
		t.foreign[cell], t.homes = false, append(t.homes, cell)
	}
	return done && (u.Moves < moves || !t.isPresent(u))
}

// overruns tells a city with no garrison whose units a captor may not attack, such as ships in port. It destroys them by walking in.
func (t *turn) overruns(u *engine.Unit, at scenario.Location) bool {
	k := &t.kinds[u.Type]
	return k.captures && !k.gait.overflies && !t.hasGarrisons() && t.isForeignCity(at) && t.holdsEnemy(at) && t.v.Champion(u, at) == nil
}

func (t *turn) isForeignCity(at scenario.Location) bool {
	return t.v.IsCity(at) && t.v.SideAt(at) != t.v.Side()
}

func (t *turn) shoot(u *engine.Unit) bool {
	weapon := t.tech.Types[u.Type].Fire
	if weapon == nil || u.FireStrength == 0 || u.Carrier != 0 || u.Moves < weapon.Cost {
		return false
	}
	best, most, moves := scenario.Nowhere(), 0, u.Moves
	for i := range t.foes {
		if foe := &t.foes[i]; t.m.Distance(u.At, foe.At) <= weapon.Range && t.holdsEnemy(foe.At) {
			shot := t.v.Shot(u, foe)
			if gain := t.share(foe, shot.Damage()) * t.worth(foe); gain > most {
				best, most = foe.At, gain
			}
		}
	}
	return most > 0 && t.order(u, engine.Command{Kind: engine.Fire, At: best}) && u.Moves < moves
}
