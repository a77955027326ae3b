package draw

import (
	"image"
	"math"
	"slices"

	"e2/engine/scenario"
)

// Labeller writes on a map, and keeps each text off the counters and off what it has written already.
type Labeller struct {
	v        Viewport
	occupied func(scenario.Location) bool
	taken    []image.Rectangle
}

// Labeller starts on a map whose counters stand where occupied says.
func (v Viewport) Labeller(occupied func(scenario.Location) bool) *Labeller {
	return &Labeller{v: v, occupied: occupied}
}

// Names writes those of the places and then of the named areas.
func (l *Labeller) Names() {
	for _, place := range l.v.Map.Places {
		l.place(place)
	}
	for _, region := range l.v.Map.Regions {
		l.region(region)
	}
}

// place leaves the small names out of a distant view. A name leaves the side that its author chose only to get out of
// the way of something.
func (l *Labeller) place(place scenario.Place) {
	v := l.v
	font := Font{Bold, 8 + v.Cell/7}
	if place.Large {
		font.Size = 10 + v.Cell/5
	}
	if place.Label == "" || !place.Large && v.Cell < 16 {
		return
	}
	if size := image.Pt(font.Width(place.Label), font.Size); l.near(place.At, size) {
		box := l.take(v.labelBoxes(place, size), func(image.Rectangle) int { return 0 })
		font.DrawOutlined(v.Picture, font.Centred(box, place.Label), RGB(0x2b2620), Fade(Paper, 0.6), place.Label)
	}
}

// region writes an area's label across its middle, unless a place there bears the same name.
func (l *Labeller) region(region scenario.Region) {
	v, font := l.v, Font{Italic, 9 + l.v.Cell/6}
	if region.Label == "" || slices.ContainsFunc(v.Map.Places, func(p scenario.Place) bool { return p.Label == region.Label && region.Areas.Contains(p.At) }) {
		return
	}
	size, bounds, middle := image.Pt(font.Width(region.Label), font.Size), region.Areas.Bounds(), Middle(region.Areas)
	if fits := (bounds.To.X-bounds.From.X+1)*v.Lattice().Pitch.X >= size.X; v.Cell < 16 && !fits || !l.near(middle, size) {
		return
	}
	box := l.take(l.boxesAround(middle, size), func(box image.Rectangle) int { return l.remoteness(box, middle, region.Areas) })
	font.DrawOutlined(v.Picture, font.Centred(box, region.Label), RGB(0x3f2c16), Fade(Paper, 0.5), region.Label)
}

// Tag writes on a coloured strip at the top of some areas, or as near to that as there is room. It keeps out
// of the rival areas, to which it would seem to belong.
func (l *Labeller) Tag(areas, rivals scenario.Areas, c Color, text string) {
	v, font := l.v, Font{Bold, 8 + l.v.Cell/8}
	size := image.Pt(font.Width(text)+font.Size, font.Size+5)
	top := nearestIn(areas, scenario.At(Middle(areas).X, areas.Bounds().From.Y))
	if v.Cell < 12 || !l.near(top, size) {
		return
	}
	box := l.take(l.boxesAround(top, size), func(box image.Rectangle) int {
		weight := l.remoteness(box, top, areas)
		if at := l.under(box); rivals.Contains(at) && !areas.Contains(at) {
			weight += 15
		}
		return weight
	})
	Box(v.Picture, box.Inset(-1), 4, Fade(Ink, 0.8))
	Box(v.Picture, box, 3, c)
	font.Draw(v.Picture, font.Centred(box, text), InkOn(c), text)
}

// leeway is how many locations a text may stray from where it belongs.
const leeway = 4

// near tells whether a text could show, or push aside one that does.
func (l *Labeller) near(at scenario.Location, size image.Point) bool {
	return l.v.Square(at).Inset(-2*size.X - 2*leeway*l.v.Cell).Overlaps(l.v.Picture.Rect)
}

// boxesAround goes by half locations, and pushes each box onto the map.
func (l *Labeller) boxesAround(at scenario.Location, size image.Point) (boxes []image.Rectangle) {
	corner, whole := l.v.Centre(at).Round().Sub(size.Div(2)), l.v.Bounds().Inset(2)
	for y := -2 * leeway; y <= 2*leeway; y++ {
		for x := -2 * leeway; x <= 2*leeway; x++ {
			p := corner.Add(image.Pt(x, y).Mul(l.v.Cell).Div(2))
			p = image.Pt(max(min(p.X, whole.Max.X-size.X), whole.Min.X), max(min(p.Y, whole.Max.Y-size.Y), whole.Min.Y))
			boxes = append(boxes, image.Rectangle{p, p.Add(size)})
		}
	}
	return boxes
}

// under is the location beneath the middle of a box.
func (l *Labeller) under(box image.Rectangle) scenario.Location {
	return l.v.Lattice().LocationAt(box.Min.Add(box.Max).Div(2).Sub(l.v.Origin))
}

// remoteness weighs how far a box lies from its spot, and more heavily from its areas.
func (l *Labeller) remoteness(box image.Rectangle, spot scenario.Location, areas scenario.Areas) int {
	centre, cell := box.Min.Add(box.Max).Div(2), float64(l.v.Cell)
	at, layout := l.under(box), l.v.Map.Layout
	strayed := Pt(float64(centre.X), float64(centre.Y)).Minus(l.v.Centre(spot)).length()
	return int(3*strayed/cell+0.9) + 6*layout.Steps(layout.Between(at, nearestIn(areas, at)))
}

// take picks the first of the best boxes, and keeps later texts off it.
func (l *Labeller) take(boxes []image.Rectangle, cost func(image.Rectangle) int) (best image.Rectangle) {
	least := math.MaxInt
	for _, box := range boxes {
		if weight := cost(box); weight < least {
			if weight += l.clutter(box); weight < least {
				best, least = box, weight
			}
		}
	}
	l.taken = append(l.taken, best.Inset(-1))
	return best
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
func (l *Labeller) clutter(box image.Rectangle) (weight int) {
	v := l.v
	if slices.ContainsFunc(l.taken, box.Overlaps) {
		weight += 60
	}
	if !box.In(v.Bounds()) {
		weight += 1000
	}
	for at := range onMap(v.Map, v.Lattice().under(box.Sub(v.Origin), 0)).Locations() {
		switch {
		case !v.Square(at).Overlaps(box):
		case l.occupied(at):
			weight += 20
		case v.Map.NetworksAt(at) != 0 || v.Map.TerrainAt(at).IsTown():
			weight++
		}
	}
	return weight
}
