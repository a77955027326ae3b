package ai

import (
	"container/heap"
	"math"
	"slices"

	"e2/engine"
	"e2/engine/scenario"
)

const unreachable = math.MaxInt32

// maxAtlasCells bounds the memory of the distance maps that are kept.
const maxAtlasCells = 1 << 26

// atlas keeps, for as long as the map stays the same, what it costs each kind of unit to reach each goal.
type atlas struct {
	view     *engine.View
	cells    []uint8
	networks []scenario.Network
	pages    map[pageKey][]int32
}

type pageKey struct {
	// goal is Nowhere for the nearest known enemy, whose pages last one turn.
	goal     scenario.Location
	unitType int
	chart    scenario.Chart
}

func (a *atlas) update(v *engine.View) {
	m := v.Map()
	if a.view != v || !slices.Equal(a.cells, m.Cells) || !slices.Equal(a.networks, m.Networks) {
		*a = atlas{v, slices.Clone(m.Cells), slices.Clone(m.Networks), map[pageKey][]int32{}}
	}
	for key := range a.pages {
		if key.goal == scenario.Nowhere {
			delete(a.pages, key)
		}
	}
}

// costs gives the movement points, in hundredths, from every location to a goal on an empty map.
func (a *atlas) costs(goal scenario.Location, unitType int, mode scenario.Mode) []int32 {
	key := pageKey{goal, unitType, mode.CostChart()}
	if a.pages[key] == nil {
		if len(a.pages)*len(a.cells) > maxAtlasCells {
			clear(a.pages)
		}
		a.pages[key] = a.spread(a.ends(goal), unitType, mode)
	}
	return a.pages[key]
}

func (a *atlas) ends(goal scenario.Location) []scenario.Location {
	if goal != scenario.Nowhere {
		return []scenario.Location{goal}
	}
	var ends []scenario.Location
	for _, enemy := range a.view.Enemies() {
		ends = append(ends, enemy.At)
	}
	return ends
}

// spread counts a location beside an end that cannot be entered as nearly there, since a gun or a ship can act from it.
func (a *atlas) spread(ends []scenario.Location, unitType int, mode scenario.Mode) []int32 {
	m := a.view.Map()
	costs, open := slices.Repeat([]int32{unreachable}, len(m.Cells)), new(frontier)
	for _, end := range ends {
		costs[m.Index(end)] = 0
		heap.Push(open, int64(m.Index(end)))
	}
	for open.Len() > 0 {
		entry := heap.Pop(open).(int64)
		sofar, cell := entry>>32, int(int32(entry))
		if sofar > int64(costs[cell]) {
			continue
		}
		at := m.Location(cell)
		for from := range m.Neighbours(at) {
			step, passable := a.view.StepCost(unitType, mode, from, at)
			if !passable && sofar == 0 {
				step, passable = scenario.Whole(scenario.MaxSpeed), a.view.Charts().CanStand(m, unitType, mode, from) && !a.view.Charts().CanStand(m, unitType, mode, at)
			}
			if total := sofar + int64(step); passable && total < int64(costs[m.Index(from)]) {
				costs[m.Index(from)] = int32(total)
				heap.Push(open, total<<32|int64(m.Index(from)))
			}
		}
	}
	return costs
}

// frontier is a heap of costs, each with its cell in the low half.
type frontier []int64

func (f frontier) Len() int           { return len(f) }
func (f frontier) Less(i, j int) bool { return f[i] < f[j] }
func (f frontier) Swap(i, j int)      { f[i], f[j] = f[j], f[i] }
func (f *frontier) Push(entry any)    { *f = append(*f, entry.(int64)) }
func (f *frontier) Pop() any {
	last := (*f)[len(*f)-1]
	*f = (*f)[:len(*f)-1]
	return last
}
