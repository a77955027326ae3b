package engine

import "e2/engine/scenario"

// phase is one entry in the list of what makes up a turn. One with nothing to run waits for its seats' orders, and
// is the only place where a game rests or is saved.
type phase struct {
	run   func(*Game, Seats)
	seats Seats
}

func phasesOf(sequencing Sequencing, seats int) []phase {
	all := everyone >> (scenario.MaxSides - seats)
	groups, runOrders := []Seats{all}, (*Game).execute
	if sequencing == Sequential {
		groups, runOrders = nil, (*Game).resumeStandingOrders
		for seat := range seats {
			groups = append(groups, only(seat))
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
	for !g.status.Ended {
		current := g.phases[g.status.Phase]
		if current.run != nil {
			current.run(g, current.seats)
		} else if seats := current.seats & g.players(); seats != 0 {
			g.await(seats)
			return
		}
		g.status.Phase = (g.status.Phase + 1) % len(g.phases)
	}
}

func (g *Game) await(seats Seats) {
	g.status.Awaited = seats
	for seat := range g.seats {
		if seats.Has(seat) {
			g.emit(Event{Kind: OrdersAwaited, Side: g.seats[seat].Side, Seat: seat}, everyone)
		}
	}
}

func (g *Game) endOrders(seat int) {
	if g.status.Awaited &^= only(seat); g.status.Awaited == 0 {
		g.status.Phase++
		g.advance()
	}
}

func (g *Game) beginTurn(seats Seats) {
	g.status.TurnNumber++
	latest := &g.chapters[len(g.chapters)-1]
	latest.turns = append(latest.turns, len(latest.commands))
	clear(g.memory.Draws)
	g.emit(Event{Kind: TurnBegan, Amount: g.status.TurnNumber}, everyone)
	g.expireWatches()
	g.openTimetable()
	if g.status.TurnNumber == 1 {
		// The seats that move later already show the points that the first weather leaves them.
		for _, p := range g.unitsOf(seats) {
			g.allot(p)
			g.publish(p)
		}
	}
}

func (g *Game) readyUnits(seats Seats) {
	g.runCycles(seats)
	g.produce(seats)
	units := g.unitsOf(seats)
	for _, p := range units {
		g.allot(p)
		p.Fatigue, p.Used, p.Sortied, p.Exposed = max(p.Fatigue-g.tech.Combat.Recovery, 0), 0, false, false
		g.publish(p)
	}
	g.resetSighting()
	g.judgeSupply(seats, units)
	g.rally(units)
	for _, p := range units {
		g.muster(p)
	}
}

// standDown is what follows the seats' orders: flight, hovering, landing, repairs, and the work of cities.
func (g *Game) standDown(seats Seats) {
	g.flee(seats)
	for _, p := range g.unitsOf(seats) {
		if p.onMap() {
			g.repair(p)
			g.hover(p)
			g.touchDown(p)
		}
	}
	g.work(seats)
}

func (g *Game) reinforceOnSchedule(seats Seats) { g.runForSides(scenario.Reinforce, seats) }

func (g *Game) replaceOnSchedule(seats Seats) { g.runForSides(scenario.Replace, seats) }

// runForSides closes the start or the end of the seats' turn, which is when triggers are tried.
func (g *Game) runForSides(kind scenario.ActionKind, seats Seats) {
	theirs := func(action *scenario.Action) bool {
		return action.Kind == kind && seats.Has(g.commanders[action.Force])
	}
	g.runDue(kind, theirs)
	g.runTimetable(theirs)
	g.pullTriggers()
}
