package engine

import "e2/engine/scenario"

// occupy is what follows when a unit has come to stand at a location: it looks around, and takes what it can.
func (g *Game) occupy(p *piece) {
	to := p.At
	g.lookAround(p)
	if g.isForeignCity(g.SideOf(&p.Unit), g.ground.Index(to)) && g.typeOf(&p.Unit).Captures && !g.overflies(&p.Unit) {
		g.capture(p, to)
	}
	g.takeControl(p, to, p.Detected)
	if !g.hasZone(&p.Unit) {
		return
	}
	side := g.SideOf(&p.Unit)
	for next := range g.ZoneAround(to) {
		if cell := g.ground.Index(next); g.stacks[cell] == nil && !g.isCity(cell) && g.controllingSide(cell) != side && !g.inEnemyZone(side, cell) {
			g.takeControl(p, next, p.Identified)
		}
	}
}

// takeControl gives a location to a unit's force if it is land. Aircraft take none, nor in layers do ships and their
// cargo, and a city stays with its force.
func (g *Game) takeControl(p *piece, at scenario.Location, witnesses Seats) {
	class := g.classOf(&p.Unit)
	if class != scenario.Air && (!g.layered || class == scenario.Land && p.Carrier == 0) && !g.isHome(g.SideOf(&p.Unit), g.ground.Index(at)) {
		g.giveControl(p.Force, at, witnesses)
	}
}

func (g *Game) giveControl(force int, at scenario.Location, witnesses Seats) {
	if !g.ground.IsLand(at) {
		return
	}
	cell, side := g.ground.Index(at), g.forces[force].Side
	if g.script.objectives[at] && g.controllingSide(cell) != side {
		g.emit(Event{Kind: ObjectiveTaken, At: at, Side: side, Force: force}, witnesses)
	}
	g.setControl(cell, force, witnesses)
}

func (g *Game) setControl(cell, force int, witnesses Seats) {
	if former := int(g.control[cell]) - 1; g.isCity(cell) && former != force {
		defer g.cityChangedHands(cell, former)
	}
	g.countLand(cell, -1)
	g.control[cell] = uint8(force + 1)
	g.countLand(cell, +1)
	for _, v := range g.views {
		if witnesses.Has(v.seat) && v.isExplored(cell) {
			v.control[cell] = g.control[cell]
		}
	}
}

func (g *Game) countLand(cell, change int) {
	if side := g.controllingSide(cell); side != scenario.Nobody {
		g.land[side] += change
	}
}

// SideAt gives the side that controls a location on the map, or Nobody.
func (b *board) SideAt(at scenario.Location) int { return b.controllingSide(b.ground.Index(at)) }
