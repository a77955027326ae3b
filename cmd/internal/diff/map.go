package diff

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"e2/cmd/internal/phrase"
	"e2/engine/scenario"
)

func (c *comparison) maps(a, b *scenario.Map) {
	c.part = strings.TrimSpace("map " + b.Name)
	general := func(m *scenario.Map) []property {
		return append(heading(m.Name, m.Title, m.Description, m.Credits), property{name: "size", value: fmt.Sprintf("%d×%d", m.Width, m.Height)},
			property{name: "wraps", value: phrase.Wrap(m)}, property{name: "layout", value: phrase.Layout(m.Layout)})
	}
	c.figures("general", "", general(a), general(b))
	c.terrains(slices.Concat(a.Terrains, a.Bases), slices.Concat(b.Terrains, b.Bases))
	c.edgeKinds(a.EdgeKinds, b.EdgeKinds)
	c.figures("world", "", recipeProperties(a.Recipe), recipeProperties(b.Recipe))
	if a.Recipe != nil && b.Recipe != nil {
		return // the rest is only their samples
	}
	c.layer("terrain", a, b, func(at scenario.Location) string { return a.TerrainAt(at).Name }, func(at scenario.Location) string { return b.TerrainAt(at).Name })
	for _, network := range []scenario.Network{scenario.Road, scenario.River, scenario.Stream} {
		on := func(m *scenario.Map) func(scenario.Location) string {
			name := network.String()
			return func(at scenario.Location) string {
				if m.NetworksAt(at)&network == 0 {
					return ""
				}
				return name
			}
		}
		c.layer("networks", a, b, on(a), on(b))
	}
	c.edges(a, b)
	c.list("places", listOf(a.Places, placeThing), listOf(b.Places, placeThing))
	c.list("areas", listOf(a.Regions, regionThing), listOf(b.Regions, regionThing))
}

// terrains compares the kinds that both versions have. Any other is told by the ground, chart or event that uses it.
func (c *comparison) terrains(a, b []scenario.Terrain) {
	c.shared("kinds of terrain", listOf(a, terrainThing), listOf(b, terrainThing))
}

func terrainThing(t *scenario.Terrain) thing {
	tiles := property{name: "tiles", picture: true}
	for _, tile := range t.Tiles {
		tiles.value += strconv.Itoa(tile.Side) + " " + string(tile.Pixels)
	}
	return thing{subject: t.Name, properties: append(properties(
		"title", quoted(t.Title), "extends", strings.Join(t.Ancestors, ", "), "glyph", quoted(t.Glyph), "class", t.Class, "color", phrase.Color(t.Color),
	), tiles)}
}

func placeThing(p *scenario.Place) thing {
	return thing{subject: p.Name, properties: properties("at", p.At, "label", quoted(p.Label), "label on the left", p.LabelLeft, "large", p.Large)}
}

func regionThing(r *scenario.Region) thing {
	return thing{subject: r.Name, properties: properties("at", r.Areas, "label", quoted(r.Label))}
}

// layer compares what lies on each location of the new map, "" being nothing, and tells each kind of change once,
// with the rectangles that it covers.
func (c *comparison) layer(topic string, a, b *scenario.Map, before, after func(scenario.Location) string) {
	type turnover struct{ from, to string }
	var turnovers []turnover
	// marks holds for each location the number of its turnover, from 1.
	numbers, marks := map[turnover]int{}, make([]int, len(b.Cells))
	for at := range b.Bounds().Locations() {
		t := turnover{to: after(at)}
		if a.Contains(at) {
			t.from = before(at)
		}
		if t.from == t.to {
			continue
		}
		if numbers[t] == 0 {
			turnovers = append(turnovers, t)
			numbers[t] = len(turnovers)
		}
		marks[b.Index(at)] = numbers[t]
	}
	for i, areas := range rectangles(b, marks, len(turnovers)) {
		t := turnovers[i]
		kind := map[string]Kind{t.from: Added, t.to: Removed}[""]
		c.add(Change{Topic: topic, Kind: cmp.Or(kind, Changed), Subject: extent(areas), Old: t.from, New: t.to})
	}
}

// rectangles covers each mark's locations, each rectangle as wide and then as tall as it can be. It clears the marks.
func rectangles(m *scenario.Map, marks []int, count int) [][]scenario.Area {
	areas := make([][]scenario.Area, count)
	for i, mark := range marks {
		if mark == 0 {
			continue
		}
		filled := func(area scenario.Area) bool {
			for at := range area.Locations() {
				if !m.Contains(at) || marks[m.Index(at)] != mark {
					return false
				}
			}
			return true
		}
		area := scenario.Area{From: m.Location(i), To: m.Location(i)}
		for next := area.To.Plus(scenario.At(1, 0)); filled(scenario.Area{From: next, To: next}); next.X++ {
			area.To.X++
		}
		for filled(scenario.Area{From: scenario.At(area.From.X, area.To.Y+1), To: area.To.Plus(scenario.At(0, 1))}) {
			area.To.Y++
		}
		for at := range area.Locations() {
			marks[m.Index(at)] = 0
		}
		areas[mark-1] = append(areas[mark-1], area)
	}
	return areas
}

// mostAreas is as many as a reader takes in. Beyond it they are summed up.
const mostAreas = 8

func extent(areas []scenario.Area) string {
	if len(areas) <= mostAreas {
		return phrase.Areas(areas, mostAreas)
	}
	bounds, size := areas[0], 0
	for _, area := range areas {
		bounds.From.X, bounds.To = min(bounds.From.X, area.From.X), scenario.At(max(bounds.To.X, area.To.X), max(bounds.To.Y, area.To.Y))
		size += (area.To.X - area.From.X + 1) * (area.To.Y - area.From.Y + 1)
	}
	return fmt.Sprintf("%d locations within %v (%s)", size, bounds, phrase.Areas(areas, 3))
}
