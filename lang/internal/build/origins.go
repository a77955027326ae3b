package build

import (
	"slices"

	"e2/engine/scenario"
	"e2/lang/internal/lint"
	"e2/lang/internal/schema"
	"e2/lang/internal/source"
)

// stroke is an area that a statement or a row painted with terrain, or laid with road.
type stroke struct {
	area   scenario.Area
	span   source.Span
	isRoad bool
	isRow  bool
}

func (v *canvas) rowStroke(row source.Span, y, width int, isRoad bool) {
	v.strokes = append(v.strokes, stroke{scenario.Area{From: scenario.At(0, y), To: scenario.At(width-1, y)}, row, isRoad, true})
}

// origin gives the last statement, or the glyph, that put terrain or road at one of the locations.
func (v *canvas) origin(isRoad bool, locations ...scenario.Location) source.Span {
	for _, s := range slices.Backward(v.strokes) {
		i := slices.IndexFunc(locations, s.area.Contains)
		if i < 0 || s.isRoad != isRoad {
			continue
		}
		if !s.isRow {
			return s.span
		}
		x := 0
		for offset, glyph := range glyphsOf(s.span) {
			if x++; x > locations[i].X && (glyph != '.' || !isRoad) {
				return s.span.Part(offset, offset+len(string(glyph)))
			} else if x > locations[i].X {
				break
			}
		}
	}
	return v.sizedBy.Head
}

// hasMistake tells whether anything in a body was reported when it was read.
func hasMistake(body schema.Body) bool {
	return body.Lossy || slices.ContainsFunc(body.Nodes, func(n *schema.Node) bool { return n.Broken || hasMistake(n.Body) })
}

// lint looks at how a scenario with no mistake of its own would play.
func (b *battle) lint(at source.Span) {
	// After an error elsewhere, nothing else vouches for what the scenario is made of.
	if b.diags.Quiet || b.diags.Errors > 0 && b.Validate() != nil {
		return
	}
	b.origins.Scenario, b.origins.Transits = at, b.tech.transits
	b.origins.Painted = func(at scenario.Location) source.Span { return b.ground.origin(false, at) }
	for _, g := range b.tech.groups {
		b.origins.Types = append(b.origins.Types, g.Nodes[len(g.Nodes)-1].First().Span)
	}
	b.origins.Edges = map[string]source.Span{}
	for action := range b.Actions() {
		if _, known := b.origins.Edges[action.Text]; action.Kind == scenario.BuildEdge && !known {
			b.origins.Edges[action.Text] = b.origins.Actions[action].Span
		}
	}
	for i, kind := range b.ground.edges.kinds {
		b.origins.Edges[kind.Name] = b.ground.edges.laidBy[i]
	}
	if points := b.body.Inner("victory").Last("points"); points != nil {
		b.origins.Points = points.Span
	}
	lint.Scenario(b.Scenario, &b.origins, b.diags)
}
