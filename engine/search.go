package engine

import (
	"sync"

	"e2/engine/scenario"
)

// effort packs a path's cost above its number of steps, so that one comparison prefers the cheaper and then the shorter.
type effort int64

const stepBits = 21

func effortOf(cost scenario.Fixed, steps int) effort { return effort(cost)<<stepBits + effort(steps) }

func (e effort) cost() scenario.Fixed { return scenario.Fixed(e >> stepBits) }

// search is the working memory of a best-first search. Stamps let it be reused without clearing, so that a short
// path costs the same on any size of map.
type search struct {
	best   []effort
	stamps []uint32
	stamp  uint32
	open   []candidate
}

type candidate struct {
	rank, effort effort
	cell         int
}

var searches = sync.Pool{New: func() any { return new(search) }}

func newSearch(cells int) *search {
	s := searches.Get().(*search)
	if s.stamp++; len(s.stamps) < cells || s.stamp == 0 {
		*s = search{best: make([]effort, cells), stamps: make([]uint32, cells), stamp: 1}
	}
	s.open = s.open[:0]
	return s
}

func (s *search) release() { searches.Put(s) }

func (s *search) reached(cell int) (effort, bool) { return s.best[cell], s.stamps[cell] == s.stamp }

// offer notes a way to a cell, if it is the best so far. The estimate is of the effort still to come.
func (s *search) offer(cell int, sofar, estimate effort) {
	if best, reached := s.reached(cell); reached && best <= sofar {
		return
	}
	s.best[cell], s.stamps[cell] = sofar, s.stamp
	// The heap is written out because container/heap boxes every entry, and this is the engine's hottest loop.
	s.open = append(s.open, candidate{sofar + estimate, sofar, cell})
	for i := len(s.open) - 1; i > 0 && s.open[i].rank < s.open[(i-1)/2].rank; i = (i - 1) / 2 {
		s.open[i], s.open[(i-1)/2] = s.open[(i-1)/2], s.open[i]
	}
}

// next gives the most promising cell not yet given.
func (s *search) next() (candidate, bool) {
	for len(s.open) > 0 {
		top, last := s.open[0], len(s.open)-1
		s.open[0], s.open = s.open[last], s.open[:last]
		for i, child := 0, 1; child < last; i, child = child, 2*child+1 {
			if child+1 < last && s.open[child+1].rank < s.open[child].rank {
				child++
			}
			if s.open[i].rank <= s.open[child].rank {
				break
			}
			s.open[i], s.open[child] = s.open[child], s.open[i]
		}
		if top.effort == s.best[top.cell] {
			return top, true
		}
	}
	return candidate{}, false
}
