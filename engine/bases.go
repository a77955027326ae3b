package engine

import (
	"math"

	"e2/engine/scenario"
)

func (b *board) isAtBase(u *Unit) bool {
	return u.Carrier != 0 || b.isHome(b.SideOf(u), b.ground.Index(u.At))
}

// isBasedAtSea tells a unit to which a carrier is as good a home as a city.
func (f *field) isBasedAtSea(u *Unit) bool { return f.typeOf(u).Fuel != nil || f.typeOf(u).MustLand }

// touchDown is the end of a turn for a unit that must land.
func (g *Game) touchDown(p *piece) {
	if p.onMap() && g.typeOf(&p.Unit).MustLand && !g.isAtBase(&p.Unit) && !g.alight(p) {
		g.report(p, Event{Kind: Crashed})
		g.destroy(p, scenario.Nobody)
	}
}

// alight puts a unit aboard a carrier at its location, if one has room.
func (g *Game) alight(p *piece) (aboard bool) {
	carrier := g.carrierFor(&p.Unit, g.ground.Index(p.At))
	if carrier != nil {
		g.stow(p, g.pieces[carrier.slot])
	}
	return carrier != nil
}

// CanLand tells whether a unit that must land could end its turn at a location on the map, as things stand.
func (b *board) CanLand(u *Unit, at scenario.Location) bool {
	return b.isHome(b.SideOf(u), b.ground.Index(at)) || b.carrierFor(u, b.ground.Index(at)) != nil
}

// carrierLead is for how many turns of a carrier's speed an aircraft keeps fuel in hand.
const carrierLead = 2

// base is a place to refuel, and the steps to allow for its moving away.
type base struct {
	at     scenario.Location
	margin int
}

// basesFor lists the side's cities, and the carriers with a place for a unit that uses fuel.
func (v *View) basesFor(u *Unit) (bases []base) {
	for _, city := range v.homes(v.teams[v.side]) {
		bases = append(bases, base{at: city})
	}
	if v.holds == nil || !v.isBasedAtSea(u) {
		return bases
	}
	for _, carrier := range v.known {
		if carrier != nil && carrier.Force == u.Force && v.takes(carrier, u) && !v.IsCity(carrier.At) {
			bases = append(bases, base{carrier.At, carrierLead * v.typeOf(carrier).Speed})
		}
	}
	return bases
}

func (v *View) stepsToBase(bases []base, from scenario.Location) int {
	least := math.MaxInt / 4
	for _, b := range bases {
		if from == b.at {
			return 0
		}
		least = min(least, v.ground.Steps(from, b.at)+b.margin)
	}
	return least
}
