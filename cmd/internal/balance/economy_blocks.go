package balance

import (
	"fmt"
	"math"

	"e2/cmd/internal/draw"
	"e2/cmd/internal/page"
	"e2/cmd/internal/phrase"
	"e2/cmd/internal/sim"
	"e2/engine"
	"e2/engine/scenario"
)

func (r *summary) forceCell(force int) page.Cell {
	return page.Cell{Text: phrase.ByTitle.Force(r.s, force), Swatch: new(draw.RGB(r.s.Forces[force].Color))}
}

// figure is a mean that is already worked out.
func figure(mean float64) page.Cell {
	if mean == 0 {
		return page.Cell{Text: "-", Tone: page.Quiet}
	}
	return decimal(mean)
}

// warBlocks tell how the games end, when the capitals fall, and how the nations grow.
func (r *summary) warBlocks() []page.Block {
	e, ends := r.Economy, page.Block{Title: "How the games end"}
	if r.s.Victory.Capitals > 0 {
		ends.Facts = append(ends.Facts, page.Fact{Label: "By capitals", Value: r.when(e.ByCapitals, e.Lengths)})
	}
	if r.s.Victory.Turns > 0 {
		ends.Facts = append(ends.Facts, page.Fact{Label: "On the last turn", Value: fmt.Sprintf("in %d of %s", e.ByLastTurn, phrase.Count(r.Games, "game"))})
	}
	if others := r.Games - r.Unfinished - e.ByCapitals - e.ByLastTurn; others > 0 {
		ends.Facts = append(ends.Facts, page.Fact{Label: "In other ways", Value: "in " + phrase.Count(others, "game")})
	}
	capitals := page.NewTable("capital", "of", "#falls in", "#median turn", "#turns", "#lost at the end")
	for _, c := range e.Capitals {
		var median, span page.Cell
		if c.Falls > 0 {
			median, span = page.Number(c.FirstFall.Median), page.Text(turnSpan(int(c.FirstFall.Least), int(c.FirstFall.Greatest)))
		}
		capitals.Add(page.Text(c.where), r.forceCell(c.force), shareCell(ratio(c.Falls, r.Games)), median, span, page.Text(phrase.Percent(ratio(c.Lost, r.Games))))
	}
	if ends.Table, ends.Wide = capitals.Trimmed(), true; ends.Table == nil && ends.Facts == nil {
		return []page.Block{r.holdings()}
	}
	return []page.Block{ends, r.holdings()}
}

func (r *summary) holdings() page.Block {
	table, graph := page.NewTable("after turn", "#0"), &page.Graph{}
	for _, i := range r.stages() {
		table.Columns = append(table.Columns, page.Column{Title: fmt.Sprint(r.HeldTurns[i]), Numeric: true})
	}
	for _, n := range r.Economy.Nations {
		head := r.forceCell(n.force)
		row, series, held := []page.Cell{head, decimal(n.AtStart)}, page.Series{Label: head.Text, Color: *head.Swatch}, n.tally.Changes[0]
		for _, i := range r.stages() {
			row = append(row, decimal(n.ByTurn[i]))
		}
		for turn := 1; turn <= int(r.Lengths.Greatest); turn++ {
			held += n.tally.Changes[turn]
			series.Values = append(series.Values, int64(math.Round(ratio(held, r.Games))))
		}
		table.Add(row...)
		graph.Series = append(graph.Series, series)
	}
	return page.Block{Title: "The value of each nation's territories", Graph: graph, Table: table, Wide: true, Notes: []string{"Means. A game that is over counts as it ended."}}
}

// budgetHeads join the research into one.
var budgetHeads = []page.Key{
	{Label: "upkeep", Color: draw.RGB(0x8a6d4b)}, {Label: "units", Color: draw.RGB(0x66744d)}, {Label: "factories", Color: draw.RGB(0x3f6f9f)},
	{Label: "guns", Color: draw.RGB(0x8fb3d1)}, {Label: "industry", Color: draw.RGB(0xc9962e)}, {Label: "levels", Color: draw.RGB(0x9a5aa0)},
	{Label: "unspent", Color: draw.RGB(0xc9c3ad)},
}

