package build

import (
	"regexp"
	"slices"
	"strings"

	"e2/lang/internal/diag"
	"e2/lang/internal/schema"
	"e2/lang/internal/syntax"
	"e2/lang/internal/table"
)

// wordTable is a table whose rows each stand for a statement, and whose columns are the words of its block.
type wordTable struct {
	rows [][]table.Cell
	// columns has "" for a heading that was not understood.
	columns []string
	// lossy marks a table that may have lost a row or a cell to a mistake.
	lossy bool
}

func (t *wordTable) cell(row []table.Cell, column string) table.Cell {
	if i := slices.Index(t.columns, column); i >= 0 {
		return row[i]
	}
	return table.Cell{}
}

// wordTable reads one that may have these columns, and needs the first of them.
func (c *compiler) wordTable(n *schema.Node, allowed []string, summary string) *wordTable {
	known := newHeadings("column", allowed, nil, false)
	written, ok := c.table(n, known.knows)
	if written == nil {
		return &wordTable{lossy: !ok}
	}
	// The icons and sounds that a sheet can name are those of the file that reads it.
	c.byText[written.Header[0].Span.File] = c.byText[n.Span.File]
	columns := c.distinctHeadings(known, written.Header, "column")
	if slices.Contains(columns, allowed[0]) {
		return &wordTable{written.Rows, columns, !ok}
	}
	if !slices.Contains(columns, "") {
		c.diags.Errorf(written.Header[0].Span, diag.BadTable, "this table has no column %q", allowed[0]).Helpf("its first row names the columns: %s", summary)
	}
	return &wordTable{lossy: true}
}

// cellReader rewrites each row as the statement that it stands for, so that both are checked alike.
type cellReader struct {
	*compiler
	// names are those that a cell may spell by their titles: unit types, or forces.
	names *headings
}

// bind takes the block that the statements stand in, their own block, and what makes the head of one.
func (r cellReader) bind(t *wordTable, outer, inner *schema.Block, header func(*wordTable, []table.Cell) *syntax.Statement) schema.Body {
	settings := make([]schema.Column, len(t.columns))
	for i, name := range t.columns {
		settings[i], _ = inner.Column(name)
	}
	rows := syntax.Block{Lossy: t.lossy}
	for _, row := range t.rows {
		s := header(t, row)
		if s == nil {
			rows.Lossy = true
			continue
		}
		for i, cell := range row {
			switch {
			case cell.Text == "":
			case settings[i].Path != nil:
				r.set(s.Block, settings[i], cell)
			case t.columns[i] == "":
				s.Block.Lossy = true
			}
		}
		rows.Statements = append(rows.Statements, s)
	}
	return schema.Bind(outer, &rows, r.diags)
}

// set puts a cell into a row's block, where the columns of one inner block share a statement.
func (r cellReader) set(unit *syntax.Block, column schema.Column, cell table.Cell) {
	block, word := unit, column.Word()
	for _, outer := range column.Path[:len(column.Path)-1] {
		block = statementFor(block, outer, cell).Block
	}
	switch {
	case word.Use != schema.Once:
		for _, part := range cell.Split(";") {
			block.Statements = append(block.Statements, statementOf(part, word.Name, r.arguments(word, part)...))
		}
	case word.Args != nil:
		s := statementFor(block, word, cell)
		s.Span, s.Head.Span, s.Args = cell.Span, cell.Span, r.arguments(word, cell)
	case isTicked(cell):
		statementFor(block, word, cell)
	case isUnticked(cell):
	default:
		r.diags.Errorf(cell.Span, diag.BadCell, "%s takes yes or x, not %s", column.Name, diag.Quote(cell.Text)).
			Helpf("leave the cell empty for a type without it; an heir cannot drop its parent's")
		unit.Lossy = true
	}
}

// statementFor finds or adds the word's statement.
func statementFor(block *syntax.Block, word *schema.Word, cell table.Cell) *syntax.Statement {
	for _, s := range block.Statements {
		if s.Head.IsWord(word.Name) {
			return s
		}
	}
	s := statementOf(cell, word.Name)
	if word.Block != nil {
		s.Block = &syntax.Block{}
	}
	block.Statements = append(block.Statements, s)
	return s
}

func isTicked(cell table.Cell) bool {
	return slices.Contains([]string{"yes", "x", "true"}, table.Key(cell.Text))
}

// isUnticked tells a spreadsheet's empty tick box, which is never saved as an empty cell.
func isUnticked(cell table.Cell) bool { return table.Key(cell.Text) == "false" }

// soundFile needs no quotes, since a table drops those around a cell.
var soundFile = regexp.MustCompile(`(?i)^["“„]?.*\.(wav|voc)\b["“”]?`)

// arguments reads a cell as what would follow the word.
func (r cellReader) arguments(word *schema.Word, cell table.Cell) (args []*syntax.Expr) {
	switch path := soundFile.FindString(cell.Text); {
	case word.Takes("FLAG") && isTicked(cell):
		return nil
	case word.Takes("FLAG") && isUnticked(cell):
		return []*syntax.Expr{syntax.Atom(cell.Span, "no")}
	case len(word.Args) == 1 && word.Takes("FORCE") && !word.Args[0].Repeats:
		return []*syntax.Expr{r.names.atom(cell)} // an unknown title is still one name
	case len(word.Args) == 1 && word.Args[0].Kind == schema.Text && word.Or == nil:
		return []*syntax.Expr{textOf(cell)}
	case word.Takes("file.wav") && path != "":
		args, cell = []*syntax.Expr{textOf(cell.Part(0, len(path)))}, cell.Part(len(path), len(cell.Text))
	}
	for parts := cell.Fields(); len(parts) > 0; {
		arg, taken := parts[0].Atom(), 1
		if word.Takes("TYPE") && arg.Kind == syntax.Word {
			arg, taken = r.longestName(parts)
		}
		args, parts = append(args, arg), parts[taken:]
	}
	return args
}

// longestName reads as many of the first words as spell one name or title, or else one word.
func (r cellReader) longestName(parts []table.Cell) (name *syntax.Expr, taken int) {
	const mostWords = 6
	name, taken = r.names.atom(parts[0]), 1
	joined := parts[0]
	for i := 1; i < min(len(parts), mostWords); i++ {
		joined.Span, joined.Text = joined.Span.Through(parts[i].Span), joined.Text+" "+parts[i].Text
		if r.names.knows(table.Key(joined.Text)) && !strings.Contains(joined.Span.Source(), ",") {
			name, taken = r.names.atom(joined), i+1
		}
	}
	return name, taken
}
