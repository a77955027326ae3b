package ui

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"slices"

	"e2/cmd/internal/draw"
)

// Series is one line of a chart, with a value for each turn.
type Series struct {
	Title  string
	Ink    draw.Color
	Values []int64
}

func (s Series) last() int64 { return s.Values[len(s.Values)-1] }

// Chart draws lines whose first values are those of a turn, 0 being the start. It names each at its end, so that it does
// not go by colour alone.
func (c *Canvas) Chart(area image.Rectangle, first int, all []Series) {
	draw.Box(c.Picture, area, float64(c.Px(8)), Surface)
	var low, high int64
	nameRoom, turns := 0, max(len(all[0].Values)-1, 1)
	for _, s := range all {
		low, high = min(low, slices.Min(s.Values)), max(high, slices.Max(s.Values))
		nameRoom = min(max(nameRoom, c.Small.Width(s.Title)), area.Dx()/4)
	}
	step := draw.RoundStep(float64(high)-float64(low), 6)
	bottom, top := math.Floor(float64(low)/step)*step, math.Ceil(float64(max(high, 1))/step)*step
	figure := func(value float64) string { return fmt.Sprintf("%.0f", value) }
	plot := area.Inset(c.Px(24))
	plot.Min.X += max(c.Small.Width(figure(top)), c.Small.Width(figure(bottom))) + c.Px(4)
	plot.Max = plot.Max.Sub(image.Pt(nameRoom+c.Px(22), c.Px(16)))
	at := func(turn int, score float64) draw.Point {
		return draw.Pt(float64(plot.Min.X)+float64(plot.Dx()*turn)/float64(turns), float64(plot.Max.Y)-float64(plot.Dy())*(score-bottom)/(top-bottom))
	}
	half := c.Small.LineHeight() / 2
	for score := bottom; score <= top; score += step {
		y := at(0, score).Round().Y
		draw.Fill(c.Picture, image.Rect(plot.Min.X, y, plot.Max.X, y+c.Px(1)), draw.Fade(Edge, 0.7))
		c.Small.Draw(c.Picture, image.Pt(plot.Min.X-c.Px(10)-c.Small.Width(figure(score)), y-half), Muted, figure(score))
	}
	for turn := 0; turn <= turns; turn += int(draw.RoundStep(float64(turns), plot.Dx()/c.Px(48))) {
		label := fmt.Sprint(first + turn)
		if first+turn == 0 {
			label = "Start"
		}
		c.Small.Draw(c.Picture, image.Pt(at(turn, 0).Round().X-c.Small.Width(label)/2, plot.Max.Y+c.Px(10)), Muted, label)
	}
	slices.SortStableFunc(all, func(a, b Series) int { return cmp.Compare(a.last(), b.last()) })
	floor := plot.Max.Y
	for i, s := range all {
		var line []draw.Point
		for turn, score := range s.Values {
			line = append(line, at(turn, float64(score)))
		}
		ink, end := s.Ink, line[len(line)-1]
		draw.Line(c.Picture, float64(c.Px(5)), draw.Fade(Text, 0.16), line...)
		draw.Line(c.Picture, float64(c.Px(3)), ink, line...)
		y := min(max(end.Round().Y, plot.Min.Y+2*half*(len(all)-1-i)), floor)
		// A name that others have pushed aside takes the line's end with it.
		dot := draw.Pt(float64(plot.Max.X+c.Px(16)), float64(y))
		draw.Line(c.Picture, float64(c.Px(1)), ink, end, dot)
		draw.Disc(c.Picture, dot, float64(c.Px(5)), ink)
		c.Small.Draw(c.Picture, image.Pt(plot.Max.X+c.Px(28), y-half), Text, c.Small.Shorten(s.Title, nameRoom))
		floor = y - 2*half
	}
}
