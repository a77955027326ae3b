package draw

import (
	"math"
	"slices"

	"e2/engine/scenario"
)

// plot is one location being furnished. Its methods measure in a square about the location's size that has the same
// centre, from the top left corner.
type plot struct {
	*dice
	*painter
	at              scenario.Location
	color           Color
	courses, fences []course
}

func (p *plot) pixel(at Point) Point {
	return p.Centre(p.at).Plus(at.Minus(Pt(0.5, 0.5)).Times(p.cell))
}

func (p *plot) shoreAt(at Point) float64 { return p.soilAt(p.Locations(p.pixel(at))).shore }

func (p *plot) pixels(origin Point, scale float64, shape []Point) []Point {
	placed := make([]Point, len(shape))
	for i, corner := range shape {
		placed[i] = p.pixel(origin.Plus(corner.Times(scale)))
	}
	return placed
}

func (p *plot) polygon(c Color, origin Point, scale float64, shape ...Point) {
	Polygon(p.dst, c, p.pixels(origin, scale, shape)...)
}

func (p *plot) stroke(c Color, origin Point, scale float64, shape ...Point) {
	Line(p.dst, max(0.028*p.cell, 0.8), c, p.pixels(origin, scale, shape)...)
}

func (p *plot) disc(c Color, centre Point, radius float64) {
	Disc(p.dst, p.pixel(centre), radius*p.cell, c)
}

// free tells whether something of a radius would stand on dry land and clear of roads, rivers and edges.
func (p *plot) free(at Point, radius float64) bool {
	inTheWay := func(c course) bool { return c.clearance(p.pixel(at)) < radius*p.cell }
	return !slices.ContainsFunc(p.courses, inTheWay) && !slices.ContainsFunc(p.fences, inTheWay) && p.shoreAt(at) > 0.52
}

// detailed tells whether small things would be more than specks.
func (p *plot) detailed() bool { return p.cell >= 16 }

// hexSpots fill a hex as two or three rows of spots fill a square.
var hexSpots = map[int][]Point{
	2: {{0.36, 0.2}, {0.8, 0.34}, {0.2, 0.62}, {0.52, 0.52}, {0.62, 0.84}},
	3: {
		{0.48, 0.06}, {0.2, 0.18}, {0.77, 0.16}, {0.5, 0.32}, {0.07, 0.45}, {0.93, 0.42},
		{0.34, 0.57}, {0.66, 0.57}, {0.13, 0.75}, {0.89, 0.73}, {0.37, 0.92}, {0.66, 0.9},
	},
}

// scatter visits staggered rows of spots from back to front.
func (p *plot) scatter(rows int, visit func(Point)) {
	step := 1 / float64(rows)
	if p.Layout.IsHex() {
		for _, spot := range hexSpots[rows] {
			visit(spot.Plus(p.jitter(0.2 * step)))
		}
		return
	}
	for y := range rows {
		for x := range rows {
			spot := Pt(float64(x)+0.3+0.4*float64(y%2), float64(y)+0.5)
			visit(spot.Plus(p.jitter(0.24)).Times(step))
		}
	}
}

// arc is the upper half of a lopsided ellipse one unit in radius, from left to right.
func arc(height, lean float64) (points []Point) {
	for i := range 11 {
		sin, cos := math.Sincos(math.Pi * float64(i) / 10)
		points = append(points, Pt(-cos+lean*sin, -height*sin*(0.55+0.45*sin)))
	}
	return points
}

