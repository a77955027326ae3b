package decompile

import (
	"slices"
	"strings"
	"unicode/utf8"

	"e2/engine/scenario"
)

// widestSpaced is the widest grid that still fits a screen with blanks between its glyphs.
const widestSpaced = 60

func (w *writer) mapOf(m *scenario.Map) {
	names := w.newAtlas(m)
	w.block(func() {
		w.line(description(m.Description))
		w.credits(m.Credits)
		w.gap()
		if m.Recipe != nil {
			w.line(bareGrid(m))
			w.recipe(m)
			w.line(wrap(m))
			return
		}
		w.ground(m)
		w.line(wrap(m))
		w.features(m, names)
	}, "map", w.titled(m.Name, m.Title))
}

// features writes what lies on the ground.
func (w *writer) features(m *scenario.Map, names *atlas) {
	w.gap()
	for _, place := range m.Places {
		w.line("place", w.name(place.Name), names.coordinates(place.At), when(place.Label != "", quote(place.Label)),
			braced(when(place.Large, "size large"), when(place.LabelLeft, "label left")))
	}
	w.gap()
	for i, region := range m.Regions {
		w.line("area", w.name(region.Name), phrase(names.eachArea(region.Areas, m.Regions[:i])...), when(region.Label != "", quote(region.Label)))
	}
	for _, network := range []scenario.Network{scenario.Road, scenario.River, scenario.Stream} {
		w.gap()
		w.network(m, network, names)
	}
	w.gap()
	w.edges(m, names)
}

func (w *writer) ground(m *scenario.Map) {
	if slices.Min(m.Cells) == slices.Max(m.Cells) {
		terrain := m.Terrains[m.Cells[0]].Name
		w.line(bareGrid(m))
		w.line("size", whole(m.Width), whole(m.Height), when(terrain != "clear", w.name(terrain)))
		return
	}
	glyphs := w.legend(m)
	w.rows(grid(m), m, func(cell int) string { return glyphs[m.Cells[cell]] })
}

func grid(m *scenario.Map) string { return phrase("grid", when(m.Layout.IsHex(), m.Layout.String())) }

// bareGrid gives the layout of a map that has no rows.
func bareGrid(m *scenario.Map) string { return when(m.Layout.IsHex(), grid(m)) }

// legend gives each terrain's glyph, and writes a legend for those on the map that have none of their own.
func (w *writer) legend(m *scenario.Map) []string {
	taken := map[string]bool{}
	for _, terrain := range slices.Concat(w.Terrains, m.Terrains, m.Bases) {
		taken[terrain.Glyph] = true
	}
	glyphs := make([]string, len(m.Terrains))
	var entries []string
	for i, terrain := range m.Terrains {
		if glyphs[i] = terrain.Glyph; utf8.RuneCountInString(glyphs[i]) == 1 && glyphs[i] != "\n" && glyphs[i] != "\r" {
			continue
		}
		glyphs[i] = freeGlyph(terrain.Name, taken)
		if taken[glyphs[i]] = true; slices.Contains(m.Cells, uint8(i)) {
			entries = append(entries, phrase(quote(glyphs[i]), w.name(terrain.Name)))
		}
	}
	w.line(optional("legend", entries...))
	return glyphs
}

// freeGlyph prefers a letter that recalls the name. Past ASCII come the Latin letters, of which there are enough.
func freeGlyph(name string, taken map[string]bool) string {
	initial := name[:1]
	for _, glyph := range initial + strings.ToUpper(initial) + name + "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789" {
		if glyph < utf8.RuneSelf && !taken[string(glyph)] {
			return string(glyph)
		}
	}
	glyph := 'À'
	for taken[string(glyph)] {
		glyph++
	}
	return string(glyph)
}

// rows writes a numbered row for each of the map's. Glyphs outside ASCII are kept apart, as they might combine.
func (w *writer) rows(head string, m *scenario.Map, glyph func(cell int) string) {
	between := ""
	if m.Width <= widestSpaced || slices.ContainsFunc(m.Terrains, func(t scenario.Terrain) bool { return len(t.Glyph) > 1 }) {
		between = " "
	}
	w.block(func() {
		for y := range m.Height {
			w.out.WriteString(whole(y+1) + " |")
			for x := range m.Width {
				w.out.WriteString(between)
				w.out.WriteString(glyph(y*m.Width + x))
			}
			w.out.WriteByte('\n')
		}
	}, head)
}

// network writes legs, unless there are so many that a picture is plainer.
func (w *writer) network(m *scenario.Map, network scenario.Network, names *atlas) {
	const cornersPerLine, fewLegs = 12, 40
	routes, legs := routesOn(m, network)
	if legs > max(fewLegs, len(m.Cells)/12) {
		glyph := "~"
		if network == scenario.Road {
			glyph = "="
		}
		w.rows(network.String(), m, func(cell int) string {
			if m.Networks[cell]&network == 0 {
				return "."
			}
			return glyph
		})
		return
	}
	for _, route := range routes {
		for start := 0; start == 0 || start < len(route)-1; start += cornersPerLine - 1 {
			w.line(network.String(), phrase(spellAll(route[start:min(start+cornersPerLine, len(route))], names.location)...))
		}
	}
}
