package table

import (
	"bytes"
	"strings"
	"testing"

	"e2/cmd/internal/session"
	"e2/engine"
)

const campaign = `
scenario campaign {
  map { size 20 12; area ridge H-2..J-4 "The Ridge"; area trap M-8..N-9; fill deep_sea A-2..A-3 }
  technology {
    rules sighting morale
    sighting { detect 3; identify 2 }
    unit foot { speed 4; strength 20; morale_break 5 }
    chart movement {
      |   | clear |
      | * | 1     |
    }
  }
  start "1815-06-18 11:30"
  side west "West"
  side east "East"
  option allies "The allies come" no
  option scouts yes
  objective I-3 3 per_turn for east
  exit "Corps" A-1..A-6 4
  exit "Column" T-1..T-2 1
  deploy west {
    formation "Corps" { foot C-3 "Van" { max_strength 30; morale_break 9 }; foot C-5 "Guard" { guard } }
    foot C-9 "Rear"
    if allies { foot B-11 "Allies" }
  }
  deploy east { formation "Column" { foot S-11 "Foe" { guard } }; foot S-12 "Turncoat" }
  plan "Corps" attack ridge
  plan east defend trap
  turn 2 { plan "Rear" delay F-9..F-10; reinforce west K-12 when_controlled { foot }; transfer "Turncoat" west }
  victory { turns 3; level "Decisive" 8; level "Marginal" 3 }
}
`

func sitAtCampaign(t *testing.T, sequencing engine.Sequencing, replacements ...string) *player {
	return sitAt(t, build(t, campaign, replacements...), sequencing, session.Lineup{Side: "west"})
}

func (p *player) logText() (text string) {
	for _, entry := range p.session.Log() {
		text += entry.Text + "\n"
	}
	return text
}

func TestMarchingOffTheMap(t *testing.T) {
	for _, sequencing := range []engine.Sequencing{engine.Sequential, engine.Parallel} {
		p := sitAtCampaign(t, sequencing)
		p.clickOn("C-9")
		p.press("V")
		p.expectSaid("Rear has no exit")
		p.clickOn("C-5")
		p.hover("A-5")
		p.expectSaid("Guard leaves the map here, for 4 points.")
		p.clickHere()
		p.clickOn("C-3")
		p.clickButton(leave)
		p.wait()
		p.press("E")
		p.wait()
		if log := p.logText(); strings.Count(log, "marches off the map, for 4 points.") != 2 || len(p.stage.stacks[location("A-5")]) > 0 {
			t.Errorf("%v: the log is:\n%s", sequencing, log)
		}
		if winner, level := p.standing(); winner != 0 || level != "Decisive" {
			t.Errorf("%v: side %d stands to win at the level %q", sequencing, winner, level)
		}
		for range 2 {
			p.press("E")
			p.wait()
		}
		if !strings.HasPrefix(p.session.Result(), "Victory for West: ") {
			t.Errorf("%v: the result is %+v", sequencing, p.session.Result())
		}
	}
}

func TestAUnitThatStandsInItsExitLeavesAtOnce(t *testing.T) {
	p := sitAtCampaign(t, engine.Sequential, `C-3 "Van"`, `A-1 "Van"`)
	if p.press("V"); !strings.Contains(p.logText(), "Van marches off") {
		t.Errorf("the log is:\n%s", p.logText())
	}
}

func TestThePlansAreALayer(t *testing.T) {
	withPlan, without := sitAtCampaign(t, engine.Sequential), sitAtCampaign(t, engine.Sequential, `plan "Corps" attack ridge`, "")
	sameMap := func() bool {
		area := withPlan.camera.area
		for y := area.Min.Y; y < area.Max.Y; y++ {
			from, to := withPlan.picture.PixOffset(area.Min.X, y), withPlan.picture.PixOffset(area.Max.X, y)
			if !bytes.Equal(withPlan.picture.Pix[from:to], without.picture.Pix[from:to]) {
				return false
			}
		}
		return true
	}
	if sameMap() {
		t.Error("the plan does not show")
	}
	if withPlan.press("K"); !sameMap() {
		t.Error("the plan shows with its layer off")
	}
}

func TestWhatTheScriptDoesIsReported(t *testing.T) {
	p := sitAtCampaign(t, engine.Sequential)
	if len(p.notes.cards) > 0 {
		t.Errorf("the opening plans, which the briefing has, are on cards: %+v", p.notes.cards)
	}
	p.press("E")
	p.wait()
	if len(p.notes.cards) != 1 {
		t.Fatalf("the cards are %+v", p.notes.cards)
	}
	for _, news := range []string{"Plan for Rear: delay the enemy at F-9..F-10", "1 reinforcement waits", "Turncoat goes over to West"} {
		if !strings.Contains(strings.Join(p.notes.cards[0].lines, " "), news) || !strings.Contains(p.logText(), news) {
			t.Errorf("%q is not both on the card %q and in the log:\n%s", news, p.notes.cards[0].lines, p.logText())
		}
	}
	if !strings.Contains(p.logText(), "Turn 1, ") {
		t.Errorf("the log has no clock:\n%s", p.logText())
	}
}

func TestAUnitsDetailsAreItsOwn(t *testing.T) {
	p := sitAtCampaign(t, engine.Sequential)
	p.hover("C-3")
	p.expectSaid("Van (Corps)\nFoot, 30 / 30")
	if orders := p.ordersOf(p.named("Guard")); orders != "Guard (opening order)" {
		t.Errorf("the orders read %q", orders)
	}
}

func TestTheEnemysScriptIsNotOnTheScreen(t *testing.T) {
	one := sitAtCampaign(t, engine.Sequential)
	other := sitAtCampaign(t, engine.Sequential, "Column", "Secret Army", "plan east defend trap", "plan east attack ridge",
		"area trap M-8..N-9", "area ambush K-6..N-9", `"Foe" { guard }`, `"Foe" { move P-9 }`,
		"  victory", `event relief { turn 1 chance 100 { plan "Foe" avoid ridge }; turn 3 chance 50 { reinforce west A-12 { foot } } }`+"\nvictory")
	for _, step := range []func(*player){
		func(p *player) { p.hover("T-1") }, func(p *player) { p.hover("M-8") }, func(p *player) { p.press("B") }, func(p *player) { p.press("Esc", "L") },
	} {
		step(one)
		if step(other); !bytes.Equal(one.picture.Pix, other.picture.Pix) {
			t.Fatal("what is hidden changes the picture")
		}
	}
}
