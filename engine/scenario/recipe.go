package scenario

import "fmt"

// Recipe is all that decides a generated world, apart from its map's size, layout and wrap. Only one for a new world
// each game is stored, and that has neither a seed nor villages.
type Recipe struct {
	Seed uint64 `cbor:"-"`
	// Land is the percentage of the map that is land.
	Land    int    `cbor:"land"`
	Climate string `cbor:"climate,omitempty"`
	// These run from 0, for none, to 100.
	Roads      int   `cbor:"roads,omitempty"`
	Rivers     int   `cbor:"rivers,omitempty"`
	Streams    int   `cbor:"streams,omitempty"`
	Population int   `cbor:"-"`
	Shape      Shape `cbor:"shape,omitempty"`
	// Continents and Cities suit the size of the map where they are 0.
	Continents int `cbor:"continents,omitempty"`
	Cities     int `cbor:"cities,omitempty"`
	// Starts is how many of the cities are fair ones to begin from.
	Starts int `cbor:"starts,omitempty"`
}

// The limits of a recipe.
const (
	MaxContinents = 1000
	MaxCities     = 20_000
)

// Shape is the way that a generated world's land comes about. Only a natural one has a climate, water and roads.
type Shape uint8

const (
	Natural Shape = iota
	Grown
	Branching
)

// ShapeNames are in the order of the shapes.
func ShapeNames() []string { return []string{"natural", "grown", "branching"} }

func (s Shape) String() string { return ShapeNames()[s] }

// Validate checks the ranges.
func (r Recipe) Validate() error {
	if int(r.Shape) >= len(ShapeNames()) {
		return fmt.Errorf("there is no shape %d", r.Shape)
	}
	for _, amount := range [][2]int{
		{r.Land, 100}, {r.Roads, 100}, {r.Rivers, 100}, {r.Streams, 100}, {r.Population, 100},
		{r.Continents, MaxContinents}, {r.Cities, MaxCities}, {r.Starts, MaxSides},
	} {
		if amount[0] < 0 || amount[0] > amount[1] {
			return fmt.Errorf("an amount of a recipe runs from 0 to %d, and is %d", amount[1], amount[0])
		}
	}
	return nil
}
