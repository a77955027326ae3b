package engine

import (
	"slices"

	"e2/engine/scenario"
)

// Territory is a city of an economy, as a board shows it. Its Works are those of now.
type Territory struct {
	scenario.Territory
	// Owner is the force that controls it, and Founder the one that did at the start. Either may be Nobody.
	Owner, Founder int
}

// estates is what every seat knows of the cities.
type estates struct {
	// cityCells lists them in order, and deeds holds the scenario's territories by cell.
	cityCells []int
	deeds     map[int]scenario.Territory
	// founders is the control at the start.
	founders []uint8
	// holdings is the value of each force's territories.
	holdings []int
}

func newEstates(s *scenario.Scenario) estates {
	e := estates{deeds: map[int]scenario.Territory{}, founders: s.Control, holdings: make([]int, len(s.Forces))}
	for _, t := range s.Territories {
		e.deeds[s.Map.Index(t.At)] = t
	}
	return e
}

// TerritoryAt finds the territory at a location.
func (b *board) TerritoryAt(at scenario.Location) (Territory, bool) {
	cell := b.ground.Index(at)
	if b.tech.Economy == nil || !b.ground.Contains(at) || !b.isCity(cell) {
		return Territory{Owner: scenario.Nobody, Founder: scenario.Nobody}, false
	}
	deed, written := b.deeds[cell]
	if !written {
		deed = scenario.Territory{At: at, Value: b.tech.Economy.Territory}
	}
	deed.Works = b.status.Works[cell]
	return Territory{deed, b.Controller(at), int(b.founders[cell]) - 1}, true
}

// Territories lists them from the top left of the map.
func (b *board) Territories() (all []Territory) {
	for _, cell := range b.cityCells {
		if t, is := b.TerritoryAt(b.ground.Location(cell)); is {
			all = append(all, t)
		}
	}
	return all
}

// knowOwners are the seats that learn at once who has a city: in an economy all, unless they explore.
func (f *field) knowOwners() Seats {
	if f.tech.Economy == nil || f.tech.Rules.Exploration {
		return 0
	}
	return everyone
}

func (g *Game) countHoldings() {
	if g.tech.Economy == nil {
		return
	}
	clear(g.holdings)
	for _, t := range g.Territories() {
		if t.Owner != scenario.Nobody {
			g.holdings[t.Owner] += t.Value
		}
	}
}

// Holdings is the value of a force's territories, which is its own score.
func (f *field) Holdings(force int) int { return f.holdings[force] }

func (f *field) holdingsOf(side int) (value int) {
	for force, held := range f.holdings {
		if f.forces[force].Side == side {
			value += held
		}
	}
	return value
}

// noteStandings keeps one entry for each turn.
func (g *Game) noteStandings() {
	if g.tech.Economy != nil && len(g.status.Standings) < g.status.TurnNumber {
		g.status.Standings = append(g.status.Standings, slices.Clone(g.holdings))
	}
}

// conqueredCapitals lists those that another side than their founder's holds.
func (b *board) conqueredCapitals() (capitals []Territory) {
	for _, cell := range b.cityCells {
		if !b.deeds[cell].Capital {
			continue
		}
		if t, is := b.TerritoryAt(b.ground.Location(cell)); is && t.Founder != scenario.Nobody && b.controllingSide(cell) != b.forces[t.Founder].Side {
			capitals = append(capitals, t)
		}
	}
	return capitals
}

// Capitals counts those that a side holds of its enemies, neutrals aside.
func (b *board) Capitals(side int) (held int) {
	for _, t := range b.conqueredCapitals() {
		if b.SideAt(t.At) == side && !b.sides[b.forces[t.Founder].Side].Neutral {
			held++
		}
	}
	return held
}

const million = 1_000_000

// Fitness holds the multiples that an economy puts on a unit's blows.
type Fitness struct {
	// Applies is false without an economy.
	Applies                bool
	Level, Support, Supply scenario.Fixed
}

func (f Fitness) millionths() uint64 {
	if !f.Applies {
		return million
	}
	return uint64(f.Level * f.Support * f.Supply)
}

// Fitness gives that of a unit, or a changed copy of one.
func (b *board) Fitness(u *Unit) Fitness {
	if b.tech.Economy == nil || u.Force == scenario.Nobody {
		return Fitness{}
	}
	nation := &b.status.Nations[u.Force]
	return Fitness{true, nation.Multiples[b.typeOf(u).Class], nation.Support, b.supplyMultiple(u)}
}

func (b *board) supplyMultiple(u *Unit) scenario.Fixed {
	economy := b.tech.Economy
	if economy == nil || economy.SupplyLoss == 0 || b.isHome(b.SideOf(u), b.ground.Index(u.At)) {
		return scenario.One
	}
	nearest := scenario.MaxDistance
	for _, cell := range b.cityCells {
		if b.isHome(b.SideOf(u), cell) {
			nearest = min(nearest, b.ground.Steps(u.At, b.ground.Location(cell)))
		}
	}
	return scenario.Fixed(max(100-economy.SupplyLoss*(nearest-1), economy.SupplyLeast))
}
