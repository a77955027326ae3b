package session

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"e2/cmd/internal/project"
	"e2/engine"
	"e2/engine/ai"
	"e2/engine/scenario"
	"e2/lang"
)

func designing(t *testing.T, setup engine.Setup, replacements ...string) *Session {
	b := edited(t, replacements...)
	if b.Err != nil {
		t.Fatal(b.Err, b.Diagnostics)
	}
	s := New(b.Scenario, setup, Lineup{Side: "west"})
	s.Design(b)
	s.letComputerPlay()
	return s
}

func TestLiftingTheFogShowsAllAndChangesNothing(t *testing.T) {
	s, fair := designing(t, engine.Setup{Seed: 7}), designing(t, engine.Setup{Seed: 7})
	s.LiftFog(true)
	if len(s.View().Enemies()) != 3 || s.View().InSight() != nil || !s.Designed() || fair.Designed() {
		t.Fatalf("%d enemies are seen", len(s.View().Enemies()))
	}
	for _, each := range []*Session{s, fair} {
		each.give(t, engine.EndTurn, "", "")
		each.letComputerPlay()
	}
	if seen, known := s.View().Unit(s.named("Reserve").ID); !known || seen.At != fair.named("Reserve").At {
		t.Errorf("the view does not follow the game: %+v", seen)
	}
	if s.LiftFog(false); !reflect.DeepEqual(s.View().InSight(), fair.View().InSight()) || !s.Designed() {
		t.Error("the fog has not come back, or the game counts again")
	}
	if !must(Load(s.Save())).Designed() {
		t.Error("a save makes the game count again")
	}
}

func TestPlayingAnotherSideAndLettingTheComputerStandIn(t *testing.T) {
	for _, sequencing := range []engine.Sequencing{engine.Sequential, engine.Parallel} {
		s := designing(t, engine.Setup{Seed: 7, Sequencing: sequencing}, "turns 4", "turns 9", "size 14 5", "size 14 60", "gun A-3", "gun A-60")
		s.StandInForTurn()
		if s.YourTurn() || s.Order(engine.Command{Kind: engine.EndTurn}) == nil {
			t.Fatal("the person gives orders beside the stand-in")
		}
		if s.letComputerPlay(); s.game.Turn() != 2 || !s.YourTurn() || !s.Designed() {
			t.Fatalf("%v: after one turn it is turn %d", sequencing, s.game.Turn())
		}
		s.StandIn()
		s.Think(0)
		s.TakeBack()
		s.give(t, engine.Clear, s.View().Friends()[0].Name, "")
		s.PlaySeat(1)
		if s.letComputerPlay(); s.View().Side() != 1 || !s.YourTurn() {
			t.Fatalf("%v: east is not the person's", sequencing)
		}
		s.give(t, engine.Clear, "Reserve", "")
		s.StandIn()
		if s.letComputerPlay(); !s.game.Over() {
			t.Errorf("%v: the stand-in stopped on turn %d", sequencing, s.game.Turn())
		}
	}
}

func TestAReloadCanBeTakenEachWay(t *testing.T) {
	s := designing(t, engine.Setup{Seed: 7}, "variance 5", "variance 0")
	s.give(t, engine.Move, "Battery", "A-2")
	s.give(t, engine.Attack, "Van", "C-3")
	left := s.named("Picket").Strength
	if outcome := s.reload(t, edited(t, "variance 5", "variance 0 # as before\n"), "reloaded"); !outcome.Unchanged || s.Designed() {
		t.Fatalf("a comment gives %+v", outcome)
	}
	stronger := edited(t, "variance 5", "variance 0", "strength 20", "strength 40")
	if outcome := s.reload(t, stronger, "reloaded"); len(outcome.Changes) == 0 || outcome.Changes[0].Sentence() != "foot: strength 20 → 40" || !s.Designed() {
		t.Fatalf("the changes are %+v", outcome.Changes)
	}
	run := s.Retake(Replay).Rerun
	if d := run.Difference; run.Orders != 2 || d == nil || d.Turn != 1 || d.Step != "at order 2 (Van: attack C-3)" || !strings.Contains(d.Then, "loses") || d.Then == d.Now {
		t.Fatalf("%+v, %+v", run, d)
	}
	if s.named("Picket").Strength <= left {
		t.Error("the attack was not made under the new rules")
	}
	if s.Retake(Restart); s.named("Battery").At != location("A-3") || s.Designed() {
		t.Error("the game has not begun afresh")
	}
	if s.Retake(Keep); s.named("Battery").At != location("A-2") || s.named("Picket").Strength != left {
		t.Error("the position has not come back")
	}
	if s.give(t, engine.Guard, "Battery", ""); s.CanRetake() {
		t.Error("taking the reload again would lose an order")
	}
}

