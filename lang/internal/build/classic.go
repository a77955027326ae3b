package build

import (
	"cmp"
	"strings"

	"e2/engine/scenario"
	"e2/lang/internal/lint"
	"e2/lang/internal/schema"
	"e2/lang/internal/source"
)

// checkClassic holds a file to the original game's limits, each where it is first exceeded. It comes after all else,
// so that a limit never hides another mistake.
func (c *compiler) checkClassic() {
	for n, v := range c.maps {
		if v.sizedBy != nil && n.Span.Encloses(v.sizedBy.Span) {
			lint.MapSide.Check(max(v.Width, v.Height), v.sizedBy.Head, c.diags)
			lint.MapSide.Check(min(v.Width, v.Height), v.sizedBy.Head, c.diags)
		}
		for _, stroke := range n.Body.Nodes {
			if stroke.Word.Name == "edge" {
				lint.Lacking("edges between locations", stroke.Head, c.diags)
				break
			}
		}
		if v.Layout.IsHex() && v.laidOutBy != nil && n.Span.Encloses(v.laidOutBy.Span) {
			lint.Lacking("hexes", v.laidOutBy.First().Span, c.diags)
		}
		if n.Parent == c.byText[n.Head.File].body.Nodes[0].Parent {
			lint.MapTitle.CheckText(v.Title, cmp.Or(n.Arg("Title"), n.First()).Span, c.diags)
		}
		for place := range n.Body.All("place") {
			if label := place.Arg("Label"); label != nil {
				lint.PlaceLabel.CheckText(label.Text, label.Span, c.diags)
			}
		}
	}
	for _, t := range c.technologies {
		c.checkClassicTechnology(t)
	}
	for _, b := range c.scenarios {
		c.checkClassicCamps(b.camps)
		if n := b.body.Last("turn_order"); n != nil {
			lint.Lacking("turns by force", n.Head, c.diags)
		}
		for action, origin := range b.origins.Actions {
			if action.Kind == scenario.BuildEdge {
				lint.Lacking("edges between locations", origin.Span, c.diags)
			} else if action.Kind == scenario.ChangeWeather && action.Text != "" {
				lint.Lacking("weather by area", origin.Span, c.diags)
			}
		}
		for n := range b.body.Inner("victory").All("value") {
			if value := n.Arg("N"); value != nil {
				lint.KillValue.Check(schema.Int(value), value.Span, c.diags)
			}
		}
	}
	for _, cell := range c.terrainCosts {
		lint.EvenCost(cell.Cell, cell.Span, c.diags)
	}
	for _, patrol := range c.patrols {
		lint.PatrolLegs.Check(len(patrol.Repeated()), patrol.Head, c.diags)
	}
}

func (c *compiler) checkClassicTechnology(t *technology) {
	c.checkClassicCamps(t.camps)
	for _, n := range []*schema.Node{t.body.Last("cities"), t.body.Last("stacks"), t.body.Inner("combat").Last("duel"), t.body.Inner("combat").Last("volley")} {
		if n != nil && n.Text("FLAG") != "no" {
			lint.Lacking(strings.TrimSuffix(n.Word.Name, "s")+"s", n.Head, c.diags)
		}
	}
	for i, g := range t.groups {
		if i == lint.UnitTypes.Most {
			lint.UnitTypes.Check(len(t.Types), g.Nodes[0].Head, c.diags)
		}
		lint.TypeTitle.CheckText(t.Types[i].Title, cmp.Or(g.Arg("Title"), g.Nodes[0].First()).Span, c.diags)
		if abbreviation := g.Body.Value("abbrev"); abbreviation != nil {
			lint.Abbreviation.CheckText(abbreviation.Text, abbreviation.Span, c.diags)
		}
	}
}

func (c *compiler) checkClassicCamps(made *camps) {
	for limit, heads := range map[lint.Limit][]source.Span{lint.Sides: made.sideHeads, lint.Forces: made.forceHeads} {
		if len(heads) > limit.Most && (limit == lint.Sides || len(made.sides) <= lint.Sides.Most) {
			limit.Check(len(heads), heads[limit.Most], c.diags)
		}
	}
}

func isTerrainCost(cell scenario.Cell) bool {
	return cell.Chart.HasCosts() && networks[cell.Column] == 0
}
