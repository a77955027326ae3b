package build

import (
	"bytes"
	"io/fs"
	"path"
	"reflect"
	"slices"
	"strings"

	"e2/engine/scenario"
	"e2/iconlib"
	"e2/lang/internal/decompile"
	"e2/lang/internal/diag"
	"e2/lang/internal/schema"
	"e2/lang/internal/source"
	"e2/lang/internal/syntax"
)

// builtImport is an imported .MAP, .TEC or .ICL. Its file's text is the source that it decompiles to.
type builtImport struct {
	// written is the path in the first import of it, where whatever is wrong with it is reported.
	written *syntax.Expr
	value   any
}

// isBuilt goes by the extension too, so that a damaged file is not taken for source.
func isBuilt(name string, data []byte) bool {
	return slices.Contains([]string{".map", ".tec", ".icl", ".scn"}, strings.ToLower(path.Ext(name))) || bytes.HasPrefix(data, []byte("\x89E2"))
}

func (c *compiler) importBuilt(written *syntax.Expr, name string, info fs.FileInfo, data []byte) *file {
	value, err := scenario.DecodeAny(data)
	if _, isScenario := value.(*scenario.Scenario); isScenario && err == nil {
		c.diags.Errorf(written.Span, diag.Unreadable, "%s is a built scenario, which cannot be imported", diag.Quote(written.Path())).
			Helpf("import its source, its .MAP or its .TEC; e2c decompile writes source for it")
		return nil
	}
	text := ""
	if err == nil {
		text, err = decompile.Declarations(value, Defaults())
	}
	if err != nil {
		c.diags.Errorf(written.Span, diag.Unreadable, "%s cannot be imported: %v", diag.Quote(written.Path()), err).
			Helpf("build it again from its source, or import that")
		return nil
	}
	return c.parse(&file{text: source.NewFile(name, []byte(text)), info: info, built: &builtImport{written, value}})
}

func (c *compiler) builtFiles() []*file {
	return slices.DeleteFunc(slices.Clone(c.files), func(f *file) bool { return f.built == nil })
}

// declareBuilt comes after all source has been declared. A name that is taken then stands for the built file's too,
// and adoptBuilt sees to it that the two agree.
func (c *compiler) declareBuilt() {
	for _, f := range c.builtFiles() {
		f.body.Nodes = slices.DeleteFunc(f.body.Nodes, func(n *schema.Node) bool {
			first := c.declared[n.Word.Name][n.Text("NAME")]
			if first == nil || first.file.prelude {
				return false
			}
			first.twins = append(first.twins, f)
			return true
		})
		c.declare(f)
	}
}

// knows tells whether a file can name a declaration.
func (f *file) knows(d *declaration) bool {
	return f.sees(d.file) || slices.ContainsFunc(d.twins, f.sees)
}

// adoptBuilt completes what the built files declare, and holds each to whatever else has one of its names.
func (c *compiler) adoptBuilt() {
	files := c.builtFiles()
	for _, f := range files {
		if stored, is := f.built.value.(*iconlib.Library); is {
			c.fillLibrary(f, stored)
		}
	}
	for i, f := range files {
		switch stored := f.built.value.(type) {
		case *iconlib.Library:
			c.matchTwin(f, "icons", stored.Name, func(d *declaration) any { return c.library(d).whole(c) })
		case *scenario.Map:
			c.matchTerrains(f, decompile.Carried(stored, nil))
			c.matchEdgeKinds(f, stored.EdgeKinds)
			c.matchTwin(f, "map", stored.Name, func(d *declaration) any { return c.declaredMap(d).finished(nil) })
			if d := c.declared["map"][stored.Name]; d != nil && d.file == f {
				clear(c.declaredMap(d).legend) // it is the decompiler's, and must not change the glyphs of an heir
			}
		case *scenario.Technology:
			c.matchTerrains(f, stored.Terrains)
			c.matchEdgeKinds(f, stored.EdgeKinds)
			c.matchIcons(f, stored.Icons, files[:i])
			c.matchTwin(f, "technology", stored.Name, func(d *declaration) any { return c.declaredTechnology(d).Technology })
		}
	}
}

