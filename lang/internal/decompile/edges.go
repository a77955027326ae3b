package decompile

import (
	"slices"

	"e2/engine/scenario"
	"e2/lang/internal/trace"
)

func edgeKindNamed(kinds []scenario.EdgeKind, name string) *scenario.EdgeKind {
	if i := slices.IndexFunc(kinds, func(kind scenario.EdgeKind) bool { return kind.Name == name }); i >= 0 {
		return &kinds[i]
	}
	return nil
}

// ownEdgeKinds are those of a map and a technology that need declaring. Either may be nil.
func (w *writer) ownEdgeKinds(m *scenario.Map, t *scenario.Technology) (own []scenario.EdgeKind) {
	var carried []scenario.EdgeKind
	if m != nil {
		carried = m.EdgeKinds
	}
	if t != nil {
		carried = slices.Concat(carried, t.EdgeKinds)
	}
	for _, kind := range carried {
		if edgeKindNamed(w.EdgeKinds, kind.Name) == nil && edgeKindNamed(own, kind.Name) == nil {
			own = append(own, kind)
		}
	}
	return own
}

func (w *writer) edgeKinds(own []scenario.EdgeKind) {
	known := slices.Concat(w.EdgeKinds, own)
	for _, kind := range own {
		inherited, extends := w.PlainEdge, ""
		if len(kind.Ancestors) > 0 {
			extends = "extends " + w.name(kind.Ancestors[0])
			if parent := edgeKindNamed(known, kind.Ancestors[0]); parent != nil {
				inherited = *parent
			}
		} else if like := edgeKindNamed(w.EdgeKinds, kind.Look); like != nil {
			inherited.Color = like.Color
		}
		flag := func(word string, is, was bool) string { return when(is != was, word, when(!is, "no")) }
		w.line("edge", w.titled(kind.Name, kind.Title), extends, braced(
			when(kind.Look != inherited.Look, "look", w.name(kind.Look)), when(kind.Color != inherited.Color, "color", w.color(kind.Color)),
			flag("one_way", kind.OneWay, inherited.OneWay), flag("stops_zones", kind.StopsZones, inherited.StopsZones),
			flag("stops_supply", kind.StopsSupply, inherited.StopsSupply),
			when(!slices.Equal(kind.Covers, inherited.Covers), "covers", phrase(spellAll(kind.Covers, w.name)...)),
		))
	}
}

// edges writes each kind with as few statements as it readily finds.
func (w *writer) edges(m *scenario.Map, names *atlas) {
	for i, kind := range m.EdgeKinds {
		var ways []trace.Crossing
		for _, edge := range m.Edges {
			if edge.Kinds>>i&1 == 1 {
				ways = append(ways, trace.Crossing{From: edge.From, To: edge.To})
			}
		}
		shapes, pairs := newWall(m, names, ways, kind.OneWay).spell()
		for _, shape := range shapes {
			w.line("edge", w.name(kind.Name), shape)
		}
		w.list("edge "+w.name(kind.Name), spellAll(pairs, names.location))
	}
}

// edgeAction must be one statement, so only a shape that is all of it will do.
func (b *battleWriter) edgeAction(a scenario.Action) string {
	var ways []trace.Crossing
	for pair := range slices.Chunk(a.Route, 2) {
		ways = append(ways, trace.Crossing{From: pair[0], To: pair[1]})
	}
	facing := a.Kind == scenario.BuildEdge && edgeKindNamed(b.s.Map.EdgeKinds, a.Text).OneWay
	where := phrase(spellAll(a.Route, b.location)...)
	if shapes, pairs := newWall(b.s.Map, b.atlas, ways, facing).spell(); len(shapes) == 1 && pairs == nil {
		where = shapes[0]
	}
	return phrase(when(a.Kind == scenario.EraseEdge, "erase"), "edge", b.name(a.Text), where)
}
