package engine_test

import (
	"bytes"
	"flag"
	"os"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"e2/engine"
	"e2/engine/ai"
	"e2/engine/scenario"
)

func TestMain(m *testing.M) {
	// The same games on every run; pass -rapid.seed for others.
	_ = flag.Set("rapid.seed", "1")
	_ = flag.Set("rapid.checks", "40")
	_ = flag.Set("rapid.nofailfile", "true")
	os.Exit(m.Run())
}

func bothSequencings(t *testing.T, property func(*rapid.T, engine.Setup)) {
	for _, sequencing := range []engine.Sequencing{engine.Sequential, engine.Parallel} {
		t.Run(sequencing.String(), rapid.MakeCheck(func(t *rapid.T) {
			handicaps := map[string]int{"red": rapid.IntRange(-10, 10).Draw(t, "handicap")}
			property(t, engine.Setup{Seed: rapid.Uint64().Draw(t, "seed"), Sequencing: sequencing, Handicaps: handicaps})
		}))
	}
}

func drawTable(t *rapid.T) table {
	levels := rapid.SliceOfN(rapid.SampledFrom([]ai.Level{ai.Random, ai.Random, ai.Easy, ai.Normal}), 3, 3).Draw(t, "levels")
	return newTable(rapid.Uint64().Draw(t, "whims"), levels...)
}

func checkInvariants(t fataler, g *engine.Game) {
	t.Helper()
	s := g.Scenario()
	for at := range g.Map().Bounds().Locations() {
		stack := slices.Collect(g.Stack(at))
		if len(stack) > s.Technology.Stack {
			t.Fatalf("%d units stand at %v", len(stack), at)
		}
		if !g.Map().IsLand(at) && g.Controller(at) != scenario.Nobody {
			t.Fatalf("the sea at %v is controlled", at)
		}
		for _, u := range stack {
			kind := s.Technology.Types[u.Type]
			switch {
			case u.At != at || u.Force != stack[0].Force:
				t.Fatalf("%+v is in the stack at %v", u, at)
			case u.Strength <= kind.KillLevel || u.Strength > u.MaxStrength(&kind) || u.FireStrength < 0 || u.FireStrength > kind.MaxFireStrength():
				t.Fatalf("%+v has an impossible strength", u)
			case u.Moves < 0 || u.Moves > u.Allowance || u.Fatigue < 0 || u.Fatigue > 10:
				t.Fatalf("%+v has impossible points or fatigue", u)
			case !kind.HasMode(u.Mode) || u.Unsupplied && u.Mode == scenario.Entrenched:
				t.Fatalf("%+v is in an impossible mode", u)
			case g.Map().IsLand(at) && g.Controller(at) != u.Force:
				t.Fatalf("%+v does not control its own location", u)
			}
		}
	}
	for side := range s.Sides {
		checkView(t, g, g.View(side))
	}
}

// checkView holds what a side knows to the truth: all of its own, and of the enemy nothing false and nothing secret.
func checkView(t fataler, g *engine.Game, v *engine.View) {
	t.Helper()
	own := func(units []*engine.Unit) int {
		return len(slices.DeleteFunc(slices.Clone(units), func(u *engine.Unit) bool { return !v.Commands(u.Force) }))
	}
	for at := range g.Map().Bounds().Locations() {
		truth, known := slices.Collect(g.Stack(at)), slices.Collect(v.Stack(at))
		if len(known) > len(truth) || own(known) != own(truth) {
			t.Fatalf("side %d knows %d of the %d units at %v", v.Side(), len(known), len(truth), at)
		}
		for _, u := range known {
			i := slices.IndexFunc(truth, func(real *engine.Unit) bool { return real.ID == u.ID })
			switch {
			case u.IsContact():
				if u.ID != 0 || u.Name != "" || u.Strength != 0 || u.Mode != scenario.Standard {
					t.Fatalf("the contact %+v gives itself away", u)
				}
			case i < 0 || u.Strength != truth[i].Strength || u.Mode != truth[i].Mode || u.Disordered() != truth[i].Disordered() || u.Fatigue != truth[i].Fatigue:
				t.Fatalf("side %d wrongly believes %+v", v.Side(), u)
			case !v.Commands(u.Force) && (u.Orders != nil || u.Moves != 0 || u.Used != 0):
				t.Fatalf("side %d knows the orders of %+v", v.Side(), u)
			case v.Commands(u.Force) && (u.Carrier != truth[i].Carrier || u.Sortied != truth[i].Sortied || u.Moves != truth[i].Moves || len(u.Orders) != len(truth[i].Orders) || u.FireStrength != truth[i].FireStrength):
				t.Fatalf("side %d believes %+v of its own %+v", v.Side(), u, truth[i])
			}
		}
	}
}

