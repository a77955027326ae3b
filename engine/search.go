package engine

import (
	"sync"

	"e2/engine/internal/queue"
	"e2/engine/scenario"
)

// effort packs a path's cost above its number of steps, so that one comparison prefers the cheaper and then the shorter.
type effort int64

const stepBits = 23

func effortOf(cost scenario.Fixed, steps int) effort { return effort(cost)<<stepBits + effort(steps) }

func (e effort) cost() scenario.Fixed { return scenario.Fixed(e >> stepBits) }

// search is the working memory of a best-first search. Stamps let it be reused without clearing, so that a short
// path costs the same on any size of map.
type search struct {
	best   []effort
	stamps []uint32
	stamp  uint32
	open   queue.Queue[candidate]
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
	s.open.Clear()
	return s
}

func (s *search) release() { searches.Put(s) }

func (s *search) reached(cell int) (effort, bool) { return s.best[cell], s.stamps[cell] == s.stamp }

// isSettled tells a cell that no further step from some effort could reach more cheaply, and so need not be priced.
func (s *search) isSettled(cell int, sofar effort) bool {
	return s.stamps[cell] == s.stamp && s.best[cell] <= sofar
}

// offer notes a way to a cell, if it is the best so far. The estimate is of the effort still to come.
func (s *search) offer(cell int, sofar, estimate effort) {
	if best, reached := s.reached(cell); reached && best <= sofar {
		return
	}
	s.best[cell], s.stamps[cell] = sofar, s.stamp
	s.open.Push(int64(sofar+estimate), candidate{effort: sofar, cell: cell})
}

// next gives the most promising cell not yet given.
func (s *search) next() (candidate, bool) {
	for s.open.Len() > 0 {
		if rank, top := s.open.Pop(); top.effort == s.best[top.cell] {
			top.rank = effort(rank)
			return top, true
		}
	}
	return candidate{}, false
}
