package report

import (
	"cmp"
	"fmt"
	"slices"

	"e2/cmd/internal/draw"
	"e2/cmd/internal/page"
	"e2/cmd/internal/phrase"
	"e2/engine/scenario"
)

// Scenario reports the briefings, the forces, how the game is won, and its events.
func Scenario(s *scenario.Scenario) page.Section {
	var blocks []page.Block
	for side, briefing := range s.Briefings {
		blocks = append(blocks, page.Block{Title: "Briefing: " + sideTitle(s, side), Prose: briefing})
	}
	return section("Scenario", append(blocks,
		page.Block{Title: "Forces", Table: forces(s)},
		page.Block{Title: "Victory", Table: scoring(s), Notes: []string{
			"The game ends " + ending(s) + ". A side scores its objectives' points, the land locations that it holds and the values of the units that it destroys, each times its multiplier.",
		}},
		page.Block{Title: "Objectives", Table: objectives(s)},
		page.Block{Title: "Supply", Table: supply(s)},
		page.Block{Title: "Weather", Table: weathers(s)},
		page.Block{Title: "Events", Table: events(s)},
	)...)
}

func forces(s *scenario.Scenario) *page.Table {
	type tally struct{ units, strength, later, land int }
	tallies := make([]tally, len(s.Forces))
	for _, recruit := range s.Roster() {
		if t := &tallies[recruit.Force]; recruit.By == nil {
			t.units, t.strength = t.units+1, t.strength+recruit.Strength
		} else {
			t.later++
		}
	}
	for _, holder := range s.Control {
		if holder > 0 {
			tallies[holder-1].land++
		}
	}
	table := page.NewTable("force", "side", "#efficiency", "#units", "#strength", "#units to come", "#land held")
	for i, force := range s.Forces {
		t := tallies[i]
		table.Add(forceCell(s, i), page.Text(sideTitle(s, force.Side)), modifierCell(force.Efficiency), page.Number(t.units),
			page.Number(t.strength), page.Number(t.later), page.Number(t.land))
	}
	return table
}

func scoring(s *scenario.Scenario) *page.Table {
	table := page.NewTable("side", "#objectives", "#land", "#kills")
	times := func(n int) page.Cell { return page.Text(fmt.Sprint("×", n)) }
	for side, by := range s.Victory.Scoring {
		table.Add(page.Cell{Text: sideTitle(s, side), Swatch: sideColor(s, side)}, times(by.Objectives), times(by.Control), times(by.Kills))
	}
	return table
}

func objectives(s *scenario.Scenario) *page.Table {
	table := page.NewTable("objective", "#points", "paid", "first held by")
	for _, o := range s.Objectives {
		table.Add(page.Text(phrase.Where(s.Map, o.At)), page.Number(o.Points), page.Text(phrase.Payment(o)), forceCell(s, draw.FirstHolder(s, o.At)))
	}
	return table.Trimmed()
}

func supply(s *scenario.Scenario) *page.Table {
	table := page.NewTable("source", "first held by")
	for _, at := range s.Supply {
		table.Add(page.Text(phrase.Where(s.Map, at)), forceCell(s, draw.FirstHolder(s, at)))
	}
	return table.Trimmed()
}

// weathers lists each weather that an event can bring, once.
func weathers(s *scenario.Scenario) *page.Table {
	table := &page.Table{Matrix: true, Columns: []page.Column{{}}}
	for _, effect := range phrase.WeatherEffects {
		table.Columns = append(table.Columns, page.Column{Title: effect, Numeric: true})
	}
	listed := map[scenario.Weather]bool{}
	for action := range s.Actions() {
		if action.Kind != scenario.ChangeWeather || listed[*action.Weather] {
			continue
		}
		listed[*action.Weather] = true
		cells := []page.Cell{page.Text(phrase.Sky(*action.Weather))}
		for _, modifier := range phrase.WeatherModifiers(*action.Weather) {
			cells = append(cells, modifierCell(modifier))
		}
		table.Add(cells...)
	}
	if len(table.Rows) == 0 {
		return nil
	}
	return table
}

func events(s *scenario.Scenario) *page.Table {
	table := page.NewTable("when", "what happens")
	add := func(when string, actions []scenario.Action) {
		for i := range actions {
			table.Add(page.Text(when), page.Text(phrase.Action(s, &actions[i], phrase.ByTitle)))
			when = ""
		}
	}
	moment := func(e scenario.Event) int { return cmp.Or(e.First, scenario.MaxTurns+1) }
	for _, event := range slices.SortedStableFunc(slices.Values(s.Events), func(a, b scenario.Event) int { return moment(a) - moment(b) }) {
		add(event.Cue(), event.Actions)
	}
	table.Wide = true
	return table.Trimmed()
}
