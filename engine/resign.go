package engine

import "e2/engine/scenario"

// HasResigned tells whether a side has left the game.
func (f *field) HasResigned(side int) bool { return f.Tallies[side].Resigned }

// contenders are the sides that have not resigned.
func (f *field) contenders() (sides Sides) {
	for side := range f.sides {
		if !f.HasResigned(side) {
			sides |= only(side)
		}
	}
	return sides
}

// resign takes a side out of a game that goes on while two others are left.
func (g *Game) resign(side int) {
	g.Tallies[side].Resigned = true
	g.emit(Event{Kind: Resigned, Side: side}, everyone)
	for other := range g.sides {
		if g.contenders() == only(other) {
			g.surrender(side, other)
			return
		}
	}
	g.disband(side)
	g.endOrders(side)
}

// surrender pays the last side as if it had destroyed the loser's units and held every objective. The map stays as it is.
func (g *Game) surrender(loser, winner int) {
	for _, p := range g.unitsOf(only(loser)) {
		g.Tallies[winner].Kills += int64(g.scenario.Victory.Values[p.Type])
	}
	for _, objective := range g.scenario.Objectives {
		if g.scenario.Pays(objective, winner) {
			g.Tallies[winner].Objectives += int64(objective.Points)
		}
	}
	g.end(winner, "")
}

// isOut tells whether an action would bring units or victory to a side that has resigned.
func (g *Game) isOut(action *scenario.Action) bool {
	switch action.Kind {
	case scenario.Reinforce, scenario.Transfer:
		return g.HasResigned(g.forces[action.Force].Side)
	case scenario.Win:
		return action.Side != scenario.Nobody && g.HasResigned(action.Side)
	}
	return false
}
