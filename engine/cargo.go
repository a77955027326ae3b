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

// Capacity is how many units one can carry at its present strength.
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
	load := 0
	for other := b.first(carrier.At); other != nil; other = other.next {
		if other.Carrier == carrier.ID && other.ID != u.ID {
			load++
		}
	}
	return load < b.Capacity(carrier)
}

// berth gives the carrier that a unit would board by entering a cell, or nil. In a city nobody boards unless called.
func (b *board) berth(u *Unit, cell int) *Unit {
	if b.holds == nil || b.isCity(cell) {
		return nil
	}
	for carrier := b.stacks[cell]; carrier != nil; carrier = carrier.next {
		if b.takes(carrier, u) {
			return carrier
		}
	}
	return nil
}

func (g *Game) cargoOf(p *piece) (cargo []*piece) {
	for _, u := range g.Cargo(&p.Unit) {
		cargo = append(cargo, g.pieces[u.slot])
	}
	return cargo
}

// place puts a unit that has been lifted at a location, aboard a carrier if one there takes it, and brings its cargo.
func (g *Game) place(p *piece, at scenario.Location) (cargo []*piece) {
	cargo, p.Carrier = g.cargoOf(p), 0
	if carrier := g.berth(&p.Unit, g.ground.Index(at)); carrier != nil {
		p.Carrier = carrier.ID
	}
	for i, moved := range append([]*piece{p}, cargo...) {
		if i > 0 {
			g.lift(&moved.Unit)
		}
		g.Arrivals++
		moved.At, moved.arrival = at, g.Arrivals
		g.put(&moved.Unit)
	}
	return cargo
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
	if len(carrier.Orders) > 0 && len(g.cargoOf(carrier)) >= g.Capacity(&carrier.Unit) {
		carrier.Orders = nil
		g.reportPrivately(carrier, Event{Kind: Woke, Text: "is full"})
	}
	g.publish(carrier)
}

// embark puts a unit aboard a carrier in its own location, to rest until it is unloaded.
func (g *Game) embark(p, carrier *piece) {
	if p.Carrier != carrier.ID {
		g.lift(&p.Unit)
		p.Carrier = carrier.ID
		g.put(&p.Unit)
		g.reportPrivately(p, Event{Kind: Boarded, Text: carrier.Name})
	}
	p.Orders = []Order{{Kind: Sentry}}
	g.resight(p)
}

func (g *Game) unload(carrier *piece) {
	carrier.Orders = nil
	for _, p := range g.cargoOf(carrier) {
		if !p.Demoralized {
			p.Orders = nil
		}
		g.publish(p)
	}
}

// shedCargo destroys what a carrier can no longer hold, the last to have come first. In a city of its own it goes ashore.
func (g *Game) shedCargo(carrier *piece, room, bySide int) {
	cargo := g.cargoOf(carrier)
	for i := len(cargo) - 1; i >= room; i-- {
		if p := cargo[i]; g.isHome(g.SideOf(&p.Unit), g.ground.Index(p.At)) {
			g.lift(&p.Unit)
			p.Carrier = 0
			g.put(&p.Unit)
			g.publish(p)
		} else {
			g.destroy(p, bySide)
		}
	}
}
