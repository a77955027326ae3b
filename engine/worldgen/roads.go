package worldgen

import (
	"cmp"
	"slices"

	"e2/engine/internal/queue"
	"e2/engine/scenario"
)

// allJoined is the setting from which every town has a road. Below it only the larger do, and above it there are loops.
const allJoined = 30

// buildRoads joins the towns of each piece of land. A road ends only in a town, so none has a loose end.
func (w *world) buildRoads() {
	if w.Roads == 0 || len(w.towns) < 2 {
		return
	}
	towns := w.towns[:max(2, len(w.towns)*min(w.Roads, allJoined)/allJoined)]
	s := surveyor{world: w, going: w.noise(forRoads, 6, 3, 60), steps: make([]step, w.cells())}
	// group leads from a town towards the first of those that it is joined to.
	group := make([]int, len(towns))
	for i := range group {
		group[i] = i
	}
	first := func(i int) int {
		for ; group[i] != i; i = group[i] {
			group[i] = group[group[i]]
		}
		return i
	}
	for i, l := range w.links(towns) {
		if a, b := first(l.from), first(l.to); a != b || w.luck(forLoops, i, 100-allJoined) < w.Roads-allJoined {
			group[max(a, b)] = min(a, b)
			s.join(towns[l.from].cell, towns[l.to].cell)
		}
	}
}

type link struct{ from, to, length int }

// links lists, shortest first, the pairs of towns on one piece of land that have no third in the circle between them.
func (w *world) links(towns []town) (links []link) {
	at := make([]scenario.Location, len(towns))
	for i, t := range towns {
		at[i] = w.at(t.cell)
	}
	byLength := func(a, b link) int {
		return cmp.Or(cmp.Compare(a.length, b.length), cmp.Compare(a.from, b.from), cmp.Compare(a.to, b.to))
	}
	var others []link
	for from := range towns {
		others = others[:0]
		for to := range towns {
			if to != from && w.mass[towns[to].cell] == w.mass[towns[from].cell] {
				others = append(others, link{from, to, apart(at[from], at[to])})
			}
		}
		slices.SortFunc(others, byLength)
		for i, l := range others {
			if l.to > from && !slices.ContainsFunc(others[:i], func(third link) bool { return third.length+apart(at[third.to], at[l.to]) <= l.length }) {
				links = append(links, l)
			}
		}
	}
	slices.SortFunc(links, byLength)
	return links
}

// surveyor finds the cheapest way for one road after another.
type surveyor struct {
	*world
	// going varies the cost of even ground, so that roads wind a little.
	going  field
	steps  []step
	search int32
	open   queue.Queue[int32]
}

// step is how a search reached a cell.
type step struct{ search, from, cost int32 }

// roadCost is the price of a location of new road. An old one is cheaper, so roads merge.
var roadCost = [len(groundNames)]int32{plain: 20, beach: 26, desert: 24, arctic: 26, forest: 32, broken: 40, swamp: 70, mountain: 130, village: 12, city: 12}

const (
	oldRoadCost = 11
	bendCost    = 3
	bridgeCost  = 90
	// besideCost keeps a road from running along another without joining it.
	besideCost = 30
)

func (s *surveyor) hasRoad(cell int32) bool { return s.networks[cell]&scenario.Road != 0 }

func (s *surveyor) join(from, to int32) {
	s.search++
	s.open.Clear()
	goal := s.at(to)
	rank := func(cell int32) int64 {
		at := s.at(cell)
		return int64(int(s.steps[cell].cost)+oldRoadCost*(abs(at.X-goal.X)+abs(at.Y-goal.Y)))<<32 | int64(cell)
	}
	s.steps[from] = step{s.search, none, 0}
	for s.open.Push(rank(from), from); ; {
		was, cell := s.open.Pop()
		if cell == to {
			break
		}
		if was != rank(cell) {
			continue
		}
		for next := range s.sides(cell) {
			if !s.isLand(next) {
				continue
			}
			if cost := s.steps[cell].cost + s.price(cell, next); s.steps[next].search != s.search || cost < s.steps[next].cost {
				s.steps[next] = step{s.search, cell, cost}
				s.open.Push(rank(next), next)
			}
		}
	}
	for cell := to; cell != none; cell = s.steps[cell].from {
		s.networks[cell] |= scenario.Road
	}
}

func (s *surveyor) price(from, to int32) int32 {
	if s.hasRoad(to) {
		return oldRoadCost
	}
	price := max(oldRoadCost, roadCost[s.ground[to]]+s.going[to]/120)
	if before := s.steps[from].from; before != none && from-before != to-from {
		price += bendCost
	}
	if s.hasWater(to) {
		if price += bridgeCost; s.hasWater(from) {
			price += 2 * bridgeCost
		}
	}
	for next := range s.sides(to) {
		if next != from && s.hasRoad(next) {
			price += besideCost
		}
	}
	return price
}
