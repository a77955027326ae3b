package trace

import (
	"cmp"
	"slices"

	"e2/engine/scenario"
)

// Crossing is the way from a location to a neighbour.
type Crossing struct{ From, To scenario.Location }

// Back is the same way in reverse.
func (x Crossing) Back() Crossing { return Crossing{x.To, x.From} }

func compareLocations(a, b scenario.Location) int { return cmp.Or(a.Y-b.Y, a.X-b.X) }

// Route lists some ways as an action does: each once, and in one order however they were named. Unless it matters
// which way they face, each leads east or south.
func Route(ways []Crossing, facing bool) (route []scenario.Location) {
	ways = slices.Clone(ways)
	for i, way := range ways {
		if !facing && compareLocations(way.From, way.To) > 0 {
			ways[i] = way.Back()
		}
	}
	slices.SortFunc(ways, func(a, b Crossing) int { return cmp.Or(compareLocations(a.From, b.From), compareLocations(a.To, b.To)) })
	for _, way := range slices.Compact(ways) {
		route = append(route, way.From, way.To)
	}
	return route
}

// Around lists the ways across a side into some areas.
func Around(m *scenario.Map, inner scenario.Areas) []Crossing {
	inside := Mask(inner)
	return waysInto(m, inner, func(at scenario.Location) bool { return !inside(at) })
}

// Between lists those of the ways into some areas that start in others.
func Between(m *scenario.Map, outer, inner scenario.Areas) []Crossing {
	outside, inside := Mask(outer), Mask(inner)
	return waysInto(m, inner, func(at scenario.Location) bool { return outside(at) && !inside(at) })
}

// Mask tells quickly whether a location lies in some areas on the map.
func Mask(areas scenario.Areas) func(scenario.Location) bool {
	if len(areas) <= 8 {
		return areas.Contains
	}
	bounds := areas.Bounds()
	width := bounds.To.X - bounds.From.X + 1
	index := func(at scenario.Location) int { return (at.Y-bounds.From.Y)*width + at.X - bounds.From.X }
	inside := make([]bool, index(bounds.To)+1)
	for at := range areas.Locations() {
		inside[index(at)] = true
	}
	return func(at scenario.Location) bool { return bounds.Contains(at) && inside[index(at)] }
}

// waysInto lists the ways across a side into some areas, from the locations outside them that a test accepts.
func waysInto(m *scenario.Map, areas scenario.Areas, accepts func(scenario.Location) bool) (ways []Crossing) {
	for _, area := range areas {
		for y := area.From.Y; y <= area.To.Y; y++ {
			stride := 1
			if y > area.From.Y && y < area.To.Y {
				stride = max(1, area.To.X-area.From.X) // only the rim has neighbours outside
			}
			for x := area.From.X; x <= area.To.X; x += stride {
				at := scenario.At(x, y)
				for next := range m.Neighbours(at) {
					if !m.Layout.IsDiagonal(at, next) && accepts(next) {
						ways = append(ways, Crossing{next, at})
					}
				}
			}
		}
	}
	return ways
}

// Bank lists the ways onto a line from one hand of those who follow it. Together their edges are unbroken.
func Bank(m *scenario.Map, line []scenario.Location, onTheRight bool) (ways []Crossing) {
	sides := sidesOf(m.Layout, onTheRight)
	count, last := len(sides), len(line)-1
	if last > 1 && line[0] == line[last] {
		line, last = append(slices.Clone(line), line[1]), last+1
	}
	isLoop := last > 2 && line[1] == line[last] && line[0] == line[last-1]
	for i, at := range line {
		if isLoop && (i == 0 || i == last) {
			continue
		}
		towards := func(j int) int { return slices.Index(sides, m.Layout.Between(at, line[j])) }
		beside := func(side int) scenario.Location { return m.Shift(at, sides[(side+count)%count]) }
		// An end is taken to go straight on, and a little further where that takes it to the rim of the map.
		var ahead, behind int
		switch i {
		case 0:
			ahead = towards(1)
			if behind = ahead + count/2; !m.Contains(beside(behind + 1)) {
				behind++
			}
		case last:
			behind = towards(i - 1)
			if ahead = behind - count/2; !m.Contains(beside(ahead - 1)) {
				ahead--
			}
		default:
			if ahead, behind = towards(i+1), towards(i-1); behind <= ahead {
				behind += count
			}
		}
		for side := ahead + 1; side < behind; side++ {
			// Inside a sharp bend the line is its own neighbour.
			if next := beside(side); m.Contains(next) && next != line[max(i-2, 0)] && next != line[min(i+2, last)] {
				ways = append(ways, Crossing{next, at})
			}
		}
	}
	return ways
}

// sidesOf lists the steps across a location's sides, turning to one hand.
func sidesOf(layout scenario.Layout, toTheRight bool) []scenario.Vector {
	sides := slices.DeleteFunc(slices.Clone(layout.Directions()), func(step scenario.Vector) bool { return !layout.IsHex() && step.X != 0 && step.Y != 0 })
	if !toTheRight {
		slices.Reverse(sides)
	}
	return sides
}

// Follow walks beside a wall from a way across it, keeping it on one hand, and gives the locations on that way's inner
// side. It stops where the wall ends or closes, at the rim of the map, or after so many edges.
func Follow(m *scenario.Map, start Crossing, onTheRight bool, isWall func(Crossing) bool, most int) []scenario.Location {
	sides, line := sidesOf(m.Layout, !onTheRight), []scenario.Location{start.To}
	for way, followed := start, 0; followed < most; followed++ {
		side := slices.Index(sides, m.Layout.Between(way.To, way.From))
		if side < 0 {
			break
		}
		onward := sides[(side+1)%len(sides)]
		ahead, across := m.Layout.Shift(way.To, onward), m.Layout.Shift(way.From, onward)
		switch isHex := m.Layout.IsHex(); {
		case isWall(Crossing{ahead, way.To}):
			way.From = ahead
		case isHex && isWall(Crossing{way.From, ahead}):
			way.To, line = ahead, append(line, ahead)
		case !isHex && isWall(Crossing{across, ahead}):
			way, line = Crossing{across, ahead}, append(line, ahead)
		case !isHex && isWall(Crossing{way.From, across}):
			way.To, line = across, append(line, ahead, across)
		default:
			return line
		}
		if way == start {
			break
		}
	}
	return line
}
