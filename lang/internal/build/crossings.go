package build

import (
	"slices"

	"e2/engine/scenario"
	"e2/lang/internal/diag"
	"e2/lang/internal/schema"
	"e2/lang/internal/syntax"
)

// crossings reads where an edge lies, as the ways across it from outside. After a mistake it may give only some.
func (c *compiler) crossings(v *canvas, n *schema.Node) (ways []crossing) {
	switch {
	case n.Broken || v.layoutInDoubt:
		c.diags.Fail()
		return nil
	case n.Has("around"):
		inner, _ := c.areas(v, n.Repeated())
		inside := v.mask(inner)
		return c.someWays(v.waysInto(inner, func(at scenario.Location) bool { return !inside(at) }), inner != nil, n.Repeated()[0], "nothing on the map lies around this")
	case n.Has("between"):
		border := n.Arg("BORDER")
		outer, _ := c.areas(v, border.Args[:1])
		inner, _ := c.areas(v, border.Args[1:])
		outside, inside := v.mask(outer), v.mask(inner)
		ways = v.waysInto(inner, func(at scenario.Location) bool { return outside(at) && !inside(at) })
		return c.someWays(ways, outer != nil && inner != nil, border, "the first area has no location beside the second and outside it")
	case n.Has("left_of") || n.Has("right_of"):
		line := c.line(v, n.Repeated())
		return c.someWays(v.bank(line, n.Has("right_of")), line != nil, n.Repeated()[0], "on that hand of this line there is nothing on the map")
	}
	return c.pairs(v, n.Repeated())
}

func (c *compiler) someWays(ways []crossing, sound bool, at *syntax.Expr, lack string) []crossing {
	if ways == nil && sound {
		c.diags.Errorf(at.Span, diag.BadArea, "%s", lack).Helpf("an edge lies between two locations that share a side")
	}
	return ways
}

func (c *compiler) pairs(v *canvas, written []*syntax.Expr) (ways []crossing) {
	const tracing = "to follow a line through some points, put left_of or right_of before them"
	if len(written)%2 == 1 {
		c.diags.Errorf(written[len(written)-1].Span, diag.Arguments, "an edge lies between a pair of locations, and this one has no partner").Helpf(tracing)
		return nil
	}
	for pair := range slices.Chunk(written, 2) {
		from, fromFound := c.locate(v, pair[0])
		to, toFound := c.locate(v, pair[1])
		switch {
		case !fromFound || !toFound:
		case v.AreNeighbours(from, to):
			ways = append(ways, crossing{from, to})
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
	sound := true
	for _, e := range written {
		at, ok := c.locate(v, e)
		switch sound = sound && ok; {
		case !sound:
		case line == nil:
			line = append(line, at)
		default:
			var bends []scenario.Location
			if last := line[len(line)-1]; last.X != at.X && last.Y != at.Y {
				bends = v.bendsBetween(last, at)
			}
			for _, bend := range append(bends, at) {
				line = append(line, v.Layout.Line(line[len(line)-1], bend)[1:]...)
			}
		}
	}
	if sound && len(line) == 1 {
		c.diags.Errorf(written[0].Span, diag.Arguments, "a line needs two locations, to have a left and a right").Helpf("to enclose one, put around before it")
	}
	if !sound || len(line) == 1 {
		return nil
	}
	return line
}

// mask tells quickly whether a location lies in some areas on the map.
func (v *canvas) mask(areas scenario.Areas) func(scenario.Location) bool {
	if len(areas) <= 8 {
		return areas.Contains
	}
	bounds := areas.Bounds()
	width := bounds.To.X - bounds.From.X + 1
	index := func(at scenario.Location) int { return (at.Y-bounds.From.Y)*width + at.X - bounds.From.X }
	inside := make([]bool, index(bounds.To)+1)
	for at := range areas.Locations() {
		inside[index(at)] = true
	}
	return func(at scenario.Location) bool { return bounds.Contains(at) && inside[index(at)] }
}

// waysInto lists the ways across a side into some areas, from the locations outside them that a test accepts.
func (v *canvas) waysInto(areas scenario.Areas, accepts func(scenario.Location) bool) (ways []crossing) {
	for _, area := range areas {
		for y := area.From.Y; y <= area.To.Y; y++ {
			stride := 1
			if y > area.From.Y && y < area.To.Y {
				stride = max(1, area.To.X-area.From.X) // only the rim has neighbours outside
			}
			for x := area.From.X; x <= area.To.X; x += stride {
				at := scenario.At(x, y)
				for next := range v.Neighbours(at) {
					if !v.Layout.IsDiagonal(at, next) && accepts(next) {
						ways = append(ways, crossing{next, at})
					}
				}
			}
		}
	}
	return ways
}

// bank lists the ways onto a line from one hand of those who follow it. Together their edges are unbroken.
func (v *canvas) bank(line []scenario.Location, onTheRight bool) (ways []crossing) {
	sides := slices.DeleteFunc(slices.Clone(v.Layout.Directions()), func(step scenario.Vector) bool { return !v.Layout.IsHex() && step.X != 0 && step.Y != 0 })
	if !onTheRight {
		slices.Reverse(sides)
	}
	count, last := len(sides), len(line)-1
	if last > 1 && line[0] == line[last] {
		line, last = append(slices.Clone(line), line[1]), last+1
	}
	isLoop := last > 2 && line[1] == line[last] && line[0] == line[last-1]
	for i, at := range line {
		if isLoop && (i == 0 || i == last) {
			continue
		}
		towards := func(j int) int { return slices.Index(sides, v.Layout.Between(at, line[j])) }
		beside := func(side int) scenario.Location { return v.Shift(at, sides[(side+count)%count]) }
		// An end is taken to go straight on, and a little further where that takes it to the rim of the map.
		var ahead, behind int
		switch i {
		case 0:
			ahead = towards(1)
			if behind = ahead + count/2; !v.Contains(beside(behind + 1)) {
				behind++
			}
		case last:
			behind = towards(i - 1)
			if ahead = behind - count/2; !v.Contains(beside(ahead - 1)) {
				ahead--
			}
		default:
			if ahead, behind = towards(i+1), towards(i-1); behind <= ahead {
				behind += count
			}
		}
		for side := ahead + 1; side < behind; side++ {
			// Inside a sharp bend the line is its own neighbour.
			if next := beside(side); v.Contains(next) && next != line[max(i-2, 0)] && next != line[min(i+2, last)] {
				ways = append(ways, crossing{next, at})
			}
		}
	}
	return ways
}
