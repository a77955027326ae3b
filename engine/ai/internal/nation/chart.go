package nation

import (
	"math"
	"slices"

	"e2/engine"
	"e2/engine/internal/queue"
	"e2/engine/scenario"
)

// far is the distance to a cell that cannot be reached.
const far = math.MaxInt32 / 4

// Chart is what the map alone tells of the ways across it. Seats that see the same map can share one.
type Chart struct {
	tech *scenario.Technology
	// drawn is a copy of the map, by which a change is noticed.
	drawn *scenario.Map
	// gaits goes by unit type. Types that move alike share one.
	gaits []*gait
	// kept counts the cells in the gaits' fields.
	kept int
	open queue.Queue[int]
	// spent and from go by cell, and hold the last search for a reach.
	spent, from []int32
	reached     []stop
}

// gait holds the steps that some types can take, in hundredths of a point.
type gait struct {
	out, in links
	stands  []bool
	// regions numbers the cells from 1, alike where there is a way between them.
	regions []int32
	// fields goes by goal, and holds those that have been asked for.
	fields []field
	// ranges holds likewise the reach on an empty map, by start and points.
	ranges map[stop][]stop
}

type link struct{ cell, cost int32 }

type links struct {
	first []int32
	all   []link
}

func (l *links) of(cell int) []link { return l.all[l.first[cell]:l.first[cell+1]] }

// field holds the points that it takes from each cell to one, with no unit in the way.
type field []int32

// update starts afresh if the map or the rules have changed.
func (c *Chart) update(v *engine.View) {
	m, tech := v.Map(), v.Scenario().Technology
	if d := c.drawn; c.tech == tech && d.Width == m.Width && d.Layout == m.Layout && d.WrapX == m.WrapX && d.WrapY == m.WrapY &&
		slices.Equal(d.Cells, m.Cells) && slices.Equal(d.Networks, m.Networks) && slices.Equal(d.Edges, m.Edges) {
		return
	}
	*c = Chart{tech: tech, drawn: m.Clone(), spent: slices.Repeat([]int32{far}, len(m.Cells)), from: make([]int32, len(m.Cells))}
	for unitType := range tech.Types {
		twin := 0
		for twin < unitType && !movesAlike(v, twin, unitType) {
			twin++
		}
		if twin < unitType {
			c.gaits = append(c.gaits, c.gaits[twin])
		} else {
			c.gaits = append(c.gaits, newGait(v, unitType))
		}
	}
}

func movesAlike(v *engine.View, a, b int) bool {
	charts, m := v.Charts(), v.Map()
	for terrain := range m.Terrains {
		if charts.Entry(scenario.MovementChart, a, terrain) != charts.Entry(scenario.MovementChart, b, terrain) {
			return false
		}
	}
	for kind := range m.EdgeKinds {
		if charts.EdgeEntry(scenario.MovementChart, a, kind) != charts.EdgeEntry(scenario.MovementChart, b, kind) {
			return false
		}
	}
	return !slices.ContainsFunc([]scenario.Network{scenario.Road, scenario.River, scenario.Stream}, func(n scenario.Network) bool {
		return charts.NetworkEntry(scenario.MovementChart, a, n) != charts.NetworkEntry(scenario.MovementChart, b, n)
	})
}

func newGait(v *engine.View, unitType int) *gait {
	m := v.Map()
	g := &gait{stands: make([]bool, len(m.Cells)), fields: make([]field, len(m.Cells)), ranges: map[stop][]stop{}}
	for cell := range g.stands {
		at := m.Location(cell)
		g.stands[cell] = !v.IsExplored(at) || v.Charts().CanStand(m, unitType, scenario.Standard, at)
	}
	g.out.first = []int32{0}
	for cell, stands := range g.stands {
		at := m.Location(cell)
		for next := range m.Neighbours(at) {
			if !stands || !g.stands[m.Index(next)] {
				continue
			}
			if cost, open := v.StepCost(unitType, scenario.Standard, at, next); open {
				g.out.all = append(g.out.all, link{int32(m.Index(next)), int32(max(cost, 1))})
			}
		}
		g.out.first = append(g.out.first, int32(len(g.out.all)))
	}
	g.in = g.out.reversed()
	g.findRegions()
	return g
}

func (l *links) reversed() links {
	back := links{make([]int32, len(l.first)), make([]link, len(l.all))}
	for _, step := range l.all {
		back.first[step.cell+1]++
	}
	for cell := 1; cell < len(back.first); cell++ {
		back.first[cell] += back.first[cell-1]
	}
	free := slices.Clone(back.first)
	for cell := range len(l.first) - 1 {
		for _, step := range l.of(cell) {
			back.all[free[step.cell]] = link{int32(cell), step.cost}
			free[step.cell]++
		}
	}
	return back
}

