// Package decompile writes the source of a built scenario, map, technology or icon library. It does not check that
// the source builds to the same bytes: a file that was not made by the compiler may hold what no source can say.
package decompile

import (
	"fmt"
	"slices"

	"e2/engine/scenario"
	"e2/iconlib"
	"e2/lang/internal/diag"
	"e2/lang/internal/format"
	"e2/lang/internal/source"
	"e2/soundlib"
)

// Defaults are what the compiler knows or works out by itself, which source therefore leaves out.
type Defaults struct {
	Terrains  []scenario.Terrain
	EdgeKinds []scenario.EdgeKind
	PlainEdge scenario.EdgeKind
	Weather   map[string]scenario.Weather
	// Icons are named LIBRARY.NAME.
	Icons       []iconlib.Icon
	Sounds      []soundlib.Sound
	ColorNames  map[scenario.Color]string
	PlainColors map[scenario.Class]scenario.Color
	Title       func(name string) string
	Abbrev      func(title string) string
	NextColor   func(taken []scenario.Color) scenario.Color
}

// File is source or art. Its path is relative, and never leads out of its folder.
type File struct {
	Path string
	Data []byte
}

// folder collects the files of one decompilation.
type folder struct {
	*writer
	files []File
}

// Files gives formatted source and art for what scenario.DecodeAny gives. The last file declares the thing itself.
func Files(built any, defaults *Defaults) ([]File, error) {
	f := &folder{writer: &writer{Defaults: defaults}}
	switch built := built.(type) {
	case *iconlib.Library:
		f.add("icons.e2", func() { f.library(built) })
	case *scenario.Map:
		f.addParts(built, nil, nil)
	case *scenario.Technology:
		f.addParts(nil, built, nil)
	case *scenario.Scenario:
		f.addParts(built.Map, built.Technology, built)
	}
	return f.files, f.err
}

func (f *folder) addParts(m *scenario.Map, t *scenario.Technology, s *scenario.Scenario) {
	terrains := f.ownTerrains(m, t)
	var weather []scenario.Weather
	if s != nil {
		terrains, weather = f.namedByEvents(s, terrains)
	}
	if edges := f.ownEdgeKinds(m, t); terrains != nil || edges != nil {
		f.add("terrains.e2", func() {
			f.terrains(terrains, f.tiles)
			f.edgeKinds(edges)
		})
	}
	if m != nil {
		f.add("map.e2", func() { f.mapOf(m) }, "terrains.e2")
	}
	if t != nil {
		if libraries := f.librariesOf(t); libraries != nil {
			f.add("icons.e2", func() { f.each(len(libraries), func(i int) { f.library(libraries[i]) }) })
		}
		f.addSounds(t)
		f.add("technology.e2", func() { f.technology(t) }, "icons.e2", "sounds.e2", "terrains.e2")
	}
	if s != nil {
		if s.Music != nil {
			f.addRecording(s.Music)
		}
		f.add("scenario.e2", func() { f.scenario(s, weather) }, "map.e2", "technology.e2")
	}
}

// add writes a source file, which imports those of the given files that there are.
func (f *folder) add(path string, write func(), imports ...string) {
	f.out.Reset()
	for _, imported := range imports {
		if slices.ContainsFunc(f.files, func(file File) bool { return file.Path == imported }) {
			f.line("import", quote(imported))
		}
	}
	f.gap()
	write()
	var diags diag.List
	text, ok := format.File(source.NewFile(path, []byte(f.out.String())), &diags)
	if !ok && f.err == nil {
		f.err = fmt.Errorf("its source would not parse: %s", diags.Sorted()[0].Message)
	}
	f.files = append(f.files, File{path, []byte(text)})
}

// Declarations gives the source that an import of a map, a technology or an icon library stands for. It is one text,
// not laid out, and without art: icons are only named.
func Declarations(built any, defaults *Defaults) (string, error) {
	w := &writer{Defaults: defaults}
	switch built := built.(type) {
	case *iconlib.Library:
		w.block(func() {
			w.credits(built.Credits)
			for _, icon := range built.Icons {
				w.line("icon", w.name(icon.Name))
			}
		}, "icons", w.name(built.Name))
	case *scenario.Map:
		w.terrains(w.ownTerrains(built, nil), nil)
		w.edgeKinds(w.ownEdgeKinds(built, nil))
		w.mapOf(built)
	case *scenario.Technology:
		w.terrains(w.ownTerrains(nil, built), nil)
		w.edgeKinds(w.ownEdgeKinds(nil, built))
		w.technology(built)
	}
	return w.out.String(), w.err
}
