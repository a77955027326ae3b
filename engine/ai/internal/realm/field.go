package realm

import (
	"math"
	"math/bits"
	"slices"

	"e2/engine"
)

const far = math.MaxInt32 / 2

// goal is somewhere that wants units.
type goal struct {
	// ends are where a unit has arrived.
	ends []end
	// need is how many more it wants.
	need int
	// scouting marks the edge of the unknown, from which a unit goes on by itself.
	scouting bool
	// inland is the goal that a stretch of shore serves.
	inland *goal
	// ferry is the one that waits at a berth, or wants an escort.
	ferry *engine.Unit
}

// end is a cell, and how many points further off it is taken to be, for being less worth reaching.
type end struct{ cell, handicap int32 }

func goalAt(cell int32, handicap, need int) *goal {
	return &goal{ends: []end{{cell, int32(handicap)}}, need: need}
}

// field holds the way from each cell to the nearest of some goals. One search serves all the units that move alike.
type field struct {
	goals   []*goal
	spots   []spot
	reached []int32
	buckets [][]int32
}

// spot has its distance counted down from far, so that its zero value is a cell that was not reached.
type spot struct{ nearness, goal int32 }

func (f *field) distance(cell int32) int32 { return far - f.spots[cell].nearness }

func (f *field) goalOf(cell int32) *goal { return f.goals[f.spots[cell].goal] }

func (f *field) offer(cell, distance, goal int32) {
	if f.spots[cell].nearness == 0 {
		f.reached = append(f.reached, cell)
	}
	f.spots[cell] = spot{far - distance, goal}
	for int(distance) >= len(f.buckets) {
		f.buckets = append(f.buckets, nil)
	}
	f.buckets[distance] = append(f.buckets[distance], cell)
}

// search says how a field is to be spread.
type search struct {
	gait    *gait
	horizon int32
	// shy steers round peril.
	shy bool
	// inSteps counts those, as fuel does, and not points.
	inSteps bool
	// found, unless nil, is told of each waiting cell, nearest first, and says whether to go on.
	found func(cell int32) bool
}

// spread fills a field outward from the goals that still have a need.
func (c *chart) spread(f *field, goals []*goal, s search) {
	if len(f.spots) != len(c.terrain) {
		*f = field{spots: make([]spot, len(c.terrain))}
	}
	if 8*len(f.reached) > len(f.spots) {
		clear(f.spots)
	} else {
		for _, cell := range f.reached {
			f.spots[cell] = spot{}
		}
	}
	for i := range f.buckets {
		f.buckets[i] = f.buckets[i][:0]
	}
	f.goals, f.reached = goals, f.reached[:0]
	g := s.gait
	for i, wanted := range goals {
		for _, e := range wanted.ends {
			if wanted.need > 0 && g.cost[e.cell] > 0 && e.handicap < f.distance(e.cell) {
				f.offer(e.cell, e.handicap, int32(i))
			}
		}
	}
	spots, costs, into := f.spots, g.cost, g.into
	for distance := int32(0); int(distance) < len(f.buckets) && distance <= s.horizon; distance++ {
		for _, cell := range f.buckets[distance] {
			here := spots[cell]
			if here.nearness != far-distance {
				continue
			}
			if c.waiting[cell] && s.found != nil && !s.found(cell) {
				return
			}
			further := distance + int32(costs[cell])
			if s.inSteps {
				further = distance + 1
			} else if s.shy {
				further += int32(c.peril[cell])
			}
			offsets, open, nearness := &c.offsets, into[cell], far-further
			if c.rim[cell] {
				around := c.around(cell)
				for d := range around {
					around[d] -= cell
				}
				offsets = &around
			} else {
				open &= furtherOff(spots, cell, offsets, nearness)
			}
			for ; open != 0; open &= open - 1 {
				from := cell + offsets[bits.TrailingZeros8(open)&7]
				if spots[from].nearness < nearness && (costs[from] > 0 || c.waiting[from]) && (!c.foreign[from] || g.overflies) {
					f.offer(from, further, here.goal)
				}
			}
		}
	}
}

// furtherOff has a bit for each neighbour with less than some nearness. It does without branches, which a processor
// would guess badly here, where the computer spends most of its time.
func furtherOff(spots []spot, cell int32, offsets *[8]int32, nearness int32) uint8 {
	bit := func(d int) uint32 { return uint32(spots[cell+offsets[d]].nearness-nearness) >> 31 << d }
	return uint8(bit(0) | bit(1) | bit(2) | bit(3) | bit(4) | bit(5) | bit(6) | bit(7))
}

// errand says how units are to be shared out among goals.
type errand struct {
	horizon int32
	shy     bool
	// weight is how much of a need a unit meets, or nil for 1.
	weight func(*engine.Unit) int
	// run moves a unit, while the ruler's way leads to its goal.
	run func(*engine.Unit, *goal)
}

