package netplay

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/gofrs/flock"

	"e2/cmd/internal/project"
	"e2/cmd/internal/session"
)

// NewGame takes a session over, gives each of its people a code, and keeps it in a file that must not exist yet.
func NewGame(s *session.Session, path string) (*Game, error) {
	umpire := session.NewUmpire(s)
	var seats []seat
	for _, c := range umpire.Commanders() {
		if seats = append(seats, seat{}); !c.Computer {
			seats[len(seats)-1] = seat{Code: newCode(), Name: cmp.Or(plain(c.Name), plain(c.Command(umpire.Scenario())))}
		}
	}
	if !slices.ContainsFunc(seats, func(s seat) bool { return s.Code != "" }) {
		return nil, project.Usagef("the computer has every seat, so nobody could join")
	}
	return open(path, func() (*Game, error) {
		if _, err := os.Lstat(path); err == nil {
			return nil, project.Usagef("%s holds a game already", path)
		}
		g := gameOf(umpire)
		return g, g.takeRoll(roll{Seats: seats})
	})
}

// ResumeGame goes on with the game in a file, with the same codes and every order that was acknowledged.
func ResumeGame(path string) (*Game, error) {
	if _, err := project.ReadFile(path); err != nil {
		return nil, err // before a lock is left beside a file that is not there
	}
	return open(path, func() (*Game, error) {
		file, err := project.ReadFile(path)
		if err != nil {
			return nil, err
		}
		g, err := restore(file)
		if err != nil {
			return nil, project.Refusal(path, file, Extension, err)
		}
		return g, nil
	})
}

// MoveGame renames a game's file, unless the game is being hosted.
func MoveGame(path, to string) error {
	unlock, err := claim(path)
	if err != nil {
		return err
	}
	defer unlock()
	if err := os.Rename(path, to); err != nil {
		return project.Usagef("cannot move %s to %s: %v", path, to, errors.Unwrap(err))
	}
	return nil
}

// claim keeps a second host from the file, since each would lose the other's orders.
func claim(path string) (unlock func(), _ error) {
	lock := flock.New(path + ".lock")
	switch locked, err := lock.TryLock(); {
	case err != nil:
		return nil, project.Usagef("cannot write beside %s: %v", path, cmp.Or(errors.Unwrap(err), err))
	case !locked || !isInPlace(lock):
		return nil, project.Usagef("%s is being hosted by another program", path)
	}
	return func() {
		_ = os.Remove(lock.Path()) // one that is left over does no harm
		_ = lock.Unlock()
	}, nil
}

func open(path string, get func() (*Game, error)) (*Game, error) {
	unlock, err := claim(path)
	if err != nil {
		return nil, err
	}
	g, err := get()
	if err == nil {
		g.journal.path, g.unlock = path, unlock
		if err = g.journal.restart(g.whole()); err != nil {
			err = project.Usagef("cannot write %s: %v", path, err)
		}
	}
	if err != nil {
		unlock()
		return nil, err
	}
	return g, nil
}

func gameOf(umpire *session.Umpire) *Game {
	var allowances []allowance
	for range umpire.Commanders() {
		allowances = append(allowances, newAllowance())
	}
	return &Game{
		umpire: umpire, guests: make([]*visitor, len(umpire.Commanders())), log: func(string) {},
		wake: make(chan struct{}, 1), stopped: make(chan struct{}), allowances: allowances,
	}
}

func restore(file []byte) (*Game, error) {
	records, err := readJournal(file)
	if err != nil {
		return nil, err
	}
	s, err := session.Load(records[0].Save)
	if err != nil {
		return nil, err
	}
	g := gameOf(session.NewUmpire(s))
	for i, r := range records {
		if err := g.redo(r); err != nil {
			return nil, fmt.Errorf("its record %d does not fit the game: %w", i+1, err)
		}
	}
	g.concluded = g.umpire.Synopsis().Over
	return g, nil
}

func (g *Game) redo(r record) error {
	for _, act := range r.Acts {
		if err := g.umpire.Redo(act); err != nil {
			return err
		}
	}
	for _, line := range r.Chat {
		if !line.isAmong(len(g.guests)) {
			return errors.New("a line of chat is from or to nobody")
		}
		g.remember(line)
	}
	if r.Roll != nil {
		return g.takeRoll(*r.Roll)
	}
	return nil
}

// takeRoll tells the umpire who is there.
func (g *Game) takeRoll(r roll) error {
	commanders := g.umpire.Commanders()
	if !slices.EqualFunc(r.Seats, commanders, func(s seat, c session.Commander) bool { return (s.Code == "") == c.Computer }) {
		return errors.New("its seats do not match its commanders")
	}
	for i, s := range r.Seats {
		if !commanders[i].Computer {
			g.umpire.Name(i, s.Name)
			g.umpire.StandIn(i, r.Started && !s.Taken)
		}
	}
	if g.roll = r; r.Started {
		g.umpire.Start()
	}
	return nil
}

// isInPlace lets go of a lock whose file the last host removed on leaving, since a third could lock a new one.
func isInPlace(lock *flock.Flock) bool {
	held, err := lock.Stat()
	if found, _ := os.Stat(lock.Path()); err == nil && os.SameFile(held, found) {
		return true
	}
	_ = lock.Unlock()
	return false
}
