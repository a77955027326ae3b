package tiled

import (
	"image"
	"math"
	"slices"

	"e2/engine/scenario"
)

// Spot is a point of the map, in tiles. The middle of the first tile is at a half each way, unless it is staggered.
type Spot struct{ X, Y float64 }

// Layout is that of the tiles within the Bounds, where an infinite map may start on any row or column.
func (m *Map) Layout() scenario.Layout {
	if start := m.upright(Spot{float64(m.Bounds.Min.X), float64(m.Bounds.Min.Y)}); int(start.Y)%2 == 0 {
		return m.layout
	}
	return map[scenario.Layout]scenario.Layout{
		scenario.EvenRows: scenario.OddRows, scenario.OddRows: scenario.EvenRows,
		scenario.EvenColumns: scenario.OddColumns, scenario.OddColumns: scenario.EvenColumns,
	}[m.layout]
}

// TileAt gives the tile under a spot, which may be off the map.
func (m *Map) TileAt(s Spot) image.Point {
	if m.layout.IsHex() {
		return m.hexAt(s)
	}
	return tileOf(s)
}

// Covered gives the tiles of the map whose middle is in the rectangle between two corners.
func (m *Map) Covered(a, b Spot) []image.Rectangle {
	parts := []image.Rectangle{covered(a, b)}
	if m.layout.IsHex() {
		parts = m.coveredHexes(a, b)
	}
	for i := range parts {
		parts[i] = parts[i].Intersect(m.Bounds)
	}
	return slices.DeleteFunc(parts, image.Rectangle.Empty)
}

func wholeTiles(v float64) int {
	const far, roundingError = 1 << 30, 1e-9
	if math.IsNaN(v) {
		return far
	}
	return int(math.Floor(min(max(v+roundingError, -far), far)))
}

func tileOf(s Spot) image.Point { return image.Pt(wholeTiles(s.X), wholeTiles(s.Y)) }

// covered is Covered for squares, on the map or off it. A rectangle too thin for any has the tile under its own middle.
func covered(a, b Spot) image.Rectangle {
	middle := tileOf(Spot{(a.X + b.X) / 2, (a.Y + b.Y) / 2})
	first, last := tileOf(Spot{min(a.X, b.X) + 0.5, min(a.Y, b.Y) + 0.5}), tileOf(Spot{max(a.X, b.X) - 0.5, max(a.Y, b.Y) - 0.5})
	if first.X > last.X {
		first.X, last.X = middle.X, middle.X
	}
	if first.Y > last.Y {
		first.Y, last.Y = middle.Y, middle.Y
	}
	return image.Rectangle{first, last.Add(image.Pt(1, 1))}
}
