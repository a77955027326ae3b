package table

import (
	"image"

	"e2/engine/scenario"
)

// moveCursor takes the cursor from the mouse, starting at the selected unit, and moves it by one location.
func (t *Table) moveCursor(by image.Point) {
	p, m := &t.pointer, t.session.View().Map()
	if u := t.unit(); u != nil && !p.byKey {
		p.over = t.session.View().Projected(u).At
	} else if !p.byKey {
		p.over = t.camera.locationAt(t.camera.middle())
	}
	to := m.Wrapped(p.over.Plus(scenario.At(by.X, by.Y)))
	p.over = scenario.At(min(max(to.X, 0), m.Width-1), min(max(to.Y, 0), m.Height-1))
	p.byKey, p.cameAt = true, t.now
	t.camera.reveal(p.over)
}

// step sends the selected unit to the next location, or against an enemy there. While a location is being chosen it
// moves the cursor instead.
func (t *Table) step(by image.Point) {
	u := t.unit()
	if u == nil || t.tool != "" || t.pointer.byKey {
		t.moveCursor(by)
		return
	}
	from := t.session.View().Projected(u).At
	if to := t.session.View().Map().Wrapped(scenario.At(from.X+by.X, from.Y+by.Y)); t.orderAll(t.session.Approach(u, to)) {
		t.camera.reveal(to)
	}
}
