package lsp

import (
	"maps"
	"path"
	"slices"
	"strings"
	"unicode"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"e2/engine/scenario"
	"e2/lang/internal/diag"
	"e2/lang/internal/index"
	"e2/lang/internal/source"
	"e2/lang/internal/syntax"
)

// renamable gives the meanings of the name at a position, or the reason why it cannot be changed.
func (s *server) renamable(p protocol.TextDocumentPositionParams) (cursor, []index.Use, *failure) {
	c, found := s.cursor(p)
	if !found || c.uses() == nil {
		return c, nil, failf(requestFailed, "there is no name here")
	}
	uses := c.uses()
	for _, use := range uses {
		if refusal := refuseReadOnly(mention{use, c.analysis}); refusal != nil {
			return c, nil, refusal
		}
	}
	return c, uses, nil
}

func refuseReadOnly(m mention) *failure {
	switch at := m.Symbol.Definition; {
	case m.from.isBuilt(at.File.Path) || m.from.isBuilt(m.Span.File.Path):
		return failf(requestFailed, "%s is named in a built file, so it cannot be renamed", diag.Quote(m.Symbol.Name))
	case m.from.isStandard(at):
		return failf(requestFailed, "%s belongs to the standard library, so it cannot be renamed", diag.Quote(m.Symbol.Name))
	case isCopy(at.File.Path):
		return failf(requestFailed, "this is a read-only copy")
	}
	return nil
}

func (s *server) prepareRename(p protocol.TextDocumentPositionParams) (any, *failure) {
	c, uses, refusal := s.renamable(p)
	if refusal != nil {
		return nil, refusal
	}
	return protocol.RangeWithPlaceholder{
		Range: c.text.rangeOf(syntax.Unquoted(uses[0].Span)), Placeholder: syntax.Unquoted(uses[0].Symbol.Definition).Source(),
	}, nil
}

func (s *server) rename(p protocol.RenameParams) (any, *failure) {
	c, uses, refusal := s.renamable(p.TextDocumentPositionParams)
	if refusal != nil {
		return nil, refusal
	}
	symbol, name, all := uses[0].Symbol, source.Clean(p.NewName), s.everything()
	if !slices.Contains(all, c.analysis) {
		all = append(all, c.analysis)
	}
	if refusal = refuseName(symbol.Kind, name); refusal == nil {
		refusal = refuseUnread(all, syntax.Unquoted(symbol.Definition).Source())
	}
	if refusal != nil {
		return nil, refusal
	}
	changes, lines := map[string][]protocol.TextEdit{}, map[string][]string{}
	found := mentions(uses, all)
	titles := titlesOf(found)
	for _, m := range slices.Backward(found) {
		if refusal := refuseReadOnly(m); refusal != nil {
			return nil, refusal
		}
		at, written, t := syntax.Unquoted(m.Span), name, m.from.textOf(m.Span.File.Path)
		inSheet := m.from.fileNamed(t.Path).Text == nil
		if !spellsName(m.Use) || (inSheet || isInRow(at)) && titles[at.Source()] {
			continue
		}
		if inSheet && strings.ContainsAny(name, ",;") {
			at, written = quotedInSheet(at, name)
		}
		if lines[t.Path] == nil {
			lines[t.Path] = slices.Clone(t.lines)
		}
		r, uri := t.rangeOf(at), s.uriOf(t.Path)
		changes[uri] = append(changes[uri], protocol.TextEdit{Range: r, NewText: written})
		if r.End.Line != r.Start.Line {
			return nil, failf(requestFailed, "the name is broken over two lines at line %d of %s", at.Line(), path.Base(t.Path))
		}
		line := &lines[t.Path][r.Start.Line]
		r.Start.Line, r.End.Line = 0, 0
		*line = s.encoding.replace(*line, r, written)
	}
	return protocol.WorkspaceEdit{Changes: changes}, s.tryRename(all, lines, name)
}

// tryRename compiles each source that reads an edited file.
func (s *server) tryRename(all []*analysis, edited map[string][]string, name string) *failure {
	drafts := map[string]string{}
	for file, lines := range edited {
		drafts[file] = strings.Join(lines, "\n")
	}
	for _, before := range all {
		if slices.ContainsFunc(slices.Collect(maps.Keys(drafts)), before.hasRead) {
			if refusal := refuseClash(before, s.analyse(before.entry, drafts), name); refusal != nil {
				return refusal
			}
		}
	}
	return nil
}

