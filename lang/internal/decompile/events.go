package decompile

import (
	"maps"
	"strings"

	"e2/engine/scenario"
)

func (b *battleWriter) declareWeather(own []scenario.Weather) {
	b.kinds = maps.Clone(b.Weather)
	for _, kind := range own {
		if kind.Label == "" {
			kind.Label = b.Title(kind.Kind)
		}
		b.kinds[kind.Kind] = kind
		b.line(b.weather(kind, scenario.Weather{Label: b.Title(kind.Kind)}))
	}
}

func (b *battleWriter) weather(weather, usual scenario.Weather) string {
	differing := func(word string, value, otherwise int) string { return when(value != otherwise, word, modifier(value)) }
	return phrase("weather", b.name(weather.Kind), when(weather.Label != usual.Label, quote(weather.Label)), braced(
		differing("attack", weather.Attack, usual.Attack), differing("defend", weather.Defend, usual.Defend),
		differing("fire", weather.Fire, usual.Fire), differing("land_move", weather.LandMove, usual.LandMove),
		differing("sea_move", weather.SeaMove, usual.SeaMove), differing("sighting", weather.Sighting, usual.Sighting),
	))
}

// events keeps their order, which is that in which they happen within a turn.
func (b *battleWriter) events() {
	underOptions(b, b.s.Events, func(e scenario.Event) *scenario.Expr { return e.If }, func(events []scenario.Event) {
		for name, cues := range runs(events, func(e scenario.Event) string { return e.Name }) {
			if name == "" {
				b.lines(spellAll(cues, b.unnamedEvent))
			} else {
				b.line(tall("event "+b.name(name), spellAll(cues, b.cue)...))
			}
		}
	})
}

func (b *battleWriter) unnamedEvent(e scenario.Event) string {
	if e.Cue() == "turn 1" && len(e.Actions) == 1 && e.Actions[0].Kind == scenario.GivePlan {
		return b.action(e.Actions[0])
	}
	return b.cue(e)
}

func (b *battleWriter) cue(e scenario.Event) string {
	if e.IsTrigger() {
		e.When = new(b.respelled(*e.When))
	}
	first, rest, isTall := strings.Cut(enclosed(e.Cue(), spellAll(e.Actions, b.action)...), "\n")
	if first = phrase(first, b.clockComment(e)); isTall {
		return first + "\n" + rest
	}
	return first
}

// clockComment tells when an event's turns start. An at would hide the turn, and the built file holds only that.
func (b *battleWriter) clockComment(e scenario.Event) string {
	if e.IsTrigger() || b.s.Start == nil {
		return ""
	}
	from, to := b.s.Clock(e.First), b.s.Clock(e.Last)
	date, _, _ := strings.Cut(from, ", ")
	return phrase("#", from, when(to != from, "to", strings.TrimPrefix(to, date+", ")))
}
