package phrase

import (
	"fmt"
	"slices"

	"e2/engine/scenario"
)

// Abilities lists what sets a unit type apart, beside its speed and its strength.
func Abilities(t *scenario.Technology, kind *scenario.UnitType) (abilities []string) {
	add := func(has bool, words ...any) {
		if has {
			abilities = append(abilities, fmt.Sprint(words...))
		}
	}
	add(kind.Zone, "zone of control")
	add(kind.Entrench, "entrenches")
	add(kind.Supplies, "supplies")
	add(kind.Fire != nil, "fires")
	add(kind.Captures, "takes cities")
	add(kind.Bombards, "bombards")
	add(kind.Hold != nil, "carries ", Hold(t, kind.Hold, ByTitle))
	add(kind.Weight > 1, "weighs ", kind.Weight)
	add(kind.FirstStrike, "strikes first")
	add(kind.Stealthy, "hides")
	add(kind.Sweeps > 0, "sweeps at ", kind.Sweeps, "%")
	add(kind.Bombs > 0, "bombs for up to ", kind.Bombs)
	add(kind.MustLand, "must land")
	add(kind.Sight > 0, "sees ", kind.Sight, " away")
	add(kind.Fuel != nil && kind.Fuel.Lands, "lands anywhere")
	add(kind.Missile != nil, "a missile")
	if kind.Missile != nil {
		add(kind.Missile.Blast > 0, "blast of ", kind.Missile.Blast)
	}
	return abilities
}

// Hold gives "6 (Army, Radar)", and "" for none.
func Hold(t *scenario.Technology, hold *scenario.Hold, call Naming) string {
	if hold == nil {
		return ""
	}
	kinds, names := t.AllTypes(), slices.Clone(hold.Types)
	for i, name := range names {
		names[i] = call(kinds[t.KindIndex(name)].Title, name)
	}
	return fmt.Sprint(hold.Units, aside(names))
}

// Build gives "5 turns, the first 6", and "" for a type that cannot be built.
func Build(build *scenario.Build) string {
	switch {
	case build == nil:
		return ""
	case build.First == build.Turns:
		return Count(build.Turns, "turn")
	}
	return fmt.Sprintf("%s, the first %d", Count(build.Turns, "turn"), build.First)
}

// Cities gives "1 city" or "3 cities".
func Cities(n int) string {
	if n == 1 {
		return "1 city"
	}
	return fmt.Sprint(n, " cities")
}

// Wake lists the reasons to wake, and gives "" for none.
func Wake(reasons scenario.WakeReasons) string {
	var names []string
	for bit, name := range scenario.WakeNames() {
		if reasons&(1<<bit) != 0 {
			names = append(names, name)
		}
	}
	return List(names, len(names))
}

// Wrap says which of a map's edges are joined, and gives "" if none is.
func Wrap(m *scenario.Map) string {
	var ways []string
	if m.WrapX {
		ways = append(ways, "east to west")
	}
	if m.WrapY {
		ways = append(ways, "north to south")
	}
	return And(ways)
}
