package engine

import (
	"slices"

	"e2/engine/internal/audit"
	"e2/engine/scenario"
)

// mostPoints is far above any allowance or price, and far below an overflow.
const mostPoints = 1 << 24

// latestDue is the turn of the longest delay from the last turn.
const latestDue = 2 * scenario.MaxTurns

// validate tells whether a decoded state suits a valid scenario.
func (st *state) validate(s *scenario.Scenario, sequencing Sequencing) error {
	var a audit.Audit
	st.status.audit(&a, s, sequencing)
	a.That(st.KnownControl == nil || len(st.KnownControl) == len(s.Seats()), "the known control does not match the sides")
	for _, control := range append([][]uint8{st.Control}, st.KnownControl...) {
		auditControl(&a, s, control)
	}
	st.memory.audit(&a, s, st.TurnNumber)
	a.Also(CheckSequencing(s, sequencing))
	a.That(len(st.Knowledge) == len(s.Seats()), "the knowledge does not match the sides")
	for i := range st.Knowledge {
		st.Knowledge[i].audit(&a, s)
	}
	a.That(len(st.Accounts) == len(st.Nations), "the nations do not match the forces")
	ids, forces := map[scenario.UnitID]*Unit{0: nil}, map[scenario.Location]int{}
	for i := range st.Units {
		p := &st.Units[i]
		_, shared := ids[p.ID]
		a.That(!shared, "two units share an identity")
		ids[p.ID] = nil
		p.audit(&a, s)
		if force, taken := forces[p.At]; p.onMap() {
			a.That(!taken || force == p.Force || s.Technology.Stacks != nil, "two forces share %v", p.At)
			forces[p.At], ids[p.ID] = p.Force, &p.Unit
		}
	}
	for _, p := range st.Units {
		a.That(p.Carrier == 0 || p.onMap() && a.Err == nil && p.canBeAboard(ids[p.Carrier], s), "a unit is aboard no carrier")
	}
	return a.Err
}

func (st *status) audit(a *audit.Audit, s *scenario.Scenario, sequencing Sequencing) {
	phases := phasesOf(sequencing, len(s.Seats()))
	a.Range("the turn", st.TurnNumber, 1, scenario.MaxTurns)
	a.Range("the winner", st.Victor, scenario.Nobody, len(s.Sides)-1)
	a.That(st.Degree == "" || st.Victor != scenario.Nobody && s.Victory.HasLevel(st.Degree), "the level %q was not won", st.Degree)
	a.That(len(st.Tallies) == len(s.Sides), "the scores do not match the sides")
	a.Also(st.Sky.Validate())
	for _, front := range st.Fronts {
		a.Also(s.ValidateAction(&scenario.Action{Kind: scenario.ChangeWeather, Weather: &front.Weather, Areas: front.Areas, Text: front.Name}))
	}
	if a.Index("the phase", st.Phase, len(phases)) {
		waiting := phases[st.Phase].run == nil && st.Awaited != 0 && st.Awaited&^phases[st.Phase].seats == 0
		a.That(st.Ended && st.Awaited == 0 || !st.Ended && waiting, "the game is neither over nor waiting for orders")
	}
	nations := 0
	if s.Technology.Economy != nil {
		nations = len(s.Forces)
	}
	a.That(len(st.Nations) == nations, "the nations do not match the forces")
	for _, nation := range st.Nations {
		a.Also(nation.Multiples.Validate())
		a.Range("a nation's support", int(nation.Support), 0, int(scenario.One))
	}
	for cell, works := range st.Works {
		a.Index("a territory", cell, len(s.Control))
		a.That(slices.Min(works[:]) >= 0 && slices.Max(works[:]) <= scenario.MaxInstallations, "a territory has impossible works")
	}
	for _, standing := range st.Standings {
		a.That(len(standing) == nations, "the standings do not match the forces")
	}
}

func auditControl(a *audit.Audit, s *scenario.Scenario, control []uint8) {
	if a.That(len(control) == len(s.Control), "the control does not match the map") {
		a.Range("a controlling force", int(slices.Max(control)), 0, len(s.Forces))
	}
}

func (m *memory) audit(a *audit.Audit, s *scenario.Scenario, now int) {
	for i := range m.MapChanges {
		change := &m.MapChanges[i]
		a.That(change.Kind.ChangesMap(), "%q does not change the map", change.Kind)
		a.Also(s.ValidateAction(change))
	}
	a.That(len(m.Losses) == len(s.Forces), "the losses do not match the forces")
	for i := range m.Plans {
		a.Also(m.Plans[i].validate(s))
	}
	for i := range m.Watches {
		a.Also(m.Watches[i].validate(s))
		a.Range("the last turn of a revealed area", m.Watches[i].Until, now, now+1)
	}
	for _, turns := range []map[string]int{m.Happened, m.HeldSince} {
		for _, turn := range turns {
			a.That(turn >= 1 && turn <= now, "an event is remembered from a turn that has not been")
		}
	}
	for _, d := range m.Due {
		a.That(d.Kind == scenario.After || hasOwnMoment(&scenario.Action{Kind: d.Kind}), "%q cannot wait", d.Kind)
		a.That(d.Ordinal >= 0, "an action that waits is no part of its event")
		a.Range("the turn of an action that waits", d.Turn, 1, latestDue)
		a.Range("the turn that set off an action that waits", d.Occasion, 0, now)
	}
	for _, lost := range m.Losses {
		a.That(lost >= 0, "a force has negative losses")
	}
	auditCities(a, s, m.Cities)
	for _, serial := range m.Serials {
		a.Range("the number of a built unit", serial, 0, 2*maxPieces)
	}
	for _, account := range m.Accounts {
		account.audit(a)
	}
}

