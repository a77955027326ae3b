package worldgen

import (
	"slices"

	"e2/engine/internal/integer"
)

// raiseLand parts land from sea.
func (w *world) raiseLand() {
	// Where land is scarce it breaks into more and smaller pieces.
	wavelength := (4 + w.span*240/(w.span/2+520)) * (45 + min(w.Land, 55)) / 100
	w.height = w.noise(forLand, wavelength, 2, 54)
	w.foldRidges()
	tilt := slopes[w.luck(forTilt, 0, len(slopes))]
	rim, lean := int32(min(max(75-w.Land, 0), 25)), int32(min(max(w.Land-55, 0), 25))
	all := make([]int32, w.cells())
	for cell := range all {
		all[cell] = int32(cell)
	}
	level := w.ranks(all, func(cell int32) int32 {
		// x and y run from -1000 to 1000. A world of islands sinks towards its rim, and a country towards one side.
		at := w.at(cell)
		x, y := int32((2*at.X+1)*1000/w.columns-1000), int32((2*at.Y+1)*1000/w.rows-1000)
		if w.frame.WrapX {
			x = 0
		}
		if w.frame.WrapY {
			y = 0
		}
		xx, yy := x*x/1000, y*y/1000
		out := (xx*xx+yy*yy)/1700 + (xx+yy)*2/5
		w.height[cell] += w.ridges[cell]/4 - out*out/1000*rim/14 + (x*tilt[0]+y*tilt[1])/64*lean/24
		return w.height[cell]
	})
	for cell := range w.ground {
		if int(level[cell]) >= 1000-10*w.Land {
			w.ground[cell] = plain
		}
	}
	w.removeSpecks()
	toSea := w.distances(func(cell int32) bool { return !w.isLand(cell) })
	w.shore = w.distances(w.isLand)
	for _, cell := range all {
		if w.isLand(cell) {
			w.land, w.shore[cell] = append(w.land, cell), toSea[cell]
		}
	}
}

// removeSpecks sinks the rocks and fills the puddles that are too small to matter.
func (w *world) removeSpecks() {
	w.mass, w.massSize = w.pieces(w.isLand)
	for _, from := range []ground{deepSea, plain} {
		least := min(w.span/8, 3)
		if from == deepSea {
			least = min(w.span/5, 6+w.span/50)
		}
		if slices.Min(w.massSize[1:]) >= least {
			continue
		}
		for cell, g := range w.ground {
			if g == from && w.massSize[w.mass[cell]] < least {
				w.ground[cell] = plain + deepSea - from
			}
		}
		w.mass, w.massSize = w.pieces(w.isLand)
	}
}

// foldRidges draws chains along the winding lines where a noise changes its sign, and lets a second noise raise and
// break them.
func (w *world) foldRidges() {
	wavelength := 4 + integer.Root(w.span)*4
	folds := w.noise(forRidges, wavelength, 6, 46)
	w.ridges = w.distances(func(cell int32) bool {
		return folds[cell] >= 0 && w.touches(cell, func(next int32) bool { return folds[next] < 0 })
	})
	ranges, breadth := w.noise(forRanges, wavelength, wavelength/4, 50), int32(15+wavelength*7/4)
	for cell, distance := range w.ridges {
		crest := max(0, breadth-distance) * 1000 / breadth
		w.ridges[cell] = crest * crest / 1000 * min(max(ranges[cell]+700, 0), 1100) / 1000
	}
}

// raiseMountains puts peaks on the highest ridges, with foothills about them, and gives the land its final height.
func (w *world) raiseMountains() {
	crags := w.noise(forCrags, 3+integer.Root(w.span)/3, 2, 65)
	coastalPlain := int32(25 + w.span/8)
	inland := func(cell int32) int32 { return w.ridges[cell] * min(w.shore[cell], coastalPlain) / coastalPlain }
	// Glens cut into a chain and leave spurs between them, and passes where they meet.
	glens := w.noise(forSpurs, 4+integer.Root(w.span)*2/3, 3, 50)
	relief := func(cell int32) int32 { return (inland(cell) + 60) * (680 + min(abs(glens[cell]), 450)) / 1000 }
	peaks := w.ranks(w.land, func(cell int32) int32 { return relief(cell) + crags[cell]/12 })
	for _, cell := range w.land {
		if peaks[cell] >= 1000-w.climate.mountain {
			w.ground[cell] = mountain
		}
	}
	toPeak := w.distances(func(cell int32) bool { return w.ground[cell] == mountain })
	hills := w.ranks(w.land, func(cell int32) int32 {
		return relief(cell) + crags[cell]/4 + 22*max(0, 25-toPeak[cell]) - 10*max(0, 20-w.shore[cell])
	})
	valleys := w.noise(forValleys, 7+integer.Root(w.span)/2, 2, 62)
	for _, cell := range w.land {
		if w.ground[cell] == plain && hills[cell] >= 1000-w.climate.mountain-w.climate.broken {
			w.ground[cell] = broken
		}
		// The map's edge is raised, or rivers would run along it.
		rim := 60 * int32(max(0, 4-w.toEdge(cell)))
		w.height[cell] = w.height[cell]/3 + min(w.shore[cell], far/4)*2 + relief(cell) + valleys[cell]/5 + 8*max(0, 30-toPeak[cell]) + rim
	}
}

// shapeCoasts lays shallows round the land, wider in places, and beaches on stretches of low coast.
func (w *world) shapeCoasts() {
	shoals := w.noise(forShoals, 5+integer.Root(w.span), 3, 50)
	sand := w.noise(forSand, 4+integer.Root(w.span)/2, 4, 50)
	shelf := int32(14 + 2*integer.Root(w.span))
	isOpenSea := func(cell int32) bool { return !w.isLand(cell) && w.massSize[w.mass[cell]] >= 2*w.span }
	toOpenSea := w.distances(isOpenSea)
	for cell, g := range w.ground {
		sandy := g == plain || g == desert || g == forest && sand[cell] > 400
		switch {
		case g == deepSea && w.shore[cell] <= max(14, shelf+shelf*shoals[cell]/1100):
			w.ground[cell] = shallowSea
		case sandy && sand[cell] > 0 && toOpenSea[cell] <= 14+sand[cell]*int32(min(w.span, 400))/16000:
			w.ground[cell] = beach
		}
	}
}
