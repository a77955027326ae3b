package engine

import (
	"cmp"
	"fmt"
	"slices"

	"e2/engine/scenario"
)

// maxQueue bounds a unit's queue and a patrol's corners.
const maxQueue = 1000

// objectionAmong tells which of a party is in the way of a command, and completes a sentence that starts with its
// name. The reason is empty if none is.
func (v *View) objectionAmong(party []*Unit, command Command) (u *Unit, reason string) {
	if command.Kind.is(walking) {
		party = Movers(party)
	}
	for _, u := range party {
		if reason := v.objection(u, command); reason != "" {
			return u, reason
		}
	}
	if d, is := v.deedFor(command.Kind); is {
		reason = d.objection(v, party)
	} else if command.Kind.is(walking) {
		future := v.Projected(party[0])
		reason = v.hopeless(&future, party[1:], new(v.orderFor(command, &future)))
	}
	return party[0], reason
}

// objection is one unit's own.
func (v *View) objection(u *Unit, command Command) string {
	sequential := v.sequencing == Sequential
	switch kind := command.Kind; {
	case u.Demoralized:
		return "is demoralized and takes no orders"
	case v.isLaunched(u) && kind != Resume:
		return "is in flight, and takes no more orders"
	case kind == Hold && !sequential:
		return "needs no order to hold in parallel play"
	case kind == Delay && sequential:
		return "can delay only in parallel play"
	case kind == Resume && !sequential:
		return "goes on with its orders by itself in parallel play"
	case kind == Resume && len(u.Orders) == 0:
		return "has no standing order"
	case kind != Clear && len(u.Orders) >= maxQueue, len(command.Route) > maxQueue:
		return "cannot remember so many orders"
	case kind.is(effortless):
		return ""
	case v.typeOf(u).SpeedIn(u.Mode) == 0:
		return "has a speed of 0 and never acts"
	case sequential && u.Moves == 0:
		return "has no movement points left"
	case kind == Resume, kind == Delay:
		return ""
	case kind == Patrol && len(command.Route) == 0:
		return "needs a location to patrol to"
	case v.isMissile(u) && kind != Head && kind != Move && kind != Attack:
		return "can only be launched"
	case (kind == Head || v.isMissile(u)) && (!v.ground.Contains(command.At) || command.At == u.At):
		return "needs another location on the map to head for"
	}
	future := v.Projected(u)
	order := v.orderFor(command, &future)
	for _, at := range append([]scenario.Location{order.At}, order.Route...) {
		if !v.ground.Contains(at) {
			return "cannot act off the map"
		}
	}
	if command.Kind == Attack && v.TakesWholeSteps() && v.ground.Steps(u.At, order.At) <= 1 && !v.affords(u, order.At) {
		return fmt.Sprintf("has too few movement points to attack %v", order.At)
	}
	return v.impediment(&future, &order)
}

// hopeless tells why a new order makes no sense. Unlike an impediment it is too costly, or too strict, to ask again.
func (v *View) hopeless(u *Unit, with []*Unit, order *Order) string {
	switch order.Kind {
	case Move:
		if now := v.byID[u.ID]; order.At == u.At && now != nil && now.At != u.At {
			return fmt.Sprintf("is ordered to %v already", u.At)
		}
		if order.At == u.At && v.ExitAt(u, u.At) == nil {
			return fmt.Sprintf("is at %v already", u.At)
		}
		if v.sequencing == Sequential && v.isHostile(u, v.ground.Index(order.At)) && unfitToAttack(u) != "" {
			return unfitToAttack(u)
		}
		return cmp.Or(v.barredZone(u, order.At), v.noWay(*u, with, order.At))
	case Patrol:
		corners := append([]scenario.Location{order.At}, order.Route...)
		if !slices.ContainsFunc(corners, func(at scenario.Location) bool { return at != u.At }) {
			return "needs a location other than its own to patrol to"
		}
		if far := slices.IndexFunc(corners, func(at scenario.Location) bool { return v.flies(u) && v.isOutOfRange(u, at) }); far >= 0 {
			return fmt.Sprintf("has too little fuel to patrol as far as %v", corners[far])
		}
		return cmp.Or(v.barredZone(u, corners[:len(corners)-1]...), v.noWay(*u, with, corners...))
	case GoHome:
		if _, found := v.homeward(u, true); !found {
			return "has no city to go home to"
		}
	case Head:
		if !v.isMissile(u) && v.ahead(u, order.Heading) == nil {
			return "cannot go that way"
		}
	case Explore:
		if _, found := v.frontier(u, u.At); !found && (!v.flies(u) || v.isAtBase(u)) {
			return "finds nothing to explore"
		}
	case Pursue:
		target := v.byID[order.Target]
		if _, found := v.route(journey{unit: u, goals: v.beside(target.At), ignoreUnits: true}); !found {
			return "has no way to " + target.Name
		}
	case Attack:
		cell := v.ground.Index(order.At)
		fight := v.isFight(u, with, Attack, cell)
		if v.sequencing == Sequential && !fight && (v.stacks[cell] != nil || v.layered || !v.mayOverlookEnemy(u, order.At)) {
			return fmt.Sprintf("has no enemy to attack at %v", order.At)
		}
		if fight && !anyOf(u, with, cell, v.mayAttack) {
			return fmt.Sprintf("may not attack any of the units at %v", order.At)
		}
	}
	return ""
}

func (v *View) barredZone(u *Unit, destinations ...scenario.Location) string {
	if i := slices.IndexFunc(destinations, v.InEnemyZone); i >= 0 && u.Unsupplied {
		return fmt.Sprintf("is out of supply and cannot enter the enemy zone of control at %v", destinations[i])
	}
	return ""
}

// noWay tries a march through the corners on an otherwise empty map.
func (v *View) noWay(u Unit, with []*Unit, corners ...scenario.Location) string {
	for _, corner := range corners {
		if _, found := v.route(journey{unit: &u, with: with, goals: []scenario.Location{corner}, ignoreUnits: true, direct: true}); !found {
			if v.isForeignCity(v.side, v.ground.Index(corner)) && !v.typeOf(&u).Captures && !v.layered {
				return "cannot capture a city"
			}
			if !v.canBeEntered(&u, corner) {
				return fmt.Sprintf("cannot enter %v (%s)", corner, v.describeGround(corner))
			}
			if i := slices.IndexFunc(with, func(other *Unit) bool { return !v.canBeEntered(other, corner) }); i >= 0 {
				return fmt.Sprintf("cannot take %s to %v (%s)", with[i].Name, corner, v.describeGround(corner))
			}
			return fmt.Sprintf("has no way from %v to %v", u.At, corner)
		}
		u.At = corner
	}
	return ""
}

func (b *board) canBeEntered(u *Unit, at scenario.Location) bool {
	for from := range b.ground.Neighbours(at) {
		if _, open := b.StepCost(u.Type, u.Mode, from, at); open {
			return true
		}
	}
	return false
}

func (b *board) describeGround(at scenario.Location) string {
	if water := b.ground.NetworksAt(at) & scenario.Water; water != 0 {
		return b.ground.TerrainAt(at).Title + " with a " + water.String()
	}
	return b.ground.TerrainAt(at).Title
}
