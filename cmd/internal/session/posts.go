package session

import (
	"fmt"
	"slices"
	"time"

	"e2/engine"
	"e2/engine/ai"
	"e2/engine/scenario"
)

// post is a commander in the game as it now is.
type post struct {
	Commander
	side int
	// forces is indexed by force.
	forces []bool
	// seats are those in which it has forces, and seat is the one through whose eyes it now looks.
	seats []int
	seat  int
	// minds go by seat.
	minds map[int]*ai.Commander
	// vacant is set while the computer stands in for a person who is not at a hosted game.
	vacant bool
	desk
}

// desk is what is a commander's own, and outlasts a reload.
type desk struct {
	// Finished is the last turn whose orders the commander has ended, and Spent the time taken over the next.
	Finished int           `cbor:"finished,omitempty"`
	Spent    time.Duration `cbor:"spent,omitempty"`
	// Resigning is set once they have given up, so that each of their nations does when its turn comes.
	Resigning bool `cbor:"resigning,omitempty"`
	// Log and news wait here while another commander has the screen.
	Log  []Entry `cbor:"log,omitempty"`
	news []engine.Event
	// latest is what the last line of the log was made of, if later events could add to it.
	latest *item
	// written counts the lines of the log, those that have dropped off its start included.
	written int
	// carriedOn is the last turn, and the seat, at whose start the standing orders were carried on.
	carriedOn [2]int
}

// appoint makes the posts anew from the lineup. Those who stay keep their desks, their seats and the screen.
func (s *Session) appoint() {
	from, old, was := s.game.Scenario(), slices.Clone(s.posts), s.appointed
	var renamed renames
	if len(old) > 0 {
		renamed = renamesOf(was, from)
		s.setup = renamed.setup(s.setup)
	}
	s.lineup, s.appointed, s.posts, s.thought = renamed.lineup(s.lineup), from, nil, nil
	asked := func(force scenario.Force) bool {
		return covers(from, s.lineup.Side, force) && !from.Sides[force.Side].Neutral
	}
	if !slices.ContainsFunc(from.Forces, asked) {
		s.lineup.Side = s.nearestSeat().Name
	}
	shown := scenario.Nobody
	for i, c := range s.lineup.commandersOf(from) {
		p := newPost(c, from)
		s.posts = append(s.posts, p)
		j := slices.IndexFunc(old, func(o *post) bool {
			return o != nil && renamed.of(o.Side) == c.Side && o.Name == c.Name && o.Computer == c.Computer && o.Level == c.Level
		})
		if j < 0 {
			continue
		}
		if seat := from.SeatIndex(renamed.of(was.Seats()[old[j].seat].Name)); slices.Contains(p.seats, seat) {
			p.seat = seat
		}
		if p.desk, p.news, p.latest, old[j] = old[j].desk, nil, nil, nil; j == s.shown {
			shown = i
		}
	}
	if shown == scenario.Nobody || s.posts[shown].Computer {
		shown = s.firstShown(asked)
	}
	s.shown = shown
	s.followTurn()
}

// nearestSeat takes the place of one that was shown and is gone.
func (s *Session) nearestSeat() scenario.Seat {
	playing := slices.DeleteFunc(slices.Clone(s.game.Seats()), func(seat scenario.Seat) bool { return s.game.Scenario().Sides[seat.Side].Neutral })
	return playing[min(s.seat, len(playing)-1)]
}

// firstShown is a person who has a force that was asked for, or else any person, or else the computer that has one.
func (s *Session) firstShown(asked func(scenario.Force) bool) int {
	from := s.appointed
	has := func(p *post) bool {
		return slices.ContainsFunc(p.Forces, func(name string) bool { return asked(from.Forces[from.ForceIndex(name)]) })
	}
	if i := slices.IndexFunc(s.posts, func(p *post) bool { return !p.Computer && has(p) }); i >= 0 {
		return i
	}
	if i := slices.IndexFunc(s.posts, func(p *post) bool { return !p.Computer }); i >= 0 {
		return i
	}
	return slices.IndexFunc(s.posts, has)
}

