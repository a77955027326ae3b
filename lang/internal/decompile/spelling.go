package decompile

import (
	"iter"
	"slices"
	"strings"

	"e2/engine/scenario"
	"e2/lang/internal/schema"
)

// atlas spells locations, by a place's name where there is one that cannot be read as anything else.
type atlas struct {
	places  map[scenario.Location]string
	regions []scenario.Region
	// taken are the words that would not be read as coordinates.
	taken map[string]bool
}

// newAtlas takes the other names that could stand where a location does.
func (w *writer) newAtlas(m *scenario.Map, rivals ...string) *atlas {
	a := &atlas{places: map[scenario.Location]string{}, regions: m.Regions, taken: map[string]bool{"from": true}}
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
	if m.Recipe != nil {
		a.startsOnly(m)
	}
	for _, region := range m.Regions {
		a.taken[w.name(region.Name)] = true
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

// area minds that a region's name hides that of a place.
func (a *atlas) area(area scenario.Area) string {
	switch place := a.places[area.From]; {
	case area.From != area.To:
		return a.coordinates(area.From) + ".." + a.coordinates(area.To)
	case slices.ContainsFunc(a.regions, func(region scenario.Region) bool { return region.Name == place }):
		return a.coordinates(area.From)
	}
	return a.location(area.From)
}

func (a *atlas) areas(areas scenario.Areas) string { return phrase(a.eachArea(areas, a.regions)...) }

// eachArea gives the name of one of the regions for the rectangles that make it up, the largest if there is a choice.
func (a *atlas) eachArea(areas scenario.Areas, regions []scenario.Region) (spelled []string) {
	for len(areas) > 0 {
		best := scenario.Region{Name: a.area(areas[0])}
		for _, region := range regions {
			if size := len(region.Areas); size > len(best.Areas) && size <= len(areas) && slices.Equal(region.Areas, areas[:size]) {
				best = region
			}
		}
		spelled, areas = append(spelled, best.Name), areas[max(1, len(best.Areas)):]
	}
	return spelled
}

// runs yields each stretch of neighbouring items that have the same key.
func runs[T any, K comparable](items []T, keyOf func(T) K) iter.Seq2[K, []T] {
	return func(yield func(K, []T) bool) {
		for start, end := 0, 0; start < len(items); start = end {
			key := keyOf(items[start])
			for end = start + 1; end < len(items) && keyOf(items[end]) == key; {
				end++
			}
			if !yield(key, items[start:end]) {
				return
			}
		}
	}
}

func spellAll[T any](items []T, spell func(T) string) []string {
	spelled := make([]string, len(items))
	for i, item := range items {
		spelled[i] = spell(item)
	}
	return spelled
}
