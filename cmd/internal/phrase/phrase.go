// Package phrase says the parts of a scenario in a designer's words, alike in every report.
package phrase

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"e2/engine/scenario"
)

// Count gives "1 turn" or "3 turns".
func Count(n int, thing string) string {
	if n == 1 {
		return "1 " + thing
	}
	return fmt.Sprintf("%d %ss", n, thing)
}

// Span gives a length of time to the second, as in "1 minute and 30 seconds".
func Span(d time.Duration) string {
	var parts []string
	d = max(d.Round(time.Second), time.Second)
	for i, unit := range []time.Duration{24 * time.Hour, time.Hour, time.Minute, time.Second} {
		if d >= unit {
			parts = append(parts, Count(int(d/unit), []string{"day", "hour", "minute", "second"}[i]))
		}
		d %= unit
	}
	return And(parts)
}

// List joins the first so many items with commas, and counts the rest.
func List(items []string, most int) string {
	if len(items) <= most {
		return strings.Join(items, ", ")
	}
	return fmt.Sprintf("%s and %d more", strings.Join(items[:most], ", "), len(items)-most)
}

// And joins items as "a, b and c".
func And(items []string) string {
	if last := len(items) - 1; last > 0 {
		return strings.Join(items[:last], ", ") + " and " + items[last]
	}
	return strings.Join(items, "")
}

func aside(details []string) string {
	if len(details) == 0 {
		return ""
	}
	return " (" + strings.Join(details, ", ") + ")"
}

// Percent keeps 0% and 100% for never and always.
func Percent(share float64) string {
	switch {
	case share > 0 && share < 0.01:
		return "<1%"
	case share > 0.99 && share < 1:
		return ">99%"
	}
	return fmt.Sprintf("%.0f%%", 100*share)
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
			return fmt.Sprintf("%s (%v)", Title(place.Label, spaced(place.Name)), at)
		}
	}
	return at.String()
}

func spaced(name string) string { return strings.ReplaceAll(name, "_", " ") }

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

// Time is the clock at the start of a turn. It leaves out the date in a battle of a single day.
func Time(s *scenario.Scenario, turn int) string {
	firstDay, _, _ := strings.Cut(s.Clock(1), ", ")
	if s.Victory.Turns == 0 || !strings.HasPrefix(s.Clock(s.Victory.Turns), firstDay+", ") {
		return s.Clock(turn)
	}
	return strings.TrimPrefix(s.Clock(turn), firstDay+", ")
}

// Payment says when an objective pays.
func Payment(objective scenario.Objective) string {
	if objective.PerTurn {
		return "each turn"
	}
	return "at the end"
}

// Worth gives "5 each turn", and whom an objective pays if that is one side alone.
func Worth(s *scenario.Scenario, objective scenario.Objective, call Naming) string {
	worth := fmt.Sprint(objective.Points, " ", Payment(objective))
	if objective.For != "" {
		worth += " for " + call.Side(s, s.SideIndex(objective.For))
	}
	return worth
}

// Rules lists the optional rules in force.
func Rules(rules scenario.Rules) string {
	var names []string
	for i, used := range []bool{rules.Sighting, rules.Supply, rules.Morale, rules.Exploration, rules.Memory} {
		if used {
			names = append(names, []string{"sighting", "supply", "morale", "exploration", "memory"}[i])
		}
	}
	return cmp.Or(strings.Join(names, ", "), "none")
}
