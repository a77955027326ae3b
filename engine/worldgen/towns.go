package worldgen

import (
	"cmp"
	"slices"

	"e2/engine/internal/integer"
	"e2/engine/scenario"
)

type town struct {
	cell   int32
	name   string
	isCity bool
}

// appeal is how much settlers like each ground.
var appeal = [len(groundNames)]int{plain: 60, beach: 50, forest: 35, broken: 30, desert: 10, arctic: 5, swamp: 0, mountain: -60}

// settle founds the cities on the best sites, well apart, and then the villages between them.
func (w *world) settle() {
	if w.Population == 0 || len(w.land) == 0 {
		return
	}
	usualSpacing := 8 + w.span/28
	count := max(len(w.land)*w.Population/(55*usualSpacing*usualSpacing), 2+w.Population/40)
	cities, sites, mainland := (count+3)/5, w.sites(), w.largest(true)
	spacing := integer.Root(len(w.land)/count) * 3 / 4
	// The first few stand on one piece of land, so that there is something to march between.
	w.found(slices.DeleteFunc(slices.Clone(sites), func(cell int32) bool { return w.mass[cell] != mainland }), min(count, 3), max(spacing, integer.Root(w.massSize[mainland])/2))
	w.found(sites, cities, spacing*2)
	w.found(sites, count, spacing)
	for i := range w.towns {
		t := &w.towns[i]
		t.name, t.isCity = w.townName(t.cell, w.shore[t.cell] == 10), i < cities
		if w.ground[t.cell] = village; t.isCity {
			w.growCity(t.cell, 1+min(w.span/25, 8)*(cities-i)/cities)
		}
		w.clearFields(t.cell)
	}
}

// sites lists where a town could stand, the best first: on good ground, by a river or the sea, and best by both.
func (w *world) sites() []int32 {
	isRiver := func(cell int32) bool { return w.networks[cell]&scenario.River != 0 }
	const most = 400
	var byScore [most][]int32
	for _, cell := range w.land {
		if w.hasWater(cell) || w.massSize[w.mass[cell]] < min(w.span/3, 20, len(w.land)/8) {
			continue
		}
		score := 120 + appeal[w.ground[cell]] + w.luck(forSites, int(cell), 50)
		if w.touches(cell, w.hasWater) {
			if score += 18; w.touches(cell, isRiver) {
				score += 18
			}
		}
		if w.shore[cell] == 10 {
			score += 16
		}
		if w.toEdge(cell) < min(1+w.span/20, 4) {
			score -= 60
		}
		byScore[most-1-score] = append(byScore[most-1-score], cell)
	}
	return slices.Concat(byScore[:]...)
}

// found adds towns until there are so many, closer together than the spacing only if it must, and never touching.
func (w *world) found(sites []int32, count, spacing int) {
	for spacing = max(spacing, 1); len(w.towns) < count && spacing >= 1; spacing = spacing * 3 / 4 {
		crowded := make([]bool, w.cells())
		claim := func(cell int32) {
			for near := range w.around(cell, spacing) {
				crowded[near] = true
			}
		}
		for _, t := range w.towns {
			claim(t.cell)
		}
		for _, cell := range sites {
			if !crowded[cell] && len(w.towns) < count {
				w.towns = append(w.towns, town{cell: cell})
				claim(cell)
			}
		}
	}
}

// growCity builds outwards from the middle, on dry ground.
func (w *world) growCity(middle int32, size int) {
	w.ground[middle] = city
	for built := []int32{middle}; len(built) < size; {
		var plots []int32
		for _, cell := range built {
			for next := range w.sides(cell) {
				if w.isLand(next) && !w.hasWater(next) && w.ground[next] != mountain && w.ground[next] < village {
					plots = append(plots, next)
				}
			}
		}
		if plots == nil {
			return
		}
		remoteness := func(cell int32) int { return 4*w.apart(w.at(cell), w.at(middle)) + w.luck(forSites, int(cell), 9) }
		plot := slices.MinFunc(plots, func(a, b int32) int { return cmp.Compare(remoteness(a), remoteness(b)) })
		w.ground[plot], built = city, append(built, plot)
	}
}

// clearFields fells the woods and drains the swamps next to a town.
func (w *world) clearFields(cell int32) {
	for near := range w.around(cell, 1) {
		if g := w.ground[near]; (g == forest || g == swamp) && w.luck(forFields, int(near), 4) > 0 {
			w.ground[near] = plain
		}
	}
}

// largest gives the number of the largest piece of land or of sea, or 0 if there is none.
func (w *world) largest(land bool) (mass int32) {
	for cell, m := range w.mass {
		if w.massSize[m] > w.massSize[mass] && w.isLand(int32(cell)) == land {
			mass = m
		}
	}
	return mass
}
