package lang_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"e2/engine/scenario"
)

// onHexes makes a map's tiles 40×40 hexes with sides of 20, so that their lines are 30 apart.
func onHexes(axis, index, file string) string {
	return strings.NewReplacer(
		`"orthogonal"`, `"hexagonal"`,
		`tilewidth="20" tileheight="10"`, fmt.Sprintf(`tilewidth="40" tileheight="40" hexsidelength="20" staggeraxis=%q staggerindex=%q`, axis, index),
		`"tilewidth": 20, "tileheight": 10`, fmt.Sprintf(`"tilewidth": 40, "tileheight": 40, "hexsidelength": 20, "staggeraxis": %q, "staggerindex": %q`, axis, index),
	).Replace(file)
}

func points(at ...[2]int) string {
	objects := ""
	for i, p := range at {
		objects += fmt.Sprintf(`<object name="%c" x="%d" y="%d"><point/></object>`, 'p'+i, p[0], p[1])
	}
	return "<objectgroup>" + objects + "</objectgroup>"
}

func shapeOn(layer, shape, points string) string {
	return fmt.Sprintf(`<objectgroup name=%q><object x="0" y="0"><%s points=%q/></object></objectgroup>`, layer, shape, points)
}

func chunkAt(x, y int) string {
	return fmt.Sprintf(`%s<layer><data encoding="csv"><chunk x="%d" y="%d" width="2" height="2">1,1,1,1</chunk></data></layer>`, classed, x, y)
}

// drawnAndWritten pairs Tiled maps with the statements that give the same map.
var drawnAndWritten = []struct{ name, file, source string }{
	{"tiles that are turned by 60 and 120 degrees", onHexes("y", "odd", tmx(3, 1, classed+csvLayer("a", "536870913,268435458,4026531843"))), "grid hex rows even {\n| f~^\n}"},
	{"JSON", onHexes("x", "even", tmj(2, 1, `{"type": "tilelayer", "data": [1, 2]}`)), "grid hex columns odd {\n| f~\n}"},
	{"points beside a peak", onHexes("y", "odd", tmx(3, 2, points([2]int{20, 38}, [2]int{38, 33}, [2]int{45, 31}, [2]int{139, 50}))),
		`grid hex rows; size 3 2; place p A-1 "p"; place q A-2 "q"; place r B-1 "r"; place s C-2 "s"`},
	{"points in columns", onHexes("x", "even", tmx(2, 3, points([2]int{38, 40}, [2]int{33, 58}, [2]int{20, 139}))),
		`grid hex columns odd; size 2 3; place p A-1 "p"; place q B-2 "q"; place r A-3 "r"`},
	{"an infinite map from an odd row", onHexes("y", "odd", infinite(tmx(9, 9, chunkAt(-2, -1)+points([2]int{-25, -10})))), `grid hex rows odd; size 2 2 forest; place p A-1 "p"`},
	{"an infinite map from an odd column", onHexes("x", "even", infinite(tmx(9, 9, chunkAt(3, 2)))), "grid hex columns even; size 2 2 forest"},
	{"an odd column does not move rows", onHexes("y", "even", infinite(tmx(9, 9, chunkAt(3, 2)))), "grid hex rows odd; size 2 2 forest"},
	{"a rectangle", onHexes("y", "odd", tmx(4, 3, `<objectgroup><object name="ridge" x="10" y="0" width="100" height="900"/><object name="top" x="30" y="5" width="80" height="60"/></objectgroup>`)),
		`grid hex rows; size 4 3; area ridge A-1..C-1 A-2..B-2 A-3..C-3 "ridge"; area top B-1..C-1 A-2..B-2 "top"`},
	{"a road", onHexes("y", "odd", tmx(4, 4, shapeOn("road", "polyline", "20,20 80,110 160,110"))), "grid hex rows; size 4 4; road A-1 A-2 B-3 B-4 D-4 "},
	{"a straight line between rows", onHexes("y", "odd", tmx(2, 2, shapeOn("River Edges", "polyline", "0,35 100,35"))), "grid hex rows; size 2 2; edge river A-1 A-2 B-1 A-2 B-1 B-2"},
	{"a one-way edge guards the right", tmx(2, 2, shapeOn("fortress_edge", "polyline", "20,0 20,20")), "size 2 2; edge fortress B-1 A-1 B-2 A-2"},
	{"a polygon guards its inside", onHexes("x", "odd", tmx(3, 3, shapeOn("fortress edge", "polygon", "35,65 35,95 65,95 65,65"))), "grid hex columns; size 3 3; edge fortress around B-2"},
	{"and so does one drawn the other way", tmx(3, 3, shapeOn("fortress edge", "polygon", "20,10 40,10 40,20 20,20")), "size 3 3; edge fortress around B-2"},
	{"a line that strays and comes back", tmx(2, 2, shapeOn("cliff edge", "polyline", "20,0 20,7 25,3 22,20")), "size 2 2; edge cliff A-1 B-1 A-2 B-2"},
	{"a group of edges", tmx(2, 1, `<group name="river edges">`+shapeOn("river", "polyline", "20,0 20,10")+"</group>"), "size 2 1; edge river A-1 B-1"},
}

