package build

import (
	"slices"
	"strconv"
	"strings"

	"e2/engine/scenario"
	"e2/engine/worldgen"
	"e2/lang/internal/diag"
	"e2/lang/internal/schema"
)

// generate makes the world of a block that has one, before the block's own places and areas are read, since they may
// be given by the world's. It gives the statements that remain to be painted.
func (p *painter) generate(body schema.Body, unsure bool) (strokes []*schema.Node) {
	n := body.Last("generate")
	if n == nil {
		return body.Nodes
	}
	position := slices.Index(body.Nodes, n)
	for _, earlier := range body.Nodes[:position] {
		switch earlier.Word.Name {
		case "size":
			p.size(earlier)
		case "grid":
			p.grid(earlier)
		default:
			strokes = append(strokes, earlier)
		}
	}
	p.Recipe = nil
	p.require(n.Body, n.Head, "generate")
	if p.needSize(n, unsure) && p.afford(generatingCost*len(p.Cells), n.Head) {
		p.setWrap(body.Last("wrap"))
		p.world = p.makeWorld(n)
	}
	if p.world == nil {
		p.lossy = true
		p.doubtAll()
	} else {
		p.adoptNames(p.world)
	}
	return append(strokes, body.Nodes[position:]...)
}

// generatingCost is how many painted locations a generated one counts as, against the limit on a compilation's work.
const generatingCost = 10

// makeWorld gives nil after a mistake, since a world made with a wrong setting would only lead to more errors.
func (p *painter) makeWorld(n *schema.Node) *scenario.Map {
	settings := n.Body
	if n.Broken || hasMistake(settings) || settings.Value("seed") == nil {
		return nil
	}
	if !p.settingsAgree(n) {
		return nil
	}
	if p.layoutInDoubt || !p.StaggerFits() {
		p.diags.Fail()
		return nil
	}
	recipe := recipeOf(settings)
	if recipe.Seed = settings.Seed("seed"); isRandom(settings) {
		recipe.Seed = scenario.SampleSeed
	}
	world, err := worldgen.Generate(recipe, &p.Map)
	if err != nil {
		p.diags.Errorf(n.Head, diag.Arguments, "%v", err)
	} else if isRandom(settings) {
		p.Recipe, p.Places, p.Regions = new(recipeOf(settings)), nil, nil
	}
	return world
}

func isRandom(settings schema.Body) bool { return settings.Text("seed") == schema.RandomSeed }

// settingsAgree reports the settings that would have no effect beside the others.
func (p *painter) settingsAgree(n *schema.Node) bool {
	settings, errors := n.Body, p.diags.Errors
	refuse := func(why string, words ...string) {
		for _, word := range words {
			if written := settings.Last(word); written != nil {
				p.diags.Errorf(written.Head, diag.NotAvailable, "%s has no effect %s", word, why)
			}
		}
	}
	if shape := settings.Text("shape"); shape != scenario.Natural.String() {
		refuse("on "+shape+" land, which is bare but for its cities", "climate", "roads", "rivers", "streams", "population")
	} else if refuse("on natural land; add shape grown or shape branching", "continents"); settings.Int("cities")+settings.Int("starts") > 0 {
		refuse("beside cities or starts, which make a world with no villages", "population")
	}
	if isRandom(settings) && settings.Value("starts") == nil {
		p.diags.Errorf(n.Head, diag.Missing, "a world with seed random needs starts, the only places that a scenario can name on it").
			Helpf("add starts 2, and give each side one: control west start_1")
	}
	return p.diags.Errors == errors
}

// recipeOf leaves out the seed.
func recipeOf(settings schema.Body) scenario.Recipe {
	r := scenario.Recipe{
		Shape: scenario.Shape(slices.Index(scenario.ShapeNames(), settings.Text("shape"))), Land: settings.Int("land"),
		Continents: settings.Int("continents"), Cities: settings.Int("cities"), Starts: settings.Int("starts"),
	}
	if r.Shape == scenario.Natural {
		if r.Climate = settings.Text("climate"); r.Cities+r.Starts == 0 {
			r.Population = settings.Int("population")
		}
		r.Roads, r.Rivers, r.Streams = settings.Int("roads"), settings.Int("rivers"), settings.Int("streams")
	} else if settings.Value("land") == nil {
		r.Land = 30
	}
	return r
}

// adoptNames declares a world's places and areas as if they were inherited. Those of an earlier world go with it.
func (p *painter) adoptNames(world *scenario.Map) {
	p.Places = append(slices.DeleteFunc(p.Places, func(place scenario.Place) bool {
		return worldgen.IsPlaceName(place.Name)
	}), world.Places...)
	p.generated = true
	p.indexPlaces()
	p.Regions = append(slices.DeleteFunc(p.Regions, func(region scenario.Region) bool { return world.Region(region.Name) != nil }), world.Regions...)
}

// layWorld paints the world over all that came before it.
func (p *painter) layWorld(n *schema.Node) {
	if p.world == nil || len(p.world.Cells) != len(p.Cells) {
		return
	}
	p.Cells, p.Networks, p.roads = p.world.Cells, p.world.Networks, nil
	p.edges = edgework{}
	p.strokes = append(p.strokes, stroke{area: p.Bounds(), span: n.Head}, stroke{area: p.Bounds(), span: n.Head, isRoad: true})
	p.world = nil
}

// explainUngenerated says why a world lacks a place that another would have, and tells whether the name is such a one.
func (v *canvas) explainUngenerated(d *diag.Diagnostic, name string) bool {
	if !v.generated || !worldgen.IsPlaceName(name) {
		return false
	}
	series, last := strings.TrimRight(name, "0123456789"), 0
	for v.hasPlace(series + strconv.Itoa(last+1)) {
		last++
	}
	switch {
	case last > 0:
		d.Helpf("in this world they run from %s1 to %s%d", series, series, last)
	case strings.Contains(name, "start"):
		d.Helpf("this world has no starts; add starts 2 to generate")
	case v.Regions == nil && !strings.HasPrefix(name, "town"):
		d.Helpf("a world of cities has only the places town_1, start_1 and so on")
	case strings.Contains(name, "town"):
		d.Helpf("this world has no towns; give it more population or more land")
	case strings.Contains(name, "sea"):
		d.Helpf("this world has too little sea; give it less land or a larger size")
	default:
		d.Helpf("this world has too little land; give it more, or a larger size")
	}
	return true
}
