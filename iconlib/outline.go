package iconlib

import (
	"image"
	"image/color"
)

var sides = [...]image.Point{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}

// shrinkOutlined scales pixel art that is a lighter body in a dark line: it shrinks the body alone, and draws the line
// anew. Averaged with the body, the line would turn both grey, and the shape would be lost on any force's colour.
// It gives nil for other art.
func shrinkOutlined(art *image.NRGBA, to image.Point) *image.NRGBA {
	// In larger art the rim of one pixel is not the whole line.
	if from := art.Rect.Size(); min(to.X, to.Y) < 6 || from.X > 4*to.X {
		return nil
	}
	body, line, outlined := withoutOutline(art)
	if !outlined {
		return nil
	}
	inner := centred(shrink(body.SubImage(body.Rect.Inset(1)).(*image.NRGBA), to.Sub(image.Pt(2, 2))), to)
	result := centred(inner, to)
	for y := range to.Y {
		for x := range to.X {
			if inner.NRGBAAt(x, y).A == 0 && hasSide(inner, x, y, true) {
				result.SetNRGBA(x, y, line)
			}
		}
	}
	return result
}

// withoutOutline takes the dark rim off the art, and gives its darkest colour. The art counts as outlined if nearly
// all of its rim is dark, and most of the rest is not.
func withoutOutline(art *image.NRGBA) (body *image.NRGBA, line color.NRGBA, outlined bool) {
	art = centred(art, art.Rect.Size())
	body, line = centred(art, art.Rect.Size()), color.NRGBA{0xff, 0xff, 0xff, 0xff}
	var rim, darkRim, inside, darkInside int
	for y := range art.Rect.Dy() {
		for x := range art.Rect.Dx() {
			c := art.NRGBAAt(x, y)
			switch dark := brightness(c) < 64; {
			case c.A < halfOpaque:
			case !hasSide(art, x, y, false):
				if inside++; dark {
					darkInside++
				}
			case dark:
				rim, darkRim = rim+1, darkRim+1
				if body.SetNRGBA(x, y, color.NRGBA{}); brightness(c) < brightness(line) {
					line = color.NRGBA{c.R, c.G, c.B, 0xff}
				}
			default:
				rim++
			}
		}
	}
	return body, line, 10*darkRim >= 9*rim && 2*darkInside < inside && 2*inside >= rim
}

// hasSide tells whether a pixel borders on one that shows, or on one that does not. Nothing shows outside the picture.
func hasSide(picture *image.NRGBA, x, y int, shows bool) bool {
	for _, side := range sides {
		if (picture.NRGBAAt(x+side.X, y+side.Y).A >= halfOpaque) == shows {
			return true
		}
	}
	return false
}

func brightness(c color.NRGBA) int { return (299*int(c.R) + 587*int(c.G) + 114*int(c.B)) / 1000 }
