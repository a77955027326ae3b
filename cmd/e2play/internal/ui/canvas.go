package ui

import (
	"image"
	"slices"

	"e2/cmd/internal/draw"
)

// The palette. Good and Bad differ in lightness as well as in hue.
var (
	Backdrop = draw.RGB(0x14171d)
	Surface  = draw.RGB(0x20252e)
	Raised   = draw.RGB(0x313946)
	Edge     = draw.RGB(0x434d5e)
	Text     = draw.RGB(0xece7d9)
	Muted    = draw.RGB(0x9ca5b4)
	Faint    = draw.RGB(0x657082)
	Accent   = draw.RGB(0xf0c04e)
	Good     = draw.RGB(0xa5e298)
	Bad      = draw.RGB(0xff8c7a)
)

// Canvas is one frame being drawn. Sizes given to Px are for an ordinary screen, and all else is in pixels.
type Canvas struct {
	Picture                            *image.RGBA
	Title, Strong, Body, Small, Source draw.Font

	scale  float64
	cursor image.Point
	spots  []Spot
}

// Spot is a part of a frame that takes the mouse.
type Spot struct {
	Bounds image.Rectangle
	// Action is empty where a click does nothing.
	Action Action
	Hint   string
}

// NewCanvas starts a frame on a screen that has so many pixels to an ordinary one.
func NewCanvas(picture *image.RGBA, scale float64, cursor image.Point) *Canvas {
	c := &Canvas{Picture: picture, scale: scale, cursor: cursor}
	font := func(style draw.Style, size int) draw.Font { return draw.Font{Style: style, Size: c.Px(size)} }
	c.Title, c.Strong, c.Body = font(draw.Bold, 20), font(draw.Bold, 14), font(draw.Regular, 14)
	c.Small, c.Source = font(draw.Regular, 13), font(draw.Mono, 13)
	return c
}

// Px scales a size to the screen.
func (c *Canvas) Px(size int) int { return int(float64(size)*c.scale + 0.5) }

// Claim gives part of the frame to the mouse, over whatever was claimed before.
func (c *Canvas) Claim(spot Spot) { c.spots = append(c.spots, spot) }

// SpotAt finds the uppermost spot at a point.
func (c *Canvas) SpotAt(p image.Point) (Spot, bool) {
	for _, spot := range slices.Backward(c.spots) {
		if p.In(spot.Bounds) {
			return spot, true
		}
	}
	return Spot{}, false
}

// Card is the ground of anything that floats over the map.
func (c *Canvas) Card(r image.Rectangle, edge draw.Color) {
	radius := float64(c.Px(7))
	draw.Frame(c.Picture, r.Inset(-c.Px(3)).Add(image.Pt(0, c.Px(2))), radius*1.4, radius, draw.Fade(Backdrop, 0.25))
	draw.Box(c.Picture, r, radius, Surface)
	draw.Frame(c.Picture, r, radius, float64(c.Px(1)), edge)
}

// Look is a button's state.
type Look uint8

const (
	Ready Look = iota
	// Dimmed can still be clicked, so that the screen can say why it will not do.
	Dimmed
	On
	Foremost
)

// ButtonWidth is the least width that shows a binding's label and key.
func (c *Canvas) ButtonWidth(b Binding) int {
	return c.Small.Width(b.Label+string(b.Keys[0])) + c.Px(28)
}

// Button shows a binding's label and its key.
func (c *Canvas) Button(r image.Rectangle, b Binding, look Look) {
	fill, label, key, font := Raised, Text, Accent, c.Small
	switch look {
	case Dimmed:
		fill, label, key = draw.Mix(Surface, Raised, 0.4), Faint, Faint
	case On:
		fill = draw.Mix(Raised, Accent, 0.25)
	case Foremost:
		fill, label, key, font = Accent, draw.Ink, draw.Mix(draw.Ink, Accent, 0.3), c.Strong
	}
	if c.cursor.In(r) && look != Dimmed {
		fill = draw.Mix(fill, draw.Paper, 0.14)
	}
	draw.Box(c.Picture, r, float64(c.Px(4)), fill)
	if look == On {
		draw.Frame(c.Picture, r, float64(c.Px(4)), float64(c.Px(1)), Accent)
	}
	name := string(b.Keys[0])
	keyLeft := r.Max.X - c.Px(9) - c.Small.Width(name)
	c.Small.Draw(c.Picture, image.Pt(keyLeft, c.Small.Centred(r, "").Y), key, name)
	left := r.Min.X + c.Px(9)
	font.Draw(c.Picture, image.Pt(left, font.Centred(r, "").Y), label, font.Shorten(b.Label, keyLeft-left))
	c.Claim(Spot{Bounds: r, Action: b.Action, Hint: b.Hint})
}

// Meter is a bar filled to part of a whole.
func (c *Canvas) Meter(r image.Rectangle, part, whole int64, fill draw.Color) {
	radius := float64(r.Dy()) / 2
	draw.Box(c.Picture, r, radius, Backdrop)
	if part > 0 && whole > 0 {
		r.Max.X = r.Min.X + max(int(int64(r.Dx())*min(part, whole)/whole), r.Dy())
		draw.Box(c.Picture, r, radius, fill)
	}
}
