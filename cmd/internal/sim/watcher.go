package sim

import (
	"slices"

	"e2/cmd/internal/draw"
	"e2/engine"
	"e2/engine/scenario"
)

// watcher adds the events of one game after another to a tally.
type watcher struct {
	scenario *scenario.Scenario
	lastTurn int
	tally    *Tally
	// objectives and triggers give indexes. Triggers with the same condition fire in their order.
	objectives   map[scenario.Location]int
	triggers     map[int]int
	firstHolders []int

	game   *engine.Game
	turn   int
	tenure []tenure
	// striker is the latest attack or shot, and defenders are those who met that attack.
	striker   engine.Event
	defenders []defender
	// killer gets the credit if the unit just damaged is destroyed. It is nil after fire on a friend.
	killer *Troops
}

// tenure is who has held an objective since which turn.
type tenure struct {
	side, since int
	captured    bool
}

type defender struct {
	troops *Troops
	blow   int
}

func newWatcher(s *scenario.Scenario, lastTurn int) *watcher {
	w := &watcher{
		scenario: s, lastTurn: lastTurn, tally: newTally(s), objectives: map[scenario.Location]int{}, triggers: map[int]int{},
		tenure: make([]tenure, len(s.Objectives)),
	}
	for i, objective := range s.Objectives {
		w.objectives[objective.At] = i
		w.firstHolders = append(w.firstHolders, s.SideOf(draw.FirstHolder(s, objective.At)))
	}
	for i := range s.Events {
		if s.Events[i].IsTrigger() {
			w.triggers[i] = len(w.triggers)
		}
	}
	return w
}

func (w *watcher) begin(game *engine.Game, opening []engine.Event) {
	w.game, w.turn = game, 1
	for i, side := range w.firstHolders {
		w.tenure[i] = tenure{side: side, since: 1}
	}
	for i := range w.scenario.Units {
		unit := &w.scenario.Units[i]
		w.tally.Troops[w.scenario.SideOf(unit.Force)][unit.Type].Fielded++
	}
	w.see(opening)
}

func (w *watcher) see(events []engine.Event) {
	// The command that ends the last turn of a stopped game begins the next one too.
	for i := 0; i < len(events) && w.turn <= w.lastTurn; i++ {
		switch e := &events[i]; e.Kind {
		case engine.TurnBegan:
			w.turn = e.Amount
		case engine.Arrived:
			w.troops(e).Fielded++
		case engine.Attacked:
			w.troops(e).Attacks++
			w.strike(e)
		case engine.Fired:
			w.troops(e).Shots++
			w.strike(e)
		case engine.Resisted:
			w.defenders = append(w.defenders, defender{w.troops(e), e.Amount})
		case engine.Damaged:
			w.damage(e)
		case engine.Destroyed:
			w.destroy(e)
		case engine.ObjectiveTaken:
			w.capture(w.objectives[e.At], e.Side)
		case engine.MapChanged:
			w.sinkObjectives()
		case engine.EventFired:
			if i, found := w.triggers[e.Amount]; found {
				trigger := &w.tally.Triggers[i]
				trigger.Games, trigger.Turns = trigger.Games+1, trigger.Turns+w.turn
			}
		}
	}
}

func (w *watcher) troops(e *engine.Event) *Troops { return &w.tally.Troops[e.Side][e.Type] }

func (w *watcher) strike(e *engine.Event) {
	w.striker, w.defenders = *e, w.defenders[:0]
	w.tally.Fights[w.scenario.Map.Index(e.At)]++
}

func (w *watcher) damage(e *engine.Event) {
	victim := w.troops(e)
	victim.Taken += e.Amount
	isAttack := w.striker.Kind == engine.Attacked
	switch {
	case isAttack && e.Unit == w.striker.Unit:
		w.creditDefenders(e.Amount)
	case e.Side == w.striker.Side:
		w.killer = nil
	default:
		w.killer = w.troops(&w.striker)
		w.killer.Dealt += e.Amount
		if isAttack {
			victim.Defences++
		}
		if len(w.defenders) == 0 {
			w.defenders = append(w.defenders, defender{victim, 1}) // it stands alone, or it would have Resisted
		}
	}
}

// creditDefenders shares what an attacker lost in proportion to the blows, and gives a kill to the hardest.
func (w *watcher) creditDefenders(damage int) {
	blows := 0
	for _, d := range w.defenders {
		blows += d.blow
	}
	rest := damage
	for _, d := range w.defenders {
		share := damage * d.blow / max(blows, 1)
		d.troops.Dealt, rest = d.troops.Dealt+share, rest-share
	}
	w.killer = slices.MaxFunc(w.defenders, func(a, b defender) int { return a.blow - b.blow }).troops
	w.killer.Dealt += rest
}

func (w *watcher) destroy(e *engine.Event) {
	w.troops(e).Lost++
	w.tally.Losses[w.scenario.Map.Index(e.At)]++
	if w.killer != nil {
		w.killer.Kills++
	}
}

func (w *watcher) capture(objective, side int) {
	w.tally.Objectives[objective].Captures++
	w.release(objective, w.turn)
	w.tenure[objective] = tenure{side, w.turn, true}
}

// sinkObjectives follows an event that may have turned land into sea, which nobody holds.
func (w *watcher) sinkObjectives() {
	for i, objective := range w.scenario.Objectives {
		if !w.game.Map().IsLand(objective.At) {
			w.release(i, w.turn)
		}
	}
}

// release ends a tenure before the end of a turn.
func (w *watcher) release(objective, turn int) {
	if held := &w.tenure[objective]; held.side != scenario.Nobody {
		changes := w.tally.Objectives[objective].Changes[held.side]
		changes[held.since]++
		changes[turn]--
		held.side = scenario.Nobody
	}
}

func (w *watcher) end(number int) {
	sides := len(w.scenario.Sides)
	game, outcome := &Game{Number: number, Turns: min(w.game.Turn(), w.lastTurn)}, w.game.Winner()
	for side := range sides {
		game.Scores = append(game.Scores, w.game.Score(side))
	}
	if !w.game.Over() || w.game.Turn() > w.lastTurn {
		outcome = sides + 1
	} else if outcome == scenario.Nobody {
		outcome = sides
	}
	w.tally.record(outcome, game)
	for i, held := range w.tenure {
		if held.captured {
			w.tally.Objectives[i].Contested++
		}
		if held.side != scenario.Nobody {
			w.tally.Objectives[i].Final[held.side]++
		}
		w.release(i, game.Turns+1)
	}
}
