// Package format lays source out in the one canonical way. It works on lexemes, not on statements, so that it
// keeps every comment and needs no word to be known. docs/formatting.md describes the layout.
package format

import (
	"strings"

	"e2/lang/internal/diag"
	"e2/lang/internal/source"
	"e2/lang/internal/syntax"
)

const (
	indentWidth = 2
	// widestAligned keeps one very long cell or line from pushing all its neighbours out.
	widestAligned = 100
)

// File gives a file's text in the canonical layout. For a file with syntax errors it reports those instead.
func File(file *source.File, diags *diag.List) (formatted string, ok bool) {
	if file.IsBinary() {
		diags.Errorf(source.NewFile(file.Path, nil).Span(0, 0), diag.Unreadable, "this file is not text, so it cannot be E2 source")
		return "", false
	}
	if errors := diags.Errors; syntax.Parse(file, diags) == nil || diags.Errors > errors {
		return "", false
	}
	lines, blocks := splitLines(joinBraces(withoutIdleSemicolons(syntax.Lexemes(file))))
	for _, b := range blocks {
		b.layRows()
	}
	lines = trimmed(lines)
	layStatements(lines)
	placeComments(lines)
	return join(lines), true
}

// trimmed leaves out old rulers, and the empty lines at either end of a block and of the file.
func trimmed(lines []*line) []*line {
	kept, atStart, parted := lines[:0], true, false
	for _, l := range lines {
		if parted = parted || l.parted; !l.dropped {
			l.parted = parted && !atStart && !l.closes()
			kept, atStart, parted = append(kept, l), l.opens(), false
		}
	}
	return kept
}

func join(lines []*line) string {
	var out strings.Builder
	for _, l := range lines {
		if l.parted {
			out.WriteByte('\n')
		}
		for _, text := range append(l.ruler, l.text) {
			out.WriteString(spaces(l.indent()))
			out.WriteString(text)
			out.WriteByte('\n')
		}
	}
	return out.String()
}

func spaces(count int) string { return strings.Repeat(" ", max(0, count)) }

func padded(text string, width int) string { return text + spaces(width-source.Columns(text)) }

// widen stretches a column to hold a text.
func widen(width *int, text string) {
	if columns := source.Columns(text); columns <= widestAligned {
		*width = max(*width, columns)
	}
}
