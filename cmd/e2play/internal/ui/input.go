// Package ui is the player's small widget set. It paints on a plain picture and reads plain input, so a screen can
// be drawn and tested with no window.
package ui

import (
	"image"
	"slices"
	"time"
)

// Key is a key's name as the player is shown it: "F", "+", "Space", "Esc", "Left".
type Key string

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

// Keymap is a screen's bindings.
type Keymap []Binding

// Of finds an action's binding, which is zero if it has none.
func (m Keymap) Of(action Action) Binding {
	if i := slices.IndexFunc(m, func(b Binding) bool { return b.Action == action }); i >= 0 {
		return m[i]
	}
	return Binding{}
}

// Actions gives what some keys ask for.
func (m Keymap) Actions(keys []Key) (actions []Action) {
	for _, key := range keys {
		for _, binding := range m {
			if slices.Contains(binding.Keys, key) {
				actions = append(actions, binding.Action)
			}
		}
	}
	return actions
}
