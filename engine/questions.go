package engine

import (
	"slices"

	"e2/engine/scenario"
)

func (g *Game) askUnit(function string, p *piece, side Value) Value {
	present := p != nil && p.onMap()
	if !present {
		p = &piece{}
	}
	switch function {
	case "alive":
		return truth(present)
	case "strength":
		return whole(p.Strength)
	case "fire_strength":
		return whole(p.FireStrength)
	case "moves":
		return fixed(p.Moves)
	case "fatigue":
		return whole(p.Fatigue)
	case "fuel":
		return whole(p.Fuel)
	case "aboard":
		return truth(p.Carrier != 0)
	case "idle":
		return truth(present && len(p.Orders) == 0)
	case "cargo":
		if present {
			return whole(len(g.Cargo(&p.Unit)))
		}
		return whole(0)
	case "odds":
		return g.odds(p, present, side)
	case "supply_multiple", "hit_chance", "return_chance":
		return g.askVolley(function, p, g.byName[side.name])
	case "supplied":
		return truth(present && !p.Unsupplied)
	case "demoralized":
		return truth(p.Demoralized)
	case "seen":
		lookers := everyone &^ g.teams[g.SideOf(&p.Unit)]
		if side.kind != "" {
			lookers = g.seatsNamed(side)
		}
		return word(p.sightingBy(lookers).String())
	}
	switch {
	case function == "location" && present:
		return Value{kind: scenario.AreaConstant, area: scenario.Area{From: p.At, To: p.At}}
	case function == "mode" && present:
		return word(p.Mode.String())
	}
	return none
}

func (g *Game) askGame(function string, args [3]Value) Value {
	located := args[0].kind == scenario.AreaConstant
	switch function {
	case "turn":
		return whole(g.status.TurnNumber)
	case "over":
		return truth(g.status.Ended)
	case "weather":
		if located {
			return word(g.status.skyAt(args[0].area.From).Kind)
		}
		return word(g.status.Sky.Kind)
	case "winner":
		if g.status.Victor != scenario.Nobody {
			return Value{kind: scenario.SideConstant, name: g.sides[g.status.Victor].Name}
		}
	case "score":
		if side := g.scenario.SideIndex(args[0].name); side != scenario.Nobody {
			return whole(g.Score(side))
		}
		return whole(0)
	case "level":
		return truth(g.status.Degree == args[0].name)
	case "happened":
		return truth(g.hasHappened(args[0].name))
	case "arrived":
		return truth(g.byName[args[0].name] != nil || slices.ContainsFunc(g.script.recruitsCalled(args[0].name), func(r *scenario.Recruit) bool { return g.byID[r.ID] != nil }))
	case "destroyed":
		if p := g.byName[args[0].name]; p != nil && g.script.recruitsCalled(p.Name) == nil {
			return truth(p.Fate == destroyed) // it was built
		}
		return truth(g.allDestroyed(g.script.recruitsCalled(args[0].name)))
	case "losses":
		return whole(g.losses(args[0].who()))
	case "exited":
		return whole(g.countWhere(args[0].who(), func(p *piece) bool { return p.Fate == exited }))
	case "controls":
		return truth(g.controlsAll(g.forcesOf(args[0].who()), g.areasOf(args[1])))
	case "count":
		return whole(g.count(args[0].who(), args[1:]))
	case "controller":
		if located && g.Controller(args[0].area.From) != scenario.Nobody {
			return Value{kind: scenario.ForceConstant, name: g.forces[g.Controller(args[0].area.From)].Name}
		}
	case "cities", "building", "due", "explored", "remembered":
		return g.askCities(function, args)
	case "moving":
		return truth(g.status.Awaited&g.seatsNamed(args[0]) != 0)
	case "stock", "income", "upkeep", "support", "industry", "land_level", "sea_level", "air_level", "holdings", "capitals", "factories", "flak":
		return g.askEconomy(function, args[0])
	case "terrain":
		if located {
			return word(g.ground.TerrainAt(args[0].area.From).Name)
		}
	}
	return none
}

// seatsNamed gives those that command a side or a force.
func (g *Game) seatsNamed(who Value) (seats Seats) {
	forces := g.forcesOf(who.who())
	for force, seat := range g.commanders {
		if forces>>force&1 == 1 {
			seats |= only(seat)
		}
	}
	return seats
}

func (v Value) who() scenario.Who { return scenario.Who{Kind: v.kind, Name: v.name} }

// areasOf gives none for the location of a unit that is not on the map.
func (g *Game) areasOf(v Value) scenario.Areas {
	switch v.kind {
	case scenario.AreaConstant:
		return scenario.Areas{v.area}
	case scenario.RegionConstant:
		return g.ground.Region(v.name).Areas
	}
	return nil
}

// forcesOf gives a bit for each force of a side, or for each that has had one of the units meant.
func (g *Game) forcesOf(who scenario.Who) (forces uint64) {
	if who.Kind == scenario.TroopsConstant {
		for _, p := range g.pieces {
			if g.includes(who, p) {
				forces |= 1 << p.Force
			}
		}
		return forces
	}
	for force := range g.forces {
		if g.scenario.Includes(who, force, "", nil) {
			forces |= 1 << force
		}
	}
	return forces
}

func (g *Game) controlsAll(forces uint64, areas scenario.Areas) (anyLand bool) {
	for at := range areas.Locations() {
		if !g.ground.IsLand(at) {
			continue
		}
		if force := g.Controller(at); force == scenario.Nobody || forces>>force&1 == 0 {
			return false
		}
		anyLand = true
	}
	return anyLand
}

func (g *Game) count(who scenario.Who, filters []Value) int {
	areas, unitType := scenario.Areas{g.ground.Bounds()}, -1
	for _, filter := range filters {
		if filter.kind == scenario.TypeConstant {
			unitType = g.tech.KindIndex(filter.name)
		} else if filter.kind != "" {
			areas = g.areasOf(filter)
		}
	}
	return g.countWhere(who, func(p *piece) bool {
		return p.onMap() && areas.Contains(p.At) && (unitType < 0 || g.charts.IsA(p.Type, unitType))
	})
}

func (g *Game) countWhere(who scenario.Who, counts func(*piece) bool) (units int) {
	for _, p := range g.pieces {
		if g.includes(who, p) && counts(p) {
			units++
		}
	}
	return units
}

// losses of a side or a force are those suffered in its service, whatever became of the units.
func (g *Game) losses(who scenario.Who) (lost int64) {
	if who.Kind == scenario.TroopsConstant {
		for _, p := range g.pieces {
			if g.includes(who, p) {
				lost += p.Lost
			}
		}
		return lost
	}
	for force, suffered := range g.memory.Losses {
		if g.scenario.Includes(who, force, "", nil) {
			lost += suffered
		}
	}
	return lost
}

func (g *Game) allDestroyed(recruits []*scenario.Recruit) bool {
	return recruits != nil && !slices.ContainsFunc(recruits, func(r *scenario.Recruit) bool {
		return g.byID[r.ID] == nil || g.byID[r.ID].Fate != destroyed
	})
}
