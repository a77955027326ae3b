package syntax

import (
	"strings"
	"unicode/utf8"

	"e2/lang/internal/diag"
	"e2/lang/internal/source"
)

// Piece is a token and its place. Blanks and comments lie between pieces.
type Piece struct {
	Kind LexemeKind
	Span source.Span
	// Unclosed marks a string that lacks its closing quote.
	Unclosed bool
}

// Pieces cuts up a file however broken it is. The last piece is a line break at the file's end.
func Pieces(file *source.File) []Piece {
	tokens, _ := lex(file, new(diag.List), false)
	pieces := make([]Piece, len(tokens))
	for i, t := range tokens {
		pieces[i] = Piece{Kind: lexemeKinds[t.kind], Span: file.Span(int(t.start), int(t.end))}
		if first, _ := utf8.DecodeRuneInString(file.Text[t.start:t.end]); t.kind == slip && strings.ContainsRune(quotes, first) {
			pieces[i].Kind, pieces[i].Unclosed = StringLexeme, true
		}
	}
	return pieces
}

// WordAround gives the word, whole or half typed, that an offset is in or next to. It may be empty.
func WordAround(file *source.File, at int) source.Span {
	inWord := func(r rune) bool { return isWordPart(r) || isMinus(r) || r == '.' }
	start, end := len(strings.TrimRightFunc(file.Text[:at], inWord)), len(file.Text)-len(strings.TrimLeftFunc(file.Text[at:], inWord))
	if dots := strings.LastIndex(file.Text[start:at], ".."); dots >= 0 {
		start += dots + len("..")
	}
	if dots := strings.Index(file.Text[at:end], ".."); dots >= 0 {
		end = at + dots
	}
	return file.Span(start, end)
}

// Unquoted gives a string or a cell without the quotes that it may have.
func Unquoted(span source.Span) source.Span {
	inside := strings.TrimLeft(span.Source(), quotes)
	start := len(span.Source()) - len(inside)
	if start == 0 {
		return span
	}
	return span.Part(start, start+len(strings.TrimRight(inside, quotes)))
}
