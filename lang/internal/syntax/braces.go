package syntax

import (
	"slices"
	"strings"

	"e2/lang/internal/diag"
	"e2/lang/internal/source"
)

// mender finds the brace that is missing or stray by the indentation, which tells what the author meant. Without it
// the error would show at the end of the file, after a string of errors about statements in the wrong block.
type mender struct {
	file  *source.File
	diags *diag.List
	out   []token
	open  []opening
	// unclosed is how many more { than } are still unexplained; below zero, } are left over.
	unclosed int
	// guessed is set when the indentation did not tell.
	guessed bool
}

type opening struct {
	brace        token
	indent, line int
}

// mendBraces gives tokens whose braces match, and tells whether they nest as the author most likely meant.
func mendBraces(file *source.File, tokens []token, diags *diag.List) (mended []token, sure bool) {
	m := &mender{file: file, diags: diags}
	balanced := true
	for _, t := range tokens {
		switch t.kind {
		case openBrace:
			m.unclosed++
		case closeBrace:
			m.unclosed--
			balanced = balanced && m.unclosed >= 0
		}
	}
	if balanced && m.unclosed == 0 {
		return tokens, true
	}
	indented := slices.ContainsFunc(tokens, func(t token) bool { return t.kind == word && m.indentOf(t) > 0 })
	for i, t := range tokens {
		if diags.Full() {
			return nil, false
		}
		leads := i == 0 || tokens[i-1].kind == lineBreak
		if indented && (leads && t.kind != lineBreak || t.kind == endOfFile) {
			m.closeOutdented(t)
		}
		switch t.kind {
		case openBrace:
			if m.unclosed > 0 && !m.followsHead() {
				m.unclosed--
				m.diags.Garbled(m.span(t), diag.Braces, `this "{" opens nothing`).Helpf("remove it")
				continue
			}
			m.open = append(m.open, opening{t, m.indentOf(t), m.span(t).Line()})
		case closeBrace:
			if len(m.open) == 0 || indented && m.unclosed < 0 && m.isSurplus(tokens[i:], leads) {
				m.surplus(t, leads)
				continue
			}
			m.open = m.open[:len(m.open)-1]
		case endOfFile:
			for len(m.open) > 0 {
				m.close()
				m.guessed = true
			}
		}
		m.out = append(m.out, t)
	}
	return m.out, !m.guessed && (indented || m.unclosed == 0)
}

func (m *mender) span(t token) source.Span { return m.file.Span(int(t.start), int(t.end)) }

func (m *mender) followsHead() bool {
	for _, t := range slices.Backward(m.out) {
		if t.kind != lineBreak {
			return t.kind >= word
		}
	}
	return false
}

func (m *mender) indentOf(t token) int {
	const deepest = 1000 // spares a line of a million blanks being measured for each of its tokens
	line := m.file.Line(m.span(t).Line())
	if t.kind == row {
		return max(int(t.start-line.Start)-1, indentation(line.Source())) // a row's number stands left of its indentation
	}
	return indentation(line.Source()[:min(int(line.End-line.Start), deepest)])
}

// closeOutdented closes the blocks that a line starting with t has left.
func (m *mender) closeOutdented(t token) {
	indent := m.indentOf(t)
	if t.kind == endOfFile {
		indent = -1
	} else if t.kind == closeBrace || t.kind == openBrace {
		indent++ // a brace may stand level with its block's head
	}
	for m.unclosed > 0 && len(m.open) > 0 && m.open[len(m.open)-1].indent >= indent {
		m.close()
	}
}

func (m *mender) close() {
	block := m.open[len(m.open)-1]
	m.open = m.open[:len(m.open)-1]
	m.unclosed--
	last := len(m.out) - 1
	for m.out[last].kind == lineBreak {
		last--
	}
	end := m.out[last]
	m.out = slices.Insert(m.out, last+1, token{end.end, end.end, closeBrace})
	if at := m.span(end); end.kind == row && strings.HasSuffix(strings.TrimSpace(at.Source()), "}") {
		m.diags.Garbled(at, diag.Braces, `a row runs to the end of its line, so this "}" is part of it`).Helpf("put it on the next line")
	} else if at.Line() == block.line {
		m.diags.Garbled(m.span(block.brace), diag.Braces, `this "{" is never closed`).Helpf(`add a "}" where its block ends`)
	} else {
		m.diags.Errorf(at, diag.Braces, `a "}" is missing after this line, to close the block opened on line %d`, block.line).
			Relate(m.span(block.brace), "the block opens here")
	}
}

// isSurplus tells whether the } that starts rest would close a block that, by the indentation, goes on.
func (m *mender) isSurplus(rest []token, leads bool) bool {
	block := m.open[len(m.open)-1]
	if leads {
		return m.indentOf(rest[0]) > block.indent
	}
	line := m.span(rest[0]).Line()
	if line == block.line {
		return false
	}
	for _, t := range rest {
		if t.kind != lineBreak && t.kind != endOfFile && m.span(t).Line() > line {
			return m.indentOf(t) > block.indent || t.kind == closeBrace && m.indentOf(t) == block.indent
		}
	}
	return false
}

func (m *mender) surplus(t token, leads bool) {
	m.unclosed++
	if head := m.headWithoutBrace(t); leads && head >= 0 {
		last := m.out[head]
		m.diags.Garbled(m.span(last), diag.Braces, `a "{" is missing at the end of this line`).Relate(m.span(t), "its block ends here")
		m.out = append(slices.Insert(m.out, head+1, token{last.end, last.end, openBrace}), t)
		return
	}
	m.diags.Garbled(m.span(t), diag.Braces, `this "}" closes nothing`).Helpf(`remove it, or add the "{" that it was meant for`)
	m.out = append(m.out, token{t.start, t.end, slip})
	if leads {
		m.out = m.out[:len(m.out)-1]
	}
}

// headWithoutBrace finds the last token of the line that a leading } is level with, if deeper lines lie between.
func (m *mender) headWithoutBrace(closer token) int {
	indent, deeper := m.indentOf(closer), false
	for i := len(m.out) - 1; i >= 0; i-- {
		switch t := m.out[i]; {
		case t.kind == lineBreak:
		case t.kind == row || m.indentOf(t) > indent:
			deeper = true
		case deeper && m.indentOf(t) == indent && t.kind != closeBrace && t.kind != openBrace:
			return i
		default:
			return -1
		}
	}
	return -1
}
