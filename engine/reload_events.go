package engine

import (
	"maps"
	"slices"
	"strings"

	"e2/engine/scenario"
)

// matchEvents gives the new key of each old event. One is the same as another if it has its name, or else, through
// any renames, its condition or its turns.
func (r *reloader) matchEvents() map[string]string {
	old := slices.Clone(r.old.scenario.Events)
	for i, event := range old {
		if event.IsTrigger() {
			old[i].When = new(r.rename(*event.When))
		}
	}
	keys, cues, oldCues := eventKeys(r.s.Events, true), eventKeys(r.s.Events, false), eventKeys(old, false)
	matches := map[string]string{}
	for i, c := range r.old.script.cues {
		sameCue := slices.Index(cues, oldCues[i])
		switch {
		case c.Name != "" && slices.Contains(keys, c.key):
		case sameCue >= 0 && (r.s.Events[sameCue].Name == "" || !slices.ContainsFunc(old, func(e scenario.Event) bool { return e.Name == r.s.Events[sameCue].Name })):
			matches[c.key] = keys[sameCue]
		}
	}
	return matches
}

// carryMemory keeps the old keys beside the new, so that undoing an edit fires nothing again.
func (r *reloader) carryMemory() memory {
	m, matches := r.old.memory.clone(), r.matchEvents()
	for _, before := range slices.Sorted(maps.Keys(matches)) {
		if turn := r.old.Happened[before]; turn > 0 {
			m.Happened[matches[before]] = turn
		}
		if turn := r.old.HeldSince[before]; turn > 0 {
			m.HeldSince[matches[before]] = turn
		}
	}
	for i, d := range m.Due {
		if key, matched := matches[d.Event]; matched {
			m.Due[i].Event = key
		}
	}
	m.MapChanges = slices.DeleteFunc(m.MapChanges, func(change scenario.Action) bool { return r.s.ValidateAction(&change) != nil })
	for i, plan := range m.Plans {
		m.Plans[i].Who.Name = r.rename(scenario.Expr{Op: plan.Who.Kind, Name: plan.Who.Name}).Name
	}
	m.Plans = slices.DeleteFunc(m.Plans, func(plan Plan) bool { return plan.Foreseen || plan.validate(r.s) != nil })
	for i, w := range m.Watches {
		m.Watches[i].Side = r.sides[w.Side]
	}
	m.Watches = slices.DeleteFunc(m.Watches, func(w watch) bool { return !r.s.Technology.Rules.Sighting || w.validate(r.s) != nil })
	m.Losses = make([]int64, len(r.s.Forces))
	for old, force := range r.forces {
		if force != scenario.Nobody {
			m.Losses[force] = r.old.Losses[old]
		}
	}
	return m
}

// latestTurn is the last turn so far on which an event was sure to happen, or 0.
func (r *reloader) latestTurn(event *scenario.Event) int {
	if !event.IsCertain() || event.First > r.old.TurnNumber {
		return 0
	}
	last := min(event.Last, r.old.TurnNumber)
	return last - (last-event.First)%event.Every
}

// weather is what the new timetable would have brought by now, unless the present one was not foreseen.
func (r *reloader) weather() scenario.Weather {
	if r.old.FreakWeather {
		return r.old.Sky
	}
	sky, since := scenario.Daylight, 1
	for i := range r.s.Events {
		for _, action := range r.s.Events[i].Actions {
			if turn := r.latestTurn(&r.s.Events[i]); action.Kind == scenario.ChangeWeather && turn >= since {
				sky, since = *action.Weather, turn
			}
		}
	}
	return sky
}

// catchUp gives the plans that the new timetable would have given by now, and drops what waited and is gone.
func (r *reloader) catchUp() {
	g := r.game
	for _, c := range g.script.cues {
		turn := r.latestTurn(c.Event)
		if turn > 0 && c.Name != "" && g.Happened[c.key] == 0 {
			g.Happened[c.key] = c.First
		}
		for i := range c.Actions {
			if turn > 0 && c.Actions[i].Kind == scenario.GivePlan {
				g.givePlan(&c.Actions[i], turn, true)
			}
		}
	}
	g.Due = slices.DeleteFunc(g.Due, func(d due) bool {
		_, action := g.script.find(d)
		if action == nil {
			r.notice("What was still to come of %q is gone, and will not happen.", strings.TrimSuffix(d.Event, " #1"))
		}
		return action == nil
	})
}
