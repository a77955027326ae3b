package mail

import (
	"bytes"
	"crypto/rand"
	"encoding/binary"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"e2/cmd/internal/project"
	"e2/cmd/internal/session"
	"e2/engine/scenario"
)

// Game is a game by mail as this machine knows it. With no Key it tells who plays and whose turn it is, and no more.
// A copy of it may be read on another goroutine.
type Game struct {
	chain
	box  *Box
	here here
	// notices are about the files in its folder that could not be taken in.
	notices []string
}

// here is what a kept game holds beside the links.
type here struct {
	// People are those who have opened their seats on this machine, the latest last.
	People []int  `cbor:"people"`
	Folder string `cbor:"folder"`
}

// ID is the same on every machine.
func (c *chain) ID() string { return idOf(c.links[0]) }

// Title is the scenario's.
func (g *Game) Title() string { return printable(g.founding().Title) }

// Commanders lists the people and the computer's commanders. A person is an index into it.
func (g *Game) Commanders() []session.Commander { return g.founding().Lineup.Commanders }

// Seated tells a person who has chosen a password.
func (g *Game) Seated(person int) bool { return g.claims[person] != nil }

// Due is the person whom the game waits for, or Nobody once it is over.
func (g *Game) Due() int { return g.head().To }

// Sender is the person who had the game last.
func (g *Game) Sender() int { return g.head().From }

// Over tells whether the game has ended.
func (g *Game) Over() bool { return g.Due() == scenario.Nobody }

// Turn is 0 until the game has begun.
func (g *Game) Turn() int { return g.head().Turn }

// Progress grows with every seat that is taken and every turn that is sent.
func (g *Game) Progress() int { return len(g.links) }

// PeopleHere lists those who play on this machine, the latest last.
func (g *Game) PeopleHere() []int { return g.here.People }

// Folder is where its turn files are written and looked for.
func (g *Game) Folder() string { return g.here.Folder }

// Notices tell of the files in its folder that could not be taken in.
func (g *Game) Notices() []string { return g.notices }

// Scenario unpacks the one that the game was founded with.
func (c *chain) Scenario() (*scenario.Scenario, error) {
	file, err := inflate(bytes.NewReader(c.founding().Scenario))
	if err == nil {
		var s *scenario.Scenario
		if s, err = scenario.Decode(file); err == nil {
			return s, nil
		}
	}
	return nil, fmt.Errorf("the scenario of this game cannot be read: %w", err)
}

// UseFolder changes the folder.
func (g *Game) UseFolder(folder string) error {
	g.here.Folder, g.notices = absolute(folder), nil
	return g.keep()
}

// Admit notes that the owner of a key plays on this machine, which from then on keeps the game.
func (g *Game) Admit(key *Key) error {
	person, err := g.Owner(key)
	if err != nil {
		return err
	}
	g.here.People = append(slices.DeleteFunc(slices.Clone(g.here.People), func(p int) bool { return p == person }), person)
	return g.keep()
}

// Owner gives the person whose seat a key opens.
func (g *Game) Owner(key *Key) (int, error) {
	person := slices.IndexFunc(g.claims, func(c *claim) bool { return c != nil && c.Verifier.Equal(key.claim.Verifier) })
	if person < 0 {
		return person, errors.New("this password opens no seat of the game as it now stands")
	}
	return person, nil
}

// Join takes the seat of the person who is due. Whoever takes the last draws the seed, and stays due until they have
// opened the game; anyone else has a file to Post.
func (g *Game) Join(person int, key *Key) error {
	if g.reread(); g.Due() != person || g.Seated(person) {
		return fmt.Errorf("the seat of %s is not to be taken now: it is taken already, or another comes first", g.Name(person))
	}
	r := g.next()
	r.Claim, r.To = &key.claim, nextToJoin(g.free(), person)
	if r.To == person {
		var err error
		if r.Sealed, err = seal(orders{Seed: g.box.drawSeed()}, append(slices.Clone(g.claims), r.Claim)...); err != nil {
			return err
		}
	}
	return g.extend(r, key)
}

