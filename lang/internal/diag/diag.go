// Package diag collects errors and warnings, and sees to it that one mistake is reported once.
package diag

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"e2/engine/scenario"
	"e2/lang/internal/source"
)

// maxDiagnostics keeps a file that is not E2 at all from filling the memory with complaints.
const maxDiagnostics = 2000

// Diagnostic is one mistake.
type Diagnostic struct {
	Span    source.Span
	Warning bool
	Code    Code
	Message string
	Help    string
	Related []Related
	// Fix is nil unless there is one safe repair.
	Fix *Fix
	// Scenario names the one that was being built, if any, and About is the location concerned, or nil.
	Scenario string
	About    *scenario.Location
	// inherited marks a mistake only in an heir of the statement, which must then not be changed for it.
	inherited bool
}

// Fix is a repair. Each of its edits lies within one line.
type Fix struct {
	Title string
	Edits []Edit
}

// Edit replaces a span with a text.
type Edit struct {
	Span source.Span
	Text string
}

// Mend offers a repair.
func (d *Diagnostic) Mend(title string, edits ...Edit) *Diagnostic {
	if !d.inherited {
		d.Fix = &Fix{title, edits}
	}
	return d
}

// Related is another place that bears on a mistake.
type Related struct {
	Span    source.Span
	Message string
}

// Helpf says what to do, unless that has been said already.
func (d *Diagnostic) Helpf(format string, args ...any) *Diagnostic {
	if d.Help == "" {
		d.Help = fmt.Sprintf(format, args...)
	}
	return d
}

// Relate points to another place.
func (d *Diagnostic) Relate(span source.Span, message string) *Diagnostic {
	d.Related = append(d.Related, Related{span, message})
	return d
}

// List is ready to use as it is.
type List struct {
	// Errors counts every error raised, also those that were not kept, so a part is sound if it did not rise.
	Errors int
	// Quiet drops warnings.
	Quiet bool
	// Lenient is set inside what may be incomplete, where a name that cannot be looked up is no error.
	Lenient bool
	// Within is what is being built. A mistake outside it, in what it inherits, is related to it.
	Within Related
	// Scenario names the one that is being built, if any.
	Scenario string

	items       []*Diagnostic
	reported    map[place]bool
	muted       map[place][]source.Span
	suspects    []string
	suggestions int
	allowed     map[Code][]source.Span
	includers   map[*source.File]source.Span
}

// place is a code at an offset, or without a code a line.
type place struct {
	file *source.File
	at   int
	code Code
}

// Errorf reports what cannot be played.
func (l *List) Errorf(span source.Span, code Code, format string, args ...any) *Diagnostic {
	l.Errors++
	return l.add(&Diagnostic{Span: span, Code: code}, format, args)
}

// Warnf reports what can be played but is probably not meant.
func (l *List) Warnf(span source.Span, code Code, format string, args ...any) *Diagnostic {
	if l.Quiet || l.allows(code, span) || l.Within.Message != "" && l.allows(code, l.Within.Span) {
		return new(Diagnostic)
	}
	return l.add(&Diagnostic{Span: span, Warning: true, Code: code}, format, args)
}

// Garbled reports an error after which nothing else on its line can be trusted.
func (l *List) Garbled(span source.Span, code Code, format string, args ...any) *Diagnostic {
	d := l.Errorf(span, code, format, args...)
	l.Mute(span.File.Line(span.Line()))
	return d
}

// Mute drops all further diagnostics that start within a stretch of one line, such as a misshapen statement.
func (l *List) Mute(span source.Span) {
	if l.muted == nil {
		l.muted = map[place][]source.Span{}
	}
	line := place{file: span.File, at: span.Line()}
	l.muted[line] = append(l.muted[line], span)
}

// Suspect notes a misshapen declaration. A name that is missing but stands somewhere in it is probably what it
// was meant to declare.
func (l *List) Suspect(declaration source.Span) {
	if len(l.suspects) < maxDiagnostics {
		l.suspects = append(l.suspects, strings.ToLower(Short(declaration.Source())))
	}
}

