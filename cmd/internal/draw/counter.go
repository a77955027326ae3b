package draw

import (
	"image"
	imagedraw "image/draw"
	"math"
	"strings"

	"e2/engine"
	"e2/engine/scenario"
	"e2/iconlib"
)

// Counter is all that shows of a unit.
type Counter struct {
	Color Color
	// Side gives the counter its outline, which tells sides apart without their colours.
	Side int
	// Text stands in for a missing Icon.
	Icon *iconlib.Icon
	Text string
	// Strength is in hundredths of the most, and 0 for a contact, which has no bar.
	Strength                int
	Mode                    scenario.Mode
	Unsupplied, Demoralized bool
	// Afloat is set for a unit in transit at sea.
	Afloat bool
	// Spent dims the counter, and Ordered marks that it has an order. Both are for a side's own units.
	Spent, Ordered bool
	// Fuel is in hundredths of a full tank, and 0 shows no gauge.
	Fuel int
	// Cargo counts the units aboard.
	Cargo int
}

// CounterOf describes a unit or a contact.
func CounterOf(s *scenario.Scenario, u *engine.Unit) Counter {
	c := Counter{Color: RGB(s.Forces[u.Force].Color), Side: s.Forces[u.Force].Side, Text: "?"}
	if u.IsContact() {
		return c
	}
	kind := &s.Technology.Types[u.Type]
	c.Icon, c.Text = s.Technology.IconOf(u.Type, u.Mode), kind.Abbrev
	if c.Text == "" {
		name := []rune(strings.ToUpper(kind.Name))
		c.Text = string(name[:min(len(name), 3)])
	}
	c.Strength = min(max(100*u.Strength/u.MaxStrength(kind), 1), 100)
	c.Mode, c.Unsupplied, c.Demoralized = u.Mode, u.Unsupplied, u.Demoralized
	c.Afloat = u.Mode == scenario.InTransit && s.Map != nil && s.Map.Contains(u.At) && !s.Map.IsLand(u.At)
	return c
}

// Counters draws counters, and keeps the pictures of those it has drawn. The zero Counters is ready to use.
type Counters struct {
	sprites map[spriteKey]*image.RGBA
}

// spriteKey has a Tile with no Count for a single unit's counter.
type spriteKey struct {
	Tile
	size image.Point
}

const maxSprites = 2000

// Draw puts a counter in a location's square.
func (cs *Counters) Draw(dst *image.RGBA, square image.Rectangle, c Counter) {
	cs.DrawFaded(dst, square, c, 1)
}

// DrawFaded draws a counter with an opacity of 0..1.
func (cs *Counters) DrawFaded(dst *image.RGBA, square image.Rectangle, c Counter, opacity float64) {
	cs.put(dst, square.Min, spriteKey{Tile{Counter: c}, square.Size()}, opacity, func() *image.RGBA { return c.paint(square.Dx()) })
}

func (cs *Counters) put(dst *image.RGBA, corner image.Point, key spriteKey, opacity float64, paint func() *image.RGBA) {
	sprite := cs.sprites[key]
	if sprite == nil {
		if cs.sprites == nil || len(cs.sprites) >= maxSprites {
			cs.sprites = map[spriteKey]*image.RGBA{}
		}
		sprite = paint()
		cs.sprites[key] = sprite
	}
	var mask image.Image
	if opacity < 1 {
		mask = image.NewUniform(Fade(Ink, opacity))
	}
	imagedraw.DrawMask(dst, sprite.Rect.Add(corner), sprite, sprite.Rect.Min, mask, image.Point{}, imagedraw.Over)
}

// DrawStack draws the first counter on top, with the edges of up to two more showing beneath it.
func (cs *Counters) DrawStack(dst *image.RGBA, square image.Rectangle, stack []Counter) {
	step, shown := 1+square.Dx()/13, min(len(stack), 3)
	for i := shown - 1; i >= 0; i-- {
		shift := i*step - (shown-1)*step/2
		cs.Draw(dst, square.Add(image.Pt(shift, shift)), stack[i])
	}
}

