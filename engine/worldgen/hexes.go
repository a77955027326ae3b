package worldgen

import "e2/engine/scenario"

// hexSteps holds for each layout the columns and rows to the six neighbours, from an even line and from an odd one.
var hexSteps = func() (steps [scenario.OddColumns + 1][2][6]scenario.Location) {
	for layout := scenario.EvenRows; layout <= scenario.OddColumns; layout++ {
		for parity := range 2 {
			from := scenario.At(parity, parity)
			for i, way := range layout.Directions() {
				to := layout.Shift(from, way)
				steps[layout][parity][i] = scenario.At(to.X-from.X, to.Y-from.Y)
			}
		}
	}
	return steps
}()

func (g grid) hexSides(cell int32, yield func(int32) bool) {
	at := g.at(cell)
	parity := at.Y & 1
	if g.layout.StaggersColumns() {
		parity = at.X & 1
	}
	for _, step := range &hexSteps[g.layout][parity] {
		x, y := at.X+step.X, at.Y+step.Y
		if uint(x) < uint(g.columns) && uint(y) < uint(g.rows) && !yield(int32(y*g.columns+x)) {
			return
		}
	}
}

// spreadOverHexes gives each cell that is far ten for each step to the nearest that is not.
func (g grid) spreadOverHexes(d field) {
	found := make([]int32, 0, len(d))
	for cell, distance := range d {
		if distance == 0 {
			found = append(found, int32(cell))
		}
	}
	for i := 0; i < len(found); i++ {
		for next := range g.sides(found[i]) {
			if d[next] == far {
				d[next], found = d[found[i]]+10, append(found, next)
			}
		}
	}
}

func hexesApart(layout scenario.Layout, a, b scenario.Location) int {
	way := layout.Between(a, b)
	if layout.StaggersColumns() {
		way.X, way.Y = way.Y, way.X
	}
	return (way.X*way.X + 3*way.Y*way.Y) / 4
}

func hexBearing(layout scenario.Layout, from, to scenario.Location) (x, y int) {
	way := layout.Between(from, to)
	if layout.StaggersColumns() {
		return 7 * way.X, 4 * way.Y
	}
	return 4 * way.X, 7 * way.Y
}
