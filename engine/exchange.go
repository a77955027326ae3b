package engine

import (
	"slices"

	"e2/engine/scenario"
)

// exchange is one unit's combat with a whole stack. Every blow is worked out before any falls.
func (g *Game) exchange(attackers []*piece, at scenario.Location) {
	attacker, defenders := attackers[0], g.unsheltered(at)
	g.confront(attackers, defenders)
	g.report(attacker, Event{Kind: Attacked, From: attacker.At, At: at})

	type outcome struct{ had, lost, dealt int }
	outcomes, suffered := make([]outcome, len(defenders)), 0
	for i, defender := range defenders {
		dealt, taken := g.Exchange(&attacker.Unit, &defender.Unit, len(defenders))
		outcomes[i] = outcome{defender.Strength, g.strike(attacker, dealt), g.strike(defender, taken)}
		suffered += outcomes[i].dealt
		if len(defenders) > 1 {
			g.emitAbout(defender, Event{Kind: Resisted, Amount: outcomes[i].dealt}, 0)
		}
	}
	for i, defender := range defenders {
		defender.LastActive = g.status.TurnNumber
		g.wound(defender, outcomes[i].lost, attacker.Force)
	}
	attacker.LastActive = g.status.TurnNumber
	g.wound(attacker, suffered, defenders[0].Force)

	for i, defender := range defenders {
		o := outcomes[i]
		if defender.onMap() && (g.isBeaten(o.had, o.lost, o.dealt) || defender.Demoralized) {
			g.retreat(defender, attacker.At)
		}
	}
}

// isBeaten tells whether a defender's losses make it retreat.
func (f *field) isBeaten(had, lost, dealt int) bool {
	return 100*lost >= f.tech.Combat.Retreat*had && lost > dealt
}

func (g *Game) strike(from *piece, blow Blow) int {
	blow.Modifiers[VarianceFactor] = g.variance(forDamage, from)
	return blow.Damage()
}

func (g *Game) retreat(p *piece, attacker scenario.Location) {
	if to, found := g.Refuge(&p.Unit, attacker); found {
		p.Orders = nil
		g.leaveTrench(p)
		g.enter(p, to, Event{Kind: Retreated})
	}
}

// farthestStep picks, of the steps open to a unit, the one that ends at the greatest distance. Ties go to a location
// outside enemy zones, then to the cheapest, then clockwise from north.
func (b *board) farthestStep(u *Unit, distance func(scenario.Location) scenario.Fixed) (best scenario.Location, found bool) {
	if b.typeOf(u).SpeedIn(u.Mode) == 0 {
		return best, false
	}
	var bestMerit []scenario.Fixed
	for next := range b.ground.Neighbours(u.At) {
		cost, open := b.price(u, u.At, next)
		cell := b.ground.Index(next)
		if !open || !b.admits(u, cell) {
			continue
		}
		merit := []scenario.Fixed{distance(next), 1, -cost}
		if b.inEnemyZone(b.SideOf(u), cell) {
			merit[1] = 0
		}
		if !found || slices.Compare(merit, bestMerit) > 0 {
			best, bestMerit, found = next, merit, true
		}
	}
	return best, found
}
