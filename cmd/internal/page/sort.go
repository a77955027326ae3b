package page

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// Sortable tells whether each row stands by itself, and is no part of an outline.
func (t *Table) Sortable() bool {
	return len(t.Rows) > 1 && !slices.ContainsFunc(t.Rows, func(row []Cell) bool {
		return row[0] == Cell{} || slices.ContainsFunc(row, func(c Cell) bool { return c.Indent > 0 })
	})
}

// Sort orders the rows by a column: figures by their size, and words so that "2nd" comes before "10th".
func (t *Table) Sort(column int, descending bool) {
	type keyed struct {
		figure float64
		words  string
		row    []Cell
	}
	rows := make([]keyed, len(t.Rows))
	for i, row := range t.Rows {
		if rows[i].row = row; t.Columns[column].Numeric {
			rows[i].figure = leadingFigure(row[column].Text)
		} else {
			rows[i].words = padFigures(strings.ToLower(row[column].Text))
		}
	}
	slices.SortStableFunc(rows, func(a, b keyed) int {
		if descending {
			a, b = b, a
		}
		return cmp.Or(cmp.Compare(a.figure, b.figure), strings.Compare(a.words, b.words))
	})
	for i := range rows {
		t.Rows[i] = rows[i].row
	}
}

// leadingFigure puts a text with none below every figure.
func leadingFigure(text string) float64 {
	word, _, _ := strings.Cut(text, " ")
	figure, err := strconv.ParseFloat(strings.Trim(word, "×%"), 64)
	if err != nil {
		return math.Inf(-1)
	}
	return figure
}

func padFigures(text string) string {
	var padded strings.Builder
	for text != "" {
		rest := strings.TrimLeft(text, "0123456789")
		if digits := text[:len(text)-len(rest)]; digits != "" {
			fmt.Fprintf(&padded, "%09s", digits)
		} else {
			padded.WriteByte(text[0])
			rest = text[1:]
		}
		text = rest
	}
	return padded.String()
}