// nextToJoin goes from the last commander to the first, who is the likeliest to move first and so can play at once.
func nextToJoin(free []int, joining int) int {
	for _, person := range slices.Backward(free) {
		if person != joining {
			return person
		}
	}
	return joining
}

func randomSeed() uint64 {
	var seed [8]byte
	rand.Read(seed[:])
	return binary.BigEndian.Uint64(seed[:])
}

// extend adds a link of our own. If that cannot be kept, the game stays as it was.
func (g *Game) extend(r record, key *Key) error {
	longer, err := g.add(sign(r, key))
	if err != nil {
		return err
	}
	old := *g
	g.chain = longer
	if err = g.Admit(key); err != nil {
		*g = old
	}
	return err
}

// take adds what is new in a parcel, without keeping it.
func (g *Game) take(p *parcel) error {
	joined, fork, err := g.joined(p)
	switch {
	case err != nil:
		return err
	case fork >= 0:
		return refuse(ErrSecondVersion, "this file holds a second, different version of %s, which this machine has already; agree with the others which version stands, and delete the other's file",
			g.describe(fork))
	case len(joined.links) == len(g.links):
		return refuse(ErrStale, "this file is stale: it has been taken in already, and %s", g.standing())
	}
	g.chain = joined
	return nil
}

// Switch takes a file that was refused as a second version, and drops the first with all that followed from it.
func (g *Game) Switch(path string) error {
	p, err := readParcel(path)
	if err != nil {
		return err
	}
	if p.label.ID != g.ID() {
		return errors.New("this file is now from another game")
	}
	joined, _, err := g.joined(p)
	if err != nil {
		return err
	}
	g.chain, g.notices = joined, nil
	return g.write()
}

// describe names a link.
func (c *chain) describe(number int) string {
	r := c.links[number].record
	if r.Claim != nil {
		return "how " + c.Name(r.From) + " took their seat"
	}
	return fmt.Sprintf("what %s played in turn %d", c.Name(r.From), max(c.links[number-1].record.Turn, 1))
}

func (g *Game) standing() string {
	switch {
	case g.Over():
		return "the game is over"
	case slices.Contains(g.here.People, g.Due()):
		return "it is for " + g.Name(g.Due()) + " to play now; go on with the game"
	}
	return "the game waits for " + g.Name(g.Due()) + "; look for a later file"
}

// Outgoing is the path of the file that Post writes.
func (g *Game) Outgoing() string {
	if g.Over() {
		return g.pathFor("end")
	}
	return g.pathFor("for-" + slug(g.Name(g.Due())))
}

// tag tells the files of two games of one scenario apart, by their names.
func (g *Game) tag() string { return strings.ToLower(g.ID()[:5]) }

func (g *Game) pathFor(ending string) string {
	name := fmt.Sprintf("%s-%s-%03d-%s", slug(g.Title()), g.tag(), len(g.links), ending)
	return filepath.Join(g.here.Folder, strings.Trim(name, "-")+Extension)
}

// Post writes the file for the person who is due, with all that has happened since they last had the game. The file
// that ends a game is for everyone.
func (g *Game) Post() error {
	from := len(g.links) - 1
	for person := range g.claims {
		if person == g.Due() || g.Over() && g.isPerson(person) {
			from = min(from, g.lastOf(person)+1)
		}
	}
	return project.WriteFile(g.Outgoing(), g.parcel(from).encode())
}

// PostWhole writes the game from its start, for a person who lacks a file or moves to another machine.
func (g *Game) PostWhole() (path string, err error) {
	path = g.pathFor("whole")
	return path, project.WriteFile(path, g.parcel(0).encode())
}

func (g *Game) parcel(from int) *parcel { return &parcel{label{g.ID(), g.Title()}, g.links[from:]} }

func absolute(path string) string {
	if whole, err := filepath.Abs(path); err == nil {
		return whole
	}
	return path
}
