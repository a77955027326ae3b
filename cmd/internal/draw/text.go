package draw

import (
	"image"
	imagedraw "image/draw"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomediumitalic"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// Style picks one of the typeface's fonts.
type Style uint8

const (
	Regular Style = iota
	Bold
	Mono
	Italic
)

var typeface = [...][]byte{Regular: goregular.TTF, Bold: gobold.TTF, Mono: gomono.TTF, Italic: gomediumitalic.TTF}

// Font is a style at a size in pixels.
type Font struct {
	Style Style
	Size  int
}

type glyph struct {
	mask    *image.Alpha
	advance int
	// foreign is set for a character that the typeface lacks, or that joins to its neighbour.
	foreign bool
}

type glyphKey struct {
	font Font
	r    rune
}

// lettering keeps every glyph once drawn, since rasterizing costs a hundred times what stamping does.
var lettering = struct {
	sync.Mutex
	faces  map[Font]font.Face
	glyphs map[glyphKey]glyph
}{faces: map[Font]font.Face{}, glyphs: map[glyphKey]glyph{}}

func (f Font) glyph(r rune) glyph {
	if unicode.IsControl(r) {
		r = ' '
	}
	lettering.Lock()
	defer lettering.Unlock()
	g, known := lettering.glyphs[glyphKey{f, r}]
	if !known {
		bounds, mask, origin, advance, found := f.face().Glyph(fixed.Point26_6{}, r)
		g = glyph{image.NewAlpha(bounds), advance.Round(), !found || unicode.IsMark(r)}
		if mask != nil {
			imagedraw.Draw(g.mask, bounds, mask, origin, imagedraw.Src)
		}
		lettering.glyphs[glyphKey{f, r}] = g
	}
	return g
}

func (f Font) face() font.Face {
	if lettering.faces[f] == nil {
		parsed, err := opentype.Parse(typeface[f.Style])
		if err == nil {
			lettering.faces[f], err = opentype.NewFace(parsed, &opentype.FaceOptions{Size: float64(f.Size), DPI: 72})
		}
		if err != nil {
			panic("an embedded font is damaged: " + err.Error())
		}
	}
	return lettering.faces[f]
}

// LineHeight is the distance from one line of text to the next.
func (f Font) LineHeight() int { return (f.Size*7 + 2) / 5 }

// needsShaping tells whether a line takes more than the typeface's glyphs set side by side.
func (f Font) needsShaping(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxLatin1 && f.glyph(r).foreign })
}

// Width measures one line.
func (f Font) Width(text string) (width int) {
	if f.needsShaping(text) {
		return f.shape(text).width
	}
	for _, r := range text {
		width += f.glyph(r).advance
	}
	return width
}

// Draw writes one line from the top left corner of its box, and gives the corner at which more could follow.
func (f Font) Draw(dst *image.RGBA, at image.Point, c Color, text string) image.Point {
	baseline := image.Pt(0, (f.LineHeight()+f.Size*3/4+1)/2)
	if f.needsShaping(text) {
		line := f.shape(text)
		for _, g := range line.glyphs {
			stamp(dst, g.mask, at.Add(baseline).Add(g.at), c)
		}
		return at.Add(image.Pt(line.width, 0))
	}
	for _, r := range text {
		g := f.glyph(r)
		stamp(dst, g.mask, at.Add(baseline), c)
		at.X += g.advance
	}
	return at
}

// Centred gives the corner from which a line is centred in a rectangle.
func (f Font) Centred(r image.Rectangle, text string) image.Point {
	return r.Min.Add(r.Size().Sub(image.Pt(f.Width(text), f.LineHeight())).Div(2))
}

// DrawOutlined writes one line with a halo, so that it reads on any ground.
func (f Font) DrawOutlined(dst *image.RGBA, at image.Point, c, halo Color, text string) {
	reach := 1 + f.Size/24
	for y := -reach; y <= reach; y++ {
		for x := -reach; x <= reach; x++ {
			f.Draw(dst, at.Add(image.Pt(x, y)), halo, text)
		}
	}
	f.Draw(dst, at, c, text)
}

// fitting gives the length in bytes of as much of a text as fits a width.
func (f Font) fitting(text string, width int) int {
	if f.needsShaping(text) {
		return f.shape(text).fitting(width)
	}
	for i, r := range text {
		if width -= f.glyph(r).advance; width < 0 {
			return i
		}
	}
	return len(text)
}

// Shorten cuts a line that is too wide, and ends it with an ellipsis.
func (f Font) Shorten(text string, width int) string {
	if f.fitting(text, width) == len(text) {
		return text
	}
	return strings.TrimRight(text[:f.fitting(text, width-f.Width("…"))], " ") + "…"
}

// Wrap breaks a text into lines at its line breaks, at blanks, and inside a word that is wider than a line.
func (f Font) Wrap(text string, width int) (lines []string) {
	for rest := range strings.SplitSeq(text, "\n") {
		for end := f.fitting(rest, width); end > 0 && end < len(rest); end = f.fitting(rest, width) {
			next := end
			if blank := strings.LastIndexByte(rest[:end+1], ' '); blank > 0 {
				end, next = blank, blank+1
			}
			lines, rest = append(lines, rest[:end]), rest[next:]
		}
		lines = append(lines, rest)
	}
	return lines
}
