package build

import (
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

// withTypeTables gives a technology's own statements with the unit statements that its tables stand for.
func (c *compiler) withTypeTables(own, inherited schema.Body) schema.Body {
	tables := map[*schema.Node]*wordTable{}
	for n := range own.All("units") {
		tables[n] = c.wordTable(n, TypeColumns(), "name, title, extends and the words of a unit")
	}
	if len(tables) == 0 {
		return own
	}
	r := cellReader{c, declaredTypes(inherited.Then(own), tables)}
	body := schema.Body{Block: own.Block, Lossy: own.Lossy}
	for _, n := range own.Nodes {
		if t := tables[n]; t != nil {
			rows := r.bind(t, schema.Technology, schema.Unit, r.typeHeader)
			body.Nodes, body.Lossy = append(body.Nodes, rows.Nodes...), body.Lossy || rows.Lossy
		} else {
			body.Nodes = append(body.Nodes, n)
		}
	}
	return body
}

// declaredTypes gives the names and titles that a cell may use, ahead of the types themselves.
func declaredTypes(body schema.Body, tables map[*schema.Node]*wordTable) *headings {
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

// typeHeader gives a row's statement with an empty block, or nil if it has no name.
func (r cellReader) typeHeader(t *wordTable, row []table.Cell) *syntax.Statement {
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
		s.Args = append(s.Args, syntax.Atom(parent.Span, "extends"), r.names.atom(parent))
	}
	return s
}