// budget goes with budgetHeads.
func (n *nation) budget() []float64 {
	s := n.Spending
	return []float64{s["upkeep"], s["units"], s["factory"], s["flak"], s["industry"], s["land"] + s["sea"] + s["air"], n.Unspent}
}

func (r *summary) economyBlocks(pictures bool) []page.Block {
	spending, affairs := page.NewTable("nation", "#income"), page.NewTable("nation", "#lost with capital", "#to bombing", "#to blockade", "#turns short", "#units landed", "#invasions", "#raids")
	multiples := page.NewTable("nation", "#industry", "#land", "#sea", "#air")
	for _, head := range budgetHeads {
		spending.Columns = append(spending.Columns, page.Column{Title: head.Label, Numeric: true})
	}
	var bars []page.Stack
	for _, n := range r.Economy.Nations {
		head, total := r.forceCell(n.force), 0.0
		row, bar := []page.Cell{head, figure(n.Income)}, page.Stack{Label: head.Text, Shares: n.budget()}
		for _, amount := range bar.Shares {
			row, total = append(row, figure(amount)), total+amount
		}
		for i := range bar.Shares {
			bar.Shares[i] = rounded(bar.Shares[i] / max(total, 0.01))
		}
		bars = append(bars, bar)
		spending.Add(row...)
		affairs.Add(head, figure(n.Forgone["lost_capital"]), figure(n.Forgone["bombing"]), figure(n.Forgone["blockade"]),
			figure(n.Shortages), figure(n.Landed), figure(n.Invasions), figure(n.Raids))
		final := func(which int) page.Cell {
			return page.Text(fmt.Sprintf("%.2f", n.Multiples[scenario.MultipleNames()[which]]))
		}
		multiples.Add(head, final(scenario.Industry), final(int(scenario.Land)), final(int(scenario.Sea)), final(int(scenario.Air)))
	}
	var blocks []page.Block
	if pictures {
		blocks = []page.Block{{Title: "Where the resources go", Figure: page.Stacks("The shares of each nation's resources", budgetHeads, bars)}}
	}
	return append(blocks, []page.Block{
		{Title: "Multiples at the end", Table: multiples},
		{Title: "Spending", Table: spending, Wide: true, Notes: []string{"Resources in one game. The stock at the start and any grants are spent too."}},
		{Title: "Setbacks and expeditions", Table: affairs, Wide: true, Notes: []string{"Income that was lost; turns in which the upkeep could not be paid; an invasion is a landing that takes a territory."}},
		r.byType("Units bought", func(n sim.Nation) sim.Counts { return n.Bought }), r.byType("Units lost", func(n sim.Nation) sim.Counts { return n.Lost }),
	}...)
}

func (r *summary) byType(title string, counts func(sim.Nation) sim.Counts) page.Block {
	table := page.NewTable("type")
	for _, n := range r.Economy.Nations {
		head := r.forceCell(n.force)
		table.Columns = append(table.Columns, page.Column{Title: head.Text, Numeric: true})
	}
	for unitType := range r.s.Technology.Types {
		counter := draw.CounterOf(r.s, &engine.Unit{Type: unitType})
		counter.Color, counter.Strength = draw.RGB(0x9aa488), 0
		row, total := []page.Cell{{Text: r.typeTitle(unitType), Counter: &counter}}, 0
		for _, n := range r.Economy.Nations {
			row, total = append(row, r.mean(counts(n.tally)[unitType])), total+counts(n.tally)[unitType]
		}
		if total > 0 {
			table.Add(row...)
		}
	}
	if len(table.Rows) == 0 {
		return page.Block{Title: title, Prose: "None."}
	}
	return page.Block{Title: title, Table: table, Wide: true}
}
