package engine

import "e2/engine/scenario"

// storm is an attack on a city's garrison. The winner takes its place, and the units in the city are lost.
func (g *Game) storm(p *piece, at scenario.Location) {
	owner := g.SideAt(at)
	g.surprises++
	if owner != scenario.Nobody {
		g.identify(owner, p)
	}
	g.report(p, Event{Kind: Attacked, From: p.At, At: at})
	p.LastActive = g.TurnNumber
	duel, garrison := g.Storming(&p.Unit, at), g.garrisonAt(at)
	for attackerHits := range g.hits(p, &duel) {
		if !attackerHits {
			g.hurt(p, duel.Damage[1], owner)
		} else {
			garrison.Strength -= duel.Damage[0]
		}
		if !p.onMap() || g.isSpent(&garrison) {
			break
		}
	}
	if !p.onMap() || !g.isSpent(&garrison) {
		return
	}
	for _, sheltered := range g.piecesAt(at) {
		g.destroy(sheltered, g.SideOf(&p.Unit))
	}
	g.capture(p, at)
	g.report(p, Event{Kind: Garrisoned, From: p.At, At: at})
	g.remove(p, garrisoned)
}

// SideAt gives the side that controls a location on the map, or Nobody.
func (b *board) SideAt(at scenario.Location) int { return b.controllingSide(b.ground.Index(at)) }

// garrisonAt gives the unit as which a city defends itself. A neutral one has no force.
func (b *board) garrisonAt(at scenario.Location) Unit {
	unitType := b.tech.TypeIndex(b.tech.Cities.Garrison)
	return Unit{Type: unitType, Force: b.Controller(at), At: at, Strength: b.tech.Types[unitType].Strength}
}

func (g *Game) capture(p *piece, at scenario.Location) {
	witnesses, former := p.Detected, g.Controller(at)
	if former != scenario.Nobody {
		witnesses |= only(g.forces[former].Side)
	}
	g.viewOf(p).Captures++
	g.emit(Event{Kind: CityTaken, At: at, Side: g.SideOf(&p.Unit), Force: p.Force, Amount: former}, witnesses)
	g.giveControl(p.Force, at, witnesses)
}

// GoesByCities tells whether points mean nothing: only conquest can end the game, or it has.
func (v *View) GoesByCities() bool {
	victory, left := v.scenario.Victory, v.contenders()
	return victory.Conquest && (left&(left-1) == 0 || victory.Turns == 0 && victory.Points == 0)
}

// judgeConquest puts out each side that has lost its last city, and ends the game when only one is left.
func (g *Game) judgeConquest() {
	losers := g.bereft & g.contenders()
	if g.bereft = 0; !g.scenario.Victory.Conquest || losers == 0 || g.Ended {
		return
	}
	for side, v := range g.views {
		if losers.Has(side) && len(v.cities) == 0 {
			g.Tallies[side].Resigned = true
			g.emit(Event{Kind: Conquered, Side: side}, everyone)
		}
	}
	if left := g.contenders(); left&(left-1) == 0 {
		winner := scenario.Nobody
		for side := range g.sides {
			if left.Has(side) {
				winner = side
			}
		}
		g.end(winner, "")
		return
	}
	for side := range g.sides {
		if losers.Has(side) && g.HasResigned(side) {
			g.disband(side)
		}
	}
}

// disband takes a side that is out of the game off every map. Its cities are neutral again.
func (g *Game) disband(side int) {
	for _, p := range g.unitsOf(only(side)) {
		if p.onMap() {
			g.report(p, Event{Kind: Withdrew})
			g.remove(p, withdrawn)
		}
	}
	for _, city := range g.citiesOf(only(side)) {
		g.setControl(g.ground.Index(city.At), scenario.Nobody, 0)
	}
	for _, v := range g.views {
		v.forgetSide(side)
	}
}
