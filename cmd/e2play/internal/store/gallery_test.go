package store

import (
	"testing"

	"e2/engine/scenario"
)

func TestTheGalleryKeepsTheTenBestVictoriesOfPeople(t *testing.T) {
	game := func(enemy scenario.Fixed, winner NationRecord) Record {
		winner.Industry = scenario.One
		return Record{Sides: []SideRecord{{Won: true, Nations: []NationRecord{winner}}, {Nations: []NationRecord{{Title: "B", Industry: enemy}, {Title: "C", Industry: enemy}}}}}
	}
	records := []Record{game(500, NationRecord{Computer: true}), game(500, NationRecord{Resigned: true, Score: 9}), game(400, NationRecord{})}
	for enemy := range scenario.Fixed(11) {
		records = append(records, game(100+enemy, NationRecord{}))
	}
	if best := Galleries(records)[0].Nations[0]; best.Score != 0 {
		t.Errorf("a nation that resigned holds the record %+v", best)
	}
	if best := Galleries(records)[0].Victories; len(best) != 10 || best[0].Score != 300 || best[9].Score != 2 {
		t.Errorf("the victories are %+v", best)
	}
}
