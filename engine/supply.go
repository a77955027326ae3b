package engine

import "e2/engine/scenario"

// supplySources lists the depots that a side controls, and where those of its units stand that can supply others.
func (b *board) supplySources(side int, depots []scenario.Location, units []*Unit) []scenario.Location {
	var sources []scenario.Location
	for _, at := range depots {
		if b.controllingSide(b.ground.Index(at)) == side {
			sources = append(sources, at)
		}
	}
	for _, u := range units {
		if b.typeOf(u).Supplies && !u.Demoralized {
			sources = append(sources, u.At)
		}
	}
	return sources
}

// judgeSupply settles the supply of those of the units that belong to the sides.
func (g *Game) judgeSupply(sides Sides, units []*piece) {
	for side := range g.sides {
		if !g.tech.Rules.Supply || !sides.Has(side) {
			continue
		}
		fed := g.supplyRoutes(side)
		for _, p := range units {
			if g.SideOf(&p.Unit) == side {
				g.setSupply(p, fed[g.ground.Index(p.At)] || g.typeOf(&p.Unit).Supplies)
			}
		}
	}
}

func (g *Game) setSupply(p *piece, supplied bool) {
	if p.Unsupplied != supplied {
		return
	}
	// Lifting and putting back keeps the zones of control right.
	g.lift(&p.Unit)
	p.Unsupplied = !supplied
	g.put(&p.Unit)
	if supplied {
		g.report(p, Event{Kind: Resupplied})
	} else {
		g.report(p, Event{Kind: CutOff})
		g.leaveTrench(p)
	}
	g.publish(p)
}

// supplyRoutes marks every cell that a side's supply reaches.
func (g *Game) supplyRoutes(side int) []bool {
	fed := make([]bool, len(g.control))
	frontier := g.supplySources(side, g.scenario.Supply, g.views[side].Friends())
	for _, at := range frontier {
		fed[g.ground.Index(at)] = true
	}
	for len(frontier) > 0 {
		at := frontier[len(frontier)-1]
		frontier = frontier[:len(frontier)-1]
		for next := range g.ground.Neighbours(at) {
			if cell := g.ground.Index(next); !fed[cell] && g.carriesSupply(side, next) {
				fed[cell] = true
				frontier = append(frontier, next)
			}
		}
	}
	return fed
}

func (g *Game) carriesSupply(side int, at scenario.Location) bool {
	if g.ground.IsLand(at) {
		return g.controllingSide(g.ground.Index(at)) == side
	}
	if there := g.first(at); there != nil {
		return g.SideOf(there) == side
	}
	for next := range g.ground.Neighbours(at) {
		if g.holdsEnemy(side, g.ground.Index(next)) {
			return false
		}
	}
	return true
}
