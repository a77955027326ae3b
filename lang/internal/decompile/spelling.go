package decompile

import (
	"strings"

	"e2/engine/scenario"
	"e2/lang/internal/schema"
)

// atlas spells locations, by a place's name where there is one that cannot be read as anything else.
type atlas struct {
	places map[scenario.Location]string
	// taken are the words that would not be read as coordinates.
	taken map[string]bool
}

// newAtlas takes the other names that could stand where a location does.
func (w *writer) newAtlas(m *scenario.Map, rivals ...string) *atlas {
	a := &atlas{places: map[scenario.Location]string{}, taken: map[string]bool{"from": true}}
	for _, name := range rivals {
		a.taken[name] = true
	}
	for _, place := range m.Places {
		_, looksLikeLocation := scenario.ParseLocation(place.Name)
		if a.places[place.At] == "" && !a.taken[place.Name] && !looksLikeLocation && schema.FunctionNamed(place.Name) == nil {
			a.places[place.At] = w.name(place.Name)
		}
		a.taken[place.Name] = true
	}
	return a
}

// coordinates pads the row with zeros for as long as the word is somebody's name.
func (a *atlas) coordinates(at scenario.Location) string {
	written := at.String()
	for at.X >= 0 && at.Y >= 0 && a.taken[strings.ToLower(written)] {
		written = strings.Replace(written, "-", "-0", 1)
	}
	return written
}

func (a *atlas) location(at scenario.Location) string {
	if name := a.places[at]; name != "" {
		return name
	}
	return a.coordinates(at)
}

func (a *atlas) area(area scenario.Area) string {
	if area.From == area.To {
		return a.location(area.From)
	}
	return a.coordinates(area.From) + ".." + a.coordinates(area.To)
}

func spellAll[T any](items []T, spell func(T) string) []string {
	spelled := make([]string, len(items))
	for i, item := range items {
		spelled[i] = spell(item)
	}
	return spelled
}
