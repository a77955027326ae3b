package main

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"e2/cmd/e2play/internal/app"
	"e2/cmd/e2play/internal/store"
)

// lookTime is how often the window's size is looked at. It is remembered once two looks agree, and not all through a drag.
const lookTime = 300 * time.Millisecond

// placement keeps the window and the preferences in step.
type placement struct {
	seen     store.Window
	lookedAt time.Time
}

func (p *placement) restore(w store.Window) {
	width, height := w.Width, w.Height
	if monitor := ebiten.Monitor(); monitor != nil {
		if wide, tall := monitor.Size(); wide > 0 && tall > 0 {
			width, height = min(width, wide), min(height, tall)
		}
	}
	ebiten.SetWindowSize(max(width, app.LeastSize.X), max(height, app.LeastSize.Y))
	ebiten.SetWindowSizeLimits(app.LeastSize.X, app.LeastSize.Y, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	if p.seen = w; w.Maximized {
		ebiten.MaximizeWindow()
	}
	ebiten.SetFullscreen(w.FullScreen)
}

func (p *placement) follow(a *app.App, now time.Time) {
	if wanted := a.Preferences.Window.FullScreen; wanted != p.seen.FullScreen {
		p.seen.FullScreen, p.lookedAt = wanted, now
		ebiten.SetFullscreen(wanted)
	}
	if now.Sub(p.lookedAt) < lookTime || p.seen.FullScreen || ebiten.IsFullscreen() || ebiten.IsWindowMinimized() {
		return
	}
	before := p.seen
	if p.seen.Maximized = ebiten.IsWindowMaximized(); !p.seen.Maximized {
		p.seen.Width, p.seen.Height = ebiten.WindowSize()
	}
	if p.lookedAt = now; p.seen == before {
		p.remember(a)
	}
}

func (p *placement) remember(a *app.App) {
	resize := func(to *store.Preferences) {
		to.Window.Width, to.Window.Height, to.Window.Maximized = p.seen.Width, p.seen.Height, p.seen.Maximized
	}
	resized := a.Preferences
	if resize(&resized); resized.Window != a.Preferences.Window {
		_ = a.Prefer(resize) // a size that is forgotten is not worth a message
	}
}
