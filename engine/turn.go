package engine

import "e2/engine/scenario"

// phase is one entry in the list of what makes up a turn. One with nothing to run waits for its sides' orders, and
// is the only place where a game rests or is saved.
type phase struct {
	run   func(*Game, Sides)
	sides Sides
}

func phasesOf(sequencing Sequencing, sides int) []phase {
	all := everyone >> (scenario.MaxSides - sides)
	groups, runOrders := []Sides{all}, (*Game).execute
	if sequencing == Sequential {
		groups, runOrders = nil, (*Game).resumeStandingOrders
		for side := range sides {
			groups = append(groups, only(side))
		}
	}
	phases := []phase{{(*Game).beginTurn, all}}
	for _, group := range groups {
		phases = append(phases,
			phase{(*Game).readyUnits, group},
			phase{(*Game).reinforceOnSchedule, group},
			phase{nil, group},
			phase{runOrders, group},
			phase{(*Game).standDown, group},
			phase{(*Game).replaceOnSchedule, group},
		)
	}
	return append(phases, phase{(*Game).endTurn, all})
}

// advance plays on until orders are wanted or the game is over.
func (g *Game) advance() {
	for !g.Ended {
		current := g.phases[g.Phase]
		if current.run != nil {
			current.run(g, current.sides)
		} else if sides := current.sides & g.contenders(); sides != 0 {
			g.await(sides)
			return
		}
		g.Phase = (g.Phase + 1) % len(g.phases)
	}
}

func (g *Game) await(sides Sides) {
	g.Awaited = sides
	for side := range g.sides {
		if sides.Has(side) {
			g.emit(Event{Kind: OrdersAwaited, Side: side}, everyone)
		}
	}
}

func (g *Game) endOrders(side int) {
	if g.Awaited &^= only(side); g.Awaited == 0 {
		g.Phase++
		g.advance()
	}
}

func (g *Game) beginTurn(sides Sides) {
	g.TurnNumber++
	clear(g.Draws)
	g.emit(Event{Kind: TurnBegan, Amount: g.TurnNumber}, everyone)
	g.expireWatches()
	g.openTimetable()
	if g.TurnNumber == 1 {
		// The sides that move later already show the points that the first weather leaves them.
		for _, p := range g.unitsOf(sides) {
			g.allot(p)
			g.publish(p)
		}
	}
}

func (g *Game) readyUnits(sides Sides) {
	g.produce(sides)
	units := g.unitsOf(sides)
	for _, p := range units {
		g.allot(p)
		p.Fatigue = max(p.Fatigue-g.tech.Combat.Recovery, 0)
		g.publish(p)
	}
	g.resetSighting()
	g.judgeSupply(sides, units)
	g.rally(units)
	for _, p := range units {
		g.muster(p)
	}
}

// standDown is what follows the sides' orders: flight, hovering, repairs, and the work of cities.
func (g *Game) standDown(sides Sides) {
	g.flee(sides)
	for _, p := range g.unitsOf(sides) {
		if p.onMap() {
			g.repair(p)
			g.hover(p)
		}
	}
	g.work(sides)
}

func (g *Game) reinforceOnSchedule(sides Sides) { g.runForSides(scenario.Reinforce, sides) }

func (g *Game) replaceOnSchedule(sides Sides) { g.runForSides(scenario.Replace, sides) }

// runForSides closes the start or the end of the sides' turn, which is when triggers are tried.
func (g *Game) runForSides(kind scenario.ActionKind, sides Sides) {
	theirs := func(action *scenario.Action) bool {
		return action.Kind == kind && sides.Has(g.forces[action.Force].Side)
	}
	g.runDue(kind, theirs)
	g.runTimetable(theirs)
	g.pullTriggers()
}
