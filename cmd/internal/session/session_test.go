package session

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"e2/cmd/internal/project"
	"e2/engine"
	"e2/engine/ai"
	"e2/engine/scenario"
)

const skirmish = `
scenario skirmish {
  map { size 14 5; place mill E-1 "The Mill" }
  technology {
    rules sighting
    sighting { detect 4; identify 2 }
    combat { variance 5 }
    unit foot { speed 4; strength 20; entrench }
    unit gun { speed 2; strength 10; fire { strength 10; range 5; accuracy 70 } }
    chart movement {
      |   | clear |
      | * | 1     |
    }
  }
  side west "West"
  side east "East"
  objective mill 3 per_turn
  deploy west { foot B-3 "Van"; gun A-3 "Battery" }
  deploy east { foot C-3 "Picket"; foot F-4 "Scout"; foot N-1 "Reserve" }
  turn 1 { message west "Take the mill."; message east "A secret." }
  victory { turns 4 }
}
`

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func writeFile(t *testing.T, path, contents string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(contents), 0o666); err != nil {
		t.Fatal(err)
	}
}

// edited builds the skirmish with some replacements made.
func edited(t *testing.T, replacements ...string) (b Build) {
	path := filepath.Join(t.TempDir(), "skirmish.e2")
	writeFile(t, path, strings.NewReplacer(replacements...).Replace(skirmish))
	b.Loaded, b.Err = project.LoadScenario(path, "")
	return b
}

func begin(t *testing.T, sequencing engine.Sequencing, lineup Lineup) *Session {
	b := edited(t)
	if b.Err != nil {
		t.Fatal(b.Err, b.Diagnostics)
	}
	s := New(b.Scenario, engine.Setup{Seed: 7, Sequencing: sequencing}, lineup)
	s.letComputerPlay()
	return s
}

func (s *Session) letComputerPlay() {
	for s.TakeNews(); s.awaitedComputer() != nil; s.TakeNews() {
		s.Think(time.Minute)
	}
}

func (s *Session) named(name string) *engine.Unit {
	u, _ := s.game.UnitNamed(name)
	return u
}

func (s *Session) give(t *testing.T, kind engine.Kind, unit, at string) {
	t.Helper()
	command := engine.Command{Kind: kind, At: location(at)}
	if unit != "" {
		command.Unit = s.named(unit).ID
	}
	if err := s.Order(command); err != nil {
		t.Fatal(err)
	}
}

func (s *Session) logText() (text string) {
	for _, entry := range s.Log() {
		text += entry.Text + "\n"
	}
	return text
}

func location(word string) scenario.Location {
	at, _ := scenario.ParseLocation(word)
	return at
}

func TestThePersonAndTheComputerTakeTurnsToTheEnd(t *testing.T) {
	for _, sequencing := range []engine.Sequencing{engine.Sequential, engine.Parallel} {
		for _, side := range []string{"west", "east"} {
			s, turns := begin(t, sequencing, Lineup{Side: side}), 0
			for ; s.YourTurn(); turns++ {
				if saved := must(engine.Load(s.Save())); saved.NextSeat() != s.View().Side() {
					t.Errorf("%v as %s: a save awaits side %d", sequencing, side, saved.NextSeat())
				}
				s.give(t, engine.EndTurn, "", "")
				s.letComputerPlay()
			}
			if turns != 4 || !strings.HasSuffix(s.logText(), s.Result()+"\n") {
				t.Errorf("%v as %s: %d turns were played, with the log:\n%s", sequencing, side, turns, s.logText())
			}
		}
	}
}

func TestNoOrderIsTakenOutOfTurnOrFromAWatcher(t *testing.T) {
	s := begin(t, engine.Parallel, Lineup{Side: "west"})
	s.give(t, engine.EndTurn, "", "")
	if err := s.Order(engine.Command{Kind: engine.EndTurn}); err == nil || s.YourTurn() {
		t.Error("an order was taken while the computer gives its own")
	}
	watched := New(edited(t).Scenario, engine.Setup{}, Lineup{Side: "west", Levels: map[string]ai.Level{"west": ai.Easy}})
	if err := watched.Order(engine.Command{Kind: engine.EndTurn}); err == nil {
		t.Error("an order was taken from a watcher")
	}
	if watched.letComputerPlay(); !watched.View().Over() {
		t.Error("a watched game did not play itself out")
	}
}

