package iconlib

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"image/color"
	"io"

	"golang.org/x/image/bmp"
)

// Package bmp does not read run-length coding, which common tools choose for
// pictures with a palette. So it reads their headers, and this file their pixels.

// Offsets in a BMP file.
const (
	bmpPixelsAt      = 10
	bmpDepthAt       = 28
	bmpCompressionAt = 30
)

func hasBMPRuns(file []byte) bool {
	if len(file) <= bmpCompressionAt {
		return false
	}
	depth, compression := file[bmpDepthAt], file[bmpCompressionAt]
	return depth == 8 && compression == 1 || depth == 4 && compression == 2
}

func leastBMPBytes(file []byte, pixels int64) int64 {
	if hasBMPRuns(file) {
		// A blank line takes only two bytes.
		return 2 * pixels / MaxPictureSide
	}
	return pixels * int64(file[bmpDepthAt]) / 8
}

func decodeBMPConfig(r io.Reader) (image.Config, error) {
	file, err := io.ReadAll(r)
	if err != nil {
		return image.Config{}, err
	}
	if hasBMPRuns(file) {
		file[bmpCompressionAt] = 0
	}
	config, err := bmp.DecodeConfig(bytes.NewReader(file))
	if errors.Is(err, bmp.ErrUnsupported) {
		err = errors.New("it has 16-bit colour or an unusual header; save it as PNG")
	}
	return config, err
}

func decodeBMP(r io.Reader) (image.Image, error) {
	file, err := io.ReadAll(r)
	if err != nil {
		return nil, err
	}
	if !hasBMPRuns(file) {
		return bmp.Decode(bytes.NewReader(file))
	}
	config, err := decodeBMPConfig(bytes.NewReader(file))
	if err != nil {
		return nil, err
	}
	// The header was read, so it has a palette, and the pixels start where that ends.
	picture := image.NewPaletted(image.Rect(0, 0, config.Width, config.Height), config.ColorModel.(color.Palette))
	runs := file[binary.LittleEndian.Uint32(file[bmpPixelsAt:]):]
	if err := paintBMPRuns(picture, runs, int(file[bmpDepthAt])); err != nil {
		return nil, err
	}
	for _, index := range picture.Pix {
		if int(index) >= len(picture.Palette) {
			return nil, errors.New("a pixel lies outside the palette")
		}
	}
	return picture, nil
}

// paintBMPRuns works from the bottom line up. Skipped pixels keep index 0.
func paintBMPRuns(picture *image.Paletted, runs []byte, depth int) error {
	const endOfLine, endOfPicture, skip = 0, 1, 2
	x, y := 0, picture.Rect.Dy()-1
	// paint repeats the packed pixels if there are fewer than count.
	paint := func(packed []byte, count int) {
		for i := range count {
			picture.SetColorIndex(x+i, y, packed[i*depth/8%len(packed)]<<(i*depth%8)>>(8-depth))
		}
		x += count
	}
	for y >= 0 {
		if len(runs) < 2 {
			return io.ErrUnexpectedEOF
		}
		count, code := int(runs[0]), int(runs[1])
		runs = runs[2:]
		literalSize := (code*depth + 15) / 16 * 2
		switch {
		case count > 0:
			paint([]byte{byte(code)}, count)
		case code == endOfLine:
			x, y = 0, y-1
		case code == endOfPicture:
			return nil
		case len(runs) < literalSize:
			return io.ErrUnexpectedEOF
		case code == skip:
			x, y, runs = x+int(runs[0]), y-int(runs[1]), runs[2:]
		default:
			paint(runs[:literalSize], code)
			runs = runs[literalSize:]
		}
	}
	return nil
}
