package build

import (
	"cmp"
	"slices"
	"strings"

	"e2/engine/scenario"
	"e2/lang/internal/diag"
)

// plainEdge is a kind that extends none and says nothing.
var plainEdge = scenario.EdgeKind{Look: "line", Color: 0x7a2f2f}

// edgeKind is a declared kind of edge.
type edgeKind struct {
	scenario.EdgeKind
	isStandard bool
	// named are the kinds that its declaration names.
	named []*edgeKind
	// height is above that of every kind that it covers.
	height int
}

func (c *compiler) edgeKind(d *declaration) *edgeKind {
	if kind := c.edgeKinds[d]; kind != nil {
		return kind
	}
	defer c.enter(d)()
	body, kind := d.node.Body, &edgeKind{EdgeKind: plainEdge, isStandard: d.file.prelude}
	if parent := c.dependency("edge", d.node.Arg("PARENT")); parent != nil {
		inherited := c.edgeKind(parent)
		kind.EdgeKind, kind.height, kind.named = inherited.EdgeKind, inherited.height, []*edgeKind{inherited}
		kind.Ancestors = append([]string{parent.name}, inherited.Ancestors...)
	}
	kind.Name, kind.Title = d.name, titleOf(d.node.Arg("Title"), d.name)
	if look := body.Value("look"); look != nil {
		kind.Look = look.Text
	}
	if color, given := c.color(body.Value("color")); given {
		kind.Color = color
	} else if like := c.declared["edge"][kind.Look]; like != nil && like != d && like.file.prelude && kind.Ancestors == nil {
		kind.Color = c.edgeKind(like).Color
	}
	for word, flag := range map[string]*bool{"one_way": &kind.OneWay, "stops_zones": &kind.StopsZones, "stops_supply": &kind.StopsSupply} {
		if body.Last(word) != nil {
			*flag = body.Flag(word)
		}
	}
	if covers := body.Last("covers"); covers != nil {
		kind.Covers = nil
		for _, name := range covers.Repeated() {
			if other := c.dependency("edge", name); other != nil {
				lower := c.edgeKind(other)
				kind.Covers, kind.named, kind.height = append(kind.Covers, other.name), append(kind.named, lower), max(kind.height, lower.height+1)
			}
		}
	}
	if terrain := c.declared["terrain"][kind.Column()]; terrain != nil {
		c.diags.Errorf(terrain.node.First().Span, diag.Duplicate, "%s is the column of the edge %s in a chart", diag.Quote(terrain.name), diag.Quote(d.name)).
			Helpf("give the terrain another name")
	}
	c.edgeKinds[d] = kind
	return kind
}

// edgeOfColumn gives the kind of edge whose column a chart's heading is, or nil.
func (c *compiler) edgeOfColumn(column string) *declaration {
	if name, isEdge := strings.CutSuffix(column, scenario.EdgeColumnSuffix); isEdge && c.declared["terrain"][column] == nil {
		return c.declared["edge"][name]
	}
	return nil
}

// withNamed adds the author's own kinds that some kinds name, which their source could not do without. It sorts them
// so that a kind is drawn after those that it covers.
func withNamed(kinds []*edgeKind) (all []*edgeKind) {
	var add func(*edgeKind)
	add = func(kind *edgeKind) {
		if slices.Contains(all, kind) {
			return
		}
		all = append(all, kind)
		for _, other := range kind.named {
			if !other.isStandard {
				add(other)
			}
		}
	}
	for _, kind := range kinds {
		add(kind)
	}
	slices.SortFunc(all, func(a, b *edgeKind) int { return cmp.Or(a.height-b.height, strings.Compare(a.Name, b.Name)) })
	return all
}

// chartedEdges lists the author's own kinds that some cells name.
func (c *compiler) chartedEdges(cells []scenario.Cell) (charted []scenario.EdgeKind) {
	var kinds []*edgeKind
	for _, cell := range cells {
		if d := c.edgeOfColumn(cell.Column); d != nil && !d.file.prelude && cell.Chart.HasTerrainColumns() {
			kinds = append(kinds, c.edgeKind(d))
		}
	}
	for _, kind := range withNamed(kinds) {
		charted = append(charted, kind.EdgeKind)
	}
	return charted
}
