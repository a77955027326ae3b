package worldgen

import (
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"e2/engine/scenario"
)

func wrapped(width, height int, x, y bool) *scenario.Map {
	m := frame(width, height)
	m.WrapX, m.WrapY = x, y
	for i := range m.Terrains {
		if ground(i) <= shallowSea {
			m.Terrains[i].Class = scenario.Sea
		}
	}
	return m
}

// walk gives the steps from a location to each that is as wet or as dry, by the map's own idea of neighbours.
func walk(m *scenario.Map, from scenario.Location) map[scenario.Location]int {
	steps := map[scenario.Location]int{from: 0}
	for queue := []scenario.Location{from}; len(queue) > 0; queue = queue[1:] {
		for next := range m.Neighbours(queue[0]) {
			if _, seen := steps[next]; !seen && m.IsLand(next) == m.IsLand(from) {
				steps[next], queue = steps[queue[0]]+1, append(queue, next)
			}
		}
	}
	return steps
}

func tally(m *scenario.Map, test func(scenario.Location) bool) (n int) {
	for at := range m.Bounds().Locations() {
		if test(at) {
			n++
		}
	}
	return n
}

func isCity(m *scenario.Map) func(scenario.Location) bool {
	return func(at scenario.Location) bool { return m.TerrainAt(at).Name == "city" }
}

func checkOneSea(m *scenario.Map) error {
	sea := m.Location(slices.IndexFunc(m.Cells, func(g uint8) bool { return ground(g) <= shallowSea }))
	if open, all := len(walk(m, sea)), tally(m, func(at scenario.Location) bool { return !m.IsLand(at) }); open != all {
		return fmt.Errorf("only %d of %d locations of sea join", open, all)
	}
	return nil
}

func TestWorldsToConquerAreFair(t *testing.T) {
	for turn := range 80 {
		seed := uint64(turn / 2)
		r := scenario.Recipe{Seed: seed, Shape: scenario.Grown + scenario.Shape(seed%2), Land: 30, Cities: 66, Starts: 2 + int(seed/2%2)}
		m, err := Generate(r, laidOut(layouts[turn%2*(1+turn/20)], wrapped(100, 60, seed/4%2 == 1, seed/8%2 == 1)))
		if err == nil {
			err = checkOneSea(m)
		}
		if err != nil {
			t.Fatalf("%+v: %v", r, err)
		}
		city, starts := isCity(m), m.Starts()
		ports := tally(m, func(at scenario.Location) bool { return city(at) && m.IsCoast(at) })
		if land := tally(m, m.IsLand); tally(m, city) != 66 || ports < 30 || land < 1750 || land > 1800 || len(starts) != r.Starts {
			t.Errorf("%+v: %d cities, %d ports, %d of land, %d starts", r, tally(m, city), ports, land, len(starts))
		}
		var atHome []int
		for i, start := range starts {
			home := walk(m, start)
			atHome = append(atHome, tally(m, func(at scenario.Location) bool { return home[at] > 0 && city(at) }))
			if tally(m, func(at scenario.Location) bool { return home[at] > 0 && home[at] <= 12 && city(at) }) == 0 || !city(start) || !m.IsCoast(start) {
				t.Errorf("%+v: %v is no port with a neighbour", r, start)
			}
			for _, rival := range starts[:i] {
				if home[rival] > 0 || m.Steps(start, rival) < 18 {
					t.Errorf("%+v: %v and %v are %d steps apart, or share their land", r, start, rival, m.Steps(start, rival))
				}
			}
		}
		if slices.Min(atHome) != slices.Max(atHome) || atHome[0] < 5 {
			t.Errorf("%+v: the starts can walk to %v cities", r, atHome)
		}
	}
}

