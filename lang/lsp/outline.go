package lsp

import (
	"cmp"
	"path"
	"strings"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"e2/lang/internal/diag"
	"e2/lang/internal/index"
	"e2/lang/internal/schema"
	"e2/lang/internal/source"
	"e2/lang/internal/syntax"
)

// look is how an editor shows a kind of name: in an outline, in a list of completions and in the text.
type look struct {
	symbol     protocol.SymbolKind
	completion protocol.CompletionItemKind
	token      tokenType
}

func lookOf(kind index.Kind) look {
	switch kind {
	case index.UnitType:
		return look{protocol.SymbolKindClass, protocol.CompletionItemKindClass, classToken}
	case index.Terrain, index.Edge, index.Weather:
		return look{protocol.SymbolKindEnumMember, protocol.CompletionItemKindEnumMember, enumMemberToken}
	case index.Side, index.Force:
		return look{protocol.SymbolKindStruct, protocol.CompletionItemKindStruct, typeToken}
	case index.Place, index.Area, index.Icon, index.Sound:
		return look{protocol.SymbolKindConstant, protocol.CompletionItemKindConstant, variableToken}
	case index.Unit:
		return look{protocol.SymbolKindObject, protocol.CompletionItemKindVariable, stringToken}
	case index.Formation:
		return look{protocol.SymbolKindArray, protocol.CompletionItemKindStruct, stringToken}
	case index.Level:
		return look{protocol.SymbolKindEnumMember, protocol.CompletionItemKindEnumMember, stringToken}
	case index.Option:
		return look{protocol.SymbolKindBoolean, protocol.CompletionItemKindValue, variableToken}
	case index.Event:
		return look{protocol.SymbolKindEvent, protocol.CompletionItemKindEvent, eventToken}
	}
	return look{protocol.SymbolKindModule, protocol.CompletionItemKindModule, namespaceToken}
}

type documentParams struct {
	TextDocument protocol.TextDocumentIdentifier
}

func (s *server) documentSymbols(p documentParams) (any, *failure) {
	v, found := s.view(p.TextDocument.URI)
	if !found {
		return nil, nil
	}
	outline := v.outline(v.body())
	if s.editor.TextDocument.DocumentSymbol.HierarchicalDocumentSymbolSupport {
		return outline, nil
	}
	return flatten(outline, p.TextDocument.URI, ""), nil
}

// outline lists the declarations and the larger blocks.
func (v view) outline(body schema.Body) (symbols []protocol.DocumentSymbol) {
	for _, n := range body.Nodes {
		word, name := n.Word.Name, n.Arg("NAME")
		symbol := protocol.DocumentSymbol{Kind: lookOf(index.Kind(word)).symbol, Detail: &word}
		switch {
		case word == "":
			name, word, symbol.Kind = n.Arg("Name"), n.Head.Source(), lookOf(index.Unit).symbol
		case word == "formation" || word == "level":
			name = n.Arg("Name")
		case word == "remove" || word == "option" && body.Block == schema.Test || word == "road" && n.Rows == nil:
			continue
		case word == "test":
			name, symbol.Kind = n.Arg("Title"), protocol.SymbolKindMethod
		case n.Word.Block == schema.Unit:
			symbol.Kind = lookOf(index.UnitType).symbol
		case n.Word.Block == schema.Actions:
			name, symbol.Kind = nil, protocol.SymbolKindEvent
		case n.Word.Required && !n.HasBlock:
			continue // it only refers to a declaration
		case name == nil:
			symbol.Kind = protocol.SymbolKindNamespace
		}
		at := n.Head
		if name != nil && strings.TrimSpace(name.Text) != "" {
			at, symbol.Name = name.Span, syntax.Unquoted(name.Span).Source()
		} else if n.Word.Name != "" && (n.HasBlock && body.Block != schema.Unit || n.Arg("file.csv") != nil) {
			for _, value := range n.Arguments() {
				at.End = max(at.End, value.Span.End)
			}
			symbol.Name, symbol.Detail = at.Source(), nil
		} else {
			continue
		}
		symbol.Name = cmp.Or(diag.Short(strings.Join(strings.Fields(symbol.Name), " ")), word)
		symbol.Range, symbol.SelectionRange, symbol.Children = v.text.rangeOf(n.Span), v.text.rangeOf(at), append(v.outline(n.Body), v.declaredIn(n.Rows)...)
		symbols = append(symbols, symbol)
	}
	return symbols
}

// declaredIn lists each formation that a table names, and each unit type that it declares, at its first cell.
func (v view) declaredIn(rows []source.Span) (symbols []protocol.DocumentSymbol) {
	if rows == nil {
		return nil
	}
	listed := map[string]bool{}
	for _, use := range v.index.Uses {
		inTable := v.holds(use.Span) && rows[0].Start <= use.Span.Start && use.Span.End <= rows[len(rows)-1].End
		symbol := use.Symbol
		if declares := symbol.Kind == index.Formation || symbol.Kind == index.UnitType && symbol.Definition == use.Span; inTable && declares && !listed[symbol.Name] {
			at := v.text.rangeOf(use.Span)
			listed[symbol.Name], symbols = true, append(symbols, protocol.DocumentSymbol{
				Name: symbol.Name, Detail: new(string(symbol.Kind)), Kind: lookOf(symbol.Kind).symbol, Range: at, SelectionRange: at,
			})
		}
	}
	return symbols
}

func flatten(symbols []protocol.DocumentSymbol, uri, container string) (flat []protocol.SymbolInformation) {
	for _, symbol := range symbols {
		flat = append(flat, protocol.SymbolInformation{Name: symbol.Name, Kind: symbol.Kind, Location: protocol.Location{URI: uri, Range: symbol.Range}, ContainerName: &container})
		flat = append(flat, flatten(symbol.Children, uri, symbol.Name)...)
	}
	return flat
}

func (s *server) workspaceSymbols(p protocol.WorkspaceSymbolParams) (any, *failure) {
	const most = 1000
	found, seen, query := []protocol.SymbolInformation{}, map[spot]bool{}, syntax.Fold(p.Query)
	for _, a := range s.everything() {
		for _, use := range a.index.Uses {
			symbol, at := use.Symbol, use.Symbol.Definition
			if use.Span != at || len(found) == most || seen[spotOf(at)] || a.isStandard(at) || !hasInOrder(syntax.Fold(symbol.Name), query) {
				continue
			}
			location, _ := a.locate(at)
			seen[spotOf(at)], found = true, append(found, protocol.SymbolInformation{
				Name: symbol.Name, Kind: lookOf(symbol.Kind).symbol, Location: location, ContainerName: new(string(symbol.Kind) + " in " + path.Base(at.File.Path)),
			})
		}
	}
	return found, nil
}

// hasInOrder matches as editors do: hvg finds heavy_guns.
func hasInOrder(name, letters string) bool {
	for _, letter := range letters {
		var found bool
		if _, name, found = strings.Cut(name, string(letter)); !found {
			return false
		}
	}
	return true
}

func (s *server) foldingRanges(p documentParams) (any, *failure) {
	v, found := s.view(p.TextDocument.URI)
	if !found {
		return nil, nil
	}
	var folds []protocol.FoldingRange
	for n := range statements(v.body()) {
		// The closing line stays in sight.
		if first, last := n.Span.Line()-1, v.text.LineOf(int(n.Span.End))-2; last > first {
			folds = append(folds, protocol.FoldingRange{StartLine: uint32(first), EndLine: uint32(last)})
		}
	}
	return folds, nil
}
