package table

import (
	"fmt"
	"slices"
	"time"

	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/draw"
	"e2/engine"
	"e2/engine/scenario"
)

// volleyTime is that of an attack by a stack, with its losses.
const volleyTime = 480 * time.Millisecond

// nextBeat tells how many events from the start of a script are shown at once.
func (s *stage) nextBeat(script []engine.Event) int {
	if s.stacked {
		return partyBeatLength(script)
	}
	return beatLength(script, s.parallel)
}

func isLoss(e engine.Event) bool {
	return e.Kind == engine.Destroyed || e.Kind == engine.Damaged || e.Kind == engine.Crashed
}

// partyBeatLength takes one step of a whole stack or one combat, with all the losses that come of it.
func partyBeatLength(script []engine.Event) int {
	var lead *engine.Event
	for i, e := range script {
		switch {
		case e.Kind == engine.TurnBegan || e.Kind == engine.GameEnded || e.Kind == engine.OrdersAwaited:
			return max(i, 1)
		case eventTimes[e.Kind] == 0:
		case lead == nil:
			lead = &script[i]
		case isLoss(e):
		case isFight(e) || e.Kind != lead.Kind || e.From != lead.From || e.At != lead.At:
			return i
		}
	}
	return len(script)
}

// concernsPlayer tells whether a beat of the others' is worth leaving the present view for: a fight or a raid where
// the seat has units or a territory, or the loss of one. Their marches and their other wars only show if they are in view.
func (t *Table) concernsPlayer(events []engine.Event) bool {
	view := t.session.View()
	return slices.ContainsFunc(events, func(e engine.Event) bool {
		if !isFight(e) && e.Kind != engine.Bombed && e.Kind != engine.CityTaken {
			return false
		}
		return view.IsCity(e.At) && view.Commands(t.shownOwner(e.At)) ||
			slices.ContainsFunc(t.stage.stacks[e.At], func(u engine.Unit) bool { return view.Commands(u.Force) })
	})
}

// beginParty is the part of begin that differs with stacks.
func (t *Table) beginParty(b *beat, stretch func(time.Duration) time.Duration) {
	s := &t.stage
	first := slices.IndexFunc(b.events, func(e engine.Event) bool { return eventTimes[e.Kind] > 0 })
	lead, bystander := b.events[max(first, 0)], s.othersMoving && !t.session.Watching()
	if g, moves := t.follow(b.events); moves && s.haste > 0.2 && (!bystander || t.concernsPlayer(b.events)) {
		b.glide, b.lead, t.camera.focus, s.wandered = g, stretch(glideTime), g.to, s.othersMoving
	}
	if first >= 0 && (t.inView(lead.At) || isStep(lead) && t.inView(lead.From)) {
		if b.lasts = stretch(eventTimes[lead.Kind]); lead.Kind == engine.Attacked {
			b.lasts = stretch(volleyTime)
		}
		if bystander && !t.concernsPlayer(b.events) {
			b.lasts /= 2
		}
		b.actors = t.castParty(b.events, lead)
	}
	var heard []engine.EventKind
	for _, e := range b.events {
		if (e.Kind < engine.TurnBegan || e.Kind == engine.CityTaken) && t.inView(e.At) && !slices.Contains(heard, e.Kind) {
			heard = append(heard, e.Kind)
			t.sound(e, scenario.Standard)
		}
	}
	for _, left := range t.partyBursts(b.events) {
		if left.since, left.lasts = s.since.Add(b.lead+b.lasts/2), max(stretch(burstTime), burstTime*7/10); t.inView(left.at) {
			s.bursts = append(s.bursts, left)
		}
	}
}

// castParty finds those who act as a beat's first event does. An attack names only one of them, and tells how many they are.
func (t *Table) castParty(events []engine.Event, lead engine.Event) []actor {
	if lead.Kind != engine.Attacked && !isStep(lead) || lead.From == lead.At {
		return nil
	}
	actors := t.stage.cast(slices.DeleteFunc(slices.Clone(events), func(e engine.Event) bool { return e.Kind != lead.Kind }), t.session.View())
	if lead.Kind != engine.Attacked {
		return actors
	}
	own := slices.Contains(t.split.units, lead.Unit)
	for i, u := range t.stage.stacks[lead.From] {
		if len(actors) < lead.Amount && i != actors[0].index && u.Force == lead.Force && u.Carrier == 0 && (!own || slices.Contains(t.split.units, u.ID) || fellIn(events, u.ID)) {
			actors = append(actors, actor{engine.Event{Kind: lead.Kind, Unit: u.ID, From: lead.From, At: lead.At}, u, lead.From, i})
		}
	}
	return actors
}

func fellIn(events []engine.Event, id scenario.UnitID) bool {
	return slices.ContainsFunc(events, func(e engine.Event) bool { return e.Kind == engine.Destroyed && e.Unit == id })
}

// partyBursts sums each side's losses at a location into one figure. Several at one location rise one above another.
func (t *Table) partyBursts(events []engine.Event) (bursts []burst) {
	add := func(b burst) {
		for _, earlier := range bursts {
			if earlier.at == b.at && earlier.text == b.text && earlier.halo == b.halo {
				return
			} else if earlier.at == b.at && earlier.text != "" {
				b.line++
			}
		}
		bursts = append(bursts, b)
	}
	for _, e := range events {
		b, leaves := t.burstOf(e, false)
		if e.Kind == engine.Destroyed {
			lost := slices.DeleteFunc(slices.Clone(events), func(o engine.Event) bool { return o.Kind != e.Kind || o.At != e.At || o.Side != e.Side })
			b.text, b.halo = fmt.Sprint("−", len(lost)), draw.Mix(draw.RGB(t.session.View().Scenario().Forces[lost[0].Force].Color), draw.Ink, 0.45)
		}
		if e.Kind == engine.Attacked && !slices.ContainsFunc(events, isLoss) {
			b.text, b.halo, leaves = "no hits", ui.Edge, true
		}
		if leaves {
			add(b)
		}
	}
	return bursts
}
