package iconlib

import (
	"fmt"
	"image"
)

const (
	// MaxTileSide is the most pixels that a tile keeps along a side.
	MaxTileSide = 128
	// MaxTiles is the most variants that a terrain has.
	MaxTiles = 16
)

// Tile is a square picture of one location's ground.
type Tile struct {
	Side   int    `cbor:"side"`
	Pixels []byte `cbor:"pixels"` // row-major R, G, B and straight alpha
}

// NewTile takes the middle square of a picture that is not empty, and shrinks it if it is too large to keep.
// A tile's own image gives it back.
func NewTile(picture image.Image) Tile {
	art := asNRGBA(picture)
	side := min(art.Rect.Dx(), art.Rect.Dy())
	square := image.Rect(0, 0, side, side).Add(art.Rect.Min).Add(art.Rect.Size().Sub(image.Pt(side, side)).Div(2))
	side = min(side, MaxTileSide)
	return Tile{side, resample(art.SubImage(square).(*image.NRGBA), side).Pix}
}

// Image draws a valid tile with so many pixels a side.
func (t Tile) Image(side int) *image.NRGBA {
	return resample(&image.NRGBA{Pix: t.Pixels, Stride: 4 * t.Side, Rect: image.Rect(0, 0, t.Side, t.Side)}, side)
}

// Validate reports a side out of range, or the wrong number of pixels.
func (t Tile) Validate() error {
	if t.Side < 1 || t.Side > MaxTileSide || len(t.Pixels) != 4*t.Side*t.Side {
		return fmt.Errorf("a tile of %d pixels a side has %d bytes; it needs four a pixel, and a side of 1..%d", t.Side, len(t.Pixels), MaxTileSide)
	}
	return nil
}

// resample averages by area in both directions: shrunk art does not shimmer, and enlarged pixels stay square and even.
func resample(art *image.NRGBA, side int) *image.NRGBA {
	grid, scaled := gather(art, image.Pt(side, side)), image.NewNRGBA(image.Rect(0, 0, side, side))
	for i, cell := range grid.cells {
		if alpha := divideRounded(0xff*cell.cover, grid.full); alpha > 0 {
			for channel, sum := range cell.sum {
				scaled.Pix[4*i+channel] = uint8(divideRounded(sum, cell.cover))
			}
			scaled.Pix[4*i+3] = uint8(alpha)
		}
	}
	return scaled
}
