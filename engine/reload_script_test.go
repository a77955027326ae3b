package engine_test

import (
	"fmt"
	"strings"
	"testing"

	"e2/engine"
)

// In the siege every award is a power of ten, so the digits of a score count how often each has been given.
const siege = `
scenario siege {
  map { size 10 10; area hill E-5..F-6; area wood A-9..B-10 }
  technology {
    rules morale
    unit foot { speed 8; strength 20 }
    chart movement {
      |   | clear |
      | * | 2     |
    }
  }
  side west; side east
  option bonus no
  exit "Corps" A-1 0
  deploy west {
    formation "Corps" { foot B-2 "Van" { max_strength 30; guard }; foot B-1 "Scouts" }
    foot B-4 "Rear"
  }
  deploy east { foot J-10 "Foe" }
  plan west defend hill
  turn 2 { reinforce west D-4 when_controlled { foot "Late" }; damage "Corps" 4 }
  event alarm { when turn >= 2 { award west 1; plan "Corps" attack wood; after 3 turns { award west 10 } } }
  when happened(alarm) { award west 100 }
  event patience { when alive("Van") for 4 turns { award west 1000 } }
  when not alive("Van") { award east 1 }
  turn 7 { if bonus { award east 10 }; if losses("Corps") == 8 and exited("Corps") == 1 { award east 100 } }
  victory { turns 8 }
}`

// besieged gives the siege at the start of turn 3. The scouts have left, and all else waits.
func besieged(t *testing.T, options map[string]bool) *engine.Game {
	g, _ := engine.New(compile(t, siege), engine.Setup{Options: options})
	playUntil(t, g, 2)
	order(t, g, engine.Move, "Scouts", "A-1")
	playUntil(t, g, 3)
	return g
}

func playUntil(t *testing.T, g *engine.Game, turn int) {
	for g.Turn() < turn {
		endSide(t, g)
	}
}

func reloadSiege(t *testing.T, g *engine.Game, edits ...string) (*engine.Game, string) {
	t.Helper()
	carried, notices := g.Reload(compile(t, edited(t, siege, edits...)))
	loaded, err := engine.Load(carried.Save())
	if err != nil {
		t.Fatal(err)
	}
	checkInvariants(t, loaded)
	return loaded, strings.Join(notices, "\n")
}

func expectNotice(t *testing.T, notices, want string) {
	t.Helper()
	if !strings.Contains(notices, want) || want == "" && notices != "" {
		t.Errorf("the notices are %q, want %q", notices, want)
	}
}

func TestEventsUnderAnEdit(t *testing.T) {
	const alarm = `event alarm { when turn >= 2 { award west 1; plan "Corps" attack wood; after 3 turns { award west 10 } } }`
	for _, c := range []struct {
		name  string
		edits []string
		// scores are the west's on turns 4, 5 and 7, and then the east's.
		scores, notice string
	}{
		{"none", nil, "101 1111 1111 100", ""},
		{"renamed", []string{"alarm", "tocsin"}, "101 1111 1111 100", `The event "alarm" is taken to be renamed "tocsin".`},
		{"renamed and changed", []string{"alarm", "tocsin", "award west 1;", "award west 2;", "west 100 }", "west 200 }"}, "101 1111 1111 100", "tocsin"},
		{"named", []string{"when happened(alarm) { award west 100 }", "event echo { when happened(alarm) { award west 100 } }"}, "101 1111 1111 100", ""},
		{"a new condition", []string{"turn >= 2", "turn >= 3", "when happened(alarm)", "when happened(alarm) and turn > 1"}, "101 1111 1111 100", ""},
		{"a further cue", []string{"event alarm {", "event alarm { when turn == 4 { award west 10000 }\n"}, "10101 11111 11111 100", ""},
		{"removed", []string{alarm, "", "happened(alarm)", "turn > 1"}, "101 1101 1101 100", `still to come of "alarm" is gone`},
		{"a longer delay", []string{"after 3", "after 5"}, "101 1101 1111 100", ""},
		{"a delay that is over", []string{"after 3 turns", "after 1 turn"}, "111 1111 1111 100", ""},
		{"other delayed actions", []string{"west 10 }", "west 20 }"}, "101 1121 1121 100", ""},
		{"a delay put before it", []string{"after 3", "after 2 turns { award west 10000 }; after 3"}, "101 1111 1111 100", ""},
		{"a delay from a past turn", []string{"  victory", "turn 1 { after 3 turns { award west 10000 } }\nvictory"}, "10101 11111 11111 100", ""},
		{"a longer timer", []string{"for 4 turns", "for 6 turns"}, "101 111 1111 100", ""},
		{"a renamed timer", []string{"patience", "waiting"}, "101 1111 1111 100", "waiting"},
		{"a renamed unit", []string{"Van", "Front"}, "101 1111 1111 100", `The unit "Van" is taken to be renamed "Front".`},
		{"a renamed formation", []string{"Corps", "Wing"}, "101 1111 1111 100", `The formation "Corps" is taken to be renamed "Wing".`},
		{"a renamed side", []string{"west", "north"}, "101 1111 1111 100", "north"},
		{"an option added", []string{"option bonus no", "option bonus no; option more yes", "if bonus", "if more"}, "101 1111 1111 110", ""},
		{"a new default", []string{"bonus no", "bonus yes"}, "101 1111 1111 100", `"bonus" stays as it was chosen`},
	} {
		t.Run(c.name, func(t *testing.T) {
			g, notices := reloadSiege(t, besieged(t, nil), c.edits...)
			var scores string
			for _, turn := range []int{4, 5, 7} {
				playUntil(t, g, turn)
				scores += fmt.Sprint(g.Score(0), " ")
			}
			if scores += fmt.Sprint(g.Score(1)); scores != c.scores {
				t.Errorf("the scores are %s, want %s", scores, c.scores)
			}
			expectNotice(t, notices, c.notice)
		})
	}
}

