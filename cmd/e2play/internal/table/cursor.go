package table

import (
	"image"

	"e2/engine/scenario"
)

// toward gives the neighbour that a key of the compass means. Where hexes have a corner that way, it is the one that
// keeps to the column or the row.
func toward(m *scenario.Map, from scenario.Location, by image.Point) scenario.Location {
	if by.X == 0 || by.Y == 0 {
		return m.Wrapped(from.Plus(scenario.At(by.X, by.Y)))
	}
	return m.Shift(from, scenario.Vector{X: by.X, Y: by.Y})
}

// moveCursor takes the cursor from the mouse, starting at the selected unit, and moves it by one location.
func (t *Table) moveCursor(by image.Point) {
	p, m := &t.pointer, t.session.View().Map()
	if u := t.unit(); u != nil && !p.byKey {
		p.over = t.session.View().Projected(u).At
	} else if !p.byKey {
		p.over = t.camera.inMiddle()
	}
	p.over = clamped(m, toward(m, p.over, by))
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
	if to := toward(t.session.View().Map(), from, by); t.orderAll(t.aimed(u, "", to)) {
		t.camera.reveal(to)
	}
}
