package table

import (
	"image"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/draw"
	"e2/cmd/internal/session"
	"e2/engine"
	"e2/engine/scenario"
)

const straits = `
import "std/empiremaster"

scenario straits {
  technology empiremaster {
    combat { effectiveness 100 }
    unit army { duel { defense 0 }; build 1 first 2 }
    unit transport { build 2 }
  }
  map {
    size 20 10 deep_sea
    fill clear B-2..E-7 J-2..M-7
    place port E-4 "Westport"
    place capital J-5 "Easthaven"
    fill city port capital
    # wrap
  }
  side west "West"
  side east "East"
  control west port
  control east capital
  # deploy
  victory { conquest }
}
`

// sail starts a game in which nobody plays the east, so that it stands still.
func sail(t *testing.T, replacements ...string) *player {
	seats := session.Lineup{Side: "west", Commanders: []session.Commander{{Side: "west"}, {Side: "east"}}}
	return sitAt(t, build(t, straits, replacements...), engine.Sequential, seats)
}

func (p *player) passTurn() {
	p.press("E")
	p.session.HandOver()
	if err := p.session.Order(engine.Command{Kind: engine.EndTurn}); err != nil {
		p.Fatal(err)
	}
	p.session.HandOver()
	p.Return(p.input.Now)
	p.rest()
}

// rest waits until the agenda has been gone through.
func (p *player) rest() {
	for range 3 {
		p.wait()
	}
}

func (p *player) expectLogged(text string) {
	p.Helper()
	if !slices.ContainsFunc(p.session.Log(), func(e session.Entry) bool { return strings.Contains(e.Text, text) }) {
		p.Fatalf("the log lacks %q: %v", text, p.session.Log())
	}
}

func TestAnInvasionFromTheFirstArmyToTheFinalMap(t *testing.T) {
	p := sail(t)
	if p.rest(); !p.desk.Modal() {
		t.Fatal("the first city does not ask what to build")
	}
	p.press("Enter")
	p.passTurn()
	p.passTurn()
	p.expectSelected("1st West Army")
	p.expectLogged("1st West Army")
	p.press("Shift+G")
	p.press("Shift+B")
	p.press("Down")
	p.press("Down")
	p.press("Enter")
	p.hover("E-4")
	p.expectSaid("Transport in 2 turns")
	p.passTurn()
	p.passTurn()
	p.expectSelected("1st West Transport")
	p.press("Shift+L")
	p.rest()
	if got := p.counterOf(p.named("1st West Transport")).Cargo; got != 1 {
		t.Fatalf("the transport shows %d aboard", got)
	}
	p.clickOn("I-4")
	p.expectAt("1st West Army", "G-4")
	p.passTurn()
	p.expectAt("1st West Army", "I-4")
	if !p.session.View().IsCity(location("J-5")) || p.session.View().IsExplored(location("M-7")) {
		t.Fatal("the map does not follow what has been seen")
	}
	p.clickOn("I-4")
	p.press("Shift+U")
	p.expectSelected("1st West Army")
	p.hover("J-5")
	p.expectSaid("Duel with the garrison: wins always")
	p.clickOn("J-5")
	if view := p.session.View(); view.Winner() != 0 || !view.IsExplored(location("M-7")) {
		t.Fatal("the game is not won, with the world laid open")
	}
}

func TestAStandingOrderLeavesItsSparePointsToThePerson(t *testing.T) {
	p := sail(t, "# deploy", `deploy west { destroyer F-9 "Scout" }`)
	p.rest()
	p.press("Esc")
	p.clickOn("J-9")
	p.passTurn()
	p.expectAt("Scout", "J-9")
	p.expectSelected("Scout")
	p.clickOn("L-9")
	p.expectAt("Scout", "L-9")
}

func TestAClickBoardsAndCargoAtSeaIsPassedOver(t *testing.T) {
	p := sail(t, "# deploy", `deploy west { army E-6 "Marines"; transport F-6 "Ferry" }`)
	p.rest()
	p.press("Esc")
	p.hover("F-6")
	p.expectSaid("Boards Ferry")
	p.clickOn("F-6")
	p.rest()
	p.expectSelected("Ferry")
	p.clickOn("G-6")
	p.passTurn()
	if idle := p.session.Idle(); len(idle) != 1 || idle[0].Name != "Ferry" {
		t.Fatalf("idle are %v", idle)
	}
}

func TestAnAircraftRemembersAnEnemyAndIsWarnedOfItsFuel(t *testing.T) {
	p := sail(t, "# deploy", `deploy west { fighter G-8 "Hawk" }; deploy east { cruiser H-9 "Raider" }`)
	p.rest()
	p.press("Esc")
	p.press("I")
	p.clickOn("H-9")
	if p.sheet == nil {
		t.Fatal("the advisor has no report on a duel")
	}
	p.press("Esc")
	p.press("Esc")
	p.hover("S-8")
	p.expectSaid("Beyond its safe range")
	p.press("Shift+H")
	p.rest()
	p.expectAt("Hawk", "E-4")
	p.passTurn()
	p.hover("H-9")
	p.expectSaid("Last seen 1 turn ago")
	p.press("Shift+F")
	p.clickOn("C-6")
	p.hover("E-4")
	p.expectSaid("Flight path to C-6")
}

