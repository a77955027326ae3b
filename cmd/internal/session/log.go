package session

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"e2/cmd/internal/phrase"
	"e2/engine"
	"e2/engine/scenario"
)

// Tone says how an entry bears on the side.
type Tone uint8

const (
	Plain Tone = iota
	Heading
	Good
	Bad
	// Message is the scenario's own voice.
	Message
)

// Entry is one line of the log.
type Entry struct {
	Text string `cbor:"text"`
	Tone Tone   `cbor:"tone,omitempty"`
	// At is where it happened, if it is Placed.
	At     scenario.Location `cbor:"at"`
	Placed bool              `cbor:"placed,omitempty"`
}

const logLength = 20_000

// Log is what the commander has seen, in words, oldest first. A slice that it has given out never changes.
func (s *Session) Log() []Entry { return s.log }

// TakeNews gives the events that the side has seen since the last call. The computer waits until they are taken.
func (s *Session) TakeNews() []engine.Event {
	news := s.news
	s.news = nil
	return news
}

// HasNews tells whether TakeNews would give any.
func (s *Session) HasNews() bool { return len(s.news) > 0 }

// hear is for the commander who has the screen.
func (s *Session) hear(events []engine.Event) {
	first := len(s.news)
	for _, event := range events {
		if seen, saw := s.witness(event); saw {
			s.news = append(s.news, seen)
			s.revision++
		}
	}
	news := s.news[first:]
	if s.goesByStacks() {
		var d digest
		for _, e := range news {
			d.add(e)
		}
		for _, it := range d.items {
			s.enterItem(it)
		}
		return
	}
	for i, e := range news {
		if told := true; e.Kind == engine.Damaged && s.appointed.Technology.Combat.Duel {
			if e.Amount, told = sumOfHits(news, i); !told {
				continue
			}
		}
		entry := s.Describe(e)
		if Missed(news[i:]) {
			entry.Text = strings.TrimSuffix(entry.Text, ".") + ": no hit seen."
		}
		s.enter(e, entry)
	}
}

// enter writes an event's entry with its place. A nation's production cycle comes before its orders are awaited, and
// already belongs under its heading.
func (s *Session) enter(e engine.Event, entry Entry) {
	if len(s.appointed.TurnOrder) > 0 && (e.Kind == engine.Produced || e.Kind == engine.OrdersAwaited) {
		if e.Kind == engine.Produced {
			e.Seat = s.seen().SeatOf(e.Force)
		}
		heading, latest := s.seatHeading(e.Seat), len(s.log)-1
		for latest >= 0 && s.log[latest].Tone != Heading {
			latest--
		}
		if latest < 0 || s.log[latest] != heading {
			s.write(heading)
		}
	}
	if at := placeOf(e); at != scenario.Nowhere() {
		entry.At, entry.Placed = at, true
	}
	s.write(entry)
}

// placeOf gives where an event happened, or Nowhere.
func placeOf(e engine.Event) scenario.Location {
	placed := []engine.EventKind{
		engine.CityTaken, engine.Detonated, engine.ObjectiveTaken, engine.ReinforcementsLost, engine.ReinforcementsWait, engine.Constructed, engine.Wrecked,
	}
	if e.Kind < engine.TurnBegan || slices.Contains(placed, e.Kind) {
		return e.At
	}
	return scenario.Nowhere()
}

// witness gives an event as the best placed of the commander's seats saw it.
func (s *Session) witness(event engine.Event) (seen engine.Event, saw bool) {
	if s.design.fogless {
		event = event.Overseen(s.seat)
	}
	for _, seat := range s.posts[s.shown].seats {
		if e, sees := event.For(seat); sees && (!saw || e.SeenBy != 0) {
			seen, saw = e, true
		}
	}
	return seen, saw
}

// Missed tells whether some news starts with a shot that was not seen to hit. No event says so.
func Missed(news []engine.Event) bool {
	return news[0].Kind == engine.Fired && (len(news) == 1 || news[1].Kind != engine.Damaged)
}

func (s *Session) write(entry Entry) {
	if entry.Text != "" {
		s.posts[s.shown].written++
		s.log = append(s.log[max(len(s.log)+1-logLength, 0):], entry)
	}
}

func say(tone Tone, format string, args ...any) Entry {
	return Entry{Text: fmt.Sprintf(format, args...), Tone: tone}
}

// tones are those of a side's gain and of its loss.
func (s *Session) tones(side int) (gain, loss Tone) {
	if side != s.side {
		return Bad, Good
	}
	return Good, Bad
}

