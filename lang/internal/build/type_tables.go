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

// TypeColumns lists the columns of a table of unit types.
func TypeColumns() []string {
	names := []string{"name", "title", "extends"}
	for _, column := range schema.Unit.Columns() {
		names = append(names, column.Name)
	}
	return names
}

// typeTable is the rows of a units statement.
type typeTable struct {
	rows [][]table.Cell
	// columns has "" for a heading that was not understood.
	columns []string
	// lossy marks a table that may have lost a row or a cell to a mistake.
	lossy bool
}

func (t *typeTable) cell(row []table.Cell, column string) table.Cell {
	if i := slices.Index(t.columns, column); i >= 0 {
		return row[i]
	}
	return table.Cell{}
}

// withTypeTables gives a technology's own statements with the unit statements that its tables stand for.
func (c *compiler) withTypeTables(own, inherited schema.Body) schema.Body {
	tables := map[*schema.Node]*typeTable{}
	for n := range own.All("units") {
		tables[n] = c.typeTable(n)
	}
	if len(tables) == 0 {
		return own
	}
	r := typeReader{c, declaredTypes(inherited.Then(own), tables)}
	body := schema.Body{Block: own.Block, Lossy: own.Lossy}
	for _, n := range own.Nodes {
		if t := tables[n]; t != nil {
			rows := r.bind(t)
			body.Nodes, body.Lossy = append(body.Nodes, rows.Nodes...), body.Lossy || rows.Lossy
		} else {
			body.Nodes = append(body.Nodes, n)
		}
	}
	return body
}

func (c *compiler) typeTable(n *schema.Node) *typeTable {
	known := newHeadings("column", TypeColumns(), nil, false)
	written, ok := c.table(n, known.knows)
	if written == nil {
		return &typeTable{lossy: !ok}
	}
	// The icons and sounds that a sheet can name are those of the file that reads it.
	c.byText[written.Header[0].Span.File] = c.byText[n.Span.File]
	columns := c.distinctHeadings(known, written.Header, "column")
	if slices.Contains(columns, "name") {
		return &typeTable{written.Rows, columns, !ok}
	}
	if !slices.Contains(columns, "") {
		c.diags.Errorf(written.Header[0].Span, diag.BadTable, `this table has no column "name"`).
			Helpf("its first row names the columns: name, title, extends and the words of a unit")
	}
	return &typeTable{lossy: true}
}

// declaredTypes gives the names and titles that a cell may use, ahead of the types themselves.
func declaredTypes(body schema.Body, tables map[*schema.Node]*typeTable) *headings {
	var names, titles []string
	positions := map[string]int{}
	declare := func(name, title string) {
		if _, known := positions[name]; !known {
			positions[name], names, titles = len(names), append(names, name), append(titles, name)
		}
		if title != "" {
			titles[positions[name]] = title
		}
	}
	for _, n := range body.Nodes {
		if t := tables[n]; t != nil {
			for _, row := range t.rows {
				declare(table.Key(t.cell(row, "name").Text), t.cell(row, "title").Text)
			}
		} else if n.Word.Block == schema.Unit {
			declare(n.Text("NAME"), n.Text("Title"))
		}
	}
	return newHeadings("unit type", names, titles, false)
}

// typeReader rewrites each row as the statement that it stands for, so that both are checked alike.
type typeReader struct {
	*compiler
	types *headings
}

func (r typeReader) bind(t *typeTable) schema.Body {
	settings := make([]schema.Column, len(t.columns))
	for i, name := range t.columns {
		settings[i], _ = schema.Unit.Column(name)
	}
	rows := syntax.Block{Lossy: t.lossy}
	for _, row := range t.rows {
		s := r.header(t, row)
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
	return schema.Bind(schema.Technology, &rows, r.diags)
}

// header gives a row's statement with an empty block, or nil if it has no name.
func (r typeReader) header(t *typeTable, row []table.Cell) *syntax.Statement {
	name := t.cell(row, "name")
	switch {
	case name.Text == "":
		r.diags.Errorf(name.Span, diag.BadTable, "this cell needs the name of a unit type")
		return nil
	case !syntax.IsName(table.Key(name.Text)):
		r.diags.Errorf(name.Span, diag.BadCell, "%s cannot be the name of a unit type", diag.Quote(name.Text)).
			Helpf("a name is letters, digits, _ and -, with at least one letter; a title can be anything")
		return nil
	}
	s := statementOf(name, "unit", syntax.Atom(name.Span, table.Key(name.Text)))
	s.Span, s.Block = row[0].Span.Through(row[len(row)-1].Span), &syntax.Block{}
	if title := t.cell(row, "title"); title.Text != "" {
		s.Args = append(s.Args, textOf(title))
	}
	if parent := t.cell(row, "extends"); parent.Text != "" {
		s.Args = append(s.Args, syntax.Atom(parent.Span, "extends"), r.types.atom(parent))
	}
	return s
}

// set puts a cell into the unit's block, where the columns of one inner block share a statement.
func (r typeReader) set(unit *syntax.Block, column schema.Column, cell table.Cell) {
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
	return slices.Contains([]string{"yes", "x"}, table.Key(cell.Text))
}

// soundFile needs no quotes, since a table drops those around a cell.
var soundFile = regexp.MustCompile(`(?i)^["“„]?.*\.(wav|voc)\b["“”]?`)

// arguments reads a cell as what would follow the word.
func (r typeReader) arguments(word *schema.Word, cell table.Cell) (args []*syntax.Expr) {
	switch path := soundFile.FindString(cell.Text); {
	case word.Takes("FLAG") && isTicked(cell):
		return nil
	case len(word.Args) == 1 && word.Args[0].Kind == schema.Text && word.Or == nil:
		return []*syntax.Expr{textOf(cell)}
	case word.Takes("file.wav") && path != "":
		args, cell = []*syntax.Expr{textOf(cell.Part(0, len(path)))}, cell.Part(len(path), len(cell.Text))
	}
	for parts := cell.Fields(); len(parts) > 0; {
		arg, taken := parts[0].Atom(), 1
		if word.Takes("TYPE") && arg.Kind == syntax.Word {
			arg, taken = r.longestType(parts)
		}
		args, parts = append(args, arg), parts[taken:]
	}
	return args
}

// longestType reads as many of the first words as spell one type's name or title, or else one word.
func (r typeReader) longestType(parts []table.Cell) (name *syntax.Expr, taken int) {
	const mostWords = 6
	name, taken = r.types.atom(parts[0]), 1
	joined := parts[0]
	for i := 1; i < min(len(parts), mostWords); i++ {
		joined.Span, joined.Text = joined.Span.Through(parts[i].Span), joined.Text+" "+parts[i].Text
		if r.types.knows(table.Key(joined.Text)) && !strings.Contains(joined.Span.Source(), ",") {
			name, taken = r.types.atom(joined), i+1
		}
	}
	return name, taken
}
