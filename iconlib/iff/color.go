package iff

import "image/color"

// Bits of the Amiga's view mode.
const (
	modeHalfBrite = 0x80
	modeHAM       = 0x800
)

func (f *form) colorCount() int { return len(f.colorMap) / 3 }

// isHAM reports hold-and-modify, in which most pixels change one channel of
// their left neighbour. Early files imply it by six planes with 16 colours.
func (f *form) isHAM() bool {
	if f.chunky || f.planes < 5 || f.planes > 8 {
		return false
	}
	return f.viewMode&modeHAM != 0 || !f.hasViewMode && f.planes == 6 && f.colorCount() == 16
}

// isHalfBrite reports whether colours 32 to 63 are the first 32 at half brightness.
func (f *form) isHalfBrite() bool {
	if f.chunky || f.planes != 6 || f.isHAM() {
		return false
	}
	return f.viewMode&modeHalfBrite != 0 || !f.hasViewMode && f.colorCount() == 32
}

// isTrueColor reports whether the planes are red, green, blue and perhaps alpha.
func (f *form) isTrueColor() bool {
	return f.planes == 32 || f.planes > 8 && f.planes%3 == 0 && (f.planes > 16 || f.colorCount() == 0)
}

func (f *form) hasByteIndexes() bool { return f.planes <= 8 && !f.isHAM() }

// indexBits is how many of a pixel's bits pick from the palette.
func (f *form) indexBits() int {
	switch {
	case !f.isHAM():
		return f.planes
	case f.planes <= 6:
		return 4
	}
	return 6
}

// colors has an entry for every index that a pixel can hold: greys if the file
// has no palette, black past the end of a short one.
//
// Palettes from 12-bit machines have white as F0F0F0. They are left so, as
// other programs leave them, so that a colour picked there is a key here.
func (f *form) colors() []color.NRGBA {
	count := 1 << f.indexBits()
	colors := make([]color.NRGBA, count)
	if f.chunky {
		colors = make([]color.NRGBA, 256)
	}
	for i := range colors {
		c := color.NRGBA{A: 0xff}
		switch {
		case f.isHalfBrite() && i >= 32:
			c.R, c.G, c.B = colors[i-32].R/2, colors[i-32].G/2, colors[i-32].B/2
		case i < f.colorCount():
			c.R, c.G, c.B = f.colorMap[3*i], f.colorMap[3*i+1], f.colorMap[3*i+2]
		case f.colorCount() == 0 && i < count:
			level := widen(uint32(i), f.indexBits())
			c.R, c.G, c.B = level, level, level
		}
		colors[i] = c
	}
	return colors
}

// palette keeps the colour under the transparent entry.
func (f *form) palette() color.Palette {
	var palette color.Palette
	for i, c := range f.colors() {
		if f.isTransparent(uint32(i)) {
			c.A = 0
		}
		palette = append(palette, c)
	}
	return palette
}

// widen stretches the low bits of a value over the range of a byte.
func widen(value uint32, bits int) uint8 {
	top := uint32(1)<<bits - 1
	return uint8((value&top*0xff + top/2) / top)
}

// painter turns a pixel's value into its colour, given the colour to its left.
type painter func(value uint32, left color.NRGBA) color.NRGBA

// newPainter also gives the colour that lies to the left of each line.
func (f *form) newPainter() (paint painter, border color.NRGBA) {
	if f.isTrueColor() {
		return f.paintTrueColor, border
	}
	colors := f.colors()
	if !f.isHAM() {
		return func(value uint32, _ color.NRGBA) color.NRGBA { return colors[value] }, border
	}
	bits := f.indexBits()
	return func(value uint32, left color.NRGBA) color.NRGBA {
		switch level := widen(value, bits); value >> bits {
		case 0:
			return colors[value]
		case 1:
			left.B = level
		case 2:
			left.R = level
		case 3:
			left.G = level
		}
		return left
	}, colors[0]
}

func (f *form) paintTrueColor(value uint32, _ color.NRGBA) color.NRGBA {
	if f.planes == 32 {
		return color.NRGBA{uint8(value), uint8(value >> 8), uint8(value >> 16), uint8(value >> 24)}
	}
	bits := f.planes / 3
	return color.NRGBA{widen(value, bits), widen(value>>bits, bits), widen(value>>(2*bits), bits), 0xff}
}
