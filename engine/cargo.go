package engine

import "e2/engine/scenario"

// Cargo lists the units that one is known to carry.
func (b *board) Cargo(carrier *Unit) (cargo []*Unit) {
	if carrier.IsContact() || b.typeOf(carrier).Hold == nil {
		return nil
	}
	for u := b.first(carrier.At); u != nil; u = u.next {
		if u.Carrier == carrier.ID {
			cargo = append(cargo, u)
		}
	}
	return cargo
}

// Capacity is the weight that one can carry at its present strength.
func (f *field) Capacity(u *Unit) int {
	kind := f.typeOf(u)
	return kind.Capacity(u.Strength, u.MaxStrength(kind))
}

// Carries tells whether units of one type can carry those of another.
func (f *field) Carries(carrier, cargo int) bool {
	return f.holds != nil && f.holds[carrier] != nil && f.holds[carrier][cargo]
}

// takes tells whether a carrier has a place for a unit, which may be aboard it already.
func (b *board) takes(carrier, u *Unit) bool {
	if carrier.Force != u.Force || u.IsContact() || carrier.IsContact() || !b.Carries(carrier.Type, u.Type) {
		return false
	}
	return b.loadWithout(carrier, u.ID)+b.typeOf(u).Bulk() <= b.Capacity(carrier)
}

// Load is the weight that a unit is known to carry.
func (b *board) Load(carrier *Unit) int { return b.loadWithout(carrier, 0) }

func (b *board) loadWithout(carrier *Unit, unit scenario.UnitID) (weight int) {
	for other := b.first(carrier.At); other != nil; other = other.next {
		if other.Carrier == carrier.ID && other.ID != unit && other.Carrier != 0 {
			weight += b.typeOf(other).Bulk()
		}
	}
	return weight
}

func (b *board) carrierFor(u *Unit, cell int) *Unit {
	for carrier := b.stacks[cell]; carrier != nil && b.holds != nil; carrier = carrier.next {
		if b.takes(carrier, u) {
			return carrier
		}
	}
	return nil
}

// berth gives the carrier that a unit would board by a step into a cell, or nil. In a city, or in layers, nobody boards
// unless called.
func (b *board) berth(u *Unit, cell int) *Unit {
	if b.holds == nil || b.layered || b.isCity(cell) {
		return nil
	}
	return b.carrierFor(u, cell)
}

// stowage gives the carrier aboard which a unit would be if it were put down in a cell, or nil.
func (b *board) stowage(u *Unit, cell int) *Unit {
	if b.layered && !b.isCity(cell) && (b.typeOf(u).MustLand || !b.charts.CanStand(b.ground, u.Type, u.Mode, b.ground.Location(cell))) {
		return b.carrierFor(u, cell)
	}
	return b.berth(u, cell)
}

func (g *Game) cargoOf(p *piece) []*piece { return g.piecesOf(g.Cargo(&p.Unit)) }

// place puts a unit that has been lifted at a location, aboard a carrier there or nil, and brings its cargo.
func (g *Game) place(p *piece, at scenario.Location, carrier *Unit) (cargo []*piece) {
	if cargo, p.Carrier = g.cargoOf(p), 0; carrier != nil {
		p.Carrier = carrier.ID
	}
	for i, moved := range append([]*piece{p}, cargo...) {
		if i > 0 {
			g.lift(&moved.Unit)
		}
		g.memory.Arrivals++
		moved.At, moved.arrival = at, g.memory.Arrivals
		g.put(&moved.Unit)
	}
	return cargo
}

// embark puts a unit aboard a carrier in its own location, to rest until it is unloaded.
func (g *Game) embark(p, carrier *piece) {
	p.Orders = []Order{{Kind: Sentry}}
	g.stow(p, carrier)
}

func (g *Game) stow(p, carrier *piece) {
	if p.Carrier != carrier.ID {
		g.lift(&p.Unit)
		p.Carrier = carrier.ID
		g.put(&p.Unit)
		g.reportPrivately(p, Event{Kind: Boarded, Text: carrier.Name})
	}
	g.resight(p)
}

// shedCargo destroys what a carrier can no longer hold, the last to have come first. In a city of its own it goes ashore.
func (g *Game) shedCargo(carrier *piece, room, byForce int) {
	cargo := g.cargoOf(carrier)
	for i := len(cargo) - 1; i >= 0 && g.Load(&carrier.Unit) > room; i-- {
		if p := cargo[i]; g.isHome(g.SideOf(&p.Unit), g.ground.Index(p.At)) {
			g.disembark(p)
		} else {
			g.destroy(p, byForce)
		}
	}
}

func (g *Game) disembark(p *piece) {
	g.lift(&p.Unit)
	p.Carrier = 0
	g.put(&p.Unit)
	g.publish(p)
}
