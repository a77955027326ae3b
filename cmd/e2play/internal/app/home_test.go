package app

import (
	"image"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"e2/cmd/e2play/internal/store"
	"e2/cmd/e2play/internal/ui"
)

// visitor comes to the main screen with a folder of their own, and works it with no window.
type visitor struct {
	*testing.T
	*App
	picture *image.RGBA
	density float64
	input   ui.Input
}

func visit(t *testing.T) *visitor {
	t.Chdir(t.TempDir())
	v := &visitor{T: t, App: New(store.At(t.TempDir())), picture: image.NewRGBA(image.Rectangle{Max: LeastSize}), density: 1}
	v.ShowHome()
	t.Cleanup(v.Quit)
	v.settle()
	return v
}

func (v *visitor) tick() {
	v.input.Now = v.input.Now.Add(time.Second)
	v.Update(v.input)
	if v.input = (ui.Input{Now: v.input.Now, Cursor: v.input.Cursor}); v.Stale() {
		v.Draw(v.picture, v.density)
	}
}

func (v *visitor) until(what string, holds func() bool) {
	v.Helper()
	deadline := time.Now().Add(time.Minute)
	for v.tick(); !holds(); v.tick() {
		if time.Sleep(time.Millisecond); time.Now().After(deadline) {
			v.Fatalf("gave up waiting for %s", what)
		}
	}
}

func (v *visitor) settle() { v.until("the screen to rest", func() bool { return !v.Busy() }) }

func (v *visitor) press(keys ...ui.Key) {
	for _, key := range keys {
		v.input.Pressed = []ui.Key{key}
		v.settle()
	}
}

func (v *visitor) click(labels ...string) {
	v.Helper()
	for _, label := range labels {
		r, found := v.Top().Desk().Find(label)
		if !found {
			v.Fatalf("%s is not to be seen on %s", label, v.Title())
		}
		v.input.Cursor, v.input.Primary = r.Min.Add(r.Max).Div(2), ui.Button{Pressed: true, Released: true}
		v.settle()
	}
}

func (v *visitor) put(path, contents string) string {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		v.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(contents), 0o666); err != nil {
		v.Fatal(err)
	}
	return path
}

const smallSource = `scenario ford "The Ford" {
  map { size 6 4 }
  technology { unit foot { speed 4; strength 9 }
    chart movement {
      |   | clear |
      | * | 1     |
    }
  }
  side west
  side east
  deploy west { foot A-1 }
  deploy east { foot F-4 }
  victory { turns 2 }
}`

func builtTutorial() string { return string(bundled("tutorial")[0].scenario.Encode()) }

func TestTheBrowserListsWhatIsBundledAndWhatIsInTheFolders(t *testing.T) {
	v := visit(t)
	v.put(v.Store.Path("scenarios", "gift.SCN"), builtTutorial())
	v.put(v.Store.Path("cut.scn"), builtTutorial()[:90])
	v.put("ford.e2", smallSource)
	v.put("part.e2", "map lonely { size 3 3 }")
	v.put("typo.e2", strings.Replace(smallSource, "foot A-1", "fooot A-1", 1))
	v.put("deeper/unseen.e2", smallSource)
	v.click("New game")
	b, examples := v.Top().(*browser), len(bundledNames())
	var listed []string
	for i, o := range b.offers {
		if i < examples && (o.path != "" || o.err != nil) || i == 0 && o.scenario.Name != "tutorial" {
			t.Errorf("place %d has %+v", i, o)
		} else if i >= examples && o.err != nil {
			listed = append(listed, o.title()+" is broken")
		} else if i >= examples {
			listed = append(listed, o.title())
		}
	}
	if want := []string{"The Road to Fairplay", "cut.scn is broken", "The Ford", "typo.e2 is broken"}; !slices.Equal(listed, want) {
		t.Fatalf("after the examples come %q", listed)
	}
	if v.press("End", "Enter"); v.Top() != Screen(b) || !strings.Contains(b.chosen().err.Error(), `typo.e2:11: there is no unit type "fooot"`) {
		t.Fatalf("a broken scenario led to %s, and says %v", v.Title(), b.chosen().err)
	}
	if v.press("Up", "Enter"); v.Title() != "The Ford" {
		t.Fatalf("Enter led to %s", v.Title())
	}
	v.put("ford.e2", strings.Replace(smallSource, "The Ford", "The Bridge", 1))
	v.until("the edit to show", func() bool { return v.Title() == "The Bridge" })
	if v.press("Esc", "Esc", "Q"); !v.Done() {
		t.Errorf("going back and quitting left %s", v.Title())
	}
}

