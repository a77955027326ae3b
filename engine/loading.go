package engine

import (
	"slices"

	"e2/engine/scenario"
)

// This file holds loading and unloading without layers, where cargo boards and leaves by its own steps.

func (v *View) holdObjection(units []*Unit) string {
	if carriers, _ := v.splitCarriers(units); carriers == nil {
		return "carries nothing"
	}
	return ""
}

func (v *View) callingObjection(units []*Unit) string {
	if reason := v.holdObjection(units); reason != "" || slices.ContainsFunc(units, func(u *Unit) bool { return v.Load(u) < v.Capacity(u) }) {
		return reason
	}
	return "is full"
}

func (g *Game) startCalling(units []*piece) {
	for _, p := range units {
		if p.onMap() && g.Load(&p.Unit) < g.Capacity(&p.Unit) {
			p.Orders = []Order{{Kind: LoadCargo}}
			g.callAboard(p)
		}
	}
}

// callAboard has the units at and beside a carrier that have no other order come aboard, and ends its wait once it is full.
func (g *Game) callAboard(carrier *piece) {
	for _, at := range g.beside(carrier.At) {
		for _, p := range g.piecesAt(at) {
			resting := len(p.Orders) == 0 || p.Orders[0].Kind == Sentry
			switch {
			case !p.onMap() || !carrier.onMap() || p.Carrier != 0 || p.Demoralized || !resting || p.Mode == scenario.Entrenched || !g.takes(&carrier.Unit, &p.Unit):
			case at == carrier.At:
				g.embark(p, carrier)
			case p.Moves > 0:
				p.Orders = []Order{{Kind: Move, At: carrier.At}}
				if g.carryOut(p); p.onMap() && p.At == carrier.At {
					g.embark(p, carrier)
				}
			}
		}
	}
	if len(carrier.Orders) > 0 && g.Load(&carrier.Unit) >= g.Capacity(&carrier.Unit) {
		carrier.Orders = nil
		g.reportPrivately(carrier, Event{Kind: Woke, Text: "is full"})
	}
	g.publish(carrier)
}

// wakeCargo drops the orders of the carriers and of all aboard them, who leave by moving.
func (g *Game) wakeCargo(units []*piece) {
	for _, carrier := range units {
		for _, p := range append(g.cargoOf(carrier), carrier) {
			if !p.Demoralized && g.typeOf(&carrier.Unit).Hold != nil {
				p.Orders = nil
				g.publish(p)
			}
		}
	}
}
