package engine

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"e2/engine/scenario"
)

// maxQueue bounds a unit's queue and a patrol's corners.
const maxQueue = 1000

// Check tells why Apply would refuse a command, or gives nil.
func (v *View) Check(command Command) error {
	switch {
	case v.Ended:
		return errors.New("the game is over")
	case command.Seat != v.seats[v.seat].Name:
		return fmt.Errorf("this is not the view of %s", command.Seat)
	case !v.Awaits(v.seat) && v.sequencing == Parallel:
		return fmt.Errorf("%s has ended its turn", v.seats[v.seat].Title)
	case !v.Awaits(v.seat):
		return fmt.Errorf("it is the turn of %s, not of %s", v.seats[v.NextSeat()].Title, v.seats[v.seat].Title)
	case command.Kind == EndTurn, command.Kind == Resign:
		return nil
	case command.Kind > Resign && v.sequencing == Parallel:
		return errors.New("there is no such order in parallel play")
	case command.Kind == Build, command.Kind == FlightPath:
		return v.checkCityCommand(command)
	case command.Kind == Buy, command.Kind == Construct, command.Kind == Improve:
		return v.checkPurchase(command)
	case command.Kind == Berserk, command.Kind == WakeFor && command.Wake&^scenario.AllWakeReasons == 0:
		return nil
	case command.Kind < Move || command.Kind > Disband || command.Kind == Flee || command.Mode > scenario.Entrenched:
		return errors.New("there is no such order")
	}
	party, err := v.Party(command)
	if err != nil {
		return err
	}
	if command.Kind == Move || command.Kind == Attack {
		party = Movers(party)
	}
	if reason := v.jointObjection(party, command); reason != "" {
		return fmt.Errorf("%s %s", party[0].Name, reason)
	}
	for _, u := range party {
		if reason := v.objection(u, command); reason != "" {
			return fmt.Errorf("%s %s", u.Name, reason)
		}
	}
	if reason := v.futility(party[0], party[1:], command); reason != "" {
		return fmt.Errorf("%s %s", party[0].Name, reason)
	}
	return nil
}

// jointObjection is to the orders that need only some of a party to be able.
func (v *View) jointObjection(party []*Unit, command Command) string {
	switch kind := command.Kind; {
	case kind == Bomb:
		return v.bombingObjection(party)
	case kind == Sweep:
		return v.sweepingObjection(party)
	case kind == Disband && v.tech.Economy == nil:
		return "can be disbanded only in an economy"
	case (kind == LoadCargo || kind == UnloadCargo) && v.layered:
		return v.landingObjection(kind, party)
	}
	return ""
}

