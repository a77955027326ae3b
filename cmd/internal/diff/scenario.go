package diff

import (
	"fmt"
	"reflect"
	"slices"

	"e2/cmd/internal/phrase"
	"e2/engine/scenario"
)

func (c *comparison) scenarios(a, b *scenario.Scenario) {
	mapA, mapB := a.Map, b.Map
	a, b = onOneWorld(a, b)
	both := func(topic string, things func(*scenario.Scenario) []thing) { c.list(topic, things(a), things(b)) }
	c.figures("general", "", general(a), general(b))
	// Sides that both versions take from their technology are told there.
	if !inheritsSides(a) || !inheritsSides(b) {
		c.sides(a.Sides, b.Sides, a.Forces, b.Forces)
	}
	c.figures("turns", "", seating(a), seating(b))
	c.set("briefings", briefings(a), briefings(b))
	c.layer("control", a.Map, b.Map, holder(a), holder(b))
	both("supply", supply)
	both("production", production)
	both("territories", territories)
	both("options", options)
	before, after := battle{Scenario: a, call: phrase.ByName}, battle{Scenario: b, call: phrase.ByName}
	c.list("objectives", before.objectives(), after.objectives())
	c.list("exits", before.exits(), after.exits())
	c.list("deployment", before.units(), after.units())
	c.list("events", before.events(), after.events())
	c.figures("victory", "", ending(a), ending(b))
	c.set("victory", levels(a), levels(b))
	c.set("victory", scoring(a, b), scoring(b, a))
	c.set("music", musicOf(a), musicOf(b))
	c.maps(mapA, mapB)
	c.technologies(a.Technology, b.Technology)
}

func inheritsSides(s *scenario.Scenario) bool {
	return slices.Equal(s.Sides, s.Technology.Sides) && reflect.DeepEqual(s.Forces, s.Technology.Forces)
}

func general(s *scenario.Scenario) []property {
	start := ""
	if m := s.Start; m != nil {
		// The clock shows the time of day only for short turns.
		hourly := scenario.Scenario{Start: m, Technology: &scenario.Technology{TurnLength: scenario.TurnLength{Count: 1, Unit: "hours"}}}
		start = hourly.Clock(1)
	}
	return append(heading(s.Name, s.Title, s.Description, s.Credits), property{name: "start", value: start})
}

func briefings(s *scenario.Scenario) (things []thing) {
	for side, text := range s.Briefings {
		if text != "" {
			things = append(things, thing{subject: s.Sides[side].Name, properties: properties("", quoted(text))})
		}
	}
	return things
}

func holder(s *scenario.Scenario) func(scenario.Location) string {
	return func(at scenario.Location) string {
		if force := s.Control[s.Map.Index(at)]; force > 0 {
			return s.Forces[force-1].Name
		}
		return ""
	}
}

// site is a thing at a location, known again by that location or by the place that has moved with it.
func site(m *scenario.Map, at scenario.Location, figures ...any) thing {
	t := thing{subject: phrase.Where(m, at), keys: []string{at.String(), ""}, properties: properties(figures...)}
	t.summary = t.describe()
	t.properties = append(t.properties, property{name: "at", value: at.String()})
	if i := slices.IndexFunc(m.Places, func(p scenario.Place) bool { return p.At == at }); i >= 0 {
		t.keys[1] = m.Places[i].Name
	}
	return t
}

func supply(s *scenario.Scenario) []thing {
	return listOf(s.Supply, func(at *scenario.Location) thing { return site(s.Map, *at, "", "a source") })
}

func production(s *scenario.Scenario) []thing {
	return listOf(s.Production, func(p *scenario.Production) thing {
		return site(s.Map, p.At, "builds", s.Technology.Types[p.Type].Name)
	})
}

func options(s *scenario.Scenario) []thing {
	return listOf(s.Options, func(o *scenario.Option) thing {
		return thing{subject: o.Name, properties: properties("title", quoted(o.Title), "default", phrase.OnOff(o.On))}
	})
}

func levels(s *scenario.Scenario) []thing {
	return listOf(s.Victory.Levels, func(level *scenario.Level) thing {
		return thing{
			subject: "level " + quoted(level.Name), keys: []string{level.Name, fmt.Sprint(level.Lead)},
			summary: fmt.Sprint("lead ", level.Lead), properties: properties("name", quoted(level.Name), "lead", level.Lead),
		}
	})
}

func ending(s *scenario.Scenario) []property {
	return slices.Concat(
		unless(s.Victory.Turns == 0, properties("last turn", s.Victory.Turns)),
		unless(s.Victory.Points == 0, properties("points goal", s.Victory.Points)),
		properties("conquest", s.Victory.Conquest), nonZero("capitals to take", s.Victory.Capitals),
	)
}

// scoring lists the multipliers and values of the sides and types that the other version has too.
func scoring(s, other *scenario.Scenario) (things []thing) {
	for side, by := range s.Victory.Scoring {
		if name := s.Sides[side].Name; other.SideIndex(name) != scenario.Nobody {
			things = append(things, thing{subject: "score of " + name, properties: properties("objectives", by.Objectives, "control", by.Control, "kills", by.Kills, "territories", by.Territories)})
		}
	}
	for i, kind := range s.Technology.Types {
		if other.Technology.TypeIndex(kind.Name) >= 0 {
			things = append(things, thing{subject: "value of " + kind.Name, properties: properties("", s.Victory.Values[i])})
		}
	}
	return things
}
