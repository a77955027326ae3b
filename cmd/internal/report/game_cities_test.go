package report

import (
	"strings"
	"testing"
	"testing/fstest"

	"e2/cmd/internal/page"
	"e2/engine"
	"e2/engine/scenario"
	"e2/lang"
)

const isles = `import "std/empire"
scenario isles {
  technology empire { unit army { build 2 first 3 } }
  map { size 12 4; fill deep_sea C-1..J-4; fill city B-2 K-2 L-4; place port B-2 "Port" }
  side west
  side east
  control west port
  control east K-2
  deploy west { transport C-2 "Ferry" { strength 1 }; army C-2 "Van"; fighter B-2 "Hawk" }
  victory { conquest }
}`

func TestReportsOnAWarForCities(t *testing.T) {
	result := lang.Compile(fstest.MapFS{"isles.e2": {Data: []byte(isles)}}, "isles.e2")
	if lang.HasErrors(result.Diagnostics) {
		t.Fatal(result.Diagnostics)
	}
	game, _ := engine.New(result.Scenarios[0], engine.Setup{})
	give := func(commands ...engine.Command) {
		for _, command := range commands {
			if _, err := game.Apply(command); err != nil {
				t.Fatal(err)
			}
		}
	}
	west, east := engine.Command{Kind: engine.EndTurn, Seat: "west"}, engine.Command{Kind: engine.EndTurn, Seat: "east"}
	give(west, east, west, east, west, east)
	hawk, _ := game.UnitNamed("Hawk")
	give(engine.Command{Kind: engine.Move, Seat: "west", Unit: hawk.ID, At: scenario.At(7, 1)})
	report := Game{game.View(0)}
	for _, c := range []struct {
		section page.Section
		lines   []string
	}{
		{report.Production(), []string{"Port (B-2) Army 2 of 2 6 yes 1", "Transport 30 25 a coast"}},
		{report.Ships(), []string{"Ferry Transport C-2 1 of 2 1, crippled 1 of 3", "15 of 20 moving to H-2"}},
		{report.War(), []string{"Army 1 6 1 2 Fighter", "Cities known: 1", "East 0"}},
		{report.Victory(), []string{"the last one left wins", "Cities known: 1"}},
		{report.Ground(), []string{"Port B-2 city"}},
		{report.Units(), []string{"aboard Ferry"}},
		{report.Technology(), []string{"Army 57% 57% no"}},
	} {
		text := (&page.Document{Sections: []page.Section{c.section}}).Text()
		for _, line := range c.lines {
			if !strings.Contains(strings.Join(strings.Fields(text), " "), line) {
				t.Errorf("no %q in\n%s", line, text)
			}
		}
	}
	// Once a side has ended its turn, that turn's work is done, and the day of completion stays the same.
	give(west)
	if got := (Game{game.View(0)}).Production().Blocks[0].Table.Rows[0]; got[2].Text != "1 of 2" || got[3].Text != "6" {
		t.Errorf("got %v", got)
	}
}
