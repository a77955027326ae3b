package build

import (
	"slices"

	"e2/engine/scenario"
	"e2/lang/internal/diag"
	"e2/lang/internal/index"
	"e2/lang/internal/schema"
	"e2/lang/internal/source"
	"e2/lang/internal/syntax"
)

// maxRectangles keeps areas that are made of each other from doubling without end.
const maxRectangles = 10_000

// readRegions comes before the strokes, so that one can use an area declared below it. So can another area.
func (p *painter) readRegions(body schema.Body) {
	groups, pending := body.Groups("area"), map[string]*schema.Node{}
	for _, g := range groups {
		if pending[g.Name] = g.Nodes[0]; p.Region(g.Name) == nil {
			p.Regions = append(p.Regions, scenario.Region{Name: g.Name})
			p.regionSymbols[g.Name] = p.defineGroup(index.Area, g)
		}
		p.index.Use(g.Nodes[0].First().Span, p.regionSymbols[g.Name])
	}
	for _, g := range groups {
		p.readRegion(g.Name, pending, nil)
	}
}

func (p *painter) readRegion(name string, pending map[string]*schema.Node, waiting []string) {
	n := pending[name]
	if n == nil {
		return
	}
	delete(pending, name)
	p.checkReserved("area", n.First())
	p.namedAt["area "+name] = n.Head
	region, waiting := p.Region(name), append(waiting, name)
	var areas scenario.Areas
	var spans []source.Span
	for _, e := range n.Repeated() {
		for _, area := range p.partOfRegion(e, pending, waiting) {
			areas, spans = append(areas, area), append(spans, e.Span)
		}
	}
	switch {
	case len(areas) > maxRectangles:
		p.diags.Errorf(n.First().Span, diag.Limit, "this area has more than %d parts", maxRectangles)
	case n.Repeated() != nil:
		region.Areas, p.regionSpans[name] = areas, spans
	case region.Areas == nil && !n.Broken:
		p.diags.Errorf(n.First().Span, diag.Arguments, "area needs a name and then its locations or areas").Helpf("write %s", n.Word.Usages()[0])
		p.diags.Suspect(n.Span)
	}
	if label := n.Arg("Label"); label != nil {
		region.Label = label.Text
	}
	p.regionSymbols[name].Describe(func() string { return describeRegion(region) })
}

// partOfRegion reads one argument of an area statement. An area's own name there means what it inherits, or the place.
func (p *painter) partOfRegion(e *syntax.Expr, pending map[string]*schema.Node, waiting []string) scenario.Areas {
	other := p.Region(e.Text)
	if start := slices.Index(waiting, e.Text); other != nil && other.Areas == nil && (start >= 0 || len(waiting) > syntax.MaxDepth) {
		if _, isLocation := scenario.ParseLocation(e.Text); !isLocation && !p.hasPlace(e.Text) {
			p.reportCycle(e, "area", waiting[max(0, start):])
			return nil
		}
		other = nil
	}
	if other != nil {
		p.readRegion(e.Text, pending, waiting)
		p.index.Use(e.Span, p.regionSymbols[e.Text])
		return other.Areas
	}
	if area, ok := p.rectangle(e, func(e *syntax.Expr) (scenario.Location, bool) { return p.spot(p.canvas, e) }); ok {
		return scenario.Areas{area}
	}
	return nil
}

// regionAreas holds a named area to the map's size. What was inherited is cut to fit.
func (c *compiler) regionAreas(v *canvas, region *scenario.Region) (areas scenario.Areas) {
	for i, area := range region.Areas {
		spans := v.regionSpans[region.Name]
		switch fits := v.Contains(area.From) && v.Contains(area.To); {
		case fits:
			areas = append(areas, area)
		case spans != nil && !v.lost:
			c.diags.Errorf(spans[i], diag.OffMap, "%s reaches off the map, which is %v", diag.Short(spans[i].Source()), v.Bounds())
		case v.Contains(area.From):
			area.To = scenario.At(min(area.To.X, v.Width-1), min(area.To.Y, v.Height-1))
			areas = append(areas, area)
		}
	}
	return areas
}

// settleRegions holds the areas to the final size. An inherited one that was cut off altogether is dropped.
func (p *painter) settleRegions() {
	var kept []scenario.Region
	for _, region := range p.Regions {
		had := region.Areas != nil && p.regionSpans[region.Name] == nil
		if region.Areas = p.regionAreas(p.canvas, &region); region.Areas != nil || !had {
			kept = append(kept, region)
		}
	}
	p.Regions = kept
	clear(p.regionSpans)
}

// areas reads locations, rectangles and named areas. It gives those that can be read, and tells whether that is all.
func (c *compiler) areas(v *canvas, written []*syntax.Expr) (areas scenario.Areas, all bool) {
	all = written != nil
	for _, e := range written {
		if region := v.Region(e.Text); region != nil {
			c.index.Use(e.Span, v.regionSymbols[e.Text])
			parts := c.regionAreas(v, region)
			areas, all = append(areas, parts...), all && len(parts) > 0
		} else if area, ok := c.area(v, e); ok {
			areas = append(areas, area)
		} else {
			all = false
		}
	}
	return areas, all
}