func TestReplayingAsAStandingChoice(t *testing.T) {
	s := designing(t, engine.Setup{Seed: 7})
	s.SetOnReload(Replay)
	s.give(t, engine.Move, "Battery", "A-2")
	s.StandInForTurn()
	s.letComputerPlay()
	inserted := edited(t, "unit foot", "unit horse { speed 9; strength 5 }; unit foot")
	if run := s.reload(t, inserted, "reloaded").Rerun; run.Difference != nil || run.Skipped > 0 || s.game.Turn() != 2 {
		t.Fatalf("an unused type gives %+v, %+v", run, run.Difference)
	}
	// Luck goes by a unit's name, so the fights may differ.
	if run := s.reload(t, edited(t, `"Van"`, `"Vanguard"`), "reloaded").Rerun; run.Skipped > 0 || !strings.Contains(s.logText(), "Vanguard") {
		t.Fatalf("a renamed unit loses its orders: %+v, %+v", run, run.Difference)
	}
	run := s.reload(t, edited(t, "size 14 5", "size 14 5; fill deep_sea A-2"), "reloaded").Rerun
	if d := run.Difference; run.Skipped == 0 || d.Then != "Battery moves from A-3 to A-2." || !strings.Contains(d.Now, "refused") || d.At != location("A-2") {
		t.Errorf("%+v, %+v", run, d)
	}
}

func TestChanceThatEndsTheGameEndsItsReplayTheSameWay(t *testing.T) {
	turns := map[int]bool{}
	for seed := range uint64(8) {
		s := designing(t, engine.Setup{Seed: seed}, "victory { turns 4 }", "turn 2..9 chance 40 { win east }; victory { turns 9 }", "strength 20", "strength 90")
		s.StandIn()
		s.letComputerPlay()
		again, ended := must(s.game.Replay()), s.game.Turn()
		if !again.Over() || again.Turn() != ended || again.Winner() != s.game.Winner() || s.Retake(Replay).Rerun.Difference != nil {
			t.Errorf("with the seed %d the game ended on turn %d, and its replay on %d", seed, ended, again.Turn())
		}
		turns[ended] = true
	}
	if len(turns) < 2 {
		t.Error("chance had no part in the endings")
	}
}

func TestAnOldSaveOpensAsItWasAfterATypeIsRenamed(t *testing.T) {
	s := designing(t, engine.Setup{Seed: 7})
	s.give(t, engine.Hold, "Battery", "")
	saved := s.game.Save()
	s.reload(t, edited(t, "foot", "rifles"), "reloaded")
	opened := must(engine.Load(saved))
	if van, _ := opened.UnitNamed("Van"); opened.Scenario().Technology.Types[van.Type].Name != "foot" {
		t.Errorf("the old save has the types %+v", opened.Scenario().Technology.Types)
	}
}

