package engine

import (
	"slices"

	"e2/engine/scenario"
)

// Kind says what a command or an order is.
type Kind uint8

const (
	Move        Kind = iota + 1 // to At, fighting whoever is there
	Attack                      // one combat against the adjacent location At
	Pursue                      // hunt an enemy Target, or escort a friendly one
	Patrol                      // through Route and back to the start, for ever
	Fire                        // at Target, or if that is 0 at the location At
	ChangeMode                  // to Mode
	Guard                       // stay until cleared
	Hold                        // stay for this turn, in sequential play
	Delay                       // wait for one point, in parallel play
	Flee                        // never commanded: it is what demoralized units do
	Clear                       // drop the unit's orders, but for the first Keep
	Resume                      // go on with the standing order now, in sequential play
	EndTurn                     // the side has given its orders
	Resign                      // the side leaves the game
	GoHome                      // to the nearest city, or for a unit with fuel to the nearest city or carrier
	Head                        // straight on, in the direction of At; this launches a missile
	Wander                      // at random
	Explore                     // to the nearest unexplored ground, again and again
	Sentry                      // stay until an enemy is in sight
	LoadCargo                   // call those nearby aboard, until it is full
	UnloadCargo                 // wake the cargo
	Bomb                        // the enemy territory beneath
	Sweep                       // search for stealthy units
	Disband                     // leave the game
	Build                       // the city At builds Type
	FlightPath                  // aircraft that land in the city At go on to Route[0], or with no Route nowhere
	Berserk                     // the side's idle units explore, if On
	WakeFor                     // the side's units wake for the reasons Wake
	Buy                         // one unit of Type, in the territory At
	Construct                   // the installation named by Type, in the territory At
	Improve                     // the multiple named by Type, of Force or else of the seat's first force
)

var kindNames = [...]string{
	Move: "move", Attack: "attack", Pursue: "pursue", Patrol: "patrol", Fire: "fire", ChangeMode: "mode", Guard: "guard",
	Hold: "hold", Delay: "delay", Flee: "flee", Clear: "clear", Resume: "resume", EndTurn: "end turn", Resign: "resign",
	GoHome: "home", Head: "head", Wander: "wander", Explore: "explore", Sentry: "sentry", LoadCargo: "load", UnloadCargo: "unload",
	Build: "build", FlightPath: "flight_path", Berserk: "berserk", WakeFor: "wake",
	Bomb: "bomb", Sweep: "sweep", Disband: "disband", Buy: "buy", Construct: "construct", Improve: "improve",
}

func (k Kind) String() string { return kindNames[k] }

// Command is what a seat tells the game. Each kind uses Seat, Unit and With (if it is an order), and the fields named beside it.
type Command struct {
	Kind Kind            `cbor:"kind"`
	Seat string          `cbor:"seat"`
	Unit scenario.UnitID `cbor:"unit,omitempty"`
	// With are the others of a stack that take the order too.
	With   []scenario.UnitID    `cbor:"with,omitempty"`
	At     scenario.Location    `cbor:"at,omitzero"`
	Target scenario.UnitID      `cbor:"target,omitempty"`
	Route  []scenario.Location  `cbor:"route,omitempty"`
	Mode   scenario.Mode        `cbor:"mode,omitempty"`
	Keep   int                  `cbor:"keep,omitempty"`
	Type   string               `cbor:"type,omitempty"`
	Force  string               `cbor:"force,omitempty"`
	On     bool                 `cbor:"on,omitempty"`
	Wake   scenario.WakeReasons `cbor:"wake,omitempty"`
}

// Order is a command that a unit has yet to finish.
type Order struct {
	Kind Kind `cbor:"kind"`
	// At is, for a patrol, the end of the current leg, and for head and explore where the unit set out. A patrol's Target is its carrier.
	At     scenario.Location `cbor:"at,omitzero"`
	Target scenario.UnitID   `cbor:"target,omitempty"`
	// Route holds a patrol's further corners in the order in which they come round, its start among them.
	Route []scenario.Location `cbor:"route,omitempty"`
	Mode  scenario.Mode       `cbor:"mode,omitempty"`
	// Base is, for a patrol from a carrier, where that was.
	Base scenario.Location `cbor:"base,omitzero"`
	// Heading is a direction, or the way to where a missile was aimed, along which it has Flown so many steps.
	Heading scenario.Vector `cbor:"heading,omitzero"`
	Flown   int             `cbor:"flown,omitempty"`
	// Paid is what has been paid toward the next step.
	Paid  scenario.Fixed `cbor:"paid,omitempty"`
	Begun bool           `cbor:"begun,omitempty"`
	// Direct marks a destination that lay next to the unit when it set out, and is one step whatever the cost.
	Direct bool `cbor:"direct,omitempty"`
	// Party is the same in the orders of units that move together, and 0 in that of one alone.
	Party scenario.UnitID `cbor:"party,omitempty"`
	// Scripted marks the order that the scenario gave the unit.
	Scripted bool `cbor:"scripted,omitempty"`
}

