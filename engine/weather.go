package engine

import (
	"slices"

	"e2/engine/scenario"
)

// Climate is the weather everywhere, and the fronts that lie over it, the latest on top.
type Climate struct {
	Sky    scenario.Weather `cbor:"weather"`
	Fronts []scenario.Front `cbor:"fronts,omitempty"`
}

// After gives the climate once a weather action has happened. One for the whole map ends every front.
func (c Climate) After(action *scenario.Action) Climate {
	if len(action.Areas) == 0 {
		return Climate{Sky: *action.Weather}
	}
	others := slices.DeleteFunc(slices.Clone(c.Fronts), func(front scenario.Front) bool { return front.Name == action.Text })
	return Climate{c.Sky, append(others, scenario.Front{Name: action.Text, Areas: action.Areas, Weather: *action.Weather})}
}

// WeatherAt is the weather at a location.
func (c *Climate) WeatherAt(at scenario.Location) scenario.Weather { return *c.skyAt(at) }

// Climate is the current one. Do not change its fronts.
func (f *field) Climate() Climate { return f.status.Climate }

// Weather is the current weather wherever there is no front.
func (f *field) Weather() scenario.Weather { return f.status.Sky }

// WeatherAt is the current weather at a location.
func (f *field) WeatherAt(at scenario.Location) scenario.Weather { return f.status.WeatherAt(at) }

func (c *Climate) skyAt(at scenario.Location) *scenario.Weather {
	for i := len(c.Fronts) - 1; i >= 0; i-- {
		if c.Fronts[i].Areas.Contains(at) {
			return &c.Fronts[i].Weather
		}
	}
	return &c.Sky
}

// visibility is the sighting modifier between two locations: the worse of theirs.
func (c *Climate) visibility(from, to scenario.Location) int {
	return min(c.skyAt(from).Sighting, c.skyAt(to).Sighting)
}

func (g *Game) changeWeather(action *scenario.Action, foreseen bool) {
	g.status.Climate, g.memory.FreakWeather = g.status.After(action), !foreseen || g.memory.FreakWeather && len(action.Areas) > 0
	g.emit(Event{Kind: WeatherChanged, Text: action.Weather.Label, Name: action.Text}, everyone)
}
