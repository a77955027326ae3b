package session

import (
	"bytes"
	"io"
	"iter"
	"slices"
	"testing"

	"e2/engine"
)

// longGame plays some turns with reloads on the way, and gives the save at the start of each.
func longGame(t *testing.T, sequencing engine.Sequencing, turns int) (s *Session, saves [][]byte) {
	long := []string{"turns 4", "turns 99", "strength 20", "strength 90"}
	s = New(edited(t, long...).Scenario, engine.Setup{Seed: 3, Sequencing: sequencing}, Lineup{Side: "west"})
	for turn := 1; ; turn++ {
		saves = append(saves, s.game.Save())
		if s.letComputerPlay(); turn == turns {
			return s, saves
		}
		if turn%7 == 2 {
			s.Reload(edited(t, append(long, "speed 4", "speed 9")...), io.Discard)
			s.Reload(edited(t, append(long, "speed 4", "speed 3")...), io.Discard)
		}
		if err := s.Order(engine.Command{Kind: engine.EndTurn}); err != nil {
			t.Fatal(err)
		}
		if sequencing == engine.Sequential {
			s.letComputerPlay()
		}
	}
}

func TestEveryEarlierTurnCanBeHadAsItWas(t *testing.T) {
	for _, sequencing := range []engine.Sequencing{engine.Sequential, engine.Parallel} {
		played, saves := longGame(t, sequencing, 24)
		for _, s := range []*Session{played, Resume(must(engine.Load(played.Save())), Lineup{Side: "west"})} {
			starts := s.TurnStarts()
			if len(starts) != len(saves) {
				t.Fatalf("%v: %d turns are found of %d", sequencing, len(starts), len(saves))
			}
			for i, moment := range slices.Backward(starts) {
				then, want := must(s.GameAt(moment)), must(engine.Load(saves[i]))
				if then.Turn() != i+1 || then.Steps() != want.Steps() || i > 1 && !bytes.Equal(then.Save(), saves[i]) {
					t.Errorf("%v: turn %d is not as it was", sequencing, i+1)
				}
			}
			if kept := len(s.history.checkpoints); kept != checkpointsKept {
				t.Errorf("%v: %d checkpoints are kept", sequencing, kept)
			}
			var last *engine.Game
			for _, last = range s.Retrace(must(s.GameAt(0))) {
			}
			if !bytes.Equal(last.Save(), s.game.Save()) {
				t.Errorf("%v: the steps lead to another game", sequencing)
			}
		}
	}
}

// GameAt gives the whole truth at an earlier moment, as a game of its own.
func (s *Session) GameAt(moment int) (*engine.Game, error) {
	game := s.history.before(s.game, moment)
	for game.Steps() < min(moment, s.Moment()) {
		next, step, err := s.game.Retrace(game)
		if err != nil {
			return nil, err
		}
		game = next
		s.history.note(game, step.Events)
	}
	return game, nil
}

// Retrace gives each step since an earlier game from GameAt, with the game after it. It ends early if a step fails.
func (s *Session) Retrace(earlier *engine.Game) iter.Seq2[engine.Step, *engine.Game] {
	return func(yield func(engine.Step, *engine.Game) bool) {
		for game := earlier; game.Steps() < s.Moment(); {
			next, step, err := s.game.Retrace(game)
			if game = next; err != nil || !yield(step, game) {
				return
			}
		}
	}
}
