package compatibility

import (
	"cmp"
	"encoding/json"
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
)

// The types are read from the source, since most of those that are stored are not exported.
var (
	storingPackages = []string{
		"engine", "engine/scenario", "iconlib", "soundlib", "cmd/internal/session", "cmd/internal/sim", "cmd/internal/vary", "cmd/e2play/internal/store",
	}
	sectionTypes = map[any]string{
		"MAPP": "scenario.Map", "TECH": "scenario.Technology", "SCEN": "scenario.Scenario", "ICON": "iconlib.Library",
		"SETP": "engine.Setup", "LOGG": "engine.storedChapter", "STAT": "engine.state", "TABL": "session.stored",
	}
)

// census follows values and their types side by side, and notes which keys have had a value.
type census struct {
	t *testing.T
	// types go by names such as engine.state, and used by such as "engine.state key".
	types map[string]ast.Expr
	used  map[string]bool
	// reached holds the types whose keys are all listed in used.
	reached map[string]bool
}

func newCensus(t *testing.T) *census {
	c := &census{t, map[string]ast.Expr{}, map[string]bool{}, map[string]bool{}}
	for _, folder := range storingPackages {
		for _, path := range glob(t, filepath.Join(repository, folder, "*.go")) {
			if strings.HasSuffix(path, "_test.go") {
				continue
			}
			file := must(parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution))
			for _, declaration := range file.Decls {
				if group, is := declaration.(*ast.GenDecl); is && group.Tok == token.TYPE {
					for _, spec := range group.Specs {
						c.types[file.Name.Name+"."+spec.(*ast.TypeSpec).Name.Name] = spec.(*ast.TypeSpec).Type
					}
				}
			}
		}
	}
	return c
}

func (c *census) file(f stored) {
	for tag, value := range f.content {
		items, isList := value.([]any)
		if !isList {
			items = []any{value}
		}
		for _, item := range items {
			c.root("cbor", sectionTypes[tag], item)
		}
	}
}

func (c *census) root(codec, name string, value any) {
	if c.types[name] == nil {
		c.t.Fatalf("there is no type %q", name)
	}
	c.named(codec, name, value)
}

// named with no value only lists the keys of a type and of those within it.
func (c *census) named(codec, name string, value any) {
	if value != nil || !c.reached[codec+name] {
		c.reached[codec+name] = true
		c.walk(codec, name, c.types[name], value)
	}
}

func (c *census) walk(codec, within string, expr ast.Expr, value any) {
	if inner, is := value.(stored); is {
		c.file(inner)
		return
	}
	switch e := expr.(type) {
	case *ast.Ident:
		home, _, _ := strings.Cut(within, ".")
		c.named(codec, home+"."+e.Name, value)
	case *ast.SelectorExpr:
		c.named(codec, e.X.(*ast.Ident).Name+"."+e.Sel.Name, value)
	case *ast.StarExpr:
		c.walk(codec, within, e.X, value)
	case *ast.ArrayType:
		items, _ := value.([]any)
		for _, item := range append(slices.Clip(items), nil) {
			c.walk(codec, within, e.Elt, item)
		}
	case *ast.MapType:
		items, _ := value.(record)
		for _, item := range append(slices.Collect(maps.Values(items)), nil) {
			c.walk(codec, within, e.Value, item)
		}
	case *ast.StructType:
		c.fields(codec, within, e.Fields.List, value)
	}
}

func (c *census) fields(codec, within string, fields []*ast.Field, value any) {
	values, _ := value.(record)
	for _, field := range fields {
		var key, options string
		if field.Tag != nil {
			key, options, _ = strings.Cut(reflect.StructTag(strings.Trim(field.Tag.Value, "`")).Get(codec), ",")
		}
		if options == "toarray" {
			return // it has no keys, and a field more or less makes every sample unreadable
		}
		names := field.Names
		if names == nil && key == "" {
			c.walk(codec, within, field.Type, value)
		} else if names == nil {
			names = []*ast.Ident{ast.NewIdent("Embedded")}
		}
		for _, name := range names {
			if key := cmp.Or(key, name.Name); name.IsExported() && key != "-" {
				id := codec + " key " + key + " of " + within
				c.used[id] = c.used[id] || !isBlank(values[key])
				c.walk(codec, within, field.Type, values[key])
			}
		}
	}
}

// isBlank tells a value that a reader would come to even if it skipped the key.
func isBlank(value any) bool {
	v := reflect.ValueOf(value)
	return value == nil || value == json.Number("0") || v.IsZero() || (v.Kind() == reflect.Slice || v.Kind() == reflect.Map) && v.Len() == 0
}

func TestEveryStoredKeyHasAValueInSomeSample(t *testing.T) {
	c := newCensus(t)
	for _, path := range samples(t, ".SCN", ".MAP", ".TEC", ".ICL", ".e2save") {
		c.file(readFile(t, path))
	}
	for _, path := range samples(t, ".shard") {
		c.root("json", "sim.shard", readFile(t, path).content["body"])
	}
	for _, path := range samples(t, ".json") {
		name := "store.Record"
		if filepath.Base(path) == "preferences.json" {
			name = "store.Preferences"
		} else if filepath.Base(filepath.Dir(path)) == "network" {
			name = "store.Seat"
		}
		c.root("json", name, readFile(t, path).content)
	}
	for _, id := range slices.Sorted(maps.Keys(c.used)) {
		if !c.used[id] {
			t.Errorf("no sample has a value for the %s; docs/releases.md tells how to add one", id)
		}
	}
	t.Logf("%d keys", len(c.used))
}
