package worldgen

import (
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"e2/engine/scenario"
)

func frame(width, height int) *scenario.Map {
	m := &scenario.Map{Width: width, Height: height}
	for _, name := range groundNames {
		m.Terrains = append(m.Terrains, scenario.Terrain{Name: name})
	}
	return m
}

var layouts = []scenario.Layout{scenario.Squares, scenario.EvenRows, scenario.OddRows, scenario.EvenColumns, scenario.OddColumns}

// laidOut gives a frame a layout, and the one more row or column that it may then need in order to wrap.
func laidOut(layout scenario.Layout, m *scenario.Map) *scenario.Map {
	if m.Layout = layout; !m.StaggerFits() {
		m.Width, m.Height = m.Width+m.Width%2, m.Height+m.Height%2
	}
	return m
}

// byTurns gives squares every other time, and the four kinds of hexes in between.
func byTurns(turn int) scenario.Layout { return layouts[turn%2*(1+turn/2%4)] }

func mustBuild(t *testing.T, r scenario.Recipe, m *scenario.Map) *world {
	t.Helper()
	w, err := build(r, m)
	if err != nil {
		t.Fatal(err)
	}
	return w
}

func natural(seed uint64, land int, climate string, roads, rivers, streams, population int) scenario.Recipe {
	return scenario.Recipe{Seed: seed, Land: land, Climate: climate, Roads: roads, Rivers: rivers, Streams: streams, Population: population}
}

func usual(seed uint64) scenario.Recipe {
	return natural(seed, 60, "temperate", 50, 50, 50, 50)
}

func hashOf(m *scenario.Map) string {
	hash := sha256.New()
	hash.Write(m.Cells)
	for _, networks := range m.Networks {
		hash.Write([]byte{byte(networks)})
	}
	for _, p := range m.Places {
		fmt.Fprintln(hash, p.Name, p.At, p.Label, p.Large, p.LabelLeft)
	}
	for _, r := range m.Regions {
		fmt.Fprintln(hash, r.Name, r.Areas)
	}
	return fmt.Sprintf("%x", hash.Sum(nil)[:8])
}

// Scenarios are written for these worlds. A change that alters a hash moves the ground under them.
func TestWorldsNeverChange(t *testing.T) {
	for _, c := range []struct {
		recipe        scenario.Recipe
		width, height int
		hash          string
	}{
		{usual(1), 10, 10, "a0b3ef5b6fe271e5"},
		{usual(1), 60, 40, "956ef7733df6d9f6"},
		{natural(2, 30, "wet", 100, 100, 100, 100), 90, 120, "740bdc02e70679ee"},
		{natural(3, 100, "dry", 20, 80, 10, 70), 50, 50, "a303efc44d730e85"},
		{natural(4, 85, "cold", 70, 10, 80, 20), 33, 71, "7992cf20147a9495"},
		{natural(5, 70, "rugged", 50, 50, 50, 50), 64, 64, "c61b5ab9d2a90225"},
		{natural(1<<64-1, 45, "varied", 50, 50, 50, 50), 1000, 150, "cd78178f721b0240"},
		{usual(6), 1000, 1000, "b5c1a8a43e6d18b2"},
	} {
		m, err := Generate(c.recipe, frame(c.width, c.height))
		if err != nil {
			t.Fatal(err)
		}
		if got := hashOf(m); got != c.hash {
			t.Errorf("%+v at %d×%d gives %s, not %s", c.recipe, c.width, c.height, got, c.hash)
		}
	}
}

func TestAnyRecipeGivesASoundWorld(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	amount := func() int { return []int{0, 1, 99, 100, dice.IntN(101), dice.IntN(101), dice.IntN(101)}[dice.IntN(7)] }
	side := func() int { return 1 + dice.IntN([]int{3, 15, 40, 100}[dice.IntN(4)]) }
	for turn := range 800 {
		r := natural(dice.Uint64(), amount(), climates[dice.IntN(len(climates))].name, amount(), amount(), amount(), amount())
		w := mustBuild(t, r, laidOut(byTurns(turn), frame(side(), side())))
		for _, check := range []func(*world) error{checkCoasts, checkWater, checkRoads, checkPlaces} {
			if err := check(w); err != nil {
				t.Fatalf("%+v at %d×%d in layout %d: %v", r, w.columns, w.rows, w.layout, err)
			}
		}
	}
}

