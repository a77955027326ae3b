package lang_test

import (
	"bytes"
	"flag"
	"image/color"
	"os"
	"strings"
	"testing"

	"e2/engine/scenario"
	"e2/iconlib"
	"e2/lang/internal/schema"
)

var update = flag.Bool("update", false, "rewrite docs/reference.md")

// drawn shows a map's glyphs, with a location's networks in their place: = road, r river, t stream, + both.
func drawn(m *scenario.Map) string {
	var text strings.Builder
	for at := range m.Bounds().Locations() {
		glyph := map[scenario.Network]string{0: m.TerrainAt(at).Glyph, scenario.Road: "=", scenario.River: "r", scenario.Stream: "t"}[m.NetworksAt(at)]
		if glyph == "" {
			glyph = "+"
		}
		if text.WriteString(glyph); at.X == m.Width-1 {
			text.WriteString(" ")
		}
	}
	return strings.TrimSpace(text.String())
}

func TestMapsArePaintedInOrder(t *testing.T) {
	const base = "map base {\ngrid {\n| f.^\n| .~.\n}\nplace top C-1\nplace low A-2\nroad low A-1\n}\n"
	for body, want := range map[string]string{
		"{ size 2 2 swamp; fill desert B-1..B-2 }":                    "sd sd",
		"extends base { size 4 3 desert }":                            "=.^d =~.d dddd",
		"extends base { size 2 1 }":                                   "=.",
		"extends base { erase road A-1; fill city top }":              "f.C =~.",
		"extends base { place top B-1; fill city top }":               "=C^ =~.",
		"extends base { river A-1 C-1; stream B-1 B-2 }":              "+tr =t.",
		"extends base { grid {\n| dd\n} }":                            "=d",
		"{ size 3 2 swamp; grid {\n| dd\n} }":                         "dds sss",
		"{ grid {\n| #.\n}\nlegend { \"#\" mountain; \".\" beach } }": "^b",
		"{ size 3 2; river {\n| .x.\n| .xx\n} }":                      ".r. .rr",
		"{ size 4 2 swamp; paste base at B-1 }":                       "s=.^ s=~.",
		"{ size 2 2 swamp; paste base B-1..top at A-2 }":              "ss .^",
		"{ size 2 1; fill city b1; place b1 A-1 }":                    "C.",
		"{ size 2 1; place a z; place z B-1; fill city a }":           ".C",
	} {
		if got := drawn(project{"main.e2": base + "map m " + body}.sound(t).Maps[1]); got != want {
			t.Errorf("%s gives %q, want %q", body, got, want)
		}
	}
}

func TestBytesDependOnlyOnWhatIsUsed(t *testing.T) {
	const used = "map m { size 32 64; fill forest B-2 }\ntechnology t { unit u { speed 1; strength 1; icon std.flag }\nchart movement {\n| | clear | forest\n| u | 1 | 2\n} }"
	want := project{"main.e2": used}.sound(t)
	got := project{"main.e2": `terrain aaa; icons more { icon i from std.tank }` + "\n" + strings.Replace(used, "clear | forest\n| u | 1 | 2", "forest | clear\n| u | 2 | 1", 1)}.sound(t)
	if !bytes.Equal(got.Maps[0].Encode(), want.Maps[0].Encode()) || !bytes.Equal(got.Technologies[0].Encode(), want.Technologies[0].Encode()) {
		t.Error("the bytes differ")
	}
}

func TestTheClock(t *testing.T) {
	for _, c := range []struct {
		start, length string
		turn          int
		want          string
	}{
		{"1863-07-01 06:00", "30 minutes", 4, "1 July 1863, 07:30"},
		{"July 1, 1863", "1 hour", 26, "2 July 1863, 01:00"},
		{"1st Sept. 1939, 4:45 am", "1 hour", 1, "1 September 1939, 04:45"},
		{"18 June 1815 12:30 pm", "1 hour", 1, "18 June 1815, 12:30"},
		{"2 August 216 BC", "1 week", 2, "9 August 216 BC"},
		{"31 December 1 BC", "1 day", 2, "1 January 1"},
		{"1944-01-31", "1 month", 2, "29 February 1944"},
	} {
		source := `scenario s { map { size 1 1 }; technology { turn_length ` + c.length + ` }; side a; side b; victory { turns 1 }; start "` + c.start + `" }`
		if got := (project{"main.e2": source}).scenario(t).Clock(c.turn); got != c.want {
			t.Errorf("turn %d from %s is %q, want %q", c.turn, c.start, got, c.want)
		}
	}
}

