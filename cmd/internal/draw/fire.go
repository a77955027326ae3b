package draw

import (
	"math"

	"e2/engine/scenario"
)

var (
	flame = RGB(0xff8a2a)
	spark = RGB(0xfff0a8)
	smoke = RGB(0xd8d5cf)
	soot  = RGB(0x3a3634)
)

// flight is one missile on its way.
type flight struct {
	Viewport
	from, to Point
	// rise is the height of its arc, size a length that grows with the zoom, and done runs from 0 to 1.
	rise, size, done float64
}

func (f flight) at(part float64) Point {
	part = clamp(part)
	return f.from.Toward(f.to, part).Minus(Pt(0, 4*part*(1-part)*f.rise))
}

// streak draws the missile as a line along its course, and gives its head and its heading.
func (f flight) streak(length, width float64, c Color) (head, ahead Point) {
	head, ahead = f.at(f.done), f.at(f.done+0.01).Minus(f.at(f.done-0.01)).unit()
	tail := head.Minus(ahead.Times(length * f.size))
	Line(f.Picture, width*f.size+1.4, Fade(Ink, 0.6), tail, head)
	Line(f.Picture, width*f.size, c, tail, head)
	return head, ahead
}

// trail leaves puffs that spread and fade over a part of the course.
func (f flight) trail(part, radius float64, c Color) {
	for age := 1.0; age > 0; age -= 1.0 / 16 {
		if when := f.done - age*part; when > 0 {
			Disc(f.Picture, f.at(when), radius*f.size*(0.5+age), Fade(c, 0.6*(1-age)))
		}
	}
}

func (f flight) ball(radius float64, c Color) {
	p, r := f.at(f.done), radius*f.size
	Disc(f.Picture, f.from.Toward(f.to, f.done), r, Fade(Ink, 0.25))
	Disc(f.Picture, p, r+1, Ink)
	Disc(f.Picture, p, r, c)
	Disc(f.Picture, p.Minus(Pt(r, r).Times(0.3)), r*0.35, lit(c, 0.6))
}

// weapon is how a kind of fire looks.
type weapon struct {
	missiles int
	// arc is the height over the distance.
	arc float64
	// flash shows at the muzzle, and blast where it lands.
	flash, blast bool
	paint        func(flight)
}

var weapons = map[string]weapon{
	"stones": {3, 0.3, false, false, func(f flight) { f.ball(1.1, RGB(0xa39c90)) }},
	"arrows": {6, 0.2, false, false, func(f flight) {
		head, ahead := f.streak(4, 0.35, RGB(0xf0dcae))
		Arrowhead(f.Picture, head, head.Plus(ahead.Times(f.size*1.3)), f.size*1.5, Ink)
	}},
	"bullets": {5, 0, true, false, func(f flight) { f.streak(2.4, 0.45, spark) }},
	"cannon": {1, 0.06, true, true, func(f flight) {
		f.trail(0.3, 0.8, smoke)
		f.ball(1.3, soot)
	}},
	"shells": {1, 0.3, true, true, func(f flight) {
		f.trail(0.3, 0.6, spark)
		f.streak(1.8, 1.3, gold)
	}},
	"rockets": {4, 0.12, true, true, func(f flight) {
		f.trail(0.5, 1.1, smoke)
		head, ahead := f.streak(2.6, 0.8, Paper)
		Disc(f.Picture, head.Minus(ahead.Times(3.2*f.size)), f.size, flame)
	}},
	"bombs": {3, 0, false, true, func(f flight) {
		Disc(f.Picture, f.to, f.size*(0.5+f.done), Fade(Ink, 0.3))
		f.from, f.done = f.to.Plus(f.from.Minus(f.to).unit().Times(6*f.size)).Minus(Pt(0, 22*f.size)), f.done*f.done
		head, ahead := f.streak(1.8, 1.7, RGB(0x59614c))
		Arrowhead(f.Picture, head.Minus(ahead.Times(5*f.size)), head.Minus(ahead.Times(2*f.size)), 2*f.size, Ink)
	}},
	"torpedoes": {2, 0, false, true, func(f flight) {
		f.trail(0.6, 0.9, RGB(0xffffff))
		f.streak(3.4, 0.9, RGB(0x4d5a66))
	}},
	"beam": {1, 0, false, true, func(f flight) {
		head, power := f.at(4*f.done), 0.4+0.6*math.Sin(math.Pi*f.done)
		Line(f.Picture, 3*f.size*power, Fade(RGB(0x4fe3ff), 0.45), f.from, head)
		Line(f.Picture, f.size*power, RGB(0xffffff), f.from, head)
		Disc(f.Picture, head, 3*f.size*power, Fade(RGB(0xc9f7ff), 0.8))
	}},
}

