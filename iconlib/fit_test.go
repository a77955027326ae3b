package iconlib_test

import (
	"crypto/sha256"
	"fmt"
	"image"
	"image/color"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"e2/iconlib"
)

func zoomOf(art image.Image, zoom iconlib.Zoom) *image.NRGBA {
	icon := iconlib.NewIcon("test", art, nil, nil)
	return icon.Image(zoom)
}

func TestArtKeepsItsShapeAndIsCentred(t *testing.T) {
	for _, c := range []struct {
		width, height int
		zoom          iconlib.Zoom
		want          image.Rectangle
	}{
		{28, 20, iconlib.Large, image.Rect(0, 0, 28, 20)},
		{28, 20, iconlib.Medium, image.Rect(0, 0, 20, 14)},
		{28, 20, iconlib.Small, image.Rect(0, 0, 14, 10)},
		{100, 100, iconlib.Large, image.Rect(4, 0, 24, 20)},
		{4, 2, iconlib.Large, image.Rect(0, 3, 28, 17)},
		{16, 16, iconlib.Large, image.Rect(6, 2, 22, 18)},
		{11, 11, iconlib.Large, image.Rect(4, 0, 24, 20)},
		{8192, 1, iconlib.Small, image.Rect(0, 4, 14, 5)},
		{0, 0, iconlib.Large, image.Rectangle{}},
	} {
		got, counts := visible(zoomOf(solid(c.width, c.height, red), c.zoom))
		if got != c.want || counts[red] != got.Dx()*got.Dy() {
			t.Errorf("%dx%d at zoom %d: got %v in %v, want red in %v", c.width, c.height, c.zoom, counts, got, c.want)
		}
	}
}

func TestSmallArtIsEnlargedCrisply(t *testing.T) {
	art := fill(solid(2, 1, red), image.Rect(1, 0, 2, 1), blue)
	_, counts := visible(zoomOf(art, iconlib.Large))
	if want := map[color.NRGBA]int{red: 14 * 14, blue: 14 * 14}; !reflect.DeepEqual(counts, want) {
		t.Errorf("got %v, want %v", counts, want)
	}
}

func TestMissingZoomsComeFromTheNearestLargerOne(t *testing.T) {
	var typedNil *image.NRGBA
	for want, icon := range map[string]iconlib.Icon{
		"rrr": iconlib.NewIcon("", solid(28, 20, red), typedNil, nil),
		"rgg": iconlib.NewIcon("", solid(28, 20, red), solid(20, 15, green), nil),
		"rrb": iconlib.NewIcon("", solid(28, 20, red), nil, solid(28, 20, blue)),
	} {
		got := ""
		for _, zoom := range []iconlib.Zoom{iconlib.Large, iconlib.Medium, iconlib.Small} {
			got += spell(icon.Image(zoom))[zoom.Size().X/2:][:1]
		}
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestZoomDrawnInsideALargerCellIsNotScaled(t *testing.T) {
	drawn := fill(solid(14, 10, red), image.Rect(3, 3, 4, 4), blue)
	for _, corner := range []image.Point{{0, 0}, {7, 5}} {
		cell := painted(28, 20, func(x, y int) color.NRGBA { return drawn.NRGBAAt(x-corner.X, y-corner.Y) })
		icon := iconlib.NewIcon("", solid(28, 20, green), nil, cell)
		if got := spell(icon.Image(iconlib.Small)); got != spell(drawn) {
			t.Errorf("drawn at %v: got %s", corner, got)
		}
	}
}

func TestThinLinesSurviveUnbrokenAndThin(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		height := rapid.IntRange(2, 28).Draw(t, "scale") * 10
		start, slope := rapid.IntRange(0, height*4/10-1).Draw(t, "start"), rapid.IntRange(0, 4).Draw(t, "slope")
		art := blank(height*14/10, height)
		for y := range height {
			art.SetNRGBA(start+y*slope/4, y, red)
		}
		pixels := spell(zoomOf(art, iconlib.Small))
		for y := range 10 {
			if count := strings.Count(pixels[14*y:][:14], "r"); count < 1 || count > 2 {
				t.Fatalf("row %d is %s", y, pixels[14*y:][:14])
			}
		}
	})
}

func TestSolidShapesDoNotSwell(t *testing.T) {
	art := fill(blank(140, 100), image.Rect(27, 27, 113, 73), red)
	if got, _ := visible(zoomOf(art, iconlib.Small)); got != image.Rect(3, 3, 11, 7) {
		t.Errorf("got %v", got)
	}
}

