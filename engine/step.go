package engine

import (
	"slices"

	"e2/engine/scenario"
)

// step is the next piece of a unit's first order: a walk or an attack into an adjacent location, a shot, a change of
// mode or a wait. Both kinds of play plan, check and take steps with the code in this file.
type step struct {
	to   scenario.Location
	cost scenario.Fixed
	// with are the others of a stack that take it too.
	with []*Unit
}

// plan is the rest of a route, kept from one step to the next while nothing unexpected happens.
type plan struct {
	route     []scenario.Location
	surprises int
}

func (k Kind) walks() bool {
	return k == Move || k == Attack || k == Pursue || k == Patrol || k == Flee || k == GoHome || k == Head || k == Wander || k == Explore
}

// nextStep drops the orders that are finished or have lapsed, and prices the next step of the first that is left.
// It finds none when the unit has no order or must wait.
func (g *Game) nextStep(p *piece, planned *plan) (next step, found bool) {
	for len(p.Orders) > 0 {
		order := &p.Orders[0]
		if g.dropIfImpeded(p) {
			continue
		}
		if order.Kind == Patrol && order.Target != 0 && !g.followCarrier(order) {
			g.dropOrder(p, "has lost its carrier")
			continue
		}
		if !order.Begun {
			g.begin(p, order)
		}
		switch order.Kind {
		case Guard:
			p.Moves = 0
			return step{}, false
		case Sentry, LoadCargo:
			return step{}, false
		case Delay:
			return step{cost: scenario.One}, true
		case Fire:
			return step{cost: g.typeOf(&p.Unit).Fire.Cost}, true
		case ChangeMode:
			return step{cost: scenario.Whole(g.typeOf(&p.Unit).SpeedIn(p.Mode))}, true
		}
		if g.isLaunched(&p.Unit) {
			return step{cost: scenario.One}, true
		}
		if g.dropIfHome(p) {
			continue
		}
		if order.Kind == Wander {
			g.veer(p, order)
		}
		if order.Kind == Move && order.At == p.At {
			if p.Orders = p.Orders[1:]; g.tryExit(p, p.At) {
				g.pullTriggers()
			}
			continue
		}
		if len(planned.route) == 0 || planned.surprises != g.surprises {
			*planned = plan{g.viewOf(p).routeFor(&p.Unit, order), g.surprises}
		}
		if len(planned.route) > 0 {
			next.to, planned.route = planned.route[0], planned.route[1:]
			if g.flies(&p.Unit) && !order.Direct && order.Kind != GoHome && order.Kind != Attack && order.Kind != Flee && g.viewOf(p).mustTurnBack(&p.Unit, next.to) {
				g.turnBack(p)
				*planned = plan{}
				continue
			}
			next.cost = g.stepCost(&p.Unit, next.to)
			return next, true
		}
		if !g.dropIfCutOff(p) {
			break
		}
		*planned = plan{}
	}
	return step{}, false
}

// stepCost is that of a step to a neighbour, or of an attack on a unit's own location.
func (b *board) stepCost(u *Unit, to scenario.Location) scenario.Fixed {
	if to == u.At {
		return VolleyCost
	}
	cost, _ := b.price(u, u.At, to)
	return cost
}

func (g *Game) begin(p *piece, order *Order) {
	for corners := len(order.Route); order.Kind == Patrol && order.At == p.At && corners > 0; corners-- {
		order.At, order.Route = order.Route[0], append(slices.Clone(order.Route[1:]), order.At)
	}
	if order.Kind == Fire {
		order.At, _ = g.viewOf(p).aim(order)
	}
	order.Begun = true
	order.Direct = (order.Kind == Move || order.Kind == Patrol) && g.ground.Steps(p.At, order.At) == 1
	if order.Kind == ChangeMode {
		p.LastActive = g.TurnNumber
	}
}

func (g *Game) dropIfImpeded(p *piece) bool {
	// A pursuit that the scenario ordered waits for its target to arrive, or to be identified.
	if order := &p.Orders[0]; order.Scripted && order.Kind == Pursue && (g.byID[order.Target] == nil || g.byID[order.Target].onMap()) {
		return false
	}
	return g.dropOrder(p, g.viewOf(p).impediment(&p.Unit, &p.Orders[0]))
}

// dropIfCutOff drops an order that has no next step for a reason that waiting will not mend, as when a bridge has been blown.
func (g *Game) dropIfCutOff(p *piece) bool {
	switch order, v := &p.Orders[0], g.viewOf(p); order.Kind {
	case Move, Patrol:
		return g.dropOrder(p, v.noWay(p.Unit, v.Companions(&p.Unit), order.At))
	case Head:
		return g.dropOrder(p, "can go no further")
	case GoHome:
		return g.dropOrder(p, v.hopeless(&p.Unit, nil, order))
	case Explore:
		if g.flies(&p.Unit) && !g.isAtBase(&p.Unit) && v.FuelToReturn(&p.Unit, p.At) <= g.typeOf(&p.Unit).Fuel.Steps && v.hopeless(&p.Unit, nil, &Order{Kind: GoHome}) == "" {
			g.turnBack(p)
			return true
		}
		return g.dropOrder(p, "finds nothing more to explore")
	}
	return false
}

