package mail

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"e2/cmd/internal/project"
	"e2/cmd/internal/session"
)

// Box holds the games by mail that this machine knows of, and keeps in a folder those that somebody plays on it.
// It and its games are for one goroutine at a time.
type Box struct {
	dir      string
	games    []*Game
	drawSeed func() uint64
}

// OpenBox reads the games that are kept in a folder. The error names any that cannot be read, which are left out.
func OpenBox(dir string) (b *Box, unread error) {
	b = &Box{dir: dir, drawSeed: randomSeed}
	entries, _ := os.ReadDir(dir) // there is none before the first game
	for _, entry := range entries {
		if path := filepath.Join(dir, entry.Name()); isTurnFile(entry.Name()) {
			if err := b.load(path); err != nil {
				unread = errors.Join(unread, fmt.Errorf("%s: %w", path, err))
			}
		}
	}
	return b, unread
}

func (b *Box) load(path string) error {
	var h here
	p, err := readParcel(path, section{"HERE", &h})
	if err != nil || b.find(p.label.ID) != nil {
		return err
	}
	g, err := b.meet(p, h.Folder)
	if err == nil {
		g.here.People = slices.DeleteFunc(h.People, func(person int) bool { return !g.isPerson(person) })
	}
	return err
}

// Games lists them in the order in which they were met.
func (b *Box) Games() []*Game { return slices.Clone(b.games) }

func (b *Box) find(id string) *Game {
	if i := slices.IndexFunc(b.games, func(g *Game) bool { return g.ID() == id }); i >= 0 {
		return b.games[i]
	}
	return nil
}

// meet adds a game that is not in the box.
func (b *Box) meet(p *parcel, folder string) (*Game, error) {
	if p.first().Number > 0 {
		return nil, fmt.Errorf("this file is from another game, of %q, which is not on this machine; open that game's first file, or ask the sender for the whole game",
			printable(p.label.Title))
	}
	g := &Game{box: b, here: here{Folder: folder}}
	if err := g.take(p); err != nil {
		return nil, err
	}
	b.games = append(b.games, g)
	return g, nil
}

// Found makes a game of a session that has been set up, with one of its people in their seat, and a file to Post.
// The session's seed is not used.
func (b *Box) Found(s *session.Session, founder int, key *Key, folder string) (*Game, error) {
	f := &founding{Title: s.Synopsis().Title, Scenario: deflate(s.Source().Encode()), Setup: s.Setup(), Lineup: s.Lineup()}
	f.Setup.Seed, f.Lineup.Commanders = 0, s.Commanders()
	var people []int
	for i, c := range f.Lineup.Commanders {
		if f.Commands = append(f.Commands, c.Command(s.Source())); !c.Computer {
			people = append(people, i)
		}
	}
	if len(people) < 2 || !slices.Contains(people, founder) {
		return nil, errors.New("a game by mail needs two people or more, of whom one starts it")
	}
	g := &Game{box: b, here: here{Folder: absolute(folder)}}
	if err := g.extend(record{From: founder, To: nextToJoin(people, founder), Founding: f, Claim: &key.claim}, key); err != nil {
		return nil, err
	}
	b.games = append(b.games, g)
	return g, nil
}

// Receive takes in a turn file. It gives the file's game if that is known, even with an error. A new game has the
// file's folder for its own.
func (b *Box) Receive(path string) (*Game, error) {
	p, err := readParcel(path)
	if err != nil {
		return nil, err
	}
	g := b.find(p.label.ID)
	if g == nil {
		return b.meet(p, filepath.Dir(absolute(path)))
	}
	g.reread()
	ahead := p.first().Number > len(g.links)
	if err = g.take(p); err == nil {
		err = g.keep()
	}
	// Another's file may well be ahead of this machine, or have come by a shared folder already.
	current := err == nil || ahead || errors.Is(err, ErrStale) && p.last().Number == g.head().Number
	if people, last := g.here.People, p.last(); current && len(people) > 0 && g.isPerson(last.To) && !slices.Contains(people, last.To) {
		due := g.Name(last.To)
		if slices.Contains(people, last.From) && !ahead {
			return g, fmt.Errorf("this file is out of turn: it is the one that %s wrote for %s; send it on to %s", g.Name(last.From), due, due)
		}
		return g, fmt.Errorf("this file is out of turn: it is for %s, not for %s; send it on to %s", due, g.Name(people[len(people)-1]), due)
	}
	return g, err
}

// Forget deletes what this machine keeps of a game. The turn files in its folder stay.
func (b *Box) Forget(g *Game) error {
	for _, path := range []string{g.draftPath(), g.keptPath()} {
		if err := os.Remove(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	b.games = slices.DeleteFunc(b.games, func(other *Game) bool { return other == g })
	return nil
}

func (g *Game) keptPath() string  { return filepath.Join(g.box.dir, g.ID()+Extension) }
func (g *Game) draftPath() string { return filepath.Join(g.box.dir, g.ID()+".e2draft") }

// reread takes up what another window has kept meanwhile.
func (g *Game) reread() {
	var h here
	p, err := readParcel(g.keptPath(), section{"HERE", &h})
	if err != nil || p.label.ID != g.ID() {
		return
	}
	_ = g.take(p) // mostly it holds nothing new
	for _, person := range h.People {
		if g.isPerson(person) && !slices.Contains(g.here.People, person) {
			g.here.People = append([]int{person}, g.here.People...)
		}
	}
}

func (g *Game) keep() error {
	g.reread()
	return g.write()
}

func (g *Game) write() error {
	if len(g.here.People) == 0 {
		return nil
	}
	return project.WriteFile(g.keptPath(), g.parcel(0).encode(section{"HERE", g.here}))
}
