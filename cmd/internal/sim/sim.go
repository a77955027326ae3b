// Package sim plays many computer games and adds up their results.
package sim

import (
	"errors"
	"sync"
	"sync/atomic"

	"e2/engine"
	"e2/engine/ai"
	"e2/engine/scenario"
)

// Study says which games to play. Game i, from 0, has the seed Seed+i.
type Study struct {
	Scenario   *scenario.Scenario
	Games      int
	Seed       uint64
	Sequencing engine.Sequencing
	// Levels has an entry for each side.
	Levels []ai.Level
	// LastTurn is where a game is stopped as unfinished.
	LastTurn int
}

// Summary holds only sums, so it is the same in whatever order the games finish.
type Summary struct {
	Scenario   string            `json:"scenario"`
	Seed       uint64            `json:"seed"`
	Sequencing string            `json:"sequencing"`
	Levels     map[string]string `json:"levels"`
	Games      int               `json:"games"`
	Wins       map[string]int    `json:"wins"`
	Draws      int               `json:"draws"`
	Unfinished int               `json:"unfinished"`
	// Turns and Points are totals over all games.
	Turns  int              `json:"turns"`
	Points map[string]int64 `json:"points"`
}

// Run plays the games on so many goroutines, and calls progress, from one at a time, with the number finished.
func (s Study) Run(jobs int, progress func(finished int)) (*Summary, error) {
	summary := &Summary{
		Scenario: s.Scenario.Name, Seed: s.Seed, Sequencing: s.Sequencing.String(),
		Levels: map[string]string{}, Wins: map[string]int{}, Points: map[string]int64{},
	}
	for i, side := range s.Scenario.Sides {
		summary.Levels[side.Name], summary.Wins[side.Name] = s.Levels[i].String(), 0
	}
	var (
		started atomic.Int64
		workers sync.WaitGroup
		adding  sync.Mutex
		failure error
	)
	for range min(jobs, s.Games) {
		workers.Go(func() {
			for i := started.Add(1) - 1; i < int64(s.Games); i = started.Add(1) - 1 {
				game, _ := engine.New(s.Scenario, engine.Setup{Seed: s.Seed + uint64(i), Sequencing: s.Sequencing})
				err := ai.Play(game, s.Levels, s.LastTurn)
				adding.Lock()
				failure = errors.Join(failure, err)
				summary.add(game, s.LastTurn)
				progress(summary.Games)
				adding.Unlock()
			}
		})
	}
	workers.Wait()
	return summary, failure
}

func (s *Summary) add(game *engine.Game, lastTurn int) {
	sides := game.Scenario().Sides
	s.Games++
	s.Turns += min(game.Turn(), lastTurn)
	switch {
	case !game.Over() || game.Turn() > lastTurn:
		s.Unfinished++
	case game.Winner() == scenario.Nobody:
		s.Draws++
	default:
		s.Wins[sides[game.Winner()].Name]++
	}
	for i, side := range sides {
		s.Points[side.Name] += game.Score(i)
	}
}
