package engine

import (
	"slices"

	"e2/engine/scenario"
)

// Overview gives a seat's view with the fog lifted, for a designer. Unlike View, it does not follow the game.
func (g *Game) Overview(seat int) *View {
	own := g.views[seat]
	v := &View{
		board: newBoard(g.field, g.ground, slices.Clone(g.control)), seat: seat, side: own.side, scenario: own.scenario,
		byID: map[scenario.UnitID]*Unit{}, plans: own.plans, fogless: true, knowledge: own.knowledge, cities: own.cities, accounts: own.accounts,
	}
	if v.knowledge.Sightings = nil; v.knowledge.Explored != nil {
		v.knowledge.Explored, v.scenario = nil, g.scenario.KnownTo(own.side)
	}
	for _, p := range g.unitsOf(everyone) {
		seen := p.Unit
		if !v.Commands(p.Force) {
			seen = p.outwardly()
			seen.Fuel = p.Fuel
		}
		v.learn(p.ID, seen)
	}
	return v
}

// Overseen gives an event as a seat would see it with the fog lifted. Another's own news stays its own.
func (e Event) Overseen(seat int) Event {
	switch e.Kind {
	case Sighted:
		e.SeenBy, e.GlimpsedBy = 0, 0
	case Resisted, Aimed, Halted, OrderDropped, Woke, TurnedBack:
	default:
		if e.Kind.IsAboutUnit() || e.Kind == ObjectiveTaken || e.Kind == CityTaken {
			e.SeenBy |= only(seat)
		}
	}
	return e
}
