package ai

import (
	"cmp"
	"slices"

	"e2/engine"
	"e2/engine/scenario"
)

// strategy is what a commander decides once a turn: which unit goes where, and how much it will risk.
type strategy struct {
	tasks map[scenario.UnitID]*goal
	// prizes are the locations of the objectives and depots among the goals.
	prizes map[scenario.Location]*goal
	// bound counts the units sent to each location this turn, which in parallel play have not yet left.
	bound map[scenario.Location]int
	// caution is the percentage at which own losses count against the enemy's.
	caution int64
	// scouting is where to look when no enemy is in sight.
	scouting *goal
}

// goal is somewhere worth going. The goal at Nowhere is the nearest known enemy.
type goal struct {
	at     scenario.Location
	worth  int64
	held   bool
	threat int64
	// sent is the number of units given this goal so far.
	sent int64
}

const (
	// threatSteps is how near an enemy must be to count against a goal.
	threatSteps = 8
	// maxGoals keeps the number of distance maps small in a scenario with very many objectives.
	maxGoals = 24
)

func (c *Commander) assign(units []*engine.Unit) {
	goals, before := c.goals(), c.tasks
	c.tasks, c.bound, c.caution = map[scenario.UnitID]*goal{}, map[scenario.Location]int{}, c.judgeCaution()
	units = c.garrison(units)
	type offer struct {
		unit  *engine.Unit
		turns []int64
	}
	offers := make([]offer, len(units))
	for i, u := range units {
		offers[i].unit = u
		for _, g := range goals {
			offers[i].turns = append(offers[i].turns, c.turnsTo(u, g))
		}
	}
	// Those nearest to a goal choose first.
	slices.SortStableFunc(offers, func(a, b offer) int { return cmp.Compare(slices.Min(a.turns), slices.Min(b.turns)) })
	for _, o := range offers {
		var best int64
		for i, g := range goals {
			appeal := g.appeal(o.turns[i], c.turnsLeft())
			if last := before[o.unit.ID]; last != nil && last.at == g.at {
				appeal += appeal / 2 // a unit that changes its mind every turn arrives nowhere
			}
			if appeal > best {
				best, c.tasks[o.unit.ID] = appeal, g
			}
		}
		if task := c.tasks[o.unit.ID]; task != nil {
			task.sent++
		}
	}
}

// garrison leaves one unit on each prize that is threatened; and, if there are units to spare, in its trenches and
// on the side's last depot. It gives the others.
func (c *Commander) garrison(units []*engine.Unit) (free []*engine.Unit) {
	plenty := len(units) > len(c.prizes)
	for _, u := range units {
		if g := c.prizes[u.At]; g != nil && g.sent == 0 && (g.threat > 0 || plenty && (u.Mode == scenario.Entrenched || c.isLastDepot(u.At))) {
			c.tasks[u.ID], g.sent = g, 1
		} else {
			free = append(free, u)
		}
	}
	return free
}

func (c *Commander) isLastDepot(at scenario.Location) bool {
	s := c.view.Scenario()
	return s.Technology.Rules.Supply && slices.Contains(s.Supply, at) && !slices.ContainsFunc(s.Supply, func(other scenario.Location) bool {
		return other != at && s.SideOf(c.view.Controller(other)) == c.view.Side()
	})
}

// appeal falls with the distance, in hundredths of a turn, and once more units are on their way than the goal needs.
func (g *goal) appeal(turns int64, turnsLeft int) int64 {
	if turns >= unreachable {
		return 0
	}
	if turns > 100*int64(turnsLeft+1) {
		return 1
	}
	needed := 1 + 2*g.threat
	if g.held {
		needed = 1 + g.threat
	}
	return 2 + g.worth*1_000_000/(300+turns)*needed/(needed+3*max(0, g.sent+1-needed))
}

// turnsTo gives the hundredths of a turn that the faster of a unit's two ways of travelling takes.
func (c *Commander) turnsTo(u *engine.Unit, g *goal) int64 {
	return min(c.turnsIn(u, g, scenario.Standard), c.turnsIn(u, g, scenario.InTransit))
}

