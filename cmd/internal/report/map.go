package report

import (
	"fmt"
	"slices"
	"strings"

	"e2/cmd/internal/draw"
	"e2/cmd/internal/page"
	"e2/cmd/internal/phrase"
	"e2/engine/scenario"
)

// mapSection reports a map's size, its terrains from the commonest down, its places and its named areas.
func mapSection(m *scenario.Map) page.Section { return mapReport(m, true) }

func mapReport(m *scenario.Map, forAuthor bool) page.Section {
	source := func(word string) (cell page.Cell) {
		if forAuthor {
			cell.Text = word
		}
		return cell
	}
	counts, land, networks := make([]int, len(m.Terrains)), 0, map[scenario.Network]int{}
	for i, terrain := range m.Cells {
		counts[terrain]++
		networks[m.Networks[i]&scenario.Road]++
		networks[m.Networks[i]&scenario.Water]++
	}
	var used []int
	unexplored := 0
	for terrain, count := range counts {
		if m.Terrains[terrain].Name == scenario.Unexplored().Name {
			unexplored = count
			continue
		}
		if count > 0 {
			used = append(used, terrain)
		}
		if m.Terrains[terrain].Class == scenario.Land {
			land += count
		}
	}
	slices.SortStableFunc(used, func(a, b int) int { return counts[b] - counts[a] })
	terrains := page.NewTable("terrain", "glyph", "a kind of", "#locations", "#share")
	for _, i := range used {
		terrain, share, parent := &m.Terrains[i], float64(counts[i])/float64(len(m.Cells)), ""
		if len(terrain.Ancestors) > 0 {
			parent = terrain.Ancestors[0]
		}
		terrains.Add(page.Cell{Text: phrase.Title(terrain.Title, terrain.Name), Swatch: swatch(terrain.Color)}, source(terrain.Glyph),
			page.Text(parent), page.Number(counts[i]), page.Cell{Text: fmt.Sprintf("%.1f%%", 100*share), Share: share})
	}
	places := page.NewTable("place", "name", "at", "ground")
	for _, place := range m.Places {
		if forAuthor || place.Label != "" {
			places.Add(page.Text(place.Label), source(place.Name), linked(place.At.String(), place.At), page.Text(phrase.Ground(m, place.At)))
		}
	}
	areas := page.NewTable("area", "name", "covers")
	for _, region := range m.Regions {
		areas.Add(page.Text(region.Label), page.Text(region.Name), linked(region.Areas.String(), draw.Middle(region.Areas)))
	}
	locations := func(n int) string {
		if n == 0 {
			return ""
		}
		return phrase.Count(n, "location")
	}
	return section("Map",
		page.Block{Title: phrase.Title(m.Title, m.Name), Prose: m.Description, Facts: facts(
			"Size", fmt.Sprintf("%d×%d, %v", m.Width, m.Height, m.Bounds()), "Layout", ifSo(m.Layout.IsHex(), phrase.Layout(m.Layout)), "Wraps", phrase.Wrap(m),
			"Land", locations(land), "Sea", locations(len(m.Cells)-land-unexplored), "Unexplored", locations(unexplored),
			"Roads", locations(networks[scenario.Road]), "Rivers", locations(networks[scenario.River]), "Streams", locations(networks[scenario.Stream]),
			"Credits", phrase.Credits(m.Credits),
		)},
		page.Block{Title: "Terrain", Table: terrains.Trimmed()},
		page.Block{Title: "Edges", Table: edges(m)},
		page.Block{Title: "Places", Table: places.Trimmed()},
		page.Block{Title: "Areas", Table: areas.Trimmed()},
	)
}

// edges counts each border between two locations once, whichever way a kind faces.
func edges(m *scenario.Map) *page.Table {
	counts := make([]int, len(m.EdgeKinds))
	for _, edge := range m.Edges {
		for kind := range edge.Kinds.Kinds() {
			if m.EdgeBetween(edge.To, edge.From)>>kind&1 == 0 || m.Index(edge.From) < m.Index(edge.To) {
				counts[kind]++
			}
		}
	}
	table := page.NewTable("edge", "a kind of", "#borders", "traits")
	for i, kind := range m.EdgeKinds {
		if counts[i] > 0 {
			table.Add(page.Cell{Text: phrase.Title(kind.Title, kind.Name), Swatch: swatch(kind.Color)}, page.Text(strings.Join(kind.Ancestors[:min(len(kind.Ancestors), 1)], "")),
				page.Number(counts[i]), page.Text(strings.Join(phrase.EdgeTraits(&kind), ", ")))
		}
	}
	return table.Trimmed()
}

// world warns that a map is only a sample.
func world(m *scenario.Map) string {
	if m.Recipe == nil {
		return ""
	}
	return fmt.Sprintf("a new one for each game; this report is of the one with the seed %d", scenario.SampleSeed)
}
