package engine

import "e2/engine/scenario"

// gait is one unit type's row of a movement chart, laid out for the path search.
type gait struct {
	unitType int
	chart    scenario.Chart
	terrain  []scenario.Entry
	road     scenario.Entry
	// water is indexed by a location's networks, less the road.
	water [scenario.Stream + 1]scenario.Entry
	// cheapest is the least that any step can cost.
	cheapest scenario.Fixed
}

// newGait ends with an entry for the unexplored, which is hoped to be as good as any terrain.
func (f *field) newGait(unitType int, chart scenario.Chart, terrains int) gait {
	g := gait{unitType: unitType, chart: chart, road: f.charts.NetworkEntry(chart, unitType, scenario.Road), cheapest: scenario.Whole(scenario.MaxCost)}
	for _, network := range []scenario.Network{scenario.River, scenario.Stream} {
		g.water[network] = f.charts.NetworkEntry(chart, unitType, network)
	}
	for terrain := range terrains {
		g.terrain = append(g.terrain, f.charts.Entry(chart, unitType, terrain))
	}
	for _, entry := range append(append([]scenario.Entry{g.road}, g.water[:]...), g.terrain...) {
		if entry.Kind == scenario.Number {
			g.cheapest = min(g.cheapest, scenario.Fixed(entry.Value))
		}
	}
	hoped := scenario.Entry{Kind: scenario.Closed}
	for _, entry := range g.terrain {
		if entry.Kind == scenario.Number && (hoped.Kind == scenario.Closed || entry.Value < hoped.Value) {
			hoped = entry
		}
	}
	g.terrain = append(g.terrain, hoped)
	return g
}

func (f *field) gaitOf(unitType int, mode scenario.Mode) *gait {
	return &f.gaits[unitType][mode.CostChart()]
}

// groundCost is what terrain and networks charge for a step between adjacent cells, before any factor, and the
// network that the step goes along, if any.
func (b *board) groundCost(g *gait, from, to int, diagonal bool) (cost scenario.Fixed, along scenario.Network, open bool) {
	terrain := g.terrain[b.ground.Cells[to]]
	cost, open = scenario.Fixed(terrain.Value), terrain.Kind == scenario.Number
	left, entered := b.ground.Networks[from], b.ground.Networks[to]
	if left|entered == 0 {
		return cost, along, open
	}
	cross := func(network scenario.Entry) {
		if network.Kind == scenario.Barrier {
			cost += scenario.Fixed(network.Value)
		}
		open = open && network.Kind != scenario.Closed
	}
	follow := func(network scenario.Entry, which scenario.Network) {
		if network.Kind == scenario.Number && (!open || scenario.Fixed(network.Value) < cost) {
			cost, along, open = scenario.Fixed(network.Value), which, true
		}
	}
	water := g.water[entered&scenario.Water]
	cross(water)
	if entered&scenario.Road != 0 {
		cross(g.road)
	}
	if diagonal {
		return cost, along, open
	}
	if (left|entered)&scenario.Road != 0 && b.carriesRoad(from) && b.carriesRoad(to) {
		follow(g.road, scenario.Road)
	}
	if left&scenario.Water != 0 {
		follow(water, entered&scenario.Water)
	}
	return cost, along, open
}

func (b *board) carriesRoad(cell int) bool {
	return b.ground.Networks[cell]&scenario.Road != 0 || b.towns[b.ground.Cells[cell]]
}

// withFactors multiplies a ground cost, rounding once.
func withFactors(cost scenario.Fixed, diagonal, zone, disordered bool) scenario.Fixed {
	if zone {
		cost *= 2
	}
	if disordered {
		cost *= 2
	}
	if diagonal {
		cost = (3*cost + 1) / 2
	}
	return cost
}

// isLonger tells a step that costs half as much again.
func (b *board) isLonger(from, to scenario.Location) bool {
	return b.ground.Layout.IsDiagonal(from, to) && !b.tech.LevelDiagonals
}

