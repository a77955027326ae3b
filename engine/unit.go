package engine

import "e2/engine/scenario"

// Unit is a unit as one side knows it. Of an identified enemy it holds no points and no orders; of a contact, only
// the force and the location. It belongs to the game: read it, and copy it to try things out.
type Unit struct {
	ID           scenario.UnitID   `cbor:"id"`
	Name         string            `cbor:"name"`
	Type         int               `cbor:"type"`
	Force        int               `cbor:"force"`
	At           scenario.Location `cbor:"at"`
	Strength     int               `cbor:"strength"`
	FireStrength int               `cbor:"fire_strength,omitempty"`
	Mode         scenario.Mode     `cbor:"mode,omitempty"`
	Fatigue      int               `cbor:"fatigue,omitempty"`
	Unsupplied   bool              `cbor:"unsupplied,omitempty"`
	Demoralized  bool              `cbor:"demoralized,omitempty"`
	scenario.Size
	// Formations are those that it belongs to, the largest first.
	Formations []string `cbor:"formations,omitempty"`
	// Carrier is the unit that it is aboard, or 0.
	Carrier scenario.UnitID `cbor:"carrier,omitempty"`
	Fuel    int             `cbor:"fuel,omitempty"`
	// Moves are the points left of this turn's Allowance.
	Moves     scenario.Fixed `cbor:"moves,omitempty"`
	Allowance scenario.Fixed `cbor:"allowance,omitempty"`
	// Used are the points that it has spent since its turn began.
	Used scenario.Fixed `cbor:"used,omitempty"`
	// Sortied is set once it has bombed, bombarded, swept or landed from a hold in this turn.
	Sortied bool `cbor:"sortied,omitempty"`
	// Exposed is set while a stealthy unit can be seen like any other.
	Exposed bool `cbor:"exposed,omitempty"`
	// Orders holds the standing order, and in parallel play those queued behind it.
	Orders []Order `cbor:"orders,omitempty"`

	slot int
	// arrival orders a stack, and next links it.
	arrival int
	next    *Unit
}

// IsContact tells an enemy that is detected but not identified. Its ID is 0 and its Type is -1.
func (u *Unit) IsContact() bool { return u.Type < 0 }

// outwardly gives what another seat can tell of the unit.
func (u *Unit) outwardly() Unit {
	seen := *u
	seen.Moves, seen.Allowance, seen.Used, seen.Sortied, seen.Orders, seen.Fuel = 0, 0, 0, false, nil, 0
	return seen
}

// Disordered tells whether the unit is out of supply or demoralized.
func (u *Unit) Disordered() bool { return u.Unsupplied || u.Demoralized }

// defendsAs is the more vulnerable of the two modes while the unit is changing between them.
func (u *Unit) defendsAs() scenario.Mode {
	if len(u.Orders) == 0 || u.Orders[0].Kind != ChangeMode || !u.Orders[0].Begun {
		return u.Mode
	}
	if u.Mode == scenario.InTransit || u.Orders[0].Mode == scenario.InTransit {
		return scenario.InTransit
	}
	return scenario.Standard
}

// piece is the whole truth about a unit that has entered the game.
type piece struct {
	Unit
	Fate       fate `cbor:"fate,omitempty"`
	LastActive int  `cbor:"last_active,omitempty"`
	// Lost is all the strength that damage has taken from it.
	Lost int64 `cbor:"lost,omitempty"`
	// Arrival is the stored form of Unit.arrival, and is set only in a snapshot.
	Arrival int `cbor:"arrival"`
	// Identified is a subset of Detected, and both include the unit's own seat.
	Detected   Seats `cbor:"detected"`
	Identified Seats `cbor:"identified"`
	// lastPaid is the price of the step that it is taking.
	lastPaid scenario.Fixed
}

type fate uint8

const (
	inPlay fate = iota
	destroyed
	withdrawn
	exited
	garrisoned
)

