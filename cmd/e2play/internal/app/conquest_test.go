package app

import (
	"testing"

	"e2/cmd/e2play/internal/store"
)

const twoPorts = `
import "std/empire"

scenario ports {
  technology empire
  map { size 12 6; fill city B-2 D-4 K-5 }
  side west "West"
  side east "East"
  control west K-5
  control east B-2 D-4
  victory { conquest; turns 50 }
}
`

func TestAConquestIsToldInCitiesAndCountsInNoMeanScore(t *testing.T) {
	s := sitDown(t, t.TempDir(), built(t, meeting, twoPorts))
	s.click("Start")
	if s.game.Session.View().GoesByCities() {
		t.Error("points are hidden while the last turn may yet decide by them")
	}
	s.game.Resign()
	s.press("Enter")
	result := s.app.Top().(*resultScreen)
	for side, want := range [][2]string{{"", "out of the game"}, {"2 cities", ""}} {
		if figure, left := result.standing(side); [2]string{figure, left} != want {
			t.Errorf("side %d: want %q, got %q and %q", side, want, figure, left)
		}
	}
	s.click("Histories", "Commanders")
	records, _ := s.app.Store.Records()
	person, winner := store.CommanderHistories(records)[0], store.ScenarioHistories(records)[0].Sides[1]
	if person.Games != 1 || person.Score.Count != 0 || winner.Won != 1 || winner.Score.Count != 0 {
		t.Errorf("the histories hold %+v and %+v", person, winner)
	}
}

func TestEachPersonsFirstCitiesAskWhatToBuild(t *testing.T) {
	s := sitDown(t, t.TempDir(), built(t, meeting, twoPorts))
	s.seatTwo()
	for _, cities := range []int{1, 2} {
		s.press("Enter", "Enter") // the hand-over and the briefing
		for range cities {
			s.settle()
			s.click("Build")
		}
		s.press("E")
	}
}
