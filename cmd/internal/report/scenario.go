package report

import (
	"fmt"
	"slices"
	"strings"

	"e2/cmd/internal/draw"
	"e2/cmd/internal/page"
	"e2/cmd/internal/phrase"
	"e2/cmd/internal/preview"
	"e2/engine/scenario"
)

// scenarioSection reports the briefings, the forces, how the game is won, and the plans.
func scenarioSection(s *scenario.Scenario) page.Section {
	var blocks []page.Block
	for side, briefing := range s.Briefings {
		blocks = append(blocks, page.Block{Title: "Briefing: " + sideTitle(s, side), Prose: briefing})
	}
	return section("Scenario", append(blocks,
		powers(s, "Forces"),
		cities(s),
		victory(s),
		page.Block{Title: "Levels of victory", Table: levels(s)},
		page.Block{Title: "Objectives", Table: objectives(s), Wide: slices.ContainsFunc(s.Objectives, func(o scenario.Objective) bool { return o.For != "" })},
		page.Block{Title: "Exits", Table: exits(s)},
		page.Block{Title: "Supply", Table: supply(s)},
		page.Block{Title: "Weather", Table: weathers(s)},
		page.Block{Title: "Plans", Table: plans(s), Wide: true},
	)...)
}

const conquestRule = "A side that loses its last city is out, and the last one left wins."

func victory(s *scenario.Scenario) page.Block {
	block := page.Block{Title: "Victory"}
	if s.Victory.Conquest {
		block.Notes = []string{conquestRule}
	}
	if !s.Victory.Conquest || s.Victory.Turns > 0 || s.Victory.Points > 0 {
		block.Table = scoring(s)
		worth := ifSo(s.Technology.Economy != nil, "the value of its territories, ")
		block.Notes = append(block.Notes, "The game ends "+ending(s)+". A side scores "+worth+"its objectives' points, the land locations that it holds and the values of the units that it destroys, each times its multiplier. Awards and exits count as they are.")
	}
	return block
}

// powers reports the forces as they start, and in what order they move.
func powers(s *scenario.Scenario, title string) page.Block {
	block := page.Block{Title: title, Table: forces(s)}
	if s.Technology.Economy != nil {
		block = nationsAtStart(s)
	}
	if len(s.TurnOrder) == 0 {
		return block
	}
	var order []string
	for _, force := range s.TurnOrder {
		order = append(order, forceCell(s, force).Text)
	}
	block.Facts = facts("Turn order", strings.Join(order, ", "), "Each sees", ifSo(s.Technology.Rules.Sighting, phrase.Visibility(s.Visibility)))
	return block
}

func forces(s *scenario.Scenario) *page.Table {
	type tally struct{ units, strength, later, uncertain, land int }
	tallies := make([]tally, len(s.Forces))
	sure := map[*scenario.Action]bool{}
	for _, p := range preview.Prospects(s) {
		sure[p.Action] = p.IsSure()
	}
	for _, recruit := range s.Roster() {
		if t := &tallies[recruit.Force]; recruit.By == nil {
			t.units, t.strength = t.units+1, t.strength+recruit.Strength
		} else if sure[recruit.By] {
			t.later++
		} else {
			t.uncertain++
		}
	}
	for _, holder := range s.Control {
		if holder > 0 {
			tallies[holder-1].land++
		}
	}
	table := page.NewTable("force", "side", "#efficiency", "#production", "#units", "#strength", "#units to come", "#uncertain", "#land held")
	for i, force := range s.Forces {
		t, uncertain, production := tallies[i], page.Cell{}, page.Cell{}
		if s.Technology.Cities != nil {
			production = modifierCell(force.Production)
		}
		if t.uncertain > 0 {
			uncertain = page.Number(t.uncertain)
		}
		table.Add(forceCell(s, i), page.Text(allegiance(s, force.Side)), modifierCell(force.Efficiency), production, page.Number(t.units),
			page.Number(t.strength), page.Number(t.later), uncertain, page.Number(t.land))
	}
	return table.Trimmed()
}

func scoring(s *scenario.Scenario) *page.Table {
	table := page.NewTable("side", "#territories", "#objectives", "#land", "#kills")
	times := func(n int) page.Cell { return page.Text(fmt.Sprint("×", n)) }
	for _, side := range s.Rivals() {
		by := s.Victory.Scoring[side]
		table.Add(sideCell(s, side), cellIf(s.Technology.Economy != nil, times(by.Territories)), times(by.Objectives), times(by.Control), times(by.Kills))
	}
	return table.Trimmed()
}

func objectives(s *scenario.Scenario) *page.Table {
	table := page.NewTable("objective", "#points", "paid", "only to", "first held by")
	for _, o := range s.Objectives {
		var payee page.Cell
		if side := s.SideIndex(o.For); side != scenario.Nobody {
			payee = sideCell(s, side)
		}
		table.Add(whereCell(s.Map, o.At), page.Number(o.Points), page.Text(phrase.Payment(o)), payee, forceCell(s, draw.FirstHolder(s, o.At)))
	}
	return table.Trimmed()
}

func supply(s *scenario.Scenario) *page.Table {
	table := page.NewTable("source", "first held by")
	for _, at := range s.Supply {
		table.Add(whereCell(s.Map, at), forceCell(s, draw.FirstHolder(s, at)))
	}
	return table.Trimmed()
}

// weathers lists each weather that an event can bring, once for each area.
func weathers(s *scenario.Scenario) *page.Table {
	table := &page.Table{Matrix: true, Columns: []page.Column{{}}}
	for _, effect := range phrase.WeatherEffects {
		table.Columns = append(table.Columns, page.Column{Title: effect, Numeric: true})
	}
	listed := map[[2]any]bool{}
	for action := range s.Actions() {
		if action.Kind != scenario.ChangeWeather || listed[[2]any{*action.Weather, action.Text}] {
			continue
		}
		listed[[2]any{*action.Weather, action.Text}] = true
		cells := []page.Cell{page.Text(phrase.Sky(*action.Weather))}
		if action.Areas != nil {
			cells[0].Text += " in " + phrase.ByTitle.Front(s.Map, action.Text, action.Areas)
		}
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

// levels gives each degree of victory with the leads that it covers.
func levels(s *scenario.Scenario) *page.Table {
	table, above := page.NewTable("result", "#lead in points"), 0
	for _, level := range s.Victory.Levels {
		table.Add(page.Text(level.Name), page.Text(leads(level.Lead, above)))
		above = level.Lead
	}
	if above > 0 {
		table.Add(page.Cell{Text: "a draw", Tone: page.Quiet}, page.Text(leads(0, above)))
	}
	return table.Trimmed()
}

func leads(least, below int) string {
	switch below {
	case 0:
		return fmt.Sprint(least, " or more")
	case least + 1:
		return fmt.Sprint(least)
	}
	return fmt.Sprint(least, " to ", below-1)
}

func exits(s *scenario.Scenario) *page.Table {
	table, forces := page.NewTable("who", "#points a unit", "may leave the map at"), forcesOf(s)
	for _, exit := range s.Exits {
		table.Add(whoCell(s, exit.Who, forces(exit.Who)), page.Number(exit.Points), linked(phrase.ByTitle.Area(s.Map, exit.Areas), draw.Middle(exit.Areas)))
	}
	return table.Trimmed()
}