// orderFor turns a checked command into the order of a unit that will then be as given.
func (b *board) orderFor(command Command, u *Unit) Order {
	order, start := Order{Kind: command.Kind}, u.At
	if b.isMissile(u) && (order.Kind == Move || order.Kind == Attack) {
		order.Kind = Head
	}
	switch order.Kind {
	case Head:
		if order.At, order.Heading = start, b.ground.Way(start, command.At); !b.isMissile(u) {
			order.Heading = b.ground.Layout.Along(order.Heading, 1)
		}
	case Explore:
		order.At = start
	case Move, Attack:
		order.At = command.At
	case Fire, Pursue:
		if order.Target = command.Target; order.Target == 0 {
			order.At = command.At
		}
	case Patrol:
		order.At = command.Route[0]
		order.Route = append(append(order.Route, command.Route[1:]...), start)
		if u.Carrier != 0 {
			order.Target, order.Base = u.Carrier, start
		}
	case ChangeMode:
		order.Mode = command.Mode
	}
	return order
}

func (g *Game) standingOrder(written *scenario.StandingOrder, u *Unit) Order {
	command := Command{Kind: Kind(slices.Index(kindNames[:], written.Kind)), Route: written.Route}
	if command.Kind == Move {
		command.At = written.Route[0]
	}
	if targets := g.script.named[written.Target]; targets != nil {
		command.Target = targets[0].ID
	}
	order := g.orderFor(command, u)
	order.Scripted = true
	return order
}

// give carries out a checked order for the units that it names.
func (g *Game) give(v *View, command Command) {
	units, _ := v.Party(command)
	switch party := g.piecesOf(units); {
	case command.Kind == Bomb:
		g.bomb(party)
	case command.Kind == Sweep:
		g.sweep(party)
	case command.Kind == Disband:
		for _, p := range party {
			g.dismiss(p)
		}
	case command.Kind == LoadCargo && g.layered:
		g.loadHere(party)
	case command.Kind == UnloadCargo && g.layered:
		g.landHere(party)
	case (command.Kind == Move || command.Kind == Attack) && len(party) > 1:
		g.march(party, command)
		return
	default:
		for _, p := range party {
			g.giveAlone(p, command)
		}
		return
	}
	g.pullTriggers()
}

// dismiss takes a unit off the map with no loss to anyone, if it is still there.
func (g *Game) dismiss(p *piece) {
	if p.onMap() {
		g.report(p, Event{Kind: Withdrew})
		g.remove(p, withdrawn)
	}
}

func (g *Game) giveAlone(p *piece, command Command) {
	switch {
	case command.Kind == Clear && command.Keep > 0:
		p.Orders = p.Orders[:min(command.Keep, len(p.Orders))]
	case command.Kind == Clear:
		p.Orders = nil
	case g.sequencing == Parallel:
		p.Orders = append(p.Orders, g.orderFor(command, new(g.Projected(&p.Unit))))
	case command.Kind == Hold:
		p.Orders, p.Moves = nil, 0
	case command.Kind == UnloadCargo:
		g.unload(p)
	case command.Kind == LoadCargo:
		p.Orders = []Order{{Kind: LoadCargo}}
		g.callAboard(p)
	case command.Kind == Resume:
		g.carryOut(p)
	default:
		p.Orders = []Order{g.orderFor(command, &p.Unit)}
		g.carryOut(p)
	}
	g.publish(p)
}

// Projected gives the unit as a new order would find it: in parallel play, where its queue is to leave it.
func (f *field) Projected(u *Unit) Unit {
	future := *u
	if f.sequencing == Sequential {
		return future
	}
	for _, order := range u.Orders {
		switch {
		case order.Kind == Move:
			future.At = order.At
		case order.Kind == ChangeMode && f.typeOf(u).HasMode(order.Mode):
			future.Mode = order.Mode
		}
	}
	return future
}
