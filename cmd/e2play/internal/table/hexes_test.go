package table

import (
	"fmt"
	"image"
	"io"
	"slices"
	"strings"
	"testing"

	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/draw"
	"e2/cmd/internal/session"
	"e2/engine"
)

const ford = `
scenario ford {
  map {
    size 24 16
    grid hex rows even
    area hills E-1..H-8 "the Hills"
    edge river between A-1..D-16 and E-1..X-16
    edge fortress around G-5
  }
  technology {
    unit foot { speed 6; strength 20 }
    chart movement {
      |   | clear | river_edge |
      | * | 1     | add 2      |
    }
    chart combat_terrain {
      |   | river_edge |
      | * | -4         |
    }
  }
  side west "West"
  side east "East"
  deploy west { foot C-3 "Van"; foot D-7 "Rear" }
  deploy east { foot E-7 "Picket" }
  turn 1 { weather rain in hills }
  victory { turns 3 }
}
`

func sitAtFord(t *testing.T, replacements ...string) *player {
	return sitAt(t, build(t, ford, replacements...), engine.Sequential, session.Lineup{Side: "west"})
}

func TestPointingFindsEachHexUpToItsCorners(t *testing.T) {
	for _, layout := range []string{"rows even", "rows odd", "columns even", "columns odd", "rows odd; wrap both", "columns even; wrap both"} {
		p := sitAtFord(t, "rows even", layout)
		c := &p.camera
		for c.zoom = range zooms {
			c.centreOn(location("A-1"))
			shown := 0
			for at := range c.m.Bounds().Locations() {
				square := c.square(at)
				if !square.Inset(-c.cell()).In(c.window()) {
					continue
				}
				shown++
				lattice := c.lattice()
				for _, corner := range lattice.Corners(at) {
					near := lattice.Centre(at).Toward(corner, 0.75).Minus(draw.Pt(0.5, 0.5)).Round().Add(square.Min.Sub(lattice.Square(at).Min))
					if got := c.locationAt(near); got != at {
						t.Fatalf("%s at %d pixels: a corner of %v picks %v", layout, c.cell(), at, got)
					}
				}
			}
			if shown < 4 {
				t.Errorf("%s at %d pixels: %d hexes show", layout, c.cell(), shown)
			}
		}
	}
}

func TestZoomingKeepsTheHexUnderTheCursor(t *testing.T) {
	p := sitAtFord(t, "rows even", "columns odd; wrap both")
	at := location("K-9")
	point := p.camera.square(at).Min.Add(image.Pt(1, 1).Mul(p.camera.cell() / 2))
	for range 5 {
		if p.camera.zoomAbout(point, 1); p.camera.locationAt(point) != at {
			t.Fatalf("at %d pixels %v is under the cursor", p.camera.cell(), p.camera.locationAt(point))
		}
	}
}

func TestTheKeypadStepsToEachNeighbourOfAHex(t *testing.T) {
	for layout, want := range map[string]string{
		"rows even":    "C-2 C-2 D-3 C-4 C-4 B-4 B-3 B-2",
		"rows odd":     "C-2 D-2 D-3 D-4 C-4 C-4 B-3 C-2",
		"columns even": "C-2 D-2 D-3 D-3 C-4 B-3 B-3 B-2",
		"columns odd":  "C-2 D-3 D-3 D-4 C-4 B-4 B-3 B-3",
	} {
		p := sitAtFord(t, "rows even", layout)
		p.picture = image.NewRGBA(image.Rect(0, 0, 480, 320))
		var got []string
		for _, c := range compass {
			p.selected = p.named("Van").ID
			p.press(ui.Key(fmt.Sprint("Num", c.keypad)))
			got = append(got, p.named("Van").At.String())
			p.wait()
			p.press("Ctrl+Z")
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s: the keys lead to %v, want %s", layout, got, want)
		}
	}
}

func TestTheTipTellsOfEdgesAndLocalWeather(t *testing.T) {
	p := sitAtFord(t)
	p.clickOn("C-3")
	p.hover("E-3")
	p.expectSaid("Costs 4: done in this turn\nRiver: 2 of that cost\nRiver to the south-west, west and north-west\nWeather: Rain (")
	p.hover("G-5")
	p.expectSaid("Fortress all around")
	p.hover("H-5")
	p.expectSaid("Fortress facing it from the west")
	p.clickOn("D-7")
	p.hover("E-7")
	p.expectSaid("River in between: -4 ×0.6")
	if !slices.ContainsFunc(p.session.Log(), func(e session.Entry) bool { return e.Text == "The weather in the Hills is now: Rain." }) {
		t.Errorf("the log is %v", p.session.Log())
	}
}

func TestAReloadTurnsSquaresIntoHexes(t *testing.T) {
	p := sitAtFord(t, "grid hex rows even", "")
	p.clickOn("C-3", "D-3")
	p.Reloaded(p.session.Reload(build(t, ford), io.Discard))
	p.tick()
	if !p.camera.shows(location("A-1")) || !p.camera.shows(location("X-16")) {
		t.Error("the whole map no longer shows")
	}
	p.clickOn("D-4")
	p.expectAt("Van", "D-4")
}
