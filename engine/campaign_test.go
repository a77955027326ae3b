package engine_test

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"e2/engine"
	"e2/engine/scenario"
)

// A crowded little world in which everything is built at once.
const crowdedWorld = `import "std/empiremaster"
scenario archipelago {
  map {
    grid {
      | C . ~ ~ ~ . C ~ ~ ~ C .
      | . C ~ ~ ~ C . ~ ~ ~ . C
      | ~ ~ ~ C ~ ~ ~ ~ C ~ ~ ~
      | ~ ~ ~ . . ~ ~ . . ~ ~ ~
      | C . ~ ~ C ~ ~ ~ ~ ~ . C
      | . C ~ ~ ~ ~ C . ~ ~ C .
    }
    wrap east_west
  }
  technology empiremaster {
    unit army { build 1 }; unit fighter { build 1; fuel 8 }; unit transport { build 1 }; unit submarine { build 1 }
    unit carrier { build 1 }; unit cruiser { build 1 }; unit helicopter { build 1; fuel 4 }; unit radar { build 1 }
    unit cruise_missile { build 1 }; unit nuke { build 4 }
  }
  side a; side b; side c
  control a A-1..B-2 A-5..B-6
  control b F-1..G-2 G-6
  control c K-1..L-2 K-5..L-6
  deploy a { transport C-2 "t"; army C-2; army C-2 "x" }
  turn 5 { transfer "t" b }
  turn 7 { transfer "x" c; fill city D-4; fill clear G-1; damage A-1..L-6 1 }
  victory { conquest; turns 12 }
}`

// whim gives any command at all, which is often refused.
func whim(g *engine.Game, luck *rand.Rand) engine.Command {
	s, v := g.Scenario(), g.View(g.NextSeat())
	anywhere := func() scenario.Location { return s.Map.Location(luck.IntN(len(s.Map.Cells))) }
	kinds := []engine.Kind{
		engine.Move, engine.Move, engine.Move, engine.Move, engine.Attack, engine.Pursue, engine.Patrol, engine.Clear, engine.Resume, engine.GoHome, engine.Head,
		engine.Wander, engine.Explore, engine.Sentry, engine.LoadCargo, engine.UnloadCargo, engine.Build, engine.FlightPath, engine.Berserk, engine.WakeFor, engine.EndTurn,
	}
	command := engine.Command{
		Kind: kinds[luck.IntN(len(kinds))], Seat: v.Seats()[v.Seat()].Name, At: anywhere(), Route: []scenario.Location{anywhere()},
		Type: s.Technology.Types[luck.IntN(len(s.Technology.Types))].Name, On: luck.IntN(4) == 0, Wake: scenario.WakeReasons(luck.IntN(4)),
	}
	if friends := v.Friends(); len(friends) > 0 {
		u := friends[luck.IntN(len(friends))]
		if command.Unit, command.Target = u.ID, friends[luck.IntN(len(friends))].ID; luck.IntN(2) == 0 {
			command.At = s.Map.Shift(u.At, pick(luck, s.Map.Layout.Directions()))
		}
	}
	if cities := v.Cities(); command.Kind >= engine.Build && len(cities) > 0 {
		command.At = cities[luck.IntN(len(cities))].At
	}
	return command
}

func checkCampaign(t *rapid.T, g *engine.Game) {
	for at := range g.Map().Bounds().Locations() {
		stack := slices.Collect(g.Stack(at))
		standing := slices.DeleteFunc(slices.Clone(stack), func(u *engine.Unit) bool { return u.Carrier != 0 })
		carried := 0
		for _, u := range standing {
			if carried += len(g.Cargo(u)); len(g.Cargo(u)) > g.Capacity(u) || u.Force != stack[0].Force {
				t.Fatalf("%s is overloaded, or among strangers", u.Name)
			}
		}
		if len(standing) > 1 && !g.IsCity(at) && at != scenario.At(6, 0) || len(standing)+carried != len(stack) {
			t.Fatalf("%d units stand at %v, and %d are aboard nothing there", len(standing), at, len(stack)-len(standing)-carried)
		}
		for side := range g.Scenario().Sides {
			v := g.View(side)
			if _, ours := v.CityAt(at); ours != (g.IsCity(at) && g.SideAt(at) == side) {
				t.Fatalf("side %d is wrong about its city at %v", side, at)
			}
			if !v.IsExplored(at) && (v.Map().TerrainAt(at).Name != scenario.Unexplored().Name || v.Controller(at) != scenario.Nobody) {
				t.Fatalf("side %d knows something of the unexplored %v", side, at)
			}
		}
	}
	for side := range g.Scenario().Sides {
		checkView(t, g, g.View(side))
	}
}

func TestCampaignsHoldTheInvariantsThroughSavesAndReloads(t *testing.T) {
	playOnWhims(t, compile(t, crowdedWorld), whim, checkCampaign)
}

func playOnWhims(t *testing.T, s *scenario.Scenario, whim func(*engine.Game, *rand.Rand) engine.Command, check func(*rapid.T, *engine.Game)) {
	rapid.Check(t, func(t *rapid.T) {
		seed := rapid.Uint64().Draw(t, "seed")
		luck := rand.New(rand.NewPCG(seed, 0))
		g, _ := engine.New(s, engine.Setup{Seed: seed, Visibility: scenario.Visibility(seed % 4)})
		for steps := 0; !g.Over(); steps++ {
			if _, err := g.Apply(whim(g, luck)); err == nil && steps%4 == 0 {
				check(t, g)
			}
			if steps%150 != 149 {
				continue
			}
			loaded, err := engine.Load(g.Save())
			if err != nil || !bytes.Equal(loaded.Save(), g.Save()) {
				t.Fatalf("the save does not load as it was (%v)", err)
			}
			if g = loaded; steps%300 == 299 {
				g, _ = g.Reload(s)
				check(t, g)
			}
		}
		if again, err := g.Replay(); err != nil || !bytes.Equal(again.Save(), g.Save()) {
			t.Fatalf("the replay comes to another state (%v)", err)
		}
	})
}
