package report

import (
	"fmt"
	"slices"

	"e2/cmd/internal/draw"
	"e2/cmd/internal/page"
	"e2/cmd/internal/phrase"
	"e2/engine"
	"e2/engine/scenario"
)

// Game reports on a game in progress. It has only a seat's view to go by, so it can tell nothing else.
type Game struct{ *engine.View }

// standing is the scenario on the map as it now is.
func (g Game) standing() *scenario.Scenario {
	s := *g.Scenario()
	s.Map = g.Map()
	return &s
}

// Ground reports the map as events have left it, without the words that only its source has.
func (g Game) Ground() page.Section { return mapReport(g.Map(), false) }

// Technology reports the rules and the unit types.
func (g Game) Technology() page.Section { return technologySection(g.Scenario()) }

// Chart gives one of the seven.
func (g Game) Chart(chart scenario.Chart) page.Section {
	s := g.standing()
	return section(chartWords[chart].title, chartist{s, g.Charts(), terrainsInPlay(s)}.blocks(chart)...)
}

// ChartTitles are indexed by chart.
func ChartTitles() (titles []string) {
	for _, words := range chartWords {
		titles = append(titles, words.title)
	}
	return titles
}

// Situation reports what the side was told before the game, and its timetable.
func (g Game) Situation() page.Section {
	s := g.standing()
	hideStocks(s, g.Commands)
	start := powers(s, "Forces at the start")
	if s.Technology.Rules.Sighting {
		start.Notes = append(start.Notes, "The enemy's units are not known beforehand, and are not counted.")
	}
	return section("Scenario", append([]page.Block{
		{Title: phrase.Title(s.Title, s.Name), Prose: s.Description, Facts: facts(
			"Starts", s.Clock(1), "Ends", ending(s), "A turn", phrase.TurnLength(s.Technology.TurnLength),
			"Play", g.Sequencing().String(), "Options", phrase.Settings(s.Options))},
		{Title: "Briefing", Prose: s.Briefings[g.Side()]},
		start,
		{Title: "Objectives", Table: objectives(s)},
		{Title: "Exits", Table: exits(s)},
		{Title: "Supply", Table: supply(s)},
	}, eventBlocks(s)...)...)
}

// Victory reports the score and where it comes from.
func (g Game) Victory() page.Section {
	s, verdict := g.standing(), "The game ends "+ending(g.Scenario())+"."
	if ending(s) == "" {
		verdict = "The game has no end that is known beforehand."
	}
	if g.Over() {
		verdict = phrase.Result(s, g.Winner(), g.Level())
	}
	forces := page.Block{Title: "Forces", Table: g.forces(), Notes: []string{"Units and land are counted as far as this side knows them."}}
	if g.GoesByCities() {
		return section("Victory", page.Block{Title: fmt.Sprint("Turn ", g.Turn()), Prose: verdict, Notes: []string{conquestRule}}, g.world(), forces)
	}
	held := page.NewTable("objective", "#points", "paid", "only to", "held by", "first held by")
	for _, o := range s.Objectives {
		var payee page.Cell
		if side := s.SideIndex(o.For); side != scenario.Nobody {
			payee = sideCell(s, side)
		}
		first := int(s.Control[s.Map.Index(o.At)]) - 1
		held.Add(whereCell(s.Map, o.At), page.Number(o.Points), page.Text(phrase.Payment(o)), payee, forceCell(s, g.Controller(o.At)), forceCell(s, first))
	}
	values := page.NewTable("type", "#value")
	for i, value := range s.Victory.Values {
		values.Add(typeCell(s, i), page.Number(value))
	}
	kills := page.Block{Title: "What a kill is worth", Table: values.Trimmed()}
	var capitals page.Block
	if g.hasEconomy() {
		capitals, forces = g.capitals(), g.standings()
	}
	if !killsCount(s) {
		kills.Table = nil
	}
	return section("Victory",
		page.Block{Title: fmt.Sprint("The score on turn ", g.Turn()), Prose: verdict, Table: g.scores(),
			Notes: []string{"Each figure is in points, with the side's multiplier in brackets."}},
		capitals, forces,
		page.Block{Title: "Objectives", Table: held.Trimmed()},
		page.Block{Title: "Levels of victory", Table: levels(s)},
		page.Block{Title: "Exits", Table: exits(s)},
		kills,
	)
}

