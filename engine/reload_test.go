package engine_test

import (
	"bytes"
	"strings"
	"testing"

	"e2/engine"
)

const skirmish = `
technology t {
  combat { variance 5; retreat 100 }
  unit foot { speed 8; strength 100; entrench }
  unit horse { speed 12; strength 50 }
  chart movement {
    |   | clear |
    | * | 2     |
  }
}
scenario s {
  map { size 10 10 }
  technology t
  side west; side east
  deploy west { foot B-2 "a"; horse B-4; foot A-9 "c" }
  deploy east { foot E-2 "b"; foot B-9 "d" }
  when controls(west, C-2) { award west 5 }
  turn 3 { reinforce east J-9 { foot "late" } }
  victory { turns 9 }
}`

// underWay gives the skirmish on turn 2, with "a" at D-2 and two points spent.
func underWay(t *testing.T) *engine.Game {
	g, _ := engine.New(compile(t, skirmish), engine.Setup{Seed: 7})
	order(t, g, engine.Move, "a", "C-2")
	endSide(t, g)
	endSide(t, g)
	order(t, g, engine.Move, "a", "D-2")
	return g
}

func reload(t *testing.T, g *engine.Game, edits ...string) (*engine.Game, string) {
	t.Helper()
	before := g.Save()
	carried, notices := g.Reload(compile(t, edited(t, skirmish, edits...)))
	if !bytes.Equal(before, g.Save()) {
		t.Error("the reload changed the old game")
	}
	checkInvariants(t, carried)
	return carried, strings.Join(notices, "\n")
}

func TestReloadKeepsThePositionUnderNewRules(t *testing.T) {
	g, notices := reload(t, underWay(t), "speed 8", "speed 20", "unit foot", "unit first { speed 1; strength 1 }\nunit foot", "strength 50", "strength 60")
	a, horse := unit(t, g, "a"), unit(t, g, "1st West Horse")
	if g.Turn() != 2 || a.At != at("D-2") || a.Moves != 1800 || g.Scenario().Technology.Types[a.Type].Name != "foot" || horse.Strength != 60 || notices != "" {
		t.Errorf("turn %d, %+v, %+v, notices %q", g.Turn(), a, horse, notices)
	}
	if g.Controller(at("C-2")) != 0 {
		t.Error("the land taken in play was lost")
	}
}

func TestReloadDoesNotFireATriggerAgain(t *testing.T) {
	g, _ := reload(t, underWay(t), "when controls", "when turn == 2 { award east 1 }\nwhen controls", "award west 5", "award west 50")
	endSide(t, g)
	if g.Score(0) != 5 || g.Score(1) != 1 {
		t.Errorf("the scores are %d and %d", g.Score(0), g.Score(1))
	}
}

func TestARenamedSideKeepsItsScoreAndItsFiredTriggers(t *testing.T) {
	g, notices := reload(t, underWay(t), "west", "blues")
	endSide(t, g)
	if g.Score(0) != 5 || strings.Contains(notices, "\n") {
		t.Errorf("the score is %d, with the notices %q", g.Score(0), notices)
	}
}

func TestReloadTakesTheNewFutureAndWeather(t *testing.T) {
	g, _ := reload(t, underWay(t), "turn 3 { reinforce east J-9", "turn 1 { weather fog }\nturn 2 { reinforce east H-1")
	endSide(t, g)
	if unit(t, g, "late").At != at("H-1") || g.Weather().Kind != "fog" {
		t.Errorf("%+v in %v", unit(t, g, "late"), g.Weather())
	}
	// Moving its arrival back again does not bring it twice.
	g, _ = reload(t, g)
	endSide(t, g)
	endSide(t, g)
	if n := len(g.View(1).Friends()); n != 3 {
		t.Errorf("the east has %d units", n)
	}
}

func TestReloadMovesOrRemovesWhatIsImpossible(t *testing.T) {
	for _, c := range []struct {
		name, unit, at, notice string
		edits                  []string
	}{
		{"flooded", "a", "D-1", "a can no longer stand at D-2 and was moved to D-1.", []string{"size 10 10", "size 10 10; fill deep_sea D-2"}},
		{"cut off", "c", "A-8", "c can no longer stand at A-9", []string{"size 10 10", "size 10 8", "A-9", "A-7", "B-9", "B-7", "J-9", "J-7"}},
		{"dropped type", "1st West Horse", "", `there is no unit type "horse" any more`, []string{"unit horse { speed 12; strength 50 }", "", " horse B-4;", ""}},
		{"renamed type", "1st West Horse", "B-4", `The type "horse" is taken to be renamed "rider".`, []string{"horse", "rider"}},
		{"renamed side", "b", "E-2", `The side "east" is taken to be renamed "north".`, []string{"east", "north"}},
		{"redeployed", "b", "E-2", "shows in a new game", []string{"E-2", "H-8"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			g, notices := reload(t, underWay(t), c.edits...)
			u, present := g.UnitNamed(c.unit)
			if present != (c.at != "") || present && u.At != at(c.at) || !strings.Contains(notices, c.notice) {
				t.Errorf("%+v, notices %q", u, notices)
			}
		})
	}
}

func TestLuckIsNotRerolledByOtherFightsOrByEdits(t *testing.T) {
	outcome := func(g *engine.Game) [2]int {
		order(t, g, engine.Attack, "a", "E-2")
		return [2]int{unit(t, g, "a").Strength, unit(t, g, "b").Strength}
	}
	want := outcome(underWay(t))
	busy := underWay(t)
	order(t, busy, engine.Attack, "c", "B-9")
	carried, _ := reload(t, underWay(t), "horse B-4", "horse B-4; horse B-5")
	if got := [][2]int{outcome(busy), outcome(carried)}; got[0] != want || got[1] != want || want == [2]int{70, 70} {
		t.Errorf("got %v, want %v, which luck has varied", got, want)
	}
}

func TestEditAfterEditDoesNotGrowTheSave(t *testing.T) {
	once, _ := reload(t, underWay(t))
	twice, _ := reload(t, once)
	if !bytes.Equal(once.Save(), twice.Save()) {
		t.Errorf("the save went from %d to %d bytes", len(once.Save()), len(twice.Save()))
	}
}
