package session

import (
	"errors"
	"time"

	"e2/engine"
	"e2/engine/ai"
	"e2/engine/scenario"
)

// Everything is the viewer who has no fog.
const Everything = scenario.Nobody

// Tape plays a game's log again as one commander saw it. Its own Session is watched like any other, but takes its
// commands from the log. The game that it came from must stand still meanwhile.
type Tape struct {
	*Session
	of     *Session
	viewer int
	// watched is the commander through whose seats it is seen.
	watched Commander
	// named is the scenario whose names watched goes by.
	named  *scenario.Scenario
	starts []int
	// winding is the game on its way from a checkpoint to the goal, which is -1 once it has come there.
	winding *engine.Game
	goal    int
	failure error
}

// Replay starts a Tape that has yet to Wind to the start of a turn.
func (s *Session) Replay(turn int) *Tape {
	r := &Tape{of: s, viewer: s.seat, watched: s.posts[s.shown].Commander, named: s.game.Scenario(), starts: s.TurnStarts()}
	if last := len(r.starts) - 1; last > 0 && r.starts[last] == s.Moment() {
		r.starts = r.starts[:last] // a turn that has only just begun is the present
	}
	r.Session = &Session{setup: s.setup, begun: true, tape: r, seat: s.seat}
	if s.Fogless() {
		r.viewer, r.design.fogless = Everything, true
	}
	r.watch(s.game) // only until it has wound back
	r.Seek(turn)
	return r
}

// Turns counts those that can be sought.
func (r *Tape) Turns() int { return len(r.starts) }

// Seek sets out for the start of a turn, or for the present if the turn is yet to come.
func (r *Tape) Seek(turn int) {
	if turn > len(r.starts) {
		r.seek(r.of.Moment())
	} else {
		r.seek(r.starts[max(turn, 1)-1])
	}
}

func (r *Tape) seek(moment int) { r.goal, r.winding, r.failure = moment, nil, nil }

// Winding tells whether a Seek has yet to arrive.
func (r *Tape) Winding() bool { return r.goal >= 0 }

// Wind goes on with a Seek for a while, and tells whether it has arrived.
func (r *Tape) Wind(patience time.Duration) bool {
	start, events := time.Now(), []engine.Event(nil)
	switch {
	case r.winding != nil:
	case r.goal == 0:
		r.winding, events = r.of.game.Opening()
	case r.goal == r.of.Moment():
		r.winding = r.of.game.At(r.of.game.Checkpoint())
	default:
		r.winding = r.of.history.before(r.of.game, r.goal)
	}
	for r.winding.Steps() < r.goal && r.failure == nil {
		if r.winding, _ = r.retrace(r.winding); r.winding.Steps() < r.goal && time.Since(start) > patience {
			return false
		}
	}
	r.log = nil
	r.watch(r.winding)
	if r.winding, r.goal = nil, -1; events == nil {
		events = []engine.Event{turnBegan(r.game)}
	}
	r.hear(events)
	return true
}

func turnBegan(game *engine.Game) engine.Event {
	return engine.Event{Kind: engine.TurnBegan, Amount: game.Turn(), SeenBy: ^engine.Seats(0)}
}

func (r *Tape) retrace(earlier *engine.Game) (next *engine.Game, step engine.Step) {
	next, step, r.failure = r.of.game.Retrace(earlier)
	r.of.history.note(next, step.Events)
	return next, step
}

// watch leaves no side to a person, whatever the sides were called at the time.
func (r *Tape) watch(game *engine.Game) {
	from := game.Scenario()
	watched := renamesOf(r.named, from).commander(r.watched)
	watched.Computer, r.posts = true, nil
	r.lineup = Lineup{Side: watched.Side, Commanders: []Commander{watched}}
	if len(from.TurnOrder) > 0 && len(watched.Forces) > 0 {
		r.lineup = Lineup{Side: watched.Forces[0], Commanders: []Commander{{Side: watched.Side, Computer: true}, watched}}
	}
	r.lineup.Levels = map[string]ai.Level{}
	for _, side := range from.Sides {
		r.lineup.Levels[side.Name] = ai.Normal
	}
	r.adopt(game)
}

// roll stands in for the computer's thinking. It stops at a reload, since later news is about other rules.
func (r *Tape) roll(patience time.Duration) {
	for start := time.Now(); !r.Winding() && !r.Ended() && len(r.news) == 0 && time.Since(start) <= patience; {
		next, step := r.retrace(r.game)
		if step.Reload {
			r.watch(next)
			r.write(Entry{Text: "The scenario was edited here.", Tone: Message})
			return
		}
		if r.design.overview = nil; step.Command.Seat == r.seatName() {
			r.revision++ // an order that is only queued brings no news
		}
		r.followTurn()
		r.hear(step.Events)
	}
}

// Ended tells whether it has come to the present, or can go no further.
func (r *Tape) Ended() bool {
	return !r.Winding() && (r.failure != nil || r.Moment() >= r.of.Moment())
}

// Failure tells why the log could not be followed, as happens to a save from other rules.
func (r *Tape) Failure() error { return r.failure }

// Viewer is a seat, or Everything.
func (r *Tape) Viewer() int { return r.viewer }

// MayChooseViewer tells whether there are no secrets left to keep.
func (r *Tape) MayChooseViewer() bool { return r.of.game.Over() || r.of.FromSource() }

// ChooseViewer shows the same moment as another seat knew it, once it has wound there.
func (r *Tape) ChooseViewer(viewer int) {
	if !r.MayChooseViewer() || viewer != Everything && r.game.Scenario().Sides[r.game.Seats()[viewer].Side].Neutral {
		return
	}
	r.of.design.used = r.of.design.used || !r.of.game.Over()
	if r.viewer, r.design.fogless = viewer, viewer == Everything; viewer != Everything {
		seat := r.game.Seats()[viewer]
		r.seat, r.watched = viewer, Commander{Side: r.game.Scenario().Sides[seat.Side].Name, Forces: []string{seat.Name}}
		r.named = r.game.Scenario()
	}
	if !r.Winding() {
		r.goal, r.winding = r.Moment(), r.game
	}
}

// Branch has the game that is replayed go on from the moment that is shown, and drops all that came after it. If the
// source has been edited since, it is carried over as by a reload, whose notices it gives.
func (r *Tape) Branch() (notices []string, err error) {
	s := r.of
	if !s.FromSource() || r.Winding() {
		return nil, errors.New("only a game that runs from source can branch")
	}
	game := r.game.At(r.game.Checkpoint())
	if game.Source() != s.game.Source() {
		game, notices = game.Reload(s.game.Source())
	}
	s.log = nil
	s.design.used, s.design.standInUntil, s.design.edited = true, 0, nil
	for _, p := range s.posts {
		p.desk = desk{}
	}
	s.adopt(game)
	s.record([]engine.Event{turnBegan(game)})
	return notices, nil
}
