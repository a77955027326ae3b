package draw

import (
	"bytes"
	"image"
	"io"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
	"golang.org/x/text/unicode/bidi"
)

// shapedLine is a line with characters that the typeface lacks. They come from the system's fonts, joined and ordered
// as their script demands.
type shapedLine struct {
	glyphs []placedGlyph
	width  int
	// clusters are the places at which the text may be cut, in the order in which it is read.
	clusters []cluster
}

type placedGlyph struct {
	mask *image.Alpha
	at   image.Point
}

type cluster struct{ endByte, advance int }

func (l *shapedLine) fitting(width int) (length int) {
	for _, c := range l.clusters {
		if width -= c.advance; width < 0 {
			break
		}
		length = c.endByte
	}
	return length
}

type lineKey struct {
	font Font
	text string
}

type maskKey struct {
	face  *font.Face
	glyph font.GID
	size  int
}

// mostShapedLines bounds the memory that the shaper keeps.
const mostShapedLines = 4096

// typesetter is set up by the first line that needs it, so a scenario in Latin, Greek or Cyrillic reads no font file.
type typesetter struct {
	sync.Mutex
	own       [len(typeface)]*font.Face
	system    *fontscan.FontMap
	style     Style
	segmenter shaping.Segmenter
	shaper    shaping.HarfbuzzShaper
	lines     map[lineKey]*shapedLine
	masks     map[maskKey]*image.Alpha
}

var sharedTypesetter = sync.OnceValue(func() *typesetter {
	t := newTypesetter()
	folder, err := os.UserCacheDir()
	if err != nil {
		folder = os.TempDir()
	}
	_ = t.system.UseSystemFonts(filepath.Join(folder, "e2")) // with no fonts, a missing character shows as a box
	return t
})

func newTypesetter() *typesetter {
	t := &typesetter{system: fontscan.NewFontMap(log.New(io.Discard, "", 0)),
		lines: map[lineKey]*shapedLine{}, masks: map[maskKey]*image.Alpha{}}
	for style, file := range typeface {
		var err error
		if t.own[style], err = font.ParseTTF(bytes.NewReader(file)); err != nil {
			panic("an embedded font is damaged: " + err.Error())
		}
	}
	return t
}

func (f Font) shape(text string) *shapedLine { return sharedTypesetter().line(f, text) }

// SetScript lets the segmenter say which script a character's font must suit.
func (t *typesetter) SetScript(script language.Script) { t.system.SetScript(script) }

// ResolveFace prefers the typeface.
func (t *typesetter) ResolveFace(r rune) *font.Face {
	if _, has := t.own[t.style].NominalGlyph(r); !has {
		if face := t.system.ResolveFace(r); face != nil {
			if _, has := face.NominalGlyph(r); has {
				return face
			}
		}
	}
	return t.own[t.style]
}

func (t *typesetter) line(f Font, text string) *shapedLine {
	t.Lock()
	defer t.Unlock()
	if line := t.lines[lineKey{f, text}]; line != nil {
		return line
	}
	if len(t.lines) >= mostShapedLines {
		clear(t.lines)
	}
	line := &shapedLine{}
	t.lines[lineKey{f, text}] = line
	var runes []rune
	var starts []int
	for i, r := range text {
		if unicode.IsControl(r) || unicode.In(r, unicode.Zl, unicode.Zp) {
			r = ' '
		}
		runes, starts = append(runes, r), append(starts, i)
	}
	advances := map[int]int{}
	for _, run := range t.runs(f, runes) {
		for _, g := range run.Glyphs {
			at := image.Pt(line.width+g.XOffset.Round(), -g.YOffset.Round())
			line.glyphs = append(line.glyphs, placedGlyph{t.mask(maskKey{run.Face, g.GlyphID, f.Size}), at})
			line.width += g.Advance.Round()
			advances[g.TextIndex()] += g.Advance.Round()
		}
	}
	for i, end := range append(starts[1:], len(text)) {
		if advance, begins := advances[i]; begins || i == 0 {
			line.clusters = append(line.clusters, cluster{advance: advance})
		}
		line.clusters[len(line.clusters)-1].endByte = end
	}
	return line
}

