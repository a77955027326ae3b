package engine

import (
	"slices"

	"e2/engine/scenario"
)

// Waypoint is a location and the points that it takes in all to get there.
type Waypoint struct {
	At   scenario.Location
	Cost scenario.Fixed
}

// Path gives the steps by which a unit, or a changed copy of one, and any with it would now set out for a location, the last of them
// an attack if an enemy is there. It gives nil if there is no way.
func (v *View) Path(u *Unit, to scenario.Location, with ...*Unit) []Waypoint {
	if !v.ground.Contains(to) {
		return nil
	}
	steps, _ := v.route(journey{unit: u, with: with, goals: []scenario.Location{to}, direct: true})
	var path []Waypoint
	last := Waypoint{At: u.At}
	for _, at := range steps {
		cost, _ := v.fare(&journey{unit: u, with: with}, last.At, at)
		last = Waypoint{at, last.Cost + cost}
		path = append(path, last)
	}
	return path
}

// Reach lists, cheapest first, the other locations to which a unit could walk on so many points without a fight,
// and without entering a barred area.
func (v *View) Reach(u *Unit, points scenario.Fixed, barred ...scenario.Area) []Waypoint {
	return v.reach(journey{unit: u}, points, barred)
}

// JointReach is Reach for some units, or changed copies of them, that go together from where the first is.
func (v *View) JointReach(units []*Unit, points scenario.Fixed) []Waypoint {
	return v.reach(journey{unit: units[0], with: distinctGaits(units[0], units[1:])}, points, nil)
}

// IsOpposed tells whether a step by some units into a location on the map would be a fight.
func (b *board) IsOpposed(units []*Unit, at scenario.Location) bool {
	return anyOf(units[0], units[1:], b.ground.Index(at), b.isHostile)
}

func (v *View) reach(j journey, points scenario.Fixed, barred scenario.Areas) []Waypoint {
	u, s := j.unit, newSearch(len(v.stacks))
	defer s.release()
	var reach []Waypoint
	takesAnyStep := v.TakesWholeSteps() && points > 0 && points == u.Allowance
	least := effortOf(min(v.gaitOf(u.Type, u.Mode).cheapest, scenario.Whole(v.typeOf(u).SpeedIn(u.Mode))), 0)
	s.offer(v.ground.Index(u.At), 0, 0)
	for here, more := s.next(); more; here, more = s.next() {
		at := v.ground.Location(here.cell)
		if at != u.At {
			reach = append(reach, Waypoint{at, here.effort.cost()})
		}
		if (here.effort + least).cost() > points {
			continue
		}
		for next := range v.ground.Neighbours(at) {
			cell := v.ground.Index(next)
			if s.isSettled(cell, here.effort+least) {
				continue
			}
			if cost, open := v.fare(&j, at, next); open && (here.effort.cost()+cost <= points || takesAnyStep && at == u.At) && v.letsPass(&j, cell) && !barred.Contains(next) {
				s.offer(cell, here.effort+effortOf(cost, 1), 0)
			}
		}
	}
	return reach
}

// journey asks for the way to the cheapest of some goals.
type journey struct {
	unit *Unit
	// with are those that go along: the way must suit them all.
	with  []*Unit
	goals []scenario.Location
	// direct takes a single adjacent goal in one step if that is open, whatever it costs.
	direct bool
	// ignoreUnits plans on an otherwise empty map.
	ignoreUnits bool
	// anyGoal lets the way end at a goal that has no room, for a unit that is content to stop short.
	anyGoal bool
}

// route gives a journey's steps. It searches back from the goals, which tells at every location which steps are as
// good as the best, so that ties can then go clockwise from north.
func (v *View) route(j journey) (steps []scenario.Location, found bool) {
	start := j.unit.At
	if slices.Contains(j.goals, start) {
		return nil, true
	}
	j.with = distinctGaits(j.unit, j.with)
	if goal := j.goals[0]; j.direct && v.ground.Steps(start, goal) == 1 {
		if _, open := v.fare(&j, start, goal); open && v.passable(j, v.ground.Index(goal), true) {
			return j.goals[:1], true
		}
	}
	s := newSearch(len(v.stacks))
	defer s.release()
	if !v.searchBack(s, j) {
		return nil, false
	}
	for at := start; s.best[v.ground.Index(at)] != 0; steps = append(steps, at) {
		at = v.bestStep(s, j, at)
	}
	return steps, true
}

