package lang_test

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/klauspost/compress/zstd"

	"e2/engine/scenario"
	"e2/lang"
)

const (
	sand    = `<tileset firstgid="1" name="Sand"/>`
	classed = `<tileset firstgid="1" name="Land"><tile id="0" type="forest"/><tile id="1" class="Deep Sea"/><tile id="2" type="mountain"/><tile id="3" type="forrest"/></tileset>`
)

func tmx(width, height int, parts string) string {
	return fmt.Sprintf(`<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" width="%d" height="%d" tilewidth="20" tileheight="10">%s</map>`, width, height, parts)
}

func tmj(width, height int, layers string) string {
	return fmt.Sprintf(`{"orientation": "orthogonal", "width": %d, "height": %d, "tilewidth": 20, "tileheight": 10, "layers": [%s], "tilesets": [{"firstgid": 1,
"tiles": [{"id": 0, "type": "forest"}, {"id": 1, "class": "deep_sea"}, {"id": 2, "type": "mountain"}]}]}`, width, height, layers)
}

func infinite(file string) string {
	return strings.NewReplacer(`<map `, `<map infinite="1" `, `{"orientation"`, `{"infinite": true, "orientation"`).Replace(file)
}

func csvLayer(name, tiles string) string {
	return `<layer name="` + name + `"><data encoding="csv">` + tiles + `</data></layer>`
}

func packed(compression string, tiles []uint32) string {
	var out bytes.Buffer
	raw, _ := binary.Append(nil, binary.LittleEndian, tiles)
	var w io.WriteCloser
	switch compression {
	case "zlib":
		w = zlib.NewWriter(&out)
	case "gzip":
		w = gzip.NewWriter(&out)
	case "zstd":
		w, _ = zstd.NewWriter(&out)
	default:
		return base64.StdEncoding.EncodeToString(raw)
	}
	w.Write(raw)
	w.Close()
	return base64.StdEncoding.EncodeToString(out.Bytes())
}

func packedLayer(compression, data string) string {
	return `<layer name="ground"><data encoding="base64" compression="` + compression + "\">\n  " + data + "\n</data></layer>"
}

// everyEncoding gives the same tiles in each form that Tiled writes.
func everyEncoding(width int, tiles []uint32) map[string]string {
	height, list, elements := len(tiles)/width, strings.Join(strings.Fields(strings.Trim(fmt.Sprint(tiles), "[]")), ",\r\n"), ""
	for _, tile := range tiles {
		elements += strings.Replace(fmt.Sprintf(`<tile gid="%d"/>`, tile), ` gid="0"`, "", 1)
	}
	files := map[string]string{
		"csv":  "\ufeff" + tmx(width, height, classed+csvLayer("ground", list)),
		"xml":  tmx(width, height, classed+"<layer><data>"+elements+"</data></layer>"),
		"json": tmj(width, height, `{"type": "tilelayer", "data": [`+list+`]}`),
	}
	for _, compression := range []string{"", "zlib", "gzip", "zstd"} {
		data := packed(compression, tiles)
		files["base64 "+compression] = tmx(width, height, classed+packedLayer(compression, data))
		files["json base64 "+compression] = tmj(width, height,
			fmt.Sprintf(`{"type": "tilelayer", "encoding": "base64", "compression": %q, "data": "%s"}`, compression, strings.ReplaceAll(data, "/", `\/`)))
	}
	return files
}

func sketched(file, statements string) project {
	return project{"main.e2": "map m {\n" + statements + "\ngrid from \"art/m.tmx\"\n}", "art/m.tmx": file}
}

// summary shows a map's rows, with a network's initial in place of the glyph under it, and then its places and areas.
func summary(m *scenario.Map) string {
	text := ""
	for at := range m.Bounds().Locations() {
		if at.X == 0 && at.Y > 0 {
			text += "/"
		}
		text += map[scenario.Network]string{0: m.TerrainAt(at).Glyph, scenario.Road: "=", scenario.River: "R", scenario.Stream: "S", scenario.Road | scenario.River: "B"}[m.NetworksAt(at)]
	}
	for _, place := range m.Places {
		text += fmt.Sprintf("; %s %v %s", place.Name, place.At, place.Label)
	}
	for _, region := range m.Regions {
		text += fmt.Sprintf("; %s %v", region.Name, region.Areas[0])
	}
	return text
}

