package engine_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"e2/engine"
	"e2/engine/scenario"
)

// questions asks a view what a screen would.
func questions(v *engine.View, probe engine.Command) (answers []string) {
	say := func(what string, values ...any) { answers = append(answers, what+": "+fmt.Sprintf("%+v", values)) }
	say("turn", v.Seat(), v.Turn(), v.NextSeat(), v.Over(), v.Winner(), v.Weather(), v.LastSeen(), v.InSight(), v.Territories(), v.Map().Edges, v.Map().Places)
	for side := range v.Scenario().Sides {
		say("score", v.Score(side), v.Capitals(side))
	}
	for force := range v.Scenario().Forces {
		say("account", v.Account(force))
	}
	for _, city := range v.Cities() {
		say("city", city.At, city.Type, city.Work, city.Bought, v.Yield(city))
	}
	for at := range v.Map().Bounds().Locations() {
		say(at.String(), v.Map().TerrainAt(at).Name, v.Map().NetworksAt(at), v.Controller(at), v.InEnemyZone(at), v.IsExplored(at))
		for u := range v.Stack(at) {
			say("unit", u.ID, u.Name, u.Type, u.Force, u.Strength, u.Mode, u.Moves, u.Carrier, u.Fuel, u.Orders)
		}
	}
	for _, u := range v.Friends() {
		say(u.Name, v.Path(u, probe.At), v.Projected(u).At, len(v.PlansFor(u)), v.Fitness(u))
	}
	probe.Seat = v.Seats()[v.Seat()].Name
	say("refusal", v.Check(probe))
	return answers
}

func mirrorOf(t fataler, g *engine.Game, v *engine.View) *engine.Mirror {
	t.Helper()
	m, err := engine.NewMirror(g.Outline(v.Side()), v.Report())
	if err != nil {
		t.Fatalf("%v", err)
	}
	return m
}

func TestAMirrorAnswersAsItsViewDoes(t *testing.T) {
	narrows := fmt.Sprintf(narrowSea, "hex columns")
	for name, c := range map[string]struct {
		scenario   *scenario.Scenario
		sequencing engine.Sequencing
		whim       func(*engine.Game, *rand.Rand) engine.Command
	}{
		"battle":             {melee(t), engine.Sequential, whim},
		"parallel battle":    {melee(t), engine.Parallel, whim},
		"campaign":           {compile(t, crowdedWorld), engine.Sequential, whim},
		"nations":            {compile(t, narrows), engine.Sequential, nationalWhim},
		"unexplored nations": {compile(t, edited(t, narrows, "winwar { economy", "winwar { rules sighting exploration; economy")), engine.Sequential, nationalWhim},
	} {
		t.Run(name, func(t *testing.T) {
			for seed := range uint64(3) {
				luck := rand.New(rand.NewPCG(seed, 0))
				g, _ := engine.New(c.scenario, engine.Setup{Seed: seed, Sequencing: c.sequencing, Visibility: scenario.Visibility(seed)})
				mirrors := map[int]*engine.Mirror{}
				compare := func(v *engine.View, probe engine.Command) {
					if mirrors[v.Side()] == nil {
						mirrors[v.Side()] = mirrorOf(t, g, v)
					} else if err := mirrors[v.Side()].Update(v.Report()); err != nil {
						t.Fatal(err)
					}
					want, got := questions(v, probe), questions(mirrors[v.Side()].View(), probe)
					for i := range want {
						if i >= len(got) || want[i] != got[i] {
							t.Fatalf("on turn %d the view says\n%s\nand its mirror\n%s", g.Turn(), want[i], got[min(i, len(got)-1)])
						}
					}
				}
				for steps := 0; !g.Over(); steps++ {
					command := c.whim(g, luck)
					if steps%16 == 0 {
						compare(g.View(luck.IntN(len(g.Seats()))), command)
						compare(g.View(g.NextSeat()), command)
					}
					_, _ = g.Apply(command) // many are refused
				}
				compare(g.Overview(0), engine.Command{})
			}
		})
	}
}

