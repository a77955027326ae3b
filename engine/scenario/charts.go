package scenario

import "slices"

// Chart names one of the seven charts.
type Chart uint8

const (
	MovementChart Chart = iota
	TransitChart
	CombatChart
	FireChart
	CombatTerrainChart
	FireTerrainChart
	SightingChart
	chartCount
)

// ChartNames are the words for the charts, in their order.
func ChartNames() []string {
	return []string{"movement", "transit", "combat", "fire", "combat_terrain", "fire_terrain", "sighting"}
}

func (c Chart) String() string { return ChartNames()[c] }

// HasCosts tells the two movement charts from the charts of modifiers.
func (c Chart) HasCosts() bool { return c == MovementChart || c == TransitChart }

// HasTerrainColumns tells whether the columns are terrains, networks and edges, not unit types.
func (c Chart) HasTerrainColumns() bool {
	return c.HasCosts() || c == CombatTerrainChart || c == FireTerrainChart
}

const (
	// Any heads the row or column that serves whatever has no cell.
	Any = "*"
	// No is the modifier that forbids.
	No = -10
	// SeesAll is the sighting modifier that ignores distance.
	SeesAll = 100
)

// Cell is one entry of a chart as written.
type Cell struct {
	_      struct{} `cbor:",toarray"`
	Chart  Chart
	Row    string
	Column string
	Entry  Entry
}

// Entry is what a cell says. Value is a modifier, or for a cost or a barrier movement points in hundredths.
type Entry struct {
	_     struct{} `cbor:",toarray"`
	Kind  EntryKind
	Value int32
}

// EntryKind says how to read an Entry.
type EntryKind uint8

const (
	Unset     EntryKind = iota // terrain cannot be entered; a network has no effect; a modifier is 0
	Number                     // a cost or a modifier
	Barrier                    // a network that adds to the terrain's cost
	PlaceOnly                  // terrain to stand on but not to enter
	Closed                     // terrain or a network that blocks
)

// Charts are a technology's charts worked out for one map's terrains and kinds of edge, with all that is inherited filled in.
type Charts struct {
	parents  []int
	terrains int
	// rows is indexed by chart and unit type. A row with no entry is nil, which keeps 1,000 types cheap.
	rows [chartCount][][]Entry
}

var networkColumns = []Network{Road, River, Stream}

// NewCharts works out the charts of a valid technology.
func NewCharts(tech *Technology, terrains []Terrain, edges ...EdgeKind) *Charts {
	all := tech.AllTypes()
	c := &Charts{parents: make([]int, len(all)), terrains: len(terrains)}
	indexes := make(map[string]int, len(all))
	for i := range all {
		indexes[all[i].Name] = i + 1
	}
	for i := range all {
		c.parents[i] = indexes[all[i].Parent] - 1
	}
	typeLines := make([][]string, len(tech.Types))
	for i := range tech.Types {
		for t := i; t >= 0; t = c.parents[t] {
			typeLines[i] = append(typeLines[i], all[t].Name)
		}
	}
	var groundLines [][]string
	for _, terrain := range terrains {
		groundLines = append(groundLines, append([]string{terrain.Name}, terrain.Ancestors...))
	}
	for _, network := range networkColumns {
		groundLines = append(groundLines, []string{network.String()})
	}
	for i := range edges {
		groundLines = append(groundLines, edges[i].Columns())
	}
	for chart, written := range writtenCharts(tech.Cells) {
		columns, served := typeLines, len(typeLines)
		if Chart(chart).HasTerrainColumns() {
			columns, served = groundLines, len(terrains)
		}
		c.rows[chart] = make([][]Entry, len(tech.Types))
		for i, line := range typeLines {
			c.rows[chart][i] = written.resolveRow(line, columns, served)
		}
	}
	return c
}

// writtenChart holds entries by row and column name.
type writtenChart map[string]map[string]Entry