func TestTheLogHoldsOnlyWhatTheSideSaw(t *testing.T) {
	s := begin(t, engine.Sequential, Lineup{Side: "west"})
	s.give(t, engine.Attack, "Van", "C-3")
	s.give(t, engine.Fire, "Battery", "B-5")
	log := s.logText()
	for text, told := range map[string]bool{
		"Turn 1\n": true, "Take the mill.": true, "Van attacks C-3.": true, "Picket loses ": true,
		"Battery fires on B-5: no hit seen.": true, "A secret.": false, "Scout": false, "Reserve": false,
	} {
		if strings.Contains(log, text) != told {
			t.Errorf("that the log tells %q should be %v:\n%s", text, told, log)
		}
	}
}

func TestANewOrderTakesAGuardOffTheQueueAndKeepsTheRest(t *testing.T) {
	s := begin(t, engine.Parallel, Lineup{Side: "west"})
	s.give(t, engine.Move, "Van", "B-1")
	s.give(t, engine.Guard, "Van", "")
	if s.Order(engine.Command{Kind: engine.Fire, Unit: s.named("Van").ID}) == nil || len(s.named("Van").Orders) != 2 {
		t.Fatal("a refused order changed the queue")
	}
	s.give(t, engine.Move, "Van", "E-1")
	if orders := s.named("Van").Orders; len(orders) != 2 || orders[0].At != location("B-1") || orders[1].At != location("E-1") {
		t.Errorf("the queue is %+v", orders)
	}
}

func TestAdviceSplitsAPathWhereThePointsRunOut(t *testing.T) {
	want := []bool{false, false, false, true}
	for _, sequencing := range []engine.Sequencing{engine.Sequential, engine.Parallel} {
		s := begin(t, sequencing, Lineup{Side: "west"})
		s.Reload(edited(t, `foot B-3 "Van"`, `foot A-1 "Van"`), new(strings.Builder))
		s.letComputerPlay()
		s.give(t, engine.Move, "Van", "B-1")
		advice := s.Advise(s.Approach(s.named("Van"), location("F-1")))
		var later []bool
		for _, leg := range advice.Legs {
			later = append(later, leg.Later)
		}
		if !slices.Equal(later, want) || advice.Cost != scenario.Whole(4) || advice.Legs[3].Turns != 1 || advice.Legs[0].From != location("B-1") {
			t.Errorf("%v: the advice is %+v", sequencing, advice)
		}
	}
}

func TestAdviceForeseesTheLossesOfWhatIsIdentified(t *testing.T) {
	s := begin(t, engine.Sequential, Lineup{Side: "west"})
	advise := func(unit, at string) *Odds { return s.Advise(s.Approach(s.named(unit), location(at))).Odds }
	if odds := advise("Van", "C-3"); odds.Accuracy != 0 || odds.Attacker.Losses.Least() != 3 || odds.Defenders[0].Losses.Most() != 9 {
		t.Errorf("an attack has the odds %+v", odds)
	}
	if odds := advise("Battery", "C-3"); odds.Accuracy != 70 || odds.Defenders[0].Dealt.Damage() != 3 || odds.Defenders[0].Losses.Least() != 0 {
		t.Errorf("a shot has the odds %+v", odds)
	}
	if odds := advise("Van", "F-4"); odds != nil {
		t.Errorf("an unsighted unit gives the odds %+v", odds)
	}
	s.give(t, engine.Move, "Van", "C-4")
	if odds := advise("Van", "F-4"); odds == nil || !odds.Unknown || odds.Defenders != nil {
		t.Errorf("a contact gives the odds %+v", odds)
	}
}
