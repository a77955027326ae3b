package engine

import (
	"slices"

	"e2/engine/scenario"
)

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

// judgeSupply settles the supply of those of the units that are on the seats' sides.
func (g *Game) judgeSupply(seats Seats, units []*piece) {
	for side, team := range g.teams {
		if !g.tech.Rules.Supply || seats&team&^g.trusted == 0 {
			continue
		}
		var friends []*Unit
		for v := range g.viewsOf(team) {
			friends = append(friends, v.Friends()...)
		}
		fed := g.supplyRoutes(side, g.supplySources(side, g.scenario.Supply, friends))
		for _, p := range units {
			if g.SideOf(&p.Unit) == side {
				g.setSupply(p, g.isSupplied(&p.Unit, fed))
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

// SuppliedAtStart tells for each deployed unit of a valid scenario whether a supply route reaches it when a game
// begins. It is far cheaper than starting one.
func SuppliedAtStart(s *scenario.Scenario) []bool {
	b := newBoard(newField(s, Setup{}), s.Map, slices.Clone(s.Control))
	units, bySide := make([]Unit, len(s.Units)), make([][]*Unit, len(s.Sides))
	for i, deployed := range s.Units {
		u := &units[i]
		*u = Unit{Type: deployed.Type, Force: deployed.Force, At: deployed.At, Demoralized: b.startsDemoralized(deployed)}
		if b.stacks[b.ground.Index(u.At)] = u; b.ground.IsLand(u.At) {
			b.control[b.ground.Index(u.At)] = uint8(u.Force + 1)
		}
		bySide[b.SideOf(u)] = append(bySide[b.SideOf(u)], u)
	}
	fed, supplied := make([][]bool, len(s.Sides)), make([]bool, len(units))
	for side := range fed {
		fed[side] = b.supplyRoutes(side, b.supplySources(side, s.Supply, bySide[side]))
	}
	for i := range units {
		supplied[i] = b.isSupplied(&units[i], fed[b.SideOf(&units[i])])
	}
	return supplied
}

// SupplyRoutes marks, laid out like the map's cells, where a side's supply reaches as far as this side knows.
// It supposes that the locations in cut were taken from that side.
func (v *View) SupplyRoutes(side int, cut ...scenario.Location) []bool {
	supposed := v.board
	if len(cut) > 0 {
		supposed.control = slices.Clone(v.control)
	}
	for _, at := range cut {
		supposed.control[v.ground.Index(at)] = 0
	}
	units := v.knownUnits(func(u *Unit) bool { return v.SideOf(u) == side && !u.IsContact() })
	return supposed.supplyRoutes(side, supposed.supplySources(side, v.scenario.Supply, units))
}

func (b *board) isSupplied(u *Unit, fed []bool) bool {
	return fed[b.ground.Index(u.At)] || b.typeOf(u).Supplies
}

// supplyRoutes marks every cell that a side's supply reaches from its sources.
func (b *board) supplyRoutes(side int, sources []scenario.Location) []bool {
	fed, frontier := make([]bool, len(b.control)), make([]int, 0, 256)
	for _, at := range sources {
		fed[b.ground.Index(at)], frontier = true, append(frontier, b.ground.Index(at))
	}
	var around [8]int
	for len(frontier) > 0 {
		cell := frontier[len(frontier)-1]
		frontier = frontier[:len(frontier)-1]
		for _, next := range b.ground.NeighbourCells(cell, &around) {
			if !fed[next] && b.carriesSupply(side, next) && (b.supplyStops == 0 || !b.isStopped(b.supplyStops, b.ground.Location(cell), b.ground.Location(next))) {
				fed[next], frontier = true, append(frontier, next)
			}
		}
	}
	return fed
}

func (b *board) carriesSupply(side, cell int) bool {
	if b.ground.Terrains[b.ground.Cells[cell]].Class == scenario.Land {
		return b.controllingSide(cell) == side
	}
	if b.stacks[cell] != nil {
		return !b.holdsEnemy(side, cell)
	}
	var around [8]int
	for _, next := range b.ground.NeighbourCells(cell, &around) {
		if b.holdsEnemy(side, next) {
			return false
		}
	}
	return true
}
