package build

import (
	"cmp"

	"e2/engine/scenario"
	"e2/lang/internal/diag"
	"e2/lang/internal/schema"
)

// readLayout comes before all painting, since a layout holds for the whole map wherever its grid stands.
func (p *painter) readLayout(body schema.Body) {
	var first *schema.Node
	for n := range body.All("grid") {
		layout, said := p.layoutOf(n)
		switch {
		case !said:
		case first == nil:
			first, p.Layout, p.laidOutBy = n, layout, n
		case layout != p.Layout:
			p.diags.Errorf(n.Head.Through(n.First().Span), diag.Duplicate, "this grid is %s, and the map is %s already", layout, p.Layout).
				Helpf("a map has one layout; a further grid need not repeat it").Relate(first.Head, "the layout is given here")
		}
	}
}

// isBareGrid tells a statement that gives the layout and paints nothing.
func isBareGrid(n *schema.Node) bool {
	return n.Word.Name == "grid" && n.Arg("SHAPE") != nil && n.Arg("file") == nil && !n.HasBlock
}

func (p *painter) layoutOf(n *schema.Node) (layout scenario.Layout, said bool) {
	shape, lines := n.Arg("SHAPE"), n.Arg("LINES")
	switch {
	case n.Broken:
	case shape == nil:
		return 0, false
	case shape.Text == "squares" && lines == nil:
		return scenario.Squares, true
	case shape.Text == "squares":
		p.diags.Errorf(lines.Span, diag.Arguments, "squares have no shifted %s", lines.Text).Helpf("write grid hex %s, or grid squares alone", lines.Text)
	case lines == nil:
		p.diags.Errorf(shape.Span, diag.Arguments, "hex needs rows or columns").
			Helpf("hexes in rows stand on a point, and hexes in columns lie on a side")
	default:
		if layout = scenario.EvenRows; lines.Text == "columns" {
			layout = scenario.EvenColumns
		}
		if n.Text("SHIFTED") == "odd" {
			layout++
		}
		return layout, true
	}
	p.layoutInDoubt = true
	return 0, false
}

// settleLayout holds the wrap and the edges to the final size and layout.
func (p *painter) settleLayout(body schema.Body) {
	p.dropLooseEdges()
	if p.StaggerFits() || body.Last("wrap") == nil && body.Last("grid") == nil && body.Last("size") == nil {
		return
	}
	count, line := p.Height, "row"
	if p.Layout.StaggersColumns() {
		count, line = p.Width, "column"
	}
	at := p.wrappedBy.Span
	if body.Last("wrap") == nil {
		at = cmp.Or(body.Last("size"), body.Last("grid")).Head
	}
	p.diags.Errorf(at, diag.OutOfRange, "the hexes do not meet where the map wraps, since it has %s", countOf(count, line)).
		Helpf("every other %[1]s is shifted, so the number must be even: add a %[1]s or take one away", line)
}

// takesLayoutOf tells whether a part of another map keeps its shape when its corner is pasted at a location.
func (p *painter) takesLayoutOf(from *canvas, corner, to scenario.Location, n *schema.Node) bool {
	switch {
	case p.layoutInDoubt || from.layoutInDoubt:
		p.diags.Fail()
	case from.Layout.StaggersRows() != p.Layout.StaggersRows() || from.Layout.StaggersColumns() != p.Layout.StaggersColumns():
		p.diags.Errorf(n.Arg("MAP").Span, diag.WrongType, "the grid of %s is %s, and this map's is %s", diag.Quote(n.Text("MAP")), from.Layout, p.Layout).
			Helpf("paste a map that extends it and says grid %s", p.Layout)
	case from.Layout.IsShifted(corner) != p.Layout.IsShifted(to):
		hint := "one row up or down"
		if p.Layout.StaggersColumns() {
			hint = "one column to the left or right"
		}
		p.diags.Errorf(n.Arg("LOCATION").Span, diag.BadArea, "pasted at %v the hexes would be sheared, since the other lines are shifted there", to).Helpf("paste it %s", hint)
	default:
		return true
	}
	return false
}
