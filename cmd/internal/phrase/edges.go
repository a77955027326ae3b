package phrase

import (
	"fmt"
	"slices"

	"e2/engine/scenario"
)

// Layout says how a map's locations lie together.
func Layout(l scenario.Layout) string {
	return [...]string{
		"squares", "hexes in rows, the even ones shifted right", "hexes in rows, the odd ones shifted right",
		"hexes in columns, the even ones shifted down", "hexes in columns, the odd ones shifted down",
	}[l]
}

// Edges names the kinds of edge in a set.
func (call Naming) Edges(m *scenario.Map, set scenario.EdgeSet) (names []string) {
	for i := range set.Kinds() {
		names = append(names, call(m.EdgeKinds[i].Title, m.EdgeKinds[i].Name))
	}
	return names
}

func (call Naming) edgeKind(m *scenario.Map, name string) string {
	if i := m.EdgeKindIndex(name); i >= 0 {
		name = call.Edges(m, 1<<i)[0]
	}
	return "the edge " + name
}

// between takes neighbours in pairs.
func between(pairs []scenario.Location) string {
	var words []string
	for pair := range slices.Chunk(pairs, 2) {
		words = append(words, fmt.Sprint(pair[0], " and ", pair[len(pair)-1]))
	}
	return "between " + List(words, len(words))
}

// EdgeTraits lists what a kind of edge does beside what the charts say.
func EdgeTraits(kind *scenario.EdgeKind) (traits []string) {
	for i, has := range []bool{kind.OneWay, kind.StopsZones, kind.StopsSupply, kind.Covers != nil} {
		if has {
			traits = append(traits, []string{"one way", "stops zones of control", "stops supply", "covers " + And(kind.Covers)}[i])
		}
	}
	return traits
}
