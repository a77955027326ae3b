package report

import (
	"fmt"
	"slices"

	"e2/cmd/internal/page"
	"e2/cmd/internal/phrase"
	"e2/cmd/internal/preview"
	"e2/engine"
	"e2/engine/scenario"
)

func cityRules(s *scenario.Scenario) page.Block {
	cities := s.Technology.Cities
	if cities == nil {
		return page.Block{}
	}
	defence, overflight := "only the units in it", "may enter only their own side's"
	if cities.Garrison != "" {
		defence = "itself, as one " + typeTitle(s, s.Technology.TypeIndex(cities.Garrison)) + "; its captor becomes the garrison"
	}
	if cities.Overflight {
		overflight = "may cross any city"
	}
	if !slices.ContainsFunc(s.Technology.Types, func(kind scenario.UnitType) bool { return kind.Class == scenario.Air }) {
		overflight = ""
	}
	return page.Block{Title: "Cities", Facts: facts(
		"Defended by", defence, "Repairs", ifSo(hasStrengths(s.Technology), fmt.Sprint(cities.Repair, " strength a turn")), "Sees", fmt.Sprint("within ", cities.Sight), "Aircraft", overflight,
	)}
}

func building(s *scenario.Scenario) page.Block {
	table := page.NewTable("type", "#the first", "#each after it", "needs")
	for i, kind := range s.Technology.Types {
		if kind.Build != nil && s.Technology.Cities != nil {
			table.Add(typeCell(s, i), page.Number(kind.Build.First), page.Number(kind.Build.Turns), page.Text(map[scenario.Class]string{scenario.Sea: "a coast"}[kind.Class]))
		}
	}
	block := page.Block{Title: "Turns to build", Table: table.Trimmed()}
	if block.Table != nil && slices.ContainsFunc(s.Forces, func(f scenario.Force) bool { return f.Production != 0 }) {
		block.Notes = []string{"Each point of a force's production makes its cities work a tenth more or less."}
	}
	return block
}

func fuel(s *scenario.Scenario) *page.Table {
	table := page.NewTable("type", "#steps", "#there and back", "#an idle turn burns")
	for i, kind := range s.Technology.Types {
		if tank := kind.Fuel; tank != nil {
			radius, hover := page.Number(tank.Steps/2), unlessZero(tank.Hover)
			if kind.Missile != nil {
				radius = page.Cell{Text: "one way", Tone: page.Quiet}
			}
			if tank.Lands && tank.Hover > 0 {
				hover.Text += " at sea"
			}
			table.Add(typeCell(s, i), page.Number(tank.Steps), radius, hover)
		}
	}
	return table.Trimmed()
}

// duels gives each type's figures for a duel, and its chances against every other and against a city.
func duels(s *scenario.Scenario) []page.Block {
	matchups := preview.MatchupsOf(s)
	if len(matchups.Defenders) == 0 {
		return nil
	}
	figures := page.NewTable("type", "#attack", "#defense", "#when bombarded", "#damage a hit")
	times := func(factor scenario.Fixed) page.Cell { return page.Text(fmt.Sprint("×", factor)) }
	heads := make([]page.Cell, len(s.Technology.Types))
	for i, kind := range s.Technology.Types {
		own, bombarded := kind.Duelling(), page.Cell{}
		if own.Bombarded != scenario.One {
			bombarded = times(own.Bombarded)
		}
		heads[i] = typeCell(s, i)
		figures.Add(heads[i], times(own.Attack), times(own.Defense), bombarded, page.Number(own.Damage))
	}
	blocks := []page.Block{{Title: "Duels", Table: figures.Trimmed()}}
	for band := range slices.Chunk(matchups.Defenders, bandWidth) {
		table := &page.Table{Matrix: true, Wide: true, Columns: []page.Column{{}}}
		for _, defender := range band {
			title := "a city"
			if defender != preview.Garrison {
				title = typeTitle(s, defender)
			}
			table.Columns = append(table.Columns, page.Column{Title: title, Numeric: true})
		}
		for attacker, head := range heads {
			row := []page.Cell{head}
			for _, defender := range band {
				row = append(row, oddsCell(matchups.Odds(attacker, defender)))
			}
			table.Add(row...)
		}
		blocks = append(blocks, page.Block{Table: table})
	}
	blocks[1].Title = "Duel odds"
	blocks[len(blocks)-1].Notes = []string{`The row's chance of winning when it attacks the column, both at full strength, in the open and with no force's modifiers; "no" cannot attack it.`}
	return blocks
}

func oddsCell(odds float64, possible bool) page.Cell {
	cell := page.Text(phrase.Percent(odds))
	switch {
	case !possible:
		return page.Cell{Text: "no", Tone: page.Barred}
	case odds >= 2./3:
		cell.Tone = page.Good
	case odds < 0.1:
		cell.Tone = page.Worse
	case odds < 1./3:
		cell.Tone = page.Poor
	}
	return cell
}

// cities lists those that are owned at the start, and counts the rest.
func cities(s *scenario.Scenario) page.Block {
	if s.Technology.Cities == nil || s.Technology.Economy != nil {
		return page.Block{}
	}
	partial := s.Map.TerrainIndex(scenario.Unexplored().Name) >= 0
	opening, table := preview.Opening(s), page.NewTable("city", "held by", "builds", "#ready on turn", "port")
	for seat := range s.Seats() {
		for _, city := range opening.View(seat).Cities() {
			row := openingCity(s, opening, city)
			if isTold := slices.ContainsFunc(s.Production, func(p scenario.Production) bool { return p.At == city.At }); !isTold && partial {
				row[2], row[3] = page.Cell{}, page.Cell{}
			}
			table.Add(row...)
		}
	}
	neutral, ports := 0, 0
	for at := range s.Map.Bounds().Locations() {
		if opening.IsCity(at) && opening.Controller(at) == scenario.Nobody {
			if neutral++; s.Map.IsCoast(at) {
				ports++
			}
		}
	}
	block := page.Block{Title: "Cities at the start", Table: table.Trimmed()}
	if neutral > 0 {
		block.Notes = []string{fmt.Sprintf("Neutral: %s, %d of them on the coast.", phrase.Cities(neutral), ports)}
	}
	if partial {
		block.Notes = append(block.Notes, "Only the cities in sight at the start are counted.")
	}
	return block
}

func openingCity(s *scenario.Scenario, opening *engine.Game, city engine.City) []page.Cell {
	builds, ready, port := page.Cell{Text: "nothing", Tone: page.Quiet}, page.Cell{}, page.Cell{}
	if city.Type >= 0 {
		builds, ready = typeCell(s, city.Type), page.Number(1+opening.TurnsToBuild(city, city.Type))
	}
	if s.Map.IsCoast(city.At) {
		port.Text = "yes"
	}
	return []page.Cell{whereCell(s.Map, city.At), forceCell(s, opening.Controller(city.At)), builds, ready, port}
}
