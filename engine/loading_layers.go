package engine

import (
	"slices"

	"e2/engine/scenario"
)

// This file holds loading and unloading in layers, where both happen at the carriers' own location. Of the units
// that a command names, those with a hold are the carriers; if it names no others, it means all that it could.

func (f *field) splitCarriers(units []*Unit) (carriers, others []*Unit) {
	for _, u := range units {
		if f.typeOf(u).Hold != nil {
			carriers = append(carriers, u)
		} else {
			others = append(others, u)
		}
	}
	return carriers, others
}

// Boarding is a unit and the carrier that takes it.
type Boarding struct{ Unit, Carrier *Unit }

// Boardings tells what a command to load would come to. The heaviest go first, each into the fullest hold with room.
func (b *board) Boardings(units []*Unit) (boardings []Boarding) {
	carriers, cargo := b.splitCarriers(units)
	if cargo == nil {
		cargo = slices.Collect(b.Stack(units[0].At))
	}
	cargo = slices.DeleteFunc(cargo, func(u *Unit) bool {
		return u.Force != units[0].Force || u.Carrier != 0 || u.Demoralized || u.Mode == scenario.Entrenched || b.hasLanded(u)
	})
	slices.SortStableFunc(cargo, func(x, y *Unit) int { return b.typeOf(y).Bulk() - b.typeOf(x).Bulk() })
	room := make([]int, len(carriers))
	for i, carrier := range carriers {
		room[i] = b.Capacity(carrier) - b.Load(carrier)
	}
	for _, u := range cargo {
		best, bulk := -1, b.typeOf(u).Bulk()
		for i, carrier := range carriers {
			if room[i] >= bulk && b.Carries(carrier.Type, u.Type) && (best < 0 || room[i] < room[best]) {
				best = i
			}
		}
		if best >= 0 {
			room[best], boardings = room[best]-bulk, append(boardings, Boarding{u, carriers[best]})
		}
	}
	return boardings
}

// hasLanded tells cargo whose turn a landing has ended. An aircraft's sortie is a raid, after which it may board.
func (f *field) hasLanded(u *Unit) bool { return u.Sortied && f.classOf(u) != scenario.Air }

// Landers lists those that a command to unload would put ashore. Aircraft take off by themselves.
func (b *board) Landers(units []*Unit) []*Unit {
	carriers, cargo := b.splitCarriers(units)
	if !slices.ContainsFunc(cargo, func(u *Unit) bool { return u.Carrier != 0 }) {
		for _, carrier := range carriers {
			cargo = append(cargo, b.Cargo(carrier)...)
		}
	}
	return slices.DeleteFunc(cargo, func(u *Unit) bool {
		return u.Carrier == 0 || b.classOf(u) == scenario.Air || !b.charts.CanStand(b.ground, u.Type, u.Mode, u.At) ||
			b.isForeignCity(b.SideOf(u), b.ground.Index(u.At)) && !b.typeOf(u).Captures
	})
}

func (v *View) boardingObjection(units []*Unit) string {
	if v.Boardings(units) == nil {
		return "finds nothing to load, or no room for it"
	}
	return ""
}

func (v *View) landingObjection(units []*Unit) string {
	if len(v.Landers(units)) == 0 {
		return "has nothing aboard that can land here"
	}
	return ""
}

func (g *Game) loadHere(units []*piece) {
	for _, b := range g.Boardings(unitsIn(units)) {
		if p, carrier := g.pieces[b.Unit.slot], g.pieces[b.Carrier.slot]; g.classOf(b.Unit) == scenario.Air {
			g.stow(p, carrier)
		} else {
			g.embark(p, carrier)
		}
	}
}

// landHere ends the turn of the cargo. If enemies are in its way, it first fights volleys until it or they are gone.
func (g *Game) landHere(units []*piece) {
	at, landers := units[0].At, g.piecesOf(g.Landers(unitsIn(units)))
	cell := g.ground.Index(at)
	isOpposed := func(p *piece) bool { return g.isBarred(&p.Unit, cell) }
	for slices.ContainsFunc(landers, isOpposed) && g.isDecisive(landers, at) {
		g.engage(landers, at)
		landers = survivors(landers)
	}
	for _, p := range landers {
		if !g.hasRoom(&p.Unit, cell) {
			continue
		}
		p.Orders, p.Moves, p.Sortied, p.LastActive = nil, 0, true, g.status.TurnNumber
		g.disembark(p)
		g.occupy(p)
		g.report(p, Event{Kind: Landed})
	}
}

// isDecisive tells whether another volley at a location could destroy anything.
func (g *Game) isDecisive(attackers []*piece, at scenario.Location) bool {
	for _, defender := range g.Defenders(g.SideOf(&attackers[0].Unit), at) {
		for _, p := range attackers {
			if g.Salvo(&p.Unit, defender, true).Chance()+g.Salvo(defender, &p.Unit, false).Chance() > 0 {
				return true
			}
		}
	}
	return false
}
