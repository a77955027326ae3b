// Package page holds a document as plain data, and sets it as aligned text or as one HTML page. What a document says
// is decided elsewhere, so that a window can show the same.
package page

import (
	"image"
	"strconv"

	"e2/cmd/internal/draw"
	"e2/engine/scenario"
)

// Document is a whole report.
type Document struct {
	Title, Summary string
	Facts          []Fact
	// Cover is a picture for renderings that can show one, or nil.
	Cover    image.Image
	Sections []Section
}

// Fact is a label and its value.
type Fact struct{ Label, Value string }

// Section is a chapter.
type Section struct {
	Title  string
	Blocks []Block
}

// Block is a heading and whichever of the other parts it has, in their order here.
type Block struct {
	Title string
	// Prose is an author's own text, in which an empty line parts paragraphs.
	Prose string
	// Points are a list of sentences.
	Points []string
	Facts  []Fact
	// Graph only pictures figures that a table gives too, so text leaves it out.
	Graph    *Graph
	Figure   *Figure
	Table    *Table
	Commands []Command
	Notes    []string
	// Wide asks for the whole width of a page.
	Wide bool
}

// Command is a line for the reader to copy into a shell, so it is never wrapped in text.
type Command struct{ Purpose, Line string }

// Table has a cell for each column in each row.
type Table struct {
	Columns []Column
	Rows    [][]Cell
	// Matrix marks a chart, whose first column heads the rows and whose cells are all alike.
	Matrix bool
	// Wide asks for the whole width of a page, as a list of many columns gets anyway.
	Wide bool
}

// Column heads a table's column.
type Column struct {
	Title   string
	Numeric bool
	Swatch  *draw.Color
}

// Cell is a text and what may adorn it.
type Cell struct {
	Text    string
	Tone    Tone
	Swatch  *draw.Color
	Counter *draw.Counter
	// Share is the length of a bar, of 0..1.
	Share float64
	// Indent is the depth of a cell under the heads above it, and Strong marks such a head or a figure to note.
	Indent int
	Strong bool
	// Link is for renderings that have a map beside them, or nil.
	Link *Link
}

// Link is a location that a cell is about, and the unit there, if it is about one.
type Link struct {
	At   scenario.Location
	Unit scenario.UnitID
}

// Tone says what a figure means for whoever acts. The text always says the same.
type Tone string

const (
	Good   Tone = "good"
	Poor   Tone = "poor"
	Worse  Tone = "worse"
	Barred Tone = "barred"
	Quiet  Tone = "quiet"
)

// Graph plots figures against the turns from 1.
type Graph struct{ Series []Series }

// Series is one line of a graph.
type Series struct {
	Label  string
	Color  draw.Color
	Values []int64
	// Dashed is for what may or may not come about.
	Dashed bool
}

// NewTable makes a table with these columns. A title that starts with '#' heads figures.
func NewTable(titles ...string) *Table {
	t := &Table{}
	for _, title := range titles {
		if title != "" && title[0] == '#' {
			t.Columns = append(t.Columns, Column{Title: title[1:], Numeric: true})
		} else {
			t.Columns = append(t.Columns, Column{Title: title})
		}
	}
	return t
}

// Add appends a row.
func (t *Table) Add(cells ...Cell) { t.Rows = append(t.Rows, cells) }

// Trimmed drops the columns that say nothing, and gives nil for a table with no rows.
func (t *Table) Trimmed() *Table {
	if len(t.Rows) == 0 {
		return nil
	}
	trimmed := &Table{Wide: t.Wide, Rows: make([][]Cell, len(t.Rows))}
	for i, column := range t.Columns {
		used := false
		for _, row := range t.Rows {
			used = used || row[i] != Cell{}
		}
		if !used {
			continue
		}
		trimmed.Columns = append(trimmed.Columns, column)
		for r, row := range t.Rows {
			trimmed.Rows[r] = append(trimmed.Rows[r], row[i])
		}
	}
	return trimmed
}

// Text gives a plain cell.
func Text(text string) Cell { return Cell{Text: text} }

// Number gives a cell with a figure.
func Number[N int | int64](n N) Cell { return Text(strconv.FormatInt(int64(n), 10)) }