// IsSuspected counts an error for a name whose declaration has had one, and tells whether it did.
func (l *List) IsSuspected(name string) bool {
	words := strings.ReplaceAll(strings.ToLower(name), "_", " ")
	suspected := len(words) > 2 && slices.ContainsFunc(l.suspects, func(text string) bool { return strings.Contains(text, words) })
	if suspected {
		l.Fail()
	}
	return suspected
}

// Fail counts an error whose cause has been reported elsewhere.
func (l *List) Fail() {
	if !l.Lenient {
		l.Errors++
	}
}

// Explain makes sure that a compilation which failed says so, should every error have been taken for a consequence.
func (l *List) Explain(at source.Span) {
	if l.Errors > 0 && !slices.ContainsFunc(l.items, func(d *Diagnostic) bool { return !d.Warning }) {
		l.items = append(l.items, &Diagnostic{Span: at, Code: Internal, Message: "this file has a mistake that the compiler failed to describe"})
	}
}

// Full tells whether further diagnostics are dropped.
func (l *List) Full() bool { return len(l.items) > maxDiagnostics }

func (l *List) add(d *Diagnostic, format string, args []any) *Diagnostic {
	d.Scenario = l.Scenario
	for _, arg := range slices.Backward(args) { // a message is about the first location that it names
		if at, is := arg.(scenario.Location); is {
			d.About = &at
		}
	}
	if l.reported == nil {
		l.reported = map[place]bool{}
	}
	here := place{d.Span.File, int(d.Span.Start), d.Code}
	if l.Full() || l.reported[here] || slices.ContainsFunc(l.muted[place{file: d.Span.File, at: d.Span.Line()}], func(muted source.Span) bool {
		return muted.Encloses(d.Span.Part(0, 0))
	}) {
		return d
	}
	if len(l.items) == maxDiagnostics {
		if !d.Warning {
			l.items = append(l.items, &Diagnostic{Span: d.Span, Code: Limit, Message: "there are too many mistakes to show them all"})
		}
		return d
	}
	l.reported[here] = true
	d.Message = fmt.Sprintf(format, args...)
	if d.inherited = l.Within.Message != "" && !l.Within.Span.Encloses(l.written(d.Span)); d.inherited {
		d.Relate(l.Within.Span, l.Within.Message)
	}
	l.items = append(l.items, d)
	return d
}

// Sorted gives the diagnostics by file and place.
func (l *List) Sorted() []*Diagnostic {
	// A file's encoding is warned about before its comments have been read.
	l.items = slices.DeleteFunc(l.items, func(d *Diagnostic) bool { return d.Warning && l.allows(d.Code, d.Span) })
	slices.SortStableFunc(l.items, func(a, b *Diagnostic) int {
		return cmp.Or(strings.Compare(a.Span.File.Path, b.Span.File.Path), cmp.Compare(a.Span.Start, b.Span.Start))
	})
	return l.items
}

// Quote shows an author's text in a message, cut short if it is long.
func Quote(text string) string { return strconv.Quote(Short(text)) }

// Short cuts a text to a length that fits in a message.
func Short(text string) string {
	const most = 60
	characters := 0
	for at := range text {
		if characters++; characters > most {
			return text[:at] + "…"
		}
	}
	return text
}

// Join lists words for a message: "a, b or c". A long list is cut short.
func Join(words []string, conjunction string) string {
	const most = 16
	shown := make([]string, min(len(words), most))
	for i := range shown {
		shown[i] = Short(words[i])
	}
	switch {
	case len(words) > most:
		return fmt.Sprintf("%s %s %d more", strings.Join(shown, ", "), conjunction, len(words)-most)
	case len(words) > 1:
		return strings.Join(shown[:len(shown)-1], ", ") + " " + conjunction + " " + shown[len(shown)-1]
	}
	return strings.Join(shown, "")
}
