package preview

import (
	"slices"
	"strconv"
	"testing"

	"e2/cmd/internal/forecast"
	"e2/cmd/internal/project"
	"e2/engine"
	"e2/engine/scenario"
)

// load gives a scenario with no triggers, which a preview leaves out.
func load(t *testing.T, path string) *scenario.Scenario {
	t.Helper()
	loaded, err := project.LoadScenario(path, "")
	if err != nil {
		t.Fatal(err)
	}
	loaded.Scenario.Events = slices.DeleteFunc(loaded.Scenario.Events, func(e scenario.Event) bool { return e.IsTrigger() })
	return loaded.Scenario
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestMarchesKeepToThePlayedGame(t *testing.T) {
	s := load(t, "../../../examples/tutorial")
	for _, c := range [][2]string{{"248th Cavalry", "bailey"}, {"Miners' Company", "M-10"}, {"Quartermaster", "deckers"}} {
		who, to := must(FindUnit(s, c[0])), must(FindLocation(s.Map, c[1]))
		var foretold, played []string
		for _, step := range must(MarchTo(s, who, to, WhatIf{})).Steps {
			foretold = append(foretold, step.To+" on "+strconv.Itoa(step.Turn))
		}
		g, _ := engine.New(s, engine.Setup{})
		turn, command := 1, engine.Command{Kind: engine.Move, Seat: s.Sides[0].Name, Unit: who.ID, At: to}
		for ; !g.Over(); command = (engine.Command{Kind: engine.EndTurn, Seat: s.Sides[max(g.NextSeat(), 0)].Name}) {
			for _, event := range must(g.Apply(command)) {
				if event.Kind == engine.TurnBegan {
					turn = event.Amount
				} else if event.Kind == engine.Moved && event.Unit == who.ID {
					played = append(played, event.At.String()+" on "+strconv.Itoa(turn))
				}
			}
		}
		if !slices.Equal(foretold, played) {
			t.Errorf("%s was to go\n%v\nand went\n%v", c[0], foretold, played)
		}
	}
}

func TestProspectsKeepToPlayedGames(t *testing.T) {
	s := must(project.LoadScenario("../../e2c/testdata/ridge", "")).Scenario.With(nil)
	const games = 400
	arrived := map[string][]float64{"Doles": make([]float64, 6), "Stragglers": make([]float64, 6)}
	for seed := range uint64(games) {
		for g, _ := engine.New(s, engine.Setup{Seed: seed}); !g.Over(); {
			for name := range arrived {
				if _, there := g.UnitNamed(name); there && g.NextSeat() == 1 {
					arrived[name][g.Turn()] += 1.0 / games
				}
			}
			must(g.Apply(engine.Command{Kind: engine.EndTurn, Seat: s.Sides[g.NextSeat()].Name}))
		}
	}
	prospects := Prospects(s)
	for name, shares := range arrived {
		by := must(FindUnit(s, name)).By
		p := prospects[slices.IndexFunc(prospects, func(p Prospect) bool { return p.Action == by })]
		for turn, share := range shares {
			if miss := share - p.Chance(turn); miss < -0.07 || miss > 0.07 {
				t.Errorf("%s had come by turn %d in %.2f of the games, against a chance of %.2f", name, turn, share, p.Chance(turn))
			}
		}
	}
}

func TestChancesKeepToPlayedCombats(t *testing.T) {
	s := load(t, "../../e2c/testdata/ford")
	guards, picket, st := must(FindUnit(s, "Guards")), must(FindUnit(s, "Picket")), newStage(s, 1)
	m := must(meet(st, must(st.unit(guards)), must(st.unit(picket))))
	_, defences := forecast.Combat(m.Game, &m.attacker, m.defenders)
	foretold := defences[0]

	const games = 2000
	seen := map[engine.EventKind]float64{}
	for seed := range uint64(games) {
		g, _ := engine.New(s, engine.Setup{Seed: seed})
		// The attack costs more than one turn's points, and night would fall before the rest was paid.
		u, _ := g.UnitNamed("Guards")
		u.Moves = scenario.Whole(6)
		for _, event := range must(g.Apply(engine.Command{Kind: engine.Attack, Seat: "blue", Unit: guards.ID, At: picket.At})) {
			if event.Unit == picket.ID {
				seen[event.Kind] += 1.0 / games
			}
		}
	}
	for kind, chance := range map[engine.EventKind]float64{
		engine.Demoralized: foretold.Demoralized, engine.Retreated: foretold.Retreats, engine.Destroyed: foretold.Destroyed,
	} {
		if miss := seen[kind] - chance; miss < -0.03 || miss > 0.03 {
			t.Errorf("event %d came in %.3f of the games, against a chance of %.3f", kind, seen[kind], chance)
		}
	}
}
