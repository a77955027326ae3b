// Package iconlib holds libraries of unit icons, and makes icons out of
// pictures. The same picture gives the same icon on every machine.
package iconlib

import (
	"bytes"
	"fmt"
	"image"
	"strings"
)

const (
	// Transparent is the palette index through which the force's colour shows.
	Transparent = 254
	// MaxIcons is the most icons that a library holds.
	MaxIcons = 4096
	// MaxPictureSide is the greatest width or height that Decode reads.
	MaxPictureSide = 8192
)

// Zoom is one of the three sizes at which every icon is kept.
type Zoom int

// The zooms, in the order of Icon.Zooms.
const (
	Large Zoom = iota
	Medium
	Small
)

var zooms = [...]struct {
	name string
	size image.Point
}{
	Large:  {"large", image.Pt(28, 20)},
	Medium: {"medium", image.Pt(20, 15)},
	Small:  {"small", image.Pt(14, 10)},
}

// Size gives the zoom's width and height in pixels.
func (z Zoom) Size() image.Point { return zooms[z].size }

func (z Zoom) String() string { return zooms[z].name }

// Bitmap is an icon at one zoom.
type Bitmap struct {
	Palette []byte `cbor:"palette"` // R, G, B triples
	Pixels  []byte `cbor:"pixels"`  // row-major palette indexes, or Transparent
}

// Icon is a named picture at each zoom.
type Icon struct {
	Name  string    `cbor:"name"`
	Zooms [3]Bitmap `cbor:"zooms"`
}

// Library is a named list of icons.
type Library struct {
	Name    string  `cbor:"name"`
	Credits Credits `cbor:"credits,omitzero"`
	Icons   []Icon  `cbor:"icons"`
}

// Credits say who made something, on what terms others may use it, and which edition it is.
type Credits struct {
	Author  string `cbor:"author,omitempty"`
	Licence string `cbor:"licence,omitempty"`
	Version string `cbor:"version,omitempty"`
}

// Image draws the icon at a zoom. Pixels that Validate would refuse are left
// transparent.
func (icon *Icon) Image(zoom Zoom) *image.NRGBA {
	bitmap := icon.Zooms[zoom]
	picture := image.NewNRGBA(image.Rectangle{Max: zoom.Size()})
	for i, index := range bitmap.Pixels[:min(len(bitmap.Pixels), len(picture.Pix)/4)] {
		if at := 3 * int(index); index != Transparent && at+3 <= len(bitmap.Palette) {
			copy(picture.Pix[4*i:], bitmap.Palette[at:at+3])
			picture.Pix[4*i+3] = 0xff
		}
	}
	return picture
}

// Scaled tells for each zoom whether it is just what scaling a larger one gives.
func (icon *Icon) Scaled() [3]bool {
	large := icon.Image(Large)
	same := func(other Icon, zoom Zoom) bool { return bytes.Equal(other.Image(zoom).Pix, icon.Image(zoom).Pix) }
	fromLarge := NewIcon("", large, nil, nil)
	return [3]bool{Medium: same(fromLarge, Medium), Small: same(fromLarge, Small) || same(NewIcon("", large, icon.Image(Medium), nil), Small)}
}

// Validate reports the first zoom that has the wrong number of pixels, a
// malformed palette, or a pixel outside its palette.
func (icon *Icon) Validate() error {
	for zoom, bitmap := range icon.Zooms {
		if err := bitmap.validate(zooms[zoom].size); err != nil {
			return fmt.Errorf("the %s zoom of icon %q %w", zooms[zoom].name, icon.Name, err)
		}
	}
	return nil
}

func (b Bitmap) validate(size image.Point) error {
	colors := len(b.Palette) / 3
	switch {
	case len(b.Pixels) != size.X*size.Y:
		return fmt.Errorf("has %d pixels, not %dx%d", len(b.Pixels), size.X, size.Y)
	case len(b.Palette)%3 != 0:
		return fmt.Errorf("has a palette of %d bytes, which is not three for each colour", len(b.Palette))
	case colors > 256:
		return fmt.Errorf("has %d colours; the limit is 256", colors)
	}
	for _, index := range b.Pixels {
		if index != Transparent && int(index) >= colors {
			return fmt.Errorf("uses index %d of a palette of %d colours", index, colors)
		}
	}
	return nil
}

// Validate reports too many icons, a missing name, a name used twice in any
// letter case, or the first icon that is not valid.
func (l *Library) Validate() error {
	if len(l.Icons) > MaxIcons {
		return fmt.Errorf("library %q has %d icons; the limit is %d", l.Name, len(l.Icons), MaxIcons)
	}
	taken := make(map[string]bool, len(l.Icons))
	for i := range l.Icons {
		icon := &l.Icons[i]
		name := strings.ToLower(icon.Name)
		if name == "" {
			return fmt.Errorf("icon %d of library %q has no name", i+1, l.Name)
		}
		if taken[name] {
			return fmt.Errorf("library %q has two icons named %q", l.Name, icon.Name)
		}
		taken[name] = true
		if err := icon.Validate(); err != nil {
			return fmt.Errorf("library %q: %w", l.Name, err)
		}
	}
	return nil
}
