package engine

import (
	"cmp"
	"math"

	"e2/engine/scenario"
)

func (g *Game) endTurn(Seats) {
	victory := &g.scenario.Victory
	ends := victory.Turns > 0 && g.status.TurnNumber >= victory.Turns
	for side := range g.sides {
		ends = ends || victory.Points > 0 && g.MayWin(side) && g.Score(side) >= int64(victory.Points)
	}
	switch {
	case ends:
		g.payObjectives(false)
		g.end(g.leader(), "")
	case g.status.TurnNumber >= scenario.MaxTurns:
		g.end(scenario.Nobody, "")
	default:
		g.payObjectives(true)
		g.noteStandings()
	}
}

func (g *Game) payObjectives(perTurn bool) {
	for _, objective := range g.scenario.Objectives {
		side := g.controllingSide(g.ground.Index(objective.At))
		if side != scenario.Nobody && !g.HasResigned(side) && objective.PerTurn == perTurn && g.scenario.Pays(objective, side) {
			g.status.Tallies[side].Objectives += int64(objective.Points)
		}
	}
}

// Lead is how far a side's score is above the best of the others. Those that have resigned count only once no other is left.
func (f *field) Lead(side int) int64 {
	best, alone := int64(math.MinInt64), f.players()&^f.teams[side] == 0
	for other := range f.sides {
		if other != side && (f.MayWin(other) || alone && !f.sides[other].Neutral) {
			best = max(best, f.Score(other))
		}
	}
	return f.Score(side) - best
}

// leader is the side whose lead is enough to win, or Nobody.
func (g *Game) leader() int {
	for side := range g.sides {
		if g.MayWin(side) && g.Lead(side) >= g.scenario.Victory.Margin() {
			return side
		}
	}
	return scenario.Nobody
}

// end goes by the winner's lead unless a level is named.
func (g *Game) end(winner int, level string) {
	g.status.Ended, g.status.Victor, g.status.Awaited = true, winner, 0
	g.noteStandings()
	if winner != scenario.Nobody {
		g.status.Degree = cmp.Or(level, g.scenario.Victory.LevelFor(g.Lead(winner)))
	}
	g.emit(Event{Kind: GameEnded, Side: winner, Text: g.status.Degree}, everyone)
}

// Casualties are one force's losses.
type Casualties struct {
	Strength int64
	// Destroyed and Left count units: those that are gone, and those still on the map.
	Destroyed, Left int
}

// Casualties has an entry for each force.
func (g *Game) Casualties() []Casualties {
	all := make([]Casualties, len(g.forces))
	for force, lost := range g.memory.Losses {
		all[force].Strength = lost
	}
	for _, p := range g.pieces {
		if p.onMap() {
			all[p.Force].Left++
		} else if p.Fate == destroyed && p.Force != scenario.Nobody {
			all[p.Force].Destroyed++
		}
	}
	return all
}
