package lsp

import (
	"cmp"
	"slices"
	"unicode/utf8"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"e2/lang/internal/build"
	"e2/lang/internal/index"
	"e2/lang/internal/schema"
	"e2/lang/internal/source"
	"e2/lang/internal/syntax"
)

// tokenType is a position in tokenTypes, which are all standard so that every theme has a colour for them.
type tokenType uint32

const (
	keywordToken tokenType = iota
	propertyToken
	namespaceToken
	classToken
	typeToken
	enumMemberToken
	variableToken
	functionToken
	stringToken
	numberToken
	commentToken
	operatorToken
	eventToken
)

const (
	declarationModifier = 1 << iota
	standardModifier
	glyphModifier
)

var (
	tokenTypes     = []string{"keyword", "property", "namespace", "class", "type", "enumMember", "variable", "function", "string", "number", "comment", "operator", "event"}
	tokenModifiers = []string{"declaration", "defaultLibrary", "glyph"}
)

type token struct {
	span      source.Span
	kind      tokenType
	modifiers uint32
}

type tokensParams struct {
	TextDocument protocol.TextDocumentIdentifier
	Range        *protocol.Range
}

func (s *server) semanticTokens(p tokensParams) (any, *failure) {
	v, found := s.view(p.TextDocument.URI)
	if !found {
		return nil, nil
	}
	from, to := int32(0), int32(len(v.text.Text))
	if p.Range != nil {
		from, to = v.text.offset(p.Range.Start), v.text.offset(p.Range.End)
	}
	wanted := func(span source.Span) bool { return span.End > from && span.Start < to && v.holds(span) }
	// Of two tokens that start together the earlier one counts, so an author's name beats a built-in word.
	tokens := slices.Concat(v.nameTokens(), v.statementTokens(), v.gridTokens(wanted))
	slices.SortStableFunc(tokens, func(a, b token) int { return cmp.Compare(a.span.Start, b.span.Start) })
	data, last, end := []uint32{}, protocol.Position{}, int32(0)
	for _, t := range tokens {
		if t.span.Start < end || !wanted(t.span) {
			continue
		}
		r := v.text.rangeOf(t.span)
		if r.End.Line != r.Start.Line || r.End == r.Start {
			continue
		}
		if r.Start.Line != last.Line {
			last.Character = 0
		}
		data = append(data, r.Start.Line-last.Line, r.Start.Character-last.Character, r.End.Character-r.Start.Character, uint32(t.kind), t.modifiers)
		last, end = r.Start, t.span.End
	}
	return protocol.SemanticTokens{Data: data}, nil
}

func (v view) nameTokens() (tokens []token) {
	for _, use := range v.index.Uses {
		t := token{span: use.Span, kind: lookOf(use.Symbol.Kind).token}
		switch {
		case !v.holds(use.Span):
			continue
		case use.Span == use.Symbol.Definition:
			t.modifiers = declarationModifier
		case v.isStandard(use.Symbol.Definition):
			t.modifiers = standardModifier
		}
		tokens = append(tokens, t)
	}
	return tokens
}

func (v view) statementTokens() (tokens []token) {
	add := func(span source.Span, kind tokenType) { tokens = append(tokens, token{span: span, kind: kind}) }
	for n := range statements(v.body()) {
		if n.Word.Use == schema.Once && n.Word.Block == nil {
			add(n.Head, propertyToken)
		} else if n.Word.Name != "" {
			add(n.Head, keywordToken)
		}
		for arg, value := range n.Arguments() {
			visitExpr(value, func(e *syntax.Expr) {
				if f, name := functionIn(arg, e); f != nil {
					add(name, functionToken)
				} else if _, is := locationIn(arg, e); is || e.Kind == syntax.Number {
					add(e.Span, numberToken)
				} else if e.Kind == syntax.Word && (arg.Kind == schema.Choice || arg.Kind == schema.Condition || arg.Name == "COLOR") {
					add(e.Span, enumMemberToken)
				}
			})
		}
	}
	for _, cell := range v.index.Cells {
		if v.holds(cell.Span) {
			add(cell.Span, numberToken)
		}
	}
	return tokens
}

// gridTokens gives one token for each run of a glyph, since a map may have a million.
func (v view) gridTokens(wanted func(source.Span) bool) (tokens []token) {
	for _, grid := range v.index.Grids {
		for _, row := range grid.Rows {
			if !wanted(row) {
				continue
			}
			before := rune(-1)
			for offset, character := range build.Glyphs(row) {
				span := row.Part(offset, offset+utf8.RuneLen(character))
				if character == before {
					tokens[len(tokens)-1].span.End = span.End
				} else {
					tokens, before = append(tokens, token{span, glyphToken(grid, character), glyphModifier}), character
				}
			}
		}
	}
	return tokens
}

// glyphToken borrows the types whose usual colours suit the ground: blue keywords for sea, green comments for forest.
func glyphToken(grid index.Grid, character rune) tokenType {
	terrain := grid.Legend[character]
	switch {
	case terrain == nil && character == '.':
		return operatorToken
	case terrain == nil:
		return functionToken
	}
	switch terrain.Name {
	case "clear":
		return operatorToken
	case "deep_sea":
		return keywordToken
	case "shallow_sea", "arctic":
		return variableToken
	case "forest":
		return commentToken
	case "mountain", "broken":
		return stringToken
	case "city", "village":
		return functionToken
	case "desert", "beach":
		return numberToken
	}
	return typeToken
}
