package lsp

import (
	"slices"
	"strings"

	"e2/engine/scenario"
	"e2/lang/internal/diag"
	"e2/lang/internal/schema"
	"e2/lang/internal/source"
	"e2/lang/internal/syntax"
)

// site is the place where the author is typing. It is read from tokens, since the statement there is half written.
type site struct {
	text *text
	at   int32
	// typed is what a completion replaces: a word, or the inside of a string.
	typed source.Span
	// before is the statement up to what is being typed.
	before []syntax.Piece
	// inside is the string, row or comment that holds the cursor, if one does.
	inside syntax.Piece

	// mended is the file with its braces closed and a stand-in for the statement, which starts at anchor.
	mended string
	anchor int32
	// block and written are the enclosing block, and owner its statement. block is nil under an unknown word.
	block   *schema.Block
	written *syntax.Block
	owner   *syntax.Statement
}

const standIn = "x_x_x_x"

func siteAt(t *text, at int32) *site {
	s := &site{text: t, at: at, typed: syntax.WordAround(t.File, int(at))}
	pieces := syntax.Pieces(t.File)
	next := 0 // the first piece that does not lie before the cursor
	for next < len(pieces)-1 && pieces[next].Span.End <= at && !holdsCursor(pieces[next], at) {
		next++
	}
	gap := t.Line(t.LineOf(int(at))).Start
	if next > 0 {
		gap = max(gap, pieces[next-1].Span.End)
	}
	if p := pieces[next]; holdsCursor(p, at) {
		s.inside = p
	} else if hash := strings.IndexByte(t.Text[gap:at], '#'); hash >= 0 && p.Kind == syntax.LineBreakLexeme {
		s.inside = syntax.Piece{Kind: syntax.CommentLexeme, Span: t.Span(int(gap)+hash, int(at))}
		return s
	}
	switch s.inside.Kind {
	case syntax.RowLexeme:
		s.findBlock(t.Text, s.inside.Span.Start, s.inside.Span.End)
		return s
	case syntax.StringLexeme:
		s.typed = syntax.Unquoted(s.inside.Span)
		if s.inside.Unclosed {
			s.typed.End = at
		}
		s.typed.Start, s.typed.End = min(s.typed.Start, at), max(s.typed.End, at)
	}
	first, last := next, next
	// One line break stands for a run of empty lines, and the cursor may be on any of them.
	onEmptyLine := pieces[next].Kind == syntax.LineBreakLexeme && pieces[next].Span.Start < at
	for !onEmptyLine && first > 0 && pieces[first-1].Kind >= syntax.WordLexeme {
		first--
	}
	for pieces[last].Kind >= syntax.WordLexeme {
		last++
	}
	start, end := at, at
	if last > first {
		start, end = min(start, pieces[first].Span.Start), max(end, pieces[last-1].Span.End)
	}
	s.before = slices.DeleteFunc(pieces[first:next], func(p syntax.Piece) bool { return p.Span.End > s.typed.Start })
	s.findBlock(t.Text[:start]+standIn+t.Text[end:], start, start+int32(len(standIn)))
	return s
}

func holdsCursor(p syntax.Piece, at int32) bool {
	if p.Kind == syntax.RowLexeme {
		return p.Span.Start <= at && at <= p.Span.End
	}
	return p.Kind == syntax.StringLexeme && p.Span.Start < at && (at < p.Span.End || at == p.Span.End && p.Unclosed)
}

// findBlock lets the parser, which mends braces by the indentation, say what encloses the text from start to end.
// Where it cannot, the open braces are closed at the end of the file, or else right after that text.
func (s *site) findBlock(text string, start, end int32) {
	parse := func(text string) bool {
		s.mended, s.written = text, syntax.Parse(&source.File{Text: text}, new(diag.List))
		return s.written != nil
	}
	if !parse(text) && !parse(withBracesClosed(text)) && !parse(withBracesClosed(text[:end])) {
		return
	}
	s.anchor, s.block = start, schema.File
	for s.block != nil {
		i := slices.IndexFunc(s.written.Statements, func(statement *syntax.Statement) bool {
			return statement.Block != nil && statement.Block.Open.End <= start && start < max(statement.Span.End, rowsEnd(statement.Block))
		})
		if i < 0 {
			return
		}
		s.owner = s.written.Statements[i]
		word := wordFor(s.block, s.owner.Head.Text)
		if s.block, s.written = nil, s.owner.Block; word != nil {
			s.block = word.Block
		}
	}
}

