// Package iff decodes the pictures of the Amiga and of Deluxe Paint (.iff, .lbm,
// .bbm): planar ILBM of any depth, with half-brite and HAM, and chunky PBM.
// Importing it registers it with image.
package iff

import (
	"image"
	"image/color"
	"io"
)

func init() {
	image.RegisterFormat("iff", "FORM????ILBM", Decode, DecodeConfig)
	image.RegisterFormat("iff", "FORM????PBM ", Decode, DecodeConfig)
}

// Decode reads a picture as an *image.Paletted if it has 256 colours or fewer,
// else as an *image.NRGBA. With a mask plane, the former is instead an
// image.PalettedImage whose colours are color.NRGBA. Transparent pixels keep
// their colour. The memory used is in proportion to the file's length.
func Decode(r io.Reader) (image.Image, error) {
	f, err := readForm(r)
	if err != nil {
		return nil, err
	}
	body, err := f.unpack()
	switch {
	case err != nil:
		return nil, err
	case !f.hasByteIndexes():
		return body.painted(), nil
	case f.hasMaskPlane():
		return masked{body.painted(), body.indexed()}, nil
	}
	return body.indexed(), nil
}

// DecodeConfig reads a picture's size and colour model, without unpacking it.
func DecodeConfig(r io.Reader) (image.Config, error) {
	f, err := readForm(r)
	if err != nil {
		return image.Config{}, err
	}
	config := image.Config{ColorModel: color.NRGBAModel, Width: f.width, Height: f.height}
	if f.hasByteIndexes() && !f.hasMaskPlane() {
		config.ColorModel = f.palette()
	}
	return config, nil
}

// masked is a picture in which one index may be opaque here and transparent
// there, which no palette can say.
type masked struct {
	*image.NRGBA
	indexes *image.Paletted
}

func (m masked) ColorIndexAt(x, y int) uint8 { return m.indexes.ColorIndexAt(x, y) }

func (r raster) indexed() *image.Paletted {
	picture := image.NewPaletted(image.Rect(0, 0, r.width, r.height), r.palette())
	values := make([]uint32, r.width)
	for y := range r.height {
		r.readLine(y, values)
		for x, value := range values {
			picture.Pix[y*picture.Stride+x] = uint8(value)
		}
	}
	return picture
}

func (r raster) painted() *image.NRGBA {
	picture := image.NewNRGBA(image.Rect(0, 0, r.width, r.height))
	paint, border := r.newPainter()
	hasAlpha := r.planes == 32 && r.usesAlpha()
	values := make([]uint32, r.width)
	for y := range r.height {
		r.readLine(y, values)
		c := border
		for x, value := range values {
			c = paint(value, c)
			if r.isMaskedOut(x, y) || r.isTransparent(value) {
				c.A = 0
			} else if !hasAlpha {
				c.A = 0xff
			}
			picture.SetNRGBA(x, y, c)
		}
	}
	return picture
}

// usesAlpha tells an alpha channel from eight planes of nothing but zeros,
// which are padding and not an invisible picture.
func (r raster) usesAlpha() bool {
	for y := range r.height {
		for _, bits := range r.data[y*r.lineSize:][24*r.stride : 32*r.stride] {
			if bits != 0 {
				return true
			}
		}
	}
	return false
}
