package draw

import (
	"image"
	"sync"

	"e2/engine/scenario"
	"e2/iconlib"
)

// scaledTiles scales each variant when it is first wanted: a view seldom shows them all.
func scaledTiles(tiles []iconlib.Tile, cell int) (scaled []func() *image.NRGBA) {
	for _, tile := range tiles {
		scaled = append(scaled, sync.OnceValue(func() *image.NRGBA { return tile.Image(cell) }))
	}
	return scaled
}

// paintTiles lays the authors' own pictures over the ground, each square and whole as it was drawn.
func (p *painter) paintTiles() {
	cell, piece := int(p.cell), p.dst.Rect
	for at := range areaUnder(p.m, piece, cell, 0).Locations() {
		l := p.lookAt(at)
		if l.tiles == nil {
			continue
		}
		tile, corner := l.tiles[p.variantAt(at, len(l.tiles))](), image.Pt(at.X, at.Y).Mul(cell)
		land := uint8(0xff)
		if l.sea {
			land = 0
		}
		r := tile.Rect.Add(corner).Intersect(piece)
		for y := r.Min.Y; y < r.Max.Y; y++ {
			for x := r.Min.X; x < r.Max.X; x++ {
				c, offset := tile.NRGBAAt(x-corner.X, y-corner.Y), p.dst.PixOffset(x, y)
				if blend(p.dst.Pix[offset:], c, 0xff); c.A == 0xff {
					p.land[offset/4] = land // so that a river runs to the tile's edge, and not to the coast beneath it
				}
			}
		}
	}
}

// variantAt keeps to the first variant under roads and rivers, which would cut through a rock or a tree.
func (p *painter) variantAt(at scenario.Location, variants int) int {
	if p.m.NetworksAt(at) != 0 {
		return 0
	}
	return min(int(diceFor(at, forTile).roll()*float64(variants)), variants-1)
}
