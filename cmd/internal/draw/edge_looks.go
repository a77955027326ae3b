package draw

import (
	"slices"

	"e2/engine/scenario"
)

// edgeStyle is how one of scenario.EdgeLooks is painted.
type edgeStyle struct {
	// layer orders the painting. The fences of one layer are painted together, so that they join without seams.
	layer int
	// width is half of it, in locations, and leastWidth keeps it legible from afar, in pixels.
	width, leastWidth float64
	// bend is how much of a half side goes into rounding a corner, and wander how far it strays, in locations.
	bend, wander float64
	// springs makes a loose end taper.
	springs bool
}

const (
	isthmusLayer = iota
	waterLayer
	cliffLayer
	lineLayer
	bridgeLayer
	fortressLayer
)

var edgeStyles = map[string]edgeStyle{
	"isthmus":  {isthmusLayer, 0.1, 1.3, 0.9, 0.06, false},
	"strait":   {waterLayer, 0.14, 1.7, 0.9, 0.05, false},
	"river":    {waterLayer, 0.095, 1.3, 0.9, 0.05, true},
	"stream":   {waterLayer, 0.042, 0.7, 0.9, 0.06, true},
	"cliff":    {cliffLayer, 0.022, 0.6, 0.5, 0.04, false},
	"line":     {lineLayer, 0.036, 0.8, 0, 0, false},
	"bridge":   {bridgeLayer, 0.1, 1, 0, 0, false},
	"fortress": {fortressLayer, 0.036, 0.8, 0, 0, false},
}

// paintFences takes them as traceFences orders them.
func (p *painter) paintFences(fences []fence) {
	painters := [...]func([]fence){p.paintIsthmuses, p.paintWaters, p.paintCliffs, p.paintLines, p.paintBridges, p.paintFortresses}
	for len(fences) > 0 {
		layer, count := edgeStyles[fences[0].kind.Look].layer, 0
		for count < len(fences) && edgeStyles[fences[count].kind.Look].layer == layer {
			count++
		}
		painters[layer](fences[:count])
		fences = fences[count:]
	}
}

func coursesOf(fences []fence) (courses []course) {
	for _, f := range fences {
		courses = append(courses, f.course)
	}
	return courses
}

// paintShores lays a beach, or surf, along some courses.
func (p *painter) paintShores(courses []course, paint func(pixel []uint8, strength float64, land uint8)) {
	reach := max(0.08*p.cell, 1)
	p.shadeCourses(courses, reach, func(pixel []uint8, _ Color, distance float64, land uint8) {
		paint(pixel, ramp(reach, 0.3*reach, distance), land)
	})
}

func (p *painter) paintIsthmuses(fences []fence) {
	courses := coursesOf(fences)
	p.paintShores(courses, func(pixel []uint8, strength float64, land uint8) {
		blend(pixel, Fade(surf, 0.75*strength), uint32(0xff-land))
	})
	p.shadeCourses(courses, 0, func(pixel []uint8, c Color, distance float64, _ uint8) {
		blend(pixel, Fade(Mix(shaded(sand, 0.3*ramp(-1.6, 0, distance)), c, ramp(0.02, 0.07, -distance/p.cell)), 0.5-distance), 0xff)
	})
}

// paintWaters gives a strait beaches, and the dotted line of a ferry.
func (p *painter) paintWaters(fences []fence) {
	straits := slices.DeleteFunc(slices.Clone(fences), func(f fence) bool { return f.kind.Look != "strait" })
	p.paintShores(coursesOf(straits), func(pixel []uint8, strength float64, land uint8) {
		blend(pixel, Fade(sand, 0.9*strength), uint32(land))
	})
	p.paintWater(coursesOf(fences))
	for _, f := range straits {
		if p.kindOn(f.crossing, "bridge") != nil {
			continue
		}
		for _, along := range []float64{-0.24, -0.12, 0, 0.12, 0.24} {
			dot, radius := f.middle.Plus(f.outward.Times(along*p.cell)), max(p.cell*(0.02+0.5*along*along), 0.5)
			Disc(p.dst, dot, radius+p.hairline(), Fade(Ink, 0.65))
			Disc(p.dst, dot, radius, Paper)
		}
	}
}

// along visits evenly spaced points of a fence, each with the way out from it.
func (f *fence) along(count int, visit func(at, outward Point)) {
	length := 0.0
	for i := 1; i < len(f.points); i++ {
		length += f.points[i].Minus(f.points[i-1]).length()
	}
	step := length / float64(count)
	next := step / 2
	for i := 1; i < len(f.points); i++ {
		way := f.points[i].Minus(f.points[i-1])
		for ; next < way.length(); next += step {
			visit(f.points[i-1].Plus(way.unit().Times(next)), way.unit().across().Times(-1))
		}
		next -= way.length()
	}
}

// teeth is how many of a spacing, in locations, go on a side without running together.
func (p *painter) teeth(spacing float64) int {
	side := p.cell
	if p.Layout.IsHex() {
		side *= 0.64
	}
	return max(int(side/max(spacing*p.cell, 4)+0.5), 1)
}

