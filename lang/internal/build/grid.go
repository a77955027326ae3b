package build

import (
	"iter"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"e2/engine/scenario"
	"e2/lang/internal/diag"
	"e2/lang/internal/schema"
	"e2/lang/internal/source"
	"e2/lang/internal/syntax"
)

// glyphsOf yields the offset and the character of each glyph in a row, leaving out blanks and a closing |.
func glyphsOf(row source.Span) iter.Seq2[int, rune] {
	return func(yield func(int, rune) bool) {
		for offset, glyph := range strings.TrimSuffix(strings.TrimRightFunc(row.Source(), syntax.IsBlank), "|") {
			if !syntax.IsBlank(glyph) && !yield(offset, glyph) {
				return
			}
		}
	}
}

// measure gives the width that most rows have, and reports each row of another. It gives 0 if the rows cannot be used.
func (c *compiler) measure(n *schema.Node, limit int, unit string) (width int, ragged []int) {
	lengths, rowsOfLength := make([]int, len(n.Rows)), map[int]int{}
	for y, row := range n.Rows {
		for range glyphsOf(row) {
			lengths[y]++
		}
		rowsOfLength[lengths[y]]++
	}
	for _, length := range lengths {
		if width == 0 || length > 0 && rowsOfLength[length] > rowsOfLength[width] {
			width = length
		}
	}
	switch {
	case width == 0 && (n.Broken || n.Body.Lossy):
		return 0, nil
	case width == 0:
		c.diags.Errorf(n.Head, diag.Missing, "this %s has no rows", n.Word.Name).Helpf("each row is a line of its own that starts with |")
		return 0, nil
	case width > limit || len(n.Rows) > limit:
		c.diags.Errorf(n.Head, diag.Limit, "this %s is %d×%d, and the limit is %d×%d", n.Word.Name, width, len(n.Rows), limit, limit)
		return 0, nil
	}
	for y, row := range n.Rows {
		if lengths[y] != width {
			d := c.diags.Garbled(row, diag.RaggedRow, "this row has %s, and the others have %d", countOf(lengths[y], unit), width)
			if strings.Contains(row.Source(), " # ") {
				d.Helpf("a row cannot hold a comment; put it on a line of its own")
			}
			ragged = append(ragged, y)
		}
	}
	return width, ragged
}

func (p *painter) grid(n *schema.Node) {
	if n.Arg("file") != nil {
		p.gridFrom(n)
		return
	}
	if isBareGrid(n) {
		return
	}
	width, ragged := p.measure(n, scenario.MaxMapSide, "location")
	if width == 0 {
		p.lost = true
		return
	}
	p.sizeForGrid(n, width, len(n.Rows))
	for _, y := range ragged {
		p.doubts = append(p.doubts, scenario.Area{From: scenario.At(0, y), To: scenario.At(width, y)})
	}
	legend := p.legendAt(n.Head)
	p.indexGrid(n.Rows, legend)
	var quick [utf8.RuneSelf]int16
	for glyph := range quick {
		if terrain, known := legend[rune(glyph)]; known {
			quick[glyph] = int16(terrain) + 1
		}
	}
	for y, row := range n.Rows {
		p.rowStroke(row, y, width, false)
		cells, x := p.Cells[y*p.Width:][:width], 0
		var reported []rune
		for offset, glyph := range glyphsOf(row) {
			if x == width {
				break
			}
			if glyph < utf8.RuneSelf && quick[glyph] > 0 {
				cells[x] = uint8(quick[glyph] - 1)
			} else if terrain, known := legend[glyph]; known {
				cells[x] = terrain
			} else if !slices.Contains(reported, glyph) {
				reported = append(reported, glyph)
				p.unknownGlyph(row, offset, glyph, legend)
				p.doubts = append(p.doubts, scenario.Area{From: scenario.At(x, y), To: scenario.At(width, y)})
			}
			x++
		}
	}
}

func (p *painter) sizeForGrid(n *schema.Node, width, height int) {
	if p.sized {
		p.resize(max(width, p.Width), max(height, p.Height), p.clear())
	} else {
		p.resize(width, height, p.clear())
		p.lost = n.Body.Lossy || len(n.Body.Nodes) > 0
	}
	p.sizedBy = n
}

// legendAt gives the glyphs of the terrains that a file sees, under the map's own.
func (p *painter) legendAt(span source.Span) map[rune]uint8 {
	legend := map[rune]uint8{}
	for _, d := range p.visible("terrain", span) {
		for _, glyph := range p.terrains[d.index].Glyph {
			legend[glyph] = uint8(d.index)
		}
	}
	maps.Copy(legend, p.legend)
	return legend
}

func (p *painter) unknownGlyph(row source.Span, offset int, glyph rune, legend map[rune]uint8) {
	span := row.Part(offset, offset+utf8.RuneLen(glyph))
	if p.legendLossy || p.mayMissDeclarations(span) {
		p.diags.Fail()
		return
	}
	d := p.diags.Errorf(span, diag.UnknownGlyph, "no terrain has the glyph %q", string(glyph))
	for _, other := range []rune{unicode.ToLower(glyph), unicode.ToUpper(glyph)} {
		if terrain, known := legend[other]; known {
			d.Helpf("letter case counts in a grid: did you mean %q, for %s?", string(other), p.terrains[terrain].Name)
			rest := row.Part(offset, strings.LastIndex(row.Source(), string(glyph))+utf8.RuneLen(glyph))
			d.Mend("Change to "+diag.Quote(string(other)), diag.Edit{Span: rest, Text: strings.ReplaceAll(rest.Source(), string(glyph), string(other))})
		}
	}
	d.Helpf("the glyphs are %s; a legend adds more", strings.Join(strings.Split(string(slices.Sorted(maps.Keys(legend))), ""), " "))
}

func (p *painter) networkRows(n *schema.Node, network scenario.Network) {
	width, ragged := p.measure(n, scenario.MaxMapSide, "location")
	p.indexGrid(n.Rows, nil)
	if width > p.Width || width > 0 && len(n.Rows) > p.Height {
		p.diags.Errorf(n.Head, diag.OffMap, "these rows are %d×%d, and the map is only %d×%d", width, len(n.Rows), p.Width, p.Height)
		width = 0
	}
	if width == 0 || ragged != nil {
		p.doubtAll()
		return
	}
	for y, row := range n.Rows {
		if network == scenario.Road {
			p.rowStroke(row, y, width, true)
		}
		x := 0
		for _, glyph := range glyphsOf(row) {
			if glyph != '.' {
				p.lay(network, scenario.At(x, y))
			}
			x++
		}
	}
}
