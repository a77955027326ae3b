package phrase

import (
	"fmt"
	"slices"
	"strings"

	"e2/engine/scenario"
)

// MultipleTitles go with scenario.MultipleNames.
var MultipleTitles = []string{"land level", "sea level", "air level", "industry"}

// Works gives "3 factories and 1 gun", and "" for none.
func Works(works scenario.Works) string {
	var parts []string
	switch factories := works[scenario.Factories]; {
	case factories == 1:
		parts = append(parts, "1 factory")
	case factories > 1:
		parts = append(parts, fmt.Sprint(factories, " factories"))
	}
	if guns := works[scenario.Guns]; guns > 0 {
		parts = append(parts, Count(guns, "gun"))
	}
	return And(parts)
}

// Muster counts units by their types, which it takes as indexes: "3 Infantry, 1 Armor".
func Muster(t *scenario.Technology, types []int, call Naming) string {
	counts := map[int]int{}
	for _, unitType := range types {
		counts[unitType]++
	}
	var parts []string
	for _, unitType := range slices.Compact(slices.Sorted(slices.Values(types))) {
		parts = append(parts, fmt.Sprint(counts[unitType], " ", call(t.Types[unitType].Title, t.Types[unitType].Name)))
	}
	return strings.Join(parts, ", ")
}

// Visibility says what a force sees under the sighting rule.
func Visibility(v scenario.Visibility) string {
	switch v {
	case scenario.OwnUnits:
		return "only what its own units and territories sight"
	case scenario.AllUnits:
		return "every unit that is not hidden"
	}
	return "all that its side sees"
}
