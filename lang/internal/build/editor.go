package build

import (
	"iter"

	"e2/engine/scenario"
	"e2/lang/internal/schema"
	"e2/lang/internal/source"
)

// Glyphs yields the offset and the character of each glyph in a grid's row.
func Glyphs(row source.Span) iter.Seq2[int, rune] { return glyphsOf(row) }

// Colors yields the colours that have names.
func Colors(yield func(string, scenario.Color) bool) {
	for _, color := range colors {
		if !yield(color.name, color.value) {
			return
		}
	}
}

// groundOf gives the map that the locations in a map, a scenario or a test lie on, or nil if it is not known.
func (c *compiler) groundOf(n *schema.Node) *scenario.Map {
	if n.Word.Block == schema.Test {
		n = n.Body.Last("scenario")
		if d := c.declared["scenario"][n.Text("NAME")]; d != nil && !n.HasBlock {
			n = d.node
		}
	}
	v := c.maps[n]
	if b := c.scenarios[n]; b != nil {
		v = b.ground
	}
	if v == nil || v.lost {
		return nil
	}
	ground := v.Map
	v.edges.store(&ground, nil)
	return &ground
}
