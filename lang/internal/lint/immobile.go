package lint

import (
	"e2/engine/scenario"
	"e2/lang/internal/diag"
)

// immobileUnits finds deployed units of a type that is meant to move, for which every step is closed,
// and reinforcements that could stand nowhere.
func (p *pass) immobileUnits() {
	for _, m := range p.members {
		if !m.deployed && !p.hasFooting(m) {
			p.fault(m, diag.LostReinforcement, "will never arrive: there is no location on the map where it can stand").
				Helpf("give %s a cost for some terrain of this map in the %v chart", p.Technology.Types[m.Type].Name, m.Mode.CostChart())
		}
		if m.deployed && !p.canLeave(m) && p.isMobile(m.Type) {
			p.fault(m, diag.Immobile, "can never move: every step from %v is closed to it", m.At).
				Helpf("deploy it elsewhere, or open a way in the map or in the %v chart", m.Mode.CostChart())
		}
	}
}

func (p *pass) hasFooting(m member) bool {
	_, found := p.Map.Nearest(m.At, func(at scenario.Location) bool { return p.canStand(m.Type, m.Mode, at) })
	return found
}

// isMobile tells a type with a cost for some terrain from a fort or a gun that is only ever placed.
func (p *pass) isMobile(unitType int) bool {
	mobile := false
	for terrain := range p.Map.Terrains {
		mobile = mobile || p.charts.Entry(scenario.MovementChart, unitType, terrain).Kind == scenario.Number
	}
	for _, network := range []scenario.Network{scenario.Road, scenario.River, scenario.Stream} {
		mobile = mobile || p.charts.NetworkEntry(scenario.MovementChart, unitType, network).Kind == scenario.Number
	}
	return mobile && p.Technology.Types[unitType].Speed > 0
}

func (p *pass) canLeave(m member) bool {
	for _, mode := range []scenario.Mode{scenario.Standard, scenario.InTransit} {
		if !p.canStand(m.Type, mode, m.At) {
			continue
		}
		for next := range p.Map.Neighbours(m.At) {
			if _, open := p.stepCost(m.Type, mode, m.At, next); open {
				return true
			}
		}
	}
	return false
}