func TestRandomGamesHoldTheInvariantsAndReplay(t *testing.T) {
	s := melee(t)
	bothSequencings(t, func(t *rapid.T, setup engine.Setup) {
		g, _ := engine.New(s, setup)
		for players := drawTable(t); !g.Over(); {
			apply(t, g, players.next(g))
			checkInvariants(t, g)
		}
		again, err := g.Replay()
		if err != nil || !bytes.Equal(again.Save(), g.Save()) {
			t.Fatalf("the replay comes to another state (%v)", err)
		}
	})
}

func TestALoadedGameHasTheSameFuture(t *testing.T) {
	s := melee(t)
	bothSequencings(t, func(t *rapid.T, setup engine.Setup) {
		g, _ := engine.New(s, setup)
		every := rapid.IntRange(20, 90).Draw(t, "commands between saves")
		var loaded *engine.Game
		for players, commands := drawTable(t), 0; !g.Over(); commands++ {
			if commands%every == 0 {
				var err error
				if loaded, err = engine.Load(g.Save()); err != nil {
					t.Fatalf("%v", err)
				}
			}
			command := players.next(g)
			if want, got := apply(t, g, command), apply(t, loaded, command); !reflect.DeepEqual(want, got) {
				t.Fatalf("after loading, %+v gives\n%+v\nand not\n%+v", command, got, want)
			}
		}
		if !bytes.Equal(loaded.Save(), g.Save()) {
			t.Fatalf("the loaded game ends in another state")
		}
	})
}

func TestARefusedCommandChangesNothing(t *testing.T) {
	s := melee(t)
	bothSequencings(t, func(t *rapid.T, setup engine.Setup) {
		g, _ := engine.New(s, setup)
		ids := []scenario.UnitID{0, 1}
		for _, recruit := range s.Roster() {
			ids = append(ids, recruit.ID)
		}
		location := rapid.Custom(func(t *rapid.T) scenario.Location {
			return scenario.At(rapid.IntRange(-1, 12).Draw(t, "x"), rapid.IntRange(-1, 9).Draw(t, "y"))
		})
		for range 40 {
			before := g.Save()
			_, err := g.Apply(engine.Command{
				Kind: engine.Kind(rapid.IntRange(0, 15).Draw(t, "kind")), Seat: rapid.SampledFrom([]string{"west", "east", "hills", "nobody"}).Draw(t, "side"),
				Unit: rapid.SampledFrom(ids).Draw(t, "unit"), Target: rapid.SampledFrom(ids).Draw(t, "target"), At: location.Draw(t, "at"),
				Route: rapid.SliceOfN(location, 0, 2).Draw(t, "route"), Mode: scenario.Mode(rapid.IntRange(0, 3).Draw(t, "mode")),
			})
			if err != nil && !bytes.Equal(before, g.Save()) {
				t.Fatalf("%v, yet the game changed", err)
			}
			checkInvariants(t, g)
		}
	})
}

func TestEditsInMidGameHoldTheInvariants(t *testing.T) {
	var edits []*scenario.Scenario
	for _, edit := range [][]string{
		nil,
		{"rules sighting supply morale", "rules none\nstack 3"},
		{"scout", "ranger", "speed 6", "speed 2", "strength 20", "strength 10"},
		{"side hills", "side aaa", "hills", "aaa", "green", "teal"},
		{"side west { force blue; force green { efficiency +2 } }", "", "side hills", "side hills\nside west { force green; force blue }"},
		{"; transit { speed 11; class sea }", "", " { mode transit }", "", "stream G-5 G-6 L-6", "fill deep_sea G-1..G-9; size 14 11"},
		{"foot I-5; foot I-5", "foot I-5", "rules sighting", "stack 1; rules sighting", "; fire { strength 8; range 3 }", ""},
	} {
		edits = append(edits, melee(t, edit...))
	}
	bothSequencings(t, func(t *rapid.T, setup engine.Setup) {
		g, _ := engine.New(edits[0], setup)
		for !g.Over() {
			players := drawTable(t)
			for n := rapid.IntRange(30, 90).Draw(t, "commands"); n > 0 && !g.Over(); n-- {
				apply(t, g, players.next(g))
			}
			g, _ = g.Reload(rapid.SampledFrom(edits).Draw(t, "edit"))
			checkInvariants(t, g)
		}
		loaded, err := engine.Load(g.Save())
		if err != nil {
			t.Fatalf("%v", err)
		}
		if again, err := loaded.Replay(); err != nil || !bytes.Equal(again.Save(), g.Save()) {
			t.Fatalf("the replay through the reloads comes to another state (%v)", err)
		}
	})
}
