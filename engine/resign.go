package engine

import "e2/engine/scenario"

// resign takes a seat out of the game, and with its last one a side. The game goes on while two sides are left.
func (g *Game) resign(v *View, _ Command) {
	seat, side := v.seat, v.side
	g.status.Quit |= only(seat)
	g.status.Tallies[side].Resigned = g.teams[side]&^g.status.Quit == 0
	g.emit(Event{Kind: Resigned, Side: side, Seat: seat}, everyone)
	if winner, decided := g.survivor(); decided {
		g.surrender(side, winner)
	} else {
		g.dissolve(only(seat))
	}
}

// survivor tells whether at most one side may still win, and gives it or Nobody.
func (f *field) survivor() (side int, decided bool) {
	side = scenario.Nobody
	for other := range f.sides {
		if f.MayWin(other) && side != scenario.Nobody {
			return scenario.Nobody, false
		} else if f.MayWin(other) {
			side = other
		}
	}
	return side, true
}

// surrender pays the last side as if it had destroyed the loser's units and held every objective. The map stays as it is.
func (g *Game) surrender(loser, winner int) {
	for _, p := range g.unitsOf(g.teams[loser]) {
		g.status.Tallies[winner].Kills += int64(g.scenario.Victory.Values[p.Type])
	}
	for _, objective := range g.scenario.Objectives {
		if g.scenario.Pays(objective, winner) {
			g.status.Tallies[winner].Objectives += int64(objective.Points)
		}
	}
	g.end(winner, "")
}

// isOut tells whether an action would bring units or victory to those who have left the game.
func (g *Game) isOut(action *scenario.Action) bool {
	switch action.Kind {
	case scenario.Reinforce, scenario.Transfer:
		return g.HasResigned(g.forces[action.Force].Side) || g.status.Quit.Has(g.commanders[action.Force])
	case scenario.Win:
		return action.Side != scenario.Nobody && g.HasResigned(action.Side)
	}
	return false
}
