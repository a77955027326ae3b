package table

import (
	"bytes"
	"fmt"
	"image"
	"io"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/draw"
	"e2/cmd/internal/project"
	"e2/cmd/internal/session"
	"e2/engine"
	"e2/engine/ai"
	"e2/engine/scenario"
)

func TestNoKeyHasTwoMeanings(t *testing.T) {
	for _, binding := range keymap {
		if actions := keymap.Actions(binding.Keys); len(actions) != len(binding.Keys) {
			t.Errorf("the keys %v ask for %v", binding.Keys, actions)
		}
	}
}

func TestSelectingByClickAndByKey(t *testing.T) {
	p := sit(t, engine.Sequential)
	p.expectSelected("Van")
	p.clickOn("B-3")
	p.expectSelected("Rear")
	p.clickOn("B-5", "B-3")
	p.expectSelected("Van")
	p.press("H")
	p.expectSelected("Rear")
	p.press("Space", "N")
	p.expectSelected("Rear")
	p.press("Esc")
	if p.clickOn("A-1"); p.unit() != nil {
		t.Error("Esc left a unit selected")
	}
	p.expectAt("Rear", "B-3")
}

func TestMovingByClickAndByDrag(t *testing.T) {
	p := sit(t, engine.Sequential)
	p.clickOn("B-2")
	p.expectAt("Van", "B-2")
	p.dragOver("B-3", "A-1", "B-3")
	if u := p.named("Rear"); u.Moves != u.Allowance {
		t.Error("a drag that ended where it began gave an order")
	}
	p.dragOver("B-3", "B-5")
	p.expectAt("Rear", "B-5")
	p.clickOn("B-8")
	p.expectSaid("Rear cannot enter B-8")
	p.clickButton(move)
	p.clickOn("B-2")
	p.expectAt("Rear", "B-3")
	p.clickButton(endTurn)
	p.wait()
	p.press("R")
	p.expectAt("Rear", "B-2")
}

func TestAttackingAndFiring(t *testing.T) {
	p := sit(t, engine.Sequential)
	p.clickOn("C-3")
	p.hover("D-3")
	p.expectSaid("Picket loses")
	if p.clickOn("D-3"); p.named("Picket").Strength != 14 || p.named("Van").Strength != 14 {
		t.Fatalf("one click left %+v and %+v", p.named("Van"), p.named("Picket"))
	}
	p.press("F")
	p.expectSaid("Van has no ranged fire.")
	p.clickOn("B-5")
	p.press("F")
	p.clickOn("K-5")
	p.expectSaid("has a range of 4")
	p.hover("B-3")
	p.expectSaid("your own unit")
	if p.clickOn("D-3", "D-3"); p.named("Picket").Strength >= 11 || p.tool != "" {
		t.Errorf("two shots left %+v, and the tool %q in hand", p.named("Picket"), p.tool)
	}
}

func TestEveryOrderCanBeQueuedInParallelPlay(t *testing.T) {
	p := sit(t, engine.Parallel)
	p.press("W", "D", "D", "T", "T")
	p.clickOn("B-1")
	p.press("P")
	p.clickOn("E-1", "E-5")
	p.press("Enter")
	const queue = "Delay, Entrenched mode, Standard mode, Transit mode, Standard mode, Move to B-1, "
	if got := p.ordersOf(p.unit()); got != queue+"Patrol to E-1" || len(p.unit().Orders[6].Route) != 2 {
		t.Fatalf("%s: %+v", got, p.unit().Orders)
	}
	p.press("U")
	if p.clickOn("D-3"); p.ordersOf(p.unit()) != queue+"Pursue Picket" {
		t.Fatal(p.ordersOf(p.unit()))
	}
	p.press("C")
	p.clickOn("A-1")
	p.expectAt("Van", "B-3")
	p.press("G", "E")
	p.wait()
	p.expectAt("Van", "A-1")
}

func TestAMoveIsShownStepByStep(t *testing.T) {
	p := sit(t, engine.Sequential)
	p.clickOn("B-5", "B-3")
	p.hover("A-6")
	p.clickHere()
	var seen []scenario.Location
	for ; p.stage.busy(); p.tick() {
		for at, stack := range p.stage.stacks {
			if slices.ContainsFunc(stack, func(u engine.Unit) bool { return u.Name == "Van" }) {
				seen = append(seen, at)
			}
		}
	}
	if seen = slices.Compact(seen); len(seen) != 3 || seen[0] != location("B-3") {
		t.Errorf("on its way the unit was shown at %v", seen)
	}
}

