package nation

import (
	"e2/engine"
	"e2/engine/scenario"
)

// advance moves a party toward a goal, to where it is safe and, if it can, with others of its errand.
func (t *turn) advance(p party, goal int, e *errand) {
	const tries = 2
	for range tries {
		if len(p) == 0 {
			return
		}
		g, from := t.kindOf(p[0]).gait, t.where(p)
		way := t.fieldFor(p, goal)
		best := t.bestStop(p, way, e)
		if way[best.cell] >= way[from] {
			t.noteObstacle(g, from, way, e)
		}
		urgent := e.ours && e.vital || best.cell == e.cell
		if best.cell == from || !urgent && !t.affords(p, best.spent) || t.walk(p, best.cell) {
			return
		}
		// It has met an enemy that it did not know of.
		p = t.able(p)
		p = filter(p, func(u *engine.Unit) bool { return u.At == p[0].At })
	}
}

func (t *turn) bestStop(p party, way field, e *errand) stop {
	k, from, own := t.kindOf(p[0]), t.where(p), t.strength(p).defense
	best, _ := bestOf(t.stops(p), func(s stop) int {
		friends := t.friendsAt(s.cell, scenario.Land).defense
		if s.cell == from {
			friends -= own
		}
		score, exposure := far-int(way[s.cell])-s.spent/16, t.exposure(scenario.Land, s.cell, own+friends)
		there := t.siteAt[s.cell]
		switch {
		case s.cell == e.cell && t.dutyOf(p[0]).goal >= 0:
		case there != nil && !there.ours && t.hostAt[s.cell] == nil && there.worth > t.worth(p)*exposure/50 && t.dutyOf(p[0]).goal < 0:
			score += k.pace // it takes the place, on the way or not
		case s.cell == e.cell && e.ours:
		case exposure > 0:
			score -= 2*k.pace + exposure*k.pace/20
		}
		if friends > 0 && t.danger[scenario.Land][s.cell] > 0 || way[s.cell] <= int32(k.pace) {
			score += k.pace * 3 / 4 * t.comrades(s.cell, p, e) / (own + friends + 1)
		}
		return max(score, 1)
	})
	return best
}

// comrades is the defense of the others at a cell that are on the same errand as a party.
func (t *turn) comrades(cell int, p party, e *errand) (defense int) {
	for u := range t.v.Stack(t.at(cell)) {
		if u.Force == p[0].Force && u.Carrier == 0 && t.kindOf(u).role == trooper && t.aims[u.ID] == e.cell {
			defense += t.mightOf(u.Force, u.Type).defense
		}
	}
	if cell == t.where(p) {
		defense -= t.strength(p).defense
	}
	return max(defense, 0)
}

// noteObstacle puts a prize on the enemy that keeps a party from getting any nearer.
func (t *turn) noteObstacle(g *gait, from int, way field, e *errand) {
	for _, step := range g.out.of(from) {
		if cell := int(step.cell); t.hostAt[cell] != nil && cell != e.cell && way[cell] < way[from] {
			t.obstacles[cell] = max(t.obstacles[cell], e.worth/4)
		}
	}
}
