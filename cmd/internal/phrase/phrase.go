// Package phrase says the parts of a scenario in a designer's words, alike in every report.
package phrase

import (
	"cmp"
	"fmt"
	"strings"

	"e2/engine/scenario"
)

// Count gives "1 turn" or "3 turns".
func Count(n int, thing string) string {
	if n == 1 {
		return "1 " + thing
	}
	return fmt.Sprintf("%d %ss", n, thing)
}

// List joins the first so many items with commas, and counts the rest.
func List(items []string, most int) string {
	if len(items) <= most {
		return strings.Join(items, ", ")
	}
	return fmt.Sprintf("%s and %d more", strings.Join(items[:most], ", "), len(items)-most)
}

// Signed spells a modifier.
func Signed(modifier int) string {
	if modifier == 0 {
		return "0"
	}
	return fmt.Sprintf("%+d", modifier)
}

// Title gives a title, or the name of what has none.
func Title(title, name string) string { return cmp.Or(title, name) }

// Color spells a colour as source does.
func Color(c scenario.Color) string { return fmt.Sprintf("#%06x", uint32(c)) }

// Entry spells a chart's cell as source does, and gives "" for one that is not set.
func Entry(chart scenario.Chart, entry scenario.Entry) string {
	switch {
	case entry.Kind == scenario.Unset:
		return ""
	case entry.Kind == scenario.Closed, !chart.HasCosts() && entry.Value == scenario.No:
		return "no"
	case entry.Kind == scenario.PlaceOnly:
		return "place"
	case entry.Kind == scenario.Barrier:
		return "add " + scenario.Fixed(entry.Value).String()
	case chart.HasCosts():
		return scenario.Fixed(entry.Value).String()
	case entry.Value == scenario.SeesAll:
		return "all"
	}
	return Signed(int(entry.Value))
}

// Where names a location, with its place if it has one: "Fairplay (D-23)".
func Where(m *scenario.Map, at scenario.Location) string {
	for _, place := range m.Places {
		if place.At == at {
			return fmt.Sprintf("%s (%v)", Title(place.Label, place.Name), at)
		}
	}
	return at.String()
}

// Networks names each network of a set.
func Networks(set scenario.Network) (names []string) {
	for _, network := range []scenario.Network{scenario.Road, scenario.River, scenario.Stream} {
		if set&network != 0 {
			names = append(names, network.String())
		}
	}
	return names
}

// Ground names a location's terrain and networks: "forest, road".
func Ground(m *scenario.Map, at scenario.Location) string {
	return strings.Join(append([]string{m.TerrainAt(at).Name}, Networks(m.NetworksAt(at))...), ", ")
}

// Areas lists rectangles, the first so many of them.
func Areas(areas []scenario.Area, most int) string {
	words := make([]string, len(areas))
	for i, area := range areas {
		words[i] = area.String()
	}
	return List(words, most)
}

// TurnLength gives "6 hours" or "1 day".
func TurnLength(length scenario.TurnLength) string {
	return Count(length.Count, strings.TrimSuffix(length.Unit, "s"))
}

// Payment says when an objective pays.
func Payment(objective scenario.Objective) string {
	if objective.PerTurn {
		return "each turn"
	}
	return "at the end"
}

// Rules lists the optional rules in force.
func Rules(rules scenario.Rules) string {
	var names []string
	for i, used := range []bool{rules.Sighting, rules.Supply, rules.Morale} {
		if used {
			names = append(names, []string{"sighting", "supply", "morale"}[i])
		}
	}
	return cmp.Or(strings.Join(names, ", "), "none")
}
