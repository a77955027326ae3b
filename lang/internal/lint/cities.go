package lint

import (
	"slices"

	"e2/engine/scenario"
	"e2/lang/internal/diag"
)

// cities finds a war of production that could not be fought or finished.
func (p *pass) cities() {
	if p.Technology.Cities == nil {
		return
	}
	game := p.opening(nil)
	anyType := func(is func(kind scenario.UnitType) bool) bool { return slices.ContainsFunc(p.Technology.Types, is) }
	warn := func(format string, args ...any) *diag.Diagnostic {
		return p.diags.Warnf(p.origins.Scenario, diag.Unconquerable, format, args...)
	}
	if !p.Victory.Conquest && p.Victory.Capitals == 0 {
		return
	}
	if !anyType(func(kind scenario.UnitType) bool {
		return kind.Captures || kind.Missile != nil && kind.Missile.Blast > 0
	}) {
		warn("%s is won by conquest, and no unit type can take a city", diag.Quote(p.Name)).Helpf("add captures to a unit type")
		return
	}
	if !p.Victory.Conquest {
		p.strandedCapitals()
		return
	}
	owns := make([]bool, len(p.Sides))
	for seat := range game.Seats() {
		owns[game.View(seat).Side()] = owns[game.View(seat).Side()] || len(game.View(seat).Cities()) > 0
	}
	for side := range p.Sides {
		if !owns[side] && !p.Sides[side].Neutral {
			warn("%s is won by conquest, and %s starts with no city", diag.Quote(p.Name), p.Sides[side].Name).
				Helpf("a side is out only when it loses its last city; give it one with control")
			return
		}
	}
	if at, found := p.strandedCity(); found {
		warn("no unit that takes cities can get to the one at %v, so its side can never be conquered", at).
			Helpf("join it to the others by land, or add a unit type that carries such units")
	}
}

// strandedCity finds a side's city that no other side's captors could march to, where nothing carries them.
func (p *pass) strandedCity() (scenario.Location, bool) {
	var cities, captors []member
	for cell, force := range p.Control {
		if at := p.Map.Location(cell); force != 0 && p.Technology.IsCity(p.Map, at) && len(cities) < searches {
			cities = append(cities, member{Unit: scenario.Unit{Force: int(force) - 1, At: at}, turn: 1})
		}
	}
	for unitType, kind := range p.Technology.Types {
		if kind.Captures && p.isCarried(unitType) || kind.Missile != nil && kind.Missile.Blast > 0 {
			return scenario.Nowhere(), false
		}
		for _, city := range cities {
			if city.Type = unitType; kind.Captures && (kind.Build != nil || kind.Price > 0) {
				captors = append(captors, city)
			}
		}
	}
	captors = append(captors, slices.DeleteFunc(slices.Clone(p.members), func(m member) bool { return !p.Technology.Types[m.Type].Captures })...)
	for _, city := range cities {
		enemies := slices.DeleteFunc(slices.Clone(captors), func(m member) bool { return p.SideOf(m.Force) == p.SideOf(city.Force) })
		if !p.canReach(enemies, scenario.Areas{{From: city.At, To: city.At}}) {
			return city.At, true
		}
	}
	return scenario.Nowhere(), false
}

func (p *pass) isCarried(unitType int) bool {
	for carrier := range p.Technology.Types {
		if p.Technology.Carries(carrier, unitType) {
			return true
		}
	}
	return false
}

// goesFar tells a scenario whose units may be built or carried, so that marching those deployed proves nothing.
func (p *pass) goesFar() bool {
	return p.Technology.Cities != nil || slices.ContainsFunc(p.Technology.Types, func(kind scenario.UnitType) bool { return kind.Hold != nil })
}
