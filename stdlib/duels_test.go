package stdlib_test

import (
	"fmt"
	"slices"
	"testing"
	"testing/fstest"

	"e2/engine"
	"e2/engine/scenario"
	"e2/lang"
)

var technologies = []string{"ancient", "medieval", "muskets", "sail", "ww2", "modern", "fantasy"}

const (
	duelTurns = 16
	duelSeeds = 3
)

// grounds are strips of land with the sea along them, so that any two types can meet.
var grounds = []struct{ land, sea string }{{"clear", "deep_sea"}, {"forest", "shallow_sea"}}

func arena(t *testing.T, technology, land, sea string) *scenario.Scenario {
	t.Helper()
	source := fmt.Sprintf(`import "std/%[1]s"
		scenario arena {
		  technology %[1]s { rules morale }
		  map { size 7 2 %s; fill %s A-2..G-2 }
		  side west
		  side east
		  victory { turns %d }
		}`, technology, land, sea, duelTurns)
	result := lang.Compile(fstest.MapFS{"arena.e2": {Data: []byte(source)}}, "arena.e2")
	if lang.HasErrors(result.Diagnostics) {
		t.Fatal(result.Diagnostics[0].Text(false))
	}
	return result.Scenarios[0]
}

// duel sets two units six locations apart. Each fires if it can and else closes in, until one is destroyed or
// demoralized. It gives the side that is left, or Nobody.
func duel(ground *scenario.Scenario, types [2]int, seed uint64) int {
	s := *ground
	for side, unitType := range types {
		kind := &s.Technology.Types[unitType]
		s.Units = append(s.Units, scenario.Unit{
			Name: s.Sides[side].Name, Type: unitType, Force: side, At: scenario.At(6*side, int(kind.Class)), Strength: kind.Strength, FireStrength: kind.MaxFireStrength(),
		})
	}
	if s.Validate() != nil {
		return scenario.Nobody // one of them cannot stand on this ground
	}
	g, _ := engine.New(&s, engine.Setup{Seed: seed})
	for !g.Over() {
		side := g.NextSeat()
		for act(g, side) {
		}
		for side := range 2 {
			if u, alive := g.UnitNamed(s.Sides[side].Name); !alive || u.Demoralized {
				return 1 - side
			}
		}
		g.Apply(engine.Command{Kind: engine.EndTurn, Seat: s.Sides[side].Name})
	}
	return scenario.Nobody
}

func act(g *engine.Game, side int) (acted bool) {
	sides := g.Scenario().Sides
	u, alive := g.UnitNamed(sides[side].Name)
	enemy, stands := g.UnitNamed(sides[1-side].Name)
	if !alive || !stands || enemy.Demoralized {
		return false
	}
	tries := []engine.Command{{Kind: engine.Attack, At: enemy.At}, {Kind: engine.Move, At: u.At.Plus(scenario.At(max(-1, min(1, enemy.At.X-u.At.X)), 0))}}
	if shot := g.Shot(u, enemy); u.FireStrength > 0 && shot.Damage() > 0 {
		tries = slices.Insert(tries, 0, engine.Command{Kind: engine.Fire, At: enemy.At})
	}
	moves := u.Moves
	for _, command := range tries {
		command.Seat, command.Unit = sides[side].Name, u.ID
		if len(u.Orders) > 0 && u.Orders[0].Kind == command.Kind && u.Orders[0].At == command.At {
			command.Kind = engine.Resume
		}
		if _, err := g.Apply(command); err == nil {
			return u.Moves < moves
		}
	}
	return false
}

// beats tells whether a type wins two thirds of its duels with another on one of the grounds, whoever moves first.
func beats(arenas []*scenario.Scenario, a, b int) bool {
	return slices.ContainsFunc(arenas, func(ground *scenario.Scenario) bool {
		wins := 0
		for seed := range uint64(duelSeeds) {
			if duel(ground, [2]int{a, b}, seed) == 0 {
				wins++
			}
			if duel(ground, [2]int{b, a}, seed) == 1 {
				wins++
			}
		}
		return 3*wins >= 2*2*duelSeeds
	})
}

// A type's use is to beat some other that fights, or else to supply. A ship is no counter to troops, who need not
// stand on the shore. Run with -v for who beats whom.
func TestEveryUnitTypeHasAUseAndACounter(t *testing.T) {
	for _, name := range technologies {
		t.Run(name, func(t *testing.T) {
			var arenas []*scenario.Scenario
			for _, ground := range grounds {
				arenas = append(arenas, arena(t, name, ground.land, ground.sea))
			}
			types := arenas[0].Technology.Types
			prey, counters := make([][]string, len(types)), make([][]string, len(types))
			for a := range types {
				for b := range types {
					isUse, isCounter := !types[b].Supplies, types[a].Class == scenario.Land || types[b].Class == scenario.Sea
					if wanted := isUse && prey[a] == nil || isCounter && counters[b] == nil; a == b || !wanted && !testing.Verbose() || !beats(arenas, a, b) {
						continue
					}
					if isUse {
						prey[a] = append(prey[a], types[b].Name)
					}
					if isCounter {
						counters[b] = append(counters[b], types[a].Name)
					}
				}
			}
			for i, kind := range types {
				t.Logf("%s beats %v, and loses to %v", kind.Name, prey[i], counters[i])
				if prey[i] == nil && !kind.Supplies {
					t.Errorf("%s has no use", kind.Name)
				}
				if counters[i] == nil {
					t.Errorf("%s has no counter", kind.Name)
				}
			}
		})
	}
}