func checkCoasts(w *world) error {
	for i, g := range w.ground {
		switch cell := int32(i); {
		case g == deepSea && w.touches(cell, w.isLand):
			return fmt.Errorf("the coast has no shallows at %v", w.at(cell))
		case !w.isLand(cell) && w.networks[cell] != 0:
			return fmt.Errorf("a network lies in the sea at %v", w.at(cell))
		}
	}
	if share := 100 * len(w.land) / w.cells(); w.cells() >= 400 && abs(share-w.Land) > 4 {
		return fmt.Errorf("%d%% is land", share)
	}
	return nil
}

func checkWater(w *world) error {
	for _, source := range w.land {
		if w.networks[source]&scenario.River != 0 && w.Rivers == 0 || w.networks[source]&scenario.Stream != 0 && w.Streams == 0 {
			return fmt.Errorf("%v has water that was not asked for", w.at(source))
		}
		for cell, steps := source, 0; w.hasWater(cell); steps++ {
			next := w.downstream[cell]
			if next == none && w.toEdge(cell) == 0 && len(w.land) == w.cells() {
				break
			}
			switch {
			case next == none || w.apart(w.at(cell), w.at(next)) != 1 || w.isLand(next) && !w.hasWater(next) || steps > w.cells():
				return fmt.Errorf("the water at %v does not reach the sea", w.at(cell))
			case w.touches(cell, func(side int32) bool { return w.hasWater(side) && side != next && w.downstream[side] != cell }):
				return fmt.Errorf("the water at %v touches other water that it does not join", w.at(cell))
			case w.height[next] > w.height[cell]:
				return fmt.Errorf("the water at %v runs uphill", w.at(cell))
			case w.networks[cell]&scenario.River != 0 && w.networks[next]&scenario.Stream != 0:
				return fmt.Errorf("the river at %v runs into a stream", w.at(cell))
			}
			cell = next
		}
	}
	return nil
}

func checkRoads(w *world) error {
	hasRoad := func(cell int32) bool { return w.networks[cell]&scenario.Road != 0 }
	for _, cell := range w.land {
		if hasRoad(cell) && (w.Roads == 0 || w.touching(cell, hasRoad) < 2 && w.ground[cell] < village) {
			return fmt.Errorf("a stray road is at %v", w.at(cell))
		}
	}
	network, _ := w.pieces(hasRoad)
	for i, a := range w.towns {
		for _, b := range w.towns[:i] {
			if w.Roads >= allJoined && w.mass[a.cell] == w.mass[b.cell] && (!hasRoad(a.cell) || network[a.cell] != network[b.cell]) {
				return fmt.Errorf("no road joins %s and %s", a.name, b.name)
			}
		}
	}
	return nil
}

func checkPlaces(w *world) error {
	taken := map[any]bool{}
	places, _ := w.gazetteer()
	for _, p := range places {
		cell, isTown := int32(p.At.Y*w.columns+p.At.X), strings.Contains(p.Name, "town")
		switch {
		case !IsPlaceName(p.Name) || taken[p.Name] || p.Label != "" && taken[p.Label] || !isTown && taken[cell]:
			return fmt.Errorf("%+v is misnamed or there twice", p)
		case isTown != (w.ground[cell] >= village) || w.hasWater(cell) || w.isLand(cell) == strings.Contains(p.Name, "sea"):
			return fmt.Errorf("%+v is on %s, or in water", p, groundNames[w.ground[cell]])
		}
		taken[p.Name], taken[p.Label], taken[cell] = true, true, true
	}
	return nil
}

// What the manual promises an author, whatever the seed.
func TestAWorldOfTwentyByTwentyHasEveryPlace(t *testing.T) {
	for seed := range uint64(600) {
		w := mustBuild(t, usual(seed), laidOut(byTurns(int(seed)), frame(20, 20)))
		at := map[string]scenario.Location{}
		places, halves := w.gazetteer()
		for _, p := range places {
			at[p.Name] = p.At
		}
		for _, name := range strings.Fields("town_3 west_town east_town north_town south_town middle_town west_12 east_12 north_12 south_12 middle_12 west_sea_6 east_sea_6 north_sea_6 south_sea_6 middle_sea_6") {
			if _, found := at[name]; !found {
				t.Fatalf("seed %d has no %s", seed, name)
			}
		}
		left, right := halves[west].Areas, halves[east].Areas
		if !left.Contains(at["west_town"]) || !right.Contains(at["east_town"]) || at["middle_town"] == at["west_town"] || at["middle_town"] == at["east_town"] {
			t.Errorf("seed %d has its west, middle and east at %v, %v and %v", seed, at["west_town"], at["middle_town"], at["east_town"])
		}
	}
}

