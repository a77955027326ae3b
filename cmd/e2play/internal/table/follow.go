package table

import (
	"math"
	"slices"
	"time"

	"e2/cmd/internal/draw"
	"e2/engine"
	"e2/engine/scenario"
)

// glide takes the main view from one focus to another.
type glide struct{ from, to draw.Point }

const glideTime = 320 * time.Millisecond

// inView tells whether any view shows a location.
func (t *Table) inView(at scenario.Location) bool {
	return t.camera.m != nil && (t.camera.shows(at) || slices.ContainsFunc(t.views.insets, func(v *inset) bool { return v.shows(at) }))
}

// follow aims the main view at a beat's first fight if that is out of view, or at its first move if all of them are.
func (t *Table) follow(events []engine.Event) (g glide, moves bool) {
	i := slices.IndexFunc(events, func(e engine.Event) bool { return isFight(e) || e.Kind == engine.Detonated })
	if i < 0 || !t.display.FollowFights {
		seen := func(e engine.Event) bool { return eventTimes[e.Kind] > 0 && t.inView(e.At) }
		if i = slices.IndexFunc(events, isStep); !t.display.FollowMoves || slices.ContainsFunc(events, seen) {
			return g, false
		}
	}
	if i < 0 || t.stage.alongside || t.camera.m == nil || t.inView(events[i].At) {
		return g, false
	}
	aimed := t.camera
	if aimed.centre(aimed.middleOf(events[i].From).Toward(aimed.middleOf(beyond(aimed.m, events[i].From, events[i].At)), 0.5)); !aimed.shows(events[i].At) || events[i].Kind == engine.Detonated {
		aimed.centreOn(events[i].At)
	}
	g = glide{aimed.nearest(t.camera.focus), aimed.focus}
	// A long way is cut short, since all the ground on it would have to be painted.
	way := aimed.lattice().Pixels(g.to.Minus(g.from))
	if pixels := math.Hypot(way.X, way.Y); pixels > float64(aimed.area.Dx()) {
		g.from = g.to.Toward(g.from, float64(aimed.area.Dx())/4/pixels)
	}
	return g, g.from != g.to
}

// at eases in and out as done goes from 0 to 1.
func (g glide) at(done float64) draw.Point { return g.from.Toward(g.to, done*done*(3-2*done)) }
