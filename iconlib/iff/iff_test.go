package iff_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"runtime"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"e2/iconlib/iff"
)

func decode(t rapid.TB, file []byte) image.Image {
	t.Helper()
	picture, err := iff.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

// spell lists a picture's pixels as RRGGBB, with the alpha if it is not full.
func spell(picture image.Image) string {
	var pixels []string
	for y := range picture.Bounds().Dy() {
		for x := range picture.Bounds().Dx() {
			c := color.NRGBAModel.Convert(picture.At(x, y)).(color.NRGBA)
			pixels = append(pixels, strings.TrimSuffix(fmt.Sprintf("%02x%02x%02x/%02x", c.R, c.G, c.B, c.A), "/ff"))
		}
	}
	return strings.Join(pixels, " ")
}

var anySample = rapid.Custom(func(t *rapid.T) sample {
	s := sample{
		planes:     rapid.SampledFrom([]int{8, 1, 2, 3, 4, 5, 6, 7, 10, 24, 32}).Draw(t, "planes"),
		width:      rapid.IntRange(1, 140).Draw(t, "width"),
		compressed: rapid.Bool().Draw(t, "compressed"),
		extra:      chunk("ANNO", rapid.SliceOfN(rapid.Byte(), 0, 3).Draw(t, "note")...),
	}
	count := s.width * rapid.IntRange(1, 3).Draw(t, "height")
	for len(s.values) < count {
		value := rapid.Uint32Max(1<<s.planes-1).Draw(t, "value")
		s.values = append(s.values, slices.Repeat([]uint32{value}, rapid.IntRange(1, 140).Draw(t, "run"))...)
	}
	s.values = s.values[:count]
	s.values[0] |= 1 << (s.planes - 1) // so that an alpha channel is in use
	if s.planes < 24 {
		s.colorMap = rainbowMap(1 << s.planes)
	}
	if s.planes == 8 && rapid.Bool().Draw(t, "chunky") {
		s.chunky, s.unpadded = true, rapid.Bool().Draw(t, "unpadded")
	} else if rapid.Bool().Draw(t, "masked") {
		s.masking, s.mask = 1, rapid.SliceOfN(rapid.Uint32Max(1), count, count).Draw(t, "mask")
	}
	return s
})

func (s sample) colorOf(pixel int) color.NRGBA {
	value := s.values[pixel]
	c := rainbow(value)
	if s.planes >= 24 {
		c = color.NRGBA{uint8(value), uint8(value >> 8), uint8(value >> 16), 0xff}
	}
	if s.planes == 32 {
		c.A = uint8(value >> 24)
	}
	if s.mask != nil && s.mask[pixel] == 0 {
		c.A = 0
	}
	return c
}

func TestEveryDepthWidthMaskAndCompression(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := anySample.Draw(t, "sample")
		picture := decode(t, s.file())
		if want := image.Rect(0, 0, s.width, len(s.values)/s.width); picture.Bounds() != want {
			t.Fatalf("bounds %v, want %v", picture.Bounds(), want)
		}
		indexed, hasIndexes := picture.(image.PalettedImage)
		if hasIndexes != (s.planes <= 8) {
			t.Fatalf("decoded as %T", picture)
		}
		for i, value := range s.values {
			x, y := i%s.width, i/s.width
			if got := picture.At(x, y); got != s.colorOf(i) {
				t.Fatalf("pixel %d is %v, want %v", i, got, s.colorOf(i))
			}
			if hasIndexes && uint32(indexed.ColorIndexAt(x, y)) != value {
				t.Fatalf("pixel %d has index %d, want %d", i, indexed.ColorIndexAt(x, y), value)
			}
		}
	})
}

var (
	twoColors = []byte{0x10, 0x20, 0x30, 0xf0, 0x80, 0x40}
	ham6      = []uint32{0x2f, 0x01, 0x13, 0x3a, 0x30, 0x00}
)

func twoColorsOf(count int) []byte { return slices.Concat(twoColors, make([]byte, 3*count-6)) }

// The second line of each HAM picture shows that it starts afresh from colour 0.
var variants = map[string]struct {
	sample
	want string
}{
	"odd PBM":            {sample{chunky: true, planes: 8, width: 1, values: []uint32{1, 1}, colorMap: twoColors}, "f08040 f08040"},
	"odd PBM, unpadded":  {sample{chunky: true, unpadded: true, planes: 8, width: 1, values: []uint32{0, 1}, colorMap: twoColors}, "102030 f08040"},
	"half-brite":         {sample{planes: 6, width: 2, values: []uint32{1, 33}, colorMap: twoColorsOf(64), extra: viewMode(0x80)}, "f08040 784020"},
	"half-brite implied": {sample{planes: 6, width: 2, values: []uint32{1, 33}, colorMap: twoColorsOf(32)}, "f08040 784020"},
	"HAM6":               {sample{planes: 6, width: 3, values: ham6, colorMap: twoColors, extra: viewMode(0x800)}, "ff2030 f08040 f08033 10aa30 100030 102030"},
	"HAM6 implied":       {sample{planes: 6, width: 3, values: ham6, colorMap: twoColorsOf(16)}, "ff2030 f08040 f08033 10aa30 100030 102030"},
	"HAM8":               {sample{planes: 8, width: 2, values: []uint32{1, 0x7f, 0x80, 0xe0}, colorMap: twoColors, extra: viewMode(0x800)}, "f08040 f080ff 002030 008230"},
	"stray view mode":    {sample{planes: 5, width: 1, values: []uint32{17}, colorMap: twoColors, extra: viewMode(0xdead0800)}, "000000"},
	"4-bit palette":      {sample{planes: 1, width: 1, values: []uint32{1}, colorMap: twoColors}, "f08040"},
	"short palette":      {sample{planes: 3, width: 2, values: []uint32{1, 7}, colorMap: twoColors}, "f08040 000000"},
	"no palette":         {sample{planes: 2, width: 3, values: []uint32{0, 1, 3}}, "000000 555555 ffffff"},
	"12-bit colour":      {sample{planes: 12, width: 1, values: []uint32{0x3af}}, "ffaa33"},
	"unused alpha":       {sample{planes: 32, width: 1, values: []uint32{0x030201}}, "010203"},
	"alpha":              {sample{planes: 32, width: 2, values: []uint32{0x030201, 0x80030201}}, "010203/00 010203/80"},
	"transparent colour": {sample{planes: 1, width: 2, values: []uint32{0, 1}, colorMap: twoColors, masking: 2, transparent: 1}, "102030 f08040/00"},
	"but no masking":     {sample{planes: 1, width: 2, values: []uint32{0, 1}, colorMap: twoColors, transparent: 1}, "102030 f08040"},
	"mask plane":         {sample{planes: 1, width: 2, values: []uint32{1, 1}, colorMap: twoColors, masking: 1, mask: []uint32{0, 1}}, "f08040/00 f08040"},
}

