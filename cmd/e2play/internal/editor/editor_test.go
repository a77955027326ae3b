package editor

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"e2/lang"
)

func TestEachEditorIsToldTheLineInItsOwnWay(t *testing.T) {
	for written, want := range map[string]string{
		"code --wait":               "code|--wait|--goto|/a b.e2:12:5",
		"/opt/bin/subl":             "/opt/bin/subl|/a b.e2:12:5",
		"goland.sh":                 "goland.sh|--line|12|/a b.e2",
		"emacsclient -n":            "emacsclient|-n|+12:5|/a b.e2",
		"emacs -nw":                 "emacs|-nw|+12:5|/a b.e2 (terminal)",
		"vim":                       "vim|+12|/a b.e2 (terminal)",
		"hx":                        "hx|/a b.e2:12:5 (terminal)",
		"xterm -e nvim":             "xterm|-e|nvim|+12|/a b.e2",
		"'my editor' $HOME":         "my editor|$HOME|/a b.e2",
		"other --at {line} {file} ": "other|--at|12|/a b.e2",
	} {
		words, err := wordsOf(written)
		if err != nil {
			t.Fatal(err)
		}
		line, inTerminal := commandLine(words, lang.Place{File: "/a b.e2", Line: 12, Column: 5})
		if got := strings.Join(line, "|") + map[bool]string{true: " (terminal)"}[inTerminal]; got != want {
			t.Errorf("%s gives %s, not %s", written, got, want)
		}
	}
}

func TestWhichEditorOpensAndWhyNoneDoes(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the editors here are shell scripts")
	}
	folder := t.TempDir()
	place, heard := lang.Place{File: filepath.Join(folder, "a $b; {line}.e2"), Line: 3, Column: 1}, filepath.Join(folder, "heard")
	install := func(path string) {
		if err := os.WriteFile(path, []byte("#!/bin/sh\nprintf '%s|' \"${0##*/}\" \"$@\" >'"+heard+"'\n"), 0o777); err != nil {
			t.Fatal(err)
		}
	}
	expect := func(preferred, want string) {
		t.Helper()
		_, ended, err := Open(preferred, place)
		if err == nil {
			err = <-ended
		}
		got, _ := os.ReadFile(heard)
		if err != nil {
			got = []byte(err.Error())
		}
		if !strings.Contains(string(got), want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	t.Setenv("PATH", folder)
	t.Setenv("VISUAL", "")
	t.Setenv("EDITOR", "")
	expect("", "there is no file")
	install(place.File)
	expect("", "no editor was found")
	expect("zed", "zed is not on the PATH")
	expect("zed 'open", "not a plain command")
	expect("zed | less", "not a plain command")
	install(filepath.Join(folder, "vim"))
	expect("", "vim needs a terminal")
	for _, name := range []string{"code", "subl", "kate", "gedit"} {
		install(filepath.Join(folder, name))
	}
	expect("", "code|--goto|"+place.File+":3:1|")
	t.Setenv("EDITOR", "subl")
	expect("", "subl|")
	t.Setenv("VISUAL", "kate")
	expect("", "kate|")
	expect("gedit", "gedit|+3|"+place.File+"|")
}
