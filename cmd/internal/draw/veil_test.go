package draw

import (
	"bytes"
	"fmt"
	"image"
	"testing"

	"e2/engine"
	"e2/engine/scenario"
)

// gallery holds pictures that must all differ.
type gallery map[string]string

func (g gallery) hang(t *testing.T, name string, picture *image.RGBA) {
	t.Helper()
	if other, seen := g[string(picture.Pix)]; seen {
		t.Errorf("%s looks like %s", name, other)
	}
	g[string(picture.Pix)] = name
}

func TestEachVeilLooksItsOwnAndIsNeverStale(t *testing.T) {
	m := sampler()
	none, one := make([]bool, len(m.Cells)), make([]bool, len(m.Cells))
	one[30] = true
	held := func(force int) func(scenario.Location) int { return func(scenario.Location) int { return force } }
	forces := []scenario.Force{{Color: 0xff0000}, {Color: 0x0000ff}}
	veils := map[string]Veil{
		"nothing": {}, "grid": {Grid: true}, "blind": {InSight: none}, "a glimpse": {InSight: one},
		"cut off": {Supplied: none}, "a depot": {Supplied: one},
		"red": {Controller: held(0), Forces: forces}, "blue": {Controller: held(1), Forces: forces},
	}
	for _, kind := range []string{"night", "fog", "heavy_rain", "snow", "storm", "sandstorm", "blizzard"} {
		veils[kind] = Veil{Sky: SkyOf(scenario.Weather{Kind: kind})}
	}
	var kept Terrain
	pictures := gallery{}
	for name, veil := range veils {
		v, fresh := viewportOf(m, 12, image.Rect(0, 0, 200, 60)), viewportOf(m, 12, image.Rect(0, 0, 200, 60))
		kept.DrawVeiled(v, veil)
		if new(Terrain).DrawVeiled(fresh, veil); !bytes.Equal(v.Picture.Pix, fresh.Picture.Pix) {
			t.Errorf("%s is drawn from a stale chunk", name)
		}
		pictures.hang(t, name, v.Picture)
	}
}

func TestEachKindOfFireLooksItsOwn(t *testing.T) {
	pictures := gallery{}
	for kind := range weapons {
		for _, done := range []float64{0.2, 0.7} {
			v := viewportOf(sampler(), 26, image.Rect(0, 0, 200, 130))
			v.Fire(kind, scenario.At(1, 3), scenario.At(5, 3), done)
			pictures.hang(t, fmt.Sprint(kind, " at ", done), v.Picture)
		}
	}
}

func TestSidesOfOneColourHaveCountersOfTheirOwn(t *testing.T) {
	for _, cell := range []int{12, 26, 68} {
		pictures := gallery{}
		for side := range 16 {
			pictures.hang(t, fmt.Sprint("side ", side, " at ", cell), Counter{Color: gold, Side: side, Strength: 50}.paint(cell))
		}
	}
}

func TestAUnitInTransitIsAfloatOnlyAtSea(t *testing.T) {
	s := &scenario.Scenario{Map: mapOf("~."), Forces: []scenario.Force{{}}, Technology: &scenario.Technology{Types: []scenario.UnitType{{Name: "foot", Strength: 9, Transit: &scenario.Transit{}}}}}
	for x, afloat := range []bool{true, false} {
		if c := CounterOf(s, &engine.Unit{Mode: scenario.InTransit, At: scenario.At(x, 0)}); c.Afloat != afloat {
			t.Errorf("on %s it is afloat: %v", s.Map.TerrainAt(scenario.At(x, 0)).Name, c.Afloat)
		}
	}
}