// slopes tells which way a cliff falls: outward if it faces one way, or else toward the sea or the gentler ground.
// Between equals it is a ridge.
func (p *painter) slopes(f *fence) []float64 {
	height := func(at scenario.Location) float64 {
		if p.lookAt(at).sea {
			return -1
		}
		return p.lookAt(at).rough
	}
	switch {
	case f.kind.OneWay || height(f.outer) < height(f.inner):
		return []float64{1}
	case height(f.outer) > height(f.inner):
		return []float64{-1}
	}
	return []float64{0.7, -0.7}
}

// paintCliffs hatches the slope below the brink.
func (p *painter) paintCliffs(fences []fence) {
	for _, f := range fences {
		long := false
		f.along(p.teeth(0.105), func(at, outward Point) {
			drop, half := max(0.19*p.cell, 2.6), outward.across().Times(max(0.04*p.cell, 1))
			if long = !long; !long {
				drop *= 0.62
			}
			for _, slope := range p.slopes(&f) {
				Polygon(p.dst, shaded(f.color, 0.25), at.Plus(half), at.Plus(outward.Times(slope*drop)), at.Minus(half))
			}
		})
	}
	p.shadeCourses(coursesOf(fences), 1.5*p.hairline(), func(pixel []uint8, c Color, distance float64, _ uint8) {
		blend(pixel, Fade(lit(c, 0.7), 0.45*clamp(1.5*p.hairline()+0.5-distance)), 0xff)
		blend(pixel, Fade(shaded(c, 0.4), 0.5-distance), 0xff)
	})
}

func (p *painter) paintLines(fences []fence) {
	p.shadeCourses(coursesOf(fences), p.hairline(), func(pixel []uint8, c Color, distance float64, _ uint8) {
		blend(pixel, Fade(InkOn(c), 0.6*clamp(p.hairline()+0.5-distance)), 0xff)
		blend(pixel, Fade(c, 0.5-distance), 0xff)
	})
}

func (p *painter) paintBridges(fences []fence) {
	for _, f := range fences {
		span := 0.12 * p.cell
		if water := p.runningOn(f.crossing, "river"); water != nil {
			span = p.edgeWidth(water)
		}
		p.span(f.middle, f.outward, span+max(0.14*p.cell, 2), lit(f.color, 0.62))
	}
}

// paintFortresses stands a wall on the inner bank of any water, with its teeth outward.
func (p *painter) paintFortresses(fences []fence) {
	size := max(0.085*p.cell, 1.7)
	for i := range fences {
		p.setBack(&fences[i])
	}
	for _, halo := range []float64{0.6 * p.hairline(), 0} {
		for _, f := range fences {
			ink := f.color
			if halo > 0 {
				ink = Mix(f.color, InkOn(f.color), 0.85)
			}
			Line(p.dst, 2*(f.widths[0]+halo), ink, f.points...)
			f.along(p.teeth(0.27), func(at, outward Point) {
				half, tip := outward.across().Times(size+1.5*halo), outward.Times(2.1*size+2*halo)
				back := at
				if !f.kind.OneWay {
					back = at.Minus(tip)
				}
				Polygon(p.dst, ink, at.Plus(half), at.Plus(tip), at.Minus(half), back)
			})
		}
	}
}

// setBack moves a wall that faces one way toward its inner location, and mitres it to the walls that it meets.
func (p *painter) setBack(f *fence) {
	if !f.kind.OneWay || p.sideOf(f.crossing) < 0 {
		return
	}
	depthOn := func(c crossing) float64 {
		if water := p.runningOn(c, "river"); water != nil {
			return p.edgeWidth(water) + 0.07*p.cell
		}
		return 0.05 * p.cell
	}
	last := len(f.points) - 1
	for end, c := range map[int]crossing{0: {f.inner, f.outer}, last: f.crossing} {
		shift := f.outward.Times(-depthOn(f.crossing))
		for _, other := range p.meeting(c) {
			if end == 0 {
				other = crossing{other.inner, other.outer}
			}
			if p.faces(other, f) {
				outward := p.Centre(other.outer).Minus(p.Centre(other.inner)).unit()
				mitre := f.outward.Plus(outward).Times(1 / max(1+f.outward.dot(outward), 0.5))
				shift = mitre.Times(-(depthOn(f.crossing) + depthOn(other)) / 2)
			}
		}
		f.points[end] = f.points[end].Plus(shift)
	}
	f.points, f.widths = []Point{f.points[0], f.points[last]}, f.widths[:2]
}

// faces tells whether a fence's kind is met on a crossing, in that direction.
func (p *painter) faces(c crossing, like *fence) bool {
	return p.m.EdgeBetween(p.m.Wrapped(c.outer), p.m.Wrapped(c.inner))>>p.m.EdgeKindIndex(like.kind.Name)&1 == 1
}
