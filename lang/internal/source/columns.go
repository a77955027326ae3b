package source

import (
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"
)

// Columns is how wide a text is on a terminal.
func Columns(text string) (columns int) {
	for _, r := range text {
		if r < utf8.RuneSelf {
			columns++
			continue
		}
		switch kind := width.LookupRune(r).Kind(); {
		case unicode.In(r, unicode.Mn, unicode.Cf):
		case kind == width.EastAsianWide || kind == width.EastAsianFullwidth:
			columns += 2
		default:
			columns++
		}
	}
	return columns
}
