package ai_test

import (
	"flag"
	"os"
	"slices"
	"strings"
	"testing"

	"e2/engine"
	"e2/engine/ai"
	"e2/engine/scenario"
	"e2/lang"
)

var nations = flag.Int("nations", 0, "play so many games of nations for each pairing, which takes minutes")

func TestHabitsOfNations(t *testing.T) { runTests(t, os.DirFS("testdata/nations"), "habits.e2") }

func TestMechanismsOfNationsSingly(t *testing.T) {
	runTests(t, os.DirFS("testdata/nations"), "singly.e2")
}

// mirror gives the small war of two equal nations, with some replacements in its source.
func mirror(t testing.TB, replacements ...string) *scenario.Scenario {
	source, err := os.ReadFile("testdata/nations/mirror.e2")
	if err != nil {
		t.Fatal(err)
	}
	return compiled(t, strings.NewReplacer(replacements...).Replace(string(source)))
}

func worldAtWar(t testing.TB) *scenario.Scenario {
	result := lang.Compile(os.DirFS("../../examples/winwar"), "winwar.e2")
	if lang.HasErrors(result.Diagnostics) {
		t.Fatal(result.Diagnostics)
	}
	return result.Scenarios[0]
}

// annals sums up some games of nations.
type annals struct {
	games, turns, byCapitals int
	// landings counts the convoys that unloaded, and assaults those of them that fought or took a territory by it.
	landings, assaults int
	aircraft, crashes  int
	cycles, shortages  int
}

func (a *annals) play(t testing.TB, s *scenario.Scenario, setup engine.Setup, levels ...ai.Level) (winner int) {
	g, _ := engine.New(s, setup)
	err := ai.Play(g, append(levels, ai.Random), ai.TurnLimit, func(events []engine.Event) {
		happened := map[engine.EventKind]int{}
		for _, e := range events {
			switch happened[e.Kind] = 1; {
			case e.Kind == engine.Crashed:
				a.crashes++
			case e.Kind == engine.Built && s.Technology.Types[e.Type].MustLand:
				a.aircraft++
			case e.Kind == engine.Produced && g.MayWin(e.Side) && g.Holdings(e.Force) > 0:
				if a.cycles++; g.Nations()[e.Force].Support < scenario.One {
					a.shortages++
				}
			}
		}
		a.landings += happened[engine.Landed]
		a.assaults += happened[engine.Landed] * max(happened[engine.Attacked], happened[engine.CityTaken])
	})
	if err != nil {
		t.Fatal(err)
	}
	if a.games, a.turns = a.games+1, a.turns+g.Turn(); g.Winner() != scenario.Nobody && g.Capitals(g.Winner()) >= s.Victory.Capitals {
		a.byCapitals++
	}
	return g.Winner()
}

// ladder plays each seed from both sides, and counts the wins of the better level.
func ladder(t *testing.T, s *scenario.Scenario, better, worse ai.Level, games int) (wins int) {
	for game := range games {
		levels := []ai.Level{worse, worse}
		levels[game%2] = better
		if new(annals).play(t, s, engine.Setup{Seed: uint64(*firstSeed + game/2)}, levels...) == game%2 {
			wins++
		}
	}
	t.Logf("%v wins %d of %d against %v", better, wins, games, worse)
	return wins
}

func TestEqualNationsFightToAnEnd(t *testing.T) {
	t.Parallel()
	var a annals
	for i, s := range []*scenario.Scenario{mirror(t), mirror(t, "grid {", "wrap east_west; grid hex rows {")} {
		for _, visibility := range []scenario.Visibility{scenario.OwnUnits, scenario.AlliedUnits, scenario.AllUnits} {
			a.play(t, s, engine.Setup{Seed: uint64(i) + uint64(visibility), Visibility: visibility}, ai.Normal, ai.Normal)
		}
	}
	if a.byCapitals < a.games-2 || a.assaults < a.games || a.aircraft == 0 || 50*a.crashes > a.aircraft || 20*a.shortages > a.cycles {
		t.Errorf("%+v", a)
	}
}

