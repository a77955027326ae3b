package ai

import (
	"fmt"
	"math"
	"slices"

	"e2/engine"
	"e2/engine/internal/queue"
	"e2/engine/scenario"
)

// Time on the march is counted in ticks.
const (
	ticksPerTurn = 1000
	never        = math.MaxInt32
	// changeTicks is a change of mode, and a little more for the risk of being caught in transit.
	changeTicks = ticksPerTurn * 5 / 4
)

// maxAtlasBytes bounds what is kept; past it the atlas starts afresh.
const maxAtlasBytes = 256 << 20

// atlas keeps, for as long as the map stays the same, how long each kind of unit takes to reach each place.
type atlas struct {
	tech  *scenario.Technology
	width int
	// irregular is the map if it wraps or has hexes, so that a neighbour is at no fixed offset, and else nil.
	irregular *scenario.Map
	edges     []scenario.Edge
	cells     []uint8
	networks  []scenario.Network
	// gaits has an entry for each unit type; types that move alike share one.
	gaits []*gait
	alike map[string]*gait
	// barred holds the gaits of those who avoid some areas.
	barred map[barredKey]*gait
	pages  map[pageKey]timetable
	bytes  int
	open   queue.Queue[int32]
}

// gait is a way of moving, in standard mode and perhaps in transit.
type gait struct {
	moves bool
	// into gives the ticks of the step into each cell from each direction, or 0, for one mode after the other.
	into [][8]uint16
	// changes marks the cells where the mode can be changed, and is nil with no transit mode.
	changes []bool
}

type barredKey struct {
	gait  *gait
	areas string
}

type pageKey struct {
	goal    scenario.Location
	gait    *gait
	zone    bool
	mayRide bool
}

// timetable gives the ticks from each cell to a goal in standard mode, and then, if it allows transit, in that.
type timetable []int32

func (a *atlas) update(v *engine.View) {
	m, tech := v.Map(), v.Scenario().Technology
	if a.tech != tech || a.width != m.Width || a.bytes > maxAtlasBytes || !slices.Equal(a.cells, m.Cells) || !slices.Equal(a.networks, m.Networks) || !slices.Equal(a.edges, m.Edges) {
		*a = atlas{
			tech: tech, width: m.Width, cells: slices.Clone(m.Cells), networks: slices.Clone(m.Networks), edges: slices.Clone(m.Edges),
			gaits: make([]*gait, len(tech.Types)), alike: map[string]*gait{}, barred: map[barredKey]*gait{}, pages: map[pageKey]timetable{},
		}
		if m.WrapX || m.WrapY || m.Layout.IsHex() {
			a.irregular = m
		}
	}
}

func modesOf(kind *scenario.UnitType) []scenario.Mode {
	if kind.Transit == nil || kind.Transit.Speed == 0 || kind.Speed == 0 {
		return []scenario.Mode{scenario.Standard}
	}
	return []scenario.Mode{scenario.Standard, scenario.InTransit}
}

func (a *atlas) gaitOf(v *engine.View, unitType int) *gait {
	if a.gaits[unitType] != nil {
		return a.gaits[unitType]
	}
	var likeness []byte
	for _, mode := range modesOf(&a.tech.Types[unitType]) {
		likeness = fmt.Append(likeness, a.tech.Types[unitType].SpeedIn(mode), ":")
		likeness = fmt.Append(likeness, v.Charts().Row(mode.CostChart(), unitType))
	}
	if a.alike[string(likeness)] == nil {
		a.alike[string(likeness)] = a.survey(v, unitType)
	}
	a.gaits[unitType] = a.alike[string(likeness)]
	return a.gaits[unitType]
}

func (a *atlas) survey(v *engine.View, unitType int) *gait {
	m, kind := v.Map(), &a.tech.Types[unitType]
	modes := modesOf(kind)
	g := &gait{into: make([][8]uint16, len(modes)*len(m.Cells))}
	if len(modes) > 1 {
		g.changes = make([]bool, len(m.Cells))
	}
	for at := range m.Bounds().Locations() {
		cell := m.Index(at)
		if g.changes != nil {
			g.changes[cell] = v.Charts().CanStand(m, unitType, scenario.Standard, at) && v.Charts().CanStand(m, unitType, scenario.InTransit, at)
		}
		for layer, mode := range modes {
			speed := scenario.Whole(kind.SpeedIn(mode))
			for direction, step := range m.Layout.Directions() {
				if from := m.Shift(at, step); speed > 0 && m.Contains(from) {
					if cost, open := v.StepCost(unitType, mode, from, at); open {
						g.moves = true
						g.into[layer*len(m.Cells)+cell][direction] = uint16(min(max(cost*ticksPerTurn/speed, 1), math.MaxUint16))
					}
				}
			}
		}
	}
	a.bytes += 17 * len(g.into)
	return g
}

