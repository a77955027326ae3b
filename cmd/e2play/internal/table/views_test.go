package table

import (
	"bytes"
	"image"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"e2/cmd/e2play/internal/store"
	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/project"
	"e2/cmd/internal/session"
	"e2/engine"
	"e2/engine/ai"
	"e2/engine/scenario"
)

func middleOfRectangle(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }

func (p *player) dragPixels(from, to image.Point) {
	p.input.Cursor, p.input.Primary.Pressed = from, true
	p.tick()
	p.input.Cursor = to
	p.tick()
	p.input.Primary.Released = true
	p.tick()
}

func (p *player) clickIn(r image.Rectangle) {
	p.input.Cursor = middleOfRectangle(r)
	p.clickHere()
}

func TestTheMinimapMovesTheViewOnMapsOfAnyShape(t *testing.T) {
	for _, size := range []string{"size 64 32", "size 32 64", "size 1000 21", "size 21 1000"} {
		p := sitAt(t, build(t, skirmish, "size 60 40", size), engine.Sequential, session.Lineup{})
		m, r := p.session.View().Map(), p.views.minimap.bounds
		last := scenario.At(m.Width-1, m.Height-1)
		if p.dragPixels(r.Min, r.Max.Add(image.Pt(5, 5))); !p.camera.shows(last) {
			t.Errorf("%s: a drag to the corner leaves the view at %v", size, p.camera.focus)
		}
		p.input.Cursor = r.Min
		if p.tick(); !p.camera.shows(last) {
			t.Errorf("%s: the view follows the cursor after the drag", size)
		}
		if p.clickHere(); !p.camera.shows(scenario.At(0, 0)) || p.session.Begun() {
			t.Errorf("%s: a click at the top left leaves the view at %v, or gives an order", size, p.camera.focus)
		}
	}
}

func TestTheMinimapShowsOnlyWhatTheSideKnows(t *testing.T) {
	picture := func(edit ...string) []byte {
		return sitAt(t, build(t, skirmish, edit...), engine.Sequential, session.Lineup{}).views.minimap.Picture.Pix
	}
	if !bytes.Equal(picture(), picture("T-20", "X-30")) || bytes.Equal(picture(), picture("foot D-3", "foot E-3")) {
		t.Error("the minimap must change with a unit that is seen, and only with such a one")
	}
}

func TestAnInsetViewTakesOrdersAndKeepsItsOwnPlace(t *testing.T) {
	p := sit(t, engine.Sequential)
	p.press("2")
	v, mini := p.insetNumbered(2), p.views.minimap.bounds
	p.dragPixels(mini.Min, mini.Max)
	main := p.camera
	p.input.Cursor, p.input.Wheel = middleOfRectangle(v.square(location("B-3"))), 1
	if p.tick(); v.zoom != main.zoom+1 || p.camera.zoom != main.zoom {
		t.Errorf("the wheel over the inset gives it zoom %d and the main view %d", v.zoom, p.camera.zoom)
	}
	p.clickIn(v.square(location("B-2")))
	p.wait()
	if p.expectAt("Van", "B-2"); p.camera.focus != main.focus {
		t.Error("the main view went to a move that the inset shows")
	}
	if p.clickIn(v.swap); !p.camera.shows(location("B-2")) || v.shows(location("B-2")) || v.zoom != main.zoom {
		t.Errorf("after a swap the main view is at %v, and the inset at %v", p.camera.focus, v.focus)
	}
	before := v.bounds
	p.dragPixels(middleOfRectangle(v.title), middleOfRectangle(v.title).Add(image.Pt(90, -200)))
	p.dragPixels(middleOfRectangle(v.grip), middleOfRectangle(v.grip).Add(image.Pt(40, 30)))
	if want := (image.Rectangle{before.Min.Add(image.Pt(90, -200)), before.Max.Add(image.Pt(130, -170))}); v.bounds != want {
		t.Errorf("moved and resized, it lies at %v and not at %v", v.bounds, want)
	}
	if p.clickIn(v.shut); len(p.views.insets) > 0 || len(p.named("Van").Orders) > 0 {
		t.Error("closing the inset left it open, or gave an order beneath it")
	}
	if p.press("1", "1", "1", "1", "1"); len(p.views.insets) != mostViews-1 {
		t.Errorf("%d insets are open", len(p.views.insets))
	}
	if p.press("0"); len(p.views.insets) > 0 {
		t.Error("the insets stay open")
	}
}

func TestTheMapFitsAResizedWindowAndCanBeBroughtOutFromUnderAnInset(t *testing.T) {
	p := sit(t, engine.Sequential)
	p.press("Home")
	before := p.camera.zoom
	p.picture = image.NewRGBA(image.Rect(0, 0, 1920, 1300))
	if p.Draw(p.picture, 1); p.camera.zoom <= before {
		t.Errorf("in a larger window the zoom goes from %d to %d", before, p.camera.zoom)
	}
	corner := location("A-40")
	if p.press("2"); p.camera.shows(corner) {
		t.Fatal("the inset does not cover the corner")
	}
	if p.camera.reveal(corner); !p.camera.shows(corner) {
		t.Error("the corner cannot be brought into view")
	}
}

