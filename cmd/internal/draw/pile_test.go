package draw

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"e2/engine"
	"e2/engine/scenario"
)

func harbour() *scenario.Scenario {
	kind := func(name string, class scenario.Class, price int) scenario.UnitType {
		return scenario.UnitType{Name: name, Abbrev: name, Class: class, Strength: 1, Price: price, Stealthy: name == "sub"}
	}
	return &scenario.Scenario{
		Technology: &scenario.Technology{Types: []scenario.UnitType{
			kind("foot", scenario.Land, 2), kind("tank", scenario.Land, 4), kind("ship", scenario.Sea, 3), kind("sub", scenario.Sea, 4), kind("plane", scenario.Air, 5),
		}},
		Forces: []scenario.Force{{Color: 0xaa0000}, {Color: 0xaa8800}, {Color: 0x0000aa, Side: 1}},
	}
}

func TestAPileHasATileForEachForceAndClass(t *testing.T) {
	const foot, tank, ship, sub, plane = 0, 1, 2, 3, 4
	// Each unit is its force, its type and the number of its carrier.
	for want, units := range map[string][][3]int{
		"plane 1; foot 3; ship 1":       {{0, ship}, {0, tank}, {0, foot}, {0, foot}, {0, plane}},
		"tank 2":                        {{0, foot}, {0, tank}},
		"foot 1; ship 1 +2; sub 1 dim":  {{0, ship}, {0, foot, 1}, {0, foot, 1}, {0, sub}, {2, foot}},
		"foot 1; foot 1":                {{0, foot}, {1, foot}},
		"plane 1; foot 3 mixed; ship 1": {{0, foot}, {1, foot}, {1, foot}, {0, plane}, {2, ship}},
		"? 1":                           {{2, -1}},
	} {
		var members []Member
		for i, u := range units {
			members = append(members, Member{Unit: &engine.Unit{ID: scenario.UnitID(i + 1), Force: u[0], Type: u[1], Carrier: scenario.UnitID(u[2]), Strength: 1}})
		}
		var got []string
		for _, tile := range Pile(harbour(), members) {
			text := fmt.Sprint(tile.Text, " ", tile.Count)
			for mark, has := range map[string]bool{fmt.Sprint(" +", tile.Cargo): tile.Cargo > 0, " dim": tile.Hidden, " mixed": tile.Ally.A != 0} {
				if has {
					text += mark
				}
			}
			got = append(got, text)
		}
		if strings.Join(got, "; ") != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestTilesNeverOverlapAndAreDrawnAtAnySize(t *testing.T) {
	var counters Counters
	for side := 1; side <= 100; side += 3 {
		for count := 1; count <= 7; count++ {
			room := image.Rect(20, 20, 20+side, 20+side)
			places := placeTiles(room, count)
			for i, place := range places {
				if slices.ContainsFunc(places[:i], place.Overlaps) || place.Min.X < room.Min.X || place.Max.X > room.Max.X {
					t.Fatalf("%d tiles in %v lie at %v", count, room, places)
				}
			}
			picture := image.NewRGBA(image.Rect(0, 0, 140, 140))
			counters.DrawPile(picture, room, slices.Repeat([]Tile{{Counter: Counter{Color: gold, Text: "?", Cargo: 2}, Count: 12}}, count), 1)
			if middle := places[0].Min.Add(places[0].Max).Div(2); side > 1 && picture.RGBAAt(middle.X, middle.Y).A == 0 {
				t.Fatalf("%d tiles in %v leave nothing to see", count, room)
			}
		}
	}
}

func TestACoastLooksUnlikeOtherLand(t *testing.T) {
	m := sampler()
	paint := func(terrain *Terrain) []uint8 {
		v := Viewport{Picture: image.NewRGBA(image.Rect(0, 0, 120, 120)), Map: m, Cell: 12}
		terrain.Draw(v)
		return v.Picture.Pix
	}
	var terrain Terrain
	plain := paint(&terrain)
	for _, each := range m.Terrains {
		terrain.Coasts = append(terrain.Coasts, each.Class == scenario.Land)
	}
	if slices.Equal(plain, paint(&terrain)) {
		t.Error("the coasts are painted as before")
	}
}
