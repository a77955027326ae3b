package engine

import (
	"fmt"

	"e2/engine/scenario"
)

// impediment tells why a unit cannot now go on with an order. It is asked again before every step.
func (v *View) impediment(u *Unit, order *Order) string {
	if v.typeOf(u).Fuel != nil && u.Fuel == 0 && order.Kind.is(walking) && !(order.Kind == Move && v.ground.Steps(u.At, order.At) == 1 && v.FuelToReturn(u, order.At) == 0) {
		return "has no fuel left"
	}
	if v.layered && order.Kind.is(walking) && !v.takesPart(u) {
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
	case !v.combat.joint && v.isHostile(u, cell) && !v.mayAttack(u, cell):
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
