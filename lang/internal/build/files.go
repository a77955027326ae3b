package build

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"strings"

	"e2/lang/internal/diag"
	"e2/lang/internal/schema"
	"e2/lang/internal/source"
	"e2/lang/internal/syntax"
	"e2/stdlib"
)

const stdPrefix = "std/"

// file is one source file of a compilation.
type file struct {
	text    *source.File
	info    fs.FileInfo
	body    schema.Body
	imports []*file
	// standard files come from the standard library, and the prelude's are seen by all.
	standard, prelude, entry bool
	// lossy marks a file some of whose declarations may be missing because of a reported mistake.
	lossy bool
	seen  map[*file]bool
	// built is nil for source.
	built *builtImport
}

func (c *compiler) loadPrelude() {
	for _, name := range stdlib.Prelude() {
		c.loadStandard(name).prelude = true
	}
	if c.index != nil {
		c.loadStandardSounds() // an editor offers them
	}
}

// load reads the prelude, the entry and all that it imports, and declares the names in their source.
func (c *compiler) load(entry string) *file {
	data, err := c.finder.Read(entry, source.MaxSourceSize)
	if err != nil {
		c.loadPrelude()
		c.diags.Errorf(source.NewFile(entry, nil).Span(0, 0), diag.Unreadable, "this file cannot be read: %v", err)
		return nil
	}
	info, _ := c.finder.Stat(entry, source.MaxSourceSize)
	main := &file{text: c.decode(entry, data), info: info, entry: true}
	for _, name := range stdlib.Prelude() {
		if isCopyOf(name, main.text) {
			c.parse(main).prelude = true
		} else {
			c.loadStandard(name).prelude = true
		}
	}
	if !main.prelude {
		main.prelude = isCopyOf(stdlib.Sounds, main.text)
		c.parse(main)
	}
	return main
}

// isCopyOf tells the source of a prelude file, which is checked in that file's place and not against it.
func isCopyOf(name string, text *source.File) bool {
	if path.Base(text.Path) != name {
		return false
	}
	embedded, _ := fs.ReadFile(stdlib.Files, name)
	return text.Text == string(embedded)
}

func (c *compiler) decode(name string, data []byte) *source.File {
	text := source.NewFile(name, data)
	if text.Guessed >= 0 && !text.IsBinary() {
		c.diags.Warnf(text.Span(text.Guessed, text.Guessed), diag.Encoding, "this file is not UTF-8, so it is read as Windows-1252").
			Helpf("save it as UTF-8")
	}
	return text
}

func (c *compiler) parse(f *file) *file {
	c.files, c.byText[f.text] = append(c.files, f), f
	f.body, f.lossy = schema.Body{Block: schema.File}, true
	if f.text.IsBinary() {
		c.diags.Errorf(source.NewFile(f.text.Path, nil).Span(0, 0), diag.Unreadable, "this file is not text, so it cannot be E2 source")
		return f
	}
	written := syntax.Parse(f.text, c.diags)
	if written == nil {
		return f
	}
	f.body = schema.Bind(schema.File, written, c.diags)
	f.lossy = f.body.Lossy
	for n := range f.body.All("import") {
		if imported := c.importFile(n.Arg("path")); imported != nil {
			f.imports = append(f.imports, imported)
		} else {
			f.lossy = true
		}
	}
	if f.built == nil {
		c.declare(f)
	}
	return f
}

