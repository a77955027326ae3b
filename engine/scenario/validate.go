package scenario

import (
	"slices"

	"e2/engine/internal/audit"
)

// Validate tells whether the engine can rely on the scenario: every index and number is in range, and the
// deployment is legal.
func (s *Scenario) Validate() error {
	a := scenarioAudit{s: s}
	a.Also(s.Map.Validate())
	a.Also(s.Technology.Validate())
	a.Range("the number of sides", len(s.Sides), 2, MaxSides)
	auditSides(&a.Audit, s.Sides, s.Forces)
	a.That(s.Start == nil || s.Start.Valid(), "the start is not a date")
	a.That(len(s.Briefings) == len(s.Sides), "the briefings do not match the sides")
	if !a.That(len(s.Control) == len(s.Map.Cells), "the control does not match the map") {
		return a.Err
	}
	a.Range("the number of options", len(s.Options), 0, MaxOptions)
	a.Names("option", len(s.Options), func(i int) string { return s.Options[i].Name })
	if s.Music != nil {
		a.That(s.Music.Recipe == nil, "the music is not a recording")
		a.Also(s.Music.Validate())
	}
	a.seats()
	a.territory()
	a.territories()
	a.victory()
	a.deployment()
	a.production()
	a.events()
	if a.Err == nil {
		a.Range("the number of units", s.RosterSize(), 0, MaxUnits)
	}
	return a.Err
}

// ValidateAction tells whether the engine can carry out an action in this valid scenario.
func (s *Scenario) ValidateAction(action *Action) error {
	a := scenarioAudit{s: s}
	a.action(action, 1)
	return a.Err
}

type scenarioAudit struct {
	audit.Audit
	s *Scenario
}

func (a *scenarioAudit) onMap(at Location) bool {
	if a.s.Map.Contains(at) {
		return a.Err == nil
	}
	return a.That(false, "column %d, row %d is off the map", at.X, at.Y)
}

func (a *scenarioAudit) areas(areas ...Area) {
	for _, area := range areas {
		if a.onMap(area.From) && a.onMap(area.To) {
			a.That(area.Contains(area.To), "an area runs backwards")
		}
	}
}

func (a *scenarioAudit) territory() {
	m := a.s.Map
	a.Range("a controlling force", int(slices.Max(a.s.Control)), 0, len(a.s.Forces))
	for i, force := range a.s.Control {
		if force != 0 && m.Terrains[m.Cells[i]].Class == Sea {
			a.That(false, "the sea at %v is controlled", m.Location(i))
			break
		}
	}
	for _, at := range a.s.Supply {
		a.onMap(at)
	}
	for _, objective := range a.s.Objectives {
		a.onMap(objective.At)
		a.Range("an objective's worth", objective.Points, -MaxPoints, MaxPoints)
		a.That(objective.For == "" || a.s.SideIndex(objective.For) != Nobody, "an objective is for the missing side %q", objective.For)
		a.choice(objective.If)
	}
	for _, exit := range a.s.Exits {
		a.who(exit.Who)
		a.That(len(exit.Areas) > 0, "an exit has no area")
		a.areas(exit.Areas...)
		a.Range("an exit's worth", exit.Points, -MaxPoints, MaxPoints)
		a.choice(exit.If)
	}
}

func (a *scenarioAudit) victory() {
	victory := &a.s.Victory
	a.Range("the number of turns", victory.Turns, 0, MaxTurns)
	a.Range("the points goal", victory.Points, 0, MaxPoints*MaxMultiplier)
	a.That(len(victory.Scoring) == len(a.s.Sides), "the scoring does not match the sides")
	a.That(len(victory.Values) == len(a.s.Technology.Types), "the values do not match the unit types")
	for _, scoring := range victory.Scoring {
		for _, multiplier := range []int{scoring.Objectives, scoring.Control, scoring.Kills, scoring.Territories} {
			a.Range("a score multiplier", multiplier, 0, MaxMultiplier)
		}
	}
	for _, value := range victory.Values {
		a.Range("a unit type's value", value, 0, MaxPoints)
	}
	a.Names("level", len(victory.Levels), func(i int) string { return victory.Levels[i].Name })
	most := MaxPoints * MaxMultiplier
	for _, level := range victory.Levels {
		a.Range("a level's lead", level.Lead, 1, most)
		most = level.Lead - 1
	}
}

