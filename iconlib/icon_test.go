package iconlib_test

import (
	"slices"
	"strings"
	"testing"

	"e2/iconlib"
)

func TestValidate(t *testing.T) {
	for want, damage := range map[string]func(*iconlib.Library){
		`small zoom of icon "b" has 139 pixels, not 14x10`: func(l *iconlib.Library) {
			l.Icons[1].Zooms[2].Pixels = make([]byte, 139)
		},
		"has 561 pixels":                  func(l *iconlib.Library) { l.Icons[0].Zooms[0].Pixels = make([]byte, 561) },
		"palette of 2 bytes":              func(l *iconlib.Library) { l.Icons[0].Zooms[0].Palette = make([]byte, 2) },
		"257 colours":                     func(l *iconlib.Library) { l.Icons[0].Zooms[1].Palette = make([]byte, 3*257) },
		"uses index 1 of a palette of 1":  func(l *iconlib.Library) { l.Icons[0].Zooms[0].Pixels[9] = 1 },
		`two icons named "A"`:             func(l *iconlib.Library) { l.Icons[1].Name = "A" },
		`icon 2 of library "lib" has no `: func(l *iconlib.Library) { l.Icons[1].Name = "" },
		"4098 icons; the limit is 4096":   func(l *iconlib.Library) { l.Icons = slices.Repeat(l.Icons, 2049) },
	} {
		library := iconlib.Library{Name: "lib", Icons: []iconlib.Icon{
			iconlib.NewIcon("a", solid(5, 5, red), nil, nil),
			iconlib.NewIcon("b", blank(5, 5), nil, nil),
		}}
		if err := library.Validate(); err != nil {
			t.Fatal(err)
		}
		damage(&library)
		if err := library.Validate(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestDamagedIconDrawsWhatItCan(t *testing.T) {
	var icon iconlib.Icon
	icon.Zooms[iconlib.Small] = iconlib.Bitmap{Palette: []byte{0xff, 0, 0, 9}, Pixels: []byte{0, 1, iconlib.Transparent, 0}}
	if got := spell(icon.Image(iconlib.Small)); got != "r..r"+strings.Repeat(".", 136) {
		t.Errorf("got %s", got)
	}
}
