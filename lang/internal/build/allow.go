package build

import (
	"regexp"
	"slices"
	"strings"

	"e2/lang/internal/diag"
	"e2/lang/internal/schema"
	"e2/lang/internal/source"
	"e2/lang/internal/syntax"
)

var (
	allowComment = regexp.MustCompile(`(?i)^#[ \t]*allow:[ \t]*`)
	codeList     = regexp.MustCompile(`^[\w-]+(?:[ \t]*,[ \t]*[\w-]+)*`)
	codeWord     = regexp.MustCompile(`[\w-]+`)
)

// readAllowances finds each "# allow: CODE, CODE", after which a reason may follow.
func (c *compiler) readAllowances(f *file) {
	text := f.text.Text
	for at := strings.IndexByte(text, '#'); at >= 0; at = nextHash(text, at) {
		if rest := strings.TrimLeft(text[at+1:], " \t"); !strings.EqualFold(rest[:min(len(rest), len("allow:"))], "allow:") {
			continue
		}
		opening := allowComment.FindString(text[at:min(at+100, len(text))])
		if opening == "" {
			continue
		}
		line := f.text.Line(f.text.LineOf(at))
		codes := f.text.Span(at+len(opening), int(line.End))
		covered := coveredBy(f, line, at)
		for _, word := range codeWord.FindAllStringIndex(codeList.FindString(codes.Source()), -1) {
			c.allow(codes.Part(word[0], word[1]), covered)
		}
	}
}

func nextHash(text string, after int) int {
	if next := strings.IndexByte(text[after+1:], '#'); next >= 0 {
		return after + 1 + next
	}
	return -1
}

func (c *compiler) allow(written, covered source.Span) {
	name, warnings := strings.ToLower(written.Source()), diag.WarningCodes()
	if slices.Contains(warnings, name) {
		c.diags.Allow(diag.Code(name), covered)
		return
	}
	d := c.diags.Warnf(written, diag.BadAllow, "%s is not the code of a warning", diag.Quote(name))
	c.diags.Allow(diag.Code(c.diags.DidYouMean(d, name, warnings)), covered) // the slip is the one mistake
	d.Helpf("a warning ends with its code in brackets; an error cannot be allowed")
}

// coveredBy gives what a comment is about: its own line if it ends one, else the next that is no comment; and
// with that line, the blocks that open on it.
func coveredBy(f *file, line source.Span, comment int) source.Span {
	isCode := func(text string) bool {
		text = strings.TrimLeftFunc(text, syntax.IsBlank)
		return text != "" && text[0] != '#'
	}
	if !isCode(f.text.Text[line.Start:comment]) {
		for number := line.Line(); !isCode(line.Source()) && int(line.End) < len(f.text.Text); number++ {
			line = f.text.Line(number + 1)
		}
	}
	var stretch func(body schema.Body)
	stretch = func(body schema.Body) {
		first, _ := slices.BinarySearchFunc(body.Nodes, line.Start, func(n *schema.Node, start int32) int { return int(n.Span.End - start) })
		for _, n := range body.Nodes[first:] {
			if n.Span.Start > line.End {
				return
			}
			if n.Span.Start < line.Start {
				stretch(n.Body)
			} else {
				line.End = max(line.End, n.Span.End)
			}
		}
	}
	stretch(f.body)
	return line
}
