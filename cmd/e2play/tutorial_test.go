//go:build linux

package main

import (
	"bytes"
	"image"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"e2/cmd/e2play/internal/app"
	"e2/cmd/e2play/internal/store"
	"e2/cmd/e2play/internal/ui"
	"e2/engine"
	"e2/engine/scenario"
)

// guided is a desktop beside a twin of the player that has no window and gets the same input. The twin tells where
// each control is, and the window must come to show the very picture that the twin paints.
type guided struct {
	*desktop
	twin    *app.App
	picture *image.RGBA
	cursor  image.Point
}

func (g *guided) tell(in ui.Input) {
	in.Cursor, in.Now = g.cursor, time.Now()
	g.twin.Update(in)
	g.await("the twin to rest", func() bool {
		if g.twin.Stale() {
			g.twin.Draw(g.picture, 1)
		}
		// The tick comes last, so that the picture is one that the window keeps, and not one that it only passes through.
		g.twin.Update(ui.Input{Cursor: g.cursor, Now: in.Now})
		return !g.twin.Busy()
	})
}

// expectSame compares the right of the screen, since the left may name the user's folder.
func (g *guided) expectSame(what string) {
	g.Helper()
	g.await(what, func() bool {
		screen := g.screen()
		for y := range windowSize.Y {
			from, to := g.picture.PixOffset(400, y), g.picture.PixOffset(windowSize.X, y)
			if !bytes.Equal(g.picture.Pix[from:to], screen.Pix[screen.PixOffset(400, y):][:to-from]) {
				return false
			}
		}
		return true
	})
}

func (g *guided) choose(label string) {
	g.Helper()
	r, found := g.twin.Top().Desk().Find(label)
	if !found {
		g.Fatalf("%s is not to be seen", label)
	}
	g.cursor = middle(r)
	g.click(g.cursor)
	g.tell(ui.Input{Primary: ui.Button{Pressed: true, Released: true}})
}

func (d *desktop) windowTitled(title string) (id string) {
	search := exec.Command("xdotool", "search", "--name", "^"+title+"$")
	search.Env = d.env
	found, _ := search.Output() // it fails where there is none
	return strings.TrimSpace(string(found))
}

func TestTheTutorialFromTheMainScreenToTheResultInTheRealWindow(t *testing.T) {
	d := newDesktop(t)
	t.Chdir(d.folder)
	folder := store.At(filepath.Join(d.folder, "home"))
	g := &guided{desktop: d, twin: app.New(store.At(t.TempDir())), picture: image.NewRGBA(image.Rectangle{Max: windowSize}), cursor: image.Pt(5, 5)}
	defer g.twin.Quit()
	d.xdotool("mousemove", "5", "5")
	d.play()
	g.twin.ShowHome()
	g.tell(ui.Input{})
	g.expectSame("the main screen")
	for _, label := range []string{"Preferences", "Instant", "Ask before ending a turn with idle units", "Done", "New game", "Set up"} {
		g.choose(label)
		g.expectSame("what follows a click on " + label)
	}
	g.choose("Start")
	g.expectSame("the briefing")
	d.xdotool("key", "Return")
	g.tell(ui.Input{Pressed: []ui.Key{"Enter"}})

	// The map has a frame, and fills most of the field.
	var frame image.Rectangle
	d.await("the map", func() bool {
		frame = d.patchOf(ui.Edge, mapArea.Inset(4))
		return frame.Dx() > 800 && !d.shows(ui.Accent)
	})
	point := func(word string) (x, y string) {
		at, _ := scenario.ParseLocation(word)
		const columns, rows = 36, 26
		return strconv.Itoa(frame.Min.X + frame.Dx()*(2*int(at.X)+1)/(2*columns)), strconv.Itoa(frame.Min.Y + frame.Dy()*(2*int(at.Y)+1)/(2*rows))
	}
	saved := func() *engine.Game { return d.savedIn(folder.SavesFolder()) }
	// The mouse's place is read once a tick, so it stays there until a save shows that a tick has passed.
	mouse := func(word string, then ...string) {
		x, y := point(word)
		d.xdotool(append([]string{"mousemove", x, y}, then...)...)
		saved()
	}
	expectAt := func(name, place string) {
		t.Helper()
		if u, _ := saved().UnitNamed(name); u.At.String() != place {
			t.Fatalf("want %s at %s, got %v", name, place, u.At)
		}
	}
	mouse("E-8", "click", "1")
	mouse("E-9", "click", "1")
	expectAt("Tenmile Company", "E-9")
	mouse("E-12", "mousedown", "1")
	mouse("E-14", "mouseup", "1")
	expectAt("Blue River Rifles", "E-14")
	mouse("E-7", "click", "1")
	d.xdotool("key", "m")
	saved()
	mouse("E-13", "click", "1")
	d.xdotool("key", "e")
	d.await("the second turn", func() bool { return d.autosavedTurn() == 2 })
	expectAt("Quartermaster", "E-13")

	var records []store.Record
	for turn := 2; len(records) == 0; turn++ {
		d.xdotool("key", "e")
		d.await("turn "+strconv.Itoa(turn)+" to end", func() bool {
			records = must(folder.Records())
			return d.autosavedTurn() > turn || len(records) > 0
		})
	}
	if len(records) != 1 || records[0].Scenario != "The Road to Fairplay" || records[0].Turns < 3 {
		t.Fatalf("the history holds %+v", records)
	}
	d.await("the result", func() bool { return d.screen().RGBAAt(5, 60) == d.screen().RGBAAt(5, 5) && d.shows(ui.Accent) })
	d.xdotool("key", "Return")
	d.await("the browser again", func() bool { return d.windowTitled("New game.*") != "" })
	d.xdotool("key", "Escape")
	d.await("the main screen again", func() bool { return d.windowTitled("E2") != "" })

	d.xdotool("windowsize", d.windowTitled("E2"), "1000", "700")
	d.await("the new size to be remembered", func() bool {
		w := must(folder.Preferences()).Window
		return w.Width == 1000 && w.Height == 700
	})
	d.xdotool("mousemove", "5", "5", "key", "q")
	d.await("the window to close", func() bool { return d.windowTitled("E2") == "" })
	if said := d.said(); strings.Contains(said, "e2play:") || strings.Contains(said, "panic") {
		t.Errorf("the player said:\n%s", said)
	}
}
