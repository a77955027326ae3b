package build

import (
	"cmp"
	"slices"
	"strings"

	"e2/engine/scenario"
	"e2/lang/internal/diag"
	"e2/lang/internal/index"
	"e2/lang/internal/schema"
	"e2/lang/internal/syntax"
	"e2/lang/internal/table"
)

func (c *compiler) charts(t *technology) {
	rows := t.typeHeadings(scenario.Any)
	for n := range t.body.All("chart") {
		kind := slices.Index(scenario.ChartNames(), n.Text("KIND"))
		if kind < 0 {
			t.costsInDoubt = true
			continue
		}
		chart, columns := scenario.Chart(kind), rows
		if chart.HasTerrainColumns() {
			columns = c.groundHeadings(n, chart)
		}
		errors := c.diags.Errors
		written, ok := c.table(n, columns.knows)
		if written != nil {
			t.Cells = append(t.Cells, c.chartCells(chart, written, rows, columns)...)
		}
		t.costsInDoubt = t.costsInDoubt || chart.HasCosts() && (!ok || c.diags.Errors > errors)
	}
	// One order, and of two cells in one place the later: the bytes do not depend on how the charts were laid out.
	order := func(a, b scenario.Cell) int {
		return cmp.Or(cmp.Compare(a.Chart, b.Chart), strings.Compare(a.Row, b.Row), strings.Compare(a.Column, b.Column))
	}
	slices.Reverse(t.Cells)
	slices.SortStableFunc(t.Cells, order)
	t.Cells = slices.CompactFunc(t.Cells, func(a, b scenario.Cell) bool { return order(a, b) == 0 })
}

func (c *compiler) groundHeadings(n *schema.Node, chart scenario.Chart) *headings {
	var names, titles []string
	for _, d := range c.visible("terrain", n.Head) {
		names, titles = append(names, d.name), append(titles, c.terrains[d.index].Title)
	}
	if chart.HasCosts() {
		names = append(names, "road")
	}
	names = append(names, "river", "stream")
	for _, d := range c.visible("edge", n.Head) {
		names = append(names, d.name+scenario.EdgeColumnSuffix)
	}
	h := newHeadings("terrain", append(names, scenario.Any), titles, c.mayMissDeclarations(n.Head))
	h.symbol = func(name string) *index.Symbol {
		if d := c.declared["terrain"][name]; d != nil {
			return d.symbol
		}
		if d := c.edgeOfColumn(name); d != nil {
			return d.symbol
		}
		return nil
	}
	return h
}

func (c *compiler) chartCells(chart scenario.Chart, written *table.Table, rows, columns *headings) (cells []scenario.Cell) {
	if corner := written.Header[0]; !rows.knows(table.Key(corner.Text)) && columns.knows(table.Key(corner.Text)) && chart.HasTerrainColumns() && corner.Text != scenario.Any {
		c.diags.Errorf(corner.Span, diag.BadTable, "the first column of a chart holds the unit types").Helpf("start the header with an empty cell")
		return nil
	}
	columnNames := c.distinctHeadings(columns, written.Header[1:], "column")
	var heads []table.Cell
	for _, row := range written.Rows {
		heads = append(heads, row[0])
	}
	for y, rowName := range c.distinctHeadings(rows, heads, "row") {
		for x, cell := range written.Rows[y][1:] {
			if cell.Text == "" || columnNames[x] == "" {
				continue
			}
			if entry, ok := c.entry(chart, cell, columnNames[x]); ok && rowName != "" {
				cells = append(cells, scenario.Cell{Chart: chart, Row: rowName, Column: columnNames[x], Entry: entry})
				c.noteCell(index.Cell{Span: cell.Span, Cell: cells[len(cells)-1]})
			}
		}
	}
	return cells
}

func (c *compiler) noteCell(cell index.Cell) {
	if c.index != nil {
		c.index.Cells = append(c.index.Cells, cell)
	}
	if c.classic && isTerrainCost(cell.Cell) {
		c.terrainCosts = append(c.terrainCosts, cell)
	}
}

// distinctHeadings resolves the headings of a table's rows or columns, giving "" for those that cannot be used.
func (c *compiler) distinctHeadings(known *headings, cells []table.Cell, what string) []string {
	names, firsts := make([]string, len(cells)), map[string]table.Cell{}
	for i, cell := range cells {
		name, sure := c.heading(known, cell)
		first, repeated := firsts[name]
		switch {
		case sure && repeated:
			c.diags.Errorf(cell.Span, diag.Duplicate, "this table has two %ss for %s", what, diag.Quote(name)).Relate(first.Span, "the first is here")
		case sure:
			names[i], firsts[name] = name, cell
		case !repeated:
			names[i] = name
		}
	}
	return names
}

