package engine

import (
	"iter"
	"math/bits"

	"e2/engine/internal/integer"
	"e2/engine/scenario"
)

// Duel is a combat by alternating hits, to the death. Each pair is the attacker's and then the defender's. A strike
// hits if it succeeds, with the chance Attack in percent, and is not parried, with the other's chance Defense.
type Duel struct {
	Attack, Defense, Damage [2]int
	// Life is the damage that destroys each.
	Life [2]int
	// Strikes and Parries say what goes into Attack and Defense.
	Strikes, Parries [2]Blow
}

// Duelling gives the duel between two units, neither of them a contact.
func (b *board) Duelling(attacker, defender *Unit) Duel {
	units := [2]*Unit{attacker, defender}
	var d Duel
	d.Strikes[0], d.Strikes[1] = b.Exchange(attacker, defender, 1)
	for i, u := range units {
		kind := b.typeOf(u)
		figures := kind.Duelling()
		if i == 1 && b.isBombardment(attacker, defender.At) {
			figures.Defense = figures.Defense.Scale(int(figures.Bombarded), int(scenario.One))
		}
		d.Strikes[i].Strength = int(figures.Attack)
		d.Parries[i] = Blow{Strength: int(figures.Defense), Divisor: 1, Effectiveness: b.tech.Combat.Effectiveness}
		d.Parries[i].Modifiers[HandicapFactor], d.Parries[i].Modifiers[EfficiencyFactor] = b.skill(u.Force)
		d.Attack[i], d.Defense[i] = min(d.Strikes[i].Damage(), 100), min(d.Parries[i].Damage(), 99)
		d.Damage[i], d.Life[i] = figures.Damage, u.Strength-kind.KillLevel
	}
	return d
}

// Storming gives the duel between a unit and the garrison of a city that has one.
func (b *board) Storming(attacker *Unit, at scenario.Location) Duel {
	return b.Duelling(attacker, new(b.garrisonAt(at)))
}

// isBombardment tells an attack by a unit that may attack land, though it cannot stand there.
func (b *board) isBombardment(u *Unit, at scenario.Location) bool {
	return b.typeOf(u).Bombards && b.ground.IsLand(at) && !b.IsCity(at) && !b.charts.CanStand(b.ground, u.Type, u.Mode, at)
}

// chance is how many in 10,000 of one side's strikes hit.
func (d *Duel) chance(side int) int { return d.Attack[side] * (100 - d.Defense[1-side]) }

// firstHit gives the chance, as a fraction, that the side which strikes now makes the next hit.
func (d *Duel) firstHit(side int) (numerator, denominator uint64) {
	own, other := uint64(d.chance(side)), uint64(d.chance(1-side))
	return own * 10_000, (own+other)*10_000 - own*other
}

// Odds is the attacker's chance of winning, from 0 to 1. It is advice: no result depends on it.
func (d *Duel) Odds() float64 {
	const most = 400 // a longer duel is worked out at a coarser grain
	needed := [2]int{(d.Life[1] + d.Damage[0] - 1) / d.Damage[0], (d.Life[0] + d.Damage[1] - 1) / d.Damage[1]}
	if longest := max(needed[0], needed[1]); longest > most {
		needed = [2]int{max(1, needed[0]*most/longest), max(1, needed[1]*most/longest)}
	}
	if d.chance(0) == 0 {
		return 0
	}
	var attackerNext [2]float64
	for side := range 2 {
		numerator, denominator := d.firstHit(side)
		attackerNext[side] = float64(numerator) / float64(denominator)
	}
	attackerNext[1] = 1 - attackerNext[1]
	// wins[b][s] is the chance with b hits left for the defender to make and the side s to strike.
	wins := make([][2]float64, needed[1]+1)
	for b := 1; b <= needed[1]; b++ {
		wins[b] = [2]float64{1, 1}
	}
	for range needed[0] {
		for b := 1; b <= needed[1]; b++ {
			afterOwn, afterTheirs := wins[b][1], wins[b-1][0]
			for side := range 2 {
				wins[b][side] = attackerNext[side]*afterOwn + (1-attackerNext[side])*afterTheirs
			}
		}
	}
	return wins[needed[1]][0]
}

// hits yields for each hit whether it is the attacker's. The misses between are passed over in one draw. It yields
// nothing if neither can hit.
func (g *Game) hits(attacker *piece, d *Duel) iter.Seq[bool] {
	return func(yield func(bool) bool) {
		luck, striker := g.luck(forDuel, uint64(attacker.ID)), 0
		for d.chance(0)+d.chance(1) > 0 {
			luck = integer.Scramble(luck)
			numerator, denominator := d.firstHit(striker)
			if lot, _ := bits.Mul64(luck, denominator); lot >= numerator {
				striker = 1 - striker
			}
			if !yield(striker == 0) {
				return
			}
			striker = 1 - striker
		}
	}
}

// Champion gives the unit that would meet an attack on a location in a duel, or nil: the strongest that may be
// attacked, cargo aside. It may be a contact.
func (b *board) Champion(attacker *Unit, at scenario.Location) (best *Unit) {
	for u := b.first(at); u != nil; u = u.next {
		if u.Carrier == 0 && b.mayStrike(attacker, u) && (best == nil || u.Strength > best.Strength) {
			best = u
		}
	}
	return best
}

func (b *board) hasChampion(u *Unit, cell int) bool {
	return b.Champion(u, b.ground.Location(cell)) != nil
}

func (g *Game) duel(attackers []*piece, at scenario.Location) {
	attacker := attackers[0]
	defender := g.pieces[g.Champion(&attacker.Unit, at).slot]
	units, forces := [2]*piece{attacker, defender}, [2]int{attacker.Force, defender.Force}
	g.confront(units[:1], units[1:])
	g.report(attacker, Event{Kind: Attacked, From: attacker.At, At: at})
	g.emitAbout(defender, Event{Kind: Resisted}, 0)
	attacker.LastActive, defender.LastActive = g.status.TurnNumber, g.status.TurnNumber
	d := g.Duelling(&attacker.Unit, &defender.Unit)
	for attackerHits := range g.hits(attacker, &d) {
		striker := map[bool]int{true: 0, false: 1}[attackerHits]
		if g.hurt(units[1-striker], d.Damage[striker], forces[striker]); !units[1-striker].onMap() {
			break
		}
	}
	for _, p := range units {
		p.Fatigue = min(p.Fatigue+g.tech.Combat.Fatigue, maxFatigue)
		g.publish(p)
	}
}

// duelFor gives the duel that a unit would fight for a location which it may attack: with its city or its Champion,
// who may not be a contact.
func (b *board) duelFor(u *Unit, at scenario.Location) Duel {
	if b.meetsGarrison(u, b.ground.Index(at)) {
		return b.Storming(u, at)
	}
	return b.Duelling(u, b.Champion(u, at))
}
