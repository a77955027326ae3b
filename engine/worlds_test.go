package engine_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"e2/engine"
	"e2/engine/ai"
	"e2/engine/scenario"
)

const newWorld = `
import "std/empire"
scenario fresh {
  technology empire
  map { size 40 30; generate { seed random; shape grown; cities 12; starts 2 } }
  side west; side east
  control west start_1
  control east start_2
  build start_1 fighter
  objective start_2 1 per_turn
  deploy west { army start_1 "Guard"; destroyer start_1 "Picket" }
  turn 2 { if controller(start_2) == east { reinforce east start_2 { army "Levy" } } }
  victory { conquest }
}`

func onNewWorld(t *testing.T, seed uint64, edits ...string) *engine.Game {
	g, _ := engine.New(compile(t, edited(t, newWorld, edits...)), engine.Setup{Seed: seed})
	return g
}

func ground(g *engine.Game) (terrains string) {
	m := g.Map()
	for at := range m.Bounds().Locations() {
		terrains += m.TerrainAt(at).Glyph
	}
	return terrains
}

func TestEachSeedHasItsOwnWorld(t *testing.T) {
	source := compile(t, newWorld)
	before, seen := source.Encode(), map[string]bool{}
	for seed := uint64(1); seed <= 6; seed++ {
		g, _ := engine.New(source, engine.Setup{Seed: seed})
		seen[ground(g)] = true
		playUntil(t, g, 3)
		starts, s := g.Map().Starts(), g.Scenario()
		got := []scenario.Location{unit(t, g, "Guard").At, unit(t, g, "Picket").At, s.Production[0].At, unit(t, g, "Levy").At, s.Objectives[0].At}
		if want := []scenario.Location{starts[0], starts[0], starts[0], starts[1], starts[1]}; !slices.Equal(got, want) {
			t.Errorf("seed %d: things are at %v, want %v", seed, got, want)
		}
		if g.Controller(starts[0]) != 0 || g.Controller(starts[1]) != 1 {
			t.Errorf("seed %d: the sides lack their cities", seed)
		}
	}
	if len(seen) != 6 || !bytes.Equal(before, source.Encode()) {
		t.Errorf("six games had %d worlds, or changed their scenario", len(seen))
	}
	if ground(onNewWorld(t, 77)) != ground(onNewWorld(t, 1, "seed random", "seed 77")) {
		t.Error("a game's seed, given to generate, makes another world")
	}
}

func TestAGameKeepsItsWorld(t *testing.T) {
	for name, c := range map[string]struct {
		edits  []string
		notice string
	}{
		"no edit":      {nil, ""},
		"a rule":       {[]string{"technology empire", "technology empire { cities { repair 3 } }"}, ""},
		"more cities":  {[]string{"cities 12", "cities 15"}, "recipe has changed"},
		"a size":       {[]string{"40 30", "30 50"}, "recipe has changed"},
		"a wrap":       {[]string{"40 30", "40 30; wrap both"}, "recipe has changed"},
		"a third side": {[]string{"starts 2", "starts 3"}, "the world has no start_3"},
	} {
		t.Run(name, func(t *testing.T) {
			g := onNewWorld(t, 9)
			if err := ai.Play(g, []ai.Level{ai.Easy, ai.Easy}, 8); err != nil {
				t.Fatal(err)
			}
			carried, notices := g.Reload(compile(t, edited(t, newWorld, c.edits...)))
			expectNotice(t, strings.Join(notices, "\n"), c.notice)
			playUntil(t, carried, 12)
			loaded, err := engine.Load(carried.Save())
			if err != nil {
				t.Fatal(err)
			}
			checkInvariants(t, loaded)
			again, err := loaded.Replay()
			if err != nil {
				t.Fatal(err)
			}
			if ground(again) != ground(onNewWorld(t, 9)) || !bytes.Equal(again.Save(), carried.Save()) {
				t.Error("the world or the game has changed")
			}
		})
	}
}
