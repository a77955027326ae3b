package diag

import (
	_ "embed"
	"strings"
	"sync"

	"golang.org/x/tools/txtar"
)

// Explanation says what a code means, with a wrong example and the same put right.
type Explanation struct {
	Code    Code
	Warning bool
	Summary string
	Text    string
	// Context is where the examples stand, such as "a scenario".
	Context      string
	Wrong, Right string
}

//go:embed catalog.txtar
var catalog []byte

// Explanations lists every code.
var Explanations = sync.OnceValue(func() (all []Explanation) {
	for _, file := range txtar.Parse(catalog).Files {
		text := strings.TrimRight(string(file.Data), "\n")
		switch kind, name, _ := strings.Cut(file.Name, " "); kind {
		case "wrong":
			all[len(all)-1].Context, all[len(all)-1].Wrong = strings.TrimPrefix(name, "in "), text
		case "right":
			all[len(all)-1].Right = text
		default:
			summary, rest, _ := strings.Cut(text, "\n")
			all = append(all, Explanation{Code: Code(name), Warning: kind == "warning", Summary: summary, Text: rest})
		}
	}
	return all
})

// WarningCodes lists the codes that a comment can allow.
func WarningCodes() (names []string) {
	for _, e := range Explanations() {
		if e.Warning {
			names = append(names, string(e.Code))
		}
	}
	return names
}
