package draw

import (
	"image"
	"strconv"

	"e2/engine"
	"e2/engine/scenario"
)

// The sizes of location from which a territory has a plaque, and has its factories and its guns on that.
const (
	plaqueFrom    = 24
	factoriesFrom = 30
	gunsFrom      = 48
)

// plaque is the strip along the top of a territory.
func (v Viewport) plaque(at scenario.Location) image.Rectangle {
	square := v.Square(at)
	return image.Rect(0, 0, v.Cell+2, 5+v.Cell/6).Add(square.Min.Sub(image.Pt(1, 3)))
}

// Room is where a location's tiles lie: in a territory, beneath its plaque.
func (v Viewport) Room(at scenario.Location, territory bool) image.Rectangle {
	room := v.Square(at).Inset(v.Cell / 25)
	switch {
	case territory && v.Cell >= plaqueFrom:
		room.Min.Y = v.plaque(at).Max.Y + 1
	case territory:
		room = room.Inset(v.Cell / 8)
	}
	return room
}

// Territory writes on a city what it is worth and what stands in it, as far as there is room. A star marks a capital.
func (v Viewport) Territory(s *scenario.Scenario, t engine.Territory) {
	square, fill, value := v.Square(t.At), colorOf(s, t.Owner), strconv.Itoa(t.Value)
	if !square.Inset(-v.Cell).Overlaps(v.Picture.Rect) || v.Cell < smallestCounter {
		return
	}
	if v.Cell < plaqueFrom {
		Box(v.Picture, square, float64(v.Cell)/7, fill)
		if font := (Font{Bold, v.Cell * 3 / 4}); v.Cell >= 12 {
			font.Draw(v.Picture, font.Centred(square, value), InkOn(fill), value)
		}
		if t.Capital {
			capitalStar(v.Picture, Pt(float64(square.Min.X-1), float64(square.Min.Y-1)), 2.5+float64(v.Cell)/7)
		}
		return
	}
	strip := v.plaque(t.At)
	font, height := Font{Bold, strip.Dy() - 1 - v.Cell/40}, float64(strip.Dy())
	worth, rest := strip, strip
	worth.Max.X = strip.Min.X + max(font.Width(value)+3, strip.Dy())
	rest.Min.X = worth.Max.X + 1
	if strip.Max.X = worth.Max.X; t.Works != (scenario.Works{}) {
		strip.Max.X = v.works(&image.RGBA{}, rest, t.Works)
	}
	Box(v.Picture, strip.Inset(-1), 3, Ink)
	Box(v.Picture, worth, 2, fill)
	font.Draw(v.Picture, font.Centred(worth, value), InkOn(fill), value)
	v.works(v.Picture, rest, t.Works)
	if t.Capital {
		capitalStar(v.Picture, Pt(float64(worth.Min.X)-0.15*height, float64(worth.Min.Y)-0.1*height), 0.55*height)
	}
}

// works gives the factories and the guns their numbers where those fit, the factories first, and tells where they end.
func (v Viewport) works(dst *image.RGBA, strip image.Rectangle, works scenario.Works) (right int) {
	font, side := Font{Bold, max(strip.Dy()-2-v.Cell/25, 8)}, strip.Dy()*5/8
	marks := [...]func(*image.RGBA, image.Rectangle, Color){scenario.Factories: FactoryMark, scenario.Guns: GunMark}
	for which, from := range [...]int{scenario.Factories: factoriesFrom, scenario.Guns: gunsFrom} {
		if works[which] == 0 || strip.Dx() < side {
			continue
		}
		marks[which](dst, image.Rect(0, 0, side, side).Add(strip.Min.Add(image.Pt(0, (strip.Dy()-side)/2))), RGB(0xb9c2d0))
		strip.Min.X += side
		if count := strconv.Itoa(works[which]); v.Cell >= from && font.Width(count) <= strip.Dx() {
			font.Draw(dst, image.Pt(strip.Min.X, font.Centred(strip, count).Y), Paper, count)
			strip.Min.X += font.Width(count)
		}
		strip.Min.X = min(strip.Min.X+1+v.Cell/60, strip.Max.X)
	}
	return strip.Min.X
}

// figure fills a shape that is given in tenths of a square.
func figure(dst *image.RGBA, square image.Rectangle, c Color, tenths ...Point) {
	for i, p := range tenths {
		tenths[i] = Pt(float64(square.Min.X), float64(square.Min.Y)).Plus(p.Times(float64(square.Dx()) / 10))
	}
	Polygon(dst, c, tenths...)
}

// FactoryMark is the sign of a factory.
func FactoryMark(dst *image.RGBA, square image.Rectangle, c Color) {
	figure(dst, square, c, Pt(0, 10), Pt(0, 0), Pt(2.5, 0), Pt(2.5, 5.5), Pt(6, 3), Pt(6, 5.5), Pt(9.4, 3), Pt(9.4, 10))
}

// GunMark is the sign of an anti-aircraft gun.
func GunMark(dst *image.RGBA, square image.Rectangle, c Color) {
	figure(dst, square, c, Pt(0, 10), Pt(2.2, 5.6), Pt(7.8, 0), Pt(9.4, 1.4), Pt(5.2, 6), Pt(7.6, 10))
}

func capitalStar(dst *image.RGBA, centre Point, radius float64) {
	outline := []Point{{0, -1}, {0.28, -0.39}, {0.95, -0.31}, {0.46, 0.15}, {0.59, 0.81}, {0, 0.48}, {-0.59, 0.81}, {-0.46, 0.15}, {-0.95, -0.31}, {-0.28, -0.39}}
	fill := func(radius float64, c Color) {
		var corners []Point
		for _, p := range outline {
			corners = append(corners, centre.Plus(p.Times(radius)))
		}
		Polygon(dst, c, corners...)
	}
	fill(radius+2.2, Ink)
	fill(radius, gold)
}

// firstTerritories are those of a scenario as it starts.
func firstTerritories(s *scenario.Scenario) map[scenario.Location]engine.Territory {
	if s.Technology == nil || s.Technology.Economy == nil {
		return nil
	}
	all := map[scenario.Location]engine.Territory{}
	add := func(t scenario.Territory) { all[t.At] = engine.Territory{Territory: t, Owner: FirstHolder(s, t.At)} }
	for at := range s.Map.Bounds().Locations() {
		if s.Technology.IsCity(s.Map, at) {
			add(scenario.Territory{At: at, Value: s.Technology.Economy.Territory})
		}
	}
	for _, t := range s.Territories {
		add(t)
	}
	return all
}