func (c *compiler) entry(chart scenario.Chart, cell table.Cell, column string) (scenario.Entry, bool) {
	if chart.HasCosts() && c.edgeOfColumn(column) != nil {
		return c.toll(cell)
	} else if chart.HasCosts() {
		return c.cost(cell, networks[column] != 0)
	}
	atom, most, words := cell.Atom(), 10, "no"
	if chart == scenario.SightingChart {
		most, words = scenario.SeesAll, "no or all"
	}
	hundredths, err := atom.Hundredths()
	modifier := int(hundredths / 100)
	switch {
	case atom.IsWord("no"):
		modifier = scenario.No
	case atom.IsWord("all") && chart == scenario.SightingChart:
		modifier = scenario.SeesAll
	case atom.Kind != syntax.Number || err != nil || hundredths%100 != 0 || modifier < scenario.No || modifier > most:
		c.diags.Errorf(cell.Span, diag.BadCell, "%s is not a modifier", diag.Quote(cell.Text)).
			Helpf("write a whole number from -9 to +%d, or %s", most, words)
		return scenario.Entry{}, false
	}
	return scenario.Entry{Kind: scenario.Number, Value: int32(modifier)}, true
}

// toll reads what an edge does to a step across it.
func (c *compiler) toll(cell table.Cell) (scenario.Entry, bool) {
	amount, adds := strings.CutPrefix(strings.ToLower(cell.Text), "add")
	atom := table.Cell{Span: cell.Span, Text: strings.TrimLeft(amount, " \t+")}.Atom()
	hundredths, err := atom.Hundredths()
	isAmount := atom.Kind == syntax.Number && err == nil && hundredths >= 0 && hundredths <= int64(scenario.Whole(scenario.MaxCost))
	switch {
	case cell.Atom().IsWord("no"):
		return scenario.Entry{Kind: scenario.Closed}, true
	case isAmount && adds:
		return scenario.Entry{Kind: scenario.Barrier, Value: int32(hundredths)}, true
	case isAmount:
		c.diags.Errorf(cell.Span, diag.BadCell, "an edge is crossed and not entered, so it has no cost of its own").
			Helpf(`write "add %s" to add to the cost of the step, or "no"`, diag.Short(atom.Text))
	default:
		c.diags.Errorf(cell.Span, diag.BadCell, "%s is not what an edge does to a step", diag.Quote(cell.Text)).
			Helpf(`write "add N", from 0 to %d and exact to a hundredth, or "no"`, scenario.MaxCost)
	}
	return scenario.Entry{}, false
}

func (c *compiler) cost(cell table.Cell, isNetwork bool) (scenario.Entry, bool) {
	entry, amount, least := scenario.Entry{Kind: scenario.Number}, cell, int64(1)
	if rest, adds := strings.CutPrefix(strings.ToLower(cell.Text), "add"); adds && isNetwork {
		entry.Kind, amount.Text, least = scenario.Barrier, strings.TrimLeft(rest, " \t+"), 0
	}
	atom := amount.Atom()
	hundredths, err := atom.Hundredths()
	switch {
	case cell.Atom().IsWord("no"):
		return scenario.Entry{Kind: scenario.Closed}, true
	case atom.IsWord("place") && !isNetwork:
		return scenario.Entry{Kind: scenario.PlaceOnly}, true
	case atom.Kind == syntax.Number && atom.Text[0] != '+' && err == nil && hundredths >= least && hundredths <= int64(scenario.Whole(scenario.MaxCost)):
		entry.Value = int32(hundredths)
		return entry, true
	}
	d := c.diags.Errorf(cell.Span, diag.BadCell, "%s is not a cost", diag.Quote(cell.Text))
	switch {
	case atom.Kind == syntax.Number && atom.Text[0] == '+' && isNetwork:
		d.Helpf(`write "add %[1]s" for a barrier, or %[1]s for travelling along it: spreadsheets drop a plus sign`, diag.Short(atom.Text[1:]))
	case atom.Kind == syntax.Number && atom.Text[0] == '+':
		d.Helpf(`write %s; only a network or an edge can "add" to a cost`, diag.Short(atom.Text[1:]))
	case atom.Kind == syntax.Number:
		d.Helpf(`a cost is 0.01 to %d, exact to a hundredth; "no" closes the way`, scenario.MaxCost)
	case strings.Contains(cell.Text, ","):
		d.Helpf("write decimals with a point, as in 1.5, not with a comma")
	case isNetwork:
		d.Helpf(`write a number to travel along it, "add N" for a barrier, or "no"`)
	default:
		d.Helpf(`write a number, "place" or "no"; only a network or an edge can "add"`)
	}
	return entry, false
}
