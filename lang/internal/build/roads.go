package build

import (
	"slices"

	"e2/engine/scenario"
	"e2/lang/internal/diag"
	"e2/lang/internal/lint"
	"e2/lang/internal/schema"
	"e2/lang/internal/source"
	"e2/lang/internal/syntax"
	"e2/lang/internal/trace"
)

// bend is a point of a network's route, and the argument that led to it.
type bend struct {
	at   scenario.Location
	span source.Span
}

func pointsOf(route []bend) (points []scenario.Location) {
	for _, bend := range route {
		points = append(points, bend.at)
	}
	return points
}

// route reads the points of a road, a river or a stream, and adds the stairs of a stepped one. It gives nil after a mistake.
func (c *compiler) route(v *canvas, n *schema.Node, network scenario.Network) (route []bend) {
	if i := slices.IndexFunc(n.Repeated(), func(e *syntax.Expr) bool { return e.IsWord("stepped") }); i >= 0 && !v.hasPlace("stepped") {
		written := n.Repeated()[i].Span
		d := c.diags.Errorf(written, diag.Arguments, "stepped stands in braces").Helpf("write { stepped } after the last location")
		if i == len(n.Repeated())-1 && !n.HasBlock {
			d.Mend("Put it in braces", diag.Edit{Span: written, Text: "{ stepped }"})
		}
		return nil
	}
	sound, started := true, false
	for _, e := range n.Repeated() {
		at, ok := c.locate(v, e)
		if ok && started {
			switch last := route[len(route)-1].at; {
			case at.X == last.X || at.Y == last.Y:
			case n.Body.Flag("stepped") || v.Layout.IsHex() || v.layoutInDoubt:
				for _, corner := range trace.Bends(v.Layout, last, at) {
					route = append(route, bend{corner, e.Span})
				}
			default:
				if sound = false; !n.Body.Lossy {
					corner := v.spell(v.corner(last, at))
					c.diags.Errorf(e.Span, diag.DiagonalLeg, "the leg from %v to %v is neither horizontal nor vertical", last, at).
						Helpf("a %v does not join diagonally; add a corner such as %s, or { stepped } to draw stairs", network, corner).
						Mend("Add the corner "+corner, diag.Edit{Span: e.Span.Part(0, 0), Text: corner + " "})
				}
			}
		}
		route, sound, started = append(route, bend{at, e.Span}), sound && ok, ok
	}
	if !sound {
		return nil
	}
	return route
}

// corner gives the bend between two locations that runs over less sea, and else the one that goes across first.
func (v *canvas) corner(from, to scenario.Location) scenario.Location {
	wetness := func(corner scenario.Location) (sea int) {
		for at := range (scenario.Areas{scenario.Rectangle(from, corner), scenario.Rectangle(corner, to)}).Locations() {
			if !v.IsLand(at) {
				sea++
			}
		}
		return sea
	}
	across, down := scenario.At(to.X, from.Y), scenario.At(from.X, to.Y)
	if wetness(down) < wetness(across) {
		return down
	}
	return across
}

func (p *painter) network(n *schema.Node, network scenario.Network) {
	route := p.route(p.canvas, n, network)
	switch {
	case n.Broken || route == nil && n.Repeated() != nil:
		p.doubtAll()
	case route == nil && len(n.Rows) == 0 && !n.Body.Lossy:
		p.diags.Errorf(n.Head, diag.Arguments, "%v needs the locations that it runs through, or a block of rows", network)
	}
	road := lint.Road{Span: n.Span}
	for i, leg := range (&scenario.Action{Kind: scenario.BuildRoad, Route: pointsOf(route)}).Ground() {
		for on := range leg.Locations() {
			p.lay(network, on)
		}
		if network == scenario.Road {
			road.Legs, p.strokes = append(road.Legs, leg), append(p.strokes, stroke{area: leg, span: route[i].span, isRoad: true})
		}
	}
	if road.Legs != nil {
		p.roads = append(p.roads, road)
	}
	if len(n.Rows) > 0 {
		p.networkRows(n, network)
	}
}
