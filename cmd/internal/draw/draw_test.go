package draw

import (
	"bytes"
	"image"
	imagedraw "image/draw"
	"slices"
	"strings"
	"testing"

	"e2/engine"
	"e2/engine/scenario"
	"e2/iconlib"
)

const glyphs = "~-Cv.fn^dasb"

var terrainNames = strings.Fields("deep_sea shallow_sea city village clear forest broken mountain desert arctic swamp beach")

var terrainColors = []scenario.Color{
	0x2f5f8f, 0x5b9bc4, 0xa39a8e, 0xb9b27f, 0xa9bd78, 0x4f7d46, 0xb3a772, 0x8c8273, 0xe0c88c, 0xe8eef2, 0x74916f, 0xe6d9a8,
}

func mapOf(rows ...string) *scenario.Map {
	m := &scenario.Map{Width: len(rows[0]), Height: len(rows)}
	for i, name := range terrainNames {
		m.Terrains = append(m.Terrains, scenario.Terrain{Name: name, Color: terrainColors[i]})
		if i < 2 {
			m.Terrains[i].Class = scenario.Sea
		}
	}
	for _, glyph := range strings.Join(rows, "") {
		m.Cells = append(m.Cells, uint8(strings.IndexRune(glyphs, glyph)))
	}
	m.Networks = make([]scenario.Network, len(m.Cells))
	return m
}

func lay(m *scenario.Map, network scenario.Network, corners string) {
	points := strings.Fields(corners)
	for i := range points {
		a, _ := scenario.ParseLocation(points[max(i-1, 0)])
		b, _ := scenario.ParseLocation(points[i])
		leg := scenario.Area{From: scenario.At(min(a.X, b.X), min(a.Y, b.Y)), To: scenario.At(max(a.X, b.X), max(a.Y, b.Y))}
		for at := range leg.Locations() {
			m.Networks[m.Index(at)] |= network
		}
	}
}

// sampler holds every terrain, and networks that bend, fork, cross and end.
func sampler() *scenario.Map {
	m := mapOf(
		"~~~--b..ffff..nn^^^^aaaa",
		"~~--b...fffff.n^^^^^^aaa",
		"~~--b..v.fff..nn^^^^^naa",
		"~~-b......f....n^^^^nn..",
		"~---...........nn^^nn...",
		"~--ss.....CC....n^^n..v.",
		"~--sss....C......^^.....",
		"~~-ss......ff...n^^n.ddd",
		"~~--...v..ffff..nn..dddd",
		"~-.--.....fff......ddddd",
		"~~---b.......-..v..ddddd",
		"~~~---bb....--......dddd",
	)
	lay(m, scenario.Road, "H4 H6 J6")
	lay(m, scenario.Road, "M6 P6 P7 W7")
	lay(m, scenario.Road, "K8 K9 I9")
	lay(m, scenario.Road, "P7 P11 P12")
	lay(m, scenario.River, "N1 N4 M4 M5 I5 I7 G7 G8 D8")
	lay(m, scenario.Stream, "Q9 O9 O5 N5")
	m.Places = []scenario.Place{{At: scenario.At(11, 5), Label: "Market Town", Large: true}, {At: scenario.At(22, 5), Label: "Edge"}}
	return m
}

func viewportOf(m *scenario.Map, cell int, bounds image.Rectangle) Viewport {
	return Viewport{Picture: image.NewRGBA(bounds), Map: m, Cell: cell}
}

func TestChunksJoinWithoutSeams(t *testing.T) {
	for i, cell := range []int{37, 26, 8, 18, 12} {
		m := fencedSampler(layouts[i])
		m.WrapX, m.WrapY = i%2 == 1, i > 2
		v := viewportOf(m, cell, image.Rectangle{Max: LatticeOf(m.Layout, cell).Size(m)})
		veil := Veil{Grid: true, Sky: Sky{true, true, true, true, true}, InSight: make([]bool, len(m.Cells)), Supplied: make([]bool, len(m.Cells))}
		veil.Fronts = []scenario.Front{{Areas: scenario.Areas{areaOf("A3..P8")}, Weather: scenario.Weather{Kind: "rain"}}}
		for i := range m.Cells {
			veil.InSight[i], veil.Supplied[i] = i%7 < 3, i%5 < 2
		}
		new(Terrain).DrawVeiled(v, veil)
		whole := image.NewRGBA(v.Picture.Rect)
		newPainter(Viewport{Picture: whole, Map: m, Cell: cell}, looksOf(v)).paint()
		veil.paint(Viewport{Picture: whole, Map: m, Cell: cell})
		if !bytes.Equal(v.Picture.Pix, whole.Pix) {
			t.Errorf("at %d pixels a location, the chunks differ from the map painted in one piece", cell)
		}
	}
}

