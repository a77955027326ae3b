package app

import (
	"fmt"
	"testing"

	"e2/cmd/e2play/internal/store"
	"e2/cmd/e2play/internal/ui"
)

const fourNations = `
import "std/winwar"

scenario war {
  technology winwar
  map { size 12 6; fill city B-2 B-5 K-2 K-5 }
  side axis "Axis" { force red "Red"; force pink "Pink" }
  side neutrals { neutral }
  side allies "Allies" { force blue "Blue" { industry 0 }; force teal "Teal" { industry 0 } }
  turn_order red blue pink teal
  territory B-2 6 { owner red; capital }
  territory B-5 2 { owner pink }
  territory K-2 3 { owner blue; capital }
  territory K-5 1 { owner teal }
  victory { turns 1 }
}
`

func TestOnePersonPlaysAnAllianceAndSignsItsRecords(t *testing.T) {
	home, b := t.TempDir(), built(t, meeting, fourNations)
	for round, want := range []string{
		"[Ann 6 Ann 2 Computer (normal) 3 Computer (normal) 1] [Axis [Ann] -200]",
		"[Ann 6 Ann 2 Computer (normal) 3 Computer (normal) 1] [Axis [Ann] -200 Axis [Player] -200]",
	} {
		s := sitDown(t, home, b)
		s.now = s.now.AddDate(0, 0, round)
		if round == 0 { // the next game remembers it
			s.setup().roster[1].become(0)
			s.setup().industry["red"] = 300
			s.click("All")
		}
		if s.click("Start"); s.game.Session.HotSeat() || s.game.Session.Setup().Visibility.String() != "all" {
			t.Fatalf("round %d has %+v", round, s.game.Session.Commanders())
		}
		for range 2 {
			s.game.TimeUp()
			s.settle()
		}
		if s.offers("Sign") != (round == 0) {
			t.Fatalf("round %d: a record is asked for when it is broken, and only then", round)
		}
		if round == 0 {
			s.tick(ui.Input{Typed: "Ann"})
			s.click("Sign")
		}
		s.click("Histories", "Gallery")
		records, _ := s.app.Store.Records()
		gallery, nations, victories := store.Galleries(records)[0], []any{}, []any{}
		for _, best := range gallery.Nations {
			nations = append(nations, best.Player, best.Score)
		}
		for _, v := range gallery.Victories {
			victories = append(victories, v.Alliance, v.Players, v.Score)
		}
		if got := fmt.Sprint(nations, victories); got != want || len(records[0].Sides) != 2 {
			t.Errorf("round %d: the gallery is %s", round, got)
		}
	}
}
