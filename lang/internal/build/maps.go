package build

import (
	"slices"
	"strings"

	"e2/engine/scenario"
	"e2/lang/internal/diag"
	"e2/lang/internal/index"
	"e2/lang/internal/lint"
	"e2/lang/internal/schema"
	"e2/lang/internal/sketch"
	"e2/lang/internal/source"
	"e2/lang/internal/syntax"
)

var networks = map[string]scenario.Network{"road": scenario.Road, "river": scenario.River, "stream": scenario.Stream}

func (c *compiler) declaredMap(d *declaration) *canvas {
	if v := c.maps[d.node]; v != nil {
		return v
	}
	defer c.enter(d)()
	defer c.within(d.node, "")()
	v := c.paintOver(d.node, d.node.Arg("PARENT"))
	v.Name, v.Title = d.name, titleOf(d.node.Arg("Title"), d.name)
	return v
}

// referredMap gives the map of a scenario's map statement. An unnamed one has no name until the scenario lends its own.
func (c *compiler) referredMap(n *schema.Node) *canvas {
	if v := c.maps[n]; v != nil {
		return v
	}
	if n != nil && n.HasBlock {
		return c.paintOver(n, n.Arg("NAME"))
	}
	if d := c.referred("map", n); d != nil {
		return c.declaredMap(d)
	}
	v := c.blankCanvas()
	v.lost, v.flawed = true, true
	return v
}

// referred resolves a map, technology or scenario statement that has no block.
func (c *compiler) referred(kind string, n *schema.Node) *declaration {
	if n != nil && n.Arg("NAME") == nil && !n.Broken {
		c.diags.Errorf(n.Head, diag.Arguments, "%s needs a name or a block", kind)
	}
	return c.resolve(kind, n.Arg("NAME"))
}

// paintOver applies a block's statements to a copy of its parent, or to nothing.
func (c *compiler) paintOver(n *schema.Node, parent *syntax.Expr) *canvas {
	p, errors := &painter{compiler: c, canvas: c.blankCanvas()}, c.diags.Errors
	if d := c.dependency("map", parent); d != nil && c.afford(len(c.declaredMap(d).Cells), n.Head) {
		p.canvas = c.declaredMap(d).clone()
	} else {
		p.lost = parent != nil
	}
	p.paint(n)
	if p.flawed = p.flawed || p.lost || p.doubts != nil || c.diags.Errors > errors || n.Broken || hasMistake(n.Body); !p.flawed {
		lint.RoadGaps(&p.Map, func(a, b scenario.Location) source.Span { return p.origin(true, b, a) }, c.diags)
		lint.TouchingRoads(&p.Map, p.roads, c.diags)
	}
	c.maps[n] = p.canvas
	c.indexScope(n, p.symbols)
	return p.canvas
}

// painter applies the statements of one block.
type painter struct {
	*compiler
	*canvas
	// sized is set once this block has given a size, which a grid then keeps.
	sized bool
	// legendLossy is set if a reported mistake may have lost a glyph.
	legendLossy bool
	// world is what generate made, until its turn comes to be painted.
	world *scenario.Map
	// sketches are what each grid from has read, or nil, and hasRows is set if another grid is written out.
	sketches map[*schema.Node]*sketch.Sketch
	hasRows  bool
}

func (p *painter) paint(n *schema.Node) {
	body := n.Body
	unsure := body.Lossy || n.Broken
	if p.lossy = p.lossy || body.MayHide("place") || body.MayHide("area"); unsure {
		p.doubtAll()
	}
	if description := body.Value("description"); description != nil {
		p.Description = description.Text
	}
	p.Credits, p.legendLossy = creditsOver(p.Credits, body), body.Lossy
	p.readLayout(body)
	p.setWrap(body.Last("wrap"))
	p.readSketches(body)
	p.readLegend(body.Inner("legend"))
	strokes := p.generate(body, unsure)
	if p.Recipe != nil {
		strokes = p.withoutPainting(body, strokes)
		body.Nodes = strokes
	}
	p.readPlaces(body)
	p.readRegions(body)
	for _, stroke := range strokes {
		switch word := stroke.Word.Name; {
		case word == "grid":
			p.grid(stroke)
		case word == "size":
			p.size(stroke)
		case word == "description" || word == "author" || word == "licence" || word == "version" || word == "wrap":
		case word == "legend" || word == "place" || word == "area" || !p.needSize(stroke, unsure):
		case word == "generate":
			p.layWorld(stroke)
		case word == "fill":
			p.fill(stroke)
		case word == "paste":
			p.paste(stroke)
		case word == "edge" || stroke.Has("edge"):
			p.edge(stroke)
		case word == "erase":
			p.erase(stroke)
		default:
			p.network(stroke, networks[word])
		}
	}
	if p.needSize(n, unsure) {
		p.settlePlaces(body)
		p.settleRegions()
		p.wrap(body.Last("wrap"))
		p.settleLayout(body)
	}
}

