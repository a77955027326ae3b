package phrase

import (
	"strings"

	"e2/engine"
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

// Skies names the weather everywhere, and that of each front: "clear, snow in the Alps".
func Skies(m *scenario.Map, c engine.Climate) string {
	skies := []string{Sky(c.Sky)}
	for _, front := range c.Fronts {
		skies = append(skies, Sky(front.Weather)+" in "+ByTitle.Front(m, front.Name, front.Areas))
	}
	return strings.Join(skies, ", ")
}

// Weather names a weather with what it does.
func Weather(w scenario.Weather) string {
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
