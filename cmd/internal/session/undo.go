package session

import (
	"errors"
	"slices"

	"e2/engine"
	"e2/engine/scenario"
)

// undoable is the run of the person's latest orders that could be taken back. One checkpoint serves them all, since
// the orders after it can be given again.
type undoable struct {
	start engine.Checkpoint
	marks []mark
	// game, shown and moment are as the last order left them. Whatever else changes one of them ends the run.
	game          *engine.Game
	shown, moment int
	// events are all that the order in hand has caused, seen or not.
	events []engine.Event
	// joining is set while orders are given that are taken back as one, and joined once the first has been.
	joining, joined bool
}

// mark is how things stood before an order.
type mark struct {
	moment int
	unit   scenario.UnitID
	log    []Entry
	begun  bool
	// desks hold what the other people at the screen had been told.
	desks []desk
}

func (s *Session) markBefore(command engine.Command) mark {
	m := mark{moment: s.Moment(), unit: command.Unit, log: slices.Clip(s.log), begun: s.begun}
	for _, p := range s.posts {
		m.desks = append(m.desks, desk{Log: slices.Clip(p.Log), news: slices.Clip(p.news)})
	}
	return m
}

// CanUndo tells whether the last order can be taken back.
func (s *Session) CanUndo() bool {
	u := &s.undo
	return len(u.marks) > 0 && u.game == s.game && u.shown == s.shown && len(u.marks[0].desks) == len(s.posts) &&
		u.moment == s.Moment() && s.YourTurn()
}

// Together makes the orders that a function gives one step to undo.
func (s *Session) Together(give func()) {
	s.undo.joining, s.undo.joined = true, false
	give()
	s.undo.joining = false
}

// undoably gives a checked command, and notes the way back if nothing comes of it.
func (s *Session) undoably(command engine.Command, give func() error) error {
	u := &s.undo
	if command.Kind == engine.EndTurn {
		*u = undoable{}
		return give()
	}
	if !s.CanUndo() {
		u.start, u.marks = s.game.Checkpoint(), nil
	}
	if !u.joining || !u.joined {
		u.marks = append(u.marks, s.markBefore(command))
	}
	u.events, u.joined = nil, true
	err := give()
	if u.game, u.shown, u.moment = s.game, s.shown, s.Moment(); !s.game.Uneventful(u.start, s.seat, unforeseen(command, u.events)) {
		u.marks = nil
	}
	return err
}

// unforeseen leaves out the going of units that were told to disband, and an enemy's sighting of one just bought:
// to refuse the undo would give that enemy away.
func unforeseen(command engine.Command, events []engine.Event) []engine.Event {
	return slices.DeleteFunc(slices.Clone(events), func(e engine.Event) bool {
		switch command.Kind {
		case engine.Disband:
			return e.Kind == engine.Withdrew && (e.Unit == command.Unit || slices.Contains(command.With, e.Unit))
		case engine.Buy:
			return e.Kind == engine.Sighted && e.Unit == events[0].Unit
		}
		return false
	})
}

// Undo takes back the last order as if it had never been given, and tells whose it was. The game's log loses it too.
func (s *Session) Undo() (scenario.UnitID, error) {
	if s.guest != nil {
		return 0, errors.New("there is no undo over the network, since the others see each move at once")
	}
	if !s.CanUndo() {
		return 0, errors.New("there is nothing to undo: an order stands once it has led to a sighting, a fight or an event")
	}
	u := &s.undo
	last, earlier := u.marks[len(u.marks)-1], s.game.At(u.start)
	for earlier.Steps() < last.moment {
		if _, _, err := s.game.Retrace(earlier); err != nil {
			return 0, err
		}
	}
	s.game, s.news, s.log, s.begun = earlier, nil, last.log, last.begun
	for i, p := range s.posts {
		p.Log, p.news = last.desks[i].Log, last.desks[i].news
	}
	s.design.overview, s.posts[s.shown].latest = nil, nil
	s.history.follow(earlier)
	s.followTurn()
	s.noteScores()
	s.revision++
	u.marks, u.game, u.moment = u.marks[:len(u.marks)-1], earlier, last.moment
	return last.unit, nil
}