func (p *painter) needSize(n *schema.Node, unsure bool) bool {
	if p.Width == 0 && !p.lost && !unsure {
		p.diags.Errorf(n.Head, diag.Missing, "the map has no size yet").Helpf("start it with a grid, or with size WIDTH HEIGHT")
	}
	p.lost = p.lost || p.Width == 0
	return !p.lost
}

func (p *painter) readLegend(legend schema.Body) {
	p.legendLossy = p.legendLossy || legend.Lossy
	for _, entry := range legend.Nodes {
		glyph, key, ok := p.legendKey(entry.Arg("KEY"))
		p.legendLossy = p.legendLossy || !ok
		terrain := p.resolve("terrain", entry.Arg("TERRAIN"))
		if !ok {
			continue
		}
		meant := p.clear()
		if terrain != nil {
			meant = uint8(terrain.index)
		} else {
			p.doubtAll()
		}
		if p.markLegend[key] = meant; glyph != 0 {
			p.legend[glyph] = meant
		}
	}
}

func (p *painter) clear() uint8 { return uint8(p.declared["terrain"]["clear"].index) }

// readPlaces comes first, so that a statement can use a place declared below it. So can another place.
func (p *painter) readPlaces(body schema.Body) {
	groups := body.Groups("place")
	for _, g := range groups {
		if _, inherited := p.places[g.Name]; !inherited {
			p.places[g.Name] = len(p.Places)
			p.Places = append(p.Places, scenario.Place{Name: g.Name, At: scenario.Nowhere()})
			p.placeSymbols[g.Name] = p.defineGroup(index.Place, g)
		}
		p.index.Use(g.Nodes[0].First().Span, p.placeSymbols[g.Name])
	}
	pending := map[string]*schema.Node{}
	for _, g := range groups {
		pending[g.Name] = g.Nodes[0]
	}
	for _, g := range groups {
		p.readPlace(g.Name, pending, nil)
	}
}

func (p *painter) readPlace(name string, pending map[string]*schema.Node, waiting []string) {
	n := pending[name]
	if n == nil {
		return
	}
	delete(pending, name)
	p.checkReserved("place", n.First())
	p.namedAt["place "+name] = n.Head
	place, written := &p.Places[p.places[name]], n.Arg("LOCATION")
	waiting = append(waiting, name)
	switch {
	case written == nil && place.At == scenario.Nowhere() && !n.Broken:
		p.diags.Errorf(n.First().Span, diag.Arguments, "place needs a name and then a location").Helpf("write %s", n.Word.Usages()[0])
		p.diags.Suspect(n.Span)
	case written == nil:
	case !slices.Contains(waiting, written.Text) && len(waiting) <= syntax.MaxDepth:
		p.readPlace(written.Text, pending, waiting)
		at, ok := p.spot(p.canvas, written)
		if place.At = at; ok && at.Y < 0 {
			p.locate(p.canvas, written)
		}
	default:
		at, isLocation := scenario.ParseLocation(written.Text)
		if place.At = at; !isLocation {
			p.reportCycle(written, "place", waiting[max(0, slices.Index(waiting, written.Text)):])
		}
	}
	if label := n.Arg("Label"); label != nil {
		place.Label = label.Text
	}
	p.placeSymbols[name].Describe(func() string { return strings.TrimSpace(place.Label + " at " + place.At.String()) })
	if n.Body.Value("label") != nil {
		place.LabelLeft = n.Body.Text("label") == "left"
	}
	if n.Body.Value("size") != nil {
		place.Large = n.Body.Text("size") == "large"
	}
}

