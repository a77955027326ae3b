package vary

import (
	"cmp"
	"slices"
	"strings"

	"e2/cmd/internal/phrase"
	"e2/engine/scenario"
)

func cellPath(c scenario.Cell) string {
	return spell("chart." + c.Chart.String() + "." + c.Row + "." + c.Column)
}

func (e *editor) charts() {
	for _, cell := range e.Technology.Cells {
		e.figures = append(e.figures, e.cellFigure(cell))
	}
}

// chartFigure finds any cell, written or not. There are too many to list.
func (e *editor) chartFigure(path string) (Figure, bool) {
	rows := []string{scenario.Any}
	for _, t := range e.Technology.AllTypes() {
		rows = append(rows, t.Name)
	}
	for chart := range scenario.Chart(len(scenario.ChartNames())) {
		for _, row := range rows {
			if !strings.HasPrefix(path, cellPath(scenario.Cell{Chart: chart, Row: row})) {
				continue
			}
			columns := rows
			if chart.HasTerrainColumns() {
				columns = e.grounds(chart)
			}
			for _, column := range columns {
				if cell := (scenario.Cell{Chart: chart, Row: row, Column: column}); cellPath(cell) == path {
					cell.Entry = e.entry(cell)
					return e.cellFigure(cell), true
				}
			}
		}
	}
	return Figure{}, false
}

func (e *editor) grounds(chart scenario.Chart) []string {
	names := []string{scenario.Any, "river", "stream"}
	if chart.HasCosts() {
		names = append(names, "road")
	}
	for _, terrain := range slices.Concat(e.Map.Terrains, e.Map.Bases) {
		names = append(names, terrain.Name)
	}
	for _, kind := range e.Map.EdgeKinds {
		names = append(names, kind.Columns()...)
	}
	return names
}

func compareCells(a, b scenario.Cell) int {
	return cmp.Or(cmp.Compare(a.Chart, b.Chart), strings.Compare(a.Row, b.Row), strings.Compare(a.Column, b.Column))
}

// entry gives what a cell says or inherits.
func (e *editor) entry(cell scenario.Cell) scenario.Entry {
	if i, written := slices.BinarySearchFunc(e.Technology.Cells, cell, compareCells); written {
		return e.Technology.Cells[i].Entry
	}
	row, column := e.Technology.TypeIndex(cell.Row), e.Technology.TypeIndex(cell.Column)
	if row < 0 {
		return scenario.Entry{}
	}
	charts := scenario.NewCharts(e.Technology, e.Map.Terrains, e.Map.EdgeKinds...)
	if cell.Chart.HasTerrainColumns() {
		for _, network := range []scenario.Network{scenario.Road, scenario.River, scenario.Stream} {
			if network.String() == cell.Column {
				return charts.NetworkEntry(cell.Chart, row, network)
			}
		}
		if kind := slices.IndexFunc(e.Map.EdgeKinds, func(k scenario.EdgeKind) bool { return k.Column() == cell.Column }); kind >= 0 {
			return charts.EdgeEntry(cell.Chart, row, kind)
		}
		column = e.Map.TerrainIndex(cell.Column)
	}
	if column < 0 {
		return scenario.Entry{}
	}
	return charts.Entry(cell.Chart, row, column)
}

// cellFigure keeps a barrier a barrier, and makes a plain number of anything else.
func (e *editor) cellFigure(cell scenario.Cell) Figure {
	f := Figure{Path: cellPath(cell), Least: scenario.Whole(scenario.No), Most: scenario.Whole(10), decimals: cell.Chart.HasCosts()}
	kind, unit := scenario.Number, scenario.One
	switch {
	case cell.Entry.Kind == scenario.Barrier, cell.Chart.HasCosts() && strings.HasSuffix(cell.Column, scenario.EdgeColumnSuffix):
		kind, unit, f.Least, f.Most, f.About = scenario.Barrier, 1, 0, scenario.Whole(scenario.MaxCost), "added to the terrain's cost"
	case cell.Chart.HasCosts():
		unit, f.Least, f.Most = 1, 1, scenario.Whole(scenario.MaxCost)
	case cell.Chart == scenario.SightingChart:
		f.Most = scenario.Whole(scenario.SeesAll)
	}
	if cell.Entry.Kind == kind || !cell.Chart.HasCosts() {
		f.Value = new(scenario.Fixed(cell.Entry.Value) * unit)
	} else if cell.Entry.Kind != scenario.Unset {
		f.About = "now " + phrase.Entry(cell.Chart, cell.Entry)
	}
	f.set = func(value scenario.Fixed) {
		cell.Entry = scenario.Entry{Kind: kind, Value: int32(value / unit)}
		others := slices.DeleteFunc(e.Technology.Cells, func(c scenario.Cell) bool { return compareCells(c, cell) == 0 })
		at, _ := slices.BinarySearchFunc(others, cell, compareCells)
		e.Technology.Cells = slices.Insert(others, at, cell)
	}
	return f
}