func (p *Plan) validate(s *scenario.Scenario) error {
	return s.ValidateAction(&scenario.Action{Kind: scenario.GivePlan, Who: p.Who, Stance: p.Stance, Areas: p.Areas})
}

func (w *watch) validate(s *scenario.Scenario) error {
	return s.ValidateAction(&scenario.Action{Kind: scenario.Reveal, Side: w.Side, Areas: w.Areas})
}

func (p *piece) audit(a *audit.Audit, s *scenario.Scenario) {
	a.Range("a unit's fate", int(p.Fate), int(inPlay), int(garrisoned))
	a.That(p.Lost >= 0, "a unit has negative losses")
	if !p.onMap() {
		a.Range("the force of a unit that has left the map", p.Force, scenario.Nobody, len(s.Forces)-1)
		a.That(len(p.Orders) == 0 && p.Moves == 0, "a unit that has left the map still has orders or points")
		return
	}
	if p.Unit.audit(a, s); a.Err != nil {
		return
	}
	a.That(p.Identified.Has(s.SeatOf(p.Force)) && p.Identified&^p.Detected == 0, "a unit's sighting contradicts itself")
}

func (u *Unit) audit(a *audit.Audit, s *scenario.Scenario) {
	unit := scenario.Unit{Type: u.Type, Force: u.Force, At: u.At, Strength: u.Strength, FireStrength: u.FireStrength, Mode: u.Mode, Size: u.Size}
	if !a.Also(s.ValidateUnit(&unit)) {
		return
	}
	a.Range("a unit's fuel", u.Fuel, 0, scenario.MaxFuel)
	a.Range("the points that a unit has used", int(u.Used), 0, mostPoints)
	a.Range("a unit's fatigue", u.Fatigue, 0, maxFatigue)
	a.Range("a unit's allowance", int(u.Allowance), 0, mostPoints)
	a.Range("a unit's movement points", int(u.Moves), 0, int(u.Allowance))
	a.That(u.Moves == 0 || s.Technology.Types[u.Type].SpeedIn(u.Mode) > 0, "a unit of speed 0 has movement points")
	for _, order := range u.Orders {
		a.That(order.suits(s.Map) && (order.Kind == Flee) == u.Demoralized, "a unit has an impossible order")
	}
}

// canBeAboard takes a valid carrier, or nil.
func (u *Unit) canBeAboard(carrier *Unit, s *scenario.Scenario) bool {
	return carrier != nil && carrier.At == u.At && carrier.Carrier == 0 && s.Technology.Types[carrier.Type].Hold != nil
}

func (o *Order) suits(m *scenario.Map) bool {
	reach := m.Layout.Steps(o.Heading)
	return o.Kind.is(standing) && reach >= 0 && reach <= 2*scenario.MaxMapSide && m.Contains(o.Base) && (reach > 0 || o.Kind != Head) && o.Flown >= 0 && o.Flown <= scenario.MaxFuel &&
		o.Mode <= scenario.Entrenched && o.Paid >= 0 && o.Paid <= mostPoints &&
		m.Contains(o.At) && !slices.ContainsFunc(o.Route, func(at scenario.Location) bool { return !m.Contains(at) })
}

func (k *knowledge) audit(a *audit.Audit, s *scenario.Scenario) {
	types := len(s.Technology.Types)
	a.That(len(k.Explored) == len(firstKnowledge(s).Explored) && (k.Explored != nil) == s.Technology.Rules.Exploration && len(k.Record) == types, "a side's knowledge does not match the scenario")
	for cell, last := range k.Sightings {
		a.That(s.Map.Contains(last.At) && s.Map.Index(last.At) == cell, "a sighting is off the map")
		a.Range("a sighted type", last.Type, -1, types-1)
		a.Index("a sighted force", last.Force, len(s.Forces))
	}
}

// mostStock is far above what a game can save up, and far below an overflow.
const mostStock = 1 << 50

func auditCities(a *audit.Audit, s *scenario.Scenario, cities map[int]City) {
	for cell, city := range cities {
		a.That(s.Map.Contains(city.At) && s.Map.Index(city.At) == cell && (city.FlightPath == nil || s.Map.Contains(*city.FlightPath)), "a city or its flight path is off the map")
		a.Range("what a city builds", city.Type, -1, len(s.Technology.Types)-1)
		a.Range("a city's work", city.Work, 0, workPerTurn*scenario.MaxBuildTurns)
		a.That(city.Bought >= 0 && city.Bombed >= 0 && city.Bombed < mostStock, "a territory's record is out of range")
	}
}

func (account Account) audit(a *audit.Audit) {
	a.That(account.Stock >= 0 && account.Stock < mostStock, "a stock is out of range")
}
