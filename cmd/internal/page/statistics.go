package page

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"e2/cmd/internal/draw"
)

// Estimate is a share of 0..1, and the interval in which the true one is likely to lie.
type Estimate struct {
	Share float64 `json:"share"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
}

// Percent gives "52%".
func (e Estimate) Percent() string { return wholePercent(e.Share) }

// Interval gives "42–62%".
func (e Estimate) Interval() string { return fmt.Sprintf("%.0f–%s", 100*e.Low, wholePercent(e.High)) }

func (e Estimate) String() string { return e.Percent() + " (" + e.Interval() + ")" }

// Bars draws a bar with a whisker for each key.
func Bars(description string, keys []Key, estimates []Estimate) *Figure {
	const left, row = 130.0, 36.0
	bottom := row*float64(len(keys)) + 4
	f, x := &Figure{Description: description, Width: halfWidth, Height: bottom + 20}, scale(0, 1, left, halfWidth-16)
	for share := 0.0; share <= 1; share += 0.25 {
		f.rule("level", x(share), 0, x(share), bottom)
		f.label("", "middle", x(share), bottom+11, wholePercent(share))
	}
	for i, e := range estimates {
		y := 2 + row*(float64(i)+0.5)
		f.label("name", "end", left-10, y, clipped(keys[i].Label, 17))
		f.mark("solid", keys[i].Color, rectangle(left, y-11, x(e.Share)-left, 22), keys[i].Label+": "+e.String())
		f.mark("whisker", draw.Color{}, fmt.Sprintf("M%.1f %.1fv10m0 -5H%.1fm0 -5v10", x(e.Low), y-5, x(e.High)), "")
	}
	return f
}

// Frequencies say how often each value came up.
type Frequencies struct {
	Key
	Counts map[int64]int
}

// Histogram draws the series over each other, in bars that are no narrower than grain.
func Histogram(description, axis string, grain int64, series ...Frequencies) *Figure {
	const top, bottom = 8.0, 160.0
	var least, most int64 = math.MaxInt64, math.MinInt64
	for _, s := range series {
		for value := range s.Counts {
			least, most = min(least, value), max(most, value)
		}
	}
	step := draw.RoundStep(max(most-least+1, 30*grain), 30)
	binOf := func(value int64) int64 { return (value - (value%step+step)%step) / step }
	first, bins, tallest := binOf(least), binOf(most)-binOf(least)+1, 1
	if bins < 9 {
		first, bins = max(first-(9-bins)/2, min(first, 0)), 9
	}
	heights := make([][]int, len(series))
	for i, s := range series {
		heights[i] = make([]int, bins)
		for value, count := range s.Counts {
			heights[i][binOf(value)-first] += count
		}
		tallest = max(tallest, slices.Max(heights[i]))
	}
	rung := int(draw.RoundStep(int64(tallest), 4))
	tallest = (tallest + rung - 1) / rung * rung
	f := &Figure{Description: description, Width: halfWidth, Height: bottom + 22}
	x, y := scale(0, float64(bins), plotLeft, plotRight), scale(0, float64(tallest), bottom, top)
	for games := 0; games <= tallest; games += rung {
		f.rule("level", plotLeft, y(float64(games)), plotRight, y(float64(games)))
		f.label("", "end", plotLeft-6, y(float64(games)), fmt.Sprint(games))
	}
	f.label("", "end", plotLeft-16, bottom+13, axis)
	for bin, every := int64(0), draw.RoundStep(bins, 9); bin < bins; bin++ {
		from, at := (first+bin)*step, float64(bin)
		span := fmt.Sprint(from, " to ", from+step-1)
		if step == 1 {
			span, at = fmt.Sprint(from), at+0.5
		}
		if (first+bin)%every == 0 {
			f.label("", "middle", x(at), bottom+13, fmt.Sprint(from))
		}
		for i, s := range series {
			if games := heights[i][bin]; games > 0 {
				bar := rectangle(x(float64(bin))+0.7, y(float64(games)), x(1)-x(0)-1.4, bottom-y(float64(games)))
				f.mark("veil", s.Color, bar, fmt.Sprintf("%s, %s: %d", s.Label, span, games))
			}
		}
	}
	for _, s := range series {
		if len(series) > 1 {
			f.Legend = append(f.Legend, s.Key)
		}
	}
	return f
}

// Curve has an estimate for each stop of a sweep.
type Curve struct {
	Key
	Estimates []Estimate
}

// Stop is a value on the axis of a sweep. One with a flag is pointed out.
type Stop struct {
	At          float64
	Label, Flag string
}

// Curves draws each curve in the band of its intervals. The stops ascend.
func Curves(description, axis string, stops []Stop, curves []Curve) *Figure {
	const left, right, top, bottom = 44.0, fullWidth - 10, 26.0, 310.0
	f := &Figure{Description: description, Width: fullWidth, Height: bottom + 42}
	x, y := scale(stops[0].At, stops[len(stops)-1].At, left+50, right-50), scale(0, 1, bottom, top)
	for share := 0.0; share <= 1; share += 0.25 {
		f.rule("level", left, y(share), right, y(share))
		f.label("", "end", left-6, y(share), wholePercent(share))
	}
	f.label("name", "middle", (left+right)/2, bottom+33, clipped(axis, 120))
	free := 0.0
	for _, stop := range stops {
		if half := 4 * float64(len(stop.Label)+1); x(stop.At)-half >= free {
			f.label("", "middle", x(stop.At), bottom+13, stop.Label)
			free = x(stop.At) + half
		}
		if stop.Flag != "" {
			f.rule("pointer", x(stop.At), top-8, x(stop.At), bottom)
			f.label("flag", "middle", x(stop.At), top-17, stop.Flag)
		}
	}
	for _, curve := range curves {
		var middle, upper, lower []string
		for i, e := range curve.Estimates {
			point := func(share float64) string { return fmt.Sprintf("%.1f %.1f", x(stops[i].At), y(share)) }
			middle, upper, lower = append(middle, point(e.Share)), append(upper, point(e.High)), append(lower, point(e.Low))
		}
		slices.Reverse(lower)
		f.mark("band", curve.Color, "M"+strings.Join(append(upper, lower...), "L")+"z", "")
		f.mark("curve", curve.Color, "M"+strings.Join(middle, "L"), "")
		f.Legend = append(f.Legend, curve.Key)
	}
	for _, curve := range curves {
		for i, e := range curve.Estimates {
			f.mark("dot", curve.Color, disc(x(stops[i].At), y(e.Share), 4), fmt.Sprintf("%s at %s: %v", curve.Label, stops[i].Label, e))
		}
	}
	return f
}

// Ribbon is a row of columns, one for each turn shown, each split among the keys.
type Ribbon struct {
	Label string
	// Shares go by key and then by turn.
	Shares [][]float64
}

// Ribbons draws who holds each thing when.
func Ribbons(description string, turns []int, keys []Key, ribbons []Ribbon) *Figure {
	const left, height, gap = 195.0, 40.0, 10.0
	bottom := (height + gap) * float64(len(ribbons))
	f := &Figure{Description: description, Width: fullWidth, Height: bottom + 12, Legend: keys}
	x := scale(0, float64(len(turns)), left, fullWidth)
	for row, ribbon := range ribbons {
		top := (height + gap) * float64(row)
		f.label("name", "end", left-12, top+height/2, clipped(ribbon.Label, 26))
		f.mark("trough", draw.Color{}, rectangle(left, top, fullWidth-left-1, height), "")
		for column, turn := range turns {
			y := top + height
			for k, key := range keys {
				if share := ribbon.Shares[k][column]; share > 0 {
					y -= share * height
					f.mark("solid", key.Color, rectangle(x(float64(column)), y, x(1)-x(0)-1, share*height), fmt.Sprintf("%s, turn %d: %s", key.Label, turn, wholePercent(share)))
				}
			}
		}
	}
	f.label("", "end", left-12, bottom+2, "turn")
	for every, column := int(draw.RoundStep(int64(len(turns)), 25)), 0; column < len(turns); column++ {
		if (column+1)%every == 0 {
			f.label("", "middle", x(float64(column)+0.5), bottom+2, fmt.Sprint(turns[column]))
		}
	}
	return f
}