func (c *compiler) importFile(written *syntax.Expr) *file {
	if written == nil {
		return nil
	}
	if name, standard := strings.CutPrefix(strings.ToLower(strings.ReplaceAll(written.Path(), `\`, "/")), stdPrefix); standard {
		return c.importStandard(written, strings.TrimSuffix(name, ".e2"))
	}
	name, info := c.find(written, source.MaxSourceSize)
	if info == nil {
		return nil
	}
	for _, f := range c.files {
		if !f.standard && (f.text.Path == name || os.SameFile(f.info, info)) {
			return f
		}
	}
	data, ok := c.readFound(written, name, source.MaxSourceSize)
	if !ok {
		return nil
	}
	if isBuilt(name, data) {
		return c.importBuilt(written, name, info, data)
	}
	text := c.decode(name, data)
	if text.IsBinary() {
		c.diags.Errorf(written.Span, diag.Unreadable, "%s is not E2 source", diag.Quote(written.Path())).Helpf("import a .e2, .MAP, .TEC or .ICL file")
		return nil
	}
	return c.parse(&file{text: text, info: info})
}

func (c *compiler) importStandard(written *syntax.Expr, name string) *file {
	if f := c.loadStandard(name + ".e2"); f != nil {
		return f
	}
	entries, _ := fs.ReadDir(stdlib.Files, ".")
	var known []string
	for _, entry := range entries {
		known = append(known, stdPrefix+strings.TrimSuffix(entry.Name(), ".e2"))
	}
	c.diags.Unknown(written.Span, "standard library", stdPrefix+name, known)
	return nil
}

func (c *compiler) loadStandard(name string) *file {
	for _, f := range c.files {
		if f.standard && f.text.Path == stdPrefix+name {
			return f
		}
	}
	data, err := fs.ReadFile(stdlib.Files, name)
	if err != nil {
		return nil
	}
	return c.parse(&file{text: source.NewFile(stdPrefix+name, data), standard: true})
}

// find locates the file that a string names, or reports why it cannot be read and gives no info.
func (c *compiler) find(written *syntax.Expr, limit int64) (string, fs.FileInfo) {
	wanted := source.Resolve(written.Span.File.Path, written.Path())
	name := c.finder.Find(wanted)
	info, err := c.finder.Stat(name, limit)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		d := c.diags.Errorf(written.Span, diag.Unreadable, "there is no file %s", diag.Quote(written.Path()))
		if meant := c.diags.Closest(path.Base(name), c.finder.Siblings(name)); meant != "" {
			d.Helpf("did you mean %s?", diag.Quote(path.Join(path.Dir(strings.ReplaceAll(written.Path(), `\`, "/")), meant)))
		}
		d.Helpf("a path is relative to the file that it is written in")
	case err != nil:
		c.diags.Errorf(written.Span, diag.Unreadable, "%s cannot be read: %v", diag.Quote(written.Path()), err)
	case differsInWrittenPart(name, wanted, written.Span.File.Path):
		c.diags.Warnf(written.Span, diag.PathCase, "the letter case of this path differs from the file's").
			Helpf("the file is called %s", diag.Quote(strings.TrimPrefix(name, path.Dir(written.Span.File.Path)+"/")))
	}
	return name, info
}

// differsInWrittenPart ignores the folders of the naming file, whose spelling is not the author's doing.
func differsInWrittenPart(found, wanted, naming string) bool {
	foundParts, wantedParts, namingParts := strings.Split(found, "/"), strings.Split(wanted, "/"), strings.Split(naming, "/")
	for i, part := range wantedParts {
		if part != foundParts[i] && (i >= len(namingParts)-1 || part != namingParts[i]) && strings.EqualFold(part, foundParts[i]) {
			return true
		}
	}
	return false
}

func (c *compiler) readFound(written *syntax.Expr, name string, limit int64) ([]byte, bool) {
	data, err := c.finder.Read(name, limit)
	if err != nil {
		c.diags.Errorf(written.Span, diag.Unreadable, "%s cannot be read: %v", diag.Quote(written.Path()), err)
	}
	return data, err == nil
}

// read gives the bytes of the file that a string names, or reports why not.
func (c *compiler) read(written *syntax.Expr, limit int64) ([]byte, bool) {
	name, info := c.find(written, limit)
	if info == nil {
		return nil, false
	}
	return c.readFound(written, name, limit)
}

// sees tells whether a file imports another, directly or not.
func (f *file) sees(other *file) bool {
	if f.seen == nil {
		f.seen = map[*file]bool{}
		for todo := []*file{f}; len(todo) > 0; todo = todo[1:] {
			if !f.seen[todo[0]] {
				f.seen[todo[0]] = true
				todo = append(todo, todo[0].imports...)
			}
		}
	}
	return other.prelude || f.seen[other]
}
