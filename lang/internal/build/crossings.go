package build

import (
	"slices"

	"e2/engine/scenario"
	"e2/lang/internal/diag"
	"e2/lang/internal/schema"
	"e2/lang/internal/syntax"
	"e2/lang/internal/trace"
)

// crossings reads where an edge lies, as the ways across it from outside. After a mistake it may give only some.
func (c *compiler) crossings(v *canvas, n *schema.Node) (ways []trace.Crossing) {
	switch {
	case n.Broken || v.layoutInDoubt:
		c.diags.Fail()
		return nil
	case n.Has("around"):
		inner, _ := c.areas(v, n.Repeated())
		return c.someWays(trace.Around(&v.Map, inner), inner != nil, n.Repeated()[0], "nothing on the map lies around this")
	case n.Has("between"):
		border := n.Arg("BORDER")
		outer, _ := c.areas(v, border.Args[:1])
		inner, _ := c.areas(v, border.Args[1:])
		return c.someWays(trace.Between(&v.Map, outer, inner), outer != nil && inner != nil, border, "the first area has no location beside the second and outside it")
	case n.Has("left_of") || n.Has("right_of"):
		line := c.line(v, n.Repeated())
		return c.someWays(trace.Bank(&v.Map, line, n.Has("right_of")), line != nil, n.Repeated()[0], "on that hand of this line there is nothing on the map")
	}
	return c.pairs(v, n.Repeated())
}

func (c *compiler) someWays(ways []trace.Crossing, sound bool, at *syntax.Expr, lack string) []trace.Crossing {
	if ways == nil && sound {
		c.diags.Errorf(at.Span, diag.BadArea, "%s", lack).Helpf("an edge lies between two locations that share a side")
	}
	return ways
}

func (c *compiler) pairs(v *canvas, written []*syntax.Expr) (ways []trace.Crossing) {
	const tracing = "to follow a line through some points, put left_of or right_of before them"
	if hand := written[0]; len(written) > 1 && (hand.IsWord("left") || hand.IsWord("right")) && written[1].IsWord("of") && !v.hasPlace("of") {
		words := hand.Span.Through(written[1].Span)
		c.diags.Errorf(words, diag.Arguments, "%s_of is one word", hand.Text).Mend("Join the two", diag.Edit{Span: words, Text: hand.Text + "_of"})
		return nil
	}
	if len(written)%2 == 1 {
		help := tracing
		if len(written) == 1 {
			help = "name the neighbour too, or ring it with around " + written[0].Span.Source()
		}
		c.diags.Errorf(written[len(written)-1].Span, diag.Arguments, "an edge lies between a pair of locations, and this one has no partner").Helpf("%s", help)
		return nil
	}
	for pair := range slices.Chunk(written, 2) {
		from, fromFound := c.locate(v, pair[0])
		to, toFound := c.locate(v, pair[1])
		switch {
		case !fromFound || !toFound:
		case v.AreNeighbours(from, to):
			ways = append(ways, trace.Crossing{From: from, To: to})
		default:
			var neighbours []string
			for next := range v.Neighbours(from) {
				neighbours = append(neighbours, next.String())
			}
			d := c.diags.Errorf(pair[0].Span.Through(pair[1].Span), diag.NotAdjacent, "%v and %v are not neighbours, so no edge lies between them", from, to)
			if neighbours != nil {
				d.Helpf("beside %v: %s", from, diag.Join(neighbours, "and"))
			}
			d.Helpf(tracing)
			return ways
		}
	}
	return ways
}

// line lists the locations that a road through some points would have. It gives nil after a mistake.
func (c *compiler) line(v *canvas, written []*syntax.Expr) (line []scenario.Location) {
	var points []scenario.Location
	for _, e := range written {
		if at, ok := c.locate(v, e); ok {
			points = append(points, at)
		}
	}
	if len(points) < len(written) {
		return nil
	}
	if line = trace.Line(v.Layout, points...); len(line) == 1 {
		c.diags.Errorf(written[0].Span, diag.Arguments, "a line needs two locations, to have a left and a right").Helpf("to enclose one, put around before it")
		return nil
	}
	return line
}
