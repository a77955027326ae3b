package engine

import "e2/engine/scenario"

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
	command := Command{Kind: ParseKind(written.Kind), Route: written.Route}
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

// give hands a checked order to a party, which in sequential play carries it out at once.
func (g *Game) give(party []*piece, command Command) {
	if command.Kind.is(walking) && len(party) > 1 {
		g.march(party, command)
		return
	}
	for _, p := range party {
		switch {
		case command.Kind == Clear:
			if p.Orders = p.Orders[:min(max(command.Keep, 0), len(p.Orders))]; len(p.Orders) == 0 {
				p.Orders = nil
			}
		case g.sequencing == Parallel:
			p.Orders = append(p.Orders, g.orderFor(command, new(g.Projected(&p.Unit))))
		case command.Kind == Hold:
			p.Orders, p.Moves = nil, 0
		case command.Kind == Resume:
			g.carryOut(p)
		default:
			p.Orders = []Order{g.orderFor(command, &p.Unit)}
			g.carryOut(p)
		}
		g.publish(p)
	}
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
