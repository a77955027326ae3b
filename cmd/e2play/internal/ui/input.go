// Package ui is the player's small widget set. It paints on a plain picture and reads plain input, so a screen can
// be drawn and tested with no window.
package ui

import (
	"image"
	"slices"
	"strings"
	"time"
	"unicode/utf8"
)

// Key is a key's name as the player is shown it: "F", "+", "Space", "Esc", "Left", "Ctrl+Shift+S".
// Modifiers come in the order Ctrl, Alt, Shift, and a Mac's command key counts as Ctrl.
type Key string

// Types tells a key that puts a character into a field.
func (k Key) Types() bool {
	name := strings.TrimPrefix(string(k), "Shift+")
	return utf8.RuneCountInString(name) == 1 || name == "Space"
}

// Button is what one mouse button did in a tick. A quick click is pressed and released in the same one.
type Button struct{ Pressed, Released bool }

// Input is all that happened in one tick.
type Input struct {
	Now    time.Time
	Cursor image.Point
	// Primary is the left button, and Secondary the right or the middle one.
	Primary, Secondary Button
	// Wheel counts notches away from the user.
	Wheel float64
	// Pressed are the keys that went down, and Held all that are down.
	Pressed, Held []Key
	// Repeated are the keys that have been held for long enough to strike again.
	Repeated         []Key
	Ctrl, Alt, Shift bool
	Typed            string
	// Dropped are the paths of files that were let go on the window.
	Dropped []string
}

// Action names something that the player can ask for, by key or by button.
type Action string

// Binding gives an action its keys, the first of which is shown, and its words.
type Binding struct {
	Action Action
	Keys   []Key
	Label  string
	Hint   string
}

// Key is the one that is shown, if there is any.
func (b Binding) Key() string {
	if len(b.Keys) == 0 {
		return ""
	}
	return string(b.Keys[0])
}

// Keymap is a screen's bindings.
type Keymap []Binding

// Of finds an action's binding, which is zero if it has none.
func (m Keymap) Of(action Action) Binding {
	if i := slices.IndexFunc(m, func(b Binding) bool { return b.Action == action }); i >= 0 {
		return m[i]
	}
	return Binding{}
}

// Actions gives what some keys ask for. Shift counts only where a binding names it, since some keyboards need it for "+".
func (m Keymap) Actions(keys []Key) (actions []Action) {
	for _, key := range keys {
		if !slices.ContainsFunc(m, func(b Binding) bool { return slices.Contains(b.Keys, key) }) {
			key = Key(strings.TrimPrefix(string(key), "Shift+"))
		}
		for _, binding := range m {
			if slices.Contains(binding.Keys, key) {
				actions = append(actions, binding.Action)
			}
		}
	}
	return actions
}
