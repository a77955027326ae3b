package table

import (
	"slices"
	"time"

	"e2/cmd/internal/session"
	"e2/engine"
	"e2/engine/scenario"
)

// stage is the game as the screen shows it. The view jumps straight to a command's end, so the stage keeps a copy
// from before, acts out the events on that, and copies the view again when they are done.
type stage struct {
	revision int
	stacks   map[scenario.Location][]engine.Unit
	inSight  []bool
	log      []session.Entry
	turn     int
	weather  scenario.Weather
	scores   []int64
	// leader is ahead by lead, which is 0 in a tie.
	leader int
	lead   int64
	tasks  []task
	exits  []exit
	// queued are the side's orders, in straight lines.
	queued map[scenario.UnitID][]session.Leg

	// script holds the events yet to be shown. The first began at since and, once begun, lasts so long.
	script []engine.Event
	since  time.Time
	begun  bool
	lasts  time.Duration
	// haste shortens every event of a long script.
	haste float64
	// hurried skips all that is left until the player's turn.
	hurried bool
	// othersMoving is set from the end of the player's turn until the next has been shown to begin.
	othersMoving bool
	bursts       []burst
}

// burst is a loss, a miss or an exit's points that rises from a location while the script goes on.
type burst struct {
	engine.Event
	since time.Time
}

const burstTime = 900 * time.Millisecond

func (s *stage) busy() bool { return len(s.script) > 0 }

func (s *stage) enqueue(news []engine.Event, now time.Time) {
	if len(news) == 0 {
		return
	}
	if !s.busy() {
		s.since = now
	}
	s.script = append(s.script, news...)
	s.haste = min(1, 80/float64(len(s.script)))
}

func (s *stage) copyFrom(from *session.Session) {
	view := from.View()
	s.revision, s.log, s.inSight = from.Revision(), from.Log(), view.InSight()
	s.turn, s.weather, s.scores = view.Turn(), view.Weather(), nil
	for side := range view.Scenario().Sides {
		s.scores = append(s.scores, view.Score(side))
	}
	s.leader = slices.Index(s.scores, slices.Max(s.scores))
	s.lead, s.tasks, s.exits = view.Lead(s.leader), tasksOf(from), exitsOf(from)
	s.stacks, s.queued = map[scenario.Location][]engine.Unit{}, map[scenario.UnitID][]session.Leg{}
	for _, u := range append(view.Friends(), view.Enemies()...) {
		if s.stacks[u.At] == nil {
			for there := range view.Stack(u.At) {
				s.stacks[u.At] = append(s.stacks[u.At], *there)
			}
		}
		if len(u.Orders) > 0 {
			s.queued[u.ID] = from.Sketch(u)
		}
	}
}

// lift takes the unit that an event is about off a location. One that the stage has not met, or has met only as a
// contact, is made up from the view or from the event.
func (s *stage) lift(e engine.Event, at scenario.Location, view *engine.View) engine.Unit {
	stack := s.stacks[at]
	i := slices.IndexFunc(stack, func(u engine.Unit) bool { return u.ID == e.Unit && u.Force == e.Force })
	if i < 0 {
		i = slices.IndexFunc(stack, func(u engine.Unit) bool { return u.IsContact() && u.Force == e.Force })
	}
	u := engine.Unit{ID: e.Unit, Name: e.Name, Type: e.Type, Force: e.Force}
	if known, found := view.Unit(e.Unit); found {
		u = *known
	} else if !u.IsContact() {
		u.Strength = u.MaxStrength(&view.Scenario().Technology.Types[u.Type])
	}
	if i >= 0 {
		if stack[i].ID == e.Unit {
			u = stack[i]
		}
		s.stacks[at] = slices.Delete(stack, i, i+1)
	}
	return u
}

// enact makes the change that an event leaves behind.
func (s *stage) enact(e engine.Event, view *engine.View) {
	put := func(u engine.Unit) { s.stacks[e.At] = append(s.stacks[e.At], u) }
	switch e.Kind {
	case engine.Moved, engine.Retreated:
		put(s.lift(e, e.From, view))
	case engine.Sighted, engine.Arrived:
		put(s.lift(e, e.At, view))
	case engine.Damaged:
		u := s.lift(e, e.At, view)
		u.Strength -= e.Amount
		put(u)
	case engine.Transferred:
		u := s.lift(e, e.At, view)
		if known, found := view.Unit(e.Unit); found {
			u.Force = known.Force
			put(u)
		}
	case engine.Destroyed, engine.Withdrew, engine.Exited:
		s.lift(e, e.At, view)
	}
}
