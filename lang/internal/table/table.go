// Package table reads tables, from rows in the source or from a spreadsheet's export, into one form.
package table

import (
	"regexp"
	"slices"
	"strings"

	"e2/lang/internal/diag"
	"e2/lang/internal/source"
	"e2/lang/internal/syntax"
)

// Table has a header and rows that are all as long as it. Empty rows, empty columns and notes are left out.
type Table struct {
	Header []Cell
	Rows   [][]Cell
}

// Cell is a text without the blanks around it. A cell that sets nothing is empty.
type Cell struct {
	Span source.Span
	Text string
	// fromSheet marks a cell whose number may have a decimal comma.
	fromSheet bool
}

// Key spells a text so that names and titles compare alike, whatever their letter case and with a space for _.
func Key(text string) string {
	return strings.Join(strings.FieldsFunc(syntax.Fold(text), func(r rune) bool { return r == '_' || r == '\n' || syntax.IsBlank(r) }), "_")
}

var decimalComma = regexp.MustCompile(`(\d),(\d\d?)$`)

// Atom reads the cell as a number or a word.
func (c Cell) Atom() *syntax.Expr {
	if c.fromSheet {
		return syntax.Atom(c.Span, decimalComma.ReplaceAllString(c.Text, "$1.$2"))
	}
	return syntax.Atom(c.Span, c.Text)
}

// Split gives the parts of a cell between separators, leaving out the empty ones.
func (c Cell) Split(separator string) (parts []Cell) {
	written, from := c.Span.Source(), 0
	for text := range strings.SplitSeq(c.Text, separator) {
		part := Cell{Span: c.Span, Text: strings.TrimFunc(text, syntax.IsBlank)}
		if at := strings.Index(written[from:], part.Text); at >= 0 {
			part.Span, from = c.Span.Part(from+at, from+at+len(part.Text)), from+at+len(part.Text)
		}
		if part.Text != "" {
			parts = append(parts, part)
		}
	}
	return parts
}

// Part gives a stretch of the cell's text, at its own place in the file if it can be found there.
func (c Cell) Part(from, to int) Cell {
	if at := strings.Index(c.Span.Source(), c.Text); at >= 0 {
		c.Span = c.Span.Part(at+from, at+to)
	}
	c.Text = c.Text[from:to]
	return c
}

// field ends at a blank, or at a comma that is not between two digits.
var field = regexp.MustCompile(`(?:\d,\d|[^,\s\p{Z}])+`)

// Fields gives the words and numbers of a cell.
func (c Cell) Fields() (fields []Cell) {
	for _, at := range field.FindAllStringIndex(c.Text, -1) {
		fields = append(fields, c.Part(at[0], at[1]))
	}
	return fields
}

func newCell(span source.Span, text string) Cell {
	written := span.Source()
	lead := len(written) - len(strings.TrimLeftFunc(written, syntax.IsBlank))
	span = span.Part(lead, max(lead, len(strings.TrimRightFunc(written, syntax.IsBlank))))
	if text = strings.TrimFunc(text, syntax.IsBlank); syntax.Fold(text) == "-" {
		text = ""
	}
	return Cell{Span: span, Text: text}
}

var (
	markdownRule = regexp.MustCompile(`^[\s|:]*(--|:-|-:)[-\s|:]*$`)
	quoted       = regexp.MustCompile(`^["“„]([^"“”„]*)["“”]$`)
)

// IsRule tells whether a row is a Markdown rule, which a table skips.
func IsRule(row string) bool { return markdownRule.MatchString(syntax.Fold(row)) }

