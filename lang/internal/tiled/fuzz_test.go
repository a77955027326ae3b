package tiled_test

import (
	"image"
	"testing"

	"e2/lang/internal/tiled"
)

// FuzzRead also varies the file that every tileset and template leads to.
func FuzzRead(f *testing.F) {
	f.Add(`<map orientation="isometric" infinite="1" tilewidth="2" tileheight="1"><tileset firstgid="1" source="t"/><group><layer><data encoding="csv">
<chunk x="-2" width="2" height="1">0,1</chunk></data></layer></group></map>`, `<tileset name="t"><tile id="0" type="forest"/></tileset>`)
	f.Add(`{"orientation": "orthogonal", "width": 1, "height": 1, "tilewidth": 8, "tileheight": 8, "layers": [
{"type": "tilelayer", "encoding": "base64", "data": "AQAAAA=="}, {"type": "objectgroup", "objects": [{"template": "t", "rotation": 90}]}]}`,
		`{"object": {"name": "n", "polygon": [{"x": 1, "y": 2}]}}`)
	f.Fuzz(func(t *testing.T, file, named string) {
		const maxSide = 50
		m, err := tiled.Read([]byte(file), maxSide, func(string) ([]byte, error) { return []byte(named), nil })
		if err != nil {
			return
		}
		if m.Bounds.Empty() || m.Bounds.Dx() > maxSide || m.Bounds.Dy() > maxSide {
			t.Fatalf("the bounds are %v", m.Bounds)
		}
		for _, layer := range m.Layers {
			for _, patch := range layer.Patches {
				for i, tile := range patch.Tiles {
					if at := patch.Bounds.Min.Add(image.Pt(i%patch.Bounds.Dx(), i/patch.Bounds.Dx())); !at.In(patch.Bounds) || tile != 0 && !at.In(m.Bounds) {
						t.Fatalf("the tile at %v is outside %v or %v", at, patch.Bounds, m.Bounds)
					}
				}
			}
		}
	})
}