func TestAnEditRepaintsOnlyTheChunksNearIt(t *testing.T) {
	v := viewportOf(sampler(), 48, image.Rect(0, 0, 24*48, 12*48))
	var kept Terrain
	kept.Draw(v)
	before := len(kept.chunks)
	v.Map = sampler()
	if kept.Draw(v); len(kept.chunks) != before {
		t.Errorf("an equal map painted %d chunks again", len(kept.chunks)-before)
	}
	v.Map.Networks[v.Map.Index(scenario.At(8, 5))] = 0
	kept.Draw(v)
	if again := len(kept.chunks) - before; again == 0 || again > before/2 {
		t.Errorf("one location's change painted %d of %d chunks again", again, before)
	}
	fresh := viewportOf(v.Map, v.Cell, v.Picture.Rect)
	if new(Terrain).Draw(fresh); !bytes.Equal(fresh.Picture.Pix, v.Picture.Pix) {
		t.Error("a kept chunk is stale")
	}
}

func TestTheChunksKeptAreBounded(t *testing.T) {
	v := viewportOf(mapOf("."), 1, image.Rect(0, 0, 1, 1))
	var kept Terrain
	for colour := range 2 * spareChunks {
		v.Map.Terrains[0].Color = scenario.Color(colour)
		kept.Draw(v)
	}
	if len(kept.chunks) > spareChunks+2 {
		t.Errorf("%d chunks are kept", len(kept.chunks))
	}
}

func TestNetworksJoinAsTheRulesSay(t *testing.T) {
	m := mapOf(".....", ".vv..", "....-")
	lay(m, scenario.Road, "D1 D2")
	lay(m, scenario.River, "C3")
	lay(m, scenario.Stream, "D3")
	v := Viewport{Map: m, Cell: 40}
	p := newPainter(v, looksOf(v))
	for _, c := range []struct {
		why, at string
		network scenario.Network
		want    string
	}{
		{"a road joins the town beside it", "D2", scenario.Road, "D-1 C-2"},
		{"two towns do not join each other", "C2", scenario.Road, "D-2"},
		{"a road runs on off the map", "D1", scenario.Road, "D-2 none"},
		{"a stream joins a river and runs into the sea", "D3", scenario.Water, "C-3 E-3"},
	} {
		at, _ := scenario.ParseLocation(c.at)
		var got []string
		for _, link := range p.links(at, c.network) {
			got = append(got, link.String())
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%s: got links to %v, want %s", c.why, got, c.want)
		}
	}
}

func TestEveryTerrainLooksDifferent(t *testing.T) {
	seen := map[string]string{}
	for i, glyph := range glyphs {
		pixels := string(Map(mapOf(string(glyph)), 26).Pix)
		if other, same := seen[pixels]; same {
			t.Errorf("%s looks like %s", terrainNames[i], other)
		}
		seen[pixels] = terrainNames[i]
	}
}

func TestAnAuthorsTerrainTakesItsOwnColour(t *testing.T) {
	for _, ancestors := range [][]string{nil, {"jungle", "forest"}, {"mountain"}} {
		m := mapOf("~")
		m.Terrains[0] = scenario.Terrain{Name: "odd", Ancestors: ancestors, Color: 0xc020c0}
		if c := Map(m, 36).RGBAAt(18, 18); c.R <= c.G || c.B <= c.G {
			t.Errorf("extending %v, it is painted %v", ancestors, c)
		}
		if hasScenery := lookOf(&m.Terrains[0], 40).scenery != nil; hasScenery != (ancestors != nil) {
			t.Errorf("extending %v, scenery is %v", ancestors, hasScenery)
		}
	}
}

