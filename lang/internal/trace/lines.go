// Package trace works out the lines and the borders that a map's statements name by a few points or areas. The
// compiler paints them, and the decompiler looks for them.
package trace

import (
	"slices"

	"e2/engine/scenario"
)

// Bends gives the points that lead from one location to another by legs that lie in one row or column, or on hexes are
// a single step.
func Bends(layout scenario.Layout, from, to scenario.Location) []scenario.Location {
	if from.X == to.X || from.Y == to.Y {
		return nil
	}
	if !layout.IsHex() {
		return stairs(from, to)
	}
	line := layout.Line(from, to)
	return line[1 : len(line)-1]
}

// stairs gives the corners between two locations of the steps that keep nearest to the straight line.
func stairs(from, to scenario.Location) (corners []scenario.Location) {
	box := scenario.Rectangle(from, to)
	width, height := box.To.X-box.From.X, box.To.Y-box.From.Y
	across, down := scenario.At((to.X-from.X)/width, 0), scenario.At(0, (to.Y-from.Y)/height)
	var heading scenario.Location
	for at, x, y := from, 0, 0; at != to; at = at.Plus(heading) {
		step := down
		if (2*x+1)*height <= (2*y+1)*width {
			step, x = across, x+1
		} else {
			y++
		}
		if step != heading && at != from {
			corners = append(corners, at)
		}
		heading = step
	}
	return corners
}

// Line lists the locations of a road through some points, each sharing a side with the next.
func Line(layout scenario.Layout, points ...scenario.Location) []scenario.Location {
	line := []scenario.Location{points[0]}
	for _, point := range points[1:] {
		for _, bend := range append(Bends(layout, line[len(line)-1], point), point) {
			line = append(line, layout.Line(line[len(line)-1], bend)[1:]...)
		}
	}
	return line
}

// Points gives a few of a line's locations through which Line draws it again.
func Points(layout scenario.Layout, line []scenario.Location) []scenario.Location {
	// A leg may fit although a shorter one does not, so the search goes on for a while after a miss.
	const patience, longestLeg = 8, 100
	points := []scenario.Location{line[0]}
	for len(line) > 1 {
		end := 1
		for next := 2; next < len(line) && next <= min(end+patience, longestLeg); next++ {
			if slices.Equal(Line(layout, line[0], line[next]), line[:next+1]) {
				end = next
			}
		}
		points, line = append(points, line[end]), line[end:]
	}
	return points
}
