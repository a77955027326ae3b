// Package mail plays a game by files. docs/mail.md is its manual, and docs/file-formats.md specifies the files.
//
// A game is a chain of links, each signed by the person who made it and naming the person who makes the next. The first
// links take the seats, and publish each person's keys. Only then is the seed drawn, so it and every turn after it can
// be encrypted to those people alone. A turn file is the end of the chain: the links that its recipient lacks.
package mail

import (
	"errors"
	"fmt"
)

// Extension ends the name of every turn file.
const Extension = ".e2turn"

// The refusals that a caller may treat apart. An error that is one of them has words of its own.
var (
	// ErrStale is for a file that holds nothing new.
	ErrStale = errors.New("stale")
	// ErrSecondVersion is for a file with a turn that is known in another form, which Switch would take.
	ErrSecondVersion = errors.New("second version")
)

type refusal struct {
	reason error
	text   string
}

func refuse(reason error, format string, args ...any) error {
	return refusal{reason, fmt.Sprintf(format, args...)}
}

func (r refusal) Error() string { return r.text }
func (r refusal) Unwrap() error { return r.reason }

// must is for what fails only by a fault of ours, such as encoding our own types.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
