package decompile

import (
	"slices"

	"e2/engine/scenario"
	"e2/lang/internal/trace"
)

var east, south = scenario.At(1, 0), scenario.At(0, 1)

// routesOn covers a network with routes, and counts their legs.
func routesOn(m *scenario.Map, network scenario.Network) (routes [][]scenario.Location, legs int) {
	if !m.Layout.IsHex() {
		straight := legsOf(m, network)
		return routesOf(straight), len(straight)
	}
	laid := make([]bool, len(m.Cells))
	has := func(at scenario.Location) bool { return m.Contains(at) && m.NetworksAt(at)&network != 0 }
	extend := func(line []scenario.Location) []scenario.Location {
		for {
			var joint []scenario.Location
			end, length := line[len(line)-1], len(line)
			for _, step := range m.Layout.Directions() {
				switch next := m.Layout.Shift(end, step); {
				case !has(next) || len(line) > length:
				case !laid[m.Index(next)]:
					laid[m.Index(next)], line = true, append(line, next)
				case !slices.Contains(line[max(0, length-3):], next):
					joint = []scenario.Location{next}
				}
			}
			if len(line) == length {
				return append(line, joint...)
			}
		}
	}
	for at := range m.Bounds().Locations() {
		if has(at) && !laid[m.Index(at)] {
			laid[m.Index(at)] = true
			line := extend([]scenario.Location{at})
			slices.Reverse(line)
			line = extend(line)
			slices.Reverse(line)
			points := trace.Points(m.Layout, line)
			routes, legs = append(routes, points), legs+len(points)
		}
	}
	return routes, legs
}

// withoutBends gives the points of a road action as they may have been written, with none that the compiler adds.
func withoutBends(layout scenario.Layout, route []scenario.Location) []scenario.Location {
	if !layout.IsHex() || len(route) < 3 {
		return route
	}
	points := trace.Points(layout, trace.Line(layout, route...))
	again := points[:1:1]
	for i, point := range points[1:] {
		again = append(append(again, trace.Bends(layout, points[i], point)...), point)
	}
	if !slices.Equal(again, route) {
		return route
	}
	return points
}

// legsOf covers a network with straight legs, each as long as it can be, and leaves out those that others cover.
func legsOf(m *scenario.Map, network scenario.Network) (legs []scenario.Area) {
	has := func(at scenario.Location) bool { return m.Contains(at) && m.NetworksAt(at)&network != 0 }
	for at := range m.Bounds().Locations() {
		for _, step := range []scenario.Location{east, south} {
			if !has(at) || has(scenario.At(at.X-step.X, at.Y-step.Y)) {
				continue
			}
			end := at
			for has(end.Plus(step)) {
				end = end.Plus(step)
			}
			legs = append(legs, scenario.Area{From: at, To: end})
		}
	}
	// Every location now lies on two legs, so one of them may go: a short one, where there is a choice.
	shortestFirst := slices.Clone(legs)
	length := func(a scenario.Area) int { return max(a.To.X-a.From.X, a.To.Y-a.From.Y) }
	slices.SortStableFunc(shortestFirst, func(a, b scenario.Area) int { return length(a) - length(b) })
	needed, legs := make([]bool, len(m.Cells)), legs[:0]
	for _, leg := range shortestFirst {
		kept := false
		for at := range leg.Locations() {
			kept = kept || needed[m.Index(at)]
		}
		if kept {
			legs = append(legs, leg)
			continue
		}
		for at := range leg.Locations() {
			needed[m.Index(at)] = true
		}
	}
	slices.SortStableFunc(legs, func(a, b scenario.Area) int { return m.Index(a.From) - m.Index(b.From) })
	return legs
}

// routesOf joins the legs that meet end to end, and gives each route's corners.
func routesOf(legs []scenario.Area) (routes [][]scenario.Location) {
	ends, used := map[scenario.Location][]int{}, make([]bool, len(legs))
	for i, leg := range legs {
		ends[leg.From], ends[leg.To] = append(ends[leg.From], i), append(ends[leg.To], i)
	}
	// A jog of one step is no leg of its own, so the next may also start beside a route's end.
	next := func(route []scenario.Location) []scenario.Location {
		before, end := route[len(route)-2], route[len(route)-1]
		for _, step := range []scenario.Location{{}, east, south, scenario.At(-1, 0), scenario.At(0, -1)} {
			at := end.Plus(step)
			for _, i := range ends[at] {
				if leg := legs[i]; !used[i] && at != before {
					if used[i] = true; leg.To == at {
						leg.To = leg.From
					}
					return []scenario.Location{at, leg.To}
				}
			}
		}
		return nil
	}
	extend := func(route []scenario.Location) []scenario.Location {
		for more := next(route); more != nil; more = next(route) {
			route = append(route, more...)
		}
		return route
	}
	for i, leg := range legs {
		if !used[i] {
			used[i] = true
			route := extend([]scenario.Location{leg.To, leg.From})
			slices.Reverse(route)
			routes = append(routes, slices.Compact(extend(route)))
		}
	}
	return routes
}

// territory covers one force's land with few rectangles. They may overlap, and take in sea, which control skips.
type territory struct {
	*scenario.Map
	allowed, wanted []bool
}

func territoryOf(s *scenario.Scenario, force int) (areas []scenario.Area) {
	if s.Map.Recipe != nil {
		return startsOf(s, force)
	}
	t := territory{s.Map, make([]bool, len(s.Control)), make([]bool, len(s.Control))}
	for cell, holder := range s.Control {
		t.wanted[cell] = int(holder) == force+1
		t.allowed[cell] = t.wanted[cell] || t.Terrains[t.Cells[cell]].Class == scenario.Sea
	}
	for cell := range t.wanted {
		if !t.wanted[cell] {
			continue
		}
		best := t.bestFrom(t.Location(cell))
		for at := range best.Locations() {
			t.wanted[t.Index(at)] = false
		}
		areas = append(areas, best)
	}
	return areas
}

// bestFrom tries each depth of a rectangle whose top edge holds a location, and gives the one that gains the most.
func (t territory) bestFrom(seed scenario.Location) (best scenario.Area) {
	left, right, most := 0, t.Width-1, 0
	// gains holds, for each column, the wanted locations in the rows so far.
	gains := make([]int, t.Width)
	for y := seed.Y; y < t.Height && t.allowed[y*t.Width+seed.X]; y++ {
		allowed, wanted := t.allowed[y*t.Width:], t.wanted[y*t.Width:]
		from, to := seed.X, seed.X
		for from > left && allowed[from-1] {
			from--
		}
		for to < right && allowed[to+1] {
			to++
		}
		left, right = from, to
		gain, first, last := 0, seed.X, seed.X
		for x := left; x <= right; x++ {
			if wanted[x] {
				gains[x]++
			}
			if gains[x] > 0 {
				gain, first, last = gain+gains[x], min(first, x), max(last, x)
			}
		}
		if gain > most {
			most, best = gain, scenario.Area{From: scenario.At(first, seed.Y), To: scenario.At(last, y)}
		}
	}
	return best
}
