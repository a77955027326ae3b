package build

import (
	"slices"
	"strings"

	"e2/engine/scenario"
	"e2/lang/internal/schema"
)

// This file gives a map and a technology what playing does not need, but importing their built files does.

// withAncestors picks, sorted by name, the terrains that have one of the names or are extended by one that has.
func withAncestors(terrains []scenario.Terrain, names map[string]bool) (picked []scenario.Terrain) {
	for _, terrain := range terrains {
		if slices.ContainsFunc(terrains, func(heir scenario.Terrain) bool { return names[heir.Name] && heir.Is(terrain.Name) }) {
			picked = append(picked, terrain)
		}
	}
	slices.SortFunc(picked, func(a, b scenario.Terrain) int { return strings.Compare(a.Name, b.Name) })
	return picked
}

func basesOf(m *scenario.Map, all []scenario.Terrain) []scenario.Terrain {
	names := map[string]bool{}
	for _, terrain := range m.Terrains {
		names[terrain.Name] = true
	}
	return slices.DeleteFunc(withAncestors(all, names), func(terrain scenario.Terrain) bool { return names[terrain.Name] })
}

func (c *compiler) chartedTerrains(cells []scenario.Cell) []scenario.Terrain {
	names := map[string]bool{}
	for _, cell := range cells {
		if cell.Chart.HasTerrainColumns() {
			names[cell.Column] = true
		}
	}
	return slices.DeleteFunc(withAncestors(c.terrains, names), func(terrain scenario.Terrain) bool {
		return c.declared["terrain"][terrain.Name].file.prelude
	})
}

// statedIn lists what a technology's body spells out where it could have been inherited or worked out.
func statedIn(body schema.Body) (stated []string) {
	for _, side := range body.Groups("side") {
		for _, force := range side.Body.Groups("force") {
			if stated = append(stated, "force "+force.Name); force.Body.Last("color") != nil {
				stated = append(stated, "force "+force.Name+" color")
			}
		}
	}
	for _, unit := range body.Groups("unit") {
		stated = append(stated, statedSettings("unit "+unit.Name+" ", unit.Body, unit.Arg("PARENT") != nil)...)
	}
	slices.Sort(stated)
	return stated
}

// workedOut are the settings of a unit type whose default depends on others.
var workedOut = []string{"abbrev", "morale_break", "fire.cost", "transit.speed", "transit.class"}

func statedSettings(prefix string, body schema.Body, inherits bool) (stated []string) {
	for _, word := range body.Block.Words {
		path := prefix + word.Name
		switch {
		case body.Last(word.Name) == nil:
		case word.Block != nil:
			if stated = append(stated, statedSettings(path+".", body.Inner(word.Name), inherits)...); inherits && !word.NeedsBlock {
				stated = append(stated, path)
			}
		case word.Name == "abbrev" && body.Text("abbrev") == "":
			if inherits {
				stated = append(stated, prefix+"default_abbrev")
			}
		case inherits || slices.Contains(workedOut, path[strings.LastIndexByte(path, ' ')+1:]):
			stated = append(stated, path)
		}
	}
	return stated
}
