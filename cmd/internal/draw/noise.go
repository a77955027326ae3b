package draw

import (
	"math"
	"sync"

	"e2/engine/scenario"
)

// dice are cosmetic luck. They are seeded by a place, so a location looks the same in every chunk and every run.
type dice uint64

func diceFor(at scenario.Location, purpose int) *dice {
	d := dice(uint64(at.X)<<40 ^ uint64(uint32(at.Y))<<8 ^ uint64(purpose))
	return &d
}

// roll gives 0..1, by SplitMix64.
func (d *dice) roll() float64 {
	*d += 0x9e3779b97f4a7c15
	z := uint64(*d)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return float64((z^z>>31)>>11) / (1 << 53)
}

func (d *dice) between(low, high float64) float64 { return low + (high-low)*d.roll() }

func (d *dice) jitter(reach float64) Point {
	return Pt(d.between(-reach, reach), d.between(-reach, reach))
}

const cloudSide = 256

// clouds is a tile of smooth noise, of about -1..1, whose largest shapes are 16 texels across.
type clouds [cloudSide * cloudSide]float32

var theClouds = sync.OnceValue(func() *clouds {
	c := new(clouds)
	for span, weight := 16, 0.7; span >= 4; span, weight = span/2, weight/2 {
		knots := cloudSide / span
		values, d := make([]float64, knots*knots), dice(span)
		for i := range values {
			values[i] = d.between(-weight, weight)
		}
		knot := func(x, y int) float64 { return values[y%knots*knots+x%knots] }
		for i := range c {
			// Each octave is shifted, or their lattices would line up and show.
			x, y := i%cloudSide+span/3, i/cloudSide+span/4
			tx, ty := ramp(0, float64(span), float64(x%span)), ramp(0, float64(span), float64(y%span))
			x, y = x/span, y/span
			c[i] += float32((knot(x, y)*(1-tx)+knot(x+1, y)*tx)*(1-ty) + (knot(x, y+1)*(1-tx)+knot(x+1, y+1)*tx)*ty)
		}
	}
	return c
})

func (c *clouds) at(x, y float64) float64 {
	fx, fy := math.Floor(x), math.Floor(y)
	tx, ty := float32(x-fx), float32(y-fy)
	x0, x1, y0, y1 := uint8(int(fx)), uint8(int(fx)+1), int(uint8(int(fy)))*cloudSide, int(uint8(int(fy)+1))*cloudSide
	top := c[y0+int(x0)] + (c[y0+int(x1)]-c[y0+int(x0)])*tx
	bottom := c[y1+int(x0)] + (c[y1+int(x1)]-c[y1+int(x0)])*tx
	return float64(top + (bottom-top)*ty)
}

// drift is a smooth displacement of about one unit, for a point in locations.
func (c *clouds) drift(p Point) Point {
	return Pt(c.at(p.X*13+p.Y*5, p.Y*13-p.X*5), c.at(p.X*13-p.Y*5+97, p.Y*13+p.X*5+151))
}
