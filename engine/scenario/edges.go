package scenario

import (
	"cmp"
	"iter"
	"math/bits"
	"slices"

	"e2/engine/internal/audit"
)

// MaxEdgeKinds is the most that one map has.
const MaxEdgeKinds = 16

// EdgeLooks are the ways in which a kind of edge can be drawn.
func EdgeLooks() []string {
	return []string{"line", "river", "stream", "bridge", "strait", "isthmus", "fortress", "cliff"}
}

// EdgeKind is a feature that lies between two locations.
type EdgeKind struct {
	Name  string `cbor:"name"`
	Title string `cbor:"title,omitempty"`
	// Ancestors are the kinds that this one extends, nearest first.
	Ancestors []string `cbor:"ancestors,omitempty"`
	// Look is one of EdgeLooks.
	Look  string `cbor:"look"`
	Color Color  `cbor:"color"`
	// OneWay makes it count only for those who cross it from outside, as a fortress does.
	OneWay      bool `cbor:"one_way,omitempty"`
	StopsZones  bool `cbor:"stops_zones,omitempty"`
	StopsSupply bool `cbor:"stops_supply,omitempty"`
	// Covers names the kinds that have no effect where this one lies on them, as a river has none under a bridge.
	Covers []string `cbor:"covers,omitempty"`
}

// EdgeColumnSuffix follows a kind's name in the heading of its column in a chart.
const EdgeColumnSuffix = "_edge"

// Column heads the kind's column in a chart.
func (k *EdgeKind) Column() string { return k.Name + EdgeColumnSuffix }

// Columns are the kind's own and then those of its ancestors, which serve where it has no cell.
func (k *EdgeKind) Columns() []string {
	columns := []string{k.Column()}
	for _, name := range k.Ancestors {
		columns = append(columns, name+EdgeColumnSuffix)
	}
	return columns
}

// Is tells whether the kind is the named one or extends it.
func (k *EdgeKind) Is(name string) bool { return k.Name == name || slices.Contains(k.Ancestors, name) }

// EdgeSet has a bit for each of a map's EdgeKinds.
type EdgeSet uint16

// Kinds yields the indexes in the set.
func (s EdgeSet) Kinds() iter.Seq[int] {
	return func(yield func(int) bool) {
		for ; s != 0 && yield(bits.TrailingZeros16(uint16(s))); s &= s - 1 {
		}
	}
}

// Edge is what is met by a step from one location to a neighbour. A kind that is not one way is also in the way back.
type Edge struct {
	_        struct{} `cbor:",toarray"`
	From, To Location
	Kinds    EdgeSet
}

func compareEdges(a, b Edge) int {
	if a.From.Y != b.From.Y {
		return a.From.Y - b.From.Y
	}
	return cmp.Or(a.From.X-b.From.X, a.To.Y-b.To.Y, a.To.X-b.To.X)
}

// EdgeKindIndex finds a kind of edge by name, or gives -1.
func (m *Map) EdgeKindIndex(name string) int {
	return slices.IndexFunc(m.EdgeKinds, func(kind EdgeKind) bool { return kind.Name == name })
}

// EdgesFrom lists what lies on the ways out of a location.
func (m *Map) EdgesFrom(at Location) []Edge {
	// Every step of every path asks, and a search that calls compareEdges takes several times as long.
	start, end := 0, len(m.Edges)
	for start < end {
		middle := (start + end) / 2
		if from := m.Edges[middle].From; from.Y < at.Y || from.Y == at.Y && from.X < at.X {
			start = middle + 1
		} else {
			end = middle
		}
	}
	for end < len(m.Edges) && m.Edges[end].From == at {
		end++
	}
	return m.Edges[start:end]
}

// EdgeBetween gives what has been put on the way from a location to a neighbour.
func (m *Map) EdgeBetween(from, to Location) EdgeSet {
	for _, edge := range m.EdgesFrom(from) {
		if edge.To == to {
			return edge.Kinds
		}
	}
	return 0
}

// Uncovered leaves out the kinds that another of the set covers.
func (m *Map) Uncovered(kinds EdgeSet) EdgeSet {
	if kinds&(kinds-1) == 0 {
		return kinds
	}
	left := kinds
	for upper := range kinds.Kinds() {
		for lower := range kinds.Kinds() {
			if lower != upper && slices.ContainsFunc(m.EdgeKinds[upper].Covers, m.EdgeKinds[lower].Is) {
				left &^= 1 << lower
			}
		}
	}
	return left
}

