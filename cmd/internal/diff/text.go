package diff

import (
	"cmp"
	"fmt"
	"strings"

	"e2/cmd/internal/page"
)

var marks = map[Kind]struct{ sign, color string }{Added: {"+", "32"}, Removed: {"-", "31"}, Changed: {"~", "33"}}

// Text lists changes under their parts and topics, one to a line.
func Text(changes []Change, color bool) string {
	var out strings.Builder
	write := func(style, line string) {
		if line = page.Printable(line); color {
			line = "\x1b[" + style + "m" + line + "\x1b[0m"
		}
		out.WriteString(line + "\n")
	}
	var last Change
	for _, change := range changes {
		if change.Part != last.Part {
			write("1", change.Part)
		}
		if change.Part != last.Part || change.Topic != last.Topic {
			write("1", "  "+change.Topic)
		}
		write(marks[change.Kind].color, "    "+marks[change.Kind].sign+" "+change.Sentence())
		last = change
	}
	return out.String()
}

// Sentence says what changed, without the topic.
func (c Change) Sentence() string {
	detail := cmp.Or(c.Old, c.New)
	if c.Old != "" && c.New != "" {
		before, after := differing(c.Old, c.New)
		detail = strings.TrimSpace(fmt.Sprintf("%s %s → %s", c.Property, before, after))
	}
	if detail == "" {
		return c.Subject
	}
	return c.Subject + ": " + detail
}

// differing cuts two long texts down to the words around where they differ.
func differing(a, b string) (string, string) {
	const short, context = 100, 3
	if len(a)+len(b) <= short {
		return a, b
	}
	x, y := strings.Split(a, " "), strings.Split(b, " ")
	head, tail, most := 0, 0, min(len(x), len(y))
	for head < most && x[head] == y[head] {
		head++
	}
	for head+tail < most && x[len(x)-1-tail] == y[len(y)-1-tail] {
		tail++
	}
	head, tail = max(head-context, 0), max(tail-context, 0)
	cut := func(words []string) string {
		return strings.Repeat("…", min(head, 1)) + strings.Join(words[head:len(words)-tail], " ") + strings.Repeat("…", min(tail, 1))
	}
	return cut(x), cut(y)
}
