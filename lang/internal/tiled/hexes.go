package tiled

import (
	"cmp"
	"fmt"
	"image"
	"math"

	"e2/engine/scenario"
)

// layout minds that Tiled counts rows and columns from 0, so that its odd ones are an author's even ones.
func (d *document) layout() (scenario.Layout, error) {
	if d.Orientation != "hexagonal" {
		return scenario.Squares, nil
	}
	axis, index := cmp.Or(d.StaggerAxis, "y"), cmp.Or(d.StaggerIndex, "odd")
	layout, known := map[[2]string]scenario.Layout{
		{"y", "odd"}: scenario.EvenRows, {"y", "even"}: scenario.OddRows, {"x", "odd"}: scenario.EvenColumns, {"x", "even"}: scenario.OddColumns,
	}[[2]string{axis, index}]
	if !known {
		return 0, fmt.Errorf("its stagger axis is %.20q and its stagger index %.20q, not x or y and odd or even", axis, index)
	}
	return layout, nil
}

// hexagon is the size of a hex in pixels, as if it stood on a point: its width, the height of its upright sides, and
// that of the peak above them. Tiled rounds them down to whole pixels.
type hexagon struct{ width, side, peak float64 }

func (m *Map) hexagonOf(d *document) hexagon {
	size := m.upright(Spot{d.TileWidth, d.TileHeight})
	return hexagon{2 * math.Floor(size.X/2), d.HexSide, math.Trunc((size.Y - d.HexSide) / 2)}
}

// pitch is the distance from one row to the next.
func (h hexagon) pitch() float64 { return h.side + h.peak }

// upright swaps the axes of staggered columns, so that what holds for rows holds for them. It is its own inverse.
func (m *Map) upright(s Spot) Spot {
	if m.layout.StaggersColumns() {
		return Spot{s.Y, s.X}
	}
	return s
}

// shift is how far the tiles of a row or a column are staggered.
func (m *Map) shift(line int) float64 {
	if m.layout.IsShifted(scenario.At(line, line)) {
		return 0.5
	}
	return 0
}

func (m *Map) spotOnHexes(p pixel) Spot {
	s := m.upright(Spot(p))
	return m.upright(Spot{s.X / m.hexagon.width, (s.Y - m.hexagon.peak/2) / m.hexagon.pitch()})
}

// hexAt goes by the outline that Tiled draws, in which the peaks of one row reach between those of the next.
func (m *Map) hexAt(s Spot) image.Point {
	s = m.upright(s)
	line := wholeTiles(s.Y)
	along := s.X - m.shift(line)
	aside, down := 2*math.Abs(along-math.Floor(along)-0.5), s.Y-float64(line)-0.5
	if reach := 0.5 + float64(m.hexagon.peak/m.hexagon.pitch()*(0.5-aside)); down > reach {
		line++
	} else if down < -reach {
		line--
	}
	return tileOf(m.upright(Spot{s.X - m.shift(line), float64(line)}))
}

// coveredHexes gives one rectangle if the shifted lines start and end as the others do, and else one for each line.
func (m *Map) coveredHexes(a, b Spot) (parts []image.Rectangle) {
	if math.Abs(a.X-b.X) < 1 && math.Abs(a.Y-b.Y) < 1 {
		tile := m.hexAt(Spot{(a.X + b.X) / 2, (a.Y + b.Y) / 2})
		return []image.Rectangle{{tile, tile.Add(image.Pt(1, 1))}}
	}
	half := m.upright(Spot{X: 0.5})
	plain := covered(a, b).Intersect(m.Bounds)
	shifted := covered(Spot{a.X - half.X, a.Y - half.Y}, Spot{b.X - half.X, b.Y - half.Y}).Intersect(m.Bounds)
	both := plain.Union(shifted)
	if plain == shifted {
		return []image.Rectangle{both}
	}
	strip, step := image.Rect(both.Min.X, both.Min.Y, both.Max.X, both.Min.Y+1), image.Pt(0, 1)
	if m.layout.StaggersColumns() {
		strip, step = image.Rect(both.Min.X, both.Min.Y, both.Min.X+1, both.Max.Y), image.Pt(1, 0)
	}
	for ; strip.Overlaps(both); strip = strip.Add(step) {
		if m.layout.IsShifted(scenario.At(strip.Min.X, strip.Min.Y)) {
			parts = append(parts, strip.Intersect(shifted))
		} else {
			parts = append(parts, strip.Intersect(plain))
		}
	}
	return parts
}