// quotedInSheet gives the edit that puts a name with a separator in a CSV file: its whole cell must be in quotes.
func quotedInSheet(at source.Span, name string) (source.Span, string) {
	const separators = ",;\t"
	line := at.File.Line(at.Line())
	before, after := at.File.Text[line.Start:at.Start], at.File.Text[at.End:line.End]
	if strings.Count(before, `"`)%2 == 1 {
		return at, name
	}
	before = before[strings.LastIndexAny(before, separators)+1:]
	if end := strings.IndexAny(after, separators); end >= 0 {
		after = after[:end]
	}
	cell := at.File.Span(int(at.Start)-len(before), int(at.End)+len(after))
	return cell, `"` + strings.ReplaceAll(strings.TrimSpace(before+name+after), `"`, `""`) + `"`
}

func isInRow(span source.Span) bool {
	return strings.HasPrefix(strings.TrimLeft(span.File.Line(span.Line()).Source(), " \t0123456789"), "|")
}

// titlesOf gives the titles that the declarations spell out, which a cell can go on using under the new name.
func titlesOf(found []mention) map[string]bool {
	titles := map[string]bool{}
	for _, m := range found {
		if !m.declares() {
			continue
		}
		for n := range statements(m.from.fileNamed(m.Span.File.Path).Body) {
			if title := n.Text("Title") + n.Text("Label"); n.First() != nil && n.First().Span == m.Span && title != m.Symbol.Name {
				titles[title] = true
			}
		}
	}
	return titles
}

func refuseName(kind index.Kind, name string) *failure {
	_, isLocation := scenario.ParseLocation(name)
	switch {
	case kind == index.Formation && strings.Contains(name, ">"):
		return failf(requestFailed, "a formation's new name cannot hold >, which in a table parts it from the one that it belongs to")
	case kind.IsQuoted():
		if name == "" || name != strings.TrimSpace(name) || strings.ContainsAny(name, `"“”„\|`) || strings.ContainsFunc(name, unicode.IsControl) {
			return failf(requestFailed, `a %s's new name cannot be empty, start or end with a blank, or hold a quote, \ or |`, kind)
		}
	case !syntax.IsName(syntax.Fold(name)):
		return failf(requestFailed, "%s is not a word: a name is letters, digits, _ and -, with at least one letter", diag.Quote(name))
	case (kind == index.Place || kind == index.Area) && isLocation:
		return failf(requestFailed, "the name %s would hide that location", diag.Quote(name))
	}
	return nil
}

// refuseUnread keeps a use that the compiler could not read from being left behind.
func refuseUnread(all []*analysis, name string) *failure {
	for _, f := range findings(all) {
		if (f.Code == diag.Syntax || f.Code == diag.Braces) && strings.Contains(syntax.Fold(f.Span.File.Text), syntax.Fold(name)) {
			return failf(requestFailed, "first mend line %d of %s, which may hide a use: %s", f.Span.Line(), path.Base(f.Span.File.Path), f.Message)
		}
	}
	return nil
}

// refuseClash compares a compilation with a trial of the new name. Some clashes are no error: a unit type would
// merge with an inherited one, or take the cells that give another's title. Those show in what the names lead to.
func refuseClash(before, after *analysis, name string) *failure {
	type mistake struct {
		name string
		line int
		code diag.Code
	}
	known := map[mistake]bool{}
	for _, d := range before.diagnostics {
		known[mistake{d.Span.File.Path, d.Span.Line(), d.Code}] = true
	}
	for _, d := range after.diagnostics {
		if !d.Warning && !known[mistake{d.Span.File.Path, d.Span.Line(), d.Code}] {
			return failf(requestFailed, "that name would be a mistake on line %d of %s: %s", d.Span.Line(), path.Base(d.Span.File.Path), d.Message)
		}
	}
	if !maps.Equal(linksOf(before), linksOf(after)) {
		return failf(requestFailed, "%s already means something in %s", diag.Quote(name), path.Base(before.entry))
	}
	return nil
}

// link is a use and its declaration, by their lines, which a rename does not move.
type link struct {
	kind             index.Kind
	name, declaredIn string
	line, declaredOn int
	declares         bool
}

func linksOf(a *analysis) map[link]int {
	links := map[link]int{}
	for _, use := range a.index.Uses {
		to := use.Symbol.Definition
		links[link{use.Symbol.Kind, use.Span.File.Path, to.File.Path, use.Span.Line(), to.Line(), use.Span == to}]++
	}
	return links
}
