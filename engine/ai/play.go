package ai

import (
	"fmt"

	"e2/engine"
	"e2/engine/ai/internal/nation"
)

// TurnLimit is where a computer game that has no last turn of its own is stopped.
const TurnLimit = 1000

// Seat gives the commander of one seat of a game. Whoever fills all seats with it gets the same game from the same setup.
func Seat(level Level, setup engine.Setup, seat int) *Commander {
	return New(level, setup.Seed<<4+uint64(seat))
}

// Play lets a commander of the given level play each side, until the game is over or the last turn has been played.
// The watchers are given the events of each command.
func Play(g *engine.Game, levels []Level, lastTurn int, watchers ...func([]engine.Event)) error {
	var bySeat []Level
	for _, seat := range g.Seats() {
		bySeat = append(bySeat, levels[seat.Side])
	}
	return PlaySeats(g, bySeat, lastTurn, watchers...)
}

// PlaySeats is Play with a level for each seat.
func PlaySeats(g *engine.Game, levels []Level, lastTurn int, watchers ...func([]engine.Event)) error {
	minds, shared, chart := make([]*mind, len(g.Seats())), new(atlas), new(nation.Chart)
	for i := range minds {
		minds[i] = Seat(levels[i], g.Setup(), i).mind
		if !g.Scenario().Technology.Rules.Exploration {
			minds[i].atlas, minds[i].chart = shared, chart // they hold nothing but what the public map tells
		}
	}
	issue := issuerFor(g, watchers...)
	for !g.Over() && g.Turn() <= lastTurn {
		v := g.View(g.NextSeat())
		if minds[v.Seat()].playTurn(v, issue); g.Awaits(v.Seat()) && !g.Over() && g.Plays(v.Seat()) && !issue(endTurn(v)) {
			return fmt.Errorf("the computer could not end turn %d", g.Turn())
		}
	}
	return nil
}

func issuerFor(g *engine.Game, watchers ...func([]engine.Event)) issuer {
	return func(command engine.Command) bool {
		breathe()
		events, err := g.Apply(command)
		for i := 0; i < len(watchers) && err == nil; i++ {
			watchers[i](events)
		}
		return err == nil
	}
}
