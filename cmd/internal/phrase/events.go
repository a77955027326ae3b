package phrase

import (
	"fmt"
	"strings"

	"e2/engine/scenario"
)

// WeatherEffects name the modifiers that WeatherModifiers gives.
var WeatherEffects = []string{"attack", "defend", "fire", "land move", "sea move", "sighting"}

// WeatherModifiers lists what a weather does.
func WeatherModifiers(w scenario.Weather) []int {
	return []int{w.Attack, w.Defend, w.Fire, w.LandMove, w.SeaMove, w.Sighting}
}

// Sky names a weather.
func Sky(w scenario.Weather) string { return Title(w.Label, w.Kind) }

func weather(w scenario.Weather) string {
	var details []string
	if !strings.EqualFold(Sky(w), w.Kind) {
		details = append(details, w.Kind)
	}
	for i, modifier := range WeatherModifiers(w) {
		if modifier != 0 {
			details = append(details, WeatherEffects[i]+" "+Signed(modifier))
		}
	}
	return Sky(w) + aside(details)
}

func aside(details []string) string {
	if len(details) == 0 {
		return ""
	}
	return " (" + strings.Join(details, ", ") + ")"
}

// Unit gives a unit's type and name, and whatever sets it apart from a fresh one.
func Unit(s *scenario.Scenario, u *scenario.Unit) string {
	kind, name := &s.Technology.Types[u.Type], ""
	if u.Name != "" {
		name = fmt.Sprintf(" %q", u.Name)
	}
	var details []string
	if u.Strength != kind.Strength {
		details = append(details, fmt.Sprint("strength ", u.Strength))
	}
	if u.FireStrength != kind.MaxFireStrength() {
		details = append(details, fmt.Sprint("fire strength ", u.FireStrength))
	}
	if u.Mode != scenario.Standard {
		details = append(details, u.Mode.String())
	}
	return kind.Name + name + aside(details)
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

// Naming picks what a side or a force is called.
type Naming func(title, name string) string

var (
	// ByTitle is for players.
	ByTitle Naming = Title
	// ByName lasts when a title is changed.
	ByName Naming = func(_, name string) string { return name }
)

// Action says all that an action does.
func Action(s *scenario.Scenario, a *scenario.Action, call Naming) string {
	force, side := call(s.Forces[a.Force].Title, s.Forces[a.Force].Name), "everyone"
	if a.Side != scenario.Nobody {
		side = call(s.Sides[a.Side].Title, s.Sides[a.Side].Name)
	}
	switch a.Kind {
	case scenario.ChangeWeather:
		return "the weather turns to " + weather(*a.Weather)
	case scenario.Replace:
		return fmt.Sprintf("%s gets %s", force, Count(a.Points, scenario.PoolNames[a.Pool]+" replacement"))
	case scenario.Reinforce:
		return force + reinforcement(s, a)
	case scenario.Message:
		return fmt.Sprintf("%s is told %q", side, a.Text)
	case scenario.Award:
		return fmt.Sprintf("%s is awarded %s", side, Count(a.Points, "point"))
	case scenario.Withdraw:
		return fmt.Sprintf("%q withdraws", a.Text)
	case scenario.Fill:
		return fmt.Sprintf("%s becomes %s", Areas(a.Areas, len(a.Areas)), a.Text)
	case scenario.Erase:
		return fmt.Sprintf("the %s at %s is gone", strings.Join(Networks(a.Network), " and "), Areas(a.Areas, len(a.Areas)))
	}
	return side + " wins"
}

func reinforcement(s *scenario.Scenario, a *scenario.Action) string {
	var units []string
	for i, alike := 0, 1; i < len(a.Units); i, alike = i+alike, 1 {
		for i+alike < len(a.Units) && Unit(s, &a.Units[i+alike]) == Unit(s, &a.Units[i]) {
			alike++
		}
		if units = append(units, Unit(s, &a.Units[i])); alike > 1 {
			units[len(units)-1] += fmt.Sprint(" ×", alike)
		}
	}
	condition := ""
	if a.Entry == scenario.IfControlled {
		condition = ", if its side holds it,"
	}
	return fmt.Sprintf(" is joined at %v%s by %s", a.At, condition, strings.Join(units, ", "))
}
