package session

import (
	"time"

	"e2/engine"
	"e2/engine/ai"
	"e2/engine/scenario"
)

// awaitedComputer is the computer's side whose orders are due, or Nobody. In parallel play the computer gives its
// orders before the person does, so the game never changes under a commander that is thinking.
func (s *Session) awaitedComputer() int {
	for side := range s.game.Scenario().Sides {
		if s.game.Awaits(side) && (side != s.side || s.Watching()) {
			return side
		}
	}
	return scenario.Nobody
}

// Think lets the computer play until there is news, it has finished, or the time is up. The thinking is done on
// another goroutine, which only reads the game and goes on after Think returns.
func (s *Session) Think(patience time.Duration) {
	side := s.awaitedComputer()
	if side == scenario.Nobody {
		return
	}
	timeUp := time.After(patience)
	for ; side != scenario.Nobody && len(s.news) == 0; side = s.awaitedComputer() {
		if s.thought == nil {
			thought, commander, view := make(chan engine.Command, 1), s.commander(side), s.game.View(side)
			go func() { thought <- commander.Next(view) }()
			s.thought = thought
		}
		select {
		case command := <-s.thought:
			s.thought = nil
			s.obey(side, command)
		case <-timeUp:
			return
		}
	}
}

func (s *Session) commander(side int) *ai.Commander {
	if s.commanders[side] == nil {
		level, chosen := s.seats.Levels[s.game.Scenario().Sides[side].Name]
		if !chosen {
			level = ai.Normal
		}
		s.commanders[side] = ai.Seat(level, s.game.Setup(), side)
	}
	return s.commanders[side]
}

func (s *Session) obey(side int, command engine.Command) {
	s.begun = s.begun || s.Watching()
	if s.apply(command) != nil {
		// A commander that repeated a refused order would hold up the game for ever.
		command = engine.Command{Kind: engine.EndTurn, Side: s.game.Scenario().Sides[side].Name}
		_ = s.apply(command) // a side that is awaited may always end its turn
	}
	if command.Kind == engine.EndTurn {
		s.revision++
	}
}
