package phrase

import (
	"fmt"
	"strings"

	"e2/engine/scenario"
)

// Action says all that an action does. Of an if or an after it gives only the opening words.
func Action(s *scenario.Scenario, a *scenario.Action, call Naming) string {
	force, side := call.Force(s, a.Force), "everyone"
	if a.Side != scenario.Nobody {
		side = call.Side(s, a.Side)
	}
	switch area := call.Area(s.Map, a.Areas); a.Kind {
	case scenario.If:
		return If(a.Condition)
	case scenario.After:
		return "after " + Count(a.Turns, "turn")
	case scenario.ChangeWeather:
		if area != "" {
			return fmt.Sprintf("the weather in %s turns to %s", call.Front(s.Map, a.Text, a.Areas), Weather(*a.Weather))
		}
		return "the weather turns to " + Weather(*a.Weather)
	case scenario.Grant:
		if a.Points < 0 {
			return fmt.Sprintf("%s loses %s", force, Count(-a.Points, "resource"))
		}
		return fmt.Sprintf("%s is granted %s", force, Count(a.Points, "resource"))
	case scenario.BuildEdge:
		return fmt.Sprintf("%s is put %s", call.edgeKind(s.Map, a.Text), between(a.Route))
	case scenario.EraseEdge:
		return fmt.Sprintf("%s is taken from %s", call.edgeKind(s.Map, a.Text), between(a.Route))
	case scenario.Replace:
		return fmt.Sprintf("%s gets %s", force, Count(a.Points, scenario.PoolNames()[a.Pool]+" replacement"))
	case scenario.Reinforce:
		return Joining(s, a, call) + ": " + recruits(s, a.Units, call)
	case scenario.Message:
		return fmt.Sprintf("%s is told %q", side, a.Text)
	case scenario.Award:
		return fmt.Sprintf("%s is awarded %s", side, Count(a.Points, "point"))
	case scenario.Withdraw:
		return fmt.Sprintf("%q withdraws", a.Text)
	case scenario.Damage:
		if area == "" {
			return fmt.Sprintf("%q takes %d damage", a.Text, a.Points)
		}
		return fmt.Sprintf("every unit in %s takes %d damage", area, a.Points)
	case scenario.Transfer:
		return fmt.Sprintf("%q goes over to %s", a.Text, force)
	case scenario.Fill:
		return fmt.Sprintf("%s becomes %s", area, a.Text)
	case scenario.Erase:
		return fmt.Sprintf("the %s at %s is gone", And(Networks(a.Network)), area)
	case scenario.BuildRoad:
		return "a road is built through " + call.route(s.Map, a.Route)
	case scenario.Claim:
		if area == "" {
			area = "the land enclosed around " + call.Spot(s.Map, a.At)
		}
		return "control of " + area + " passes to " + force
	case scenario.Reveal:
		return area + " is revealed to " + side
	case scenario.GivePlan:
		return "plan for " + call.Who(s, a.Who) + ": " + Task(s.Map, a.Stance, a.Areas, call)
	}
	return win(side, a.Text)
}

func win(side, level string) string {
	if level == "" {
		return side + " wins"
	}
	return fmt.Sprintf("%s wins (%s)", side, level)
}

// Joining says whom a reinforce action joins where, and leaves out the units.
func Joining(s *scenario.Scenario, a *scenario.Action, call Naming) string {
	terms := map[scenario.Admission]string{scenario.IfControlled: ", if held", scenario.WhenControlled: ", once held"}
	return fmt.Sprintf("reinforcements for %s at %s%s", call.Force(s, a.Force), call.Spot(s.Map, a.At), terms[a.Entry])
}

func recruits(s *scenario.Scenario, units []scenario.Unit, call Naming) string {
	var words []string
	for i, alike := 0, 1; i < len(units); i, alike = i+alike, 1 {
		unit := Unit(s, &units[i], call)
		for i+alike < len(units) && Unit(s, &units[i+alike], call) == unit {
			alike++
		}
		if alike > 1 {
			unit += fmt.Sprint(" ×", alike)
		}
		words = append(words, unit)
	}
	if words == nil {
		return "nobody"
	}
	return strings.Join(words, ", ")
}

// Task says what a plan asks, without whom: "defend Hougoumont".
func Task(m *scenario.Map, stance scenario.Stance, areas scenario.Areas, call Naming) string {
	switch stance {
	case scenario.NoPlan:
		return "drop all earlier plans"
	case scenario.Screen:
		return "delay the enemy at " + call.Area(m, areas)
	case scenario.Avoid:
		return "keep out of " + call.Area(m, areas)
	}
	return string(stance) + " " + call.Area(m, areas)
}
