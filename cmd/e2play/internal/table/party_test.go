package table

import (
	"image"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/session"
	"e2/engine"
	"e2/engine/scenario"
)

// In the sound, every shot of armor and infantry hits and no other unit defends itself, so that outcomes need no luck.
const sound = `
import "std/winwar"

scenario sound {
  technology winwar {
    economy { supply { loss 10 }; flak { first 1; most 10; accuracy 0 }; research { price 5; gain 0.1 } }
    unit infantry { attack 100; defense 0; price 2 }
    unit armor { attack 100; defense 40; price 4 }
    unit fighter { price 6 }
    unit bomber { bombs 1 }
    unit destroyer { sweeps 100 }
  }
  map {
    grid {
      | ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
      | P c c P c c c c P c c P
      | C . . . . . . . . . . C
      | . . . . . . . . . . . .
    }
    place harbour A-2 "Harbour"; place home A-3 "Home"; place friend D-2; place shore I-2 "Shore"; place far L-3
  }
  side axis { force red { stock 0 }; force pink }
  side allies { force blue }
  side neutrals { neutral }
  turn_order red blue pink
  territory harbour 4 { owner red; factories 3 }
  territory home 6 { owner red; factories 4; capital }
  territory friend 2 { owner pink; capital }
  territory shore 5 { owner blue; factories 2 }
  territory far 8 { owner blue; capital }
  # deploy
  victory { capitals 1; turns 9 }
}
`

// muster seats a person in each nation, so that the others stand still.
func muster(t *testing.T, deployment string, replacements ...string) *player {
	lineup := session.Lineup{Side: "red", Commanders: []session.Commander{
		{Side: "axis", Forces: []string{"red"}}, {Side: "allies"}, {Side: "axis", Forces: []string{"pink"}},
	}}
	p := sitAt(t, build(t, sound, append(replacements, "# deploy", deployment)...), engine.Sequential, lineup)
	p.rest()
	return p
}

func (p *player) expectParty(want string) {
	p.Helper()
	if got := p.muster(p.group()); got != want {
		p.Fatalf("the party is %q, not %q", got, want)
	}
}

func (p *player) musterAt(at string) string {
	return p.muster(slices.Collect(p.session.View().Stack(location(at))))
}

func TestAStackIsSelectedWholeAndSplitInManyWays(t *testing.T) {
	p := muster(t, "deploy red { infantry harbour; infantry harbour; infantry harbour; armor harbour; destroyer harbour; fighter harbour; armor B-4 }; deploy pink { armor harbour }")
	p.clickOn("B-4", "A-2")
	const whole = "Infantry ×3, Armor, Fighter and Destroyer"
	p.expectParty(whole)
	p.hover("C-4")
	p.expectSaid("Ctrl+1, 2 or 3 selects only")
	before, _ := p.desk.Find("Armor")
	p.press("Shift+2")
	if after, _ := p.desk.Find("Armor"); after != before {
		t.Errorf("the list has moved from %v to %v", before, after)
	}
	p.expectParty("Infantry ×3, Armor and Fighter")
	p.press("Ctrl+3")
	p.press("Shift+3")
	p.expectParty("Fighter")
	p.press("Ctrl+A")
	p.expectParty(whole)
	p.press(".")
	p.expectParty("Infantry ×3")
	p.clickLabel("Infantry −")
	p.clickLabel("Armor box")
	p.expectParty("Infantry ×2 and Armor")
	if reach := p.advise().reach; !reach[location("C-2")] || reach[location("D-2")] || reach[location("B-1")] {
		t.Errorf("the reach is not that of the infantry: %v", reach)
	}
	p.clickOn("C-2")
	if there, left := p.musterAt("C-2"), p.musterAt("A-2"); there != "Infantry ×2 and Armor" || left != "Infantry, Armor, Fighter and Destroyer" {
		t.Fatalf("%s went, and %s stayed", there, left)
	}
	p.rest()
	p.expectParty("Armor")
	p.press("Ctrl+Z")
	if there := p.musterAt("C-2"); there != "" {
		t.Errorf("one undo left %s at the goal", there)
	}
}

