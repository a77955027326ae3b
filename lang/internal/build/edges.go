package build

import (
	"maps"
	"slices"

	"e2/engine/scenario"
	"e2/lang/internal/diag"
	"e2/lang/internal/schema"
	"e2/lang/internal/source"
	"e2/lang/internal/trace"
)

// edgework holds the edges of a map that is being painted.
type edgework struct {
	// kinds are numbered as in ways, and laidBy holds the first statement about each.
	kinds  []*edgeKind
	laidBy []source.Span
	ways   map[trace.Crossing]scenario.EdgeSet
}

func (w edgework) clone() edgework {
	return edgework{slices.Clone(w.kinds), slices.Clone(w.laidBy), maps.Clone(w.ways)}
}

func (w *edgework) set(way trace.Crossing, kinds scenario.EdgeSet) {
	switch {
	case kinds == 0:
		delete(w.ways, way)
	case w.ways == nil:
		w.ways = map[trace.Crossing]scenario.EdgeSet{way: kinds}
	default:
		w.ways[way] = kinds
	}
}

// store gives a map the edges, with the kinds that they use and some others.
func (w *edgework) store(m *scenario.Map, others []*edgeKind) {
	var used scenario.EdgeSet
	for _, kinds := range w.ways {
		used |= kinds
	}
	others = slices.Clone(others)
	for i := range used.Kinds() {
		others = append(others, w.kinds[i])
	}
	var renumbered [scenario.MaxEdgeKinds]scenario.EdgeSet
	for i, kind := range withNamed(others) {
		m.EdgeKinds = append(m.EdgeKinds, kind.EdgeKind)
		if own := slices.Index(w.kinds, kind); own >= 0 {
			renumbered[own] = 1 << i
		}
	}
	edges := make([]scenario.Edge, 0, len(w.ways))
	for way, kinds := range w.ways {
		edges = append(edges, scenario.Edge{From: way.From, To: way.To, Kinds: renumber(kinds, &renumbered)})
	}
	m.SetEdges(edges)
}

func renumber(kinds scenario.EdgeSet, as *[scenario.MaxEdgeKinds]scenario.EdgeSet) (renumbered scenario.EdgeSet) {
	for i := range kinds.Kinds() {
		renumbered |= as[i]
	}
	return renumbered
}

// dropLooseEdges takes away those that another size, wrap or layout has left between no neighbours.
func (v *canvas) dropLooseEdges() {
	maps.DeleteFunc(v.edges.ways, func(way trace.Crossing, _ scenario.EdgeSet) bool { return !v.AreNeighbours(way.From, way.To) })
}

// hasRoomFor tells whether one map can hold some kinds of edge and one more.
func (c *compiler) hasRoomFor(kind *edgeKind, others []*edgeKind, at source.Span) bool {
	fits := len(withNamed(append(slices.Clone(others), kind))) <= scenario.MaxEdgeKinds
	if !fits {
		c.diags.Errorf(at, diag.Limit, "with %s the map has more than %d kinds of edge", diag.Quote(kind.Name), scenario.MaxEdgeKinds).
			Helpf("those of your own that a kind extends or covers count too")
	}
	return fits
}

// bitOf gives a kind its number on this map. It gives no bit if there is no room.
func (p *painter) bitOf(kind *edgeKind, at source.Span) scenario.EdgeSet {
	w := &p.edges
	if i := slices.Index(w.kinds, kind); i >= 0 {
		return 1 << i
	}
	if !p.hasRoomFor(kind, w.kinds, at) {
		return 0
	}
	w.kinds, w.laidBy = append(w.kinds, kind), append(w.laidBy, at)
	return 1 << (len(w.kinds) - 1)
}

// edge gives effect to edge and to erase edge.
func (p *painter) edge(n *schema.Node) {
	d := p.resolve("edge", n.Arg("EDGE"))
	if d == nil {
		return
	}
	w, kind, ways := &p.edges, p.edgeKind(d), p.crossings(p.canvas, n)
	if n.Word.Name == "edge" {
		p.layEdges(kind, ways, n.Arg("EDGE").Span)
	} else if i := slices.Index(w.kinds, kind); i >= 0 {
		for _, way := range ways {
			w.set(way, w.ways[way]&^(1<<i))
			w.set(way.Back(), w.ways[way.Back()]&^(1<<i))
		}
	}
}

func (p *painter) layEdges(kind *edgeKind, ways []trace.Crossing, at source.Span) {
	w, bit := &p.edges, p.bitOf(kind, at)
	for _, way := range ways {
		if w.set(way, w.ways[way]|bit); !kind.OneWay {
			w.set(way.Back(), w.ways[way.Back()]|bit)
		}
	}
}

// pasteEdges replaces the edges that have a pasted location on both sides, and adds those on the rim.
func (p *painter) pasteEdges(from *canvas, parts scenario.Areas, shift scenario.Location, at source.Span) {
	if len(p.edges.ways)+len(from.edges.ways) == 0 {
		return
	}
	inside, bits := trace.Mask(parts), [scenario.MaxEdgeKinds]scenario.EdgeSet{}
	var numbered scenario.EdgeSet
	carry := func(way, onto trace.Crossing) {
		kinds := from.edges.ways[way]
		for i := range (kinds &^ numbered).Kinds() {
			bits[i] = p.bitOf(from.edges.kinds[i], at)
		}
		numbered, kinds = numbered|kinds, renumber(kinds, &bits)
		if !inside(way.From) || !inside(way.To) {
			kinds |= p.edges.ways[onto]
		}
		p.edges.set(onto, kinds)
	}
	for here := range parts.Locations() {
		for _, step := range from.Layout.Directions() {
			way, onto := trace.Crossing{From: here, To: from.Shift(here, step)}, trace.Crossing{From: here.Plus(shift), To: p.Shift(here.Plus(shift), step)}
			if from.Contains(way.To) && p.Contains(onto.To) {
				carry(way, onto)
				carry(way.Back(), onto.Back())
			}
		}
	}
}

// edgeAction compiles edge and erase edge in an event.
func (b *battle) edgeAction(n *schema.Node, action *scenario.Action) {
	if action.Kind == scenario.Erase {
		action.Kind = scenario.EraseEdge
	}
	d := b.resolve("edge", n.Arg("EDGE"))
	if b.ground.Recipe != nil {
		b.refuseOnRandom(n.Head, "an edge").Helpf("give generate a number for its seed, or leave this out")
		return
	}
	if d == nil {
		return
	}
	kind, ways := b.edgeKind(d), b.crossings(b.ground, n)
	action.Text, action.Route = d.name, trace.Route(ways, kind.OneWay && action.Kind == scenario.BuildEdge)
	if !slices.Contains(b.actionEdges, kind) && b.hasRoomFor(kind, slices.Concat(b.ground.edges.kinds, b.actionEdges), n.Arg("EDGE").Span) {
		b.actionEdges = append(b.actionEdges, kind)
	}
}
