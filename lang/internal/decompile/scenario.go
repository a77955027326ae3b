package decompile

import (
	"fmt"
	"slices"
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
		for _, paragraph := range []func(){b.opening, b.parties, b.briefings, b.territory, b.deployment, b.events, b.victory} {
			paragraph()
			w.gap()
		}
	}, "scenario", w.titled(s.Name, s.Title))
}

func (b *battleWriter) side(i int) string  { return b.name(b.s.Sides[i].Name) }
func (b *battleWriter) force(i int) string { return b.name(b.s.Forces[i].Name) }

func (b *battleWriter) opening() {
	b.line(description(b.s.Description))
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

func (b *battleWriter) parties() {
	if t := b.s.Technology; !slices.Equal(b.s.Sides, t.Sides) || !slices.Equal(b.s.Forces, t.Forces) {
		b.sides(b.s.Sides, b.s.Forces, nil)
	}
}

func (b *battleWriter) briefings() {
	for side, text := range b.s.Briefings {
		b.line(when(text != "", "briefing", b.side(side), prose(text)))
	}
}

func (b *battleWriter) territory() {
	for force := range b.s.Forces {
		b.list("control "+b.force(force), spellAll(territoryOf(b.s, force), b.area))
	}
	b.list("supply", spellAll(b.s.Supply, b.location))
	for _, objective := range b.s.Objectives {
		paid := "at_end"
		if objective.PerTurn {
			paid = "per_turn"
		}
		b.line("objective", b.location(objective.At), whole(objective.Points), paid)
	}
}

// deployment keeps the units' order, so a force may have several blocks.
func (b *battleWriter) deployment() {
	for units := b.s.Units; len(units) > 0; {
		force := units[0].Force
		b.block(func() {
			for ; len(units) > 0 && units[0].Force == force; units = units[1:] {
				b.line(b.unit(units[0], b.location(units[0].At)))
			}
		}, "deploy", b.force(force))
	}
}

func (b *battleWriter) unit(unit scenario.Unit, location string) string {
	kind := &b.s.Technology.Types[unit.Type]
	return phrase(b.name(kind.Name), location, when(unit.Name != "", quote(unit.Name)), braced(
		when(unit.Strength != kind.Strength, "strength", whole(unit.Strength)),
		when(unit.FireStrength != kind.MaxFireStrength(), "fire_strength", whole(unit.FireStrength)),
		setting(schema.UnitState, "mode", unit.Mode.String()),
	))
}

func (b *battleWriter) victory() {
	v, t := b.s.Victory, b.s.Technology
	statements := []string{when(v.Turns > 0, "turns", whole(v.Turns)), when(v.Points > 0, "points", whole(v.Points))}
	for side, scoring := range v.Scoring {
		statements = append(statements, optional("score "+b.side(side),
			setting(schema.Scoring, "objectives", whole(scoring.Objectives)), setting(schema.Scoring, "control", whole(scoring.Control)),
			setting(schema.Scoring, "kills", whole(scoring.Kills)),
		))
	}
	for i, value := range v.Values {
		inherited := 1
		if parent := t.TypeIndex(t.Types[i].Parent); parent >= 0 {
			inherited = v.Values[parent]
		}
		statements = append(statements, when(value != inherited, "value", b.name(t.Types[i].Name), whole(value)))
	}
	b.line(optional("victory", statements...))
}
