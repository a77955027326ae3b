package engine

import (
	"math"
	"slices"

	"e2/engine/scenario"
)

func (g *Game) askCities(function string, args [3]Value) Value {
	switch at := args[1].area.From; {
	case function == "cities":
		forces := g.forcesOf(args[0].who())
		return whole(len(slices.DeleteFunc(g.citiesOf(everyone), func(city City) bool { return forces>>g.Controller(city.At)&1 == 0 })))
	case function == "explored" || function == "remembered":
		for v := range g.viewsOf(g.seatsNamed(args[0])) {
			_, remembered := v.knowledge.Sightings[g.ground.Index(at)]
			if args[1].kind == scenario.AreaConstant && (remembered && function == "remembered" || v.IsExplored(at) && function == "explored") {
				return truth(true)
			}
		}
		return truth(false)
	}
	city, owned := g.memory.Cities[g.ground.Index(args[0].area.From)]
	switch busy := owned && args[0].kind == scenario.AreaConstant && city.Type >= 0; {
	case busy && function == "due":
		return whole(g.TurnsToBuild(city, city.Type))
	case busy:
		return Value{kind: scenario.TypeConstant, name: g.tech.Types[city.Type].Name}
	case function == "due":
		return whole(0)
	}
	return none
}

// odds is a unit's chance, in percent to two decimals, of winning a duel for a location.
func (g *Game) odds(p *piece, present bool, target Value) Value {
	at := target.area.From
	if !present || target.kind != scenario.AreaConstant || !g.isHostile(&p.Unit, g.ground.Index(at)) || !g.mayAttack(&p.Unit, g.ground.Index(at)) {
		return whole(0)
	}
	if _, open := g.price(&p.Unit, at, at); !open {
		return whole(0)
	}
	if g.overruns(&p.Unit, g.ground.Index(at)) {
		return whole(100)
	}
	duel := g.duelFor(&p.Unit, at)
	return fixed(scenario.Fixed(math.Round(10_000 * duel.Odds())))
}