// Describe words an event of the news. It gives no text for what the map tells well enough.
func (s *Session) Describe(e engine.Event) Entry {
	gain, loss := s.tones(e.Side)
	name, known := cmp.Or(e.Name, "An unidentified unit"), s.View().Scenario()
	switch e.Kind {
	case engine.Retreated:
		return say(loss, "%s falls back to %s.", name, s.Spot(e.At))
	case engine.Attacked:
		return say(Plain, "%s attacks %s.", name, s.Spot(e.At))
	case engine.Fired:
		return say(Plain, "%s fires on %s.", name, s.Spot(e.At))
	case engine.Damaged:
		if e.Amount == 0 {
			return say(Plain, "%s is unharmed.", name)
		}
		return say(loss, "%s loses %d.", name, e.Amount)
	case engine.Destroyed:
		return say(loss, "%s is destroyed.", name)
	case engine.Demoralized:
		return say(loss, "%s is demoralized.", name)
	case engine.Rallied:
		return say(gain, "%s rallies.", name)
	case engine.CutOff:
		return say(loss, "%s is out of supply.", name)
	case engine.Resupplied:
		return say(gain, "%s is in supply again.", name)
	case engine.ModeChanged:
		return say(Plain, "%s is in %s mode.", name, e.Text)
	case engine.Sighted:
		return say(Plain, "%s is sighted at %s.", name, s.Spot(e.At))
	case engine.Arrived:
		return say(gain, "%s arrives at %s.", name, s.Spot(e.At))
	case engine.Withdrew:
		// The event may be from before an edit that took its type away.
		if types := s.appointed.Technology.Types; e.Type >= 0 && e.Type < len(types) && types[e.Type].Missile != nil {
			return say(Plain, "%s is spent.", name)
		}
		return say(Plain, "%s leaves the field.", name)
	case engine.Replenished:
		return say(gain, "%s gains %d in replacements.", name, e.Amount)
	case engine.Halted:
		return say(Plain, "%s is halted before %s.", name, s.Spot(e.At))
	case engine.OrderDropped:
		return say(loss, "%s drops its order: it %s.", name, e.Text)
	case engine.TurnBegan:
		if time := phrase.Time(known, e.Amount); time != "" {
			return say(Heading, "Turn %d, %s", e.Amount, time)
		}
		return say(Heading, "Turn %d", e.Amount)
	case engine.Crashed, engine.Conquered, engine.ShotDown, engine.Wrecked:
		return Entry{Text: phrase.News(known, e), Tone: loss}
	case engine.Boarded, engine.Woke, engine.TurnedBack, engine.Garrisoned, engine.Detonated, engine.Landed, engine.Swept:
		return Entry{Text: phrase.News(known, e)}
	case engine.Produced:
		return s.describeCycle(e.Force)
	case engine.CityTaken:
		return Entry{Text: s.describeCapture(e), Tone: gain}
	case engine.Granted:
		if e.Amount < 0 {
			gain = loss
		}
		fallthrough
	case engine.Exited, engine.Built, engine.Bombed, engine.Constructed, engine.Improved:
		return Entry{Text: phrase.News(known, e), Tone: gain}
	case engine.Transferred, engine.ReinforcementsWait:
		return Entry{Text: phrase.News(known, e), Tone: Plain}
	case engine.PlanGiven:
		return say(Plain, "Plan for %s: %s.", s.Troops(e.Plan.Who), s.Duty(e.Plan.Stance, e.Plan.Areas))
	case engine.WeatherChanged:
		if e.Name != "" {
			return say(Plain, "The weather in %s is now: %s.", s.Region(e.Name), e.Text)
		}
		return say(Plain, "The weather is now: %s.", e.Text)
	case engine.Announced:
		return say(Message, "%s", e.Text)
	case engine.Awarded:
		return say(gain, "%s: %+d to the score.", known.Sides[e.Side].Title, e.Amount)
	case engine.ObjectiveTaken:
		return say(gain, "%s falls to %s.", s.Spot(e.At), known.Sides[e.Side].Title)
	case engine.MapChanged:
		return say(Plain, "The map has changed.")
	case engine.ReinforcementsLost:
		return say(loss, "%s could not arrive at %s.", phrase.Count(e.Amount, "reinforcement"), s.Spot(e.At))
	case engine.Resigned:
		return say(loss, "%s resigns.", s.seen().Seats()[e.Seat].Title)
	case engine.GameEnded:
		return say(Heading, "%s", s.Result())
	}
	return Entry{}
}

// Result words the end of a game that is over.
func (s *Session) Result() string {
	return phrase.Result(s.appointed, s.seen().Winner(), s.seen().Level())
}

// Region names an area by its label, if it has one.
func (s *Session) Region(name string) string {
	if region := s.View().Map().Region(name); region != nil && region.Label != "" {
		return region.Label
	}
	return strings.ReplaceAll(name, "_", " ")
}

// Spot names a location by its label as well, if it has one.
func (s *Session) Spot(at scenario.Location) string {
	for _, place := range s.View().Map().Places {
		if place.At == at && place.Label != "" {
			return fmt.Sprintf("%s (%v)", place.Label, at)
		}
	}
	return at.String()
}