// StepCost is what a step between adjacent locations on the map costs a unit type with no other unit near.
func (b *board) StepCost(unitType int, mode scenario.Mode, from, to scenario.Location) (cost scenario.Fixed, open bool) {
	g := b.gaitOf(unitType, mode)
	cost, _, open = b.groundCost(g, b.ground.Index(from), b.ground.Index(to), b.ground.Layout.IsDiagonal(from, to))
	if open && len(b.ground.Edges) > 0 {
		toll, _, passable := b.edgeToll(g, from, to)
		cost, open = cost+toll, passable
	}
	return withFactors(cost, b.isLonger(from, to), false, false), open
}

func (b *board) stepIsOpen(u *Unit, to scenario.Location) bool {
	_, open := b.price(u, u.At, to)
	return open
}

// price is what a step costs a unit, with the zones of control that this board shows.
func (b *board) price(u *Unit, from, to scenario.Location) (cost scenario.Fixed, open bool) {
	left, entered, g := b.ground.Index(from), b.ground.Index(to), b.gaitOf(u.Type, u.Mode)
	cost, _, open = b.groundCost(g, left, entered, b.ground.Layout.IsDiagonal(from, to))
	if b.stacks[entered] != nil || b.isCity(entered) {
		cost, open = b.reprice(u, entered, cost, open)
	}
	if open && len(b.ground.Edges) > 0 {
		toll, _, passable := b.edgeToll(g, from, to)
		cost, open = cost+toll, passable && !b.forbidsAttack(u, from, to)
	}
	return withFactors(cost, b.isLonger(from, to), b.touchesZone(u, left, entered), u.Disordered()), open
}

// reprice opens the way onto a carrier and into a bombardment, and closes that into a city which the unit cannot take.
func (b *board) reprice(u *Unit, cell int, cost scenario.Fixed, open bool) (scenario.Fixed, bool) {
	switch side, kind := b.SideOf(u), b.typeOf(u); {
	case b.isForeignCity(side, cell):
		return cost, open && (kind.Captures || b.overflies(u) || b.layered && b.classOf(u) != scenario.Land)
	case !open && !b.layered && (b.berth(u, cell) != nil || b.holdsEnemy(side, cell) && b.isBombardment(u, b.ground.Location(cell))):
		return min(b.gaitOf(u.Type, u.Mode).cheapest, scenario.Whole(kind.SpeedIn(u.Mode))), true
	}
	return cost, open
}

func (f *field) overflies(u *Unit) bool {
	return f.tech.Cities.Overflight && f.classOf(u) == scenario.Air
}

// storms tells whether a unit's step into a cell is an attack on a garrison, unless another enemy is in the way.
func (b *board) storms(u *Unit, cell int) bool {
	return b.isGarrisoned(cell) && b.controllingSide(cell) != b.SideOf(u) && !b.overflies(u)
}

// isHostile tells whether a unit's step into a cell is an attack.
func (b *board) isHostile(u *Unit, cell int) bool {
	return b.isBarred(u, cell) || b.storms(u, cell)
}

func (b *board) touchesZone(u *Unit, left, entered int) bool {
	side := b.SideOf(u)
	return b.inEnemyZone(side, left) || b.inEnemyZone(side, entered)
}

// admits tells whether the units and cities on this board let a unit walk into a cell, and on from there.
func (b *board) admits(u *Unit, cell int) bool {
	return b.hasRoom(u, cell) && b.berth(u, cell) == nil && !b.storms(u, cell) && !(u.Disordered() && b.inEnemyZone(b.SideOf(u), cell))
}

// enter moves a unit to an adjacent location that admits it.
func (g *Game) enter(p *piece, to scenario.Location, how Event) {
	how.From = p.At
	g.lift(&p.Unit)
	cargo := g.place(p, to, g.berth(&p.Unit, g.ground.Index(to)))
	p.LastActive = g.status.TurnNumber
	g.report(p, how)
	if p.Carrier != 0 {
		g.reportPrivately(p, Event{Kind: Boarded, Text: g.byID[p.Carrier].Name})
	}
	for _, passenger := range cargo {
		g.publish(passenger)
	}
	if g.tech.Rules.Memory || g.isHidden(p) {
		g.resight(p)
	}
	g.publish(p)
	g.occupy(p)
}
