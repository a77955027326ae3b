package sketch

import (
	"cmp"
	"image"
	"maps"
	"math"
	"slices"
	"strings"

	"e2/engine/scenario"
	"e2/lang/internal/tiled"
	"e2/lang/internal/trace"
)

// Border is what the lines of one layer part.
type Border struct {
	// Kind is the name of a kind of edge, if the author has one of that name.
	Kind, Layer string
	// Ways lead from the left of a line to its right, or into a polygon.
	Ways []trace.Crossing
}

// edgeOf gives the kind of edge that a layer or its nearest group is named after, as a chart's column is, or "".
func edgeOf(layer tiled.Layer) string {
	for _, name := range layer.Names {
		if kind, found := strings.CutSuffix(strings.TrimSuffix(Key(name), "s"), scenario.EdgeColumnSuffix); found {
			if slices.Contains([]string{"around", "between", "left_of", "right_of"}, kind) {
				return "edge_" + kind // no kind has the name of a word that may follow it
			}
			return Name(kind, "edge")
		}
	}
	return ""
}

func (t *tracer) traceBorder(layer tiled.Layer, kind string) error {
	border := Border{Kind: kind, Layer: layer.Names[0]}
	for _, line := range layer.Objects {
		if line.Shape != tiled.Line {
			continue
		}
		ways, err := t.parted(line.Points)
		if err != nil {
			return err
		}
		border.Ways = append(border.Ways, ways...)
	}
	if border.Ways != nil {
		t.Borders = append(t.Borders, border)
	}
	return nil
}

// fine is how many parts a location has each way, so that lines are followed in whole numbers.
const fine = 256

// parted gives the neighbours whose middles a line passes between. Their sides make an unbroken chain however roughly
// it is drawn, since a line that strays across and comes back counts for nothing.
func (t *tracer) parted(line []tiled.Spot) (ways []trace.Crossing, err error) {
	const workPerLocation = 60
	crossings, last := map[trace.Crossing]int{}, len(line)-1
	for i := range last {
		from, to := t.finePoint(line[i]), t.finePoint(line[i+1])
		if err := t.spend(workPerLocation * stepsIn(to.Sub(from))); err != nil {
			return nil, err
		}
		t.tally(crossings, from, to)
	}
	turned := line[0] == line[last] && !isClockwise(line)
	for _, way := range slices.SortedFunc(maps.Keys(crossings), func(a, b trace.Crossing) int {
		return cmp.Or(t.Index(a.From)-t.Index(b.From), t.Index(a.To)-t.Index(b.To))
	}) {
		switch count := crossings[way]; {
		case count == 0:
		case count > 0 != turned:
			ways = append(ways, way)
		default:
			ways = append(ways, way.Back())
		}
	}
	return ways, nil
}

// finePoint is set a little askew, so that it never lies on the way between two middles.
func (t *tracer) finePoint(s tiled.Spot) image.Point {
	snap := func(tiles float64, origin int) int {
		const far = 1 << 20
		if math.IsNaN(tiles) {
			return far * fine
		}
		return int(math.Round(min(max(tiles-float64(origin), -far), far)*fine/8)) * 8
	}
	return image.Pt(snap(s.X, t.from.Bounds.Min.X)+1, snap(s.Y, t.from.Bounds.Min.Y)+3)
}

func (t *tracer) middle(at scenario.Location) image.Point {
	middle := image.Pt(at.X*fine+fine/2, at.Y*fine+fine/2)
	switch {
	case !t.Layout.IsShifted(at):
	case t.Layout.StaggersRows():
		middle.X += fine / 2
	default:
		middle.Y += fine / 2
	}
	return middle
}

// tally adds 1 to each way that leads from the left of a straight leg to its right, and takes 1 from each that leads
// back. Of a way and its reverse it keeps only the one from the earlier location.
func (t *tracer) tally(crossings map[trace.Crossing]int, from, to image.Point) {
	leg, seen := to.Sub(from), map[scenario.Location]bool{}
	steps := stepsIn(leg)
	for step := range steps + 1 {
		p := from.Add(leg.Mul(step).Div(steps)).Div(fine)
		for at := range t.Around(scenario.At(p.X, p.Y), 2).Locations() {
			if seen[at] {
				continue
			}
			seen[at] = true
			for next := range t.Neighbours(at) {
				a, b := t.middle(at), t.middle(next)
				if t.Index(next) < t.Index(at) || t.Layout.IsDiagonal(at, next) || isRightOf(a, b, from) == isRightOf(a, b, to) {
					continue
				}
				if starts, ends := isRightOf(from, to, a), isRightOf(from, to, b); ends && !starts {
					crossings[trace.Crossing{From: at, To: next}]++
				} else if starts && !ends {
					crossings[trace.Crossing{From: at, To: next}]--
				}
			}
		}
	}
}

func stepsIn(leg image.Point) int { return 1 + max(leg.X, -leg.X, leg.Y, -leg.Y)/fine }

// isRightOf tells whether a point is on the right of those who go from a to b, on a map whose rows run downwards.
func isRightOf(a, b, p image.Point) bool { return (b.X-a.X)*(p.Y-a.Y) > (b.Y-a.Y)*(p.X-a.X) }

func isClockwise(polygon []tiled.Spot) bool {
	area := 0.0
	for i, to := range polygon[1:] {
		area += float64(polygon[i].X*to.Y) - float64(polygon[i].Y*to.X)
	}
	return area > 0
}
