package worldgen

import (
	"e2/engine/internal/integer"
	"e2/engine/scenario"
)

// The steps and distances here go over the edges that wrap, which those of a grid do not.

// cellAt gives none beyond an edge that does not wrap.
func (w *world) cellAt(at scenario.Location) int32 {
	if !w.frame.Contains(at) {
		if at = w.frame.Wrapped(at); !w.frame.Contains(at) {
			return none
		}
	}
	return int32(w.frame.Index(at))
}

// ring gives the eight or six cells round one, clockwise from north. It is small enough to be inlined, which keeps
// them off the heap.
func (w *world) ring(cell int32) []int32 { return w.appendRing(make([]int32, 0, 8), cell) }

func (w *world) appendRing(ring []int32, cell int32) []int32 {
	at := w.at(cell)
	for _, way := range w.layout.Directions() {
		ring = append(ring, w.toward(at, way, 1))
	}
	return ring
}

// isSide tells the positions in a ring that share a side with its middle.
func (w *world) isSide(position int) bool { return position%2 == 0 || w.layout.IsHex() }

// toward gives the cell at so many steps in one direction.
func (w *world) toward(at scenario.Location, way scenario.Vector, steps int) int32 {
	if way.X, way.Y = way.X*steps, way.Y*steps; w.layout.IsHex() {
		return w.cellAt(w.layout.Shift(at, way))
	}
	return w.cellAt(scenario.At(at.X+way.X, at.Y+way.Y))
}

// gap is the square of the distance between two cells, which on hexes is counted in steps.
func (w *world) gap(a, b int32) int {
	way := w.frame.Way(w.at(a), w.at(b))
	if w.layout.IsHex() {
		steps := w.layout.Steps(way)
		return steps * steps
	}
	return way.X*way.X + way.Y*way.Y
}

// flood spreads from some cells as a unit walks, over the cells that are as wet or as dry as they are. It notes the
// steps to each cell that has none yet, counting from 1, and gives the cells that each source came to first.
func (w *world) flood(steps field, sources ...int32) (reached [][]int32) {
	type visit struct{ cell, source int32 }
	var queue []visit
	for i, cell := range sources {
		steps[cell], queue = 1, append(queue, visit{cell, int32(i)})
	}
	reached = make([][]int32, len(sources))
	for i := 0; i < len(queue); i++ {
		v := queue[i]
		reached[v.source] = append(reached[v.source], v.cell)
		for _, next := range w.ring(v.cell) {
			if next != none && steps[next] == 0 && w.isLand(next) == w.isLand(v.cell) {
				steps[next], queue = steps[v.cell]+1, append(queue, visit{next, v.source})
			}
		}
	}
	return reached
}

// dice is a run of chance for work that goes step by step.
type dice uint64

func (w *world) dice(p purpose) *dice { return new(dice(w.bits(p, 0))) }

// roll gives a number below the limit.
func (d *dice) roll(limit int) int {
	*d = dice(integer.Scramble(uint64(*d)))
	return int(uint64(*d) >> 32 * uint64(limit) >> 32)
}

func (d *dice) pick(cells []int32) int32 { return cells[d.roll(len(cells))] }

// take removes one of the cells.
func (d *dice) take(cells *[]int32) int32 {
	list, i := *cells, d.roll(len(*cells))
	cell := list[i]
	list[i], *cells = list[len(list)-1], list[:len(list)-1]
	return cell
}

// bestOf gives the highest scoring of so many draws.
func bestOf[T any](draws int, draw func() T, score func(T) int) T {
	best := draw()
	highest := score(best)
	for range draws - 1 {
		next := draw()
		if s := score(next); s > highest {
			best, highest = next, s
		}
	}
	return best
}