func TestAMirrorKeepsItsUnitsInPlace(t *testing.T) {
	g, _ := engine.New(compile(t, ambush), engine.Setup{Seed: 77})
	m := mirrorOf(t, g, g.View(0))
	a := m.View().Friends()[0]
	order(t, g, engine.Move, "a", "C-5")
	if err := m.Update(g.View(0).Report()); err != nil || a.At != at("C-5") {
		t.Errorf("the unit is at %v (%v)", a.At, err)
	}
	if m.Setup().Seed != 0 {
		t.Error("the mirror has the seed")
	}
}

// sent lists all that a mirror of the first side is given while nobody does anything but, maybe, a hidden unit.
func sent(t *testing.T, source string, seed uint64, restless string) [][]byte {
	g, _ := engine.New(compile(t, source), engine.Setup{Seed: seed})
	all := [][]byte{g.Outline(0)}
	for !g.Over() {
		if all = append(all, g.View(0).Report()); g.NextSeat() == 1 && restless != "" {
			u := unit(t, g, restless)
			apply(t, g, engine.Command{Kind: engine.Move, Seat: "east", Unit: u.ID, At: scenario.At(u.At.X, 1-min(u.At.Y, 1))})
		} else if g.NextSeat() == 0 && g.Turn() == 2 {
			order(t, g, engine.Move, "a", "B-6")
		}
		endSide(t, g)
	}
	return all
}

func TestAMirrorIsSentTheSameBytesWhateverIsHidden(t *testing.T) {
	source := edited(t, ambush, "  control west", "  control east M-1..AD-9\n  control west", "  victory", "  when turn == 2 { plan west defend A-1..C-9 }\n  victory")
	want := sent(t, source, 1, "")
	unseen := edited(t, source, `foot W-5 "hidden"`, `spy U-2 "scout"; foot X-5; foot X-6`, "Z-2", "Y-8", "Lie low.", "Attack!",
		"  when turn == 2 { replace", "  when turn == 1 { message east \"Soon.\" }\n  when turn == 1 { replace")
	if !slices.EqualFunc(want, sent(t, unseen, 2, "scout"), bytes.Equal) {
		t.Error("the bytes tell of the enemy, the triggers or the seed")
	}
	if slices.EqualFunc(want, sent(t, edited(t, source, "W-5", "F-5"), 1, ""), bytes.Equal) {
		t.Error("the bytes do not tell of an enemy in sight")
	}
}

func TestAMirrorIsSentNothingOfTheUnexplored(t *testing.T) {
	given := func(source string) []byte {
		g, _ := engine.New(compile(t, source), engine.Setup{})
		return slices.Concat(g.Outline(0), g.View(0).Report())
	}
	source := edited(t, ambush, "rules sighting supply", "rules sighting exploration", "size 30 9", "size 30 9; fill forest Y-9; place lair Z-9 \"The Lair\"")
	if want := given(source); bytes.Contains(want, []byte("Lair")) || !bytes.Equal(want, given(edited(t, source, "forest Y-9", "forest T-1..V-2; road Q-1 Q-9"))) {
		t.Error("the bytes tell of ground that has not been seen")
	}
}

func TestAMirrorRefusesTheReportOfAnotherGame(t *testing.T) {
	g, _ := engine.New(compile(t, ambush), engine.Setup{})
	other, _ := engine.New(melee(t), engine.Setup{})
	m := mirrorOf(t, g, g.View(0))
	if err := m.Update(other.View(0).Report()); err == nil || !strings.Contains(err.Error(), "not valid") {
		t.Errorf("got %v", err)
	}
	if !bytes.Equal(m.View().Report(), g.View(0).Report()) {
		t.Error("the refused report changed the mirror")
	}
}

func FuzzMirror(f *testing.F) {
	g := narrowsAtWar(f)
	m := mirrorOf(f, g, g.View(0))
	f.Add(g.View(0).Report())
	f.Fuzz(func(_ *testing.T, report []byte) {
		if m.Update(report) == nil {
			questions(m.View(), engine.Command{Kind: engine.Buy, Type: "armor"})
		}
	})
}
