package table

import (
	"fmt"
	"image"
	"math"
	"slices"
	"time"

	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/draw"
	"e2/cmd/internal/phrase"
	"e2/engine"
	"e2/engine/scenario"
)

// burst is what lingers at a location while the script goes on: dust or flame, a word that rises, or both.
type burst struct {
	at    scenario.Location
	since time.Time
	lasts time.Duration
	// size is that of the impact in locations, and 0 for none.
	size  float64
	fiery bool
	text  string
	halo  draw.Color
	// line is how many texts rise before it from the same place.
	line int
}

// burstOf gives what an event leaves, if anything. A shot leaves it when it lands.
func (t *Table) burstOf(e engine.Event, missed bool) (b burst, leaves bool) {
	b = burst{at: e.At, halo: draw.Mix(hostileInk, draw.Ink, 0.5)}
	switch {
	case e.Kind == engine.Fired && missed:
		b.size, b.text, b.halo = 0.45, "miss", ui.Edge
	case e.Kind == engine.Fired:
		b.size, b.fiery = 0.7, draw.Explosive(t.kindOfFire(e))
	case e.Kind == engine.Damaged:
		b.text = fmt.Sprint(-e.Amount)
	case e.Kind == engine.Destroyed:
		b.size, b.fiery = 1.1, true
	case e.Kind == engine.Exited && e.Amount != 0:
		b.text, b.halo = phrase.Signed(e.Amount), draw.Mix(ui.Accent, draw.Ink, 0.6)
	case e.Kind == engine.Detonated:
		b.size, b.fiery = 1+2*float64(e.Amount)/float64(scenario.One), true
	case e.Kind == engine.Bombed:
		b.size, b.fiery, b.text = 1.2, true, fmt.Sprint("−", scenario.Fixed(e.Amount))
	case e.Kind == engine.ShotDown:
		b.text = "flak"
	case e.Kind == engine.Swept:
		b.text, b.halo = fmt.Sprint(e.Amount, " found"), ui.Edge
	case e.Kind == engine.Crashed && e.Type >= 0 && e.Type < len(t.technology().Types) && t.technology().Types[e.Type].MustLand:
		b.text = "no landing"
	case e.Kind == engine.Crashed:
		b.text = "out of fuel"
	case e.Kind == engine.CityTaken && e.Side != scenario.Nobody:
		b.text, b.halo = "taken", draw.Mix(t.sideColor(e.Side), draw.Ink, 0.5)
	default:
		return b, false
	}
	return b, true
}

func (t *Table) kindOfFire(e engine.Event) string {
	if types := t.session.View().Scenario().Technology.Types; e.Type >= 0 && e.Type < len(types) && types[e.Type].Fire != nil {
		return types[e.Type].Fire.Kind
	}
	return ""
}

// square is where an actor is when its beat is done by 0..1.
func (a *actor) square(v draw.Viewport, done float64) image.Rectangle {
	way, cell := v.Centre(beyond(v.Map, a.home, a.At)).Minus(v.Centre(a.home)), float64(v.Cell)
	var shift draw.Point
	switch a.Kind {
	case engine.Moved, engine.Garrisoned:
		shift = way.Times(done)
	case engine.Retreated:
		shift = way.Times(1 - (1-done)*(1-done)*(1-done)).Minus(draw.Pt(0, 0.2*cell*math.Sin(math.Pi*done)))
	case engine.Attacked:
		shift = way.Times(0.4 * math.Sin(math.Pi*done))
	case engine.Fired:
		shift = way.Times(-0.12 * math.Sin(math.Pi*min(4*done, 1)) / float64(max(v.Map.Steps(a.home, a.At), 1)))
	case engine.Damaged:
		shift.X = 0.1 * cell * math.Sin(6*math.Pi*done) * (1 - done)
	}
	return v.Square(a.home).Add(shift.Round())
}