// runs shapes each stretch of one font, script and direction.
func (t *typesetter) runs(f Font, text []rune) []shaping.Output {
	query := fontscan.Query{Families: []string{fontscan.SansSerif}}
	if t.style = f.Style; f.Style == Bold {
		query.Aspect.Weight = font.WeightBold
	}
	t.system.SetQuery(query)
	direction := directionOf(string(text))
	var runs []shaping.Output
	for _, input := range t.segmenter.Split(shaping.Input{Text: text, RunEnd: len(text), Direction: direction, Size: fixed.I(f.Size)}, t) {
		runs = append(runs, t.shaper.Shape(input))
	}
	return inVisualOrder(runs, text, direction == di.DirectionRTL)
}

// inVisualOrder puts runs from left to right. A number that follows words from the right belongs among them.
func inVisualOrder(runs []shaping.Output, text []rune, fromRight bool) []shaping.Output {
	var groups [][]shaping.Output
	var lastFromRight bool
	for i, run := range runs {
		own := text[run.Runes.Offset:][:run.Runes.Count]
		number := !fromRight && lastFromRight && unicode.IsDigit(own[0]) && !slices.ContainsFunc(own, unicode.IsLetter)
		runFromRight := run.Direction == di.DirectionRTL || number
		if i == 0 || runFromRight != lastFromRight {
			groups = append(groups, nil)
		}
		group, at := &groups[len(groups)-1], 0
		if lastFromRight = runFromRight; !runFromRight {
			at = len(*group)
		}
		*group = slices.Insert(*group, at, run)
	}
	if fromRight {
		slices.Reverse(groups)
	}
	return slices.Concat(groups...)
}

// directionOf goes by the first letter.
func directionOf(text string) di.Direction {
	if i := strings.IndexFunc(text, unicode.IsLetter); i >= 0 {
		if letter, _ := bidi.LookupString(text[i:]); letter.Class() == bidi.R || letter.Class() == bidi.AL {
			return di.DirectionRTL
		}
	}
	return di.DirectionLTR
}

func (t *typesetter) mask(key maskKey) *image.Alpha {
	if t.masks[key] == nil {
		outline, _ := key.face.GlyphDataOutline(key.glyph) // a glyph that is only a bitmap stays blank
		t.masks[key] = rasterize(outline, float64(key.size)/float64(key.face.Upem()))
	}
	return t.masks[key]
}

func rasterize(outline font.GlyphOutline, scale float64) *image.Alpha {
	var points []Point
	for _, segment := range outline.Segments {
		for _, p := range segment.ArgsSlice() {
			points = append(points, Pt(float64(p.X)*scale, -float64(p.Y)*scale))
		}
	}
	if len(points) == 0 {
		return &image.Alpha{}
	}
	bounds := boundsOf(0, points...)
	z := vector.NewRasterizer(bounds.Dx(), bounds.Dy())
	for _, segment := range outline.Segments {
		var x, y [3]float32
		for i := range segment.ArgsSlice() {
			x[i], y[i] = float32(points[0].X-float64(bounds.Min.X)), float32(points[0].Y-float64(bounds.Min.Y))
			points = points[1:]
		}
		switch segment.Op {
		case opentype.SegmentOpMoveTo:
			z.ClosePath()
			z.MoveTo(x[0], y[0])
		case opentype.SegmentOpLineTo:
			z.LineTo(x[0], y[0])
		case opentype.SegmentOpQuadTo:
			z.QuadTo(x[0], y[0], x[1], y[1])
		case opentype.SegmentOpCubeTo:
			z.CubeTo(x[0], y[0], x[1], y[1], x[2], y[2])
		}
	}
	z.ClosePath()
	mask := image.NewAlpha(z.Bounds())
	z.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	mask.Rect = bounds
	return mask
}
