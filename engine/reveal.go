package engine

import (
	"slices"

	"e2/engine/scenario"
)

// watch is an area that a side sees whole, up to the end of a turn.
type watch struct {
	Side  int            `cbor:"side"`
	Areas scenario.Areas `cbor:"areas"`
	Until int            `cbor:"until"`
}

// watchOver reveals an area for the rest of the turn in which the side can next give orders.
func (g *Game) watchOver(side int, areas scenario.Areas) {
	if !g.tech.Rules.Sighting {
		return
	}
	w := watch{side, areas, g.status.TurnNumber}
	if !slices.ContainsFunc(g.phases[g.status.Phase:], func(p phase) bool { return p.run == nil && p.seats&g.teams[side] != 0 }) {
		w.Until++
	}
	g.memory.Watches = append(g.memory.Watches, w)
	g.brief()
	g.surveyWatched()
	for _, p := range g.unitsOf(everyone) {
		if areas.Contains(p.At) {
			g.identify(g.teams[side], p)
		}
	}
}

func (g *Game) expireWatches() {
	if len(g.memory.Watches) > 0 {
		g.memory.Watches = slices.DeleteFunc(g.memory.Watches, func(w watch) bool { return w.Until < g.status.TurnNumber })
		g.brief()
	}
}

func (g *Game) surveyWatched() {
	for _, v := range g.views {
		for at := range v.watched.Locations() {
			v.control[g.ground.Index(at)] = g.control[g.ground.Index(at)]
		}
	}
}
