package scenario

import (
	"iter"
	"slices"
	"strings"
)

// Areas are rectangles taken together. They may overlap.
type Areas []Area

// Rectangle gives the area between two corners, in any order.
func Rectangle(a, b Location) Area {
	return Area{From: At(min(a.X, b.X), min(a.Y, b.Y)), To: At(max(a.X, b.X), max(a.Y, b.Y))}
}

// Contains tells whether the location lies in any of the areas.
func (a Areas) Contains(l Location) bool {
	return slices.ContainsFunc(a, func(area Area) bool { return area.Contains(l) })
}

// Locations yields the locations of each area in turn, so one that two of them share comes twice.
func (a Areas) Locations() iter.Seq[Location] {
	return func(yield func(Location) bool) {
		for _, area := range a {
			for at := range area.Locations() {
				if !yield(at) {
					return
				}
			}
		}
	}
}

// Overlaps tells whether the two have a location in common.
func (a Areas) Overlaps(others Areas) bool {
	for _, x := range a {
		for _, y := range others {
			if x.From.X <= y.To.X && y.From.X <= x.To.X && x.From.Y <= y.To.Y && y.From.Y <= x.To.Y {
				return true
			}
		}
	}
	return false
}

// Bounds is the smallest rectangle around one or more areas.
func (a Areas) Bounds() Area {
	bounds := a[0]
	for _, area := range a[1:] {
		bounds.From, bounds.To = Rectangle(bounds.From, area.From).From, Rectangle(bounds.To, area.To).To
	}
	return bounds
}

func (a Areas) String() string {
	parts := make([]string, len(a))
	for i, area := range a {
		parts[i] = area.String()
	}
	return strings.Join(parts, " ")
}

// Region is a named area, which is labelled on the map unless Label is empty.
type Region struct {
	Name  string `cbor:"name"`
	Areas Areas  `cbor:"areas"`
	Label string `cbor:"label,omitempty"`
}

// Region finds a named area, or gives nil.
func (m *Map) Region(name string) *Region {
	if i := slices.IndexFunc(m.Regions, func(region Region) bool { return region.Name == name }); i >= 0 {
		return &m.Regions[i]
	}
	return nil
}

// Enclosed lists the locations that a wall and the map's edge enclose around a seed. It takes no
// diagonal step, so that a diagonal wall encloses.
func (m *Map) Enclosed(seed Location, isWall func(cell int) bool) (inside []Location) {
	reached := make([]bool, len(m.Cells))
	for frontier := []Location{seed}; len(frontier) > 0; {
		at := frontier[len(frontier)-1]
		frontier = frontier[:len(frontier)-1]
		cell := m.Index(at)
		if reached[cell] || isWall(cell) {
			continue
		}
		reached[cell], inside = true, append(inside, at)
		for next := range m.Neighbours(at) {
			if !m.Layout.IsDiagonal(at, next) {
				frontier = append(frontier, next)
			}
		}
	}
	return inside
}
