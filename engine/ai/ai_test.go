package ai_test

import (
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"e2/engine"
	"e2/engine/ai"
	"e2/engine/scenario"
	"e2/lang"
)

func runTests(t *testing.T, files fs.FS, name string) {
	result := lang.Compile(files, name)
	if len(result.Tests) == 0 || lang.HasErrors(result.Diagnostics) {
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

func TestHexesAndEdges(t *testing.T) { runTests(t, os.DirFS("testdata"), "hexes.e2") }

func TestBehaviour(t *testing.T) { runTests(t, os.DirFS("testdata"), "behaviour.e2") }

func TestLevelsOfVictoryChangeTheOddsThatItTakes(t *testing.T) {
	runTests(t, os.DirFS("testdata/duties"), "odds.e2")
}

// TestDuties plays each test in both sequencings, at the level that it names and at every higher one.
func TestDuties(t *testing.T) {
	endOfScenario := regexp.MustCompile(`(?m)^  }\n  autoplay`)
	for level, name := range ai.LevelNames() {
		lower := regexp.MustCompile(`(?m)(` + strings.Join(ai.LevelNames()[:level+1], "|") + `)$`)
		for _, sequencing := range []string{"sequential", "parallel"} {
			t.Run(name+"/"+sequencing, func(t *testing.T) {
				t.Parallel()
				files := fstest.MapFS{}
				for _, file := range []string{"field.e2", "plans.e2", "standing.e2", "points.e2", "sizes.e2"} {
					source, err := os.ReadFile("testdata/duties/" + file)
					if err != nil {
						t.Fatal(err)
					}
					source = endOfScenario.ReplaceAll(lower.ReplaceAll(source, []byte(name)), []byte("  }; sequencing "+sequencing+"\n  autoplay"))
					if files[file] = (&fstest.MapFile{Data: source}); file != "field.e2" {
						runTests(t, files, file)
					}
				}
			})
		}
	}
}

func benchmarkGames(b *testing.B, s *scenario.Scenario, level ai.Level, turns int) {
	for seed := uint64(0); b.Loop(); seed++ {
		g, _ := engine.New(s, engine.Setup{Seed: seed})
		if err := ai.Play(g, []ai.Level{level, level}, turns); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N*2*turns), "ms/side-turn")
}

func BenchmarkTutorialGame(b *testing.B) {
	s := lang.Compile(os.DirFS("../../examples/tutorial"), "tutorial.e2").Scenarios[0]
	benchmarkGames(b, s, ai.Normal, s.Victory.Turns)
}

// BenchmarkArmies plays the first three turns of two armies that face each other across a map of 100×100, with every
// rule on. They are in contact from the first.
func BenchmarkArmies(b *testing.B) {
	source, _ := os.ReadFile("testdata/ladder/armour.e2")
	types := []string{"rifles", "tanks", "rifles", "hunters", "tanks", "howitzers", "rifles"}
	for _, units := range []int{100, 1000} {
		var text strings.Builder
		text.WriteString(`
			scenario armies { map { size 100 100 }; technology armour { rules sighting supply morale }; victory { turns 30 }
			control west A-1..CV-50; control east A-51..CV-100; supply AX-1 AX-100
			objective T-50 1 per_turn; objective AX-51 1 per_turn; objective CC-50 1 per_turn
		`)
		width := units / 10
		for i := range units {
			x, rank, kind := 50-width/2+i%width, i/width, types[i%len(types)]
			fmt.Fprintf(&text, "deploy west { %s %v }; deploy east { %[1]s %[3]v }\n", kind, scenario.At(x, 48-rank), scenario.At(x, 51+rank))
		}
		s := lang.Compile(fstest.MapFS{"a.e2": {Data: append(source, text.String()+"}"...)}}, "a.e2").Scenarios[1]
		for _, level := range []ai.Level{ai.Normal, ai.Hard} {
			b.Run(fmt.Sprintf("%d a side/%v", units, level), func(b *testing.B) { benchmarkGames(b, s, level, 3) })
		}
	}
}
