package engine

import (
	"slices"

	"e2/engine/scenario"
)

const maxFatigue = 10

// mayAttack tells whether a unit's state and the charts let it attack the enemy stack in a cell.
// A contact gets the benefit of the doubt.
func (b *board) mayAttack(u *Unit, cell int) bool {
	if u.Mode != scenario.Standard || u.Disordered() || !b.groundAllows(scenario.CombatTerrainChart, u, cell) {
		return false
	}
	if b.meetsGarrison(u, cell) {
		return b.typeOf(u).Captures
	}
	if b.tech.Combat.Volley {
		return b.hasTarget(u, cell) || b.overruns(u, cell)
	}
	return b.Champion(u, b.ground.Location(cell)) != nil || b.overruns(u, cell)
}

// overruns tells whether a unit would take a city without a garrison from units that it may not attack, such as ships in port.
func (b *board) overruns(u *Unit, cell int) bool {
	return !b.layered && b.isForeignCity(b.SideOf(u), cell) && !b.isGarrisoned(cell) && b.typeOf(u).Captures && !b.overflies(u) && b.Champion(u, b.ground.Location(cell)) == nil
}

// meetsGarrison tells whether an attack on a cell is one on its city, and not on a third side's aircraft over it.
func (b *board) meetsGarrison(u *Unit, cell int) bool {
	return b.storms(u, cell) && (b.stacks[cell] == nil || b.SideOf(b.stacks[cell]) == b.controllingSide(cell))
}

func (f *field) mayStrike(u, defender *Unit) bool {
	return defender.IsContact() || f.charts.Modifier(scenario.CombatChart, u.Type, defender.Type) != scenario.No
}

// attack is whatever combat comes of a step into a hostile location. Only in a volley do others fight with the unit.
func (g *Game) attack(p *piece, with []*piece, at scenario.Location) {
	cell := g.ground.Index(at)
	if g.meetsGarrison(&p.Unit, cell) {
		g.storm(p, at)
		return
	}
	if g.overruns(&p.Unit, cell) {
		g.surprises++
		g.report(p, Event{Kind: Attacked, From: p.At, At: at})
		for _, caught := range g.piecesAt(at) {
			g.destroy(caught, p.Force)
		}
		g.enter(p, at, Event{Kind: Moved})
		return
	}
	if g.tech.Combat.Volley {
		g.charge(append([]*piece{p}, with...), at)
		return
	}
	bombards := g.isBombardment(&p.Unit, at)
	if g.engage(p, at); g.tech.Combat.Duel && p.onMap() && !p.Demoralized {
		if p.Orders = slices.DeleteFunc(p.Orders, func(order Order) bool { return order.Kind == Move && order.At == at }); !bombards && g.admits(&p.Unit, cell) {
			g.enter(p, at, Event{Kind: Moved})
		}
	}
	g.burn(p, 1)
}

// engage is one unit's combat with those at a location, in the technology's way.
func (g *Game) engage(p *piece, at scenario.Location) {
	switch {
	case g.tech.Combat.Duel:
		g.duel(p, at)
	case g.tech.Combat.Volley:
		g.volley([]*piece{p}, at)
	default:
		g.fight(p, at)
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

// exposed lists the units at a location that blows can fall on, which cargo is not.
func (g *Game) exposed(at scenario.Location) []*piece {
	return slices.DeleteFunc(g.piecesAt(at), func(p *piece) bool { return p.Carrier != 0 })
}

// fight is one combat. Every blow is worked out before any falls.
func (g *Game) fight(attacker *piece, at scenario.Location) {
	defenders := g.exposed(at)
	g.surprises++
	g.confront([]*piece{attacker}, defenders)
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
		defender.LastActive = g.TurnNumber
		g.wound(defender, outcomes[i].lost, attacker.Force)
	}
	attacker.LastActive = g.TurnNumber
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

func (f *field) isSpent(u *Unit) bool { return u.Strength <= f.typeOf(u).KillLevel }

func (g *Game) strike(from *piece, blow Blow) int {
	blow.Modifiers[VarianceFactor] = g.variance(forDamage, from)
	return blow.Damage()
}

// wound is all that follows from being in a combat or being hit, short of a retreat.
func (g *Game) wound(p *piece, damage, byForce int) {
	p.Fatigue = min(p.Fatigue+g.tech.Combat.Fatigue, maxFatigue)
	g.hurt(p, damage, byForce)
}

func (g *Game) countLoss(p *piece, strength int) {
	p.Lost, g.Losses[p.Force] = p.Lost+int64(strength), g.Losses[p.Force]+int64(strength)
}

// destroy counts all that a unit had left as lost, and its cargo too.
func (g *Game) destroy(p *piece, byForce int) {
	if !p.onMap() {
		return
	}
	g.shedCargo(p, 0, byForce)
	g.countLoss(p, p.Strength)
	g.viewOf(p).Record[p.Type].Lost++
	if side := g.scenario.SideOf(byForce); side != scenario.Nobody && side != g.SideOf(&p.Unit) {
		g.Tallies[side].Kills += int64(g.scenario.Victory.Values[p.Type])
		if seat := g.commanders[byForce]; p.Identified.Has(seat) {
			g.views[seat].Record[p.Type].Killed++
		}
	}
	g.report(p, Event{Kind: Destroyed})
	g.remove(p, destroyed)
}

// hurt takes strength from a unit.
func (g *Game) hurt(p *piece, damage, byForce int) {
	damage = min(damage, p.Strength)
	p.Strength -= damage
	g.countLoss(p, damage)
	g.report(p, Event{Kind: Damaged, Amount: damage})
	if g.isSpent(&p.Unit) {
		g.destroy(p, byForce)
		return
	}
	g.shedCargo(p, g.Capacity(&p.Unit), byForce)
	if g.typeOf(&p.Unit).CrippledSpeed > 0 {
		spent := p.Allowance - p.Moves
		p.Moves = min(p.Moves, max(g.allowance(&p.Unit)-spent, 0))
	}
	if damage > 0 {
		g.testMorale(p)
	}
	g.publish(p)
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

// shoot is one shot of ranged fire. The units at the target are tried in turn until one is hit.
func (g *Game) shoot(firer *piece, order *Order) {
	weapon := g.typeOf(&firer.Unit).Fire
	at, _ := g.viewOf(firer).aim(order)
	firer.LastActive = g.TurnNumber
	g.report(firer, Event{Kind: Fired, From: firer.At, At: at})
	targets := g.exposed(at)
	if aimed := slices.IndexFunc(targets, func(p *piece) bool { return p.ID == order.Target }); aimed > 0 {
		targets = slices.Concat(targets[aimed:aimed+1], targets[:aimed], targets[aimed+1:])
	}
	for _, target := range targets {
		if g.succeeds(forAccuracy, firer, weapon.Accuracy) {
			g.wound(target, g.strike(firer, g.Shot(&firer.Unit, &target.Unit)), firer.Force)
			break
		}
	}
	firer.FireStrength = max(firer.FireStrength-weapon.Depletion, 0)
}
