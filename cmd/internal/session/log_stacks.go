package session

import (
	"fmt"
	"slices"

	"e2/cmd/internal/phrase"
	"e2/engine"
)

// goesByStacks tells a game whose units are counted rather than named, so that its log sums them up.
func (s *Session) goesByStacks() bool {
	tech := s.appointed.Technology
	return tech.Stacks != nil || tech.Combat.Volley
}

// enterItem writes an item's line, in place of the last if it goes on from that.
func (s *Session) enterItem(it *item) {
	p, last := s.posts[s.shown], len(s.log)-1
	if it.line = s.describeItem(it); it.line.Text == "" {
		s.enter(it.Event, it.line)
		return
	}
	if p.latest != nil && last >= 0 && s.log[last].Text == p.latest.line.Text {
		if both := p.latest.joinedBy(it); both != nil {
			it, s.log, p.written = both, slices.Clip(s.log[:last]), p.written-1
			it.line = s.describeItem(it)
		}
	}
	p.latest = it
	s.enter(it.Event, it.line)
}

// describeItem gives no text for an ally's march, of which there are many and which the map tells well enough.
func (s *Session) describeItem(it *item) Entry {
	if it.units == nil {
		return s.Describe(it.Event)
	}
	from := s.appointed
	force, units, where := from.Forces[it.Force].Title, it.units.words(from.Technology), s.Spot(it.At)
	gain, loss := s.tones(it.Side)
	switch it.Kind {
	case engine.Attacked:
		return s.describeVolley(it)
	case engine.Moved:
		if it.Side == s.side && !s.posts[s.shown].forces[it.Force] {
			return Entry{}
		}
		return say(Plain, "%s moves %s from %s to %s.", force, units, s.Spot(it.From), where)
	case engine.Destroyed:
		return say(loss, "%s loses %s at %s.", force, units, where)
	case engine.Sighted:
		return say(Plain, "Sighted at %s: %s (%s).", where, units, force)
	case engine.Arrived:
		return say(gain, "%s brings %s on at %s.", force, units, where)
	case engine.Built:
		if from.Technology.Types[it.Type].Build != nil {
			return say(gain, "%s has %s ready at %s.", force, units, where)
		}
		return say(gain, "%s buys %s at %s for %d.", force, units, where, it.units.worth(from.Technology))
	case engine.Withdrew:
		return say(Plain, "%s stands down %s at %s.", force, units, where)
	case engine.Boarded:
		return say(Plain, "%s takes %s aboard at %s.", force, units, where)
	case engine.Landed:
		return say(Plain, "%s lands %s at %s.", force, units, where)
	case engine.ShotDown:
		return say(loss, "%s loses %s to the flak of %s.", force, units, where)
	case engine.Crashed:
		if from.Technology.Types[it.Type].Fuel != nil {
			return say(loss, "%s loses %s at %s, out of fuel.", force, units, where)
		}
		return say(loss, "%s loses %s at %s, with nowhere to land.", force, units, where)
	}
	e := it.Event
	if others := it.units.count() - 1; others > 0 {
		e.Name += fmt.Sprintf(", with %d more,", others)
	}
	return s.Describe(e)
}

func (s *Session) describeVolley(v *item) Entry {
	from := s.appointed
	text := fmt.Sprintf("%s attacks %s with %s", from.Forces[v.Force].Title, s.Spot(v.At), phrase.Count(v.Amount, "unit"))
	if v.rounds > 1 {
		text += fmt.Sprintf(" in %d volleys", v.rounds)
	}
	lost, slain := v.units.words(from.Technology), v.slain.words(from.Technology)
	switch {
	case lost == "" && slain == "":
		text += ", with no loss to either side"
	case slain == "":
		text += ", and loses " + lost + " for no gain"
	case lost == "":
		text += ", and destroys " + slain + " without loss"
	default:
		text += ", and destroys " + slain + " for the loss of " + lost
	}
	if v.advanced {
		text += ". It moves in"
	}
	balance := v.slain.worth(from.Technology) - v.units.worth(from.Technology)
	switch gain, loss := s.tones(v.Side); {
	case v.advanced || balance > 0:
		return say(gain, "%s.", text)
	case balance < 0:
		return say(loss, "%s.", text)
	}
	return say(Plain, "%s.", text)
}
