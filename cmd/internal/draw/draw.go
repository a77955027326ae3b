// Package draw paints maps, counters and text on plain pictures. It needs no display, and the window shows the very
// same pixels as a picture written to a file.
package draw

import (
	"image"
	"slices"

	"e2/engine"
	"e2/engine/scenario"
)

// Map paints a whole map and its labels, for counters of so many pixels a side.
func Map(m *scenario.Map, cell int) *image.RGBA { return Scenario(&scenario.Scenario{Map: m}, cell) }

// Scenario paints a scenario's map with its objectives, supply sources, exits and every side's deployment.
func Scenario(s *scenario.Scenario, cell int) *image.RGBA { return Poster{Cell: cell}.Paint(s) }

// Poster says how to paint a whole scenario.
type Poster struct {
	Cell int
	// Coordinates adds a border with the columns' letters and the rows' numbers, and a grid.
	Coordinates bool
	// Reach, unless nil, is lit up with its costs. Its first waypoint is where the unit stands.
	Reach []engine.Waypoint
}

// CellFor gives a size of counter that suits a map, whose longer side is to fit so many pixels.
func CellFor(m *scenario.Map, pixels int) int {
	usual := 40
	if max(m.Width, m.Height) <= 16 {
		usual = 72 // icons double at this size
	}
	return min(max(CellWithin(m, image.Pt(pixels, pixels)), 1), usual)
}

// smallestCounter is the size below which a counter is all outline, and a plain square tells its force better.
const smallestCounter = 8

// Paint takes a scenario, which needs to have nothing but a map.
func (p Poster) Paint(s *scenario.Scenario) *image.RGBA {
	stacks := deployedStacks(s)
	v := Viewport{Map: s.Map, Cell: p.Cell}
	if p.Coordinates {
		v.Origin = v.rulerRoom()
	}
	whole := image.NewRGBA(image.Rectangle{Max: v.Bounds().Max.Add(v.Origin)})
	v.Picture = Clip(whole, v.Bounds())
	(&Terrain{Coasts: CoastsOf(s.Technology, s.Map)}).Draw(v)
	if p.Coordinates {
		v.rulers(whole)
	}
	if p.Reach != nil {
		v.reach(p.Reach)
	}
	var exits []Exit
	for i := range s.Exits {
		exits = append(exits, ExitOf(s, &s.Exits[i], ForceMeant(s, s.Exits[i].Who)))
	}
	v.Cities(s, func(at scenario.Location) int { return FirstHolder(s, at) })
	territories := firstTerritories(s)
	for at := range s.Map.Bounds().Locations() {
		if t, is := territories[at]; is {
			v.Territory(s, t)
		}
	}
	v.Exits(exits)
	labeller := v.Labeller(func(at scenario.Location) bool {
		return len(stacks[at]) > 0 || territories != nil && s.Technology.IsCity(s.Map, at)
	})
	labeller.Marks(s, func(at scenario.Location) int { return FirstHolder(s, at) })
	labeller.Names()
	labeller.TagExits(exits)
	var counters Counters
	piles := deployedPiles(s)
	for at := range s.Map.Bounds().Locations() {
		if stack := stacks[at]; piles[at] != nil {
			counters.DrawPile(v.Picture, v.Room(at, s.Technology.IsCity(s.Map, at)), piles[at], 1)
		} else if p.Cell >= smallestCounter {
			counters.DrawStack(v.Picture, v.Square(at), stack)
		} else if stack != nil {
			v.fill(at, stack[0].Color)
		}
	}
	if p.Reach != nil {
		width := 1 + (v.Cell+8)/24
		Frame(v.Picture, v.Square(p.Reach[0].At).Inset(-width-1), float64(v.Cell)/6, float64(width), RGB(0xffffff))
	}
	return whole
}

// deployedStacks shows cargo as a number on its carrier. Outside a city, a unit boards an earlier one that has room.
func deployedStacks(s *scenario.Scenario) map[scenario.Location][]Counter {
	stacks, standing := map[scenario.Location][]Counter{}, map[scenario.Location][]scenario.Unit{}
units:
	for _, u := range s.Units {
		for i, other := range standing[u.At] {
			kind, counter := &s.Technology.Types[other.Type], &stacks[u.At][i]
			if s.Technology.Carries(other.Type, u.Type) && !s.Technology.IsCity(s.Map, u.At) && counter.Cargo < kind.Capacity(other.Strength, other.MaxStrength(kind)) {
				counter.Cargo++
				continue units
			}
		}
		stacks[u.At], standing[u.At] = append(stacks[u.At], CounterOfDeployed(s, &u)), append(standing[u.At], u)
	}
	return stacks
}

// FirstHolder gives the force that holds a location once the units are deployed, or Nobody.
func FirstHolder(s *scenario.Scenario, at scenario.Location) int {
	written := int(s.Control[s.Map.Index(at)]) - 1
	takesLand := func(u scenario.Unit) bool {
		return !s.Technology.HasLayers() || s.Technology.Types[u.Type].Class == scenario.Land && s.SideOf(u.Force) != s.SideOf(written)
	}
	if i := slices.IndexFunc(s.Units, func(u scenario.Unit) bool { return u.At == at && takesLand(u) }); i >= 0 && s.Map.IsLand(at) {
		return s.Units[i].Force
	}
	return written
}

// CounterOfDeployed describes a unit as its scenario gives it.
func CounterOfDeployed(s *scenario.Scenario, u *scenario.Unit) Counter {
	return CounterOf(s, &engine.Unit{Type: u.Type, Force: u.Force, Strength: u.Strength, Mode: u.Mode, Size: u.Size, At: u.At})
}

// reach dims the rest of the map, and writes each cost where there is room to read it.
func (v Viewport) reach(waypoints []engine.Waypoint) {
	inside := make([]bool, len(v.Map.Cells))
	for _, waypoint := range waypoints {
		inside[v.Map.Index(waypoint.At)] = true
	}
	v.tintWithin(v.overSeams(), fog, Color{}, func(at scenario.Location) bool { return !inside[v.Map.Index(at)] })
	v.tintWithin(v.overSeams(), Fade(Paper, 0.17), Paper, func(at scenario.Location) bool { return inside[v.Map.Index(at)] })
	if v.Cell < 24 {
		return
	}
	font := Font{Bold, v.Cell / 3}
	for _, waypoint := range waypoints[1:] {
		cost := waypoint.Cost.String()
		font.DrawOutlined(v.Picture, font.Centred(v.Square(waypoint.At), cost), Ink, Fade(Paper, 0.6), cost)
	}
}
