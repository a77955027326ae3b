package session

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"e2/cmd/internal/project"
	"e2/engine"
	"e2/iconlib"
)

// reload checks that exactly one line is printed, and how it starts.
func (s *Session) reload(t *testing.T, b Build, start string) Outcome {
	t.Helper()
	var said strings.Builder
	outcome := s.Reload(b, &said)
	if line := said.String(); !strings.HasPrefix(line, start) || strings.Index(line, "\n") != len(line)-1 {
		t.Fatalf("want one line starting %q, got %q", start, line)
	}
	return outcome
}

func TestBeforeTheFirstOrderAReloadShowsTheNewDeployment(t *testing.T) {
	for _, side := range []string{"west", "east"} {
		s := begin(t, engine.Sequential, Lineup{Side: side})
		outcome := s.reload(t, edited(t, "foot B-3", "foot B-5"), "reloaded")
		if !outcome.Restarted || s.named("Van").At != location("B-5") || strings.Count(s.logText(), "Turn 1") != 1 {
			t.Errorf("as %s: %+v, with the unit at %v and the log:\n%s", side, outcome, s.named("Van").At, s.logText())
		}
	}
}

func TestAfterAnOrderAReloadKeepsThePosition(t *testing.T) {
	s := begin(t, engine.Sequential, Lineup{Side: "west"})
	s.give(t, engine.Move, "Van", "B-1")
	outcome := s.reload(t, edited(t, "strength 20", "strength 30", "size 14 5", "size 14 5; fill deep_sea A-3", "gun A-3", "gun A-5"), "reloaded")
	if van := s.named("Van"); outcome.Restarted || van.At != location("B-1") || van.Strength != 30 {
		t.Errorf("%+v, with %+v", outcome, van)
	}
	if len(outcome.Notices) == 0 || !strings.Contains(s.logText(), "Battery can no longer stand at A-3") {
		t.Errorf("the notices are %q, and the log:\n%s", outcome.Notices, s.logText())
	}
}

func TestTheGameGoesOnThroughABrokenSaveAndAMendedOne(t *testing.T) {
	s := begin(t, engine.Sequential, Lineup{Side: "west"})
	s.give(t, engine.Move, "Van", "B-2")
	before := s.Save()
	s.reload(t, edited(t, "speed 4", "sped 4", "gun A-3", "gnu A-3"), "reload failed")
	if len(s.Problems()) < 2 || !bytes.Equal(before, s.Save()) {
		t.Fatalf("the problems are %v, or the game changed", s.Problems())
	}
	s.give(t, engine.Move, "Van", "B-1")
	s.reload(t, Build{Err: project.Usagef("two\nlines")}, "reload failed")
	if len(s.Problems()) != 1 {
		t.Errorf("a failure with no diagnostics leaves the problems %v", s.Problems())
	}
	if s.reload(t, edited(t), "reloaded"); s.Problems() != nil || s.named("Van").At != location("B-1") {
		t.Errorf("the problems are %v, and the unit is at %v", s.Problems(), s.named("Van").At)
	}
}

func TestThePersonKeepsTheirSideByName(t *testing.T) {
	s := begin(t, engine.Sequential, Lineup{Side: "west"})
	s.give(t, engine.Hold, "Van", "")
	s.reload(t, edited(t, `side west "West"`, `side east "East"`, `side east "East"`, `side west "West"`), "reloaded")
	if s.View().Side() != 1 || !s.YourTurn() {
		t.Errorf("after the sides changed places, the view is of side %d", s.View().Side())
	}
	outcome := s.reload(t, edited(t, "west", "north"), "reloaded")
	if !strings.Contains(strings.Join(outcome.Notices, " "), `no side "west"`) {
		t.Errorf("the notices are %q", outcome.Notices)
	}
}

func TestAReloadWhileTheComputerThinks(t *testing.T) {
	s, again := begin(t, engine.Sequential, Lineup{Side: "west"}), edited(t)
	s.give(t, engine.EndTurn, "", "")
	for range 20 {
		s.TakeNews()
		s.Think(0)
		s.Reload(again, io.Discard)
	}
	if s.letComputerPlay(); !s.YourTurn() || s.View().Turn() != 2 {
		t.Errorf("the game stands at turn %d", s.View().Turn())
	}
}

