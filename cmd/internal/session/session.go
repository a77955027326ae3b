// Package session is a game in progress without its screen: who commands each side, what the person's side has seen,
// advice on orders, and what an edit of the scenario does to it all.
package session

import (
	"crypto/rand"
	"errors"
	"slices"

	"e2/engine"
	"e2/engine/scenario"
	"e2/lang"
)

// Session is for one goroutine. It gives out only what its side knows.
type Session struct {
	// game is nil for a guest, and umpire is set for a host.
	game   *engine.Game
	guest  *guest
	umpire *Umpire
	// setup holds only the options that the person chose, so that a new game follows an edit of the others.
	setup  engine.Setup
	lineup Lineup
	// seat is the one whose view is shown, and side is its side.
	seat, side int
	// passing is set while the game waits for a nation that has nothing left or has given up, whose turn ends by itself.
	passing bool
	// begun is set by the first order that starting again would lose.
	begun bool
	// id tells this game from others, in saves and histories.
	id string
	// posts are the commanders, of whom shown has the screen.
	posts []*post
	shown int
	// appointed is the scenario that the posts were made for.
	appointed *scenario.Scenario
	scores    [][]int64
	// thought brings the command that the computer is working out, and is nil while it is not.
	thought chan engine.Command

	news     []engine.Event
	log      []Entry
	revision int
	history  history
	// tape is set in the session of a replay.
	tape *Tape
	undo undoable
	// journal is set in a game by mail.
	journal *journal

	problems []lang.Diagnostic
	design   design
}

// New starts a game.
func New(from *scenario.Scenario, setup engine.Setup, lineup Lineup) *Session {
	s := &Session{setup: setup, lineup: lineup}
	s.restart(from)
	return s
}

// Resume goes on with a saved game.
func Resume(game *engine.Game, lineup Lineup) *Session {
	s := &Session{setup: game.Setup(), lineup: lineup, begun: true, id: rand.Text()}
	s.adopt(game)
	s.record([]engine.Event{{Kind: engine.TurnBegan, Amount: game.Turn(), SeenBy: ^engine.Seats(0)}})
	return s
}

// Begun tells whether an order has been given, after which the options are fixed.
func (s *Session) Begun() bool { return s.begun }

func (s *Session) restart(from *scenario.Scenario) {
	if len(s.posts) > 0 {
		s.setup = renamesOf(s.appointed, from).setup(s.setup)
	}
	game, events := engine.New(from, s.setup)
	s.log, s.begun, s.history = nil, false, history{}
	s.id, s.scores = rand.Text(), nil
	s.design.used, s.design.standInUntil, s.design.edited = false, 0, nil
	for _, p := range s.posts {
		p.desk = desk{}
	}
	s.adopt(game)
	s.record(events)
}

// adopt leaves any thought about the old game to run out unheard.
func (s *Session) adopt(game *engine.Game) {
	s.game, s.news = game, nil
	s.design.overview = nil
	s.history.follow(game)
	s.appoint()
	s.noteScores()
	s.revision++
}

// View is all that the seat knows. A reload replaces it, and so does the turn of another of the person's nations.
// An unexplored world is laid open once the game is over.
func (s *Session) View() *engine.View {
	if s.design.fogless || s.guest == nil && s.game.Over() && s.game.Scenario().Technology.Rules.Exploration {
		return s.overview()
	}
	return s.seen()
}

// seen is the seat's view with its fog, which also tells all that is public.
func (s *Session) seen() *engine.View { return s.viewOf(s.seat) }

// viewOf gives a guest the only view that they have.
func (s *Session) viewOf(seat int) *engine.View {
	if s.guest != nil {
		return s.guest.mirror.View()
	}
	// An edit may have taken the seat away, and the posts have yet to follow.
	return s.game.View(min(seat, len(s.game.Seats())-1))
}

// Watching tells whether the computer plays every side.
func (s *Session) Watching() bool {
	return !slices.ContainsFunc(s.posts, func(p *post) bool {
		return !p.Computer && (s.seen().Over() || s.plays(p))
	})
}

// YourTurn tells whether the person may give orders now.
func (s *Session) YourTurn() bool {
	return s.due() == s.shown && !s.computerPlays(s.shown)
}

// Revision changes whenever the side's picture of the game may have.
func (s *Session) Revision() int { return s.revision }

// Check tells why Order would refuse a command, or gives nil. The command's Seat may be left out.
func (s *Session) Check(command engine.Command) error {
	switch {
	case s.seen().Over(), command.Kind == engine.Resign && s.guest != nil:
	case s.due() == scenario.Nobody:
		return errors.New("the game has not begun")
	case s.Watching():
		return errors.New("the computer plays every side")
	case !s.YourTurn() && s.computerPlays(s.due()):
		return errors.New("the computer is giving its orders")
	case !s.YourTurn():
		return errors.New("it is the turn of " + s.posts[s.due()].Title())
	}
	if command.Seat = s.seatName(); command.Kind == engine.Resign && s.guest != nil && !s.seen().Over() {
		return nil // the host takes it at any time
	}
	if err := s.checkCommand(command); err != nil {
		return err
	}
	return s.View().Check(command)
}

// Order gives one of the person's commands. In parallel play it first takes a guard or a patrol off the end of the
// unit's queue, since nothing behind those would ever be carried out.
func (s *Session) Order(command engine.Command) error {
	if err := s.Check(command); err != nil {
		return err
	}
	if command.Seat = s.seatName(); s.guest != nil {
		return s.ask(Request{Command: command})
	}
	return s.undoably(command, func() error { return s.carryOut(command) })
}

func (s *Session) carryOut(command engine.Command) error {
	s.begun, s.design.edited = true, nil
	s.revision++
	if command.Kind == engine.EndTurn {
		return s.finish(s.posts[s.shown])
	}
	if command.Kind == engine.Resign {
		s.posts[s.shown].Resigning = true
	}
	if u, known := s.View().Unit(command.Unit); known && s.game.Sequencing() == engine.Parallel && command.Kind != engine.Clear {
		if kept := len(ordersThatEnd(u)); kept < len(u.Orders) {
			if err := s.apply(engine.Command{Kind: engine.Clear, Seat: command.Seat, Unit: u.ID, Keep: kept}); err != nil {
				return err
			}
		}
	}
	return s.apply(command)
}

func ordersThatEnd(u *engine.Unit) []engine.Order {
	endless := slices.IndexFunc(u.Orders, func(o engine.Order) bool { return o.Kind == engine.Guard || o.Kind == engine.Patrol })
	if endless < 0 {
		return u.Orders
	}
	return u.Orders[:endless]
}

func (s *Session) apply(command engine.Command) error {
	events, err := s.game.Apply(command)
	if err == nil && command.Kind != engine.EndTurn { // finish has noted that
		s.journal.note(command, s.Moment()-1, s.Moment())
		s.umpire.note(Act{Command: &command})
	}
	s.absorb(events)
	return err
}

// absorb takes in what a command has done.
func (s *Session) absorb(events []engine.Event) {
	s.design.overview = nil
	s.history.note(s.game, events)
	s.noteScores()
	s.undo.events = events
	s.record(events)
}
