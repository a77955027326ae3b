package mail

import (
	"bytes"
	"os"
	"reflect"
	"slices"
	"testing"
	"time"

	"e2/cmd/internal/session"
	"e2/engine"
	"e2/engine/scenario"
)

func exampleNames(t testing.TB) (names []string) {
	for _, entry := range must(os.ReadDir("../../../examples")) {
		if entry.IsDir() {
			names = append(names, entry.Name())
		}
	}
	return names
}

// everySide gives each side to a person.
func everySide(from *scenario.Scenario) session.Lineup {
	var people []session.Commander
	for _, side := range from.Rivals() {
		people = append(people, person(from.Sides[side].Title, from.Sides[side].Name))
	}
	return lineupOf(people...)
}

// likeOneScreen has a party's orders given again at one screen, and wants each person to be told just the same there.
func likeOneScreen(t *testing.T, from *scenario.Scenario, setup engine.Setup, lineup session.Lineup, turns int) {
	p := found(t, from, setup, lineup)
	setup.Seed = testSeed
	twin, sittings := session.New(from, setup, lineup), 0
	p.sat = func(sitting *Sitting) {
		s := sitting.Session
		if !s.YourTurn() {
			return
		}
		twin.HandOver()
		if sittings++; twin.Shown() != s.Shown() || !bytes.Equal(twin.Fingerprint(), s.Fingerprint()) || !slices.Equal(twin.Log(), s.Log()) {
			t.Fatalf("on turn %d, commander %d has another game or another log than at one screen", p.turn, s.Shown())
		}
		if want, got := twin.TakeNews(), s.TakeNews(); !reflect.DeepEqual(want, got) {
			t.Fatalf("on turn %d, commander %d is shown %d events, and at one screen %d", p.turn, s.Shown(), len(got), len(want))
		}
	}
	p.ordered = func(command engine.Command) {
		check(t, twin.Order(command))
		twin.TakeNews()
	}
	if p.playTo(turns + 1); sittings < turns*len(p.players) {
		t.Errorf("%d turns took only %d sittings", turns, sittings)
	}
}

func TestEveryBundledGameGoesByMailAsAtOneScreen(t *testing.T) {
	for _, name := range exampleNames(t) {
		t.Run(name, func(t *testing.T) {
			from := example(t, name)
			likeOneScreen(t, from, engine.Setup{}, everySide(from), 2)
		})
	}
}

func TestParallelPlayWithTwoPeopleOnASide(t *testing.T) {
	lineup := lineupOf(person("Ney", "france"), person("Wellington", "coalition", "allied"), person("Blücher", "coalition", "prussians"))
	likeOneScreen(t, example(t, "waterloo"), engine.Setup{Sequencing: engine.Parallel}, lineup, 2)
}

// wantTheEnd sends the last file to everyone, who must all come to one result.
func (p *party) wantTheEnd(result string) {
	p.Helper()
	for _, who := range p.players {
		g, err := who.receive(p.file)
		if g == nil || !g.Over() || err != nil && g.Sender() != who.person {
			p.Fatalf("the end has not reached commander %d: %v", who.person, err)
		}
		if s := who.sit(g).Session; s.Sealed() || result != "" && s.Result() != result {
			p.Errorf("commander %d has the result %q", who.person, s.Result())
		}
	}
}

func TestComputersPlayBesidePeopleToTheEnd(t *testing.T) {
	for _, sequencing := range []engine.Sequencing{engine.Sequential, engine.Parallel} {
		p := found(t, load(t, "testdata/crossroads.e2"), engine.Setup{Sequencing: sequencing}, lineupOf(computer("west"), person("Bob", "east"), person("Cy", "north")))
		p.playTo(99)
		p.wantTheEnd("")
		if van := p.players[1].sit(p.players[1].game()).Session.Casualties()[0]; p.turn != 6 || van.Strength == 0 {
			t.Errorf("%v play ended on turn %d, and the computer's side had not fought", sequencing, p.turn)
		}
	}
}