var (
	healthy = RGB(0x8cea7d)
	hurt    = RGB(0xf5c542)
	failing = RGB(0xf2594b)
	earth   = RGB(0x8a6232)
)

// FuelColor fills a gauge of fuel.
var FuelColor = RGB(0xffb347)

// StrengthColor goes from green to red as a share of 0..100 falls.
func StrengthColor(share int) Color {
	switch {
	case share > 66:
		return healthy
	case share > 33:
		return hurt
	}
	return failing
}

func (c Counter) paint(cell int) *image.RGBA {
	square := image.Rect(0, 0, cell, cell)
	dst := image.NewRGBA(square.Inset(-2 - cell/6))
	line, radius := 1+cell/56, float64(cell)/9
	body := square.Inset(cell / 17)
	face := body.Inset(line)
	c.plate(dst, body.Add(image.Pt(line, line+cell/24)), radius, Fade(Ink, 0.4))
	c.plate(dst, body, radius, shaded(c.Color, 0.75))
	inner := image.Rect(face.Min.X, face.Min.Y+line, face.Max.X, face.Max.Y)
	bevel := lit(c.Color, 0.35)
	if c.Side%2 == 1 {
		inner, bevel = face.Inset(line), rimOf(c.Color, c.Side)
	}
	c.plate(dst, face, radius*0.7, bevel)
	c.plate(dst, inner, radius*0.7, c.Color)
	if c.Strength > 0 && cell >= 12 {
		height := 1 + cell/10
		track := image.Rect(face.Min.X+line, face.Max.Y-height-line, face.Max.X-line, face.Max.Y-line)
		if c.Side > 0 {
			track.Min.X, track.Max.X = track.Min.X+cell/7, track.Max.X-cell/7
		}
		Fill(dst, track.Inset(-line).Intersect(face), shaded(c.Color, 0.7))
		face.Max.Y = track.Min.Y
		track.Max.X = track.Min.X + (track.Dx()*c.Strength+99)/100
		Fill(dst, track, StrengthColor(c.Strength))
	}
	c.paintEmblem(dst, face)
	if c.Fuel > 0 && cell >= 12 {
		tank := image.Rect(face.Min.X, face.Min.Y+line, face.Min.X+1+cell/12, face.Max.Y-line).Add(image.Pt(line, 0))
		Fill(dst, tank.Inset(-line), shaded(c.Color, 0.8))
		tank.Min.Y = tank.Max.Y - (tank.Dy()*c.Fuel+99)/100
		Fill(dst, tank, FuelColor)
	}
	if c.Spent {
		c.plate(dst, body, radius, Fade(Ink, 0.42))
	}
	if cell >= 12 {
		c.paintMarks(dst, body)
	}
	if c.Cargo > 0 {
		Tally(dst, square, c.Cargo)
	}
	return dst
}

// cutCorners has for each side a bit for each corner that its counters lack, from the top left in reading order.
var cutCorners = [...]uint8{0, 15, 3, 12, 9, 6, 5, 10, 1, 2, 4, 8, 7, 11, 13, 14}

// rimOf is dark and pale by turns, which shows even where a counter is too small to have a shape.
func rimOf(c Color, side int) Color {
	if side%2 == 1 {
		return lit(c, 0.85)
	}
	return shaded(c, 0.75)
}

// plate fills the outline of the side's counters.
func (c Counter) plate(dst *image.RGBA, r image.Rectangle, radius float64, fill Color) {
	box, cuts, half := boxField(r, radius), cutCorners[c.Side%len(cutCorners)], float64(min(r.Dx(), r.Dy()))/2
	centre, corners := Pt(float64(r.Min.X+r.Max.X)/2, float64(r.Min.Y+r.Max.Y)/2), float64(r.Dx()+r.Dy())/2-0.44*half
	fillField(dst, r, fill, func(p Point) float64 {
		off, corner := p.Minus(centre), 0
		if off.X > 0 {
			corner++
		}
		if off.Y > 0 {
			corner += 2
		}
		if cuts>>corner&1 == 0 {
			return box(p)
		}
		return max(box(p), (math.Abs(off.X)+math.Abs(off.Y)-corners)/math.Sqrt2)
	})
}

