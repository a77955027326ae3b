package pcx_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"runtime"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"e2/iconlib/pcx"
)

func decode(t rapid.TB, s sample) image.Image {
	t.Helper()
	picture, err := pcx.Decode(bytes.NewReader(s.file()))
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

// spell lists a picture's pixels as RRGGBB.
func spell(picture image.Image) string {
	var pixels []string
	for y := range picture.Bounds().Dy() {
		for x := range picture.Bounds().Dx() {
			c := picture.At(x, y).(color.NRGBA)
			pixels = append(pixels, fmt.Sprintf("%02x%02x%02x", c.R, c.G, c.B))
		}
	}
	return strings.Join(pixels, " ")
}

var layouts = []struct{ bits, planes int }{
	{1, 1}, {1, 2}, {1, 3}, {1, 4}, {2, 1}, {2, 2}, {2, 3}, {2, 4},
	{4, 1}, {4, 2}, {4, 3}, {4, 4}, {8, 1}, {8, 3}, {8, 4},
}

func anySample(bits, planes int) *rapid.Generator[sample] {
	return rapid.Custom(func(t *rapid.T) sample {
		s := sample{
			version: 5, bits: bits, planes: planes, palette: rainbowTriples(),
			width:   rapid.IntRange(1, 70).Draw(t, "width"),
			origin:  image.Pt(rapid.IntRange(-100, 40000).Draw(t, "left"), rapid.IntRange(-2, 9).Draw(t, "top")),
			padding: rapid.IntRange(0, 3).Draw(t, "padding"),
			runs:    runStyle(rapid.IntRange(0, 2).Draw(t, "runs")),
		}
		count := s.width * rapid.IntRange(1, 4).Draw(t, "height")
		for len(s.values) < count {
			value := rapid.Uint32Max(1<<(bits*planes)-1).Draw(t, "value")
			s.values = append(s.values, slices.Repeat([]uint32{value}, rapid.IntRange(1, 90).Draw(t, "run"))...)
		}
		s.values = s.values[:count]
		s.values[0] |= 1 << (bits*planes - 1) // so that an alpha plane is in use
		if depth := bits * planes; depth > 4 && depth <= 8 {
			s.trailer = rainbowTrailer()
		}
		return s
	})
}

func (s sample) colorOf(value uint32) color.NRGBA {
	if s.bits*s.planes <= 8 {
		return rainbow(value)
	}
	top := uint32(1)<<s.bits - 1
	channels := [4]uint8{3: 0xff}
	for plane := range s.planes {
		channels[plane] = uint8(value >> (plane * s.bits) & top * 0xff / top)
	}
	return color.NRGBA{channels[0], channels[1], channels[2], channels[3]}
}

func TestEveryLayoutWidthPaddingAndCompression(t *testing.T) {
	for _, layout := range layouts {
		t.Run(fmt.Sprintf("%d bits in %d planes", layout.bits, layout.planes), rapid.MakeCheck(func(t *rapid.T) {
			s := anySample(layout.bits, layout.planes).Draw(t, "sample")
			picture := decode(t, s)
			if want := image.Rect(0, 0, s.width, len(s.values)/s.width); picture.Bounds() != want {
				t.Fatalf("bounds %v, want %v", picture.Bounds(), want)
			}
			if _, paletted := picture.(*image.Paletted); paletted != (s.bits*s.planes <= 8) {
				t.Fatalf("decoded as %T", picture)
			}
			for i, value := range s.values {
				if got := picture.At(i%s.width, i/s.width); got != s.colorOf(value) {
					t.Fatalf("pixel %d is %v, want %v", i, got, s.colorOf(value))
				}
			}
		}))
	}
}

func TestHeaderPalettes(t *testing.T) {
	const blackAndWhite = "000000 ffffff"
	for name, c := range map[string]struct {
		version      byte
		bits, planes int
		palette      []byte
		values       []uint32
		want         string
	}{
		"monochrome, blank":      {5, 1, 1, nil, []uint32{0, 1}, blackAndWhite},
		"monochrome, all white":  {5, 1, 1, bytes.Repeat([]byte{0xff}, 6), []uint32{0, 1}, blackAndWhite},
		"monochrome, two blacks": {5, 1, 1, []byte{0, 0, 0, 1, 1, 1}, []uint32{0, 1}, blackAndWhite},
		"monochrome, disowned":   {3, 1, 1, rainbowTriples(), []uint32{0, 1}, blackAndWhite},
		"monochrome, inverted":   {5, 1, 1, []byte{0xff, 0xff, 0xff}, []uint32{0, 1}, "ffffff 000000"},
		"CGA by default":         {3, 2, 1, nil, []uint32{0, 1, 2, 3}, "000000 55ffff ff55ff ffffff"},
		"CGA, dim on blue":       {5, 2, 1, []byte{0x10}, []uint32{0, 1, 2, 3}, "0000aa 00aa00 aa0000 aa5500"},
		"CGA, bright cyan":       {2, 2, 1, []byte{3: 0x60}, []uint32{0, 1, 2, 3}, "000000 55ffff ff55ff ffffff"},
		"CGA without burst":      {2, 2, 1, []byte{3: 0x80}, []uint32{1, 2, 3}, "00aaaa aa0000 aaaaaa"},
		"black and red, not CGA": {5, 2, 1, []byte{3: 0xff}, []uint32{0, 1}, "000000 ff0000"},
		"EGA of the first kind":  {0, 1, 4, rainbowTriples(), []uint32{1, 6, 8, 14}, "0000aa aa5500 555555 ffff55"},
		"EGA for a blank":        {5, 4, 1, nil, []uint32{4, 15}, "aa0000 ffffff"},
		"eight of Windows":       {4, 1, 3, rainbowTriples(), []uint32{0, 3, 4, 7}, "000000 00ffff ff0000 ffffff"},
	} {
		s := sample{version: c.version, bits: c.bits, planes: c.planes, palette: c.palette, values: c.values, width: len(c.values)}
		if got := spell(decode(t, s)); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestTrailingPalettes(t *testing.T) {
	colored, grey := spell(decode(t, ordinary())), "010101 010101 fefefe c8c8c8 020202 020202"
	for name, c := range map[string]struct {
		change func(*sample)
		want   string
	}{
		"after a gap":         {func(s *sample) { s.trailer = append([]byte{0x0c, 0, 0}, s.trailer...) }, colored},
		"before filler":       {func(s *sample) { s.trailer = append(s.trailer, 0x1a, 0x1a) }, colored},
		"none, as it is grey": {func(s *sample) { s.trailer, s.grey = nil, true }, grey},
		"none, as it is old":  {func(s *sample) { s.trailer, s.version = nil, 3 }, grey},
	} {
		s := ordinary()
		c.change(&s)
		if got := spell(decode(t, s)); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestEmptyAlphaPlaneIsOpaque(t *testing.T) {
	picture := decode(t, sample{version: 5, bits: 8, planes: 4, width: 1, values: []uint32{0x030201}})
	if got := picture.At(0, 0); got != (color.NRGBA{1, 2, 3, 0xff}) {
		t.Errorf("got %v", got)
	}
}

func TestIsRegistered(t *testing.T) {
	for _, runs := range []runStyle{noRuns, runsWithinPlanes} {
		s := ordinary()
		s.runs = runs
		config, name, err := image.DecodeConfig(bytes.NewReader(s.file()))
		if err != nil || name != "pcx" || config.Width != 3 || config.Height != 2 {
			t.Errorf("got %v, %q, %v", config, name, err)
		}
	}
}

func TestEveryCutIsReported(t *testing.T) {
	file := ordinary().file()
	for length := range file {
		if _, err := pcx.Decode(bytes.NewReader(file[:length])); err == nil || !strings.Contains(err.Error(), "cut short") {
			t.Fatalf("%d of %d bytes: got %v", length, len(file), err)
		}
	}
}

func TestDamagedHeaders(t *testing.T) {
	for _, c := range []struct {
		at    int
		value byte
		want  string
	}{
		{0, 'P', "not a PCX file"},
		{2, 7, "unknown compression 7"},
		{3, 3, "3 bits in each of 1 planes"},
		{65, 2, "8 bits in each of 2 planes"},
		{65, 9, "8 bits in each of 9 planes"},
		{4, 3, "empty: 0x2"},
		{66, 2, "lines of 2 bytes cannot hold 3 pixels"},
	} {
		file := ordinary().file()
		file[c.at] = c.value
		if _, err := pcx.Decode(bytes.NewReader(file)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("byte %d = %d: got %v, want %q", c.at, c.value, err, c.want)
		}
	}
}

func TestTinyFileCannotClaimMuchMemory(t *testing.T) {
	file := ordinary().file()
	file[9], file[11], file[67] = 0xf0, 0xf0, 0xf0
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := pcx.Decode(bytes.NewReader(file))
	runtime.ReadMemStats(&after)
	if spent := after.TotalAlloc - before.TotalAlloc; err == nil || spent > 1<<20 {
		t.Errorf("allocated %d bytes, and got %v", spent, err)
	}
}

func FuzzDecode(f *testing.F) {
	for seed, layout := range layouts {
		f.Add(anySample(layout.bits, layout.planes).Example(seed).file())
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		picture, err := pcx.Decode(bytes.NewReader(file))
		if err != nil {
			return
		}
		config, err := pcx.DecodeConfig(bytes.NewReader(file))
		if err != nil || picture.Bounds() != image.Rect(0, 0, config.Width, config.Height) {
			t.Fatalf("bounds %v, but the config is %v, %v", picture.Bounds(), config, err)
		}
		if p, ok := picture.(*image.Paletted); ok && int(slices.Max(p.Pix)) >= len(p.Palette) {
			t.Fatal("an index lies outside the palette")
		}
	})
}
