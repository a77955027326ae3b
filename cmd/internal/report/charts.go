package report

import (
	"slices"
	"strings"

	"e2/cmd/internal/page"
	"e2/cmd/internal/phrase"
	"e2/engine/scenario"
)

// bandWidth holds the standard terrains and the networks. A wider chart is cut into bands.
const bandWidth = 15

var networkHeadings = map[scenario.Network]page.Column{
	scenario.Road:   {Title: "Road", Numeric: true, Swatch: swatch(0xe3cb98)},
	scenario.River:  {Title: "River", Numeric: true, Swatch: swatch(0x64a5d6)},
	scenario.Stream: {Title: "Stream", Numeric: true, Swatch: swatch(0x9cc7e4)},
}

// chartWords are indexed by chart: its title, how to read it, and what to say if it has no rows.
var chartWords = [...]struct{ title, key, idle string }{
	{"Movement", `Points to enter a location, or to go along a network. "add" is a barrier's extra cost; "place" is ground to stand on but not to enter.`, "There are no unit types."},
	{"Transit", "The same for units in transit mode.", "No unit type has a transit mode."},
	{"Combat", `The row's blow on the column, attacking or defending. Each point is a tenth more or less damage; "no" cannot harm it.`, "There are no unit types."},
	{"Fire", "The row's fire on the column.", "No unit type has ranged fire."},
	{"Combat terrain", `The row's attack into the defender's ground; "no" forbids it.`, "There are no unit types."},
	{"Fire terrain", "The row's fire into the target's ground.", "No unit type has ranged fire."},
	{"Sighting", `Modifies the ranges at which the row sees the column; "all" is at any distance.`, "The sighting rule is not in force."},
}

// chartsSection gives the seven charts as the game reads them, with all that is inherited filled in.
func chartsSection(s *scenario.Scenario) page.Section {
	c := chartist{s, scenario.NewCharts(s.Technology, s.Map.Terrains, s.Map.EdgeKinds...), terrainsInPlay(s)}
	var blocks []page.Block
	for chart := range chartWords {
		blocks = append(blocks, c.blocks(scenario.Chart(chart))...)
	}
	return section("Charts", blocks...)
}

// terrainsInPlay tells for each terrain whether the map has it or an event paints it.
func terrainsInPlay(s *scenario.Scenario) []bool {
	used := make([]bool, len(s.Map.Terrains))
	for _, terrain := range s.Map.Cells {
		used[terrain] = true
	}
	// A side that explores knows the rules for all the terrain that it may find.
	if unexplored := s.Map.TerrainIndex(scenario.Unexplored().Name); unexplored >= 0 {
		used = slices.Repeat([]bool{true}, len(used))
		used[unexplored] = false
	}
	for action := range s.Actions() {
		if action.Kind == scenario.Fill {
			used[s.Map.TerrainIndex(action.Text)] = true
		}
	}
	return used
}

// edgesInPlay are the kinds that the map has or an event puts on it, or all that a side which explores may find.
func edgesInPlay(s *scenario.Scenario) (kinds scenario.EdgeSet) {
	if s.Map.TerrainIndex(scenario.Unexplored().Name) >= 0 {
		return scenario.EdgeSet(1<<len(s.Map.EdgeKinds) - 1)
	}
	for _, edge := range s.Map.Edges {
		kinds |= edge.Kinds
	}
	for action := range s.Actions() {
		if action.Kind == scenario.BuildEdge {
			kinds |= 1 << s.Map.EdgeKindIndex(action.Text)
		}
	}
	return kinds
}

type chartist struct {
	s      *scenario.Scenario
	charts *scenario.Charts
	inPlay []bool
}

// column is a chart's column and the way to its entry for a unit type.
type column struct {
	page.Column
	isNetwork, isEdge bool
	entry             func(unitType int) scenario.Entry
}

func (c chartist) columns(chart scenario.Chart) (columns []column) {
	add := func(heading page.Column, index int) {
		columns = append(columns, column{Column: heading, entry: func(row int) scenario.Entry { return c.charts.Entry(chart, row, index) }})
	}
	if !chart.HasTerrainColumns() {
		for i := range c.s.Technology.Types {
			add(page.Column{Title: typeTitle(c.s, i), Numeric: true}, i)
		}
		return columns
	}
	for i, terrain := range c.s.Map.Terrains {
		if c.inPlay[i] {
			add(page.Column{Title: phrase.Title(terrain.Title, terrain.Name), Numeric: true, Swatch: swatch(terrain.Color)}, i)
		}
	}
	for _, network := range []scenario.Network{scenario.Road, scenario.River, scenario.Stream} {
		onMap := slices.ContainsFunc(c.s.Map.Networks, func(here scenario.Network) bool { return here&network != 0 })
		for action := range c.s.Actions() {
			onMap = onMap || network == scenario.Road && action.Kind == scenario.BuildRoad
		}
		if onMap && (chart.HasCosts() || network != scenario.Road) {
			columns = append(columns, column{Column: networkHeadings[network], isNetwork: true, entry: func(row int) scenario.Entry {
				return c.charts.NetworkEntry(chart, row, network)
			}})
		}
	}
	for kind := range edgesInPlay(c.s).Kinds() {
		edge := &c.s.Map.EdgeKinds[kind]
		heading := page.Column{Title: phrase.Title(edge.Title, edge.Name) + " edge", Numeric: true, Swatch: swatch(edge.Color)}
		columns = append(columns, column{Column: heading, isEdge: true, entry: func(row int) scenario.Entry { return c.charts.EdgeEntry(chart, row, kind) }})
	}
	return columns
}