func (c *compiler) fillLibrary(f *file, stored *iconlib.Library) {
	if d := c.declared["icons"][stored.Name]; d != nil && d.file == f {
		for i, entry := range c.library(d).entries {
			entry.icon, entry.tried, entry.made = stored.Icons[i], true, true
		}
	}
}

func (c *compiler) matchTwin(f *file, kind, name string, build func(*declaration) any) {
	d := c.declared[kind][name]
	if d == nil || !slices.Contains(d.twins, f) || c.diags.Errors > 0 {
		return
	}
	if other := build(d); c.diags.Errors == 0 && !bytes.Equal(scenario.EncodeAny(other), scenario.EncodeAny(f.built.value)) {
		c.disagree(f, noun(kind), name, d.node.First().Span)
	}
}

func (c *compiler) matchTerrains(f *file, stored []scenario.Terrain) {
	for _, terrain := range stored {
		if d := c.declared["terrain"][terrain.Name]; d != nil && slices.Contains(d.twins, f) && !reflect.DeepEqual(c.terrains[d.index], terrain) {
			c.disagree(f, "terrain", terrain.Name, d.node.First().Span)
		}
	}
}

func (c *compiler) matchEdgeKinds(f *file, stored []scenario.EdgeKind) {
	for _, kind := range stored {
		if d := c.declared["edge"][kind.Name]; d != nil && slices.Contains(d.twins, f) && !reflect.DeepEqual(c.edgeKind(d).EdgeKind, kind) {
			c.disagree(f, noun("edge"), kind.Name, d.node.First().Span)
		}
	}
}

func (c *compiler) matchIcons(f *file, stored []iconlib.Icon, earlier []*file) {
	for _, icon := range stored {
		for _, d := range c.authored("icons") {
			l := c.library(d)
			if name, inside := strings.CutPrefix(icon.Name, l.name+"."); inside && l.names.has(name) {
				entry := l.entries[l.names.index[name]]
				if other, made := c.icon(entry); made && !reflect.DeepEqual(other.Zooms, icon.Zooms) {
					c.disagree(f, "icon", icon.Name, entry.node.First().Span)
				}
			}
		}
		for _, other := range earlier {
			if twin, found := other.built.icon(icon.Name); found && !reflect.DeepEqual(twin, icon) {
				c.disagree(f, "icon", icon.Name, other.built.written.Span)
			}
		}
	}
}

func (c *compiler) disagree(f *file, what, name string, other source.Span) {
	f.lossy = true
	c.diags.Errorf(f.built.written.Span, diag.Duplicate, "the %s %s in %s differs from another of that name", what, diag.Quote(name), diag.Quote(f.built.written.Path())).
		Helpf("build it again from the same source, or rename one of the two").Relate(other, "the other comes from here")
}

// icon finds LIBRARY.NAME among those that a built technology holds.
func (b *builtImport) icon(name string) (iconlib.Icon, bool) {
	if t, is := b.value.(*scenario.Technology); is {
		if i := slices.IndexFunc(t.Icons, func(icon iconlib.Icon) bool { return icon.Name == name }); i >= 0 {
			return t.Icons[i], true
		}
	}
	return iconlib.Icon{}, false
}

// carriedIcon finds an icon in the built technologies that a file imports, which bring only the part of a library that they use.
func (c *compiler) carriedIcon(written *syntax.Expr) (iconlib.Icon, bool) {
	for _, f := range c.builtFiles() {
		if icon, found := f.built.icon(written.Text); found && c.byText[written.Span.File].sees(f) {
			return icon, true
		}
	}
	return iconlib.Icon{}, false
}

// blameImports moves each place in a decompiled text, which the author has never seen, to the import of its file.
func (c *compiler) blameImports() {
	moved := func(span *source.Span) bool {
		f := c.byText[span.File]
		if f == nil || f.built == nil {
			return false
		}
		*span = f.built.written.Span
		return true
	}
	for _, d := range c.diags.Sorted() {
		if moved(&d.Span) || d.Fix != nil && slices.ContainsFunc(d.Fix.Edits, func(edit diag.Edit) bool { return moved(&edit.Span) }) {
			d.Fix = nil
		}
		for i := range d.Related {
			moved(&d.Related[i].Span)
		}
	}
}
