package phrase

import (
	"slices"
	"strings"

	"e2/engine/scenario"
)

// Muster counts units by their types, which it takes as indexes: "3 Infantry, 1 Armor".
func Muster(t *scenario.Technology, types []int, call Naming) string {
	counts := map[int]int{}
	for _, unitType := range types {
		counts[unitType]++
	}
	var parts []string
	for _, unitType := range slices.Compact(slices.Sorted(slices.Values(types))) {
		parts = append(parts, Several(counts[unitType], call(t.Types[unitType].Title, t.Types[unitType].Name)))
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
