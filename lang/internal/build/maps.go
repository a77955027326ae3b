package build

import (
	"slices"

	"e2/engine/scenario"
	"e2/lang/internal/diag"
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
