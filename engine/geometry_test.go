package engine_test

import (
	"fmt"
	"slices"
	"testing"

	"e2/engine/scenario"
)

// eachGeometry runs a test on a small map of every layout and wrap.
func eachGeometry(t *testing.T, test func(*testing.T, *scenario.Map)) {
	for layout := range scenario.OddColumns + 1 {
		for wrap := range 4 {
			m := &scenario.Map{Width: 8, Height: 6, Layout: layout, WrapX: wrap&1 != 0, WrapY: wrap&2 != 0}
			if layout.StaggersRows() {
				m.Width--
			} else {
				m.Height--
			}
			t.Run(fmt.Sprint(layout, " ", wrap), func(t *testing.T) { test(t, m) })
		}
	}
}

func TestStepsAreThoseOfTheShortestWalk(t *testing.T) {
	eachGeometry(t, func(t *testing.T, m *scenario.Map) {
		for from := range m.Bounds().Locations() {
			walked := map[scenario.Location]int{from: 0}
			for todo := []scenario.Location{from}; len(todo) > 0; todo = todo[1:] {
				for next := range m.Neighbours(todo[0]) {
					if _, seen := walked[next]; !seen {
						walked[next], todo = walked[todo[0]]+1, append(todo, next)
					}
				}
			}
			for to := range m.Bounds().Locations() {
				if m.Steps(from, to) != walked[to] || m.Shift(from, m.Way(from, to)) != to {
					t.Fatalf("from %v to %v: %d steps by %v, and a walk takes %d", from, to, m.Steps(from, to), m.Way(from, to), walked[to])
				}
			}
		}
	})
}

func TestWithinYieldsEachNearLocationOnce(t *testing.T) {
	eachGeometry(t, func(t *testing.T, m *scenario.Map) {
		for from := range m.Bounds().Locations() {
			for steps := range 7 {
				want := slices.DeleteFunc(slices.Collect(m.Bounds().Locations()), func(at scenario.Location) bool { return m.Steps(from, at) > steps })
				got := slices.SortedFunc(m.Within(from, steps), func(a, b scenario.Location) int { return m.Index(a) - m.Index(b) })
				if !slices.Equal(got, want) {
					t.Fatalf("within %d of %v: %v, want %v", steps, from, got, want)
				}
			}
		}
	})
}

func TestALineIsAShortestWalkOnTheMap(t *testing.T) {
	eachGeometry(t, func(t *testing.T, m *scenario.Map) {
		for from := range m.Bounds().Locations() {
			for to := range m.Bounds().Locations() {
				line := m.Layout.Line(from, to)
				sound := len(line) == m.Layout.Steps(m.Layout.Between(from, to))+1 && line[len(line)-1] == to
				for i, at := range line[1:] {
					sound = sound && m.AreNeighbours(line[i], at)
				}
				if !sound {
					t.Fatalf("from %v to %v: %v", from, to, line)
				}
			}
		}
	})
}

func TestAReflectedFlightNeverLeaps(t *testing.T) {
	eachGeometry(t, func(t *testing.T, m *scenario.Map) {
		for _, from := range []scenario.Location{at("A-1"), at("D-2"), at("C-3")} {
			for aim := range m.Bounds().Locations() {
				for last, flown := from, 1; aim != from && flown < 30; flown++ {
					here := m.Reflected(m.Shift(from, m.Layout.Along(m.Way(from, aim), flown)))
					if here != last && !m.AreNeighbours(last, here) {
						t.Fatalf("from %v toward %v, step %d is from %v to %v", from, aim, flown, last, here)
					}
					last = here
				}
			}
		}
	})
}

func TestNearestIsNearest(t *testing.T) {
	eachGeometry(t, func(t *testing.T, m *scenario.Map) {
		suits := func(at scenario.Location) bool { return m.Index(at)%17 == 3 }
		for from := range m.Bounds().Locations() {
			away := func(at scenario.Location) scenario.Fixed { return m.Layout.Length(m.Layout.Between(from, at)) }
			best, _ := m.Nearest(from, suits)
			for at := range m.Bounds().Locations() {
				if suits(at) && away(at) < away(best) {
					t.Fatalf("%v is nearer to %v than %v", at, from, best)
				}
			}
		}
	})
}
