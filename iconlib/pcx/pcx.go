// Package pcx decodes ZSoft PCX pictures of every version: 1, 2, 4 or 8 bits in
// up to four planes, compressed or not. Importing it registers it with image.
package pcx

import (
	"fmt"
	"image"
	"image/color"
	"io"
)

func init() {
	image.RegisterFormat("pcx", "\x0a?\x00", Decode, DecodeConfig)
	image.RegisterFormat("pcx", "\x0a?\x01", Decode, DecodeConfig)
}

// Decode reads a picture as an *image.Paletted if it has 256 colours or fewer,
// else as an *image.NRGBA. Its top left pixel is (0, 0) wherever the file puts
// it. The memory used is in proportion to the file's length.
func Decode(r io.Reader) (image.Image, error) {
	h, err := readHeader(r)
	if err != nil {
		return nil, err
	}
	lines, rest, err := h.readLines(r)
	if err != nil {
		return nil, err
	}
	if !h.isIndexed() {
		return h.trueColor(lines), nil
	}
	palette, err := h.colors(rest)
	if err != nil {
		return nil, err
	}
	return h.indexed(lines, palette), nil
}

// DecodeConfig reads a picture's size and colour model from its header. A
// palette of more than 16 colours lies at the far end of the file, so for those
// pictures the model is color.NRGBAModel, which holds every entry exactly.
func DecodeConfig(r io.Reader) (image.Config, error) {
	h, err := readHeader(r)
	if err != nil {
		return image.Config{}, err
	}
	config := image.Config{ColorModel: color.NRGBAModel, Width: h.width, Height: h.height}
	if h.isIndexed() && !h.hasTrailer() {
		config.ColorModel = h.fewColors(1 << h.depth())
	}
	return config, nil
}

// readLines gives every plane of every line, uncompressed, and what follows them.
func (h header) readLines(r io.Reader) (lines, rest []byte, err error) {
	data, err := io.ReadAll(r)
	if err != nil {
		return nil, nil, err
	}
	lineSize := int64(h.planes * h.stride)
	size := lineSize * int64(h.height)
	if h.compressed {
		lines, rest = expandRuns(data, size)
	} else {
		end := min(size, int64(len(data)))
		lines, rest = data[:end], data[end:]
	}
	if int64(len(lines)) < size {
		return nil, nil, fmt.Errorf("pcx: the file is cut short in line %d of %d", int64(len(lines))/lineSize+1, h.height)
	}
	return lines, rest, nil
}

// expandRuns stops once it has size bytes. It takes the picture as one stream,
// because many writers let a run go on into the next plane or line.
func expandRuns(data []byte, size int64) (expanded, rest []byte) {
	const runMark = 0xc0
	for len(data) > 0 && int64(len(expanded)) < size {
		if data[0] < runMark {
			expanded, data = append(expanded, data[0]), data[1:]
			continue
		}
		if len(data) < 2 {
			break
		}
		for range data[0] - runMark {
			expanded = append(expanded, data[1])
		}
		data = data[2:]
	}
	return expanded, data
}

// sample gives one plane's share of a pixel. The leftmost is in a byte's high bits.
func (h header) sample(lines []byte, x, y, plane int) byte {
	at := x * h.bits
	packed := lines[(y*h.planes+plane)*h.stride+at/8]
	return packed << (at % 8) >> (8 - h.bits)
}

func (h header) indexed(lines []byte, palette color.Palette) *image.Paletted {
	picture := image.NewPaletted(image.Rect(0, 0, h.width, h.height), palette)
	for y := range h.height {
		row := picture.Pix[y*picture.Stride:][:h.width]
		if h.bits == 8 {
			copy(row, lines[y*h.stride:])
			continue
		}
		for plane := range h.planes {
			for x := range row {
				row[x] |= h.sample(lines, x, y, plane) << (plane * h.bits)
			}
		}
	}
	return picture
}

func (h header) trueColor(lines []byte) *image.NRGBA {
	const alphaPlane = 3
	picture := image.NewNRGBA(image.Rect(0, 0, h.width, h.height))
	step := byte(0xff / (1<<h.bits - 1))
	hasAlpha := false
	for y := range h.height {
		row := picture.Pix[y*picture.Stride:]
		for plane := range h.planes {
			for x := range h.width {
				level := h.sample(lines, x, y, plane) * step
				row[4*x+plane] = level
				hasAlpha = hasAlpha || plane == alphaPlane && level != 0
			}
		}
	}
	// A fourth plane of nothing but zeros is padding, not an invisible picture.
	for i := alphaPlane; !hasAlpha && i < len(picture.Pix); i += 4 {
		picture.Pix[i] = 0xff
	}
	return picture
}
