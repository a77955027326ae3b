package table

import (
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strings"

	"e2/lang/internal/diag"
	"e2/lang/internal/source"
)

// headerSearch is how many rows of titles may stand above the header.
const headerSearch = 50

// FromCSV reads a spreadsheet's export. The separator and the header row are those that give the most headings that
// isHeading knows. It gives nil if the file holds no table, and reports why.
func FromCSV(file *source.File, isHeading func(key string) bool, diags *diag.List) *Table {
	count := func(mark string) int { return strings.Count(file.Text, mark) }
	if isTooLarge(count("\n")+max(count(","), count(";"), count("\t")), file.Span(0, 0), diags) {
		return nil
	}
	separator, header, best := ',', 0, -1
	for _, candidate := range ",;\t" {
		records, _ := readRecords(file, candidate, true, headerSearch)
		for i, record := range records {
			if score := headerScore(record, isHeading); score > best {
				separator, header, best = candidate, i, score
			}
		}
	}
	records, err := readRecords(file, separator, false, -1)
	if err != nil {
		// A quote inside a cell is harmless, unless it swallows the lines after it.
		records, _ = readRecords(file, separator, true, -1)
		if broken, is := errors.AsType[*csv.ParseError](err); is && slices.ContainsFunc(records, func(record []Cell) bool {
			return slices.ContainsFunc(record, func(cell Cell) bool { return cell.Span.Line() >= broken.StartLine && swallows(cell) })
		}) {
			diags.Errorf(file.Line(broken.StartLine), diag.BadTable, "a quote in this row is never closed").Helpf(`inside a quoted cell, write "" for "`)
			return nil
		}
	}
	before := diags.Errors
	t := fromRecords(records[min(header, len(records)):], diags)
	if t == nil && diags.Errors == before {
		diags.Errorf(file.Line(1), diag.BadTable, "this file holds no table")
	}
	return t
}

func swallows(cell Cell) bool {
	written := cell.Span.Source()
	return strings.HasPrefix(written, `"`) && (strings.Count(written, `"`)%2 == 1 || strings.Contains(cell.Text, "\n") && !strings.HasSuffix(written, `"`))
}

// headerScore counts the known headings first, and then whether the row has several cells at all.
func headerScore(record []Cell, isHeading func(string) bool) (score int) {
	filled := 0
	for i, cell := range record {
		if cell.Text != "" {
			filled++
		}
		if i > 0 && isHeading(Key(cell.Text)) {
			score += 2
		}
	}
	if filled > 1 {
		score++
	}
	return score
}

// readRecords gives up to most records, or all for -1, leaving out comment lines.
func readRecords(file *source.File, separator rune, lazy bool, most int) ([][]Cell, error) {
	reader := csv.NewReader(strings.NewReader(file.Text))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes, reader.TrimLeadingSpace = separator, -1, lazy, separator != '\t'
	var records [][]Cell
	for len(records) != most {
		fields, err := reader.Read()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return nil, err
		}
		record := make([]Cell, len(fields))
		end := len(strings.TrimSuffix(file.Text[:reader.InputOffset()], "\n"))
		for i := len(fields) - 1; i >= 0; i-- {
			line, column := reader.FieldPos(i)
			start := min(int(file.Line(line).Start)+column-1, len(file.Text))
			record[i] = newCell(file.Span(start, max(start, end)), fields[i])
			record[i].fromSheet = true
			end = len(strings.TrimSuffix(strings.TrimRight(file.Text[:start], " "), string(separator)))
		}
		if !strings.HasPrefix(record[0].Text, "# ") {
			records = append(records, record)
		}
	}
	return records, nil
}
