package draw

import (
	"image"
	"image/color"
)

// Color is not premultiplied.
type Color = color.NRGBA

// The two ends of the palette, used for outlines, shadows and lettering.
var (
	Ink   = RGB(0x1d2026)
	Paper = RGB(0xfbf6e6)
)

// RGB gives the opaque colour 0xRRGGBB.
func RGB[T ~uint32 | ~int](rgb T) Color {
	return Color{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb), A: 0xff}
}

// Fade multiplies a colour's opacity by 0..1.
func Fade(c Color, opacity float64) Color {
	c.A = uint8(float64(c.A)*clamp(opacity) + 0.5)
	return c
}

// Mix goes from one colour toward another by 0..1.
func Mix(from, to Color, by float64) Color {
	by = clamp(by)
	mix := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*by + 0.5) }
	return Color{R: mix(from.R, to.R), G: mix(from.G, to.G), B: mix(from.B, to.B), A: mix(from.A, to.A)}
}

// Light is warm and shadow is cool everywhere, which is what holds the picture together.
func lit(c Color, by float64) Color    { return Mix(c, RGB(0xfff8d8), by) }
func shaded(c Color, by float64) Color { return Mix(c, RGB(0x161e2c), by) }

// InkOn gives whichever of Ink and Paper reads better on a colour.
func InkOn(c Color) Color {
	if 299*int(c.R)+587*int(c.G)+114*int(c.B) > 150_000 {
		return Ink
	}
	return Paper
}

func clamp(v float64) float64 {
	switch {
	case v < 0:
		return 0
	case v > 1:
		return 1
	}
	return v
}

// ramp rises smoothly from 0 to 1 as v goes from low to high.
func ramp(low, high, v float64) float64 {
	t := clamp((v - low) / (high - low))
	return t * t * (3 - 2*t)
}

// blend lays a colour over one pixel with a coverage of 0..255.
func blend(pixel []uint8, c Color, coverage uint32) {
	a := (uint32(c.A)*coverage*257 + 0x8000) >> 16
	a += a >> 7
	rest := 256 - a
	_ = pixel[3]
	pixel[0] = uint8((uint32(pixel[0])*rest + uint32(c.R)*a) >> 8)
	pixel[1] = uint8((uint32(pixel[1])*rest + uint32(c.G)*a) >> 8)
	pixel[2] = uint8((uint32(pixel[2])*rest + uint32(c.B)*a) >> 8)
	pixel[3] = uint8((uint32(pixel[3])*rest + 0xff*a) >> 8)
}

// Clip gives the part of a picture inside a rectangle, sharing its pixels.
func Clip(picture *image.RGBA, to image.Rectangle) *image.RGBA {
	return picture.SubImage(to).(*image.RGBA)
}
