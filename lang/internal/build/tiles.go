package build

import (
	"image"
	"slices"

	"e2/engine/scenario"
	"e2/iconlib"
	"e2/lang/internal/decompile"
	"e2/lang/internal/diag"
	"e2/lang/internal/schema"
	"e2/lang/internal/syntax"
)

// giveTiles replaces a terrain's inherited tiles with its own, if it names any.
func (c *compiler) giveTiles(d *declaration, t *scenario.Terrain) {
	if d.file.built != nil {
		t.Tiles = d.file.built.tilesOf(d.name)
		return
	}
	if d.node.Body.Last("tile") == nil {
		return
	}
	t.Tiles = nil
	for n := range d.node.Body.All("tile") {
		if n.Broken || n.Arg("path") == nil {
			continue
		}
		for _, art := range c.cutTiles(n) {
			if len(t.Tiles) == iconlib.MaxTiles {
				c.diags.Errorf(n.Head, diag.Limit, "a terrain has at most %d tiles", iconlib.MaxTiles)
				return
			}
			t.Tiles = append(t.Tiles, iconlib.NewTile(art))
		}
	}
	// An overview shows a terrain by its colour, which should then be that of its ground.
	if t.Tiles != nil && d.node.Body.Last("color") == nil {
		if mean := t.Tiles[0].Image(1).Pix; mean[3] == 0xff {
			t.Color = scenario.Color(mean[0])<<16 | scenario.Color(mean[1])<<8 | scenario.Color(mean[2])
		}
	}
}

func (c *compiler) cutTiles(n *schema.Node) (tiles []image.Image) {
	s := c.openSheet(n, image.Pt(schema.TileCell, schema.TileCell), iconlib.OwnKey())
	for _, cell := range n.Repeated() {
		tiles = append(tiles, c.cutCell(s, cell))
	}
	for clip := range n.Body.All("clip") {
		tiles = append(tiles, c.cutClip(s, clip))
	}
	if tiles == nil && s.picture != nil {
		tiles = append(tiles, c.cut(s, image.Rectangle{Max: s.picture.Bounds().Size()}, &syntax.Expr{Span: n.Span}))
	}
	return slices.DeleteFunc(tiles, func(art image.Image) bool { return art == nil })
}

// tilesOf gives the art that the text of a built file leaves out.
func (b *builtImport) tilesOf(name string) []iconlib.Tile {
	m, _ := b.value.(*scenario.Map)
	t, _ := b.value.(*scenario.Technology)
	for _, terrain := range decompile.Carried(m, t) {
		if terrain.Name == name {
			return terrain.Tiles
		}
	}
	return nil
}
