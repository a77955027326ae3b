package worldgen

import (
	"slices"

	"e2/engine/internal/integer"
)

// climate says how many thousandths of the land each terrain takes. The rest is clear.
type climate struct {
	name                                            string
	mountain, broken, arctic, desert, forest, swamp int32
	// bands is what arctic and desert each gain on a map that is large enough to span them.
	bands int32
}

var climates = []climate{
	{name: "temperate", mountain: 65, broken: 105, forest: 250, swamp: 25, bands: 60},
	{name: "cold", mountain: 80, broken: 100, arctic: 480, forest: 200, swamp: 20},
	{name: "dry", mountain: 60, broken: 130, desert: 560, forest: 35, swamp: 4},
	{name: "wet", mountain: 40, broken: 60, forest: 480, swamp: 160},
	{name: "rugged", mountain: 230, broken: 270, forest: 200, swamp: 8},
	{name: "varied", mountain: 65, broken: 95, arctic: 150, desert: 170, forest: 220, swamp: 35},
}

// Climates lists the names that a Recipe can have, the usual one first.
func Climates() (names []string) {
	for _, c := range climates {
		names = append(names, c.name)
	}
	return names
}

func climateNamed(name string) climate { return climates[slices.Index(Climates(), name)] }

// latitude runs from 0 in the south to 1000 in the north.
func (w *world) latitude(cell int32) int32 { return 1000 - int32(w.at(cell).Y*1000)/int32(w.rows) }

// banding is how strictly a terrain keeps to its latitude, in quarters. One that rules a climate is found all over.
func banding(share int32) int32 { return max(8-share/70, 2) }

// setWeather finds the dry land: in a belt across the south, far from the sea, and in the lee of mountains, which
// take the rain out of a west wind.
func (w *world) setWeather() {
	rain := w.noise(forRain, 4+w.span/4, 2+w.span/200, 58)
	shadow, fading := make(field, w.cells()), int32(3+integer.Root(w.span))
	for cell := range shadow {
		if w.at(int32(cell)).X > 0 {
			shadow[cell] = shadow[cell-1] * fading / (fading + 1)
		}
		if w.ground[cell] == mountain {
			shadow[cell] += (500 - shadow[cell]) / 4
		}
	}
	interior := int32(30 + w.span/2)
	w.drought = w.ranks(w.land, func(cell int32) int32 {
		return -abs(w.latitude(cell)-200)*banding(w.climate.desert)/4 + min(w.shore[cell], interior)*350/interior + shadow[cell]/2 - rain[cell]/3
	})
}

// cover spreads ice, desert, swamp and forest, each over the ground that suits it best.
func (w *world) cover() {
	bands := w.climate.bands * int32(min(max(w.span-100, 0), 200)) / 200
	ice, sand := w.climate.arctic+bands, w.climate.desert+bands
	toWater := w.distances(w.hasWater)
	watered := func(cell, reach int32) int32 { return max(0, reach-toWater[cell]) * 1000 / reach }

	frost := w.noise(forFrost, 4+w.span/6, 2+w.span/200, 62)
	cold := w.ranks(w.land, func(cell int32) int32 { return w.latitude(cell)*banding(ice)/4 + w.ridges[cell]/4 + frost[cell]/4 })
	for _, cell := range w.land {
		if cold[cell] >= 1000-ice && (w.ground[cell] == plain || w.ground[cell] == broken && frost[cell] > 0) {
			w.ground[cell] = arctic
		}
	}
	marsh := w.noise(forMarsh, 3+integer.Root(w.span), 2, 60)
	banks := int32(22 + integer.Root(w.span))
	w.spread(desert, sand, func(cell int32) int32 {
		return w.drought[cell] - watered(cell, max(12, banks+marsh[cell]/60))*(100+sand)/900
	})
	toDesert := w.distances(func(cell int32) bool { return w.ground[cell] == desert })
	steppe := int32(20 + 4*integer.Root(w.span))
	parched := func(cell int32) int32 { return max(0, steppe-toDesert[cell]) * 1500 / steppe }
	w.spread(swamp, w.climate.swamp, func(cell int32) int32 {
		return marsh[cell] + watered(cell, 45)*2/3 + 8*max(0, 50-w.shore[cell]) - w.ridges[cell] - w.drought[cell]/4 - parched(cell)
	})
	woods := w.noise(forWoods, 3+integer.Root(w.span)*3/2, 2, 72)
	w.spread(forest, w.climate.forest, func(cell int32) int32 {
		return woods[cell] + w.ridges[cell]*2/3 - w.drought[cell]*2/3 + watered(cell, 30)/6 - parched(cell) - 25*max(0, 20-w.shore[cell])
	})
}

// spread gives a terrain its thousandths of the land, out of the clear ground that scores highest.
func (w *world) spread(g ground, share int32, score func(cell int32) int32) {
	if share == 0 {
		return
	}
	free := slices.DeleteFunc(slices.Clone(w.land), func(cell int32) bool { return w.ground[cell] != plain })
	ranks := w.ranks(free, score)
	for _, cell := range free {
		if int(999-ranks[cell])*len(free) < int(share)*len(w.land) {
			w.ground[cell] = g
		}
	}
}
