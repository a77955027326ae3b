package draw

import (
	"bytes"
	"image"
	"image/color"
	"testing"

	"e2/engine/scenario"
	"e2/iconlib"
)

func plainTile(c Color) iconlib.Tile {
	return iconlib.Tile{Side: 2, Pixels: bytes.Repeat([]byte{c.R, c.G, c.B, c.A}, 4)}
}

func tiledMap(tiles ...iconlib.Tile) *scenario.Map {
	return &scenario.Map{
		Width: 6, Height: 6, Cells: make([]uint8, 36), Networks: make([]scenario.Network, 36),
		Terrains: []scenario.Terrain{{Name: "orchard", Ancestors: []string{"forest"}, Color: 0x00ff00, Tiles: tiles}},
	}
}

func TestTilesFillTheirSquaresUnderRoadsAtEveryZoom(t *testing.T) {
	m := tiledMap(plainTile(RGB(0xff00ff)), plainTile(RGB(0x00ffff)))
	for x := range m.Width {
		m.Networks[x] = scenario.Road
	}
	for _, cell := range []int{5, 12, 37, 72} {
		picture, seen := Map(m, cell), map[color.RGBA]bool{}
		for at := range (scenario.Area{From: scenario.At(0, 2), To: scenario.At(5, 5)}).Locations() {
			seen[picture.RGBAAt(at.X*cell+1, at.Y*cell+1)], seen[picture.RGBAAt(at.X*cell+cell-1, at.Y*cell+cell-1)] = true, true
		}
		if len(seen) != 2 || !seen[color.RGBA{0xff, 0, 0xff, 0xff}] {
			t.Errorf("at %d pixels the squares are %v, want the two variants", cell, seen)
		}
		if seen[picture.RGBAAt(2*cell+cell/2, cell/2)] {
			t.Errorf("at %d pixels the road does not show", cell)
		}
	}
}

func TestATileIsCutToItsHex(t *testing.T) {
	for _, layout := range layouts[1:] {
		m, at := tiledMap(plainTile(RGB(0xff00ff))), scenario.At(1, 1)
		m.Layout, m.Terrains = layout, append([]scenario.Terrain{{Name: "plain"}}, m.Terrains...)
		m.Cells[m.Index(at)] = 1
		v := viewportOf(m, 20, image.Rect(0, 0, 80, 80))
		new(Terrain).DrawVeiled(v, Veil{})
		for i := range 80 * 80 {
			pixel := image.Pt(i%80, i/80)
			if tiled := v.Picture.RGBAAt(pixel.X, pixel.Y) == (color.RGBA{0xff, 0, 0xff, 0xff}); tiled != (v.LocationAt(pixel) == at) {
				t.Fatalf("layout %d: %v is in %v, and tiled is %v", layout, pixel, v.LocationAt(pixel), tiled)
			}
		}
	}
}

func TestNewArtIsPaintedAnewAndGroundShowsThroughIt(t *testing.T) {
	var terrain Terrain
	picture := image.NewRGBA(image.Rect(0, 0, 60, 60))
	terrain.Draw(Viewport{Picture: picture, Map: tiledMap(plainTile(RGB(0xff00ff))), Cell: 10})
	terrain.Draw(Viewport{Picture: picture, Map: tiledMap(plainTile(Color{})), Cell: 10})
	if c := picture.RGBAAt(25, 25); c.G < c.R {
		t.Errorf("got %v, want the terrain's green", c)
	}
}
