package engine

import (
	"fmt"
	"slices"
)

// Step is one entry of a game's log: a command, or a reload.
type Step struct {
	// Command is the zero one in a reload, which has no Events either.
	Command Command
	Reload  bool
	Events  []Event
}

// Steps counts the entries of the log.
func (g *Game) Steps() int {
	steps := len(g.chapters) - 1
	for _, c := range g.chapters {
		steps += len(c.commands)
	}
	return steps
}

// TurnStarts tells for each turn so far, from the first, after how many steps it had begun.
func (g *Game) TurnStarts() (starts []int) {
	before := 0
	for _, c := range g.chapters {
		for _, commands := range c.turns {
			starts = append(starts, before+commands)
		}
		before += len(c.commands) + 1
	}
	return starts
}

// Opening gives the game as it was before the first step, with the events that led up to that.
func (g *Game) Opening() (*Game, []Event) {
	if g.chapters[0].start == nil {
		return begin(g.chapters[0].source, g.chapters[0].scenario, g.setup)
	}
	return g.within(0, 0, g.chapters[0].start), nil
}

// Retrace has an earlier game, from Opening or At, take the step that this one took next. A command changes the
// earlier game, and a reload makes another, so go on with the one that is given back.
func (g *Game) Retrace(earlier *Game) (*Game, Step, error) {
	i := len(earlier.chapters) - 1
	if done := len(earlier.chapters[i].commands); i < len(g.chapters) && done < len(g.chapters[i].commands) {
		command := g.chapters[i].commands[done]
		events, err := earlier.Apply(command)
		if err != nil {
			err = fmt.Errorf("the log does not replay on turn %d: %w", earlier.status.TurnNumber, err)
		}
		return earlier, Step{Command: command, Events: events}, err
	}
	if i+1 >= len(g.chapters) || g.chapters[i+1].start == nil {
		return earlier, Step{}, fmt.Errorf("the log breaks off on turn %d", earlier.status.TurnNumber)
	}
	return g.within(i+1, 0, g.chapters[i+1].start), Step{Reload: true}, nil
}

// Replay plays the log again from its start, through any reloads, and gives the game that it comes to.
func (g *Game) Replay() (again *Game, err error) {
	again, _ = g.Opening()
	for range g.Steps() {
		if again, _, err = g.Retrace(again); err != nil {
			return nil, err
		}
	}
	return again, nil
}

// Checkpoint is a game's state at one step, which saves playing the steps before it again.
type Checkpoint struct {
	chapter, commands, steps int
	// opened tells the chapter from one that a later reload has put in its place.
	opened, state *state
}

// Checkpoint notes the game as it is now.
func (g *Game) Checkpoint() Checkpoint {
	last := len(g.chapters) - 1
	return Checkpoint{last, len(g.chapters[last].commands), g.Steps(), g.chapters[last].start, g.snapshot()}
}

// Steps is how many had been taken.
func (c Checkpoint) Steps() int { return c.steps }

// Turn is the one that was being played.
func (c Checkpoint) Turn() int { return c.state.TurnNumber }

// Passed tells whether a checkpoint of this game, or of one that it came from, still lies in its log.
func (g *Game) Passed(c Checkpoint) bool {
	return c.chapter < len(g.chapters) && g.chapters[c.chapter].start == c.opened && c.commands <= len(g.chapters[c.chapter].commands)
}

// At gives the game as it was at a checkpoint that it has Passed. The two then go their own ways.
func (g *Game) At(c Checkpoint) *Game { return g.within(c.chapter, c.commands, c.state) }

func (g *Game) within(chapter, commands int, then *state) *Game {
	earlier := assemble(g.chapters[chapter].scenario.With(g.setup.Options), g.setup, then)
	earlier.chapters = slices.Clone(g.chapters[:chapter+1])
	earlier.chapters[chapter].commands = slices.Clip(g.chapters[chapter].commands[:commands])
	earlier.chapters[chapter].turns = slices.DeleteFunc(slices.Clone(g.chapters[chapter].turns), func(after int) bool { return after > commands })
	return earlier
}
