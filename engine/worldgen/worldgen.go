// Package worldgen makes a world from a seed. It works in integers alone and reads nothing but its arguments, so a
// recipe gives the same map on every machine, whether a compiler asks for it or a game that is starting.
//
// Authors rely on what a seed gives. A new kind of world is therefore a new field of Recipe whose zero value changes
// nothing, and each use of chance has its own purpose, so that a new one does not reroll the rest.
package worldgen

import (
	"errors"
	"fmt"
	"slices"

	"e2/engine/internal/integer"
	"e2/engine/scenario"
)

// Generate makes a map with its places and areas. The frame gives its size, its layout, its wrap and its terrains,
// which must include the standard twelve.
func Generate(r scenario.Recipe, frame *scenario.Map) (*scenario.Map, error) {
	if err := check(r, frame); err != nil {
		return nil, err
	}
	var numbers [len(groundNames)]uint8
	for g, name := range groundNames {
		i := frame.TerrainIndex(name)
		if i < 0 {
			return nil, fmt.Errorf("a generated world needs the terrain %s", name)
		}
		numbers[g] = uint8(i)
	}
	w, err := build(r, frame)
	if err != nil {
		return nil, err
	}
	m := *frame
	m.Cells, m.Networks, m.Edges, m.Regions = make([]uint8, w.cells()), w.networks, nil, nil
	for cell, g := range w.ground {
		m.Cells[cell] = numbers[g]
	}
	if w.hasOnlyCities() {
		m.Places = w.cityPlaces()
	} else {
		m.Places, m.Regions = w.gazetteer()
	}
	return &m, nil
}

// Terrains names those that a frame must have.
func Terrains() []string { return slices.Clone(groundNames[:]) }

func check(r scenario.Recipe, frame *scenario.Map) error {
	if width, height := frame.Width, frame.Height; min(width, height) < 1 || max(width, height) > scenario.MaxMapSide {
		return fmt.Errorf("a world is 1 to %d locations each way, not %d×%d", scenario.MaxMapSide, width, height)
	}
	if !frame.StaggerFits() {
		return errors.New("hexes that wrap need an even number of staggered rows or columns")
	}
	if r.Shape == scenario.Natural && !slices.Contains(Climates(), r.Climate) {
		return fmt.Errorf("there is no climate %q", r.Climate)
	}
	if r.Cities > 0 && r.Cities < r.Starts {
		return fmt.Errorf("%d starts need as many cities, and there are %d", r.Starts, r.Cities)
	}
	return r.Validate()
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
	scenario.Recipe
	grid
	frame *scenario.Map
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
	names map[string]bool
	// homes are the continents that were made for the starts.
	homes []*landmass
}

func build(r scenario.Recipe, frame *scenario.Map) (*world, error) {
	w := &world{Recipe: r, frame: frame, grid: newGrid(frame.Width, frame.Height, frame.Layout), span: integer.Root(frame.Width * frame.Height), names: map[string]bool{}}
	w.ground, w.networks = make([]ground, w.cells()), make([]scenario.Network, w.cells())
	if r.Shape != scenario.Natural {
		w.raiseContinents()
		return w, w.foundCities()
	}
	w.climate = climateNamed(r.Climate)
	w.raiseLand()
	w.raiseMountains()
	w.setWeather()
	w.runWater()
	w.cover()
	w.shapeCoasts()
	if !w.hasOnlyCities() {
		w.settle()
	} else if err := w.foundCities(); err != nil {
		return nil, err
	}
	w.buildRoads()
	return w, nil
}

// hasOnlyCities tells a world to be conquered from one with towns of all sizes and room for armies round them.
func (w *world) hasOnlyCities() bool { return w.Shape != scenario.Natural || w.Cities+w.Starts > 0 }

func (w *world) isLand(cell int32) bool { return w.ground[cell] > shallowSea }

func (w *world) hasWater(cell int32) bool { return w.networks[cell]&scenario.Water != 0 }
