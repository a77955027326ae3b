package worldgen

import (
	"slices"

	"e2/engine/scenario"
)

// grid numbers the locations of a map row by row, as cells.
type grid struct {
	columns, rows int
	// reciprocal turns the division by columns, which every step needs, into a product. It is exact for any map.
	reciprocal int64
	layout     scenario.Layout
}

func newGrid(columns, rows int, layout scenario.Layout) grid {
	return grid{columns, rows, 1<<40/int64(columns) + 1, layout}
}

// none is the cell beyond the edge.
const none = -1

func (g grid) cells() int { return g.columns * g.rows }

func (g grid) at(cell int32) scenario.Location {
	y := int(int64(cell) * g.reciprocal >> 40)
	return scenario.At(int(cell)-y*g.columns, y)
}

// sides yields the cells that share a side with one. Only those join in a network.
func (g grid) sides(cell int32) func(func(int32) bool) {
	return func(yield func(int32) bool) {
		if g.layout.IsHex() {
			g.hexSides(cell, yield)
			return
		}
		columns := int32(g.columns)
		x := int32(g.at(cell).X)
		_ = (cell < columns || yield(cell-columns)) && (x == columns-1 || yield(cell+1)) &&
			(int(cell+columns) >= g.cells() || yield(cell+columns)) && (x == 0 || yield(cell-1))
	}
}

// around yields the cells within a radius of one, itself among them.
func (g grid) around(cell int32, radius int) func(func(int32) bool) {
	return func(yield func(int32) bool) {
		middle := g.at(cell)
		for y := max(0, middle.Y-radius); y <= min(g.rows-1, middle.Y+radius); y++ {
			for x := max(0, middle.X-radius); x <= min(g.columns-1, middle.X+radius); x++ {
				if g.isWithin(radius, middle, scenario.At(x, y)) && !yield(int32(y*g.columns+x)) {
					return
				}
			}
		}
	}
}

func (g grid) isWithin(radius int, a, b scenario.Location) bool {
	if g.layout.IsHex() {
		return g.walk(a, b) <= radius
	}
	return g.apart(a, b) <= radius*(radius+1)
}

// touches tells whether a cell shares a side with one that passes the test.
func (g grid) touches(cell int32, test func(int32) bool) bool { return g.touching(cell, test) > 0 }

// touching counts the cells that share a side with one and pass the test.
func (g grid) touching(cell int32, test func(int32) bool) (count int) {
	for next := range g.sides(cell) {
		if test(next) {
			count++
		}
	}
	return count
}

// toEdge is 0 for the outermost cells.
func (g grid) toEdge(cell int32) int {
	at := g.at(cell)
	return min(at.X, at.Y, g.columns-1-at.X, g.rows-1-at.Y)
}

// far is more than any distance on a map, in tenths.
const far = 20 * scenario.MaxMapSide

// distances gives the tenths of a location from each cell to the nearest that passes the test, or far.
func (g grid) distances(isSource func(int32) bool) field {
	d := make(field, g.cells())
	for cell := range d {
		if !isSource(int32(cell)) {
			d[cell] = far
		}
	}
	if g.layout.IsHex() {
		g.spreadOverHexes(d)
		return d
	}
	// One sweep brings distances down and to the right, and the same sweep of the field turned round does the rest.
	for range 2 {
		above := slices.Repeat(field{far}, g.columns+2)
		for row := range slices.Chunk(d, g.columns) {
			nearest := int32(far)
			for x, own := range row {
				over := above[x : x+3]
				nearest = min(nearest+10, min(own, over[1]+10, min(over[0], over[2])+14))
				row[x] = nearest
			}
			copy(above[1:], row)
		}
		slices.Reverse(d)
	}
	return d
}

// pieces numbers the groups of cells that join by their sides and give the same answer, and counts the cells of each.
func (g grid) pieces(kind func(int32) bool) (piece []int32, sizes []int) {
	piece, sizes = make([]int32, g.cells()), []int{0}
	kinds := make([]bool, g.cells())
	for cell := range kinds {
		kinds[cell] = kind(int32(cell))
	}
	var found []int32
	for first := range piece {
		if piece[first] != 0 {
			continue
		}
		piece[first], found = int32(len(sizes)), append(found[:0], int32(first))
		for i := 0; i < len(found); i++ {
			for next := range g.sides(found[i]) {
				if piece[next] == 0 && kinds[next] == kinds[first] {
					piece[next], found = piece[first], append(found, next)
				}
			}
		}
		sizes = append(sizes, len(found))
	}
	return piece, sizes
}

// apart is the square of the distance as the crow flies.
func (g grid) apart(a, b scenario.Location) int {
	if g.layout.IsHex() {
		return hexesApart(g.layout, a, b)
	}
	return (a.X-b.X)*(a.X-b.X) + (a.Y-b.Y)*(a.Y-b.Y)
}

// bearing is the way between two locations as it is seen, in eighths of a location.
func (g grid) bearing(from, to scenario.Location) (x, y int) {
	if g.layout.IsHex() {
		return hexBearing(g.layout, from, to)
	}
	return 8 * (to.X - from.X), 8 * (to.Y - from.Y)
}

// walk is the number of sides between two locations.
func (g grid) walk(a, b scenario.Location) int {
	if g.layout.IsHex() {
		return g.layout.Steps(g.layout.Between(a, b))
	}
	return abs(a.X-b.X) + abs(a.Y-b.Y)
}

func abs[T int | int32](n T) T { return max(n, -n) }
