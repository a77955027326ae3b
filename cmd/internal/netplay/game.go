package netplay

import (
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"e2/cmd/internal/session"
)

// Game is one game that a Server hosts. It is safe for concurrent use.
type Game struct {
	// allowances go by commander.
	allowances []allowance

	// turn guards the rest, and is taken through change or read.
	turn    sync.Mutex
	umpire  *session.Umpire
	roll    roll
	guests  []*visitor
	journal journal
	unlock  func()
	// unwritten is what the journal lacks, apart from the umpire's acts.
	unwritten record
	// chat holds the last of all that was said, and revision counts the changes.
	chat           []Line
	said, revision int
	concluded      bool
	// failure says why the game has stopped.
	failure error
	log     func(string)

	wake    chan struct{}
	stopped chan struct{}
}

// roll is who sits at a game.
type roll struct {
	Started bool `cbor:"started,omitempty"`
	// Seats has an entry for each commander.
	Seats []seat `cbor:"seats"`
}

// seat has no code if it is the computer's.
type seat struct {
	Code  string `cbor:"code,omitempty"`
	Name  string `cbor:"name,omitempty"`
	Taken bool   `cbor:"taken,omitempty"`
}

// Seat is a commander as the host sees them.
type Seat struct {
	Member
	// Command names the side, or the forces that they have of it.
	Command string
	Side    string
	Forces  []string
	// Code is empty for the computer.
	Code string
}

// errClosed stops a game that can be resumed.
var errClosed = errors.New("the host has stopped")

// change does something to the game, unless that is refused, and wakes whoever may care.
func (g *Game) change(do func() error) error {
	return g.read(func() error {
		if err := do(); err != nil {
			return err
		}
		g.unwritten.Acts = append(g.unwritten.Acts, g.umpire.TakeActs()...)
		g.conclude()
		g.revision++
		nudge(g.wake)
		for _, v := range g.guests {
			if v != nil {
				nudge(v.nudged)
			}
		}
		return nil
	})
}

// read stops a game that panics, since a fault in one must not end the others.
func (g *Game) read(do func() error) (err error) {
	g.turn.Lock()
	defer g.turn.Unlock()
	defer func() {
		if fault := recover(); fault != nil {
			g.stop(fmt.Errorf("the game has stopped at a fault in E2: %v", fault))
			err = g.failure
		}
	}()
	if g.failure != nil {
		return g.failure
	}
	return do()
}

func nudge(sleeper chan struct{}) {
	select {
	case sleeper <- struct{}{}:
	default:
	}
}

func (g *Game) stop(why error) {
	if g.failure == nil {
		g.failure = why
		g.journal.close()
		g.unlock()
		close(g.stopped)
	}
}

// commit puts all that has happened on the disk. Nobody is told of anything before that.
func (g *Game) commit() (err error) {
	switch {
	case g.unwritten.isEmpty():
		return nil
	case g.journal.acts+g.unwritten.weight() > actsBetweenSaves:
		err = g.journal.restart(g.whole())
	default:
		err = g.journal.add(g.unwritten)
	}
	if g.unwritten = (record{}); err != nil {
		g.stop(fmt.Errorf("the game has stopped, since the host cannot write its file: %w", err))
	}
	return g.failure
}

func (g *Game) whole() record { return record{Save: g.umpire.Save(), Roll: &g.roll, Chat: g.chat} }

func (g *Game) conclude() {
	if !g.concluded && g.umpire.Synopsis().Over {
		g.concluded = true
		g.announce("%s", g.umpire.Result())
		_ = g.commit() // the host acts on the result with no guest there; a failure closes stopped
	}
}

// The computer gives up the game's lock after thinkingTime, and clocks are looked at every clockTick.
const (
	thinkingTime = 20 * time.Millisecond
	clockTick    = 200 * time.Millisecond
)

// run plays for the computer and keeps the clocks, until the game is stopped.
func (g *Game) run() {
	ticks := time.NewTicker(clockTick)
	defer ticks.Stop()
	for last := time.Now(); ; {
		var due bool
		// A longer gap is time in which the machine slept.
		elapsed := min(time.Since(last), 5*time.Second)
		_ = g.read(func() error { // a failure closes stopped
			if !slices.ContainsFunc(g.guests, func(v *visitor) bool { return v != nil }) {
				elapsed = 0 // a game that all have left does not run out its turns
			}
			due = g.umpire.Spend(elapsed)
			return nil
		})
		if due {
			_ = g.change(g.playOn)
		}
		last = time.Now()
		select {
		case <-g.stopped:
			return
		case <-g.wake:
		case <-ticks.C:
		}
	}
}

func (g *Game) playOn() error {
	for _, late := range g.umpire.EndLateTurns() {
		g.announce("Time ran out for %s.", g.roll.Seats[late].Name)
	}
	for start := time.Now(); time.Since(start) < thinkingTime && g.umpire.Step(); {
	}
	return nil
}

// Seats lists the commanders, with their codes.
func (g *Game) Seats() (seats []Seat) {
	g.turn.Lock()
	defer g.turn.Unlock()
	commanders := g.umpire.Commanders()
	for i, member := range g.company().Members {
		c := commanders[i]
		seats = append(seats, Seat{member, c.Command(g.umpire.Scenario()), c.Side, c.Forces, g.roll.Seats[i].Code})
	}
	return seats
}

// Synopsis describes the game as it stands.
func (g *Game) Synopsis() session.Synopsis {
	g.turn.Lock()
	defer g.turn.Unlock()
	return g.umpire.Synopsis()
}

// Result words the end of a game that is over.
func (g *Game) Result() string {
	g.turn.Lock()
	defer g.turn.Unlock()
	return g.umpire.Result()
}

// Save gives the whole game as the bytes of an .e2save file.
func (g *Game) Save() []byte {
	g.turn.Lock()
	defer g.turn.Unlock()
	return g.umpire.Save()
}

// Path is the game's file.
func (g *Game) Path() string { return g.journal.path }

// Stopped is closed once the game has been closed or has failed. Close then tells which.
func (g *Game) Stopped() <-chan struct{} { return g.stopped }

// Close leaves the game in its file, the clocks included. Its guests wait for it to be resumed.
func (g *Game) Close() error {
	err := g.read(func() error {
		if err := g.journal.restart(g.whole()); err != nil {
			g.stop(fmt.Errorf("the host cannot write the game's file: %w", err))
		}
		g.stop(errClosed)
		return g.failure
	})
	if errors.Is(err, errClosed) {
		return nil
	}
	return err
}

func (g *Game) company() Company {
	company := Company{Started: g.roll.Started}
	for i, c := range g.umpire.Commanders() {
		v := g.guests[i]
		company.Members = append(company.Members, Member{
			Name: c.Title(), Computer: c.Computer, Taken: c.Computer || g.roll.Seats[i].Taken, Present: c.Computer || v != nil,
			Ready: v != nil && v.ready, Resigned: g.umpire.HasResigned(i),
		})
	}
	return company
}

func (c Company) equal(other Company) bool {
	return c.Started == other.Started && slices.Equal(c.Members, other.Members)
}