func TestVariantsAndTheirConversionToPNG(t *testing.T) {
	for name, c := range variants {
		t.Run(name, func(t *testing.T) {
			picture := decode(t, c.file())
			if got := spell(picture); got != c.want {
				t.Fatalf("got %s, want %s", got, c.want)
			}
			var file bytes.Buffer
			if err := png.Encode(&file, picture); err != nil {
				t.Fatal(err)
			}
			converted, err := png.Decode(&file)
			if err != nil {
				t.Fatal(err)
			}
			if got := spell(converted); got != c.want {
				t.Errorf("as PNG got %s, want %s", got, c.want)
			}
		})
	}
}

func TestSloppyContainers(t *testing.T) {
	want := spell(decode(t, ordinary().file()))
	withFormSize := func(size string) []byte { return slices.Replace(ordinary().file(), 4, 8, []byte(size)...) }
	unpadded, late := ordinary(), ordinary()
	unpadded.extra = chunk("ANNO", 'x')[:9]
	late.colorMap = nil
	for name, file := range map[string][]byte{
		"FORM size too small":     withFormSize("\x00\x00\x00\x04"),
		"FORM size too large":     withFormSize("\xff\xff\xff\xff"),
		"odd chunk, unpadded":     unpadded.file(),
		"palette after the body":  append(late.file(), chunk("CMAP", rainbowMap(4)...)...),
		"filler after the chunks": append(ordinary().file(), bytes.Repeat([]byte{0x1a}, 20)...),
	} {
		t.Run(name, func(t *testing.T) {
			if got := spell(decode(t, file)); got != want {
				t.Errorf("got %s, want %s", got, want)
			}
		})
	}
}

func TestIsRegistered(t *testing.T) {
	for name, c := range variants {
		config, format, err := image.DecodeConfig(bytes.NewReader(c.file()))
		if err != nil || format != "iff" || config.Width != c.width || config.Height != len(c.values)/c.width {
			t.Errorf("%s: got %v, %q, %v", name, config, format, err)
		}
	}
}

func TestEveryCutIsReported(t *testing.T) {
	for _, s := range []sample{ordinary(), variants["odd PBM"].sample} {
		file := s.file()
		// The last byte may be only the body's padding.
		for length := range len(file) - 1 {
			if _, err := iff.Decode(bytes.NewReader(file[:length])); err == nil || !strings.Contains(err.Error(), "cut short") {
				t.Fatalf("%d of %d bytes: got %v", length, len(file), err)
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	with := func(at int, text string) []byte {
		return slices.Replace(ordinary().file(), at, at+len(text), []byte(text)...)
	}
	sliced := ordinary()
	sliced.extra = chunk("SHAM", 0, 0)
	for want, file := range map[string][]byte{
		"not an IFF file":       with(0, "RIFF"),
		`holds "8SVX"`:          with(8, "8SVX"),
		"no BMHD chunk":         with(12, "JUNK"),
		"empty: 0x2":            with(21, "\x00"),
		"0 planes":              with(28, "\x00"),
		"23 planes":             with(28, "\x17"),
		"unknown compression 2": with(30, "\x02"),
		"line 3 of 9":           with(23, "\x09"),
		"line to line (SHAM)":   sliced.file(),
		"has 2 bytes, not 20":   slices.Concat([]byte("FORM....ILBM"), chunk("BMHD", 0, 1), chunk("BODY")),
	} {
		if _, err := iff.Decode(bytes.NewReader(file)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestTinyFileCannotClaimMuchMemory(t *testing.T) {
	file := ordinary().file()
	file[20], file[22], file[28] = 0xf0, 0xf0, 32
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := iff.Decode(bytes.NewReader(file))
	runtime.ReadMemStats(&after)
	if spent := after.TotalAlloc - before.TotalAlloc; err == nil || spent > 1<<20 {
		t.Errorf("allocated %d bytes, and got %v", spent, err)
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(ordinary().file())
	for _, c := range variants {
		f.Add(c.file())
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		picture, err := iff.Decode(bytes.NewReader(file))
		if err != nil {
			return
		}
		config, err := iff.DecodeConfig(bytes.NewReader(file))
		if err != nil || picture.Bounds() != image.Rect(0, 0, config.Width, config.Height) {
			t.Fatalf("bounds %v, but the config is %v, %v", picture.Bounds(), config, err)
		}
		if p, ok := picture.(*image.Paletted); ok && int(slices.Max(p.Pix)) >= len(p.Palette) {
			t.Fatal("an index lies outside the palette")
		}
	})
}
