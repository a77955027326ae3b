package engine

import (
	"errors"
	"fmt"

	"e2/engine/scenario"
)

// workPerTurn is what a city does in a turn for a force whose production modifier is 0.
const workPerTurn = 10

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

func (g *Game) directCity(_ *View, command Command) {
	city := g.memory.Cities[g.ground.Index(command.At)]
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
	g.viewOf(p).knowledge.Record[p.Type].Built++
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
		g.memory.Serials[key]++
		recruit.Name = g.scenario.OrdinalName(force, unitType, g.memory.Serials[key])
		recruit.ID = scenario.UnitID(max(hashOf(fmt.Sprint("built\x00", key, "\x00", g.memory.Serials[key])), 1))
	}
	return recruit
}