// scores shows points and never the counts behind them, which a multiplier of 0 keeps secret.
func (g Game) scores() *page.Table {
	table, best := page.NewTable("side", "#territories", "#objectives", "#land", "#kills", "#awards", "#exits", "#score", "#lead"), int64(1)
	for _, side := range g.Scenario().Rivals() {
		best = max(best, g.Score(side))
	}
	weighted := func(points int64, by int) page.Cell {
		return cellIf(points != 0 || !g.hasEconomy(), page.Text(fmt.Sprintf("%d (×%d)", points, by)))
	}
	for _, side := range g.Scenario().Rivals() {
		by, p, score := g.Scenario().Victory.Scoring[side], g.Points(side), g.Score(side)
		table.Add(sideCell(g.Scenario(), side), cellIf(g.hasEconomy(), weighted(p.Territories, by.Territories)),
			weighted(p.Objectives, by.Objectives), weighted(p.Control, by.Control),
			weighted(p.Kills, by.Kills), unlessZero(p.Awards), unlessZero(p.Exits),
			page.Cell{Text: fmt.Sprint(score), Strong: true, Share: float64(max(score, 0)) / float64(best)}, change(int(g.Lead(side))))
	}
	return table.Trimmed()
}

func unlessZero[N int | int64](n N) page.Cell {
	if n == 0 {
		return page.Cell{}
	}
	return page.Number(n)
}

func change(by int) page.Cell {
	cell := modifierCell(min(max(by, -1), 1))
	cell.Text = phrase.Signed(by)
	return cell
}

func (g Game) forces() *page.Table {
	s := g.Scenario()
	type tally struct{ units, contacts, strength, land, gained int }
	tallies := make([]tally, len(s.Forces))
	for _, u := range slices.Concat(g.Friends(), g.Allies(), g.Enemies()) {
		if t := &tallies[u.Force]; u.IsContact() {
			t.contacts++
		} else {
			t.units, t.strength = t.units+1, t.strength+u.Strength
		}
	}
	for at := range g.Map().Bounds().Locations() {
		if force := g.Controller(at); force != scenario.Nobody {
			tallies[force].land++
		}
	}
	for _, first := range s.Control {
		if first > 0 {
			tallies[first-1].gained--
		}
	}
	table := page.NewTable("force", "side", "#units", "#unidentified", "#strength", "#land held", "#since the start")
	for i, t := range tallies {
		table.Add(forceCell(s, i), page.Text(allegiance(s, s.Forces[i].Side)), page.Number(t.units), unlessZero(t.contacts),
			page.Number(t.strength), page.Number(t.land), change(t.land+t.gained))
	}
	return table.Trimmed()
}

// forecastTurns is how far ahead the weather is told.
const forecastTurns = 12

// Forecast reports the weather, and the changes that the timetable is sure to bring.
func (g Game) Forecast() page.Section {
	s := g.Scenario()
	table := page.NewTable("#turn", "clock", "where", "weather")
	for _, effect := range phrase.WeatherEffects {
		table.Columns = append(table.Columns, page.Column{Title: effect, Numeric: true})
	}
	last, climate := g.Turn()+forecastTurns, g.Climate()
	if s.Victory.Turns > 0 {
		last = min(last, s.Victory.Turns)
	}
	for turn := g.Turn(); turn == g.Turn() || turn <= last && !g.Over(); turn++ {
		for _, event := range s.Events {
			for _, action := range event.Actions {
				if turn > g.Turn() && action.Kind == scenario.ChangeWeather && event.FallsOn(turn) {
					climate = climate.After(&action)
				}
			}
		}
		add := func(where page.Cell, sky scenario.Weather) {
			row := []page.Cell{page.Number(turn), page.Text(phrase.Time(s, turn)), where, {Text: phrase.Sky(sky), Strong: turn == g.Turn()}}
			for _, modifier := range phrase.WeatherModifiers(sky) {
				row = append(row, modifierCell(modifier))
			}
			table.Add(row...)
		}
		for _, front := range slices.Backward(climate.Fronts) {
			add(linked(phrase.ByTitle.Front(s.Map, front.Name, front.Areas), draw.Middle(front.Areas)), front.Weather)
		}
		add(page.Text(ifSo(len(climate.Fronts) > 0, "elsewhere")), climate.Sky)
	}
	return section("Weather", page.Block{Title: "Now: " + phrase.Skies(s.Map, g.Climate()), Table: table.Trimmed(), Notes: []string{
		"Each point is a tenth more or less. The forecast has only what is sure to come; chance and events may bring other weather.",
	}})
}
