package engine

import (
	"cmp"
	"slices"

	"e2/engine/scenario"
)

// carryMemory leaves out what waits and the plans, which need the new game's script.
func (r *reloader) carryMemory() memory {
	m := r.old.memory.clone()
	m.Due, m.Plans = nil, nil
	r.carryHistory(&m)
	m.MapChanges = slices.DeleteFunc(m.MapChanges, func(change scenario.Action) bool { return r.s.ValidateAction(&change) != nil })
	for i, w := range m.Watches {
		m.Watches[i].Side = r.sides[w.Side]
	}
	m.Watches = slices.DeleteFunc(m.Watches, func(w watch) bool { return !r.s.Technology.Rules.Sighting || w.validate(r.s) != nil })
	m.Losses = make([]int64, len(r.s.Forces))
	for old, force := range r.forces {
		if force != scenario.Nobody {
			m.Losses[force] = r.old.memory.Losses[old]
		}
	}
	return m
}

// carryHistory remembers an event that is gone under its old key, so that undoing the edit fires nothing again.
func (r *reloader) carryHistory(m *memory) {
	keys := eventKeys(r.s.Events, true)
	for i, match := range r.events {
		if key := r.old.script.cues[i].key; match != scenario.Nobody {
			delete(m.Happened, key)
		}
	}
	clear(m.HeldSince)
	for i, match := range r.events {
		if match == scenario.Nobody {
			continue
		}
		before, after := r.old.script.cues[i].key, keys[match]
		if delete(m.Happened, after); r.old.memory.Happened[before] > 0 {
			m.Happened[after] = r.old.memory.Happened[before]
		}
		if since := r.old.memory.HeldSince[before]; since > 0 && r.s.Events[match].For > 0 {
			m.HeldSince[after] = since
		}
	}
}

// latestTurn is the last turn so far on which an event was sure to happen, or 0.
func (r *reloader) latestTurn(event *scenario.Event) int {
	if !event.IsCertain() || event.First > r.old.status.TurnNumber {
		return 0
	}
	last := min(event.Last, r.old.status.TurnNumber)
	return last - (last-event.First)%event.Every
}

// weather is what the new timetable would have brought by now, unless the present one was not foreseen.
func (r *reloader) weather() Climate {
	if r.old.memory.FreakWeather || r.old.status.Ended {
		kept := Climate{Sky: r.old.status.Sky}
		for _, front := range r.old.status.Fronts {
			if region := r.s.Map.Region(front.Name); region != nil {
				kept = kept.After(&scenario.Action{Weather: &front.Weather, Text: region.Name, Areas: region.Areas})
			}
		}
		return kept
	}
	type change struct {
		turn   int
		action *scenario.Action
	}
	var changes []change
	for i := range r.s.Events {
		event := &r.s.Events[i]
		for j := range event.Actions {
			if turn := r.latestTurn(event); event.Actions[j].Kind == scenario.ChangeWeather && turn >= 1 {
				changes = append(changes, change{turn, &event.Actions[j]})
			}
		}
	}
	slices.SortStableFunc(changes, func(a, b change) int { return a.turn - b.turn })
	now := Climate{Sky: scenario.Daylight()}
	for _, c := range changes {
		now = now.After(c.action)
	}
	return now
}

// carryDue lets each action that waits follow its edit.
func (r *reloader) carryDue() {
	for _, d := range r.old.memory.Due {
		was, before := r.old.script.find(d)
		after := r.actions[before]
		if after == nil {
			if before != nil {
				r.notice("What was still to come of %q is gone, and will not happen.", cmp.Or(was.Name, was.Cue()))
			}
			continue
		}
		f, turn := firing{cue: &r.game.script.cues[r.events[was.index]]}, d.Turn+after.Turns-before.Turns
		if f.IsCertain() {
			if f.occasion = f.First; was.IsCertain() {
				f.occasion += max(d.Occasion-was.First, 0) / was.Every * f.Every
				turn += f.occasion - d.Occasion
			}
			if f.occasion > r.latestTurn(f.Event) {
				continue // if it is to come at all, the timetable brings it
			}
		}
		r.game.postpone(f, after, min(max(turn, 1), latestDue))
	}
}

