package session

import (
	"fmt"

	"e2/cmd/internal/phrase"
	"e2/engine"
	"e2/engine/scenario"
)

// seatHeading opens a nation's part of the log.
func (s *Session) seatHeading(seat int) Entry {
	return Entry{Text: fmt.Sprintf("Turn %d: %s", s.seen().Turn(), s.seen().Seats()[seat].Title), Tone: Heading}
}

// describeCycle goes by the force's account, which only its own seat hears of.
func (s *Session) describeCycle(force int) Entry {
	cycle := s.viewOf(s.seen().SeatOf(force)).Account(force).Cycle
	entry := Entry{Text: phrase.Cycle(s.appointed.Forces[force].Title, cycle)}
	if _, support := cycle.Outcome(); support < scenario.One {
		entry.Tone = Bad
	}
	return entry
}

// describeCapture tells a liberation from a conquest, and says what a capital counts for.
func (s *Session) describeCapture(e engine.Event) string {
	from := s.seen().Scenario()
	t, is := s.seen().TerritoryAt(e.At)
	if !is || t.Founder == scenario.Nobody || e.Force == scenario.Nobody || e.Amount == scenario.Nobody {
		return phrase.News(from, e)
	}
	where, founder := phrase.Where(from.Map, e.At), from.Forces[t.Founder]
	captor, former := from.Forces[e.Force].Title, from.Forces[e.Amount].Title
	switch {
	case e.Force == t.Founder && t.Capital:
		return fmt.Sprintf("%s, the capital of %s, is liberated from %s.", where, founder.Title, former)
	case e.Force == t.Founder:
		return fmt.Sprintf("%s is won back from %s for %s.", where, former, founder.Title)
	case !t.Capital:
		return phrase.News(from, e)
	}
	text := fmt.Sprintf("%s takes %s, the capital of %s.", captor, where, founder.Title)
	if needed := from.Victory.Capitals; needed > 0 && founder.Side != e.Side && !from.Sides[founder.Side].Neutral {
		text += fmt.Sprintf(" That makes %d of %d for %s.", s.seen().Capitals(e.Side), needed, from.Sides[e.Side].Title)
	}
	return text
}
