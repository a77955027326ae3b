package draw

import (
	"image"
	"slices"

	"e2/engine/scenario"
)

// Labels writes the places' names beside them. The small ones are left out of a distant view. A name leaves the side
// that its author chose only to get out from under counters, where occupied says there are some, or off a network.
func (v Viewport) Labels(occupied func(scenario.Location) bool) {
	for _, place := range v.Map.Places {
		font := Font{Bold, 8 + v.Cell/7}
		if place.Large {
			font.Size = 10 + v.Cell/5
		}
		if place.Label == "" || !place.Large && v.Cell < 16 {
			continue
		}
		size := image.Pt(font.Width(place.Label), font.Size)
		if !v.Square(place.At).Inset(-size.X - size.Y - v.Cell).Overlaps(v.Picture.Rect) {
			continue
		}
		box := slices.MinFunc(v.labelBoxes(place, size), func(a, b image.Rectangle) int {
			return v.clutter(a, occupied) - v.clutter(b, occupied)
		})
		font.DrawOutlined(v.Picture, font.Centred(box, place.Label), RGB(0x2b2620), Fade(Paper, 0.6), place.Label)
	}
}

// labelBoxes lists where a label could go, best first.
func (v Viewport) labelBoxes(place scenario.Place, size image.Point) (boxes []image.Rectangle) {
	square, gap := v.Square(place.At), 2+v.Cell/12
	middle := square.Min.Add(square.Size().Sub(size).Div(2))
	chosen, other := square.Max.X+gap, square.Min.X-gap-size.X
	if place.LabelLeft {
		chosen, other = other, chosen
	}
	below, above := square.Max.Y+gap, square.Min.Y-gap-size.Y
	centred := max(min(middle.X, v.Bounds().Max.X-gap-size.X), v.Origin.X+gap)
	for _, corner := range []image.Point{
		{chosen, middle.Y}, {centred, below}, {other, middle.Y}, {chosen, below}, {other, below}, {other, above}, {centred, above},
	} {
		boxes = append(boxes, image.Rectangle{corner, corner.Add(size)})
	}
	return boxes
}

// clutter weighs what a label's box would lie on.
func (v Viewport) clutter(box image.Rectangle, occupied func(scenario.Location) bool) (weight int) {
	if !box.In(v.Bounds()) {
		weight += 1000
	}
	for at := range areaUnder(v.Map, box.Sub(v.Origin), v.Cell, 0).Locations() {
		switch {
		case occupied(at):
			weight += 20
		case v.Map.NetworksAt(at) != 0 || v.Map.TerrainAt(at).IsTown():
			weight++
		}
	}
	return weight
}