// FromRows reads the rows of a block. It gives nil if there are none.
func FromRows(rows []source.Span, diags *diag.List) *Table {
	var records [][]Cell
	cells := 0
	for _, row := range rows {
		if cells += 1 + strings.Count(row.Source(), "|"); isTooLarge(cells, rows[0], diags) {
			return nil
		}
	}
	for _, row := range rows {
		if IsRule(row.Source()) {
			continue
		}
		var record []Cell
		at := 0
		for text := range strings.SplitSeq(row.Source(), "|") {
			cell := newCell(row.Part(at, at+len(text)), text)
			if strings.ContainsAny(cell.Text, `"“„`) {
				cell.Text = quoted.ReplaceAllString(cell.Text, "$1")
			}
			record = append(record, cell)
			at += len(text) + 1
		}
		// A row that is closed early has most likely lost a cell, and every value after that is in the wrong column.
		if len(records) > 0 && records[0][len(records[0])-1].Text == "" && len(record) <= lastHeading(records[0])+1 && strings.HasSuffix(strings.TrimRightFunc(row.Source(), syntax.IsBlank), "|") && !isEmpty(record) {
			diags.Warnf(row, diag.ShortRow, "this row has fewer cells than the header, so its last columns are left empty").
				Helpf("see that each value stands under its heading, and fill the row up with empty cells")
		}
		records = append(records, record)
	}
	return fromRecords(records, diags)
}

// maxCells has room for a chart of the most unit types, and bounds the memory of a table.
const maxCells = 2_000_000

func isTooLarge(cells int, at source.Span, diags *diag.List) bool {
	if cells > maxCells {
		diags.Errorf(at, diag.Limit, "this table has more than %d cells", maxCells)
	}
	return cells > maxCells
}

func lastHeading(header []Cell) int {
	for i, cell := range slices.Backward(header) {
		if cell.Text != "" && Key(cell.Text) != "notes" {
			return i
		}
	}
	return 0
}

func isEmpty(record []Cell) bool {
	return !slices.ContainsFunc(record, func(cell Cell) bool { return cell.Text != "" })
}

func fromRecords(records [][]Cell, diags *diag.List) *Table {
	if records = slices.DeleteFunc(records, isEmpty); len(records) == 0 {
		return nil
	}
	header, rows := records[0], records[1:]
	columns := keptColumns(header, rows)
	if columns == nil {
		return nil // it holds nothing but notes
	}
	if isTooLarge(len(columns)*len(rows), header[0].Span, diags) {
		return nil
	}
	t := &Table{Header: pick(header, columns)}
	var strays []Cell
	for _, row := range rows {
		for i, cell := range row {
			if cell.Text != "" && (i >= len(header) || header[i].Text == "" && i != columns[0]) {
				strays = append(strays, cell)
				break
			}
		}
		if picked := pick(row, columns); !isEmpty(picked) {
			t.Rows = append(t.Rows, picked)
		}
	}
	if len(strays) > 1 && len(strays) == len(rows) {
		diags.Errorf(header[0].Span, diag.BadTable, "the header has fewer cells than every row below it").
			Helpf("give each column a heading; a chart's header starts with an empty cell, above the unit types")
		return nil
	}
	for _, cell := range strays {
		reportStray(cell, diags)
	}
	return t
}

// keptColumns are those with a heading, and the first that is in use, which in a chart needs none.
func keptColumns(header []Cell, rows [][]Cell) (columns []int) {
	for i, heading := range header {
		inUse := func(row []Cell) bool { return i < len(row) && row[i].Text != "" }
		if heading.Text != "" && Key(heading.Text) != "notes" || heading.Text == "" && columns == nil && (slices.ContainsFunc(rows, inUse) || len(rows) == 0) {
			columns = append(columns, i)
		}
	}
	return columns
}

func pick(record []Cell, columns []int) []Cell {
	last := record[len(record)-1].Span
	picked := make([]Cell, len(columns))
	for i, column := range columns {
		picked[i].Span = last.File.Span(int(last.End), int(last.End))
		if column < len(record) {
			picked[i] = record[column]
		}
	}
	return picked
}

func reportStray(cell Cell, diags *diag.List) {
	d := diags.Errorf(cell.Span, diag.BadTable, "%s stands in a column that has no heading", diag.Quote(cell.Text))
	if strings.HasPrefix(cell.Text, "#") {
		d.Helpf(`a row cannot hold a comment; put it on a line of its own or in a "notes" column`)
	}
	d.Helpf("the row has more cells than the table has columns")
}