func TestSpaceGoesFromStackToStackAndShiftJoinsThem(t *testing.T) {
	p := muster(t, `deploy red { infantry home "A"; infantry home "B"; armor B-3 "C"; armor C-4 "D" }`)
	var visited []string
	for range 3 {
		p.press("Space")
		visited = append(visited, p.unit().At.String())
	}
	if got := strings.Join(visited, " "); got != "B-3 C-4 A-3" || p.idleCount() != 3 {
		t.Fatalf("Space went to %s, of %d", got, p.idleCount())
	}
	p.input.Cursor = p.camera.viewport(p.picture).Centre(location("B-3")).Round()
	p.input.Shift, p.input.Primary = true, ui.Button{Pressed: true, Released: true}
	p.rest()
	p.expectAt("B", "B-3")
	p.expectParty("Infantry ×2")
	p.press("Num2")
	p.expectAt("A", "B-4")
	p.expectAt("C", "B-3")
}

func TestAVolleyIsForetoldAndShownAsOneBeat(t *testing.T) {
	p := muster(t, `deploy red { armor H-3; armor H-3; infantry H-3 }; deploy blue { infantry I-3; infantry I-3 }`, "loss 10", "loss 0")
	p.hover("I-3")
	for _, text := range []string{"clears it: always", "They lose about 2.0 of 2", "You lose about 0.0 of 3", "Infantry ×2"} {
		p.expectSaid(text)
	}
	p.clickHere()
	var beats []int
	for rest := p.stage.script; len(rest) > 0; rest = rest[p.stage.nextBeat(rest):] {
		beats = append(beats, len(slices.DeleteFunc(slices.Clone(rest[:p.stage.nextBeat(rest)]), func(e engine.Event) bool { return eventTimes[e.Kind] == 0 })))
	}
	if p.tick(); !slices.Equal(beats, []int{3, 3}) || len(p.stage.beat.actors) != 3 || len(p.stage.bursts) != 1 || p.stage.bursts[0].text != "−2" {
		t.Errorf("the beats hold %v events; the first has %d actors and leaves %+v", beats, len(p.stage.beat.actors), p.stage.bursts)
	}
	if there := p.musterAt("I-3"); there != "Infantry and Armor ×2" {
		t.Errorf("%s hold the location", there)
	}
}

func TestAStandingOrderDoesNotStopThoseThatItWouldJoin(t *testing.T) {
	p := muster(t, `deploy red { infantry B-4 "Comer"; infantry B-4 "Friend"; infantry E-4 "Stayer" }`)
	p.clickOn("B-4")
	p.dragOver("B-4", "C-4", "E-4")
	for range 3 {
		if err := p.session.Order(engine.Command{Kind: engine.EndTurn}); err != nil {
			t.Fatal(err)
		}
		p.session.HandOver()
	}
	p.Return(p.input.Now)
	p.rest()
	p.expectAt("Comer", "D-4")
	p.expectSelected("Stayer")
	p.clickOn("D-4")
	p.press("R")
	p.expectAt("Friend", "E-4")
	if moves := p.named("Stayer").Moves; moves != scenario.One || len(p.notes.toast.lines) > 0 {
		t.Errorf("the merge leaves %v points, and the screen says %q", moves, p.notes.toast.lines)
	}
}

func TestMightHasTheSupplyMultiple(t *testing.T) {
	p := muster(t, `deploy red { armor G-3; armor G-3 }`)
	if might := p.session.MightOf(p.group()); might != (session.Might{Attack: 160, Defense: 64}) {
		t.Errorf("three steps from a friend, two armor have %+v", might)
	}
}

func TestARaidAndTheWayHome(t *testing.T) {
	p := muster(t, `deploy red { bomber G-2 "Raider" }; deploy blue { infantry shore }`, "loss 10", "loss 0", "unit bomber { bombs 1 }", "unit bomber { bombs 1; speed 8 }")
	p.press("Shift+O")
	p.expectSaid("is not over an enemy territory")
	if back := p.advise().party.Return; back[location("D-2")] != 0 || back[location("I-2")] != scenario.Whole(5) {
		t.Errorf("the way back is %v", back)
	}
	p.hover("J-2")
	p.expectSaid("could then land nowhere")
	p.clickOn("H-2")
	p.hover("I-2")
	p.expectSaid("A click does not fight here")
	p.clickOn("I-2")
	p.press("Shift+O")
	p.rest()
	if !strings.Contains(p.whyNot(bomb), "cannot bomb again") || p.lookOf(bomb) != ui.Dimmed {
		t.Errorf("after the raid: %s", p.whyNot(bomb))
	}
	p.press("E")
	p.clickLabel("Show me")
	p.press("Shift+A")
	p.hover("I-2")
	p.expectSaid("One volley")
	p.clickOn("I-2")
	if moves := p.named("Raider").Moves; moves != 550 {
		t.Fatalf("the attack on its own location leaves %v points", moves)
	}
	p.clickOn("D-2")
	if stranded := p.session.Stranded(); len(stranded) > 0 {
		t.Errorf("%s is stranded in an ally's territory", stranded[0].Name)
	}
}

