package ai

import (
	"fmt"

	"e2/engine"
)

// TurnLimit is where a computer game that has no last turn of its own is stopped.
const TurnLimit = 1000

// Seat gives the commander of one side of a game. Whoever seats all sides with it gets the same game from the same setup.
func Seat(level Level, setup engine.Setup, side int) *Commander {
	return New(level, setup.Seed<<4+uint64(side))
}

// Play lets a commander of the given level play each side, until the game is over or the last turn has been played.
// The watchers are given the events of each command.
func Play(g *engine.Game, levels []Level, lastTurn int, watchers ...func([]engine.Event)) error {
	commanders := make([]*Commander, len(levels))
	for side, level := range levels {
		commanders[side] = Seat(level, g.Setup(), side)
	}
	for !g.Over() && g.Turn() <= lastTurn {
		side := g.NextSide()
		events, err := g.Apply(commanders[side].Next(g.View(side)))
		if err != nil {
			return fmt.Errorf("the computer gave an illegal order on turn %d: %w", g.Turn(), err)
		}
		for _, watch := range watchers {
			watch(events)
		}
	}
	return nil
}
