package ai_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"e2/engine"
	"e2/engine/ai"
	"e2/lang"
)

// ordersOfTheWest lists them for the first two turns of the battle in fog, with more said in its scenario.
// The east does nothing.
func ordersOfTheWest(t *testing.T, more string, level ai.Level, setup engine.Setup) (orders []string) {
	source, _ := os.ReadFile("testdata/ladder/armour.e2")
	// The picket is in plain sight, so that there is something to fight and to look ahead over.
	variant := "\nscenario variant extends armour { deploy east { rifles H-5 { strength 9 } }\n" + more + "\n}"
	result := lang.Compile(fstest.MapFS{"a.e2": {Data: append(source, variant...)}}, "a.e2")
	if lang.HasErrors(result.Diagnostics) {
		t.Fatal(result.Diagnostics)
	}
	g, _ := engine.New(result.Scenarios[1], setup)
	for west := ai.New(level, 7); g.Turn() <= 2; {
		command := engine.Command{Kind: engine.EndTurn, Seat: "east"}
		if g.Awaits(0) {
			command = west.Next(g.View(0))
			orders = append(orders, fmt.Sprintf("%+v", command))
		}
		if _, err := g.Apply(command); err != nil {
			t.Fatal(err)
		}
	}
	return orders
}

func TestWhatASideCannotSeeChangesNoneOfItsOrders(t *testing.T) {
	unseen := strings.Join([]string{
		"deploy east { tanks Y-6; tanks Z-6; howitzers AA-9 }", "turn 2 { reinforce east Z-10 { tanks }; replace east 9 }",
		`briefing east "Wait for them."`, "when turn == 9 { win east }",
	}, "\n")
	for level := range ai.Level(len(ai.LevelNames())) {
		for _, sequencing := range []engine.Sequencing{engine.Sequential, engine.Parallel} {
			setup := engine.Setup{Seed: 3, Sequencing: sequencing}
			want := ordersOfTheWest(t, "", level, setup)
			if got := ordersOfTheWest(t, unseen, level, setup); !slices.Equal(got, want) {
				t.Errorf("%v, %v: the orders differ", level, sequencing)
			}
			if seen := ordersOfTheWest(t, "deploy east { tanks F-11; tanks G-12 }", level, setup); slices.Equal(seen, want) && level != ai.Random {
				t.Errorf("%v, %v: enemies in plain sight make no difference", level, sequencing)
			}
		}
	}
}

func TestItsOrdersDoNotDependOnNames(t *testing.T) {
	source, _ := os.ReadFile("testdata/ladder/muskets.e2")
	scoresOf := func(text string) (scores [2]int64) {
		// Luck goes by a unit's identity, and that by its type's name.
		text = strings.Replace(strings.Replace(text, "variance 2", "variance 0", 1), "accuracy 70", "accuracy 100", 1)
		g, _ := engine.New(lang.Compile(fstest.MapFS{"a.e2": {Data: []byte(text)}}, "a.e2").Scenarios[0], engine.Setup{})
		if err := ai.Play(g, []ai.Level{ai.Normal, ai.Normal}, ai.TurnLimit); err != nil {
			t.Fatal(err)
		}
		return [2]int64{g.Score(0), g.Score(1)}
	}
	swapped := strings.NewReplacer("foot", "guns", "guns", "horse", "horse", "foot").Replace(string(source))
	if want, got := scoresOf(string(source)), scoresOf(swapped); got != want || want[0] == 0 {
		t.Errorf("with the names swapped the scores are %v, not %v", got, want)
	}
}

func TestAskingCommandByCommandGivesTheSameGame(t *testing.T) {
	s := mirrored(t, "islands")
	for _, sequencing := range []engine.Sequencing{engine.Sequential, engine.Parallel} {
		setup, levels := engine.Setup{Seed: 5, Sequencing: sequencing}, []ai.Level{ai.Hard, ai.Easy}
		whole, _ := engine.New(s, setup)
		if err := ai.Play(whole, levels, 4); err != nil {
			t.Fatal(err)
		}
		stepped, _ := engine.New(s, setup)
		for seats := []*ai.Commander{ai.Seat(levels[0], setup, 0), ai.Seat(levels[1], setup, 1)}; stepped.Turn() <= 4; {
			if _, err := stepped.Apply(seats[stepped.NextSeat()].Next(stepped.View(stepped.NextSeat()))); err != nil {
				t.Fatal(err)
			}
		}
		if !slices.Equal(whole.Save(), stepped.Save()) {
			t.Errorf("%v: the games differ", sequencing)
		}
	}
}
