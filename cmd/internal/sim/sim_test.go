package sim

import (
	"encoding/json"
	"fmt"
	"math/big"
	"math/rand/v2"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"e2/cmd/internal/project"
	"e2/engine"
	"e2/engine/ai"
	"e2/engine/scenario"
	"e2/lang"
)

const skirmish = `
scenario skirmish {
  map { size 6 2 }
  technology {
    combat { effectiveness 50 }
    unit foot { speed 4; strength 20 }
    unit guards { speed 4; strength 40 }
    unit gun { speed 2; strength 10; fire { strength 100; range 5; accuracy 100; cost 1 } }
    chart movement {
      |   | clear |
      | * | 1     |
    }
  }
  side west; side east
  control east D-1..F-2
  objective D-2 3 per_turn
  objective F-2 3 per_turn
  deploy west { foot B-1 "Van"; gun A-1 "Battery"; foot B-2 "Scout"; foot A-2 "Cook" }
  deploy east { foot C-1; guards C-1 }
  turn 2 { reinforce east F-1 { foot } }
  turn 3 { fill deep_sea F-2 }
  when turn == 2 { }
  when turn == 2 { }
  when turn == 9 { }
  victory { turns 4 }
}
`

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func compiled(t testing.TB, source string) *scenario.Scenario {
	result := lang.Compile(fstest.MapFS{"a.e2": {Data: []byte(source)}}, "a.e2")
	if lang.HasErrors(result.Diagnostics) {
		t.Fatal(result.Diagnostics)
	}
	return result.Scenarios[0]
}

func played(t testing.TB, s *scenario.Scenario, plan Plan, part Part, jobs int) *Study {
	study := must(New(s, plan))
	if err := study.Run(part, jobs, func(int, int) {}); err != nil {
		t.Fatal(err)
	}
	return study
}

