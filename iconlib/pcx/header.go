package pcx

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
)

const (
	headerSize   = 128
	manufacturer = 0x0a
)

// Versions, named for what they say about the colours.
const (
	versionFixedPalette = 0
	versionNoPalette    = 3
	versionWindows      = 4
	versionTrailer      = 5
)

type header struct {
	version       byte
	compressed    bool
	bits, planes  int // bits are for each pixel in each plane
	width, height int
	stride        int // bytes in one plane of one line, with padding
	palette       [48]byte
	grey          bool
}

func readHeader(r io.Reader) (header, error) {
	var raw [headerSize]byte
	if _, err := io.ReadFull(r, raw[:]); err == io.EOF || err == io.ErrUnexpectedEOF {
		return header{}, errors.New("pcx: the file is cut short in its header")
	} else if err != nil {
		return header{}, err
	}
	word := func(at int) int { return int(binary.LittleEndian.Uint16(raw[at:])) }
	// The corners may be signed or not; either way their difference wraps to the size.
	side := func(first, last int) int { return int(uint16(word(last) - word(first) + 1)) }
	h := header{
		version:    raw[1],
		compressed: raw[2] == 1,
		bits:       int(raw[3]),
		planes:     max(1, int(raw[65])), // the earliest writers left it at 0
		width:      side(4, 8),
		height:     side(6, 10),
		stride:     word(66),
		palette:    [48]byte(raw[16:]),
		grey:       word(68) == 2,
	}
	switch {
	case raw[0] != manufacturer:
		return h, errors.New("pcx: not a PCX file")
	case raw[2] > 1:
		return h, fmt.Errorf("pcx: unknown compression %d", raw[2])
	case !h.isKnownLayout():
		return h, fmt.Errorf("pcx: unknown pixel layout: %d bits in each of %d planes", h.bits, h.planes)
	case h.width == 0 || h.height == 0:
		return h, fmt.Errorf("pcx: the picture is empty: %dx%d pixels", h.width, h.height)
	case h.stride*8 < h.width*h.bits:
		return h, fmt.Errorf("pcx: lines of %d bytes cannot hold %d pixels of %d bits", h.stride, h.width, h.bits)
	}
	return h, nil
}

func (h header) isKnownLayout() bool {
	knownBits := h.bits == 1 || h.bits == 2 || h.bits == 4 || h.bits == 8
	return knownBits && h.planes <= 4 && (h.isIndexed() || h.planes >= 3)
}

func (h header) depth() int { return h.bits * h.planes }

// isIndexed tells planes that together make an index from planes that are
// red, green, blue and perhaps alpha.
func (h header) isIndexed() bool { return h.depth() <= 8 }

// hasTrailer reports whether there are too many colours for the header's palette.
func (h header) hasTrailer() bool { return h.isIndexed() && h.depth() > 4 }
