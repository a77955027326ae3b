package table

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/draw"
)

type matrix [3][3]float64

func (m matrix) times(v [3]float64) (out [3]float64) {
	for i, row := range m {
		out[i] = max(row[0]*v[0]+row[1]*v[1]+row[2]*v[2], 0)
	}
	return out
}

// visions act on linear RGB. They are those of Machado, Oliveira and Fernandes (2009), at full severity.
var visions = map[string]matrix{
	"normal vision": {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
	"protanopia":    {{0.152286, 1.052583, -0.204868}, {0.114503, 0.786281, 0.099216}, {-0.003882, -0.048116, 1.051998}},
	"deuteranopia":  {{0.367322, 0.860646, -0.227968}, {0.280085, 0.672501, 0.047413}, {-0.011820, 0.042940, 0.968881}},
	"tritanopia":    {{1.255528, -0.076749, -0.178779}, {-0.078411, 0.930809, 0.147602}, {0.004733, 0.691367, 0.303900}},
}

// seenAs gives a colour's X, Y and Z, as shares of white's.
func seenAs(c draw.Color, vision matrix) [3]float64 {
	var linear [3]float64
	for i, channel := range []uint8{c.R, c.G, c.B} {
		if linear[i] = float64(channel) / 255 / 12.92; channel > 10 {
			linear[i] = math.Pow((float64(channel)/255+0.055)/1.055, 2.4)
		}
	}
	return matrix{{0.4339, 0.3762, 0.1899}, {0.2126, 0.7152, 0.0722}, {0.0177, 0.1095, 0.8728}}.times(vision.times(linear))
}

// difference is the distance in CIELAB, where about 2 can just be noticed side by side.
func difference(a, b draw.Color, vision matrix) float64 {
	var by [3]float64
	bend := func(v float64) float64 {
		if v < 0.008856 {
			return 7.787*v + 16.0/116
		}
		return math.Cbrt(v)
	}
	for i := range by {
		by[i] = bend(seenAs(a, vision)[i]) - bend(seenAs(b, vision)[i])
	}
	return math.Hypot(116*by[1], math.Hypot(500*(by[0]-by[1]), 200*(by[1]-by[2])))
}

func defaultForceColors(t *testing.T, count int) (colors []draw.Color) {
	var more strings.Builder
	for i := 2; i < count; i++ {
		fmt.Fprintf(&more, "side s%d\n", i)
	}
	b := build(t, skirmish, "objective D-6", more.String()+"objective D-6")
	if b.Err != nil {
		t.Fatal(b.Err, b.Diagnostics)
	}
	for _, force := range b.Scenario.Forces {
		colors = append(colors, draw.RGB(force.Color))
	}
	return colors
}

func TestColourBlindPlayersCanTellTheColoursApart(t *testing.T) {
	const plainlyDifferent = 20
	for name, colors := range map[string][]draw.Color{
		"the interface": {ui.Text, ui.Muted, ui.Accent, ui.Good, ui.Bad},
		"the paths":     {thisTurnInk, laterInk, hostileInk},
		"strength":      {draw.StrengthColor(100), draw.StrengthColor(50), draw.StrengthColor(10)},
		"the forces":    defaultForceColors(t, 8),
	} {
		for kind, vision := range visions {
			for i, a := range colors {
				for _, b := range colors[:i] {
					if d := difference(a, b, vision); d < plainlyDifferent {
						t.Errorf("%s, with %s: %x and %x differ by only %.0f", name, kind, a, b, d)
					}
				}
			}
		}
	}
}

func TestTextStandsOutFromItsGround(t *testing.T) {
	const leastContrast = 4.5 // WCAG's level AA
	for kind, vision := range visions {
		for _, ink := range []draw.Color{ui.Text, ui.Muted, ui.Accent, ui.Good, ui.Bad} {
			for _, ground := range []draw.Color{ui.Backdrop, ui.Surface} {
				if contrast := (seenAs(ink, vision)[1] + 0.05) / (seenAs(ground, vision)[1] + 0.05); contrast < leastContrast {
					t.Errorf("with %s, %x on %x has a contrast of %.1f", kind, ink, ground, contrast)
				}
			}
		}
	}
}
