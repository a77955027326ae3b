package iconlib

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/gif"
	"image/png"
	"io"
	"slices"
	"strings"

	"e2/iconlib/iff"
	"e2/iconlib/pcx"
)

// format is a kind of picture file. Decode has its own list of them, so that
// what it reads does not depend on what else a program registers with image.
type format struct {
	name   string
	magic  []string // how a file may begin
	config func(io.Reader) (image.Config, error)
	decode func(io.Reader) (image.Image, error)
	// leastBytes bounds from below the length of a file with so many pixels, for
	// decoders that allocate the picture before they find that it is not there.
	leastBytes func(file []byte, pixels int64) int64
}

var formats = []format{
	{"PCX", []string{"\x0a\x00", "\x0a\x02", "\x0a\x03", "\x0a\x04", "\x0a\x05"}, pcx.DecodeConfig, pcx.Decode, nil},
	{"IFF", []string{"FORM"}, iff.DecodeConfig, iff.Decode, nil},
	{"PNG", []string{"\x89PNG"}, png.DecodeConfig, png.Decode, leastPNGBytes},
	{"GIF", []string{"GIF8"}, gif.DecodeConfig, decodeGIF, leastGIFBytes},
	{"BMP", []string{"BM"}, decodeBMPConfig, decodeBMP, leastBMPBytes},
}

// Decode reads a PCX, IFF, PNG, GIF or BMP picture, telling which by its
// content. It refuses one over MaxPictureSide a side before allocating it.
func Decode(data []byte) (image.Image, error) {
	if len(data) == 0 {
		return nil, errors.New("the file is empty")
	}
	for _, f := range formats {
		for _, magic := range f.magic {
			if bytes.HasPrefix(data, []byte(magic)) {
				return f.read(data)
			}
		}
	}
	if bytes.HasPrefix(data, []byte("\xff\xd8\xff")) {
		return nil, errors.New("JPEG pictures are not read, since they keep no colour exact; save it as PNG")
	}
	return nil, errors.New("not a PCX, IFF, PNG, GIF or BMP picture")
}

func (f format) read(data []byte) (image.Image, error) {
	config, err := f.config(bytes.NewReader(data))
	if err != nil {
		return nil, f.explain(err)
	}
	width, height := config.Width, config.Height
	switch {
	case width > MaxPictureSide || height > MaxPictureSide:
		return nil, fmt.Errorf("the picture is %dx%d pixels; the limit is %d a side", width, height, MaxPictureSide)
	case width <= 0 || height <= 0:
		return nil, fmt.Errorf("the picture is empty: %dx%d pixels", width, height)
	case f.leastBytes != nil && int64(len(data)) < f.leastBytes(data, int64(width*height)):
		return nil, f.explain(fmt.Errorf("the file is cut short: %d bytes cannot hold %dx%d pixels", len(data), width, height))
	}
	picture, err := f.decode(bytes.NewReader(data))
	if err != nil {
		return nil, f.explain(err)
	}
	return picture, nil
}

// explain words the errors of all the decoders alike.
func (f format) explain(err error) error {
	cause := strings.TrimPrefix(err.Error(), strings.ToLower(f.name)+": ")
	// The standard decoders give no error values to compare with.
	if strings.HasSuffix(cause, "EOF") || strings.Contains(cause, "not enough") {
		cause = "the file is cut short"
	}
	return fmt.Errorf("cannot read this %s picture: %s", f.name, cause)
}

func leastPNGBytes(file []byte, pixels int64) int64 {
	const bitDepthAt, colorTypeAt, bestDeflateRatio = 24, 25, 1032
	channels := [8]int64{0: 1, 2: 3, 3: 1, 4: 2, 6: 4}[file[colorTypeAt]%8]
	return pixels * channels * int64(file[bitDepthAt]) / 8 / bestDeflateRatio
}

func leastGIFBytes(_ []byte, pixels int64) int64 {
	const longestLZWString = 4096
	return pixels / longestLZWString
}

// decodeGIF gives the first frame on the whole canvas. Optimisers crop the
// frame to what is visible, which would shift a sheet's cells.
func decodeGIF(r io.Reader) (image.Image, error) {
	var head bytes.Buffer
	config, err := gif.DecodeConfig(io.TeeReader(r, &head))
	if err != nil {
		return nil, err
	}
	picture, err := gif.Decode(io.MultiReader(&head, r))
	if err != nil {
		return nil, err
	}
	frame, whole := picture.(*image.Paletted), image.Rect(0, 0, config.Width, config.Height)
	if frame.Rect == whole {
		return frame, nil
	}
	canvas := image.NewPaletted(whole, frame.Palette)
	blank := slices.IndexFunc(canvas.Palette, isSeeThrough)
	if blank < 0 && len(canvas.Palette) < 256 {
		blank = len(canvas.Palette)
		canvas.Palette = append(canvas.Palette, color.NRGBA{})
	} else if blank < 0 {
		blank = Transparent
	}
	for i := range canvas.Pix {
		canvas.Pix[i] = byte(blank)
	}
	for y := frame.Rect.Min.Y; y < frame.Rect.Max.Y && !frame.Rect.Empty(); y++ {
		copy(canvas.Pix[canvas.PixOffset(frame.Rect.Min.X, y):], frame.Pix[frame.PixOffset(frame.Rect.Min.X, y):][:frame.Rect.Dx()])
	}
	return canvas, nil
}
