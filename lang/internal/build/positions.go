package build

import (
	"cmp"
	"fmt"
	"slices"

	"e2/engine/scenario"
	"e2/lang/internal/lint"
	"e2/lang/internal/source"
)

// Positions says where the parts of a scenario were written. It works nothing out until it is asked.
type Positions struct {
	scenario *scenario.Scenario
	origins  *lint.Origins
	ground   *canvas
	// Lineage names the scenario and those that it extends.
	Lineage []string
}

// Written is a thing on the map, in words, and the statement or the row that put it there.
type Written struct {
	What string
	Span source.Span
}

func (b *battle) positions() *Positions {
	p := &Positions{scenario: b.Scenario, origins: new(b.origins), ground: b.ground}
	for ; b != nil; b = b.parent {
		p.Lineage = append(p.Lineage, b.Name)
	}
	return p
}

// Head is the scenario's name, where it is declared.
func (p *Positions) Head() source.Span { return p.origins.Scenario }

// Unit finds a unit of a game with these options. An unnamed unit's identity depends on which others take part, so
// the roster is made from a copy of the scenario in which each unit has the number of its span for a strength.
func (p *Positions) Unit(id scenario.UnitID, options map[string]bool) source.Span {
	var spans []source.Span
	numbered := func(units []scenario.Unit, written []source.Span) []scenario.Unit {
		units = slices.Clone(units)
		for i := range units {
			units[i].Strength, spans = len(spans), append(spans, written[i])
		}
		return units
	}
	var within func([]scenario.Action) []scenario.Action
	within = func(actions []scenario.Action) []scenario.Action {
		copied := slices.Clone(actions)
		for i := range actions {
			copied[i].Units, copied[i].Actions = numbered(actions[i].Units, p.origins.Actions[&actions[i]].Units), within(actions[i].Actions)
		}
		return copied
	}
	s := *p.scenario
	s.Units, s.Events = numbered(s.Units, p.origins.Units), slices.Clone(s.Events)
	for i := range s.Events {
		s.Events[i].Actions = within(s.Events[i].Actions)
	}
	for _, recruit := range s.With(options).Roster() {
		if recruit.ID == id {
			return spans[recruit.Strength]
		}
	}
	return source.Span{}
}

// At lists what a game with these options has at a location, the most particular first. Units are left out.
func (p *Positions) At(at scenario.Location, options map[string]bool) (found []Written) {
	s := p.scenario
	if !s.Map.Contains(at) {
		return nil
	}
	chosen := s.With(options)
	inPlay := func(condition *scenario.Expr) bool {
		holds, _ := chosen.Settles(condition)
		return holds
	}
	add := func(span source.Span, format string, args ...any) {
		found = append(found, Written{fmt.Sprintf(format, args...), cmp.Or(span, p.ground.origin(false, at))})
	}
	for i, objective := range slices.Backward(s.Objectives) {
		if objective.At == at && inPlay(objective.If) {
			add(p.origins.Objectives[i], "the objective at %v", at)
		}
	}
	for _, place := range s.Map.Places {
		if place.At == at {
			add(p.ground.namedAt["place "+place.Name], "the place %s", place.Name)
		}
	}
	for i, exit := range s.Exits {
		if exit.Areas.Contains(at) && inPlay(exit.If) {
			add(p.origins.Exits[i], "the exit for %v", exit.Who)
		}
	}
	for _, region := range s.Map.Regions {
		if region.Areas.Contains(at) {
			add(p.ground.namedAt["area "+region.Name], "the area %s", region.Name)
		}
	}
	if road := p.ground.origin(true, at); s.Map.Networks[s.Map.Index(at)] != 0 && road != p.ground.sizedBy.Head {
		add(road, "the road at %v", at)
	}
	add(source.Span{}, "the %s at %v", s.Map.Terrains[s.Map.Cells[s.Map.Index(at)]].Name, at)
	return found
}