func trees(p *plot) {
	rows := 3
	if !p.detailed() {
		rows = 2
	}
	p.scatter(rows, func(at Point) {
		size := p.between(0.42, 0.56) / float64(rows)
		leaf, fir := Mix(shaded(p.color, 0.16), lit(p.color, 0.12), p.roll()), p.roll() < 0.3
		if !p.free(at, 0.8*size) {
			return
		}
		p.disc(Fade(shaded(p.color, 0.7), 0.4), at.Plus(Pt(0.35, 0.45).Times(size)), size)
		if fir {
			leaf = shaded(leaf, 0.14)
			p.polygon(shaded(leaf, 0.3), at, size, Pt(0, -1.7), Pt(0.95, 0.8), Pt(0, 1), Pt(-0.95, 0.8))
			p.polygon(lit(leaf, 0.1), at, size, Pt(0, -1.7), Pt(0.05, 0.85), Pt(-0.85, 0.7))
			return
		}
		p.disc(shaded(leaf, 0.3), at, size)
		p.disc(leaf, at.Minus(Pt(0.12, 0.16).Times(size)), 0.82*size)
		p.disc(Fade(lit(leaf, 0.3), 0.7), at.Minus(Pt(0.3, 0.36).Times(size)), 0.42*size)
	})
}

func peaks(p *plot) {
	if len(p.courses) > 0 {
		p.scatter(2, func(at Point) {
			if p.free(at, 0.16) {
				p.peak(at.Plus(Pt(0, 0.14)), 0.27, false)
			}
		})
		return
	}
	if len(p.fences) > 0 {
		p.peak(Pt(0.5, 0.72).Plus(p.jitter(0.04)), p.between(0.36, 0.42), false)
		return
	}
	high := p.sidesWhere(p.at, func(next scenario.Location) bool { return p.lookAt(next).rough < 1 }) == 0
	side := math.Copysign(0.24, p.roll()-0.5)
	p.peak(Pt(0.5+side, 0.5).Plus(p.jitter(0.07)), p.between(0.32, 0.42), false)
	if high {
		p.peak(Pt(0.5-side/3, 0.88).Plus(p.jitter(0.08)), p.between(0.64, 0.78), true)
	} else {
		p.peak(Pt(0.5-side/3, 0.86).Plus(p.jitter(0.07)), p.between(0.48, 0.6), false)
	}
}

// peak stands on foot, with a lit face and a shaded one on either side of a crooked ridge.
func (p *plot) peak(foot Point, size float64, snowy bool) {
	top := Pt(p.between(-0.14, 0.14), -p.between(1.15, 1.4))
	west, east, south := Pt(-1, 0), Pt(1, 0), Pt(p.between(-0.05, 0.25), 0.2)
	crooked := func(to Point, by, aside float64) Point {
		return top.Toward(to, by).Plus(Pt(aside*p.between(0.5, 1.3), 0))
	}
	w1, w2 := crooked(west, 0.36, -0.05), crooked(west, 0.58, 0.07)
	e1, e2 := crooked(east, 0.36, -0.04), crooked(east, 0.56, 0.08)
	r1, r2 := crooked(south, 0.36, -0.15), crooked(south, 0.66, 0.13)
	p.polygon(Fade(Ink, 0.16), foot, size, south, Pt(1.3, 0.06), Pt(0.9, -0.4))
	p.polygon(shaded(p.color, 0.36), foot, size, top, e1, e2, east, south, west, w2, w1)
	p.polygon(lit(p.color, 0.36), foot, size, top, r1, r2, south, west, w2, w1)
	p.polygon(lit(p.color, 0.1), foot, size, r1, r2, south, west.Toward(south, 0.55))
	p.polygon(shaded(p.color, 0.2), foot, size, e2, east, east.Toward(south, 0.45))
	if snowy {
		p.polygon(RGB(0xb4c2d6), foot, size, top, e1, e1.Toward(r1, 0.4).Plus(Pt(0, -0.1)), e1.Toward(r1, 0.6).Plus(Pt(0, 0.12)), r1)
		p.polygon(RGB(0xfdfcf5), foot, size, top, r1, r1.Toward(w1, 0.4).Plus(Pt(0, -0.1)), r1.Toward(w1, 0.8).Plus(Pt(0, 0.1)), w1)
	}
	if p.detailed() {
		p.stroke(Fade(shaded(p.color, 0.62), 0.75), foot, size, west.Toward(w2, 0.25), w2, w1, top, e1, e2, east.Toward(e2, 0.2))
	}
}

