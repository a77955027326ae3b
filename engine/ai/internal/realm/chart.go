package realm

import (
	"slices"

	"e2/engine"
	"e2/engine/scenario"
)

// chart is the known world, laid out for searches. It follows the view by its changes, since most turns bring few.
type chart struct {
	tech *scenario.Technology
	m    *scenario.Map
	// terrain and networks are the map as it was last charted.
	terrain  []uint8
	networks []scenario.Network
	known    []bool
	// unknowns counts each cell's neighbours that are not known.
	unknowns []uint8
	sectorOf []int32
	edges    []scenario.Edge
	// rim marks the cells whose neighbours are not found by offsets.
	rim     []bool
	offsets [8]int32
	gaits   []*gait
	// foot is the gait of the usual troops, and keel that of their ferry or nil.
	foot, keel *gait
	cities     []int32
	foreign    []bool
	// coastal marks the cells that a ferry can enter or come beside.
	coastal []bool
	// frontier lists the known cells that border unknown ones.
	frontier []int32
	// peril is what a ferry adds to the cost of each cell, and waiting marks the cells that a search looks for.
	peril   []uint8
	waiting []bool
}

// gait is a way of moving that some types share.
type gait struct {
	unitType int
	// flies supposes that the unknown is open, and overflies that foreign cities are.
	flies, overflies bool
	// cost is that of entering each cell, in whole points, or 0. into has a bit for each direction from which it is open.
	cost, into []uint8
	// links joins the cells of each region in a tree. A ship's regions leave out the cities.
	links []int32
	// refuelling leads to the bases that it was spread from. They are nil once it is out of date.
	refuelling field
	bases      []end
}

const uncharted = 255

func newChart(v *engine.View) *chart {
	m := v.Map()
	cells := len(m.Cells)
	c := &chart{
		tech: v.Scenario().Technology, m: m, terrain: slices.Repeat([]uint8{uncharted}, cells), networks: make([]scenario.Network, cells),
		edges: slices.Clone(m.Edges), known: make([]bool, cells), rim: make([]bool, cells), foreign: make([]bool, cells), peril: make([]uint8, cells), waiting: make([]bool, cells),
	}
	for d, step := range scenario.Squares.Directions() {
		c.offsets[d] = int32(step.Y*m.Width + step.X)
	}
	c.sectorOf = make([]int32, cells)
	for at := range m.Bounds().Locations() {
		c.sectorOf[m.Index(at)] = int32(at.Y/sectorSide*c.sectorsAcross() + at.X/sectorSide)
		c.rim[m.Index(at)] = m.Layout.IsHex() || at.X == 0 || at.Y == 0 || at.X == m.Width-1 || at.Y == m.Height-1
	}
	c.unknowns, c.coastal = make([]uint8, cells), make([]bool, cells)
	for cell := range int32(cells) {
		for _, next := range c.around(cell) {
			if next >= 0 {
				c.unknowns[cell]++
			}
		}
	}
	return c
}

// gaitOf is for use before the first update.
func (c *chart) gaitOf(v *engine.View, unitType int) *gait {
	kind := &c.tech.Types[unitType]
	for _, g := range c.gaits {
		if c.tech.Types[g.unitType].Class == kind.Class && slices.Equal(v.Charts().Row(scenario.MovementChart, unitType), v.Charts().Row(scenario.MovementChart, g.unitType)) {
			return g
		}
	}
	cells := len(c.terrain)
	g := &gait{unitType: unitType, flies: kind.Class == scenario.Air, cost: make([]uint8, cells), into: make([]uint8, cells), links: make([]int32, cells)}
	g.overflies = g.flies && c.tech.Cities != nil && c.tech.Cities.Overflight
	for cell := range g.links {
		g.links[cell] = int32(cell)
	}
	c.gaits = append(c.gaits, g)
	return g
}

