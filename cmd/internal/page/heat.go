package page

import (
	"fmt"
	"image"
	"maps"
	"math"
	"slices"

	"e2/cmd/internal/draw"
	"e2/engine/scenario"
)

// smallestPatch is the size in drawing units below which a patch would be overlooked.
const smallestPatch = 6

var heatColors = []int{0xfde58a, 0xfbb040, 0xef6c24, 0xc42a1c, 0x6e0b24}

// Heat draws how often something happened in a game on each cell of a map, over a picture of that map.
// On a large map neighbouring cells are taken together.
func Heat(description string, m *scenario.Map, ground image.Image, counts map[int]int, games int) *Figure {
	const left, top, tallest = 22.0, 14.0, 560.0
	room := halfWidth
	if m.Width > 2*m.Height && m.Width > 24 {
		room = fullWidth
	}
	// The lattice is large enough for its hexes to be regular, and is shrunk to fit.
	lattice := draw.LatticeOf(m.Layout, 120)
	whole := lattice.Size(m)
	shrink := min((room-left)/float64(whole.X), tallest/float64(whole.Y))
	place := func(p draw.Point) draw.Point { return p.Times(shrink).Plus(draw.Pt(left, top)) }
	pitch := lattice.Pixels(draw.Pt(shrink, shrink))
	cell := min(pitch.X, pitch.Y)
	f := &Figure{Description: description, Width: room, Ground: ground, Frame: box{left, top, shrink * float64(whole.X), shrink * float64(whole.Y)}}
	f.Height = top + f.Frame.Height + 36
	every := int(draw.RoundStep(int64(math.Ceil(22/cell)), 1))
	for x := 0; x < m.Width; x += every {
		f.label("ruler", "middle", place(lattice.Centre(scenario.At(x, 0))).X, top/2-1, scenario.ColumnName(x))
	}
	for y := 0; y < m.Height; y += every {
		f.label("ruler", "end", left-4, place(lattice.Centre(scenario.At(0, y))).Y, fmt.Sprint(y+1))
	}
	span, patches, hottest := int(math.Ceil(smallestPatch/cell)), map[int]int{}, 1
	for index, count := range counts {
		at := m.Location(index)
		corner := m.Index(scenario.At(at.X/span*span, at.Y/span*span))
		patches[corner] += count
		hottest = max(hottest, patches[corner])
	}
	for _, corner := range slices.Sorted(maps.Keys(patches)) {
		at := m.Location(corner)
		width, height := min(span, m.Width-at.X), min(span, m.Height-at.Y)
		area := scenario.Area{From: at, To: at.Plus(scenario.At(width-1, height-1))}
		// The root keeps the lesser fights in sight beside the greatest.
		heat, class := math.Sqrt(float64(patches[corner])/float64(hottest)), "hot"
		if heat < 0.2 {
			class = "hot faint"
		}
		outline := rectangle(left+pitch.X*float64(at.X), top+pitch.Y*float64(at.Y), pitch.X*float64(width), pitch.Y*float64(height))
		if span == 1 && m.Layout.IsHex() {
			outline = polygon(lattice.Corners(at), place)
		}
		f.mark(class, heatColor(heat), outline, fmt.Sprintf("%v: %.2f a game", area, float64(patches[corner])/float64(games)))
	}
	const steps, stepWidth = 20, 9.0
	start, y := (room-steps*stepWidth)/2, f.Height-20
	for i := range steps {
		f.mark("solid", heatColor(float64(i)/(steps-1)), rectangle(start+stepWidth*float64(i), y, stepWidth+0.5, 9), "")
	}
	f.label("", "end", start-8, y+4.5, "seldom")
	f.label("", "start", start+steps*stepWidth+8, y+4.5, fmt.Sprintf("%.2f a game", float64(hottest)/float64(games)))
	return f
}

func heatColor(heat float64) draw.Color {
	along := heat * float64(len(heatColors)-1)
	i := min(int(along), len(heatColors)-2)
	from, to := draw.RGB(heatColors[i]), draw.RGB(heatColors[i+1])
	blend := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*(along-float64(i))) }
	return draw.Color{R: blend(from.R, to.R), G: blend(from.G, to.G), B: blend(from.B, to.B), A: 255}
}
