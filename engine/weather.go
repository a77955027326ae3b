package engine

import (
	"slices"

	"e2/engine/scenario"
)

// climate is the weather everywhere, and the fronts that lie over it, the latest on top.
type climate struct {
	Sky    scenario.Weather `cbor:"weather"`
	Fronts []scenario.Front `cbor:"fronts,omitempty"`
}

// after gives the climate once a weather action has happened. One for the whole map ends every front.
func (c climate) after(action *scenario.Action) climate {
	if len(action.Areas) == 0 {
		return climate{Sky: *action.Weather}
	}
	others := slices.DeleteFunc(slices.Clone(c.Fronts), func(front scenario.Front) bool { return front.Name == action.Text })
	return climate{c.Sky, append(others, scenario.Front{Name: action.Text, Areas: action.Areas, Weather: *action.Weather})}
}

// Weather is the current weather wherever there is no front.
func (c *climate) Weather() scenario.Weather { return c.Sky }

// WeatherAt is the current weather at a location.
func (c *climate) WeatherAt(at scenario.Location) scenario.Weather { return *c.skyAt(at) }

func (c *climate) skyAt(at scenario.Location) *scenario.Weather {
	for i := len(c.Fronts) - 1; i >= 0; i-- {
		if c.Fronts[i].Areas.Contains(at) {
			return &c.Fronts[i].Weather
		}
	}
	return &c.Sky
}

// visibility is the sighting modifier between two locations: the worse of theirs.
func (c *climate) visibility(from, to scenario.Location) int {
	return min(c.skyAt(from).Sighting, c.skyAt(to).Sighting)
}

func (g *Game) changeWeather(action *scenario.Action, foreseen bool) {
	g.climate, g.FreakWeather = g.after(action), !foreseen || g.FreakWeather && len(action.Areas) > 0
	g.emit(Event{Kind: WeatherChanged, Text: action.Weather.Label, Name: action.Text}, everyone)
}
