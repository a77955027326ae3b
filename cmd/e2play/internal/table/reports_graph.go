package table

import (
	"fmt"
	"image"
	"slices"

	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/draw"
	"e2/cmd/internal/page"
)

// drawGraph has no legend: the table under a graph has the colours.
func drawGraph(c *ui.Column, g *page.Graph) {
	levels, turns := g.Axes()
	if turns[len(turns)-1] < 2 {
		return
	}
	whole, line := c.Take(c.Px(200)), c.Small.LineHeight()
	plot := image.Rect(whole.Min.X+c.Px(44), whole.Min.Y+line/2, whole.Max.X-c.Px(16), whole.Max.Y-line-c.Px(10))
	last, least, most := turns[len(turns)-1], levels[0], levels[len(levels)-1]
	at := func(turn, value int64) draw.Point {
		return draw.Pt(float64(plot.Min.X)+float64(plot.Dx())*float64(turn-1)/float64(last-1), float64(plot.Max.Y)-float64(plot.Dy())*float64(value-least)/float64(most-least))
	}
	for _, level := range levels {
		label, y := fmt.Sprint(level), int(at(1, level).Y)
		draw.Fill(c.Picture, image.Rect(plot.Min.X, y, plot.Max.X, y+1), draw.Mix(ui.Muted, draw.RGB(0), 0.55))
		c.Small.Draw(c.Picture, image.Pt(plot.Min.X-c.Px(8)-c.Small.Width(label), y-line/2), ui.Muted, label)
	}
	for _, turn := range turns {
		label := fmt.Sprint(turn)
		c.Small.Draw(c.Picture, image.Pt(int(at(turn, 0).X)-c.Small.Width(label)/2, plot.Max.Y+c.Px(4)), ui.Muted, label)
	}
	for _, series := range slices.Backward(g.Series) {
		var points []draw.Point
		for i, value := range series.Values {
			points = append(points, at(int64(i+1), value))
		}
		draw.Line(c.Picture, float64(c.Px(5))/2, series.Color, points...)
	}
}
