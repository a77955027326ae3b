package session

import (
	"bytes"
	"io"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/fxamacker/cbor/v2"

	"e2/engine"
	"e2/engine/ai"
	"e2/engine/scenario"
)

var (
	sequencings = []engine.Sequencing{engine.Sequential, engine.Parallel}
	twoPeople   = Lineup{Side: "west", Commanders: []Commander{{Name: "First", Side: "west"}, {Name: "Second", Side: "east"}}}
	withAlly    = []string{`side west "West"`, `side west "West" { force west; force ally }`, `; gun A-3 "Battery" }`, `}; deploy ally { foot A-2 "Friend" }`}
	withNorth   = []string{`side east "East"`, `side east "East"; side north "North"; deploy north { foot N-5 "Third" }`}
)

func seated(t *testing.T, sequencing engine.Sequencing, lineup Lineup, replacements ...string) *Session {
	t.Helper()
	b := edited(t, replacements...)
	if b.Err != nil {
		t.Fatal(b.Err, b.Diagnostics)
	}
	return New(b.Scenario, engine.Setup{Sequencing: sequencing}, lineup)
}

// pass gives a command that ends the turn, and lets the computer play up to the next person's.
func pass(t *testing.T, s *Session, kind engine.Kind) {
	t.Helper()
	if err := s.Order(engine.Command{Kind: kind}); err != nil {
		t.Fatal(err)
	}
	s.letComputerPlay()
	s.HandOver()
}

func logged(s *Session, text string) bool {
	return slices.ContainsFunc(s.Log(), func(e Entry) bool { return strings.Contains(e.Text, text) })
}

func TestPeopleTakeTurnsAndKeepTheirOwnLogs(t *testing.T) {
	for _, sequencing := range sequencings {
		s := seated(t, sequencing, twoPeople)
		for i := 0; !s.View().Over(); i++ {
			if s.Shown() != i%2 || s.View().Side() != i%2 || s.View().Turn() != i/2+1 || !s.YourTurn() {
				t.Fatalf("%v: at step %d commander %d is shown on turn %d", sequencing, i, s.Shown(), s.View().Turn())
			}
			if logged(s, "A secret.") != (i%2 == 1) || logged(s, "Take the mill.") != (i%2 == 0) {
				t.Fatalf("%v: commander %d reads %v", sequencing, i%2, s.Log())
			}
			pass(t, s, engine.EndTurn)
			s = must(Load(s.Save()))
		}
		if got := len(s.Scores(0)); got != 5 {
			t.Errorf("%v: four turns left %d scores", sequencing, got)
		}
	}
}

func TestAlliesCommandOnlyTheirOwnForces(t *testing.T) {
	for _, sequencing := range sequencings {
		lineup := Lineup{Side: "west", Commanders: []Commander{{Name: "First", Side: "west"}, {Name: "Second", Side: "west", Forces: []string{"ally"}}}}
		s := seated(t, sequencing, lineup, withAlly...)
		s.letComputerPlay()
		friend, _ := s.game.UnitNamed("Friend")
		guard := engine.Command{Kind: engine.Guard, Unit: friend.ID}
		if err := s.Order(guard); err == nil || err.Error() != "Friend takes its orders from Second" || len(s.Idle()) != 1 {
			t.Fatalf("%v: got %v, and %d idle units", sequencing, err, len(s.Idle()))
		}
		if pass(t, s, engine.EndTurn); s.Shown() != 1 || s.View().Turn() != 1 || s.Order(guard) != nil {
			t.Fatalf("%v: the ally did not get the same turn", sequencing)
		}
		for level := range ai.Hard + 1 {
			lineup.Commanders[1].Computer, lineup.Commanders[1].Level = true, level
			s = seated(t, sequencing, lineup, withAlly...)
			for s.letComputerPlay(); !s.View().Over(); {
				pass(t, s, engine.EndTurn)
			}
			van, orders := s.game.Scenario().Units[0], 0
			for step, g := range s.Retrace(must(s.GameAt(0))) {
				if u, found := g.UnitNamed(van.Name); found && step.Command.Unit == u.ID {
					t.Fatalf("%v, %v: the computer gave the person's unit %+v", sequencing, level, step.Command)
				} else if step.Command.Unit == friend.ID {
					orders++
				}
			}
			if orders == 0 {
				t.Errorf("%v, %v: the computer gave its own unit no order", sequencing, level)
			}
		}
	}
}

func TestResigningLosesTheGameAndPaysTheOtherSide(t *testing.T) {
	for _, sequencing := range sequencings {
		s := seated(t, sequencing, twoPeople, "turns 4", "turns 4; value foot 5", "turn 1 {", "turn 1 { award west 100;")
		pass(t, s, engine.Resign)
		if v := s.View(); !v.Over() || v.Winner() != 1 || v.Score(0) != 100 || v.Score(1) < 3+5 || !logged(s, "West resigns.") {
			t.Errorf("%v: side %d won by %d to %d", sequencing, v.Winner(), v.Score(0), v.Score(1))
		}
		if !bytes.Equal(must(s.game.Replay()).Save(), s.game.Save()) {
			t.Errorf("%v: the replay ends otherwise", sequencing)
		}
	}
}

