package iconlib

import (
	"fmt"
	"image"
	"image/color"
	"slices"
)

// Key says which pixels are transparent. The zero Key is the default: the
// file's own transparency, else palette index 254.
//
// An index key takes the place of a transparent index that the file names.
// Apart from that, whatever is transparent in the file stays so under any key.
type Key struct {
	kind  keyKind
	index uint8
	color rgb
}

type keyKind uint8

const (
	byDefault keyKind = iota
	byIndex
	byColor
	byCorner
	byFile
)

// IndexKey makes one palette index transparent, though others have its colour.
func IndexKey(i uint8) Key { return Key{kind: byIndex, index: i} }

// ColorKey makes every pixel of a colour transparent. The alpha is ignored.
func ColorKey(c color.RGBA) Key { return Key{kind: byColor, color: rgb{c.R, c.G, c.B}} }

// CornerKey makes the colour of the whole picture's top left pixel transparent.
func CornerKey() Key { return Key{kind: byCorner} }

// OwnKey leaves transparency to the file alone: index 254 is a colour like any other.
func OwnKey() Key { return Key{kind: byFile} }

// Clip cuts a rectangle out of a picture and applies the key. The result's top
// left pixel is (0, 0). Only the rectangle is read, however large the picture.
func Clip(picture image.Image, area image.Rectangle, key Key) (*image.NRGBA, error) {
	if err := checkArea(area, picture.Bounds()); err != nil {
		return nil, err
	}
	indexed, hasIndexes := picture.(image.PalettedImage)
	if key.kind == byIndex && !hasIndexes {
		return nil, fmt.Errorf("the picture has no palette, so index %d cannot be transparent; name a colour or the corner instead", key.index)
	}
	_, onlyIndexes := picture.(*image.Paletted)
	key = key.resolve(picture)

	clipped := image.NewNRGBA(image.Rectangle{Max: area.Size()})
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			c := straight(picture.At(x, y))
			switch {
			case key.kind == byIndex && indexed.ColorIndexAt(x, y) == key.index,
				key.kind == byColor && key.color == rgb{c.R, c.G, c.B}:
				c.A = 0
			case key.kind == byIndex && onlyIndexes && c.A == 0:
				c.A = 0xff
			}
			if c.A != 0 {
				clipped.SetNRGBA(x-area.Min.X, y-area.Min.Y, c)
			}
		}
	}
	return clipped, nil
}

func checkArea(area, bounds image.Rectangle) error {
	switch {
	case area.Empty():
		return fmt.Errorf("the area is empty: %dx%d pixels", area.Dx(), area.Dy())
	case !area.In(bounds):
		return fmt.Errorf("the %dx%d area at %d,%d reaches outside the picture, which is %dx%d",
			area.Dx(), area.Dy(), area.Min.X, area.Min.Y, bounds.Dx(), bounds.Dy())
	}
	return nil
}

// resolve turns a key that depends on the picture into an index or a colour.
// It leaves the default where the picture's own transparency is all there is.
func (k Key) resolve(picture image.Image) Key {
	switch k.kind {
	case byDefault:
		if paletted, ok := picture.(*image.Paletted); ok && !slices.ContainsFunc(paletted.Palette, isSeeThrough) {
			return IndexKey(Transparent)
		}
	case byCorner:
		corner := picture.Bounds().Min
		c := straight(picture.At(corner.X, corner.Y))
		if c.A == 0 {
			// The colour under a transparent corner is often the black of the outlines.
			return Key{}
		}
		return Key{kind: byColor, color: rgb{c.R, c.G, c.B}}
	}
	return k
}

func isSeeThrough(c color.Color) bool {
	_, _, _, alpha := c.RGBA()
	return alpha != 0xffff
}
