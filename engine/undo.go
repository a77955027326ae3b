package engine

import (
	"maps"
	"slices"
)

// Uneventful tells whether all that has happened since a checkpoint of this turn could be taken back without leaving
// a side the wiser: no luck was drawn, the events are of its own units' marching alone, and it has found no land to
// be in other hands than it thought.
func (g *Game) Uneventful(since Checkpoint, side int, events []Event) bool {
	if g.TurnNumber != since.Turn() || !maps.Equal(g.Draws, since.state.Draws) || slices.ContainsFunc(events, Event.isTelling) {
		return false
	}
	if was, now := since.state.Knowledge[side], g.views[side]; !slices.Equal(was.Explored, now.Explored) || !maps.Equal(was.Sightings, now.Sightings) {
		return false
	}
	if since.state.KnownControl == nil {
		return true
	}
	for cell, thought := range since.state.KnownControl[side] {
		if known := g.views[side].control[cell]; known != thought && (known == 0 || g.forces[known-1].Side != side) {
			return false
		}
	}
	return true
}

// isTelling is false only of what follows from an order and from what its side knew when it gave it.
func (e Event) isTelling() bool {
	return !slices.Contains([]EventKind{Moved, ModeChanged, OrderDropped, ObjectiveTaken, Exited, Boarded}, e.Kind)
}
