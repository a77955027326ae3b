package engine

import (
	"math"
	"slices"

	"e2/engine/scenario"
)

// This file holds the orders in which a unit finds its own way.

// homeward gives the way to the nearest city or carrier that a unit can get to, of the nearest few.
func (v *View) homeward(u *Unit, ignoreUnits bool) (steps []scenario.Location, found bool) {
	const tried = 8
	bases := v.basesFor(u)
	slices.SortStableFunc(bases, func(a, b base) int { return v.ground.Steps(u.At, a.at) - v.ground.Steps(u.At, b.at) })
	for _, b := range bases[:min(len(bases), tried)] {
		if steps, found = v.route(journey{unit: u, goals: []scenario.Location{b.at}, ignoreUnits: ignoreUnits}); found {
			break
		}
	}
	return steps, found
}

func (v *View) bordersUnknown(at scenario.Location) bool {
	for next := range v.ground.Neighbours(at) {
		if !v.IsExplored(next) {
			return true
		}
	}
	return false
}

// frontier finds the nearest location from which a unit would see something new, leaning toward those near an
// origin. An aircraft takes only one from which it can return.
func (v *View) frontier(u *Unit, origin scenario.Location) (best scenario.Location, found bool) {
	if v.knowledge.Explored == nil {
		return best, false
	}
	var bases []base
	if v.flies(u) {
		bases = v.basesFor(u)
	}
	s, least := newSearch(len(v.stacks)), math.MaxInt
	defer s.release()
	s.offer(v.ground.Index(u.At), 0, 0)
	for here, more := s.next(); more && 4*int(here.effort) < least; here, more = s.next() {
		at, steps := v.ground.Location(here.cell), int(here.effort)
		if bases != nil && steps+v.stepsToBase(bases, at) > u.Fuel {
			continue
		}
		if rank := 4*steps + v.ground.Steps(origin, at); at != u.At && rank < least && v.bordersUnknown(at) {
			best, least, found = at, rank, true
		}
		for next := range v.ground.Neighbours(at) {
			if _, open := v.price(u, at, next); open && v.IsExplored(next) && v.admits(u, v.ground.Index(next)) {
				s.offer(v.ground.Index(next), here.effort+1, 0)
			}
		}
	}
	return best, found
}

// ahead gives the step in a direction, if the unit can simply walk there.
func (v *View) ahead(u *Unit, direction scenario.Vector) []scenario.Location {
	if next := v.ground.Shift(u.At, direction); v.ground.Contains(next) && v.stepIsOpen(u, next) && v.admits(u, v.ground.Index(next)) {
		return []scenario.Location{next}
	}
	return nil
}

// veer turns a wandering unit left, right or not at all, and further round while its way is closed.
func (g *Game) veer(p *piece, order *Order) {
	directions := g.ground.Layout.Directions()
	ways, facing, turn := len(directions), slices.Index(directions, order.Heading), int(g.draw(forWandering, uint64(p.ID), 3))-1
	if facing < 0 {
		facing = int(g.draw(forWandering, uint64(p.ID), uint64(ways)))
	}
	facing += turn
	for range ways {
		if order.Heading = directions[(facing+ways)%ways]; g.viewOf(p).ahead(&p.Unit, order.Heading) != nil {
			return
		}
		facing = (facing + ways + (turn | 1)) % ways
	}
}

// followCarrier keeps the start of a patrol from a carrier where the carrier now is. It tells whether that is still there.
func (g *Game) followCarrier(order *Order) bool {
	carrier := g.byID[order.Target]
	if carrier == nil || !carrier.onMap() {
		return false
	}
	order.Route = slices.Clone(order.Route)
	for i := range order.Route {
		if order.Route[i] == order.Base {
			order.Route[i] = carrier.At
		}
	}
	if order.At == order.Base {
		order.At = carrier.At
	}
	order.Base = carrier.At
	return true
}

// dropIfHome ends the order to go home of a unit that is there.
func (g *Game) dropIfHome(p *piece) bool {
	isHome := len(p.Orders) > 0 && p.Orders[0].Kind == GoHome && g.isAtBase(&p.Unit) && (p.Carrier == 0 || g.isBasedAtSea(&p.Unit))
	if isHome {
		p.Orders = p.Orders[1:]
	}
	return isHome
}
