package engine

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"e2/engine/scenario"
)

// workPerTurn is what a city does in a turn for a force whose production modifier is 0.
const workPerTurn = 10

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

// CanBuild tells whether a city at a location on the map could build a type.
func (b *board) CanBuild(at scenario.Location, unitType int) bool {
	return b.tech.Types[unitType].Build != nil && b.unfitCity(at, unitType) == nil
}

// unfitCity tells why no unit of a type can be made in a city, or gives nil. In layers, ships can wherever they can stand.
func (b *board) unfitCity(at scenario.Location, unitType int) error {
	kind, stands := &b.tech.Types[unitType], b.charts.CanStand(b.ground, unitType, scenario.Standard, at)
	switch {
	case kind.Class == scenario.Sea && (b.layered && !stands || !b.layered && !b.ground.IsCoast(at)):
		return fmt.Errorf("the city at %v is not on the coast, so it cannot build a %s", at, kind.Title)
	case !stands:
		return fmt.Errorf("a %s cannot stand in the city at %v", kind.Title, at)
	}
	return nil
}

// TurnsToBuild is how many more turns a city works before it has a unit of a type that can be built, should it
// build that from now on.
func (b *board) TurnsToBuild(city City, unitType int) int {
	if unitType != city.Type {
		city = City{At: city.At, Type: unitType}
	}
	rate := b.workRate(b.Controller(city.At))
	return max(0, b.workNeeded(city)-city.Work+rate-1) / rate
}

func (f *field) workRate(force int) int { return workPerTurn + f.forces[force].Production }

func (f *field) workNeeded(city City) int {
	build := f.tech.Types[city.Type].Build
	if city.Repeating {
		return workPerTurn * build.Turns
	}
	return workPerTurn * build.First
}

// settleCity gives a location's record to its owner if it is a city that has one, and takes it from everyone else.
func (g *Game) settleCity(cell int) {
	for _, v := range g.views {
		delete(v.cities, cell)
	}
	if !g.isCity(cell) || g.control[cell] == 0 {
		delete(g.Cities, cell)
		return
	}
	city, known := g.Cities[cell]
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
	g.Cities[cell], g.views[g.commanders[g.control[cell]-1]].cities[cell] = city, city
}

// settleCities is for when any location may have become a city, or ceased to be one.
func (g *Game) settleCities() {
	if g.cityCells = nil; g.tech.Cities == nil {
		clear(g.Cities)
		return
	}
	for cell := range g.control {
		if _, had := g.Cities[cell]; had || g.isCity(cell) {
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
	delete(g.Cities, cell)
	g.settleCity(cell)
	g.countHoldings()
	for v := range g.viewsOf(g.eyesOf(former) | g.eyesOf(g.Controller(at)) | g.knowOwners()) {
		v.control[cell] = g.control[cell]
	}
	if former != scenario.Nobody {
		g.bereft |= only(g.commanders[former])
	}
	if city, owned := g.Cities[cell]; owned {
		if g.bereft |= only(g.commanders[g.Controller(at)]); g.tech.Economy != nil && g.TurnNumber > 0 {
			city.Bought = scenario.MaxInstallations // its factories stand idle until the next cycle
			g.keepCity(city)
		}
		g.lookFromCity(at)
	}
}

func (v *View) checkCityCommand(command Command) error {
	city, ours := v.CityAt(command.At)
	switch unitType := v.tech.TypeIndex(command.Type); {
	case !ours:
		return fmt.Errorf("%s has no city at %v", v.seats[v.seat].Title, command.At)
	case command.Kind == FlightPath && len(command.Route) > 0 && !v.ground.Contains(command.Route[0]):
		return errors.New("a flight path cannot lead off the map")
	case command.Kind == FlightPath:
	case unitType < 0 || v.tech.Types[unitType].Build == nil:
		return fmt.Errorf("no city can build %q", command.Type)
	default:
		return v.unfitCity(city.At, unitType)
	}
	return nil
}

func (g *Game) directCity(command Command) {
	city := g.Cities[g.ground.Index(command.At)]
	switch unitType := g.tech.TypeIndex(command.Type); {
	case command.Kind == Build && unitType != city.Type:
		city.Type, city.Work, city.Repeating = unitType, 0, false
	case command.Kind == Build:
	case len(command.Route) == 0 || command.Route[0] == city.At:
		city.FlightPath = nil
	default:
		city.FlightPath = new(command.Route[0])
	}
	g.keepCity(city)
}

// work is what the sides' cities do at the end of their turn.
func (g *Game) work(seats Seats) {
	for _, city := range g.citiesOf(seats) {
		if city.Type >= 0 {
			city.Work = min(city.Work+g.workRate(g.Controller(city.At)), g.workNeeded(city))
			g.keepCity(city)
		}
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

// produce brings out the finished units. One waits while another force's unit is in its city.
func (g *Game) produce(seats Seats) {
	for _, city := range g.citiesOf(seats) {
		force, cell := g.Controller(city.At), g.ground.Index(city.At)
		if city.Type < 0 || city.Work < g.workNeeded(city) || !g.hasRoom(&Unit{Type: city.Type, Force: force}, cell) || len(g.pieces) >= maxPieces {
			continue
		}
		city.Work, city.Repeating = 0, true
		g.keepCity(city)
		g.launch(force, city.Type, city.At)
	}
}

// launch brings a new unit out in a city.
func (g *Game) launch(force, unitType int, at scenario.Location) *piece {
	p := g.enlist(g.newRecruit(force, unitType), at)
	g.viewOf(p).Record[p.Type].Built++
	g.reportPrivately(p, Event{Kind: Built})
	g.followFlightPath(p)
	g.lookAround(p)
	g.publish(p)
	return p
}

// maxPieces bounds all the units that a game has ever had.
const maxPieces = 10 * scenario.MaxUnits

// newRecruit names a unit as the roster names an unnamed one, with the next number that is free.
func (g *Game) newRecruit(force, unitType int) scenario.Recruit {
	kind := &g.tech.Types[unitType]
	key := g.forces[force].Name + " " + kind.Name
	recruit := scenario.Recruit{Unit: scenario.Unit{Type: unitType, Force: force, Strength: kind.Strength, FireStrength: kind.MaxFireStrength()}}
	for recruit.Name == "" || g.byName[recruit.Name] != nil || g.script.named[recruit.Name] != nil || g.byID[recruit.ID] != nil {
		g.Serials[key]++
		recruit.Name = g.scenario.OrdinalName(force, unitType, g.Serials[key])
		recruit.ID = scenario.UnitID(max(hashOf(fmt.Sprint("built\x00", key, "\x00", g.Serials[key])), 1))
	}
	return recruit
}

func (g *Game) followFlightPath(p *piece) {
	kind := g.typeOf(&p.Unit)
	if path := g.Cities[g.ground.Index(p.At)].FlightPath; path != nil && kind.Class == scenario.Air && kind.Missile == nil && len(p.Orders) == 0 && p.Carrier == 0 {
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