// dispatch sends each unit to the nearest goal that still needs it, and gives those that are left over.
func (t *turn) dispatch(units []*engine.Unit, goals []*goal, e errand) (left []*engine.Unit) {
	if len(units) == 0 || len(goals) == 0 {
		return units
	}
	for _, g := range t.gaits {
		var alike []*engine.Unit
		for _, u := range units {
			if t.kinds[u.Type].gait == g && t.isPresent(u) {
				alike = append(alike, u)
			}
		}
		// A unit whose nearest goal was met by others tries again without it.
		const rounds = 5
		for round := 0; round < rounds && len(alike) > 0; round++ {
			var stranded []*engine.Unit
			alike, stranded = t.dispatchOnce(alike, goals, g, e)
			left = append(left, stranded...)
		}
		left = append(left, alike...)
	}
	return left
}

func (t *turn) dispatchOnce(units []*engine.Unit, goals []*goal, g *gait, e errand) (outbid, stranded []*engine.Unit) {
	if !slices.ContainsFunc(goals, func(g *goal) bool { return g.need > 0 }) {
		return nil, units
	}
	if e.horizon < far {
		// A search ends once it has found all its units, so it must not look for one that is beyond the horizon.
		if units, stranded, goals = t.narrow(units, goals, int(e.horizon)); len(units) == 0 {
			return nil, stranded
		}
	}
	cells := 0
	for _, u := range units {
		if cell := t.cell(u.At); !t.waiting[cell] {
			t.waiting[cell], cells = true, cells+1
		}
	}
	t.spread(&t.way, goals, search{gait: g, horizon: e.horizon, shy: e.shy, found: func(cell int32) bool {
		t.waiting[cell], cells = false, cells-1
		return cells > 0
	}})
	distance := func(u *engine.Unit) int32 { return t.way.distance(t.cell(u.At)) }
	for _, u := range units {
		t.waiting[t.cell(u.At)] = false
	}
	slices.SortStableFunc(units, func(a, b *engine.Unit) int { return int(distance(a) - distance(b)) })
	for _, u := range units {
		if d := distance(u); d == far || d > e.horizon {
			stranded = append(stranded, u)
			continue
		}
		wanted, weight := t.way.goalOf(t.cell(u.At)), 1
		if wanted.need <= 0 {
			outbid = append(outbid, u)
			continue
		}
		if e.weight != nil {
			weight = e.weight(u)
		}
		wanted.need -= weight
		e.run(u, wanted)
	}
	return outbid, stranded
}

// narrow parts the units that have a goal within so many steps from the others, and gives those goals.
func (t *turn) narrow(units []*engine.Unit, goals []*goal, steps int) (near, remote []*engine.Unit, inReach []*goal) {
	isInReach := make([]bool, len(goals))
	for _, u := range units {
		isNear := false
		for i, g := range goals {
			if g.need > 0 && !(isNear && isInReach[i]) && slices.ContainsFunc(g.ends, func(e end) bool { return t.m.Steps(u.At, t.at(e.cell)) <= steps }) {
				isNear, isInReach[i] = true, true
			}
		}
		if isNear {
			near = append(near, u)
		} else {
			remote = append(remote, u)
		}
	}
	for i, g := range goals {
		if isInReach[i] {
			inReach = append(inReach, g)
		}
	}
	return near, remote, inReach
}

// frontierGoals gives one for each sector in which the unknown begins.
func (t *turn) frontierGoals(handicap int32, wanted func(cell int32) bool) (goals []*goal) {
	bySector := make([]*goal, len(t.visited))
	for _, cell := range t.frontier {
		if t.foreign[cell] || !wanted(cell) {
			continue
		}
		g := bySector[t.sector(cell)]
		if g == nil {
			g = &goal{need: 1, scouting: true, ends: make([]end, 0, 2*sectorSide)}
			bySector[t.sector(cell)], goals = g, append(goals, g)
		}
		g.ends = append(g.ends, end{cell, handicap})
	}
	return goals
}

// shores turns goals on land into the waters from which troops best reach them, or are best fetched. It leaves
// the ways over land in the ruler's ashore. Both last until it is next called.
func (t *turn) shores(inland []*goal, horizon int32) []*goal {
	// A ferry is quicker than its cargo, and safer in port than off it.
	const perStepAshore, offPort = 2, 2
	t.spread(&t.ashore, inland, search{gait: t.foot, horizon: horizon})
	goals := make([]*goal, len(inland))
	for i, g := range inland {
		if i == len(t.beaches) {
			t.beaches = append(t.beaches, new(goal))
		}
		goals[i] = t.beaches[i]
		*goals[i] = goal{need: g.need, inland: g, ends: goals[i].ends[:0]}
	}
	for _, cell := range t.ashore.reached {
		if !t.coastal[cell] {
			continue
		}
		g, handicap := goals[t.ashore.spots[cell].goal], perStepAshore*t.ashore.distance(cell)
		if t.keel.cost[cell] > 0 && !t.foreign[cell] {
			g.ends = append(g.ends, end{cell, handicap})
		}
		for _, next := range t.around(cell) {
			if next >= 0 && t.keel.cost[next] > 0 && t.foot.cost[next] == 0 {
				g.ends = append(g.ends, end{next, handicap + offPort})
			}
		}
	}
	return goals
}