// catchUp does what the new timetable would have done by now, as far as that still bears on the future.
func (r *reloader) catchUp() {
	g := r.game
	if g.status.Ended {
		return
	}
	waiting := map[arrival]bool{}
	for _, d := range g.memory.Due {
		_, action := g.script.find(d)
		waiting[arrival{action, d.Occasion}] = true
	}
	for i := range g.script.cues {
		c := &g.script.cues[i]
		latest := r.latestTurn(c.Event)
		if latest == 0 {
			continue
		}
		if c.Name != "" && g.memory.Happened[c.key] == 0 {
			g.memory.Happened[c.key] = c.First
		}
		for j := range c.Actions {
			action := &c.Actions[j]
			for turn := latest; turn >= c.First && turn+action.Turns > g.status.TurnNumber; turn -= c.Every {
				if !waiting[arrival{action, turn}] {
					g.postpone(firing{cue: c, occasion: turn}, action, turn+action.Turns)
				}
			}
		}
	}
	r.noteMissed(waiting)
}

// noteMissed tells of reinforcements that the edit has put in the past.
func (r *reloader) noteMissed(waiting map[arrival]bool) {
	g := r.game
	passed := func(turn, force int) bool {
		toCome := turn == g.status.TurnNumber && g.sequencing == Sequential && g.forces[force].Side > g.NextSeat()
		return turn > 0 && turn <= g.status.TurnNumber && !toCome
	}
	known := map[scenario.UnitID]bool{}
	for _, was := range r.old.script.roster {
		if e := r.entries[was.ID]; e.after != nil && passed(was.Turn, e.after.Force) {
			known[e.after.ID] = true
		}
	}
	for _, u := range g.script.roster {
		if passed(u.Turn, u.Force) && g.byID[u.ID] == nil && !known[u.ID] && !waiting[arrival{u.By, u.Occasion}] {
			r.notice("Reinforcements are now due on turn %d, which has passed; they show in a new game.", u.Turn)
		}
	}
}

// carryPlans keeps the plans in their order, each as its action now reads, and adds those of the new timetable.
func (r *reloader) carryPlans() {
	g, foreseen := r.game, r.foreseenPlans()
	for _, plan := range r.old.memory.Plans {
		if !plan.Foreseen {
			plan = r.followEdit(plan)
		}
		kept := !plan.Foreseen || slices.ContainsFunc(foreseen, func(other Plan) bool { return other.repeats(&plan) && other.Turn == plan.Turn })
		if kept && plan.validate(r.s) == nil {
			g.memory.Plans = append(g.memory.Plans, plan)
		}
	}
	for _, plan := range foreseen {
		if !g.status.Ended && !slices.ContainsFunc(g.memory.Plans, func(other Plan) bool { return other.repeats(&plan) && other.compareAge(&plan) >= 0 }) {
			g.memory.Plans = append(slices.DeleteFunc(g.memory.Plans, func(other Plan) bool { return other.repeats(&plan) }), plan)
		}
	}
}

func (p *Plan) repeats(other *Plan) bool {
	return p.Who == other.Who && p.Stance == other.Stance && slices.Equal(p.Areas, other.Areas)
}

func planOf(action *scenario.Action) *Plan {
	return &Plan{Who: action.Who, Stance: action.Stance, Areas: action.Areas}
}

func (r *reloader) foreseenPlans() (plans []Plan) {
	for i := range r.s.Events {
		for _, action := range r.s.Events[i].Actions {
			if turn := r.latestTurn(&r.s.Events[i]); turn > 0 && action.Kind == scenario.GivePlan {
				plan := planOf(&action)
				plan.Turn, plan.Foreseen = turn, true
				plans = append(plans, *plan)
			}
		}
	}
	return plans
}

// followEdit gives a plan that play brought about as the edit has left it, which is no plan at all if its action is gone.
func (r *reloader) followEdit(plan Plan) Plan {
	for _, c := range r.old.script.cues {
		if r.old.memory.Happened[c.key] == 0 && r.latestTurn(c.Event) == 0 {
			continue
		}
		for action, around := range c.All() {
			if action.Kind != scenario.GivePlan || c.IsCertain() && around == (scenario.Nesting{}) || !plan.repeats(planOf(action)) {
				continue
			}
			if action = r.actions[action]; action == nil {
				return Plan{}
			}
			plan.Who, plan.Stance, plan.Areas = action.Who, action.Stance, action.Areas
			return plan
		}
	}
	plan.Who = r.renameWho(plan.Who)
	return plan
}
