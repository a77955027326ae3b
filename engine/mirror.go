package engine

import (
	"cmp"
	"errors"
	"fmt"

	"e2/engine/internal/audit"
	"e2/engine/internal/container"
	"e2/engine/scenario"
)

// Mirror is a copy of a view, for a commander whose game is kept somewhere else. Outlines and reports are for a mirror
// of the same release, and not for storing.
type Mirror struct {
	view  *View
	setup Setup
	// outlined is the scenario as it came.
	outlined *scenario.Scenario
}

// NewMirror makes one from a Game's Outline and a View's Report.
func NewMirror(outlineBytes, reportBytes []byte) (*Mirror, error) {
	var o outline
	if err := container.Unmarshal(outlineBytes, &o); err != nil {
		return nil, fmt.Errorf("the outline of the game cannot be read: %w", err)
	}
	s, err := scenario.Decode(o.Scenario)
	if err == nil && o.Setup.Sequencing > Parallel {
		err = errors.New("it has an unknown sequencing")
	}
	if err != nil {
		return nil, fmt.Errorf("the outline of the game is not valid: %w", err)
	}
	ground := *s.Map
	v := &View{board: newBoard(newField(s, o.Setup), &ground, s.Control), scenario: new(*s)}
	m := &Mirror{view: v, setup: o.Setup, outlined: s}
	if err := m.Update(reportBytes); err != nil {
		return nil, err
	}
	return m, nil
}

// View follows each Update, as a game's own view follows the game.
func (m *Mirror) View() *View { return m.view }

// Setup is the game's, with a seed of 0.
func (m *Mirror) Setup() Setup { return m.setup }

// Update takes a later Report, of any of the side's seats. One that is not valid changes nothing.
func (m *Mirror) Update(reportBytes []byte) error {
	var r report
	if err := container.Unmarshal(reportBytes, &r); err != nil {
		return fmt.Errorf("the report of the game cannot be read: %w", err)
	}
	ground := m.groundOf(&r)
	if err := r.validate(m.outlined, &ground, m.setup.Sequencing); err != nil {
		return fmt.Errorf("the report of the game is not valid: %w", err)
	}
	v := m.view
	v.seat, v.side, v.status, v.knowledge, v.control = r.Seat, v.seats[r.Seat].Side, r.Status, r.Knowledge, r.Control
	v.plans, v.watched, v.cities, v.accounts, v.land, v.holdings, v.fogless = r.Plans, r.Watched, r.Cities, r.Accounts, r.Land, r.Holdings, r.Fogless
	*v.ground, v.cityCells = ground, nil
	for cell := range v.control {
		if v.isCity(cell) {
			v.cityCells = append(v.cityCells, cell)
		}
	}
	if v.tech.Rules.Exploration {
		v.takeChart(r.Ground.Deeds)
	}
	v.takeUnits(r.Units)
	return nil
}

func (m *Mirror) groundOf(r *report) scenario.Map {
	ground := *m.outlined.Map
	if m.outlined.Technology.Rules.Exploration {
		ground.Terrains = withUnexplored(ground.Terrains)
	}
	if now := r.Ground; now != nil {
		ground.Cells, ground.Networks, ground.Edges, ground.Places = now.Cells, now.Networks, now.Edges, now.Places
	}
	return ground
}

// takeChart fills in what the outline of a world that has to be explored leaves out.
func (v *View) takeChart(deeds []deedReport) {
	v.scenario.Map, v.scenario.Control, v.scenario.Territories = v.ground, v.control, nil
	v.deeds, v.founders = map[int]scenario.Territory{}, make([]uint8, len(v.control))
	for _, deed := range deeds {
		cell := v.ground.Index(deed.Territory.At)
		v.deeds[cell], v.founders[cell] = deed.Territory, uint8(deed.Founder+1)
		v.scenario.Territories = append(v.scenario.Territories, deed.Territory)
	}
}

// takeUnits keeps each unit at its address, as a game does, so that whoever holds one sees it change.
func (v *View) takeUnits(units []unitReport) {
	earlier := v.byID
	clear(v.stacks)
	clear(v.zones)
	v.known, v.byID = make([]*Unit, len(units)), make(map[scenario.UnitID]*Unit, len(units))
	for slot, r := range units {
		id := cmp.Or(r.ID, r.Quarry)
		u := earlier[id]
		if u == nil {
			u = new(Unit)
		}
		*u = r.Unit
		u.slot, u.arrival, v.known[slot] = slot, r.Rank, u
		if v.put(u); id != 0 {
			v.byID[id] = u
		}
	}
}

func (r *report) validate(s *scenario.Scenario, ground *scenario.Map, sequencing Sequencing) error {
	var a audit.Audit
	a.Index("the seat", r.Seat, len(s.Seats()))
	r.Status.audit(&a, s, sequencing)
	remembered := r.Knowledge
	if r.Fogless && remembered.Explored == nil {
		remembered.Explored = firstKnowledge(s).Explored
	}
	remembered.audit(&a, s)
	auditControl(&a, s, r.Control)
	auditCities(&a, s, r.Cities)
	a.That(len(r.Land) == len(s.Sides) && len(r.Holdings) == len(s.Forces), "the scores do not match the sides")
	for cell := range r.Cities {
		a.That(a.Err == nil && r.Control[cell] != 0, "a city has no owner")
	}
	for _, account := range r.Accounts {
		account.audit(&a)
	}
	for i := range r.Plans {
		a.Also(r.Plans[i].validate(s))
	}
	if r.Watched != nil {
		a.Also((&watch{Areas: r.Watched}).validate(s))
	}
	if a.That(r.Ground != nil || !s.Technology.Rules.Exploration, "it has no map") && r.Ground != nil {
		a.Also(ground.Validate())
		for _, deed := range r.Ground.Deeds {
			a.That(ground.Contains(deed.Territory.At), "a territory is off the map")
			a.Range("a territory's founder", deed.Founder, scenario.Nobody, len(s.Forces)-1)
		}
	}
	auditReportedUnits(&a, s, r.Units)
	return a.Err
}

func auditReportedUnits(a *audit.Audit, s *scenario.Scenario, units []unitReport) {
	byID := map[scenario.UnitID]*Unit{}
	for i := range units {
		u, id := &units[i].Unit, cmp.Or(units[i].ID, units[i].Quarry)
		if a.That(id == 0 || byID[id] == nil, "two units share an identity"); id != 0 {
			byID[id] = u
		}
		if u.IsContact() {
			*u = Unit{Type: -1, Force: u.Force, At: u.At}
			a.Index("a contact's force", u.Force, len(s.Forces))
			a.That(s.Map.Contains(u.At), "a contact is off the map")
		} else if a.That(u.ID != 0, "a unit has no identity") {
			u.audit(a, s)
		}
	}
	for _, u := range units {
		// An ally's carrier, or an enemy's, may be less well known than its cargo.
		if carrier := byID[u.Carrier]; a.Err == nil && carrier != nil && !carrier.IsContact() {
			a.That(u.canBeAboard(carrier, s), "a unit is aboard no carrier")
		}
	}
}
