package stdlib_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"e2/engine/scenario"
)

func TestTechnologiesAreComplete(t *testing.T) {
	for _, name := range technologies {
		s := arena(t, name, "clear", "deep_sea")
		types, icons := s.Technology.Types, map[string]string{}
		if len(types) < 8 || len(types) > 16 {
			t.Errorf("%s has %d unit types", name, len(types))
		}
		for _, kind := range types {
			if other := icons[kind.Icon]; kind.Icon == "" || other != "" {
				t.Errorf("%s: %s has no icon of its own", name, kind.Name)
			}
			icons[kind.Icon] = kind.Name
		}
		for _, chart := range []scenario.Chart{scenario.MovementChart, scenario.CombatChart, scenario.CombatTerrainChart, scenario.FireChart, scenario.FireTerrainChart, scenario.SightingChart} {
			if !slices.ContainsFunc(s.Technology.Cells, func(cell scenario.Cell) bool { return cell.Chart == chart }) {
				t.Errorf("%s has no %v chart", name, chart)
			}
		}
	}
}

func TestTheLibraryPageListsEveryUnitType(t *testing.T) {
	page, err := os.ReadFile("../docs/library.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range technologies {
		var types []string
		for _, kind := range arena(t, name, "clear", "deep_sea").Technology.Types {
			types = append(types, kind.Name)
		}
		if list := strings.Join(types, ", "); !strings.Contains(string(page), "| "+list+" |") {
			t.Errorf("the page lacks %s: %s", name, list)
		}
	}
}
