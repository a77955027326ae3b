// Package ai holds the computer's commanders. One is handed its side's view and nothing else, knows no unit by name,
// and reckons in integers, so that its games repeat exactly on every machine.
package ai

import (
	"math/rand/v2"
	"slices"

	"e2/engine"
	"e2/engine/scenario"
)

// maxRounds is how often one unit may think again in a turn, after seeing what came of its last plan.
const maxRounds = 12

// Commander plays one side of one scenario.
type Commander struct {
	level Level
	luck  *rand.PCG
	view  *engine.View
	// turn is the one that the fields below are about.
	turn int
	// waiting are the units still to be given orders; the first has had rounds plans, and plan is what is left of its last.
	waiting []scenario.UnitID
	rounds  int
	plan    []engine.Command
	strategy
	atlas atlas
}

// New gives a commander whose choices follow from the seed and from what it sees.
func New(level Level, seed uint64) *Commander {
	return &Commander{level: level, luck: rand.NewPCG(seed, uint64(level))}
}

// Next gives one legal command for a side whose orders are awaited. Its last of a turn is EndTurn.
func (c *Commander) Next(v *engine.View) engine.Command {
	if c.view != v || c.turn != v.Turn() {
		c.beginTurn(v)
	}
	side := v.Scenario().Sides[v.Side()].Name
	for len(c.waiting) > 0 {
		if len(c.plan) == 0 && !c.thinkAgain() {
			c.waiting, c.rounds = c.waiting[1:], 0
			continue
		}
		command := c.plan[0]
		command.Side, command.Unit, c.plan = side, c.waiting[0], c.plan[1:]
		if v.Check(command) == nil {
			return command
		}
		c.plan, c.rounds = nil, maxRounds
	}
	return engine.Command{Kind: engine.EndTurn, Side: side}
}

func (c *Commander) beginTurn(v *engine.View) {
	c.view, c.turn, c.waiting, c.rounds, c.plan = v, v.Turn(), nil, 0, nil
	units := slices.DeleteFunc(v.Friends(), func(u *engine.Unit) bool { return u.Demoralized || u.Moves == 0 })
	if c.level != Random {
		c.atlas.update(v)
		c.assign(units)
		// Guns fire first, so that the attacks after them meet a weaker enemy.
		slices.SortStableFunc(units, func(a, b *engine.Unit) int { return min(b.FireStrength, 1) - min(a.FireStrength, 1) })
	}
	for _, u := range units {
		c.waiting = append(c.waiting, u.ID)
	}
}

// thinkAgain makes a plan for the first waiting unit, and tells whether there is one.
func (c *Commander) thinkAgain() bool {
	u, alive := c.view.Unit(c.waiting[0])
	if c.rounds++; !alive || u.Demoralized || u.Moves == 0 || c.rounds > maxRounds {
		return false
	}
	final := true
	if c.level == Random {
		c.plan = c.whim(u)
	} else {
		c.plan, final = c.decide(u)
	}
	if c.view.Sequencing() == engine.Parallel {
		final = true
		if len(c.plan) > 0 && len(u.Orders) > 0 {
			c.plan = slices.Insert(c.plan, 0, engine.Command{Kind: engine.Clear})
		}
	}
	if final {
		c.rounds = maxRounds
	}
	return len(c.plan) > 0
}

// roll gives one of 0..n-1. It uses the generator's raw output, which Go keeps the same in every release.
func (c *Commander) roll(n int) int { return int(c.luck.Uint64() % uint64(n)) }

func (c *Commander) typeOf(u *engine.Unit) *scenario.UnitType {
	return &c.view.Scenario().Technology.Types[u.Type]
}
