package store

import (
	"cmp"
	"math"
	"slices"
	"time"

	"e2/cmd/internal/session"
	"e2/engine/scenario"
)

// bestVictories is how many a gallery keeps.
const bestVictories = 10

// NationRecord is one force's part in a finished game with an economy.
type NationRecord struct {
	Title string `json:"title"`
	// Score is the value of its territories at the end, and Industry its multiple at the start, in hundredths.
	Score    int            `json:"score"`
	Industry scenario.Fixed `json:"industry"`
	Player   string         `json:"player"`
	Computer bool           `json:"computer,omitempty"`
	Resigned bool           `json:"resigned,omitempty"`
}

func nationRecords(game *session.Session, side int) (nations []NationRecord) {
	view := game.View()
	if view.Scenario().Technology.Economy == nil {
		return nil
	}
	for i, force := range view.Scenario().Forces {
		if force.Side == side {
			c := game.CommanderOf(i)
			nations = append(nations, NationRecord{force.Title, view.Holdings(i), game.Setup().IndustryOf(force), c.Title(), c.Computer, !view.Plays(view.SeatOf(i))})
		}
	}
	return nations
}

// AllianceScore is 100 times what the enemies' mean industrial multiple is above an alliance's own.
func AllianceScore(own, enemies []scenario.Fixed) int {
	mean := func(multiples []scenario.Fixed) float64 {
		var t Tally
		for _, multiple := range multiples {
			t.add(int64(multiple))
		}
		return t.Mean()
	}
	return int(math.Round(100 * (mean(enemies) - mean(own)) / float64(scenario.One)))
}

// Gallery is the records of one scenario.
type Gallery struct {
	Title string
	// Nations has the best score of each, and Victories the best of those that people have won, the highest first.
	Nations   []NationBest
	Victories []Victory
}

// NationBest is a nation's record, and the game in which it was set.
type NationBest struct {
	NationRecord
	Game  string
	Ended time.Time
}

// Victory is an alliance's, with its AllianceScore.
type Victory struct {
	Alliance     string
	Players      []string
	Score, Turns int
	Game         string
	Ended        time.Time
}

// Galleries has one for each scenario with an economy, given the newest record first. Of equal scores the earlier stands.
func Galleries(records []Record) (all []Gallery) {
	for _, r := range slices.Backward(records) {
		for i, side := range r.Sides {
			if len(side.Nations) == 0 {
				continue
			}
			g := entry(&all, Gallery{Title: r.Scenario}, func(g Gallery) bool { return g.Title == r.Scenario })
			for _, nation := range side.Nations {
				if nation.Resigned {
					nation.Score = 0 // the last to give up keeps its land on the map
				}
				now := NationBest{nation, r.ID, r.Ended}
				if best := entry(&g.Nations, now, func(b NationBest) bool { return b.Title == nation.Title }); nation.Score > best.Score {
					*best = now
				}
			}
			if v := r.victory(i); side.Won && v.Players != nil {
				g.Victories = append(g.Victories, v)
				slices.SortStableFunc(g.Victories, func(a, b Victory) int { return cmp.Compare(b.Score, a.Score) })
				g.Victories = g.Victories[:min(len(g.Victories), bestVictories)]
			}
		}
	}
	return all
}

// victory has as its players the people who saw the game out on a side.
func (r Record) victory(winner int) Victory {
	v := Victory{Alliance: r.Sides[winner].Title, Turns: r.Turns, Game: r.ID, Ended: r.Ended}
	var own, enemies []scenario.Fixed
	for i, side := range r.Sides {
		for _, nation := range side.Nations {
			if i != winner {
				enemies = append(enemies, nation.Industry)
				continue
			}
			if own = append(own, nation.Industry); !nation.Computer && !nation.Resigned && !slices.Contains(v.Players, nation.Player) {
				v.Players = append(v.Players, nation.Player)
			}
		}
	}
	v.Score = AllianceScore(own, enemies)
	return v
}

// Sign gives people their names in the gallery, by those under which they played a finished game.
func (s *Store) Sign(game string, players map[string]string) error {
	r, err := s.record(game)
	if err != nil {
		return err
	}
	for _, side := range r.Sides {
		for i, nation := range side.Nations {
			if !nation.Computer {
				side.Nations[i].Player = cmp.Or(players[nation.Player], nation.Player)
			}
		}
	}
	return s.keep(r)
}
