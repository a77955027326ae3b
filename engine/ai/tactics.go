package ai

import (
	"slices"

	"e2/engine"
	"e2/engine/scenario"
)

// decide gives a unit's next commands, and tells whether they finish its turn.
func (c *Commander) decide(u *engine.Unit) (plan []engine.Command, final bool) {
	if len(u.Orders) > 0 && u.Orders[0].Paid > 0 && u.Orders[0].Kind != engine.Fire {
		if c.view.Sequencing() == engine.Parallel {
			return nil, true
		}
		return []engine.Command{{Kind: engine.Resume}}, false
	}
	shot, shotGain := c.bestShot(u)
	var reach []engine.Waypoint
	if u.Mode != scenario.Entrenched {
		reach = c.view.Reach(u, u.Moves)
	}
	assault, assaultGain := c.bestAssault(u, reach)
	switch {
	case assaultGain > shotGain:
		return assault, false
	case shotGain > 0:
		return shot, false
	}
	task := c.tasks[u.ID]
	if task == nil {
		return nil, true
	}
	if mode := c.bestMode(u, task); mode != u.Mode {
		return []engine.Command{{Kind: engine.ChangeMode, Mode: mode}}, false
	}
	return c.march(u, task, reach)
}

// bestMode digs in on a prize, comes out when there is somewhere to go, and takes transit where that is quicker and safe.
func (c *Commander) bestMode(u *engine.Unit, task *goal) scenario.Mode {
	posted, threatened := task.at == u.At, c.enemyWithin(u.At, 3)
	canStand := c.view.Charts().CanStand(c.view.Map(), u.Type, scenario.Standard, u.At)
	walking, riding := c.turnsIn(u, task, scenario.Standard), c.turnsIn(u, task, scenario.InTransit)
	switch {
	case u.Unsupplied:
		return u.Mode
	case u.Mode == scenario.Entrenched && (posted || min(walking, riding) == unreachable || c.enemyWithin(u.At, 1) && c.caution > 100):
		return u.Mode
	case u.Mode == scenario.InTransit && (!canStand || walking > riding && (!threatened || walking == unreachable)):
		return u.Mode
	case u.Mode != scenario.Standard:
		return scenario.Standard
	case posted && c.typeOf(u).Entrench && c.level != Easy:
		return scenario.Entrenched
	case riding+100 < walking && (!threatened || walking == unreachable):
		return scenario.InTransit
	}
	return u.Mode
}

// march goes to the best location in reach: nearer to the goal, in cover if the enemy is close, and for a unit that
// fights from afar or not at all, out of contact.
func (c *Commander) march(u *engine.Unit, task *goal, reach []engine.Waypoint) (plan []engine.Command, final bool) {
	m := c.view.Map()
	costs := c.atlas.costs(task.at, u.Type, u.Mode)
	if u.Mode == scenario.Entrenched || task.at == u.At {
		return nil, true
	}
	merit := func(at scenario.Location) int64 {
		return c.safety(u, at) - int64(costs[m.Index(at)])/int64(max(c.typeOf(u).SpeedIn(u.Mode), 1))
	}
	best, bestMerit := u.At, merit(u.At)
	for _, way := range reach {
		if c.bound[way.At] >= c.view.Scenario().Technology.Stack {
			continue
		}
		if value := merit(way.At) + c.blunder(40); value > bestMerit {
			best, bestMerit = way.At, value
		}
	}
	if best == u.At && u.Moves == u.Allowance && c.safety(u, u.At) >= 0 {
		best = c.slowStep(u, costs)
	}
	if best == u.At {
		return nil, true
	}
	if c.view.Sequencing() == engine.Parallel {
		c.bound[best]++
	}
	return []engine.Command{{Kind: engine.Move, At: best}}, false
}

// slowStep is a step toward the goal that takes more than one turn's points, or the unit's own location.
func (c *Commander) slowStep(u *engine.Unit, costs []int32) scenario.Location {
	m, best := c.view.Map(), u.At
	for next := range m.Neighbours(u.At) {
		if costs[m.Index(next)] >= costs[m.Index(best)] || len(slices.Collect(c.view.Stack(next))) > 0 {
			continue
		}
		if path := c.view.Path(u, next); len(path) == 1 && path[0].Cost > u.Moves {
			best = next
		}
	}
	return best
}

// safety is in hundredths of a turn's march, like the distance that it is weighed against.
func (c *Commander) safety(u *engine.Unit, at scenario.Location) (merit int64) {
	if c.level == Easy || !c.enemyWithin(at, 2) {
		return 0
	}
	v, kind := c.view, c.typeOf(u)
	fragile := kind.Supplies || u.Mode == scenario.InTransit || kind.Fire != nil && kind.Fire.Range > 2*scenario.One && u.FireStrength >= u.Strength ||
		u.Strength*100 <= kind.MoraleBreak*100+(kind.Strength-kind.MoraleBreak)*20
	if fragile && c.prizes[at] == nil {
		return -150
	}
	cover := v.Charts().Modifier(scenario.CombatTerrainChart, u.Type, int(v.Map().Cells[v.Map().Index(at)]))
	return -5 * int64(min(cover, 0))
}

// blunder is how far an easy commander misjudges something, up to a limit.
func (c *Commander) blunder(most int64) int64 {
	if c.level != Easy {
		return 0
	}
	return int64(c.roll(int(2*most+1))) - most
}

func (c *Commander) enemyWithin(at scenario.Location, steps int) bool {
	for near := range c.view.Map().Around(at, steps).Locations() {
		if c.holdsEnemy(near) {
			return true
		}
	}
	return false
}

func (c *Commander) holdsEnemy(at scenario.Location) bool {
	for u := range c.view.Stack(at) {
		return c.view.SideOf(u) != c.view.Side()
	}
	return false
}
