package project

import (
	"slices"

	"e2/engine/scenario"
	"e2/lang"
)

// Origins says where a loaded scenario was written, by paths as the user would type them.
type Origins struct {
	// Path is the file that declares the scenario.
	Path      string
	source    Source
	positions lang.Positions
}

func originsOf(p *Project, s *scenario.Scenario) *Origins {
	for _, source := range p.Sources {
		if positions, declares := source.Positions[s]; declares {
			return &Origins{source.Path, source, positions}
		}
	}
	return nil
}

func (o *Origins) spelled(what string, place lang.Place) lang.Origin {
	place.File = o.source.spell(place.File)
	return lang.Origin{What: what, Place: place}
}

// Scenario is where the scenario is declared.
func (o *Origins) Scenario() lang.Origin { return o.spelled("the scenario", o.positions.Scenario()) }

// Unit finds a unit of a game that has these options.
func (o *Origins) Unit(id scenario.UnitID, name string, options map[string]bool) (lang.Origin, bool) {
	place, found := o.positions.Unit(id, options)
	return o.spelled(name, place), found
}

// At lists all but the units at a location, the most particular first.
func (o *Origins) At(at scenario.Location, options map[string]bool) []lang.Origin {
	origins := o.positions.At(at, options)
	for i, origin := range origins {
		origins[i] = o.spelled(origin.What, origin.Place)
	}
	return origins
}

// Pin gives the location that a diagnostic concerns, unless it is about another scenario in the folder.
func (o *Origins) Pin(d lang.Diagnostic, m *scenario.Map) (scenario.Location, bool) {
	if !slices.ContainsFunc(o.source.Files, func(name string) bool { return absolute(o.source.spell(name)) == absolute(d.File) }) {
		return scenario.Nowhere(), false
	}
	return o.positions.Pin(d, m)
}
