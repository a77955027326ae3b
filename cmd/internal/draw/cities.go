package draw

import (
	"image"
	"strconv"

	"e2/engine/scenario"
)

// Cities frames each city in its owner's colour, and a neutral one in grey. It draws nothing unless the technology
// has cities.
func (v Viewport) Cities(s *scenario.Scenario, controller func(scenario.Location) int) {
	if s.Technology == nil || s.Technology.Cities == nil {
		return
	}
	for at := range v.Visible(1).Locations() {
		if !s.Technology.IsCity(v.Map, at) {
			continue
		}
		owner, square := controller(at), v.Square(at)
		c, width, radius := colorOf(s, owner), 2+v.Cell/14, float64(v.Cell)/7
		if v.Cell < smallestCounter {
			v.fill(at, c)
			continue
		}
		if owner == scenario.Nobody {
			width = 1 + v.Cell/24
		} else {
			Box(v.Picture, square, radius, Fade(c, 0.3))
		}
		Frame(v.Picture, square.Inset(-2), radius+1, float64(width+2), Fade(Ink, 0.8))
		Frame(v.Picture, square.Inset(-1), radius, float64(width), c)
	}
}

// Tally writes a number on the lower right corner of a square.
func Tally(dst *image.RGBA, square image.Rectangle, count int) {
	if square.Dx() < 14 {
		return
	}
	font, text := Font{Bold, 6 + square.Dx()/6}, strconv.Itoa(count)
	size := image.Pt(max(font.Width(text)+4, font.Size+2), font.Size+2)
	tag := image.Rectangle{square.Max.Sub(size), square.Max}.Add(image.Pt(2, 2))
	Box(dst, tag.Inset(-1), 4, Ink)
	Box(dst, tag, 3, Paper)
	font.Draw(dst, font.Centred(tag, text), Ink, text)
}
