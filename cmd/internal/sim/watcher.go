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
	endings  []Ending
	// objectives gives indexes into sites.
	sites        []scenario.Location
	objectives   map[scenario.Location]int
	firstHolders []int
	formations   map[scenario.UnitID][]string

	game   *engine.Game
	turn   int
	tenure []tenure
	war    war
	// auditor is nil without an economy.
	auditor *auditor
	// fired holds the events that have fired in this game, and used its exits.
	fired []int
	used  map[int]bool
	// striker is the latest attack or shot, and defenders are those who met that attack. There is none after the start
	// of a turn or a trigger, when damage comes from the scenario.
	striker   engine.Event
	defenders []defender
	// killer gets the credit if the unit just damaged is destroyed. It is nil where no enemy did it.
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

func newWatcher(s *scenario.Scenario, lastTurn int, tally *Tally) *watcher {
	w := &watcher{
		scenario: s, lastTurn: lastTurn, tally: tally, endings: Endings(s), sites: Sites(s), objectives: map[scenario.Location]int{},
		formations: map[scenario.UnitID][]string{}, tenure: make([]tenure, len(tally.Objectives)),
	}
	for i, at := range w.sites {
		w.objectives[at] = i
		w.firstHolders = append(w.firstHolders, s.SideOf(draw.FirstHolder(s, at)))
	}
	for _, recruit := range s.Roster() {
		w.formations[recruit.ID] = recruit.Formations
	}
	return w
}

func (w *watcher) begin(game *engine.Game, opening []engine.Event) {
	w.game, w.turn, w.fired, w.used = game, 1, nil, map[int]bool{}
	if w.scenario.Map.Recipe != nil {
		w.sites = Sites(game.Scenario()) // the same ones, where this game's world has them
		clear(w.objectives)
		for i, at := range w.sites {
			w.objectives[at] = i
		}
	}
	for i, side := range w.firstHolders {
		w.tenure[i] = tenure{side: side, since: 1}
	}
	for i := range w.scenario.Units {
		unit := &w.scenario.Units[i]
		w.tally.Troops[w.scenario.SideOf(unit.Force)][unit.Type].Fielded++
	}
	if w.tally.Conquest != nil {
		w.war = war{held: make([]int, len(w.scenario.Sides))}
		w.census(0)
	}
	if w.tally.Economy != nil {
		w.auditor = newAuditor(w.tally.Economy, game)
	}
	w.see(opening)
}

func (w *watcher) see(events []engine.Event) {
	// The command that ends the last turn of a stopped game begins the next one too.
	for i := 0; i < len(events) && w.turn <= w.lastTurn; i++ {
		e := &events[i]
		if w.auditor != nil {
			w.auditor.see(e, events, w.turn)
		}
		if w.scenario.Technology.Combat.Volley && w.seeVolley(e) {
			continue
		}
		switch e.Kind {
		case engine.TurnBegan:
			w.census(w.turn)
			w.turn, w.striker = e.Amount, engine.Event{}
		case engine.Built:
			w.troops(e).Fielded++
			w.troops(e).Built++
		case engine.Garrisoned:
			w.troops(e).Garrisons++
		case engine.ShotDown:
			w.troops(e).ShotDown++
			w.killer = nil
		case engine.Crashed:
			if w.killer = nil; w.scenario.Technology.Types[e.Type].Missile == nil {
				w.troops(e).Crashed++
			}
		case engine.Detonated:
			w.blast(events[i:])
		case engine.CityTaken:
			w.cityTaken(e)
		case engine.Conquered:
			w.tally.Conquest.Realms[e.Side].Conquered++
			if !w.scenario.Sides[e.Side].Neutral {
				w.war.conquered++
			}
		case engine.Arrived:
			w.troops(e).Fielded++
		case engine.Attacked:
			w.troops(e).Attacks++
			w.strike(e)
			w.killer = w.troops(e) // those in a city that falls are lost unhurt
		case engine.Fired:
			w.troops(e).Shots++
			w.strike(e)
		case engine.Resisted:
			w.defenders = append(w.defenders, defender{w.troops(e), e.Amount})
			if w.scenario.Technology.Combat.Duel {
				w.troops(e).Defences++
			}
		case engine.Damaged:
			w.damage(e)
		case engine.Destroyed:
			w.destroy(e)
		case engine.ObjectiveTaken:
			w.capture(w.objectives[e.At], e.Side)
		case engine.MapChanged:
			w.sinkObjectives()
		case engine.EventFired:
			w.tally.Events[e.Amount].Turns[w.turn]++
			w.fired, w.striker = append(w.fired, e.Amount), engine.Event{}
		case engine.Exited:
			w.exit(e)
		case engine.Transferred:
			w.transfer(e)
		}
	}
}