func TestLayersChangeThePictureAndAreRemembered(t *testing.T) {
	folder := store.At(t.TempDir())
	b := build(t, skirmish, "rules sighting", "rules sighting supply", "size 60 40;", `size 60 40; place mill F-7 "Mill";`,
		"victory", "supply B-5\nturn 1 { weather rain }\nvictory")
	p := sitAt(t, b, engine.Sequential, session.Lineup{})
	p.Adopt(store.Defaults(), folder.Prefer)
	for _, key := range []ui.Key{"O", "Y", "6", "7", "8", "9"} {
		before := slices.Clone(p.picture.Pix)
		if p.press(key); bytes.Equal(before, p.picture.Pix) {
			t.Errorf("%s changes nothing", key)
		}
	}
	p.press("A")
	next := sitAt(t, b, engine.Sequential, session.Lineup{})
	kept, err := folder.Preferences()
	if next.Adopt(kept, nil); err != nil || next.display != p.display || next.display == store.Defaults().Display {
		t.Errorf("%+v is remembered as %+v (%v)", p.display, next.display, err)
	}
}

func TestWeatherLeavesAnIdleWindowNothingToDraw(t *testing.T) {
	p := sitAt(t, build(t, skirmish, "victory", "turn 1 { weather storm }\nvictory"), engine.Sequential, session.Lineup{})
	for p.press("2"); p.input.Now.Before(time.Unix(20, 0)); {
		p.tick()
	}
	p.input.Now = p.input.Now.Add(time.Second)
	if p.Update(p.input); p.Stale() {
		t.Error("a frame is due though nothing has happened")
	}
}

func TestParallelOrdersAreShownTogetherAndCanBePausedAndSkipped(t *testing.T) {
	p := sit(t, engine.Parallel)
	for name, to := range map[string]string{"Van": "A-1", "Battery": "B-7"} {
		if err := p.session.Order(engine.Command{Kind: engine.Move, Unit: p.named(name).ID, At: location(to)}); err != nil {
			t.Fatal(err)
		}
	}
	p.order(engine.Command{Kind: engine.EndTurn})
	for together := false; !together; together = len(p.stage.beat.actors) > 1 && p.stage.beat.actors[1].Kind == engine.Moved {
		if p.tick(); !p.stage.busy() {
			t.Fatal("no two units moved at once")
		}
	}
	p.press("Z")
	left := len(p.stage.script)
	for range 20 {
		p.tick()
	}
	if len(p.stage.script) != left || left == 0 {
		t.Errorf("during a pause the script went from %d events to %d", left, len(p.stage.script))
	}
	if p.press("Space"); p.stage.busy() || len(p.stage.stacks[location("B-7")]) != 1 {
		t.Error("the rest was not skipped")
	}
}

func TestTheViewFollowsAMoveOffTheScreenUnlessToldNotTo(t *testing.T) {
	for _, follows := range []bool{true, false} {
		p := sit(t, engine.Sequential)
		p.display.FollowMoves = follows
		p.dragPixels(p.views.minimap.bounds.Min, p.views.minimap.bounds.Max)
		p.order(engine.Command{Kind: engine.Move, Unit: p.named("Van").ID, At: location("B-2")})
		if p.wait(); p.camera.shows(location("B-2")) != follows {
			t.Errorf("with following %v, the view is at %v", follows, p.camera.focus)
		}
	}
}

func TestNoUnitDoesTwoThingsInOneBeat(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	kinds := []engine.EventKind{engine.Moved, engine.Moved, engine.Attacked, engine.Fired, engine.Damaged, engine.Destroyed, engine.Sighted, engine.TurnBegan}
	script := make([]engine.Event, 2000)
	for i := range script {
		script[i] = engine.Event{
			Kind: kinds[dice.IntN(len(kinds))], Unit: scenario.UnitID(1 + dice.IntN(9)),
			From: scenario.At(dice.IntN(9), dice.IntN(9)), At: scenario.At(dice.IntN(9), dice.IntN(9)),
		}
	}
	for ; len(script) > 0; script = script[1:] {
		length, acting := beatLength(script, true), map[scenario.UnitID]bool{}
		if length < 1 {
			t.Fatalf("no beat starts with %+v", script[0])
		}
		for _, e := range script[:length] {
			if eventTimes[e.Kind] > 0 && acting[e.Unit] {
				t.Fatalf("a unit acts twice in %+v", script[:length])
			}
			acting[e.Unit] = acting[e.Unit] || eventTimes[e.Kind] > 0
		}
	}
}

// BenchmarkTickWhileHardThinks measures how long the window waits for an update, without the frame that follows it.
func BenchmarkTickWhileHardThinks(b *testing.B) {
	var waterloo session.Build
	waterloo.Loaded, waterloo.Err = project.LoadScenario("../../../../examples/waterloo", "")
	p := sitAt(b, waterloo, engine.Sequential, session.Lineup{Side: "france", Levels: map[string]ai.Level{"france": ai.Hard, "coalition": ai.Hard}})
	p.display.Pace = "instant"
	var longest time.Duration
	for b.Loop() {
		p.input.Now = time.Now()
		if p.Update(p.input); p.session.View().Over() {
			b.Fatal("the game is over: ask for fewer ticks")
		}
		longest = max(longest, time.Since(p.input.Now))
	}
	b.ReportMetric(longest.Seconds()*1000, "ms/longest")
}