func (g *gait) findRegions() {
	g.regions = make([]int32, len(g.stands))
	for seed, stands := range g.stands {
		if !stands || g.regions[seed] != 0 {
			continue
		}
		g.regions[seed] = int32(seed + 1)
		for open := []int{seed}; len(open) > 0; open = open[1:] {
			for _, step := range g.out.of(open[0]) {
				if g.regions[step.cell] == 0 {
					g.regions[step.cell], open = g.regions[seed], append(open, int(step.cell))
				}
			}
		}
	}
}

func (g *gait) joins(a, b int) bool { return g.stands[a] && g.regions[a] == g.regions[b] }

// step gives the cost of one between two cells, or far.
func (g *gait) step(from, to int) int {
	for _, step := range g.out.of(from) {
		if int(step.cell) == to {
			return int(step.cost)
		}
	}
	return far
}

// toward gives the field of a goal.
func (c *Chart) toward(g *gait, goal int) field {
	const mostKept = 1 << 24
	if f := g.fields[goal]; f != nil {
		return f
	}
	if c.kept += len(g.stands); c.kept > mostKept {
		for _, each := range c.gaits {
			clear(each.fields)
			clear(each.ranges)
		}
		c.kept = 0
	}
	g.fields[goal] = c.spread(g, goal, nil)
	return g.fields[goal]
}

func (c *Chart) spread(g *gait, goal int, barred func(cell int) bool) field {
	f := slices.Repeat(field{far}, len(g.stands))
	f[goal] = 0
	for c.open.Push(0, goal); c.open.Len() > 0; {
		distance, cell := c.open.Pop()
		if int32(distance) > f[cell] {
			continue
		}
		for _, step := range g.in.of(cell) {
			if further := int32(distance) + step.cost; further < f[step.cell] && (barred == nil || !barred(int(step.cell))) {
				f[step.cell] = further
				c.open.Push(int64(further), int(step.cell))
			}
		}
	}
	return f
}

// distance is the points that it takes from one cell to a goal, or far.
func (c *Chart) distance(g *gait, from, goal int) int {
	if !g.joins(from, goal) {
		return far
	}
	return int(c.toward(g, goal)[from])
}

// estimate is like distance for a goal that is passing, and not worth a field of its own.
func (c *Chart) estimate(g *gait, from, goal int) int {
	if !g.joins(from, goal) {
		return far
	}
	return int(c.drawn.Distance(c.drawn.Location(from), c.drawn.Location(goal))) * 3 / 2
}

// nearest lists, nearest first, the few of some cells that have the least distance short of far.
func nearest(cells []int, few int, distance func(cell int) int) (found []int) {
	var distances []int
	for _, cell := range cells {
		if its := distance(cell); its < far && (len(found) < few || its < distances[few-1]) {
			i, _ := slices.BinarySearch(distances, its+1)
			found, distances = slices.Insert(found, i, cell), slices.Insert(distances, i, its)
		}
	}
	return found[:min(len(found), few)]
}

// stop is a cell, and the points spent on the way to it.
type stop struct{ cell, spent int }

// reach lists, nearest first, where so many points lead from a cell, itself included. A fresh unit can take any one
// step. The list and the ways to it last until the next search.
func (c *Chart) reach(g *gait, start, points int, fresh bool, barred func(cell int) bool) []stop {
	for _, s := range c.reached {
		c.spent[s.cell] = far
	}
	c.reached, c.spent[start] = c.reached[:0], 0
	for c.open.Push(0, start); c.open.Len() > 0; {
		spent, cell := c.open.Pop()
		if int32(spent) > c.spent[cell] {
			continue
		}
		c.reached = append(c.reached, stop{cell, int(spent)})
		for _, step := range g.out.of(cell) {
			further := int32(spent) + step.cost
			if fresh && cell == start && points > 0 {
				further = min(further, int32(points))
			}
			if int(further) <= points && further < c.spent[step.cell] && (barred == nil || !barred(int(step.cell))) {
				c.spent[step.cell], c.from[step.cell] = further, int32(cell)
				c.open.Push(int64(further), int(step.cell))
			}
		}
	}
	return c.reached
}

// rangeOf is the reach of a fresh unit with none in its way. The list lasts.
func (c *Chart) rangeOf(g *gait, start, points int) []stop {
	stops, known := g.ranges[stop{start, points}]
	if !known {
		stops = slices.Clone(c.reach(g, start, points, true, nil))
		g.ranges[stop{start, points}], c.kept = stops, c.kept+4*len(stops)
	}
	return stops
}

// wayTo gives the steps to a cell of the last reach.
func (c *Chart) wayTo(cell int) (way []int) {
	for ; cell != c.reached[0].cell; cell = int(c.from[cell]) {
		way = append(way, cell)
	}
	slices.Reverse(way)
	return way
}
