package engine

import (
	"slices"

	"e2/engine/scenario"
)

const maxFatigue = 10

// combatModel is one way to fight. All else about an attack is the same in each.
type combatModel struct {
	// hasTarget tells whether a unit could fight any of the enemies in a cell.
	hasTarget func(*board, *Unit, int) bool
	resolve   func(g *Game, attackers []*piece, at scenario.Location)
	// joint has a stack attack as one, and pay only VolleyCost unless it moves in.
	joint bool
	// advances has attackers that clear a location move in, and decisive has one combat end a move.
	advances, decisive bool
}

func combatModelOf(combat scenario.Combat) combatModel {
	switch {
	case combat.Duel:
		return combatModel{hasTarget: (*board).hasChampion, resolve: (*Game).duel, advances: true, decisive: true}
	case combat.Volley:
		return combatModel{hasTarget: (*board).hasTarget, resolve: (*Game).volley, joint: true, advances: true}
	}
	return combatModel{hasTarget: (*board).hasChampion, resolve: (*Game).exchange}
}

// mayAttack tells whether a unit's state and the charts let it attack the enemy stack in a cell.
// A contact gets the benefit of the doubt.
func (b *board) mayAttack(u *Unit, cell int) bool {
	if u.Mode != scenario.Standard || u.Disordered() || !b.groundAllows(scenario.CombatTerrainChart, u, cell) {
		return false
	}
	if b.meetsGarrison(u, cell) {
		return b.typeOf(u).Captures
	}
	return b.combat.hasTarget(b, u, cell) || b.overruns(u, cell)
}

func (f *field) mayStrike(u, defender *Unit) bool {
	return defender.IsContact() || f.charts.Modifier(scenario.CombatChart, u.Type, defender.Type) != scenario.No
}

// attack is whatever comes of a step, which some units have paid for, into a hostile location.
func (g *Game) attack(party []*piece, at scenario.Location) {
	switch p, cell := party[0], g.ground.Index(at); {
	case g.meetsGarrison(&p.Unit, cell):
		g.storm(p, at)
	case g.overruns(&p.Unit, cell):
		g.overrun(p, at)
	default:
		stays := at == p.At || g.isBombardment(&p.Unit, at)
		g.engage(party, at)
		g.followUp(survivors(party), at, stays)
	}
}

// engage is one combat, after any flak on the way.
func (g *Game) engage(attackers []*piece, at scenario.Location) {
	if g.combat.joint {
		attackers = g.withAircraft(attackers)
	}
	for _, p := range attackers {
		if p.At != at {
			g.runFlak(p, at)
		}
	}
	if attackers = survivors(attackers); len(attackers) > 0 {
		g.surprises++
		g.combat.resolve(g, attackers, at)
	}
}

// followUp takes the attackers into a location that they have cleared, if they are to go there.
func (g *Game) followUp(party []*piece, at scenario.Location, stays bool) {
	cell := g.ground.Index(at)
	cleared := g.combat.advances && !stays && !slices.ContainsFunc(party, func(p *piece) bool {
		return g.combat.hasTarget(&g.board, &p.Unit, cell) || g.isHostile(&p.Unit, cell)
	})
	for i, p := range party {
		enters := cleared && !p.Demoralized && g.canStep(p, at)
		if enters || g.combat.decisive {
			p.Orders = slices.DeleteFunc(p.Orders, func(order Order) bool { return order.Kind == Move && order.At == at })
		}
		if enters {
			g.enter(p, at, Event{Kind: Moved, Follows: i > 0})
		} else if g.combat.joint && p.lastPaid > VolleyCost {
			p.use(VolleyCost - p.lastPaid)
		}
		g.burn(p, 1)
	}
}

// confront has the two parties to a combat identify each other, and brings those that lurk into the open.
func (g *Game) confront(attackers, defenders []*piece) {
	for _, parties := range [][2][]*piece{{attackers, defenders}, {defenders, attackers}} {
		var eyes Seats
		for _, p := range parties[0] {
			eyes |= g.eyesOf(p.Force)
		}
		for _, p := range parties[1] {
			g.expose(p)
			g.identify(eyes, p)
		}
	}
}

// unsheltered lists the units at a location that blows can fall on, which cargo is not.
func (g *Game) unsheltered(at scenario.Location) []*piece {
	return slices.DeleteFunc(g.piecesAt(at), func(p *piece) bool { return p.Carrier != 0 })
}
