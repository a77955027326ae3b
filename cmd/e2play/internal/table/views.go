package table

import (
	"fmt"
	"image"
	"slices"

	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/draw"
	"e2/engine/scenario"
)

const (
	newView    ui.Action = "new view"
	closeViews ui.Action = "close views"
)

// mostViews counts the main one, which is number 1.
const mostViews = 5

func swapView(number int) ui.Action { return ui.Action(fmt.Sprint("view ", number)) }

// views are the ways to look at the map besides the main view.
type views struct {
	minimap minimap
	// insets float over the main view, the last on top.
	insets []*inset
	// window is the size of the last frame.
	window image.Point
	// drag follows the cursor until the button is let go.
	drag func(cursor image.Point)
}

// inset is a small view with a place and a zoom of its own.
type inset struct {
	camera
	number int
	// corner and size are shares of the main view, so that they outlast a resize.
	corner, size draw.Point
	// These are where it and its parts were last drawn.
	bounds, title, swap, shut, grip image.Rectangle
}

func (v *inset) ink() draw.Color {
	return [mostViews - 1]draw.Color{ui.Accent, draw.RGB(0x7fd4ff), draw.RGB(0xff9ec7), ui.Good}[v.number-2]
}

func (t *Table) insetNumbered(number int) *inset {
	if i := slices.IndexFunc(t.views.insets, func(v *inset) bool { return v.number == number }); i >= 0 {
		return t.views.insets[i]
	}
	return nil
}

// cameraAt gives the view that shows at a point of the screen.
func (t *Table) cameraAt(p image.Point) *camera {
	for _, v := range slices.Backward(t.views.insets) {
		if p.In(v.bounds) {
			return &v.camera
		}
	}
	return &t.camera
}

func (t *Table) openView() {
	for number := 2; number <= mostViews; number++ {
		if t.insetNumbered(number) == nil {
			t.callView(number)
			return
		}
	}
	t.notes.say(t.now, ui.Text, "All five views are open.")
}

// callView swaps an inset with the main view, or opens it in a corner of its own, on the selected unit if that shows.
func (t *Table) callView(number int) {
	if v := t.insetNumbered(number); v != nil {
		v.focus, t.camera.focus = t.camera.focus, v.focus
		v.zoom, t.camera.zoom = t.camera.zoom, v.zoom
		t.camera.fitted = false
		t.camera.confine()
		return
	}
	corners := [mostViews - 1]draw.Point{{X: 0, Y: 1}, {X: 1, Y: 1}, {X: 0, Y: 0}, {X: 1, Y: 0}}
	v := &inset{camera: camera{focus: t.camera.focus, zoom: t.camera.zoom}, number: number, corner: corners[number-2], size: draw.Pt(0.32, 0.34)}
	if u := t.unit(); u != nil && t.camera.shows(u.At) {
		v.focus = t.camera.middleOf(u.At)
	}
	t.views.insets = append(t.views.insets, v)
}

// layOut keeps an inset whole within the main view, and large enough to use.
func (v *inset) layOut(c *ui.Canvas, main *camera) {
	room, whole := main.area.Inset(c.Px(8)), pointOf(main.area.Size())
	size := draw.Pt(v.size.X*whole.X, v.size.Y*whole.Y).Round()
	size = image.Pt(min(max(size.X, c.Px(170)), room.Dx()), min(max(size.Y, c.Px(120)), room.Dy()))
	corner := draw.Pt(v.corner.X*whole.X, v.corner.Y*whole.Y).Round().Add(main.area.Min)
	corner = image.Pt(max(min(corner.X, room.Max.X-size.X), room.Min.X), max(min(corner.Y, room.Max.Y-size.Y), room.Min.Y))
	v.bounds = image.Rectangle{corner, corner.Add(size)}
	bar, area := c.Px(24), v.bounds.Inset(c.Px(3))
	v.shut = image.Rect(area.Max.X-bar, corner.Y, area.Max.X, corner.Y+bar)
	v.swap = v.shut.Sub(image.Pt(bar, 0))
	v.title = image.Rect(corner.X, corner.Y, v.swap.Min.X, corner.Y+bar)
	v.grip = image.Rectangle{v.bounds.Max.Sub(image.Pt(c.Px(16), c.Px(16))), v.bounds.Max}
	area.Min.Y = v.title.Max.Y
	v.frame(area, main.scale, main.m)
}

