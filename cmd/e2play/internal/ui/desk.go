package ui

import (
	"image"
	"slices"
	"time"
)

// Desk is what a screen's widgets keep from frame to frame: the focus, a drag, an open menu, the dialogs. The zero Desk
// is ready. A frame is drawn between Begin and Finish; each control in it leaves a function, which Update calls when
// the control is worked. So widgets hold no copy of the screen's state.
type Desk struct {
	frame  *Canvas
	cursor image.Point
	fresh  bool

	focus any
	// focusShown is set by the keyboard and cleared by the mouse, which has no use for a ring.
	focusShown bool
	held       *control
	hovered    image.Rectangle
	lastClick  click
	tip        tip

	menu, bar *openMenu
	dialogs   []*Dialog
}

// control is what a widget does. Any of its functions may be nil.
type control struct {
	id    any
	label string
	// press takes a click, and drag each later position until the button is let go.
	press func(at image.Point, twice bool)
	drag  func(at image.Point)
	wheel func(notches float64)
	// key tells whether it used a key. Only a control that has it can have the focus.
	key   func(Key) bool
	typed func(string)
	// keepsFocus is for a control that goes on with the keys after a click, and takesFocus for one that starts with them.
	keepsFocus, takesFocus bool
}

type click struct {
	at   image.Point
	when time.Time
}

const doubleClickTime = 400 * time.Millisecond

// offScreen stands for the cursor while something lies over what is being drawn.
var offScreen = image.Pt(-1<<20, -1<<20)

// Begin starts a frame on a screen that has so many pixels to an ordinary one.
func (d *Desk) Begin(picture *image.RGBA, scale float64) *Canvas {
	d.frame, d.bar = newCanvas(picture, scale, d.cursor), nil
	if d.frame.desk = d; d.Modal() {
		d.frame.cursor = offScreen
	}
	return d.frame
}

// Finish draws what floats over the frame: dialogs, the open menu and the tooltip.
func (d *Desk) Finish() {
	c := d.frame
	for i, dialog := range d.dialogs {
		if i == len(d.dialogs)-1 && d.menu == nil {
			c.cursor = d.cursor
		}
		dialog.draw(c)
	}
	if d.menu != nil {
		d.menu.draw(c)
	}
	d.tip.draw(c)
	d.fresh = true
	if reachable := d.reachable(); d.focused() == nil {
		if i := slices.IndexFunc(reachable, func(c *control) bool { return c.takesFocus }); i >= 0 {
			d.focus, d.fresh = reachable[i].id, false
		}
	}
}

// Uncover is for a screen that comes to the front. It has had no input meanwhile, so what it knew of the mouse is old.
func (d *Desk) Uncover(cursor image.Point) { d.cursor, d.held, d.tip = cursor, nil, tip{} }

// Stale tells whether the widgets need a new frame.
func (d *Desk) Stale() bool { return !d.fresh }

// Refresh asks for a new frame.
func (d *Desk) Refresh() { d.fresh = false }

// Modal tells whether a menu or a dialog has all the input.
func (d *Desk) Modal() bool { return d.menu != nil || len(d.dialogs) > 0 }

// Find gives the place in the last frame of the uppermost control, row or menu item with a label.
func (d *Desk) Find(label string) (image.Rectangle, bool) {
	if d.frame != nil {
		for _, spot := range slices.Backward(d.frame.spots) {
			if spot.control != nil && spot.control.label == label && !spot.Bounds.Empty() {
				return spot.Bounds, true
			}
		}
	}
	return image.Rectangle{}, false
}

// Update works the widgets of the last frame, and gives back the input that they did not use.
func (d *Desk) Update(in Input) Input {
	moved := in.Cursor != d.cursor
	if d.cursor = in.Cursor; d.frame == nil {
		return in
	}
	modal := d.Modal()
	if d.menu != nil {
		d.menu.update(d, in, moved)
	} else {
		d.point(&in, moved)
		d.strike(&in)
	}
	if modal {
		return Input{Now: in.Now, Cursor: in.Cursor, Dropped: in.Dropped,
			Primary: Button{Released: in.Primary.Released}, Secondary: Button{Released: in.Secondary.Released}}
	}
	return in
}