func TestWatcherCreditsEachBlow(t *testing.T) {
	s := compiled(t, skirmish)
	w := newWatcher(s, 4, newTally(s))
	w.begin(engine.New(w.scenario, engine.Setup{}))
	order := func(kind engine.Kind, name, where string) {
		unit, _ := w.game.UnitNamed(name)
		at, _ := scenario.ParseLocation(where)
		w.see(must(w.game.Apply(engine.Command{Kind: kind, Seat: "west", Unit: unit.ID, At: at})))
	}
	order(engine.Attack, "Van", "C-1") // it deals 5 to each, and takes 10 and 20, which is 10 more than it has
	order(engine.Fire, "Battery", "C-1")
	for !w.game.Over() {
		if w.game.Turn() == 2 && w.game.NextSeat() == 0 {
			order(engine.Move, "Scout", "D-2")
		}
		w.see(must(w.game.Apply(engine.Command{Kind: engine.EndTurn, Seat: w.scenario.Sides[w.game.NextSeat()].Name})))
	}
	w.end(0)

	got := Tally{}
	got.Troops, got.Events, got.Fights, got.Losses = w.tally.Troops, w.tally.Events[2:], w.tally.Fights, w.tally.Losses
	want := Tally{
		Troops: [][]Troops{
			{{Fielded: 3, Attacks: 1, Dealt: 10, Taken: 20, Lost: 1}, {}, {Fielded: 1, Shots: 1, Dealt: 15, Kills: 1}},
			{{Fielded: 2, Defences: 1, Dealt: 6, Taken: 20, Lost: 1}, {Fielded: 1, Defences: 1, Dealt: 14, Taken: 5, Kills: 1}, {}},
		},
		Events: []Event{{Counts{2: 1}, Counts{w.game.Winner(): 1}}, {Counts{2: 1}, Counts{w.game.Winner(): 1}}, {Counts{}, Counts{}}},
		Fights: Counts{2: 2}, Losses: Counts{1: 1, 2: 1},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
	objectives := []Objective{
		{Captures: 1, Contested: 1, Final: Counts{0: 1}, Changes: []Counts{{2: 1, 5: -1}, {1: 1, 2: -1}}},
		{Final: Counts{}, Changes: []Counts{{}, {1: 1, 3: -1}}},
	}
	if !reflect.DeepEqual(w.tally.Objectives, objectives) {
		t.Errorf("the objectives are %+v", w.tally.Objectives)
	}
}

func TestWatcherFollowsExitsTransfersAndDamageByEvent(t *testing.T) {
	s := compiled(t, strings.Replace(skirmish, "victory {", `
		exit "Scout" A-1..B-2 1
		exit "Scout" B-2 4
		turn 2 { damage "Battery" 10; transfer "Cook" east }
		objective D-2 1 at_end for west
		victory {`, 1))
	w := newWatcher(s, 4, newTally(s))
	w.begin(engine.New(s, engine.Setup{}))
	for name, where := range map[string]string{"Scout": "B-2", "Van": "C-1"} {
		unit, _ := w.game.UnitNamed(name)
		at, _ := scenario.ParseLocation(where)
		w.see(must(w.game.Apply(engine.Command{Kind: engine.Move, Seat: "west", Unit: unit.ID, At: at})))
	}
	for !w.game.Over() {
		w.see(must(w.game.Apply(engine.Command{Kind: engine.EndTurn, Seat: s.Sides[w.game.NextSeat()].Name})))
	}
	w.end(0)
	west, east := w.tally.Troops[0], w.tally.Troops[1]
	if !slices.Equal(w.tally.Exits, []Exit{{}, {Games: 1, Units: 1, Turns: 1}}) || west[0].Exited != 1 || len(w.tally.Objectives) != 2 {
		t.Errorf("%+v", w.tally)
	}
	// East struck last, but the battery is not its kill.
	if west[2] != (Troops{Fielded: 1, Taken: 10, Lost: 1}) || east[0].Kills+east[1].Kills != 1 || east[0].Fielded != 3 {
		t.Errorf("west %+v, east %+v", west, east)
	}
}

func TestTalliesAddUpAndDoNotDependOnJobs(t *testing.T) {
	s := compiled(t, skirmish)
	for _, sequencing := range []engine.Sequencing{engine.Sequential, engine.Parallel} {
		plan := Plan{Games: 40, Seed: 3, Sequencing: sequencing, Levels: []ai.Level{ai.Random, ai.Random}}
		one := played(t, s, plan, Whole, 1).Tallies[0]
		if many := played(t, s, plan, Whole, 5).Tallies[0]; !reflect.DeepEqual(one, many) {
			t.Errorf("%v: five jobs give another tally than one", sequencing)
		}
		var sides [2]Troops
		for side, types := range one.Troops {
			for _, troops := range types {
				sides[side].Add(troops)
			}
		}
		// East has no guns, so all that it suffers comes from the enemy.
		if west, east := sides[0], sides[1]; west.Dealt != east.Taken || west.Kills != east.Lost || east.Dealt > west.Taken || east.Taken == 0 || !one.suits(s, 40) {
			t.Errorf("%v: %+v", sequencing, sides)
		}
	}
}

func TestComparedGamesAreThoseThatAPlayerGetsWithTheOption(t *testing.T) {
	s := must(project.LoadScenario("../../e2c/testdata/ridge", "")).Scenario
	plan := Plan{Games: 6, Levels: []ai.Level{ai.Normal, ai.Normal}, Options: map[string]bool{"stuart": true}, Compare: []string{"mud"}}
	want := Moments{Squares: new(big.Int)}
	for seed := range uint64(plan.Games) {
		lead := func(mud bool) int64 {
			g, _ := engine.New(s, engine.Setup{Seed: seed, Options: map[string]bool{"stuart": true, "mud": mud}})
			if err := ai.Play(g, plan.Levels, s.Victory.Turns, func([]engine.Event) {}); err != nil {
				t.Fatal(err)
			}
			return g.Lead(0)
		}
		want.add(lead(false) - lead(true))
	}
	if got := played(t, s, plan, Whole, 2).Tallies[1].Contrast.Lead; got.Sum != want.Sum || got.Squares.Cmp(want.Squares) != 0 || want.Squares.Sign() == 0 {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAStoppedGameCountsNothingOfTheNextTurn(t *testing.T) {
	tally := played(t, compiled(t, skirmish), Plan{Games: 2, Levels: []ai.Level{ai.Random, ai.Random}, MaxTurns: 1}, Whole, 1).Tallies[0]
	if tally.Unfinished() != 2 || tally.Lengths.Sum != 2 || len(tally.Events[2].Turns) != 0 {
		t.Errorf("%+v", tally)
	}
}

func TestSpreadIsBoundedAndTheSameInAnyOrder(t *testing.T) {
	luck := rand.New(rand.NewPCG(1, 2))
	for _, span := range []int64{1, 50, maxBuckets, maxBuckets + 1, 1 << 40} {
		var whole Spread
		var parts [3]Spread
		values := make([]int64, 5000)
		for i := range values {
			values[i] = luck.Int64N(span) - span/2
			game := &Game{Number: i}
			whole.add(values[i], game)
			parts[luck.IntN(len(parts))].add(values[i], game)
		}
		parts[2].merge(&parts[0])
		parts[2].merge(&parts[1])
		if !reflect.DeepEqual(whole, parts[2]) || len(whole.Buckets) > maxBuckets {
			t.Errorf("a span of %d gives %d buckets, or others when merged", span, len(whole.Buckets))
		}
		median, bucket := whole.Percentile(50)
		exact := slices.Sorted(slices.Values(values))[len(values)/2-1]
		first := slices.IndexFunc(values, func(v int64) bool { return v>>whole.shift() == exact>>whole.shift() })
		if exact < median || exact >= median+whole.Width() || bucket.First.Number != first {
			t.Errorf("a span of %d has the median %d in game %d, not %d in %d", span, median, bucket.First.Number, exact, first)
		}
	}
}

func TestATallyStopsGrowing(t *testing.T) {
	s := compiled(t, "scenario s { map { size 1 1 }; technology {}; side a; side b; victory { turns 2 } }")
	size := func(games int) int {
		return len(must(json.Marshal(played(t, s, Plan{Games: games, Levels: []ai.Level{ai.Random, ai.Random}}, Whole, 2).Tallies)))
	}
	if few, many := size(100), size(499); many > few {
		t.Errorf("100 games take %d bytes, and 499 take %d", few, many)
	}
}

// BenchmarkTutorial plays a study of b.N games.
func BenchmarkTutorial(b *testing.B) {
	s := must(project.LoadScenario("../../../examples/tutorial", "")).Scenario
	for _, cores := range []int{1, 2} {
		b.Run(fmt.Sprint("cores=", cores), func(b *testing.B) {
			defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(cores))
			b.ReportAllocs()
			played(b, s, Plan{Games: b.N, Seed: 1, Levels: []ai.Level{ai.Normal, ai.Normal}}, Whole, cores)
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "games/s")
		})
	}
}
