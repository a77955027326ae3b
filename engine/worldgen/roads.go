package worldgen

import (
	"cmp"
	"slices"

	"e2/engine/internal/integer"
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
	for from := range towns {
		// Only the nearest town in each eighth of the compass can qualify.
		var nearest [8]link
		for to := range towns {
			if to == from || w.mass[towns[to].cell] != w.mass[towns[from].cell] {
				continue
			}
			if l, length := &nearest[octant(w.bearing(at[from], at[to]))], w.apart(at[from], at[to]); l.length == 0 || length < l.length {
				*l = link{from, to, length}
			}
		}
		for _, l := range nearest {
			isBetween := func(third link) bool {
				return third.length > 0 && third != l && third.length+w.apart(at[third.to], at[l.to]) <= l.length
			}
			if l.length > 0 && !slices.ContainsFunc(nearest[:], isBetween) {
				links = append(links, link{min(from, l.to), max(from, l.to), l.length})
			}
		}
	}
	slices.SortFunc(links, func(a, b link) int {
		return cmp.Or(cmp.Compare(a.length, b.length), cmp.Compare(a.from, b.from), cmp.Compare(a.to, b.to))
	})
	return slices.Compact(links)
}

func octant(x, y int) (number int) {
	for bit, set := range [...]bool{x < 0, y < 0, abs(x) < abs(y)} {
		if set {
			number |= 1 << bit
		}
	}
	return number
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
type step struct {
	search, from, cost int32
	done               bool
}

// roadCost is the price of a location of new road. An old one is cheaper, so roads merge.
var roadCost = [len(groundNames)]int32{plain: 20, beach: 26, desert: 24, arctic: 26, forest: 32, broken: 40, swamp: 70, mountain: 130, village: 13, city: 13}

const (
	oldRoadCost = 13
	// hopedCost is the guess at what is still to come. It is a little high, which spares most of the search.
	hopedCost  = 18
	bridgeCost = 90
	// besideCost keeps a road from running along another without joining it.
	besideCost = 120
)

func (s *surveyor) hasRoad(cell int32) bool { return s.networks[cell]&scenario.Road != 0 }

func (s *surveyor) join(from, to int32) {
	s.search++
	s.open.Clear()
	start, goal := s.at(from), s.at(to)
	// All stairs between two towns are of one length, so straying from the straight line has a price.
	length := integer.Root(s.apart(start, goal))
	aheadX, aheadY := s.bearing(start, goal)
	straying := func(cell int32) int32 {
		x, y := s.bearing(start, s.at(cell))
		return int32(min(abs(x*aheadY-y*aheadX)*30/(64*length*length), 8))
	}
	rank := func(cell int32) int64 {
		return int64(int(s.steps[cell].cost)+hopedCost*s.walk(s.at(cell), goal))<<32 | int64(cell) // no two tie
	}
	s.steps[from] = step{search: s.search, from: none}
	for s.open.Push(rank(from), from); ; {
		_, cell := s.open.Pop()
		if cell == to {
			break
		}
		if s.steps[cell].done {
			continue
		}
		s.steps[cell].done = true
		for next := range s.sides(cell) {
			if !s.isLand(next) || s.steps[next].search == s.search && s.steps[next].done {
				continue
			}
			cost := s.steps[cell].cost + oldRoadCost
			if !s.hasRoad(next) {
				cost = s.steps[cell].cost + s.price(cell, next) + straying(next)
			}
			if s.steps[next].search != s.search || cost < s.steps[next].cost {
				s.steps[next] = step{search: s.search, from: cell, cost: cost}
				s.open.Push(rank(next), next)
			}
		}
	}
	for cell := to; cell != none; cell = s.steps[cell].from {
		s.networks[cell] |= scenario.Road
	}
}

// price is that of a step onto a cell that has no road yet.
func (s *surveyor) price(from, to int32) int32 {
	price := max(oldRoadCost, roadCost[s.ground[to]]+s.going[to]/90)
	if s.hasWater(to) {
		if price += bridgeCost; s.hasWater(from) {
			price += 2 * bridgeCost
		}
	}
	if roads := s.touching(to, s.hasRoad); roads > 1 || roads == 1 && !s.hasRoad(from) && s.touches(from, s.hasRoad) {
		price += besideCost
	}
	return price
}
