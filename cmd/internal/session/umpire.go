package session

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"e2/engine"
	"e2/engine/scenario"
)

// Umpire keeps a game for people who each have a screen somewhere else. Commanders go by their index. It is for one
// goroutine.
type Umpire struct {
	s       *Session
	started bool
	acts    []Act
}

// Act is one change of the game. A save and the acts since make the game again.
type Act struct {
	Command *engine.Command `cbor:"command,omitempty"`
	// Finishes and Resigns count the commanders from 1.
	Finishes int `cbor:"finishes,omitempty"`
	Resigns  int `cbor:"resigns,omitempty"`
}

// NewUmpire takes a session over. Nobody gives an order until Start.
func NewUmpire(s *Session) *Umpire {
	s.lineup.Commanders = s.Commanders()
	s.design = design{used: s.Designed()}
	s.umpire = &Umpire{s: s}
	return s.umpire
}

// Start lets the game go on.
func (u *Umpire) Start() { u.started = true }

// Synopsis describes the game as it stands.
func (u *Umpire) Synopsis() Synopsis { return u.s.Synopsis() }

// Result words the end of a game that is over.
func (u *Umpire) Result() string { return u.s.Result() }

// Commanders lists them all.
func (u *Umpire) Commanders() []Commander { return u.s.Commanders() }

// Scenario is the whole of it, secrets included.
func (u *Umpire) Scenario() *scenario.Scenario { return u.s.appointed }

// Save gives the bytes of an .e2save file.
func (u *Umpire) Save() []byte { return u.s.Save() }

// Name gives a person their name.
func (u *Umpire) Name(commander int, name string) {
	u.s.posts[commander].Name, u.s.lineup.Commanders[commander].Name = name, name
}

// StandIn has the computer play for a person, or stop doing so. It goes on for one who has resigned.
func (u *Umpire) StandIn(commander int, does bool) {
	p := u.s.posts[commander]
	p.vacant = does || p.Resigning
}

// HasResigned tells whether a commander has given up, which takes effect as their turn comes.
func (u *Umpire) HasResigned(commander int) bool { return u.s.posts[commander].Resigning }

// Handle does what a person asks, or tells them why not in words that give nothing away.
func (u *Umpire) Handle(commander int, r Request) error {
	s := u.s
	s.show(commander)
	own := slices.IndexFunc(s.posts[commander].seats, func(seat int) bool { return s.game.Seats()[seat].Name == r.Command.Seat })
	switch {
	case s.game.Over():
		return errors.New("the game is over")
	case own < 0:
		return fmt.Errorf("you do not command %.40q", r.Command.Seat)
	case u.HasResigned(commander) || !s.plays(s.posts[commander]):
		return errors.New("you have left the game")
	case !u.started:
		return errors.New("the game has not begun")
	case r.Command.Kind == engine.Resign:
		u.resign(commander)
		return nil
	case r.Turn != s.game.Turn() || r.Command.Seat != s.seatName():
		return errors.New("that order came after its turn had ended")
	case r.CarryOn:
		s.CarryOn()
		return nil
	}
	if err := s.Check(r.Command); err != nil {
		return err
	}
	return s.carryOut(r.Command)
}

func (u *Umpire) resign(commander int) {
	p := u.s.posts[commander]
	p.Resigning, p.vacant = true, true
	u.note(Act{Resigns: commander + 1})
	u.s.followTurn()
}

// Step gives one command for the computer, or for one who has resigned, and tells whether any was due.
func (u *Umpire) Step() bool {
	s := u.s
	p := s.awaitedComputer()
	if p == nil {
		return false
	}
	// A side is not given up under a fellow commander who plays on. The computer then keeps the forces.
	seat := s.awaitedSeat(p)
	abandoned := p.Resigning && !slices.ContainsFunc(s.posts, func(q *post) bool { return !q.Computer && !q.Resigning && slices.Contains(q.seats, seat) })
	if s.passing || abandoned {
		s.pass(p)
	} else {
		s.obey(p, s.mindOf(p, seat).Next(s.game.View(seat)))
	}
	return true
}

// Spend runs the clocks of the people whose orders are due. It tells whether Step or EndLateTurns has work to do.
func (u *Umpire) Spend(elapsed time.Duration) (due bool) {
	if u.s.awaitedComputer() != nil {
		return true
	}
	for _, commander := range u.s.Owing() {
		u.s.posts[commander].Spent += elapsed
	}
	return len(u.late()) > 0
}

func (u *Umpire) late() []int {
	limit := u.s.lineup.TimeLimit
	return slices.DeleteFunc(u.s.Owing(), func(i int) bool { return limit == 0 || u.s.posts[i].Spent < limit || u.s.computerPlays(i) })
}

// EndLateTurns ends the orders of those whose time is up, and lists them.
func (u *Umpire) EndLateTurns() []int {
	late := u.late()
	for _, commander := range late {
		_ = u.s.finish(u.s.posts[commander]) // a seat that is awaited may always end its turn
	}
	return late
}

// note does nothing for a game that has no umpire.
func (u *Umpire) note(act Act) {
	if u == nil {
		return
	}
	u.acts = append(u.acts, act)
	u.s.news = latestNews(u.s.news)
	for _, p := range u.s.posts {
		p.news = latestNews(p.news)
	}
}

// TakeActs gives those since the last call.
func (u *Umpire) TakeActs() []Act {
	acts := u.acts
	u.acts = nil
	return acts
}

// Redo takes an act again, in a game that has been loaded from the save before it.
func (u *Umpire) Redo(act Act) error {
	defer u.TakeActs()
	s := u.s
	exists := func(number int) bool { return number >= 1 && number <= len(s.posts) }
	switch {
	case act.Command != nil:
		return s.apply(*act.Command)
	case exists(act.Resigns):
		u.resign(act.Resigns - 1)
		return nil
	case exists(act.Finishes) && s.awaitedSeat(s.posts[act.Finishes-1]) != scenario.Nobody:
		return s.finish(s.posts[act.Finishes-1])
	}
	return errors.New("it is not one that a commander could give")
}
