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

// paintTiles lays the authors' own pictures over the ground, whole on a square and cut to a hex.
func (p *painter) paintTiles() {
	piece := p.dst.Rect
	for at := range overSeams(p.m, p.under(piece, 0)).Locations() {
		l := p.lookAt(at)
		if l.tiles == nil {
			continue
		}
		tile, box := l.tiles[p.variantAt(p.m.Wrapped(at), len(l.tiles))](), p.box(at)
		corner := box.Min.Add(box.Size().Sub(tile.Rect.Size()).Div(2))
		land := uint8(0xff)
		if l.sea {
			land = 0
		}
		p.viewport().eachSpan(at, func(span image.Rectangle) {
			r := span.Intersect(piece)
			for y := r.Min.Y; y < r.Max.Y; y++ {
				for x := r.Min.X; x < r.Max.X; x++ {
					c, offset := tile.NRGBAAt(x-corner.X, y-corner.Y), p.dst.PixOffset(x, y)
					if blend(p.dst.Pix[offset:], c, 0xff); c.A == 0xff {
						p.land[offset/4] = land // so that a river runs to the tile's edge, and not to the coast beneath it
					}
				}
			}
		})
	}
}

// variantAt keeps to the first variant under roads and rivers, which would cut through a rock or a tree.
func (p *painter) variantAt(at scenario.Location, variants int) int {
	if p.m.NetworksAt(at) != 0 {
		return 0
	}
	return min(int(diceFor(at, forTile).roll()*float64(variants)), variants-1)
}
