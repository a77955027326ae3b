package engine

import (
	"maps"
	"slices"

	"e2/engine/scenario"
)

// City is what its owner knows of a city.
type City struct {
	At scenario.Location `cbor:"at"`
	// Type is the unit type that it builds, or -1 if it can build none.
	Type int `cbor:"type"`
	Work int `cbor:"work,omitempty"`
	// Repeating is set once it has built one of that type.
	Repeating bool `cbor:"repeating,omitempty"`
	// FlightPath is where aircraft that land here with no order go on to, or nil.
	FlightPath *scenario.Location `cbor:"flight_path,omitempty"`
	// Bought counts the units bought there, and Bombed is the damage done, since its last production cycle.
	Bought int            `cbor:"bought,omitempty"`
	Bombed scenario.Fixed `cbor:"bombed,omitempty"`
}

// Cities lists the seat's cities, from the top left of the map.
func (v *View) Cities() []City {
	cities, cells := make([]City, 0, len(v.cities)), slices.AppendSeq(make([]int, 0, len(v.cities)), maps.Keys(v.cities))
	slices.Sort(cells)
	for _, cell := range cells {
		cities = append(cities, v.cities[cell])
	}
	return cities
}

// homes lists where some seats of its own side are known to have cities, from the top left of the map.
func (v *View) homes(seats Seats) (homes []scenario.Location) {
	if seats == only(v.seat) || v.tech.Cities == nil {
		for _, city := range v.Cities() {
			homes = append(homes, city.At)
		}
		return homes
	}
	for _, cell := range v.cityCells {
		if v.isCity(cell) && v.control[cell] != 0 && seats.Has(v.commanders[v.control[cell]-1]) {
			homes = append(homes, v.ground.Location(cell))
		}
	}
	return homes
}

// CityAt finds one of the seat's cities.
func (v *View) CityAt(at scenario.Location) (City, bool) {
	city, found := v.cities[v.ground.Index(at)]
	return city, found && v.ground.Contains(at)
}

// IsCity tells whether a location on the map is known to be a city, in a technology that has them. Controller gives its owner.
func (b *board) IsCity(at scenario.Location) bool { return b.isCity(b.ground.Index(at)) }

func (b *board) isCity(cell int) bool { return b.cityTerrains[b.ground.Cells[cell]] }

func (b *board) isHome(side, cell int) bool { return b.isCity(cell) && b.controllingSide(cell) == side }

func (b *board) isForeignCity(side, cell int) bool {
	return b.isCity(cell) && b.controllingSide(cell) != side
}

// isGarrisoned tells a city that defends itself, and hides and shelters the units in it.
func (b *board) isGarrisoned(cell int) bool { return b.isCity(cell) && b.tech.Cities.Garrison != "" }

// settleCity gives a location's record to its owner if it is a city that has one, and takes it from everyone else.
func (g *Game) settleCity(cell int) {
	for _, v := range g.views {
		delete(v.cities, cell)
	}
	if !g.isCity(cell) || g.control[cell] == 0 {
		delete(g.memory.Cities, cell)
		return
	}
	city, known := g.memory.Cities[cell]
	if at := g.ground.Location(cell); !known || city.Type < 0 || !g.CanBuild(at, city.Type) {
		city.At, city.Type, city.Work, city.Repeating = at, -1, 0, false
		for unitType := len(g.tech.Types) - 1; unitType >= 0; unitType-- {
			if g.CanBuild(at, unitType) {
				city.Type = unitType
			}
		}
	}
	g.keepCity(city)
}

func (g *Game) keepCity(city City) {
	cell := g.ground.Index(city.At)
	g.memory.Cities[cell], g.views[g.commanders[g.control[cell]-1]].cities[cell] = city, city
}

// settleCities is for when any location may have become a city, or ceased to be one.
func (g *Game) settleCities() {
	if g.cityCells = nil; g.tech.Cities == nil {
		clear(g.memory.Cities)
		return
	}
	for cell := range g.control {
		if _, had := g.memory.Cities[cell]; had || g.isCity(cell) {
			g.settleCity(cell)
		}
		if g.isCity(cell) {
			g.cityCells = append(g.cityCells, cell)
			for v := range g.viewsOf(g.knowOwners()) {
				v.control[cell] = g.control[cell]
			}
		}
	}
	g.countHoldings()
}

// cityChangedHands follows a change of control. The new owner starts afresh.
func (g *Game) cityChangedHands(cell, former int) {
	at := g.ground.Location(cell)
	delete(g.memory.Cities, cell)
	g.settleCity(cell)
	g.countHoldings()
	for v := range g.viewsOf(g.eyesOf(former) | g.eyesOf(g.Controller(at)) | g.knowOwners()) {
		v.control[cell] = g.control[cell]
	}
	if former != scenario.Nobody {
		g.bereft |= only(g.commanders[former])
	}
	if city, owned := g.memory.Cities[cell]; owned {
		if g.bereft |= only(g.commanders[g.Controller(at)]); g.tech.Economy != nil && g.status.TurnNumber > 0 {
			city.Bought = scenario.MaxInstallations // its factories stand idle until the next cycle
			g.keepCity(city)
		}
		g.lookFromCity(at)
	}
}

func (g *Game) citiesOf(seats Seats) (cities []City) {
	for v := range g.viewsOf(seats) {
		if len(v.cities) > 0 {
			cities = append(cities, v.Cities()...)
		}
	}
	return cities
}

func (g *Game) followFlightPath(p *piece) {
	kind := g.typeOf(&p.Unit)
	if path := g.memory.Cities[g.ground.Index(p.At)].FlightPath; path != nil && kind.Class == scenario.Air && kind.Missile == nil && len(p.Orders) == 0 && p.Carrier == 0 {
		p.Orders = []Order{{Kind: Move, At: *path}}
	}
}

func (g *Game) repair(p *piece) {
	most := p.MaxStrength(g.typeOf(&p.Unit))
	if g.isHome(g.SideOf(&p.Unit), g.ground.Index(p.At)) && p.Strength < most && g.tech.Cities.Repair > 0 {
		mended := min(g.tech.Cities.Repair, most-p.Strength)
		p.Strength += mended
		g.reportPrivately(p, Event{Kind: Replenished, Amount: mended})
		g.publish(p)
	}
}
