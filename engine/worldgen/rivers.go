package worldgen

import (
	"cmp"
	"slices"

	"e2/engine/internal/integer"
	"e2/engine/scenario"
)

// runWater puts rivers in the longest and wettest valleys, and streams in the next.
func (w *world) runWater() {
	if len(w.land) == 0 || w.Rivers+w.Streams == 0 {
		return
	}
	order := w.drain()
	springs := w.springs(order)
	// A large map is seen from farther off, so it has less water to the location.
	sparseness := 1300 + 45*integer.Root(w.span)
	w.lay(scenario.River, springs, len(w.land)*w.Rivers/sparseness, min(3+w.span/12, 14))
	w.lay(scenario.Stream, springs, len(w.land)*w.Streams*3/(2*sparseness), min(2+w.span/15, 6))
	// Water cuts through whatever rises in its way.
	for _, cell := range slices.Backward(order) {
		if w.hasWater(cell) && w.ground[cell] == mountain {
			w.ground[cell] = broken
		}
		for at := cell; w.hasWater(at) && w.downstream[at] != none && w.height[w.downstream[at]] > w.height[at]; at = w.downstream[at] {
			w.height[w.downstream[at]] = w.height[at]
		}
	}
}

// drain floods the land from the sea, lowest cell first, so that every cell drains the way that the flood came. A
// world without sea drains off the map's edge. It gives the land in the order of flooding.
func (w *world) drain() (order []int32) {
	const dry = none - 1
	w.downstream, order = slices.Repeat([]int32{dry}, w.cells()), make([]int32, 0, len(w.land))
	// The cells that wait at each height are a list. A heap would be most of the time of a large map.
	floor := slices.Min(w.height)
	first, after := slices.Repeat([]int32{none}, int(slices.Max(w.height)-floor)+1), make([]int32, w.cells())
	lowest := int32(len(first))
	reach := func(cell, from int32) {
		level := w.height[cell] - floor
		w.downstream[cell], after[cell], first[level], lowest = from, first[level], cell, min(lowest, level)
	}
	for _, cell := range w.land {
		for next := range w.sides(cell) {
			if !w.isLand(next) && w.downstream[cell] == dry {
				reach(cell, next)
			}
		}
	}
	if len(w.land) == w.cells() {
		for _, cell := range w.land {
			if w.toEdge(cell) == 0 {
				reach(cell, none)
			}
		}
	}
	for len(order) < len(w.land) {
		for first[lowest] == none {
			lowest++
		}
		cell := first[lowest]
		first[lowest], order = after[cell], append(order, cell)
		for next := range w.sides(cell) {
			if w.downstream[next] == dry && w.isLand(next) {
				reach(next, cell)
			}
		}
	}
	return order
}

// spring is the head of a valley, which ends at the sea or in a greater valley.
type spring struct {
	cell int32
	// rain is what falls along the valley.
	rain int32
}

// springs gives the heads of the valleys, the one with the most rain first.
func (w *world) springs(order []int32) (springs []spring) {
	greatest := make([]spring, w.cells())
	end := func(s spring, weight int32) {
		if int(s.rain) >= 12+min(w.span/8, 40) {
			springs = append(springs, spring{s.cell, s.rain * weight})
		}
	}
	for _, cell := range slices.Backward(order) {
		valley, below := greatest[cell], w.downstream[cell]
		if valley.rain == 0 {
			valley.cell = cell
		}
		valley.rain += min(12, 3+(1000-w.drought[cell])/25)
		if below == none || !w.isLand(below) {
			end(valley, 2)
			continue
		}
		if valley.rain > greatest[below].rain {
			valley, greatest[below] = greatest[below], valley
		}
		end(valley, 3)
	}
	slices.SortFunc(springs, func(a, b spring) int { return cmp.Or(cmp.Compare(b.rain, a.rain), cmp.Compare(a.cell, b.cell)) })
	return springs
}

// lay fills valleys with a network until it has its length. A river starts some way down, and leaves the top to a stream.
func (w *world) lay(network scenario.Network, springs []spring, length, shortest int) {
	var course []int32
	for _, s := range springs {
		if length <= 0 {
			return
		}
		var mouth int32
		course, mouth = w.course(s.cell, course[:0])
		start := 0
		if network == scenario.River {
			start = min(len(course)/4, 12)
		}
		// Rather than run along the map's edge, it comes in from beyond.
		for i, cell := range course[:max(0, len(course)-1)] {
			if w.toEdge(cell) == 0 {
				start = max(start, i)
			}
		}
		for start < len(course) && w.ground[course[start]] == mountain {
			start++
		}
		bed := course[start:]
		if len(bed) < shortest || w.isCrowded(bed) {
			continue
		}
		for i, cell := range bed {
			if w.networks[cell], w.downstream[cell] = network, mouth; i > 0 {
				w.downstream[bed[i-1]] = cell
			}
		}
		length -= len(bed)
	}
}

// course follows a valley until it touches other water, so that two never run side by side. It gives no cells
// where it cannot join that water at a single point.
func (w *world) course(cell int32, course []int32) (_ []int32, mouth int32) {
	for ; cell != none && w.isLand(cell) && !w.hasWater(cell); cell = w.downstream[cell] {
		ways := w.touching(cell, w.hasWater)
		if ways > 1 {
			if cell = w.sidestep(course); cell == none {
				return course[:0], none
			}
		}
		if course = append(course, cell); ways > 0 {
			for next := range w.sides(cell) {
				if w.hasWater(next) {
					return course, next
				}
			}
		}
	}
	return course, cell
}

// sidestep finds a next cell for a course that touches other water on one side only, or gives none.
func (w *world) sidestep(course []int32) int32 {
	if len(course) == 0 {
		return none
	}
	inCourse := func(cell int32) bool { return slices.Contains(course, cell) }
	for next := range w.sides(course[len(course)-1]) {
		if w.isLand(next) && w.touching(next, w.hasWater) == 1 && w.touching(next, inCourse) == 1 {
			return next
		}
	}
	return none
}

// isCrowded tells whether much of a course would run close beside other water.
func (w *world) isCrowded(course []int32) bool {
	beside := 0
	for _, cell := range course {
		for near := range w.around(cell, 2) {
			if w.hasWater(near) {
				beside++
				break
			}
		}
	}
	return beside > 2+len(course)/4
}
