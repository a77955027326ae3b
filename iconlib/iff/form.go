package iff

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
)

// How a picture says what is transparent.
const (
	maskPlane = 1
	maskColor = 2
	maskLasso = 3
)

const byteRun1 = 1

// form is what the chunks of a file say about its picture.
type form struct {
	chunky        bool // PBM, with a byte for each pixel, and not ILBM
	width, height int
	planes        int
	masking       byte
	compression   byte
	transparent   uint32
	colorMap      []byte
	viewMode      uint32
	hasViewMode   bool
	body          []byte
	bodyIsCut     bool
}

func readForm(r io.Reader) (*form, error) {
	data, err := io.ReadAll(r)
	if err != nil {
		return nil, err
	}
	if len(data) < 12 {
		return nil, errors.New("iff: the file is cut short in its header")
	}
	kind := string(data[8:12])
	if string(data[:4]) != "FORM" {
		return nil, errors.New("iff: not an IFF file")
	} else if kind != "ILBM" && kind != "PBM " {
		return nil, fmt.Errorf("iff: the file holds %q, not an ILBM or PBM picture", kind)
	}

	// The FORM's own size is so often wrong that only the file's length is trusted.
	chunks, last := splitChunks(data[12:])
	if _, found := chunks["BODY"]; !found && last.isCut {
		return nil, fmt.Errorf("iff: the file is cut short in its %q chunk", last.id)
	}
	for _, id := range []string{"BMHD", "BODY"} {
		if _, found := chunks[id]; !found {
			return nil, fmt.Errorf("iff: the file has no %s chunk; it may be cut short, or hold only a palette", id)
		}
	}
	for _, id := range []string{"SHAM", "CTBL", "PCHG"} {
		if _, found := chunks[id]; found {
			return nil, fmt.Errorf("iff: a palette that changes from line to line (%s) is not supported", id)
		}
	}
	if chunks["CMAP"].isCut {
		return nil, errors.New(`iff: the file is cut short in its "CMAP" chunk`)
	}

	f := &form{chunky: kind == "PBM ", colorMap: chunks["CMAP"].data, body: chunks["BODY"].data, bodyIsCut: chunks["BODY"].isCut}
	f.readViewMode(chunks["CAMG"].data)
	return f, f.readBitmapHeader(chunks["BMHD"].data)
}

type chunk struct {
	id    string
	data  []byte
	isCut bool
}

// splitChunks gives the first chunk of each kind that matters, and the last of all.
func splitChunks(data []byte) (chunks map[string]chunk, last chunk) {
	chunks = make(map[string]chunk)
	for len(data) >= 8 {
		size := int64(binary.BigEndian.Uint32(data[4:]))
		end := min(8+size, int64(len(data)))
		last = chunk{string(data[:4]), data[8:end], end < 8+size}
		switch last.id {
		case "BMHD", "CMAP", "CAMG", "BODY", "SHAM", "CTBL", "PCHG":
			if _, seen := chunks[last.id]; !seen {
				chunks[last.id] = last
			}
		}
		data = data[end:]
		if size%2 == 1 && len(data) > 0 && !lacksPadding(data) {
			data = data[1:]
		}
	}
	return chunks, last
}

// lacksPadding reports whether the next chunk starts right here, where a byte
// should pad an odd one. The fifth byte is then the top of a size, not a letter.
func lacksPadding(data []byte) bool {
	return len(data) > 4 && data[0] >= ' ' && data[4] < ' '
}

func (f *form) readViewMode(camg []byte) {
	const extendedMode = 0x1000
	if len(camg) < 4 {
		return
	}
	// Some brushes have stray memory here, which shows as a monitor without the extended bit.
	if mode := binary.BigEndian.Uint32(camg); mode>>16 == 0 || mode&extendedMode != 0 {
		f.viewMode, f.hasViewMode = mode, true
	}
}

func (f *form) readBitmapHeader(bmhd []byte) error {
	if len(bmhd) < 20 {
		return fmt.Errorf("iff: the BMHD chunk has %d bytes, not 20", len(bmhd))
	}
	f.width, f.height = int(binary.BigEndian.Uint16(bmhd)), int(binary.BigEndian.Uint16(bmhd[2:]))
	f.planes, f.masking, f.compression = int(bmhd[8]), bmhd[9], bmhd[10]
	f.transparent = uint32(binary.BigEndian.Uint16(bmhd[12:]))
	switch {
	case f.width == 0 || f.height == 0:
		return fmt.Errorf("iff: the picture is empty: %dx%d pixels", f.width, f.height)
	case f.compression > byteRun1:
		return fmt.Errorf("iff: unknown compression %d", f.compression)
	case f.planes == 0, f.planes > 32, f.planes > 16 && !f.isTrueColor(), f.chunky && f.planes > 8:
		return fmt.Errorf("iff: unknown pixel layout: %d planes", f.planes)
	}
	return nil
}

func (f *form) hasMaskPlane() bool { return f.masking == maskPlane && !f.chunky }

// isTransparent reports whether a pixel's value is the transparent colour. A
// lasso, which spares that colour where it is enclosed, is read as a plain one.
func (f *form) isTransparent(value uint32) bool {
	return (f.masking == maskColor || f.masking == maskLasso) && value == f.transparent
}
