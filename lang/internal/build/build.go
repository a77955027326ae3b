// Package build turns checked statements into maps, technologies, scenarios, icon libraries and tests. It goes on
// after a mistake, and keeps quiet about whatever may only follow from it.
package build

import (
	"io/fs"

	"e2/engine/scenario"
	"e2/iconlib"
	"e2/lang/internal/diag"
	"e2/lang/internal/index"
	"e2/lang/internal/schema"
	"e2/lang/internal/source"
	"e2/soundlib"
)

// Output is what one file declares. It is not to be used if there were errors.
type Output struct {
	Scenarios    []*scenario.Scenario
	Maps         []*scenario.Map
	Technologies []*scenario.Technology
	Libraries    []*iconlib.Library
	Sounds       []soundlib.Sound
	Tests        []*Test
	IconOrigins  map[string]string
	// Positions has an entry for each of the Scenarios.
	Positions []*Positions
}

// Options are all optional.
type Options struct {
	// Classic holds the source to the limits of the original game.
	Classic bool
	// Index is filled if it is not nil.
	Index *index.Index
}

// compiler holds one compilation: an entry file and all that it imports.
type compiler struct {
	classic bool
	index   *index.Index
	diags   *diag.List
	finder  *source.Finder
	files   []*file
	byText  map[*source.File]*file
	// declared is indexed by the declaring word and then by name.
	declared map[string]map[string]*declaration
	ordered  map[string][]*declaration
	// building is the chain of declarations that wait on one another, which shows a cycle.
	building []*declaration

	terrains  []scenario.Terrain
	edgeKinds map[*declaration]*edgeKind
	// Whatever is built is remembered by the statement that declares it, or extends it on the spot.
	maps         map[*schema.Node]*canvas
	technologies map[*schema.Node]*technology
	scenarios    map[*schema.Node]*battle
	libraries    map[*schema.Node]*library
	sheets       map[string]*source.File

	soundLibraries map[*schema.Node]*soundLibrary
	// recordings are indexed by path.
	recordings map[string]*recording

	// locations counts those of every map and scenario so far.
	locations int

	// These wait for the check of the original game's limits.
	terrainCosts []index.Cell
	patrols      []*schema.Node
}

func newCompiler(files fs.FS, diags *diag.List, options Options) *compiler {
	return &compiler{
		classic: options.Classic, index: options.Index, diags: diags, finder: source.NewFinder(files), byText: map[*source.File]*file{},
		edgeKinds: map[*declaration]*edgeKind{}, declared: map[string]map[string]*declaration{}, ordered: map[string][]*declaration{},
		maps: map[*schema.Node]*canvas{}, technologies: map[*schema.Node]*technology{}, scenarios: map[*schema.Node]*battle{},
		libraries: map[*schema.Node]*library{}, sheets: map[string]*source.File{},
		soundLibraries: map[*schema.Node]*soundLibrary{}, recordings: map[string]*recording{},
	}
}

// Compile builds a file and checks all that it imports. It also gives the paths that it read or looked for.
func Compile(files fs.FS, entry string, diags *diag.List, options Options) (out Output, read []string) {
	c := newCompiler(files, diags, options)
	if main := c.load(entry); main != nil {
		out = c.build(main)
		if c.classic {
			c.checkClassic()
		}
		c.indexFiles()
		c.blameImports()
		diags.Explain(main.text.Span(0, 0))
	}
	return out, c.finder.Asked
}

func (c *compiler) build(main *file) (out Output) {
	c.declareBuilt()
	c.buildTerrains()
	for _, d := range c.authored("edge") {
		c.edgeKind(d)
	}
	c.adoptBuilt()
	for _, d := range c.authored("icons") {
		if built := c.library(d).whole(c); d.file == main {
			out.Libraries = append(out.Libraries, built)
		}
	}
	for _, d := range c.authored("sounds") {
		if built := c.soundLibrary(d); d.file == main {
			out.Sounds = append(out.Sounds, built.sounds...)
		}
	}
	for _, d := range c.authored("map") {
		if built := c.declaredMap(d); d.file == main && c.diags.Errors == 0 {
			out.Maps = append(out.Maps, built.finished(nil))
		}
	}
	for _, d := range c.authored("technology") {
		if built := c.declaredTechnology(d); d.file == main {
			out.Technologies = append(out.Technologies, built.Technology)
		}
	}
	for _, d := range c.authored("scenario") {
		if built := c.declaredScenario(d); d.file == main && !built.abstract {
			out.Scenarios, out.Positions = append(out.Scenarios, built.Scenario), append(out.Positions, built.positions())
		}
	}
	if c.diags.Errors == 0 {
		out.IconOrigins = c.iconOrigins()
	}
	c.diags.Quiet = true
	for n := range main.body.All("test") {
		out.Tests = append(out.Tests, c.test(n))
	}
	return out
}

// within notes what is being built until the returned function is called, for errors in what that inherits.
func (c *compiler) within(n *schema.Node, message string) (done func()) {
	before := c.diags.Within
	c.diags.Within = diag.Related{Span: n.Span, Message: message}
	return func() { c.diags.Within = before }
}

// maxLocations bounds the memory of one compilation, in which every map and scenario has a grid of its own.
const maxLocations = 300 * scenario.MaxMapSide * scenario.MaxMapSide

// afford counts one more grid, and tells whether there is room for it.
func (c *compiler) afford(locations int, at source.Span) bool {
	switch before := c.locations; {
	case before > maxLocations:
		c.diags.Fail()
	case before+locations > maxLocations:
		c.diags.Errorf(at, diag.Limit, "the maps and scenarios of this file and its imports have more than %d locations in all", maxLocations).
			Helpf("spread them over files that do not import each other")
	}
	c.locations += locations
	return c.locations <= maxLocations
}

// require reports the required statements that a body lacks, and tells whether it has them all.
func (c *compiler) require(body schema.Body, at source.Span, subject string) bool {
	var missing []string
	for _, word := range body.Block.Words {
		if word.Required && body.Last(word.Name) == nil {
			missing = append(missing, word.Name)
		}
	}
	switch {
	case missing == nil:
		return true
	case body.Lossy:
		c.diags.Fail()
	default:
		c.diags.Errorf(at, diag.Missing, "%s has no %s", subject, diag.Join(missing, "and no")).
			Helpf("add %s", body.Block.Word(missing[0]).Usages()[0])
	}
	return false
}
