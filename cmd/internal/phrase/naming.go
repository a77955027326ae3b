package phrase

import (
	"fmt"
	"slices"

	"e2/engine/scenario"
)

// Naming picks what a side, a force or some ground is called.
type Naming func(title, name string) string

var (
	// ByTitle is for players.
	ByTitle Naming = Title
	// ByName lasts when a title or a label is changed.
	ByName Naming = func(_, name string) string { return name }
)

// Side names a side.
func (call Naming) Side(s *scenario.Scenario, side int) string {
	return call(s.Sides[side].Title, s.Sides[side].Name)
}

// Force names a force.
func (call Naming) Force(s *scenario.Scenario, force int) string {
	return call(s.Forces[force].Title, s.Forces[force].Name)
}

// Who names a side or a force, or in quotes a formation or a unit.
func (call Naming) Who(s *scenario.Scenario, who scenario.Who) string {
	if side := s.SideIndex(who.Name); who.Kind == scenario.SideConstant && side != scenario.Nobody {
		return call.Side(s, side)
	}
	if force := s.ForceIndex(who.Name); who.Kind == scenario.ForceConstant && force != scenario.Nobody {
		return call.Force(s, force)
	}
	return who.String()
}

// Spot names a location.
func (call Naming) Spot(m *scenario.Map, at scenario.Location) string {
	return call(Where(m, at), at.String())
}

// Area names some rectangles, by the named areas and the places that they are made of.
func (call Naming) Area(m *scenario.Map, areas scenario.Areas) string {
	var names []string
	for len(areas) > 0 {
		name, covered := areas[0].String(), 0
		if areas[0].From == areas[0].To {
			name = call.Spot(m, areas[0].From)
		}
		for _, region := range m.Regions {
			if n := len(region.Areas); n > covered && n <= len(areas) && slices.Equal(region.Areas, areas[:n]) {
				name, covered = call(regionTitle(m, region), region.Name), n
			}
		}
		names, areas = append(names, name), areas[max(covered, 1):]
	}
	return And(names)
}

// Front names the area that a weather lies over.
func (call Naming) Front(m *scenario.Map, name string, areas scenario.Areas) string {
	if i := slices.IndexFunc(m.Regions, func(r scenario.Region) bool { return r.Name == name }); i >= 0 {
		return call(regionTitle(m, m.Regions[i]), name)
	}
	return call.Area(m, areas)
}

// regionTitle borrows the label of a place of the same name, which is where an author puts it to have it drawn once.
func regionTitle(m *scenario.Map, region scenario.Region) string {
	for _, place := range m.Places {
		if place.Name == region.Name {
			region.Label = Title(region.Label, place.Label)
		}
	}
	return Title(region.Label, spaced(region.Name))
}

func (call Naming) route(m *scenario.Map, corners []scenario.Location) string {
	names := make([]string, len(corners))
	for i, corner := range corners {
		names[i] = call.Spot(m, corner)
	}
	return List(names, len(names))
}

// Option gives an option's title with the name that --option takes.
func Option(option scenario.Option) string {
	if option.Title == "" {
		return option.Name
	}
	return fmt.Sprintf("%s (%s)", option.Title, option.Name)
}

// Choice spells a setting as --option takes it.
func Choice(name string, on bool) string {
	if on {
		return name
	}
	return name + "=no"
}

// OnOff says how an option stands.
func OnOff(on bool) string {
	if on {
		return "on"
	}
	return "off"
}

// Settings gives how every option stands, and "" where there are none.
func Settings(options []scenario.Option) string {
	words := make([]string, len(options))
	for i, option := range options {
		words[i] = option.Name + " " + OnOff(option.On)
	}
	return List(words, len(words))
}
