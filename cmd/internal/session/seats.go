package session

import (
	"fmt"
	"slices"
	"time"

	"e2/engine"
	"e2/engine/ai"
	"e2/engine/scenario"
)

// Seats says who plays what. It goes by name, which outlasts an edit of the sides.
type Seats struct {
	// Side is the one whose view is shown. Without Commanders, a person plays it unless it has a level.
	Side string `cbor:"side"`
	// Levels are for the sides that have no commander. Any other such side is played at ai.Normal.
	Levels     map[string]ai.Level `cbor:"levels,omitempty"`
	Commanders []Commander         `cbor:"commanders,omitempty"`
	// TimeLimit is how long a person may take over a turn, or 0 for as long as they like.
	TimeLimit time.Duration `cbor:"time_limit,omitempty"`
}

// Commander is a person or the computer, in charge of some forces of one side.
type Commander struct {
	Name string `cbor:"name,omitempty" json:"name,omitempty"`
	Side string `cbor:"side" json:"side"`
	// Forces that no commander names fall to the first of their side.
	Forces   []string `cbor:"forces,omitempty" json:"forces,omitempty"`
	Computer bool     `cbor:"computer,omitempty" json:"computer,omitempty"`
	Level    ai.Level `cbor:"level,omitempty" json:"level,omitempty"`
}

// Title is a person's name, or else says what the commander is.
func (c Commander) Title() string {
	switch {
	case c.Computer:
		return fmt.Sprintf("Computer (%v)", c.Level)
	case c.Name == "":
		return "Player"
	}
	return c.Name
}

// post is a commander in the game as it now is.
type post struct {
	Commander
	side int
	// forces is indexed by force.
	forces []bool
	mind   *ai.Commander
	desk
}

// desk is what is a commander's own, and outlasts a reload.
type desk struct {
	// Finished is the last turn whose orders the commander has ended, and Spent the time taken over the next.
	Finished int           `cbor:"finished,omitempty"`
	Spent    time.Duration `cbor:"spent,omitempty"`
	// Log and news wait here while another commander has the screen.
	Log  []Entry `cbor:"log,omitempty"`
	news []engine.Event
	// carriedOn is the last turn at whose start the standing orders were carried on.
	carriedOn int
}

// commandersOf gives every side a commander at least.
func (seats Seats) commandersOf(s *scenario.Scenario) []Commander {
	all := slices.DeleteFunc(slices.Clone(seats.Commanders), func(c Commander) bool { return s.SideIndex(c.Side) == scenario.Nobody })
	listed := len(all) > 0
	for _, side := range s.Sides {
		if slices.ContainsFunc(all, func(c Commander) bool { return c.Side == side.Name }) {
			continue
		}
		level, chosen := seats.Levels[side.Name]
		if !chosen {
			level = ai.Normal
		}
		all = append(all, Commander{Side: side.Name, Computer: chosen || listed || side.Name != seats.Side, Level: level})
	}
	return all
}

// seat makes the posts anew from the seats, and keeps the desks of those who stay.
func (s *Session) seat() {
	from, old, shown := s.game.Scenario(), s.posts, s.shown
	s.followRenames(from)
	s.posts, s.thought = nil, nil
	for _, c := range s.seats.commandersOf(from) {
		p := &post{Commander: c, side: from.SideIndex(c.Side), forces: make([]bool, len(from.Forces))}
		if i := len(s.posts); i < len(old) && old[i].Side == c.Side {
			p.desk, p.news = old[i].desk, nil
		}
		s.posts = append(s.posts, p)
	}
	for i, force := range from.Forces {
		owner := slices.IndexFunc(s.posts, func(p *post) bool { return p.side == force.Side && slices.Contains(p.Forces, force.Name) })
		if owner < 0 {
			owner = slices.IndexFunc(s.posts, func(p *post) bool { return p.side == force.Side })
		}
		s.posts[owner].forces[i] = true
	}
	if shown >= len(s.posts) || s.posts[shown].side != s.side || s.posts[shown].Computer {
		if s.shown = slices.IndexFunc(s.posts, func(p *post) bool { return p.side == s.side && !p.Computer }); s.shown < 0 {
			s.shown = slices.IndexFunc(s.posts, func(p *post) bool { return p.side == s.side })
		}
	}
}

// followRenames takes a side that is gone to have been renamed where it stands.
func (s *Session) followRenames(from *scenario.Scenario) {
	s.seats.Commanders = slices.Clone(s.seats.Commanders)
	for _, p := range s.posts {
		if from.SideIndex(p.Side) != scenario.Nobody || p.side >= len(from.Sides) {
			continue
		}
		name := from.Sides[p.side].Name
		if slices.ContainsFunc(s.posts, func(other *post) bool { return other.Side == name && other.side != p.side }) {
			continue
		}
		for i := range s.seats.Commanders {
			if c := &s.seats.Commanders[i]; c.Side == p.Side {
				c.Side = name
			}
		}
		p.Side = name
	}
}

