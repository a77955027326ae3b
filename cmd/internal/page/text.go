package page

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

const (
	// lineWidth is where text is wrapped. Only a table's last column wraps, so a table may be wider.
	lineWidth    = 120
	widestColumn = 40
)

// Printable replaces whatever could steer a terminal or reorder its line.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r):
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

// Text sets the document in aligned columns.
func (d *Document) Text() string {
	var t typist
	t.heading(d.Title, "=")
	t.prose(d.Summary)
	t.facts(d.Facts)
	for _, section := range d.Sections {
		t.heading(section.Title, "-")
		for _, block := range section.Blocks {
			if block.Prose == "" && block.Facts == nil && block.Table == nil && block.Notes == nil && block.Points == nil && block.Commands == nil {
				continue
			}
			t.gap()
			if block.Title != "" {
				t.line(Printable(block.Title))
			}
			t.prose(block.Prose)
			for _, point := range block.Points {
				t.hang("  - ", point)
			}
			t.facts(block.Facts)
			if block.Table != nil {
				t.table(block.Table)
			}
			for _, command := range block.Commands {
				t.hang("  ", command.Purpose+":")
				t.line("    " + Printable(command.Line))
			}
			for _, note := range block.Notes {
				t.hang("  ", note)
			}
		}
	}
	return t.String()
}

type typist struct{ strings.Builder }

func (t *typist) line(text string) { t.WriteString(strings.TrimRight(text, " ") + "\n") }

func (t *typist) gap() {
	if t.Len() > 0 {
		t.line("")
	}
}

func (t *typist) heading(title, rule string) {
	if title = Printable(title); title != "" {
		t.gap()
		t.line(title)
		t.line(strings.Repeat(rule, min(columnsOf(title), lineWidth)))
	}
}

// hang writes a text after a lead, wrapping it under its own start.
func (t *typist) hang(lead, text string) {
	indent := columnsOf(lead)
	line, used, room := lead, 0, max(lineWidth-indent, 40)
	for word := range strings.FieldsSeq(Printable(text)) {
		switch size := columnsOf(word); {
		case used == 0:
			line, used = line+word, size
		case used+1+size > room:
			t.line(line)
			line, used = strings.Repeat(" ", indent)+word, size
		default:
			line, used = line+" "+word, used+1+size
		}
	}
	t.line(line)
}

func paragraphs(prose string) (all []string) {
	for paragraph := range strings.SplitSeq(prose, "\n\n") {
		if strings.TrimSpace(paragraph) != "" {
			all = append(all, paragraph)
		}
	}
	return all
}

func (t *typist) prose(text string) {
	for i, paragraph := range paragraphs(text) {
		if i > 0 {
			t.gap()
		}
		t.hang("  ", paragraph)
	}
}

func (t *typist) facts(facts []Fact) {
	rows := make([][]Cell, len(facts))
	for i, fact := range facts {
		rows[i] = []Cell{Text(fact.Label + ":"), Text(fact.Value)}
	}
	t.align(make([]Column, 2), rows)
}

func (t *typist) table(table *Table) {
	head := [][]Cell{make([]Cell, len(table.Columns))}
	for i, column := range table.Columns {
		head[0][i] = Text(column.Title)
	}
	// Where the table would be too wide, the titles of figures are stacked word on word.
	if total(widthsOf(append(head, table.Rows...))) > lineWidth {
		head = stacked(table.Columns)
	}
	t.align(table.Columns, append(head, table.Rows...))
}

func total(widths []int) (sum int) {
	for _, width := range widths {
		sum += 2 + width
	}
	return sum
}

func stacked(columns []Column) (head [][]Cell) {
	for i, column := range columns {
		words := []string{column.Title}
		if column.Numeric {
			words = strings.Fields(column.Title)
		}
		for len(head) < len(words) {
			head = slices.Insert(head, 0, make([]Cell, len(columns)))
		}
		for line, word := range words {
			head[len(head)-len(words)+line][i] = Text(word)
		}
	}
	return head
}

func (c Cell) indented() string { return strings.Repeat("  ", c.Indent) + Printable(c.Text) }

// widthsOf does not let a cell wider than widestColumn pad every other row.
func widthsOf(rows [][]Cell) (widths []int) {
	for _, row := range rows {
		if widths == nil {
			widths = make([]int, len(row))
		}
		for i, cell := range row {
			widths[i] = max(widths[i], min(columnsOf(cell.indented()), widestColumn))
		}
	}
	return widths
}

func (t *typist) align(columns []Column, rows [][]Cell) {
	widths := widthsOf(rows)
	for _, row := range rows {
		line, last := "", ""
		for i, cell := range row {
			text := cell.indented()
			switch padding := strings.Repeat(" ", max(widths[i]-columnsOf(text), 0)); {
			case columns[i].Numeric:
				line += "  " + padding + text
			case i == len(row)-1:
				line, last = line+"  "+strings.Repeat("  ", cell.Indent), text
			case columnsOf(text) > widths[i]:
				t.line(line + "  " + text)
				line = strings.Repeat(" ", total(widths[:i+1]))
			default:
				line += "  " + text + padding
			}
		}
		t.hang(line, last)
	}
}

// columnsOf measures a text as a terminal shows it.
func columnsOf(text string) (columns int) {
	for _, r := range text {
		if r < unicode.MaxASCII {
			columns++
		} else if kind := width.LookupRune(r).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
			columns += 2
		} else if !unicode.In(r, unicode.Mn, unicode.Me, unicode.Cf) {
			columns++
		}
	}
	return columns
}
