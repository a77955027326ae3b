// Package worldgen makes a world from a seed. It works in integers alone and reads nothing but its arguments, so a
// recipe gives the same map on every machine, whether a compiler asks for it or a game that is starting.
//
// Authors rely on what a seed gives. A new kind of world is therefore a new field of Recipe whose zero value changes
// nothing, and each use of chance has its own purpose, so that a new one does not reroll the rest.
package worldgen

import (
	"fmt"
	"slices"

	"e2/engine/scenario"
)

// Recipe is all that decides a world, apart from its size.
type Recipe struct {
	Seed uint64
	// Land is the percentage of the map that is land. Little of it makes islands, and much a country with a coast.
	Land int
	// Climate is one of Climates.
	Climate string
	// These run from 0, for none, to 100.
	Roads, Rivers, Streams, Population int
}

// Generate makes a map with its places and areas. The terrains must include the standard twelve.
func Generate(r Recipe, width, height int, terrains []scenario.Terrain) (*scenario.Map, error) {
	if err := r.check(width, height); err != nil {
		return nil, err
	}
	m := &scenario.Map{Width: width, Height: height, Terrains: terrains, Cells: make([]uint8, width*height)}
	var numbers [len(groundNames)]uint8
	for g, name := range groundNames {
		i := m.TerrainIndex(name)
		if i < 0 {
			return nil, fmt.Errorf("a generated world needs the terrain %s", name)
		}
		numbers[g] = uint8(i)
	}
	w := build(r, width, height)
	for cell, g := range w.ground {
		m.Cells[cell] = numbers[g]
	}
	m.Networks = w.networks
	m.Places, m.Regions = w.gazetteer()
	return m, nil
}

func (r Recipe) check(width, height int) error {
	if min(width, height) < 1 || max(width, height) > scenario.MaxMapSide {
		return fmt.Errorf("a world is 1 to %d locations each way, not %d×%d", scenario.MaxMapSide, width, height)
	}
	if !slices.Contains(Climates(), r.Climate) {
		return fmt.Errorf("there is no climate %q", r.Climate)
	}
	for _, amount := range []int{r.Land, r.Roads, r.Rivers, r.Streams, r.Population} {
		if amount < 0 || amount > 100 {
			return fmt.Errorf("the amounts of a recipe run from 0 to 100, and one is %d", amount)
		}
	}
	return nil
}

type ground uint8

const (
	deepSea ground = iota
	shallowSea
	plain
	forest
	broken
	mountain
	desert
	arctic
	swamp
	beach
	village
	city
)

var groundNames = [...]string{"deep_sea", "shallow_sea", "clear", "forest", "broken", "mountain", "desert", "arctic", "swamp", "beach", "village", "city"}

// world is a map in the making. Each step reads what the earlier ones left.
type world struct {
	Recipe
	grid
	// span is the side of a square of the map's area. Features grow with it, but more slowly, so a larger map has more of them.
	span     int
	climate  climate
	ground   []ground
	networks []scenario.Network
	land     []int32
	// shore is the distance to the other element, in tenths of a location.
	shore field
	// ridges is high along the mountain chains, and height is what water runs down.
	ridges, height field
	// drought ranks the land from the wettest, at 0, to the driest, at 1000.
	drought field
	// downstream is the cell that each cell of land drains to, or none where it drains off the map.
	downstream []int32
	// mass numbers the pieces of land and of sea.
	mass     []int32
	massSize []int
	// towns are in order of size.
	towns []town
}

func build(r Recipe, width, height int) *world {
	w := &world{Recipe: r, grid: newGrid(width, height), span: root(width * height), climate: climateNamed(r.Climate)}
	w.ground, w.networks = make([]ground, w.cells()), make([]scenario.Network, w.cells())
	w.raiseLand()
	w.raiseMountains()
	w.setWeather()
	w.runWater()
	w.cover()
	w.shapeCoasts()
	w.settle()
	w.buildRoads()
	return w
}

func (w *world) isLand(cell int32) bool { return w.ground[cell] > shallowSea }

func (w *world) hasWater(cell int32) bool { return w.networks[cell]&scenario.Water != 0 }