// distinctGaits keeps one of each sort of those that go with a unit, which is all that a search needs.
func distinctGaits(u *Unit, with []*Unit) (distinct []*Unit) {
	for _, other := range with {
		alike := func(x *Unit) bool {
			return x.Type == other.Type && x.Mode == other.Mode && x.Disordered() == other.Disordered() && x.Exposed == other.Exposed
		}
		if !alike(u) && !slices.ContainsFunc(distinct, alike) {
			distinct = append(distinct, other)
		}
	}
	return distinct
}

// fare is the most that a step costs any of those on a journey.
func (v *View) fare(j *journey, from, to scenario.Location) (cost scenario.Fixed, open bool) {
	cost, open = v.price(j.unit, from, to)
	for _, other := range j.with {
		its, allowed := v.price(other, from, to)
		cost, open = max(cost, its), open && allowed
	}
	return cost, open
}

// isShutIn tells whether all the locations that a unit can get to are so few, and none of them is a goal.
func (v *View) isShutIn(j journey, few int) bool {
	s := newSearch(len(v.stacks))
	defer s.release()
	s.offer(v.ground.Index(j.unit.At), 0, 0)
	for here, more := s.next(); more; here, more = s.next() {
		at := v.ground.Location(here.cell)
		if few--; few < 0 || slices.Contains(j.goals, at) {
			return false
		}
		for next := range v.ground.Neighbours(at) {
			if _, open := v.fare(&j, at, next); open && v.passable(j, v.ground.Index(next), true) {
				s.offer(v.ground.Index(next), 0, 0)
			}
		}
	}
	return true
}

func (v *View) searchBack(s *search, j journey) (found bool) {
	start, cheapest := j.unit.At, v.gaitOf(j.unit.Type, j.unit.Mode).cheapest
	estimate := func(at scenario.Location) effort {
		distance, steps := v.ground.Distance(start, at), v.ground.Steps(start, at)
		if v.tech.LevelDiagonals {
			return effortOf(cheapest*scenario.Fixed(steps), int(2*distance/scenario.One))
		}
		return effortOf(cheapest*distance/scenario.One, steps)
	}
	for _, goal := range j.goals {
		if cell := v.ground.Index(goal); v.passable(j, cell, true) {
			s.offer(cell, 0, estimate(goal))
		}
	}
	searched, doubtAt := 0, 256
	for here, more := s.next(); more; here, more = s.next() {
		if best, reached := s.reached(v.ground.Index(start)); reached && here.rank > best {
			break
		}
		// A unit on an island, or hemmed in by others, must not cost a search of the whole mainland.
		if searched++; searched == doubtAt {
			if doubtAt *= 4; v.isShutIn(j, searched/4) {
				return false
			}
		}
		at := v.ground.Location(here.cell)
		for from := range v.ground.Neighbours(at) {
			cell := v.ground.Index(from)
			if s.isSettled(cell, here.effort) {
				continue
			}
			if cost, open := v.fare(&j, from, at); open && (from == start || v.passable(j, cell, false)) {
				s.offer(cell, here.effort+effortOf(cost, v.stride(from, at)), estimate(from))
			}
		}
	}
	_, found = s.reached(v.ground.Index(start))
	return found
}

func (v *View) bestStep(s *search, j journey, at scenario.Location) scenario.Location {
	for next := range v.ground.Neighbours(at) {
		rest, reached := s.reached(v.ground.Index(next))
		if cost, open := v.fare(&j, at, next); open && reached && rest+effortOf(cost, v.stride(at, next)) == s.best[v.ground.Index(at)] {
			return next
		}
	}
	panic("a searched location has no best step")
}

// stride is what a step counts for between paths of one cost. Where diagonals cost no more, it keeps a path straight.
func (b *board) stride(from, to scenario.Location) int {
	switch {
	case !b.tech.LevelDiagonals:
		return 1
	case b.ground.Layout.IsDiagonal(from, to):
		return 3
	}
	return 2
}

func (v *View) letsPass(j *journey, cell int) bool {
	return v.admits(j.unit, cell) && (j.with == nil || !anyOf(j.unit, j.with, cell, v.isHostile))
}

// passable tells whether the known units let a journey use a cell. In parallel play a unit that may fight does not
// go around the enemy.
func (v *View) passable(j journey, cell int, isGoal bool) bool {
	switch {
	case j.ignoreUnits || v.letsPass(&j, cell):
		return true
	case anyOf(j.unit, j.with, cell, v.isHostile):
		return (isGoal || v.sequencing == Parallel) && anyOf(j.unit, j.with, cell, v.mayAttack)
	}
	return isGoal && (j.anyGoal || v.berth(j.unit, cell) != nil)
}

// beside lists a location and its neighbours: the goals of a unit that follows another.
func (b *board) beside(at scenario.Location) []scenario.Location {
	return slices.AppendSeq([]scenario.Location{at}, b.ground.Neighbours(at))
}
