package build

import (
	"path"
	"slices"
	"strings"
	"unicode"

	"e2/lang/internal/diag"
	"e2/lang/internal/index"
	"e2/lang/internal/schema"
	"e2/lang/internal/source"
	"e2/lang/internal/syntax"
)

// declaration is a named thing at the top level of a file.
type declaration struct {
	kind, name string
	node       *schema.Node
	file       *file
	// twins are the built files that hold the same thing.
	twins []*file
	// index is a terrain's position among the compilation's.
	index  int
	symbol *index.Symbol
}

// nouns are what messages call the kinds whose word is no noun for one of them.
var nouns = map[string]string{"icons": "icon library", "sounds": "sound library", "weather": "kind of weather", "edge": "kind of edge"}

func noun(kind string) string {
	if noun := nouns[kind]; noun != "" {
		return noun
	}
	return kind
}

// reserved are the built-in words that could stand where a name of each kind does.
var reserved = map[string][]string{
	"unit type": {"road", "river", "stream", "notes", "formation", "if"},
	"terrain":   {"road", "river", "stream", "notes"},
	"side":      {"none", "winner"},
	"force":     {"none", "winner"},
	"place":     {"none", "fill", "at", "around", "between", "left_of", "right_of"},
	"area":      {"none", "fill", "at", "around", "between", "left_of", "right_of"},
	"edge":      {"around", "between", "left_of", "right_of"},
	"option":    {"none", "yes", "no", "turn", "over", "winner", "weather"},
}

func (c *compiler) checkReserved(kind string, name *syntax.Expr) {
	if slices.Contains(reserved[kind], name.Text) {
		c.diags.Errorf(name.Span, diag.ReservedName, "no %s can be called %q, which is a word of the language", kind, name.Text).
			Helpf("choose another name; the title in quotes can be anything")
	}
}

func (c *compiler) declare(f *file) {
	c.readAllowances(f)
	for _, n := range f.body.Nodes {
		kind, name := n.Word.Name, n.Arg("NAME")
		if kind == "import" || kind == "test" {
			continue
		}
		if name == nil {
			f.lossy = true
			continue
		}
		if kind == "sounds" {
			c.loadStandardSounds() // so that its name is taken
		}
		c.checkReserved(kind, name)
		d := &declaration{kind: kind, name: name.Text, node: n, file: f, symbol: c.index.Define(index.Kind(kind), name.Text, name.Span)}
		if c.declared[kind] == nil {
			c.declared[kind] = map[string]*declaration{}
		}
		switch first := c.declared[kind][d.name]; {
		case first == nil:
			c.declared[kind][d.name] = d
		case first.file.prelude:
			c.diags.Errorf(name.Span, diag.ReservedName, "%s is a standard %s", diag.Quote(d.name), noun(kind)).Helpf("choose another name")
			continue
		default:
			schema.Redeclared(c.diags, noun(kind), name, first.node.Arg("NAME"))
		}
		c.ordered[kind] = append(c.ordered[kind], d)
	}
}

// authored lists the declarations of a kind that are not the standard library's, which is built only as it is used.
func (c *compiler) authored(kind string) []*declaration {
	return slices.DeleteFunc(slices.Clone(c.ordered[kind]), func(d *declaration) bool { return d.file.standard })
}

// visible lists the declarations of a kind that a place in the source can name.
func (c *compiler) visible(kind string, from source.Span) []*declaration {
	f := c.byText[from.File]
	return slices.DeleteFunc(slices.Clone(c.ordered[kind]), func(d *declaration) bool { return !f.knows(d) })
}

// resolve finds the declaration that a word names, or reports that there is none.
func (c *compiler) resolve(kind string, name *syntax.Expr) *declaration {
	if name == nil {
		return nil
	}
	f, d := c.byText[name.Span.File], c.declared[kind][name.Text]
	switch {
	case d != nil && f.knows(d):
		c.index.Use(name.Span, d.symbol)
		return d
	case c.mayMissDeclarations(name.Span):
		c.diags.Fail()
	case d != nil:
		c.diags.Errorf(name.Span, diag.UnknownName, "the %s %s is declared in %s, which this file does not import", noun(kind), diag.Quote(name.Text), path.Base(d.file.text.Path)).
			Helpf("a file sees only its own names and those of the files that it imports")
	default:
		var known []string
		for _, d := range c.visible(kind, name.Span) {
			known = append(known, d.name)
		}
		c.diags.Unknown(name.Span, noun(kind), name.Text, known)
	}
	return nil
}

