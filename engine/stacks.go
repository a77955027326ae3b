package engine

import (
	"fmt"
	"slices"

	"e2/engine/scenario"
)

// A stack has no record of its own. A command names the units at a location that act together, which splits them
// from the rest, and those that it sends off keep the same order for as long as they stay together.

// Companions lists the units at the location of one of the seat's own that share its order to move or attack.
func (b *board) Companions(u *Unit) (with []*Unit) {
	if len(u.Orders) == 0 || u.Orders[0].Party == 0 {
		return nil
	}
	for other := b.first(u.At); other != nil; other = other.next {
		if other.ID != u.ID && len(other.Orders) > 0 && other.Orders[0].Party == u.Orders[0].Party &&
			other.Orders[0].Kind == u.Orders[0].Kind && other.Orders[0].At == u.Orders[0].At {
			with = append(with, other)
		}
	}
	return with
}

// Party gives the units that a command names, each once and its Unit first, or why they cannot act together.
func (v *View) Party(command Command) ([]*Unit, error) {
	var party []*Unit
	for _, id := range append([]scenario.UnitID{command.Unit}, command.With...) {
		switch u := v.byID[id]; {
		case u == nil || !v.Commands(u.Force):
			return nil, fmt.Errorf("%s has no such unit on the map", v.seats[v.seat].Title)
		case party == nil:
			party = append(party, u)
		case v.tech.Stacks == nil || !command.Kind.is(forStacks):
			return nil, fmt.Errorf("%s takes that order alone", party[0].Name)
		case u.At != party[0].At || u.Force != party[0].Force:
			return nil, fmt.Errorf("%s is not in one stack with %s", u.Name, party[0].Name)
		case !slices.Contains(party, u):
			party = append(party, u)
		}
	}
	return party, nil
}

// Movers leaves out of a party the cargo that rides with it.
func Movers(party []*Unit) []*Unit {
	if len(party) == 1 {
		return party
	}
	return slices.DeleteFunc(slices.Clone(party), func(u *Unit) bool {
		return u.Carrier != 0 && slices.ContainsFunc(party, func(carrier *Unit) bool { return carrier.ID == u.Carrier })
	})
}

// anyOf tells whether a test holds for a unit or for any of those with it.
func anyOf(u *Unit, with []*Unit, cell int, test func(*Unit, int) bool) bool {
	return test(u, cell) || slices.ContainsFunc(with, func(other *Unit) bool { return test(other, cell) })
}

// escortFor gives the companions that take a step with a unit. Only in a volley do they fight as one, and a
// garrison is stormed by one at a time.
func (g *Game) escortFor(p *piece, to scenario.Location) []*Unit {
	if cell := g.ground.Index(to); !g.combat.joint && g.isHostile(&p.Unit, cell) || g.meetsGarrison(&p.Unit, cell) {
		return nil
	}
	return g.Companions(&p.Unit)
}

// march sends some units off on one order.
func (g *Game) march(party []*piece, command Command) {
	movers := g.piecesOf(Movers(unitsIn(party)))
	for _, p := range movers {
		if p.Orders = []Order{g.orderFor(command, &p.Unit)}; len(movers) > 1 {
			p.Orders[0].Party = movers[0].ID
			g.publish(p)
		}
	}
	for _, p := range movers {
		g.callOffIfCleared(p)
		g.carryOut(p) // the next leads those that outlive the first
	}
}

// callOffIfCleared spares the points of a unit whose stack attacks one at a time, once the others have left it nobody to fight.
func (g *Game) callOffIfCleared(p *piece) {
	if len(p.Orders) == 0 || !p.onMap() {
		return
	}
	if order := p.Orders[0]; order.Kind == Attack && order.Party != 0 && order.Party != p.ID &&
		!g.viewOf(p).isFight(&p.Unit, nil, Attack, g.ground.Index(order.At)) {
		p.Orders = nil
	}
}

func (g *Game) canStep(p *piece, to scenario.Location) bool {
	cell := g.ground.Index(to)
	return p.onMap() && g.stepIsOpen(&p.Unit, to) && (g.admits(&p.Unit, cell) || g.berth(&p.Unit, cell) != nil)
}

// comeToRest is the end of a move: aircraft away from a city land on a carrier, and like units merge.
func (g *Game) comeToRest(p *piece) {
	if p.onMap() && g.layered && g.typeOf(&p.Unit).MustLand && !g.isAtBase(&p.Unit) {
		g.alight(p)
		g.dropIfHome(p)
	}
	g.merge(p)
}

func (g *Game) merge(p *piece) {
	if g.tech.Stacks == nil || !g.tech.Stacks.Merge || !p.onMap() {
		return
	}
	alike := slices.DeleteFunc(g.piecesAt(p.At), func(q *piece) bool { return q.Force != p.Force || q.Type != p.Type || !g.takesPart(&q.Unit) })
	fewest := p.Moves
	for _, q := range alike {
		// One that was told to stay gave its points up, and has not gone far.
		if q.Used > 0 || q.LastActive == g.status.TurnNumber && len(q.Orders) == 0 {
			fewest = min(fewest, q.Moves)
		}
	}
	for _, q := range alike {
		if q.Moves > fewest {
			q.Moves = fewest
			g.publish(q)
		}
	}
}

func (g *Game) piecesOf(units []*Unit) (pieces []*piece) {
	for _, u := range units {
		pieces = append(pieces, g.pieces[u.slot])
	}
	return pieces
}

func unitsIn(pieces []*piece) (units []*Unit) {
	for _, p := range pieces {
		units = append(units, &p.Unit)
	}
	return units
}

func survivors(pieces []*piece) []*piece {
	return slices.DeleteFunc(slices.Clone(pieces), func(p *piece) bool { return !p.onMap() })
}
