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

const channel = `import "std/winwar"
scenario channel {
  technology winwar {
    economy { upkeep 25; blockade 4; supply { loss 5 } }
    unit infantry { price 2 }
    unit armor { price 4 }
  }
  map {
    grid {
      | C . P c c c P . C . . C
    }
    place london A-1 "London"; place dover C-1 "Dover"; place paris I-1 "Paris"
    area north A-1..C-1 "The North"
  }
  side axis { force germany { stock 37; industry 1.5 } }
  side allies { force britain { stock 11 }; force france { stock 23 } }
  side others { neutral }
  turn_order germany britain france
  visibility own
  territory london 8 { owner britain; factories 6; capital }
  territory dover 4 { owner britain; factories 2; flak 1 }
  territory G-1 2 { owner germany; capital }
  territory paris 5 { owner france; capital }
  territory L-1 1 { owner france }
  deploy germany { battleship D-1 "Bismarck"; armor H-1 "Panzer" }
  deploy britain { infantry london "First"; infantry london }
  deploy france { armor L-1 }
  turn 1 { weather snow in north }
  victory { capitals 2; turns 9 }
}`

func holds(t *testing.T, section page.Section, want, unwanted []string) {
	t.Helper()
	text := (&page.Document{Sections: []page.Section{section}}).Text()
	flat := strings.Join(strings.Fields(text), " ")
	for _, line := range want {
		if !strings.Contains(flat, line) {
			t.Errorf("no %q in\n%s", line, text)
		}
	}
	for _, line := range unwanted {
		if strings.Contains(flat, line) {
			t.Errorf("%q is in\n%s", line, text)
		}
	}
}

func TestReportsOnAnEconomyKeepToWhatTheNationKnows(t *testing.T) {
	result := lang.Compile(fstest.MapFS{"a.e2": {Data: []byte(channel)}}, "a.e2")
	if lang.HasErrors(result.Diagnostics) {
		t.Fatal(result.Diagnostics)
	}
	game, _ := engine.New(result.Scenarios[0], engine.Setup{})
	move := func(seat, name string, x int) engine.Command {
		u, _ := game.UnitNamed(name)
		return engine.Command{Kind: engine.Move, Seat: seat, Unit: u.ID, At: scenario.At(x, 0)}
	}
	end := func(seat string) engine.Command { return engine.Command{Kind: engine.EndTurn, Seat: seat} }
	for _, command := range []engine.Command{
		move("germany", "Bismarck", 2), move("germany", "Panzer", 8), end("germany"), end("britain"), end("france"), end("germany"),
		move("britain", "First", 1), {Kind: engine.Buy, Seat: "britain", At: scenario.At(0, 0), Type: "armor"},
	} {
		if _, err := game.Apply(command); err != nil {
			t.Fatal(err)
		}
	}
	report := Game{game.View(1)}
	// Two cycles of 8 + 4 - 2 for the battleship's 50 points of attack, less 4 for the armor.
	holds(t, report.Production(), []string{
		"Britain has 27 in stock", "in stock before 21.00 27.00", "blockade -2.00 -2.00", "in stock after 31.00", "London (A-1), capital 8 8.00 6 5 7",
		"Dover (C-1) 4 -2.00 2.00 2 2 3 1 yes",
	}, []string{"Paris"})
	holds(t, report.Victory(), []string{"Axis 7 (×1)", "holds 1 of the 2 enemy capitals", "Paris (I-1) France Germany", "Germany 7 Britain 12 France 1"}, []string{"Others"})
	holds(t, report.War(), []string{"Germany Axis 2 7 0 ×1.50", "100% +5", "Paris (I-1), capital Germany 5 France"}, nil)
	holds(t, report.Units(), []string{"London (A-1) 1 Infantry, 1 Armor 60 70 ×1.00", "Dover (C-1) Germany 1 Battleship 50 80"}, []string{"L-1", "allies"})
	holds(t, report.Situation(), []string{"Germany, Britain, France", "×1.00 11 12.00"}, []string{"37", "23"})
	holds(t, report.Forecast(), []string{"Snow in The North", "elsewhere"}, nil)
	holds(t, Game{game.View(2)}.Production(), []string{"lost capital -0.50 -0.50"}, nil)
}