// seeVolley takes the events that mean something else where each unit fires its own shot.
func (w *watcher) seeVolley(e *engine.Event) (taken bool) {
	switch e.Kind {
	case engine.Attacked:
		w.strike(e)
		w.killer = nil
	case engine.Aimed:
		w.troops(e).Attacks++
		w.troops(e).Kills += e.Amount
	case engine.Resisted:
		w.troops(e).Defences++
		w.troops(e).Kills += e.Amount
	default:
		return false
	}
	return true
}

func (w *watcher) exit(e *engine.Event) {
	w.troops(e).Exited++
	i := slices.IndexFunc(w.scenario.Exits, func(exit scenario.Exit) bool {
		return exit.Points == e.Amount && exit.Areas.Contains(e.At) && w.scenario.Includes(exit.Who, e.Force, e.Name, w.formations[e.Unit])
	})
	history := &w.tally.Exits[i]
	if history.Units, history.Turns = history.Units+1, history.Turns+w.turn; !w.used[i] {
		history.Games, w.used[i] = history.Games+1, true
	}
}

// transfer counts a unit as fielded by its new side too, since its loss would be counted there.
func (w *watcher) transfer(e *engine.Event) {
	force := slices.IndexFunc(w.scenario.Forces, func(f scenario.Force) bool { return f.Title == e.Text })
	if side := w.scenario.SideOf(force); side != e.Side {
		w.tally.Troops[side][e.Type].Fielded++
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
	case isAttack && e.Unit == w.striker.Unit && len(w.defenders) == 0:
		w.killer = nil // a city's garrison is of no side's troops
	case isAttack && e.Unit == w.striker.Unit:
		w.creditDefenders(e.Amount)
	case w.striker.Kind == 0, e.Side == w.striker.Side:
		w.killer = nil
	default:
		w.killer = w.troops(&w.striker)
		w.killer.Dealt += e.Amount
		if isAttack && !w.scenario.Technology.Combat.Duel {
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
	if w.killer != nil && (w.striker.Kind != engine.Detonated || e.Side != w.striker.Side) {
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
	for i, at := range w.sites {
		if !w.game.Map().IsLand(at) {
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

func (w *watcher) end(number int) result {
	sides := len(w.scenario.Sides)
	game, outcome := &Game{Number: number, Turns: min(w.game.Turn(), w.lastTurn)}, w.game.Winner()
	for side := range sides {
		game.Scores = append(game.Scores, w.game.Score(side))
	}
	if !w.game.Over() || w.game.Turn() > w.lastTurn {
		outcome = sides + 1
	} else if outcome == scenario.Nobody {
		outcome = sides
	} else {
		game.Level = w.game.Level()
	}
	rivals := w.scenario.Rivals()
	w.tally.record(outcome, game, rivals)
	w.endWar(game, outcome <= sides)
	if w.auditor != nil {
		w.auditor.end(game.Turns, outcome <= sides)
	}
	for i, held := range w.tenure {
		if held.captured {
			w.tally.Objectives[i].Contested++
		}
		if held.side != scenario.Nobody {
			w.tally.Objectives[i].Final[held.side]++
		}
		w.release(i, game.Turns+1)
	}
	for _, event := range w.fired {
		w.tally.Events[event].Outcomes[outcome]++
	}
	level := slices.IndexFunc(w.scenario.Victory.Levels, func(l scenario.Level) bool { return l.Name == game.Level })
	ended := result{game, slices.Index(w.endings, Ending{outcome, max(level, 0)}), game.leadOf(rivals[0], rivals)}
	w.tally.Endings[ended.ending]++
	return ended
}
