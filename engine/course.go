package engine

import (
	"slices"

	"e2/engine/scenario"
)

// This file finds the next step of a unit's first order.

// plan is the rest of a route, kept from one step to the next while nothing unexpected happens.
type plan struct {
	route     []scenario.Location
	surprises int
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
		p.LastActive = g.status.TurnNumber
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
		if goal, found := v.frontier(u, order.At); found {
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
