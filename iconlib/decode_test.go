package iconlib_test

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/gif"
	"image/png"
	"runtime"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/bmp"

	"e2/iconlib"
)

// sampleFiles holds, in each format, a red pixel beside a blue one.
func sampleFiles(t testing.TB) map[string][]byte {
	picture := image.NewPaletted(image.Rect(0, 0, 2, 1), color.Palette{red, blue})
	picture.Pix[1] = 1
	var pngFile, gifFile, bmpFile bytes.Buffer
	for _, err := range []error{png.Encode(&pngFile, picture), gif.Encode(&gifFile, picture, nil), bmp.Encode(&bmpFile, picture)} {
		if err != nil {
			t.Fatal(err)
		}
	}
	return map[string][]byte{
		"PNG": pngFile.Bytes(),
		"GIF": gifFile.Bytes(),
		"BMP": bmpFile.Bytes(),
		"PCX": {0: 0x0a, 1: 5, 3: 1, 8: 1, 16: 0xff, 21: 0xff, 65: 1, 66: 1, 128: 0x40},
		"IFF": slices.Concat(
			[]byte("FORM\x00\x00\x00\x38ILBMBMHD\x00\x00\x00\x14"), []byte{1: 2, 3: 1, 8: 1, 19: 0},
			[]byte("CMAP\x00\x00\x00\x06\xff\x00\x00\x00\x00\xffBODY\x00\x00\x00\x02\x40\x00")),
	}
}

func spellFile(t *testing.T, file []byte) string {
	t.Helper()
	picture, err := iconlib.Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	clipped, err := iconlib.Clip(picture, picture.Bounds(), iconlib.Key{})
	if err != nil {
		t.Fatal(err)
	}
	return spell(clipped)
}

func TestEveryFormatIsKnownByItsContent(t *testing.T) {
	for name, file := range sampleFiles(t) {
		if got := spellFile(t, file); got != "rb" {
			t.Errorf("%s: got %s", name, got)
		}
	}
}

func TestCroppedGIFFrameKeepsItsPlace(t *testing.T) {
	frame := image.NewPaletted(image.Rect(2, 1, 3, 2), color.Palette{red, blue})
	var file bytes.Buffer
	if err := gif.EncodeAll(&file, &gif.GIF{Image: []*image.Paletted{frame}, Delay: []int{0}, Config: image.Config{Width: 4, Height: 2}}); err != nil {
		t.Fatal(err)
	}
	if got := spellFile(t, file.Bytes()); got != "......r." {
		t.Errorf("got %s", got)
	}
}

func TestOtherFilesAreRefused(t *testing.T) {
	for file, want := range map[string]string{
		"":                     "empty",
		"\nicons troops {}":    "not a PCX, IFF, PNG, GIF or BMP picture",
		"\xff\xd8\xff\xe0JFIF": "JPEG",
		"FORM....AIFF":         `cannot read this IFF picture: the file holds "AIFF"`,
	} {
		if _, err := iconlib.Decode([]byte(file)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", file, err, want)
		}
	}
}

// bmpWithRuns gives a 4x3 picture whose palette is red, blue and green.
func bmpWithRuns(depth, compression byte, runs ...byte) []byte {
	header := []byte{0: 'B', 1: 'M', 10: 66, 14: 40, 18: 4, 22: 3, 26: 1, 28: depth, 30: compression, 46: 3, 53: 0}
	return slices.Concat(header, []byte{0, 0, 0xff, 0, 0xff, 0, 0, 0, 0, 0xff, 0, 0}, runs)
}

func TestRunLengthBMP(t *testing.T) {
	for want, file := range map[string][]byte{
		"rrgr" + "bgbr" + "bbbb": bmpWithRuns(8, 1, 4, 1, 0, 0, 0, 3, 1, 2, 1, 0, 0, 0, 0, 2, 2, 0, 1, 2, 0, 1),
		"rrrr" + "gbgr" + "bgbg": bmpWithRuns(4, 2, 9, 0x12, 0, 0, 0, 3, 0x21, 0x20, 0, 1),
	} {
		if got := spellFile(t, file); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestBMPRefusals(t *testing.T) {
	for want, file := range map[string][]byte{
		"cut short":           bmpWithRuns(8, 1, 0, 4, 1, 1),
		"outside the palette": bmpWithRuns(8, 1, 1, 3, 0, 1),
		"save it as PNG":      bmpWithRuns(16, 0),
	} {
		if _, err := iconlib.Decode(file); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestCutFilesSaySo(t *testing.T) {
	for name, file := range sampleFiles(t) {
		// A GIF's first frame is whole without the two bytes that close it and the file.
		for length := 4; length < len(file)-2; length++ {
			_, err := iconlib.Decode(file[:length])
			if err == nil || !strings.Contains(err.Error(), name) || !strings.Contains(err.Error(), "cut short") {
				t.Errorf("%d of %d bytes of %s: got %v", length, len(file), name, err)
			}
		}
	}
}

// claiming gives the sample files with headers that claim a square of another size.
func claiming(t *testing.T, side uint16) map[string][]byte {
	files := sampleFiles(t)
	little, big := binary.LittleEndian, binary.BigEndian
	for axis := range 2 {
		big.PutUint16(files["PNG"][18+4*axis:], side)
		little.PutUint16(files["GIF"][6+2*axis:], side)
		little.PutUint16(files["BMP"][18+4*axis:], side)
		little.PutUint16(files["PCX"][8+2*axis:], side-1)
		big.PutUint16(files["IFF"][20+2*axis:], side)
	}
	little.PutUint16(files["PCX"][66:], side)
	big.PutUint32(files["PNG"][29:], crc32.ChecksumIEEE(files["PNG"][12:29]))
	return files
}

func TestHugeClaimsAreRefusedBeforeAllocating(t *testing.T) {
	for side, want := range map[uint16]string{8193: "8193x8193 pixels; the limit is 8192", 8192: "cut short"} {
		for name, file := range claiming(t, side) {
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			_, err := iconlib.Decode(file)
			runtime.ReadMemStats(&after)
			if spent := after.TotalAlloc - before.TotalAlloc; err == nil || !strings.Contains(err.Error(), want) || spent > 1<<20 {
				t.Errorf("%s: allocated %d bytes and got %v, want %q", name, spent, err, want)
			}
		}
	}
}

func TestBestCompressionIsNotMistakenForACut(t *testing.T) {
	picture := image.NewPaletted(image.Rect(0, 0, iconlib.MaxPictureSide, 256), slices.Repeat(color.Palette{red}, 32))
	var pngFile, gifFile bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestCompression}
	for file, err := range map[*bytes.Buffer]error{&pngFile: encoder.Encode(&pngFile, picture), &gifFile: gif.Encode(&gifFile, picture, nil)} {
		if err == nil {
			_, err = iconlib.Decode(file.Bytes())
		}
		if err != nil {
			t.Error(err)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(bmpWithRuns(4, 2, 9, 0x12, 0, 0, 0, 3, 0x21, 0x20, 0, 1))
	for _, file := range sampleFiles(f) {
		f.Add(file)
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		picture, err := iconlib.Decode(file)
		if err != nil {
			return
		}
		clipped, err := iconlib.Clip(picture, picture.Bounds().Intersect(image.Rect(0, 0, 64, 64)), iconlib.CornerKey())
		if err != nil {
			t.Fatal(err)
		}
		icon := iconlib.NewIcon("fuzz", clipped, nil, clipped)
		if err := icon.Validate(); err != nil {
			t.Fatal(err)
		}
	})
}