func TestEveryTiledEncodingGivesTheSameMap(t *testing.T) {
	luck := rand.New(rand.NewPCG(1, 2))
	for range 4 {
		width := 1 + luck.IntN(9)
		tiles, want := make([]uint32, width*(1+luck.IntN(9))), ""
		for i := range tiles {
			tile := luck.IntN(4)
			if want += ".f~^"[tile : tile+1]; tile > 0 {
				tiles[i] = uint32(tile) | luck.Uint32N(16)<<28
			}
		}
		for name, file := range everyEncoding(width, tiles) {
			if m := sketched(file, "").sound(t).Maps[0]; m.Width != width || strings.ReplaceAll(summary(m), "/", "") != want {
				t.Errorf("%s: got %s, want %s in rows of %d", name, summary(m), want, width)
			}
		}
	}
}

func picture(pixels ...color.NRGBA) string {
	art := image.NewNRGBA(image.Rect(0, 0, len(pixels), 1))
	for x, pixel := range pixels {
		art.SetNRGBA(x, 0, pixel)
	}
	var file bytes.Buffer
	png.Encode(&file, art)
	return file.String()
}

var sketchCases = []struct{ name, file, statements, want string }{
	{"IDs count from 0", tmx(3, 1, sand+csvLayer("a", "1,31,0")), "legend { 0 forest; 30 desert }", "fd."},
	{"an ID goes before a class", tmx(4, 1, classed+csvLayer("a", "1,2,3,4")), `legend { 0 city; "deep sea" beach; forrest swamp }`, "Cb^s"},
	{"several tilesets", tmx(3, 1, `<tileset firstgid="9" name="Ice Age"/>`+sand+csvLayer("a", "1,9,10")), `legend { 0 desert; "Ice Age:0" arctic; 1 swamp }`, "das"},
	{"blanks keep what is under them", tmx(2, 1, classed+csvLayer("a", "0,1")), "size 3 1 beach", "bfb"},
	{"the top layer counts", tmx(3, 1, classed+csvLayer("a", "1,1,1")+"<group>"+csvLayer("b", "0,2,2")+"</group>"+csvLayer("c", "0,0,3")), "", "f~^"},
	{"hidden layers and groups do not", tmx(1, 1, classed+csvLayer("a", "1")+`<group visible="0">`+csvLayer("b", "2")+`</group><layer visible="0"><data encoding="csv">3</data></layer>`), "", "f"},
	{"networks", tmx(4, 1, classed+csvLayer("Roads", "9,9,0,0")+`<group name="River">`+csvLayer("Rhine", "0,9,9,9")+"</group>"+csvLayer("stream", "0,0,0,9")), "", "=BRS"},
	{"a line is a network", tmx(3, 3, `<objectgroup name="road"><object x="10" y="5"><polyline points="0,0 40,10 40,90"/></object></objectgroup>`), "", "==./.==/..="},
	{"objects", tmx(3, 2, `<group offsetx="20"><objectgroup><object name="St. Mary's Mill" x="0" y="19.5"><point/></object><object name="Ford" x="-1" y="0"/>
<object name="ford" x="21" y="0"><point/></object><object name="none" x="0" y="0"><point/></object><object x="0" y="0"><point/></object>
<object name="gone" visible="0"/><object name="round" width="9" height="9"><ellipse/></object><object name="The Ridge" x="-2" y="1" width="400" height="10"/></objectgroup></group>`),
		`place ford "Deep Ford"; area west st_marys_mill`, ".../...; st_marys_mill B-2 St. Mary's Mill; ford A-1 Deep Ford; ford_2 C-1 ford; place_none B-1 none; the_ridge B-1..C-1; west B-2"},
	{"objects in JSON", tmj(2, 2, `{"type": "group", "layers": [{"type": "objectgroup", "name": "river", "objects": [{"name": "Mill", "point": true, "x": 30, "y": 5},
{"x": 0, "y": 15, "polyline": [{"x": 0, "y": 0}, {"x": 30, "y": 0}]}]}, {"type": "tilelayer", "visible": false, "data": [1, 1, 1, 1]}]}`), "", "../RR; mill B-1 Mill"},
	{"isometric", strings.Replace(tmx(3, 1, classed+csvLayer("a", "1,2,3")+`<objectgroup><object name="Peak" x="25" y="5"><point/></object></objectgroup>`), "orthogonal", "isometric", 1), "", "f~^; peak C-1 Peak"},
	{"infinite", infinite(tmx(50, 50, classed+`<layer><data encoding="csv"><chunk x="-2" y="-2" width="2" height="2">0,0,0,1</chunk><chunk x="0" y="0" width="2" height="2">2,3,0,0</chunk></data></layer>
<objectgroup><object name="Bay" x="5" y="5"><point/></object></objectgroup>`)), "", "f../.~^; bay B-2 Bay"},
	{"infinite in JSON", infinite(tmj(9, 9, `{"type": "tilelayer", "chunks": [{"x": 16, "y": 0, "width": 3, "height": 1, "data": [0, 2, 1]}]}`)), "", "~f"},
	{"a picture", picture(color.NRGBA{0xaa, 0, 0, 255}, color.NRGBA{}, color.NRGBA{0x4f, 0x7d, 0x46, 255}), `legend { "#AA0000" city }`, "C.f"},
}

