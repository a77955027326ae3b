package syntax

import (
	"strings"

	"e2/lang/internal/diag"
	"e2/lang/internal/source"
)

// Lexeme is a piece of the text as it is written, comments included.
type Lexeme struct {
	Kind LexemeKind
	// Text is, for a row, all that follows its first |.
	Text string
	// Number is what stands before a row's first |.
	Number string
	// Touches tells that no blank parts it from the lexeme before.
	Touches bool
}

// LexemeKind tells lexemes apart. Those from WordLexeme on make up a statement's head and arguments.
type LexemeKind uint8

const (
	LineBreakLexeme LexemeKind = iota
	CommentLexeme
	SemicolonLexeme
	OpenLexeme
	CloseLexeme
	RowLexeme
	WordLexeme
	NumberLexeme
	StringLexeme
	SymbolLexeme
)

var lexemeKinds = [...]LexemeKind{
	endOfFile: LineBreakLexeme, lineBreak: LineBreakLexeme, semicolon: SemicolonLexeme, openBrace: OpenLexeme, closeBrace: CloseLexeme,
	row: RowLexeme, word: WordLexeme, number: NumberLexeme, text: StringLexeme, symbol: SymbolLexeme, slip: SymbolLexeme,
}

// Lexemes gives all of a file that parses but its blanks. The last one is a line break.
func Lexemes(file *source.File) []Lexeme {
	tokens, _ := lex(file, new(diag.List), true)
	lexemes, end := make([]Lexeme, 0, len(tokens)), int32(0)
	for _, t := range tokens {
		lexeme := Lexeme{Kind: lexemeKinds[t.kind], Text: file.Text[t.start:t.end], Touches: t.start == end}
		switch before := strings.TrimFunc(file.Text[end:t.start], IsBlank); {
		case t.kind == row:
			lexeme.Number = strings.TrimRightFunc(strings.TrimSuffix(before, "|"), IsBlank)
		case before != "":
			lexemes = append(lexemes, Lexeme{Kind: CommentLexeme, Text: before})
		case t.kind == word && isLogical(Fold(lexeme.Text)):
			lexeme.Kind = SymbolLexeme
		}
		lexemes, end = append(lexemes, lexeme), t.end
	}
	return lexemes
}

// Reindent moves the lines of a string, as it is written, to another indentation. Its value stays the same.
func Reindent(written string, indent int) string {
	lines := strings.Split(written, "\n")
	last, common := len(lines)-1, len(written)*4
	if last == 0 {
		return written
	}
	lines[last] = strings.TrimSuffix(lines[last], tripleQuote)
	for _, line := range lines[1:] {
		if strings.TrimFunc(line, IsBlank) != "" {
			common = min(common, indentation(line))
		}
	}
	for i, line := range lines {
		// Blanks before the closing quotes may keep a quote or a backslash away from them.
		if i < last {
			line = strings.TrimRightFunc(line, IsBlank)
		}
		switch body := strings.TrimLeftFunc(line, IsBlank); {
		case i > 0 && body != "":
			line = strings.Repeat(" ", indent+indentation(line)-common) + body
		case i == last:
			line = strings.Repeat(" ", indent)
		}
		lines[i] = line
	}
	return strings.Join(lines, "\n") + tripleQuote
}

// IsName tells whether a text reads back as one word, and as itself.
func IsName(name string) bool {
	tokens, _ := lex(&source.File{Text: name}, new(diag.List), false)
	return tokens[0] == token{0, int32(len(name)), word} && name == Fold(name) && !isLogical(name)
}
