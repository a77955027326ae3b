package syntax

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"e2/lang/internal/diag"
	"e2/lang/internal/source"
)

type tokenKind uint8

const (
	endOfFile tokenKind = iota
	lineBreak
	semicolon
	openBrace
	closeBrace
	row
	word
	number
	text
	// symbol is an operator, a parenthesis or a comma.
	symbol
	// slip is text whose error has been reported.
	slip
)

type token struct {
	start, end int32
	kind       tokenKind
}

type lexer struct {
	file   *source.File
	src    string
	at     int
	tokens []token
	diags  *diag.List
	layout bool
	// cutShort is set when the rest of the file could not be read.
	cutShort bool
	// slipped is set once the current statement has had its one error.
	slipped bool
}

// maxTokens bounds the memory of a file's tree. The most units that a scenario may have take about a quarter of it.
const maxTokens = 4_000_000

// lex gives one line break for a run of empty lines and comments, or with layout all that tell how the file looks.
func lex(file *source.File, diags *diag.List, layout bool) (tokens []token, whole bool) {
	l := &lexer{file: file, src: file.Text, diags: diags, layout: layout, tokens: make([]token, 0, min(len(file.Text)/5, 1<<20))}
	for l.at < len(l.src) && !diags.Full() {
		if l.next(); len(l.tokens) > maxTokens {
			diags.Errorf(file.Span(l.at, l.at), diag.Limit, "this file has more than %d words and signs", maxTokens).Helpf("split it, and import the parts")
			l.at, l.cutShort = len(l.src), true
		}
	}
	l.emit(endOfFile, l.at)
	return l.tokens, !l.cutShort && !diags.Full()
}

func (l *lexer) emit(kind tokenKind, end int) {
	l.tokens = append(l.tokens, token{int32(l.at), int32(end), kind})
	l.at, l.slipped = end, kind == slip || l.slipped && kind >= word
}

func (l *lexer) slip(end int, format string, args ...any) *diag.Diagnostic {
	d := new(diag.Diagnostic)
	if !l.slipped {
		d = l.diags.Errorf(l.file.Span(l.at, end), diag.Syntax, format, args...)
	}
	l.emit(slip, end)
	return d
}

func (l *lexer) runeAt(offset int) (r rune, size int) {
	if offset >= len(l.src) {
		return '\n', 0
	}
	return utf8.DecodeRuneInString(l.src[offset:])
}

func (l *lexer) lineEnd() int {
	if length := strings.IndexByte(l.src[l.at:], '\n'); length >= 0 {
		return l.at + length
	}
	return len(l.src)
}

func (l *lexer) next() {
	r, size := l.runeAt(l.at)
	switch {
	case IsBlank(r):
		l.at += size
	case r == '#' && l.bareColor():
	case r == '#':
		l.at = l.lineEnd()
	case r == '\n':
		l.lineBreak()
	case r == ';':
		l.emit(semicolon, l.at+1)
	case r == '{':
		l.emit(openBrace, l.at+1)
	case r == '}':
		l.emit(closeBrace, l.at+1)
	case (r == '|' || isDigit(r)) && l.row():
	case strings.ContainsRune(quotes, r):
		l.string()
	case isWordPart(r):
		l.wordOrNumber(l.at)
	case r == '+' || isMinus(r):
		l.sign(size)
	default:
		l.symbol(r, size)
	}
}

var hexColor = regexp.MustCompile(`^#[0-9a-fA-F]{6}\b`)

// bareColor takes a colour that lacks its quotes, and would otherwise turn the rest of its line into a comment.
func (l *lexer) bareColor() bool {
	if len(l.tokens) == 0 || l.tokens[len(l.tokens)-1].kind < word || !hexColor.MatchString(l.src[l.at:min(l.at+8, len(l.src))]) {
		return false
	}
	last := l.tokens[len(l.tokens)-1]
	if before := Fold(l.src[last.start:last.end]); before != "color" && before != "transparent" && (last.kind != text || utf8.RuneCountInString(before) != 3) {
		return false
	}
	span := l.file.Span(l.at, l.at+len("#rrggbb"))
	l.slip(int(span.End), "a colour stands in quotes, since # starts a comment").Helpf("write %q", span.Source()).
		Mend("Put it in quotes", diag.Edit{Span: span, Text: `"` + span.Source() + `"`})
	return true
}

