package session

import (
	"cmp"
	"slices"

	"e2/engine"
)

// The latest checkpoints are all kept, since the last turn is what is most often seen again. The others thin out.
const (
	checkpointsKept = 16
	latestKept      = 3
)

// history finds the earlier moments of a game. A moment is the number of steps taken: commands, and reloads.
type history struct {
	// checkpoints are in order, and each is at the start of a turn.
	checkpoints []engine.Checkpoint
}

// note makes a checkpoint if the events, which a game has just given, began a turn.
func (h *history) note(game *engine.Game, events []engine.Event) {
	if !slices.ContainsFunc(events, func(e engine.Event) bool { return e.Kind == engine.TurnBegan }) {
		return
	}
	if i, found := h.find(game.Steps()); !found {
		h.checkpoints = slices.Insert(h.checkpoints, i, game.Checkpoint())
		h.thin(i)
	}
}

func (h *history) find(moment int) (int, bool) {
	return slices.BinarySearchFunc(h.checkpoints, moment, func(c engine.Checkpoint, moment int) int { return cmp.Compare(c.Steps(), moment) })
}

// thin drops the checkpoint that leaves the least gap, but not the one just made.
func (h *history) thin(made int) {
	if len(h.checkpoints) <= checkpointsKept {
		return
	}
	drop, least, before := -1, 0, 0
	for i, c := range h.checkpoints[:len(h.checkpoints)-latestKept] {
		if gap := h.checkpoints[i+1].Steps() - before; i != made && (drop < 0 || gap < least) {
			drop, least = i, gap
		}
		before = c.Steps()
	}
	h.checkpoints = slices.Delete(h.checkpoints, drop, drop+1)
}

// follow forgets the checkpoints that are not in a game's log, after a reload, a restart or a branch.
func (h *history) follow(game *engine.Game) {
	h.checkpoints = slices.DeleteFunc(h.checkpoints, func(c engine.Checkpoint) bool { return !game.Passed(c) })
}

// before gives the game at the latest checkpoint that is not after a moment.
func (h *history) before(game *engine.Game, moment int) *engine.Game {
	if i, _ := h.find(moment + 1); i > 0 {
		return game.At(h.checkpoints[i-1])
	}
	opening, _ := game.Opening()
	return opening
}

// Moment is the number of steps that the game has taken. It counts the enemy's commands, so it is not to be shown.
// A guest's is always 0.
func (s *Session) Moment() int {
	if s.guest != nil {
		return 0
	}
	return s.game.Steps()
}

// TurnStarts gives the moment at which each turn so far had begun, from the first.
func (s *Session) TurnStarts() []int { return s.game.TurnStarts() }
