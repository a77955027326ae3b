package decompile

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"time"

	"e2/engine/scenario"
	"e2/lang/internal/schema"
)

// battleWriter writes one scenario.
type battleWriter struct {
	*writer
	*atlas
	s *scenario.Scenario
	// kinds are the standard kinds of weather and the scenario's own.
	kinds map[string]scenario.Weather
}

func (w *writer) scenario(s *scenario.Scenario, ownWeather []scenario.Weather) {
	b := &battleWriter{writer: w, s: s}
	b.declareWeather(ownWeather)
	b.atlas = w.newAtlas(s.Map, b.rivalsOfPlaces()...)
	w.gap()
	w.block(func() {
		for _, paragraph := range []func(){b.opening, b.options, b.parties, b.briefings, b.territory, b.territories, b.production, b.goals, b.deployment, b.events, b.victory} {
			paragraph()
			w.gap()
		}
	}, "scenario", w.titled(s.Name, s.Title))
}

func (b *battleWriter) side(i int) string  { return b.name(b.s.Sides[i].Name) }
func (b *battleWriter) force(i int) string { return b.name(b.s.Forces[i].Name) }

func (b *battleWriter) opening() {
	b.line(description(b.s.Description))
	b.credits(b.s.Credits)
	if b.s.Music != nil {
		b.line("music", quote(recordingPath(b.s.Music)))
	}
	b.line("map", b.name(b.s.Map.Name))
	b.line("technology", b.name(b.s.Technology.Name))
	if start := b.s.Start; start != nil {
		year := whole(start.Year)
		if start.Year <= 0 {
			year = whole(1-start.Year) + " BC"
		}
		clock := when(start.Hour+start.Minute > 0, fmt.Sprintf("%02d:%02d", start.Hour, start.Minute))
		b.line("start", quote(phrase(whole(start.Day), time.Month(start.Month).String(), year, clock)))
	}
}

func (b *battleWriter) options() {
	for _, option := range b.s.Options {
		b.line("option", b.titled(option.Name, option.Title), when(option.On, "yes"))
	}
}

func (b *battleWriter) parties() {
	if t := b.s.Technology; !slices.Equal(b.s.Sides, t.Sides) || !reflect.DeepEqual(b.s.Forces, t.Forces) {
		b.sides(b.s.Sides, b.s.Forces, nil)
	}
	b.line(when(b.s.TurnOrder != nil, "turn_order", phrase(spellAll(b.s.TurnOrder, b.force)...)))
	b.line(setting(schema.Scenario, "visibility", b.s.Visibility.String()))
}

func (b *battleWriter) briefings() {
	for side, text := range b.s.Briefings {
		b.line(when(text != "", "briefing", b.side(side), prose(text)))
	}
}

func (b *battleWriter) territory() {
	for force := range b.s.Forces {
		b.list("control "+b.force(force), b.eachArea(territoryOf(b.s, force), b.regions))
	}
	b.list("supply", spellAll(b.s.Supply, b.location))
}

func (b *battleWriter) goals() {
	for _, objective := range b.s.Objectives {
		b.line(b.guarded(objective.If, b.objective(objective)))
	}
	for _, exit := range b.s.Exits {
		b.line(b.guarded(exit.If, b.exit(exit)))
	}
}

// guarded puts an if around statements that depend on options.
func (b *battleWriter) guarded(asks *scenario.Expr, statements ...string) string {
	if asks == nil {
		return strings.Join(statements, "\n")
	}
	return enclosed("if "+b.condition(asks), statements...)
}

func (b *battleWriter) objective(o scenario.Objective) string {
	paid := "at_end"
	if o.PerTurn {
		paid = "per_turn"
	}
	if o.For != "" {
		paid += " for " + b.name(o.For)
	}
	return phrase("objective", b.location(o.At), whole(o.Points), paid)
}

func (b *battleWriter) exit(exit scenario.Exit) string {
	return phrase("exit", b.who(exit.Who), b.areas(exit.Areas), when(exit.Points != 0, whole(exit.Points)))
}

func (b *battleWriter) victory() {
	v, t := b.s.Victory, b.s.Technology
	statements := []string{when(v.Conquest, "conquest"), when(v.Capitals > 0, "capitals", whole(v.Capitals)), when(v.Turns > 0, "turns", whole(v.Turns)), when(v.Points > 0, "points", whole(v.Points))}
	for side, scoring := range v.Scoring {
		statements = append(statements, optional("score "+b.side(side),
			setting(schema.Scoring, "objectives", whole(scoring.Objectives)), setting(schema.Scoring, "control", whole(scoring.Control)),
			setting(schema.Scoring, "kills", whole(scoring.Kills)), when(t.Economy != nil, setting(schema.Scoring, "territories", whole(scoring.Territories))),
		))
	}
	for i, value := range v.Values {
		statements = append(statements, when(value != b.inheritedValue(i), "value", b.name(t.Types[i].Name), whole(value)))
	}
	for _, level := range v.Levels {
		statements = append(statements, phrase("level", quote(level.Name), whole(level.Lead)))
	}
	b.line(optional("victory", statements...))
}

// inheritedValue passes over abstract ancestors, since a built file holds no value for them.
func (b *battleWriter) inheritedValue(unitType int) int {
	t := b.s.Technology
	for name := t.Types[unitType].Parent; name != ""; {
		parent := t.KindIndex(name)
		if parent < len(t.Types) {
			return b.s.Victory.Values[parent]
		}
		name = t.Bases[parent-len(t.Types)].Parent
	}
	return 1
}