func TestTheLadderOfNations(t *testing.T) {
	for better := ai.Easy; better <= ai.Hard; better++ {
		t.Run(better.String(), func(t *testing.T) {
			if better == ai.Hard && *nations == 0 {
				t.Skip("pass -nations 100 to play it")
			}
			t.Parallel()
			if games := max(*nations, 6); 100*ladder(t, mirror(t), better, better-1, games) < 60*games {
				t.Error("that is less than 60%")
			}
		})
	}
}

func TestTheWorldAtWar(t *testing.T) {
	if *nations == 0 {
		t.Skip("pass -nations 100 to play it")
	}
	var a annals
	s := worldAtWar(t)
	for game := range *nations {
		a.play(t, s, engine.Setup{Seed: uint64(*firstSeed + game)}, ai.Normal, ai.Normal)
	}
	if t.Logf("%+v", a); 2*a.byCapitals <= a.games {
		t.Error("most games should end by capitals")
	}
}

func TestRandomSpends(t *testing.T) {
	g, _ := engine.New(mirror(t), engine.Setup{Seed: 1})
	err := ai.Play(g, []ai.Level{ai.Random, ai.Random, ai.Random}, 8)
	if bought := slices.DeleteFunc(slices.Clone(g.View(0).Records()), func(r engine.Record) bool { return r.Built == 0 }); err != nil || len(bought) < 3 {
		t.Errorf("it has bought %d types: %v", len(bought), err)
	}
}

func TestWhatANationCannotSeeChangesNoneOfItsOrders(t *testing.T) {
	orders := func(level ai.Level, replacements ...string) []string {
		g, _ := engine.New(mirror(t, replacements...), engine.Setup{Seed: 3})
		return ordersUntil(t, g, ai.New(level, 7), 2)
	}
	with := func(units string) []string {
		return []string{"  victory {", "deploy eastern { " + units + " }\nvictory {"}
	}
	unseen := append(with("armor S-9; armor S-9; battleship V-12; submarine A-4"), "force eastern { stock 10 }", "force eastern { stock 90 }")
	for level := range ai.Level(len(ai.LevelNames())) {
		want := orders(level)
		if !slices.Equal(orders(level, unseen...), want) {
			t.Errorf("%v: the orders differ", level)
		}
		if slices.Equal(orders(level, with("armor E-4; armor E-4")...), want) && level != ai.Random {
			t.Errorf("%v: enemies in plain sight make no difference", level)
		}
	}
}

// Seats that share a chart must play as those that have one each.
func TestNationsAskedCommandByCommandPlayTheSameGame(t *testing.T) {
	const turns = 12
	s, setup, levels := mirror(t), engine.Setup{Seed: 5}, []ai.Level{ai.Hard, ai.Normal, ai.Random}
	whole, _ := engine.New(s, setup)
	if err := ai.Play(whole, levels, turns); err != nil {
		t.Fatal(err)
	}
	stepped, _ := engine.New(s, setup)
	for seats := []*ai.Commander{ai.Seat(levels[0], setup, 0), ai.Seat(levels[1], setup, 1)}; stepped.Turn() <= turns && !stepped.Over(); {
		if _, err := stepped.Apply(seats[stepped.NextSeat()].Next(stepped.View(stepped.NextSeat()))); err != nil {
			t.Fatal(err)
		}
	}
	if !slices.Equal(whole.Save(), stepped.Save()) {
		t.Error("the games differ")
	}
}

// BenchmarkWorldAtWar plays whole games of seven nations, the engine's work included.
func BenchmarkWorldAtWar(b *testing.B) {
	var a annals
	for s := worldAtWar(b); b.Loop(); {
		a.play(b, s, engine.Setup{Seed: uint64(1 + a.games)}, ai.Normal, ai.Normal)
	}
	b.ReportMetric(b.Elapsed().Seconds()*1000/float64(a.turns), "ms/turn")
}