func (l *lexer) lineBreak() {
	last := len(l.tokens) - 1
	follows := func(back int) bool { return last >= back && l.tokens[last-back].kind == lineBreak }
	if follows(0) && (!l.layout || follows(1) && int(l.tokens[last].end) == l.at && l.tokens[last-1].end == l.tokens[last].start) {
		l.at++
		l.tokens[last].end = int32(l.at)
		return
	}
	l.emit(lineBreak, l.at+1)
}

// row takes a line that starts with |, or with a number and |.
func (l *lexer) row() bool {
	if len(l.tokens) > 0 && l.tokens[len(l.tokens)-1].kind != lineBreak {
		return false
	}
	rest := strings.TrimLeftFunc(strings.TrimLeftFunc(l.src[l.at:], isDigit), IsBlank)
	if !strings.HasPrefix(rest, "|") {
		return false
	}
	l.at = len(l.src) - len(rest) + 1
	l.emit(row, l.lineEnd())
	return true
}

func (l *lexer) wordOrNumber(from int) {
	end, hasLetter := from, false
	for {
		r, size := l.runeAt(end)
		if !isWordPart(r) && !isMinus(r) {
			if following, _ := l.runeAt(end + size); r != '.' || !isWordPart(following) {
				break
			}
		}
		end, hasLetter = end+size, hasLetter || unicode.IsLetter(r)
	}
	switch written := l.src[l.at:end]; {
	case hasLetter && from == l.at:
		l.emit(word, end)
	case isNumeral(Fold(written)):
		l.emit(number, end)
	case strings.Count(written, "-") == 2 && !hasLetter:
		l.slip(end, "%s is neither a number nor a word", diag.Quote(written)).Helpf("a date stands in quotes")
	case !hasLetter && strings.ContainsFunc(l.src[from:end], isMinus):
		l.slip(end, "%s is neither a number nor a word", diag.Quote(written)).
			Helpf("a minus between numbers has a space on both sides, and a range is written 3..9")
	default:
		l.slip(end, "%s is neither a number nor a word", diag.Quote(written)).Helpf("a word has at least one letter and no sign")
	}
}

// sign takes the start of a signed number, or a binary + or -.
func (l *lexer) sign(size int) {
	before, _ := utf8.DecodeLastRuneInString(l.src[:l.at])
	after, _ := l.runeAt(l.at + size)
	switch {
	case isDigit(after) && !isWordPart(before) && before != ')' && !strings.ContainsRune(quotes, before):
		l.wordOrNumber(l.at + size)
	case IsBlank(before) && (IsBlank(after) || after == '\n'):
		l.emit(symbol, l.at+size)
	default:
		sign := Fold(l.src[l.at : l.at+size])
		l.slip(l.at+size, "%q needs a space on both sides", sign).Helpf("write a %s b; only a number may carry a sign", sign)
	}
}

var symbols = []string{"==", "!=", "<=", ">=", "..", "<", ">", "*", "/", "(", ")", ","}

// habits are what authors bring from other languages, longest first.
var habits = [][2]string{
	{"//", "a comment starts with #"}, {"/*", "a comment starts with #"}, {"&&", `write "and"`}, {"||", `write "or"`},
	{"<>", `write "!="`}, {"=>", `write ">="`}, {"=<", `write "<="`}, {"...", "a range has two dots: 3..9"},
	{"=", `a value follows its word with no "=", and a condition compares with "=="`},
	{":", `a value follows its word with no ":", and an area is written B-2..F-9`}, {"!", `write "not"`}, {"%", `write the number without "%"`},
	{"'", "a string stands in double quotes"}, {"‘", "a string stands in double quotes"},
	{"|", "a row starts its own line"}, {".", "a row starts with |, and a number has a digit on both sides of its point"},
}

func (l *lexer) symbol(r rune, size int) {
	rest, known := l.src[l.at:], ""
	for _, symbol := range symbols {
		if known == "" && strings.HasPrefix(rest, symbol) {
			known = symbol
		}
	}
	for _, habit := range habits {
		if len(habit[0]) > len(known) && strings.HasPrefix(rest, habit[0]) {
			if habit[0] == ":" && l.at > 0 && isDigit(rune(l.src[l.at-1])) && len(rest) > 1 && isDigit(rune(rest[1])) {
				habit[1] = `a time stands in double quotes: "14:30"`
			}
			l.slip(l.at+len(habit[0]), "%q has no meaning here", habit[0]).Helpf("%s", habit[1])
			if habit[0] == "//" {
				l.at = l.lineEnd()
			}
			return
		}
	}
	if known == "" {
		l.slip(l.at+size, "%q has no meaning here", string(r))
		return
	}
	l.emit(symbol, l.at+len(known))
}