func TestADrawnMapEqualsTheWrittenOne(t *testing.T) {
	for _, c := range drawnAndWritten {
		t.Run(c.name, func(t *testing.T) {
			got, want := sketched(c.file, "").sound(t).Maps[0], project{"main.e2": "map m {\n" + c.source + "\n}"}.sound(t).Maps[0]
			if !reflect.DeepEqual(got, want) {
				t.Errorf("got  %d %s %v %v\nwant %d %s %v %v", got.Layout, summary(got), got.Regions, got.Edges, want.Layout, summary(want), want.Regions, want.Edges)
			}
			checkConversion(t, c.file)
		})
	}
}

func TestALineFromRimToRimPartsTheMap(t *testing.T) {
	luck := rand.New(rand.NewPCG(5, 6))
	for turn := range 200 {
		line := "130,-30"
		for range luck.IntN(5) {
			line += fmt.Sprintf(" %d,%d", 70+10*luck.IntN(12), 10*luck.IntN(24))
		}
		file := tmx(8, 8, shapeOn("cliff edge", "polyline", line+" 130,400"))
		if turn%5 < 4 {
			file = onHexes([]string{"x", "y"}[turn%2], []string{"odd", "even"}[turn/2%2], file)
		} else {
			file = strings.Replace(file, `tilewidth="20" tileheight="10"`, `tilewidth="40" tileheight="40"`, 1)
		}
		m := sketched(file, "").sound(t).Maps[0]
		reached := map[scenario.Location]bool{{}: true}
		for queue := []scenario.Location{{}}; len(queue) > 0; queue = queue[1:] {
			for next := range m.Neighbours(queue[0]) {
				if !reached[next] && !m.Layout.IsDiagonal(queue[0], next) && m.EdgeBetween(queue[0], next) == 0 {
					reached[next], queue = true, append(queue, next)
				}
			}
		}
		if !reached[scenario.At(0, 7)] || reached[scenario.At(7, 7)] {
			t.Fatalf("the west is not parted from the east in\n%s", file)
		}
	}
}

func TestMistakesWithDrawnHexesAndEdges(t *testing.T) {
	hexes := onHexes("y", "odd", tmx(3, 3, points([2]int{20, 20})))
	for _, c := range []struct{ file, statements, code, says string }{
		{hexes, "grid hex rows odd", "duplicate", "is drawn as hex rows, and the map is hex rows odd"},
		{hexes, "wrap both", "out-of-range", "3 rows"},
		{onHexes("z", "odd", tmx(1, 1, "")), "", "unreadable-file", `stagger axis is "z"`},
		{strings.Replace(hexes, `length="20"`, `length="50"`, 1), "place q p", "unreadable-file", "no hexes with a side of 50"},
		{onHexes("y", "odd", tmx(3, 3, points([2]int{2, 2}))), "", "not-imported", `is left out: "p"`},
		{tmx(2, 1, shapeOn("rivver edge", "polyline", "20,0 20,10")), "", "not-imported", `did you mean "river_edge"?`},
		{tmx(2, 1, shapeOn("river edge", "polyline", "20,0 1e99,10")), "", "limit", "32000000"},
		{onHexes("y", "odd", tmx(2, 1, shapeOn("road", "polyline", "20,0 1e9,10"))), "", "limit", "32000000"},
	} {
		if d := sketched(c.file, c.statements).only(t); d.Code != c.code || !strings.Contains(d.Text(false), c.says) {
			t.Errorf("want %s and %q, got\n%s", c.code, c.says, d.Text(false))
		}
	}
}