// settlePlaces holds the places to the final size. An inherited one that was cut off is dropped.
func (p *painter) settlePlaces(body schema.Body) {
	for _, g := range body.Groups("place") {
		place := &p.Places[p.places[g.Name]]
		if place.At != scenario.Nowhere() && !p.Contains(place.At) {
			written := g.Nodes[0].Arg("LOCATION")
			if written != nil {
				p.diags.Errorf(written.Span, diag.OffMap, "%s is off the map, which is %v", written.Span.Source(), p.Bounds())
			}
			place.At = scenario.Nowhere()
		}
	}
	p.Places = slices.DeleteFunc(p.Places, func(place scenario.Place) bool {
		isCut := place.At != scenario.Nowhere() && !p.Contains(place.At)
		if isCut {
			p.cutOff[place.Name] = place.At
		}
		return isCut
	})
	p.indexPlaces()
}

func (p *painter) size(n *schema.Node) {
	padding := p.clear()
	if terrain := p.resolve("terrain", n.Arg("TERRAIN")); terrain != nil {
		padding = uint8(terrain.index)
	} else if n.Arg("TERRAIN") != nil {
		p.doubtAll()
	}
	if n.Arg("WIDTH") == nil || n.Arg("HEIGHT") == nil || !p.afford(n.Int("WIDTH", 0)*n.Int("HEIGHT", 0), n.Head) {
		p.lost = true
		return
	}
	p.resize(n.Int("WIDTH", 0), n.Int("HEIGHT", 0), padding)
	p.sized, p.sizedBy = true, n
}

func (p *painter) fill(n *schema.Node) {
	terrain := p.resolve("terrain", n.Arg("TERRAIN"))
	areas, all := p.areas(p.canvas, n.Repeated())
	if !all {
		p.doubtAll()
	}
	if terrain == nil {
		p.doubts = append(p.doubts, areas...)
		return
	}
	for _, area := range areas {
		p.strokes = append(p.strokes, stroke{area: area, span: n.Arg("TERRAIN").Span})
		row := slices.Repeat([]uint8{uint8(terrain.index)}, area.To.X-area.From.X+1)
		for y := area.From.Y; y <= area.To.Y; y++ {
			copy(p.Cells[y*p.Width+area.From.X:], row)
		}
	}
}

func (p *painter) erase(n *schema.Node) {
	areas, all := p.areas(p.canvas, n.Repeated())
	if !all || n.Broken {
		p.doubtAll()
	}
	for _, area := range areas {
		for at := range area.Locations() {
			p.Networks[p.Index(at)] &^= networks[n.Text("NETWORK")]
		}
	}
}

func (p *painter) paste(n *schema.Node) {
	from, parts, to, ok := p.pasteArguments(n)
	if !ok {
		p.doubtAll()
		return
	}
	part := parts.Bounds()
	shift := scenario.At(to.X-part.From.X, to.Y-part.From.Y)
	if corner := part.To.Plus(shift); !p.Contains(corner) {
		p.diags.Errorf(n.Arg("LOCATION").Span, diag.OffMap, "pasted here it would reach %v, off the map, which is %v", corner, p.Bounds()).
			Helpf("paste a smaller area, or make this map larger with size")
		p.doubtAll()
		return
	}
	if !p.takesLayoutOf(from, part.From, to, n) {
		p.doubtAll()
		return
	}
	p.pasteEdges(from, parts, shift, n.Head)
	for at := range parts.Locations() {
		cell := p.Index(at.Plus(shift))
		p.Cells[cell], p.Networks[cell] = from.Cells[from.Index(at)], from.NetworksAt(at)
	}
	pasted := scenario.Area{From: to, To: part.To.Plus(shift)}
	p.strokes = append(p.strokes, stroke{area: pasted, span: n.Head}, stroke{area: pasted, span: n.Head, isRoad: true})
	if p.flawed = p.flawed || from.flawed; from.doubts != nil {
		p.doubtAll()
	}
}

func (p *painter) pasteArguments(n *schema.Node) (from *canvas, parts scenario.Areas, to scenario.Location, ok bool) {
	to, ok = p.locate(p.canvas, n.Arg("LOCATION"))
	d := p.dependency("map", n.Arg("MAP"))
	if d == nil {
		return nil, nil, to, false
	}
	if from = p.declaredMap(d); from.Recipe != nil {
		p.refuseOnRandom(n.Arg("MAP").Span, "paste")
		return nil, nil, to, false
	}
	parts, found := scenario.Areas{from.Bounds()}, !from.lost
	if written := n.Arg("AREA"); written != nil {
		parts, found = p.areas(from, []*syntax.Expr{written})
	}
	return from, parts, to, ok && found && !n.Broken
}