func TestDroppingFilesOnTheWindow(t *testing.T) {
	v := visit(t)
	elsewhere := t.TempDir()
	drop := func(path string) {
		v.input.Dropped = []string{path}
		v.until("an answer to "+path, func() bool { return v.Title() != "E2" || v.Top().Desk().Modal() })
		v.settle()
	}
	for name, contents := range map[string]string{
		"photo.jpg": "JFIF", "empty.SCN": "", "foreign.SCN": "FORM\x00\x00\x01\x00SCEN", "cut.SCN": builtTutorial()[:200],
		"cut.e2save": "E2", "part.e2": "map lonely { size 3 3 }", "typo.e2": "scenario {",
	} {
		if drop(v.put(filepath.Join(elsewhere, name), contents)); !v.Top().Desk().Modal() {
			t.Fatalf("%s led to %s", name, v.Title())
		}
		v.press("Enter")
	}
	for _, path := range []string{elsewhere, filepath.Join(elsewhere, "gone.SCN")} {
		drop(path)
		v.click("Close")
	}
	gift := v.put(filepath.Join(elsewhere, "gift.SCN"), builtTutorial())
	if drop(gift); v.Top().(*browser).chosen().path != gift {
		t.Fatal("the browser did not open at the dropped scenario")
	}
	v.press("Enter", "Enter")
	save := v.put(filepath.Join(elsewhere, "game.e2save"), string(v.Top().(*Game).Session.Save()))
	v.popTo(1)
	v.settle()
	if drop(save); v.Top().(*Game).Path != save {
		t.Error("the dropped game is not the one being played")
	}
}

func TestPreferencesAreRememberedAndCanBeRestored(t *testing.T) {
	v := visit(t)
	v.picture = image.NewRGBA(image.Rect(0, 0, 1280, 800))
	v.click("Preferences", "Fast", "Grid", "70%", "$VISUAL or $EDITOR")
	v.input.Typed = "zed"
	v.settle()
	v.press("Alt+Enter")
	want := store.Defaults()
	want.Display.Pace, want.Display.Grid, want.Volume, want.Editor, want.Window.FullScreen = "fast", false, 50, "zed", true
	if got := New(v.Store).Preferences; !reflect.DeepEqual(got, want) {
		t.Errorf("the next run has %+v", got)
	}
	if v.click("Restore the defaults", "Done"); !reflect.DeepEqual(New(v.Store).Preferences, store.Defaults()) || v.Title() != "E2" {
		t.Errorf("on %s, the defaults are %+v", v.Title(), v.Preferences)
	}
}

func TestTheInterfaceGrowsOnlyAsFarAsTheWindowAllows(t *testing.T) {
	a := New(store.At(t.TempDir()))
	for _, c := range []struct {
		percent       int
		size          image.Point
		density, want float64
	}{
		{100, image.Pt(2560, 1600), 2, 2}, {150, image.Pt(1920, 1080), 1, 1.5}, {200, image.Pt(1290, 1080), 1, 1.5},
		{100, image.Pt(430, 600), 1, 0.5}, {-7, image.Pt(1280, 800), 1, 0.8},
	} {
		if a.Preferences.Window.Scale = c.percent; a.scaleFor(c.size, c.density) != c.want {
			t.Errorf("%+v gives %v", c, a.scaleFor(c.size, c.density))
		}
	}
}