func (g *Game) dropOrder(p *piece, reason string) bool {
	if reason != "" {
		p.Orders = p.Orders[1:]
		g.reportPrivately(p, Event{Kind: OrderDropped, Text: reason})
	}
	return reason != ""
}

// routeFor gives the steps of a walking order, and none while the unit must wait.
func (v *View) routeFor(u *Unit, order *Order) []scenario.Location {
	var steps []scenario.Location
	switch order.Kind {
	case Attack:
		steps = []scenario.Location{order.At}
	case Flee:
		steps = v.flight(u)
	case Pursue:
		if _, identified := v.Unit(order.Target); !identified {
			return nil
		}
		target, found := v.byID[order.Target], false
		if v.SideOf(target) != v.side {
			steps, found = v.route(journey{unit: u, goals: []scenario.Location{target.At}, direct: true})
		}
		if !found {
			steps, _ = v.route(journey{unit: u, goals: slices.DeleteFunc(v.beside(target.At), func(at scenario.Location) bool {
				return at != target.At && v.holdsEnemy(v.side, v.ground.Index(at))
			})})
		}
	case GoHome:
		steps, _ = v.homeward(u, false)
	case Head, Wander:
		steps = v.ahead(u, order.Heading)
	case Explore:
		if goal, found := v.Frontier(u, order.At); found {
			steps, _ = v.route(journey{unit: u, goals: []scenario.Location{goal}})
		}
	default:
		goal := order.At
		if v.flies(u) && !order.Direct && order.Kind == Move {
			goal = v.nextStop(u, goal)
		}
		steps, _ = v.route(journey{unit: u, with: v.Companions(u), goals: []scenario.Location{goal}, direct: order.Direct})
	}
	return steps
}

// obstructed tells whether the truth stands in the way of a planned step. The unit identifies whatever enemy does.
func (g *Game) obstructed(p *piece, next step) bool {
	order := &p.Orders[0]
	if !order.Kind.walks() || g.isLaunched(&p.Unit) {
		return false
	}
	u, cell, eyes := &p.Unit, g.ground.Index(next.to), g.eyesOf(p.Force)
	switch {
	case !g.stepIsOpen(u, next.to) || slices.ContainsFunc(next.with, func(other *Unit) bool { return !g.stepIsOpen(other, next.to) }):
		g.identifyAt(eyes, next.to)
		return true
	case g.isFight(u, next.with, order.Kind, cell):
		// In a duel, a unit that runs into an enemy which it did not see fights for the location.
		ambushed := g.tech.Combat.Duel && !g.viewOf(p).isHostile(u, cell)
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

// due is what is left to pay for a step.
func (p *piece) due(next step) scenario.Fixed { return max(next.cost-p.Orders[0].Paid, 0) }

// pay settles a step if the unit can afford it, and else pays what it has toward it. Stacks and volleys take a step
// whole or not at all.
func (g *Game) pay(p *piece, next step) (settled bool) {
	order, due := &p.Orders[0], p.due(next)
	if order.Kind.walks() && g.takesWholeSteps() && !g.isLaunched(&p.Unit) {
		party := append(g.piecesOf(next.with), p)
		if slices.ContainsFunc(party, func(q *piece) bool { return !g.affords(&q.Unit, next.to) }) {
			return false
		}
		for _, q := range party {
			q.use(min(g.stepCost(&q.Unit, next.to), q.Moves))
		}
		return true
	}
	if settled = due <= p.Moves; settled {
		order.Paid = 0
	} else {
		order.Paid += p.Moves
	}
	p.use(min(due, p.Moves))
	return settled
}

func (f *field) takesWholeSteps() bool { return f.tech.Stacks != nil || f.tech.Combat.Volley }

// affords lets a unit that has all its points take any one step.
func (b *board) affords(u *Unit, to scenario.Location) bool {
	return u.Moves > 0 && (u.Moves == u.Allowance || u.Moves >= b.stepCost(u, to))
}

func (p *piece) use(points scenario.Fixed) {
	p.Moves, p.Used, p.lastPaid = p.Moves-points, p.Used+points, points
}

// take carries out a step that is paid for and not obstructed.
func (g *Game) take(p *piece, next step) {
	order, with := p.Orders[0], g.piecesOf(next.with)
	if !order.Kind.walks() || order.Kind == Attack {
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
		g.attack(p, with, next.to)
	case order.Kind != Attack:
		g.walk(p, next.to, false)
		for _, q := range with {
			if len(q.Orders) > 0 && g.canStep(q, next.to) {
				g.walk(q, next.to, true)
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
