package engine_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"e2/engine"
	"e2/engine/scenario"
)

// A narrow sea on whose shores every kind of unit meets every other.
const narrowSea = `import "std/winwar"
scenario narrows {
  map {
    grid %s {
      | P c P c ~ P
      | c C c c c c
      | P ~ P ~ P ~
      | ~ c ~ c ~ P
    }
    wrap east_west
    edge strait A-1 B-1
    edge isthmus C-2 D-2
  }
  technology winwar { economy { territory 6; wreck 50; factory { first 2 } } }
  side axis { force a { stock 60 }; force b { stock 60 } }
  side allies { force c { stock 60 } }
  side free { neutral }
  turn_order a c b
  territory A-1 { owner a; factories 14; capital; flak 5 }
  territory C-1 { owner b; factories 14; capital }
  territory C-3 { owner c; factories 14; capital; flak 5 }
  territory A-3 { owner c; factories 14 }
  deploy a { transport A-1 "t"; armor A-1; infantry A-1; carrier B-3 "cv"; fighter B-3; submarine B-3; bomber A-1; battleship B-1 }
  deploy b { infantry C-1 "x"; destroyer C-1; armor B-2; bomber C-1; transport E-1; infantry E-1 }
  deploy c { transport C-3; armor C-3; submarine D-3; destroyer D-3; battleship C-3; dive_bomber C-3; bomber A-3; infantry A-3 }
  deploy free { infantry E-3; destroyer E-3 }
  turn 4 { transfer "t" c; transfer "x" a; grant c 20 }
  turn 6 { transfer "cv" b; fill port D-2; fill coast F-1 }
  victory { turns 9; capitals 2 }
}`

func pick[T any](luck *rand.Rand, from []T) T { return from[luck.IntN(len(from))] }

// nationalWhim mixes purchases and orders for stacks into whim's.
func nationalWhim(g *engine.Game, luck *rand.Rand) engine.Command {
	command, v := whim(g, luck), g.View(g.NextSeat())
	if luck.IntN(4) > 0 {
		command.Kind = pick(luck, []engine.Kind{
			engine.Move, engine.Move, engine.Move, engine.Attack, engine.Attack, engine.Attack, engine.Bomb, engine.Sweep, engine.LoadCargo, engine.UnloadCargo,
			engine.Buy, engine.Buy, engine.Construct, engine.Improve,
		})
	} else if luck.IntN(12) == 0 {
		command.Kind = engine.EndTurn
	} else if luck.IntN(400) == 0 {
		command.Kind = engine.Resign
	} else if luck.IntN(30) == 0 {
		command.Kind = engine.Disband
	}
	if u, known := v.Unit(command.Unit); known {
		for other := range v.Stack(u.At) {
			if other.Force == u.Force && luck.IntN(3) == 0 {
				command.With = append(command.With, other.ID)
			}
		}
		if luck.IntN(6) == 0 {
			command.At = u.At
		}
	}
	if cities := v.Cities(); command.Kind >= engine.Buy && len(cities) > 0 {
		command.At = pick(luck, cities).At
	}
	if command.Kind > engine.Buy {
		command.Type = pick(luck, slices.Concat(scenario.InstallationNames(), scenario.MultipleNames()))
	}
	return command
}

func checkNations(t *rapid.T, g *engine.Game) {
	types, worth := g.Scenario().Technology.Types, make([]int, len(g.Scenario().Forces))
	for at := range g.Map().Bounds().Locations() {
		for u := range g.Stack(at) {
			if g.Load(u) > g.Capacity(u) || u.Moves < 0 || u.Moves+u.Used > u.Allowance {
				t.Fatalf("%+v is overloaded, or has points from nowhere", u)
			}
			ashore := func(u *engine.Unit) bool { return types[u.Type].Class == scenario.Land && u.Carrier == 0 }
			if ashore(u) && (!g.Map().IsLand(at) || g.SideAt(at) != g.SideOf(u)) {
				t.Fatalf("%s stands on ground that is not its side's", u.Name)
			}
		}
	}
	for _, territory := range g.Territories() {
		if territory.Owner != scenario.Nobody {
			worth[territory.Owner] += territory.Value
		}
	}
	for seat := range g.Seats() {
		v := g.View(seat)
		checkView(t, g, v)
		if !slices.Equal(v.Territories(), g.Territories()) {
			t.Fatalf("seat %d is wrong about the territories", seat)
		}
		for force := range worth {
			if account := v.Account(force); account.Stock < 0 || !v.Commands(force) && account != (engine.Account{}) || v.Holdings(force) != worth[force] {
				t.Fatalf("seat %d believes %+v and %d of force %d", seat, account, v.Holdings(force), force)
			}
		}
	}
}

func TestNationsHoldTheInvariantsThroughSavesAndReloads(t *testing.T) {
	for _, layout := range []string{"squares", "hex columns"} {
		playOnWhims(t, compile(t, fmt.Sprintf(narrowSea, layout)), nationalWhim, checkNations)
	}
}

func TestAlliesShareSightOnlyIfTheyAreMeantTo(t *testing.T) {
	s := compile(t, `import "std/winwar"
scenario apart {
  technology winwar
  map { size 12 3 }
  side axis { force a; force b }
  side allies
  turn_order a allies b
  deploy a { infantry A-1 }
  deploy b { infantry B-2; infantry G-2 }
  deploy allies { infantry H-2; infantry L-3 }
  victory { turns 2 }
}`)
	for visibility, want := range map[scenario.Visibility][2]int{scenario.OwnUnits: {1, 0}, scenario.AlliedUnits: {2, 1}, scenario.AllUnits: {2, 2}} {
		g, _ := engine.New(s, engine.Setup{Visibility: visibility})
		if got := [2]int{len(g.View(0).Allies()), len(g.View(0).Enemies())}; got != want {
			t.Errorf("with %v visible, a sees %v allies and enemies, not %v", visibility, got, want)
		}
	}
}

func narrowsAtWar(f *testing.F) *engine.Game {
	g, _ := engine.New(compile(f, fmt.Sprintf(narrowSea, "hex columns")), engine.Setup{Seed: 1})
	for luck := rand.New(rand.NewPCG(1, 0)); g.Turn() < 3 && !g.Over(); {
		_, _ = g.Apply(nationalWhim(g, luck)) // many are refused
	}
	return g
}

func FuzzNationsSave(f *testing.F) {
	save := narrowsAtWar(f).Save()
	f.Add(stateIn(save))
	f.Fuzz(func(t *testing.T, state []byte) {
		if g, err := engine.Load(withState(save, state)); err == nil {
			playOn(t, g)
		}
	})
}

// The technology's icons are most of the file, so the changes go to what comes before and after it.
func FuzzNationsScenario(f *testing.F) {
	file := narrowsAtWar(f).Source().Encode()
	start, end := bytes.Index(file, []byte("TECH")), bytes.LastIndex(file, []byte("SCEN"))
	f.Add(file[:start], file[end:])
	f.Fuzz(func(t *testing.T, head, tail []byte) {
		if s, err := scenario.Decode(reseal(slices.Concat(head, file[start:end], tail))); err == nil {
			g, _ := engine.New(s, engine.Setup{})
			playOn(t, g)
		}
	})
}
