package session

import (
	"encoding/json"
	"slices"
	"testing"

	"e2/cmd/internal/balance"
	"e2/cmd/internal/sim"
	"e2/engine"
	"e2/engine/ai"
)

func TestAWatchedGameEndsWithTheSimsScores(t *testing.T) {
	from := edited(t, "turns 4", "turns 6; score west { control 1 }; score east { control 1 }").Scenario
	for _, sequencing := range []engine.Sequencing{engine.Sequential, engine.Parallel} {
		for _, levels := range [][]ai.Level{{ai.Normal, ai.Random}, {ai.Easy, ai.Hard}} {
			study := must(sim.New(from, sim.Plan{Games: 6, Seed: 40, Sequencing: sequencing, Levels: levels}))
			var report struct {
				Examples []struct {
					Seed   uint64
					Scores struct{ West, East int64 }
				}
			}
			if err := study.Run(sim.Whole, 2, func(int, int) {}); err != nil {
				t.Fatal(err)
			}
			if err := json.Unmarshal(must(json.Marshal(balance.Of(study))), &report); err != nil || len(report.Examples) == 0 {
				t.Fatal("no game to watch: ", err)
			}
			for _, game := range report.Examples {
				s := New(from, engine.Setup{Seed: game.Seed, Sequencing: sequencing}, Lineup{Side: "west", Levels: map[string]ai.Level{"west": levels[0], "east": levels[1]}})
				s.letComputerPlay()
				if got := []int64{s.game.Score(0), s.game.Score(1)}; !s.game.Over() || !slices.Equal(got, []int64{game.Scores.West, game.Scores.East}) {
					t.Errorf("%v, %v, seed %d: the watched game ends %v, and the sim's %v", sequencing, levels, game.Seed, got, game.Scores)
				}
			}
		}
	}
}
