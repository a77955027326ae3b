package main

import (
	"fmt"
	"image"
	"io"
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"e2/cmd/e2play/internal/table"
	"e2/cmd/internal/session"
)

// The window's first and least sizes, on an ordinary screen.
var (
	windowSize = image.Pt(1280, 800)
	leastSize  = image.Pt(860, 600)
)

// A window in which nothing has happened for dozeAfter looks for input only once in dozeTime.
const (
	dozeAfter = 3 * time.Second
	dozeTime  = 60 * time.Millisecond
)

// window is all that Ebitengine does here: it gathers input and shows a picture. The table paints that picture, and
// only when it has changed.
type window struct {
	session *session.Session
	table   *table.Table
	// builds is nil for a saved game, which holds its own scenario.
	builds <-chan session.Build
	stderr io.Writer

	input    input
	picture  *image.RGBA
	scale    float64
	lastBusy time.Time
}

func (w *window) run() error {
	ebiten.SetWindowTitle(w.table.Title())
	ebiten.SetWindowSize(windowSize.X, windowSize.Y)
	ebiten.SetWindowSizeLimits(leastSize.X, leastSize.Y, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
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
	w.table.Update(in)
	if w.table.Stale() || !w.session.YourTurn() && !w.session.View().Over() {
		w.lastBusy = in.Now
	}
	if in.Now.Sub(w.lastBusy) < dozeAfter {
		select {
		case build := <-w.builds:
			w.reload(build)
		default:
		}
		return nil
	}
	select {
	case build := <-w.builds:
		w.reload(build)
	case <-time.After(dozeTime):
	}
	return nil
}

func (w *window) reload(build session.Build) {
	w.table.Reloaded(w.session.Reload(build, w.stderr))
	ebiten.SetWindowTitle(w.table.Title())
}

func (w *window) Draw(screen *ebiten.Image) {
	if w.picture == nil || w.picture.Rect != screen.Bounds() {
		w.picture = image.NewRGBA(screen.Bounds())
	} else if !w.table.Stale() {
		return
	}
	w.table.Draw(w.picture, w.scale)
	screen.WritePixels(w.picture.Pix)
}

// Layout asks for the screen's own pixels. A window manager may ignore the least size, and the picture then shrinks.
func (w *window) Layout(width, height int) (int, int) {
	w.scale = ebiten.Monitor().DeviceScaleFactor()
	grow := w.scale * max(1, float64(leastSize.X)/float64(width), float64(leastSize.Y)/float64(height))
	pixels := func(size int) int { return min(int(math.Ceil(float64(size)*grow)), 8192) }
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