func (c *compiler) mayMissDeclarations(from source.Span) bool {
	f := c.byText[from.File]
	return slices.ContainsFunc(c.files, func(other *file) bool { return other.lossy && f.sees(other) })
}

// enter marks a declaration as being built until the returned function is called.
func (c *compiler) enter(d *declaration) (done func()) {
	c.building = append(c.building, d)
	return func() { c.building = c.building[:len(c.building)-1] }
}

// dependency resolves a name whose declaration must be built first. It gives nil where that closes a cycle.
func (c *compiler) dependency(kind string, name *syntax.Expr) *declaration {
	if d := c.resolve(kind, name); d != nil && c.mayBuild(d, name) {
		return d
	}
	return nil
}

// mayBuild reports a declaration that waits for itself, or one at the end of too long a chain.
func (c *compiler) mayBuild(d *declaration, name *syntax.Expr) bool {
	if start := slices.Index(c.building, d); start >= 0 {
		var chain []string
		for _, link := range c.building[start:] {
			chain = append(chain, link.name)
		}
		c.reportCycle(name, d.kind, chain)
		return false
	}
	if len(c.building) > syntax.MaxDepth {
		c.diags.Errorf(name.Span, diag.Limit, "more than %d declarations are built one on another", syntax.MaxDepth)
		return false
	}
	return true
}

func (c *compiler) reportCycle(name *syntax.Expr, kind string, chain []string) {
	const most = 12
	if len(chain) > most {
		chain = append(chain[:most:most], "…")
	}
	c.diags.Errorf(name.Span, diag.Cycle, "the %s %s is made from itself: %s", noun(kind), diag.Quote(name.Text), strings.Join(append(chain, chain[0]), " → ")).
		Helpf("take out one link of this chain")
}

// titleOf gives the title that was written, or makes "Heavy Guns" of heavy_guns.
func titleOf(written *syntax.Expr, name string) string {
	if written != nil && written.Text != "" {
		return written.Text
	}
	title, first := []rune(name), true
	for i, r := range title {
		if r == '_' {
			title[i] = ' '
		} else if first {
			title[i] = unicode.ToTitle(r)
		}
		if first = r == '_'; r == 'σ' && i > 0 && (i+1 == len(title) || title[i+1] == '_') {
			title[i] = 'ς'
		}
	}
	return string(title)
}

// nameSet holds the names of one kind inside a technology or a scenario.
type nameSet struct {
	what  string
	names []string
	index map[string]int
	// symbols is laid out like names.
	symbols []*index.Symbol
	// lossy mutes the errors about names that a reported mistake may have lost.
	lossy bool
}

func (s *nameSet) add(name string, symbol *index.Symbol) {
	if s.index == nil {
		s.index = map[string]int{}
	}
	s.index[name], s.names = len(s.names), append(s.names, name)
	s.symbols = append(s.symbols, symbol)
}

func (s *nameSet) has(name string) bool {
	_, found := s.index[name]
	return found
}

func (s *nameSet) symbol(name string) *index.Symbol {
	if i, found := s.index[name]; found {
		return s.symbols[i]
	}
	return nil
}

// lookUp gives the index of a name, or reports that there is none.
func (c *compiler) lookUp(set *nameSet, name *syntax.Expr) (int, bool) {
	if name == nil {
		return 0, false
	}
	i, found := set.index[name.Text]
	switch {
	case found:
		c.index.Use(name.Span, set.symbols[i])
	case set.lossy:
		c.diags.Fail()
	default:
		c.diags.Unknown(name.Span, set.what, name.Text, set.names)
	}
	return i, found
}
