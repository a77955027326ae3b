package report

import (
	"fmt"
	"math"

	"e2/cmd/internal/draw"
	"e2/cmd/internal/page"
	"e2/cmd/internal/phrase"
	"e2/engine"
	"e2/engine/scenario"
)

// Production lists the side's cities with what each is building, and what they could build.
func (g Game) Production() page.Section {
	s := g.standing()
	if s.Technology.Cities == nil {
		return section("Production", page.Block{Title: "Production", Notes: []string{"This technology has no cities."}})
	}
	if g.hasEconomy() && building(s).Table == nil {
		return g.economy()
	}
	table := page.NewTable("city", "builds", "#turns left", "#ready on turn", "port", "#units in it", "flight path")
	for _, city := range g.Cities() {
		builds, left, ready, port, path := page.Cell{Text: "nothing", Tone: page.Quiet}, page.Cell{}, page.Cell{}, page.Cell{}, page.Cell{}
		if city.Type >= 0 {
			turns, whole := g.TurnsToBuild(city, city.Type), g.TurnsToBuild(engine.City{At: city.At, Type: city.Type, Repeating: city.Repeating}, city.Type)
			builds, ready = typeCell(s, city.Type), page.Number(g.readyOn(turns))
			left = page.Cell{Text: fmt.Sprintf("%d of %d", turns, whole), Share: float64(whole-turns) / float64(whole)}
		}
		if s.Map.IsCoast(city.At) {
			port.Text = "yes"
		}
		if city.FlightPath != nil {
			path = whereCell(s.Map, *city.FlightPath)
		}
		units := 0
		for range g.Stack(city.At) {
			units++
		}
		table.Add(whereCell(s.Map, city.At), builds, left, ready, port, unlessZero(units), path)
	}
	cities := page.Block{Title: fmt.Sprintf("Your cities (%d)", len(table.Rows)), Table: table.Trimmed(), Wide: true}
	if cities.Table == nil {
		cities.Notes = []string{"You have none."}
	}
	if g.hasEconomy() {
		return section("Production", append(g.economy().Blocks, cities, building(s))...)
	}
	return section("Production", cities, building(s))
}

// readyOn counts the present turn's work only if the seat has yet to end it.
func (g Game) readyOn(turnsLeft int) int {
	if next := g.NextSeat(); next > g.Seat() {
		return g.Turn() + turnsLeft + 1
	}
	return g.Turn() + turnsLeft
}

// Ships lists the side's ships with their damage and their cargo, and its aircraft with their fuel.
func (g Game) Ships() page.Section {
	ofClass := func(class scenario.Class) []*engine.Unit {
		return those(g.Friends(), func(u *engine.Unit) bool { return g.typeOf(u).Class == class })
	}
	blocks := []page.Block{g.fleet("Your ships", ofClass(scenario.Sea))}
	if aircraft := ofClass(scenario.Air); len(aircraft) > 0 {
		blocks = append(blocks, g.fleet("Your aircraft", aircraft))
	}
	return section("Ships", blocks...)
}

func (g Game) fleet(title string, units []*engine.Unit) page.Block {
	if len(units) == 0 {
		return page.Block{Title: title, Notes: []string{"You have none."}}
	}
	s, table := g.Scenario(), page.NewTable("name", "type", "at", "#strength", "#damage", "#cargo", "#fuel", "state", "order")
	for _, u := range units {
		kind, link := g.typeOf(u), &page.Link{At: u.At, Unit: u.ID}
		damage, state := unlessZero(u.MaxStrength(kind)-u.Strength), page.Text(g.berthOf(u))
		if kind.CrippledSpeed > 0 && 2*u.Strength <= u.MaxStrength(kind) {
			damage.Tone = page.Worse
			damage.Text += ", crippled"
		}
		if u.Carrier == 0 && g.IsCity(u.At) && g.SideAt(u.At) == g.Side() {
			state.Text = "in a city"
		} else if u.Carrier == 0 && kind.MustLand {
			state = page.Cell{Text: "must land", Tone: page.Worse}
		} else if u.Carrier == 0 && kind.Stealthy {
			state.Text = map[bool]string{true: "exposed", false: "hidden"}[u.Exposed]
		}
		table.Add(page.Cell{Text: u.Name, Counter: new(draw.CounterOf(s, u)), Link: link}, page.Text(typeTitle(s, u.Type)),
			page.Cell{Text: phrase.Where(g.Map(), u.At), Link: link}, g.strengthCell(u), damage, g.cargoCell(u), g.fuelCell(u), state, g.orderCell(u))
	}
	return page.Block{Title: fmt.Sprintf("%s (%d)", title, len(units)), Table: table.Trimmed(), Wide: true}
}

