package draw

import (
	"bytes"
	"image"
	"strings"
	"testing"

	"e2/engine/scenario"
)

var edgeColors = map[string]scenario.Color{
	"line": 0xb03030, "river": 0x5b9bbd, "stream": 0x5b9bbd, "bridge": 0xc9b080, "strait": 0x3f7fb0, "isthmus": 0xa9bd78, "fortress": 0x4a4440, "cliff": 0x6b5a45,
}

// withEdgeKinds gives a map one kind of each look.
func withEdgeKinds(m *scenario.Map) *scenario.Map {
	for _, look := range scenario.EdgeLooks() {
		m.EdgeKinds = append(m.EdgeKinds, scenario.EdgeKind{Name: look, Look: look, Color: edgeColors[look], OneWay: look == "fortress" || look == "cliff"})
	}
	return m
}

func areaOf(text string) scenario.Area {
	from, to, _ := strings.Cut(text, "..")
	a, _ := scenario.ParseLocation(from)
	b, isRange := scenario.ParseLocation(to)
	if !isRange {
		b = a
	}
	return scenario.Rectangle(a, b)
}

// fenceOff puts a kind of edge on every side that two areas share.
func fenceOff(m *scenario.Map, kind, outer, inner string) {
	for at := range areaOf(inner).Locations() {
		for next := range m.Neighbours(at) {
			if areaOf(outer).Contains(next) && !areaOf(inner).Contains(next) && !m.Layout.IsDiagonal(at, next) {
				m.PutEdge(m.EdgeKindIndex(kind), next, at)
			}
		}
	}
}

// fencedSampler adds every look of edge to the sampler.
func fencedSampler(layout scenario.Layout) *scenario.Map {
	m := withEdgeKinds(sampler())
	m.Layout = layout
	fenceOff(m, "river", "T1..T12", "U1..U12")
	fenceOff(m, "bridge", "T7", "U7")
	fenceOff(m, "fortress", "T9..T11", "U9..U11")
	fenceOff(m, "stream", "U4..X4", "U5..X5")
	fenceOff(m, "fortress", "A1..X12", "K6..L7")
	fenceOff(m, "cliff", "O8..S10", "Q8..R9")
	fenceOff(m, "line", "G1..J1", "G2..J2")
	fenceOff(m, "strait", "G10..G11", "H10..H11")
	fenceOff(m, "isthmus", "B2..B4", "C2..C4")
	return m
}

func TestEveryLookOfEdgeShowsAndDiffersAtEveryZoom(t *testing.T) {
	for _, layout := range []scenario.Layout{scenario.Squares, scenario.EvenRows, scenario.OddColumns} {
		for _, cell := range []int{8, 36} {
			pictures := gallery{}
			for _, look := range append([]string{"nothing"}, scenario.EdgeLooks()...) {
				m := withEdgeKinds(mapOf("..", ".."))
				for i := range m.EdgeKinds {
					m.EdgeKinds[i].Color = 0x804040
				}
				if m.Layout = layout; look != "nothing" {
					fenceOff(m, look, "A1..A2", "B1..B2")
				}
				pictures.hang(t, look, Map(m, cell))
			}
		}
	}
}

func TestTheTeethOfAFortressFaceOutward(t *testing.T) {
	for _, layout := range layouts {
		m := withEdgeKinds(mapOf("...", "...", "..."))
		m.Layout, m.EdgeKinds[m.EdgeKindIndex("fortress")].Color = layout, 0xff00ff
		fenceOff(m, "fortress", "A1..C3", "B2")
		picture, l := Map(m, 60), LatticeOf(layout, 60)
		for side := range l.sides() {
			a, b := l.Pixels(l.corner(scenario.At(1, 1), side)), l.Pixels(l.corner(scenario.At(1, 1), side+1))
			inked := func(inward float64) (count int) {
				for along := 0.2; along < 0.8; along += 0.01 {
					if p := pixelOf(a.Toward(b, along).Plus(b.Minus(a).unit().across().Times(inward))); picture.RGBAAt(p.X, p.Y).G == 0 {
						count++
					}
				}
				return count
			}
			if teeth, wall, behind := inked(-2), inked(3), inked(9); teeth == 0 || teeth > 40 || wall < 60 || behind > 0 {
				t.Errorf("layout %d, side %d: of 60 points, %d are inked before the wall, %d on it and %d behind", layout, side, teeth, wall, behind)
			}
		}
	}
}

func TestARiverRunsOnFromSideToSideAndUnderABridge(t *testing.T) {
	for _, layout := range layouts {
		m := withEdgeKinds(mapOf("....", "....", "....", "...."))
		m.Layout = layout
		fenceOff(m, "river", "A1..D4", "B2..C3")
		m.EraseEdge(m.EdgeKindIndex("river"), scenario.At(1, 0), scenario.At(1, 1))
		fenceOff(m, "bridge", "B1", "B2")
		v := Viewport{Map: m, Cell: 40}
		ends := map[image.Point]int{}
		for _, f := range newPainter(v, looksOf(v)).traceFences(m.Bounds()) {
			if f.kind.Look == "river" {
				ends[f.points[0].Times(7).Round()]++
				ends[f.points[len(f.points)-1].Times(7).Round()]++
			}
		}
		for end, count := range ends {
			if count != 2 {
				t.Errorf("layout %d: %d stretches of a moat end at %v", layout, count, end.Div(7))
			}
		}
		if len(ends) < 8 {
			t.Errorf("layout %d: the moat has %d stretches", layout, len(ends))
		}
	}
}

func TestABlownBridgeIsNotKept(t *testing.T) {
	m := fencedSampler(scenario.EvenRows)
	v, fresh := viewportOf(m, 12, image.Rect(200, 0, 384, 160)), viewportOf(m, 12, image.Rect(200, 0, 384, 160))
	var kept Terrain
	kept.Draw(v)
	before := bytes.Clone(v.Picture.Pix)
	m.EraseEdge(m.EdgeKindIndex("bridge"), scenario.At(19, 6), scenario.At(20, 6))
	kept.Draw(v)
	if new(Terrain).Draw(fresh); bytes.Equal(before, v.Picture.Pix) || !bytes.Equal(fresh.Picture.Pix, v.Picture.Pix) {
		t.Error("the bridge still shows, or never did")
	}
}
