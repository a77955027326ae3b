package forecast_test

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"e2/cmd/internal/forecast"
	"e2/cmd/internal/project"
	"e2/engine"
	"e2/engine/scenario"
)

var shore, port = scenario.Location{X: 0, Y: 0}, scenario.Location{X: 1, Y: 0}

// harbour has red's units on the shore or in the port beside it, and blue's in the port.
func harbour(t testing.TB, red, blue string) *scenario.Scenario {
	path := filepath.Join(t.TempDir(), "harbour.e2")
	source := fmt.Sprintf(`import "std/winwar"
scenario harbour {
  technology winwar
  map { grid {
    | c P c P
    | C c c c
  } }
  side axis { force red { stock 50; land_level 1.3 } }
  side allies { force blue { stock 50 } }
  territory A-2 5 { owner red }
  territory B-1 5 { owner blue; flak 6 }
  territory D-1 5 { owner blue }
  deploy red { %s }
  deploy blue { %s }
  victory { turns 5 }
}`, red, blue)
	if err := os.WriteFile(path, []byte(source), 0o644); err != nil {
		t.Fatal(err)
	}
	loaded, err := project.LoadScenario(path, "")
	if err != nil {
		t.Fatal(err, loaded.Diagnostics)
	}
	return loaded.Scenario
}

func many(count int, kind string, at scenario.Location) (source string) {
	for range count {
		source += fmt.Sprintf("%s %v; ", kind, at)
	}
	return source
}

func TestOneShotEachWayByHand(t *testing.T) {
	g, _ := engine.New(harbour(t, "infantry A-1", "infantry B-1"), engine.Setup{})
	clash := forecast.Volley(g, slices.Collect(g.Stack(shore)), port)
	got := []float64{clash.Cleared, clash.Repulsed, clash.Attackers[0].Lost, clash.Defenders[0].Lost}
	if want := []float64{0.26 * 0.7, 0.3, 0.3, 0.26}; clash.Sampled || !slices.EqualFunc(got, want, func(a, b float64) bool { return math.Abs(a-b) < 1e-9 }) {
		t.Errorf("got %v, want %v", got, want)
	}
	factors := fmt.Sprint(forecast.SalvoFactors(clash.Attackers[0].Aims[0].Salvo, clash.Defenders[0].Aims[0].Salvo))
	if want := "[{attack or defense [20 30]} {technology level [×1.3 ]} {chance to hit [26% 30%]}]"; factors != want {
		t.Errorf("got %s, want %s", factors, want)
	}
}

func TestForecastsKeepToPlayedVolleys(t *testing.T) {
	for name, c := range map[string]struct {
		red, blue      string
		lands, sampled bool
	}{
		"through flak":    {red: "armor A-1; infantry A-1; bomber A-1; bomber A-1", blue: "infantry B-1; fighter B-1; destroyer B-1"},
		"a first strike":  {red: many(3, "submarine", shore) + "battleship A-1", blue: "battleship B-1; destroyer B-1; infantry B-1"},
		"from a carrier":  {red: "carrier A-1; fighter A-1; dive_bomber A-1", blue: "battleship B-1"},
		"a great battle":  {red: many(9, "armor", shore) + many(6, "infantry", shore) + many(4, "bomber", shore), blue: many(6, "infantry", port) + "fighter B-1", sampled: true},
		"a landing":       {red: convoy(1), blue: "infantry B-1; armor B-1", lands: true},
		"a great landing": {red: convoy(4), blue: many(5, "infantry", port) + many(2, "armor", port), lands: true, sampled: true},
	} {
		t.Run(name, func(t *testing.T) {
			const games = 600
			s := harbour(t, c.red, c.blue)
			var clash forecast.Clash
			var cleared float64
			lost := map[[2]int]float64{}
			for seed := range uint64(games) {
				g, _ := engine.New(s, engine.Setup{Seed: seed})
				v, kind := g.View(0), engine.Attack
				_, _ = order(g, engine.LoadCargo) // refused where there is no hold
				if c.lands {
					_, _ = order(g, engine.Move)
					kind = engine.UnloadCargo
				}
				if seed == 0 && c.lands {
					clash = forecast.Assault(v, v.Landers(leaders(g)))
				} else if seed == 0 {
					clash = forecast.Volley(v, leaders(g), port)
				}
				events, err := order(g, kind)
				if err != nil {
					t.Fatal(err)
				}
				volleys, entered := 0, false
				for _, e := range events {
					if e.Kind == engine.Attacked {
						volleys++
					}
					if volleys > 1 && !c.lands {
						break
					}
					if entered = entered || e.Kind == engine.Moved || e.Kind == engine.Landed; e.Kind == engine.Destroyed {
						lost[[2]int{e.Force, e.Type}] += 1.0 / games
					}
					if e.Kind == engine.Moved {
						break // the flak of entering is no part of the volley
					}
				}
				if entered {
					cleared += 1.0 / games
				}
			}
			if clash.Sampled != c.sampled || math.Abs(clash.Cleared-cleared) > 0.06 || cleared == 0 {
				t.Errorf("cleared in %.3f of the games; foretold %.3f, sampled %v", cleared, clash.Cleared, clash.Sampled)
			}
			for _, group := range slices.Concat(clash.Attackers, clash.Defenders) {
				u := group.Units[0]
				if played := lost[[2]int{u.Force, u.Type}]; math.Abs(played-group.Lost) > 0.06*math.Sqrt(float64(len(group.Units))) {
					t.Errorf("%s and its like lost %.3f; foretold %.3f", u.Name, played, group.Lost)
				}
			}
		})
	}
}

// convoy has a transport for each two infantry and each armor.
func convoy(pairs int) string {
	return many(2*pairs, "transport", shore) + many(2*pairs, "infantry", shore) + many(pairs, "armor", shore)
}

// leaders are red's units that are not cargo.
func leaders(g *engine.Game) []*engine.Unit {
	return slices.DeleteFunc(slices.Clone(g.View(0).Friends()), func(u *engine.Unit) bool { return u.Carrier != 0 })
}

func order(g *engine.Game, kind engine.Kind) ([]engine.Event, error) {
	party := leaders(g)
	command := engine.Command{Kind: kind, Seat: "axis", Unit: party[0].ID, At: port}
	for _, u := range party[1:] {
		command.With = append(command.With, u.ID)
	}
	return g.Apply(command)
}

func BenchmarkGreatVolley(b *testing.B) {
	g, _ := engine.New(harbour(b, many(20, "infantry", shore)+many(10, "armor", shore)+many(5, "bomber", shore), many(25, "infantry", port)+many(5, "fighter", port)), engine.Setup{})
	for party := slices.Collect(g.Stack(shore)); b.Loop(); {
		forecast.Volley(g, party, port)
	}
}
