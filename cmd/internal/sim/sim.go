// Package sim plays many computer games and adds up what happens in them. It keeps only whole numbers that can be
// merged in any order, so neither the number of workers nor that of shards changes a result.
package sim

import (
	"cmp"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"e2/cmd/internal/vary"
	"e2/engine"
	"e2/engine/ai"
	"e2/engine/scenario"
)

// MaxGames keeps every sum far inside 64 bits.
const MaxGames = 100_000_000

// Plan says which games to play. Game i, from 0, has the seed Seed+i.
type Plan struct {
	Games      int               `json:"games"`
	Seed       uint64            `json:"seed"`
	Sequencing engine.Sequencing `json:"sequencing"`
	// Levels has an entry for each side.
	Levels []ai.Level `json:"levels"`
	// MaxTurns is where a game is stopped as unfinished, or 0 for the usual limit.
	MaxTurns int `json:"max_turns"`
	// Sweep, unless nil, has the games played once for each of its values.
	Sweep *vary.Sweep `json:"sweep"`
	// Balance asks for the value of the sweep that comes nearest to even.
	Balance bool `json:"balance"`
	// Operands are the words that give e2play the scenario.
	Operands []string `json:"operands"`
}

// Study is a plan and what has come of it so far.
type Study struct {
	Plan
	Scenario *scenario.Scenario
	// Variants and Tallies have an entry for each value of the sweep, or else just one.
	Variants []*scenario.Scenario
	Tallies  []*Tally
}

// New checks a plan, and makes the scenarios that it calls for.
func New(s *scenario.Scenario, plan Plan) (*Study, error) {
	if plan.Games < 1 || plan.Games > MaxGames || plan.MaxTurns < 0 || plan.Sequencing > engine.Parallel ||
		len(plan.Levels) != len(s.Sides) || int(slices.Max(plan.Levels)) >= len(ai.LevelNames) {
		return nil, errors.New("the plan does not suit the scenario")
	}
	study := &Study{Plan: plan, Scenario: s, Variants: []*scenario.Scenario{s}}
	if plan.Sweep != nil {
		var err error
		if study.Variants, err = plan.Sweep.Apply(s); err != nil {
			return nil, err
		}
	}
	for _, variant := range study.Variants {
		study.Tallies = append(study.Tallies, newTally(variant))
	}
	return study, nil
}

// LastTurn is the turn after which a game of a scenario is over or stopped.
func (p *Plan) LastTurn(s *scenario.Scenario) int {
	return cmp.Or(p.MaxTurns, s.Victory.Turns, ai.TurnLimit)
}

// Run plays a part of the games on so many goroutines. It calls progress from one at a time.
func (s *Study) Run(part Part, jobs int, progress func(finished, all int)) error {
	// Small games keep so little that the collector would run in each, and hold up the other cores. It paces itself by
	// the live heap, to which this adds without ever being touched.
	defer runtime.KeepAlive(make([]byte, 32<<20))
	share := part.share(s.Games)
	all := share * len(s.Variants)
	var (
		started  atomic.Int64
		workers  sync.WaitGroup
		shared   sync.Mutex
		finished int
		failure  error
	)
	for range min(jobs, all) {
		workers.Go(func() {
			// The jobs come variant by variant, so a worker needs only one tally at a time.
			for job := int(started.Add(1) - 1); job < all; {
				variant := job / share
				watcher := newWatcher(s.Variants[variant], s.LastTurn(s.Variants[variant]))
				for ; job < all && job/share == variant; job = int(started.Add(1) - 1) {
					err := s.play(watcher, part.game(job%share))
					shared.Lock()
					if finished++; err != nil {
						failure = cmp.Or(failure, err)
						started.Store(int64(all))
					}
					progress(finished, all)
					shared.Unlock()
				}
				shared.Lock()
				s.Tallies[variant].merge(watcher.tally)
				shared.Unlock()
			}
		})
	}
	workers.Wait()
	return failure
}

func (p *Plan) play(w *watcher, number int) error {
	seed := p.Seed + uint64(number)
	w.begin(engine.New(w.scenario, engine.Setup{Seed: seed, Sequencing: p.Sequencing}))
	if err := ai.Play(w.game, p.Levels, w.lastTurn, w.see); err != nil {
		return fmt.Errorf("seed %d: %w", seed, err)
	}
	w.end(number)
	return nil
}
