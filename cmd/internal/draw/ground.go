package draw

import (
	"image"
	"math"

	"e2/engine/scenario"
)

// painter paints one piece of a map. The picture's bounds say which, in pixels from the map's top left corner.
type painter struct {
	dst    *image.RGBA
	m      *scenario.Map
	looks  []look
	cell   float64
	clouds *clouds
	// land is how much of each pixel is land, of 0..255.
	land []uint8
}

// influence is how many locations away a change can show. Scenery overhangs its location by one, keeps clear of the
// networks there, and those bend toward where their neighbours lead.
const influence = 3

func (p *painter) paint() {
	around := areaUnder(p.m, p.dst.Rect, int(p.cell), 1)
	switch unexplored, all := p.countUnexplored(around); {
	case unexplored == all:
		Fill(p.dst, p.dst.Rect, darkness)
		return
	case unexplored > 0:
		defer p.shroud()
	}
	p.paintGround()
	p.paintTiles()
	courses := p.traceCourses(around)
	p.paintNetworks(around, courses)
	for at := range around.Locations() {
		if l := p.ownLook(at); l.scenery != nil {
			l.scenery(&plot{dice: diceFor(at, forScenery), painter: p, at: at, color: l.own, courses: courses[at]})
		}
	}
}

// The purposes for which a location rolls dice.
const (
	forScenery = iota
	forRoad
	forWater
	forTile
)

// ownLook carries the map's edge on outward.
func (p *painter) ownLook(at scenario.Location) *look {
	return &p.looks[p.m.Cells[min(max(at.Y, 0), p.m.Height-1)*p.m.Width+min(max(at.X, 0), p.m.Width-1)]]
}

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

// soilAt takes a point in locations. Its position is bent by noise, so that no border runs straight.
func (p *painter) soilAt(at Point) (s soil) {
	at = at.Plus(p.clouds.drift(at).Times(0.24))
	middle := scenario.At(int(math.Floor(at.X)), int(math.Floor(at.Y)))
	nearX, wideX := kernels(at.X - float64(middle.X))
	nearY, wideY := kernels(at.Y - float64(middle.Y))
	// Each terrain is weighed as a whole and not location by location, which turns a staircase into a slope.
	var shares [9]struct {
		*look
		near, wide float64
	}
	for i := range 9 {
		l, n := p.lookAt(middle.Plus(scenario.At(i%3-1, i/3-1))), 0
		for shares[n].look != nil && shares[n].look != l {
			n++
		}
		shares[n].look = l
		shares[n].near += nearX[i%3] * nearY[i/3]
		shares[n].wide += wideX[i%3] * wideY[i/3]
	}
	for i := 0; i < len(shares) && shares[i].look != nil; i++ {
		share := &shares[i]
		if share.sea {
			s.sea.add(share.ground, share.wide+1e-9)
			continue
		}
		weight := 0.25*share.near + 0.75*share.wide
		s.land.add(share.ground, weight*weight*weight+1e-9)
		s.shore += share.near
		s.rough += share.near * share.rough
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
	at := Pt(float64(x)+0.5, float64(y)+0.5).Times(1 / p.cell)
	s := p.soilAt(at)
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
