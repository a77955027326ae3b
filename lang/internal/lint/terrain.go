package lint

import (
	"slices"

	"e2/engine/scenario"
	"e2/lang/internal/diag"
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

// idleEdges finds kinds of edge that are only drawn. A cell of 0 shows that one is meant to be.
func (p *pass) idleEdges() {
	for _, kind := range p.Map.EdgeKinds {
		laid, isLaid := p.origins.Edges[kind.Name]
		matters := kind.StopsZones || kind.StopsSupply || kind.Covers != nil || slices.ContainsFunc(p.Technology.Cells, func(cell scenario.Cell) bool {
			return cell.Chart.HasTerrainColumns() && slices.Contains(kind.Columns(), cell.Column)
		})
		if isLaid && !matters {
			p.diags.Warnf(laid, diag.IdleEdge, "the edge %s has no effect: no chart mentions it, and it stops nothing", diag.Quote(kind.Name)).
				Helpf(`give the movement or the combat_terrain chart a column %s, with "add 0" or 0 if it is only to be seen`, kind.Column())
		}
	}
}
