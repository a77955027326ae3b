package draw

import (
	"fmt"
	"image"
	"slices"

	"e2/engine/scenario"
)

// Middle is the location of some areas that is nearest to their centre of gravity.
func Middle(areas scenario.Areas) scenario.Location {
	var x, y, size int
	for _, a := range areas {
		n := (a.To.X - a.From.X + 1) * (a.To.Y - a.From.Y + 1)
		x, y, size = x+n*(a.From.X+a.To.X), y+n*(a.From.Y+a.To.Y), size+2*n
	}
	return nearestIn(areas, scenario.At(x/size, y/size))
}

func nearestIn(areas scenario.Areas, to scenario.Location) scenario.Location {
	best := areas[0].From
	apart := func(at scenario.Location) scenario.Fixed {
		return scenario.Squares.Length(scenario.Squares.Between(at, to))
	}
	for _, a := range areas {
		if at := scenario.At(min(max(to.X, a.From.X), a.To.X), min(max(to.Y, a.From.Y), a.To.Y)); apart(at) < apart(best) {
			best = at
		}
	}
	return best
}

// within visits the locations of some areas that show, each once.
func (v Viewport) within(areas scenario.Areas, visit func(scenario.Location)) {
	shown := v.Visible(0)
	for i, a := range areas {
		a.From, a.To = scenario.At(max(a.From.X, shown.From.X), max(a.From.Y, shown.From.Y)), scenario.At(min(a.To.X, shown.To.X), min(a.To.Y, shown.To.Y))
		for at := range a.Locations() {
			if !areas[:i].Contains(at) {
				visit(at)
			}
		}
	}
}

// Zone tints some areas and gives them a dashed border, which tells them from a unit's reach and from control.
func (v Viewport) Zone(areas scenario.Areas, fill, border Color) {
	l := v.Lattice()
	v.within(areas, func(at scenario.Location) {
		v.fill(at, fill)
		for side := range l.sides() {
			if !areas.Contains(v.Map.Wrapped(l.beyond(at, side))) {
				v.dash(at, side, border)
			}
		}
	})
}

// dash lies along a side. On squares it is outside, where the counters within do not hide it.
func (v Viewport) dash(at scenario.Location, side int, c Color) {
	l, width, gap, casing := v.Lattice(), 2+v.Cell/30, v.Cell/6, Fade(InkOn(c), 0.5*float64(c.A)/255)
	if l.Layout.IsHex() {
		a, b := v.Point(l.corner(at, side)), v.Point(l.corner(at, side+1))
		Line(v.Picture, float64(width)+2, casing, a.Toward(b, 0.22), a.Toward(b, 0.78))
		Line(v.Picture, float64(width), c, a.Toward(b, 0.22), a.Toward(b, 0.78))
		return
	}
	r := v.Square(at)
	across, down := image.Rect(r.Min.X+gap, 0, r.Max.X-gap, width), image.Rect(0, r.Min.Y+gap, width, r.Max.Y-gap)
	dash := [4]image.Rectangle{
		across.Add(image.Pt(0, r.Min.Y-width)), down.Add(image.Pt(r.Max.X, 0)), across.Add(image.Pt(0, r.Max.Y)), down.Add(image.Pt(r.Min.X-width, 0)),
	}[side]
	Fill(v.Picture, dash.Inset(-1), casing)
	Fill(v.Picture, dash, c)
}

// chevron points along a direction of length 1.
func chevron(dst *image.RGBA, centre, ahead Point, size float64, c Color) {
	tip, wing := centre.Plus(ahead.Times(size/2)), ahead.across().Times(size*0.62).Minus(ahead.Times(size*0.6))
	other, depth := wing.Minus(ahead.across().Times(size*1.24)), ahead.Times(-size*0.42)
	Polygon(dst, c, tip, tip.Plus(wing), tip.Plus(wing).Plus(depth), tip.Plus(depth), tip.Plus(other).Plus(depth), tip.Plus(other))
}

// Advance draws a trail of chevrons from a point toward another, until it enters some areas.
func (v Viewport) Advance(from, to Point, until scenario.Areas, c Color) {
	way, cell := to.Minus(from), float64(v.Cell)
	for along := cell; along < way.length(); along += max(cell*0.62, 8) {
		p := from.Plus(way.unit().Times(along))
		if until.Contains(v.LocationAt(pixelOf(p))) {
			return
		}
		chevron(v.Picture, p.Plus(Pt(0.8, 1.2)), way.unit(), 3+cell*0.36, Fade(Ink, 0.45*float64(c.A)/255))
		chevron(v.Picture, p, way.unit(), 3+cell*0.36, c)
	}
}

// Exit is where some units may leave the map, in their colour.
type Exit struct {
	Areas  scenario.Areas
	Points int
	Color  Color
}

// ExitOf describes an exit that serves a force, or Nobody if that is not known.
func ExitOf(s *scenario.Scenario, exit *scenario.Exit, force int) Exit {
	return Exit{exit.Areas, exit.Points, colorOf(s, force)}
}

// ForceMeant gives the force of the first of some units that a scenario has, or Nobody.
func ForceMeant(s *scenario.Scenario, who scenario.Who) int {
	if who.Kind != scenario.TroopsConstant {
		return slices.IndexFunc(s.Forces, func(f scenario.Force) bool { return s.Includes(who, s.ForceIndex(f.Name), "", nil) })
	}
	for _, u := range s.Roster() {
		if s.Includes(who, u.Force, u.Name, u.Formations) {
			return u.Force
		}
	}
	return scenario.Nobody
}

// Exits paints each exit's locations with a chevron that points off the map.
func (v Viewport) Exits(exits []Exit) {
	for _, exit := range exits {
		outward := v.outward(Middle(exit.Areas))
		v.within(exit.Areas, func(at scenario.Location) {
			v.tint(at, Fade(exit.Color, 0.42), exit.Color, exit.Areas.Contains)
			chevron(v.Picture, v.Centre(at), outward, float64(v.Cell)*0.42, Fade(Paper, 0.9))
		})
	}
}

// outward is the way to the map's nearest edge.
func (v Viewport) outward(at scenario.Location) Point {
	distances := []int{at.Y, v.Map.Width - 1 - at.X, v.Map.Height - 1 - at.Y, at.X}
	return [4]Point{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}[slices.Index(distances, slices.Min(distances))]
}

// TagExits writes beside each exit what a unit earns there.
func (l *Labeller) TagExits(exits []Exit) {
	for _, exit := range exits {
		text := "Exit"
		if exit.Points != 0 {
			text += fmt.Sprintf(" %+d", exit.Points)
		}
		for _, area := range exit.Areas {
			l.taken = append(l.taken, l.v.Square(area.From).Union(l.v.Square(area.To)))
		}
		l.Tag(exit.Areas, nil, exit.Color, text)
	}
}
