package report

import (
	"fmt"
	"slices"
	"strings"

	"e2/cmd/internal/draw"
	"e2/cmd/internal/page"
	"e2/cmd/internal/phrase"
	"e2/engine"
	"e2/engine/scenario"
)

func (g Game) hasEconomy() bool { return g.Scenario().Technology.Economy != nil }

// economy has for each of the seat's forces its cycles and its territories.
func (g Game) economy() page.Section {
	var blocks []page.Block
	for force := range g.Scenario().Forces {
		if g.Commands(force) {
			blocks = append(blocks, g.cycles(force), g.yields(force))
		}
	}
	return section("Production", blocks...)
}

func (g Game) cycles(force int) page.Block {
	account, table := g.Account(force), page.NewTable("resources", "#the last cycle", "#the next, as things stand")
	last, next := account.Cycle, g.View.Forecast(force)
	row := func(name string, strong bool, cell func(engine.Cycle) page.Cell) {
		cells := []page.Cell{page.Text(name), cellIf(last != engine.Cycle{}, cell(last)), cell(next)}
		for i := range cells {
			cells[i].Strong = strong
		}
		table.Add(cells...)
	}
	row("in stock before", false, func(c engine.Cycle) page.Cell { return resources(c.Opening) })
	row("territories × industry", false, func(c engine.Cycle) page.Cell { return page.Text("+" + resources(c.Gross).Text) })
	row("lost capital", false, func(c engine.Cycle) page.Cell { return deduction(c.LostCapital) })
	row("bombing", false, func(c engine.Cycle) page.Cell { return deduction(c.Bombed) })
	row("blockade", false, func(c engine.Cycle) page.Cell { return deduction(c.Blockaded) })
	row("upkeep", false, func(c engine.Cycle) page.Cell { return deduction(c.Upkeep) })
	row("in stock after", true, func(c engine.Cycle) page.Cell {
		stock, _ := c.Outcome()
		return resources(stock)
	})
	row("support", true, func(c engine.Cycle) page.Cell {
		_, support := c.Outcome()
		return supportCell(support)
	})
	return page.Block{
		Title: fmt.Sprintf("%s has %v in stock", forceCell(g.Scenario(), force).Text, account.Stock), Table: table.Trimmed(),
		Notes: []string{"Upkeep grows as units move. Support is the share of it that is paid, and multiplies every blow. Ships that hide may blockade unseen."},
	}
}

func deduction(amount scenario.Fixed) page.Cell {
	if amount == 0 {
		return page.Cell{Text: "-", Tone: page.Quiet}
	}
	return page.Cell{Text: resources(-amount).Text, Tone: page.Poor}
}

func supportCell(support scenario.Fixed) page.Cell {
	cell := page.Text(fmt.Sprint(int(support), "%"))
	if support < scenario.One {
		cell.Tone = page.Worse
	}
	return cell
}

func (g Game) yields(force int) page.Block {
	s, isPort := g.standing(), ports(g.standing())
	table := page.NewTable("territory", "#value", "#lost capital", "#bombing", "#blockade", "#next yield", "#factories", "#units left to buy", "#dearest", "#guns", "port")
	cities := slices.DeleteFunc(g.Cities(), func(city engine.City) bool { return g.Controller(city.At) != force })
	worth := func(city engine.City) int {
		t, _ := g.TerritoryAt(city.At)
		return t.Value
	}
	slices.SortStableFunc(cities, func(a, b engine.City) int { return worth(b) - worth(a) })
	lost := func(amount scenario.Fixed) page.Cell { return cellIf(amount > 0, deduction(amount)) }
	for _, city := range cities {
		t, _ := g.TerritoryAt(city.At)
		yield, factories := g.Yield(city), t.Works[scenario.Factories]
		table.Add(territoryCell(s, t), page.Number(t.Value), lost(yield.LostCapital), lost(yield.Bombed), lost(yield.Blockaded), resources(yield.Income()),
			unlessZero(factories), cellIf(factories > 0, page.Number(max(factories-city.Bought, 0))), cellIf(factories > 0, page.Number(factories+1)),
			unlessZero(t.Works[scenario.Guns]), page.Text(ifSo(isPort(t.At), "yes")))
	}
	block := page.Block{Title: fmt.Sprintf("Its territories (%d)", len(cities)), Table: table.Trimmed(), Wide: true}
	if block.Notes = []string{`"Dearest" is the highest price of a unit that its factories can make.`}; block.Table == nil {
		block.Notes = []string{"It has none."}
	}
	return block
}

// nations has only what all know of each other.
func (g Game) nations() page.Block {
	s := g.standing()
	table, head := nationTable(s, g.Territories(), "#support", "#value since the start", "state")
	first := make([]int, len(s.Forces))
	for _, t := range g.Territories() {
		if t.Founder != scenario.Nobody {
			first[t.Founder] += t.Value
		}
	}
	estates := estatesOf(s, g.Territories())
	for force, nation := range g.Nations() {
		plays := !s.Sides[s.SideOf(force)].Neutral
		table.Add(append(head(force, nation.Multiples), cellIf(plays, supportCell(nation.Support)), change(estates[force].value-first[force]),
			cellIf(plays && !g.Plays(g.SeatOf(force)), page.Cell{Text: "out of the game", Tone: page.Quiet}))...)
	}
	return page.Block{Title: "The nations", Table: table.Trimmed(), Wide: true, Notes: []string{multiplesKey}}
}

