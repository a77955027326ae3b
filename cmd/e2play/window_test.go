//go:build linux

package main

import (
	"image"
	"image/color"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"e2/cmd/e2play/internal/store"
	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/draw"
	"e2/engine"
	"e2/engine/scenario"
)

var (
	// mapArea leaves out the panel and the bar, which show the forces' colours too.
	mapArea = image.Rect(0, 30, 980, 760)

	blue, red, violet = draw.RGB(0x1030f0), draw.RGB(0xf01030), draw.RGB(0xa010f0)

	// litAccent is the accent under the mouse, which must stay put until its click has taken: its place is read once a tick.
	litAccent = draw.Mix(ui.Accent, draw.Paper, 0.12)
)

func middle(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }

func (d *desktop) shows(c color.Color) bool { return !d.patchOf(c, mapArea).Empty() }

func (d *desktop) click(p image.Point) {
	d.xdotool("mousemove", strconv.Itoa(p.X), strconv.Itoa(p.Y), "click", "1")
}

func (d *desktop) savedGame() *engine.Game { return d.savedIn(d.folder) }

// savedIn presses the save key once, so a key that the player loses fails the test.
func (d *desktop) savedIn(folder string) *engine.Game {
	d.Helper()
	saves := func() []string { return must(filepath.Glob(filepath.Join(folder, "*"+store.SaveExtension))) }
	for _, old := range saves() {
		if err := os.Remove(old); err != nil {
			d.Fatal(err)
		}
	}
	d.xdotool("key", "s")
	d.await("a saved game", func() bool { return len(saves()) > 0 })
	return must(engine.Load(must(os.ReadFile(saves()[0]))))
}

// autosavedTurn tells which turn awaits orders, since the autosave is made once all has been shown.
func (d *desktop) autosavedTurn() int {
	save, _ := store.At(filepath.Join(d.folder, "home")).Latest()
	return save.Turn
}

func (d *desktop) reloadLines() string {
	return strings.Join(regexp.MustCompile(`(?m)^reload(ed| failed)`).FindAllString(d.said(), -1), ", ")
}

