package draw

import (
	"math"
	"slices"

	"e2/engine/scenario"
)

// pigment is a weighted sum of colours.
type pigment struct{ r, g, b, weight float64 }

func (p *pigment) add(c Color, weight float64) {
	p.r, p.g, p.b = p.r+float64(c.R)*weight, p.g+float64(c.G)*weight, p.b+float64(c.B)*weight
	p.weight += weight
}

func (p *pigment) color(brightness float64) Color {
	k := brightness / p.weight
	channel := func(v float64) uint8 { return uint8(255 * clamp(v*k/255)) }
	return Color{R: channel(p.r), G: channel(p.g), B: channel(p.b), A: 0xff}
}

// soil is what the nearest locations make of a point between them.
type soil struct {
	land, sea pigment
	// shore runs from 0 at sea to 1 inland, and the coast is at a half.
	shore, rough float64
}

// vicinity is the looks of a location and its neighbours, in the order in which weigh has them.
type vicinity struct {
	middle scenario.Location
	// looks are each there once, and of indexes them.
	looks []*look
	of    []int
}

func (p *painter) visit(middle scenario.Location) *vicinity {
	v := &p.vicinity
	if v.middle == middle && v.of != nil {
		return v
	}
	v.middle, v.looks, v.of = middle, v.looks[:0], v.of[:0]
	add := func(at scenario.Location) {
		l := p.lookAt(at)
		if !slices.Contains(v.looks, l) {
			v.looks = append(v.looks, l)
		}
		v.of = append(v.of, slices.Index(v.looks, l))
	}
	if p.Layout.IsHex() {
		add(middle)
		for side := range 6 {
			add(p.beyond(middle, side))
		}
		return v
	}
	for i := range 9 {
		add(middle.Plus(scenario.At(i%3-1, i/3-1)))
	}
	return v
}

type share struct{ near, wide float64 }

// weigh takes each terrain as a whole and not location by location, which turns a staircase into a slope. The point is
// bent by noise, so that no border runs straight.
func (p *painter) weigh(at Point, shares *[9]share) []*look {
	if p.Layout.IsHex() {
		at = at.Plus(p.drift(at).Times(0.17))
		v := p.visit(p.LocationAt(pixelOf(p.Pixels(at))))
		if len(v.looks) == 1 {
			shares[0] = share{1, 1}
			return v.looks
		}
		near, wide := p.nearness(at.Minus(MiddleOf(p.Layout, v.middle)))
		for i, n := range v.of {
			shares[n].near += near[i]
			shares[n].wide += wide[i]
		}
		return v.looks
	}
	at = at.Plus(p.drift(at).Times(0.24))
	v := p.visit(scenario.At(int(math.Floor(at.X)), int(math.Floor(at.Y))))
	nearX, wideX := kernels(at.X - float64(v.middle.X))
	nearY, wideY := kernels(at.Y - float64(v.middle.Y))
	for i, n := range v.of {
		shares[n].near += nearX[i%3] * nearY[i/3]
		shares[n].wide += wideX[i%3] * wideY[i/3]
	}
	return v.looks
}

// soilAt takes a point in locations.
func (p *painter) soilAt(at Point) (s soil) {
	var shares [9]share
	for i, l := range p.weigh(at, &shares) {
		share := shares[i]
		if l.sea {
			s.sea.add(l.ground, share.wide+1e-9)
			continue
		}
		weight := 0.25*share.near + 0.75*share.wide
		s.land.add(l.ground, weight*weight*weight+1e-9)
		s.shore += share.near * (1 - l.sunken)
		s.rough += share.near * l.rough
	}
	return s
}

// kernels weigh three locations in a row for a point that is 0..1 across the middle one. The near weights reach only
// to the next centre and round capes and islets, and the wide ones are a quadratic spline.
func kernels(t float64) (near, wide [3]float64) {
	off := math.Abs(t - 0.5)
	off = (off + ramp(0, 1, off)) / 2
	if near = [3]float64{0, 1 - off, off}; t < 0.5 {
		near[0], near[2] = off, 0
	}
	return near, [3]float64{(1 - t) * (1 - t) / 2, 0.5 + t*(1-t), t * t / 2}
}

var (
	sand = RGB(0xe6d8a6)
	surf = RGB(0xb4dcdf)
)

func (p *painter) paintGround() {
	r := p.dst.Rect
	p.land = make([]uint8, 0, r.Dx()*r.Dy())
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row := p.dst.Pix[p.dst.PixOffset(r.Min.X, y):]
		for x := r.Min.X; x < r.Max.X; x++ {
			c, land := p.groundAt(x, y)
			row[0], row[1], row[2], row[3] = c.R, c.G, c.B, 0xff
			row, p.land = row[4:], append(p.land, uint8(255*land))
		}
	}
}

func (p *painter) groundAt(x, y int) (c Color, land float64) {
	const coast = 0.46
	at := p.Locations(Pt(float64(x)+0.5, float64(y)+0.5))
	s := p.soilAt(at)
	at = folded(p.m, at)
	tone := p.clouds.at(at.X*3.1+at.Y*1.3, at.Y*3.1-at.X*1.3)
	if land = clamp((s.shore-coast)*p.cell + 0.5); land > 0 && s.land.weight > 0 {
		// The relief is the slope of a noise toward the light, which stands in the north-west.
		u, v := at.X*9+at.Y*4+40, at.Y*9-at.X*4
		slope := p.clouds.at(u+2.6, v+1) - p.clouds.at(u, v)
		grain := diceFor(scenario.At(x, y), forScenery).roll() - 0.5
		c = s.land.color(1 + 0.05*tone + 0.42*slope*s.rough + 0.035*grain)
		if s.shore < 0.7 {
			c = shaded(Mix(c, sand, 0.85*ramp(0.7, 0.56, s.shore)), 0.3*ramp(coast+1.6/p.cell, coast, s.shore))
		}
	}
	if land < 1 && s.sea.weight > 0 {
		water := s.sea.color(1 + 0.045*tone)
		if s.shore > 0 {
			ripple := ramp(0.05, 0, math.Abs(s.shore-0.25))
			water = Mix(water, surf, 0.5*ramp(0, coast, s.shore)+0.35*ramp(coast-0.1, coast, s.shore)+0.16*ripple)
		}
		c = Mix(water, c, land)
	}
	return c, land
}
