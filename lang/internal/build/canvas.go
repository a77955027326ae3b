package build

import (
	"maps"
	"slices"
	"strings"

	"e2/engine/scenario"
	"e2/engine/worldgen"
	"e2/lang/internal/diag"
	"e2/lang/internal/index"
	"e2/lang/internal/lint"
	"e2/lang/internal/schema"
	"e2/lang/internal/source"
	"e2/lang/internal/syntax"
)

// canvas is a map being painted, with all the compilation's terrains. Its size is 0 until it gets one.
type canvas struct {
	scenario.Map
	legend map[rune]uint8
	// markLegend is the legend for tiles and colours.
	markLegend map[string]uint8
	places     map[string]int
	// cutOff holds the inherited places that a smaller size has dropped.
	cutOff map[string]scenario.Location
	// placeSymbols are those of the places that were first declared.
	placeSymbols  map[string]*index.Symbol
	regionSymbols map[string]*index.Symbol
	// regionSpans says where each part of an area was written, while the block that declares it is painted.
	regionSpans map[string][]source.Span
	// namedAt holds the latest statement about each place and area, as "place mill".
	namedAt map[string]source.Span
	// doubts are the areas that a reported mistake may have left otherwise than was meant.
	doubts []scenario.Area
	// lost marks a map whose very size is in doubt, and lossy one that may lack some places.
	lost, lossy bool
	// flawed marks a map with any mistake at all.
	flawed    bool
	strokes   []stroke
	roads     []lint.Road
	wrappedBy *schema.Node
	sizedBy   *schema.Node
	// laidOutBy is the grid that said how the locations lie.
	laidOutBy     *schema.Node
	layoutInDoubt bool
	edges         edgework
	// generated marks a map that began as a generated world.
	generated bool
}

func (c *compiler) blankCanvas() *canvas {
	return &canvas{
		Map: scenario.Map{Terrains: c.terrains}, legend: map[rune]uint8{}, places: map[string]int{}, cutOff: map[string]scenario.Location{},
		placeSymbols: map[string]*index.Symbol{}, regionSymbols: map[string]*index.Symbol{}, regionSpans: map[string][]source.Span{},
		markLegend: map[string]uint8{}, namedAt: map[string]source.Span{},
	}
}

func (v *canvas) clone() *canvas {
	clone := *v
	clone.Map, clone.Places = *v.Clone(), slices.Clone(v.Places)
	clone.legend, clone.places, clone.doubts = maps.Clone(v.legend), maps.Clone(v.places), slices.Clone(v.doubts)
	clone.placeSymbols, clone.strokes = maps.Clone(v.placeSymbols), slices.Clone(v.strokes)
	clone.cutOff, clone.roads, clone.markLegend = maps.Clone(v.cutOff), slices.Clone(v.roads), maps.Clone(v.markLegend)
	clone.Regions, clone.regionSymbols, clone.regionSpans = slices.Clone(v.Regions), maps.Clone(v.regionSymbols), map[string][]source.Span{}
	clone.namedAt, clone.edges = maps.Clone(v.namedAt), v.edges.clone()
	return &clone
}

func (v *canvas) doubtAll() {
	v.doubts = []scenario.Area{{To: scenario.At(scenario.MaxMapSide, scenario.MaxMapSide)}}
}

func (v *canvas) inDoubt(at scenario.Location) bool {
	return slices.ContainsFunc(v.doubts, func(area scenario.Area) bool { return area.Contains(at) })
}

// resize cuts or pads at the right and the bottom.
func (v *canvas) resize(width, height int, padding uint8) {
	cells, networks := slices.Repeat([]uint8{padding}, width*height), make([]scenario.Network, width*height)
	for y := range min(height, v.Height) {
		kept := min(width, v.Width)
		copy(cells[y*width:], v.Cells[y*v.Width:][:kept])
		copy(networks[y*width:], v.Networks[y*v.Width:][:kept])
	}
	v.Width, v.Height, v.Cells, v.Networks = width, height, cells, networks
	v.dropLooseEdges()
}

func (v *canvas) lay(network scenario.Network, at scenario.Location) {
	cell := &v.Networks[v.Index(at)]
	if network&scenario.Water != 0 {
		*cell &^= scenario.Water
	}
	*cell |= network
}

// finished gives the map with only the terrains and kinds of edge that it uses and those given, in an order of their own.
// Its bytes then do not depend on what else was declared.
func (v *canvas) finished(alsoNeeded []string, alsoEdges ...*edgeKind) *scenario.Map {
	var used [scenario.MaxTerrains]bool
	for _, terrain := range v.Cells {
		used[terrain] = true
	}
	if v.Recipe != nil {
		alsoNeeded = slices.Concat(alsoNeeded, worldgen.Terrains())
	}
	m := v.Map
	m.Terrains = nil
	v.edges.store(&m, alsoEdges)
	for i, terrain := range v.Terrains {
		if used[i] || slices.Contains(alsoNeeded, terrain.Name) {
			m.Terrains = append(m.Terrains, terrain)
		}
	}
	slices.SortFunc(m.Terrains, func(a, b scenario.Terrain) int { return strings.Compare(a.Name, b.Name) })
	m.Bases = basesOf(&m, v.Terrains)
	var renumbered [scenario.MaxTerrains]uint8
	for i, terrain := range m.Terrains {
		renumbered[v.TerrainIndex(terrain.Name)] = uint8(i)
	}
	m.Cells = make([]uint8, len(v.Cells))
	for i, terrain := range v.Cells {
		m.Cells[i] = renumbered[terrain]
	}
	return &m
}

