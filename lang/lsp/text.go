package lsp

import (
	"slices"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	protocol "github.com/tliron/glsp/protocol_3_16"
	"golang.org/x/text/unicode/norm"

	"e2/lang/internal/source"
)

// encoding is the unit in which the editor counts columns.
type encoding string

const (
	inUTF8  encoding = "utf-8"
	inUTF16 encoding = "utf-16"
	inUTF32 encoding = "utf-32"

	byteOrderMark = "\ufeff"
)

func (e encoding) width(text string) (units uint32) {
	switch e {
	case inUTF8:
		return uint32(len(text))
	case inUTF32:
		return uint32(utf8.RuneCountInString(text))
	}
	for _, r := range text {
		units += uint32(utf16.RuneLen(r))
	}
	return units
}

// cutLine takes any of the three line ends, as the protocol and the compiler both do.
func cutLine(text string) (line, rest string, more bool) {
	end := strings.IndexAny(text, "\r\n")
	switch {
	case end < 0:
		return text, "", false
	case strings.HasPrefix(text[end:], "\r\n"):
		return text[:end], text[end+2:], true
	}
	return text[:end], text[end+1:], true
}

func splitLines(text string) (lines []string) {
	for line, more := "", true; more; {
		line, text, more = cutLine(text)
		lines = append(lines, line)
	}
	return lines
}

// lineEndOf gives the line end that new lines in a text should have.
func lineEndOf(text string) string {
	if line, rest, more := cutLine(text); more {
		return text[len(line) : len(text)-len(rest)]
	}
	return "\n"
}

// offset finds a position in the editor's own text. One past the end of its line, or of the text, is that end.
func (e encoding) offset(text string, p protocol.Position) int {
	rest := text
	for line, more := p.Line, true; line > 0 && more; line-- {
		_, rest, more = cutLine(rest)
	}
	line, _, _ := cutLine(rest)
	at := 0
	for column := uint32(0); at < len(line) && column < p.Character; {
		_, size := utf8.DecodeRuneInString(line[at:])
		at, column = at+size, column+e.width(line[at:at+size])
	}
	return len(text) - len(rest) + at
}

func (e encoding) replace(text string, r protocol.Range, with string) string {
	start := e.offset(text, r.Start)
	return text[:start] + with + text[max(start, e.offset(text, r.End)):]
}

// text converts between the editor's positions and the compiler's offsets, which are in a cleaned copy of the text.
// Cleaning keeps the lines but not the columns.
type text struct {
	*source.File
	// written is the text as the editor has it.
	written  string
	lines    []string
	encoding encoding
	// columns has the editor's column for each offset in one line, that last asked about.
	columns   []uint32
	columnsOf int
}

func newText(name, written string, e encoding) *text {
	return &text{File: source.NewFile(name, []byte(written)), written: written, lines: splitLines(written), encoding: e}
}

// columnsIn takes a line from 1.
func (t *text) columnsIn(line int) []uint32 {
	if t.columnsOf == line {
		return t.columns
	}
	t.columns, t.columnsOf = t.columns[:0], line
	rest, column := t.lines[min(line, len(t.lines))-1], uint32(0)
	if line == 1 && strings.HasPrefix(rest, byteOrderMark) {
		rest, column = rest[len(byteOrderMark):], t.encoding.width(byteOrderMark)
	}
	for rest != "" {
		// A letter and its accents are cleaned together, and have no column between them.
		size, cleaned := 1, 1
		if rest[0] >= utf8.RuneSelf || len(rest) > 1 && rest[1] >= utf8.RuneSelf {
			size = max(1, norm.NFC.NextBoundaryInString(rest, true))
			cleaned = len(source.Clean(rest[:size]))
		}
		for range cleaned {
			t.columns = append(t.columns, column)
		}
		rest, column = rest[size:], column+t.encoding.width(rest[:size])
	}
	t.columns = append(t.columns, column)
	return t.columns
}

func (t *text) position(offset int32) protocol.Position {
	at := min(int(offset), len(t.Text))
	line := t.LineOf(at)
	columns := t.columnsIn(line)
	return protocol.Position{Line: uint32(line - 1), Character: columns[min(at-int(t.Line(line).Start), len(columns)-1)]}
}

func (t *text) rangeOf(span source.Span) protocol.Range {
	return protocol.Range{Start: t.position(span.Start), End: t.position(span.End)}
}

func (t *text) offset(p protocol.Position) int32 {
	if int64(p.Line) >= int64(len(t.lines)) {
		return int32(len(t.Text))
	}
	line := t.Line(int(p.Line) + 1)
	at, _ := slices.BinarySearch(t.columnsIn(int(p.Line)+1), p.Character)
	return min(line.Start+int32(at), line.End)
}
