package draw

import (
	"bytes"
	"image"
	"strings"
	"testing"

	"e2/engine/scenario"
)

func openField() *scenario.Scenario {
	row := strings.Repeat(".", 14)
	m := mapOf(row, row, row, row, row, row, row, row, row)
	return &scenario.Scenario{
		Map: m, Control: make([]uint8, len(m.Cells)), Sides: []scenario.Side{{Name: "west"}, {Name: "east"}},
		Forces: []scenario.Force{{Name: "blue", Color: 0x1030f0}, {Name: "red", Side: 1, Color: 0xf01030}},
	}
}

// changed bounds what an edit of the open field changes in its picture.
func changed(edit func(*scenario.Scenario)) (bounds image.Rectangle) {
	s := openField()
	before := Scenario(s, 30)
	edit(s)
	after := Scenario(s, 30)
	for y := range after.Rect.Dy() {
		for x := range after.Rect.Dx() {
			if before.RGBAAt(x, y) != after.RGBAAt(x, y) {
				bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return bounds
}

func TestANamedAreaIsLabelledInsideItself(t *testing.T) {
	// The centre of gravity of this corner lies outside it.
	corner := scenario.Areas{scenario.Rectangle(scenario.At(1, 1), scenario.At(11, 1)), scenario.Rectangle(scenario.At(1, 2), scenario.At(1, 6))}
	label := func(text string) image.Rectangle {
		return changed(func(s *scenario.Scenario) {
			s.Map.Regions = []scenario.Region{{Name: "ridge", Areas: corner, Label: text}}
		})
	}
	if box := label("Ridge"); box.Empty() || !box.In(image.Rect(30, 30, 360, 60)) {
		t.Errorf("the label lies at %v", box)
	}
	if box := label(""); !box.Empty() {
		t.Errorf("an area with no label shows at %v", box)
	}
}

func TestLabelsKeepOffEachOther(t *testing.T) {
	m, middle := openField().Map, scenario.Areas{scenario.Rectangle(scenario.At(5, 3), scenario.At(8, 5))}
	m.Places = []scenario.Place{{At: scenario.At(5, 4), Label: "The Farm"}}
	m.Regions = []scenario.Region{{Areas: middle, Label: "The Orchard"}, {Areas: middle, Label: "The Slope"}, {Areas: middle, Label: "The Farm"}}
	l := viewportOf(m, 30, image.Rect(0, 0, 420, 270)).Labeller(func(scenario.Location) bool { return false })
	l.Names()
	l.Tag(middle, nil, gold, "Defend")
	if len(l.taken) != 4 {
		t.Fatalf("%d texts were written, and the farm's name is wanted once", len(l.taken))
	}
	for i, box := range l.taken {
		for _, other := range l.taken[:i] {
			if box.Inset(1).Overlaps(other) {
				t.Errorf("%v lies on %v", box, other)
			}
		}
	}
}

func TestAnExitIsMarked(t *testing.T) {
	edge := scenario.Areas{scenario.Rectangle(scenario.At(0, 2), scenario.At(0, 5))}
	box := changed(func(s *scenario.Scenario) {
		s.Exits = []scenario.Exit{{Who: scenario.Who{Kind: scenario.SideConstant, Name: "east"}, Areas: edge}}
	})
	if !image.Rect(0, 60, 30, 180).In(box) || box.Dx() > 120 {
		t.Errorf("the exit shows at %v", box)
	}
}

func TestObjectivesDifferByWhomTheyPay(t *testing.T) {
	var pictures [][]byte
	for _, sides := range [][]string{{""}, {"west"}, {"east"}, {"west", "east"}} {
		s := openField()
		for _, side := range sides {
			s.Objectives = append(s.Objectives, scenario.Objective{At: scenario.At(4, 4), Points: 5, For: side})
		}
		picture := Scenario(s, 30).Pix
		for _, earlier := range pictures {
			if bytes.Equal(picture, earlier) {
				t.Errorf("an objective for %q looks like another", sides)
			}
		}
		pictures = append(pictures, picture)
	}
}
