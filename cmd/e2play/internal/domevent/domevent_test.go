package domevent

import (
	"image"
	"reflect"
	"slices"
	"testing"
	"time"

	"e2/cmd/e2play/internal/ui"
)

func ticks(events ...Event) (all []ui.Input) {
	var q Queue
	for _, e := range events {
		q.Add(e)
	}
	for len(q.events) > 0 {
		all = append(all, q.Next(time.Time{}))
	}
	return all
}

func TestKeysAreNamedAsOnADesktop(t *testing.T) {
	for _, c := range []struct {
		Event
		want  ui.Key
		typed string
	}{
		{Event{Key: "e", Code: "KeyE"}, "E", "e"},
		{Event{Key: "a", Code: "KeyQ"}, "A", "a"},
		{Event{Key: "ф", Code: "KeyA"}, "A", "ф"},
		{Event{Key: "!", Code: "Digit1", Shift: true}, "Shift+1", "!"},
		{Event{Key: "-", Code: "Digit6"}, "-", "-"},
		{Event{Key: "+", Code: "Equal", Shift: true}, "Shift++", "+"},
		{Event{Key: " ", Code: "Space"}, "Space", " "},
		{Event{Key: "Escape", Code: "Escape"}, "Esc", ""},
		{Event{Key: "ArrowUp", Code: "Numpad8"}, "Num8", ""},
		{Event{Key: "F5", Code: "F5"}, "F5", ""},
		{Event{Key: "S", Code: "KeyS", Meta: true, Shift: true}, "Ctrl+Shift+S", ""},
		{Event{Key: "†", Code: "KeyT", Alt: true}, "Alt+T", "†"},
		{Event{Key: "@", Code: "KeyL", Ctrl: true, Alt: true}, "Ctrl+Alt+@", "@"},
	} {
		c.Type = "keydown"
		if in := ticks(c.Event)[0]; !slices.Equal(in.Pressed, []ui.Key{c.want}) || !slices.Equal(in.Held, in.Pressed) || in.Typed != c.typed {
			t.Errorf("%+v gives %+v", c.Event, in)
		}
	}
}

func TestTheBrowserKeepsItsOwnKeys(t *testing.T) {
	for _, e := range []Event{{Key: "r", Ctrl: true}, {Key: "v", Meta: true}, {Key: "I", Ctrl: true, Shift: true}, {Key: "F12", Code: "F12"}} {
		if e.Type = "keydown"; new(Queue).Add(e) {
			t.Errorf("%+v is taken from the browser", e)
		}
	}
}

func TestEachClickOfASlowFrameLandsWhereItWasMade(t *testing.T) {
	a, b := image.Pt(1, 2), image.Pt(30, 40)
	got := ticks(Event{Type: "pointermove"}, Event{Type: "pointerdown", At: a, Buttons: 1}, Event{Type: "pointerup", At: a},
		Event{Type: "pointerdown", At: b, Buttons: 2, Shift: true}, Event{Type: "blur"},
		Event{Type: "wheel", At: a, DeltaY: 100}, Event{Type: "wheel", At: a, DeltaY: 50}, Event{Type: "paste", Key: " two\r\nlines\n"})
	want := []ui.Input{
		{Cursor: a, Primary: ui.Button{Pressed: true}}, {Cursor: a, Primary: ui.Button{Released: true}},
		{Cursor: b, Secondary: ui.Button{Pressed: true}, Shift: true}, {Cursor: b, Secondary: ui.Button{Released: true}},
		{Cursor: a, Wheel: -1.5, Typed: "two lines"},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func TestNoKeyStaysHeldOrGoesOnRepeating(t *testing.T) {
	down := Event{Type: "keydown", Key: "ArrowLeft", Code: "ArrowLeft"}
	repeat := down
	repeat.Repeat = true
	for _, end := range []Event{{Type: "keyup", Code: "ArrowLeft"}, {Type: "blur"}, {Type: "keyup", Key: "Meta", Code: "MetaLeft"}} {
		if got := ticks(down, repeat, repeat, end); len(got) != 2 || got[1].Held != nil || got[1].Repeated != nil {
			t.Errorf("after %+v: %+v", end, got)
		}
	}
	if in := ticks(repeat)[0]; in.Pressed != nil || !slices.Equal(in.Repeated, []ui.Key{"Left"}) {
		t.Errorf("a repeat gives %+v", in)
	}
}
