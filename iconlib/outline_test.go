package iconlib_test

import (
	"bytes"
	"image"
	"image/color"
	"testing"

	"pgregory.net/rapid"

	"e2/iconlib"
)

func TestOutlinedArtKeepsItsLineAndItsBodyAtEveryZoom(t *testing.T) {
	white := color.NRGBA{0xff, 0xff, 0xff, 0xff}
	rapid.Check(t, func(t *rapid.T) {
		side := func(low, high int) int { return rapid.IntRange(low, high).Draw(t, "side") }
		body := image.Rect(side(1, 10), side(1, 7), side(17, 27), side(12, 19))
		art := painted(28, 20, func(x, y int) color.NRGBA {
			if at := image.Pt(x, y); at.In(body) {
				return white
			} else if at.In(body.Inset(-1)) {
				return black
			}
			return color.NRGBA{}
		})
		for _, zoom := range []iconlib.Zoom{iconlib.Medium, iconlib.Small} {
			scaled := zoomOf(art, zoom)
			if _, counts := visible(scaled); counts[white] == 0 || counts[black] == 0 || len(counts) != 2 {
				t.Fatalf("the %v zoom has the colours %v", zoom, counts)
			}
			for i := range len(scaled.Pix) / 4 {
				x, y := i%scaled.Rect.Dx(), i/scaled.Rect.Dx()
				if scaled.NRGBAAt(x, y) == white && scaled.NRGBAAt(x-1, y).A&scaled.NRGBAAt(x+1, y).A&scaled.NRGBAAt(x, y-1).A&scaled.NRGBAAt(x, y+1).A == 0 {
					t.Fatalf("the %v zoom's line has a gap at %d,%d", zoom, x, y)
				}
			}
		}
	})
}

func TestATileIsTheMiddleSquareAndItsImageGivesItBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		side, margin, alpha := rapid.IntRange(1, 150).Draw(t, "side"), rapid.IntRange(0, 9).Draw(t, "margin"), rapid.Uint8().Draw(t, "alpha")
		tile := iconlib.NewTile(painted(side+2*margin, side, func(x, y int) color.NRGBA {
			if x < margin || x >= margin+side {
				return red
			}
			return color.NRGBA{0, uint8(x), uint8(y), alpha + uint8(x*y)}
		}))
		if err := tile.Validate(); err != nil || tile.Side != min(side, iconlib.MaxTileSide) || tile.Pixels[0] != 0 || tile.Pixels[len(tile.Pixels)-4] != 0 {
			t.Fatalf("the side is %d and the first pixel %v: %v", tile.Side, tile.Pixels[:4], err)
		}
		if again := iconlib.NewTile(tile.Image(tile.Side)); !bytes.Equal(again.Pixels, tile.Pixels) {
			t.Fatal("the tile changed")
		}
	})
}
