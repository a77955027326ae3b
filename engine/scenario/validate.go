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
	a.territory()
	a.victory()
	a.deployment()
	a.events()
	if a.Err == nil {
		a.Range("the number of units", s.RosterSize(), 0, MaxUnits)
	}
	return a.Err
}

// ValidateAction tells whether the engine can carry out an action in this valid scenario.
func (s *Scenario) ValidateAction(action *Action) error {
	a := scenarioAudit{s: s}
	a.action(action)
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

func (a *scenarioAudit) area(area Area) {
	a.onMap(area.From)
	a.onMap(area.To)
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
	}
}

func (a *scenarioAudit) victory() {
	victory := &a.s.Victory
	a.Range("the number of turns", victory.Turns, 0, MaxTurns)
	a.Range("the points goal", victory.Points, 0, MaxPoints*MaxMultiplier)
	a.That(len(victory.Scoring) == len(a.s.Sides), "the scoring does not match the sides")
	a.That(len(victory.Values) == len(a.s.Technology.Types), "the values do not match the unit types")
	for _, scoring := range victory.Scoring {
		for _, multiplier := range []int{scoring.Objectives, scoring.Control, scoring.Kills} {
			a.Range("a score multiplier", multiplier, 0, MaxMultiplier)
		}
	}
	for _, value := range victory.Values {
		a.Range("a unit type's value", value, 0, MaxPoints)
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
	a.Range("a unit's strength", unit.Strength, kind.KillLevel+1, kind.Strength)
	a.Range("a unit's fire strength", unit.FireStrength, 0, kind.MaxFireStrength())
	return kind.HasMode(unit.Mode) && a.Err == nil || a.That(false, "a unit is in a mode that its type lacks")
}

func (a *scenarioAudit) deployment() {
	charts := NewCharts(a.s.Technology, a.s.Map.Terrains)
	type stack struct{ force, size int }
	stacks := make(map[Location]stack, len(a.s.Units))
	for i := range a.s.Units {
		unit := &a.s.Units[i]
		if !a.unit(unit) {
			return
		}
		there := stacks[unit.At]
		fits := there.size == 0 || there.force == unit.Force && there.size < a.s.Technology.Stack
		if !fits || !charts.CanStand(a.s.Map, unit.Type, unit.Mode, unit.At) {
			a.That(false, "a unit cannot stand at %v", unit.At)
		}
		stacks[unit.At] = stack{unit.Force, there.size + 1}
	}
}

func (a *scenarioAudit) events() {
	for _, scheduled := range a.s.Timetable {
		a.Range("an event's first turn", scheduled.First, 1, MaxTurns)
		a.Range("an event's last turn", scheduled.Last, scheduled.First, MaxTurns)
		a.Range("an event's interval", scheduled.Every, 1, MaxTurns)
	}
	for i := range a.s.Triggers {
		a.expr(&a.s.Triggers[i].When, 1)
	}
	for action := range a.s.Actions() {
		a.action(action)
	}
}

func (a *scenarioAudit) action(action *Action) {
	anySide := 0
	if action.Kind == Message {
		anySide = Nobody
	}
	a.Range("an action's side", action.Side, anySide, len(a.s.Sides)-1)
	a.Index("an action's force", action.Force, len(a.s.Forces))
	a.Range("an action's points", action.Points, -MaxPoints, MaxPoints)
	a.onMap(action.At)
	for _, area := range action.Areas {
		a.area(area)
	}
	for i := range action.Units {
		a.unit(&action.Units[i])
	}
	switch action.Kind {
	case ChangeWeather:
		if a.That(action.Weather != nil, "a weather action has no weather") {
			a.Also(action.Weather.Validate())
		}
	case Replace:
		a.Range("a number of replacements", action.Points, 1, MaxReplacements)
		a.Index("a pool of replacements", int(action.Pool), len(PoolNames))
	case Fill:
		a.That(a.s.Map.TerrainIndex(action.Text) >= 0, "the terrain %q is missing", action.Text)
	case Reinforce, Message, Award, Withdraw, Erase, Win:
	default:
		a.That(false, "%q is no action", action.Kind)
	}
}

func (a *scenarioAudit) expr(e *Expr, depth int) {
	arity, known := arities[e.Op]
	a.Range("the depth of a condition", depth, 1, MaxExprDepth)
	if !a.That(known && len(e.Args) >= arity[0] && len(e.Args) <= arity[1], "a condition misuses %q", e.Op) {
		return
	}
	a.area(e.Area)
	switch e.Op {
	case SideConstant:
		a.That(a.s.SideIndex(e.Name) != Nobody, "a condition names the missing side %q", e.Name)
	case ForceConstant:
		a.That(a.s.ForceIndex(e.Name) != Nobody, "a condition names the missing force %q", e.Name)
	case TypeConstant:
		a.That(a.s.Technology.TypeIndex(e.Name) >= 0, "a condition names the missing unit type %q", e.Name)
	}
	for i := range e.Args {
		a.expr(&e.Args[i], depth+1)
	}
}