// paintEmblem takes the largest of the icon's zooms that fits at a whole scale, so its pixels stay crisp.
func (c Counter) paintEmblem(dst *image.RGBA, face image.Rectangle) {
	if c.Icon == nil {
		font := Font{Bold, face.Dy() * 4 / 5}
		for font.Size > 6 && font.Width(c.Text) > face.Dx()-2 {
			font.Size--
		}
		if font.Size >= 6 {
			font.Draw(Clip(dst, face), font.Centred(face, c.Text), InkOn(c.Color), c.Text)
		}
		return
	}
	best, scale := iconlib.Large, 0
	for _, zoom := range []iconlib.Zoom{iconlib.Large, iconlib.Medium, iconlib.Small} {
		// A smaller zoom has less detail, so it must come out clearly larger to be worth it.
		if fits := min(face.Dx()/zoom.Size().X, face.Dy()/zoom.Size().Y); 4*fits*zoom.Size().X > 5*scale*best.Size().X {
			best, scale = zoom, fits
		}
	}
	corner := face.Min.Add(face.Size().Sub(best.Size().Mul(scale)).Add(image.Pt(0, 1)).Div(2))
	enlarge(dst, corner, c.Icon.Image(best), scale)
}

// paintMarks tells each state by a shape and a place of its own, and not by colour alone.
func (c Counter) paintMarks(dst *image.RGBA, body image.Rectangle) {
	size := float64(body.Dx())
	at := func(x, y float64) Point { return Pt(float64(body.Min.X)+x*size, float64(body.Min.Y)+y*size) }
	radius := 1.5 + size*0.12
	badge := func(centre Point, fill Color, shape ...Point) {
		Disc(dst, centre, radius+1, Ink)
		Disc(dst, centre, radius, fill)
		for i := 0; i < len(shape); i += 2 {
			Line(dst, radius*0.36, InkOn(fill), centre.Plus(shape[i].Times(radius)), centre.Plus(shape[i+1].Times(radius)))
		}
	}
	switch {
	case c.Afloat:
		var wave []Point
		for x := -0.04; x < 1.06; x += 0.04 {
			wave = append(wave, at(x, 1.03+0.04*math.Cos(6*math.Pi*x)))
		}
		Line(dst, size*0.06+2, Ink, wave...)
		Line(dst, size*0.06, RGB(0xd5f1ff), wave...)
	case c.Mode == scenario.Entrenched:
		rampart := []Point{at(-0.03, 0.45), at(-0.03, 1.03), at(1.03, 1.03), at(1.03, 0.45)}
		Line(dst, size*0.11+2, Ink, rampart...)
		Line(dst, size*0.11, lit(earth, 0.3), rampart...)
	case c.Mode == scenario.InTransit:
		for _, x := range []float64{0.24, 0.76} {
			Disc(dst, at(x, 1.04), size*0.1+1, Ink)
			Disc(dst, at(x, 1.04), size*0.065, Paper)
		}
	}
	if c.Unsupplied {
		badge(at(0.07, 0.07), hurt, Pt(-0.4, -0.4), Pt(0.4, 0.4), Pt(-0.4, 0.4), Pt(0.4, -0.4))
	}
	switch {
	case c.Demoralized:
		badge(at(0.93, 0.07), failing, Pt(0, -0.55), Pt(0, 0.05), Pt(0, 0.55), Pt(0, 0.56))
	case c.Ordered:
		badge(at(0.93, 0.07), Paper, Pt(-0.15, -0.45), Pt(0.3, 0), Pt(0.3, 0), Pt(-0.15, 0.45))
	}
}
