package engine

import (
	"encoding/json"
	"fmt"

	"e2/engine/scenario"
)

// likeness is what an event is recognised by after an edit.
type likeness struct {
	name, cue, actions string
	trigger            bool
	// shared marks a name that both scenarios have. Such an event is never taken for one of another name.
	shared bool
}

func spelled(value any) string {
	text, _ := json.Marshal(value) // a scenario is plain data
	return string(text)
}

func likenesses(events, others []scenario.Event) []likeness {
	names := map[string]bool{}
	for i := range others {
		names[others[i].Name] = true
	}
	all := make([]likeness, len(events))
	for i, event := range events {
		event.For, event.Chance = 0, 0
		all[i] = likeness{event.Name, event.Cue(), spelled(event.Actions), event.IsTrigger(), event.Name != "" && names[event.Name]}
	}
	return all
}

// matchEvents pairs the events, the most alike first. One is still the same if it keeps its name, its cue or its actions.
func (r *reloader) matchEvents() {
	old := r.old.scenario.Events
	p := newPairing(likenesses(old, r.s.Events), likenesses(r.s.Events, old))
	renameCues := func() {
		for i := range old {
			if old[i].IsTrigger() {
				p.old[i].cue = (&scenario.Event{When: new(r.rename(*old[i].When))}).Cue()
			}
		}
	}
	pairBy := func(parts func(likeness) string) {
		p.by(func(e likeness) string {
			if e.shared {
				return e.name + "\x00" + parts(e)
			}
			return parts(e)
		})
		for i, match := range p.to {
			if match != scenario.Nobody && old[i].Name != "" && p.edited[match].name != "" {
				r.noteRename(scenario.EventConstant, "event", old[i].Name, p.edited[match].name)
			}
		}
		renameCues()
	}
	renameCues()
	pairBy(func(e likeness) string { return e.cue + e.actions })
	// A cue may ask about an event whose rename has only just been found.
	for known := -1; known < len(r.renames); {
		known = len(r.renames)
		pairBy(func(e likeness) string { return e.cue })
	}
	pairBy(func(e likeness) string { return fmt.Sprint(e.trigger, e.actions) })
	pairBy(func(likeness) string { return "" })
	r.events, r.actions = p.to, map[*scenario.Action]*scenario.Action{}
	for i, match := range r.events {
		if match != scenario.Nobody {
			r.matchActions(&old[i], &r.s.Events[match])
		}
	}
}

// matchActions pairs those of an event's actions that can outlast its moment.
func (r *reloader) matchActions(old, edited *scenario.Event) {
	p := newPairing(lastingActions(old), lastingActions(edited))
	p.by(func(a *scenario.Action) string { return spelled(a) })
	p.by(func(a *scenario.Action) string {
		return spelled([]any{a.Kind, a.Who, a.Stance, a.Pool, a.Units, a.Actions})
	})
	p.by(func(a *scenario.Action) string { return fmt.Sprint(a.Kind, a.Who, a.At, a.Turns) })
	p.by(func(a *scenario.Action) string { return string(a.Kind) })
	for i, match := range p.to {
		if match != scenario.Nobody {
			r.actions[p.old[i]] = p.edited[match]
		}
	}
}

func lastingActions(event *scenario.Event) (actions []*scenario.Action) {
	for action := range event.All() {
		if action.Kind == scenario.After || action.Kind == scenario.GivePlan || hasOwnMoment(action) {
			actions = append(actions, action)
		}
	}
	return actions
}
