package engine

import (
	"cmp"
	"math"

	"e2/engine/scenario"
)

func (g *Game) endTurn(Sides) {
	victory := &g.scenario.Victory
	ends := victory.Turns > 0 && g.TurnNumber >= victory.Turns
	for side := range g.sides {
		ends = ends || victory.Points > 0 && g.Score(side) >= int64(victory.Points)
	}
	switch {
	case ends:
		g.payObjectives(false)
		g.end(g.leader(), "")
	case g.TurnNumber >= scenario.MaxTurns:
		g.end(scenario.Nobody, "")
	default:
		g.payObjectives(true)
	}
}

func (g *Game) payObjectives(perTurn bool) {
	for _, objective := range g.scenario.Objectives {
		side := g.controllingSide(g.ground.Index(objective.At))
		if side != scenario.Nobody && objective.PerTurn == perTurn && g.scenario.Pays(objective, side) {
			g.Tallies[side].Objectives += int64(objective.Points)
		}
	}
}

// Lead is how far a side's score is above the best of the others.
func (f *field) Lead(side int) int64 {
	best := int64(math.MinInt64)
	for other := range f.sides {
		if other != side {
			best = max(best, f.Score(other))
		}
	}
	return f.Score(side) - best
}

// leader is the side whose lead is enough to win, or Nobody.
func (g *Game) leader() int {
	for side := range g.sides {
		if g.Lead(side) >= g.scenario.Victory.Margin() {
			return side
		}
	}
	return scenario.Nobody
}

// end goes by the winner's lead unless a level is named.
func (g *Game) end(winner int, level string) {
	g.Ended, g.Victor, g.Awaited = true, winner, 0
	if winner != scenario.Nobody {
		g.Degree = cmp.Or(level, g.scenario.Victory.LevelFor(g.Lead(winner)))
	}
	g.emit(Event{Kind: GameEnded, Side: winner, Text: g.Degree}, everyone)
}
