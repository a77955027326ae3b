package draw

import (
	"image"

	"e2/engine/scenario"
)

// style is how a standard terrain, and any that extends it, is painted.
type style struct {
	// grassy is how much of the ground beneath the scenery is meadow, and rough the strength of its relief, of 0..1.
	grassy, rough float64
	scenery       func(*plot)
}

var styles = map[string]style{
	"deep_sea":    {0, 0, waves},
	"shallow_sea": {0, 0, waves},
	"city":        {0.3, 0, city},
	"village":     {0, 0, village},
	"clear":       {0, 0.12, grass},
	"forest":      {0.35, 0.15, trees},
	"broken":      {0.3, 0.55, hills},
	"mountain":    {0.3, 1, peaks},
	"desert":      {0, 0.3, dunes},
	"arctic":      {0, 0.45, dunes},
	"swamp":       {0.2, 0.05, marsh},
	"beach":       {0, 0.08, pebbles},
}

var meadow = RGB(0xb7c783)

// look is a style in one terrain's colour.
type look struct {
	style
	own, ground Color
	sea, town   bool
	unexplored  bool
	// sunken is how much lower than other land it lies.
	sunken float64
	// tiles take the place of scenery.
	tiles []func() *image.NRGBA
}

// lookOf paints an author's terrain like its nearest standard ancestor, or else plain.
func lookOf(terrain *scenario.Terrain, cell int) look {
	l := look{own: RGB(terrain.Color), sea: terrain.Class == scenario.Sea, town: terrain.IsTown(), unexplored: terrain.Name == scenario.Unexplored().Name}
	for _, name := range append([]string{terrain.Name}, terrain.Ancestors...) {
		if l.style = styles[name]; l.scenery != nil {
			break
		}
	}
	l.ground = lit(Mix(l.own, meadow, l.grassy), 0.06)
	if l.tiles = scaledTiles(terrain.Tiles, cell); l.tiles != nil {
		l.scenery = nil
	}
	return l
}