func (d *Desk) point(in *Input, moved bool) {
	under, _ := d.frame.claimAt(in.Cursor)
	if under.Bounds != d.hovered {
		d.hovered, d.fresh = under.Bounds, false
	}
	if d.tip.follow(under.Spot, *in) {
		d.Refresh()
	}
	if d.held != nil && moved {
		d.held.drag(in.Cursor)
		d.Refresh()
	}
	if in.Wheel != 0 {
		d.turnWheel(in)
	}
	if target := under.control; in.Primary.Pressed && target != nil && target.press != nil {
		slip := in.Cursor.Sub(d.lastClick.at)
		twice := in.Now.Sub(d.lastClick.when) < doubleClickTime && slip.X*slip.X+slip.Y*slip.Y < d.frame.Px(6)*d.frame.Px(6)
		if d.lastClick = (click{in.Cursor, in.Now}); twice {
			d.lastClick = click{}
		}
		if d.focus, d.focusShown = nil, false; target.keepsFocus {
			d.focus = target.id
		}
		if target.drag != nil {
			d.held = target
		}
		in.Primary.Pressed, d.fresh = false, false
		target.press(in.Cursor, twice)
	}
	if in.Primary.Released {
		d.held = nil
	}
}

// turnWheel looks beneath the controls at the cursor for one that scrolls.
func (d *Desk) turnWheel(in *Input) {
	for _, spot := range slices.Backward(d.frame.spots) {
		switch {
		case spot.barrier:
			return
		case in.Cursor.In(spot.Bounds) && spot.control != nil && spot.control.wheel != nil:
			spot.control.wheel(in.Wheel)
			in.Wheel, d.fresh = 0, false
			return
		}
	}
}

// reachable lists the controls after the last barrier. With none, the keys are all the screen's own.
func (d *Desk) reachable() (controls []*control) {
	for _, spot := range slices.Backward(d.frame.spots) {
		if spot.barrier {
			slices.Reverse(controls)
			return controls
		}
		if spot.control != nil && spot.control.key != nil {
			controls = append(controls, spot.control)
		}
	}
	return nil
}

func (d *Desk) focused() *control {
	for _, c := range d.reachable() {
		if c.id == d.focus {
			return c
		}
	}
	return nil
}

// Typing tells whether a text field has the keys.
func (d *Desk) Typing() bool {
	return d.frame != nil && d.menu == nil && d.focused() != nil && d.focused().typed != nil
}

// Type puts text into the field that has the keys, if one does.
func (d *Desk) Type(text string) {
	if d.Typing() {
		d.focused().typed(text)
		d.Refresh()
	}
}

func (d *Desk) strike(in *Input) {
	if target := d.focused(); target != nil && target.typed != nil && in.Typed != "" {
		target.typed(in.Typed)
		in.Typed, d.fresh = "", false
	}
	for _, key := range in.Repeated {
		if key != "Enter" && key != "Space" && key != "Esc" && (len(d.dialogs) == 0 || d.dialogs[len(d.dialogs)-1].Keys[key] == nil) {
			d.useKey(key)
		}
	}
	in.Pressed = slices.DeleteFunc(slices.Clone(in.Pressed), d.useKey)
	if d.focused() != nil {
		in.Held = nil
	}
}

var focusSteps = map[Key]int{"Tab": 1, "Down": 1, "Right": 1, "Shift+Tab": -1, "Up": -1, "Left": -1}

func (d *Desk) useKey(key Key) (used bool) {
	target, reachable := d.focused(), d.reachable()
	switch step := focusSteps[key]; {
	case target != nil && target.key(key):
	case step != 0 && len(reachable) > 0 && (target != nil || key == "Tab" || key == "Shift+Tab"):
		at := slices.Index(reachable, target)
		if at < 0 && step < 0 {
			at = 0
		}
		d.focus, d.focusShown = reachable[(at+step+len(reachable))%len(reachable)].id, true
	case len(d.dialogs) > 0:
		d.dialogs[len(d.dialogs)-1].key(d, key)
	case d.bar == nil || !d.bar.openByKey(d, key):
		return false
	}
	d.Refresh()
	return true
}

type namedControl struct {
	label string
	nth   int
}

// add claims a part of the frame for a control, and rings it if the keyboard has come to it.
func (c *Canvas) add(spot Spot, it *control) (focused bool) {
	if it.id == nil {
		it.id = namedControl{it.label, c.named[it.label]}
		c.named[it.label]++
	}
	c.spots = append(c.spots, claim{Spot: spot, control: it})
	focused = it.key != nil && c.desk.focus == it.id
	if focused && c.desk.focusShown {
		c.outline(spot.Bounds, Text)
		c.outline(spot.Bounds.Inset(c.Px(1)), Text)
	}
	return focused
}

// Clickable makes any drawing a button. The label names it for Find.
func (c *Canvas) Clickable(r image.Rectangle, label, tip string, do func()) {
	c.add(Spot{Bounds: r, Tip: tip}, pressable(label, do))
}

func pressable(label string, do func()) *control {
	return &control{label: label, press: func(image.Point, bool) { do() }, key: func(key Key) bool {
		if key != "Enter" && key != "Space" {
			return false
		}
		do()
		return true
	}}
}
