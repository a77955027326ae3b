package table

import (
	"fmt"
	"slices"
	"strings"

	"e2/cmd/internal/phrase"
	"e2/engine/scenario"
)

// placeAt names a location, by its own label or that of an area around it.
func (t *Table) placeAt(at scenario.Location) string {
	name := t.session.Spot(at)
	for _, region := range t.session.View().Map().Regions {
		if region.Label != "" && name == at.String() && region.Areas.Contains(at) {
			name = fmt.Sprintf("%s (%v)", region.Label, at)
		}
	}
	return name
}

func (t *Table) terrainAt(at scenario.Location) string {
	m := t.session.View().Map()
	terrain := m.TerrainAt(at)
	return capitalized(strings.Join(append([]string{titleOr(terrain.Title, strings.ReplaceAll(terrain.Name, "_", " "))}, phrase.Networks(m.NetworksAt(at))...), ", "))
}

// localWeather also tells whether that of a location is not the one elsewhere.
func (t *Table) localWeather(at scenario.Location) (weather scenario.Weather, local bool) {
	weather = t.session.View().WeatherAt(at)
	return weather, weather != t.session.View().Weather()
}

// groundAt tells all that is known of a location but its name and its units.
func (t *Table) groundAt(at scenario.Location) string {
	view, ground := t.session.View(), []string{t.terrainAt(at)}
	s := view.Scenario()
	if weather, local := t.localWeather(at); local {
		ground = append(ground, phrase.Sky(weather))
	}
	for _, objective := range s.Objectives {
		if objective.At == at && objective.For == "" {
			ground = append(ground, worth(objective))
		}
	}
	if slices.Contains(s.Supply, at) {
		ground = append(ground, "supply")
	}
	for _, e := range t.stage.exits {
		if e.Areas.Contains(at) {
			ground = append(ground, "exit for "+e.users)
		}
	}
	if force := view.Controller(at); force != scenario.Nobody {
		ground = append(ground, "held by "+s.Forces[force].Title)
	}
	return strings.Join(ground, ", ")
}

// footing tells what a location is to the selected unit: what a straight step into it costs, and its cover.
func (t *Table) footing(at scenario.Location) string {
	view, u := t.session.View(), t.unit()
	if u == nil || !view.Map().Contains(at) || !view.IsExplored(at) {
		return ""
	}
	var costs []scenario.Fixed
	for from := range view.Map().Neighbours(at) {
		if toll, open := view.Toll(new(view.Projected(u)), from, at); open {
			costs = append(costs, toll.Ground+toll.Edge)
		}
	}
	if len(costs) == 0 {
		return "impassable for this unit"
	}
	entry := fmt.Sprint("entry ", slices.Max(costs))
	if slices.Min(costs) < slices.Max(costs) {
		entry = fmt.Sprintf("entry %v to %v", slices.Min(costs), slices.Max(costs))
	}
	return entry + ", " + t.coverAt(u.Type, at)
}

// coverAt goes by the attacker's type, as the chart does, so it tells what the ground does to that type's attack.
func (t *Table) coverAt(attacker int, at scenario.Location) string {
	m, charts := t.session.View().Map(), t.session.View().Charts()
	terrain := charts.Modifier(scenario.CombatTerrainChart, attacker, int(m.Cells[m.Index(at)]))
	river := int(charts.NetworkEntry(scenario.CombatTerrainChart, attacker, m.NetworksAt(at)&scenario.Water).Value)
	switch change := (10+terrain)*(10+river) - 100; {
	case change == -100:
		return "closed to its attack"
	case change < 0:
		return fmt.Sprintf("a defender takes %d%% less", -change)
	case change > 0:
		return fmt.Sprintf("a defender takes %d%% more", change)
	}
	return "no cover"
}
