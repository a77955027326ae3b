package lang

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"e2/engine/scenario"
	"e2/lang/internal/diag"
	"e2/lang/internal/source"
)

// Severity tells what cannot be played from what is probably not meant.
type Severity string

const (
	Error   Severity = "error"
	Warning Severity = "warning"
)

func severityOf(warning bool) Severity {
	if warning {
		return Warning
	}
	return Error
}

// Place is a stretch of a file. Lines and columns count from 1, columns in characters, and the end is exclusive.
type Place struct {
	File      string `json:"file"`
	Line      int    `json:"line"`
	Column    int    `json:"column"`
	EndLine   int    `json:"end_line"`
	EndColumn int    `json:"end_column"`
}

func (p Place) String() string { return fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Column) }

// Diagnostic is one mistake.
type Diagnostic struct {
	Place
	Severity Severity  `json:"severity"`
	Code     string    `json:"code"`
	Message  string    `json:"message"`
	Help     string    `json:"help"`
	Related  []Related `json:"related,omitempty"`
	// Fix is nil unless there is one safe repair.
	Fix *Fix `json:"fix,omitempty"`
	// SourceLine is the mistake's line, or of a very long one the part around the mistake.
	SourceLine string `json:"-"`
	// markStart and markEnd are the mistake's bytes in SourceLine.
	markStart, markEnd int
	// These are for Positions.Pin.
	scenario string
	about    *scenario.Location
}

// String gives the mistake on one line.
func (d Diagnostic) String() string { return fmt.Sprintf("%v: %s: %s", d.Place, d.Severity, d.Message) }

// Related is another place that bears on a mistake.
type Related struct {
	Place
	Message string `json:"message"`
}

func placeOf(span source.Span) Place {
	p := Place{File: span.File.Path}
	p.Line, p.Column = span.File.Position(int(span.Start))
	p.EndLine, p.EndColumn = span.File.Position(int(span.End))
	return p
}

func publish(d *diag.Diagnostic) Diagnostic {
	out := Diagnostic{Place: placeOf(d.Span), Severity: severityOf(d.Warning), Code: string(d.Code), Message: d.Message, Help: d.Help}
	out.scenario, out.about = d.Scenario, d.About
	if d.Fix != nil {
		out.Fix = &Fix{Title: d.Fix.Title}
		for _, edit := range d.Fix.Edits {
			out.Fix.Edits = append(out.Fix.Edits, Edit{placeOf(edit.Span), edit.Text})
		}
	}
	for _, related := range d.Related {
		out.Related = append(out.Related, Related{placeOf(related.Span), related.Message})
	}
	line := d.Span.File.Line(out.Line)
	text, start, end := line.Source(), int(d.Span.Start-line.Start), int(min(d.Span.End, line.End)-line.Start)
	const context = 100
	before, marked, after := lastRunes(text[:start], context), firstRunes(text[start:end], context), firstRunes(text[end:], context)
	if len(marked) != end-start {
		after = ""
	}
	before, marked = printable(before), printable(marked)
	out.SourceLine, out.markStart, out.markEnd = before+marked+printable(after), len(before), len(before)+len(marked)
	return out
}

func firstRunes(text string, most int) string {
	for at := range text {
		if most--; most < 0 {
			return text[:at] + "…"
		}
	}
	return text
}

func lastRunes(text string, most int) string {
	for at := len(text); at > 0; most-- {
		if most == 0 {
			return "…" + text[at:]
		}
		_, size := utf8.DecodeLastRuneInString(text[:at])
		at -= size
	}
	return text
}

// printable keeps an author's text from moving the terminal's cursor.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' {
			return unicode.ReplacementChar
		}
		return r
	}, strings.ReplaceAll(text, "\t", "    "))
}

// Text shows the mistake, its line and what to do, in lines that each end with a line break.
func (d Diagnostic) Text(color bool) string {
	paint := func(style, text string) string {
		if !color {
			return text
		}
		return "\x1b[" + style + "m" + text + "\x1b[0m"
	}
	const bold, dim, red, yellow, cyan = "1", "2", "1;31", "1;33", "1;36"
	tone := red
	if d.Severity == Warning {
		tone = yellow
	}
	var out strings.Builder
	fmt.Fprintf(&out, "%s %s %s %s\n", paint(bold, d.Place.String()+":"), paint(tone, string(d.Severity)+":"), paint(bold, printable(d.Message)), paint(dim, "["+d.Code+"]"))
	if d.SourceLine != "" && d.markEnd <= len(d.SourceLine) {
		number := fmt.Sprintf("%5d", d.Line)
		indent, marks := source.Columns(d.SourceLine[:d.markStart]), max(1, source.Columns(d.SourceLine[d.markStart:d.markEnd]))
		fmt.Fprintf(&out, "%s %s\n", paint(dim, number+" |"), d.SourceLine)
		fmt.Fprintf(&out, "%s %s%s\n", paint(dim, strings.Repeat(" ", len(number))+" |"), strings.Repeat(" ", indent), paint(tone, strings.Repeat("^", marks)))
	}
	for _, related := range d.Related {
		fmt.Fprintf(&out, "  %s %v: %s\n", paint(cyan, "note:"), related.Place, related.Message)
	}
	if d.Help != "" {
		fmt.Fprintf(&out, "  %s %s\n", paint(cyan, "help:"), strings.ReplaceAll(printable(d.Help), "\n", "\n        "))
	}
	return out.String()
}