func writtenCharts(cells []Cell) (charts [chartCount]writtenChart) {
	for _, cell := range cells {
		if charts[cell.Chart] == nil {
			charts[cell.Chart] = writtenChart{}
		}
		if charts[cell.Chart][cell.Row] == nil {
			charts[cell.Chart][cell.Row] = map[string]Entry{}
		}
		charts[cell.Chart][cell.Row][cell.Column] = cell.Entry
	}
	return charts
}

// resolveRow fills the row of the type whose line of descent is given. The * column serves the first served columns.
func (w writtenChart) resolveRow(line []string, columns [][]string, served int) []Entry {
	var named, fallback []map[string]Entry
	for _, name := range line {
		if row := w[name]; row != nil {
			named = append(named, row)
		}
	}
	if row := w[Any]; row != nil {
		fallback = append(fallback, row)
	}
	if len(named)+len(fallback) == 0 {
		return nil
	}
	entries := make([]Entry, len(columns))
	for _, rows := range [][]map[string]Entry{named, fallback} {
		rest := nearestEntry(rows, []string{Any})
		for i, column := range columns {
			if entries[i].Kind == Unset {
				entries[i] = nearestEntry(rows, column)
			}
			if entries[i].Kind == Unset && i < served {
				entries[i] = rest
			}
		}
	}
	return entries
}

func nearestEntry(rows []map[string]Entry, columns []string) Entry {
	for _, row := range rows {
		for _, column := range columns {
			if entry, found := row[column]; found {
				return entry
			}
		}
	}
	return Entry{}
}

// Entry gives a chart's cell for a unit type and a column: a unit type, or an index into the map's terrains.
func (c *Charts) Entry(chart Chart, unitType, column int) Entry {
	if row := c.rows[chart][unitType]; row != nil {
		return row[column]
	}
	return Entry{}
}

// Row gives all of a unit type's cells in a chart, or nil if it has none. Do not change it.
func (c *Charts) Row(chart Chart, unitType int) []Entry { return c.rows[chart][unitType] }

// NetworkEntry gives a chart's cell for a single network. No network gives an unset entry.
func (c *Charts) NetworkEntry(chart Chart, unitType int, network Network) Entry {
	if network == 0 {
		return Entry{}
	}
	return c.Entry(chart, unitType, c.terrains+slices.Index(networkColumns, network))
}

// EdgeEntry gives a chart's cell for an index into the map's kinds of edge.
func (c *Charts) EdgeEntry(chart Chart, unitType, kind int) Entry {
	return c.Entry(chart, unitType, c.terrains+len(networkColumns)+kind)
}

// Modifier gives the number in a chart of modifiers.
func (c *Charts) Modifier(chart Chart, unitType, column int) int {
	return int(c.Entry(chart, unitType, column).Value)
}

// IsA tells whether a unit type is the other one, which is an index into AllTypes, or extends it.
func (c *Charts) IsA(unitType, ancestor int) bool {
	for unitType >= 0 && unitType != ancestor {
		unitType = c.parents[unitType]
	}
	return unitType >= 0
}

// CostChart gives the chart that a unit in this mode moves by.
func (m Mode) CostChart() Chart {
	if m == InTransit {
		return TransitChart
	}
	return MovementChart
}

// CanStand tells whether the ground lets a unit be deployed at a location on the map.
func (c *Charts) CanStand(m *Map, unitType int, mode Mode, at Location) bool {
	chart, networks := mode.CostChart(), m.NetworksAt(at)
	road, water := c.NetworkEntry(chart, unitType, networks&Road), c.NetworkEntry(chart, unitType, networks&Water)
	if road.Kind == Number || water.Kind == Number {
		return true
	}
	if c.NetworkEntry(chart, unitType, Road).Kind == Number && m.TerrainAt(at).IsTown() && m.besideRoad(at) {
		return true
	}
	terrain := c.Entry(chart, unitType, int(m.Cells[m.Index(at)]))
	return (terrain.Kind == Number || terrain.Kind == PlaceOnly) && road.Kind != Closed && water.Kind != Closed
}

func (m *Map) besideRoad(at Location) bool {
	for next := range m.Neighbours(at) {
		if !m.Layout.IsDiagonal(at, next) && m.NetworksAt(next)&Road != 0 {
			return true
		}
	}
	return false
}
