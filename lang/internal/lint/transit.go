package lint

import (
	"slices"

	"e2/engine/scenario"
	"e2/lang/internal/diag"
	"e2/lang/internal/source"
)

// transit finds types in the scenario for which this map has no location where they could change mode.
func (p *pass) transit() {
	for unitType := range p.Technology.Types {
		kind := &p.Technology.Types[unitType]
		if kind.Transit == nil || !slices.ContainsFunc(p.members, func(m member) bool { return m.Type == unitType && m.Mode != scenario.InTransit }) {
			continue
		}
		possible := false
		for at := range p.Map.Bounds().Locations() {
			if possible = p.canStand(unitType, scenario.Standard, at) && p.canStand(unitType, scenario.InTransit, at); possible {
				break
			}
		}
		if !possible {
			reportTransit(kind, p.origins.Transits[unitType], "location on this map", p.diags)
		}
	}
}

// Transit finds the types of a technology that could not change to transit mode on any map.
func Transit(tech *scenario.Technology, terrains []scenario.Terrain, written []source.Span, diags *diag.List) {
	if !slices.ContainsFunc(tech.Types, func(t scenario.UnitType) bool { return t.Transit != nil }) {
		return
	}
	// One location for every terrain under every set of networks stands for all maps.
	sampler := &scenario.Map{Width: 1, Terrains: terrains}
	for terrain := range terrains {
		for networks := range (scenario.Road | scenario.Stream) + 1 {
			sampler.Cells, sampler.Networks = append(sampler.Cells, uint8(terrain)), append(sampler.Networks, networks)
			sampler.Height++
		}
	}
	charts := scenario.NewCharts(tech, terrains)
	for unitType := range tech.Types {
		possible := tech.Types[unitType].Transit == nil
		for at := range sampler.Bounds().Locations() {
			possible = possible || charts.CanStand(sampler, unitType, scenario.Standard, at) && charts.CanStand(sampler, unitType, scenario.InTransit, at)
		}
		if !possible {
			reportTransit(&tech.Types[unitType], written[unitType], "terrain", diags)
		}
	}
}

func reportTransit(kind *scenario.UnitType, written source.Span, where string, diags *diag.List) {
	diags.Warnf(written, diag.UnusableTransit, "%s can never enter transit mode: there is no %s where it can stand in both modes", kind.Name, where).
		Helpf(`give it a cost or "place" for one terrain, such as a beach, in both the movement and the transit chart`)
}
