package engine

import (
	"maps"
	"slices"

	"e2/engine/scenario"
)

// knowledge is what a side remembers and has chosen, beside what it sees now.
type knowledge struct {
	// Explored is laid out like the map's cells, and nil without the exploration rule.
	Explored []uint8 `cbor:"explored,omitempty"`
	// Sightings go by cell.
	Sightings map[int]Sighting     `cbor:"sightings,omitempty"`
	Wake      scenario.WakeReasons `cbor:"wake,omitempty"`
	// Berserk sends every unit that has no order exploring.
	Berserk bool `cbor:"berserk,omitempty"`
	// Record has an entry for each unit type.
	Record []Record `cbor:"record,omitempty"`
	// Captures counts the cities taken.
	Captures int `cbor:"captures,omitempty"`
}

// Sighting is an enemy where it was last seen. Type is -1 for one that was not identified.
type Sighting struct {
	At       scenario.Location `cbor:"at"`
	Unit     scenario.UnitID   `cbor:"unit,omitempty"`
	Type     int               `cbor:"type"`
	Force    int               `cbor:"force"`
	Strength int               `cbor:"strength,omitempty"`
	Turn     int               `cbor:"turn"`
}

// Record counts the units of a type that a side has built, has destroyed and has lost.
type Record struct {
	Built  int `cbor:"built,omitempty"`
	Killed int `cbor:"killed,omitempty"`
	Lost   int `cbor:"lost,omitempty"`
}

func (k knowledge) clone() knowledge {
	k.Explored, k.Sightings, k.Record = slices.Clone(k.Explored), writable(k.Sightings), slices.Clone(k.Record)
	return k
}

func firstKnowledge(s *scenario.Scenario) knowledge {
	k := knowledge{Wake: s.Technology.Wake, Record: make([]Record, len(s.Technology.Types))}
	if s.Technology.Rules.Exploration {
		k.Explored = make([]uint8, len(s.Map.Cells))
	}
	return k
}

// IsExplored tells whether the side knows the terrain of a location on the map. Its Map has scenario.Unexplored elsewhere.
func (v *View) IsExplored(at scenario.Location) bool { return v.isExplored(v.ground.Index(at)) }

func (v *View) isExplored(cell int) bool {
	return v.knowledge.Explored == nil || v.knowledge.Explored[cell] != 0
}

// LastSeen lists the enemies that the side remembers and does not see now, from the top left of the map.
func (v *View) LastSeen() (sightings []Sighting) {
	for _, cell := range slices.Sorted(maps.Keys(v.knowledge.Sightings)) {
		sightings = append(sightings, v.knowledge.Sightings[cell])
	}
	return sightings
}

// LastSeenAt finds the one of LastSeen at a location on the map.
func (v *View) LastSeenAt(at scenario.Location) (Sighting, bool) {
	last, found := v.knowledge.Sightings[v.ground.Index(at)]
	return last, found
}

// WakeReasons are the sights for which the seat's units drop a long order. The command WakeFor sets them.
func (v *View) WakeReasons() scenario.WakeReasons { return v.knowledge.Wake }

// IsBerserk tells whether the seat's idle units explore. The command Berserk sets it.
func (v *View) IsBerserk() bool { return v.knowledge.Berserk }

// Records has an entry for each unit type. Do not change it.
func (v *View) Records() []Record { return v.knowledge.Record }

// Captures counts the cities that the seat has taken.
func (v *View) Captures() int { return v.knowledge.Captures }

// chart gives a view that has yet to explore a map of its own, with only what it has seen on it.
func (v *View) chart(truth *scenario.Map) {
	if v.knowledge.Explored == nil {
		return
	}
	v.ground = truth.Clone()
	v.ground.Terrains, v.ground.Places, v.ground.Regions = withUnexplored(truth.Terrains), nil, nil
	for cell, explored := range v.knowledge.Explored {
		if explored == 0 {
			v.ground.Cells[cell], v.ground.Networks[cell], v.control[cell] = uint8(len(truth.Terrains)), 0, 0
		}
	}
	v.hideEdges()
	for _, place := range truth.Places {
		if v.IsExplored(place.At) {
			v.ground.Places = append(v.ground.Places, place)
		}
	}
	v.scenario.Map, v.scenario.Control, v.scenario.Production = v.ground, slices.Clone(v.control), nil
}

func withUnexplored(terrains []scenario.Terrain) []scenario.Terrain {
	return append(slices.Clip(terrains), scenario.Unexplored())
}

// show brings what a side knows of the ground in one cell up to date.
func (g *Game) show(v *View, cell int) {
	v.control[cell] = g.control[cell]
	if v.knowledge.Explored == nil {
		return
	}
	g.showGround(v, cell)
	if v.knowledge.Explored[cell] == 0 {
		v.knowledge.Explored[cell], v.ground.Places = 1, append(v.ground.Places, g.script.places[cell]...)
		g.surprises++
	}
}

func (g *Game) showGround(v *View, cell int) {
	v.ground.Cells[cell], v.ground.Networks[cell] = g.ground.Cells[cell], g.ground.Networks[cell]
	g.showEdges(v, g.ground.Location(cell))
}

// correctCharts tells each side that explores how an action has changed the ground that it knows.
func (g *Game) correctCharts(action *scenario.Action) {
	for _, v := range g.views {
		if v.knowledge.Explored == nil {
			continue
		}
		for _, at := range slices.AppendSeq(slices.Clone(action.Route), action.Ground().Locations()) {
			if v.IsExplored(at) {
				g.showGround(v, g.ground.Index(at))
			}
		}
	}
}

// remember notes where a side last saw an enemy that it is about to lose sight of.
func (g *Game) remember(v *View, p *piece) {
	if u := v.byID[p.ID]; u != nil && g.tech.Rules.Memory {
		v.knowledge.Sightings[v.ground.Index(u.At)] = Sighting{u.At, u.ID, u.Type, u.Force, u.Strength, g.status.TurnNumber}
	}
}

// recognise drops what a side remembered of a unit, or of its location, now that it sees the unit.
func (v *View) recognise(u *Unit) {
	maps.DeleteFunc(v.knowledge.Sightings, func(_ int, s Sighting) bool { return s.At == u.At || s.Unit == u.ID && u.ID != 0 })
}

func (v *View) forgetSeats(seats Seats) {
	maps.DeleteFunc(v.knowledge.Sightings, func(_ int, s Sighting) bool { return seats.Has(v.commanders[s.Force]) })
	for cell, force := range v.control {
		if force != 0 && v.isCity(cell) && seats.Has(v.commanders[force-1]) {
			v.control[cell] = 0
		}
	}
}

// survey brings what a side knows of the ground up to date around one of its units, and drops the sightings that
// the unit can tell are out of date.
func (g *Game) survey(p *piece) {
	if p.Carrier != 0 {
		return
	}
	for v := range g.viewsOf(g.eyesOf(p.Force)) {
		g.surveyFor(v, p)
	}
}

func (g *Game) surveyFor(v *View, p *piece) {
	for at := range g.overlooked(p.At, g.sightOf(&p.Unit)) {
		cell := g.ground.Index(at)
		g.show(v, cell)
		if len(v.knowledge.Sightings) == 0 {
			continue
		}
		if last, remembered := v.knowledge.Sightings[cell]; remembered && (last.Type < 0 || v.stacks[cell] != nil || g.sees(&p.Unit, last.Type, at, false) != unsighted) {
			delete(v.knowledge.Sightings, cell)
		}
	}
}