// Seats tells who plays what.
func (s *Session) Seats() Seats { return s.seats }

// Reseat changes who plays what in the game as it stands.
func (s *Session) Reseat(seats Seats) {
	s.seats, s.posts = seats, nil
	s.adopt(s.game)
}

// Commanders lists them all, each with the forces that they now have.
func (s *Session) Commanders() (all []Commander) {
	for _, p := range s.posts {
		c := p.Commander
		c.Forces = nil
		for i, force := range s.game.Scenario().Forces {
			if p.forces[i] {
				c.Forces = append(c.Forces, force.Name)
			}
		}
		all = append(all, c)
	}
	return all
}

// Shown is the index of the commander who has the screen.
func (s *Session) Shown() int { return s.shown }

// Commands tells whether a unit takes its orders from the commander who has the screen.
func (s *Session) Commands(u *engine.Unit) bool { return s.posts[s.shown].forces[u.Force] }

// Directs tells whether a location is a city of the commander who has the screen.
func (s *Session) Directs(at scenario.Location) bool {
	_, ours := s.View().CityAt(at)
	return ours && s.posts[s.shown].forces[s.View().Controller(at)]
}

// HotSeat tells whether several people share the screen.
func (s *Session) HotSeat() bool {
	return len(slices.DeleteFunc(slices.Clone(s.posts), func(p *post) bool { return p.Computer })) > 1
}

// due is the commander whose orders come next, or Nobody. The computer gives its orders before any person does, so
// the game never changes under a commander that is thinking.
func (s *Session) due() int {
	due := scenario.Nobody
	for i, p := range s.posts {
		if !s.game.Awaits(p.side) || p.Finished == s.game.Turn() && !s.allFinished(p.side, nil) {
			continue
		}
		if p.Computer {
			return i
		}
		if due == scenario.Nobody {
			due = i
		}
	}
	return due
}

func (s *Session) allFinished(side int, but *post) bool {
	return !slices.ContainsFunc(s.posts, func(p *post) bool { return p != but && p.side == side && p.Finished != s.game.Turn() })
}

// finish ends a commander's orders, and the side's if that was the last of its commanders.
func (s *Session) finish(p *post) error {
	p.Finished, p.Spent = s.game.Turn(), 0
	s.revision++
	if !s.allFinished(p.side, p) {
		return nil
	}
	return s.apply(engine.Command{Kind: engine.EndTurn, Seat: p.Side})
}

// Awaited gives the index of another person, if the game waits for them to take the screen.
func (s *Session) Awaited() (commander int, waits bool) {
	due := s.due()
	return due, due != scenario.Nobody && due != s.shown && !s.posts[due].Computer
}

// HandOver gives the screen to the person who is awaited: from now on the view, the log and the news are theirs.
func (s *Session) HandOver() {
	if next, waits := s.Awaited(); waits {
		s.show(next)
	}
}

func (s *Session) show(next int) {
	from, to := s.posts[s.shown], s.posts[next]
	from.Log, from.news = s.log, s.news
	s.log, s.news, to.Log, to.news = to.Log, to.news, nil, nil
	s.shown, s.side, s.seats.Side = next, to.side, to.Side
	s.revision++
}

// record tells every person what their side saw of some events.
func (s *Session) record(events []engine.Event) {
	s.hear(events)
	shown, revision := s.shown, s.revision
	for i, p := range s.posts {
		if i != shown && !p.Computer && !s.game.HasResigned(p.side) {
			s.show(i)
			s.hear(events)
			s.show(shown)
		}
	}
	s.revision = revision
}

// TimeLeft is what remains of the time for this turn, if there is a limit.
func (s *Session) TimeLeft() (left time.Duration, limited bool) {
	return max(s.seats.TimeLimit-s.posts[s.shown].Spent, 0), s.seats.TimeLimit > 0 && !s.Watching() && !s.game.Over()
}

// Spend runs the clock of the person whose turn it is, and tells whether their time is up.
func (s *Session) Spend(elapsed time.Duration) (timeUp bool) {
	if s.seats.TimeLimit == 0 || !s.YourTurn() {
		return false
	}
	p := s.posts[s.shown]
	p.Spent += elapsed
	return p.Spent >= s.seats.TimeLimit
}

// checkCommand refuses an order to a unit of a fellow commander.
func (s *Session) checkCommand(command engine.Command) error {
	u, known := s.View().Unit(command.Unit)
	if !known || s.View().SideOf(u) != s.side || s.Commands(u) {
		return nil
	}
	owner := s.posts[slices.IndexFunc(s.posts, func(p *post) bool { return p.forces[u.Force] })]
	return fmt.Errorf("%s takes its orders from %s", u.Name, owner.Title())
}
