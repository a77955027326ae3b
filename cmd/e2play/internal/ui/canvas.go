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
	Good     = draw.RGB(0xc1fbaf)
	Bad      = draw.RGB(0xf98875)
)

// Canvas is one frame being drawn. Sizes given to Px are for an ordinary screen, and all else is in pixels.
type Canvas struct {
	Picture                            *image.RGBA
	Title, Strong, Body, Small, Source draw.Font

	scale  float64
	cursor image.Point
	spots  []claim
	desk   *Desk
	// named counts the controls of each name, which tells two "Open" buttons apart from frame to frame.
	named map[string]int
}

type claim struct {
	Spot
	control *control
	// barrier keeps the keyboard from all that was claimed before.
	barrier bool
}

// Spot is a part of a frame that takes the mouse.
type Spot struct {
	Bounds image.Rectangle
	// Action is empty where a click does nothing.
	Action Action
	// Hint is for a status line, and Tip comes up beside a cursor that rests.
	Hint, Tip string
}

// newCanvas starts a frame on a screen that has so many pixels to an ordinary one.
func newCanvas(picture *image.RGBA, scale float64, cursor image.Point) *Canvas {
	c := &Canvas{Picture: picture, scale: scale, cursor: cursor, desk: &Desk{}, named: map[string]int{}}
	font := c.Font
	c.Title, c.Strong, c.Body = font(draw.Bold, 20), font(draw.Bold, 14), font(draw.Regular, 14)
	c.Small, c.Source = font(draw.Regular, 13), font(draw.Mono, 13)
	return c
}

// Px scales a size to the screen.
func (c *Canvas) Px(size int) int { return int(float64(size)*c.scale + 0.5) }

// Claim gives part of the frame to the mouse, over whatever was claimed before.
func (c *Canvas) Claim(spot Spot) { c.spots = append(c.spots, claim{Spot: spot}) }

// SpotAt finds the uppermost spot at a point.
func (c *Canvas) SpotAt(p image.Point) (Spot, bool) {
	found, covered := c.claimAt(p)
	return found.Spot, covered
}

func (c *Canvas) claimAt(p image.Point) (claim, bool) {
	for _, spot := range slices.Backward(c.spots) {
		if p.In(spot.Bounds) {
			return spot, true
		}
	}
	return claim{}, false
}

// TakeKeyboard lets Tab and the arrows reach the controls that are drawn from now on, and no earlier ones.
func (c *Canvas) TakeKeyboard() { c.spots = append(c.spots, claim{barrier: true}) }

// Hovered tells whether the cursor is on a part of the frame, and not on a menu or a dialog over it.
func (c *Canvas) Hovered(r image.Rectangle) bool { return c.cursor.In(r.Intersect(c.Picture.Rect)) }

// Label writes one line at the left of a rectangle, halfway down it and shortened to fit.
func (c *Canvas) Label(r image.Rectangle, font draw.Font, ink draw.Color, text string) {
	font.Draw(c.Picture, image.Pt(r.Min.X, font.Centred(r, "").Y), ink, font.Shorten(text, r.Dx()))
}

// Centred writes one line in the middle of a rectangle, shortened to fit.
func (c *Canvas) Centred(r image.Rectangle, font draw.Font, ink draw.Color, text string) {
	text = font.Shorten(text, r.Dx())
	font.Draw(c.Picture, font.Centred(r, text), ink, text)
}

// Font is the typeface at a size for Px.
func (c *Canvas) Font(style draw.Style, size int) draw.Font {
	return draw.Font{Style: style, Size: c.Px(size)}
}

// RowHeight suits a button, a field or any other control of one line.
func (c *Canvas) RowHeight() int { return c.Px(32) }

func (c *Canvas) radius() float64 { return float64(c.Px(4)) }

func (c *Canvas) outline(r image.Rectangle, ink draw.Color) {
	draw.Frame(c.Picture, r, c.radius(), float64(c.Px(1)), ink)
}

// padded narrows a rectangle by sizes for Px.
func (c *Canvas) padded(r image.Rectangle, left, right int) image.Rectangle {
	r.Min.X, r.Max.X = r.Min.X+c.Px(left), r.Max.X-c.Px(right)
	return r
}

// Card is the ground of anything that floats over the map.
func (c *Canvas) Card(r image.Rectangle, edge draw.Color) {
	radius := float64(c.Px(7))
	draw.Frame(c.Picture, r.Inset(-c.Px(3)).Add(image.Pt(0, c.Px(2))), radius*1.4, radius, draw.Fade(Backdrop, 0.25))
	draw.Box(c.Picture, r, radius, Surface)
	draw.Frame(c.Picture, r, radius, float64(c.Px(1)), edge)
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
