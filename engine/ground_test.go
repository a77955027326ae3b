package engine_test

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"

	"e2/engine"
	"e2/engine/ai"
	"e2/engine/scenario"
)

// walledMelee gives the battle with every rule on a layout, with edges that events change and with fronts.
func walledMelee(t fataler, layout scenario.Layout, edits ...string) *scenario.Scenario {
	t.Helper()
	return melee(t, slices.Concat([]string{
		"grid {", "grid " + layout.String() + " {",
		"river B-4 G-4", "area fen A-5..H-9\nedge river left_of F-1 G-9; edge bridge around F-5; edge fortress around I-5; edge cliff right_of J-1 J-3",
		"technology melee {", "technology melee {\nchart movement {\n| | river_edge | cliff_edge |\n| * | add 3 | no |\n}\n" +
			"chart combat_terrain {\n| | river_edge | fortress_edge |\n| * | -3 | -5 |\n}",
		"erase road E-4;", "erase edge bridge around F-5; edge cliff around H-6; weather snow in fen;",
		"weather fog", "weather fog in fen; erase edge river between A-1..F-9 and G-1..L-9",
	}, edits)...)
}

// checkZones holds the zones that a game has kept up to those that a loaded one works out afresh.
func checkZones(t fataler, g *engine.Game) {
	t.Helper()
	loaded, err := engine.Load(g.Save())
	if err != nil {
		t.Fatalf("%v", err)
	}
	for side := range g.Scenario().Sides {
		kept, fresh := g.View(side), loaded.View(side)
		if !slices.Equal(kept.Map().Edges, fresh.Map().Edges) || !slices.Equal(kept.Map().Cells, fresh.Map().Cells) {
			t.Fatalf("side %d knows other ground once the game is loaded", side)
		}
		for at := range g.Map().Bounds().Locations() {
			if kept.InEnemyZone(at) != fresh.InEnemyZone(at) {
				t.Fatalf("side %d sees another zone at %v once the game is loaded", side, at)
			}
		}
	}
}

func TestGamesGoOnAcrossChangesOfLayoutAndEdges(t *testing.T) {
	edits := []*scenario.Scenario{melee(t), walledMelee(t, scenario.EvenRows, "rules sighting", "rules exploration sighting")}
	for layout := range scenario.OddColumns + 1 {
		edits = append(edits, walledMelee(t, layout))
	}
	for seed := range uint64(2 * len(edits)) {
		random := rand.New(rand.NewPCG(seed, 1))
		g, _ := engine.New(edits[seed/2], engine.Setup{Seed: seed, Sequencing: engine.Sequencing(seed % 2)})
		for !g.Over() {
			players := newTable(seed, ai.Random, ai.Easy, ai.Normal)
			for n := 60 + random.IntN(200); n > 0 && !g.Over(); n-- {
				apply(t, g, players.next(g))
			}
			checkZones(t, g)
			g, _ = g.Reload(edits[random.IntN(len(edits))])
			checkInvariants(t, g)
		}
		if again, err := g.Replay(); err != nil || !bytes.Equal(again.Save(), g.Save()) {
			t.Fatalf("the replay through the reloads comes to another state (%v)", err)
		}
	}
}

func TestAHeadingOutlastsAChangeOfLayout(t *testing.T) {
	g := underWay(t)
	order(t, g, engine.Head, "1st West Horse", "C-4")
	if horse := unit(t, g, "1st West Horse"); horse.At != at("H-4") {
		t.Fatalf("%+v", horse)
	}
	g, notices := reload(t, g, "size 10 10", "size 10 10; grid hex rows")
	for range 3 {
		endSide(t, g)
	}
	if horse := unit(t, g, "1st West Horse"); horse.At != at("J-4") || notices != "" {
		t.Errorf("%+v, with the notices %q", horse, notices)
	}
}
