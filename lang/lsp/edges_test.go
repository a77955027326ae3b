package lsp

import (
	"strings"
	"testing"
)

const walledTown = `# Too high to climb.
edge wall "Town Wall" extends fortress { stops_supply }
map town {
  size 6 6
  grid hex rows
  area inside C-3..D-4
  area fields A-1..B-6
  edge wall between fields and inside
}
technology siege {
  side a
  side b
  unit foot { speed 4; strength 9 }
  chart movement {
    |      | * | wall_edge |
    | foot | 1 | no        |
  }
  chart combat_terrain {
    |      | wall_edge |
    | foot | -5        |
  }
}
scenario storm {
  map town
  technology siege
  deploy a { foot A-1 }
  deploy b { foot C-3 }
  turn 2 { erase edge wall around inside; weather fog in fields }
  victory { turns 3 }
}
`

func walled(t *testing.T) *editor {
	e := start(t)
	e.save("town.e2", walledTown)
	return e
}

func TestEdgesAreCompleted(t *testing.T) {
	const inMap, inEvent = "import \"town.e2\"\nmap m extends town {\n  ", "import \"town.e2\"\nscenario s extends storm {\n  turn 1 { "
	walled(t).expectCompletions([][2]string{
		{inMap + "grid ‸", "=squares,hex,rows,columns,odd,even,from"},
		{inMap + "grid hex ‸", "rows,columns,!hex"},
		{inMap + "edge ‸", "wall,river,bridge,!around,!forest"},
		{inMap + "edge wall ‸", "=around,between,left_of,right_of"},
		{inMap + "edge wall A-1 ‸", "="},
		{inMap + "edge wall around inside ‸", "=inside,fields"},
		{inMap + "edge wall between ‸", "=inside,fields"},
		{inMap + "edge wall between fields ‸", "=and"},
		{inMap + "edge wall between fields and ‸", "=inside,fields"},
		{inMap + "erase ‸", "=road,river,stream,edge"},
		{inMap + "erase road ‸", "=inside,fields"},
		{inMap + "erase edge ‸", "wall,!road"},
		{inMap + "erase edge wall ‸", "=around,between,left_of,right_of"},
		{inEvent + "weather rain ‸", "=in"},
		{inEvent + "weather rain in ‸", "=inside,fields"},
		{"edge moat extends ‸", "river,!forest"},
		{"edge moat { covers ‸ }", "river"},
		{"technology t { chart movement {\n| | clear | ‸\n} }", "river_edge,forest,!bridge"},
		{"technology t { chart movement {\n| | river_edge |\n| * | ‸\n} }", "=add,no"},
	})
}

func TestEdgesAreExplained(t *testing.T) {
	walled(t).expectHovers([][3]string{
		{"town.e2", "edge ‸wall between", "Town Wall: drawn as fortress, one way, stops zones, stops supply\n\nToo high to climb."},
		{"town.e2", "| * | ‸wall_edge", "edge `wall`"},
		{"town.e2", "| ‸no", "Foot cannot cross an edge of Town Wall."},
		{"town.e2", "‸-5", "Foot fights a unit behind an edge of Town Wall with a modifier of -5."},
		{"town.e2", "foot ‸C-3", "wall toward B-3"},
		{"town.e2", "  map ‸town", "6×6, hex rows"},
	})
}

func TestRenamingAKindOfEdgeKeepsTheEndingOfItsColumns(t *testing.T) {
	e := walled(t)
	e.expect("the first refusal", e.rename("town.e2", "erase edge ‸wall", "dyke"), "")
	e.expect("the second refusal", e.rename("town.e2", "in ‸fields", "meadows"), "")
	e.expect("the source", e.texts["town.e2"], strings.NewReplacer("wall", "dyke", "fields", "meadows").Replace(walledTown))
}
