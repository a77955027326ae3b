package worldgen

import (
	"fmt"
	"slices"
	"strconv"

	"e2/engine/internal/integer"
	"e2/engine/scenario"
)

// planner founds cities of one location each, the prizes of a game of conquest.
type planner struct {
	*world
	*dice
	// isPort marks the land beside the largest sea.
	isPort []bool
	// room is the square of the distance to the nearest city, as far as that matters.
	room    field
	spacing int
}

// landPerCity is the usual density.
const landPerCity = 28

// foundCities gives each start as many cities on its own land as any other has, and spreads the rest.
func (w *world) foundCities() error {
	count := w.Cities
	if count == 0 {
		count = max(min(len(w.land)/landPerCity, scenario.MaxCities), w.Starts)
	}
	if count == 0 {
		return nil
	}
	p := &planner{world: w, dice: w.dice(forCities), spacing: max(2, integer.Root(len(w.land)/count))}
	p.room = slices.Repeat(field{int32(4 * p.spacing * p.spacing)}, w.cells())
	pieces := p.survey()
	steps := make(field, w.cells())
	if w.Starts > 0 {
		starts := p.chooseStarts(pieces)
		if starts == nil || !p.settleHomelands(w.flood(steps, starts...), count) {
			return fmt.Errorf("this world has no room for %d fair starts on the coast; give it a larger size, or both land and sea", w.Starts)
		}
	}
	// Any island worth the voyage has a port.
	var abroad []int32
	for _, piece := range pieces {
		if steps[piece[0]] == 0 {
			if abroad = append(abroad, piece...); len(piece) >= p.spacing*p.spacing/2 && len(w.towns) < count {
				p.foundAmong(piece, true)
			}
		}
	}
	for len(w.towns) < count {
		if coastal := p.roll(5) < 2; !p.foundAmong(abroad, coastal) && !p.foundAmong(w.land, coastal) {
			return fmt.Errorf("this world has room for only %d of its %d cities; give it more land or a larger size", len(w.towns), count)
		}
	}
	return nil
}

// survey finds the ports, and gives the pieces of land, the largest first.
func (p *planner) survey() (pieces [][]int32) {
	var ocean []int32
	steps := make(field, p.cells())
	for cell := range int32(p.cells()) {
		if steps[cell] != 0 {
			continue
		}
		if piece := p.flood(steps, cell)[0]; p.isLand(cell) {
			pieces = append(pieces, piece)
		} else if len(piece) > len(ocean) {
			ocean = piece
		}
	}
	p.isPort = make([]bool, p.cells())
	for _, cell := range ocean {
		if p.ground[cell] == shallowSea {
			for i, next := range p.ring(cell) {
				if p.isSide(i) && next != none && p.isLand(next) {
					p.isPort[next] = true
				}
			}
		}
	}
	slices.SortStableFunc(pieces, func(a, b []int32) int { return len(b) - len(a) })
	return pieces
}

// chooseStarts finds ports that are far apart: on the continents that were made for them, or else on large ones.
func (p *planner) chooseStarts(pieces [][]int32) []int32 {
	var coasts [][]int32
	addCoast := func(piece []int32) {
		// None is on the rim, where a scenario could not tell A-1 from a location that was never given.
		coast := slices.DeleteFunc(slices.Clone(piece), func(cell int32) bool {
			return p.toEdge(cell) == 0 || !p.isPort[cell] || p.hasWater(cell) || p.ground[cell] == mountain || p.landAround(cell) < min(len(p.layout.Directions())/2, len(piece)/8)
		})
		if len(coast) > 0 {
			coasts = append(coasts, coast)
		}
	}
	for _, home := range p.homes {
		if home.size > 0 {
			addCoast(p.flood(make(field, p.cells()), home.heart)[0])
		}
	}
	if len(coasts) < p.Starts {
		coasts = nil
		for _, piece := range pieces {
			if len(coasts) == 0 || len(piece)*3 >= len(pieces[0])*2 {
				addCoast(piece)
			}
		}
	}
	if coasts == nil {
		return nil
	}
	starts := bestOf(2*p.Starts, func() (starts []int32) {
		for i := range p.Starts {
			anywhere := func() int32 { return p.pick(coasts[i%len(coasts)]) }
			open := func() int32 { return bestOf(6, anywhere, p.outlook) }
			starts = append(starts, bestOf(2, open, func(cell int32) int { return p.nearestGap(cell, starts) }))
		}
		return starts
	}, p.evenness)
	// Which side has which is left to chance.
	var shuffled []int32
	for len(starts) > 0 {
		shuffled = append(shuffled, p.take(&starts))
	}
	return shuffled
}

// outlook is highest on a plain coast, with as much sea as land about it, and low up a creek or out on a spit.
func (p *planner) outlook(cell int32) int {
	balance := 0
	for near := range p.frame.Within(p.at(cell), 4) {
		if balance++; p.isLand(p.cellAt(near)) {
			balance -= 2
		}
	}
	return -abs(balance)
}

// settleHomelands founds the starts and their neighbours. A homeland is the land that is nearer to one start than to
// any other, nearest first.
func (p *planner) settleHomelands(homelands [][]int32, count int) bool {
	all, least := 0, len(p.land)
	for _, land := range homelands {
		if p.room[land[0]] <= touching {
			return false
		}
		p.found(land[0])
		all, least = all+len(land), min(least, len(land))
	}
	each := min((count*all+len(p.land)/2*len(homelands))/len(p.land)/len(homelands), count/len(homelands), max(1, least/8))
	for round := 1; round < each; round++ {
		for _, land := range homelands {
			// The first conquests set the pace of a game, so they are about as near for all.
			if round <= 3 && p.foundAmong(land[:min(len(land), (round+1)*p.spacing*p.spacing*3/4)], round == 2) {
				continue
			}
			p.foundAmong(land, round%2 == 0)
		}
	}
	return true
}

// touching is the square of the distance between two squares that meet at a corner. Hexes within it touch too.
const touching = 2

// foundAmong founds a city on one of the cells, with room about it, and tells whether any would do.
func (p *planner) foundAmong(cells []int32, coastal bool) bool {
	if len(cells) == 0 {
		return false
	}
	merit := func(cell int32) int {
		room := int(p.room[cell])
		switch {
		case room <= touching || p.hasWater(cell):
			return 0
		case coastal == p.isPort[cell]:
			room *= 3
		}
		return room
	}
	site := bestOf(16, func() int32 { return p.pick(cells) }, merit)
	for i, first := 0, p.roll(len(cells)); merit(site) == 0; i++ {
		if i == len(cells) {
			return false
		}
		site = cells[(first+i)%len(cells)]
	}
	p.found(site)
	return true
}

func (p *planner) found(cell int32) {
	for near := range p.frame.Within(p.at(cell), 2*p.spacing) {
		i := int32(p.frame.Index(near))
		p.room[i] = min(p.room[i], int32(p.gap(cell, i)))
	}
	p.towns = append(p.towns, town{cell: cell, isCity: true, name: p.townName(cell, p.isPort[cell])})
	p.ground[cell] = city
}

// cityPlaces names the cities, and the starts, which are the first of them.
func (w *world) cityPlaces() (places []scenario.Place) {
	for i, t := range w.towns {
		at := w.at(t.cell)
		places = append(places, scenario.Place{Name: "town_" + strconv.Itoa(i+1), At: at, Label: t.name, LabelLeft: at.X+1+len(t.name)/2 >= w.columns})
	}
	for i, t := range w.towns[:w.Starts] {
		places = append(places, scenario.Place{Name: scenario.StartName(i), At: w.at(t.cell)})
	}
	return places
}
