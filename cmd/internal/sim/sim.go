// Package sim plays many computer games and adds up what happens in them. It keeps only whole numbers that can be
// merged in any order, so neither the number of workers nor that of shards changes a result.
package sim

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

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
	// Levels has an entry for each seat.
	Levels []ai.Level `json:"levels"`
	// MaxTurns is where a game is stopped as unfinished, or 0 for the usual limit.
	MaxTurns int `json:"max_turns"`
	// Options holds the choices that are made for every game.
	Options map[string]bool `json:"options"`
	// Visibility and Industry are as in an engine.Setup.
	Visibility scenario.Visibility       `json:"visibility"`
	Industry   map[string]scenario.Fixed `json:"industry"`
	// Compare names the options that are each played the other way too.
	Compare []string `json:"compare"`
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
	// Variants have their options settled. There is one for each value of a sweep; otherwise one as chosen, and then
	// one for each option compared. Tallies go with them.
	Variants []*scenario.Scenario
	Tallies  []*Tally
}

// New checks a plan, and makes the scenarios that it calls for.
func New(s *scenario.Scenario, plan Plan) (*Study, error) {
	if plan.Games < 1 || plan.Games > MaxGames || plan.MaxTurns < 0 || plan.Sequencing > engine.Parallel || plan.Visibility > scenario.AllUnits ||
		len(plan.Levels) != len(s.Seats()) || int(slices.Max(plan.Levels)) >= len(ai.LevelNames()) ||
		len(plan.Compare) > 0 && (plan.Sweep != nil || plan.Games < 2) || len(plan.Compare) > len(s.Options) {
		return nil, errors.New("the plan does not suit the scenario")
	}
	if err := cmp.Or(engine.CheckSequencing(s, plan.Sequencing), s.CheckOptions(plan.Options)); err != nil {
		return nil, err
	}
	study := &Study{Plan: plan, Scenario: s, Variants: []*scenario.Scenario{s.With(plan.Options)}}
	if err := cmp.Or(study.sweep(), study.compare()); err != nil {
		return nil, err
	}
	for variant := range study.Variants {
		study.Tallies = append(study.Tallies, study.emptyTally(variant))
	}
	return study, nil
}

func (s *Study) sweep() (err error) {
	if s.Sweep == nil {
		return nil
	}
	for force := range s.Industry {
		if strings.EqualFold(s.Sweep.Path, "force."+force+".industry") {
			return fmt.Errorf("--industry settles %s, so there is nothing to vary", s.Sweep.Path)
		}
	}
	if s.Variants, err = s.Sweep.Apply(s.Scenario); err != nil {
		return err
	}
	for i, variant := range s.Variants {
		s.Variants[i] = variant.With(s.Options)
	}
	if last := len(s.Variants) - 1; last > 0 && bytes.Equal(s.Variants[0].Encode(), s.Variants[last].Encode()) {
		return fmt.Errorf("the options leave %s out of the game; choose others with --option", s.Sweep.Path)
	}
	return nil
}

func (s *Study) compare() error {
	for _, name := range s.Compare {
		choices := map[string]bool{name: false}
		if err := s.Scenario.CheckOptions(choices); err != nil {
			return err
		}
		maps.Copy(choices, s.Options)
		choices[name] = !s.Variants[0].Options[s.Scenario.OptionIndex(name)].On
		s.Variants = append(s.Variants, s.Scenario.With(choices))
	}
	return nil
}

func (s *Study) emptyTally(variant int) *Tally {
	t := newTally(s.Variants[variant])
	if len(s.Compare) > 0 && variant > 0 {
		t.Contrast = newContrast(s.Variants[variant])
	}
	return t
}

// LastTurn is the turn after which a game of a scenario is over or stopped.
func (p *Plan) LastTurn(s *scenario.Scenario) int {
	return cmp.Or(p.MaxTurns, s.Victory.Turns, ai.TurnLimit)
}
