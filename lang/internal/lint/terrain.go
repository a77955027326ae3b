package lint

import (
	"slices"

	"e2/engine/scenario"
	"e2/lang/internal/diag"
	"e2/lang/internal/source"
)

// closedTerrain finds terrain on the map that the movement charts forgot. A written "no" shows that it is meant as
// a wall, and in a technology with no ships the standard seas are scenery.
func (p *pass) closedTerrain() {
	naval := slices.ContainsFunc(p.Technology.Types, func(t scenario.UnitType) bool { return t.Class == scenario.Sea })
	for i, terrain := range p.Map.Terrains {
		first := slices.Index(p.Map.Cells, uint8(i))
		if first < 0 || p.isCharted(i) || !naval && (terrain.Name == "deep_sea" || terrain.Name == "shallow_sea") {
			continue
		}
		at := p.Map.Location(first)
		p.diags.Warnf(p.origins.Painted(at), diag.ClosedTerrain, "nothing can enter the %s on this map, as at %v: no movement chart mentions it", terrain.Name, at).
			Helpf(`give it a column in the movement chart, with "no" if it is meant to block`)
	}
}

func (p *pass) isCharted(terrain int) bool {
	for unitType := range p.Technology.Types {
		if p.charts.Entry(scenario.MovementChart, unitType, terrain).Kind != scenario.Unset ||
			p.charts.Entry(scenario.TransitChart, unitType, terrain).Kind != scenario.Unset {
			return true
		}
	}
	return false
}

// RoadGaps finds a road that ends diagonally next to another, which looks joined and is not.
// The function gives the statement or the row that laid the later of two pieces of road.
func RoadGaps(m *scenario.Map, laid func(a, b scenario.Location) source.Span, diags *diag.List) {
	isRoad := func(at scenario.Location) bool { return m.Contains(at) && m.NetworksAt(at)&scenario.Road != 0 }
	joins := func(at scenario.Location) bool { return isRoad(at) || m.Contains(at) && m.TerrainAt(at).IsTown() }
	isEnd := func(at scenario.Location) bool {
		ways := 0
		for next := range m.Neighbours(at) {
			if at.Distance(next) == scenario.One && joins(next) {
				ways++
			}
		}
		return ways <= 1 && !m.TerrainAt(at).IsTown()
	}
	for cell, networks := range m.Networks {
		if networks&scenario.Road == 0 {
			continue
		}
		at := m.Location(cell)
		for _, below := range []scenario.Location{at.Plus(scenario.At(-1, 1)), at.Plus(scenario.At(1, 1))} {
			corner := scenario.At(below.X, at.Y)
			if isRoad(below) && !joins(corner) && !joins(scenario.At(at.X, below.Y)) && (isEnd(at) || isEnd(below)) && !diags.Full() {
				diags.Warnf(laid(at, below), diag.RoadGap, "the road has a gap between %v and %v: roads do not join diagonally", at, below).
					Helpf("add road at %v to join them", corner)
			}
		}
	}
}
