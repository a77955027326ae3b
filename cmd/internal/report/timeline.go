package report

import (
	"fmt"
	"slices"

	"e2/cmd/internal/page"
	"e2/cmd/internal/phrase"
	"e2/engine/scenario"
)

// everyTurnUpTo is the longest game whose timeline has a row for each turn. A longer one skips the quiet turns.
const everyTurnUpTo = 60

// timelineSection reports turn by turn the clock, the weather, who comes and goes, and what each side could have by then;
// and then the events.
func timelineSection(s *scenario.Scenario) page.Section {
	if s.Technology.Cities != nil {
		return section("Timeline", eventBlocks(s)...) // strength and score depend on what is built, and have no timetable
	}
	table := page.NewTable("#turn", "clock", "weather")
	for _, what := range []string{" strength", " best score"} {
		for _, side := range s.Rivals() {
			table.Columns = append(table.Columns, page.Column{Title: sideTitle(s, side) + what, Numeric: true})
		}
	}
	table.Columns = append(table.Columns, page.Column{Title: "arrivals and events"})
	l, strengths, hopes, scores := newLedger(s), graphOfSides(s), graphOfSides(s), graphOfSides(s)
	last := l.lastTurn()
	for turn := 1; turn <= last; turn++ {
		news, eventful := l.advance(turn)
		row := []page.Cell{page.Number(turn), page.Text(phrase.Time(s, turn)), page.Text(phrase.Skies(s.Map, l.climate))}
		for i, side := range s.Rivals() {
			strength := l.strengths[side]
			strengths[i].Values, hopes[i].Values = append(strengths[i].Values, strength), append(hopes[i].Values, strength+l.hopes[side])
			if row = append(row, page.Number(strength)); l.hopes[side] > 0 {
				row[len(row)-1].Text += fmt.Sprint(" to ", strength+l.hopes[side])
			}
		}
		for i, side := range s.Rivals() {
			scores[i].Values = append(scores[i].Values, l.bestScore(side, turn))
			row = append(row, page.Number(l.bestScore(side, turn)))
		}
		if last <= everyTurnUpTo || eventful || turn == 1 || turn == last {
			addNews(table, row, news)
		}
	}
	for i, series := range hopes {
		if series.Label, series.Dashed = series.Label+" at best", true; l.hopes[s.Rivals()[i]] > 0 {
			strengths = append(strengths, series)
		}
	}
	blocks := []page.Block{{Table: table.Trimmed(), Notes: timelineNotes(s, l)}}
	if last > 1 {
		blocks = slices.Insert(blocks, 0, page.Block{Title: "Strength", Graph: &page.Graph{Series: strengths}},
			page.Block{Title: "Highest possible score", Graph: &page.Graph{Series: scores}})
	}
	return section("Timeline", append(blocks, eventBlocks(s)...)...)
}

// addNews gives each piece a row, of which only the first has the figures.
func addNews(table *page.Table, figures []page.Cell, news []string) {
	if news == nil {
		news = []string{""}
	}
	for _, line := range news {
		table.Add(append(figures, page.Text(line))...)
		figures = make([]page.Cell, len(figures))
	}
}

func graphOfSides(s *scenario.Scenario) (series []page.Series) {
	for _, side := range s.Rivals() {
		series = append(series, page.Series{Label: sideTitle(s, side), Color: *sideColor(s, side)})
	}
	return series
}

func timelineNotes(s *scenario.Scenario, l *ledger) []string {
	notes := []string{
		"Strength is what the deployment and the timetable have brought, before any loss or replacement.",
		"The best score is a ceiling for a game that ends on that turn: every objective held from the start, all land taken, every enemy destroyed and every award won.",
	}
	if slices.Max(l.hopes) > 0 {
		notes[0] += " The second figure adds all that luck or an “if” could have brought by then."
	}
	if len(s.Exits) > 0 {
		notes[1] += " Every unit leaves by its best exit."
	}
	if l.lastTurn() > everyTurnUpTo {
		notes = append(notes, "Turns on which nothing is scheduled are left out.")
	}
	if s.Victory.Turns == 0 {
		notes = append(notes, "The game has no last turn, so the timeline stops with the timetable.")
	}
	return notes
}
