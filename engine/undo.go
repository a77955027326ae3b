package engine

import (
	"maps"
	"slices"
)

// Uneventful tells whether all that has happened since a checkpoint of this turn could be taken back without leaving
// a seat the wiser: no luck was drawn, the events are of its own units' marching alone, and it has found no land to
// be in other hands than it thought.
func (g *Game) Uneventful(since Checkpoint, seat int, events []Event) bool {
	if g.status.TurnNumber != since.Turn() || !maps.Equal(g.memory.Draws, since.state.Draws) || slices.ContainsFunc(events, Event.isTelling) {
		return false
	}
	if was, now := since.state.Knowledge[seat], g.views[seat]; !slices.Equal(was.Explored, now.knowledge.Explored) || !maps.Equal(was.Sightings, now.knowledge.Sightings) {
		return false
	}
	if since.state.KnownControl == nil {
		return true
	}
	for cell, thought := range since.state.KnownControl[seat] {
		if known := g.views[seat].control[cell]; known != thought && (known == 0 || g.forces[known-1].Side != g.seats[seat].Side) {
			return false
		}
	}
	return true
}

// isTelling is false only of what follows from an order and from what its side knew when it gave it.
func (e Event) isTelling() bool {
	return !slices.Contains([]EventKind{Moved, ModeChanged, OrderDropped, ObjectiveTaken, Exited, Boarded, Landed, Built, Constructed, Improved}, e.Kind)
}
