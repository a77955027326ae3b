package realm

import (
	"slices"

	"e2/engine"
	"e2/engine/scenario"
)

// A search of the whole sea is dear, so a long way is kept, and thought over only once in so many turns.
const councilEvery = 4

// course is the rest of a unit's way.
type course struct {
	cells    []int32
	scouting bool
}

// isCouncil tells a turn in which every long way is searched again. A ruler's first is one.
func (t *turn) isCouncil() bool { return t.Farsighted || (t.v.Turn()-t.firstTurn)%councilEvery == 0 }

func (t *turn) reviewCourses() {
	if t.isCouncil() {
		t.courses = map[scenario.UnitID]course{}
	}
}

// setOut advances a unit, and keeps the rest of its way.
func (t *turn) setOut(u *engine.Unit, g *goal) {
	t.advance(u, g)
	t.keepCourse(u, g)
}

func (t *turn) keepCourse(u *engine.Unit, g *goal) {
	kept, into := course{scouting: g.scouting}, t.kinds[u.Type].gait.into
	for cell := t.cell(u.At); len(kept.cells) < councilEvery*t.tech.Types[u.Type].Speed; {
		best, most := cell, 0
		for d, next := range t.around(cell) {
			if next < 0 || into[next]&(1<<((d+4)%8)) == 0 {
				continue
			}
			if merit := t.progress(g, next, t.way.distance(cell)-1); merit > most {
				best, most = next, merit
			}
		}
		if best == cell {
			break
		}
		cell, kept.cells = best, append(kept.cells, best)
	}
	t.courses[u.ID] = kept
}

// holdCourse takes a unit on along its kept way, and from the end of a scout's into the unknown.
func (t *turn) holdCourse(u *engine.Unit) {
	kept := t.courses[u.ID]
	for idles := t.idles(); !idles && t.canAct(u); {
		if t.kinds[u.Type].role != ferry && t.strike(u) {
			continue
		}
		// The furthest cell that is a step away lets it pass whoever stands on the way.
		reached := -1
		if t.stepBy(u, func(next int32) int { return 1 + slices.Index(kept.cells, next) }) {
			reached = slices.Index(kept.cells, t.cell(u.At))
		} else if len(kept.cells) > 1 && t.stepBy(u, func(next int32) int { return max(0, 2-t.m.Steps(t.at(next), t.at(kept.cells[1]))) }) {
			reached = 0
		} else if !kept.scouting || len(kept.cells) > 0 || !t.probe(u) {
			break
		}
		kept.cells = kept.cells[reached+1:]
	}
	t.courses[u.ID] = kept
}

// holdCourses moves the units that have far to go and no enemy near, and gives the others.
func (t *turn) holdCourses(units []*engine.Unit) (rest []*engine.Unit) {
	for _, u := range units {
		if len(t.courses[u.ID].cells) > t.tech.Types[u.Type].Speed && t.peril[t.cell(u.At)] == 0 {
			t.holdCourse(u)
		} else {
			rest = append(rest, u)
		}
	}
	return rest
}

func (t *turn) idles() bool { return t.Sloth > 0 && t.roll(100) < t.Sloth }