func TestACarrierTakesOnlySoMany(t *testing.T) {
	p := muster(t, `deploy red { carrier C-1; fighter home; fighter home; fighter home }`, "unit fighter {", "unit carrier { carries 2 fighter }; unit fighter {")
	p.clickOn("A-3")
	if _, lands := p.advise().party.Return[location("C-1")]; lands && p.advise().party.Return[location("C-1")] == 0 {
		t.Error("a carrier for two is offered to three")
	}
	p.dragOver("A-3", "B-2", "C-1")
	if stranded := p.session.Stranded(); len(stranded) != 1 {
		t.Errorf("%d are stranded", len(stranded))
	}
}

func TestAnAssaultFromTheSea(t *testing.T) {
	p := muster(t, `deploy red { transport F-2 "Convoy"; destroyer F-2; infantry F-2 "First"; infantry F-2; infantry F-2 "Last" }; deploy blue { infantry shore; submarine G-1 }`,
		"loss 10", "loss 0", "turn_order", "visibility all; turn_order")
	p.press("Shift+U")
	p.expectSaid("The selection has nothing aboard")
	p.press("Shift+L")
	p.rest()
	p.expectParty("Transport and Destroyer")
	if ranks := p.ranks(); ranks[len(ranks)-1][0].Carrier == 0 {
		t.Error("the cargo is not last in the list")
	}
	p.clickOn("G-1")
	p.press("Shift+W")
	p.rest()
	if !strings.Contains(p.musterAt("G-1"), "Submarine") {
		t.Fatalf("the sweep shows %s", p.musterAt("G-1"))
	}
	p.hover("I-2")
	p.expectSaid("gets ashore: always")
	p.clickOn("I-2")
	p.rest()
	p.press("Shift+U")
	if p.session.View().SideAt(location("I-2")) == 0 || !p.desk.Modal() {
		t.Fatal("the troops land without being asked")
	}
	p.press("Enter")
	p.rest()
	if p.named("First").Carrier != 0 || p.session.View().Controller(location("I-2")) != 0 || p.desk.Modal() {
		t.Errorf("after the assault, Shore has %s", p.musterAt("I-2"))
	}
	p.expectAt("Last", "F-2")
}

