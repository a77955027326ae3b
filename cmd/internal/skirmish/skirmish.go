// Package skirmish writes a first small scenario for a technology, worked out from its rules, unit types and charts.
package skirmish

import (
	"errors"
	"slices"

	"e2/engine/scenario"
	"e2/lang"
)

// The most unit types that a side gets.
const (
	mostTroops = 6
	mostShips  = 5
	// mostEscorts is for ships that only guard an army's flank.
	mostEscorts = 2
)

// Plan is a battle between two like armies, in the west and the east of a map that favours neither.
type Plan struct {
	// Name is the scenario's, and Import is the path that makes the technology known.
	Name, Import string

	tech     *scenario.Technology
	terrains []scenario.Terrain
	charts   *scenario.Charts
	// land and sea are the terrains that most types can cross, and troops and ships are the types that start on them.
	land, sea     int
	troops, ships []int
	// war is set, in place of those, for a technology in which cities are taken.
	war *expedition
}

// For plans a war for cities if the technology has them. Otherwise it plans a battle on land,
// with a coast if the technology has ships, or at sea if it has more of those than troops.
func For(tech *scenario.Technology) (*Plan, error) {
	p := &Plan{Name: "skirmish", tech: tech, terrains: slices.Concat(lang.StandardTerrains(), tech.Terrains)}
	p.charts = scenario.NewCharts(tech, p.terrains)
	p.land, p.sea = p.mostCrossed(scenario.Land, "clear"), p.mostCrossed(scenario.Sea, "deep_sea")
	if p.war = p.expedition(); p.war != nil {
		return p, nil
	}
	var troops, ships []int
	for i, kind := range tech.Types {
		switch walks, swims := p.crosses(i, p.land), p.crosses(i, p.sea); {
		case swims && (!walks || kind.Class == scenario.Sea):
			ships = append(ships, i)
		case walks:
			troops = append(troops, i)
		}
	}
	switch {
	case troops == nil && ships == nil:
		return nil, errors.New("none of its unit types can move; give one a speed and a row in the movement chart")
	case len(ships) > len(troops):
		p.ships = p.pick(ships, mostShips)
	default:
		p.troops, p.ships = p.pick(troops, mostTroops), p.pick(ships, mostEscorts)
	}
	return p, nil
}

func (p *Plan) terrain(name string) int {
	return slices.IndexFunc(p.terrains, func(t scenario.Terrain) bool { return t.Name == name })
}

// crosses asks for a step that one turn's points pay for.
func (p *Plan) crosses(unitType, terrain int) bool {
	entry := p.charts.Entry(scenario.MovementChart, unitType, terrain)
	return entry.Kind == scenario.Number && scenario.Fixed(entry.Value) <= scenario.Whole(p.tech.Types[unitType].Speed)
}

func (p *Plan) crossers(terrain int) (count int) {
	for i := range p.tech.Types {
		if p.crosses(i, terrain) {
			count++
		}
	}
	return count
}

func (p *Plan) mostCrossed(class scenario.Class, preferred string) int {
	best := p.terrain(preferred)
	// A coast that ships can use too is no ground for the whole of a land.
	isShore := func(terrain int) bool {
		for i, kind := range p.tech.Types {
			if p.tech.HasLayers() && class == scenario.Land && kind.Class == scenario.Sea && p.crosses(i, terrain) {
				return true
			}
		}
		return false
	}
	for i, terrain := range p.terrains {
		if isCity := p.tech.Cities != nil && terrain.Is("city"); terrain.Class == class && !isCity && !isShore(i) && p.crossers(i) > p.crossers(best) {
			best = i
		}
	}
	return best
}

// pick spreads its choice over the list, in which like types tend to stand together. Types that fight come first.
func (p *Plan) pick(types []int, most int) (picked []int) {
	if fighters := slices.DeleteFunc(slices.Clone(types), func(i int) bool { return p.tech.Types[i].Supplies }); len(fighters) > 0 {
		types = fighters
	}
	most = min(most, len(types))
	for i := range most {
		picked = append(picked, types[i*len(types)/most])
	}
	return picked
}

// Settle leaves out unit types while that lessens the faults of the plan, such as a type that nothing here can harm.
func (p *Plan) Settle(faults func(*Plan) int) {
	for least := faults(p); least > 0; {
		before := *p
		for _, unwanted := range slices.Concat(before.troops, before.ships) {
			without := func(types []int) []int {
				return slices.DeleteFunc(slices.Clone(types), func(i int) bool { return i == unwanted })
			}
			trial := before
			trial.troops, trial.ships = without(before.troops), without(before.ships)
			if len(trial.troops)+len(trial.ships) == 0 {
				return
			}
			if count := faults(&trial); count < least {
				*p, least = trial, count
			}
		}
		if len(p.troops)+len(p.ships) == len(before.troops)+len(before.ships) {
			return
		}
	}
}