func (a *actor) opacity(done float64) float64 {
	switch a.Kind {
	case engine.Destroyed, engine.Exited, engine.Withdrew, engine.Garrisoned:
		return 1 - done
	case engine.Arrived, engine.Built:
		return done
	}
	return 1
}

// drawEffects draws the shots in the air, the clashes and the bursts.
func (t *Table) drawEffects(c *ui.Canvas, v draw.Viewport) {
	actors, done := t.progress()
	for _, a := range actors {
		if a.Kind == engine.Fired && done > 0 {
			v.Fire(t.kindOfFire(a.Event), a.From, beyond(v.Map, a.From, a.At), done)
		} else if a.Kind == engine.Attacked {
			v.Clash(a.From, beyond(v.Map, a.From, a.At), (done-0.3)/0.7)
		}
	}
	font, near := draw.Font{Style: draw.Bold, Size: c.Px(17)}, v.Visible(2)
	for _, b := range t.stage.bursts {
		age := float64(t.now.Sub(b.since)) / float64(b.lasts)
		if age < 0 || age > 1 || !near.Contains(b.at) {
			continue
		}
		if b.size > 0 {
			v.Impact(b.at, b.size, b.fiery, age)
		}
		corner := font.Centred(v.Square(b.at), b.text).Sub(image.Pt(0, int(float64(v.Cell)*(0.2+0.7*age))+b.line*font.Size))
		font.DrawOutlined(v.Picture, corner, draw.Paper, b.halo, b.text)
	}
}

// drawUnits puts the selected unit on top of its stack, and those that are acting on top of everything.
func (t *Table) drawUnits(v draw.Viewport) {
	actors, done := t.progress()
	near, away := v.Visible(1), map[scenario.Location][]int{}
	for _, a := range actors {
		if near.Contains(a.home) {
			away[a.home] = append(away[a.home], a.index)
		}
	}
	var stack []draw.Counter
	var selected image.Rectangle
	for at := range near.Locations() {
		units := t.stage.stacks[at]
		if len(units) == 0 {
			continue
		}
		stack = stack[:0]
		var passenger *engine.Unit
		for i := range units {
			switch u := &units[i]; {
			case slices.Contains(away[at], i):
			case u.ID == t.selected && u.Carrier != 0:
				passenger = u
			case u.ID == t.selected && !u.IsContact():
				stack, selected = slices.Insert(stack, 0, t.counterOf(u)), v.Square(at)
			case u.Carrier == 0:
				stack = append(stack, t.counterOf(u))
			}
		}
		if square := v.Square(at); len(stack) > 0 && t.session.View().IsCity(at) {
			// The counter is smaller, so that the city shows around it.
			if t.counters.Draw(v.Picture, square.Inset(v.Cell/8), stack[0]); len(stack) > 1 {
				draw.Tally(v.Picture, square.Sub(image.Pt(v.Cell*2/3, 0)), len(stack))
			}
		} else {
			t.counters.DrawStack(v.Picture, square, stack)
		}
		if passenger != nil {
			// It stands on a corner of its carrier, so that both show.
			selected = v.Square(at).Inset(v.Cell / 8).Sub(image.Pt(v.Cell/4, v.Cell/4))
			t.counters.Draw(v.Picture, selected, t.counterOf(passenger))
		}
	}
	for i := range actors {
		if a := &actors[i]; near.Contains(a.home) {
			t.counters.DrawFaded(v.Picture, a.square(v, done), t.counterOf(&a.unit), a.opacity(done))
			if a.Unit == t.selected && !a.unit.IsContact() {
				selected = a.square(v, done)
			}
		}
	}
	if !selected.Empty() {
		width, radius := 1+(v.Cell+8)/24, float64(v.Cell)/6
		draw.Frame(v.Picture, selected.Inset(-width-2), radius+1, float64(width+2), draw.Fade(draw.Ink, 0.8))
		draw.Frame(v.Picture, selected.Inset(-width-1), radius, float64(width), draw.RGB(0xffffff))
	}
}
