package store

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"time"

	"e2/cmd/internal/project"
	"e2/cmd/internal/session"
)

// Each finished game is a file of its own, so windows that are open at once need no lock and lose nothing.
const historyFolder = "history"

// Record is a finished game.
type Record struct {
	// ID is the game's, and names its file.
	ID string `json:"-"`
	// Scenario is its title.
	Scenario string    `json:"scenario"`
	Ended    time.Time `json:"ended"`
	Turns    int       `json:"turns"`
	// Result is the outcome in words.
	Result string       `json:"result"`
	Sides  []SideRecord `json:"sides"`
	// Unscored is set for a game that went by cities. It counts in no figure of points.
	Unscored bool `json:"unscored,omitempty"`
}

// SideRecord is one side's part in a finished game.
type SideRecord struct {
	Title      string            `json:"title"`
	Score      int64             `json:"score"`
	Won        bool              `json:"won,omitempty"`
	Commanders []CommanderRecord `json:"commanders"`
	// Nations are those of a game with an economy.
	Nations []NationRecord `json:"nations,omitempty"`
}

// CommanderRecord is one who played.
type CommanderRecord struct {
	Name     string `json:"name"`
	Computer bool   `json:"computer,omitempty"`
	Handicap int    `json:"handicap,omitempty"`
}

// Remember adds a game that is over to the histories. If it has ended before, from an earlier save, it replaces that.
func (s *Store) Remember(game *session.Session, now time.Time) error {
	view, synopsis := game.View(), game.Synopsis()
	r := Record{ID: synopsis.ID, Scenario: synopsis.Title, Ended: now, Turns: synopsis.Turn, Result: game.Result(), Unscored: view.GoesByCities()}
	for _, i := range view.Scenario().Rivals() {
		side := view.Scenario().Sides[i]
		part := SideRecord{Title: side.Title, Score: view.Score(i), Won: view.Winner() == i, Nations: nationRecords(game, i)}
		for _, c := range game.Commanders() {
			if c.Side == side.Name && len(c.Forces) > 0 {
				part.Commanders = append(part.Commanders, CommanderRecord{c.Title(), c.Computer, game.Setup().Handicaps[c.Forces[0]]})
			}
		}
		r.Sides = append(r.Sides, part)
	}
	return s.keep(r)
}

func (s *Store) keep(r Record) error {
	data, err := json.MarshalIndent(r, "", "  ")
	if err != nil {
		return err
	}
	return project.WriteFile(s.Path(historyFolder, r.ID+".json"), append(data, '\n'))
}

func (s *Store) record(id string) (Record, error) {
	path, r := s.Path(historyFolder, id+".json"), Record{ID: id}
	data, err := project.ReadFile(path)
	if err == nil && (json.Unmarshal(data, &r) != nil || len(r.Sides) < 2) {
		err = fmt.Errorf("%s is damaged", path)
	}
	return r, err
}

// Records lists the finished games, newest first. The error names any that cannot be read, which are left out.
func (s *Store) Records() (records []Record, err error) {
	entries, _ := os.ReadDir(s.Path(historyFolder)) // there is none before the first game ends
	for _, entry := range entries {
		id, isRecord := strings.CutSuffix(entry.Name(), ".json")
		if !isRecord {
			continue
		}
		r, unread := s.record(id)
		if err = errors.Join(err, unread); unread == nil {
			records = append(records, r)
		}
	}
	slices.SortStableFunc(records, func(a, b Record) int { return b.Ended.Compare(a.Ended) })
	return records, err
}

// Tally gathers one figure over some games.
type Tally struct {
	Count     int
	Low, High int64
	sum       float64
}

func (t *Tally) add(figure int64) {
	if t.Count++; t.Count == 1 {
		t.Low, t.High = figure, figure
	}
	t.Low, t.High, t.sum = min(t.Low, figure), max(t.High, figure), t.sum+float64(figure)
}

// Mean is 0 over no games.
func (t Tally) Mean() float64 { return t.sum / float64(max(t.Count, 1)) }

// CommanderHistory is how one person has done. The opposing score is the best of the other sides'.
type CommanderHistory struct {
	Name                      string
	Games, Won                int
	Handicap, Score, Opposing Tally
}

// CommanderHistories has an entry for each name that a person played under, whatever its case, most games first.
func CommanderHistories(records []Record) (all []CommanderHistory) {
	for _, r := range records {
		for i, side := range r.Sides {
			opposing := int64(math.MinInt64)
			for _, other := range slices.Concat(r.Sides[:i], r.Sides[i+1:]) {
				opposing = max(opposing, other.Score)
			}
			for _, c := range side.Commanders {
				if c.Computer {
					continue
				}
				h := entry(&all, CommanderHistory{Name: c.Name}, func(h CommanderHistory) bool { return strings.EqualFold(h.Name, c.Name) })
				h.Handicap.add(int64(c.Handicap))
				if !r.Unscored {
					h.Score.add(side.Score)
					h.Opposing.add(opposing)
				}
				if h.Games++; side.Won {
					h.Won++
				}
			}
		}
	}
	slices.SortStableFunc(all, func(a, b CommanderHistory) int { return cmp.Compare(b.Games, a.Games) })
	return all
}

// ScenarioHistory is how one scenario has gone.
type ScenarioHistory struct {
	Title string
	Sides []SideHistory
	Games []Record
}

// SideHistory is how one side of a scenario has done.
type SideHistory struct {
	Title string
	Won   int
	Score Tally
}

// ScenarioHistories keeps the order of the records.
func ScenarioHistories(records []Record) (all []ScenarioHistory) {
	for _, r := range records {
		h := entry(&all, ScenarioHistory{Title: r.Scenario}, func(h ScenarioHistory) bool { return h.Title == r.Scenario })
		h.Games = append(h.Games, r)
		for _, side := range r.Sides {
			part := entry(&h.Sides, SideHistory{Title: side.Title}, func(h SideHistory) bool { return h.Title == side.Title })
			if !r.Unscored {
				part.Score.add(side.Score)
			}
			if side.Won {
				part.Won++
			}
		}
	}
	return all
}

// entry finds an item in a list, adding a blank one if there is none.
func entry[T any](list *[]T, blank T, matches func(T) bool) *T {
	i := slices.IndexFunc(*list, matches)
	if i < 0 {
		i, *list = len(*list), append(*list, blank)
	}
	return &(*list)[i]
}
