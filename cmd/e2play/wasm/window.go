//go:build js

package main

import (
	"image"
	"math"
	"syscall/js"
	"time"

	"e2/cmd/e2play/internal/app"
	"e2/cmd/e2play/internal/domevent"
)

const (
	// dozeTime is the gap between ticks in which nothing happens, and hiddenTime that for a tab which gets no frames.
	dozeTime   = 60 * time.Millisecond
	hiddenTime = 250 * time.Millisecond
	// mostPixels bounds the cost of a frame on a large, dense screen. The browser stretches the picture from there.
	mostPixels = 2880 * 1800
)

var (
	global   = js.Global()
	document = global.Get("document")
)

// window gathers the page's input and shows a picture on its canvas. That is all there is to do, so it goes without
// Ebitengine, which would add half to the download and need WebGL.
type window struct {
	app    *app.App
	canvas js.Value
	events domevent.Queue
	// stirred is signalled by an event, and frame when the browser is about to paint.
	stirred, frame chan struct{}
	onFrame        js.Func

	picture *image.RGBA
	// pixels is the picture's copy in the page.
	pixels  js.Value
	density float64

	title   string
	unsaved bool
	// wantedFull is the preference for a full screen, and full what the browser had made of it, in the last tick.
	wantedFull, full bool
}

func signal(c chan struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}

func run(a *app.App) {
	w := &window{app: a, canvas: page.Get("canvas"), stirred: make(chan struct{}, 1), frame: make(chan struct{}, 1), picture: new(image.RGBA)}
	w.onFrame = js.FuncOf(func(js.Value, []js.Value) any {
		signal(w.frame)
		return nil
	})
	a.Preferences.Window.FullScreen = false // a page may not start that way
	w.draw()
	w.listen()
	page.Call("started")
	for {
		if a.Update(w.events.Next(time.Now())); a.Done() {
			return
		}
		w.keepInStep()
		w.wait(w.draw() || a.Busy() || w.events.Busy())
	}
}

func (w *window) wait(busy bool) {
	next, longest := w.stirred, dozeTime
	if busy {
		next, longest = w.frame, hiddenTime
		defer global.Call("cancelAnimationFrame", global.Call("requestAnimationFrame", w.onFrame))
	}
	select {
	case <-next:
	case <-time.After(longest):
	}
}

// draw paints a frame if it would differ from the last.
func (w *window) draw() (drawn bool) {
	width, height := max(w.canvas.Get("clientWidth").Float(), 1), max(w.canvas.Get("clientHeight").Float(), 1)
	w.density = min(global.Get("devicePixelRatio").Float(), math.Sqrt(mostPixels/(width*height)))
	if size := image.Pt(int(math.Ceil(width*w.density)), int(math.Ceil(height*w.density))); size != w.picture.Rect.Max {
		w.picture, w.pixels = image.NewRGBA(image.Rectangle{Max: size}), global.Get("ImageData").New(size.X, size.Y)
	} else if !w.app.Stale() {
		return false
	}
	w.app.Draw(w.picture, w.density)
	js.CopyBytesToJS(w.pixels.Get("data"), w.picture.Pix)
	page.Call("show", w.pixels)
	return true
}

func (w *window) keepInStep() {
	if title := w.app.Title(); title != w.title {
		w.title = title
		document.Set("title", title)
	}
	if unsaved := w.app.Unsaved(); unsaved != w.unsaved {
		w.unsaved = unsaved
		page.Set("unsaved", unsaved)
	}
	// The browser's own Esc also ends a full screen.
	preferred := &w.app.Preferences.Window.FullScreen
	if full := document.Get("fullscreenElement").Truthy(); full != w.full {
		w.full, w.wantedFull, *preferred = full, full, full
	} else if *preferred != w.wantedFull {
		w.wantedFull = *preferred
		page.Call("fill", w.wantedFull)
	}
}

func (w *window) listen() {
	on := func(target js.Value, read func(from js.Value, e *domevent.Event), types ...string) {
		listener := js.FuncOf(func(_ js.Value, args []js.Value) any {
			from := args[0]
			e := domevent.Event{Type: from.Get("type").String(), Ctrl: from.Get("ctrlKey").Truthy(), Alt: from.Get("altKey").Truthy(),
				Shift: from.Get("shiftKey").Truthy(), Meta: from.Get("metaKey").Truthy()}
			if read(from, &e); w.events.Add(e) {
				from.Call("preventDefault")
				signal(w.stirred)
			}
			return nil
		})
		for _, name := range types {
			target.Call("addEventListener", name, listener, map[string]any{"passive": false})
		}
	}
	on(w.canvas, func(from js.Value, e *domevent.Event) {
		e.Key, e.Code, e.Repeat = from.Get("key").String(), from.Get("code").String(), from.Get("repeat").Truthy()
	}, "keydown", "keyup")
	on(w.canvas, func(from js.Value, e *domevent.Event) {
		e.At, e.Buttons = image.Pt(int(from.Get("clientX").Float()*w.density), int(from.Get("clientY").Float()*w.density)), from.Get("buttons").Int()
		if e.Type == "wheel" {
			e.DeltaY = from.Get("deltaY").Float()
		}
	}, "pointerdown", "pointermove", "pointerup", "pointercancel", "wheel")
	on(w.canvas, func(js.Value, *domevent.Event) {}, "blur")
	on(document, func(from js.Value, e *domevent.Event) {
		e.Key = from.Get("clipboardData").Call("getData", "text").String()
	}, "paste")
}