// Crossings gives what a step to a neighbour meets. A diagonal step may pass its corner on either hand, so there are
// two answers, of which the milder counts.
func (m *Map) Crossings(from, to Location) [2]EdgeSet {
	if len(m.Edges) == 0 {
		return [2]EdgeSet{}
	}
	met := func(from, to Location) EdgeSet { return m.Uncovered(m.EdgeBetween(from, to)) }
	direct := met(from, to)
	if !m.Layout.IsDiagonal(from, to) {
		return [2]EdgeSet{direct, direct}
	}
	via := func(corner Location) EdgeSet { return direct | met(from, corner) | met(corner, to) }
	return [2]EdgeSet{via(At(to.X, from.Y)), via(At(from.X, to.Y))}
}

// SetEdges replaces all the edges with these, which may be in any order and name one way several times.
func (m *Map) SetEdges(edges []Edge) {
	slices.SortFunc(edges, compareEdges)
	m.Edges = nil
	for _, edge := range edges {
		if last := len(m.Edges) - 1; last >= 0 && compareEdges(m.Edges[last], edge) == 0 {
			m.Edges[last].Kinds |= edge.Kinds
		} else if edge.Kinds != 0 {
			m.Edges = append(m.Edges, edge)
		}
	}
}

// SetEdge replaces what lies on the way from a location to a neighbour, and leaves the way back as it is.
func (m *Map) SetEdge(from, to Location, kinds EdgeSet) {
	edge := Edge{From: from, To: to, Kinds: kinds}
	switch i, found := slices.BinarySearchFunc(m.Edges, edge, compareEdges); {
	case found && kinds == 0:
		m.Edges = slices.Delete(m.Edges, i, i+1)
	case found:
		m.Edges[i] = edge
	case kinds != 0:
		m.Edges = slices.Insert(m.Edges, i, edge)
	}
}

// PutEdge adds a kind between each pair of neighbours. One that is one way guards the second of a pair.
func (m *Map) PutEdge(kind int, pairs ...Location) {
	edges := m.Edges
	for pair := range slices.Chunk(pairs, 2) {
		if edges = append(edges, Edge{From: pair[0], To: pair[1], Kinds: 1 << kind}); !m.EdgeKinds[kind].OneWay {
			edges = append(edges, Edge{From: pair[1], To: pair[0], Kinds: 1 << kind})
		}
	}
	m.SetEdges(edges)
}

// EraseEdge takes a kind from between each pair of neighbours, whichever way it faces.
func (m *Map) EraseEdge(kind int, pairs ...Location) {
	for i, from := range pairs {
		if at, found := slices.BinarySearchFunc(m.Edges, Edge{From: from, To: pairs[i^1]}, compareEdges); found {
			m.Edges[at].Kinds &^= 1 << kind
		}
	}
	m.Edges = slices.DeleteFunc(m.Edges, func(edge Edge) bool { return edge.Kinds == 0 })
}

func (m *Map) auditEdges(a *audit.Audit) {
	auditEdgeKinds(a, m.EdgeKinds)
	a.Range("the number of kinds of edge", len(m.EdgeKinds), 0, MaxEdgeKinds)
	for i, edge := range m.Edges {
		a.That(m.AreNeighbours(edge.From, edge.To), "an edge lies between no neighbours")
		a.That(edge.Kinds != 0 && int(edge.Kinds)>>len(m.EdgeKinds) == 0, "an edge is of no kind")
		a.That(i == 0 || compareEdges(m.Edges[i-1], edge) < 0, "the edges are out of order")
	}
	for _, edge := range m.Edges {
		for kind := range edge.Kinds.Kinds() {
			if a.Err == nil && !m.EdgeKinds[kind].OneWay {
				a.That(m.EdgeBetween(edge.To, edge.From)>>kind&1 == 1, "an edge lacks its way back")
			}
		}
	}
}

// AreNeighbours tells whether two locations are on the map and a step apart.
func (m *Map) AreNeighbours(a, b Location) bool {
	return m.Contains(a) && m.Contains(b) && m.Steps(a, b) == 1
}

func auditEdgeKinds(a *audit.Audit, kinds []EdgeKind) {
	a.Names("kind of edge", len(kinds), func(i int) string { return kinds[i].Name })
	for _, kind := range kinds {
		a.That(slices.Contains(EdgeLooks(), kind.Look), "an edge cannot look like %q", kind.Look)
	}
}
