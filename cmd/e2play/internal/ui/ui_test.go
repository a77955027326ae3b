package ui

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"pgregory.net/rapid"
)

// form has one of every widget, and is worked as a person would.
type form struct {
	Desk
	picture *image.RGBA
	input   Input
	// unused is what the widgets left of the last input.
	unused Input

	done                 []string
	on                   bool
	segment, tab, picked int
	volume, drawnRows    int
	name                 TextField
	table                Table
}

func newForm() *form {
	f := &form{picture: image.NewRGBA(image.Rect(0, 0, 400, 560)), input: Input{Now: time.Unix(1, 0)}}
	f.name = TextField{Placeholder: "Name", Most: 12}
	f.tick()
	return f
}

func (f *form) note(what string) func() { return func() { f.done = append(f.done, what) } }

func (f *form) draw() {
	c := f.Begin(f.picture, 1)
	defer f.Finish()
	column := c.Column(f.picture.Rect)
	c.MenuBar(column.Take(30), []Menu{
		{"Game", func() []Item { return []Item{{Label: "Grey"}, {}, {Label: "Save", Do: f.note("save")}} }},
		{"View", func() []Item { return []Item{{Label: "Zoom", Do: f.note("zoom")}} }},
		{"Voice", func() []Item { return []Item{{Label: "Mute", Do: f.note("mute")}} }},
	})
	c.TakeKeyboard()
	row := func() image.Rectangle { return column.Take(c.RowHeight()) }
	c.Push(row(), Binding{Label: "Ask", Hint: "Asks first"}, Ready, func() { f.Confirm("Sure?", "It is for good.", "Yes", f.note("yes")) })
	c.Checkbox(row(), "Fog", f.on, func(on bool) { f.on = on })
	c.Segmented(row(), []string{"Slow", "Fast"}, f.segment, func(i int) { f.segment = i })
	c.Tabs(row(), []string{"Units", "Losses"}, f.tab, func(i int) { f.tab = i })
	var many []string
	for i := range 60 {
		many = append(many, fmt.Sprint("choice ", i))
	}
	c.DropDown(row(), many, f.picked, func(i int) { f.picked = i })
	c.Slider(row(), Range{Most: 100, Step: 5}, f.volume, "loud", func(v int) { f.volume = v })
	f.name.Draw(c, row())
	f.drawnRows = 0
	f.table.Draw(c, column.Free, Grid{Headings: []Heading{{Title: "Unit"}, {Title: "At", Width: 80, Right: true}}, Count: 1_000_000,
		Row: func(i int) []Cell {
			f.drawnRows++
			return []Cell{{Text: fmt.Sprint("unit ", i)}, {Text: fmt.Sprint("A-", i), Do: f.note(fmt.Sprint("go ", i))}}
		},
		Open: func(i int) { f.note(fmt.Sprint("open ", i))() },
		Sort: func(column int, descending bool) { f.note(fmt.Sprint("sort ", column, descending))() },
	})
}

func (f *form) tick() {
	f.input.Now = f.input.Now.Add(150 * time.Millisecond)
	f.unused = f.Update(f.input)
	for f.input = (Input{Now: f.input.Now, Cursor: f.input.Cursor}); f.Stale(); {
		f.draw()
	}
}

func (f *form) press(keys ...Key) {
	for _, key := range keys {
		f.input.Pressed = []Key{key}
		f.tick()
	}
}

func (f *form) point(t *testing.T, label string) {
	t.Helper()
	r, found := f.Find(label)
	if !found {
		t.Fatalf("%s is not to be seen", label)
	}
	f.input.Cursor = r.Min.Add(r.Max).Div(2)
}

func (f *form) click(t *testing.T, labels ...string) {
	t.Helper()
	for _, label := range labels {
		f.point(t, label)
		f.input.Primary = Button{Pressed: true, Released: true}
		f.tick()
	}
}

func (f *form) expect(t *testing.T, want string) {
	t.Helper()
	if got := fmt.Sprintf("%v %d %d %d %d %q %v", f.on, f.segment, f.tab, f.picked, f.volume, f.name.Text, f.done); got != want {
		t.Errorf("the form holds %s, not %s", got, want)
	}
}

func TestEveryWidgetByMouse(t *testing.T) {
	f := newForm()
	f.click(t, "Fog", "Fast", "Losses", "choice 0", "choice 3", "loud", "Name")
	f.input.Typed = "Ney"
	f.tick()
	f.click(t, "Ask", "Cancel", "Ask", "Yes", "Game", "Grey", "Save", "A-2", "unit 4", "unit 4", "At", "At")
	f.expect(t, `true 1 1 3 50 "Ney" [yes save go 2 open 4 sort 1 false sort 1 true]`)
}