// gaitAvoiding has no step into the areas from outside them.
func (a *atlas) gaitAvoiding(v *engine.View, unitType int, areas scenario.Areas) *gait {
	open := a.gaitOf(v, unitType)
	if len(areas) == 0 {
		return open
	}
	key := barredKey{open, areas.String()}
	if a.barred[key] != nil {
		return a.barred[key]
	}
	g := &gait{moves: open.moves, into: slices.Clone(open.into), changes: open.changes}
	for at := range areas.Locations() {
		for direction, step := range v.Map().Layout.Directions() {
			for spot := v.Map().Index(at); spot < len(g.into) && !areas.Contains(v.Map().Shift(at, step)); spot += len(a.cells) {
				g.into[spot][direction] = 0
			}
		}
	}
	a.barred[key], a.bytes = g, a.bytes+16*len(g.into)
	return g
}

// enters tells whether there is a step into a cell in standard mode.
func (g *gait) enters(cell int) bool { return g.into[cell] != [8]uint16{} }

// to gives the timetable for a place, which a unit with a zone of control also takes from beside it if it cannot go in.
func (a *atlas) to(v *engine.View, goal scenario.Location, unitType int, g *gait, mayRide bool) timetable {
	key := pageKey{goal, g, a.tech.Types[unitType].Zone, mayRide && g.changes != nil}
	if a.pages[key] == nil {
		ends := []scenario.Location{goal}
		if key.zone && !v.Charts().CanStand(v.Map(), unitType, scenario.Standard, goal) {
			ends = slices.AppendSeq(ends, v.Map().Neighbours(goal))
		}
		a.pages[key] = a.spread(g, query{ends: ends, mayRide: key.mayRide})
		a.bytes += 4 * len(a.pages[key])
	}
	return a.pages[key]
}

// query asks for the timetable to the nearest of some ends.
type query struct {
	ends []scenario.Location
	// mayRide allows transit on the way, and rideIn also at the end.
	mayRide, rideIn bool
	// users, unless nil, lets the search stop a little beyond the farthest of them.
	users []*engine.Unit
	// jams, unless nil, marks the cells that it takes a turn more to get through.
	jams []bool
}

func (a *atlas) spread(g *gait, q query) timetable {
	users := q.users
	cells := int32(len(a.cells))
	times := make(timetable, cells)
	if q.mayRide && g.changes != nil {
		times = make(timetable, 2*cells)
	}
	for i := range times {
		times[i] = never
	}
	offer := func(spot int32, time int64) {
		if time < int64(times[spot]) {
			times[spot] = int32(time)
			a.open.Push(time, spot)
		}
	}
	for _, end := range q.ends {
		cell := int32(end.Y*a.width + end.X)
		if offer(cell, 0); q.rideIn && len(times) > int(cells) {
			offer(cells+cell, 0)
		}
	}
	var offsets [8]int32
	for direction, step := range scenario.Squares.Directions() {
		offsets[direction] = int32(step.Y*a.width + step.X)
	}
	for enough := int64(never); a.open.Len() > 0; {
		time, spot := a.open.Pop()
		if time > int64(times[spot]) {
			continue
		}
		for len(users) > 0 && times.from(users[0].At.Y*a.width+users[0].At.X, len(a.cells), users[0].Mode) <= time {
			if users = users[1:]; len(users) == 0 {
				enough = time + changeTicks
			}
		}
		if time > enough {
			a.open.Clear()
			break
		}
		var wait int64
		if q.jams != nil && time > 0 && q.jams[spot%cells] {
			wait = ticksPerTurn
		}
		if m := a.irregular; m != nil {
			at := m.Location(int(spot % cells))
			for direction, step := range m.Layout.Directions() {
				offsets[direction] = int32(m.Index(m.Shift(at, step))) - spot%cells
			}
		}
		for direction, ticks := range &g.into[spot] {
			if ticks != 0 {
				offer(spot+offsets[direction], time+wait+int64(ticks))
			}
		}
		if len(times) > int(cells) && g.changes[spot%cells] {
			offer((spot+cells)%(2*cells), time+changeTicks)
		}
	}
	return times
}

// from gives the ticks from a cell in a mode.
func (t timetable) from(cell, cells int, mode scenario.Mode) int64 {
	switch {
	case mode != scenario.InTransit:
		return int64(t[cell])
	case len(t) > cells:
		return int64(t[cells+cell])
	}
	return never
}
