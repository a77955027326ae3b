package promise

import (
	"flag"
	"fmt"
	"go/build"
	"go/token"
	"go/types"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
)

var update = flag.Bool("update", false, "add what is new to docs/api/go.txt")

const root = "../../.."

func TestThePublicAPIKeepsItsPromises(t *testing.T) {
	loaded, err := packages.Load(&packages.Config{Dir: root, Mode: packages.NeedName | packages.NeedTypes}, publicPackages(t)...)
	if err != nil || packages.PrintErrors(loaded) > 0 {
		t.Fatal("the packages do not load:", err)
	}
	var entries []string
	for _, p := range loaded {
		l := lister{t: t, pkg: p.Types}
		for _, name := range p.Types.Scope().Names() {
			if token.IsExported(name) {
				l.object(p.Types.Scope().Lookup(name))
			}
		}
		entries = append(entries, l.entries...)
	}
	if err := Check(filepath.Join(root, "docs/api/go.txt"), entries, *update); err != nil {
		t.Error(err)
	}
}

// publicPackages reads their files itself, so that go test knows when its cached result is stale.
func publicPackages(t *testing.T) (paths []string) {
	err := fs.WalkDir(os.DirFS(root), ".", func(folder string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.IsDir() || folder == "." {
			return err
		}
		if name := entry.Name(); name == "internal" || name == "testdata" || name[0] == '.' {
			return fs.SkipDir
		}
		if p, _ := build.ImportDir(filepath.Join(root, folder), 0); len(p.GoFiles) > 0 && !p.IsCommand() {
			paths = append(paths, path.Join("e2", folder))
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return paths
}

// lister spells what an importer of one package can use, and objects to what leaks from it.
type lister struct {
	t       *testing.T
	pkg     *types.Package
	entries []string
}

// hiddenType finds a type that an importer cannot name.
var hiddenType = regexp.MustCompile(`/internal/|\w\.[a-z]`)

func (l *lister) add(format string, args ...any) {
	l.entries = append(l.entries, l.pkg.Path()+": "+fmt.Sprintf(format, args...))
}

func (l *lister) spell(t types.Type) string {
	if hiddenType.MatchString(t.String()) {
		l.t.Errorf("%s exposes %v, which cannot be named outside it", l.pkg.Path(), t)
	}
	return types.TypeString(t, func(p *types.Package) string {
		if p == l.pkg {
			return ""
		}
		return p.Name()
	})
}

func (l *lister) object(object types.Object) {
	switch o := object.(type) {
	case *types.Const:
		// A limit may rise, and so may the version of the files.
		if strings.HasPrefix(o.Name(), "Max") || o.Name() == "FormatVersion" {
			l.add("const %s %s", o.Name(), l.spell(o.Type()))
		} else {
			l.add("const %s %s = %s", o.Name(), l.spell(o.Type()), o.Val().ExactString())
		}
	case *types.Var:
		l.add("var %s %s", o.Name(), l.spell(o.Type()))
	case *types.Func:
		l.add("func %s%s", o.Name(), l.signature(o.Signature()))
	case *types.TypeName:
		if o.IsAlias() {
			l.add("type %s = %s", o.Name(), l.spell(types.Unalias(o.Type())))
			return
		}
		if fields, isStruct := o.Type().Underlying().(*types.Struct); isStruct {
			l.add("type %s struct", o.Name())
			l.fields(o.Name(), fields)
		} else {
			l.add("type %s %s", o.Name(), l.spell(o.Type().Underlying()))
		}
		l.methods(o)
	}
}

func (l *lister) fields(owner string, fields *types.Struct) {
	for field := range fields.Fields() {
		switch {
		case field.Exported() && field.Embedded():
			l.add("type %s embeds %s", owner, l.spell(field.Type()))
		case field.Exported():
			l.add("type %s field %s %s", owner, field.Name(), l.spell(field.Type()))
		case field.Embedded():
			l.hiddenFields(owner, field.Type())
		}
	}
}

func (l *lister) hiddenFields(owner string, embedded types.Type) {
	if pointer, is := embedded.(*types.Pointer); is {
		embedded = pointer.Elem()
	}
	if fields, isStruct := embedded.Underlying().(*types.Struct); isStruct {
		for field := range fields.Fields() {
			if field.Exported() {
				l.t.Errorf("%s.%s exposes the field %s of %v", l.pkg.Path(), owner, field.Name(), embedded)
			} else if field.Embedded() {
				l.hiddenFields(owner, field.Type())
			}
		}
	}
}

func (l *lister) methods(owner *types.TypeName) {
	ofValue := types.NewMethodSet(owner.Type())
	for method := range types.NewMethodSet(types.NewPointer(owner.Type())).Methods() {
		if f := method.Obj().(*types.Func); f.Exported() {
			// What comes through an unexported field is promised for pointers alone, which leaves the layout free.
			receiver := "*" + owner.Name()
			fields, _ := owner.Type().Underlying().(*types.Struct)
			if way := method.Index(); ofValue.Lookup(nil, f.Name()) != nil && (len(way) == 1 || fields.Field(way[0]).Exported()) {
				receiver = owner.Name()
			}
			l.add("type %s method (%s) %s%s", owner.Name(), receiver, f.Name(), l.signature(f.Signature()))
		}
	}
}

// signature leaves out the names of parameters and results, which may change.
func (l *lister) signature(s *types.Signature) string {
	return strings.TrimPrefix(l.spell(nameless(s)), "func")
}

func nameless(s *types.Signature) *types.Signature {
	strip := func(tuple *types.Tuple) *types.Tuple {
		var stripped []*types.Var
		for v := range tuple.Variables() {
			t := v.Type()
			if inner, isFunc := t.(*types.Signature); isFunc {
				t = nameless(inner)
			}
			stripped = append(stripped, types.NewParam(token.NoPos, nil, "", t))
		}
		return types.NewTuple(stripped...)
	}
	return types.NewSignatureType(nil, nil, nil, strip(s.Params()), strip(s.Results()), s.Variadic())
}
