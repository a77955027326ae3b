package ai

import (
	"fmt"

	"e2/engine"
)

// TurnLimit is where a computer game that has no last turn of its own is stopped.
const TurnLimit = 1000

// Play lets a commander of the given level play each side, until the game is over or the last turn has been played.
func Play(g *engine.Game, levels []Level, lastTurn int) error {
	commanders := make([]*Commander, len(levels))
	for side, level := range levels {
		commanders[side] = New(level, g.Setup().Seed<<4+uint64(side))
	}
	for !g.Over() && g.Turn() <= lastTurn {
		side := g.NextSide()
		if _, err := g.Apply(commanders[side].Next(g.View(side))); err != nil {
			return fmt.Errorf("the computer gave an illegal order on turn %d: %w", g.Turn(), err)
		}
	}
	return nil
}
