package decompile

import (
	"slices"

	"e2/engine/scenario"
	"e2/lang/internal/trace"
)

const (
	// fewestInShape is the number of edges below which pairs are plainer.
	fewestInShape = 3
	// mostRegionsPaired bounds the search for borders between named areas, and longestBank that along a line.
	mostRegionsPaired, longestBank = 24, 120
)

// wall is the edges of one kind, for which it looks for areas and lines to name them by.
type wall struct {
	m      *scenario.Map
	names  *atlas
	ways   []trace.Crossing
	facing bool
	// unwritten holds every way of the wall, with those back if it is not facing, and is false for those that are done.
	unwritten map[trace.Crossing]bool
}

// shape is what follows the kind in a statement, and the ways that it names.
type shape struct {
	words func() string
	ways  []trace.Crossing
}

func newWall(m *scenario.Map, names *atlas, ways []trace.Crossing, facing bool) *wall {
	w := &wall{m, names, ways, facing, make(map[trace.Crossing]bool, len(ways))}
	w.mark(ways, true)
	return w
}

func (w *wall) mark(ways []trace.Crossing, unwritten bool) {
	for _, way := range ways {
		if w.unwritten[way] = unwritten; !w.facing {
			w.unwritten[way.Back()] = unwritten
		}
	}
}

func (w *wall) has(way trace.Crossing) bool {
	_, found := w.unwritten[way]
	return found
}

// gain counts the ways that a shape would add, and is 0 if it names one that the wall lacks.
func (w *wall) gain(s shape) (gain int) {
	for _, way := range s.ways {
		if !w.has(way) {
			return 0
		} else if w.unwritten[way] {
			gain++
		}
	}
	return gain
}

// spell gives the shapes that it finds, and the pairs of locations that they leave.
func (w *wall) spell() (shapes []string, pairs []scenario.Location) {
	takeBest := func(candidates ...shape) {
		best, most := shape{}, fewestInShape-1
		for _, s := range candidates {
			if gain := w.gain(s); gain > most {
				best, most = s, gain
			}
		}
		if best.words != nil {
			shapes = append(shapes, best.words())
			w.mark(best.ways, false)
		}
	}
	if len(w.ways) >= fewestInShape {
		w.eachBorder(func(s shape) { takeBest(s) })
	}
	for _, way := range w.ways {
		if w.unwritten[way] {
			takeBest(w.shapesAt(way)...)
		}
	}
	var left []trace.Crossing
	for _, way := range w.ways {
		if w.unwritten[way] {
			left = append(left, way)
		}
	}
	return shapes, trace.Route(left, w.facing)
}

func (w *wall) eachBorder(try func(shape)) {
	regions := w.m.Regions
	for _, inner := range regions {
		around := trace.Around(w.m, inner.Areas)
		try(shape{func() string { return "around " + inner.Name }, around})
		if len(regions) > mostRegionsPaired || !slices.ContainsFunc(around, w.has) {
			continue
		}
		for _, outer := range regions {
			try(shape{func() string { return phrase("between", outer.Name, "and", inner.Name) }, trace.Between(w.m, outer.Areas, inner.Areas)})
		}
	}
}

// shapesAt lists the rings and the lines that may pass along one way.
func (w *wall) shapesAt(way trace.Crossing) (shapes []shape) {
	starts := []trace.Crossing{way}
	if !w.facing {
		starts = append(starts, way.Back())
	}
	for _, start := range starts {
		lone := scenario.Area{From: start.To, To: start.To}
		shapes = append(shapes, shape{func() string { return "around " + w.names.area(lone) }, trace.Around(w.m, scenario.Areas{lone})})
		ahead, behind := trace.Follow(w.m, start, false, w.has, longestBank), trace.Follow(w.m, start, true, w.isUnwritten, longestBank)
		if len(ahead) > 2 && ahead[0] == ahead[len(ahead)-1] {
			behind = ahead[:1] // it is a ring
		}
		slices.Reverse(behind)
		line := slices.Concat(behind, ahead[1:])
		// An end takes in more than the wall may have, so each is also tried one location shorter.
		for trimmed := range 4 {
			if first, end := trimmed&1, len(line)-trimmed>>1; end-first > 1 {
				shapes = append(shapes, w.bank(line[first:end]))
			}
		}
	}
	return shapes
}

func (w *wall) isUnwritten(way trace.Crossing) bool { return w.unwritten[way] }

// bank is the shape of the edges to the left of a line, which it writes from its upper end.
func (w *wall) bank(line []scenario.Location) shape {
	hand, onTheRight := "left_of", w.m.Index(line[0]) > w.m.Index(line[len(line)-1])
	if onTheRight {
		hand, line = "right_of", slices.Clone(line)
		slices.Reverse(line)
	}
	words := func() string {
		return phrase(hand, phrase(spellAll(trace.Points(w.m.Layout, line), w.names.location)...))
	}
	return shape{words, trace.Bank(w.m, line, onTheRight)}
}