func TestFillAgreesWithBlend(t *testing.T) {
	for opacity := range 256 {
		c, want := Color{R: 250, G: 3, B: 128, A: uint8(opacity)}, []uint8{7, 200, 99, 220}
		picture := &image.RGBA{Pix: slices.Clone(want), Stride: 4, Rect: image.Rect(0, 0, 1, 1)}
		Fill(picture, picture.Rect, c)
		if blend(want, c, 0xff); !bytes.Equal(picture.Pix, want) {
			t.Fatalf("at an opacity of %d, got %v and want %v", opacity, picture.Pix, want)
		}
	}
}

func TestALabelGetsOutFromUnderACounter(t *testing.T) {
	m := mapOf(".....", ".....", ".....")
	m.Places = []scenario.Place{{At: scenario.At(2, 1), Label: "Inn"}}
	for _, occupied := range []bool{false, true} {
		v, east := viewportOf(m, 36, image.Rect(0, 0, 180, 108)), scenario.At(3, 1)
		v.Labeller(func(at scenario.Location) bool { return occupied && at == east }).Names()
		inked := func(r image.Rectangle) bool {
			part := image.NewRGBA(r)
			imagedraw.Draw(part, r, v.Picture, r.Min, imagedraw.Src)
			return slices.Max(part.Pix) > 0
		}
		if !inked(v.Bounds()) || inked(v.Square(east)) == occupied {
			t.Errorf("with a counter east of the place being %v, the label is missing or misplaced", occupied)
		}
	}
}

func TestFogDimsOnlyWhatIsOutOfSight(t *testing.T) {
	v := viewportOf(mapOf("...."), 20, image.Rect(0, 0, 100, 20))
	Fill(v.Picture, v.Picture.Rect, Paper)
	paper := v.Picture.RGBAAt(0, 0)
	v.Fog([]bool{true, true, false, false})
	for x, dimmed := range map[int]bool{0: false, 30: false, 50: true, 79: true, 80: false} {
		if got := v.Picture.RGBAAt(x, 10) != paper; got != dimmed {
			t.Errorf("at x = %d, dimmed is %v", x, got)
		}
	}
}

func TestEveryStateShowsOnACounter(t *testing.T) {
	art := image.NewRGBA(image.Rect(0, 0, 28, 20))
	Disc(art, Pt(14, 10), 8, Paper)
	icon := iconlib.NewIcon("disc", art, nil, nil)
	changes := []func(*Counter){
		func(*Counter) {},
		func(c *Counter) { c.Icon = &icon },
		func(c *Counter) { c.Strength = 50 },
		func(c *Counter) { c.Mode = scenario.Entrenched },
		func(c *Counter) { c.Mode = scenario.InTransit },
		func(c *Counter) { c.Unsupplied = true },
		func(c *Counter) { c.Demoralized = true },
		func(c *Counter) { c.Spent = true },
		func(c *Counter) { c.Ordered = true },
	}
	for _, cell := range []int{18, 26, 36, 68} {
		seen := map[string]int{}
		for i, change := range changes {
			c := Counter{Color: RGB(0x3060c0), Text: "INF", Strength: 100}
			change(&c)
			pixels := string(c.paint(cell).Pix)
			if other, same := seen[pixels]; same {
				t.Errorf("at %d pixels, states %d and %d look alike", cell, other, i)
			}
			seen[pixels] = i
		}
	}
}

func TestAContactShowsOnlyItsForce(t *testing.T) {
	s := &scenario.Scenario{Forces: []scenario.Force{{Color: 0xc03030}}}
	if got, want := CounterOf(s, &engine.Unit{Type: -1}), (Counter{Color: RGB(0xc03030), Text: "?"}); got != want {
		t.Errorf("got %+v", got)
	}
}

func TestTextIsBrokenAndCutToItsWidth(t *testing.T) {
	font := Font{Mono, 10}
	width := font.Width("12345678")
	got := font.Wrap("one two three\n\nunbreakableword é", width)
	if want := []string{"one two", "three", "", "unbreaka", "bleword", "é"}; !slices.Equal(got, want) {
		t.Errorf("wrapped as %q", got)
	}
	if got := font.Shorten("one two three", width); got != "one two…" {
		t.Errorf("shortened to %q", got)
	}
	if got := font.Wrap("no room", 0); len(got) != 1 {
		t.Errorf("with no room, wrapped as %q", got)
	}
}

func BenchmarkPaintAWindowOfTerrain(b *testing.B) {
	v := viewportOf(sampler(), 48, image.Rect(0, 0, 24*48, 12*48))
	for b.Loop() {
		new(Terrain).Draw(v)
	}
}
