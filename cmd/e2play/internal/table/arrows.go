package table

import (
	"image"
	"math"

	"e2/cmd/internal/draw"
	"e2/cmd/internal/session"
	"e2/engine"
)

// ends gives where a leg is drawn from and to: clear of the counter at a way's start.
func ends(v draw.Viewport, leg session.Leg, first bool) (from, to draw.Point) {
	from, to = v.Centre(leg.From), v.Centre(beyond(v.Map, leg.From, leg.To))
	if first {
		from = from.Toward(to, 0.5/float64(max(v.Map.Steps(leg.From, leg.To), 1)))
	}
	return from, to
}

// drawLegs draws a way with this turn's part in one colour and the rest in another, and a fight at its end in a third.
func drawLegs(v draw.Viewport, legs []session.Leg, weight float64, fight bool) {
	width := (1.5 + float64(v.Cell)/11) * weight
	for _, outline := range []float64{2.4, 0} {
		for i, leg := range legs {
			last := i == len(legs)-1
			from, to := ends(v, leg, i == 0)
			ink := thisTurnInk
			switch {
			case outline > 0:
				ink = draw.Ink
			case leg.Kind == engine.Fire || leg.Kind == engine.Attack || last && fight:
				ink = hostileInk
			case leg.Later:
				ink = laterInk
			}
			switch {
			case leg.Kind == engine.Fire:
				drawSights(v, from, to, width*0.6+outline, ink)
			case last:
				drawArrow(v.Picture, from, to, width, outline, ink)
			default:
				draw.Line(v.Picture, width+outline, ink, from, to)
			}
		}
	}
}

func drawSketch(v draw.Viewport, legs []session.Leg) {
	width := 1 + float64(v.Cell)/30
	for _, outline := range []float64{1.8, 0} {
		for i, leg := range legs {
			from, to := ends(v, leg, i == 0)
			ink := draw.Paper
			if outline > 0 {
				ink = draw.Fade(draw.Ink, 0.6)
			} else if leg.Kind == engine.Fire || leg.Kind == engine.Attack {
				ink = hostileInk
			}
			if leg.Kind == engine.Head && i < len(legs)-1 {
				draw.Line(v.Picture, width+outline, ink, from, to)
			} else {
				drawArrow(v.Picture, from, to, width, outline, ink)
			}
		}
	}
}

func drawArrow(dst *image.RGBA, from, to draw.Point, width, outline float64, ink draw.Color) {
	way := to.Minus(from)
	ahead, head := way.Times(1/max(math.Hypot(way.X, way.Y), 1)), 4+2.4*width
	draw.Line(dst, width+outline, ink, from, to.Minus(ahead.Times(head*0.4)))
	draw.Arrowhead(dst, to.Minus(ahead.Times(head)), to.Plus(ahead.Times(head*0.3+outline)), head+1.8*outline, ink)
}

// drawSights joins a gun to its target with dots, and rings the target.
func drawSights(v draw.Viewport, from, to draw.Point, width float64, ink draw.Color) {
	radius, way := float64(v.Cell)*0.62, to.Minus(from)
	length := math.Hypot(way.X, way.Y)
	for along := 0.0; along < length-radius; along += 4 + float64(v.Cell)/5 {
		draw.Disc(v.Picture, from.Toward(to, along/length), width/2+0.8, ink)
	}
	draw.Ring(v.Picture, to, radius, width, ink)
}
