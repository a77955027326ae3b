package ai_test

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"e2/engine"
	"e2/engine/ai"
	"e2/engine/scenario"
	"e2/lang"
)

var wars = flag.Int("wars", 0, "play so many games of conquest on whole worlds for each pairing, which takes minutes")

var firstSeed = flag.Int("seed", 1, "the first seed of the long runs")

// world describes a game of conquest on generated land.
type world struct {
	technology, shape, wrap      string
	width, height, cities, sides int
}

var (
	wholeWorld = world{"empire", "grown", "none", 100, 60, 66, 2}
	smallWorld = world{"empire", "grown", "none", 44, 30, 16, 2}
)

const warEconomy = `
technology war_economy extends ww2 {
  rules morale
  cities { repair 2 }
  unit infantry { captures; build 3 first 4 }
  unit ferry "Ferry" extends ship { speed 10; strength 10; carries 2 foot; build 6 }
  chart movement {
    |       | city |
    | ferry | 2    |
  }
}`

func (w world) source(seed int) string {
	text := fmt.Sprintf(`import "std/empire"; import "std/empiremaster"; import "std/ww2"%s
		scenario war { technology %s; victory { conquest }
		map { size %d %d; wrap %s; generate { seed %d; shape %s; cities %d; starts %d } }
		`, warEconomy, w.technology, w.width, w.height, w.wrap, seed, w.shape, w.cities, w.sides)
	for side := 1; side <= w.sides; side++ {
		text += fmt.Sprintf("side s%d; control s%[1]d start_%[1]d\n", side)
	}
	return text + "}"
}

func compiled(t testing.TB, source string) *scenario.Scenario {
	result := lang.Compile(fstest.MapFS{"a.e2": {Data: []byte(source)}}, "a.e2")
	if lang.HasErrors(result.Diagnostics) {
		t.Fatal(result.Diagnostics)
	}
	return result.Scenarios[0]
}

func (w world) start(t testing.TB, seed int) *engine.Game {
	g, _ := engine.New(compiled(t, w.source(seed)), engine.Setup{Seed: uint64(seed)})
	return g
}

// campaign is the outcome of some games, in each of which one side had the first level and the others the second.
type campaign struct {
	wins, losses int
	// lengths are those of the games that ended.
	lengths []int
	// crashes counts the aircraft that ran out of fuel, and aircraft those that were built.
	crashes, aircraft int
}

// wage plays each world once from every seat, unless the levels are the same.
func (w world) wage(t *testing.T, better, worse ai.Level, games, lastTurn int) (c campaign) {
	for game := range games {
		seed, side, levels := *firstSeed+game/w.sides, game%w.sides, slices.Repeat([]ai.Level{worse}, w.sides)
		if levels[side] = better; better == worse {
			seed = *firstSeed + game
		}
		g := w.start(t, seed)
		types := g.Scenario().Technology.Types
		err := ai.Play(g, levels, lastTurn, func(events []engine.Event) {
			for _, e := range events {
				if e.Kind != engine.Crashed && e.Kind != engine.Built || types[e.Type].Fuel == nil || types[e.Type].Missile != nil {
					continue
				}
				if e.Kind == engine.Crashed {
					c.crashes++
				} else {
					c.aircraft++
				}
			}
		})
		switch {
		case err != nil:
			t.Fatal(err)
		case !g.Over():
			t.Logf("seed %d, seat %d: no end", seed, side)
			continue
		case g.Winner() == side:
			c.wins++
		default:
			c.losses++
		}
		c.lengths = append(c.lengths, g.Turn())
	}
	slices.Sort(c.lengths)
	if len(c.lengths) > 0 {
		t.Logf("%v wins %d and loses %d of %d against %v; %d end, the median in turn %d; %d of %d aircraft run dry",
			better, c.wins, c.losses, games, worse, len(c.lengths), c.lengths[len(c.lengths)/2], c.crashes, c.aircraft)
	}
	return c
}

func TestWars(t *testing.T) {
	if *wars == 0 {
		t.Skip("pass -wars 100 to play them")
	}
	for name, pairing := range map[string]struct {
		world
		better, worse ai.Level
		wins, ends    int
	}{
		"easy":      {wholeWorld, ai.Easy, ai.Random, 85, 0},
		"normal":    {wholeWorld, ai.Normal, ai.Easy, 65, 0},
		"hard":      {wholeWorld, ai.Hard, ai.Normal, 60, 0},
		"equals":    {wholeWorld, ai.Normal, ai.Normal, 0, 90},
		"branching": {world{"empiremaster", "branching", "east_west", 100, 60, 66, 3}, ai.Normal, ai.Normal, 0, 0},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c := pairing.wage(t, pairing.better, pairing.worse, *wars, 600)
			if 100*c.wins < pairing.wins**wars || 100*len(c.lengths) < pairing.ends**wars {
				t.Errorf("the goal is to win %d%% and to end %d%%", pairing.wins, pairing.ends)
			}
		})
	}
}