func TestEveryWidgetByKey(t *testing.T) {
	f := newForm()
	f.press("Down", "Down", "Enter", "Tab", "Enter", "Esc", "Space", "Enter")
	f.press("Tab", "Space", "Tab", "Right", "Right", "Tab", "Right", "Tab", "Enter", "Up", "Enter", "Tab", "End", "Left")
	f.press("Alt+G", "Enter", "Alt+G", "Right", "Enter")
	f.expect(t, `true 1 1 59 95 "" [open 2 yes save zoom]`)
}

func TestMenusWithOneInitialTakeTurns(t *testing.T) {
	f := newForm()
	f.press("Alt+V", "Enter", "Alt+V", "Alt+V", "Enter", "Alt+V", "Alt+V", "Alt+V", "Enter")
	f.expect(t, `false 0 0 0 0 "" [zoom mute zoom]`)
}

func TestASliderFollowsADragBeyondItsEnd(t *testing.T) {
	f := newForm()
	f.point(t, "loud")
	f.input.Primary.Pressed = true
	f.tick()
	f.input.Cursor, f.input.Primary.Released = image.Pt(900, 0), true
	f.tick()
	f.input.Cursor = image.Point{}
	if f.tick(); f.volume != 100 {
		t.Errorf("it is at %d", f.volume)
	}
}

func TestTheScreenGetsOnlyTheInputThatNoWidgetUsed(t *testing.T) {
	f := newForm()
	gets := func(key Key) bool {
		f.press(key)
		return slices.Contains(f.unused.Pressed, key)
	}
	if !gets("E") {
		t.Error("a plain key is kept from the screen")
	}
	if f.click(t, "Name"); gets("E") || !gets("Ctrl+S") {
		t.Error("a field takes the wrong keys")
	}
	if f.click(t, "Ask"); gets("E") || gets("Esc") || !gets("Esc") {
		t.Error("a dialog takes the wrong keys")
	}
	if f.click(t, "Game", "Losses"); f.unused.Primary.Pressed || f.tab != 0 || f.Modal() {
		t.Error("the click that closes a menu does more than that")
	}
}

func TestALongTableDrawsOnlyWhatShows(t *testing.T) {
	f := newForm()
	f.press("End")
	f.point(t, "unit 999999")
	f.input.Wheel = 10
	f.tick()
	if _, shows := f.Find("unit 999999"); shows || f.drawnRows > 30 {
		t.Errorf("after the wheel, that the last row shows is %v, and %d were asked for", shows, f.drawnRows)
	}
}

func TestATooltipWaitsAndThenTheDeskRests(t *testing.T) {
	f := newForm()
	f.point(t, "Ask")
	if f.tick(); f.tip.shown {
		t.Error("the tip came at once")
	}
	for range 4 {
		f.tick()
	}
	if f.input.Now = f.input.Now.Add(time.Minute); !f.tip.shown {
		t.Error("no tip came")
	}
	if f.Update(f.input); f.Stale() {
		t.Error("with no input, a frame is asked for")
	}
}

func TestEditingALine(t *testing.T) {
	f := newForm()
	f.click(t, "Name")
	for _, step := range []struct{ keys, typed, want string }{
		{"", "Кутузов", "Кутузов"},
		{"Left Left Backspace", "ж", "Кутужов"},
		{"Home Delete", "\n", "утужов"},
		{"End", " and too much", "утужов and t"},
		{"Ctrl+A", "утужов II", "утужов II"},
		{"Ctrl+Backspace", "", "утужов "},
		{"Ctrl+A", "x", "x"},
	} {
		for key := range strings.FieldsSeq(step.keys) {
			f.press(Key(key))
		}
		f.input.Typed = step.typed
		if f.tick(); f.name.Text != step.want {
			t.Fatalf("after %+v it holds %q", step, f.name.Text)
		}
	}
}

func TestNoInputTakesAWidgetOutOfRange(t *testing.T) {
	keys := []Key{"", "", "Tab", "Shift+Tab", "Up", "Down", "Left", "Right", "Enter", "Space", "Esc", "End", "Home", "PageUp", "Backspace", "Delete", "Alt+G"}
	f := newForm()
	f.picture.Rect.Max.X = 120
	rapid.Check(t, func(t *rapid.T) {
		for range 4 {
			f.input.Cursor = image.Pt(rapid.IntRange(-9, 130).Draw(t, "x"), rapid.IntRange(-9, 570).Draw(t, "y"))
			f.input.Primary = Button{rapid.Bool().Draw(t, "down"), rapid.Bool().Draw(t, "up")}
			f.input.Wheel, f.input.Typed = float64(rapid.IntRange(-9, 9).Draw(t, "wheel")), rapid.StringOfN(rapid.RuneFrom([]rune("aé Ж")), 0, 3, -1).Draw(t, "typed")
			f.press(rapid.SampledFrom(keys).Draw(t, "key"))
		}
		if f.segment > 1 || f.picked < 0 || f.picked > 59 || f.volume < 0 || f.volume > 100 || f.table.Chosen < 0 ||
			!utf8.ValidString(f.name.Text) || utf8.RuneCountInString(f.name.Text) > 12 {
			t.Fatalf("the form holds %+v", f)
		}
	})
}
