package preview

import (
	"slices"

	"e2/engine"
	"e2/engine/scenario"
)

// Garrison stands among unit types for a neutral city that defends itself.
const Garrison = -1

// Matchups works out duels between fresh units of no force.
type Matchups struct {
	// Defenders are the unit types that are met in a duel, and Garrison if cities are.
	Defenders []int
	// yard has no units, and a location for each of the map's terrains.
	yard stage
}

// MatchupsOf has no Defenders for a technology without duels.
func MatchupsOf(s *scenario.Scenario) (m Matchups) {
	tech := s.Technology
	if tech.Combat.Duel {
		for unitType := range tech.Types {
			m.Defenders = append(m.Defenders, unitType)
		}
	}
	if tech.Cities != nil && tech.Cities.Garrison != "" {
		m.Defenders = append(m.Defenders, Garrison)
	}
	if m.Defenders == nil {
		return m
	}
	terrains := slices.DeleteFunc(slices.Clone(s.Map.Terrains), func(t scenario.Terrain) bool { return t.Name == scenario.Unexplored().Name })
	ground := &scenario.Map{Width: len(terrains), Height: 1, Terrains: terrains, Networks: make([]scenario.Network, len(terrains))}
	for terrain := range terrains {
		ground.Cells = append(ground.Cells, uint8(terrain))
	}
	m.yard = staged(&scenario.Scenario{
		Map: ground, Technology: tech, Sides: s.Sides, Forces: s.Forces, Victory: s.Victory, Briefings: s.Briefings, Control: make([]uint8, len(terrains)),
	}, 1, nil, false)
	return m
}

// Odds is an attacker's chance on the plainest ground on which it can attack a defender, if there is any.
func (m Matchups) Odds(attacker, defender int) (odds float64, possible bool) {
	st, ground := m.yard, m.yard.Map()
	fresh := func(unitType int, at scenario.Location) *engine.Unit {
		return &engine.Unit{Type: unitType, Force: scenario.Nobody, At: at, Strength: st.source.Technology.Types[unitType].Strength}
	}
	kind := &st.source.Technology.Types[attacker]
	if defender == Garrison && !kind.Captures || defender != Garrison && st.Charts().Modifier(scenario.CombatChart, attacker, defender) == scenario.No {
		return 0, false
	}
	at, found := least(ground.Bounds().Locations(), func(at scenario.Location) []int {
		cover, enters := st.Charts().Modifier(scenario.CombatTerrainChart, attacker, at.X), st.canStand(fresh(attacker, at), at)
		switch {
		case cover == scenario.No, st.IsCity(at) != (defender == Garrison):
		case defender != Garrison && !st.canStand(fresh(defender, at), at):
		case enters || defender != Garrison && kind.Bombards && ground.IsLand(at):
			return []int{demerit(!enters), max(cover, -cover)}
		}
		return nil
	})
	if !found {
		return 0, false
	}
	if defender == Garrison {
		return new(st.Storming(fresh(attacker, at), at)).Odds(), true
	}
	return new(st.Duelling(fresh(attacker, at), fresh(defender, at))).Odds(), true
}