// Explosive tells whether a kind of fire bursts where it lands.
func Explosive(kind string) bool { return weapons[kind].blast }

// Fire draws a kind of fire that is done by 0..1.
func (v Viewport) Fire(kind string, from, to scenario.Location, done float64) {
	w, known := weapons[kind]
	if !known {
		w = weapons["cannon"]
	}
	start, end, cell := v.Centre(from), v.Centre(to), float64(v.Cell)
	way, d := end.Minus(start), diceFor(to, from.X+from.Y)
	if w.flash && done < 0.6 {
		muzzle := start.Plus(way.unit().Times(cell * (0.5 + 0.3*done)))
		Disc(v.Picture, muzzle, cell*(0.15+0.4*done), Fade(smoke, 0.9-1.5*done))
		v.star(muzzle, cell*0.36*clamp(1-4*done), d)
	}
	const stagger = 0.07
	for i := range w.missiles {
		d = diceFor(to, i)
		spread := cell * 0.28 * min(float64(w.missiles-1), 1)
		f := flight{Viewport: v, from: start.Plus(d.jitter(spread)), to: end.Plus(d.jitter(spread)), rise: w.arc * way.length(), size: 0.6 + cell/14}
		if f.done = (done - stagger*float64(i)) / (1 - stagger*float64(w.missiles-1)); f.done > 0 && f.done <= 1 {
			w.paint(f)
		}
	}
}

// star is a jagged flash.
func (v Viewport) star(centre Point, radius float64, d *dice) {
	if radius < 1 {
		return
	}
	var outer, inner [16]Point
	for i := range outer {
		sin, cos := math.Sincos(float64(i) * math.Pi / 8)
		ray := Pt(cos, sin).Times(radius * d.between(0.75, 1) * (1 - 0.5*float64(i%2)))
		outer[i], inner[i] = centre.Plus(ray), centre.Plus(ray.Times(0.6))
	}
	Polygon(v.Picture, flame, outer[:]...)
	Polygon(v.Picture, spark, inner[:]...)
}

// Clash draws the sparks between two units that fight, at an age of 0..1.
func (v Viewport) Clash(from, to scenario.Location, age float64) {
	v.star(v.Centre(from).Toward(v.Centre(to), 0.62), float64(v.Cell)*0.42*math.Sin(math.Pi*clamp(age)), diceFor(to, from.X))
}

// Impact draws what lands on a location, at an age of 0..1: dust, or spray at sea, and flame if it bursts. Its size is
// in locations.
func (v Viewport) Impact(at scenario.Location, size float64, bursts bool, age float64) {
	centre, reach, d := v.Centre(at), size*float64(v.Cell), diceFor(at, 0)
	cloud, spread := RGB(0xf0e4c6), math.Sqrt(age)
	if !v.Map.IsLand(at) {
		cloud = RGB(0xf2fbff)
		Ring(v.Picture, centre, reach*spread, 1+reach/16, Fade(cloud, 1-age))
	} else if bursts {
		cloud = soot
	}
	for range 7 {
		puff := centre.Plus(d.jitter(reach * 0.5 * spread)).Minus(Pt(0, reach*0.4*age))
		Disc(v.Picture, puff, reach*d.between(0.18, 0.34)*(0.5+spread), Fade(cloud, 0.6*(1-age)))
	}
	if bursts {
		v.star(centre, reach*math.Sin(math.Pi*math.Sqrt(clamp(age*2.2))), d)
	}
}
