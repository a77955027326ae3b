package table

import (
	"image"
	"math"
	"time"

	"e2/cmd/e2play/internal/ui"
	"e2/engine/scenario"
)

// gesture is what a mouse button that is down has turned out to mean.
type gesture uint8

const (
	noGesture gesture = iota
	clicking
	panning
	draggingUnit
)

type pointer struct {
	at image.Point
	// over is the location pointed at, and Nowhere off the map or under a spot.
	over scenario.Location
	spot ui.Spot
	// byKey is set while the keys have the cursor, until the mouse is used again.
	byKey bool
	// shifted is set while Shift is held.
	shifted bool
	// restless is set on a vast map until restTime after the cursor came to its location.
	restless bool
	cameAt   time.Time

	gesture   gesture
	secondary bool
	pressedAt image.Point
	// wheel gathers a touchpad's fractions of a notch.
	wheel float64
}

// dragThreshold is how far a click may slip, on an ordinary screen.
const dragThreshold = 6

func (t *Table) point(in ui.Input) {
	p := &t.pointer
	before := *p
	p.at, p.shifted = in.Cursor, in.Shift && !p.byKey && t.hasStacks()
	var covered bool
	p.spot, covered = t.canvas.SpotAt(p.at)
	t.turnWheel(in.Wheel, covered)
	t.drag(before.at)
	p.byKey = p.byKey && p.at == before.at && !in.Primary.Pressed && !in.Secondary.Pressed && t.camera.m.Contains(p.over)
	if !p.byKey {
		if p.over = t.cameraAt(p.at).locationAt(p.at); covered || p.gesture == panning {
			p.over = scenario.Nowhere()
		}
	}
	switch pressed := in.Primary.Pressed || in.Secondary.Pressed; {
	case in.Primary.Pressed && p.spot.Action != "":
		t.perform(p.spot.Action)
	case pressed && !covered && p.gesture == noGesture:
		p.gesture, p.secondary, p.pressedAt = clicking, !in.Primary.Pressed, p.at
	}
	if p.secondary && in.Secondary.Released || !p.secondary && in.Primary.Released {
		t.release()
	}
	if p.over != before.over {
		p.cameAt = t.now
	}
	p.restless = len(t.camera.m.Cells) > vastMap && t.now.Sub(p.cameAt) < restTime
	t.stale = t.stale || p.over != before.over || p.spot != before.spot || p.restless != before.restless || p.shifted != before.shifted
}

func (t *Table) turnWheel(notches float64, covered bool) {
	p := &t.pointer
	switch {
	case notches == 0:
		return
	case t.sheet != nil:
		t.sheet.Scroll -= int(notches * float64(t.canvas.Px(60)))
	case !covered:
		var whole float64
		whole, p.wheel = math.Modf(p.wheel + notches)
		t.cameraAt(p.at).zoomAbout(p.at, int(whole))
	}
	t.stale = true
}

// drag carries a unit if the press was on one of the player's, and otherwise the map.
func (t *Table) drag(from image.Point) {
	p := &t.pointer
	if slip := p.at.Sub(p.pressedAt); p.gesture == clicking && max(slip.X, -slip.X, slip.Y, -slip.Y) > t.canvas.Px(dragThreshold) {
		p.gesture, from = panning, p.pressedAt
		if !p.secondary && t.tool == "" && t.session.YourTurn() && t.selectAt(t.cameraAt(p.pressedAt).locationAt(p.pressedAt), false) {
			p.gesture, t.stale = draggingUnit, true
		}
	}
	if p.gesture == panning && from != p.at {
		t.cameraAt(p.pressedAt).pan(pointOf(from.Sub(p.at)))
		t.stale = true
	}
}

func (t *Table) release() {
	p := &t.pointer
	switch {
	case p.gesture == noGesture:
		return
	case p.gesture == clicking && p.secondary && (t.tool != "" || p.over == scenario.Nowhere() || t.waiting()):
		t.cancel()
	case p.gesture == clicking && p.secondary:
		t.openContextMenu(p.over)
	case p.over == scenario.Nowhere():
	case p.gesture == clicking:
		t.click(p.over)
	case p.gesture == draggingUnit:
		if command, meant := t.intent(); meant {
			t.orderAll(command)
		}
	}
	p.gesture, t.stale = noGesture, true
}