// drawViews paints the main view and the insets over it.
func (t *Table) drawViews(c *ui.Canvas) {
	if last := t.views.window; t.camera.fitted && last != (image.Point{}) && last != c.Picture.Rect.Size() {
		t.camera.fit(min(t.camera.zoom, readableZoom))
	}
	t.views.window = c.Picture.Rect.Size()
	clear(t.camera.covered[:])
	for i, v := range t.views.insets {
		v.layOut(c, &t.camera)
		t.camera.covered[i] = v.bounds
	}
	t.camera.confine()
	t.drawMap(c, &t.camera)
	for _, v := range t.views.insets {
		c.Card(v.bounds, v.ink())
		t.drawMap(c, &v.camera)
		t.drawInsetTitle(c, v)
	}
}

func (t *Table) drawInsetTitle(c *ui.Canvas, v *inset) {
	unit, top := float64(c.Px(10))/10, c.Small.Centred(v.title, "").Y
	next := draw.Font{Style: draw.Bold, Size: c.Small.Size}.Draw(c.Picture, image.Pt(v.title.Min.X+c.Px(9), top), v.ink(), fmt.Sprint(v.number, "  "))
	c.Small.Draw(c.Picture, next, ui.Text, c.Small.Shorten(placeShown(&v.camera), v.title.Max.X-next.X))
	// sign strokes pairs of points about the middle of a part.
	sign := func(part image.Rectangle, hint string, strokes ...float64) {
		middle, ink := pointOf(part.Min.Add(part.Max)).Times(0.5), ui.Muted
		if t.pointer.at.In(part) {
			ink = ui.Text
		}
		for ; len(strokes) > 0; strokes = strokes[4:] {
			draw.Line(c.Picture, 1.5*unit, ink, middle.Plus(draw.Pt(strokes[0], strokes[1]).Times(unit)), middle.Plus(draw.Pt(strokes[2], strokes[3]).Times(unit)))
		}
		c.Claim(ui.Spot{Bounds: part, Hint: hint})
	}
	corner := pointOf(v.area.Max)
	draw.Polygon(c.Picture, ui.Surface, corner, corner.Minus(draw.Pt(17*unit, 0)), corner.Minus(draw.Pt(0, 17*unit)))
	sign(v.title, "Drag to move this view")
	sign(v.swap, fmt.Sprintf("Swap with the main view (%d)", v.number), -5, -3, 5, -3, 2, -6, 5, -3, -5, 3, 5, 3, -2, 6, -5, 3)
	sign(v.shut, "Close this view", -4, -4, 4, 4, -4, 4, 4, -4)
	sign(v.grip, "Drag to resize this view", -5, 4, 4, -5, 0, 4, 4, 0)
}

// placeShown names the labelled place nearest to the middle of a view, or else that location.
func placeShown(c *camera) string {
	middle := c.inMiddle()
	name, best := middle.String(), scenario.Nowhere()
	for _, place := range c.m.Places {
		if place.Label != "" && c.shows(place.At) && (best == scenario.Nowhere() || c.m.Distance(place.At, middle) < c.m.Distance(best, middle)) {
			name, best = place.Label, place.At
		}
	}
	return name
}

// pointAtViews works the minimap and the insets' frames. Their spots keep these clicks from the map.
func (t *Table) pointAtViews(in ui.Input) {
	views := &t.views
	if in.Primary.Pressed {
		views.drag = t.grab(in.Cursor)
	}
	if views.drag != nil && (in.Primary.Pressed || in.Cursor != t.pointer.at) {
		views.drag(in.Cursor)
		t.stale = true
	}
	if in.Primary.Released {
		views.drag = nil
	}
}

// grab does what a press asks for, and gives what a drag from there does, or nil.
func (t *Table) grab(p image.Point) func(image.Point) {
	views := &t.views
	spot, covered := t.canvas.SpotAt(p)
	if covered && spot.Bounds == views.minimap.bounds {
		return func(to image.Point) { t.camera.centre(views.minimap.under(to)) }
	}
	i := slices.IndexFunc(views.insets, func(v *inset) bool { return &v.camera == t.cameraAt(p) })
	if i < 0 {
		return nil
	}
	v := views.insets[i]
	views.insets, t.stale = slices.Delete(views.insets, i, i+1), true
	if spot.Bounds != v.shut {
		views.insets = append(views.insets, v)
	}
	corner, size := v.bounds.Min.Sub(t.camera.area.Min), v.bounds.Size()
	share := func(pixels image.Point) draw.Point {
		return draw.Pt(float64(pixels.X)/float64(t.camera.area.Dx()), float64(pixels.Y)/float64(t.camera.area.Dy()))
	}
	switch spot.Bounds {
	case v.swap:
		t.callView(v.number)
	case v.title:
		return func(to image.Point) { v.corner = share(corner.Add(to.Sub(p))) }
	case v.grip:
		return func(to image.Point) { v.corner, v.size = share(corner), share(size.Add(to.Sub(p))) }
	}
	return nil
}