func TestGridFrom(t *testing.T) {
	for _, c := range sketchCases {
		result := sketched(c.file, c.statements).compile()
		if result.Diagnostics != nil {
			t.Errorf("%s:\n%s", c.name, show(result.Diagnostics))
		} else if got := summary(result.Maps[0]); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", c.name, got, c.want)
		}
	}
}

func TestTilesetsAndTemplatesAreReadAndWatched(t *testing.T) {
	p := sketched(tmx(3, 1, `<tileset firstgid="1" source="../sets/a.tsx"/><tileset firstgid="5" source="b.tsj"/>`+csvLayer("a", "2,5,0")+
		`<objectgroup><object template="town.tx" x="45" y="0"/></objectgroup>`), "").
		with("sets/a.tsx", `<tileset><tile id="1" type="swamp"/></tileset>`).
		with("art/b.tsj", `{"tiles": {"0": {"type": "city"}}}`).
		with("art/town.tx", `<template><object name="Town"><point/></object></template>`)
	result := p.sound(t)
	if got := summary(result.Maps[0]); got != "sC.; town C-1 Town" {
		t.Error(got)
	}
	for name := range p {
		if !slices.Contains(result.Files, name) {
			t.Errorf("%s is not among %v", name, result.Files)
		}
	}
	if delete(p, "sets/a.tsx"); !slices.Contains(p.compile().Files, "sets/a.tsx") {
		t.Error("a missing tileset is not watched")
	}
}

