package ai_test

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"e2/engine"
	"e2/engine/ai"
	"e2/engine/scenario"
	"e2/lang"
)

func TestBehaviour(t *testing.T) {
	result := lang.Compile(os.DirFS("testdata"), "behaviour.e2")
	if len(result.Tests) == 0 {
		t.Fatalf("%+v", result.Diagnostics)
	}
	for _, test := range result.Tests {
		t.Run(test.Name, func(t *testing.T) {
			if failure := test.Run().Failure; failure != nil {
				t.Error(failure.Text(false))
			}
		})
	}
}

func TestNormalBeatsRandomFromEitherSide(t *testing.T) {
	s := lang.Compile(os.DirFS("testdata"), "behaviour.e2").Scenarios[1]
	for _, sequencing := range []engine.Sequencing{engine.Sequential, engine.Parallel} {
		wins := 0
		for seed := range uint64(20) {
			side, levels := int(seed%2), []ai.Level{ai.Random, ai.Random}
			levels[side] = ai.Normal
			g, _ := engine.New(s, engine.Setup{Seed: seed, Sequencing: sequencing})
			if err := ai.Play(g, levels, ai.TurnLimit); err != nil {
				t.Fatal(err)
			}
			if g.Winner() == side {
				wins++
			}
		}
		if wins < 19 {
			t.Errorf("%v: normal won %d of 20", sequencing, wins)
		}
	}
}

func benchmarkGames(b *testing.B, s *scenario.Scenario, turns int) {
	for seed := uint64(0); b.Loop(); seed++ {
		g, _ := engine.New(s, engine.Setup{Seed: seed})
		if err := ai.Play(g, []ai.Level{ai.Normal, ai.Normal}, turns); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkTutorialGame(b *testing.B) {
	benchmarkGames(b, lang.Compile(os.DirFS("../../examples/tutorial"), "tutorial.e2").Scenarios[0], ai.TurnLimit)
}

func BenchmarkTurnOfAThousandUnitsASide(b *testing.B) {
	source, _ := os.ReadFile("testdata/behaviour.e2")
	var units strings.Builder
	for i := range 1000 {
		fmt.Fprintf(&units, "deploy west { foot %v }; deploy east { foot %v }\n", scenario.At(i%100, 38+i/100), scenario.At(i%100, 52+i/100))
	}
	big := "\nscenario big extends open { map { size 100 100 }; objective AX-50 1 per_turn\n" + units.String() + "}"
	scenarios := lang.Compile(fstest.MapFS{"a.e2": {Data: append(source, big...)}}, "a.e2").Scenarios
	benchmarkGames(b, scenarios[len(scenarios)-1], 1)
}