// War counts for each unit type what the side builds, has, has destroyed and has lost, and how much of the world it knows and holds.
func (g Game) War() page.Section {
	s := g.Scenario()
	type tally struct{ building, soonest, serving int }
	tallies := make([]tally, len(s.Technology.Types))
	for _, city := range g.Cities() {
		if city.Type < 0 {
			continue
		}
		t, turns := &tallies[city.Type], g.TurnsToBuild(city, city.Type)
		if t.building++; t.building == 1 || turns < t.soonest {
			t.soonest = turns
		}
	}
	for _, u := range g.Friends() {
		tallies[u.Type].serving++
	}
	table := page.NewTable("type", "#being built", "#next on turn", "#built", "#in service", "#destroyed", "#lost")
	var sums [5]int
	for i, t := range tallies {
		var next page.Cell
		if t.building > 0 {
			next = page.Number(g.readyOn(t.soonest))
		}
		r := g.Records()[i]
		table.Add(typeCell(s, i), unlessZero(t.building), next, unlessZero(r.Built), unlessZero(t.serving), unlessZero(r.Killed), unlessZero(r.Lost))
		for column, n := range [...]int{t.building, r.Built, t.serving, r.Killed, r.Lost} {
			sums[column] += n
		}
	}
	sum := func(column int) page.Cell { return page.Cell{Text: fmt.Sprint(sums[column]), Strong: true} }
	table.Add(page.Cell{Text: "in all", Strong: true}, cellIf(!g.hasEconomy() || sums[0] > 0, sum(0)), page.Cell{}, sum(1), sum(2), sum(3), sum(4))
	record := page.Block{Title: fmt.Sprint("The war on turn ", g.Turn()), Table: table.Trimmed(), Wide: true, Notes: []string{`"Destroyed" counts the enemy's units, and "lost" your own.`}}
	if g.hasEconomy() {
		return section("War", g.nations(), record, page.Block{Title: "All territories", Table: territoryTable(g.standing(), g.Territories()), Wide: true})
	}
	return section("War", record, g.world())
}

// world counts only the cities that the side has found, by the owner that it last saw.
func (g Game) world() page.Block {
	s, explored, known := g.Scenario(), 0, 0
	owned := map[int]int{}
	for at := range g.Map().Bounds().Locations() {
		if g.IsExplored(at) {
			explored++
		}
		if g.IsCity(at) {
			owned[g.SideAt(at)]++
			known++
		}
	}
	block := page.Block{Title: "The world"}
	if s.Technology.Rules.Exploration {
		block.Facts = facts("Explored", fmt.Sprintf("%v%%", math.Floor(1000*float64(explored)/float64(len(g.Map().Cells)))/10))
	}
	if s.Technology.Cities == nil {
		return block
	}
	block.Facts = append(block.Facts, facts("Cities known", fmt.Sprint(known), "Cities captured", fmt.Sprint(g.Captures()))...)
	block.Table = page.NewTable("held by", "#cities", "state")
	count := func(side int) page.Cell {
		return page.Cell{Text: fmt.Sprint(owned[side]), Share: float64(owned[side]) / float64(max(known, 1))}
	}
	for side := range s.Sides {
		var state page.Cell
		if g.HasResigned(side) {
			state = page.Cell{Text: "out of the game", Tone: page.Quiet}
		}
		block.Table.Add(sideCell(s, side), count(side), state)
	}
	block.Table.Add(forceCell(s, scenario.Nobody), count(scenario.Nobody), page.Cell{})
	block.Table = block.Table.Trimmed()
	if s.Technology.Rules.Sighting {
		block.Notes = []string{"Cities are counted as this side last saw them."}
	}
	return block
}
