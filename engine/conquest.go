package engine

import "e2/engine/scenario"

// storm is an attack on a city's garrison. The winner takes its place, and the units in the city are lost.
func (g *Game) storm(p *piece, at scenario.Location) {
	owner := g.Controller(at)
	g.surprises++
	g.identify(g.eyesOf(owner), p)
	g.report(p, Event{Kind: Attacked, From: p.At, At: at})
	p.LastActive = g.status.TurnNumber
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
		g.destroy(sheltered, p.Force)
	}
	g.capture(p, at)
	g.report(p, Event{Kind: Garrisoned, From: p.At, At: at})
	g.remove(p, garrisoned)
}

// garrisonAt gives the unit as which a city defends itself. A neutral one has no force.
func (b *board) garrisonAt(at scenario.Location) Unit {
	unitType := b.tech.TypeIndex(b.tech.Cities.Garrison)
	return Unit{Type: unitType, Force: b.Controller(at), At: at, Strength: b.tech.Types[unitType].Strength}
}

// capture gives a city to a unit's force, or in an economy back to the ally whose it was at the start.
func (g *Game) capture(p *piece, at scenario.Location) {
	former, heir := g.Controller(at), p.Force
	witnesses := p.Detected | g.eyesOf(former)
	if t, is := g.TerritoryAt(at); is {
		if witnesses |= g.knowOwners(); t.Founder != scenario.Nobody && g.forces[t.Founder].Side == g.SideOf(&p.Unit) && g.Plays(g.commanders[t.Founder]) {
			heir = t.Founder
		}
	}
	g.viewOf(p).knowledge.Captures++
	g.emit(Event{Kind: CityTaken, At: at, Side: g.SideOf(&p.Unit), Force: heir, Amount: former}, witnesses)
	g.giveControl(heir, at, witnesses)
}

// GoesByCities tells whether points mean nothing: only conquest can end the game, or it has.
func (v *View) GoesByCities() bool {
	victory := &v.scenario.Victory
	_, decided := v.survivor()
	return victory.Conquest && (decided || victory.Turns == 0 && victory.Points == 0)
}

// judgeConquest ends the game if a side holds enough capitals, and puts out each side that has lost its last city.
func (g *Game) judgeConquest() {
	bereft, victory := g.bereft, &g.scenario.Victory
	if g.bereft = 0; bereft == 0 || g.status.Ended {
		return
	}
	var conquered Seats
	for side, team := range g.teams {
		switch {
		case !g.MayWin(side):
		case victory.Capitals > 0 && g.Capitals(side) >= victory.Capitals:
			g.end(side, "")
			return
		case victory.Conquest && bereft&team != 0 && len(g.citiesOf(team)) == 0:
			g.status.Tallies[side].Resigned, conquered = true, conquered|team
			g.emit(Event{Kind: Conquered, Side: side}, everyone)
		}
	}
	if winner, decided := g.survivor(); decided {
		g.end(winner, "")
	} else if conquered != 0 {
		g.dissolve(conquered)
	}
}

// dissolve takes the seats that are out of the game off every map. Their cities are neutral again.
func (g *Game) dissolve(seats Seats) {
	for _, p := range g.unitsOf(seats) {
		g.dismiss(p)
	}
	for _, city := range g.citiesOf(seats) {
		g.setControl(g.ground.Index(city.At), scenario.Nobody, 0)
	}
	for _, v := range g.views {
		v.forgetSeats(seats)
	}
	for _, p := range g.unitsOf(everyone) {
		g.takeControl(p, p.At, p.Detected) // an ally's troops keep the city that they stand in
	}
}

func (g *Game) overrun(p *piece, at scenario.Location) {
	g.surprises++
	g.report(p, Event{Kind: Attacked, From: p.At, At: at})
	for _, caught := range g.piecesAt(at) {
		g.destroy(caught, p.Force)
	}
	g.enter(p, at, Event{Kind: Moved})
}

// overruns tells whether a unit would take a city without a garrison from units that it may not attack, such as ships in port.
func (b *board) overruns(u *Unit, cell int) bool {
	return !b.layered && b.isForeignCity(b.SideOf(u), cell) && !b.isGarrisoned(cell) && b.typeOf(u).Captures && !b.overflies(u) && !b.combat.hasTarget(b, u, cell)
}

// meetsGarrison tells whether an attack on a cell is one on its city, and not on a third side's aircraft over it.
func (b *board) meetsGarrison(u *Unit, cell int) bool {
	return b.storms(u, cell) && (b.stacks[cell] == nil || b.SideOf(b.stacks[cell]) == b.controllingSide(cell))
}
