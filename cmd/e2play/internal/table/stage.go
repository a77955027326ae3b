package table

import (
	"slices"
	"time"

	"e2/cmd/internal/draw"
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
	lastSeen []engine.Sighting
	cities   []scenario.Location
	// supplied is worked out when it is first shown.
	supplied []bool
	// charted is set while the minimap shows the stacks as they are.
	charted  bool
	parallel bool
	stacked  bool
	coasts   []bool
	// mover is the seat whose turn it is, and capitals are those that each side has taken.
	mover    int
	capitals []int
	log      []session.Entry
	turn     int
	weather  scenario.Weather
	fronts   []scenario.Front
	scores   []int64
	// leader is ahead by lead, which is 0 in a tie.
	leader int
	lead   int64
	tasks  []task
	exits  []exit
	// queued are the side's orders, in straight lines.
	queued map[scenario.UnitID][]session.Leg

	// script holds the events yet to be shown. Its first beat began at since, and is empty until it has.
	script []engine.Event
	since  time.Time
	beat   beat
	// played is when the stage was last brought up to date.
	played time.Time
	// haste shortens every event of a long script.
	haste float64
	// hurried skips all that is left until the player's turn.
	hurried bool
	// othersMoving is set from the end of the player's turn until the next has been shown to begin.
	othersMoving bool
	// alongside is set while it shows what others do in the person's own turn, which must not disturb them.
	alongside bool
	// wandered tells that the camera has followed the others away.
	wandered bool
	bursts   []burst
}

func (s *stage) busy() bool { return len(s.script) > 0 }

func (s *stage) enqueue(news []engine.Event, now time.Time) {
	if len(news) == 0 {
		return
	}
	if !s.busy() {
		s.since = now
	}
	s.script = append(s.script, news...)
	beats := 0
	for rest := s.script; len(rest) > 0; beats++ {
		rest = rest[s.nextBeat(rest):]
	}
	s.haste = min(1, 120/float64(beats))
}

func (s *stage) copyFrom(from *session.Session) {
	view := from.View()
	s.revision, s.log, s.inSight = from.Revision(), from.Log(), view.InSight()
	s.supplied, s.charted, s.parallel = nil, false, view.Sequencing() == engine.Parallel
	s.turn, s.weather, s.fronts, s.scores = view.Turn(), view.Weather(), view.Climate().Fronts, nil
	for side := range view.Scenario().Sides {
		s.scores = append(s.scores, view.Score(side))
		s.capitals = append(s.capitals[:side], view.Capitals(side))
	}
	s.stacked, s.mover = view.Scenario().Technology.Stacks != nil, view.NextSeat()
	s.coasts = draw.CoastsOf(view.Scenario().Technology, view.Map())
	s.lastSeen, s.cities = view.LastSeen(), knownCities(view)
	s.leader = slices.Index(s.scores, slices.Max(s.scores))
	s.lead, s.tasks, s.exits = view.Lead(s.leader), tasksOf(from), exitsOf(from)
	s.stacks, s.queued = map[scenario.Location][]engine.Unit{}, map[scenario.UnitID][]session.Leg{}
	for _, u := range slices.Concat(view.Friends(), view.Allies(), view.Enemies()) {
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

// lift takes the unit that an event is about off a location.
func (s *stage) lift(e engine.Event, at scenario.Location, view *engine.View) engine.Unit {
	u, i := s.find(e, at, view, nil)
	if s.charted = false; i >= 0 {
		s.stacks[at] = slices.Delete(s.stacks[at], i, i+1)
	}
	return u
}

// enact makes the change that an event leaves behind.
func (s *stage) enact(e engine.Event, view *engine.View) {
	put := func(u engine.Unit) {
		u.At = e.At
		s.stacks[e.At] = append(s.stacks[e.At], u)
	}
	switch e.Kind {
	case engine.Moved, engine.Retreated:
		u := s.lift(e, e.From, view)
		u.Carrier = 0
		put(u)
		s.stacks[e.From] = slices.DeleteFunc(s.stacks[e.From], func(cargo engine.Unit) bool {
			aboard := cargo.Carrier != 0 && cargo.Carrier == u.ID
			if aboard {
				put(cargo)
			}
			return aboard
		})
	case engine.Boarded:
		u := s.lift(e, e.At, view)
		if i := slices.IndexFunc(s.stacks[e.At], func(carrier engine.Unit) bool { return carrier.Name == e.Text }); i >= 0 {
			u.Carrier = s.stacks[e.At][i].ID
		}
		put(u)
	case engine.Landed:
		u := s.lift(e, e.At, view)
		u.Carrier = 0
		put(u)
	case engine.OrdersAwaited:
		s.mover = e.Seat
	case engine.Garrisoned:
		s.lift(e, e.From, view)
	case engine.Sighted, engine.Arrived, engine.Built:
		put(s.lift(e, e.At, view))
	case engine.Damaged:
		u := s.lift(e, e.At, view)
		u.Strength -= e.Amount
		put(u)
	case engine.ModeChanged:
		u := s.lift(e, e.At, view)
		for _, mode := range []scenario.Mode{scenario.Standard, scenario.InTransit, scenario.Entrenched} {
			if mode.String() == e.Text {
				u.Mode = mode
			}
		}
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
