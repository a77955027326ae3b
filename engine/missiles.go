package engine

import "e2/engine/scenario"

func (f *field) isMissile(u *Unit) bool { return f.typeOf(u).Missile != nil }

// isLaunched tells a missile in flight, which takes no orders.
func (f *field) isLaunched(u *Unit) bool {
	return f.isMissile(u) && len(u.Orders) > 0 && u.Orders[0].Kind == Head
}

// Trajectory gives where a missile is after so many steps from a location, on the line of a heading from there.
// It is reflected at an edge that does not wrap.
func (b *board) Trajectory(from scenario.Location, heading scenario.Vector, steps int) scenario.Location {
	return b.ground.Reflected(b.ground.Shift(from, b.ground.Layout.Along(heading, steps)))
}

// fly takes a missile one step on, and as many more as it needs to pass over friends and neutral cities.
func (g *Game) fly(p *piece) {
	order, side := &p.Orders[0], g.SideOf(&p.Unit)
	for {
		order.Flown, p.Fuel = order.Flown+1, max(p.Fuel-1, 0)
		at := g.Trajectory(order.At, order.Heading, order.Flown)
		cell := g.ground.Index(at)
		switch isTarget := g.holdsEnemy(side, cell) || g.isForeignCity(side, cell) && g.control[cell] != 0; {
		case isTarget || p.Fuel == 0:
			g.impact(p, at, isTarget)
			return
		case g.stacks[cell] == nil && !g.isCity(cell):
			g.enter(p, at, Event{Kind: Moved})
			return
		}
	}
}

// impact is the end of a missile.
func (g *Game) impact(p *piece, at scenario.Location, isTarget bool) {
	side, cell := g.SideOf(&p.Unit), g.ground.Index(at)
	switch blast := g.typeOf(&p.Unit).Missile.Blast; {
	case blast > 0:
		g.detonate(p, at, blast)
	case !isTarget:
		g.report(p, Event{Kind: Crashed})
	case g.holdsEnemy(side, cell) && g.combat.hasTarget(&g.board, &p.Unit, cell):
		g.engage([]*piece{p}, at)
	default:
		g.report(p, Event{Kind: Attacked, From: p.At, At: at})
	}
	g.dismiss(p)
}

// detonate destroys every unit within a distance, and leaves the cities there neutral. Every side learns where.
func (g *Game) detonate(p *piece, centre scenario.Location, blast scenario.Fixed) {
	g.surprises++
	g.emit(Event{Kind: Detonated, At: centre, Side: scenario.Nobody, Amount: int(blast)}, everyone)
	for at := range g.ground.Within(centre, int(blast/scenario.One)) {
		if g.ground.Distance(centre, at) > blast {
			continue
		}
		for _, victim := range g.piecesAt(at) {
			if victim != p {
				g.destroy(victim, p.Force)
			}
		}
		if cell := g.ground.Index(at); g.isCity(cell) && g.control[cell] != 0 {
			g.emit(Event{Kind: CityTaken, At: at, Side: scenario.Nobody, Force: scenario.Nobody, Amount: g.Controller(at)}, g.eyesOf(g.Controller(at)))
			g.setControl(cell, scenario.Nobody, g.eyesOf(p.Force))
		}
	}
}
