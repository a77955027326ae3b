package main

import (
	"fmt"
	"image"
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"e2/cmd/e2play/internal/app"
)

// windowSize is that of a screenshot.
var windowSize = image.Pt(1280, 800)

// A window in which nothing has happened for dozeAfter looks for input only once in dozeTime.
const (
	dozeAfter = 3 * time.Second
	dozeTime  = 60 * time.Millisecond
)

// X11 without a compositor forgets what a covered window showed, and Ebitengine does not tell when it is uncovered. So
// an unchanged picture is shown again when the focus comes or goes, and after reshowAfter.
const reshowAfter = 5 * time.Second

// window is all that Ebitengine does here: it gathers input and shows a picture. The screens paint that picture, and
// only when it has changed.
type window struct {
	app *app.App

	placement placement
	title     string
	input     input
	picture   *image.RGBA
	scale     float64
	cursor    image.Point
	lastBusy  time.Time
	// shown is when the picture last went to the screen, and focused whether the window had the focus then.
	shown   time.Time
	focused bool
}

func (w *window) run() error {
	defer w.app.Quit()
	w.title = w.app.Title()
	ebiten.SetWindowTitle(w.title)
	ebiten.SetWindowIcon(app.Icons())
	w.placement.restore(w.app.Preferences.Window)
	defer w.placement.remember(w.app)
	ebiten.SetWindowClosingHandled(true)
	ebiten.SetScreenClearedEveryFrame(false)
	// The table goes by the clock, so ticks that a slow frame missed need no making up.
	ebiten.SetTPS(ebiten.SyncWithFPS)
	if err := ebiten.RunGameWithOptions(w, &ebiten.RunGameOptions{X11ClassName: "e2play", X11InstanceName: "e2play"}); err != nil {
		return fmt.Errorf("cannot show a window (only --screenshot works without a display): %w", err)
	}
	return nil
}

func (w *window) Update() error {
	in := w.input.read()
	if ebiten.IsWindowBeingClosed() {
		w.app.AskToQuit()
	}
	if w.app.Update(in); w.app.Done() {
		return ebiten.Termination
	}
	if title := w.app.Title(); title != w.title {
		w.title = title
		ebiten.SetWindowTitle(title)
	}
	if w.app.Attention {
		w.app.Attention = false
		ebiten.RequestAttention()
	}
	w.placement.follow(w.app, in.Now)
	if w.app.Busy() || in.Cursor != w.cursor || len(in.Held) > 0 {
		w.lastBusy, w.cursor = in.Now, in.Cursor
	} else if in.Now.Sub(w.lastBusy) > dozeAfter {
		time.Sleep(dozeTime)
	}
	return nil
}

func (w *window) Draw(screen *ebiten.Image) {
	resized, focused := w.picture == nil || w.picture.Rect != screen.Bounds(), ebiten.IsFocused()
	if resized {
		w.picture = image.NewRGBA(screen.Bounds())
	}
	if resized || w.app.Stale() {
		w.app.Draw(w.picture, w.scale)
	} else if focused == w.focused && time.Since(w.shown) < reshowAfter {
		return
	}
	screen.WritePixels(w.picture.Pix)
	w.shown, w.focused = time.Now(), focused
}

// mostPixels is the longest side that every graphics card can take.
const mostPixels = 8192

// Layout asks for the screen's own pixels.
func (w *window) Layout(width, height int) (int, int) {
	w.scale = min(ebiten.Monitor().DeviceScaleFactor(), mostPixels/float64(max(width, height, 1)))
	pixels := func(size int) int { return max(int(math.Ceil(float64(size)*w.scale)), 1) }
	return pixels(width), pixels(height)
}

// DrawFinalScreen copies where Ebitengine would filter, which is most of a frame's cost without a graphics card.
func (w *window) DrawFinalScreen(screen ebiten.FinalScreen, frame *ebiten.Image, placing ebiten.GeoM) {
	options := &ebiten.DrawImageOptions{GeoM: placing, Blend: ebiten.BlendCopy}
	if screen.Bounds().Size() != frame.Bounds().Size() {
		options.Filter = ebiten.FilterLinear
	}
	screen.DrawImage(frame, options)
}
