package session

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"e2/cmd/internal/project"
	"e2/engine"
	"e2/engine/ai"
)

const strait = `
import "std/winwar"

scenario strait {
  technology winwar
  map {
    grid {
      | ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
      | P c c P c c c c P c c P
      | C . . . . C . . . . . C
      | . . . . . . . . . . . .
    }
    place ostia A-2 "Ostia"; place rome A-3 "Rome"; place sparta D-2 "Sparta"; place bern F-3 "Bern"
    place dover I-2 "Dover"; place york L-2 "York"; place london L-3 "London"
  }
  side axis "Axis" { force red "Redland" { stock 30 }; force pink "Pinkland" { stock 5 } }
  side neutrals "Neutrals" { neutral }
  side allies "Allies" { force blue "Blueland" { stock 10 }; force teal "Tealand" }
  turn_order red blue pink teal
  visibility own
  territory ostia 4 { owner red; factories 3 }
  territory rome 6 { owner red; factories 5; capital }
  territory sparta 2 { owner pink; capital }
  territory bern 3
  territory dover 5 { owner blue; factories 2 }
  territory york 1 { owner teal; capital }
  territory london 8 { owner blue; factories 4; capital }
  deploy red { armor B-3 "Lion"; armor B-3 "Tiger" }
  deploy pink { infantry sparta "Hoplite" }
  deploy blue { infantry london "Guards" }
  victory { turns 20; capitals 2 }
}
`

// straitWith builds the strait with some replacements made.
func straitWith(t *testing.T, replacements ...string) (b Build) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "strait.e2")
	writeFile(t, path, strings.NewReplacer(replacements...).Replace(strait))
	if b.Loaded, b.Err = project.LoadScenario(path, ""); b.Err != nil {
		t.Fatal(b.Err, b.Diagnostics)
	}
	return b
}

func atWar(t *testing.T, lineup Lineup, replacements ...string) *Session {
	t.Helper()
	b := straitWith(t, replacements...)
	s := New(b.Scenario, engine.Setup{Seed: 7}, lineup)
	s.Design(b)
	s.letComputerPlay()
	return s
}

// everyNation has one person play each alliance.
var everyNation = Lineup{Side: "axis", Commanders: []Commander{{Name: "Ann", Side: "axis"}, {Name: "Ben", Side: "allies"}}}

func (s *Session) passOn(t *testing.T) {
	t.Helper()
	if err := s.Order(engine.Command{Kind: engine.EndTurn}); err != nil {
		t.Fatal(err)
	}
	s.letComputerPlay()
}

// turnsTaken ends so many turns, and tells who had each. A hand-over is marked with a star.
func (s *Session) turnsTaken(t *testing.T, count int) string {
	t.Helper()
	var taken []string
	for range count {
		if _, waits := s.Awaited(); waits {
			s.HandOver()
			taken = append(taken, "*")
		}
		taken = append(taken, s.seatName())
		s.passOn(t)
	}
	return strings.Join(taken, " ")
}

func TestPeopleTakeTheTurnsOfTheirNations(t *testing.T) {
	nothingLeft := []string{"owner pink; capital", "owner red", `deploy pink { infantry sparta "Hoplite" }`, "", "capitals 2", ""}
	for want, s := range map[string]*Session{
		"red pink red pink":              atWar(t, Lineup{Side: "axis"}),
		"pink pink":                      atWar(t, Lineup{Side: "pink"}),
		"teal teal":                      atWar(t, Lineup{Side: "allies", Levels: map[string]ai.Level{"blue": ai.Easy}}),
		"red * blue * pink * teal * red": atWar(t, everyNation),
		"red red":                        atWar(t, Lineup{Side: "axis"}, nothingLeft...),
		"red * blue teal * red":          atWar(t, everyNation, nothingLeft...),
	} {
		if got := s.turnsTaken(t, len(strings.Fields(want))-strings.Count(want, "*")); got != want {
			t.Errorf("the turns go %q, not %q", got, want)
		}
		if slices.ContainsFunc(s.Commanders(), func(c Commander) bool { return c.Side == "neutrals" }) {
			t.Error("the neutrals have a commander")
		}
	}
}

func TestASaveKeepsTheNationThatIsShown(t *testing.T) {
	s := atWar(t, everyNation)
	s.turnsTaken(t, 3)
	if opened := must(Load(s.Save())); opened.seatName() != "pink" || !slices.Equal(opened.Log(), s.Log()) || opened.turnsTaken(t, 2) != "* teal * red" {
		t.Errorf("it opens as %s", opened.seatName())
	}
}