// ValidateUnit tells whether a unit's figures suit its type in this valid scenario.
func (s *Scenario) ValidateUnit(unit *Unit) error {
	a := scenarioAudit{s: s}
	a.unit(unit)
	return a.Err
}

func (a *scenarioAudit) unit(unit *Unit) bool {
	a.onMap(unit.At)
	a.Index("a unit's force", unit.Force, len(a.s.Forces))
	if !a.Index("a unit's type", unit.Type, len(a.s.Technology.Types)) {
		return false
	}
	kind := &a.s.Technology.Types[unit.Type]
	a.Range("a unit's greatest strength", unit.MaxStrength(kind), 1, MaxStrength)
	a.Range("a unit's strength", unit.Strength, kind.KillLevel+1, unit.MaxStrength(kind))
	a.Range("a unit's morale break", unit.MoraleBreak(kind), 0, MaxStrength)
	a.choice(unit.If)
	if order := unit.Order; order != nil {
		walks := order.Kind == "move" || order.Kind == "patrol"
		a.That(slices.Contains(OrderKinds(), order.Kind) && walks == (len(order.Route) > 0), "a unit has an impossible order")
		a.That(order.Kind == "guard" || kind.HasMode(unit.Mode) && kind.SpeedIn(unit.Mode) > 0, "a unit of speed 0 has an order to move")
		for _, at := range order.Route {
			a.onMap(at)
		}
	}
	a.Range("a unit's fire strength", unit.FireStrength, 0, kind.MaxFireStrength())
	return kind.HasMode(unit.Mode) && a.Err == nil || a.That(false, "a unit is in a mode that its type lacks")
}

func (a *scenarioAudit) deployment() {
	charts := NewCharts(a.s.Technology, a.s.Map.Terrains)
	type stack struct {
		force, size int
		holds       []int
	}
	stacks := make(map[Location]stack, len(a.s.Units))
	for i := range a.s.Units {
		unit := &a.s.Units[i]
		if !a.unit(unit) {
			return
		}
		if unit.If != nil {
			continue // the engine finds it the nearest legal location
		}
		there := stacks[unit.At]
		if there.size > 0 && a.s.MayStack(there.force, unit.Force) && slices.ContainsFunc(there.holds, func(carrier int) bool { return a.s.Technology.Carries(carrier, unit.Type) }) {
			continue // it goes aboard, or else to the nearest legal location
		}
		if a.s.Technology.Types[unit.Type].Hold != nil {
			there.holds = append(there.holds, unit.Type)
		}
		fits := there.size == 0 || a.s.MayStack(there.force, unit.Force) && (there.size < a.s.Technology.Stack || a.s.Technology.IsCity(a.s.Map, unit.At))
		if !fits || !charts.CanStand(a.s.Map, unit.Type, unit.Mode, unit.At) {
			a.That(false, "a unit cannot stand at %v", unit.At)
		}
		stacks[unit.At] = stack{unit.Force, there.size + 1, there.holds}
	}
}

func (a *scenarioAudit) production() {
	a.That(!a.s.Victory.Conquest || a.s.Technology.Cities != nil, "there are no cities to conquer")
	a.That(!a.s.Technology.Rules.Exploration || len(a.s.Map.Terrains) < MaxTerrains, "there is no terrain left for the unexplored")
	for _, production := range a.s.Production {
		if a.onMap(production.At) && a.Index("a type to build", production.Type, len(a.s.Technology.Types)) {
			a.That(a.s.Technology.IsCity(a.s.Map, production.At) && a.s.Technology.Types[production.Type].Build != nil, "there is no city at %v to build that", production.At)
		}
	}
}
