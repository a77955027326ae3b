package format

import (
	"strings"

	"e2/engine/scenario"
	"e2/lang/internal/syntax"
	"e2/lang/internal/table"
)

// mostPaddedCells keeps a short file of very uneven rows from growing without bounds.
const mostPaddedCells = 2 << 20

// layRows lays out the rows of a block as its head calls for. Those of a word that is not known stay as they are.
func (b *block) layRows() {
	var rows []*line
	for _, l := range b.lines {
		if l.isRow() {
			l.text, rows = strings.TrimRightFunc(l.lexemes[0].Text, syntax.IsBlank), append(rows, l)
		}
	}
	if rows == nil {
		return
	}
	switch b.head {
	case "chart", "units", "territories", "deploy", "reinforce", "formation":
		layTable(rows)
	case "grid", "road", "river", "stream":
		layGrid(rows, b.layout(rows)).rule(b)
	case "icon", "medium", "small":
		layGrid(rows, scenario.Squares)
	}
	width := numberWidth(rows)
	for _, row := range rows {
		margin := row.lexemes[0].Number
		if width > 0 {
			margin = spaces(width-len(margin)) + margin + " "
		}
		row.text = margin + "|" + row.text
	}
}

func numberWidth(rows []*line) (width int) {
	for _, row := range rows {
		if number := row.lexemes[0].Number; number != "" {
			width = max(width, min(len(number), widestAligned))
		}
	}
	return width
}

func layTable(rows []*line) {
	records, widths := make([][]string, len(rows)), []int{1}
	for y, row := range rows {
		records[y] = strings.Split(strings.TrimSuffix(row.text, "|"), "|")
		isRule := table.IsRule(row.text)
		for x, cell := range records[y] {
			if records[y][x] = strings.TrimFunc(cell, syntax.IsBlank); isRule {
				continue
			}
			if x == len(widths) {
				widths = append(widths, 1)
			}
			widen(&widths[x], records[y][x])
		}
	}
	for y, row := range rows {
		cells, isRule := records[y], table.IsRule(row.text)
		if len(widths)*len(rows) <= mostPaddedCells {
			cells = append(cells, make([]string, len(widths))...)[:len(widths)]
		}
		var out strings.Builder
		for x, cell := range cells[:min(len(cells), len(widths))] {
			if isRule {
				out.WriteString(ruleCell(cell, widths[x]) + "|")
			} else {
				out.WriteString(" " + padded(cell, widths[x]) + " |")
			}
		}
		row.text = out.String()
	}
}

// ruleCell redraws a cell of a Markdown rule, keeping its colons.
func ruleCell(cell string, width int) string {
	left, right := "-", "-"
	if strings.HasPrefix(cell, ":") {
		left = ":"
	}
	if strings.HasSuffix(cell, ":") {
		right = ":"
	}
	return left + strings.Repeat("-", width) + right
}
