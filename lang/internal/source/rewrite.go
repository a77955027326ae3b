package source

import (
	"bytes"
	"errors"
	"strings"
)

// RewriteLines passes each line of a file, without its line break, through a function, and saves the result in the
// way that the file was saved.
func RewriteLines(data []byte, rewrite func(number int, line string) string) ([]byte, error) {
	saved := encodingOf(data)
	decoded, _ := saved.NewDecoder().Bytes(data)
	if again, err := saved.NewEncoder().Bytes(decoded); err != nil || !bytes.Equal(again, data) {
		return nil, errors.New("some of its bytes are no text; save it as UTF-8")
	}
	text, marked := strings.CutPrefix(string(decoded), byteOrderMark)
	var out strings.Builder
	if marked {
		out.WriteString(byteOrderMark)
	}
	for number := 1; text != ""; number++ {
		end := strings.IndexAny(text, "\r\n")
		if end < 0 {
			end = len(text)
		}
		next := min(end+1, len(text))
		if strings.HasPrefix(text[end:], "\r\n") {
			next++
		}
		out.WriteString(rewrite(number, text[:end]) + text[end:next])
		text = text[next:]
	}
	encoded, err := saved.NewEncoder().String(out.String())
	if err != nil {
		return nil, errors.New("its encoding lacks a letter that is needed; save it as UTF-8")
	}
	return []byte(encoded), nil
}