func TestPlayingToTheResult(t *testing.T) {
	p := sit(t, engine.Sequential)
	p.Brief()
	if p.press("E"); !p.session.YourTurn() {
		t.Fatal("the turn was ended under the briefing")
	}
	p.press("Enter", "E")
	if p.wait(); len(p.notes.cards) != 1 || p.notes.cards[0].lines[0] != "Hold on." {
		t.Errorf("the messages on turn 2 are %+v", p.notes.cards)
	}
	for range 2 {
		p.press("E")
		p.wait()
	}
	p.press("S")
	if game, err := engine.Load(p.saved); err != nil || !game.Over() || !p.AtRest() {
		t.Errorf("the save gives %v, or the end has not been shown", err)
	}
}

func TestAWatchedGamePausesAndPlaysItselfOut(t *testing.T) {
	p := sitAt(t, build(t, skirmish), engine.Sequential, session.Lineup{Side: "west", Levels: map[string]ai.Level{"west": ai.Easy}})
	p.press("Z")
	revision := p.session.Revision()
	if p.tick(); p.session.Revision() != revision {
		t.Error("the computer played on while paused")
	}
	p.press("Z", "A", "A")
	if p.wait(); !p.session.View().Over() {
		t.Error("no result is shown")
	}
}

func TestTheScreenKeepsUpBetweenTheComputersOrders(t *testing.T) {
	p := sitAt(t, build(t, skirmish), engine.Sequential, session.Lineup{Side: "west", Levels: map[string]ai.Level{"west": ai.Easy}})
	for p.session.View().Turn() < 3 {
		p.tick()
	}
	if p.stage.turn < 2 || len(p.stage.log) < 3 {
		t.Errorf("on turn 3 the screen shows turn %d and the log %v", p.stage.turn, p.stage.log)
	}
}

func TestTheCameraPansAndZoomsAboutTheCursor(t *testing.T) {
	p := sit(t, engine.Sequential)
	p.hover("T-20")
	p.input.Wheel = 2
	if p.tick(); p.camera.zoom != readableZoom+2 || p.camera.locationAt(p.input.Cursor) != location("T-20") {
		t.Fatalf("at zoom %d the cursor is over %v", p.camera.zoom, p.camera.locationAt(p.input.Cursor))
	}
	before := p.camera.focus
	if p.dragOver("T-20", "Q-20"); p.camera.focus.X != before.X+3 || len(p.unit().Orders) > 0 {
		t.Errorf("a drag took the camera from %v to %v, and gave the orders %v", before, p.camera.focus, p.unit().Orders)
	}
	p.input.Held = []ui.Key{"Down"}
	if p.tick(); p.camera.focus.Y <= before.Y {
		t.Error("the arrow key did not scroll")
	}
	if p.press("Home"); !p.camera.shows(location("A-1")) || !p.camera.shows(location("BH-40")) {
		t.Error("the whole map is not shown")
	}
}

func TestAReloadKeepsTheCameraAndTheSelection(t *testing.T) {
	p := sit(t, engine.Sequential)
	p.clickOn("B-5", "C-5")
	p.press("+")
	reload := func(replacements ...string) {
		p.Reloaded(p.session.Reload(build(t, skirmish, replacements...), io.Discard))
		p.tick()
	}
	camera := p.camera
	if reload("speed 4", "sped 4"); !p.showsProblems() {
		t.Fatal("the errors do not show")
	}
	if p.press("Esc"); p.showsProblems() {
		t.Fatal("the errors cannot be dismissed")
	}
	if reload("speed 4", "sped 5"); !p.showsProblems() {
		t.Fatal("a new broken save does not show")
	}
	reload("A-8..C-9", "C-5")
	p.expectSelected("Battery")
	if p.showsProblems() || p.camera.focus != camera.focus || p.camera.zoom != camera.zoom {
		t.Errorf("the errors still show, or the camera went from %+v to %+v", camera, p.camera)
	}
	if len(p.notes.cards) != 1 || !strings.Contains(p.designer.reloaded.Notices[0], "Battery can no longer stand at C-5") {
		t.Errorf("the notices are %+v", p.notes.cards)
	}
}

func TestWhatTheSideCannotSeeIsNotOnTheScreen(t *testing.T) {
	seats := session.Lineup{Side: "west"}
	one := sitAt(t, build(t, skirmish), engine.Sequential, seats)
	other := sitAt(t, build(t, skirmish, `foot T-20 "Reserve"`, `gun M-9 "Ambush"; foot N-3`), engine.Sequential, seats)
	for _, p := range []*player{one, other} {
		p.press("O")
		p.hover("M-9")
	}
	if !bytes.Equal(one.picture.Pix, other.picture.Pix) {
		t.Error("hidden units change the picture")
	}
}

func TestAnIdleTableNeedsNoNewFrame(t *testing.T) {
	p := sit(t, engine.Sequential)
	p.hover("E-5")
	p.input.Cursor.X++
	if p.Update(p.input); p.Stale() {
		t.Error("a frame is wanted though nothing has changed")
	}
}

