package engine_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"e2/engine"
	"e2/engine/ai"
	"e2/engine/scenario"
)

const ambush = `
technology t {
  rules sighting supply
  unit foot { speed 4; strength 10; zoc }
  unit spy { speed 4; strength 3 }
  chart movement {
    |   | clear |
    | * | 2     |
  }
}
scenario s {
  map { size 30 9 }
  technology t
  side west; side east
  briefing west "Go east."
  briefing east "Lie low."
  control west A-1..C-9
  supply A-5
  objective AD-5 1 per_turn
  deploy west { foot B-5 "a"; foot B-6 "b" }
  deploy east { foot W-5 "hidden" }
  turn 2 { reinforce east Z-2 { foot "late" }; message east "Help has come."; weather rain }
  when turn == 2 { replace east 5 }
  victory { turns 3 }
}`

// told plays the west and lists all that it learns on the way. The east does nothing.
func told(t *testing.T, source string, setup engine.Setup) []string {
	g, events := engine.New(compile(t, source), setup)
	v, west := g.View(0), ai.New(ai.Normal, 1)
	lines := []string{string(v.Scenario().Encode())}
	for {
		for _, e := range events {
			if e, seen := e.For(0); seen {
				lines = append(lines, fmt.Sprintf("%+v", e))
			}
		}
		for at := range v.Map().Bounds().Locations() {
			first := v.Friends()[0]
			refusal := v.Check(engine.Command{Kind: engine.Move, Seat: "west", Unit: first.ID, At: at})
			lines = append(lines, fmt.Sprint(at, v.Controller(at), len(slices.Collect(v.Stack(at))), v.InEnemyZone(at), v.Path(first, at), refusal))
		}
		switch {
		case g.Over():
			return lines
		case g.Awaits(0):
			events = apply(t, g, west.Next(v))
		default:
			events = endSide(t, g)
		}
	}
}

func TestWhatASideCannotSeeChangesNothingThatItIsTold(t *testing.T) {
	for _, sequencing := range []engine.Sequencing{engine.Sequential, engine.Parallel} {
		setup := engine.Setup{Seed: 1, Sequencing: sequencing}
		want := told(t, ambush, setup)
		unseen := edited(t, ambush, `foot W-5 "hidden"`, `spy U-4; foot X-5; foot X-6`, "Z-2", "Y-8", "Lie low.", "Attack!", "Help has come.", "Hurry.", "turn == 2", "turn == 1")
		if got := told(t, unseen, setup); !slices.Equal(want, got) {
			t.Errorf("%v: the west can tell what it cannot see", sequencing)
		}
		if seen := told(t, edited(t, ambush, "W-5", "F-5"), setup); slices.Equal(want, seen) {
			t.Errorf("%v: the west does not notice an enemy in its way", sequencing)
		}
	}
}

func TestASideReadsOnlyItsPartOfTheScenario(t *testing.T) {
	g, _ := engine.New(compile(t, ambush), engine.Setup{})
	known := g.View(0).Scenario()
	for _, secret := range []string{"hidden", "late", "Lie low.", "Help has come."} {
		if strings.Contains(string(known.Encode()), secret) {
			t.Errorf("the west can read %q", secret)
		}
	}
	if known.Briefings[0] != "Go east." || len(known.Events) != 1 || known.Events[0].Actions[0].Weather.Kind != "rain" {
		t.Errorf("the west reads %+v", known)
	}
}

func TestControlIsKnownAsLastSeen(t *testing.T) {
	g, _ := engine.New(compile(t, edited(t, ambush, "control west A-1..C-9", "control west A-1..Z-9", "W-5", "I-5", "weather rain", "weather day")), engine.Setup{})
	endSide(t, g)
	order(t, g, engine.Move, "hidden", "H-5")
	endSide(t, g)
	if truth, known := g.Controller(at("H-5")), g.View(0).Controller(at("H-5")); truth != 1 || known != 0 {
		t.Fatalf("out of sight, H-5 is force %d's and is thought to be force %d's", truth, known)
	}
	order(t, g, engine.Move, "a", "D-5")
	if known := g.View(0).Controller(at("H-5")); known != 1 {
		t.Errorf("in sight, H-5 is thought to be force %d's", known)
	}
}

func TestAContactsEventsDoNotNameIt(t *testing.T) {
	g, _ := engine.New(compile(t, edited(t, ambush, "W-5", "F-5")), engine.Setup{})
	endSide(t, g)
	var seen []engine.Event
	for _, e := range order(t, g, engine.Move, "hidden", "E-5") {
		if e, ok := e.For(0); ok {
			seen = append(seen, e)
		}
	}
	if len(seen) != 1 || seen[0].Kind != engine.Moved || seen[0].At != at("E-5") || seen[0].Name != "" || seen[0].Unit != scenario.UnitID(0) || seen[0].Type != -1 {
		t.Errorf("the west saw %+v", seen)
	}
}
