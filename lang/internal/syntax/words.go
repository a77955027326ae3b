package syntax

import (
	"errors"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"e2/lang/internal/source"
)

func isMinus(r rune) bool { return r == '-' || r == '–' || r == '−' }

func isDigit(r rune) bool { return r >= '0' && r <= '9' }

func isWordPart(r rune) bool {
	if r < utf8.RuneSelf {
		return r|0x20 >= 'a' && r|0x20 <= 'z' || isDigit(r) || r == '_'
	}
	return unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark)
}

// IsBlank tells the characters that only separate others on a line.
func IsBlank(r rune) bool {
	if r < utf8.RuneSelf {
		return r == ' ' || r == '\t' || r == '\f' || r == '\v'
	}
	return unicode.IsSpace(r) || r == '\ufeff' || r == '\u200b'
}

// Fold gives the one spelling of a word or a number: lower case, with plain minus signs.
func Fold(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r >= 'A' && r <= 'Z':
			return r + 'a' - 'A'
		case r < utf8.RuneSelf:
			return r
		case isMinus(r):
			return '-'
		}
		return unicode.ToLower(unicode.ToUpper(r)) // by way of the capital, so that both Greek sigmas come out alike
	}, text)
}

// isNumeral tells whether a folded text is digits, with an optional sign and decimals.
func isNumeral(text string) bool {
	if text != "" && (text[0] == '+' || text[0] == '-') {
		text = text[1:]
	}
	whole, decimals, hasPoint := strings.Cut(text, ".")
	allDigits := func(s string) bool { return s != "" && strings.TrimFunc(s, isDigit) == "" }
	return allDigits(whole) && (!hasPoint || allDigits(decimals))
}

// Hundredths gives the value of a Number. Its errors complete a sentence about the number.
func (e *Expr) Hundredths() (int64, error) {
	whole, decimals, _ := strings.Cut(e.Text, ".")
	if decimals = strings.TrimRight(decimals, "0"); len(decimals) > 2 {
		return 0, errors.New("has more than two decimals")
	}
	value, err := strconv.ParseInt(whole+(decimals + "00")[:2], 10, 56)
	if err != nil {
		return 0, errors.New("is too large")
	}
	return value, nil
}

// Atom reads the text of a table's cell as a number, or else as a word.
func Atom(span source.Span, text string) *Expr {
	if text = Fold(text); isNumeral(text) {
		return &Expr{Span: span, Kind: Number, Text: text}
	}
	return &Expr{Span: span, Kind: Word, Text: text}
}
