package format

import (
	"slices"
	"strings"

	"e2/lang/internal/schema"
	"e2/lang/internal/source"
	"e2/lang/internal/syntax"
)

var (
	// listedWords make statements that read as a table when several follow one another.
	listedWords = []string{
		"place", "area", "terrain", "edge", "weather", "icon", "side", "force", "option", "objective", "exit", "plan", "value", "score", "level", "formation",
	}
	// musters are the blocks that list units.
	musters = []string{"deploy", "reinforce", "formation"}
	// areaColumns says which column of a statement holds its areas, however many they are.
	areaColumns = map[string]int{"area": 2, "edge": 2, "exit": 2, "plan": 3}
)

// entry is a line that holds one statement of a list, cut into columns.
type entry struct {
	*line
	cells []string
	body  string
}

// layStatements spells every line of statements, and aligns each run of like ones.
func layStatements(lines []*line) {
	var run []entry
	runKind := ""
	for _, l := range lines {
		e, kind := asEntry(l)
		if l.parted || len(l.lexemes) > 0 && kind != runKind {
			align(run)
			run, runKind = run[:0], kind
		}
		if kind != "" {
			run, runKind = append(run, e), kind
		} else if !l.isRow() {
			l.text = spell(l.lexemes, l.indent())
		}
	}
	align(run)
}

// asEntry gives the kind that an entry shares with those that it aligns with, and "" for any other line.
func asEntry(l *line) (e entry, kind string) {
	end := slices.IndexFunc(l.lexemes, func(lexeme syntax.Lexeme) bool { return !isPhrase(lexeme) })
	if end < 0 {
		end = len(l.lexemes)
	}
	if end == 0 || !isOneBlock(l.lexemes[end:]) || slices.ContainsFunc(l.lexemes[:end], isIrregular) {
		return e, ""
	}
	if kind = l.in.kindOf(syntax.Fold(l.lexemes[0].Text)); kind == "" {
		return e, ""
	}
	e = entry{line: l, body: spell(l.lexemes[end:], l.indent())}
	areaColumn, hasAreas := areaColumns[kind]
	for i, lexeme := range l.lexemes[:end] {
		switch last := len(e.cells) - 1; {
		case i > 0 && (lexeme.Text == ".." || l.lexemes[i-1].Text == ".."):
			e.cells[last] += lexeme.Text
		case i > 2 && slices.Contains([]string{"extends", "from"}, syntax.Fold(l.lexemes[i-1].Text)),
			hasAreas && last == areaColumn && (lexeme.Kind == syntax.WordLexeme || isAnd(lexeme)):
			e.cells[last] += " " + lexeme.Text
		default:
			e.cells = append(e.cells, lexeme.Text)
		}
	}
	return e, kind
}

// kindOf says what a statement of the block aligns with, by its first word.
func (b *block) kindOf(word string) string {
	// A formation's settings and an if stand among the units, and are none.
	isUnit := slices.Contains(musters, b.head) && word != "if" && word != "formation" && schema.Deployment.Entry.Block.Word(word) == nil
	switch {
	case isUnit || b.head == "legend" || b.head == "colors":
		return "entry"
	case slices.Contains(listedWords, word):
		return word
	}
	return ""
}

func isAnd(lexeme syntax.Lexeme) bool { return syntax.Fold(lexeme.Text) == "and" }

func isIrregular(lexeme syntax.Lexeme) bool {
	return lexeme.Kind == syntax.SymbolLexeme && lexeme.Text != ".." && !isAnd(lexeme) || strings.Contains(lexeme.Text, "\n")
}

// isOneBlock tells whether the rest of a line is nothing, or a whole block and no more.
func isOneBlock(rest []syntax.Lexeme) bool {
	depth := 0
	for i, lexeme := range rest {
		switch lexeme.Kind {
		case syntax.OpenLexeme:
			depth++
		case syntax.CloseLexeme:
			depth--
		}
		if depth == 0 {
			return i == len(rest)-1 && lexeme.Kind == syntax.CloseLexeme
		}
	}
	return depth == 0
}

func align(run []entry) {
	var widths []int
	for _, e := range run {
		for i, cell := range e.cells {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			if i < len(e.cells)-1 || e.body != "" {
				widen(&widths[i], cell)
			}
		}
	}
	bodyColumn := 0
	for _, e := range run {
		for i := range len(e.cells) - 1 {
			e.cells[i] = padded(e.cells[i], widths[i])
		}
		if e.text = strings.Join(e.cells, " "); e.body != "" {
			widen(&bodyColumn, e.text)
		}
	}
	for _, e := range run {
		if e.body != "" {
			e.text = padded(e.text, bodyColumn) + " " + e.body
		}
	}
}

func spell(lexemes []syntax.Lexeme, indent int) string {
	var out strings.Builder
	for i, lexeme := range lexemes {
		if i > 0 && !touches(lexemes[:i], lexeme) {
			out.WriteByte(' ')
		}
		if lexeme.Kind == syntax.StringLexeme {
			lexeme.Text = syntax.Reindent(lexeme.Text, indent+indentWidth)
		}
		out.WriteString(lexeme.Text)
	}
	return out.String()
}

// touches tells whether a lexeme follows the earlier ones of its line with no space.
func touches(earlier []syntax.Lexeme, next syntax.Lexeme) bool {
	last := earlier[len(earlier)-1]
	before := syntax.Lexeme{Kind: syntax.LineBreakLexeme}
	if len(earlier) > 1 {
		before = earlier[len(earlier)-2]
	}
	switch {
	case last.Text == "(" || last.Text == "..":
		return true
	case next.Text == "(":
		// Only a call touches, and a statement's head is never one.
		return next.Touches && last.Kind == syntax.WordLexeme && isPhrase(before)
	case last.Text == ",":
		// A space would hide that 1,5 was meant as one number.
		return next.Touches && last.Touches && before.Kind == syntax.NumberLexeme && next.Kind == syntax.NumberLexeme
	case next.Text == "}":
		return last.Text == "{"
	}
	return next.Text == ")" || next.Text == "," || next.Text == ".." || next.Text == ";"
}

// placeComments aligns the comments that end neighbouring lines.
func placeComments(lines []*line) {
	for start := 0; start < len(lines); {
		end, column := start, 0
		for ; end < len(lines) && lines[end].comment != "" && lines[end].text != "" && (end == start || !lines[end].parted); end++ {
			widen(&column, lines[end].lastLine())
		}
		for _, l := range lines[start:end] {
			l.text += spaces(column-source.Columns(l.lastLine())) + "  " + l.comment
		}
		if end == start && lines[start].text == "" {
			lines[start].text = lines[start].comment
		}
		start = max(end, start+1)
	}
}

// lastLine gives, with its indentation, what a comment at the end would follow.
func (l *line) lastLine() string {
	whole := spaces(l.indent()) + l.text
	return whole[strings.LastIndexByte(whole, '\n')+1:]
}
