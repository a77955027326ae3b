package engine

import (
	"slices"

	"e2/engine/scenario"
)

// step is the next piece of a unit's first order: a walk or an attack into an adjacent location, a shot, a change of
// mode or a wait. Both kinds of play check and take steps with the code in this file.
type step struct {
	to   scenario.Location
	cost scenario.Fixed
	// with are the others of a stack that take it too.
	with []*Unit
}

// obstructed tells whether the truth stands in the way of a planned step. The unit identifies whatever enemy does.
func (g *Game) obstructed(p *piece, next step) bool {
	order := &p.Orders[0]
	if !order.Kind.is(walking) || g.isLaunched(&p.Unit) {
		return false
	}
	u, cell, eyes := &p.Unit, g.ground.Index(next.to), g.eyesOf(p.Force)
	switch {
	case !g.stepIsOpen(u, next.to) || slices.ContainsFunc(next.with, func(other *Unit) bool { return !g.stepIsOpen(other, next.to) }):
		g.identifyAt(eyes, next.to)
		return true
	case g.isFight(u, next.with, order.Kind, cell):
		// In a duel, a unit that runs into an enemy which it did not see fights for the location.
		ambushed := g.combat.decisive && !g.viewOf(p).isHostile(u, cell)
		if anyOf(u, next.with, cell, g.mayAttack) && (g.sequencing == Parallel || ambushed || g.isAimedAt(order, next.to)) {
			return false
		}
		for _, q := range g.piecesAt(next.to) {
			if q.Carrier == 0 && g.bars(&q.Unit, u) {
				g.expose(q)
			}
		}
		g.identifyAt(eyes, next.to)
		return true
	case order.Kind == Attack || g.admits(u, cell) || g.berth(u, cell) != nil:
		return false
	case g.hasRoom(u, cell):
		for around := range g.ground.Neighbours(next.to) {
			g.identify(eyes, slices.DeleteFunc(g.piecesAt(around), func(q *piece) bool { return !g.hasZone(&q.Unit) })...)
		}
	default:
		g.identifyAt(eyes, next.to) // an ally that it did not see
	}
	return true
}

// isFight tells whether a step into a cell is a combat. An order to attack also finds enemies that are not in the way.
func (b *board) isFight(u *Unit, with []*Unit, order Kind, cell int) bool {
	return anyOf(u, with, cell, b.isHostile) || order == Attack && b.holdsEnemy(b.SideOf(u), cell)
}

func (g *Game) isAimedAt(order *Order, at scenario.Location) bool {
	if order.Kind == Pursue {
		return g.byID[order.Target].At == at
	}
	return order.At == at && order.Kind != Head && order.Kind != Explore
}

// take carries out a step that is paid for and not obstructed.
func (g *Game) take(p *piece, next step) {
	order, with := p.Orders[0], g.piecesOf(next.with)
	if !order.Kind.is(walking) || order.Kind == Attack {
		p.Orders = p.Orders[1:]
		for _, q := range with {
			q.Orders = q.Orders[1:]
		}
	}
	switch {
	case order.Kind == Delay:
	case order.Kind == Fire:
		g.shoot(p, &order)
	case order.Kind == ChangeMode:
		g.changeMode(p, order.Mode)
	case g.isLaunched(&p.Unit):
		g.fly(p)
	case g.isFight(&p.Unit, next.with, order.Kind, g.ground.Index(next.to)):
		g.attack(append([]*piece{p}, with...), next.to)
	case order.Kind != Attack:
		g.walk(p, next.to, false)
		for _, q := range with {
			if len(q.Orders) > 0 && g.canStep(q, next.to) {
				g.walk(q, next.to, true)
			} else {
				q.use(-q.lastPaid) // those ahead of it have taken the room
			}
		}
	}
	for _, q := range with {
		g.publish(q)
	}
	g.publish(p)
	g.pullTriggers()
}

func (g *Game) walk(p *piece, to scenario.Location, follows bool) {
	g.leaveTrench(p)
	order := &p.Orders[0]
	switch {
	case order.Kind == Move && order.At == to:
		p.Orders = p.Orders[1:]
	case order.Kind == Patrol && order.At == to:
		order.Begun = false
	}
	from := p.At
	if g.enter(p, to, Event{Kind: Moved, Follows: follows}); order.Kind == Move && g.tryExit(p, order.At) {
		return
	}
	g.runFlak(p, to)
	if g.burn(p, 1); !p.onMap() {
		return
	}
	if g.dropIfHome(p); g.flies(&p.Unit) && g.isAtBase(&p.Unit) {
		p.Moves = 0 // landing ends its turn
		g.followFlightPath(p)
	}
	g.wakeAfterStep(p, from)
}

func (g *Game) changeMode(p *piece, mode scenario.Mode) {
	kind := g.typeOf(&p.Unit)
	if before, after := kind.SpeedIn(p.Mode), kind.SpeedIn(mode); before > 0 {
		p.Moves, p.Allowance = p.Moves.Scale(after, before), p.Allowance.Scale(after, before)
	}
	p.Mode = mode
	g.report(p, Event{Kind: ModeChanged, Text: mode.String()})
}

// leaveTrench is what happens to an entrenched unit that retreats, flees or loses its supply.
func (g *Game) leaveTrench(p *piece) {
	if p.Mode == scenario.Entrenched {
		g.changeMode(p, scenario.Standard)
	}
}
