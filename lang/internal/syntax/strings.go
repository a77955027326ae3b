package syntax

import (
	"regexp"
	"strings"
	"unicode/utf8"
)

const (
	// quotes are the marks that may open or close a string: word processors curl them.
	quotes      = `"“”„`
	tripleQuote = `"""`
)

var endsAString = regexp.MustCompile(`^[^"{}#]*[^"{}#\s]"\s*$`)

func (l *lexer) string() {
	if strings.HasPrefix(l.src[l.at:], tripleQuote) {
		l.longString()
		return
	}
	opener, size := l.runeAt(l.at)
	end := l.closingQuote(l.at+size, opener)
	if end >= 0 {
		l.emit(text, end)
		return
	}
	// The line's braces are still matched, so that the statements after it are read as usual.
	end = l.lineEnd()
	if stop := strings.IndexAny(l.src[l.at:end], "{}#"); stop >= 0 {
		end = l.at + stop
	}
	start, line := l.at, l.file.LineOf(l.at)
	// A next line that only ends in a quote is the rest of this string, and no mistake of its own.
	if next := l.file.Line(line + 1); end == l.lineEnd() && endsAString.MatchString(next.Source()) {
		end = int(next.End)
	}
	l.slip(min(end, l.lineEnd()), "this string is never closed").Helpf(`end it with " on the same line, or use """ for a text of several lines`)
	l.diags.Mute(l.file.Span(start, int(l.file.Line(line).End)))
	l.at = end
}

// closingQuote gives the offset after the string's end, or -1. Curled quotes inside a string are part of it.
func (l *lexer) closingQuote(at int, opener rune) int {
	curled, nested := -1, 0
	for {
		r, size := l.runeAt(at)
		at += size
		switch {
		case r == '\n':
			return curled
		case r == '"':
			return at
		case r == '\\':
			if escaped, size := l.runeAt(at); escaped != '\n' {
				at += size
			}
		case r == '“' && opener == '“':
			curled, nested = at, nested+1
		case r == '”' || r == '“':
			if opener != '"' && nested == 0 {
				return at
			}
			curled, nested = at, max(nested-1, 0)
		}
	}
}

func (l *lexer) longString() {
	for at := l.at + len(tripleQuote); at < len(l.src); at++ {
		if l.src[at] == '\\' {
			at++
		} else if strings.HasPrefix(l.src[at:], tripleQuote) && !strings.HasPrefix(l.src[at+1:], tripleQuote) {
			l.emit(text, at+len(tripleQuote))
			return
		}
	}
	l.slip(l.at+len(tripleQuote), "this text is never closed").Helpf(`end it with """`)
	l.at, l.cutShort = len(l.src), true
}

var escapes = strings.NewReplacer(`\"`, `"`, `\\`, `\`, `\n`, "\n")

func unquote(written string) string {
	if strings.HasPrefix(written, tripleQuote) {
		return escapes.Replace(dedent(written[len(tripleQuote) : len(written)-len(tripleQuote)]))
	}
	_, opener := utf8.DecodeRuneInString(written)
	_, closer := utf8.DecodeLastRuneInString(written)
	if inside := written[opener : len(written)-closer]; strings.Contains(inside, `\`) {
		return escapes.Replace(inside)
	}
	return written[opener : len(written)-closer]
}

// dedent removes the common indentation, the blanks that end lines, and the empty lines next to the quotes.
func dedent(long string) string {
	lines := strings.Split(long, "\n")
	common := len(long)
	for i, line := range lines {
		lines[i] = strings.TrimRightFunc(line, IsBlank)
		if i > 0 && lines[i] != "" {
			common = min(common, indentation(line))
		}
	}
	for i, line := range lines {
		if body := strings.TrimLeftFunc(line, IsBlank); i > 0 && body != "" {
			lines[i] = strings.Repeat(" ", indentation(line)-common) + body
		}
	}
	return strings.Trim(strings.Join(lines, "\n"), "\n")
}

// indentation counts a tab as four spaces.
func indentation(line string) (width int) {
	for _, r := range line {
		switch {
		case r == '\t':
			width += 4
		case IsBlank(r):
			width++
		default:
			return width
		}
	}
	return width
}
