package session

import (
	"time"

	"e2/engine"
	"e2/engine/ai"
	"e2/engine/scenario"
)

// awaitedComputer is the computer's commander whose orders are due, or nil.
func (s *Session) awaitedComputer() *post {
	if due := s.due(); due != scenario.Nobody && s.computerPlays(due) {
		return s.posts[due]
	}
	return nil
}

// Think lets the computer play until there is news, it has finished, or the time is up. The thinking is done on
// another goroutine, which only reads the game and goes on after Think returns.
func (s *Session) Think(patience time.Duration) {
	if s.tape != nil {
		s.tape.roll(patience)
		return
	}
	if s.guest != nil {
		s.takeBulletin()
		return
	}
	p := s.awaitedComputer()
	if p == nil {
		return
	}
	timeUp := time.After(patience)
	for ; p != nil && len(s.news) == 0; p = s.awaitedComputer() {
		if s.passing {
			s.pass(p)
			continue
		}
		if seat := s.awaitedSeat(p); s.thought == nil {
			thought, commander, view := make(chan engine.Command, 1), s.mindOf(p, seat), s.game.View(seat)
			go func() { thought <- commander.Next(view) }()
			s.thought = thought
		}
		select {
		case command := <-s.thought:
			s.thought = nil
			s.obey(p, command)
		case <-timeUp:
			return
		}
	}
}

// pass takes the turn of a nation that has nothing to decide.
func (s *Session) pass(p *post) {
	command := engine.Command{Kind: engine.EndTurn, Seat: s.game.Seats()[s.awaitedSeat(p)].Name}
	if p.Resigning {
		command.Kind = engine.Resign
	}
	s.obey(p, command)
}

func (s *Session) mindOf(p *post, seat int) *ai.Commander {
	if p.minds[seat] == nil {
		level := p.Level
		if !p.Computer {
			level = ai.Normal // it stands in for a person
		}
		p.minds[seat] = ai.Seat(level, s.game.Setup(), seat)
		p.minds[seat].Forces = p.forces
	}
	return p.minds[seat]
}

func (s *Session) obey(p *post, command engine.Command) {
	s.begun = s.begun || s.Watching()
	// A commander that repeated a refused order would hold up the game for ever.
	if command.Kind == engine.EndTurn || s.apply(command) != nil {
		_ = s.finish(p) // a seat that is awaited may always end its turn
	}
}
