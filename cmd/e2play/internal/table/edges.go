package table

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/draw"
	"e2/cmd/internal/forecast"
	"e2/cmd/internal/phrase"
	"e2/cmd/internal/session"
	"e2/engine"
	"e2/engine/scenario"
)

func edgeNames(m *scenario.Map, kinds scenario.EdgeSet) string {
	var names []string
	for kind := range kinds.Kinds() {
		names = append(names, titleOr(m.EdgeKinds[kind].Title, strings.ReplaceAll(m.EdgeKinds[kind].Name, "_", " ")))
	}
	return capitalized(phrase.And(names))
}

// edgesAt words each kind of edge that lies around a location, with the directions in which it does.
func edgesAt(m *scenario.Map, at scenario.Location) (edges []string) {
	for i, kind := range m.EdgeKinds {
		var inward, outward []string
		around := 0
		for next := range m.Neighbours(at) {
			if !m.Layout.IsDiagonal(at, next) {
				around++
			}
			if bearing := phrase.Bearing(m.Way(at, next)); m.Uncovered(m.EdgeBetween(next, at))>>i&1 == 1 {
				inward = append(inward, bearing)
			} else if m.Uncovered(m.EdgeBetween(at, next))>>i&1 == 1 {
				outward = append(outward, bearing)
			}
		}
		add := func(how string, bearings []string) {
			if len(bearings) >= max(around, 4) {
				edges = append(edges, edgeNames(m, 1<<i)+" all around")
			} else if len(bearings) > 0 {
				edges = append(edges, edgeNames(m, 1<<i)+how+phrase.And(bearings))
			}
		}
		if kind.OneWay {
			add(" facing ", inward)
			add(" facing it from the ", outward)
		} else {
			add(" to the ", inward)
		}
	}
	return edges
}

// groundTip names the edges of the location pointed at.
func (t *Table) groundTip() (lines tip) {
	if m := t.session.View().Map(); m.Contains(t.pointer.over) {
		for _, edge := range edgesAt(m, t.pointer.over) {
			lines.add(ui.Muted, "%s", edge)
		}
	}
	return lines
}

// crossingTip tells what the edges on a way add to its cost, kind by kind.
func (t *Table) crossingTip(legs []session.Leg) (lines tip) {
	var crossed []scenario.EdgeSet
	tolls := map[scenario.EdgeSet]scenario.Fixed{}
	for _, leg := range legs {
		if leg.Toll != 0 && !slices.Contains(crossed, leg.Crossed) {
			crossed = append(crossed, leg.Crossed)
		}
		tolls[leg.Crossed] += leg.Toll
	}
	for _, kinds := range crossed {
		lines.add(ui.Muted, "%s: %v of that cost", edgeNames(t.session.View().Map(), kinds), tolls[kinds])
	}
	return lines
}

// across tells what the edges between two units do to the blow, if anything.
func across(m *scenario.Map, odds *session.Odds) string {
	if len(odds.Defenders) == 0 || odds.Defenders[0].Dealt.Modifiers[engine.EdgeFactor] == 0 {
		return ""
	}
	return fmt.Sprintf("%s in between: %s", edgeNames(m, odds.Across), forecast.Multiplier(odds.Defenders[0].Dealt.Modifiers[engine.EdgeFactor]))
}

// drawTolls writes, beside each edge that a way crosses, what that adds to the cost.
func drawTolls(c *ui.Canvas, v draw.Viewport, legs []session.Leg) {
	font := draw.Font{Style: draw.Bold, Size: c.Px(11)}
	for _, leg := range legs {
		if leg.Toll == 0 || v.Cell < font.LineHeight() {
			continue
		}
		from, to := ends(v, leg, false)
		text, aside := fmt.Sprint("+", leg.Toll), draw.Pt(to.Y-from.Y, from.X-to.X).Times(0.36)
		if aside.Y > 0 {
			aside = aside.Times(-1)
		}
		size := image.Pt(font.Width(text)+c.Px(6), font.Size+c.Px(3))
		tag := image.Rectangle{Max: size}.Add(from.Toward(to, 0.5).Plus(aside).Round().Sub(size.Div(2)))
		draw.Box(v.Picture, tag.Inset(-1), float64(c.Px(4)), draw.Ink)
		draw.Box(v.Picture, tag, float64(c.Px(3)), draw.Paper)
		font.Draw(v.Picture, font.Centred(tag, text), draw.Ink, text)
	}
}
