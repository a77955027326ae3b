package diag

import (
	"slices"

	"e2/lang/internal/source"
)

// Allow silences a warning inside a span.
func (l *List) Allow(code Code, span source.Span) {
	if l.allowed == nil {
		l.allowed = map[Code][]source.Span{}
	}
	l.allowed[code] = append(l.allowed[code], span)
}

// Include notes the statement that reads a CSV file, which is where that file's warnings can be allowed.
func (l *List) Include(file *source.File, by source.Span) {
	if l.includers == nil {
		l.includers = map[*source.File]source.Span{}
	}
	l.includers[file] = by
}

// written gives the place in source that a span belongs to: for a CSV's cell, the statement that reads it.
func (l *List) written(span source.Span) source.Span {
	if by, included := l.includers[span.File]; included {
		return by
	}
	return span
}

func (l *List) allows(code Code, span source.Span) bool {
	return slices.ContainsFunc(l.allowed[code], func(allowed source.Span) bool {
		return allowed.Encloses(l.written(span).Part(0, 0))
	})
}
