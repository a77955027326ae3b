package lang_test

import (
	"slices"
	"strings"
	"testing"

	"e2/engine/scenario"
	"e2/engine/worldgen"
)

func TestAWorldHasItsLayoutWhereverThatIsSaid(t *testing.T) {
	for _, generate := range []string{"generate { seed 3 }", "generate { seed random; shape grown; starts 2 }"} {
		world := func(before, after string) *scenario.Map {
			return project{"main.e2": "map m { " + before + "size 30 20; " + generate + after + " }"}.sound(t).Maps[0]
		}
		first, last, squares := world("grid hex columns; ", ""), world("", "; grid hex columns"), world("", "")
		if first.Layout != scenario.EvenColumns || last.Layout != first.Layout || !slices.Equal(first.Cells, last.Cells) || slices.Equal(first.Cells, squares.Cells) {
			t.Errorf("%s gives\n%s\n%s\nand on squares\n%s", generate, summary(first), summary(last), summary(squares))
		}
	}
}

func TestAWorldReplacesTheEdgesBeforeIt(t *testing.T) {
	m := project{"main.e2": "map m { grid hex rows; size 9 9; edge river A-1 B-1; generate { seed 1 }; edge cliff C-1 D-1 }"}.sound(t).Maps[0]
	if len(m.Edges) != 2 || len(m.EdgeKinds) != 1 || m.EdgeKinds[0].Name != "cliff" {
		t.Errorf("got %v of %v", m.Edges, m.EdgeKinds)
	}
}

func TestMistakesWithWorldsOnHexes(t *testing.T) {
	const random = "map m { size 30 20; generate { seed random; shape grown; starts 2 } }\n"
	for source, says := range map[string]string{
		"map m { grid hex columns; size 31 20; wrap east_west; generate { seed 1 }; fill city town_1 }": "31 columns",
		"map m { grid hex; size 30 20; generate { seed 1 }; fill city town_1 }":                         "rows or columns",
		random + "map heir extends m { grid hex rows }":                                                 "seed random",
	} {
		if d := (project{"main.e2": source}).only(t); !strings.Contains(d.Message, says) {
			t.Errorf("want %q, got\n%s", says, d.Text(false))
		}
	}
}

func TestEachGameOnHexesHasItsOwnWorld(t *testing.T) {
	result := project{"main.e2": `import "std/empire"
scenario duel {
  technology empire
  map { grid hex rows; size 40 30; wrap both; generate { seed random; shape branching; cities 12; starts 2 } }
  side west
  side east
  control west start_1
  control east start_2
  deploy west { army start_1 "Guard" }
  victory { conquest }
}
test "the guard is at home" {
  scenario duel
  seed 7
  expect location("Guard") == start_1 and cities(west) == 1 and terrain(start_2) == city
}`}.sound(t)
	if failure := result.Tests[0].Run().Failure; failure != nil {
		t.Error(failure)
	}
	sample := result.Scenarios[0]
	if played := worldgen.ForGame(sample, 7).Map; played.Layout != scenario.EvenRows || slices.Equal(played.Starts(), sample.Map.Starts()) {
		t.Errorf("the game has the layout %v and the starts %v", played.Layout, played.Starts())
	}
}