func TestBuyingResearchAndDisbanding(t *testing.T) {
	p := muster(t, `deploy red { infantry home; infantry home }`, "stock 0", "stock 10")
	stock := func() string { return p.session.View().Account(0).Stock.String() }
	want := [][3]string{{"In stock", "10", "20"}, {"Territories", "+10", "+10"}, {"Upkeep", "0", "0"}, {"To spend", "20", "30"}, {"Support", "100%", "100%"}}
	if got := p.statement(0); !p.notes.statement || !slices.Equal(got, want) {
		t.Errorf("the statement, shown %v, is %v", p.notes.statement, got)
	}
	for _, opens := range []bool{false, true} {
		if p.clickOn("A-3"); p.desk.Modal() != opens {
			t.Fatalf("a click on the selected stack opens the sheet: %v", !opens)
		}
	}
	p.press("Esc")
	p.press("E")
	p.clickLabel("Buy")
	p.press("N")
	wares := p.waresAt(location("A-3"))
	if wares[0].warning != "stops the 2 here that can still move" || wares[1].warning != "" || slices.ContainsFunc(wares, func(w ware) bool { return w.title == "Transport" }) {
		t.Errorf("inland, the wares are %+v", wares)
	}
	if fighter := wares[2].command; p.shortRefusal(fighter, p.session.Check(fighter)) != "needs 5 factories" {
		t.Errorf("a fighter %s", p.shortRefusal(fighter, p.session.Check(fighter)))
	}
	p.clickLabel("Fighter")
	p.clickLabel("Armor")
	p.press("Ctrl+Z")
	if stock() != "20" {
		t.Fatalf("a refusal and an undone purchase leave %s", stock())
	}
	p.press("F")
	p.clickLabel("Fighter")
	p.press("G")
	if territory, _ := p.session.View().TerritoryAt(location("A-3")); stock() != "8" || territory.Works != (scenario.Works{5, 1}) || p.musterAt("A-3") != "Infantry ×2 and Fighter" {
		t.Fatalf("%s is left, with %v and %s", stock(), territory.Works, p.musterAt("A-3"))
	}
	p.press("R")
	if facts := p.researchOf(0)[scenario.Industry].facts; facts != "×1 to ×1.1: +1 to each turn's income" {
		t.Errorf("industry offers %q", facts)
	}
	p.press("4")
	p.press("Esc")
	p.press("Shift+Delete")
	p.press("Enter")
	if industry := p.session.View().Nations()[0].Multiples[scenario.Industry]; industry != 110 || stock() != "3" || p.musterAt("A-3") != "Fighter" {
		t.Errorf("industry is %v with %s left, and %s at home", industry, stock(), p.musterAt("A-3"))
	}
}

func TestReportsWithoutTheirRuleAreLeftOut(t *testing.T) {
	for want, p := range map[string]*player{"Units Supply Victory": muster(t, ""), "Units Victory Weather": sail(t)} {
		p.rest()
		p.press("Esc")
		p.press("F3")
		var turned []string
		for range 3 {
			turned = append(turned, reportTabs[p.reports.tab].title)
			p.press("Right")
		}
		if got := strings.Join(turned, " "); got != want {
			t.Errorf("the pages are %s, not %s", got, want)
		}
	}
}

func TestRandomPlayWithStacksAndReloads(t *testing.T) {
	const deployment = `deploy red { transport harbour; infantry harbour; armor harbour; carrier B-1; fighter B-1; bomber home; submarine F-1; destroyer harbour; armor G-3 }
		deploy blue { infantry shore; battleship shore; armor H-3; fighter far }; deploy pink { infantry friend }`
	builds := []session.Build{
		build(t, sound, "# deploy", deployment, "stock 0", "stock 40"),
		build(t, sound, "# deploy", deployment, "unit bomber {", "stacks { merge no }; unit rocket extends aircraft { speed 3; price 1 }; unit bomber {"),
		build(t, skirmish),
	}
	keys := []ui.Key{"Shift+A", "Shift+O", "Shift+W", "Shift+L", "Shift+U", "Shift+B", "Shift+I", "Shift+P", "Shift+H", "Shift+Delete", "Shift+1", "Shift+2", "Ctrl+3",
		".", "I", "H", "G", "E", "Enter", "Enter", "Esc", "Esc", "F", "4", "Space", "Space", "Num6", "Num3", "Ctrl+Z", "Ctrl+A"}
	for seed := range uint64(2) {
		p, luck := sitAt(t, builds[0], engine.Sequential, session.Lineup{Side: "red"}), rand.New(rand.NewPCG(seed, 0))
		p.picture = image.NewRGBA(image.Rect(0, 0, 700, 420))
		for range 120 {
			p.input.Cursor = image.Pt(luck.IntN(700), 100+luck.IntN(220))
			switch roll := luck.IntN(40); {
			case roll == 0:
				p.Reloaded(p.session.Reload(builds[luck.IntN(len(builds))], io.Discard))
			case roll < 12:
				p.input.Primary = ui.Button{Pressed: true, Released: true}
			case roll < 14:
				p.input.Secondary = ui.Button{Pressed: true, Released: true}
			default:
				p.input.Pressed = []ui.Key{keys[luck.IntN(len(keys))]}
			}
			p.tick()
			if party := p.group(); slices.ContainsFunc(party, func(u *engine.Unit) bool { return u.At != party[0].At || !p.session.View().Commands(u.Force) }) {
				t.Fatalf("seed %d: the party is not one stack of the player's", seed)
			}
		}
	}
}
