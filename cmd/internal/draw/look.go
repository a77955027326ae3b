package draw

import "e2/engine/scenario"

// look is how one terrain is painted.
type look struct {
	// own is the terrain's colour, which its scenery takes, and ground what lies beneath the scenery.
	own, ground Color
	sea, town   bool
	// rough is the strength of the relief, of 0..1.
	rough   float64
	scenery func(*plot)
}

var meadow = RGB(0xb7c783)

// standardLooks give the twelve standard terrains colours chosen to sit together.
var standardLooks = map[string]look{
	"deep_sea":    {own: RGB(0x3a6c99), ground: RGB(0x3a6c99), scenery: waves},
	"shallow_sea": {own: RGB(0x5b9bbd), ground: RGB(0x5b9bbd), scenery: waves},
	"city":        {own: RGB(0xb2523c), ground: RGB(0xcdc1a2), scenery: city},
	"village":     {own: RGB(0xbf6a42), ground: RGB(0xcbc794), scenery: village},
	"clear":       {own: meadow, ground: meadow, rough: 0.12, scenery: grass},
	"forest":      {own: RGB(0x4c8347), ground: RGB(0x779c5c), rough: 0.15, scenery: trees},
	"broken":      {own: RGB(0xb3ad70), ground: RGB(0xb7b679), rough: 0.55, scenery: hills},
	"mountain":    {own: RGB(0x9a8d7c), ground: RGB(0xa39c7d), rough: 1, scenery: peaks},
	"desert":      {own: RGB(0xe4cb8e), ground: RGB(0xe4cb8e), rough: 0.3, scenery: dunes},
	"arctic":      {own: RGB(0xe6eef1), ground: RGB(0xe6eef1), rough: 0.3, scenery: dunes},
	"swamp":       {own: RGB(0x84a37f), ground: RGB(0x8ba77e), rough: 0.05, scenery: marsh},
	"beach":       {own: RGB(0xeadcab), ground: RGB(0xeadcab), rough: 0.08, scenery: pebbles},
}

// lookOf paints an author's terrain like its nearest standard ancestor, or plain, in its own colour.
func lookOf(terrain *scenario.Terrain) look {
	l, standard := standardLooks[terrain.Name]
	if !standard {
		for _, ancestor := range terrain.Ancestors {
			if l, standard = standardLooks[ancestor]; standard {
				break
			}
		}
		bare := l.own == l.ground
		l.own, l.ground = RGB(terrain.Color), Mix(l.ground, RGB(terrain.Color), 0.55)
		if bare {
			l.ground = l.own
		}
	}
	l.sea, l.town = terrain.Class == scenario.Sea, terrain.IsTown()
	return l
}

// Swatch gives the one colour that stands for a terrain.
func Swatch(terrain *scenario.Terrain) Color { return lookOf(terrain).own }
