package project

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
)

// gameFile is a kind of file that holds a game. The programs tell these apart by their extensions.
type gameFile struct{ magic, extension, name, use string }

var gameFiles = []gameFile{
	{"\x89E2SAV\r\n", ".e2save", "a saved game", "e2play opens it, and e2c serve hosts it"},
	{"\x89E2HST\r\n", ".e2host", "a hosted game", "e2c serve or e2play hosts it again"},
	{"\x89E2TRN\r\n", ".e2turn", "a turn of a game by mail", "e2play opens it"},
}

// Refusal names the file that a decoder has refused. If it holds a game, but not of the wanted extension, it says what
// to do with it instead. A command that takes no game wants "".
func Refusal(path string, file []byte, wanted string, err error) error {
	if kind, is := gameFileOf(file); is && kind.extension != wanted {
		return fmt.Errorf("%s is %s, not %s: %s", path, kind.name, nameOf(wanted), kind.advice(path))
	}
	return fmt.Errorf("%s: %w", path, err)
}

func nameOf(extension string) string {
	for _, kind := range gameFiles {
		if kind.extension == extension {
			return kind.name
		}
	}
	return "a scenario"
}

func gameFileOf(file []byte) (gameFile, bool) {
	for _, kind := range gameFiles {
		if bytes.HasPrefix(file, []byte(kind.magic)) {
			return kind, true
		}
	}
	return gameFile{}, false
}

func (kind gameFile) advice(path string) string {
	if HasExtension(path, kind.extension) {
		return kind.use
	}
	return "once its name ends in " + kind.extension + ", " + kind.use
}

// notSource is for a plain file that was named in place of source.
func notSource(path string) error {
	var start []byte
	if file, err := os.Open(path); err == nil {
		defer file.Close()
		start, _ = io.ReadAll(io.LimitReader(file, 8)) // it only makes the message better
	}
	if kind, is := gameFileOf(start); is {
		return Usagef("%s is %s, not source: %s", path, kind.name, kind.advice(path))
	}
	if HasExtension(path, ".scn", ".map", ".tec", ".icl") {
		return Usagef("%s is a built file, not source: e2c decompile writes source for it", path)
	}
	return Usagef("%s is not an .e2 source file or a folder", path)
}

// otherContents is a remark on what a folder has in place of source, or "".
func otherContents(folder string) string {
	entries, _ := os.ReadDir(folder) // it only makes the message better
	for _, entry := range entries {
		switch name := entry.Name(); {
		case HasExtension(name, ".e2turn"):
			return "; it has turns of a game by mail, which e2play opens with --mail FOLDER"
		case HasExtension(name, ".e2host"):
			return "; it has hosted games, which e2c serve hosts again"
		case HasExtension(name, ".scn"):
			return "; for a built scenario, name the file: " + filepath.Join(folder, name)
		}
	}
	return ""
}
