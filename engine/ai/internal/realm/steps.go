package realm

import (
	"e2/engine"
	"e2/engine/scenario"
)

// advance takes a unit along the ruler's way for as long as it can move, fighting whatever is worth it. It tells
// whether other units held it up.
func (t *turn) advance(u *engine.Unit, g *goal) (jammed bool) {
	if t.idles() {
		return false
	}
	for sidesteps := 0; t.canAct(u); {
		if t.kinds[u.Type].role != ferry && t.strike(u) {
			continue
		}
		here := t.cell(u.At)
		distance := t.way.distance(here)
		if t.stepBy(u, func(next int32) int { return t.progress(g, next, distance-1) }) {
			continue
		}
		if t.hasArrived(here, g) || distance == far {
			for g.scouting && t.canAct(u) && (t.kinds[u.Type].role != ferry && t.strike(u) || t.probe(u)) {
			}
			return false
		}
		if sidesteps++; sidesteps > 1 || !t.stepBy(u, func(next int32) int { return t.progress(g, next, distance) }) {
			// Two that meet in a strait would otherwise stand there for ever.
			if t.roll(3) == 0 {
				t.stepBy(u, func(int32) int { return 1 + t.roll(8) })
			}
			return true
		}
	}
	return false
}

// hasArrived tells a cell at one of a goal's ends, or beside one that is taken.
func (t *turn) hasArrived(cell int32, g *goal) bool {
	for _, e := range g.ends {
		if e.cell == cell && e.handicap <= t.way.distance(cell) || len(g.ends) == 1 && t.m.Steps(t.at(cell), t.at(e.cell)) == 1 {
			return true
		}
	}
	return g.scouting && t.novelty(cell) > 0
}

// progress rates a step to a cell that is no further from the goal than a limit.
func (t *turn) progress(g *goal, next, limit int32) int {
	distance := t.way.distance(next)
	if distance > limit || distance == far {
		return 0
	}
	merit := 100 + 16*int(min(limit-distance, 4)) + t.novelty(next)
	if t.way.goalOf(next) != g {
		merit -= 12
	}
	return merit
}

// novelty counts the unexplored locations beside a cell.
func (t *turn) novelty(cell int32) (count int) {
	if t.unknowns[cell] == 0 {
		return 0
	}
	for _, next := range t.around(cell) {
		if next >= 0 && !t.known[next] && !t.v.IsExplored(t.at(next)) {
			count++
		}
	}
	return count
}

// probe takes the step that shows most.
func (t *turn) probe(u *engine.Unit) bool { return t.stepBy(u, t.novelty) }

// stepBy takes the free step with the most merit above 0. It boards nothing but a base.
func (t *turn) stepBy(u *engine.Unit, merit func(next int32) int) bool {
	best, most := int32(-1), 0
	for _, next := range t.around(t.cell(u.At)) {
		if next < 0 {
			continue
		}
		if m := merit(next); m > most && t.isFree(u, u.At, t.at(next)) {
			best, most = next, m
		}
	}
	return best >= 0 && t.step(u, t.at(best))
}

func (t *turn) isFree(u *engine.Unit, from, at scenario.Location) bool {
	others := 0
	for other := range t.v.Stack(at) {
		switch {
		case other.Force != u.Force:
			return false
		case t.v.Carries(other.Type, u.Type) && !t.v.IsCity(at) && t.roomIn(other) > 0:
			return t.kinds[u.Type].role == flier
		case other.Carrier == 0:
			others++
		}
	}
	if t.v.IsCity(at) {
		others = 0
	}
	if others >= t.tech.Stack || t.isForeignCity(at) && !t.kinds[u.Type].gait.overflies || t.v.ExitAt(u, at) != nil {
		return false
	}
	_, open := t.v.Toll(u, from, at)
	return open
}

func (t *turn) roomIn(carrier *engine.Unit) int {
	return t.v.Capacity(carrier) - len(t.v.Cargo(carrier))
}

// step tells whether the unit used any points, so that no loop can go on without.
func (t *turn) step(u *engine.Unit, to scenario.Location) bool {
	moves := u.Moves
	return t.order(u, engine.Command{Kind: engine.Move, At: to}) && (u.Moves < moves || !t.isPresent(u))
}
