package engine

import (
	"cmp"
	"iter"

	"e2/engine/scenario"
)

// This file holds what one look can see. What the seats know of each unit is in sighting.go.

// sighting is how well a unit is seen.
type sighting uint8

const (
	unsighted sighting = iota
	detected
	identified
)

func (s sighting) String() string { return [...]string{"unsighted", "detected", "identified"}[s] }

// idleAfter is the number of turns without acting, this one included, that make a unit harder to see.
const idleAfter = 3

// sees judges one look. Ranges are compared in thousandths, so nothing is rounded.
func (b *board) sees(looker *Unit, target int, at scenario.Location, idle bool) sighting {
	modifier, distance := b.charts.Modifier(scenario.SightingChart, looker.Type, target), b.ground.Distance(looker.At, at)
	scale := scenario.Fixed((10 + modifier) * (10 + b.status.visibility(looker.At, at)) * 10)
	if idle && !b.tech.Rules.Memory {
		scale = scale * 8 / 10
	}
	identify, detect := b.tech.Identify, b.tech.Detect
	if own := b.typeOf(looker).Sight; own > 0 {
		identify, detect = own, own
	}
	switch {
	case modifier == scenario.No:
		return unsighted
	case modifier == scenario.SeesAll || distance*1000 <= identify*scale:
		return identified
	case distance*1000 <= detect*scale:
		return detected
	}
	return unsighted
}

// mayOverlookEnemy tells whether some enemy could stand at a location without the unit seeing it.
func (b *board) mayOverlookEnemy(u *Unit, at scenario.Location) bool {
	for target := range b.tech.Types {
		if b.tech.Rules.Sighting && b.sees(u, target, at, true) == unsighted {
			return true
		}
	}
	return false
}

// sightRange is a range in the weather of a location with a modifier from the sighting chart, rounded down.
func (f *field) sightRange(at scenario.Location, usual scenario.Fixed, modifier int) scenario.Fixed {
	return usual * scenario.Fixed((10+modifier)*(10+f.status.skyAt(at).Sighting)) / 100
}

// sightOf is how far a unit sees the ground. One that explores always sees what is next to it.
func (f *field) sightOf(u *Unit) scenario.Fixed {
	reach := f.sightRange(u.At, cmp.Or(f.typeOf(u).Sight, max(f.tech.Detect, f.tech.Identify)), 0)
	if f.tech.Rules.Exploration {
		return max(reach, scenario.One*3/2)
	}
	return reach
}

// overlooked yields the locations within a distance of one.
func (b *board) overlooked(from scenario.Location, reach scenario.Fixed) iter.Seq[scenario.Location] {
	return func(yield func(scenario.Location) bool) {
		steps := int(reach / scenario.One)
		takesCorners := scenario.Whole(steps)*3/2 <= reach
		for at := range b.ground.Within(from, steps) {
			if (takesCorners || b.ground.Distance(from, at) <= reach) && !yield(at) {
				return
			}
		}
	}
}