func newPost(c Commander, from *scenario.Scenario) *post {
	p := &post{Commander: c, side: from.SideIndex(c.Side), forces: make([]bool, len(from.Forces)), minds: map[int]*ai.Commander{}}
	for _, name := range c.Forces {
		p.forces[from.ForceIndex(name)] = true
	}
	for i, seat := range from.Seats() {
		if seat.Side == p.side && (seat.Force == scenario.Nobody || p.forces[seat.Force]) {
			p.seats = append(p.seats, i)
		}
	}
	p.seat = p.seats[0]
	return p
}

// followTurn has a commander of several seats look through the one that is to move.
func (s *Session) followTurn() {
	next := s.game.NextSeat()
	s.passing = next != scenario.Nobody && len(s.appointed.TurnOrder) > 0 && s.isSpent(next)
	for _, p := range s.posts {
		if !s.passing && slices.Contains(p.seats, next) {
			p.seat = next
		}
	}
	if p := s.posts[s.shown]; p.seat != s.seat || p.side != s.side {
		s.seat, s.side = p.seat, p.side
		s.revision++
	}
}

// isSpent tells a nation that has nothing left, or whose commander has given up.
func (s *Session) isSpent(seat int) bool {
	view := s.game.View(seat)
	return s.commanderOf(s.seen().Seats()[seat].Force).Resigning || len(view.Friends()) == 0 && len(view.Cities()) == 0
}

func (s *Session) seatName() string { return s.seen().Seats()[s.seat].Name }

// awaitedSeat is the seat of a commander whose orders the game waits for, or Nobody.
func (s *Session) awaitedSeat(p *post) int {
	if i := slices.IndexFunc(p.seats, s.seen().Awaits); i >= 0 {
		return p.seats[i]
	}
	return scenario.Nobody
}

// plays tells a commander who has not left the game.
func (s *Session) plays(p *post) bool { return slices.ContainsFunc(p.seats, s.seen().Plays) }

// Lineup tells who plays what.
func (s *Session) Lineup() Lineup { return s.lineup }

// Reseat changes who plays what in the game as it stands.
func (s *Session) Reseat(lineup Lineup) {
	s.lineup, s.posts = lineup, nil
	s.adopt(s.game)
}

// Commanders lists them all, each with the forces that they now have.
func (s *Session) Commanders() (all []Commander) {
	for _, p := range s.posts {
		c := p.Commander
		c.Forces = slices.Clone(c.Forces)
		all = append(all, c)
	}
	return all
}

// Shown is the index of the commander who has the screen.
func (s *Session) Shown() int { return s.shown }

// Commands tells whether a unit takes its orders from the commander who has the screen, in the seat that is shown.
func (s *Session) Commands(u *engine.Unit) bool {
	return s.posts[s.shown].forces[u.Force] && s.seen().SeatOf(u.Force) == s.seat
}

// Directs tells whether a location is a city of the commander who has the screen.
func (s *Session) Directs(at scenario.Location) bool {
	_, ours := s.View().CityAt(at)
	return ours && s.posts[s.shown].forces[s.View().Controller(at)]
}

// checkCommand refuses an order to a unit of a fellow commander of the seat. The rules refuse those to other seats.
func (s *Session) checkCommand(command engine.Command) error {
	for _, id := range append([]scenario.UnitID{command.Unit}, command.With...) {
		if u, known := s.View().Unit(id); known && s.seen().SeatOf(u.Force) == s.seat && !s.Commands(u) {
			return fmt.Errorf("%s takes its orders from %s", u.Name, s.commanderOf(u.Force).Title())
		}
	}
	switch command.Kind {
	case engine.Build, engine.FlightPath:
		if _, ours := s.View().CityAt(command.At); ours && !s.Directs(command.At) {
			return fmt.Errorf("%s takes its orders from %s", s.Spot(command.At), s.commanderOf(s.View().Controller(command.At)).Title())
		}
	case engine.Buy, engine.Construct, engine.Improve:
		if force, _, err := s.View().Quote(command); err == nil && !s.posts[s.shown].forces[force] {
			return fmt.Errorf("the resources of %s are for %s to spend", s.appointed.Forces[force].Title, s.commanderOf(force).Title())
		}
	}
	return nil
}

// CommanderOf gives that of a force which is not neutral.
func (s *Session) CommanderOf(force int) Commander { return s.commanderOf(force).Commander }

func (s *Session) commanderOf(force int) *post {
	return s.posts[slices.IndexFunc(s.posts, func(p *post) bool { return p.forces[force] })]
}
