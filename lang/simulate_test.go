package lang_test

import (
	"strings"
	"testing"
)

// In the duel one shot decides, however well the computer plays. In the others nobody has a unit.
const simulated = `
technology idle { unit spare { speed 0; strength 1 } }
scenario walkover { map { size 1 1 }; technology idle; side west; side east; control west A-1; objective A-1 1 at_end; victory { turns 1 } }
scenario stalemate { map { size 1 1 }; technology idle; side draws; side wins; victory { turns 1 } }
scenario endless { map { size 1 1 }; technology idle; side west; side east; victory { points 1 } }
scenario duel {
  map { size 3 1 }
  technology {
    unit gun { speed 1; strength 10; fire { strength 100; range 2; accuracy 50 } }
    unit butt { speed 0; strength 10 }
    chart movement {
      |   | clear |
      | * | place |
    }
  }
  side west; side east
  deploy west { gun A-1 }
  deploy east { butt C-1 }
  victory { turns 1 }
}
`

func TestSimulatePasses(t *testing.T) {
	for steps, remark := range map[string]string{
		"scenario walkover; simulate 3 easy { expect wins(west) == 100; expect wins(east) + draws == 0 }":  "",
		"scenario walkover; next_turn; simulate 2 { expect wins(west) == 100 }; expect over":               "",
		"scenario duel; simulate 30 { expect wins(west) > 0 and draws > 0 and wins(west) + draws == 100 }": "",
		"scenario duel; sequencing parallel; handicap west -10; simulate 10 { expect draws == 100 }":       "",
		"scenario stalemate; expect score(draws) == 0 and draws != winner":                                 "",
		"scenario stalemate; simulate 2 { expect draws == 100 and wins(draws) + wins(wins) == 0 }":         "",
		"scenario endless; simulate 2 { expect draws == 0 }":                                               "2 of the 2 games were stopped unfinished after 1000 turns",
	} {
		outcome := project{"main.e2": simulated + `test "t" { ` + steps + " }"}.sound(t).Tests[0].Run()
		if outcome.Failure != nil || outcome.Message != remark {
			t.Errorf("%s: %q", steps, outcome.Message)
		}
	}
}

func TestSimulateFailsAtTheExpectation(t *testing.T) {
	source := simulated + "test \"t\" { scenario walkover\nsimulate 4 {\nexpect draws == 0\nexpect wins(east) >= 40\n} }"
	failure := project{"main.e2": source}.sound(t).Tests[0].Run().Failure
	if failure == nil || failure.Line != strings.Count(source, "\n") || !strings.Contains(failure.Help, "wins(west) is 100 (4 of 4)\nwins(east) is 0 (0 of 4)") {
		t.Errorf("the failure is %+v", failure)
	}
}

func TestSimulatePlaysOneSeedAfterAnother(t *testing.T) {
	passes := func(steps string) bool {
		return project{"main.e2": simulated + `test "t" { scenario duel; ` + steps + " }"}.sound(t).Tests[0].Run().Failure == nil
	}
	wins := "0"
	for _, seed := range strings.Fields("11 12 13 14 15 16 17 18 19 20") {
		if passes("seed " + seed + "; autoplay; expect winner == west") {
			wins += " + 10"
		}
	}
	if !passes("seed 11; simulate 10 { expect wins(west) == " + wins + " }") {
		t.Errorf("the wins are not %s", wins)
	}
}

func TestSimulateMistakes(t *testing.T) {
	const empty = "scenario s { map { size 1 1 }; technology {}; side west; side east; victory { turns 1 } }\n"
	for steps, want := range map[string]string{
		"expect wins(west) > 1":                     "only inside simulate",
		"expect draws == 0":                         "only inside simulate",
		"simulate 5 { expect score(west) > 1 }":     "asks about one game",
		"simulate 5 { expect wins(winner) > 1 }":    "asks about one game",
		"simulate 5 { expect over }":                "asks about one game",
		"simulate 5 { expect wins(wset) > 1 }":      `did you mean "west"?`,
		"simulate 5 { expect wins(none) > 1 }":      `no side "none"`,
		"simulate 5 { expect win(west) > 1 }":       `did you mean "wins"?`,
		"simulate 5 { expect drwas > 1 }":           `did you mean "draws"?`,
		"simulate 5 { expect wins > 1 }":            "write wins(SIDE)",
		"simulate 5 { expect wins(west) }":          "compare it with something",
		"simulate 5 {}":                             "expect",
		"simulate 5":                                "needs a block",
		"simulate 0 { expect draws > 1 }":           "1..100000",
		"simulate 5 clever { expect draws > 1 }":    "hard",
		"simulate 5 { expect draws > 1; autoplay }": "autoplay",
	} {
		var errors []string
		for _, d := range (project{"main.e2": empty + `test "t" { scenario s; ` + steps + " }"}).compile().Diagnostics {
			if d.Code != "no-units" {
				errors = append(errors, d.Message+"; "+d.Help)
			}
		}
		if len(errors) != 1 || !strings.Contains(errors[0], want) {
			t.Errorf("%s: want %q, got %q", steps, want, errors)
		}
	}
}