// rows lists the unit types that ever read a chart.
func (c chartist) rows(chart scenario.Chart) (rows []int) {
	for i, kind := range c.s.Technology.Types {
		switch {
		case chart == scenario.TransitChart && kind.Transit == nil:
		case (chart == scenario.FireChart || chart == scenario.FireTerrainChart) && kind.Fire == nil:
		case chart == scenario.SightingChart && !c.s.Technology.Rules.Sighting:
		default:
			rows = append(rows, i)
		}
	}
	return rows
}

func (c chartist) blocks(chart scenario.Chart) (blocks []page.Block) {
	words, rows, columns := chartWords[chart], c.rows(chart), c.columns(chart)
	if len(rows) == 0 {
		return []page.Block{{Title: words.title, Notes: []string{words.idle}}}
	}
	notes := []string{words.key}
	if chart == scenario.CombatChart && c.s.Technology.Combat.Volley {
		notes[0] = strings.Replace(words.key, "more or less damage", "more or less chance to hit", 1)
	}
	if chart.HasTerrainColumns() && edgesInPlay(c.s) != 0 {
		notes[0] += " An edge counts on top, for whatever crosses it."
	}
	if !chart.HasCosts() {
		live := slices.DeleteFunc(slices.Clone(rows), func(row int) bool {
			return !slices.ContainsFunc(columns, func(col column) bool { return col.entry(row).Value != 0 })
		})
		if len(live) == 0 {
			return []page.Block{{Title: words.title, Notes: []string{"Every modifier is 0."}}}
		}
		if len(rows) > bandWidth || len(columns) > bandWidth {
			rows, notes = live, append(notes, "Rows and columns with nothing but 0 are left out.")
			columns = slices.DeleteFunc(columns, func(col column) bool {
				return !slices.ContainsFunc(rows, func(row int) bool { return col.entry(row).Value != 0 })
			})
		}
	}
	heads := make([]page.Cell, len(rows))
	for i, row := range rows {
		heads[i] = typeCell(c.s, row)
	}
	bands := (len(columns) + bandWidth - 1) / bandWidth
	for band := range slices.Chunk(columns, (len(columns)+bands-1)/bands) {
		table := &page.Table{Matrix: true, Wide: true, Columns: []page.Column{{}}}
		for _, col := range band {
			table.Columns = append(table.Columns, col.Column)
		}
		for i, row := range rows {
			cells := []page.Cell{heads[i]}
			for _, col := range band {
				cells = append(cells, c.cell(chart, row, col))
			}
			table.Add(cells...)
		}
		blocks = append(blocks, page.Block{Table: table})
	}
	blocks[0].Title, blocks[len(blocks)-1].Notes = words.title, notes
	return blocks
}

// cell tones a cost by how much of the unit's turn it takes.
func (c chartist) cell(chart scenario.Chart, row int, col column) page.Cell {
	entry, kind := col.entry(row), &c.s.Technology.Types[row]
	cell := page.Text(phrase.Entry(chart, entry))
	speed := scenario.Whole(kind.Speed)
	if chart == scenario.TransitChart {
		speed = scenario.Whole(kind.Transit.Speed)
	}
	switch cost := scenario.Fixed(entry.Value); {
	case cell.Text == "no", chart.HasCosts() && entry.Kind == scenario.Unset && !col.isNetwork && !col.isEdge:
		return page.Cell{Text: "no", Tone: page.Barred}
	case !chart.HasCosts() && entry.Value != scenario.SeesAll:
		return modifierCell(int(entry.Value))
	case !chart.HasCosts():
		cell.Tone = page.Good
	case entry.Kind == scenario.Unset:
		return page.Cell{Text: "-", Tone: page.Quiet}
	case entry.Kind == scenario.PlaceOnly:
		cell.Tone = page.Quiet
	case col.isEdge:
		cell.Text, cell.Tone = "add "+cost.String(), map[bool]page.Tone{true: page.Poor, false: page.Quiet}[cost > 0]
	case cost >= speed:
		cell.Tone = page.Worse
	case 2*cost > speed || entry.Kind == scenario.Barrier:
		cell.Tone = page.Poor
	case col.isNetwork:
		cell.Tone = page.Good
	}
	return cell
}
