package phrase

import (
	"fmt"
	"strings"

	"e2/engine/scenario"
)

// Unit gives a unit's type and name, and whatever sets it apart from a fresh one.
func Unit(s *scenario.Scenario, u *scenario.Unit, call Naming) string {
	kind, name := &s.Technology.Types[u.Type], ""
	if u.Name != "" {
		name = fmt.Sprintf(" %q", u.Name)
	}
	var details []string
	add := func(differs bool, words ...any) {
		if differs {
			details = append(details, fmt.Sprint(words...))
		}
	}
	add(u.Strength != u.MaxStrength(kind), "strength ", u.Strength)
	add(u.OwnStrength != 0, "max strength ", u.OwnStrength)
	add(u.OwnMoraleBreak != nil, "morale break ", u.MoraleBreak(kind))
	add(u.FireStrength != kind.MaxFireStrength(), "fire strength ", u.FireStrength)
	add(u.Mode != scenario.Standard, u.Mode)
	add(u.Formations != nil, "of ", Formations(u.Formations))
	add(u.Order != nil, Order(s.Map, u.Order, call))
	add(u.If != nil, If(u.If))
	return kind.Name + name + aside(details)
}

// Formations spells a unit's formations, the largest first.
func Formations(names []string) string { return strings.Join(names, " / ") }

// Order spells a standing order, and gives "" for none.
func Order(m *scenario.Map, order *scenario.StandingOrder, call Naming) string {
	switch {
	case order == nil:
		return ""
	case order.Kind == "move":
		return "move to " + call.route(m, order.Route)
	case order.Kind == "patrol":
		return "patrol " + call.route(m, order.Route)
	case order.Kind == "pursue":
		return fmt.Sprintf("pursue %q", order.Target)
	}
	return order.Kind
}

// If spells a condition, and gives "" for none.
func If(condition *scenario.Expr) string {
	if condition == nil {
		return ""
	}
	return "if " + condition.String()
}

// Disorders names what is wrong with a unit.
func Disorders(unsupplied, demoralized bool) (states []string) {
	if unsupplied {
		states = append(states, "out of supply")
	}
	if demoralized {
		states = append(states, "demoralized")
	}
	return states
}
