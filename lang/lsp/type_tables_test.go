package lsp

import (
	"strings"
	"testing"
)

const fleet = `technology fleet {
  units {
    | name | title | extends | speed | strength | carries | fire_range |
    | foot | Rifles | | 4 | 10 | | |
    | ship | | Rifles | 9 | | 2 foot | |
  }
  units from "fleet.csv"
  unit tug extends barge
}
`

func TestUnitTypesInATable(t *testing.T) {
	e := start(t)
	e.save("fleet.csv", "name,extends\nbarge,ship\n")
	e.save("fleet.e2", fleet)
	e.open("fleet.e2", fleet)
	e.expect("a row", e.places("textDocument/definition", e.at("fleet.e2", "2 ‸foot")), []string{"fleet.e2:4:foot"})
	e.expect("a sheet's row", e.places("textDocument/definition", e.at("fleet.e2", "‸barge")), []string{"fleet.csv:2:barge"})
	e.expectHovers([][3]string{
		{"fleet.e2", "‸ship", "Ship: land, speed 9, strength 10"},
		{"fleet.e2", "‸fire_range", "The greatest distance to a target."},
	})
	e.expect("the refusal", e.rename("fleet.e2", "‸barge", "lighter"), "")
	e.expect("the sheet", e.texts["fleet.csv"], "name,extends\nlighter,ship\n")
}

func TestRenamingATypeInATableLeavesItsTitle(t *testing.T) {
	e := start(t)
	e.save("fleet.csv", "name,extends\nbarge,Rifles\nraft,foot\n")
	e.save("fleet.e2", fleet)
	e.expect("the refusal", e.rename("fleet.e2", "‸foot", "marine"), "")
	e.expect("the sheet", e.texts["fleet.csv"], "name,extends\nbarge,Rifles\nraft,marine\n")
	e.expect("the source", e.texts["fleet.e2"], strings.ReplaceAll(fleet, "foot", "marine"))
}

func TestCompletionInATableOfUnitTypes(t *testing.T) {
	const table = "technology t {\n  unit foot { speed 1; strength 1 }\n  units {\n    | name | extends | class | carries |"
	start(t).expectCompletions([][2]string{
		{table + " ‸", "title,speed,fire_range,sounds_move,!class,!fire"},
		{table + "\n    | ship | ‸", "foot"},
		{table + "\n    | ship | | ‸", "=land,sea,air"},
		{table + "\n    | ship | | | 2 ‸", "foot"},
	})
}