// turnsIn includes the turns spent changing mode, and for transit those of changing back.
func (c *Commander) turnsIn(u *engine.Unit, g *goal, mode scenario.Mode) int64 {
	kind, m := c.typeOf(u), c.view.Map()
	if !kind.HasMode(mode) || kind.SpeedIn(mode) == 0 || mode.CostChart() != u.Mode.CostChart() && !c.view.Charts().CanStand(m, u.Type, mode, u.At) {
		return unreachable
	}
	cost := int64(c.atlas.costs(g.at, u.Type, mode)[m.Index(u.At)])
	if cost == unreachable {
		return unreachable
	}
	turns := cost / int64(kind.SpeedIn(mode))
	if mode.CostChart() != u.Mode.CostChart() {
		turns += 100
	}
	if mode == scenario.InTransit {
		turns += 100
	}
	return turns
}

// goals rates objectives from 1 to 100 by what they will still pay, and the other goals against that.
func (c *Commander) goals() []*goal {
	v, s := c.view, c.view.Scenario()
	enemies := v.Enemies()
	c.prizes = map[scenario.Location]*goal{}
	var goals []*goal
	add := func(at scenario.Location, worth int64) {
		if g := c.prizes[at]; g != nil {
			g.worth += worth
			return
		}
		g := &goal{at: at, worth: worth, held: s.SideOf(v.Controller(at)) == v.Side()}
		for _, enemy := range enemies {
			if enemy.At.Steps(at) <= threatSteps {
				g.threat++
			}
		}
		c.prizes[at], goals = g, append(goals, g)
	}
	var richest int64 = 1
	for _, objective := range s.Objectives {
		richest = max(richest, c.payout(objective))
	}
	for _, objective := range s.Objectives {
		add(objective.At, 1+99*max(0, c.payout(objective))/richest)
	}
	for _, at := range s.Supply {
		if s.Technology.Rules.Supply {
			add(at, 25)
		}
	}
	for _, g := range goals {
		if g.held && g.threat == 0 {
			g.worth = (g.worth + 3) / 4
		}
	}
	slices.SortStableFunc(goals, func(a, b *goal) int { return cmp.Compare(b.worth, a.worth) })
	goals = goals[:min(len(goals), maxGoals)]
	if len(enemies) > 0 {
		return append(goals, &goal{at: scenario.Nowhere, worth: 12, threat: int64(len(enemies))})
	}
	return append(goals, c.scout())
}

func (c *Commander) payout(objective scenario.Objective) int64 {
	if objective.PerTurn {
		return int64(objective.Points) * int64(c.turnsLeft())
	}
	return int64(objective.Points)
}

// turnsLeft counts those after this one. A game with no last turn is taken to go on for long.
func (c *Commander) turnsLeft() int {
	if last := c.view.Scenario().Victory.Turns; last > 0 {
		return max(last-c.view.Turn(), 0)
	}
	return 100
}

// scout keeps to one location that the side does not control, until it is reached or has been tried for long.
func (c *Commander) scout() *goal {
	const patience, tries = 8, 20
	v, m := c.view, c.view.Map()
	ours := func(at scenario.Location) bool { return v.Scenario().SideOf(v.Controller(at)) == v.Side() }
	if c.scouting == nil || !m.Contains(c.scouting.at) || ours(c.scouting.at) || v.Turn()%patience == 0 {
		c.scouting = &goal{at: m.Location(c.roll(len(m.Cells)))}
		for i := 0; i < tries && (ours(c.scouting.at) || i < tries/2 && v.Controller(c.scouting.at) == scenario.Nobody); i++ {
			c.scouting.at = m.Location(c.roll(len(m.Cells)))
		}
	}
	return &goal{at: c.scouting.at, worth: 4, threat: 3}
}

// judgeCaution takes more risks when the side is not ahead, and still more as the end nears.
func (c *Commander) judgeCaution() int64 {
	v := c.view
	for side := range v.Scenario().Sides {
		if side != v.Side() && v.Score(side) >= v.Score(v.Side()) {
			return min(50+5*int64(c.turnsLeft()), 90)
		}
	}
	return 120
}
