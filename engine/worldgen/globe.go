package worldgen

import "e2/engine/scenario"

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

// ring gives the eight cells round one, clockwise from north, so that the even ones share a side with it.
func (w *world) ring(cell int32) (ring [8]int32) {
	at := w.at(cell)
	for i, step := range &scenario.Directions {
		ring[i] = w.cellAt(at.Plus(step))
	}
	return ring
}

// gap is the square of the distance between two cells.
func (w *world) gap(a, b int32) int {
	return apart(scenario.Location{}, w.frame.Offset(w.at(a), w.at(b)))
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
	*d = dice(scramble(uint64(*d)))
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
