package lsp

import (
	"slices"
	"strings"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"e2/lang/internal/diag"
	"e2/lang/internal/format"
	"e2/lang/internal/source"
	"e2/lang/internal/syntax"
)

func (a *analysis) workspaceEdit(edits ...diag.Edit) *protocol.WorkspaceEdit {
	changes := map[string][]protocol.TextEdit{}
	for _, edit := range edits {
		at, _ := a.locate(edit.Span)
		changes[at.URI] = append(changes[at.URI], protocol.TextEdit{Range: at.Range, NewText: edit.Text})
	}
	return &protocol.WorkspaceEdit{Changes: changes}
}

type codeActionParams struct {
	TextDocument protocol.TextDocumentIdentifier
	Range        protocol.Range
	Context      struct{ Only []string }
}

// codeActions offers the repairs of the mistakes on the selected lines.
func (s *server) codeActions(p codeActionParams) (any, *failure) {
	v, found := s.view(p.TextDocument.URI)
	if !found || len(p.Context.Only) > 0 && !slices.Contains(p.Context.Only, protocol.CodeActionKindQuickFix) {
		return nil, nil
	}
	readers := []*analysis{v.analysis}
	for name, a := range s.analyses {
		if a != v.analysis && a.hasRead(v.text.Path) {
			readers = append(readers, s.analysisOf(name))
		}
	}
	actions := []protocol.CodeAction{}
	for _, f := range findings(readers) {
		if !v.holds(f.Span) || v.text.position(f.Span.End).Line < p.Range.Start.Line || v.text.position(f.Span.Start).Line > p.Range.End.Line {
			continue
		}
		offer := func(title string, preferred bool, edits ...diag.Edit) {
			actions = append(actions, protocol.CodeAction{
				Title: title, Kind: new(protocol.CodeActionKindQuickFix), IsPreferred: &preferred,
				Diagnostics: []protocol.Diagnostic{f.published()}, Edit: f.from.workspaceEdit(edits...),
			})
		}
		if f.Fix != nil {
			offer(f.Fix.Title, true, f.Fix.Edits...)
		}
		if f.Warning && slices.Contains(diag.WarningCodes(), string(f.Code)) {
			offer("Allow this warning: "+string(f.Code), false, f.allowance())
		}
	}
	return actions, nil
}

// allowance writes the comment above the warning's line, or for a CSV file above the statement that reads it.
func (f finding) allowance() diag.Edit {
	at := f.Span
	for _, file := range f.from.index.Files {
		for n := range statements(file.Body) {
			if written := n.Arg("file.csv"); written != nil && f.from.target(written) == f.Span.File.Path {
				at = n.Span
			}
		}
	}
	line := at.File.Line(at.Line())
	indent := strings.TrimSuffix(line.Source(), strings.TrimLeftFunc(line.Source(), syntax.IsBlank))
	return diag.Edit{Span: line.Part(0, 0), Text: indent + "# allow: " + string(f.Code) + lineEndOf(f.from.textOf(at.File.Path).written)}
}

// format leaves a file with syntax errors as it is: they are on the screen already.
func (s *server) format(p protocol.DocumentFormattingParams) (any, *failure) {
	b := s.buffers[s.nameOf(p.TextDocument.URI)]
	if b == nil || !b.isSource {
		return nil, nil
	}
	formatted, ok := format.File(source.NewFile(b.uri, []byte(b.text)), new(diag.List))
	if !ok {
		return nil, nil
	}
	return s.encoding.lineEdits(splitLines(b.text), splitLines(formatted), lineEndOf(b.text)), nil
}

// lineEdits spares the lines that stay, and so the author's cursor and marks.
func (e encoding) lineEdits(before, after []string, lineEnd string) []protocol.TextEdit {
	edits := []protocol.TextEdit{}
	replace := func(first, last int, with ...string) {
		from, to := protocol.Position{Line: uint32(first)}, protocol.Position{Line: uint32(last), Character: e.width(before[last])}
		edits = append(edits, protocol.TextEdit{Range: protocol.Range{Start: from, End: to}, NewText: strings.Join(with, lineEnd)})
	}
	if len(before) == len(after) {
		for i := range before {
			if before[i] != after[i] {
				replace(i, i, after[i])
			}
		}
		return edits
	}
	first, last, lastAfter := 0, len(before)-1, len(after)-1
	for first < min(last, lastAfter) && before[first] == after[first] {
		first++
	}
	for first < min(last, lastAfter) && before[last] == after[lastAfter] {
		last, lastAfter = last-1, lastAfter-1
	}
	replace(first, last, after[first:lastAfter+1]...)
	return edits
}
