package decompile

import (
	"maps"
	"slices"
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
		b.line(b.weather(kind, scenario.Weather{Label: b.Title(kind.Kind)}, ""))
	}
}

func (b *battleWriter) weather(weather, usual scenario.Weather, region string) string {
	if region != "" {
		region = "in " + b.name(region)
	}
	differing := func(word string, value, otherwise int) string { return when(value != otherwise, word, modifier(value)) }
	return phrase("weather", b.name(weather.Kind), when(weather.Label != usual.Label, quote(weather.Label)), region, braced(
		differing("attack", weather.Attack, usual.Attack), differing("defend", weather.Defend, usual.Defend),
		differing("fire", weather.Fire, usual.Fire), differing("land_move", weather.LandMove, usual.LandMove),
		differing("sea_move", weather.SeaMove, usual.SeaMove), differing("sighting", weather.Sighting, usual.Sighting),
	))
}

// events keeps their order, which is that in which they happen within a turn.
func (b *battleWriter) events() {
	for _, run := range runs(b.s.Events, func(e scenario.Event) [2]string { return [2]string{e.Name, b.condition(e.If)} }) {
		if name := run[0].Name; name != "" {
			b.gap()
			b.line(b.guarded(run[0].If, enclosed("event "+b.name(name), spellAll(run, b.cue)...)))
			b.gap()
		} else {
			b.line(b.guarded(run[0].If, b.unnamedEvents(run)...))
		}
	}
}

// unnamedEvents writes the plans of turn 1 without a cue, but never two events running: they would become one.
func (b *battleWriter) unnamedEvents(events []scenario.Event) (statements []string) {
	bare := false
	for _, e := range events {
		if bare = !bare && isOpeningPlans(e); bare {
			statements = append(statements, spellAll(e.Actions, b.action)...)
		} else {
			statements = append(statements, b.cue(e))
		}
	}
	return statements
}

func isOpeningPlans(e scenario.Event) bool {
	return e.Cue() == "turn 1" && len(e.Actions) > 0 && !slices.ContainsFunc(e.Actions, func(a scenario.Action) bool { return a.Kind != scenario.GivePlan })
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
