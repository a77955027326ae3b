package lint

import (
	"container/heap"
	"math"
	"slices"

	"e2/engine/scenario"
	"e2/lang/internal/diag"
)

// Time is counted in ticks, and always rounded in the marcher's favour.
const (
	ticksPerTurn = 10_000
	never        = math.MaxInt64
)

// objectives finds those that nobody could take in time even on an empty map in the best weather.
func (p *pass) objectives() {
	deadline := int64(p.lastTurn()) * ticksPerTurn
	soonest := map[scenario.Location]int64{}
	for _, objective := range p.Objectives {
		soonest[objective.At] = never
	}
	pending := len(soonest)
	reach := func(at scenario.Location, time int64) {
		if before, wanted := soonest[at]; wanted && time < before {
			if soonest[at] = time; before > deadline && time <= deadline {
				pending--
			}
		}
	}
	for unitType := 0; unitType < len(p.Technology.Types) && pending > 0; unitType++ {
		p.march(unitType, p.members, func(at scenario.Location, time int64) bool {
			reach(at, time)
			for next := range p.Map.Neighbours(at) {
				if p.Technology.Types[unitType].Zone {
					reach(next, time)
				}
			}
			return pending > 0
		})
	}
	for i, objective := range p.Objectives {
		switch time := soonest[objective.At]; {
		case time == never:
			p.diags.Warnf(p.origins.Objectives[i], diag.Unreachable, "no unit of any side can reach the objective at %v", objective.At).
				Helpf("every way to it is closed by the movement charts; open one, or move the objective")
		case time > deadline:
			p.diags.Warnf(p.origins.Objectives[i], diag.Unreachable, "no unit can reach the objective at %v before turn %d, and the game ends after turn %d",
				objective.At, (time+ticksPerTurn-1)/ticksPerTurn, p.lastTurn()).Helpf("add turns or roads, or deploy a unit nearer")
		}
	}
}

// position is a unit at a location in one of its two ways of travelling, at a time.
type position struct {
	at   scenario.Location
	mode scenario.Mode
	time int64
}

// march visits, soonest first, every location that one of the members of a type can get to, for as long as visit asks for more.
func (p *pass) march(unitType int, members []member, visit func(at scenario.Location, time int64) (more bool)) {
	var open positions
	for _, m := range members {
		if m.Type == unitType {
			open = append(open, p.start(m))
		}
	}
	if open == nil {
		return
	}
	heap.Init(&open)
	kind, haste := &p.Technology.Types[unitType], p.bestWeather()
	soonest := slices.Repeat([]int64{never}, 2*len(p.Map.Cells))
	slot := func(at scenario.Location, mode scenario.Mode) *int64 { return &soonest[2*p.Map.Index(at)+int(mode)] }
	for _, start := range open {
		*slot(start.at, start.mode) = min(*slot(start.at, start.mode), start.time)
	}
	for open.Len() > 0 {
		here := heap.Pop(&open).(position)
		speed := scenario.Whole(kind.SpeedIn(here.mode))
		if here.time > *slot(here.at, here.mode) {
			continue
		}
		if !visit(here.at, here.time) {
			return
		}
		offer := func(at scenario.Location, mode scenario.Mode, cost scenario.Fixed) {
			if time := here.time + int64(cost)*ticksPerTurn*10/(int64(speed)*haste); time < *slot(at, mode) {
				*slot(at, mode) = time
				heap.Push(&open, position{at, mode, time})
			}
		}
		if speed == 0 {
			continue
		}
		if other := scenario.InTransit - here.mode; p.canStand(unitType, other, here.at) {
			offer(here.at, other, speed)
		}
		for next := range p.Map.Neighbours(here.at) {
			if cost, passable := p.stepCost(unitType, here.mode, here.at, next); passable {
				offer(next, here.mode, cost)
			}
		}
	}
}

func (p *pass) start(m member) position {
	start := position{at: m.At, time: int64(m.turn-1) * ticksPerTurn}
	if m.Mode == scenario.InTransit {
		start.mode = scenario.InTransit
	}
	if at, found := p.Map.Nearest(m.At, func(at scenario.Location) bool { return p.canStand(m.Type, m.Mode, at) }); found {
		start.at = at
	}
	return start
}

// bestWeather is the highest factor on movement points, in tenths.
func (p *pass) bestWeather() int64 {
	best := 0
	for action := range p.Actions() {
		if action.Weather != nil {
			best = max(best, action.Weather.LandMove, action.Weather.SeaMove)
		}
	}
	return int64(10 + best)
}

// positions is a heap, soonest first.
type positions []position

func (h positions) Len() int           { return len(h) }
func (h positions) Less(i, j int) bool { return h[i].time < h[j].time }
func (h positions) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }
func (h *positions) Push(next any)     { *h = append(*h, next.(position)) }
func (h *positions) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}