func TestEverySavedTestPasses(t *testing.T) {
	for seed := range uint64(24) {
		setup := engine.Setup{
			Seed: seed * 0x9e3779b97f4a7c15, Sequencing: engine.Sequencing(seed % 2),
			Handicaps: map[string]int{"west": int(seed%5) - 2}, Options: map[string]bool{"help": seed%3 == 0},
		}
		variant := []string{
			`"Scout"`, `"Scout \"Лис\""`, "turns 4", "turns 5", "objective mill",
			"option help\nif help { deploy west { foot A-5 } }\ndeploy west { foot B-5; gun A-1 }\nturn 2 { reinforce east N-5 { foot } }\nobjective mill",
		}
		b := edited(t, variant...)
		if b.Err != nil {
			t.Fatal(b.Err, b.Diagnostics)
		}
		level := []ai.Level{ai.Random, ai.Random, ai.Normal}[seed/2%3]
		s := New(b.Scenario, setup, Lineup{Side: "west", Levels: map[string]ai.Level{"west": level, "east": level}})
		s.Design(b)
		for steps := 1 + int(seed*7%90); s.game.Steps() < steps && !s.game.Over(); s.TakeNews() {
			if s.Think(1 << 40); seed%4 == 3 && s.game.Steps() > steps/2 && !s.Designed() && !s.game.Over() {
				s.reload(t, edited(t, append(variant, "speed 4", "speed 3")...), "reloaded")
			}
		}
		first, rerun, err := s.SaveTest()
		second, _, _ := s.SaveTest()
		if err != nil || filepath.Base(first) != "skirmish-moves.e2" || filepath.Base(second) != "skirmish-moves-2.e2" || (rerun != nil) != s.Designed() {
			t.Fatal(seed, first, second, rerun, err)
		}
		text := must(os.ReadFile(first))
		p := must(project.Compile([]string{first}))
		if formatted, _ := lang.Format(first, text); len(p.Diagnostics) > 0 || string(formatted) != string(text) {
			t.Fatalf("%v\n%s", p.Diagnostics, text)
		}
		if outcome := p.Sources[0].Tests[0].Run(); outcome.Failure != nil {
			t.Fatalf("%s\n%s", outcome.Failure.Text(false), text)
		}
		if want := fmt.Sprintf("expect score(east) == %d", s.game.Score(1)); rerun == nil && !strings.Contains(string(text), want) {
			t.Fatalf("%s\nlacks %s", text, want)
		}
	}
}

func TestNamesakesCannotBeOrderedInATest(t *testing.T) {
	s := designing(t, engine.Setup{}, `"Battery"`, `"Van"`)
	s.give(t, engine.Guard, "Van", "")
	if _, _, err := s.SaveTest(); err == nil || !strings.Contains(err.Error(), `2 units are called "Van"`) {
		t.Error(err)
	}
}

func TestEverythingOnTheMapLeadsToItsLine(t *testing.T) {
	folder := t.TempDir()
	writeFile(t, filepath.Join(folder, "troops.csv"), "type,at,name\nfoot,C-1,First\nfoot,E-1,Second\n")
	writeFile(t, filepath.Join(folder, "main.e2"), strings.NewReplacer(
		`"The Mill" }`, "\"The Mill\"\narea north A-1..N-1\nfill forest E-1 }", "| clear |", "| clear | forest |", "| 1     |", "| 1 | 2 |",
		"victory {", "deploy west from \"troops.csv\"\nturn 1 { reinforce west A-5 {\ngun } }\nvictory {").Replace(skirmish))
	var b Build
	if b.Loaded, b.Err = project.LoadScenario(folder, ""); b.Err != nil {
		t.Fatal(b.Err, b.Diagnostics)
	}
	s := New(b.Scenario, engine.Setup{}, Lineup{Side: "west"})
	s.Design(b)
	for at, want := range map[string]string{
		"E-1": "Second troops.csv:3, the objective at E-1 main.e2:19, the place mill main.e2:3, the area north main.e2:4, the forest at E-1 main.e2:5",
		"A-5": "1st West Gun main.e2:25, the clear at A-5 main.e2:3",
		"N-1": "the area north main.e2:4, the clear at N-1 main.e2:3",
		"Z-9": "the scenario main.e2:2",
	} {
		var got []string
		for _, origin := range s.Origins(location(at)) {
			got = append(got, fmt.Sprintf("%s %s:%d", origin.What, must(filepath.Rel(folder, origin.File)), origin.Line))
		}
		if strings.Join(got, ", ") != want {
			t.Errorf("%s has %s", at, strings.Join(got, ", "))
		}
	}
}

func TestFindingsArePinnedWhereTheyBelong(t *testing.T) {
	for _, c := range []struct {
		old, new string
		at       scenario.Location
	}{
		{"size 14 5", "size 14 5; fill forest H-2", location("H-2")},
		{"gun A-3", "gnu A-3", location("A-3")},
		{"mill 3 per_turn", "mill three", location("E-1")},
		{"speed 4", "sped 4", scenario.Nowhere()},
	} {
		s := designing(t, engine.Setup{})
		path := s.design.origins.Path
		writeFile(t, path, strings.Replace(skirmish, c.old, c.new, 1))
		var b Build
		b.Loaded, b.Err = project.LoadScenario(path, "")
		if s.reload(t, b, "reload"); len(s.Findings()) == 0 || s.Findings()[0].At != c.at {
			t.Errorf("%s gives %+v", c.new, s.Findings())
		}
	}
}
