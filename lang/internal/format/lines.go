package format

import (
	"slices"
	"strings"

	"e2/lang/internal/syntax"
)

// line is one line of the result, or several where it holds a long string.
type line struct {
	in      *block
	lexemes []syntax.Lexeme
	comment string
	// parted marks a line that follows an empty one, and dropped a part of an old ruler.
	parted, dropped bool
	// text is the line as laid out, without its indentation. The ruler's lines go above it.
	text  string
	ruler []string
}

// block is the file, or a block of several lines.
type block struct {
	parent *block
	depth  int
	// head is the word that opens it. An if holds what the block around it does, and has that one's.
	head string
	// lines are its own, without those of the blocks inside it.
	lines []*line
}

func (l *line) indent() int { return l.in.depth * indentWidth }

func (l *line) starts(kind syntax.LexemeKind) bool {
	return len(l.lexemes) > 0 && l.lexemes[0].Kind == kind
}

func (l *line) isRow() bool  { return l.starts(syntax.RowLexeme) }
func (l *line) closes() bool { return l.starts(syntax.CloseLexeme) }

func (l *line) opens() bool {
	return len(l.lexemes) > 0 && l.lexemes[len(l.lexemes)-1].Kind == syntax.OpenLexeme
}

func isPhrase(lexeme syntax.Lexeme) bool { return lexeme.Kind >= syntax.WordLexeme }

// withoutIdleSemicolons keeps only those that stand between two statements of one line.
func withoutIdleSemicolons(lexemes []syntax.Lexeme) []syntax.Lexeme {
	kept := lexemes[:0]
	for i, lexeme := range lexemes {
		afterStatement := len(kept) > 0 && (isPhrase(kept[len(kept)-1]) || kept[len(kept)-1].Kind == syntax.CloseLexeme)
		if lexeme.Kind != syntax.SemicolonLexeme || afterStatement && isPhrase(lexemes[i+1]) {
			kept = append(kept, lexeme)
		}
	}
	return kept
}

// joinBraces moves each { that starts a line up to its statement, with the rest of its line if nothing is in the way.
func joinBraces(lexemes []syntax.Lexeme) []syntax.Lexeme {
	joined := make([]syntax.Lexeme, 0, len(lexemes))
	for i := 0; i < len(lexemes); i++ {
		if lexemes[i].Kind != syntax.OpenLexeme || isPhrase(joined[len(joined)-1]) {
			joined = append(joined, lexemes[i])
			continue
		}
		end, commented := len(joined), false
		for ; !isPhrase(joined[end-1]); end-- {
			commented = commented || joined[end-1].Kind == syntax.CommentLexeme
		}
		if !commented && !endsLoosely(joined[:end]) {
			joined = append(joined[:end], lexemes[i])
			continue
		}
		joined = slices.Insert(joined, end, lexemes[i])
		if lexemes[i+1].Kind == syntax.LineBreakLexeme {
			i++
		}
	}
	return joined
}

// endsLoosely tells whether the last line has a string closed by a curled quote, which a later quote could take over.
func endsLoosely(lexemes []syntax.Lexeme) bool {
	for _, lexeme := range slices.Backward(lexemes) {
		if lexeme.Kind == syntax.LineBreakLexeme {
			break
		}
		if lexeme.Kind == syntax.StringLexeme && !strings.HasSuffix(lexeme.Text, `"`) {
			return true
		}
	}
	return false
}

// tallBraces marks both braces of each block that has a line break in it.
func tallBraces(lexemes []syntax.Lexeme) []bool {
	tall, lastBreak := make([]bool, len(lexemes)), -1
	var open []int
	for i, lexeme := range lexemes {
		switch lexeme.Kind {
		case syntax.LineBreakLexeme:
			lastBreak = i
		case syntax.OpenLexeme:
			open = append(open, i)
		case syntax.CloseLexeme:
			start := open[len(open)-1]
			open, tall[start], tall[i] = open[:len(open)-1], lastBreak > start, lastBreak > start
		}
	}
	return tall
}

// splitLines keeps the author's line breaks, and adds those that give a tall block's braces the ends of their lines.
func splitLines(lexemes []syntax.Lexeme) (lines []*line, blocks []*block) {
	in, tall := &block{}, tallBraces(lexemes)
	blocks = []*block{in}
	var current *line
	// full is set once the current line can take only a comment.
	breaks, full, head := 0, false, ""
	for i, lexeme := range lexemes {
		switch {
		case lexeme.Kind == syntax.LineBreakLexeme:
			current, breaks = nil, breaks+1
			continue
		case lexeme.Kind == syntax.SemicolonLexeme && full:
			continue
		case lexeme.Kind == syntax.CloseLexeme && tall[i]:
			current, in = nil, in.parent
		case isPhrase(lexeme) && (i == 0 || !isPhrase(lexemes[i-1])):
			head = syntax.Fold(lexeme.Text)
		}
		if current == nil || full && lexeme.Kind != syntax.CommentLexeme {
			current = &line{in: in, lexemes: lexemes[i:i], parted: breaks > 1}
			lines, in.lines = append(lines, current), append(in.lines, current)
		}
		if breaks, full = 0, tall[i]; lexeme.Kind == syntax.CommentLexeme {
			current.comment = lexeme.Text
			continue
		}
		current.lexemes = current.lexemes[:len(current.lexemes)+1]
		if lexeme.Kind == syntax.OpenLexeme && tall[i] {
			if head == "if" {
				head = in.head
			}
			in = &block{parent: in, depth: in.depth + 1, head: head}
			blocks = append(blocks, in)
		}
	}
	return lines, blocks
}
