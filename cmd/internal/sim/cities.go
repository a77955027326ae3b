package sim

import (
	"e2/engine"
	"e2/engine/scenario"
)

// Conquest is how the wars for the cities went.
type Conquest struct {
	// Lengths are those of the games that ended by conquest.
	Lengths Spread `json:"lengths"`
	// Clashes holds the turn on which one side first took a city from another, for the games in which one did.
	Clashes Spread `json:"clashes"`
	// Realms has an entry for each side.
	Realms []Realm `json:"realms"`
	// Neutral adds up the cities that nobody held at the end.
	Neutral int `json:"neutral"`
}

// Realm adds up what became of one side's cities.
type Realm struct {
	Settled   int `json:"taken_neutral"`
	Taken     int `json:"taken_from_rivals"`
	Lost      int `json:"lost"`
	Conquered int `json:"conquered"`
	// Changes holds by turn how many more it had at that turn's end than at the one's before. Turn 0 is the start.
	Changes Counts `json:"changes,omitempty"`
}

// newConquest gives nil for a technology without cities.
func newConquest(s *scenario.Scenario) *Conquest {
	if s.Technology.Cities == nil {
		return nil
	}
	c := &Conquest{}
	for range s.Sides {
		c.Realms = append(c.Realms, Realm{Changes: Counts{}})
	}
	return c
}

// Held adds up over the games the cities that the side had at the end of a turn, or of the game if that came sooner.
func (r *Realm) Held(turn int) int { return r.Changes.UpTo(turn) }

func (c *Conquest) merge(other *Conquest) {
	c.Lengths.merge(&other.Lengths)
	c.Clashes.merge(&other.Clashes)
	c.Neutral += other.Neutral
	for side, from := range other.Realms {
		into := c.Realms[side]
		into.Changes.merge(from.Changes)
		c.Realms[side] = Realm{into.Settled + from.Settled, into.Taken + from.Taken, into.Lost + from.Lost, into.Conquered + from.Conquered, into.Changes}
	}
}

func (c *Conquest) suits(s *scenario.Scenario, games int) bool {
	if c == nil || s.Technology.Cities == nil {
		return c == nil && s.Technology.Cities == nil
	}
	return len(c.Realms) == len(s.Sides) && c.Lengths.holdsUpTo(games) && c.Clashes.holdsUpTo(games)
}

// war is what the watcher keeps about the cities of one game.
type war struct {
	// held is each side's cities when they were last counted.
	held []int
	// conquered counts the sides that have lost their last city.
	conquered int
	clashed   bool
}

// census asks the game, since events and resignations change hands without a capture.
func (w *watcher) census(turn int) {
	if w.tally.Conquest == nil {
		return
	}
	held := make([]int, len(w.war.held))
	for i, seat := range w.game.Seats() {
		held[seat.Side] += len(w.game.View(i).Cities())
	}
	for side, before := range w.war.held {
		if now := held[side]; now != before {
			w.tally.Conquest.Realms[side].Changes.add(turn, now-before)
			w.war.held[side] = now
		}
	}
}

func (w *watcher) cityTaken(e *engine.Event) {
	c, loser := w.tally.Conquest, w.scenario.SideOf(e.Amount)
	if loser != scenario.Nobody {
		c.Realms[loser].Lost++
	}
	switch {
	case e.Side == scenario.Nobody:
	case loser == scenario.Nobody || w.scenario.Sides[loser].Neutral:
		c.Realms[e.Side].Settled++
	default:
		if c.Realms[e.Side].Taken++; !w.war.clashed {
			c.Clashes.add(int64(w.turn), nil)
			w.war.clashed = true
		}
	}
}

// blast credits what follows to the missile, which is known only when it leaves the map afterwards.
func (w *watcher) blast(events []engine.Event) {
	for _, e := range events {
		if e.Kind == engine.Withdrew && w.scenario.Technology.Types[e.Type].Missile != nil {
			e.Kind, e.At = engine.Detonated, events[0].At
			w.strike(&e)
			w.killer = w.troops(&e)
			w.killer.Attacks++
			return
		}
	}
	w.killer = nil
}

func (w *watcher) endWar(game *Game, finished bool) {
	c := w.tally.Conquest
	if c == nil {
		return
	}
	w.census(game.Turns)
	if finished && w.war.conquered >= len(w.scenario.Rivals())-1 {
		c.Lengths.add(int64(game.Turns), nil)
	}
	for at := range w.game.Map().Bounds().Locations() {
		if side := w.game.SideAt(at); w.game.IsCity(at) && (side == scenario.Nobody || w.scenario.Sides[side].Neutral) {
			c.Neutral++
		}
	}
}