// capitals tells how near each side is to holding enough of them, and who has each.
func (g Game) capitals() page.Block {
	s, table := g.standing(), page.NewTable("capital", "of", "held by")
	for _, t := range g.Territories() {
		if t.Capital && t.Founder != scenario.Nobody && !s.Sides[s.SideOf(t.Founder)].Neutral {
			holder := forceCell(s, t.Owner)
			holder.Strong = g.SideAt(t.At) != s.SideOf(t.Founder)
			table.Add(whereCell(s.Map, t.At), forceCell(s, t.Founder), holder)
		}
	}
	block := page.Block{Title: "Capitals", Table: table.Trimmed()}
	for _, side := range s.Rivals() {
		block.Facts = append(block.Facts, facts(sideTitle(s, side), ifSo(s.Victory.Capitals > 0,
			fmt.Sprintf("holds %d of the %s that it needs", g.Capitals(side), phrase.Count(s.Victory.Capitals, "enemy capital"))))...)
	}
	return block
}

// standings plots the value of each nation's territories, and gives the latest figures.
func (g Game) standings() page.Block {
	const latest = 8
	s, graph, table := g.Scenario(), &page.Graph{}, page.NewTable("after turn")
	if len(g.Standings()) == 0 {
		return page.Block{}
	}
	from := max(len(g.Standings())-latest, 0)
	for turn := from; turn < len(g.Standings()); turn++ {
		table.Columns = append(table.Columns, page.Column{Title: fmt.Sprint(turn + 1), Numeric: true})
	}
	for force, f := range s.Forces {
		if s.Sides[f.Side].Neutral {
			continue
		}
		series, row := page.Series{Label: forceCell(s, force).Text, Color: draw.RGB(f.Color)}, []page.Cell{forceCell(s, force)}
		for turn, values := range g.Standings() {
			if series.Values = append(series.Values, int64(values[force])); turn >= from {
				row = append(row, page.Number(values[force]))
			}
		}
		graph.Series = append(graph.Series, series)
		table.Add(row...)
	}
	return page.Block{Title: "The value of each nation's territories", Graph: graph, Table: table}
}

// stacks sums up the units of each force at each location. Points, upkeep and orders are told only of the seat's own.
func (g Game) stacks(title string, units []*engine.Unit, ifNone string) page.Block {
	if len(units) == 0 {
		return page.Block{Title: title, Notes: []string{ifNone}}
	}
	table := page.NewTable("at", "force", "units", "#attack", "#defense", "#supply", "#points", "#upkeep", "order")
	for _, stack := range grouped(units, func(u *engine.Unit) [2]any { return [2]any{u.At, u.Force} }) {
		row := g.stackRow(stack)
		row[1] = cellIf(slices.ContainsFunc(units, func(u *engine.Unit) bool { return u.Force != units[0].Force || !g.Commands(u.Force) }), row[1])
		table.Add(row...)
	}
	return page.Block{Title: fmt.Sprintf("%s (%d)", title, len(units)), Table: table.Trimmed(), Wide: true}
}

func (g Game) stackRow(stack []*engine.Unit) []page.Cell {
	s, first := g.standing(), stack[0]
	known, own := those(slices.Clone(stack), func(u *engine.Unit) bool { return !u.IsContact() }), g.Commands(first.Force)
	var free, aboard []int
	var orders []string
	var attack, defense int
	var upkeep, points scenario.Fixed
	for _, u := range known {
		if u.Carrier == 0 {
			free, points = append(free, u.Type), max(points, u.Moves)
		} else {
			aboard = append(aboard, u.Type)
		}
		if kind := g.typeOf(u); u.Carrier == 0 || kind.Class == scenario.Air {
			attack, defense = attack+kind.Attack, defense+kind.Defense
		}
		if upkeep += g.Upkeep(u); len(u.Orders) > 0 && !slices.Contains(orders, g.orderCell(u).Text) {
			orders = append(orders, g.orderCell(u).Text)
		}
	}
	parts := []string{
		phrase.Muster(s.Technology, free, phrase.ByTitle), ifSo(aboard != nil, "aboard "+phrase.Muster(s.Technology, aboard, phrase.ByTitle)),
		ifSo(len(known) < len(stack), fmt.Sprint(len(stack)-len(known), " unidentified")),
	}
	link, volley := &page.Link{At: first.At, Unit: first.ID}, s.Technology.Combat.Volley && len(known) > 0
	var supply page.Cell
	if own && g.hasEconomy() {
		supply = multipleCell(g.Fitness(first).Supply)
	}
	return []page.Cell{
		{Text: phrase.Where(s.Map, first.At), Link: link}, forceCell(s, first.Force),
		{Text: strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "; "), Counter: new(draw.CounterOf(s, first)), Link: link},
		cellIf(volley, page.Number(attack)), cellIf(volley, page.Number(defense)), supply, cellIf(own, page.Text(points.String())),
		cellIf(own && upkeep > 0, resources(upkeep)), cellIf(own, page.Text(strings.Join(orders, "; "))),
	}
}

const stackKey = "Attack and defense are the units' own, added up, before any modifier. Points are the most that any of them has left."

// farFromHome is the supply report of an economy.
func (g Game) farFromHome() page.Block {
	if !g.hasEconomy() || g.Scenario().Technology.Economy.SupplyLoss == 0 {
		return page.Block{}
	}
	block := g.stacks("Far from a territory", those(g.Friends(), func(u *engine.Unit) bool { return g.Fitness(u).Supply < scenario.One }), "Every unit is in or beside a territory of your side.")
	block.Prose = "A unit's supply multiplies its blows, and falls with each step after the first from the nearest territory of its side."
	return block
}
