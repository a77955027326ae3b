package ai_test

import (
	"flag"
	"fmt"
	"os"
	"testing"

	"e2/engine"
	"e2/engine/ai"
	"e2/engine/scenario"
	"e2/lang"
)

var wholeLadder = flag.Bool("ladder", false, "also play hard against normal, which takes minutes")

func mirrored(t testing.TB, name string) *scenario.Scenario {
	result := lang.Compile(os.DirFS("testdata/ladder"), name+".e2")
	if result.Diagnostics != nil {
		t.Fatal(result.Diagnostics)
	}
	return result.Scenarios[0]
}

// winsOf plays each seed twice, with the sides swapped, and counts the games that the first level wins.
// It stops at enough wins, which no later game could undo.
func winsOf(t *testing.T, s *scenario.Scenario, sequencing engine.Sequencing, better, worse ai.Level, games, enough int) (wins int) {
	for game := 0; game < games && wins < enough; game++ {
		side, levels := game%2, []ai.Level{worse, worse}
		levels[side] = better
		g, _ := engine.New(s, engine.Setup{Seed: uint64(*firstSeed + game/2), Sequencing: sequencing})
		if err := ai.Play(g, levels, ai.TurnLimit); err != nil {
			t.Fatal(err)
		}
		if g.Winner() == side {
			wins++
		}
	}
	return wins
}

func TestLadder(t *testing.T) {
	games := 60
	if *wholeLadder {
		games = 200
	}
	for _, rung := range []struct {
		better, worse ai.Level
		percent       int
	}{{ai.Easy, ai.Random, 85}, {ai.Normal, ai.Easy, 65}, {ai.Hard, ai.Normal, 60}} {
		for _, name := range []string{"muskets", "armour", "islands"} {
			for _, sequencing := range []engine.Sequencing{engine.Sequential, engine.Parallel} {
				t.Run(fmt.Sprintf("%v/%s/%v", rung.better, name, sequencing), func(t *testing.T) {
					if rung.better == ai.Hard && !*wholeLadder {
						t.Skip("pass -ladder to play it")
					}
					t.Parallel()
					enough := (rung.percent*games + 99) / 100
					if *wholeLadder {
						enough = games
					}
					wins := winsOf(t, mirrored(t, name), sequencing, rung.better, rung.worse, games, enough)
					if *wholeLadder {
						t.Logf("%v wins %d of %d against %v", rung.better, wins, games, rung.worse)
					}
					if 100*wins < rung.percent*games {
						t.Errorf("%d wins of %d are less than %d%%", wins, games, rung.percent)
					}
				})
			}
		}
	}
}
