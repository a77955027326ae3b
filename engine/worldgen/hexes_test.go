package worldgen

import (
	"slices"
	"testing"

	"e2/engine/scenario"
)

func TestHexWorldsNeverChange(t *testing.T) {
	for i, c := range []struct {
		recipe scenario.Recipe
		frame  *scenario.Map
		hash   string
	}{
		{usual(1), laidOut(scenario.EvenRows, frame(60, 40)), "fcf8e6755422924e"},
		{natural(2, 30, "wet", 100, 100, 100, 100), laidOut(scenario.OddRows, frame(45, 61)), "c32d0fecbe6b2554"},
		{natural(3, 100, "dry", 20, 80, 10, 70), laidOut(scenario.EvenColumns, frame(51, 50)), "2ac58521dc8f05e9"},
		{natural(4, 70, "varied", 50, 50, 50, 50), laidOut(scenario.OddColumns, frame(300, 200)), "879dcd8de9d52216"},
		{scenario.Recipe{Seed: 5, Land: 40, Climate: "cold", Roads: 50, Starts: 2}, laidOut(scenario.OddRows, wrapped(60, 40, true, false)), "f3aa2f29dfa23a38"},
		{scenario.Recipe{Seed: 6, Shape: scenario.Grown, Land: 30, Starts: 3}, laidOut(scenario.EvenColumns, wrapped(100, 60, true, false)), "33cb1a538ea6fd85"},
		{scenario.Recipe{Seed: 7, Shape: scenario.Branching, Land: 35, Starts: 4}, laidOut(scenario.EvenRows, wrapped(100, 60, true, true)), "da7a92e5e00a579b"},
	} {
		m, err := Generate(c.recipe, c.frame)
		if err != nil {
			t.Fatal(err)
		}
		if got := hashOf(m); got != c.hash {
			t.Errorf("world %d gives %s, not %s", i, got, c.hash)
		}
	}
}

// The other checks go by the grid's own sides, so those must be the ones that units walk by.
func TestAGridOfHexesAgreesWithItsMap(t *testing.T) {
	for _, layout := range layouts[1:] {
		m, g := laidOut(layout, frame(9, 8)), newGrid(9, 8, layout)
		distances := g.distances(func(cell int32) bool { return cell == 30 })
		for cell := range int32(g.cells()) {
			var sides []scenario.Location
			for next := range g.sides(cell) {
				sides = append(sides, g.at(next))
			}
			if want := slices.Collect(m.Neighbours(g.at(cell))); !slices.Equal(sides, want) {
				t.Errorf("in layout %d, %v has the sides %v, not %v", layout, g.at(cell), sides, want)
			}
			if steps := m.Steps(g.at(30), g.at(cell)); int(distances[cell]) != 10*steps {
				t.Errorf("in layout %d, %v is %d tenths away, and %d steps", layout, g.at(cell), distances[cell], steps)
			}
		}
	}
}

func TestWaterAndRoadsOnHexesFavourNoDirection(t *testing.T) {
	for _, layout := range layouts[1:] {
		w := mustBuild(t, natural(9, 70, "temperate", 60, 100, 100, 80), laidOut(layout, frame(160, 160)))
		flows, roads := map[scenario.Vector]int{}, map[scenario.Vector]int{}
		for _, cell := range w.land {
			for next := range w.sides(cell) {
				way := layout.Between(w.at(cell), w.at(next))
				if w.hasWater(cell) && w.downstream[cell] == next {
					flows[way]++
				}
				if w.networks[cell]&w.networks[next]&scenario.Road != 0 {
					roads[way]++
				}
			}
		}
		for name, counts := range map[string]map[scenario.Vector]int{"water": flows, "road": roads} {
			var each []int
			for _, way := range layout.Directions() {
				each = append(each, counts[way])
			}
			if slices.Min(each) < 100 || slices.Max(each) > 2*slices.Min(each) {
				t.Errorf("in layout %d, the steps of %s in each direction are %v", layout, name, each)
			}
		}
	}
}
