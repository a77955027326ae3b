package engine

import (
	"maps"
	"slices"

	"e2/engine/scenario"
)

// field is what every side knows alike. The game and all its views share one.
type field struct {
	// status is not embedded, since its fields would then be the public ones of Game and View. So it is with
	// a game's memory and a view's knowledge.
	status status
	seating
	tech       *scenario.Technology
	sides      []scenario.Side
	forces     []scenario.Force
	scoring    []scenario.Scoring
	handicaps  []int
	sequencing Sequencing
	charts     *scenario.Charts
	// zoneStops and supplyStops are the kinds of edge that neither crosses.
	zoneStops, supplyStops scenario.EdgeSet
	// towns and cityTerrains go by terrain.
	towns, cityTerrains []bool
	// holds goes by the carrier's type and then by the cargo's, and is nil where nothing is carried.
	holds  [][]bool
	gaits  [][2]gait
	phases []phase
	// land counts the locations that each side controls.
	land []int
	// layered is set in a technology with layers.
	layered bool
	combat  combatModel
	estates
}

// status is the part of the field that a save holds.
type status struct {
	TurnNumber int `cbor:"turn"`
	Phase      int `cbor:"phase"`
	// Awaited are the seats whose orders the game waits for, and Quit those that have resigned.
	Awaited Seats `cbor:"awaited"`
	Quit    Seats `cbor:"quit,omitempty"`
	Ended   bool  `cbor:"over,omitempty"`
	Victor  int   `cbor:"winner"`
	// Degree is the level of the victory.
	Degree string `cbor:"level,omitempty"`
	Climate
	Tallies []tally `cbor:"tallies"`
	// In an economy, Nations has an entry for each force, Works goes by cell, and Standings holds the value of each
	// force's territories after each turn.
	Nations   []Nation               `cbor:"nations,omitempty"`
	Works     map[int]scenario.Works `cbor:"works,omitempty"`
	Standings [][]int                `cbor:"standings,omitempty"`
}

func (s status) clone() status {
	s.Tallies, s.Nations, s.Works, s.Standings = slices.Clone(s.Tallies), slices.Clone(s.Nations), maps.Clone(s.Works), slices.Clip(s.Standings)
	return s
}

// tally holds a side's points before its multipliers.
type tally struct {
	Objectives int64 `cbor:"objectives"`
	Kills      int64 `cbor:"kills"`
	Awards     int64 `cbor:"awards"`
	Exits      int64 `cbor:"exits,omitempty"`
	// Resigned sides give no more orders and cannot win.
	Resigned bool `cbor:"resigned,omitempty"`
}

func newField(s *scenario.Scenario, setup Setup) *field {
	terrains := s.Map.Terrains
	if s.Technology.Rules.Exploration {
		terrains = withUnexplored(terrains)
	}
	f := &field{
		tech: s.Technology, sides: s.Sides, forces: s.Forces, scoring: s.Victory.Scoring, sequencing: setup.Sequencing,
		charts: scenario.NewCharts(s.Technology, terrains, s.Map.EdgeKinds...), phases: phasesOf(setup.Sequencing, len(s.Seats())),
		seating: newSeating(s, setup.Visibility), land: make([]int, len(s.Sides)), layered: s.Technology.HasLayers(), estates: newEstates(s),
		combat: combatModelOf(s.Technology.Combat),
	}
	for _, force := range s.Forces {
		f.handicaps = append(f.handicaps, min(max(setup.Handicaps[force.Name], -10), 10))
	}
	for i := range terrains {
		f.towns, f.cityTerrains = append(f.towns, terrains[i].IsTown()), append(f.cityTerrains, f.tech.Cities != nil && terrains[i].Is("city"))
	}
	f.noteStops(s.Map.EdgeKinds)
	// A game that is imagined from a side's map is as hopeful of the unexplored as that side.
	known := len(terrains)
	if last := terrains[known-1]; last.Name == scenario.Unexplored().Name && last.Color == scenario.Unexplored().Color {
		known--
	}
	for unitType, kind := range s.Technology.Types {
		f.gaits = append(f.gaits, [2]gait{f.newGait(unitType, scenario.MovementChart, known), f.newGait(unitType, scenario.TransitChart, known)})
		if kind.Hold != nil {
			f.openHold(unitType)
		}
	}
	return f
}

func (f *field) openHold(carrier int) {
	if f.holds == nil {
		f.holds = make([][]bool, len(f.tech.Types))
	}
	for cargo := range f.tech.Types {
		f.holds[carrier] = append(f.holds[carrier], f.tech.Carries(carrier, cargo))
	}
}

// skill gives a force's handicap and its efficiency. A neutral garrison has neither.
func (f *field) skill(force int) (handicap, efficiency int) {
	if force == scenario.Nobody {
		return 0, 0
	}
	return f.handicaps[force], f.forces[force].Efficiency
}

// Turn is the current turn, from 1.
func (f *field) Turn() int { return f.status.TurnNumber }

// Sequencing tells how the sides take their turns.
func (f *field) Sequencing() Sequencing { return f.sequencing }

// Map is the map as it is now, which events may have changed. A side that explores has only what it has seen.
func (b *board) Map() *scenario.Map { return b.ground }

// Charts are the technology's charts for this map.
func (f *field) Charts() *scenario.Charts { return f.charts }

// Over tells whether the game has ended.
func (f *field) Over() bool { return f.status.Ended }

// Winner is Nobody in a draw, and until the game is over.
func (f *field) Winner() int { return f.status.Victor }

// Level names the degree of the winner's victory, in a scenario with levels.
func (f *field) Level() string { return f.status.Degree }

// Points are the parts of a side's score, each times its multiplier.
type Points struct {
	Territories, Objectives, Control, Kills, Awards, Exits int64
}

// Points tells where a side's Score comes from.
func (f *field) Points(side int) Points {
	t, by := &f.status.Tallies[side], &f.scoring[side]
	return Points{
		Territories: int64(f.holdingsOf(side)) * int64(by.Territories), Objectives: t.Objectives * int64(by.Objectives),
		Control: int64(f.land[side]) * int64(by.Control), Kills: t.Kills * int64(by.Kills), Awards: t.Awards, Exits: t.Exits,
	}
}

// Score is a side's victory points.
func (f *field) Score(side int) int64 {
	p := f.Points(side)
	return p.Territories + p.Objectives + p.Control + p.Kills + p.Awards + p.Exits
}

// Nations has an entry for each force in an economy, and none without one. Do not change it.
func (f *field) Nations() []Nation { return f.status.Nations }

// Standings holds, in an economy, the Holdings of each force after each turn. Do not change it.
func (f *field) Standings() [][]int { return f.status.Standings }

// SideOf gives a unit's side.
func (f *field) SideOf(u *Unit) int { return f.forces[u.Force].Side }

func (f *field) typeOf(u *Unit) *scenario.UnitType { return &f.tech.Types[u.Type] }

func (f *field) classOf(u *Unit) scenario.Class { return f.typeOf(u).ClassIn(u.Mode) }
