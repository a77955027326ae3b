// Package ai holds the computer's commanders. One is handed its side's view and nothing else, and knows no unit by
// name: it works out what things are worth from the charts and the victory conditions. It reckons in integers and
// counts its effort in steps, so its games repeat exactly on every machine. docs/computer.md describes it.
package ai

import (
	"iter"
	"maps"
	"math/rand/v2"
	"runtime"

	"e2/engine"
	"e2/engine/ai/internal/nation"
	"e2/engine/ai/internal/realm"
	"e2/engine/scenario"
)

// Commander plays one side of one scenario.
type Commander struct {
	mind *mind
	// Forces, unless nil, tells by force which units are this commander's. It orders no others.
	Forces []bool
	// next gives the commands of the turn in progress, and is nil between turns.
	next    func() (engine.Command, bool)
	cleanup runtime.Cleanup
}

// mind is what a commander keeps from turn to turn.
type mind struct {
	level Level
	luck  rand.PCG
	// tasks holds where each unit was last sent, and scouting where to look when no enemy is in sight.
	tasks    map[scenario.UnitID]aim
	scouting scenario.Location
	glimpses []glimpse
	// impatience counts the recent turns in which the side was losing and yet hung back.
	impatience int64
	// stalls counts the same for each unit whose duty is to press on.
	stalls  map[scenario.UnitID]int64
	charges map[scenario.UnitID]charge
	// atlas and values are shared with the commanders of imagined games.
	atlas  *atlas
	values *values
	// ruler runs cities, ferries and aircraft, and is nil in a technology with none. It leaves the spared units to
	// the tactics of a battle.
	ruler  *realm.Ruler
	spared map[scenario.UnitID]bool
	// leader runs an economy and fights volleys, and is nil in a technology with neither. It finds its ways on the chart.
	leader *nation.Leader
	chart  *nation.Chart
}

// New gives a commander whose choices follow from the seed and from what it sees.
func New(level Level, seed uint64) *Commander {
	return &Commander{mind: &mind{level: level, luck: *rand.NewPCG(seed, uint64(level)), scouting: scenario.Nowhere(), atlas: new(atlas), chart: new(nation.Chart)}}
}

// Next gives one legal command for a side whose orders are awaited, which must be applied before the next is asked
// for. Its last of a turn is EndTurn.
func (c *Commander) Next(v *engine.View) engine.Command {
	if c.next == nil {
		var stop func()
		m, forces := c.mind, c.Forces
		c.next, stop = iter.Pull(func(yield func(engine.Command) bool) {
			wanted := true
			m.playTurn(v, func(command engine.Command) bool {
				if !wanted || v.Check(command) != nil {
					return false
				}
				if u, known := v.Unit(command.Unit); known && forces != nil && !forces[u.Force] {
					return false
				}
				if command.Kind == engine.Build && forces != nil && !forces[v.Controller(command.At)] {
					return false
				}
				if payer, _, err := v.Quote(command); command.Kind >= engine.Buy && err == nil && forces != nil && !forces[payer] {
					return false
				}
				wanted = yield(command)
				return wanted
			})
		})
		// A commander that is dropped in mid-turn must not leave its coroutine behind.
		c.cleanup = runtime.AddCleanup(c, func(stop func()) { stop() }, stop)
	}
	if command, more := c.next(); more {
		return command
	}
	c.next = nil
	c.cleanup.Stop()
	return endTurn(v)
}

func endTurn(v *engine.View) engine.Command {
	return engine.Command{Kind: engine.EndTurn, Seat: v.Seats()[v.Seat()].Name}
}

// issuer carries out a command, and tells whether it was accepted.
type issuer func(engine.Command) bool

// playTurn gives all of a turn's orders but the last.
func (m *mind) playTurn(v *engine.View, issue issuer) {
	m.moveUnits(v, issue)
	switch {
	case v.Scenario().Technology.Economy == nil || v.Over():
	case m.level == Random:
		m.spendByChance(v, issue)
	default:
		m.lead().Spend(v, issue)
	}
}

func (m *mind) moveUnits(v *engine.View, issue issuer) {
	if m.reviewCharges(v); m.level == Random {
		if issue = m.playByChance(v, issue); issue == nil {
			return
		}
	} else if m.rule(v, issue); m.spared != nil && len(m.spared) == 0 || v.Over() {
		return
	}
	m.atlas.update(v)
	if m.values == nil {
		m.values = newValues(v)
	}
	m.remember(v)
	defer m.remember(v)
	chosen := normalStyle
	switch m.level {
	case Random, Easy:
		chosen, m.glimpses = easyStyle, nil
		chosen.whim = m.luck.Uint64()
	case Hard:
		if m.spared == nil { // an imagined game has nobody to move the rest
			chosen = m.lookAhead(v)
		}
	}
	m.playIn(chosen, v, issue)
}

// rule lets the leader and then the ruler move the units that are theirs, where the technology calls for them.
func (m *mind) rule(v *engine.View, issue issuer) {
	tech, led := v.Scenario().Technology, map[scenario.UnitID]bool{}
	hasCharge := func(u *engine.Unit) bool {
		_, charged := m.charges[u.ID]
		return charged
	}
	if m.spared = nil; tech.Combat.Volley {
		led, m.spared = m.lead().Move(v, issue, hasCharge), map[scenario.UnitID]bool{}
		for id := range m.charges {
			m.spared[id] = true
		}
	}
	if !realm.IsNeeded(tech) || tech.Combat.Volley && nation.Suffices(tech) || v.Over() {
		return
	}
	if m.ruler == nil {
		m.ruler = realm.New(tempers[m.level], &m.luck)
	}
	m.spared = m.ruler.Play(v, issue, func(u *engine.Unit) bool { return led[u.ID] || hasCharge(u) })
	maps.DeleteFunc(m.spared, func(id scenario.UnitID, _ bool) bool { return led[id] })
}

func (m *mind) lead() *nation.Leader {
	if m.leader == nil {
		m.leader = nation.New(leaders[m.level], &m.luck, m.chart)
	}
	return m.leader
}

func (m *mind) playIn(chosen style, v *engine.View, issue issuer) {
	if v.Sequencing() == engine.Parallel {
		m.queueOrders(chosen, v, issue)
	} else {
		newTurn(m, chosen, v, issue).play()
	}
}

// twin gives a mind for an imagined game, which leaves this one as it is.
func (m *mind) twin() *mind {
	twin := *m
	twin.tasks, twin.charges = maps.Clone(m.tasks), maps.Clone(m.charges)
	return &twin
}

// roll gives one of 0..n-1. It uses the generator's raw output, which Go keeps the same in every release.
func (m *mind) roll(n int) int { return int(m.luck.Uint64() % uint64(n)) }