func TestSidesGetTheNextUnusedColours(t *testing.T) {
	forces := project{"main.e2": `technology t { side old_guard; side b { force x { color blue }; force y { color "#0A0B0C" }; force z } }`}.sound(t).Technologies[0].Forces
	want := []scenario.Force{
		{Name: "old_guard", Title: "Old Guard", Color: 0xc5422a}, {Name: "x", Title: "X", Side: 1, Color: 0x3566c4},
		{Name: "y", Title: "Y", Side: 1, Color: 0x0a0b0c}, {Name: "z", Title: "Z", Side: 1, Color: 0x379a67},
	}
	for i := range want {
		if forces[i] != want[i] {
			t.Errorf("got %+v, want %+v", forces[i], want[i])
		}
	}
}

func TestIconsAreCutFromSheets(t *testing.T) {
	// The picture is 4×2 and magenta, with one dark pixel at 1,0 and a lighter one at 2,1.
	dark, light, magenta := color.NRGBA{0x10, 0x20, 0x30, 0xff}, color.NRGBA{0x40, 0x50, 0x60, 0xff}, color.NRGBA{0xff, 0, 0xff, 0xff}
	stored := project{"main.e2": "icons old { icon x {\ncolors { \"k\" \"#102030\" }\n| k\n} }"}.sound(t).Libraries[0]
	for body, want := range map[string][]color.NRGBA{
		`sheet "art\\Dots.png" { cell 2 2; icon i A-1 }`:                       {magenta, dark},
		`sheet "art/dots.png" { cell 2 2; transparent corner; icon i A-1 }`:    {dark},
		`sheet "art/dots.png" { cell 2 2; transparent "#ff00ff"; icon i B-1 }`: {light},
		`sheet "art/dots.png" { cell 1 1; origin 0 1; gap 1 0; icon i B-1 }`:   {light},
		`sheet "art/dots.png" { transparent corner; icon i { clip 1 0 2 2 } }`: {dark, light},
		`sheet "art/dots.png" { cell 1 1; icon i A-1 { small B-1 } }`:          {magenta},
		`icon i from "old.ICL" x`: {dark},
		"icon i from new.j\nicon j {\ncolors { \"a\" \"#405060\" }\n| a.\n}": {light},
	} {
		files := project{"main.e2": "icons new { " + body + " }", "art/dots.png": read(t, "testdata/dots.png"), "old.ICL": string(scenario.EncodeIcons(stored))}
		icon := files.sound(t).Libraries[0].Icons[0]
		var palette []byte
		for _, c := range want {
			palette = append(palette, c.R, c.G, c.B)
		}
		if got := icon.Zooms[iconlib.Large].Palette; icon.Name != "i" || !bytes.Equal(got, palette) {
			t.Errorf("%s has the colours %x, want %x", body, got, palette)
		}
		if small := icon.Zooms[iconlib.Small].Palette; strings.Contains(body, "small") && !bytes.Equal(small, []byte{dark.R, dark.G, dark.B}) {
			t.Errorf("the drawn zoom has the colours %x", small)
		}
	}
}

func TestAFailedTestShowsTheValueOfEachPart(t *testing.T) {
	source := read(t, "testdata/lab.e2") + `test "t" {
		scenario lab
		move "a" C-3
		expect location("a") == mill or moves("a") / 2 > strength("b")
	}`
	outcome := project{"main.e2": source}.sound(t).Tests[0].Run()
	want := "location(\"a\") is C-3\nmoves(\"a\") is 9\nmoves(\"a\") / 2 is 4.5\nstrength(\"b\") is 100"
	if outcome.Failure == nil || outcome.Failure.Help != want || !strings.Contains(outcome.Failure.SourceLine, "expect") {
		t.Errorf("%+v", outcome)
	}
}

func TestTheReferencePageIsTheSchemas(t *testing.T) {
	const path = "../docs/reference.md"
	introduction, _, _ := strings.Cut(read(t, path), "## ")
	want := introduction + schema.Reference()
	if *update {
		if err := os.WriteFile(path, []byte(want), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	if read(t, path) != want {
		t.Error("the page is out of date; run go test ./lang -run Reference -update")
	}
}