func TestUndoingARemovalFiresNothingAgain(t *testing.T) {
	g, _ := reloadSiege(t, besieged(t, nil), "when happened(alarm) { award west 100 }", "")
	g, _ = reloadSiege(t, g)
	if playUntil(t, g, 4); g.Score(0) != 101 {
		t.Errorf("the score is %d", g.Score(0))
	}
}

func TestAChoiceOutlastsARenameAndARemoval(t *testing.T) {
	for name, steps := range map[string][][]string{
		"renamed":              {{"bonus", "extra"}},
		"removed and put back": {{"option bonus no", "", "if bonus { award east 10 };", ""}, nil},
	} {
		g := besieged(t, map[string]bool{"bonus": true})
		for _, edits := range steps {
			g, _ = reloadSiege(t, g, edits...)
		}
		if playUntil(t, g, 7); g.Score(1) != 110 {
			t.Errorf("%s: the score is %d", name, g.Score(1))
		}
	}
}

func TestWaitingReinforcementsUnderAnEdit(t *testing.T) {
	for _, c := range []struct {
		name, comes, notice string
		edits               []string
	}{
		{"none", "Late", "", nil},
		{"an earlier turn", "Late", "", []string{"turn 2 {", "turn 1 {"}},
		{"another before them", "Late", "now due on turn 2, which has passed", []string{"{ reinforce west", `{ reinforce west H-1 { foot "Other" }; reinforce west`}},
		{"renamed", "Tardy", "Tardy", []string{"Late", "Tardy"}},
		{"put off", "", "", []string{"turn 2 {", "turn 6 {"}},
		{"removed", "", `"turn 2" is gone`, []string{`reinforce west D-4 when_controlled { foot "Late" };`, ""}},
	} {
		t.Run(c.name, func(t *testing.T) {
			g, notices := reloadSiege(t, besieged(t, nil), c.edits...)
			order(t, g, engine.Move, "Rear", "D-4")
			playUntil(t, g, 5)
			came := ""
			for _, u := range g.View(0).Friends()[2:] {
				came += u.Name
			}
			if came != c.comes {
				t.Errorf("%q came, want %q", came, c.comes)
			}
			expectNotice(t, notices, c.notice)
		})
	}
}

func TestPlansUnderAnEdit(t *testing.T) {
	for want, edits := range map[string][]string{
		"attack A-9..B-10, defend E-5..F-6": {"Corps", "Wing"},
		"attack A-9..B-10, delay E-5..F-6":  {"defend hill", "delay hill"},
		"attack A-8..C-10, defend E-5..F-6": {"A-9..B-10", "A-8..C-10"},
		"defend A-9..B-10, defend E-5..F-6": {"attack wood", "defend wood"},
		"defend E-5..F-6, defend E-5..F-6":  {`plan "Corps" attack wood;`, ""},
		"attack A-9..B-10, ":                {"plan west defend hill", ""},
		"attack J-1, attack J-1":            {"  victory", "turn 3 { plan west attack J-1 }\nvictory"},
		"defend E-5..F-6, attack A-9..B-10": {`"Van" {`, `"Rear" {`, `B-4 "Rear"`, `B-4 "Van"`},
	} {
		g, _ := reloadSiege(t, besieged(t, nil), edits...)
		var plans [2]string
		for i, name := range []string{"Van", "Rear"} {
			for _, plan := range g.View(0).PlansFor(unit(t, g, name)) {
				plans[i] += fmt.Sprint(plan.Stance, " ", plan.Areas)
			}
		}
		if got := strings.Join(plans[:], ", "); got != want {
			t.Errorf("after %q the plans are %q, want %q", edits, got, want)
		}
	}
}

func TestAUnitTakesItsNewSizeAndOpeningOrder(t *testing.T) {
	g, _ := reloadSiege(t, besieged(t, nil), "max_strength 30; guard", "max_strength 10; morale_break 3; move B-8", `"Rear"`, `"Rear" { max_strength 50 }`)
	van, rear, foot := unit(t, g, "Van"), unit(t, g, "Rear"), &g.Scenario().Technology.Types[0]
	if van.Strength != 10 || van.MoraleBreak(foot) != 3 || van.Orders[0].At != at("B-8") || rear.Strength != 50 {
		t.Errorf("%+v and %+v", van, rear)
	}
	order(t, g, engine.Move, "Van", "J-2")
	if g, _ = reloadSiege(t, g); unit(t, g, "Van").Orders[0].At != at("J-2") || unit(t, g, "Rear").Strength != 20 {
		t.Errorf("after the undo: %+v and %+v", unit(t, g, "Van"), unit(t, g, "Rear"))
	}
}
