package draw

import (
	"image"
	"testing"

	"e2/engine/scenario"
)

var layouts = []scenario.Layout{scenario.Squares, scenario.EvenRows, scenario.OddRows, scenario.EvenColumns, scenario.OddColumns}

func TestEachPixelIsFilledByTheLocationThatItPicks(t *testing.T) {
	for _, layout := range layouts {
		for _, cell := range []int{1, 5, 12, 27} {
			v := viewportOf(&scenario.Map{Layout: layout}, cell, image.Rect(-40, -40, 40, 40))
			filled := map[image.Point]int{}
			for at := range v.under(0).Locations() {
				v.eachSpan(at, func(span image.Rectangle) {
					span = span.Intersect(v.Picture.Rect)
					for i := range span.Dx() * span.Dy() {
						pixel := span.Min.Add(image.Pt(i%span.Dx(), i/span.Dx()))
						if filled[pixel]++; v.LocationAt(pixel) != at || filled[pixel] > 1 {
							t.Fatalf("layout %d at %d: %#v fills %v, which picks %#v", layout, cell, at, pixel, v.LocationAt(pixel))
						}
					}
				})
			}
			if len(filled) != 80*80 {
				t.Errorf("layout %d at %d: %d pixels are filled", layout, cell, len(filled))
			}
		}
	}
}

func TestTheRulesNeighboursLieBeyondTheSides(t *testing.T) {
	for _, layout := range layouts {
		l := LatticeOf(layout, 36)
		for at := range areaOf("A1..B2").Locations() {
			corners := l.Corners(at)
			for side, a := range corners {
				middle := a.Toward(corners[(side+1)%len(corners)], 0.5)
				within, without := l.LocationAt(pixelOf(l.Centre(at).Toward(middle, 0.9))), l.LocationAt(pixelOf(l.Centre(at).Toward(middle, 1.1)))
				if within != at || without != l.beyond(at, side) || layout.Steps(layout.Between(at, without)) != 1 {
					t.Errorf("layout %d: side %d of %v lies between %#v and %#v", layout, side, at, within, without)
				}
			}
		}
	}
}

func TestAForkOnHexesIsNoTriangle(t *testing.T) {
	m := mapOf(".....", ".....", ".....")
	m.Layout = scenario.EvenRows
	lay(m, scenario.Road, "A1 E1")
	lay(m, scenario.Road, "B2")
	lay(m, scenario.Road, "C3")
	v := Viewport{Map: m, Cell: 40}
	links := newPainter(v, looksOf(v)).links(scenario.At(1, 1), scenario.Road)
	if len(links) != 2 || links[0] != scenario.At(2, 2) || links[1] != scenario.At(1, 0) {
		t.Errorf("the branch leads to %v, want straight on to C-3 and B-1", links)
	}
}

// The columns of pixels on either side of a seam differ no more than any others do.
func TestCoastsAndFogRunOnOverASeam(t *testing.T) {
	for _, layout := range layouts {
		m := mapOf("~~~~~~", ".~~~~~", "..~~~.", "~~~~..", "~~~~~.", "~~~~~~")
		m.Layout, m.WrapX = layout, true
		inSight := make([]bool, len(m.Cells))
		inSight[0], inSight[18] = true, true
		v := viewportOf(m, 36, image.Rectangle{Max: LatticeOf(layout, 36).Size(m)})
		new(Terrain).DrawVeiled(v, Veil{InSight: inSight})
		jump := func(a, b int) (sum int) {
			for y := range v.Picture.Rect.Dy() {
				step := int(v.Picture.RGBAAt(a, y).G) - int(v.Picture.RGBAAt(b, y).G)
				sum += max(step, -step)
			}
			return sum
		}
		last := m.Width*v.Lattice().Pitch.X - 1
		if over, beside := jump(last, 0), max(jump(last-1, last), jump(0, 1)); over > 2*beside {
			t.Errorf("layout %d: the picture changes by %d over the seam, and by %d beside it", layout, over, beside)
		}
	}
}

func TestAFrontShowsOnlyOverItsArea(t *testing.T) {
	for _, layout := range layouts {
		m := mapOf("......", "......")
		m.Layout = layout
		var kept Terrain
		paint := func(veil Veil) Viewport {
			v := viewportOf(m, 18, image.Rect(0, 0, 160, 60))
			kept.DrawVeiled(v, veil)
			return v
		}
		night, mist := scenario.Weather{Kind: "night"}, scenario.Weather{Kind: "fog"}
		mixed := paint(Veil{Sky: SkyOf(mist), Fronts: []scenario.Front{
			{Areas: scenario.Areas{areaOf("C1..F2")}, Weather: night}, {Areas: scenario.Areas{areaOf("E1..F2")}, Weather: scenario.Daylight()},
		}})
		for x, weather := range []scenario.Weather{mist, mist, night, night, scenario.Daylight(), scenario.Daylight()} {
			p := pixelOf(mixed.Centre(scenario.At(x, 0)))
			if got, want := mixed.Picture.RGBAAt(p.X, p.Y), paint(Veil{Sky: SkyOf(weather)}).Picture.RGBAAt(p.X, p.Y); got != want {
				t.Errorf("layout %d: column %d is %v, and %s would make it %v", layout, x, got, weather.Kind, want)
			}
		}
	}
}

func BenchmarkPaintAWindowOfHexes(b *testing.B) {
	v := viewportOf(fencedSampler(scenario.EvenRows), 48, image.Rect(0, 0, 24*48, 12*48))
	for b.Loop() {
		new(Terrain).Draw(v)
	}
}