func TestOtherSidesPlayOnAfterOneResigns(t *testing.T) {
	for _, sequencing := range sequencings {
		late := "turn 3 { reinforce west A-1 { foot }; win west }; turn 1 { award west 100;"
		s := seated(t, sequencing, twoPeople, append(withNorth, "turn 1 {", late)...)
		s.letComputerPlay()
		for pass(t, s, engine.Resign); !s.View().Over(); pass(t, s, engine.EndTurn) {
			if s = must(Load(s.Save())); s.Shown() != 1 {
				t.Fatalf("%v: commander %d has the screen", sequencing, s.Shown())
			}
			s.Reload(Build{Loaded: edited(t, append(withNorth, "turn 1 {", late)...).Loaded}, io.Discard)
		}
		if v := s.View(); v.Turn() != 4 || v.Winner() == 0 || len(s.game.View(0).Friends()) > 0 {
			t.Errorf("%v: side %d won on turn %d", sequencing, v.Winner(), v.Turn())
		}
		for i, moment := range s.TurnStarts() {
			if turn := must(s.GameAt(moment)).Turn(); turn != i+1 || len(s.TurnStarts()) != 4 {
				t.Errorf("%v: turn %d is said to start in turn %d", sequencing, i+1, turn)
			}
		}
	}
}

func TestASaveKeepsTheSeatsAndTheClock(t *testing.T) {
	lineup := Lineup{Side: "west", TimeLimit: time.Minute, Commanders: []Commander{{Name: "先手", Side: "west"}, {Side: "east", Computer: true, Level: ai.Hard}}}
	s := seated(t, engine.Sequential, lineup)
	pass(t, s, engine.EndTurn)
	s.Spend(40 * time.Second)
	opened := must(Load(s.Save()))
	if left, _ := opened.TimeLeft(); left != 20*time.Second || !reflect.DeepEqual(opened.Lineup(), lineup) || !bytes.Equal(opened.Save(), s.Save()) {
		t.Errorf("%v is left, with %+v", left, opened.Lineup())
	}
	if opened.Spend(19*time.Second) || !opened.Spend(time.Second) {
		t.Error("the time is not up after a minute")
	}
	if synopsis := must(Summarize(s.Save())); synopsis != s.Synopsis() || must(engine.Load(s.Save())).Turn() != 2 {
		t.Errorf("the save says %+v", synopsis)
	}
}

func TestAnOldSaveOpensAsItWasAfterATypeIsInsertedOrRenamed(t *testing.T) {
	s := seated(t, engine.Sequential, twoPeople)
	pass(t, s, engine.EndTurn)
	saved := s.Save()
	if s.Reload(edited(t, "unit foot", "unit horse { speed 9; strength 5 }; unit rifles", "foot ", "rifles "), io.Discard).Failed {
		t.Fatal(s.Problems())
	}
	opened := must(Load(saved))
	kind := opened.View().Scenario().Technology.Types[opened.View().Friends()[0].Type]
	if kind.Name != "foot" || !bytes.Equal(opened.Save(), saved) {
		t.Errorf("the first unit is now of the type %s", kind.Name)
	}
}

func TestAnAttackRepeatedFromASaveHasTheSameResult(t *testing.T) {
	results := map[int]bool{}
	for seed := range uint64(8) {
		s := New(edited(t).Scenario, engine.Setup{Seed: seed}, twoPeople)
		attack := func(s *Session) int {
			van := s.View().Friends()[0]
			if err := s.Order(engine.Command{Kind: engine.Attack, Unit: van.ID, At: scenario.At(2, 2)}); err != nil {
				t.Fatal(err)
			}
			return van.Strength
		}
		opened := must(Load(s.Save()))
		if results[attack(s)] = true; attack(opened) == 0 || !bytes.Equal(opened.Save(), s.Save()) {
			t.Errorf("seed %d: the attack went otherwise", seed)
		}
	}
	if len(results) < 2 {
		t.Error("luck has no part in the attack")
	}
}

func TestAnEndingByChanceReplaysTheSameWay(t *testing.T) {
	endings := map[int]bool{}
	from := seated(t, engine.Sequential, twoPeople, "victory", "turn 2..4 chance 40 { win east }; victory").game.Source()
	for seed := range uint64(8) {
		s := New(from, engine.Setup{Seed: seed}, twoPeople)
		for !s.View().Over() {
			pass(t, s, engine.EndTurn)
		}
		if endings[s.View().Turn()] = true; !bytes.Equal(must(must(engine.Load(s.Save())).Replay()).Save(), s.game.Save()) {
			t.Errorf("seed %d: the replay ends otherwise", seed)
		}
	}
	if len(endings) < 2 {
		t.Error("chance has no part in the ending")
	}
}

// FuzzTable puts any item in a sound frame, since the checksum would keep altered files from ever reaching the table.
func FuzzTable(f *testing.F) {
	s := New(must(scenario.Decode(must(os.ReadFile("../../../engine/testdata/format1/melee.SCN")))), engine.Setup{}, Lineup{})
	var table cbor.RawMessage
	if err := engine.ReadTable(s.Save(), &table); err != nil {
		f.Fatal(err)
	}
	f.Add([]byte(table))
	f.Fuzz(func(t *testing.T, item []byte) {
		if cbor.Wellformed(item) != nil {
			return
		}
		if opened, err := Load(s.game.SaveWith(cbor.RawMessage(item))); err == nil {
			opened.HandOver()
			opened.Scores(0)
			must(Load(opened.Save()))
		}
	})
}
