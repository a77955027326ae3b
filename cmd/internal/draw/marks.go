package draw

import (
	"image"
	"strconv"

	"e2/engine/scenario"
)

var (
	gold    = RGB(0xf5c542)
	unowned = RGB(0xd9d4c5)
)

// Marks draws a flag with its points on each objective and a crate on each supply source, in the colour of the force
// that holds it. They stand on the location's upper corners, where a counter hides little of them.
func (v Viewport) Marks(s *scenario.Scenario, controller func(scenario.Location) int) {
	holder := func(at scenario.Location) Color {
		if force := controller(at); force != scenario.Nobody {
			return RGB(s.Forces[force].Color)
		}
		return unowned
	}
	area := v.Visible(2)
	for _, at := range s.Supply {
		if area.Contains(at) {
			v.crate(v.Square(at), holder(at))
		}
	}
	for _, objective := range s.Objectives {
		if area.Contains(objective.At) {
			v.flag(v.Square(objective.At), holder(objective.At), strconv.Itoa(objective.Points))
		}
	}
}

func (v Viewport) crate(square image.Rectangle, c Color) {
	side := 5 + v.Cell/4
	box := image.Rect(0, 0, side, side).Add(square.Min.Sub(image.Pt(side*2/3, side*2/3)))
	box = box.Add(image.Pt(max(v.Origin.X-box.Min.X, 0), max(v.Origin.Y-box.Min.Y, 0)))
	Box(v.Picture, box.Inset(-1), 2, Ink)
	Fill(v.Picture, box, c)
	slat, low, high := float64(side)/9, box.Min.Add(image.Pt(1, 1)), box.Max.Sub(image.Pt(1, 1))
	Frame(v.Picture, box, 0, slat, InkOn(c))
	Line(v.Picture, slat, InkOn(c), Pt(float64(low.X), float64(low.Y)), Pt(float64(high.X), float64(high.Y)))
	Line(v.Picture, slat, InkOn(c), Pt(float64(low.X), float64(high.Y)), Pt(float64(high.X), float64(low.Y)))
}

func (v Viewport) flag(square image.Rectangle, c Color, points string) {
	width := float64(1 + v.Cell/24)
	Frame(v.Picture, square.Inset(-1), 4, width+2, Fade(Ink, 0.55))
	Frame(v.Picture, square, 3, width, gold)
	if v.Cell < 16 {
		return
	}
	font := Font{Bold, 7 + v.Cell/7}
	size := image.Pt(font.Width(points)+font.Size*2/3, font.Size+3)
	foot := image.Pt(square.Max.X-v.Cell/4, square.Min.Y)
	cloth := image.Rectangle{Max: size}.Add(image.Pt(foot.X, max(foot.Y-size.Y-v.Cell/8, v.Origin.Y+1)))
	Fill(v.Picture, image.Rect(foot.X-1-v.Cell/40, cloth.Min.Y-2, foot.X, foot.Y), Ink)
	Box(v.Picture, cloth.Inset(-1), 2, Ink)
	Box(v.Picture, cloth, 1, c)
	font.Draw(v.Picture, font.Centred(cloth, points), InkOn(c), points)
}