func TestGridFromMistakes(t *testing.T) {
	plain, full := tmx(1, 1, classed+csvLayer("a", "1")), packed("zlib", make([]uint32, 1_000_000))
	for _, c := range []struct{ file, statements, code, says string }{
		{tmx(2, 2, sand+csvLayer("a", "1,31,31,5")), "legend { 0 forest }", "unknown-tile", `tile 30 of "Sand", at B-1 and 1 other location, nor for 4 (B-2)`},
		{tmx(1, 1, classed+csvLayer("a", "4")), "", "unknown-tile", `did you mean the class "forest"?`},
		{picture(color.NRGBA{}, color.NRGBA{1, 2, 3, 255}), "", "unknown-tile", "the colour #010203, at B-1"},
		{tmx(1, 1, classed+csvLayer("a", "1")+csvLayer("b", "8")), "", "not-imported", `tile 7 of "Land", at A-1`},
		{tmx(1, 1, `<objectgroup><object name="Far" x="1e99"/></objectgroup>`), "", "not-imported", `is left out: "Far"`},
		{tmx(1, 1, sand+csvLayer("a", "1")), "legend { 0 forrest }", "unknown-name", "forest"},
		{tmx(1, 1, sand+csvLayer("a", "1")), "legend { 0.5 forest }", "out-of-range", "not a tile's ID"},
		{plain, "grid from m", "arguments", "must be followed by a text in quotes"},
		{plain, `legend { "#12345" forest }`, "bad-color", "not a colour"},
		{strings.Replace(plain, "orthogonal", "staggered", 1), "", "unreadable-file", "staggered"},
		{classed, "", "unreadable-file", "not a Tiled map"},
		{plain[:len(plain)-9], "", "unreadable-file", "line 2"},
		{tmj(1, 1, "\n\n{,"), "", "unreadable-file", "line 3"},
		{tmx(1, 1, `<tileset firstgid="1" source="lost.tsx"/>`), "", "unreadable-file", `"lost.tsx": there is no such file`},
		{tmx(1, 1, csvLayer("a", "1")), "", "unreadable-file", "at A-1, the tile with the global ID 1"},
		{tmx(2, 2, sand+csvLayer("a", "1,1,1")), "", "unreadable-file", `"a": it holds 3 tiles, and its size calls for 4`},
		{tmx(2, 1, sand+csvLayer("a", "1,-1")), "", "unreadable-file", `entry 2 is "-1"`},
		{tmx(1001, 1, ""), "", "limit", "1001×1"},
		{picture(make([]color.NRGBA, 1001)...), "", "limit", "1001×1"},
		{infinite(tmx(1, 1, sand+`<layer><data encoding="csv"><chunk width="1" height="1">1</chunk><chunk x="2000000000" width="1" height="1">1</chunk></data></layer>`)), "", "limit", "2000000001×1"},
		{tmx(1, 1, sand+packedLayer("zlib", full)), "", "unreadable-file", "more than the 1 tiles"},
		{tmx(1000, 1000, sand+strings.Repeat(packedLayer("zlib", full), 33)), "", "limit", "32000000 tiles"},
		{tmx(1, 1, strings.Repeat("<a/>", 500_001)), "", "unreadable-file", "more than 500000"},
	} {
		if d := sketched(c.file, c.statements).only(t); d.Code != c.code || !strings.Contains(d.Text(false), c.says) {
			t.Errorf("want %s and %q, got\n%s", c.code, c.says, d.Text(false))
		}
	}
}

// checkConversion holds converted source to compiling, and to giving the map that grid from does.
func checkConversion(t *testing.T, file string) {
	converted, err := lang.ConvertMap(fstest.MapFS{"m.tmx": {Data: []byte(file)}}, "m.tmx")
	direct := sketched(file, "").compile()
	if err != nil {
		if !lang.HasErrors(direct.Diagnostics) {
			t.Fatalf("it builds, and does not convert: %v", err)
		}
		return
	}
	m := project{"main.e2": string(converted.Source)}.sound(t).Maps[0]
	if (converted.Unsettled > 0) != lang.HasErrors(direct.Diagnostics) {
		t.Fatalf("%d glyphs are unsettled, and grid from says\n%s", converted.Unsettled, show(direct.Diagnostics))
	}
	declaresEdges := bytes.HasPrefix(converted.Source, []byte("edge "))
	if converted.Unsettled == 0 && !declaresEdges && !reflect.DeepEqual(m, direct.Maps[0]) {
		t.Fatalf("got %s, want %s, from\n%s", summary(m), summary(direct.Maps[0]), converted.Source)
	}
}

func TestAMapOfMoreTilesThanThereAreGlyphsConverts(t *testing.T) {
	tiles := make([]uint32, 1600)
	for i := range tiles {
		tiles[i] = uint32(i + 1)
	}
	checkConversion(t, tmx(40, 40, sand+packedLayer("", packed("", tiles))))
}

func FuzzTiled(f *testing.F) {
	for _, c := range sketchCases {
		f.Add(c.file)
	}
	for _, c := range drawnAndWritten {
		f.Add(c.file)
	}
	for _, file := range everyEncoding(2, []uint32{1, 2, 3, 0}) {
		f.Add(file)
	}
	f.Fuzz(checkConversion)
}

func BenchmarkTiledMap(b *testing.B) {
	p := sketched(tmx(1000, 1000, classed+csvLayer("ground", strings.Repeat("1,2,3,2,", 250_000))), "")
	for b.Loop() {
		if result := p.compile(); result.Maps == nil {
			b.Fatal(show(result.Diagnostics))
		}
	}
}
