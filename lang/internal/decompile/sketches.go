package decompile

import (
	"cmp"
	"fmt"
	"slices"
	"unicode"

	"e2/engine/scenario"
	"e2/lang/internal/sketch"
)

// standIn is a glyph for the tiles of one class, or for one tile or colour, that no terrain is known for.
type standIn struct {
	about, glyph string
	count        int
}

// Sketch gives the source of a drawn map, and counts the glyphs that its legend leaves as clear for the author to settle.
func Sketch(s *sketch.Sketch, name string, defaults *Defaults) (text []byte, unsettled int, err error) {
	f := &folder{writer: &writer{Defaults: defaults}}
	glyphs, known := slices.Repeat([]string{"."}, len(s.Marks)), make([]bool, len(s.Marks))
	for i, mark := range s.Marks {
		if terrain, found := mark.Terrain(f.Terrains); found {
			glyphs[i], known[i] = f.Terrains[terrain].Glyph, true
		}
	}
	marks, unknown, _ := s.Flatten(known)
	standIns := f.standIns(s, unknown, glyphs)
	m, err := f.withEdges(s)
	if err != nil {
		return nil, 0, err
	}
	f.add("map.e2", func() {
		f.edgeKinds(f.ownEdgeKinds(m, nil))
		f.gap()
		f.block(func() {
			if standIns != nil {
				f.line("# These name no terrain. Put the right one in place of each clear.")
				f.block(func() {
					for _, in := range standIns {
						f.line(quote(in.glyph), "clear", fmt.Sprintf("# %s, ×%d", in.about, in.count))
					}
				}, "legend")
				f.gap()
			}
			f.rows(grid(m), m, func(cell int) string { return glyphs[marks[cell]] })
			f.features(m, f.newAtlas(m))
		}, "map", f.name(name))
	})
	return f.files[0].Data, len(standIns), f.err
}

// withEdges gives a sketch's map its edges. A kind that is not a standard one is plain, for the author to fill in.
func (w *writer) withEdges(s *sketch.Sketch) (*scenario.Map, error) {
	m := s.Map
	var edges []scenario.Edge
	for _, border := range s.Borders {
		if m.EdgeKindIndex(border.Kind) < 0 {
			if len(m.EdgeKinds) == scenario.MaxEdgeKinds {
				return nil, fmt.Errorf("its layers name more than %d kinds of edge", scenario.MaxEdgeKinds)
			}
			plain := w.PlainEdge
			plain.Name, plain.Title = border.Kind, w.Title(border.Kind)
			m.EdgeKinds = append(m.EdgeKinds, *cmp.Or(edgeKindNamed(w.EdgeKinds, border.Kind), &plain))
		}
		kind := m.EdgeKindIndex(border.Kind)
		for _, way := range border.Ways {
			if edges = append(edges, scenario.Edge{From: way.From, To: way.To, Kinds: 1 << kind}); !m.EdgeKinds[kind].OneWay {
				edges = append(edges, scenario.Edge{From: way.To, To: way.From, Kinds: 1 << kind})
			}
		}
	}
	m.SetEdges(edges)
	return &m, nil
}

// standIns gives the commonest marks the plainest glyphs. Should the alphabets run out, the rarest stay plain clear.
func (w *writer) standIns(s *sketch.Sketch, unknown []sketch.Tally, glyphs []string) (all []*standIn) {
	byKind, ofMark := map[string]*standIn{}, map[int]*standIn{}
	for i, mark := range s.Marks {
		if unknown[i].Count == 0 {
			continue
		}
		about := mark.Name
		if mark.Class != "" {
			about = "the class " + mark.Class
		}
		if byKind[about] == nil {
			byKind[about] = &standIn{about: about}
			all = append(all, byKind[about])
		}
		ofMark[i] = byKind[about]
		ofMark[i].count += unknown[i].Count
	}
	slices.SortStableFunc(all, func(a, b *standIn) int { return cmp.Compare(b.count, a.count) })
	spare := w.spareGlyphs()
	all = all[:min(len(all), len(spare))]
	for i, in := range all {
		in.glyph = string(spare[i])
	}
	for i, in := range ofMark {
		glyphs[i] = cmp.Or(in.glyph, ".")
	}
	return all
}

func (w *writer) spareGlyphs() []rune {
	const endOfCyrillic = 0x530
	spare := []rune("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz")
	for glyph := 'À'; glyph < endOfCyrillic; glyph++ {
		if unicode.In(glyph, unicode.Upper, unicode.Lower) {
			spare = append(spare, glyph)
		}
	}
	return slices.DeleteFunc(spare, func(glyph rune) bool {
		return slices.ContainsFunc(w.Terrains, func(t scenario.Terrain) bool { return t.Glyph == string(glyph) })
	})
}
