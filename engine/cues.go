package engine

import (
	"cmp"
	"slices"

	"e2/engine/scenario"
)

// firing is one happening of an event.
type firing struct {
	*cue
	// occasion is the turn, for an event with fixed turns, and otherwise 0.
	occasion int
	// paced actions each wait for their moment in the turn; others happen at once.
	paced bool
	// foreseen actions follow from the timetable alone, so a reload can work them out afresh.
	foreseen bool
}

// due is an action that waits: an after until its turn, others until their moment in it. It is the event's
// Ordinal-th action of its Kind, which still holds when an edit adds actions of other kinds.
type due struct {
	Event    string              `cbor:"event"`
	Kind     scenario.ActionKind `cbor:"kind"`
	Ordinal  int                 `cbor:"ordinal,omitempty"`
	Occasion int                 `cbor:"occasion,omitempty"`
	Turn     int                 `cbor:"turn"`
}

func (g *Game) postpone(f firing, waiting *scenario.Action, turn int) {
	d := due{Event: f.key, Kind: waiting.Kind, Occasion: f.occasion, Turn: turn}
	for action := range f.All() {
		if action == waiting {
			break
		}
		if action.Kind == d.Kind {
			d.Ordinal++
		}
	}
	g.memory.Due = append(g.memory.Due, d)
}

// find gives nil for an action that an edit has taken away.
func (s *script) find(d due) (firing, *scenario.Action) {
	i := slices.IndexFunc(s.cues, func(c cue) bool { return c.key == d.Event })
	if i < 0 {
		return firing{}, nil
	}
	for action := range s.cues[i].All() {
		if action.Kind != d.Kind {
			continue
		}
		if d.Ordinal--; d.Ordinal < 0 {
			return firing{cue: &s.cues[i], occasion: d.Occasion}, action
		}
	}
	return firing{}, nil
}

// runDue carries out the wanted actions of a kind whose turn has come.
func (g *Game) runDue(kind scenario.ActionKind, wanted func(*scenario.Action) bool) {
	waiting := g.memory.Due
	g.memory.Due = nil
	for _, d := range waiting {
		if d.Kind != kind || d.Turn > g.status.TurnNumber {
			g.memory.Due = append(g.memory.Due, d)
			continue
		}
		switch f, action := g.script.find(d); {
		case action == nil:
		case !wanted(action):
			g.memory.Due = append(g.memory.Due, d)
		case kind == scenario.After:
			g.memory.Moment++
			g.performAll(f, action.Actions)
		case kind == scenario.Reinforce && g.mustWait(action):
			g.memory.Due = append(g.memory.Due, d) // its side has been told already
		default:
			g.perform(f, action)
		}
	}
}

// openTimetable settles which events fall on this turn, and does all that belongs to its start.
func (g *Game) openTimetable() {
	for i := range g.script.cues {
		c := &g.script.cues[i]
		isNew := c.FallsOn(g.status.TurnNumber) && g.memory.Happened[c.key] == 0
		if isNew && (c.Chance > 0 && g.draw(forChance, hashOf(c.key), 100) < uint64(c.Chance) || c.IsCertain() && c.Name != "") {
			g.note(c)
		}
	}
	g.runTimetable(func(action *scenario.Action) bool { return !hasOwnMoment(action) })
	g.runDue(scenario.After, func(*scenario.Action) bool { return true })
}

func hasOwnMoment(action *scenario.Action) bool {
	return action.Kind == scenario.Reinforce || action.Kind == scenario.Replace
}

func (g *Game) runTimetable(wanted func(*scenario.Action) bool) {
	for i := range g.script.cues {
		f := firing{cue: &g.script.cues[i], paced: true}
		if !f.FallsOn(g.status.TurnNumber) || f.Chance > 0 && g.memory.Happened[f.key] != g.status.TurnNumber {
			continue
		}
		if f.foreseen = f.IsCertain(); f.foreseen {
			f.occasion = g.status.TurnNumber
		}
		for i := range f.Actions {
			if wanted(&f.Actions[i]) {
				g.perform(f, &f.Actions[i])
			}
		}
	}
}

func (g *Game) note(c *cue) {
	g.memory.Happened[c.key] = g.status.TurnNumber
	delete(g.memory.HeldSince, c.key)
	g.emit(Event{Kind: EventFired, Amount: c.index, Text: cmp.Or(c.Name, c.Cue())}, 0)
}

// pullTriggers fires every trigger that holds, and those that then do. Each fires once, so a chain ends.
func (g *Game) pullTriggers() {
	for g.judgeConquest(); !g.status.Ended; g.judgeConquest() {
		i := slices.IndexFunc(g.script.pending, g.isRipe)
		if i < 0 {
			return
		}
		trigger := g.script.pending[i]
		g.script.pending = slices.Delete(g.script.pending, i, i+1)
		g.note(trigger)
		g.memory.Moment++
		g.performAll(firing{cue: trigger}, trigger.Actions)
	}
}

// isRipe tries a trigger, and keeps count of how long its condition has held without a break.
func (g *Game) isRipe(trigger *cue) bool {
	holds := g.Evaluate(trigger.When).Holds()
	if trigger.For == 0 {
		return holds
	}
	if !holds {
		delete(g.memory.HeldSince, trigger.key)
		return false
	}
	g.memory.HeldSince[trigger.key] = cmp.Or(g.memory.HeldSince[trigger.key], g.status.TurnNumber)
	return g.status.TurnNumber-g.memory.HeldSince[trigger.key] >= trigger.For
}

func (g *Game) hasHappened(name string) bool {
	return slices.ContainsFunc(g.script.cues, func(c cue) bool { return c.Name == name && g.memory.Happened[c.key] > 0 })
}
