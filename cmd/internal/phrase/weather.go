package phrase

import (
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
