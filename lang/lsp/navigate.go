package lsp

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"e2/lang/internal/index"
	"e2/lang/internal/schema"
	"e2/lang/internal/source"
	"e2/lang/internal/syntax"
	"e2/lang/internal/table"
)

func (s *server) definition(p protocol.TextDocumentPositionParams) (any, *failure) {
	c, found := s.cursor(p)
	if !found {
		return nil, nil
	}
	var spans []source.Span
	for _, use := range c.uses() {
		spans = append(spans, use.Symbol.Definition)
	}
	if g, found := c.glyph(); found && g.terrain != nil {
		spans = append(spans, g.terrain.Definition)
	}
	var locations []protocol.Location
	if written := c.path(); written != nil {
		if name := c.target(written); c.isBuilt(name) {
			spans = append(spans, c.textOf(name).Span(0, 0))
		} else if c.hasRead(name) {
			locations = append(locations, protocol.Location{URI: s.uriOf(name)})
		} else if f := c.fileNamed(strings.TrimSuffix(strings.ToLower(written.Path()), ".e2") + ".e2"); f.Standard {
			spans = append(spans, f.Text.Span(0, 0))
		}
	}
	for _, span := range spans {
		if location, ok := c.locate(span); ok && !slices.Contains(locations, location) {
			locations = append(locations, location)
		}
	}
	return locations, nil
}

// pathExtensions gives the kinds of file that an argument names, and nil if it is no path.
func pathExtensions(word *schema.Word, arg *schema.Arg) []string {
	switch {
	case arg.Name == "file.csv":
		return []string{".csv", ".tsv"}
	case word.Name == "grid":
		return []string{".tmx", ".tmj", ".json", ".png", ".pcx", ".iff", ".lbm", ".gif", ".bmp"}
	case arg.Name == "file.wav" || arg.Name == "file.ogg":
		return []string{".voc", ".wav", ".ogg"}
	case arg.Name == "SOURCE":
		return []string{".icl"}
	case arg.Name != "path":
		return nil
	case word.Name == "import":
		return []string{".e2", ".map", ".tec", ".icl"}
	}
	return []string{".pcx", ".iff", ".lbm", ".bbm", ".png", ".gif", ".bmp"}
}

// path gives the string at the cursor if it names a file.
func (c cursor) path() *syntax.Expr {
	if n := c.statement(); n != nil {
		for arg, value := range n.Arguments() {
			if value.Kind == syntax.String && c.touches(value.Span) && pathExtensions(n.Word, arg) != nil {
				return value
			}
		}
	}
	return nil
}

// target gives the name of the file that a string means.
func (a *analysis) target(written *syntax.Expr) string {
	return source.NewFinder(a.files).Find(source.Resolve(written.Span.File.Path, written.Path()))
}

// spot is a span in a form that is the same in every analysis.
type spot struct {
	name string
	at   int32
}

func spotOf(span source.Span) spot { return spot{span.File.Path, span.Start} }

// identity is a symbol in such a form.
type identity struct {
	spot
	kind index.Kind
}

func identityOf(symbol *index.Symbol) identity {
	return identity{spotOf(symbol.Definition), symbol.Kind}
}

// mention is a use and the analysis that it is from.
type mention struct {
	index.Use
	from *analysis
}

func (m mention) declares() bool { return m.Span == m.Symbol.Definition }

// spellsName is false for a cell that gives the title.
func spellsName(use index.Use) bool {
	return table.Key(syntax.Unquoted(use.Span).Source()) == table.Key(syntax.Unquoted(use.Symbol.Definition).Source()) || use.Symbol.Kind.IsQuoted()
}

// mentions lists each place that means what the uses mean. A place with several meanings ties them together: a side
// and its force of the same name, or the types that an inherited deployment finds in two technologies.
func mentions(of []index.Use, analyses []*analysis) []mention {
	bySymbol, bySpot := map[identity][]mention{}, map[spot][]identity{}
	for _, a := range analyses {
		for _, use := range a.index.Uses {
			symbol := identityOf(use.Symbol)
			if bySymbol[symbol] = append(bySymbol[symbol], mention{use, a}); spellsName(use) {
				bySpot[spotOf(use.Span)] = append(bySpot[spotOf(use.Span)], symbol)
			}
		}
	}
	var todo []identity
	for _, use := range of {
		todo = append(todo, identityOf(use.Symbol))
	}
	found := map[spot]mention{}
	for ; len(todo) > 0; todo = todo[1:] {
		for _, m := range bySymbol[todo[0]] {
			at := spotOf(m.Span)
			if _, known := found[at]; !known || m.declares() {
				found[at] = m
			}
			todo = append(todo, bySpot[at]...)
			delete(bySpot, at)
		}
		delete(bySymbol, todo[0])
	}
	return slices.SortedFunc(maps.Values(found), func(a, b mention) int {
		return cmp.Or(strings.Compare(a.Span.File.Path, b.Span.File.Path), cmp.Compare(a.Span.Start, b.Span.Start))
	})
}

func (s *server) references(p protocol.ReferenceParams) (any, *failure) {
	c, found := s.cursor(p.TextDocumentPositionParams)
	if !found {
		return nil, nil
	}
	var locations []protocol.Location
	for _, m := range mentions(c.uses(), append(s.everything(), c.analysis)) {
		if m.declares() && !p.Context.IncludeDeclaration {
			continue
		}
		if location, ok := m.from.locate(m.Span); ok {
			locations = append(locations, location)
		}
	}
	return locations, nil
}

func (s *server) highlight(p protocol.TextDocumentPositionParams) (any, *failure) {
	c, found := s.cursor(p)
	if !found || c.uses() == nil {
		return nil, nil
	}
	var highlights []protocol.DocumentHighlight
	for _, m := range mentions(c.uses(), []*analysis{c.analysis}) {
		kind := protocol.DocumentHighlightKindRead
		if m.declares() {
			kind = protocol.DocumentHighlightKindWrite
		}
		if c.holds(m.Span) {
			highlights = append(highlights, protocol.DocumentHighlight{Range: c.text.rangeOf(m.Span), Kind: &kind})
		}
	}
	return highlights, nil
}
