package page

import (
	"fmt"
	"strings"

	"e2/cmd/internal/draw"
)

// The edges of a plot inside the view box of page.html.
const plotLeft, plotRight, plotTop, plotBottom = 56.0, 470.0, 10.0, 176.0

// plot is a graph in drawing units.
type plot struct {
	Levels, Turns []tick
	Lines         []line
}

type tick struct {
	At    float64
	Label int64
}

type line struct {
	Series
	Path string
}

// plotOf draws each turn as a level stretch, since nothing changes between turns.
func plotOf(g *Graph) (p plot) {
	var turns, highest, lowest int64 = 1, 1, 0
	for _, series := range g.Series {
		turns = max(turns, int64(len(series.Values)))
		for _, value := range series.Values {
			highest, lowest = max(highest, value), min(lowest, value)
		}
	}
	step := draw.RoundStep(highest-lowest, 5)
	highest, lowest = (highest+step-1)/step*step, (lowest-step+1)/step*step
	x := func(turn float64) float64 { return plotLeft + (plotRight-plotLeft)*turn/float64(turns) }
	y := func(value int64) float64 {
		return plotBottom - (plotBottom-plotTop)*float64(value-lowest)/float64(highest-lowest)
	}
	for level := lowest; level <= highest; level += step {
		p.Levels = append(p.Levels, tick{y(level), level})
	}
	for every, turn := draw.RoundStep(turns, 10), int64(1); turn <= turns; turn++ {
		if turn%every == 0 {
			p.Turns = append(p.Turns, tick{x(float64(turn) - 0.5), turn})
		}
	}
	for _, series := range g.Series {
		var path strings.Builder
		for i, value := range series.Values {
			if i == 0 {
				fmt.Fprintf(&path, "M%.1f %.1f", plotLeft, y(value))
			} else if value != series.Values[i-1] {
				fmt.Fprintf(&path, "H%.1fV%.1f", x(float64(i)), y(value))
			}
		}
		p.Lines = append(p.Lines, line{series, fmt.Sprintf("%sH%.1f", path.String(), plotRight)})
	}
	return p
}