func (v *canvas) indexPlaces() {
	clear(v.places)
	for i, place := range v.Places {
		v.places[place.Name] = i
	}
}

func (v *canvas) hasPlace(name string) bool {
	_, found := v.places[name]
	return found
}

func (v *canvas) regionNames() (names []string) {
	for _, region := range v.Regions {
		names = append(names, region.Name)
	}
	return names
}

func (v *canvas) placeNames() []string {
	names := make([]string, len(v.Places))
	for i, place := range v.Places {
		names[i] = place.Name
	}
	return names
}

// spell writes a location so that it is not read as a place or an area of that name.
func (v *canvas) spell(at scenario.Location) string {
	written := at.String()
	for v.hasPlace(strings.ToLower(written)) || v.Region(strings.ToLower(written)) != nil {
		written = strings.Replace(written, "-", "-0", 1)
	}
	return written
}

// spot reads a place's name or a location, which may yet be off the map.
func (c *compiler) spot(v *canvas, e *syntax.Expr) (scenario.Location, bool) {
	if e == nil || !c.admits(v, e) {
		return scenario.Nowhere(), false
	}
	if i, isPlace := v.places[e.Text]; isPlace {
		c.index.Use(e.Span, v.placeSymbols[e.Text])
		return v.Places[i].At, v.Places[i].At != scenario.Nowhere()
	}
	if at, isLocation := scenario.ParseLocation(e.Text); isLocation {
		return at, true
	}
	if v.Region(e.Text) != nil {
		c.diags.Errorf(e.Span, diag.WrongType, "%s is an area, and a single location is needed here", diag.Quote(e.Text)).
			Helpf("name a location in it; a place may have the same name as an area")
		return scenario.Nowhere(), false
	}
	if was, isCut := v.cutOff[e.Text]; isCut {
		c.diags.Errorf(e.Span, diag.OffMap, "the place %s was at %v, which size has cut off the map", diag.Quote(e.Text), was).
			Helpf("declare it again, within %v", v.Bounds())
		return scenario.Nowhere(), false
	}
	if v.lossy || v.lost || c.diags.IsSuspected(e.Text) {
		c.diags.Fail()
		return scenario.Nowhere(), false
	}
	d := c.diags.Errorf(e.Span, diag.UnknownName, "there is no place %s", diag.Quote(e.Span.Source()))
	if v.explainUngenerated(d, e.Text) {
		return scenario.Nowhere(), false
	}
	c.diags.DidYouMean(d, e.Text, slices.Concat(v.placeNames(), v.regionNames()))
	d.Helpf("a location is written like D-23, an area like B-2..F-9, and a place is declared in the map")
	return scenario.Nowhere(), false
}

// locate reads a place's name or a location on the map.
func (c *compiler) locate(v *canvas, e *syntax.Expr) (scenario.Location, bool) {
	at, ok := c.spot(v, e)
	if !ok || v.lost {
		return at, false
	}
	if !v.Contains(at) {
		d := c.diags.Errorf(e.Span, diag.OffMap, "%s is off the map, which is %v", diag.Short(e.Span.Source()), v.Bounds())
		if _, isPlace := v.places[e.Text]; !isPlace && !strings.Contains(e.Text, "-") {
			if meant := c.diags.Closest(e.Text, v.placeNames()); meant != "" {
				d.Helpf("did you mean the place %s?", diag.Quote(meant))
			}
		}
		return at, false
	}
	return at, true
}

// area reads a location or a rectangle on the map.
func (c *compiler) area(v *canvas, e *syntax.Expr) (scenario.Area, bool) {
	if v.Recipe != nil && e != nil && e.IsRange() {
		c.refuseOnRandom(e.Span, "an area").Helpf("name the starts one by one")
		return scenario.Area{}, false
	}
	return c.rectangle(e, func(e *syntax.Expr) (scenario.Location, bool) { return c.locate(v, e) })
}

func (c *compiler) rectangle(e *syntax.Expr, corner func(*syntax.Expr) (scenario.Location, bool)) (scenario.Area, bool) {
	if e == nil || !e.IsRange() {
		at, ok := corner(e)
		return scenario.Area{From: at, To: at}, ok
	}
	from, ok := corner(e.Args[0])
	if !ok {
		return scenario.Area{}, false
	}
	to, ok := corner(e.Args[1])
	if ok && (from.X > to.X || from.Y > to.Y) {
		c.diags.Errorf(e.Span, diag.BadArea, "an area runs from its top left to its bottom right").Helpf("write %v", scenario.Rectangle(from, to))
		ok = false
	}
	return scenario.Area{From: from, To: to}, ok
}
