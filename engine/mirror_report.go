package engine

import (
	"maps"
	"slices"

	"e2/engine/internal/container"
	"e2/engine/scenario"
)

// outline is the part of a side's knowledge that never changes.
type outline struct {
	Scenario []byte `cbor:"scenario"`
	// Setup has no seed.
	Setup Setup `cbor:"setup"`
}

// Outline gives what a Mirror of any of a side's seats starts from: the public part of the scenario, and the setup
// without its seed. Of a world that has to be explored it tells only the size.
func (g *Game) Outline(side int) []byte {
	s, setup := g.scenario.KnownTo(side), g.setup
	s.Production = slices.DeleteFunc(slices.Clone(s.Production), func(p scenario.Production) bool {
		return s.SideOf(int(s.Control[s.Map.Index(p.At)])-1) != side
	})
	if s.Technology.Rules.Exploration {
		blank := *s.Map
		blank.Cells, blank.Networks = make([]uint8, len(blank.Cells)), make([]scenario.Network, len(blank.Cells))
		blank.Edges, blank.Places, blank.Regions = nil, nil, nil
		s.Map, s.Control, s.Units, s.Production, s.Territories = &blank, make([]uint8, len(blank.Cells)), nil, nil, nil
	}
	setup.Seed = 0
	return container.Marshal(outline{s.Encode(), setup})
}

// report is a view as plain data.
type report struct {
	Seat      int       `cbor:"seat"`
	Status    status    `cbor:"status"`
	Knowledge knowledge `cbor:"knowledge"`
	Control   []uint8   `cbor:"control"`
	// Ground is nil while the map is the outline's.
	Ground   *groundReport   `cbor:"ground,omitempty"`
	Units    []unitReport    `cbor:"units"`
	Plans    []Plan          `cbor:"plans,omitempty"`
	Watched  scenario.Areas  `cbor:"watched,omitempty"`
	Cities   map[int]City    `cbor:"cities,omitempty"`
	Accounts map[int]Account `cbor:"accounts,omitempty"`
	// Land and Holdings are what the scores are made of.
	Land     []int `cbor:"land"`
	Holdings []int `cbor:"holdings"`
	Fogless  bool  `cbor:"fogless,omitempty"`
}

type groundReport struct {
	Cells    []uint8            `cbor:"cells"`
	Networks []scenario.Network `cbor:"networks"`
	Edges    []scenario.Edge    `cbor:"edges,omitempty"`
	Places   []scenario.Place   `cbor:"places,omitempty"`
	// Deeds are the territories that have been found in a world that has to be explored.
	Deeds []deedReport `cbor:"deeds,omitempty"`
}

type deedReport struct {
	Territory scenario.Territory `cbor:"territory"`
	Founder   int                `cbor:"founder"`
}

// unitReport has none of the game's own counters, which would tell how many unseen units have come and moved.
type unitReport struct {
	Unit
	// Rank is its place in its stack.
	Rank int `cbor:"rank,omitempty"`
	// Quarry is the identity of a contact that one of the seat's orders names already.
	Quarry scenario.UnitID `cbor:"quarry,omitempty"`
}

// Report gives all that the view now holds, for a Mirror. Views that know the same give the same bytes.
func (v *View) Report() []byte {
	r := report{
		Seat: v.seat, Status: v.status, Knowledge: v.knowledge, Control: v.control, Ground: v.reportGround(), Units: v.reportUnits(),
		Watched: v.watched, Cities: v.cities, Accounts: v.accounts, Land: v.land, Holdings: v.holdings, Fogless: v.fogless,
	}
	r.Status.Works = maps.Clone(v.status.Works)
	maps.DeleteFunc(r.Status.Works, func(cell int, _ scenario.Works) bool { return !v.isExplored(cell) })
	// A plan's moment counts everyone's triggers, and only the order matters.
	moments := []int{0}
	for _, plan := range v.plans {
		moments = append(moments, plan.Moment)
	}
	moments = slices.Compact(slices.Sorted(slices.Values(moments)))
	for _, plan := range v.plans {
		plan.Moment, _ = slices.BinarySearch(moments, plan.Moment)
		r.Plans = append(r.Plans, plan)
	}
	return container.Marshal(r)
}

func (v *View) reportGround() *groundReport {
	now, first, explores := v.ground, v.scenario.Map, v.tech.Rules.Exploration
	if !explores && slices.Equal(now.Cells, first.Cells) && slices.Equal(now.Networks, first.Networks) && slices.Equal(now.Edges, first.Edges) {
		return nil
	}
	r := &groundReport{Cells: now.Cells, Networks: now.Networks, Edges: now.Edges, Places: now.Places}
	if explores {
		for _, t := range v.Territories() {
			r.Deeds = append(r.Deeds, deedReport{t.Territory, t.Founder})
		}
	}
	return r
}

func (v *View) reportUnits() (units []unitReport) {
	friends, quarries := v.Friends(), map[*Unit]scenario.UnitID{}
	for _, u := range friends {
		for _, order := range u.Orders {
			if target := v.byID[order.Target]; target != nil && target.IsContact() {
				quarries[target] = order.Target
			}
		}
	}
	for _, u := range slices.Concat(friends, v.Allies(), v.Enemies()) {
		r := unitReport{Unit: *u, Quarry: quarries[u]}
		for above := v.first(u.At); above != u; above = above.next {
			r.Rank++
		}
		units = append(units, r)
	}
	return units
}
