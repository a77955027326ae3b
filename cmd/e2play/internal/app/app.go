// Package app is the player's shell: a stack of screens, of which the uppermost fills the window. Like the screens, it
// needs no display.
package app

import (
	"context"
	"image"
	"io"
	"net/http"
	"slices"

	"e2/cmd/e2play/internal/audio"
	"e2/cmd/e2play/internal/store"
	"e2/cmd/e2play/internal/ui"
)

// Screen is what fills the window. Draw paints all of it, for a display that has so many pixels to an ordinary one,
// and is called only while the screen is Stale or after it has been covered.
type Screen interface {
	Title() string
	Update(ui.Input)
	Stale() bool
	Draw(picture *image.RGBA, scale float64)
	Desk() *ui.Desk
}

// A screen may also have these.
type (
	// worker has something under way, so the window must not doze.
	worker interface{ Busy() bool }
	// closer is told when it leaves the stack, which includes the closing of the window.
	closer interface{ Close() }
	// resumer is told when it is uppermost again.
	resumer interface{ Resume() }
)

// App is the stack of screens.
type App struct {
	Store *store.Store
	// Preferences are as the store has them; Prefer changes both.
	Preferences store.Preferences
	// Speaker is nil for silence.
	Speaker *audio.Speaker
	// Log takes a line for each reload, and for each turn that comes by mail.
	Log io.Writer
	// Out takes the links of a game that is hosted.
	Out io.Writer
	// Page finds what a hosted game shows to a browser, which may take a while. It and its result may be nil.
	Page func(ctx context.Context, title string) http.Handler
	// Clipboard may be nil.
	Clipboard Clipboard
	// Tab is nil outside a browser.
	Tab Tab

	// Attention is set when a turn has come. The window clears it.
	Attention bool

	// ring sounds a cue on the Speaker.
	ring func(audio.Cue)

	screens []Screen
	// mail is among the screens, or nil.
	mail *mailScreen
	// drawn is the screen of the last frame. No other gets input, since the person has not seen it.
	drawn Screen
	later chan func()
	// cursor is where the mouse was in the last tick, and waiting are the keys that no screen has had yet.
	cursor  image.Point
	waiting []stroke
	// cramped is set while the window is too small for the preferred size of the interface.
	cramped bool
	// pasting is set while the clipboard is being read, and keeps the next keys waiting.
	pasting bool
}

// New has no screen yet.
func New(folder *store.Store) *App {
	preferences, _ := folder.Preferences() // a damaged file gives way to the defaults
	a := &App{Store: folder, Log: io.Discard, Out: io.Discard, Preferences: preferences, later: make(chan func(), 64)}
	a.ring = func(cue audio.Cue) { a.Speaker.Ring(cue) }
	return a
}

// summon calls a person who has been waiting for others, and may be in another window.
func (a *App) summon() {
	a.Attention = true
	a.ring(audio.TurnCue)
}

// Prefer changes the preferences, and remembers them if the user's folder can be written.
func (a *App) Prefer(change func(*store.Preferences)) error {
	change(&a.Preferences)
	return a.Store.Prefer(change)
}

// Top is the screen that shows, and nil once the last has gone.
func (a *App) Top() Screen {
	if len(a.screens) == 0 {
		return nil
	}
	return a.screens[len(a.screens)-1]
}

// Push lays a screen over the others.
func (a *App) Push(s Screen) { a.screens = append(a.screens, s) }

// Pop goes back to the screen beneath.
func (a *App) Pop() { a.popTo(len(a.screens) - 1) }

// Quit closes every screen, and so the window.
func (a *App) Quit() { a.drop(0) }

// Done tells whether the window should close.
func (a *App) Done() bool { return len(a.screens) == 0 }

func (a *App) popTo(depth int) {
	a.drop(depth)
	if s, ok := a.Top().(resumer); ok {
		s.Resume()
	}
}

func (a *App) drop(depth int) {
	depth = max(depth, 0)
	gone := slices.Clone(a.screens[depth:])
	a.screens = a.screens[:depth]
	for _, s := range slices.Backward(gone) {
		if s, ok := s.(closer); ok {
			s.Close()
		}
	}
}

// Later has a function called in the next tick. It alone may be called from another goroutine.
func (a *App) Later(do func()) { a.later <- do }

// Title names the window.
func (a *App) Title() string {
	if a.Done() {
		return ""
	}
	cue := a.mail.heading()
	for _, o := range a.onlines() {
		cue += o.cue()
	}
	return cue + a.Top().Title()
}

// Update takes one tick's input.
func (a *App) Update(in ui.Input) {
	for len(a.later) > 0 && !a.Done() {
		a.Top().Desk().Refresh()
		(<-a.later)()
	}
	for _, o := range a.onlines() {
		o.listen(in.Now)
	}
	if a.cursor = in.Cursor; a.Done() || a.Top() != a.drawn {
		return
	}
	in.Pressed, in.Typed = a.nextKey(in.Pressed, in.Typed)
	if !a.inTab() && len(in.Dropped) > 0 {
		a.takeDrop(in.Dropped[0])
	} else if slices.Contains(in.Pressed, fullScreenKey) {
		a.switchFullScreen()
	} else if !a.pastes(in.Pressed) {
		a.Top().Update(in)
	}
}

// Stale tells whether a new frame would differ from the last one drawn.
func (a *App) Stale() bool { return !a.Done() && (a.Top() != a.drawn || a.Top().Stale()) }

// Busy tells whether the next tick should come at once.
func (a *App) Busy() bool {
	s, ok := a.Top().(worker)
	return a.Stale() || len(a.waiting) > 0 || a.pasting || ok && s.Busy()
}

// Draw paints a whole frame, for a display that has so many pixels to an ordinary one.
func (a *App) Draw(picture *image.RGBA, density float64) {
	if top := a.Top(); top != nil && top != a.drawn {
		top.Desk().Uncover(a.cursor)
	}
	if a.drawn = a.Top(); a.drawn != nil {
		a.drawn.Draw(picture, a.scaleFor(picture.Rect.Size(), density))
	}
}
