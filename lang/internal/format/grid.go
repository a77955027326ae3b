package format

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"e2/engine/scenario"
	"e2/lang/internal/source"
	"e2/lang/internal/syntax"
)

// grid is the rows of a map, a network or a painted icon.
type grid struct {
	rows []*line
	// width is the number of glyphs that most rows have, and pitch the columns from one glyph to the next.
	width, pitch int
	layout       scenario.Layout
}

func layGrid(rows []*line, layout scenario.Layout) grid {
	g, glyphs, rowsOfWidth := grid{rows: rows, pitch: 1, layout: layout}, make([]string, len(rows)), map[int]int{}
	for y, row := range rows {
		glyphs[y] = withoutBlanks(strings.TrimSuffix(row.text, "|"))
		width := utf8.RuneCountInString(glyphs[y])
		if rowsOfWidth[width]++; rowsOfWidth[width] > rowsOfWidth[g.width] {
			g.width = width
		}
		for _, glyph := range glyphs[y] {
			if glyph >= utf8.RuneSelf {
				g.pitch = max(g.pitch, source.Columns(string(glyph)))
			}
		}
	}
	spaced, numbered := layout.StaggersRows() || g.isSpaced(glyphs), numberWidth(rows) > 0
	if spaced {
		g.pitch++
	}
	if layout.StaggersRows() {
		g.pitch += g.pitch % 2
	}
	for y, row := range rows {
		if numbered {
			row.lexemes[0].Number = strconv.Itoa(y + 1)
		}
		// A comment in a row is a mistake, and its words are left for the author to move.
		if utf8.RuneCountInString(glyphs[y]) > g.width && strings.Contains(row.text, " # ") {
			continue
		}
		if row.text = glyphs[y]; spaced {
			row.text = spread(row.text, g.pitch)
		}
		if strings.HasSuffix(row.text, "|") {
			row.text += "|"
		}
		row.text = strings.TrimRight(" "+g.inset(y)+row.text, " ")
	}
	return g
}

// inset is the half location by which a row of hexes is shifted.
func (g grid) inset(y int) string {
	if g.layout.StaggersRows() && g.layout.IsShifted(scenario.At(0, y)) {
		return spaces(g.pitch / 2)
	}
	return ""
}

// layout tells which rows of a map's block are shifted. If the map does not say, as one that inherits its hexes need
// not, it goes by how they were typed.
func (b *block) layout(rows []*line) scenario.Layout {
	if b.parent == nil {
		return scenario.Squares
	}
	for _, l := range b.parent.lines {
		if at := slices.IndexFunc(l.lexemes, func(lexeme syntax.Lexeme) bool { return syntax.Fold(lexeme.Text) == "grid" }); at >= 0 {
			var words string
			for _, lexeme := range l.lexemes[at+1:] {
				words += syntax.Fold(lexeme.Text) + " "
			}
			switch {
			case strings.HasPrefix(words, "hex rows odd "):
				return scenario.OddRows
			case strings.HasPrefix(words, "hex rows "):
				return scenario.EvenRows
			case strings.HasPrefix(words, "hex columns ") || strings.HasPrefix(words, "squares "):
				return scenario.Squares
			}
		}
	}
	return typedLayout(rows)
}

func typedLayout(rows []*line) scenario.Layout {
	const fewest = 4 // fewer rows may look staggered by chance
	inset := func(y int) int { return len(rows[y].text) - len(strings.TrimLeft(rows[y].text, " ")) }
	for y := range rows {
		if len(rows) < fewest || inset(y) != inset(y%2) || inset(0) == inset(1) || len(strings.Fields(strings.TrimSuffix(rows[y].text, "|"))) < 2 {
			return scenario.Squares
		}
	}
	if inset(0) > inset(1) {
		return scenario.OddRows
	}
	return scenario.EvenRows
}

// isSpaced goes by what most neighbouring glyphs do, unless glyphs that touched would merge into one character.
func (g grid) isSpaced(glyphs []string) bool {
	gaps, pairs := 0, 0
	for y, row := range g.rows {
		if !norm.NFC.IsNormalString(glyphs[y]) {
			return true
		}
		if g.width > 0 && utf8.RuneCountInString(glyphs[y]) == g.width {
			gaps, pairs = gaps+len(strings.FieldsFunc(strings.TrimSuffix(row.text, "|"), syntax.IsBlank))-1, pairs+g.width-1
		}
	}
	return 2*gaps > pairs
}

func withoutBlanks(text string) string {
	return strings.Map(func(r rune) rune {
		if syntax.IsBlank(r) {
			return -1
		}
		return r
	}, text)
}

func spread(glyphs string, pitch int) string {
	var out strings.Builder
	for _, glyph := range glyphs {
		out.WriteString(padded(string(glyph), pitch))
	}
	return strings.TrimRight(out.String(), " ")
}

// rule writes the columns' letters above a numbered grid, in place of any that were written before.
func (g grid) rule(in *block) {
	margin := numberWidth(g.rows)
	if margin == 0 || g.width == 0 || g.width > scenario.MaxMapSide {
		return
	}
	for i, l := range in.lines {
		letters := l.rulerLetters()
		// A comment of a letter or two is the author's own, unless it is set in as a ruler is.
		if len(letters) == 0 || len(letters) < 3 && !strings.HasPrefix(l.comment, "#   ") || !isRulerLine(letters, 0) {
			continue
		}
		for place := 0; place <= i && isRulerLine(in.lines[i-place].rulerLetters(), place); place++ {
			if place > 0 && len(letters) <= 26 {
				break
			}
			in.lines[i-place].dropped = true
		}
	}
	for _, letters := range slices.Backward(rulerLines) {
		if letters = letters[:g.width]; strings.TrimSpace(letters) != "" {
			g.rows[0].ruler = append(g.rows[0].ruler, padded("#", margin+len(" | "))+g.inset(0)+spread(letters, g.pitch))
		}
	}
}

// rulerLines hold the last letter of every column's name, the one before it, and the one before that.
var rulerLines = func() (lines []string) {
	for place := range 3 {
		letters := make([]byte, scenario.MaxMapSide)
		for x := range letters {
			name := "  " + scenario.ColumnName(x)
			letters[x] = name[len(name)-1-place]
		}
		lines = append(lines, string(letters))
	}
	return lines
}()

func (l *line) rulerLetters() string {
	if len(l.lexemes) > 0 {
		return ""
	}
	return withoutBlanks(l.comment[1:])
}

func isRulerLine(letters string, place int) bool {
	return letters != "" && place < len(rulerLines) && strings.HasPrefix(strings.TrimSpace(rulerLines[place]), letters)
}
