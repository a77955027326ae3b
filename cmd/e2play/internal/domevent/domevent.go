// Package domevent turns a web page's events into the screens' plain input.
package domevent

import (
	"image"
	"maps"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"e2/cmd/e2play/internal/ui"
)

// Event has the fields of the browser's event, and its Type: keydown, keyup, paste, blur, wheel, or one of a pointer's.
type Event struct {
	Type string
	// Key is what a key types, or what is pasted, and Code the key's place.
	Key, Code              string
	Repeat                 bool
	Ctrl, Alt, Shift, Meta bool
	// At is in the picture's pixels, and Buttons has a bit for each that is down.
	At      image.Point
	Buttons int
	DeltaY  float64
}

// pixelsPerNotch is about what a browser makes of one notch of the wheel.
const pixelsPerNotch = 100

// Queue holds the events that no tick has had yet.
type Queue struct {
	events []Event
	// last has the modifiers, the pointer's place and its buttons, as of the last tick.
	last Event
	// held names the keys that are down, by their codes.
	held map[string]string
}

// Add takes an event, unless it is one that the browser should have.
func (q *Queue) Add(e Event) (taken bool) {
	if e.Type == "keydown" && isTheBrowsers(e) {
		return false
	}
	// Repeats that slow frames cannot keep up with would go on after the key is let go.
	if !e.Repeat || len(q.events) == 0 {
		q.events = append(q.events, e)
	}
	return true
}

// isTheBrowsers holds for the keys that reload, zoom, paste, go to the address or another tab, and open the tools.
func isTheBrowsers(e Event) bool {
	name := nameOf(e)
	return name == "F11" || name == "F12" || (e.Ctrl || e.Meta) && !e.Alt &&
		(slices.Contains([]string{"R", "L", "V", "0", "=", "+", "-", "Tab", "PageUp", "PageDown"}, name) || e.Shift && (name == "I" || name == "J"))
}

// Busy tells whether the next tick should come at once.
func (q *Queue) Busy() bool { return len(q.events)+len(q.held) > 0 }

// Next gives a tick's input. It ends at a key or a button, so each acts where and when it did, however slow the frames are.
func (q *Queue) Next(now time.Time) ui.Input {
	in := ui.Input{Now: now}
	for acted := false; !acted && len(q.events) > 0; q.events = q.events[1:] {
		acted = q.apply(q.events[0], &in)
	}
	in.Cursor, in.Ctrl, in.Alt, in.Shift = q.last.At, q.last.Ctrl || q.last.Meta, q.last.Alt, q.last.Shift
	for _, name := range slices.Sorted(maps.Values(q.held)) {
		in.Held = append(in.Held, modified(q.last, name))
	}
	return in
}

func (q *Queue) apply(e Event, in *ui.Input) (acted bool) {
	q.last.Ctrl, q.last.Alt, q.last.Shift, q.last.Meta = e.Ctrl, e.Alt, e.Shift, e.Meta
	switch e.Type {
	case "keydown":
		return q.strike(e, in)
	case "keyup":
		// A Mac tells of no key that comes up while the command key is down.
		if delete(q.held, e.Code); e.Key == "Meta" {
			clear(q.held)
		}
	case "paste":
		in.Typed = strings.Join(strings.Fields(e.Key), " ")
		return true
	case "blur":
		clear(q.held)
		return q.setButtons(0, in)
	case "wheel":
		q.last.At, in.Wheel = e.At, in.Wheel-e.DeltaY/pixelsPerNotch
	case "pointercancel":
		return q.setButtons(0, in)
	default:
		q.last.At = e.At
		return q.setButtons(e.Buttons, in)
	}
	return false
}

func (q *Queue) setButtons(buttons int, in *ui.Input) (changed bool) {
	const left, rightOrMiddle = 1, 2 | 4
	change := func(bits int) ui.Button {
		was, is := q.last.Buttons&bits != 0, buttons&bits != 0
		return ui.Button{Pressed: is && !was, Released: was && !is}
	}
	in.Primary, in.Secondary = change(left), change(rightOrMiddle)
	changed, q.last.Buttons = buttons != q.last.Buttons, buttons
	return changed
}

func (q *Queue) strike(e Event, in *ui.Input) (acted bool) {
	if slices.Contains([]string{"Control", "Alt", "AltGraph", "Shift", "Meta"}, e.Key) {
		return false
	}
	// Ctrl with Alt is how some keyboards type.
	if utf8.RuneCountInString(e.Key) == 1 && !e.Meta && (!e.Ctrl || e.Alt) {
		in.Typed = e.Key
	}
	name := nameOf(e)
	if e.Repeat {
		in.Repeated = []ui.Key{modified(e, name)}
		return true
	}
	if q.held == nil {
		q.held = map[string]string{}
	}
	q.held[e.Code], in.Pressed = name, []ui.Key{modified(e, name)}
	return true
}

var keyNames = map[string]string{
	"Escape": "Esc", "NumpadEnter": "Enter", "NumpadAdd": "+", "NumpadSubtract": "-",
	"ArrowLeft": "Left", "ArrowRight": "Right", "ArrowUp": "Up", "ArrowDown": "Down",
	"Numpad1": "Num1", "Numpad2": "Num2", "Numpad3": "Num3", "Numpad4": "Num4",
	"Numpad5": "Enter", "Numpad6": "Num6", "Numpad7": "Num7", "Numpad8": "Num8", "Numpad9": "Num9",
}

// nameOf goes by what the keyboard's layout prints on a key, and by the key's place where that is not Latin.
func nameOf(e Event) string {
	digit, isDigit := strings.CutPrefix(e.Code, "Digit")
	switch {
	case keyNames[e.Code] != "":
		return keyNames[e.Code]
	case isDigit && (e.Shift || e.Key != "-"): // a French keyboard has its minus there
		return digit
	case len(e.Key) == 1 && e.Key != " ":
		return strings.ToUpper(e.Key)
	}
	return strings.TrimPrefix(e.Code, "Key")
}

func modified(e Event, name string) ui.Key {
	if e.Shift {
		name = "Shift+" + name
	}
	if e.Alt {
		name = "Alt+" + name
	}
	if e.Ctrl || e.Meta {
		name = "Ctrl+" + name
	}
	return ui.Key(name)
}
