package session

import (
	"slices"
	"time"

	"e2/engine"
	"e2/engine/scenario"
)

// noteScores keeps the scores as each turn began, and as the game ended. A game that went back forgets the later ones.
func (s *Session) noteScores() {
	due := s.game.Turn()
	if s.game.Over() {
		due++
	}
	s.scores = s.scores[:min(len(s.scores), due)]
	for len(s.scores) < due {
		var now []int64
		for side := range s.game.Scenario().Sides {
			now = append(now, s.game.Score(side))
		}
		s.scores = append(s.scores, now)
	}
}

// Scores gives a side's score at the start and after each turn so far.
func (s *Session) Scores(side int) []int64 {
	scores := make([]int64, len(s.scores))
	for turn, all := range s.scores {
		if side < len(all) { // an edit may have added the side since
			scores[turn] = all[side]
		}
	}
	return scores
}

// Casualties are what a force has lost. They are a secret until the game is over, and nil until then.
func (s *Session) Casualties() []engine.Casualties {
	if s.guest != nil {
		return s.guest.Casualties
	}
	if !s.game.Over() {
		return nil
	}
	return s.game.Casualties()
}

// Setup is what the game was started with.
func (s *Session) Setup() engine.Setup { return s.setup }

// Source is the game's scenario as it was built, with its options open and its world not yet made.
func (s *Session) Source() *scenario.Scenario { return s.game.Source() }

// SetTimeLimit changes the lineup's, and leaves everyone in their seat.
func (s *Session) SetTimeLimit(limit time.Duration) { s.lineup.TimeLimit = limit }

// Rearrange sets the game up afresh with other choices. It does nothing once the game has begun.
func (s *Session) Rearrange(setup engine.Setup, lineup Lineup) {
	if !s.begun {
		s.setup, s.lineup = setup, lineup
		s.lineup.Commanders = slices.Clone(lineup.Commanders)
		s.posts = nil
		s.restart(s.game.Source())
	}
}