func TestPlayingAndEditingInTheRealWindow(t *testing.T) {
	d := newDesktop(t)
	source := fieldSource()
	edit := func(replacements ...string) {
		source = strings.NewReplacer(replacements...).Replace(source)
		writeFile(t, filepath.Join(d.folder, "field.e2"), source)
	}
	edit()
	d.play("field.e2", "--seed", "1")

	d.await("the briefing", func() bool { return d.shows(ui.Accent) })
	d.xdotool("mousemove", "20", "20", "key", "Return")
	d.await("the map", func() bool { return d.shows(blue) && d.shows(red) && !d.shows(ui.Accent) })
	start := d.patchOf(blue, mapArea)
	step := image.Pt((d.patchOf(red, mapArea).Min.X-start.Min.X)/6, 0)
	moved := start.Add(step.Mul(2))
	// The objective's flag takes the force's colour too, but stands above this row.
	row := image.Rect(0, start.Min.Y, mapArea.Max.X, start.Max.Y)

	d.click(middle(moved))
	d.await("the unit to move two locations east", func() bool { return d.patchOf(blue, row) == moved })
	d.xdotool("mousemove", "20", "20")

	edit("#1030f0", "#a010f0", "strength 20", "strength 33", "size 9 5", "size 9 5; fill deep_sea F-3")
	d.await("the new colour where the unit was moved to", func() bool { return d.patchOf(violet, row) == moved && !d.shows(blue) })
	d.await("the new lake", func() bool {
		lake := middle(moved.Add(step.Mul(2)))
		c := d.screen().RGBAAt(lake.X, lake.Y)
		return c.B > c.G && c.G > c.R
	})
	expectWalkers := func(strength int) {
		t.Helper()
		game := d.savedGame()
		if u, _ := game.UnitNamed("Walkers"); u.At.String() != "D-3" || u.Moves != scenario.Whole(4) || u.Strength != strength {
			t.Fatalf("want the unit at D-3 with 4 points and a strength of %d, got %+v", strength, u)
		}
	}
	expectWalkers(33)

	edit("strength 33", "strenght 44")
	d.await("the errors over the game", func() bool { return d.shows(ui.Bad) && d.patchOf(violet, row) == moved })
	expectWalkers(33)
	edit("strenght", "strength")
	d.await("the errors to clear", func() bool { return !d.shows(ui.Bad) })
	d.await("the mended save to take", func() bool {
		u, _ := d.savedGame().UnitNamed("Walkers")
		return u.Strength == 44
	})
	expectWalkers(44)
	if got := d.reloadLines(); got != "reloaded, reload failed, reloaded" {
		t.Errorf("three saves printed: %s", got)
	}

	d.xdotool("key", "Escape")
	d.await("the reload's card to close", func() bool { return !d.shows(ui.Accent) })
	d.xdotool("keydown", "ctrl", "key", "F12")
	d.await("the moves as a test", func() bool {
		text, _ := os.ReadFile(filepath.Join(d.folder, "field-moves.e2")) // there is none at first
		return strings.Contains(string(text), "  move ")
	})
	d.xdotool("keyup", "ctrl")
	d.await("the dialog", func() bool { return d.shows(ui.Accent) })
	d.xdotool("key", "Escape")
	d.await("the dialog to close", func() bool { return !d.shows(ui.Accent) })

	d.xdotool("key", "e")
	d.await("the second turn", func() bool { return d.autosavedTurn() == 2 })
	d.xdotool("key", "e")
	d.await("the warning about the idle unit", func() bool { return d.shows(ui.Accent) })
	d.xdotool("key", "e")
	d.await("the result", func() bool { return d.shows(ui.Accent) && d.patchOf(violet, mapArea).Dx() > 4*step.X })
	if game := d.savedGame(); !game.Over() || game.Winner() != 0 || game.Score(0) != 5 {
		t.Errorf("side %d won, and the player has %d points", game.Winner(), game.Score(0))
	}
}

func TestChoosingAnOptionAndMarchingOffInTheRealWindow(t *testing.T) {
	d := newDesktop(t)
	writeFile(t, filepath.Join(d.folder, "field.e2"), strings.Replace(withCavalry(fieldSource()), "victory", "exit west A-1..A-3 7; victory", 1))
	d.play("field.e2")

	d.await("the setup", func() bool { return d.shows(ui.Accent) })
	box := image.Rect(24, 345, 50, 369)
	d.click(middle(box))
	d.await("the option to be ticked", func() bool { return !d.patchOf(ui.Accent, box).Empty() || !d.patchOf(litAccent, box).Empty() })
	d.click(image.Pt(1220, 770))
	start := image.Rect(1100, 772, 1280, 800)
	d.await("the briefing", func() bool { return d.patchOf(ui.Accent, start).Empty() && d.patchOf(litAccent, start).Empty() })
	d.xdotool("mousemove", "20", "20", "key", "Return")
	d.await("the map", func() bool { return d.shows(red) && !d.shows(ui.Accent) })
	d.xdotool("key", "v")
	d.await("a unit to leave the map", func() bool { return d.savedGame().Score(0) == 7 })
	if _, came := d.savedGame().UnitNamed("Riders"); !came {
		t.Error("the option brought no unit")
	}
}

func TestAWindowThatWasHiddenShowsItsPictureAgain(t *testing.T) {
	d := newDesktop(t)
	writeFile(t, filepath.Join(d.folder, "field.e2"), fieldSource())
	d.play("field.e2")
	d.await("the briefing", func() bool { return d.shows(ui.Accent) })
	// Frames that are still on their way would hide the fault, but cannot fail the test.
	time.Sleep(time.Second)
	d.xdotool("search", "--onlyvisible", "--class", "e2play", "windowunmap", "--sync", "windowmap", "--sync")
	d.await("the briefing again", func() bool { return d.shows(ui.Accent) })
}
