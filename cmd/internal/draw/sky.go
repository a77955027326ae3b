package draw

import (
	"image"
	"strings"

	"e2/engine/scenario"
)

// Sky is how the weather looks. It stands still, so that a window in which nothing happens has nothing to draw.
type Sky struct{ Night, Fog, Rain, Snow, Storm bool }

// SkyOf goes by the words in a weather's kind, so an author's heavy_rain or snowy_night looks like what it says.
func SkyOf(weather scenario.Weather) Sky {
	says := func(words ...string) bool {
		for _, word := range words {
			if strings.Contains(weather.Kind, word) {
				return true
			}
		}
		return false
	}
	sky := Sky{Night: says("night", "dusk"), Fog: says("fog", "mist", "haze"), Snow: says("snow", "blizzard"), Storm: says("storm", "gale", "blizzard")}
	sky.Rain = says("rain", "drizzle") && !says("terrain") || sky.Storm && !sky.Snow && !says("sand", "dust")
	return sky
}

func (s Sky) paint(v Viewport) {
	if s.Fog {
		v.billow(RGB(0xe4e8ea), 0.42, 0.3)
	}
	if s.Snow {
		v.billow(RGB(0xf2f6fc), 0.3, 0.12)
	}
	if s.Rain {
		v.grade(0.3, 0.82, 0.86, 0.93)
	}
	if s.Storm {
		v.billow(RGB(0x1c2230), 0.24, 0.3)
	}
	if s.Night {
		v.grade(0.18, 0.54, 0.63, 0.84)
	}
	if s.Rain {
		slant, spacing := Pt(-4, 13), 30
		if s.Storm {
			slant, spacing = Pt(-13, 17), 24
		}
		v.scatter(spacing, func(p Point, size float64) {
			Line(v.Picture, 1, Fade(RGB(0xdcebff), 0.2+0.3*size), p, p.Plus(slant.Times(0.5+0.6*size)))
		})
	}
	if s.Snow {
		v.scatter(22, func(p Point, size float64) { Disc(v.Picture, p, 0.8+1.4*size*size, Fade(RGB(0xffffff), 0.9)) })
	}
}

// grade drains some of the colour, and then multiplies each channel.
func (v Viewport) grade(drain, red, green, blue float64) {
	r := v.Picture.Rect
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for row := v.Picture.Pix[v.Picture.PixOffset(r.Min.X, y):][:4*r.Dx()]; len(row) >= 4; row = row[4:] {
			grey := drain * (0.3*float64(row[0]) + 0.59*float64(row[1]) + 0.11*float64(row[2]))
			for i, gain := range [3]float64{red, green, blue} {
				row[i] = uint8(gain * (grey + (1-drain)*float64(row[i])))
			}
		}
	}
}

// billow lays on banks of cloud, whose opacity swings about a mean.
func (v Viewport) billow(c Color, mean, swing float64) {
	r, noise, lattice := v.Picture.Rect, theClouds(), v.Lattice()
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			p := folded(v.Map, lattice.Locations(Pt(float64(x), float64(y))))
			blend(v.Picture.Pix[v.Picture.PixOffset(x, y):], c, uint32(255*clamp(mean+swing*noise.at(p.X*3+p.Y, p.Y*7-p.X))))
		}
	}
}

// scatter puts one drop, with a size of 0..1, in each square of a lattice. A drop may reach into the next square.
func (v Viewport) scatter(spacing int, drop func(p Point, size float64)) {
	const purpose = 0x80
	r := v.Picture.Rect
	r = image.Rectangle{r.Min.Div(spacing), r.Max.Div(spacing)}.Inset(-1)
	for y := r.Min.Y; y <= r.Max.Y; y++ {
		for x := r.Min.X; x <= r.Max.X; x++ {
			d := diceFor(scenario.At(x, y), purpose)
			drop(Pt(float64(x)+d.roll(), float64(y)+d.roll()).Times(float64(spacing)), d.roll())
		}
	}
}