// rowsEnd lies past the last row, which may be empty and so start where an unclosed block ends.
func rowsEnd(block *syntax.Block) int32 {
	end := int32(0)
	if len(block.Rows) > 0 {
		end = block.Rows[len(block.Rows)-1].End + 1
	}
	if n := len(block.Statements); n > 0 && block.Statements[n-1].Block != nil {
		end = max(end, rowsEnd(block.Statements[n-1].Block))
	}
	return end
}

func wordFor(block *schema.Block, head string) *schema.Word {
	if word := block.Word(head); word != nil {
		return word
	}
	return block.Entry
}

func withBracesClosed(text string) string {
	open := 0
	for _, p := range syntax.Pieces(&source.File{Text: text}) {
		if p.Kind == syntax.OpenLexeme {
			open++
		} else if p.Kind == syntax.CloseLexeme && open > 0 {
			open--
		}
	}
	return text + strings.Repeat("\n}", open)
}

func textOf(p syntax.Piece) string { return syntax.Fold(p.Span.Source()) }

// nextArguments gives the arguments that may follow the written ones, and the keywords that may.
func nextArguments(word *schema.Word, pieces []syntax.Piece) (args []*schema.Arg, keywords []string) {
	var written []*syntax.Expr
	for i, p := range pieces {
		// A range counts as its first half, and one that is being typed as nothing yet.
		switch text := textOf(p); {
		case text == ".." && i == len(pieces)-1 && len(written) > 0:
			written = written[:len(written)-1]
		case p.Kind == syntax.SymbolLexeme || i > 0 && textOf(pieces[i-1]) == "..":
		case endsInCount(word, pieces[:i]) && isUnitOfTime(text):
		case p.Kind == syntax.StringLexeme:
			written = append(written, &syntax.Expr{Kind: syntax.String})
		default:
			written = append(written, syntax.Atom(p.Span, text))
		}
	}
	form := word.FormFor(written)
	if len(written) == 0 && word.Or != nil && word.Or[0][0].Keyword == "" && word.Or[0][0].Kind != form[0].Kind {
		args = append(args, &word.Or[0][0])
	}
	keywords = word.NextKeywords(written)
	for i := range form {
		arg := &form[i]
		switch at := arg.KeywordAt(written); {
		case at < 0 && arg.Name == "file.csv" && len(written) == 1 && written[0].IsWord(arg.Keyword):
			return []*schema.Arg{arg}, nil // only the path that is to come tells it from a name
		case at < 0:
		case arg.Kind == schema.Border && at == len(written)-2:
			return nil, []string{"and"}
		case arg.Kind == schema.Border && at < len(written)-3:
			return nil, nil
		case at == len(written)-1 || arg.Repeats || arg.Kind == schema.Border:
			return []*schema.Arg{arg}, nil
		default:
			written = slices.Delete(written, at, at+2)
		}
	}
	for i := range form {
		arg, given := &form[i], false
		if arg.Keyword != "" {
			continue
		}
		for len(written) > 0 && arg.Fits(written[0]) && (!given || arg.Repeats) {
			written, given = written[1:], true
		}
		if len(written) == 0 && (!given || arg.Repeats) {
			args = append(args, arg)
		}
		if !given && !arg.Optional {
			break
		}
	}
	return args, keywords
}

// endsInCount tells whether a statement's arguments end in the number of a duration, which a unit may follow.
func endsInCount(word *schema.Word, pieces []syntax.Piece) bool {
	last := len(pieces) - 1
	return last >= 0 && pieces[last].Kind == syntax.NumberLexeme && slices.ContainsFunc(word.Args, func(arg schema.Arg) bool {
		return arg.Kind == schema.Duration && (last == 0 && arg.Keyword == "" || last > 0 && textOf(pieces[last-1]) == arg.Keyword)
	})
}

func isUnitOfTime(word string) bool {
	plural := strings.TrimSuffix(word, "s") + "s"
	return plural == "turns" || slices.Contains(scenario.TimeUnits(), plural)
}

// openCall gives the function whose parentheses are open after some pieces, and which argument comes next.
func openCall(pieces []syntax.Piece) (f *schema.Function, argument int) {
	depth := 0
	for i, p := range slices.Backward(pieces) {
		switch text := textOf(p); {
		case text == ")":
			depth++
		case text == "," && depth == 0:
			argument++
		case text == "(" && depth > 0:
			depth--
		case text == "(" && i > 0 && pieces[i-1].Span.End == p.Span.Start:
			return schema.FunctionNamed(textOf(pieces[i-1])), argument
		case text == "(":
			return nil, 0
		}
	}
	return nil, 0
}
