package balance

import (
	"e2/cmd/internal/page"
	"e2/cmd/internal/phrase"
)

// exit is the history of one exit. Units and Points are totals over all games.
type exit struct {
	Who      string  `json:"who"`
	At       string  `json:"at"`
	Games    int     `json:"games"`
	Units    int     `json:"units"`
	Points   int64   `json:"points"`
	MeanTurn float64 `json:"mean_turn,omitempty"`
}

func (r *summary) exits() []exit {
	all := []exit{}
	for i, used := range r.tally.Exits {
		way := r.s.Exits[i]
		all = append(all, exit{way.Who.Name, phrase.ByName.Area(r.s.Map, way.Areas), used.Games, used.Units, int64(used.Units) * int64(way.Points), ratio(used.Turns, used.Units)})
	}
	return all
}

func (r *summary) exitsBlock() page.Block {
	table := page.NewTable("for", "at", "#used in", "#units", "#points", "#mean turn")
	for i, e := range r.Exits {
		turn := page.Cell{Text: "-", Tone: page.Quiet}
		if e.Units > 0 {
			turn = decimal(e.MeanTurn)
		}
		table.Add(page.Text(phrase.ByTitle.Who(r.s, r.s.Exits[i].Who)), page.Text(phrase.ByTitle.Area(r.s.Map, r.s.Exits[i].Areas)),
			shareCell(ratio(e.Games, r.Games)), decimal(ratio(e.Units, r.Games)), decimal(ratio(e.Points, int64(r.Games))), turn)
	}
	return page.Block{Table: table, Notes: []string{"Units and points are means for one game."}}
}

// judgeExits lets off an exit that pays nothing, which is a way out and no aim.
func (r *summary) judgeExits(found *findings) {
	var unused []string
	for i, way := range r.s.Exits {
		if r.Exits[i].Games == 0 && way.Points > 0 {
			unused = append(unused, phrase.ByTitle.Who(r.s, way.Who)+" ever leaves the map at "+phrase.ByTitle.Area(r.s.Map, way.Areas))
		}
	}
	found.addEach("exit-never-used", "No unit of %s.", unused)
}
