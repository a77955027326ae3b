package main

import (
	"fmt"
	"os"
	"strings"
	"unicode"

	"e2/cmd/internal/project"
)

const saveExtension = ".e2save"

// saver keeps one game in one file: the one that it was opened from, or else a new one in the current folder.
type saver struct {
	name, path string
}

func (s *saver) save(file []byte) (string, error) {
	if s.path == "" {
		s.path = unusedPath(s.name)
	}
	return s.path, project.WriteFile(s.path, file)
}

// unusedPath spares the saves of earlier games. The name may come from a received file, so it is not trusted as a path.
func unusedPath(name string) string {
	stem := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || r == '-' {
			return unicode.ToLower(r)
		}
		return '_'
	}, name)
	path := stem + saveExtension
	for n := 2; ; n++ {
		if _, err := os.Lstat(path); err != nil {
			return path
		}
		path = fmt.Sprintf("%s-%d%s", stem, n, saveExtension)
	}
}