func TestHiddenColourLeavesNoFringe(t *testing.T) {
	disc := painted(97, 61, func(x, y int) color.NRGBA {
		if (x-48)*(x-48)+(y-30)*(y-30) < 800 {
			return green
		}
		return color.NRGBA{0xff, 0, 0xff, 0}
	})
	if _, counts := visible(zoomOf(disc, iconlib.Medium)); len(counts) != 1 || counts[green] == 0 {
		t.Errorf("got %v, want only green", counts)
	}
}

func TestShrinkingWeighsByArea(t *testing.T) {
	stripes := painted(56, 40, func(x, _ int) color.NRGBA {
		if x%4 == 0 {
			return red
		}
		return black
	})
	if _, counts := visible(zoomOf(stripes, iconlib.Small)); counts[color.NRGBA{64, 0, 0, 0xff}] != 14*10 {
		t.Errorf("got %v, want a quarter of red everywhere", counts)
	}
}

func TestPaletteIsInOrderOfAppearanceAndSkipsTransparent(t *testing.T) {
	art := painted(28, 20, func(x, y int) color.NRGBA { return color.NRGBA{uint8(255 - (28*y+x)%255), 7, 7, 0xff} })
	icon := iconlib.NewIcon("", art, nil, nil)
	if got := icon.Zooms[iconlib.Large].Pixels[252:257]; string(got) != "\xfc\xfd\xff\x00\x01" {
		t.Errorf("got the indexes %v", got)
	}
	if !reflect.DeepEqual(icon.Image(iconlib.Large), art) {
		t.Error("art of 255 colours was changed")
	}
}

func gradient(x, y int) color.NRGBA { return color.NRGBA{uint8(4 * x), uint8(4 * y), 90, 0xff} }

func TestTooManyColoursAreReducedGently(t *testing.T) {
	art := fill(painted(28, 20, gradient), image.Rect(5, 5, 6, 6), magenta)
	reduced := zoomOf(art, iconlib.Large)
	for i, want := range art.Pix {
		if got := reduced.Pix[i]; max(got, want)-min(got, want) > 6 {
			t.Fatalf("channel %d of pixel %d went from %d to %d", i%4, i/4, want, got)
		}
	}
	if got := reduced.NRGBAAt(5, 5); got != magenta {
		t.Errorf("the lone highlight became %v", got)
	}
}

// noise is art in a number of colours, partly see-through, away from the origin.
func noise(width, height, colors int, seed uint64) *image.NRGBA {
	random := rand.NewPCG(seed, 0)
	art := painted(width, height, func(int, int) color.NRGBA {
		n := random.Uint64() % uint64(colors)
		return color.NRGBA{uint8(n * 37), uint8(n / 3), uint8(n / 700), uint8(min(random.Uint64()%2000, 0xff))}
	})
	art.Rect = art.Rect.Add(image.Pt(-3, 5))
	return art
}

func TestAnIconsOwnImagesGiveItBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		side := rapid.IntRange(1, 90)
		colors := rapid.SampledFrom([]int{1, 3, 255, 300, 100000}).Draw(t, "colors")
		icon := iconlib.NewIcon("noise", noise(side.Draw(t, "width"), side.Draw(t, "height"), colors, rapid.Uint64().Draw(t, "seed")), nil, nil)
		if err := icon.Validate(); err != nil {
			t.Fatal(err)
		}
		again := iconlib.NewIcon("noise", icon.Image(iconlib.Large), icon.Image(iconlib.Medium), icon.Image(iconlib.Small))
		if !reflect.DeepEqual(icon, again) {
			t.Fatal("the icon changed")
		}
	})
}

// Compiled files hold these bytes, so a change of method must be deliberate.
func TestIconBytesAreTheSameEverywhere(t *testing.T) {
	const want = "49af24f0c33e835e"
	icon := iconlib.NewIcon("noise", noise(45, 33, 100000, 1), nil, nil)
	if got := fmt.Sprintf("%.8x", sha256.Sum256(fmt.Append(nil, icon))); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func BenchmarkNewIcon(b *testing.B) {
	for name, art := range map[string]image.Image{
		"drawing":    fill(fill(blank(28, 20), image.Rect(2, 2, 26, 18), black), image.Rect(3, 3, 25, 17), red),
		"photograph": noise(28, 20, 100000, 1),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				iconlib.NewIcon(name, art, nil, nil)
			}
		})
	}
}
