package phrase

import (
	"cmp"

	"e2/engine"
	"e2/engine/scenario"
)

// orderVerbs holds each verb as a command and as what is going on. A kind that is left out is its own word in both.
var orderVerbs = map[engine.Kind][2]string{
	engine.Move: {"move to", "moving to"}, engine.Attack: {"attack", "attacking"}, engine.Fire: {"fire on", "firing on"},
	engine.Pursue: {"pursue", "pursuing"}, engine.Patrol: {"patrol to", "patrolling to"}, engine.Head: {"head", "heading"},
	engine.Guard: {"guard", "on guard"}, engine.Hold: {"hold", "holding"}, engine.Delay: {"delay", "waiting"},
	engine.Flee: {"flee", "fleeing"}, engine.GoHome: {"go home", "going home"}, engine.Wander: {"wander", "wandering"},
	engine.Explore: {"explore", "exploring"}, engine.Sentry: {"sentry", "on sentry"}, engine.LoadCargo: {"wait for cargo", "loading"},
}

// Doing says what a unit is about under an order, as its side sees it: "patrolling to D-4".
func Doing(v *engine.View, order engine.Order) string {
	_, doing := wordOrder(v, order, Where(v.Map(), order.At))
	return doing
}

// Told gives an order as a command: "patrol to D-4". There is the caller's name for the order's location.
func Told(v *engine.View, order engine.Order, there string) string {
	told, _ := wordOrder(v, order, there)
	return told
}

func wordOrder(v *engine.View, order engine.Order, there string) (told, doing string) {
	verbs := cmp.Or(orderVerbs[order.Kind], [2]string{order.Kind.String(), order.Kind.String()})
	target, known := v.Unit(order.Target)
	if order.Target != 0 && order.Kind != engine.Patrol {
		if there = "a unit out of sight"; known {
			there = target.Name
		}
	}
	switch order.Kind {
	case engine.Move, engine.Attack, engine.Fire:
	case engine.Pursue:
		if known && v.SideOf(target) == v.Side() {
			verbs = [2]string{"escort", "escorting"}
		}
	case engine.Patrol:
		if known {
			return verbs[0] + " " + there, "patrolling from " + target.Name
		}
	case engine.Head:
		there = Bearing(order.Heading)
	case engine.ChangeMode:
		return order.Mode.String() + " mode", "changing to " + order.Mode.String() + " mode"
	default:
		return verbs[0], verbs[1]
	}
	return verbs[0] + " " + there, verbs[1] + " " + there
}

// Bearing names the nearest of the eight directions to a way: "north-east".
func Bearing(offset scenario.Vector) string {
	along := func(way int, less, more string) string {
		switch length := scenario.Squares.Steps(offset); {
		case way < 0 && -2*way >= length:
			return less
		case way > 0 && 2*way >= length:
			return more
		}
		return ""
	}
	first, second := along(offset.Y, "north", "south"), along(offset.X, "west", "east")
	if first != "" && second != "" {
		return first + "-" + second
	}
	return first + second
}
