package draw

import (
	"image"
	imagedraw "image/draw"
	"strings"

	"e2/engine"
	"e2/engine/scenario"
	"e2/iconlib"
)

// Counter is all that shows of a unit.
type Counter struct {
	Color Color
	// Text stands in for a missing Icon.
	Icon *iconlib.Icon
	Text string
	// Strength is in hundredths of the most, and 0 for a contact, which has no bar.
	Strength                int
	Mode                    scenario.Mode
	Unsupplied, Demoralized bool
	// Spent dims the counter, and Ordered marks that it has an order. Both are for a side's own units.
	Spent, Ordered bool
}

// CounterOf describes a unit or a contact.
func CounterOf(s *scenario.Scenario, u *engine.Unit) Counter {
	c := Counter{Color: RGB(s.Forces[u.Force].Color), Text: "?"}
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
	return c
}

// Counters draws counters, and keeps the pictures of those it has drawn. The zero Counters is ready to use.
type Counters struct {
	sprites map[spriteKey]*image.RGBA
}

type spriteKey struct {
	Counter
	cell int
}

const maxSprites = 2000

// Draw puts a counter in a location's square.
func (cs *Counters) Draw(dst *image.RGBA, square image.Rectangle, c Counter) {
	key := spriteKey{c, square.Dx()}
	sprite := cs.sprites[key]
	if sprite == nil {
		if cs.sprites == nil || len(cs.sprites) >= maxSprites {
			cs.sprites = map[spriteKey]*image.RGBA{}
		}
		sprite = c.paint(key.cell)
		cs.sprites[key] = sprite
	}
	imagedraw.Draw(dst, sprite.Rect.Add(square.Min), sprite, sprite.Rect.Min, imagedraw.Over)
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
	healthy = RGB(0x7fdc6a)
	hurt    = RGB(0xf5c542)
	failing = RGB(0xf2594b)
	earth   = RGB(0x8a6232)
)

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
	Box(dst, body.Add(image.Pt(line, line+cell/24)), radius, Fade(Ink, 0.4))
	Box(dst, body, radius, shaded(c.Color, 0.75))
	Box(dst, face, radius*0.7, lit(c.Color, 0.35))
	Box(dst, image.Rect(face.Min.X, face.Min.Y+line, face.Max.X, face.Max.Y), radius*0.7, c.Color)
	if c.Strength > 0 && cell >= 12 {
		height := 1 + cell/10
		track := image.Rect(face.Min.X+line, face.Max.Y-height-line, face.Max.X-line, face.Max.Y-line)
		Fill(dst, track.Inset(-line).Intersect(face), shaded(c.Color, 0.7))
		face.Max.Y = track.Min.Y
		track.Max.X = track.Min.X + (track.Dx()*c.Strength+99)/100
		Fill(dst, track, StrengthColor(c.Strength))
	}
	c.paintEmblem(dst, face)
	if c.Spent {
		Box(dst, body, radius, Fade(Ink, 0.42))
	}
	if cell >= 12 {
		c.paintMarks(dst, body)
	}
	return dst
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
	switch c.Mode {
	case scenario.Entrenched:
		rampart := []Point{at(-0.03, 0.45), at(-0.03, 1.03), at(1.03, 1.03), at(1.03, 0.45)}
		Line(dst, size*0.11+2, Ink, rampart...)
		Line(dst, size*0.11, lit(earth, 0.3), rampart...)
	case scenario.InTransit:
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
