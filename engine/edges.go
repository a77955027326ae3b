package engine

import (
	"iter"
	"slices"

	"e2/engine/scenario"
)

func (f *field) noteStops(kinds []scenario.EdgeKind) {
	for i, kind := range kinds {
		if kind.StopsZones {
			f.zoneStops |= 1 << i
		}
		if kind.StopsSupply {
			f.supplyStops |= 1 << i
		}
	}
}

// edgeToll is what the edges on a step add to its cost, and the kinds that it then crosses.
func (b *board) edgeToll(g *gait, from, to scenario.Location) (least scenario.Fixed, crossed scenario.EdgeSet, open bool) {
	for _, kinds := range b.ground.Crossings(from, to) {
		toll, passable := scenario.Fixed(0), true
		for kind := range kinds.Kinds() {
			entry := b.charts.EdgeEntry(g.chart, g.unitType, kind)
			toll, passable = toll+scenario.Fixed(entry.Value), passable && entry.Kind != scenario.Closed
		}
		if !open || passable && toll < least {
			least, crossed, open = toll, kinds, passable
		}
	}
	return least, crossed, open
}

// EdgeModifier is what the edges between neighbours do to a blow across them. Several add up. A shot from further
// away meets those on the last step of its straight line.
func (b *board) EdgeModifier(chart scenario.Chart, unitType int, from, at scenario.Location) int {
	if len(b.ground.Edges) == 0 || from == at {
		return 0
	}
	if chart == scenario.FireTerrainChart {
		from = b.ground.Shift(at, b.ground.Layout.Along(b.ground.Way(at, from), 1))
	}
	if !b.ground.AreNeighbours(from, at) {
		return 0
	}
	best := scenario.No
	for _, kinds := range b.ground.Crossings(from, at) {
		sum, forbidden := 0, false
		for kind := range kinds.Kinds() {
			modifier := int(b.charts.EdgeEntry(chart, unitType, kind).Value)
			sum, forbidden = sum+modifier, forbidden || modifier == scenario.No
		}
		if !forbidden {
			best = max(best, min(max(sum, scenario.No+1), 10))
		}
	}
	return best
}

// forbidsAttack tells a step that would be an attack across an edge which allows none.
func (b *board) forbidsAttack(u *Unit, from, to scenario.Location) bool {
	return b.isHostile(u, b.ground.Index(to)) && b.EdgeModifier(scenario.CombatTerrainChart, u.Type, from, to) == scenario.No
}

// isStopped tells whether every way to a neighbour crosses one of some kinds of edge.
func (b *board) isStopped(stops scenario.EdgeSet, from, to scenario.Location) bool {
	if stops == 0 {
		return false
	}
	ways := b.ground.Crossings(from, to)
	return ways[0]&stops != 0 && ways[1]&stops != 0
}

// ZoneAround yields the locations that the zone of control of a unit at one would cover.
func (b *board) ZoneAround(at scenario.Location) iter.Seq[scenario.Location] {
	return func(yield func(scenario.Location) bool) {
		for next := range b.ground.Neighbours(at) {
			if !b.isStopped(b.zoneStops, at, next) && !yield(next) {
				return
			}
		}
	}
}

// redrawZones follows a change of the edges at some locations.
func (g *Game) redrawZones(changed []scenario.Location) {
	for _, at := range changed {
		for _, near := range g.beside(at) {
			g.zones[g.ground.Index(near)] = g.zonesOver(near)
			for _, v := range g.views {
				v.zones[v.ground.Index(near)] = v.zonesOver(near)
			}
		}
	}
}

// showEdges brings the map of a side that explores up to date around a location.
func (g *Game) showEdges(v *View, at scenario.Location) {
	if len(g.ground.Edges)+len(v.ground.Edges) == 0 {
		return
	}
	changed := false
	for next := range g.ground.Neighbours(at) {
		for _, way := range [][2]scenario.Location{{at, next}, {next, at}} {
			if kinds := g.ground.EdgeBetween(way[0], way[1]); kinds != v.ground.EdgeBetween(way[0], way[1]) {
				v.ground.SetEdge(way[0], way[1], kinds)
				changed = true
			}
		}
	}
	if changed {
		g.surprises++
		g.redrawZones([]scenario.Location{at})
	}
}

// hideEdges takes from a side's own map the edges that touch nothing explored.
func (v *View) hideEdges() {
	v.ground.Edges = slices.DeleteFunc(v.ground.Edges, func(edge scenario.Edge) bool { return !v.IsExplored(edge.From) && !v.IsExplored(edge.To) })
}