func TestLandCrossesOnlyTheEdgesThatWrap(t *testing.T) {
	var across, down int
	for seed := range uint64(8) {
		m, _ := Generate(scenario.Recipe{Seed: seed, Shape: scenario.Grown, Land: 35}, wrapped(60, 40, true, false))
		across += tally(m, func(at scenario.Location) bool { return at.X == 0 && m.IsLand(at) && m.IsLand(scenario.At(59, at.Y)) })
		down += tally(m, func(at scenario.Location) bool { return at.Y%39 == 0 && m.IsLand(at) })
	}
	if across < 40 || down > 0 {
		t.Errorf("%d locations join across the seam, and %d lie on the other edges", across, down)
	}
}

func TestAnyRecipeOfCitiesIsMetOrRefused(t *testing.T) {
	dice, met := rand.New(rand.NewPCG(3, 4)), 0
	side := func() int { return 3 + dice.IntN([]int{3, 15, 60}[dice.IntN(3)]) }
	for turn := range 1000 {
		r := usual(dice.Uint64())
		r.Shape, r.Land, r.Continents, r.Starts = scenario.Shape(dice.IntN(3)), min(dice.IntN(110), 100), dice.IntN(8), 1+dice.IntN(5)
		r.Cities = dice.IntN(2) * (r.Starts + dice.IntN(20))
		m, err := Generate(r, laidOut(byTurns(turn), wrapped(side(), side(), dice.IntN(2) == 0, dice.IntN(2) == 0)))
		if err != nil {
			continue
		}
		if met++; r.Shape != scenario.Natural {
			err = checkOneSea(m)
		}
		starts, cities := m.Starts(), tally(m, isCity(m))
		sound := len(starts) == r.Starts && (r.Cities == 0 || cities == r.Cities) && len(m.Places) == cities+r.Starts
		for _, start := range starts {
			sound = sound && isCity(m)(start) && m.IsCoast(start)
		}
		if err != nil || !sound {
			t.Fatalf("%+v at %d×%d: %d cities, starts at %v: %v", r, m.Width, m.Height, cities, starts, err)
		}
	}
	if met < 250 {
		t.Errorf("only %d recipes were met", met)
	}
}

func TestWorldsOfCitiesNeverChange(t *testing.T) {
	hash := sha256.New()
	for shape := range scenario.Shape(len(scenario.ShapeNames())) {
		r := usual(5)
		r.Shape, r.Land, r.Starts = shape, 35, 3
		m, err := Generate(r, wrapped(120, 80, shape == scenario.Branching, false))
		if err != nil {
			t.Fatal(err)
		}
		fmt.Fprintln(hash, m.Cells, m.Places)
	}
	if got, want := fmt.Sprintf("%x", hash.Sum(nil)[:8]), "6fec7af9a89f704d"; got != want {
		t.Errorf("the hash is %s, not %s", got, want)
	}
}

func BenchmarkContinents(b *testing.B) {
	for _, shape := range []scenario.Shape{scenario.Grown, scenario.Branching} {
		for _, m := range []*scenario.Map{frame(100, 60), frame(scenario.MaxMapSide, scenario.MaxMapSide)} {
			b.Run(fmt.Sprint(shape, "-", m.Width), func(b *testing.B) {
				for b.Loop() {
					if _, err := Generate(scenario.Recipe{Seed: 1, Shape: shape, Land: 30, Starts: 4}, m); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}

func TestNaturalLandRunsOnAcrossAWrap(t *testing.T) {
	var coastsAtSeam, coastsInside, landAtSeam int
	for seed := range uint64(20) {
		m, err := Generate(scenario.Recipe{Seed: seed, Land: 50, Climate: "temperate"}, wrapped(60, 40, true, false))
		if err != nil {
			t.Fatal(err)
		}
		for y := range m.Height {
			isLand := func(x int) bool { return m.IsLand(scenario.At(x, y)) }
			for count, holds := range map[*int]bool{&coastsAtSeam: isLand(0) != isLand(59), &coastsInside: isLand(29) != isLand(30), &landAtSeam: isLand(0)} {
				if holds {
					*count++
				}
			}
		}
	}
	if coastsAtSeam > 2*coastsInside || landAtSeam < 20*40/4 {
		t.Errorf("the seam has %d coasts, against %d in the middle, and %d locations of land", coastsAtSeam, coastsInside, landAtSeam)
	}
}