func count(w *world, test func(cell int32) bool) int {
	return len(slices.DeleteFunc(slices.Clone(w.land), func(cell int32) bool { return !test(cell) }))
}

func TestMoreOfASettingGivesMoreOfIt(t *testing.T) {
	for name, set := range map[string]func(*scenario.Recipe) *int{
		"road": func(r *scenario.Recipe) *int { return &r.Roads }, "river": func(r *scenario.Recipe) *int { return &r.Rivers },
		"stream": func(r *scenario.Recipe) *int { return &r.Streams }, "village": func(r *scenario.Recipe) *int { return &r.Population },
	} {
		before := -1
		for _, amount := range []int{0, 15, 50, 100} {
			r := usual(7)
			*set(&r) = amount
			w := mustBuild(t, r, frame(120, 90))
			now := count(w, func(cell int32) bool {
				return groundNames[w.ground[cell]] == name || slices.ContainsFunc([]scenario.Network{scenario.Road, scenario.River, scenario.Stream},
					func(n scenario.Network) bool { return w.networks[cell]&n != 0 && n.String() == name })
			})
			if now <= before || amount == 0 && now > 0 {
				t.Errorf("at %d there are %d locations of %s, after %d", amount, now, name, before)
			}
			before = now
		}
	}
}

func TestClimatesShow(t *testing.T) {
	for climate, ruling := range map[string]ground{"temperate": plain, "cold": arctic, "dry": desert, "wet": forest, "rugged": broken} {
		r := usual(8)
		r.Climate = climate
		w := mustBuild(t, r, frame(80, 60))
		if n := count(w, func(cell int32) bool { return w.ground[cell] == ruling }); n < len(w.land)/4 {
			t.Errorf("a %s world has %d of %s in %d", climate, n, groundNames[ruling], len(w.land))
		}
	}
	r := usual(8)
	r.Climate = "varied"
	w := mustBuild(t, r, frame(80, 60))
	for g, north := range map[ground]bool{arctic: true, desert: false} {
		is := func(cell int32) bool { return w.ground[cell] == g }
		if inBand := count(w, func(cell int32) bool { return is(cell) && w.latitude(cell) > 500 == north }); inBand == 0 || inBand < count(w, is)*9/10 {
			t.Errorf("only %d of %d locations of %s are in their half", inBand, count(w, is), groundNames[g])
		}
	}
}

func TestBadRecipesAreRefused(t *testing.T) {
	for cause, change := range map[string]func(r *scenario.Recipe, m *scenario.Map){
		"not 0×0":          func(_ *scenario.Recipe, m *scenario.Map) { m.Width, m.Height = 0, 0 },
		`climate "balmy"`:  func(r *scenario.Recipe, _ *scenario.Map) { r.Climate = "balmy" },
		"and is 101":       func(r *scenario.Recipe, _ *scenario.Map) { r.Rivers = 101 },
		"an even number":   func(_ *scenario.Recipe, m *scenario.Map) { m.Layout, m.WrapX, m.Width = scenario.OddColumns, true, 9 },
		"terrain deep_sea": func(_ *scenario.Recipe, m *scenario.Map) { m.Terrains = nil },
	} {
		r, m := usual(1), frame(10, 10)
		change(&r, m)
		if _, err := Generate(r, m); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("the error is %v, and should say %s", err, cause)
		}
	}
}

func BenchmarkLargestWorld(b *testing.B) {
	for name, r := range map[string]scenario.Recipe{"usual": usual(1), "fullest": natural(1, 100, "varied", 100, 100, 100, 100)} {
		for grid, layout := range map[string]scenario.Layout{"squares": scenario.Squares, "hexes": scenario.EvenRows} {
			b.Run(name+"-"+grid, func(b *testing.B) {
				for b.Loop() {
					if _, err := Generate(r, laidOut(layout, frame(scenario.MaxMapSide, scenario.MaxMapSide))); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
