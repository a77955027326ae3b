// Package draw paints maps, counters and text on plain pictures. It needs no display, and the window shows the very
// same pixels as a picture written to a file.
package draw

import (
	"image"

	"e2/engine"
	"e2/engine/scenario"
)

// Map paints a whole map and its labels, with locations of so many pixels a side.
func Map(m *scenario.Map, cell int) *image.RGBA { return Scenario(&scenario.Scenario{Map: m}, cell) }

// Scenario paints a scenario's map with its objectives, its supply sources and every side's deployment.
func Scenario(s *scenario.Scenario, cell int) *image.RGBA {
	stacks := map[scenario.Location][]Counter{}
	for _, u := range s.Units {
		stacks[u.At] = append(stacks[u.At], CounterOf(s, &engine.Unit{Type: u.Type, Force: u.Force, Strength: u.Strength, Mode: u.Mode}))
	}
	v := Viewport{Picture: image.NewRGBA(image.Rect(0, 0, s.Map.Width*cell, s.Map.Height*cell)), Map: s.Map, Cell: cell}
	new(Terrain).Draw(v)
	v.Labels(func(at scenario.Location) bool { return len(stacks[at]) > 0 })
	v.Marks(s, func(at scenario.Location) int { return int(s.Control[s.Map.Index(at)]) - 1 })
	var counters Counters
	for at := range s.Map.Bounds().Locations() {
		counters.DrawStack(v.Picture, v.Square(at), stacks[at])
	}
	return v.Picture
}