func TestOnAVastMapThePathWaitsForTheCursorToRest(t *testing.T) {
	p := sitAt(t, build(t, skirmish, "size 60 40", "size 300 300"), engine.Sequential, session.Lineup{Side: "west"})
	if p.hover("F-6"); len(p.advice.Legs) > 0 {
		t.Error("a path was looked for at once")
	}
	p.tick()
	if p.tick(); len(p.advice.Legs) == 0 {
		t.Error("no path was drawn")
	}
}

func emptyField(width, height int) string {
	return fmt.Sprintf("scenario s {\nmap { size %d %d }\ntechnology { unit foot { speed 1; strength 1 } }\nside a\nside b\nvictory { turns 9 }\n}", width, height)
}

func TestMapsOfEveryShapeCanBeSeenToTheirLastCorner(t *testing.T) {
	for _, size := range []image.Point{{1, 1}, {32, 64}, {64, 32}, {1000, 1000}} {
		p := sitAt(t, build(t, emptyField(size.X, size.Y)), engine.Sequential, session.Lineup{Side: "a"})
		corner := scenario.At(size.X-1, size.Y-1)
		p.camera.reveal(corner)
		if p.hover(corner.String()); p.pointer.over != corner {
			t.Errorf("on a map of %v, pointing at the last corner finds %v", size, p.pointer.over)
		}
	}
}

// Whatever is pressed, and whichever edit comes in the middle of it, the game stays whole and the screen catches up.
func TestRandomInputAndReloads(t *testing.T) {
	long := strings.Replace(skirmish, "turns 3", "turns 99", 1)
	builds := []session.Build{
		build(t, long), build(t, long, "speed 4", "sped 4"), build(t, emptyField(1, 1)), build(t, campaign),
		build(t, long, "size 60 40; fill deep_sea A-8..C-9", "size 6 6", "T-20", "F-6", "; fire { strength 10; range 4; cost 1 }", ""),
		build(t, ford), build(t, ford, "rows even", "columns odd; wrap both"),
		build(t, long, "gun", "mortar", "side east", "side third\nside east", "; transit { speed 8 }", ""),
	}
	for seed := range uint64(4) {
		p, luck := sitAt(t, builds[0], engine.Sequencing(seed%2), session.Lineup{Side: "west"}), rand.New(rand.NewPCG(seed, 0))
		p.picture = image.NewRGBA(image.Rect(0, 0, 640, 420))
		for range 200 {
			p.input.Cursor = image.Pt(luck.IntN(220), luck.IntN(220))
			switch roll := luck.IntN(40); {
			case roll == 0:
				p.Reloaded(p.session.Reload(builds[luck.IntN(len(builds))], io.Discard))
				p.Draw(p.picture, 1)
			case roll < 4:
				p.input.Pressed = []ui.Key{"Esc", "N"}
			case roll < 20:
				keys := keymap[luck.IntN(len(keymap))].Keys
				p.input.Pressed = keys[:min(len(keys), 1)]
			default:
				p.input.Primary = ui.Button{Pressed: luck.IntN(4) > 0, Released: luck.IntN(4) > 0}
			}
			p.tick()
		}
		p.sheet, p.paused, p.reports.open = nil, false, false
		p.wait()
		game, err := engine.Load(p.session.Save())
		if err == nil {
			_, err = game.Replay()
		}
		if err != nil || p.stage.revision != p.session.Revision() {
			t.Errorf("seed %d: the save gives %v, or the screen is behind the game", seed, err)
		}
	}
}

func BenchmarkFrame(b *testing.B) {
	var army strings.Builder
	for i := range 5000 {
		fmt.Fprintf(&army, "deploy west { foot %v }\ndeploy east { foot %v }\n", scenario.At(11+i%100*9, 10+i/100*9), scenario.At(10+i%100*9, 500+i/100*9))
	}
	var tutorial, waterloo session.Build
	waterloo.Loaded, waterloo.Err = project.LoadScenario("../../../../examples/waterloo", "")
	tutorial.Loaded, tutorial.Err = project.LoadScenario("../../../../examples/tutorial", "")
	for name, built := range map[string]session.Build{
		"tutorial":       tutorial,
		"waterloo":       waterloo,
		"60x40 in fog":   build(b, skirmish),
		"largest in fog": build(b, skirmish, "size 60 40", "size 1000 1000", "victory", army.String()+"victory"),
	} {
		b.Run(name, func(b *testing.B) {
			p := sitAt(b, built, engine.Sequential, session.Lineup{})
			for b.Loop() {
				p.Draw(p.picture, 1)
			}
		})
		b.Run(name+", scrolling as units move", func(b *testing.B) {
			p, step := sitAt(b, built, engine.Sequential, session.Lineup{}), 0.0
			for b.Loop() {
				// One step of a unit takes six frames.
				step++
				p.stage.charted = p.stage.charted && int(step)%6 != 0
				p.camera.pan(draw.Pt(15*math.Cos(step/40), 0))
				p.Draw(p.picture, 1)
			}
		})
	}
}
