package session

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"e2/engine"
	"e2/engine/scenario"
)

// journal is what a game by mail has to send: the commands given here since the turn came. An EndTurn among them says
// that the commander who was due has finished, which ends the seat's turn only if they were the last of its commanders.
type journal struct {
	commands []engine.Command
	// moments has the game's moment after each command, by which those that were undone are known.
	moments []int
}

// ByMail starts a game that one person sees, while the other people's orders come by Enact. The lineup must name every
// commander, as Commanders does, and may come from a file.
func ByMail(from *scenario.Scenario, setup engine.Setup, lineup Lineup, id string, person int) (*Session, error) {
	if setup.Sequencing > engine.Parallel || engine.CheckSequencing(from, setup.Sequencing) != nil {
		return nil, errors.New("its sequencing does not suit its scenario")
	}
	if all := lineup.Commanders; !lineup.isComplete(from) || person >= len(all) || all[person].Computer || lineup.TimeLimit < 0 {
		return nil, errors.New("its commanders do not match its sides")
	}
	s := New(from, setup, lineup)
	if person != s.shown {
		s.show(person)
	}
	s.id, s.begun, s.journal = id, true, &journal{}
	return s, nil
}

// IsByMail tells a game whose other people play on machines of their own.
func (s *Session) IsByMail() bool { return s.journal != nil }

// Sealed tells a game by mail that has not ended. A save of it would open every seat.
func (s *Session) Sealed() bool { return s.IsByMail() && !s.game.Over() }

// note takes a command that was given at one moment and led to another. The journal may be nil.
func (j *journal) note(command engine.Command, before, after int) {
	if j != nil {
		j.rewind(before)
		j.commands, j.moments = append(j.commands, command), append(j.moments, after)
	}
}

func (j *journal) rewind(moment int) {
	kept, _ := slices.BinarySearch(j.moments, moment+1)
	j.commands, j.moments = j.commands[:kept], j.moments[:kept]
}

// Journal lists the commands of the person and of the computer since ClearJournal, without those that were undone.
func (s *Session) Journal() []engine.Command {
	s.journal.rewind(s.Moment())
	return slices.Clone(s.journal.commands)
}

// ClearJournal is for commands that have been sent, or that came from elsewhere.
func (s *Session) ClearJournal() { *s.journal = journal{} }

// Enact gives the commands of a person's Journal again. They may be for nobody but that person and the computer.
// After an error the game is of no more use.
func (s *Session) Enact(author int, commands []engine.Command) error {
	for _, command := range commands {
		due := s.due()
		switch {
		case due == scenario.Nobody:
			return errors.New("an order comes after the end of the game")
		case due != author && !s.computerPlays(due):
			return fmt.Errorf("an order is given in the turn of %s", s.posts[due].Title())
		}
		if err := s.enact(due, command); err != nil {
			return fmt.Errorf("an order is refused (%w)", err)
		}
	}
	s.revision++
	return nil
}

func (s *Session) enact(due int, command engine.Command) error {
	p := s.posts[due]
	if command.Kind == engine.EndTurn {
		return s.finish(p)
	}
	if command.Seat != s.game.Seats()[s.awaitedSeat(p)].Name {
		return fmt.Errorf("it is for %q, who is not to move", command.Seat)
	}
	if !s.computerPlays(due) {
		if err := s.checkCommandOf(due, command); err != nil {
			return err
		}
		p.Resigning = p.Resigning || command.Kind == engine.Resign
	}
	return s.apply(command)
}

func (s *Session) checkCommandOf(person int, command engine.Command) error {
	if shown := s.shown; person != shown {
		s.show(person)
		defer s.show(shown)
	}
	return s.checkCommand(command)
}

// Mover gives the person whose orders the game waits for, or Nobody once it is over. While the computer has the move
// it gives false.
func (s *Session) Mover() (person int, settled bool) {
	due := s.due()
	return due, due == scenario.Nobody || !s.computerPlays(due)
}

// TimeSpent is what the person has used of this turn's time. Spend gives it back to a turn that is taken up again.
func (s *Session) TimeSpent() time.Duration { return s.posts[s.shown].Spent }