func TestMechanisms(t *testing.T) { runTests(t, os.DirFS("testdata"), "mechanisms.e2") }

func TestCitiesWithoutGarrisonsAreTakenOverseas(t *testing.T) {
	g := world{"war_economy", "grown", "east_west", 30, 20, 8, 2}.start(t, 1)
	err := ai.Play(g, []ai.Level{ai.Normal, ai.Random}, 50)
	if cities := len(g.View(0).Cities()); err != nil || cities < 5 {
		t.Errorf("it has %d cities, and its own island has 3: %v", cities, err)
	}
}

func TestSmallWorldsAreConquered(t *testing.T) {
	const games = 3
	for _, w := range []world{smallWorld, {"empiremaster", "branching", "both", 36, 24, 12, 3}} {
		t.Run(w.technology, func(t *testing.T) {
			t.Parallel()
			if c := w.wage(t, ai.Normal, ai.Easy, games, 600); len(c.lengths) < games || 10*c.crashes > c.aircraft {
				t.Errorf("%+v", c)
			}
		})
	}
}

func TestRandomBuildsAndIsBeaten(t *testing.T) {
	g, built := smallWorld.start(t, 1), map[int]bool{}
	err := ai.Play(g, []ai.Level{ai.Random, ai.Hard}, 600)
	for unitType, record := range g.View(0).Records() {
		if record.Built > 0 {
			built[unitType] = true
		}
	}
	if err != nil || g.Winner() != 1 || len(built) < 2 {
		t.Errorf("side %d wins, and random has built the types %v: %v", g.Winner(), built, err)
	}
}

func TestAWarGoesOnFromItsSaves(t *testing.T) {
	g := smallWorld.start(t, 2)
	for !g.Over() && g.Turn() < 600 {
		// Every command must be legal, and each commander lasts only ten turns.
		seats := []*ai.Commander{ai.Seat(ai.Normal, g.Setup(), 0), ai.Seat(ai.Random, g.Setup(), 1)}
		for last := g.Turn() + 10; !g.Over() && g.Turn() < last; {
			if _, err := g.Apply(seats[g.NextSeat()].Next(g.View(g.NextSeat()))); err != nil {
				t.Fatal(err)
			}
		}
		var err error
		if g, err = engine.Load(g.Save()); err != nil {
			t.Fatal(err)
		}
	}
	if g.Winner() != 0 {
		t.Errorf("the winner in turn %d is side %d", g.Turn(), g.Winner())
	}
}

// ordersUntil lists what a commander gives in the first seat up to a turn, while the second passes.
func ordersUntil(t *testing.T, g *engine.Game, first *ai.Commander, lastTurn int) (all []string) {
	for g.Turn() <= lastTurn {
		command := engine.Command{Kind: engine.EndTurn, Seat: g.Seats()[1].Name}
		if g.Awaits(0) {
			command = first.Next(g.View(0))
			all = append(all, fmt.Sprint(command))
		}
		if _, err := g.Apply(command); err != nil {
			t.Fatal(err)
		}
	}
	return all
}

func TestTheUnexploredChangesNoOrder(t *testing.T) {
	orders := func(source string) []string {
		g, _ := engine.New(compiled(t, source), engine.Setup{})
		return ordersUntil(t, g, ai.New(ai.Normal, 1), 30)
	}
	const source = `import "std/empire"
		scenario s { technology empire; map { size 30 9; fill deep_sea J-1..L-9; fill city B-3 G-7 AC-5 MORE }
		side west; side east; control west B-3; control east AC-5; victory { conquest } }`
	want := orders(strings.Replace(source, "MORE", "", 1))
	if !slices.Equal(want, orders(strings.Replace(source, "MORE", "N-2 P-8", 1))) {
		t.Error("cities over the sea change the orders")
	}
	if slices.Equal(want, orders(strings.Replace(source, "MORE", "D-4", 1))) {
		t.Error("a city next door does not")
	}
}

// BenchmarkConquest plays the first 200 turns of both sides on whole worlds, the engine's work included.
func BenchmarkConquest(b *testing.B) {
	var worlds []*scenario.Scenario
	for seed := 1; seed <= 10; seed++ {
		worlds = append(worlds, compiled(b, wholeWorld.source(seed)))
	}
	turns := 0
	for b.Loop() {
		for seed, s := range worlds {
			g, _ := engine.New(s, engine.Setup{Seed: uint64(seed)})
			if err := ai.Play(g, []ai.Level{ai.Normal, ai.Normal}, 200); err != nil {
				b.Fatal(err)
			}
			turns += 2 * (g.Turn() - 1)
		}
	}
	b.ReportMetric(float64(turns)/b.Elapsed().Seconds(), "side-turns/s")
}