func hills(p *plot) {
	side := math.Copysign(0.17, p.roll()-0.5)
	for _, foot := range []Point{{0.5 + side, 0.42}, {0.5 - side, 0.84}} {
		foot, size, outline := foot.Plus(p.jitter(0.07)), p.between(0.36, 0.5), arc(p.between(0.6, 0.78), p.between(-0.2, 0.1))
		if !p.free(foot.Minus(Pt(0, 0.1)), 0.17) {
			continue
		}
		p.polygon(lit(p.color, 0.24), foot, size, append(outline[:11:11], Pt(0.3, 0.12), Pt(-0.4, 0.1))...)
		p.polygon(shaded(p.color, 0.17), foot, size, append(outline[5:11:11], Pt(0.2, 0.12), Pt(0.28, -0.2), Pt(0.18, -0.5))...)
		p.stroke(Fade(shaded(p.color, 0.5), 0.6), foot, size, outline[1:]...)
	}
}

func dunes(p *plot) {
	p.scatter(2, func(at Point) {
		if size := p.between(0.16, 0.27); p.roll() < 0.55 && p.free(at, 0.15) {
			crest := arc(0.42, 0.25)
			p.polygon(Fade(shaded(p.color, 0.3), 0.4), at, size, append(crest[4:11:11], Pt(0.2, 0.08), Pt(0.25, -0.15))...)
			p.stroke(Fade(lit(p.color, 0.6), 0.8), at, size, crest[:7]...)
		}
	})
}

func (p *plot) tuft(c Color, at Point, size float64) {
	p.stroke(c, at, size, Pt(-0.7, -0.75), Pt(-0.25, 0))
	p.stroke(c, at, size, Pt(0, -1.1), Pt(0, 0))
	p.stroke(c, at, size, Pt(0.7, -0.75), Pt(0.25, 0))
}

func grass(p *plot) {
	if at := Pt(0.5, 0.5).Plus(p.jitter(0.38)); p.roll() < 0.45 && p.detailed() && p.free(at, 0.1) {
		p.tuft(Fade(shaded(p.color, 0.4), 0.3), at, 0.075)
	}
}

func marsh(p *plot) {
	p.scatter(3, func(at Point) {
		switch kind, reach := p.roll(), p.between(0.06, 0.14); {
		case !p.free(at, 0.1):
		case kind < 0.42:
			pool := Mix(p.color, RGB(0x6ba6bd), 0.75)
			Line(p.dst, 0.1*p.cell, pool, p.pixel(at.Minus(Pt(reach, 0))), p.pixel(at.Plus(Pt(reach, 0))))
			Line(p.dst, 0.07*p.cell, pool, p.pixel(at.Plus(Pt(0, 0.06))), p.pixel(at.Plus(Pt(1.5*reach, 0.06))))
		case kind < 0.85 && p.detailed():
			p.tuft(shaded(p.color, 0.45), at, 0.12)
		}
	})
}

func pebbles(p *plot) {
	p.scatter(3, func(at Point) {
		if p.roll() < 0.5 && p.detailed() && p.free(at, 0.05) {
			p.disc(Fade(shaded(p.color, 0.4), 0.4), at, 0.022)
		}
	})
}

func waves(p *plot) {
	at := Pt(0.5, 0.5).Plus(p.jitter(0.25))
	if p.roll() < 0.3 && p.detailed() && len(p.courses) == 0 && p.shoreAt(at) < 0.05 {
		p.stroke(Fade(surf, 0.3), at, 0.2, Pt(-1, 0), Pt(-0.7, 0), Pt(-0.45, -0.22), Pt(-0.2, 0), Pt(0.2, 0), Pt(0.45, -0.22), Pt(0.7, 0), Pt(1, 0))
	}
}
