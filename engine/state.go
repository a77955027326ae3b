package engine

import (
	"maps"
	"slices"

	"e2/engine/scenario"
)

// state is all that changes in a game, as plain data. With the scenario and the setup it makes the game again.
type state struct {
	status
	memory
	Units   []piece `cbor:"units"`
	Control []uint8 `cbor:"control"`
	// KnownControl has an entry for each seat with the sighting rule, and none without.
	KnownControl [][]uint8 `cbor:"known_control,omitempty"`
	// Knowledge has an entry for each seat.
	Knowledge []knowledge `cbor:"knowledge"`
}

// memory is what the game remembers that no side is told.
type memory struct {
	// Arrivals counts the times that a unit came to a location, which orders stacks.
	Arrivals int `cbor:"arrivals"`
	// Happened gives the turn on which an event first did, and HeldSince that since which a trigger's condition has
	// held. Both go by the events' keys.
	Happened  map[string]int `cbor:"happened,omitempty"`
	HeldSince map[string]int `cbor:"held_since,omitempty"`
	// Moment counts the triggers and delays that have gone off.
	Moment  int     `cbor:"moment,omitempty"`
	Due     []due   `cbor:"due,omitempty"`
	Plans   []Plan  `cbor:"plans,omitempty"`
	Watches []watch `cbor:"watches,omitempty"`
	// Losses has an entry for each force.
	Losses     []int64           `cbor:"losses"`
	MapChanges []scenario.Action `cbor:"map_changes,omitempty"`
	// FreakWeather marks weather that does not follow from the timetable alone.
	FreakWeather bool `cbor:"freak_weather,omitempty"`
	// Cities go by cell, and Serials, the last number of a built unit, by its force's and its type's names.
	Cities  map[int]City   `cbor:"cities,omitempty"`
	Serials map[string]int `cbor:"serials,omitempty"`
	// Accounts has an entry for each force in an economy.
	Accounts []Account `cbor:"accounts,omitempty"`
	// Draws counts this turn's luck by key.
	Draws map[uint64]uint32 `cbor:"draws,omitempty"`
}

func (m memory) clone() memory {
	m.MapChanges, m.Due, m.Losses = slices.Clone(m.MapChanges), slices.Clone(m.Due), slices.Clone(m.Losses)
	m.Plans, m.Watches = slices.Clone(m.Plans), slices.Clone(m.Watches)
	m.Happened, m.HeldSince, m.Draws = writable(m.Happened), writable(m.HeldSince), writable(m.Draws)
	m.Cities, m.Serials = writable(m.Cities), writable(m.Serials)
	m.Accounts = slices.Clone(m.Accounts)
	return m
}

// writable copies a map, which may be nil.
func writable[K comparable, V any](original map[K]V) map[K]V {
	clone := make(map[K]V, len(original))
	maps.Copy(clone, original)
	return clone
}

func openingState(s *scenario.Scenario, setup Setup) *state {
	st := &state{
		status: status{Victor: scenario.Nobody, Climate: Climate{Sky: scenario.Daylight()}, Tallies: make([]tally, len(s.Sides))},
		memory: memory{Losses: make([]int64, len(s.Forces)), Cities: map[int]City{}}, Control: s.Control,
		Knowledge: slices.Repeat([]knowledge{firstKnowledge(s)}, len(s.Seats())),
	}
	for _, production := range s.Production {
		st.Cities[s.Map.Index(production.At)] = City{At: production.At, Type: production.Type}
	}
	st.openEconomy(s, setup)
	return st
}

// snapshot shares nothing with the game that the game will change.
func (g *Game) snapshot() *state {
	s := &state{status: g.status.clone(), memory: g.memory.clone(), Control: slices.Clone(g.control)}
	for _, p := range g.pieces {
		stored := *p
		stored.Arrival, stored.next, stored.lastPaid, stored.Orders = p.arrival, nil, 0, slices.Clone(p.Orders)
		s.Units = append(s.Units, stored)
	}
	for _, v := range g.views {
		s.Knowledge = append(s.Knowledge, v.knowledge.clone())
		if g.tech.Rules.Sighting {
			s.KnownControl = append(s.KnownControl, slices.Clone(v.control))
		}
	}
	return s
}

// assemble makes a game of a state that suits the scenario, whose options are settled, and leaves the state as it is.
func assemble(s *scenario.Scenario, setup Setup, from *state) *Game {
	f := newField(s, setup)
	f.status = from.status.clone()
	g := &Game{
		board: newBoard(f, s.Map.Clone(), slices.Clone(from.Control)), scenario: s, setup: setup, memory: from.memory.clone(),
		script: newScript(s, from.Happened), byID: map[scenario.UnitID]*piece{}, byName: map[string]*piece{},
	}
	for i := range g.memory.MapChanges {
		g.repaint(&g.memory.MapChanges[i])
	}
	for cell := range g.control {
		g.countLand(cell, +1)
	}
	for i, seat := range f.seats {
		control := from.Control
		if from.KnownControl != nil {
			control = from.KnownControl[i]
		}
		v := &View{
			board: newBoard(f, g.ground, slices.Clone(control)), seat: i, side: seat.Side, scenario: s.KnownTo(seat.Side), byID: map[scenario.UnitID]*Unit{},
			knowledge: from.Knowledge[i].clone(), cities: map[int]City{}, accounts: map[int]Account{},
		}
		v.chart(g.ground)
		g.views = append(g.views, v)
	}
	g.settleCities()
	for force, account := range g.memory.Accounts {
		g.keepAccount(force, account)
	}
	for _, p := range from.Units {
		p.arrival, p.Arrival, p.Orders = p.Arrival, 0, slices.Clone(p.Orders)
		g.register(&p)
	}
	g.brief()
	return g
}