func TestASaveHoldsItsScenarioAndItsLuck(t *testing.T) {
	s := begin(t, engine.Sequential, Lineup{Side: "west"})
	s.give(t, engine.Hold, "Battery", "")
	saved := s.Save()
	s.reload(t, edited(t, "unit foot", "unit horse { speed 9; strength 5 }; unit foot"), "reloaded")
	opened := Resume(must(engine.Load(saved)), Lineup{Side: "west"})
	if types := opened.View().Scenario().Technology.Types; len(types) != 2 || types[opened.named("Van").Type].Name != "foot" {
		t.Fatalf("the old save has the types %+v", types)
	}
	for _, each := range []*Session{s, opened} {
		each.give(t, engine.Attack, "Van", "C-3")
	}
	for _, name := range []string{"Van", "Picket"} {
		if a, b := s.named(name).Strength, opened.named(name).Strength; a != b || a == 20 {
			t.Errorf("the same attack left %s with %d and with %d", name, a, b)
		}
	}
}

func TestThreeSavesByRenameGiveThreeReloads(t *testing.T) {
	picture := func(n int) string {
		art := image.NewRGBA(image.Rect(0, 0, 28, 20))
		art.Set(0, 0, color.RGBA{R: uint8(n), A: 0xff})
		var file strings.Builder
		if err := png.Encode(&file, art); err != nil {
			t.Fatal(err)
		}
		return file.String()
	}
	built := func(n int) string { return string(edited(t, "turns 4", fmt.Sprint("turns ", n)).Scenario.Encode()) }
	for _, c := range []struct {
		entry, file string
		contents    func(int) string
		shows       func(Build) int
	}{
		{"main.e2", "lib/size.e2", func(n int) string { return fmt.Sprintf("map base { size %d 5 }", 20+n) },
			func(b Build) int { return b.Scenario.Map.Width - 20 }},
		{".", "costs.csv", func(n int) string { return fmt.Sprintf(",clear\n*,%d\n", n) },
			func(b Build) int { return int(b.Scenario.Technology.Cells[0].Entry.Value / 100) }},
		{"main.e2", "art.png", picture,
			func(b Build) int { return int(b.Scenario.Technology.Icons[0].Image(iconlib.Large).Pix[0]) }},
		{"built.SCN", "built.SCN", built, func(b Build) int { return b.Scenario.Victory.Turns }},
	} {
		t.Run(c.file, func(t *testing.T) {
			folder := t.TempDir()
			if err := os.Mkdir(filepath.Join(folder, "lib"), 0o777); err != nil {
				t.Fatal(err)
			}
			for name, contents := range map[string]string{
				"main.e2": importer, "lib/size.e2": "map base { size 20 5 }", "costs.csv": ",clear\n*,9\n", "art.png": picture(9), "built.SCN": built(9),
			} {
				writeFile(t, filepath.Join(folder, name), contents)
			}
			first, later := Follow(t.Context(), filepath.Join(folder, c.entry), "")
			if first.Err != nil {
				t.Fatal(first.Err, first.Diagnostics)
			}
			for n := 1; n <= 3; n++ {
				if err := project.WriteFile(filepath.Join(folder, c.file), []byte(c.contents(n))); err != nil {
					t.Fatal(err)
				}
				select {
				case b := <-later:
					if b.Err != nil || c.shows(b) != n {
						t.Fatalf("save %d was not what was built: %v %v", n, b.Err, b.Diagnostics)
					}
				case <-time.After(time.Minute):
					t.Fatalf("save %d gave no reload", n)
				}
			}
		})
	}
}

const importer = `
import "lib/size.e2"
icons art { sheet "art.png" { icon foot A-1 } }
scenario importer {
  map base
  technology {
    unit foot { icon art.foot; speed 4; strength 20 }
    chart movement from "costs.csv"
  }
  side west
  side east
  deploy west { foot A-1 }
  deploy east { foot E-5 }
  victory { turns 4 }
}
`