func TestAMissileShowsWhereItWillStrike(t *testing.T) {
	p := sail(t, "# deploy", `deploy west { nuke E-4 "Last Word"; radar E-6 }; deploy east { cruiser I-4 "Raider" }`)
	p.rest()
	p.press("Esc")
	p.clickOn("G-4")
	p.expectAt("Last Word", "E-4")
	p.expectSaid("The blast destroys")
	if legs := p.advise().Legs; legs[len(legs)-1].To != location("I-4") {
		t.Fatalf("the trajectory is %v", legs)
	}
	if p.isOpen(patrol) || p.isOpen(pursue) {
		t.Error("a missile is offered orders that it cannot take")
	}
	p.clickOn("G-4")
	p.expectLogged("Raider is destroyed")
	p.expectLogged("Last Word is spent")
}

func TestAMapThatWrapsIsPlayedAcrossItsSeam(t *testing.T) {
	p := sail(t, "# wrap", "wrap both", "# deploy", `deploy west { destroyer A-9 "Scout" }`)
	p.rest()
	p.press("Esc")
	p.press("Num4")
	p.rest()
	p.expectAt("Scout", "T-9")
	for range 25 {
		p.camera.pan(draw.Pt(97, -61))
		for at := range p.camera.m.Bounds().Locations() {
			if got := p.camera.locationAt(middleOfRectangle(p.camera.square(at))); p.camera.shows(at) && got != at {
				t.Fatalf("%v shows where %v is picked", at, got)
			}
		}
	}
	p.camera.centre(p.camera.middleOf(location("A-9")))
	p.input.Cursor = middleOfRectangle(p.camera.square(location("T-9"))).Add(image.Pt(2*p.camera.cell(), 0))
	p.tick()
	p.clickHere()
	p.expectAt("Scout", "B-9")
}

func TestTheSideChoosesWhatWakesItsUnits(t *testing.T) {
	p := sail(t)
	p.rest()
	p.press("Esc")
	p.item("Wake for a city").Do()
	p.item(berserk).Do()
	if view := p.session.View(); view.WakeReasons() != scenario.WakeForEnemy || !view.IsBerserk() {
		t.Fatalf("wake is %v and berserk %v", view.WakeReasons(), view.IsBerserk())
	}
}

func TestABattleHasNoErrands(t *testing.T) {
	p := sit(t, engine.Sequential)
	for _, action := range []ui.Action{goHome, head, wander, explore, sentry, load, unload, berserk, production, flightPath, "report on War"} {
		if commandFor(action).shownOn(p.Table) {
			t.Errorf("a battle offers %s", action)
		}
	}
}

func TestTheReplayShowsACaptureAndAsksNothing(t *testing.T) {
	p := sail(t, "# deploy", `deploy west { army C-3 }`, "fill city port", "fill city B-2 port")
	p.rest()
	p.press("Esc")
	p.clickOn("B-2")
	if p.rest(); !p.desk.Modal() {
		t.Fatal("a city that is taken does not ask what to build")
	}
	p.press("Esc")
	p.passTurn()
	before := p.session.Moment()
	p.press("Ctrl+T")
	for range 40 {
		p.tick()
	}
	if replayer := p.front(); replayer == nil || replayer.desk.Modal() || replayer.session.View().SideAt(location("B-2")) != 0 || p.session.Moment() != before {
		t.Fatal("the replay has not shown the capture and left the game alone")
	}
}

func TestRandomErrandsAndReloads(t *testing.T) {
	const forces = `deploy west { army E-5; transport F-5; fighter E-4; nuke E-4; carrier A-9; radar D-4 }; deploy east { destroyer H-6; submarine G-4 }`
	builds := []session.Build{build(t, straits, "# deploy", forces, "# wrap", "wrap both"), build(t, straits, "# deploy", forces), build(t, skirmish)}
	keys := []ui.Key{
		"Shift+D", "Shift+H", "Shift+X", "Shift+R", "Shift+G", "Shift+L", "Shift+U", "Shift+B", "Shift+F", "Shift+F8",
		"P", "U", "I", "N", "E", "E", "Enter", "Esc", "Esc", "Num4", "Num6", "Ctrl+Z",
	}
	for seed := range uint64(3) {
		p, luck := sitAt(t, builds[0], engine.Sequential, session.Lineup{Side: "west"}), rand.New(rand.NewPCG(seed, 0))
		p.picture = image.NewRGBA(image.Rect(0, 0, 640, 420))
		for range 150 {
			p.input.Cursor = image.Pt(luck.IntN(340), 30+luck.IntN(350))
			switch roll := luck.IntN(60); {
			case roll == 0:
				p.Reloaded(p.session.Reload(builds[luck.IntN(len(builds))], io.Discard))
				p.Draw(p.picture, 1)
			case roll < 40:
				p.input.Pressed = []ui.Key{keys[luck.IntN(len(keys))]}
			default:
				p.input.Primary = ui.Button{Pressed: true, Released: true}
			}
			p.tick()
		}
		game, err := engine.Load(p.session.Save())
		if err == nil {
			_, err = game.Replay()
		}
		if err != nil {
			t.Errorf("seed %d: %v", seed, err)
		}
	}
}
