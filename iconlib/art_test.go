package iconlib_test

import (
	"flag"
	"image"
	"image/color"
	"image/draw"
	"strings"
)

// The properties try the same cases on every run, unless -rapid.seed says otherwise.
func init() {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
}

var (
	red     = color.NRGBA{0xff, 0, 0, 0xff}
	green   = color.NRGBA{0, 0xff, 0, 0xff}
	blue    = color.NRGBA{0, 0, 0xff, 0xff}
	black   = color.NRGBA{0, 0, 0, 0xff}
	magenta = color.NRGBA{0xff, 0, 0xff, 0xff}
)

func blank(width, height int) *image.NRGBA { return image.NewNRGBA(image.Rect(0, 0, width, height)) }

func fill(picture *image.NRGBA, area image.Rectangle, c color.NRGBA) *image.NRGBA {
	draw.Draw(picture, area, image.NewUniform(c), image.Point{}, draw.Src)
	return picture
}

func solid(width, height int, c color.NRGBA) *image.NRGBA {
	picture := blank(width, height)
	return fill(picture, picture.Rect, c)
}

// painted gives every pixel the colour that a function chooses.
func painted(width, height int, choose func(x, y int) color.NRGBA) *image.NRGBA {
	picture := blank(width, height)
	for y := range height {
		for x := range width {
			picture.SetNRGBA(x, y, choose(x, y))
		}
	}
	return picture
}

// visible gives the bounds of the pixels that show, and how many have each colour.
func visible(picture *image.NRGBA) (bounds image.Rectangle, counts map[color.NRGBA]int) {
	counts = make(map[color.NRGBA]int)
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			if c := picture.NRGBAAt(x, y); c.A != 0 {
				bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
				counts[c]++
			}
		}
	}
	return bounds, counts
}

// spell gives a letter for each pixel: "." if transparent, "?" if it has no name.
func spell(picture *image.NRGBA) string {
	letters := map[color.NRGBA]string{{}: ".", red: "r", green: "g", blue: "b", black: "k", magenta: "m"}
	var text strings.Builder
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			letter, named := letters[picture.NRGBAAt(x, y)]
			if !named {
				letter = "?"
			}
			text.WriteString(letter)
		}
	}
	return text.String()
}