func TestNationsTakeTurnsAndAnAllianceResigns(t *testing.T) {
	p := found(t, example(t, "winwar"), engine.Setup{}, lineupOf(
		person("Ann", "axis", "germany", "japan", "italy"), person("Bob", "allies", "britain", "america"), computer("allies", "russia"), person("Cy", "allies", "france")))
	var order []int
	p.sat = func(s *Sitting) {
		if s.Session.YourTurn() {
			order = append(order, s.person)
		}
	}
	if p.playTo(2); !slices.Equal(order, []int{0, 1, 0, 3, 1}) {
		t.Fatalf("the people played in the order %v", order)
	}
	sitting := p.open()
	check(t, sitting.Session.Order(engine.Command{Kind: engine.Resign}))
	p.finish(sitting)
	if p.playTo(3); slices.Contains(order[5:], 0) || p.due != scenario.Nobody {
		t.Fatalf("after giving up, the people played in the order %v and commander %d is due", order[5:], p.due)
	}
	p.wantTheEnd("")
}

func TestOneWhoResignsIsPassedOverAndHearsOfTheEnd(t *testing.T) {
	p := crossroads(t)
	for _, next := range []int{1, scenario.Nobody} {
		sitting := p.open()
		check(t, sitting.Session.Order(engine.Command{Kind: engine.Resign}))
		if p.finish(sitting); p.due != next {
			t.Fatalf("commander %d is due", p.due)
		}
		if next == 1 {
			p.pass()
			if p.pass(); p.due != 1 || !sitting.Session.Sealed() {
				t.Fatalf("after a round, commander %d is due", p.due)
			}
		}
	}
	p.wantTheEnd("Victory for North")
}

func TestAnUnfinishedTurnOutlastsACrash(t *testing.T) {
	lineup := lineupOf(person("Ann", "west"), person("Bob", "east"), computer("north"))
	lineup.TimeLimit = time.Minute
	p := found(t, load(t, "testdata/crossroads.e2"), engine.Setup{}, lineup)
	p.playTo(1)
	ann, first := p.players[0], p.open()
	march(t, first.Session, "Van", 2, 5)
	march(t, first.Session, "Rear", 1, 9)
	must(first.Session.Undo())
	first.Session.Spend(20 * time.Second)
	check(t, first.Keep())

	second := ann.sit(ann.game())
	s := second.Session
	if left, _ := s.TimeLeft(); unit(s, "Van").At.X != 2 || unit(s, "Rear").At.X != 0 || left != 40*time.Second {
		t.Fatalf("the turn came back with the van at %v, the rear at %v and %v left", unit(s, "Van").At, unit(s, "Rear").At, left)
	}
	endTurn(t, s)
	p.finish(second)
	endTurn(t, first.Session)
	wantError(t, first.Send(), "has been played already, in another window")
	if sitting := p.open(); !bytes.Equal(sitting.Session.Fingerprint(), s.Fingerprint()) {
		t.Error("the next person has another game")
	}
}

func TestAPersonMovesToAnotherMachine(t *testing.T) {
	p := crossroads(t)
	p.playTo(2)
	p.pass()
	bob, whole := p.players[1], must(p.players[0].game().PostWhole())
	bob.home = t.TempDir()
	_, err := bob.receive(p.file)
	wantError(t, err, `from another game, of "The Crossroads", which is not on this machine`)
	p.file = whole
	p.playTo(4)
	if here := bob.game().PeopleHere(); !slices.Equal(here, []int{1}) {
		t.Errorf("the new machine is that of %v", here)
	}
}

// BenchmarkFiles plays each bundled game with a person on every side. It measures the opening of the game after that.
func BenchmarkFiles(b *testing.B) {
	for name, turns := range map[string]int{"tutorial": 99, "zama": 99, "waterloo": 99, "gela": 99, "winwar": 20, "empire": 150} {
		b.Run(name, func(b *testing.B) {
			from := example(b, name)
			p := found(b, from, engine.Setup{}, everySide(from))
			p.playTo(turns)
			later, who := slices.Sorted(slices.Values(p.sizes[len(p.players):])), p.players[0]
			var save []byte
			for b.Loop() {
				save = who.sit(who.game()).Session.Save()
			}
			for unit, figure := range map[string]int{"turns": p.turn, "B-first": p.sizes[0], "B-median": later[len(later)/2], "B-most": later[len(later)-1], "B-save": len(save)} {
				b.ReportMetric(float64(figure), unit)
			}
		})
	}
}
