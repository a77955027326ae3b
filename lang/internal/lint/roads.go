package lint

import (
	"slices"

	"e2/engine/scenario"
	"e2/lang/internal/diag"
	"e2/lang/internal/source"
)

// RoadGaps finds a road that ends diagonally next to another, which looks joined and is not.
// The function gives the statement or the row that laid the later of two pieces of road.
func RoadGaps(m *scenario.Map, laid func(a, b scenario.Location) source.Span, diags *diag.List) {
	if m.Layout.IsHex() {
		return
	}
	isRoad := func(at scenario.Location) bool { return m.Contains(at) && m.NetworksAt(at)&scenario.Road != 0 }
	joins := func(at scenario.Location) bool { return isRoad(at) || m.Contains(at) && m.TerrainAt(at).IsTown() }
	isEnd := func(at scenario.Location) bool {
		ways := 0
		for next := range m.Neighbours(at) {
			if !m.Layout.IsDiagonal(at, next) && joins(next) {
				ways++
			}
		}
		return ways <= 1 && !m.TerrainAt(at).IsTown()
	}
	for cell, networks := range m.Networks {
		if networks&scenario.Road == 0 {
			continue
		}
		at := m.Location(cell)
		for _, below := range []scenario.Location{at.Plus(scenario.At(-1, 1)), at.Plus(scenario.At(1, 1))} {
			corner := scenario.At(below.X, at.Y)
			if isRoad(below) && !joins(corner) && !joins(scenario.At(at.X, below.Y)) && (isEnd(at) || isEnd(below)) && !diags.Full() {
				diags.Warnf(laid(at, below), diag.RoadGap, "the road has a gap between %v and %v: roads do not join diagonally", at, below).
					Helpf("add road at %v to join them", corner)
			}
		}
	}
}

// Road is one road statement of a map.
type Road struct {
	Span source.Span
	Legs scenario.Areas
}

// TouchingRoads finds two roads that lie side by side without meeting anywhere. They are joined there all the same.
func TouchingRoads(m *scenario.Map, roads []Road, diags *diag.List) {
	if len(roads) < 2 {
		return
	}
	// Each location keeps the first few roads through it, which bounds the work where many are drawn over each other.
	const mostKept = 8
	through, met := map[scenario.Location][]int{}, map[[2]int]bool{}
	for i, road := range roads {
		for at := range road.Legs.Locations() {
			if others := through[at]; m.Contains(at) && m.NetworksAt(at)&scenario.Road != 0 && !slices.Contains(others, i) {
				for _, other := range others {
					met[[2]int{other, i}] = true
				}
				through[at] = append(others[:min(len(others), mostKept)], i)
			}
		}
	}
	haveMet := func(at, next scenario.Location) bool {
		return slices.ContainsFunc(through[at], func(i int) bool {
			return slices.ContainsFunc(through[next], func(j int) bool { return i == j || met[[2]int{min(i, j), max(i, j)}] })
		})
	}
	for i, road := range roads {
		for at := range road.Legs.Locations() {
			for next := range m.Neighbours(at) {
				if others := through[next]; others != nil && !m.Layout.IsDiagonal(at, next) && others[0] < i && through[at] != nil && !haveMet(at, next) && !m.TerrainAt(at).IsTown() && !m.TerrainAt(next).IsTown() {
					met[[2]int{others[0], i}] = true
					diags.Warnf(road.Span, diag.RoadsTouch, "at %v this road touches another at %v without sharing a location, and the two are joined there", at, next).
						Helpf("lead one into the other if they are meant to meet, or else leave a location between them").Relate(roads[others[0]].Span, "the other is drawn here")
				}
			}
		}
	}
}
