package lang

import (
	"cmp"
	"slices"
	"strings"

	"e2/lang/internal/source"
)

// Fix is the one safe repair of a mistake.
type Fix struct {
	Title string `json:"title"`
	Edits []Edit `json:"edits"`
}

// Edit replaces a place, which lies within one line of the diagnostic's file, with a text.
type Edit struct {
	Place
	Text string `json:"text"`
}

// Mend applies edits to a file's bytes. Its encoding, its line ends and every other line stay as they are.
// Of edits that overlap it makes only the last; the mistake of another shows again when the file is next checked.
func Mend(data []byte, edits []Edit) ([]byte, error) {
	byLine := map[int][]Edit{}
	for _, edit := range edits {
		byLine[edit.Line] = append(byLine[edit.Line], edit)
	}
	return source.RewriteLines(data, func(number int, line string) string {
		onLine := byLine[number]
		if onLine == nil {
			return line
		}
		slices.SortFunc(onLine, func(a, b Edit) int {
			return cmp.Or(b.Column-a.Column, b.EndColumn-a.EndColumn, strings.Compare(a.Text, b.Text))
		})
		characters := []rune(source.Clean(line))
		free := len(characters) + 1
		for _, edit := range slices.Compact(onLine) {
			if edit.Column >= 1 && edit.Column <= edit.EndColumn && edit.EndColumn <= free {
				characters, free = slices.Replace(characters, edit.Column-1, edit.EndColumn-1, []rune(edit.Text)...), edit.Column
			}
		}
		return string(characters)
	})
}
