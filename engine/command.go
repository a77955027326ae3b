package engine

import (
	"slices"

	"e2/engine/scenario"
)

// Kind says what a command or an order is.
type Kind uint8

const (
	Move       Kind = iota + 1 // to At, fighting whoever is there
	Attack                     // one combat against the adjacent location At
	Pursue                     // hunt an enemy Target, or escort a friendly one
	Patrol                     // through Route and back to the start, for ever
	Fire                       // at Target, or if that is 0 at the location At
	ChangeMode                 // to Mode
	Guard                      // stay until cleared
	Hold                       // stay for this turn, in sequential play
	Delay                      // wait for one point, in parallel play
	Flee                       // never commanded: it is what demoralized units do
	Clear                      // drop the unit's orders, but for the first Keep
	Resume                     // go on with the standing order now, in sequential play
	EndTurn                    // the side has given its orders
	Resign                     // the side leaves the game
)

var kindNames = [...]string{
	Move: "move", Attack: "attack", Pursue: "pursue", Patrol: "patrol", Fire: "fire", ChangeMode: "mode", Guard: "guard",
	Hold: "hold", Delay: "delay", Flee: "flee", Clear: "clear", Resume: "resume", EndTurn: "end turn", Resign: "resign",
}

func (k Kind) String() string { return kindNames[k] }

// Command is what a side tells the game. Each kind uses Side, Unit (but for EndTurn and Resign) and the fields named beside it.
type Command struct {
	Kind   Kind                `cbor:"kind"`
	Side   string              `cbor:"side"`
	Unit   scenario.UnitID     `cbor:"unit,omitempty"`
	At     scenario.Location   `cbor:"at,omitzero"`
	Target scenario.UnitID     `cbor:"target,omitempty"`
	Route  []scenario.Location `cbor:"route,omitempty"`
	Mode   scenario.Mode       `cbor:"mode,omitempty"`
	Keep   int                 `cbor:"keep,omitempty"`
}

// Order is a command that a unit has yet to finish.
type Order struct {
	Kind Kind `cbor:"kind"`
	// At is, for a patrol, the end of the current leg.
	At     scenario.Location `cbor:"at,omitzero"`
	Target scenario.UnitID   `cbor:"target,omitempty"`
	// Route holds a patrol's further corners in the order in which they come round, its start among them.
	Route []scenario.Location `cbor:"route,omitempty"`
	Mode  scenario.Mode       `cbor:"mode,omitempty"`
	// Paid is what has been paid toward the next step.
	Paid  scenario.Fixed `cbor:"paid,omitempty"`
	Begun bool           `cbor:"begun,omitempty"`
	// Direct marks a destination that lay next to the unit when it set out, and is one step whatever the cost.
	Direct bool `cbor:"direct,omitempty"`
	// Scripted marks the order that the scenario gave the unit.
	Scripted bool `cbor:"scripted,omitempty"`
}

// orderFor turns a checked command into the order of a unit that will then stand at start.
func orderFor(command Command, start scenario.Location) Order {
	order := Order{Kind: command.Kind}
	switch command.Kind {
	case Move, Attack:
		order.At = command.At
	case Fire, Pursue:
		if order.Target = command.Target; order.Target == 0 {
			order.At = command.At
		}
	case Patrol:
		order.At = command.Route[0]
		order.Route = append(append(order.Route, command.Route[1:]...), start)
	case ChangeMode:
		order.Mode = command.Mode
	}
	return order
}

func (g *Game) standingOrder(written *scenario.StandingOrder, start scenario.Location) Order {
	command := Command{Kind: Kind(slices.Index(kindNames[:], written.Kind)), Route: written.Route}
	if command.Kind == Move {
		command.At = written.Route[0]
	}
	if targets := g.script.named[written.Target]; targets != nil {
		command.Target = targets[0].ID
	}
	order := orderFor(command, start)
	order.Scripted = true
	return order
}

// give carries out a checked command for a unit.
func (g *Game) give(p *piece, command Command) {
	switch {
	case command.Kind == Clear && command.Keep > 0:
		p.Orders = p.Orders[:min(command.Keep, len(p.Orders))]
	case command.Kind == Clear:
		p.Orders = nil
	case g.sequencing == Parallel:
		p.Orders = append(p.Orders, orderFor(command, g.Projected(&p.Unit).At))
	case command.Kind == Hold:
		p.Orders, p.Moves = nil, 0
	case command.Kind == Resume:
		g.carryOut(p)
	default:
		p.Orders = []Order{orderFor(command, p.At)}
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
