package decompile

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"e2/engine/scenario"
)

func indexOf(terrains []scenario.Terrain, name string) int {
	return slices.IndexFunc(terrains, func(t scenario.Terrain) bool { return t.Name == name })
}

// Carried lists the terrains that a map and a technology hold. Either may be nil.
func Carried(m *scenario.Map, t *scenario.Technology) (terrains []scenario.Terrain) {
	if m != nil {
		terrains = slices.Concat(m.Terrains, m.Bases)
	}
	if t != nil {
		terrains = append(terrains, t.Terrains...)
	}
	return terrains
}

// ownTerrains are those that need declaring, each once and after its parent.
func (w *writer) ownTerrains(m *scenario.Map, t *scenario.Technology) (own []scenario.Terrain) {
	for _, terrain := range Carried(m, t) {
		if indexOf(w.Terrains, terrain.Name) < 0 && indexOf(own, terrain.Name) < 0 {
			own = append(own, terrain)
		}
	}
	slices.SortStableFunc(own, func(a, b scenario.Terrain) int { return len(a.Ancestors) - len(b.Ancestors) })
	return own
}

// terrains leaves the art out if there is no function to write a `tile` statement.
func (w *writer) terrains(own []scenario.Terrain, writeTiles func(scenario.Terrain) string) {
	known := slices.Concat(w.Terrains, own)
	for _, t := range own {
		inherited, extends := scenario.Terrain{Color: w.PlainColors[t.Class]}, ""
		if len(t.Ancestors) > 0 {
			extends = "extends " + w.name(t.Ancestors[0])
			inherited = known[max(0, indexOf(known, t.Ancestors[0]))]
		}
		tile := ""
		if writeTiles != nil && !reflect.DeepEqual(t.Tiles, inherited.Tiles) {
			tile = writeTiles(t)
		}
		w.line("terrain", w.titled(t.Name, t.Title), extends, braced(
			when(t.Glyph != "", "glyph", quote(t.Glyph)),
			when(t.Color != inherited.Color || tile != "" && t.Tiles != nil, "color", w.color(t.Color)),
			when(t.Class != inherited.Class, "class", t.Class.String()),
			tile,
		))
	}
}

// tiles writes a picture for each variant, and gives the statements that name them.
func (f *folder) tiles(t scenario.Terrain) string {
	if t.Tiles == nil {
		return "tile none"
	}
	var statements []string
	for i, tile := range t.Tiles {
		path := fmt.Sprintf("art/tiles/%s-%d.png", f.name(t.Name), i+1)
		f.addPicture(path, tile.Image(tile.Side))
		statements = append(statements, phrase("tile", quote(path)))
	}
	return strings.Join(statements, "; ")
}
