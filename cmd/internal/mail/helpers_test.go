package mail

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"e2/cmd/internal/project"
	"e2/cmd/internal/session"
	"e2/engine"
	"e2/engine/ai"
	"e2/engine/scenario"
)

const (
	cheapWork = 2
	testSeed  = 7
)

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t testing.TB, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Errorf("wanted an error with %q, got: %v", words, err)
	}
}

func load(t testing.TB, path string) *scenario.Scenario {
	loaded, err := project.LoadScenario(path, "")
	check(t, err)
	return loaded.Scenario
}

func example(t testing.TB, name string) *scenario.Scenario {
	return load(t, filepath.Join("../../../examples", name, name+".e2"))
}

// A player has a machine of their own, on which the program is started afresh for everything that they do.
type player struct {
	testing.TB
	person      int
	home, files string
}

func (p *player) password() string { return fmt.Sprint("password ", p.person) }

func (p *player) box() *Box {
	b, err := OpenBox(p.home)
	check(p, err)
	b.drawSeed = func() uint64 { return testSeed }
	return b
}

func (p *player) game() *Game { return p.box().Games()[0] }

// save puts a file among the player's own, as saving an attachment would.
func (p *player) save(name string, file []byte) string {
	path := filepath.Join(p.files, name)
	check(p, os.WriteFile(path, file, 0o666))
	return path
}

func (p *player) receive(path string) (*Game, error) {
	return p.box().Receive(p.save(filepath.Base(path), must(os.ReadFile(path))))
}

func (p *player) sit(g *Game) *Sitting {
	p.Helper()
	key, err := g.Unlock(p.person, p.password())
	check(p, err)
	t, err := g.Sit(key)
	check(p, err)
	check(p, t.Recall())
	check(p, t.CatchUp())
	return t
}

// A party is the players of one game, by person, and the file that is on its way between them.
type party struct {
	testing.TB
	players map[int]*player
	file    string
	due     int
	turn    int
	// sizes are those of the files that have been sent.
	sizes []int
	// sat and ordered may be nil. They hear of each sitting before its first order, and of each order of a person.
	sat     func(*Sitting)
	ordered func(engine.Command)
}

func person(name, side string, forces ...string) session.Commander {
	return session.Commander{Name: name, Side: side, Forces: forces}
}

func computer(side string, forces ...string) session.Commander {
	return session.Commander{Side: side, Forces: forces, Computer: true, Level: ai.Easy}
}

func lineupOf(commanders ...session.Commander) session.Lineup {
	return session.Lineup{Side: commanders[0].Side, Commanders: commanders}
}

// found has the first person start a game.
func found(t testing.TB, from *scenario.Scenario, setup engine.Setup, lineup session.Lineup) *party {
	s, p := session.New(from, setup, lineup), &party{TB: t, players: map[int]*player{}}
	for i, c := range s.Commanders() {
		if !c.Computer {
			p.players[i] = &player{TB: t, person: i, home: t.TempDir(), files: t.TempDir()}
		}
	}
	founder := p.players[slices.IndexFunc(s.Commanders(), func(c session.Commander) bool { return !c.Computer })]
	g, err := founder.box().Found(s, founder.person, must(NewKey(founder.password(), cheapWork)), founder.files)
	check(t, err)
	p.post(g)
	return p
}

// crossroads is a small game of three people, Ann, Bob and Cy, who have all taken their seats. Ann is due.
func crossroads(t testing.TB) *party {
	p := found(t, load(t, "testdata/crossroads.e2"), engine.Setup{}, lineupOf(person("Ann", "west"), person("Bob", "east"), person("Cy", "north")))
	p.playTo(1)
	return p
}

func (p *party) post(g *Game) {
	check(p, g.Post())
	p.file, p.due, p.turn = g.Outgoing(), g.Due(), g.Turn()
	p.sizes = append(p.sizes, int(must(os.Stat(p.file)).Size()))
}

// open has the person who is due take in their file, and gives nil if all that they could do was to take their seat.
func (p *party) open() *Sitting {
	p.Helper()
	who := p.players[p.due]
	g, err := who.receive(p.file)
	check(p, err)
	if !g.Seated(who.person) {
		check(p, g.Join(who.person, must(NewKey(who.password(), cheapWork))))
		if g.Due() != who.person {
			p.post(g)
			return nil
		}
	}
	return who.sit(g)
}

// pass plays whatever the file that is on its way asks for.
func (p *party) pass() {
	p.Helper()
	if t := p.open(); t != nil {
		if p.sat != nil {
			p.sat(t)
		}
		p.finish(t)
	}
}

func (p *party) playTo(turn int) {
	p.Helper()
	for p.turn < turn && p.due != scenario.Nobody {
		p.pass()
	}
}

// finish gives the person's orders as the computer would, lets the computer move, and sends the turn.
func (p *party) finish(t *Sitting) {
	p.Helper()
	s, minds := t.Session, map[int]*ai.Commander{}
	if !t.HasTurn() {
		p.Fatal("there is no turn to play")
	}
	for !t.Finished() {
		if s.TakeNews(); !s.YourTurn() {
			s.Think(time.Second)
			continue
		}
		seat, from := s.View().Seat(), s.View().Scenario()
		if minds[seat] == nil {
			minds[seat] = ai.Seat(ai.Normal, s.Setup(), seat)
			for _, force := range from.Forces {
				minds[seat].Forces = append(minds[seat].Forces, slices.Contains(s.Commanders()[s.Shown()].Forces, force.Name))
			}
		}
		command := minds[seat].Next(s.View())
		if s.Check(command) != nil {
			command = engine.Command{Kind: engine.EndTurn}
		}
		if check(p, s.Order(command)); p.ordered != nil {
			p.ordered(command)
		}
	}
	check(p, t.Send())
	p.post(t.game)
}

func march(t testing.TB, s *session.Session, name string, x, y int) {
	t.Helper()
	check(t, s.Order(engine.Command{Kind: engine.Move, Unit: unit(s, name).ID, At: scenario.Location{X: x, Y: y}}))
}

func unit(s *session.Session, name string) *engine.Unit {
	known := slices.Concat(s.View().Friends(), s.View().Enemies())
	if i := slices.IndexFunc(known, func(u *engine.Unit) bool { return u.Name == name }); i >= 0 {
		return known[i]
	}
	return nil
}

func endTurn(t testing.TB, s *session.Session) {
	check(t, s.Order(engine.Command{Kind: engine.EndTurn}))
}
