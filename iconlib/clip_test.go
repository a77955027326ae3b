package iconlib_test

import (
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"

	"e2/iconlib"
)

// strip is five pixels: red, black, magenta at index 254, magenta at index 3, and green.
func strip(first color.NRGBA) *image.Paletted {
	palette := slices.Repeat(color.Palette{black}, 256)
	palette[0], palette[2], palette[3], palette[iconlib.Transparent] = first, green, magenta, magenta
	picture := image.NewPaletted(image.Rect(0, 0, 5, 1), palette)
	copy(picture.Pix, []byte{0, 1, iconlib.Transparent, 3, 2})
	return picture
}

// maskedStrip has indexes and an alpha of its own, as an IFF with a mask plane does.
type maskedStrip struct{ *image.NRGBA }

func (maskedStrip) ColorIndexAt(x, y int) uint8 { return strip(red).ColorIndexAt(x, y) }

func TestKeys(t *testing.T) {
	trueColor := func(first color.NRGBA) *image.NRGBA {
		return painted(5, 1, func(x, y int) color.NRGBA { return strip(first).At(x, y).(color.NRGBA) })
	}
	hiddenRed, hiddenBlack := color.NRGBA{R: 0xff}, color.NRGBA{}
	magentaKey := iconlib.ColorKey(color.RGBA{R: 0xff, B: 0xff})
	for name, c := range map[string]struct {
		picture image.Image
		key     iconlib.Key
		want    string
	}{
		"index 254 by default":          {strip(red), iconlib.Key{}, "rk.mg"},
		"the file's own goes first":     {strip(hiddenRed), iconlib.Key{}, ".kmmg"},
		"true colour has no default":    {trueColor(red), iconlib.Key{}, "rkmmg"},
		"an index":                      {strip(red), iconlib.IndexKey(3), "rkm.g"},
		"an index replaces the file's":  {strip(hiddenRed), iconlib.IndexKey(2), "rkmm."},
		"a mask by default":             {maskedStrip{trueColor(hiddenRed)}, iconlib.Key{}, ".kmmg"},
		"an index adds to a mask":       {maskedStrip{trueColor(hiddenRed)}, iconlib.IndexKey(2), ".kmm."},
		"a colour, at any index":        {strip(red), magentaKey, "rk..g"},
		"a colour adds to alpha":        {trueColor(hiddenRed), magentaKey, ".k..g"},
		"the corner":                    {strip(green), iconlib.CornerKey(), ".kmm."},
		"a clear corner spares its hue": {trueColor(hiddenBlack), iconlib.CornerKey(), ".kmmg"},
	} {
		clipped, err := iconlib.Clip(c.picture, c.picture.Bounds(), c.key)
		if err != nil {
			t.Errorf("%s: %v", name, err)
		} else if got := spell(clipped); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestCornerIsTheSheetsAndNotTheCells(t *testing.T) {
	clipped, err := iconlib.Clip(strip(green), image.Rect(3, 0, 5, 1), iconlib.CornerKey())
	if err != nil {
		t.Fatal(err)
	}
	if got := spell(clipped); got != "m." || clipped.Rect != image.Rect(0, 0, 2, 1) {
		t.Errorf("got %s in %v", got, clipped.Rect)
	}
}

type countingSheet struct {
	*image.NRGBA
	reads int
}

func (s *countingSheet) At(x, y int) color.Color {
	s.reads++
	return s.NRGBA.At(x, y)
}

func TestClipReadsOnlyItsArea(t *testing.T) {
	sheet := &countingSheet{NRGBA: blank(300, 300)}
	if _, err := iconlib.Clip(sheet, image.Rect(28, 20, 56, 40), iconlib.Key{}); err != nil || sheet.reads != 28*20 {
		t.Errorf("read %d pixels, and got %v", sheet.reads, err)
	}
}

func TestClipRefusals(t *testing.T) {
	for _, c := range []struct {
		area image.Rectangle
		key  iconlib.Key
		want string
	}{
		{image.Rect(28, 0, 56, 20), iconlib.Key{}, "28x20 area at 28,0 reaches outside the picture, which is 40x20"},
		{image.Rect(-1, 0, 5, 5), iconlib.Key{}, "outside the picture"},
		{image.Rect(3, 3, 3, 9), iconlib.Key{}, "empty"},
		{image.Rect(0, 0, 5, 5), iconlib.IndexKey(7), "no palette, so index 7"},
	} {
		if _, err := iconlib.Clip(blank(40, 20), c.area, c.key); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}
