package pcx

import (
	"bytes"
	"errors"
	"image/color"
)

const (
	trailerMark = 0x0c
	trailerSize = 1 + 3*256
)

// colors gives the palette of an indexed picture. The rest is what follows the pixels.
func (h header) colors(rest []byte) (color.Palette, error) {
	count := 1 << h.depth()
	if !h.hasTrailer() {
		return h.fewColors(count), nil
	}
	// The palette belongs at the very end, perhaps after a gap, but file
	// transfers and some editors add bytes of their own behind it.
	for _, at := range []int{len(rest) - trailerSize, 0} {
		if len(rest) >= trailerSize && rest[at] == trailerMark {
			return fromTriples(rest[at+1:], count), nil
		}
	}
	if h.version < versionTrailer && !bytes.HasPrefix(rest, []byte{trailerMark}) || h.grey && len(rest) == 0 {
		return greys(count), nil
	}
	return nil, errors.New("pcx: the palette at the end of the file is missing or cut short")
}

// fewColors gives the header's palette, unless it holds something else.
func (h header) fewColors(count int) color.Palette {
	stated := h.palette[:3*count]
	// A palette of one colour would hide the picture, so nobody meant it.
	meant := h.version != versionFixedPalette && h.version != versionNoPalette &&
		!bytes.Equal(stated[3:], stated[:len(stated)-3])
	switch {
	case count == 2 && (!meant || isFaint(stated[:3], stated[3:])):
		return greys(2)
	case count == 4 && h.planes == 1 && holdsCGASettings(stated):
		return cga(stated[0]>>4, stated[3])
	case count == 4 && !meant:
		return cga(0, cgaCyan|cgaBright)
	case count == 8 && (!meant || h.version == versionWindows):
		// Windows had eight fixed colours, and its Paintbrush left stray memory here.
		return primaries()
	case !meant:
		return ega()
	}
	return fromTriples(stated, count)
}

// isFaint reports whether two colours are too alike to tell a drawing from its ground.
func isFaint(a, b []byte) bool {
	for channel := range a {
		if max(a[channel], b[channel])-min(a[channel], b[channel]) >= 16 {
			return false
		}
	}
	return true
}

func fromTriples(triples []byte, count int) color.Palette {
	return tabulate(count, func(i int) (r, g, b uint8) { return triples[3*i], triples[3*i+1], triples[3*i+2] })
}

func greys(count int) color.Palette {
	return tabulate(count, func(i int) (r, g, b uint8) {
		level := uint8(i * 0xff / (count - 1))
		return level, level, level
	})
}

func primaries() color.Palette {
	return tabulate(8, func(i int) (r, g, b uint8) {
		return uint8(i >> 2 & 1 * 0xff), uint8(i >> 1 & 1 * 0xff), uint8(i & 1 * 0xff)
	})
}

func ega() color.Palette {
	const brown = 6
	return tabulate(16, func(i int) (r, g, b uint8) {
		if i == brown {
			return 0xaa, 0x55, 0
		}
		level := func(bit int) uint8 { return uint8(i>>bit&1*0xaa + i>>3*0x55) }
		return level(2), level(1), level(0)
	})
}

// The switches of the CGA card, kept in place of the second colour's red.
const (
	cgaNoBurst = 0x80
	cgaCyan    = 0x40
	cgaBright  = 0x20
)

// holdsCGASettings reports whether the only bits set in a palette of four are
// the CGA's background colour and switches.
func holdsCGASettings(stated []byte) bool {
	settings := [12]byte{0: stated[0] & 0xf0, 3: stated[3] & (cgaNoBurst | cgaCyan | cgaBright)}
	return bytes.Equal(stated, settings[:]) && settings != [12]byte{}
}

func cga(background, switches byte) color.Palette {
	inks := [3]int{2, 4, 6} // green, red, brown
	if switches&cgaNoBurst != 0 {
		inks = [3]int{3, 4, 7} // cyan, red, white
	} else if switches&cgaCyan != 0 {
		inks = [3]int{3, 5, 7} // cyan, magenta, white
	}
	all := ega()
	shades := all[:8]
	if switches&cgaBright != 0 {
		shades = all[8:]
	}
	return color.Palette{all[background], shades[inks[0]], shades[inks[1]], shades[inks[2]]}
}

func tabulate(count int, entry func(i int) (r, g, b uint8)) color.Palette {
	palette := make(color.Palette, count)
	for i := range palette {
		r, g, b := entry(i)
		palette[i] = color.NRGBA{r, g, b, 0xff}
	}
	return palette
}
