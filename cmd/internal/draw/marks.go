package draw

import (
	"image"
	"slices"
	"strconv"

	"e2/engine/scenario"
)

var (
	gold    = RGB(0xf5c542)
	unowned = RGB(0xd9d4c5)
)

func colorOf(s *scenario.Scenario, force int) Color {
	if force == scenario.Nobody {
		return unowned
	}
	return RGB(s.Forces[force].Color)
}

// SideColor is that of a side's first force.
func SideColor(s *scenario.Scenario, side int) Color {
	return colorOf(s, slices.IndexFunc(s.Forces, func(force scenario.Force) bool { return force.Side == side }))
}

// Marks draws a flag with its points on each objective and a crate on each supply source, in the colour of the force
// that holds it. An objective that pays one side alone has a pennant and a frame in that side's colour, and the
// pennant is pale until that side holds it.
func (l *Labeller) Marks(s *scenario.Scenario, controller func(scenario.Location) int) {
	v, framed := l.v, map[scenario.Location]int{}
	area := v.Visible(2 * leeway)
	for _, at := range s.Supply {
		if area.Contains(at) {
			v.crate(v.Square(at), colorOf(s, controller(at)))
		}
	}
	var flags []flag
	for _, objective := range s.Objectives {
		if !area.Contains(objective.At) {
			continue
		}
		holder := controller(objective.At)
		f := flag{square: v.Square(objective.At), points: strconv.Itoa(objective.Points), cloth: colorOf(s, holder), frame: gold}
		if side := s.SideIndex(objective.For); objective.For != "" {
			if f.pennant, f.frame = true, SideColor(s, side); s.SideOf(holder) != side {
				f.cloth = Paper
			}
		}
		v.frame(f, framed[objective.At])
		framed[objective.At]++
		flags, l.taken = append(flags, f), append(l.taken, f.square)
	}
	for _, f := range flags {
		if v.Cell >= 16 {
			l.fly(f)
		}
	}
}

func (v Viewport) crate(square image.Rectangle, c Color) {
	side := 5 + v.Cell/4
	box := image.Rect(0, 0, side, side).Add(square.Min.Sub(image.Pt(side*2/3, side*2/3)))
	if v.Map.Layout.IsHex() {
		box = box.Add(image.Pt(side/3, side/3)) // or it would stand in the next hex
	}
	box = box.Add(image.Pt(max(v.Origin.X-box.Min.X, 0), max(v.Origin.Y-box.Min.Y, 0)))
	Box(v.Picture, box.Inset(-1), 2, Ink)
	Fill(v.Picture, box, c)
	slat, low, high := float64(side)/9, box.Min.Add(image.Pt(1, 1)), box.Max.Sub(image.Pt(1, 1))
	Frame(v.Picture, box, 0, slat, InkOn(c))
	Line(v.Picture, slat, InkOn(c), Pt(float64(low.X), float64(low.Y)), Pt(float64(high.X), float64(high.Y)))
	Line(v.Picture, slat, InkOn(c), Pt(float64(low.X), float64(high.Y)), Pt(float64(high.X), float64(low.Y)))
}

type flag struct {
	square       image.Rectangle
	points       string
	cloth, frame Color
	pennant      bool
}

// frame goes inside the frames that the location has already.
func (v Viewport) frame(f flag, earlier int) {
	width := 1 + v.Cell/24
	if earlier == 0 {
		Frame(v.Picture, f.square.Inset(-1), 4, float64(width+2), Fade(Ink, 0.55))
	}
	Frame(v.Picture, f.square.Inset(earlier*width), 3, float64(width), f.frame)
}

// fly hoists a flag above its location, or beside or below it where counters would hide it there.
func (l *Labeller) fly(f flag) {
	v, square, font := l.v, f.square, Font{Bold, 7 + l.v.Cell/7}
	text := image.Pt(font.Width(f.points)+font.Size*2/3, font.Size+3)
	size, gap := text, 1+v.Cell/12
	if f.pennant {
		size.X += text.Y / 2
	}
	staff, above, level := square.Max.X-v.Cell/4, square.Min.Y-gap-size.Y, square.Min.Y+gap
	var boxes []image.Rectangle
	for _, corner := range []image.Point{
		{staff, above}, {staff, above - size.Y - gap}, {square.Min.X + 1, above}, {square.Max.X + gap, level},
		{square.Min.X - gap - size.X, level}, {square.Min.X + 1, square.Max.Y + gap}, {square.Min.X + 1, above - size.Y - gap},
		{square.Max.X + gap, above}, {square.Min.X - gap - size.X, above}, {square.Max.X + gap, square.Max.Y + gap},
	} {
		boxes = append(boxes, image.Rectangle{corner, corner.Add(size)})
	}
	cloth := l.take(boxes, func(box image.Rectangle) int { return 2 * slices.Index(boxes, box) })
	if cloth.Max.Y <= square.Min.Y {
		Fill(v.Picture, image.Rect(cloth.Min.X-2-v.Cell/40, cloth.Min.Y-2, cloth.Min.X-1, square.Min.Y), Ink)
	}
	if f.pennant {
		v.pennant(cloth.Inset(-2), Ink)
		v.pennant(cloth.Inset(-1), f.frame)
		v.pennant(cloth.Inset(1), f.cloth)
	} else {
		Box(v.Picture, cloth.Inset(-1), 2, Ink)
		Box(v.Picture, cloth, 1, f.cloth)
	}
	font.Draw(v.Picture, font.Centred(image.Rectangle{cloth.Min, cloth.Min.Add(text)}, f.points), InkOn(f.cloth), f.points)
}

func (v Viewport) pennant(r image.Rectangle, c Color) {
	left, right, top, bottom := float64(r.Min.X), float64(r.Max.X), float64(r.Min.Y), float64(r.Max.Y)
	shoulder := right - (bottom-top)*0.6
	Polygon(v.Picture, c, Pt(left, top), Pt(shoulder, top), Pt(right, (top+bottom)/2), Pt(shoulder, bottom), Pt(left, bottom))
}
