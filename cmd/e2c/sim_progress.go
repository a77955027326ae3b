package main

import (
	"fmt"
	"os"
	"strings"
	"time"

	"golang.org/x/term"
)

// progressBar shows nothing unless its file is a terminal.
type progressBar struct {
	to           *os.File
	begun, drawn time.Time
}

func newProgressBar(to *os.File) *progressBar {
	if !isTerminal(to) || os.Getenv("TERM") == "dumb" {
		return &progressBar{}
	}
	return &progressBar{to: to, begun: time.Now()}
}

func (b *progressBar) show(finished, all int) {
	if b.to == nil || time.Since(b.drawn) < 100*time.Millisecond {
		return
	}
	b.drawn = time.Now()
	columns, _, err := term.GetSize(int(b.to.Fd()))
	if err != nil || columns == 0 {
		columns = 80
	}
	fmt.Fprint(b.to, "\r", progressLine(finished, all, time.Since(b.begun), columns), "\x1b[K")
}

// progressLine stays short of the last column, since a line that wrapped could not be drawn over.
func progressLine(finished, all int, taken time.Duration, columns int) string {
	left := time.Duration(float64(taken) / float64(finished) * float64(all-finished)).Round(time.Second)
	words := fmt.Sprintf("%d of %d games, %v left", finished, all, left)
	width := min(30, columns-len(words)-2)
	if width < 1 {
		return words[:min(len(words), columns-1)]
	}
	full := width * finished / all
	return strings.Repeat("█", full) + strings.Repeat("░", width-full) + " " + words
}

func (b *progressBar) erase() {
	if b.to != nil {
		fmt.Fprint(b.to, "\r\x1b[K")
	}
}
