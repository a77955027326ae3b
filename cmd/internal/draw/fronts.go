package draw

import (
	"image"
	"slices"

	"e2/engine/scenario"
)

// frontAt gives the index of the topmost front over a location, or -1.
func (veil *Veil) frontAt(at scenario.Location) int {
	for i, front := range slices.Backward(veil.Fronts) {
		if front.Areas.Contains(at) {
			return i
		}
	}
	return -1
}

var frontLine = Fade(RGB(0x27406b), 0.5)

// paintWeather paints each front's sky on the bare ground, and lets it through where that front is on top. A line
// marks its limit, since not every weather has a look.
func (veil *Veil) paintWeather(v Viewport) {
	var shown []int
	for from, to := range runs(v.Map, v.under(1)) {
		for cell := from; cell < to && len(veil.Fronts) > 0; cell++ {
			if front := veil.frontAt(v.Map.Location(cell)); front >= 0 && !slices.Contains(shown, front) {
				shown = append(shown, front)
			}
		}
	}
	if shown == nil {
		veil.Sky.paint(v)
		return
	}
	slices.Sort(shown)
	bare, sky, cover := slices.Clone(v.Picture.Pix), v, v
	veil.Sky.paint(v)
	for _, front := range shown {
		sky.Picture, cover.Picture = &image.RGBA{Pix: slices.Clone(bare), Stride: v.Picture.Stride, Rect: v.Picture.Rect}, image.NewRGBA(v.Picture.Rect)
		SkyOf(veil.Fronts[front].Weather).paint(sky)
		cover.shade(Ink, 0.3, 0.7, func(cell int) bool { return veil.frontAt(v.Map.Location(cell)) == front })
		for i, pix := 0, sky.Picture.Pix; i < len(pix); i += 4 {
			blend(v.Picture.Pix[i:], Color{R: pix[i], G: pix[i+1], B: pix[i+2], A: 0xff}, uint32(cover.Picture.Pix[i+3]))
		}
	}
	for _, front := range shown {
		v.tintWithin(v.overSeams(), Color{}, frontLine, func(at scenario.Location) bool { return veil.frontAt(at) == front })
	}
}