// update charts what has been discovered. It fails if known ground has changed, which calls for a new chart.
func (c *chart) update(v *engine.View) bool {
	if c.m != v.Map() || c.tech != v.Scenario().Technology {
		return false
	}
	var found []int32
	for i := 0; i < len(c.terrain); i++ {
		const block = 64
		if i%block == 0 && i+block <= len(c.terrain) && *(*[block]uint8)(c.terrain[i:]) == *(*[block]uint8)(c.m.Cells[i:]) &&
			*(*[block]scenario.Network)(c.networks[i:]) == *(*[block]scenario.Network)(c.m.Networks[i:]) {
			i += block - 1
			continue
		}
		terrain := c.m.Cells[i]
		if terrain == c.terrain[i] && c.m.Networks[i] == c.networks[i] {
			continue
		}
		cell := int32(i)
		if c.known[cell] {
			return false
		}
		c.terrain[cell], c.networks[cell], c.known[cell] = terrain, c.m.Networks[cell], v.IsExplored(c.at(cell))
		if c.price(v, cell); c.known[cell] {
			found = append(found, cell)
		}
	}
	if !slices.Equal(c.edges, c.m.Edges) {
		if c.edges = slices.Clone(c.m.Edges); found == nil {
			return false // they were not discovered but changed
		}
	}
	for _, cell := range found {
		if v.IsCity(c.at(cell)) {
			c.cities = append(c.cities, cell)
		}
		for _, g := range c.gaits {
			if !g.flies || g.cost[cell] == 0 || v.IsCity(c.at(cell)) {
				g.bases = nil
			}
		}
		for _, next := range c.around(cell) {
			if next < 0 {
				continue
			}
			if c.unknowns[next]--; c.known[next] && (c.networks[cell]|c.networks[next] != 0 || len(c.m.Edges) > 0) {
				c.price(v, next) // a bridge is open only from its road
			}
		}
	}
	for _, cell := range found {
		c.join(v, cell)
	}
	c.frontier = slices.DeleteFunc(append(c.frontier, found...), func(cell int32) bool { return c.unknowns[cell] == 0 })
	return true
}

func (c *chart) price(v *engine.View, cell int32) {
	const dearest = 20
	around, at := c.around(cell), c.at(cell)
	isPlain := c.m.Networks[cell] == 0 && len(c.m.Edges) == 0 && around[0] >= 0 && !slices.ContainsFunc(around[:], func(next int32) bool { return next >= 0 && c.m.Networks[next] != 0 })
	for _, g := range c.gaits {
		g.cost[cell], g.into[cell] = 0, 0
		if !c.known[cell] && !g.flies {
			continue
		}
		var cost scenario.Fixed
		asked, open := false, false
		for d, from := range around {
			if from < 0 {
				continue
			}
			// Away from roads and rivers, the way in makes no difference.
			if !asked || !isPlain {
				asked = true
				cost, open = v.StepCost(g.unitType, scenario.Standard, c.at(from), at)
			}
			if open {
				whole := uint8(min(max(cost/scenario.One, 1), dearest))
				if g.into[cell] |= 1 << d; g.cost[cell] == 0 || whole < g.cost[cell] {
					g.cost[cell] = whole
				}
			}
		}
	}
	if c.keel != nil && c.keel.cost[cell] > 0 {
		c.coastal[cell] = true
		for _, next := range around {
			if next >= 0 {
				c.coastal[next] = true
			}
		}
	}
}

func (c *chart) join(v *engine.View, cell int32) {
	for _, g := range c.gaits {
		belongs := func(cell int32) bool {
			return g.cost[cell] > 0 && (c.tech.Types[g.unitType].Class != scenario.Sea || !v.IsCity(c.at(cell)))
		}
		if !belongs(cell) {
			continue
		}
		for d, next := range c.around(cell) {
			if g.into[cell]&(1<<d) != 0 && belongs(next) {
				g.links[g.region(cell)] = g.region(next)
			}
		}
	}
}

// region names the land or the sea that a cell is known to be part of.
func (g *gait) region(cell int32) int32 {
	for g.links[cell] != cell {
		g.links[cell] = g.links[g.links[cell]]
		cell = g.links[cell]
	}
	return cell
}

func (c *chart) cell(at scenario.Location) int32 { return int32(c.m.Index(at)) }

func (c *chart) at(cell int32) scenario.Location {
	width := uint32(c.m.Width)
	return scenario.At(int(uint32(cell)%width), int(uint32(cell)/width))
}

// around gives a cell's neighbours by direction, with -1 for none. On hexes too, opposite ones are 4 apart.
func (c *chart) around(cell int32) (cells [8]int32) {
	if !c.rim[cell] {
		for d, offset := range &c.offsets {
			cells[d] = cell + offset
		}
		return cells
	}
	at, directions := c.at(cell), c.m.Layout.Directions()
	cells = [8]int32{-1, -1, -1, -1, -1, -1, -1, -1}
	for i, step := range directions {
		if next, half := c.m.Shift(at, step), len(directions)/2; c.m.Contains(next) {
			cells[i/half*4+i%half] = c.cell(next)
		}
	}
	return cells
}

// sectorSide is that of the squares into which the map is cut, to spread out explorers and patrols.
const sectorSide = 6

func (c *chart) sectorsAcross() int { return (c.m.Width + sectorSide - 1) / sectorSide }

func (c *chart) sectors() int {
	return c.sectorsAcross() * ((c.m.Height + sectorSide - 1) / sectorSide)
}

func (c *chart) sector(cell int32) int { return int(c.sectorOf[cell]) }

func (c *chart) middleOf(sector int) int32 {
	x, y := sector%c.sectorsAcross()*sectorSide, sector/c.sectorsAcross()*sectorSide
	return c.cell(scenario.At(min(x+sectorSide/2, c.m.Width-1), min(y+sectorSide/2, c.m.Height-1)))
}