// objection completes a sentence that starts with the unit's name, or is empty.
func (v *View) objection(u *Unit, command Command) string {
	sequential := v.sequencing == Sequential
	switch kind := command.Kind; {
	case u.Demoralized:
		return "is demoralized and takes no orders"
	case v.isLaunched(u) && kind != Resume:
		return "is in flight, and takes no more orders"
	case kind == Disband && slices.ContainsFunc(v.Cargo(u), func(q *Unit) bool { return q.ID != command.Unit && !slices.Contains(command.With, q.ID) }):
		return "must unload before it is disbanded"
	case kind == Bomb, kind == Sweep, kind == Disband, (kind == LoadCargo || kind == UnloadCargo) && v.layered:
		return ""
	case (kind == LoadCargo || kind == UnloadCargo) && v.typeOf(u).Hold == nil:
		return "carries nothing"
	case kind == LoadCargo && v.Load(u) >= v.Capacity(u):
		return "is full"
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
	case kind == Clear, kind == Guard, kind == Hold, kind == Sentry, kind == LoadCargo, kind == UnloadCargo:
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
	if command.Kind == Attack && v.takesWholeSteps() && v.ground.Steps(u.At, order.At) <= 1 && !v.affords(u, order.At) {
		return fmt.Sprintf("has too few movement points to attack %v", order.At)
	}
	return v.impediment(&future, &order)
}

// futility tells why an order that each of some units could take makes no sense for them together.
func (v *View) futility(u *Unit, with []*Unit, command Command) string {
	if !command.Kind.walks() {
		return ""
	}
	future := v.Projected(u)
	return v.hopeless(&future, with, new(v.orderFor(command, &future)))
}

// impediment tells why a unit cannot now go on with an order. It is asked again before every step.
func (v *View) impediment(u *Unit, order *Order) string {
	if v.typeOf(u).Fuel != nil && u.Fuel == 0 && order.Kind.walks() && !(order.Kind == Move && v.ground.Steps(u.At, order.At) == 1 && v.FuelToReturn(u, order.At) == 0) {
		return "has no fuel left"
	}
	if v.layered && order.Kind.walks() && !v.takesPart(u) {
		return "is aboard, and must be unloaded first"
	}
	switch order.Kind {
	case Move, Patrol, Pursue, GoHome, Head, Wander, Explore:
		if u.Mode == scenario.Entrenched {
			return "is entrenched and cannot move"
		}
		if order.Kind == Pursue {
			return v.pursuitImpediment(u, order.Target)
		}
	case Attack:
		return v.attackImpediment(u, order.At)
	case Fire:
		return v.fireImpediment(u, order)
	case ChangeMode:
		return v.modeImpediment(u, order.Mode)
	}
	return ""
}

func (v *View) pursuitImpediment(u *Unit, target scenario.UnitID) string {
	if target == u.ID {
		return "cannot follow itself"
	}
	if _, identified := v.Unit(target); !identified {
		return "can follow only a friend or an identified enemy"
	}
	return ""
}

func unfitToAttack(u *Unit) string {
	switch {
	case u.Mode == scenario.Entrenched:
		return "is entrenched and cannot attack"
	case u.Mode == scenario.InTransit:
		return "is in transit and cannot attack"
	case u.Unsupplied:
		return "is out of supply and cannot attack"
	}
	return ""
}

func (v *View) attackImpediment(u *Unit, at scenario.Location) string {
	cell := v.ground.Index(at)
	switch {
	case unfitToAttack(u) != "":
		return unfitToAttack(u)
	case v.ground.Steps(u.At, at) != 1 && !(v.layered && at == u.At):
		return fmt.Sprintf("is not next to %v", at)
	case v.EdgeModifier(scenario.CombatTerrainChart, u.Type, u.At, at) == scenario.No:
		return fmt.Sprintf("may not attack across the edge to %v", at)
	case v.isForeignCity(v.side, cell) && !v.stepIsOpen(u, at):
		return "cannot capture a city"
	case !v.stepIsOpen(u, at):
		return fmt.Sprintf("cannot enter %v, so it cannot attack there", at)
	case !v.groundAllows(scenario.CombatTerrainChart, u, cell):
		return fmt.Sprintf("may not attack into the terrain of %v", at)
	case !v.tech.Combat.Volley && v.isHostile(u, cell) && !v.mayAttack(u, cell):
		return fmt.Sprintf("may not attack any of the units at %v", at)
	}
	return ""
}

func (v *View) fireImpediment(u *Unit, order *Order) string {
	weapon := v.typeOf(u).Fire
	at, located := v.aim(order)
	switch {
	case weapon == nil:
		return "has no ranged fire"
	case u.Mode == scenario.InTransit:
		return "is in transit and cannot fire"
	case u.Carrier != 0:
		return "is aboard and cannot fire"
	case u.Unsupplied:
		return "is out of supply and cannot fire"
	case u.FireStrength == 0:
		return "has no fire strength left"
	case !located:
		return "cannot see its target"
	case at == u.At:
		return "cannot fire on its own location"
	case v.ground.Distance(u.At, at) > weapon.Range:
		return fmt.Sprintf("has a range of %v, and %v is %v away", weapon.Range, at, v.ground.Distance(u.At, at))
	case !v.groundAllows(scenario.FireTerrainChart, u, v.ground.Index(at)):
		return fmt.Sprintf("may not fire into the terrain of %v", at)
	case v.EdgeModifier(scenario.FireTerrainChart, u.Type, u.At, at) == scenario.No:
		return fmt.Sprintf("may not fire across the edge to %v", at)
	}
	return ""
}

// aim gives the location that a fire order points at now. Only in parallel play does it follow its target.
func (v *View) aim(order *Order) (scenario.Location, bool) {
	if order.Target == 0 || order.Begun && v.sequencing == Sequential {
		return order.At, true
	}
	if target := v.byID[order.Target]; target != nil {
		return target.At, true
	}
	return scenario.Nowhere, false
}

func (v *View) modeImpediment(u *Unit, mode scenario.Mode) string {
	switch {
	case !v.typeOf(u).HasMode(mode):
		return fmt.Sprintf("has no %v mode", mode)
	case u.Carrier != 0:
		return "is aboard and cannot change mode"
	case mode == u.Mode:
		return fmt.Sprintf("is in %v mode already", mode)
	case mode != scenario.Standard && u.Mode != scenario.Standard:
		return "must change to standard mode first"
	case u.Unsupplied:
		return "is out of supply and cannot change mode"
	case mode.CostChart() != u.Mode.CostChart() && !v.charts.CanStand(v.ground, u.Type, mode, u.At):
		return fmt.Sprintf("cannot stand at %v in %v mode", u.At, mode)
	}
	return ""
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
		if _, found := v.Frontier(u, u.At); !found && (!v.flies(u) || v.isAtBase(u)) {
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
