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
// that holds it. They stand on the location's upper corners, where a counter hides little of them. An objective that
// pays one side alone has a pennant and a frame in that side's colour, and the pennant is pale until that side holds it.
func (v Viewport) Marks(s *scenario.Scenario, controller func(scenario.Location) int) (flags []image.Rectangle) {
	area, flown := v.Visible(2*leeway), map[scenario.Location]int{}
	for _, at := range s.Supply {
		if area.Contains(at) {
			v.crate(v.Square(at), colorOf(s, controller(at)))
		}
	}
	for _, objective := range s.Objectives {
		if !area.Contains(objective.At) {
			continue
		}
		holder := controller(objective.At)
		f := flag{points: strconv.Itoa(objective.Points), cloth: colorOf(s, holder), frame: gold, above: flown[objective.At]}
		if side := s.SideIndex(objective.For); objective.For != "" {
			if f.pennant, f.frame = true, SideColor(s, side); s.SideOf(holder) != side {
				f.cloth = Paper
			}
		}
		flags = append(flags, v.flag(v.Square(objective.At), f))
		flown[objective.At]++
	}
	return flags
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

type flag struct {
	points       string
	cloth, frame Color
	pennant      bool
	// above counts the flags that fly lower on the same pole.
	above int
}

func (v Viewport) flag(square image.Rectangle, f flag) (cloth image.Rectangle) {
	width := 1 + v.Cell/24
	frame := square.Inset(f.above * width)
	Frame(v.Picture, frame.Inset(min(f.above-1, 0)), 4, float64(width+2), Fade(Ink, 0.55))
	Frame(v.Picture, frame, 3, float64(width), f.frame)
	if v.Cell < 16 {
		return cloth
	}
	font := Font{Bold, 7 + v.Cell/7}
	size := image.Pt(font.Width(f.points)+font.Size*2/3, font.Size+3)
	foot, lift := image.Pt(square.Max.X-v.Cell/4, square.Min.Y), f.above*(size.Y+3)
	top := foot.Y - size.Y - v.Cell/8 - lift
	if top <= v.Origin.Y {
		top = v.Origin.Y + 1 + lift
	}
	cloth = image.Rectangle{Max: size}.Add(image.Pt(foot.X, top))
	Fill(v.Picture, image.Rect(foot.X-1-v.Cell/40, cloth.Min.Y-2, foot.X, foot.Y), Ink)
	whole := cloth
	if f.pennant {
		whole.Max.X += size.Y * 2 / 3
		v.pennant(whole.Inset(-2), Ink)
		v.pennant(whole.Inset(-1), f.frame)
		v.pennant(whole.Inset(1), f.cloth)
		cloth = cloth.Add(image.Pt(1, 0))
	} else {
		Box(v.Picture, cloth.Inset(-1), 2, Ink)
		Box(v.Picture, cloth, 1, f.cloth)
	}
	font.Draw(v.Picture, font.Centred(cloth, f.points), InkOn(f.cloth), f.points)
	return whole
}

func (v Viewport) pennant(r image.Rectangle, c Color) {
	left, right, top, bottom := float64(r.Min.X), float64(r.Max.X), float64(r.Min.Y), float64(r.Max.Y)
	shoulder := right - (bottom-top)*0.6
	Polygon(v.Picture, c, Pt(left, top), Pt(shoulder, top), Pt(right, (top+bottom)/2), Pt(shoulder, bottom), Pt(left, bottom))
}