func (p *piece) onMap() bool { return p.Fate == inPlay }

func (p *piece) leave(why fate) { p.Fate, p.Orders, p.Moves, p.Carrier = why, nil, 0, 0 }

// includes tells whether a unit, on the map or gone, is one of those meant.
func (g *Game) includes(who scenario.Who, p *piece) bool {
	return p.Force != scenario.Nobody && g.scenario.Includes(who, p.Force, p.Name, p.Formations)
}

func unitOf(recruit *scenario.Recruit, at scenario.Location) Unit {
	return Unit{
		ID: recruit.ID, Name: recruit.Name, Type: recruit.Type, Force: recruit.Force, At: at, Size: recruit.Size,
		Strength: recruit.Strength, FireStrength: recruit.FireStrength, Mode: recruit.Mode, Formations: recruit.Formations,
	}
}

// enlist brings a unit into the game at a legal location.
func (g *Game) enlist(recruit scenario.Recruit, at scenario.Location) *piece {
	p := &piece{Unit: unitOf(&recruit, at), LastActive: g.status.TurnNumber}
	p.Demoralized = g.startsDemoralized(recruit.Unit)
	if recruit.Order != nil && !p.Demoralized {
		p.Orders = []Order{g.standingOrder(recruit.Order, &p.Unit)}
	}
	if tank := g.typeOf(&p.Unit).Fuel; tank != nil {
		p.Fuel = tank.Steps
	}
	if carrier := g.stowage(&p.Unit, g.ground.Index(at)); carrier != nil {
		p.Carrier = carrier.ID
	}
	p.Detected = g.alwaysSeenBy(p)
	p.Identified = p.Detected
	g.memory.Arrivals++
	p.arrival = g.memory.Arrivals
	g.allot(p)
	g.register(p)
	g.takeControl(p, at, p.Detected)
	return p
}

// setDown puts a unit that has been lifted at a location with room for it.
func (g *Game) setDown(p *piece, at scenario.Location) {
	for _, passenger := range g.place(p, at, g.stowage(&p.Unit, g.ground.Index(at))) {
		g.publish(passenger)
	}
	g.publish(p)
	g.takeControl(p, at, p.Detected)
}

func (g *Game) register(p *piece) {
	p.slot = len(g.pieces)
	g.pieces = append(g.pieces, p)
	g.byID[p.ID] = p
	if g.byName[p.Name] == nil {
		g.byName[p.Name] = p
	}
	if p.onMap() {
		g.put(&p.Unit)
		g.publish(p)
	}
}

// remove takes a unit off the map for good, and its cargo with it.
func (g *Game) remove(p *piece, why fate) {
	if !p.onMap() {
		return
	}
	if why == destroyed {
		g.shedCargo(p, 0, scenario.Nobody)
	}
	for _, passenger := range g.cargoOf(p) {
		g.reportPrivately(passenger, Event{Kind: Withdrew})
		g.remove(passenger, why)
	}
	g.lift(&p.Unit)
	p.leave(why)
	g.publish(p)
}

// unitsOf lists the units that the seats have on the map.
func (g *Game) unitsOf(seats Seats) []*piece {
	units := make([]*piece, 0, min(len(g.pieces), 128))
	for _, p := range g.pieces {
		if p.onMap() && seats.Has(g.commanders[p.Force]) {
			units = append(units, p)
		}
	}
	return units
}

// piecesAt lists a stack in order of arrival. The list stays whole while the stack changes.
func (g *Game) piecesAt(at scenario.Location) []*piece {
	var stack []*piece
	for u := g.first(at); u != nil; u = u.next {
		stack = append(stack, g.pieces[u.slot])
	}
	return stack
}

// dismiss takes a unit off the map with no loss to anyone, if it is still there.
func (g *Game) dismiss(p *piece) {
	if p.onMap() {
		g.report(p, Event{Kind: Withdrew})
		g.remove(p, withdrawn)
	}
}
