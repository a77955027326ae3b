// Package editor opens a line of a file in the user's text editor. No shell is involved, so a file's name is never
// read as a command.
package editor

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"github.com/mattn/go-shellwords"
	"golang.org/x/term"

	"e2/lang"
)

// kind is a family of editors that are told a line in the same way.
type kind struct {
	programs, arguments string
	inTerminal          bool
}

// kinds are in the order in which they are looked for, so those with a window of their own come first.
var kinds = []kind{
	{"code codium code-insiders cursor", "--goto {file}:{line}:{column}", false},
	{"subl sublime_text zed zeditor", "{file}:{line}:{column}", false},
	{"idea goland pycharm clion webstorm rider phpstorm rubymine idea64 goland64", "--line {line} {file}", false},
	{"kate kwrite", "--line {line} --column {column} {file}", false},
	{"gedit gnome-text-editor xed pluma geany gvim mvim bbedit", "+{line} {file}", false},
	{"notepad++", "-n{line} -c{column} {file}", false},
	{"mate", "--line {line}:{column} {file}", false},
	{"emacs emacsclient", "+{line}:{column} {file}", false},
	{"hx helix micro", "{file}:{line}:{column}", true},
	{"kak", "+{line}:{column} {file}", true},
	{"nano", "+{line},{column} {file}", true},
	{"nvim vim vi joe mcedit ne pico editor sensible-editor", "+{line} {file}", true},
}

func kindOf(program string) (kind, bool) {
	name := strings.ToLower(filepath.Base(program))
	for _, ending := range []string{".exe", ".cmd", ".bat", ".sh", ".basic", ".tiny"} {
		name = strings.TrimSuffix(name, ending)
	}
	for _, k := range kinds {
		if slices.Contains(strings.Fields(k.programs), name) {
			return k, true
		}
	}
	return kind{arguments: "{file}"}, false
}

// chosen gives the words of the preferred command, or of $VISUAL or $EDITOR, or else a known editor on the PATH.
func chosen(preferred string) ([]string, error) {
	line := cmp.Or(strings.TrimSpace(preferred), strings.TrimSpace(os.Getenv("VISUAL")), strings.TrimSpace(os.Getenv("EDITOR")))
	if line != "" {
		return wordsOf(line)
	}
	for _, k := range kinds {
		for program := range strings.FieldsSeq(k.programs) {
			if _, err := exec.LookPath(program); err == nil {
				return []string{program}, nil
			}
		}
	}
	return nil, errors.New("no editor was found; name one in the preferences, or in $VISUAL or $EDITOR")
}

func wordsOf(line string) ([]string, error) {
	if _, err := exec.LookPath(line); err == nil {
		return []string{line}, nil // a path with spaces needs no quotes
	}
	escaped, parser := line, &shellwords.Parser{}
	if runtime.GOOS == "windows" {
		escaped = strings.ReplaceAll(line, `\`, `\\`)
	}
	words, err := parser.Parse(escaped)
	if err != nil || len(words) == 0 || parser.Position >= 0 {
		return nil, fmt.Errorf("the editor %q is not a plain command: close its quotes, and use none of ; & | < > ( )", line)
	}
	return words, nil
}

// commandLine adds the place to an editor's words, unless they say with {file} where it goes.
func commandLine(words []string, place lang.Place) (line []string, inTerminal bool) {
	k, known := kindOf(words[0])
	inTerminal = k.inTerminal && !slices.Contains(words, "-g") && !slices.Contains(words, "--remote") ||
		strings.HasPrefix(k.programs, "emacs") && slices.ContainsFunc(words, func(w string) bool { return w == "-nw" || w == "-t" || w == "--tty" })
	for i := 1; i < len(words) && !known; i++ { // as in "xterm -e vim"
		k, known = kindOf(words[i])
	}
	if !slices.ContainsFunc(words, func(word string) bool { return strings.Contains(word, "{file}") }) {
		words = slices.Concat(words, strings.Fields(k.arguments))
	}
	filling := strings.NewReplacer("{file}", place.File, "{line}", strconv.Itoa(place.Line), "{column}", strconv.Itoa(place.Column))
	for _, word := range words {
		line = append(line, filling.Replace(word))
	}
	return line, inTerminal
}

// terminal is held by the editor that is running in ours.
var terminal = make(chan struct{}, 1)

// Open starts the editor and does not wait for it. One that needs a terminal gets the one that we were started from.
// It gives the editor's name, and a channel that tells how it ended.
func Open(preferred string, place lang.Place) (name string, ended <-chan error, err error) {
	if _, err := os.Stat(place.File); err != nil {
		return "", nil, fmt.Errorf("there is no file %s; it is built in, or has been moved", place.File)
	}
	// A whole path cannot be taken for a flag.
	if place.File, err = filepath.Abs(place.File); err != nil {
		return "", nil, err
	}
	words, err := chosen(preferred)
	if err != nil {
		return "", nil, err
	}
	line, inTerminal := commandLine(words, place)
	command, name := exec.Command(line[0], line[1:]...), filepath.Base(line[0])
	if command.Err != nil {
		return "", nil, fmt.Errorf("the editor %s is not on the PATH", line[0])
	}
	release := func() {}
	if inTerminal {
		if !term.IsTerminal(int(os.Stdin.Fd())) || !term.IsTerminal(int(os.Stdout.Fd())) {
			return "", nil, fmt.Errorf("%s needs a terminal; start the game from one, or prefer an editor such as: xterm -e %[1]s", name)
		}
		select {
		case terminal <- struct{}{}:
		default:
			return "", nil, fmt.Errorf("%s is still open in the terminal", name)
		}
		command.Stdin, command.Stdout, command.Stderr = os.Stdin, os.Stdout, os.Stderr
		name, release = name+", in the terminal", func() { <-terminal }
	}
	if err := command.Start(); err != nil {
		release()
		return "", nil, fmt.Errorf("the editor does not start: %w", err)
	}
	done := make(chan error, 1)
	go func() {
		err := command.Wait()
		release()
		done <- err
	}()
	return name, done, nil
}
