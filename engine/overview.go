package engine

import (
	"slices"

	"e2/engine/scenario"
)

// Overview gives a side's view with the fog lifted, for a designer. Unlike View, it does not follow the game.
func (g *Game) Overview(side int) *View {
	v := &View{
		board: newBoard(g.field, g.ground, slices.Clone(g.control)), side: side, scenario: g.views[side].scenario,
		byID: map[scenario.UnitID]*Unit{}, plans: g.views[side].plans, fogless: true,
		knowledge: g.views[side].knowledge, cities: g.views[side].cities,
	}
	if v.Sightings = nil; v.Explored != nil {
		v.Explored, v.scenario = nil, g.scenario.KnownTo(side)
	}
	for _, p := range g.unitsOf(everyone) {
		seen := p.Unit
		if g.SideOf(&seen) != side {
			seen.Moves, seen.Allowance, seen.Orders = 0, 0, nil
		}
		v.learn(p.ID, seen)
	}
	return v
}

// Overseen gives an event as a side would see it with the fog lifted. Another side's own news stays its own.
func (e Event) Overseen(side int) Event {
	switch e.Kind {
	case Sighted:
		e.SeenBy, e.GlimpsedBy = 0, 0
	case Resisted, Halted, OrderDropped, Woke, TurnedBack:
	default:
		if e.Kind < TurnBegan || e.Kind == ObjectiveTaken || e.Kind == CityTaken {
			e.SeenBy |= only(side)
		}
	}
	return e
}
