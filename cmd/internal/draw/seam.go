package draw

import (
	"iter"
	"math"

	"e2/engine/scenario"
)

// onMap cuts an area down to a map. What is left may hold no location.
func onMap(m *scenario.Map, a scenario.Area) scenario.Area {
	return scenario.Area{From: scenario.At(max(a.From.X, 0), max(a.From.Y, 0)), To: scenario.At(min(a.To.X, m.Width-1), min(a.To.Y, m.Height-1))}
}

// overSeams is onMap, but lets the area run over the edges that wrap.
func overSeams(m *scenario.Map, a scenario.Area) scenario.Area {
	cut := onMap(m, a)
	if m.WrapX {
		cut.From.X, cut.To.X = a.From.X, a.To.X
	}
	if m.WrapY {
		cut.From.Y, cut.To.Y = a.From.Y, a.To.Y
	}
	return cut
}

// nearestCell carries a map on outward: over a seam, or else by repeating its edge.
func nearestCell(m *scenario.Map, at scenario.Location) int {
	if !m.Contains(at) {
		at = m.Wrapped(at)
		at = scenario.At(min(max(at.X, 0), m.Width-1), min(max(at.Y, 0), m.Height-1))
	}
	return m.Index(at)
}

// runs yields the cells of an area that may run over seams, as ranges of their indexes.
func runs(m *scenario.Map, a scenario.Area) iter.Seq2[int, int] {
	return func(yield func(from, to int) bool) {
		a := overSeams(m, a)
		for y := a.From.Y; y <= a.To.Y; y++ {
			for x := a.From.X; x <= a.To.X; {
				start := m.Wrapped(scenario.At(x, y))
				length := min(a.To.X+1-x, m.Width-start.X)
				if x += length; !yield(m.Index(start), m.Index(start)+length) {
					return
				}
			}
		}
	}
}

// folded takes a point in locations, and mirrors the far half of a map that wraps. Noise that is read there meets
// itself at the seam.
func folded(m *scenario.Map, p Point) Point {
	fold := func(along float64, size int) float64 {
		return math.Abs(along - float64(size)*math.Floor(along/float64(size)+0.5))
	}
	if m.WrapX {
		p.X = fold(p.X, m.Width)
	}
	if m.WrapY {
		p.Y = fold(p.Y, m.Height)
	}
	return p
}
