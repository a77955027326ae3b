package vary

import (
	"slices"
	"strings"

	"e2/engine/scenario"
)

// trait is a figure that unit types have and inherit.
type trait struct {
	path        string
	least, most int
	// place gives an *int or a *scenario.Fixed.
	place func(*scenario.UnitType) any
	// byDefault is the trait whose value this one has unless it is given its own.
	byDefault string
}

var traits = []trait{
	{"speed", 0, scenario.MaxSpeed, func(t *scenario.UnitType) any { return &t.Speed }, ""},
	{"strength", 1, scenario.MaxStrength, func(t *scenario.UnitType) any { return &t.Strength }, ""},
	{"kill_level", 0, scenario.MaxStrength, func(t *scenario.UnitType) any { return &t.KillLevel }, ""},
	{"morale_break", 0, scenario.MaxStrength, func(t *scenario.UnitType) any { return &t.MoraleBreak }, "kill_level"},
	{"transit.speed", 0, scenario.MaxSpeed, func(t *scenario.UnitType) any { return &t.Transit.Speed }, "speed"},
	{"fire.strength", 1, 100, func(t *scenario.UnitType) any { return &t.Fire.Strength }, ""},
	{"fire.range", 1, scenario.MaxDistance, func(t *scenario.UnitType) any { return &t.Fire.Range }, ""},
	{"fire.accuracy", 1, 100, func(t *scenario.UnitType) any { return &t.Fire.Accuracy }, ""},
	{"fire.cost", 1, scenario.MaxSpeed, func(t *scenario.UnitType) any { return &t.Fire.Cost }, "speed"},
	{"fire.depletion", 0, 100, func(t *scenario.UnitType) any { return &t.Fire.Depletion }, ""},
	{"sight", 1, scenario.MaxDistance, func(t *scenario.UnitType) any { return &t.Sight }, ""},
	{"crippled_speed", 1, scenario.MaxSpeed, func(t *scenario.UnitType) any { return &t.CrippledSpeed }, ""},
	{"build", 1, scenario.MaxBuildTurns, func(t *scenario.UnitType) any { return &t.Build.Turns }, ""},
	{"build.first", 1, scenario.MaxBuildTurns, func(t *scenario.UnitType) any { return &t.Build.First }, "build"},
	{"carries", 1, scenario.MaxHold, func(t *scenario.UnitType) any { return &t.Hold.Units }, ""},
	{"fuel", 1, scenario.MaxFuel, func(t *scenario.UnitType) any { return &t.Fuel.Steps }, ""},
	{"fuel.hover", 0, scenario.MaxFuel, func(t *scenario.UnitType) any { return &t.Fuel.Hover }, ""},
	{"missile.blast", 0, scenario.MaxDistance, func(t *scenario.UnitType) any { return &t.Missile.Blast }, ""},
	{"price", 1, scenario.MaxPrice, func(t *scenario.UnitType) any { return &t.Price }, ""},
	{"attack", 0, 100, func(t *scenario.UnitType) any { return &t.Attack }, ""},
	{"defense", 0, 100, func(t *scenario.UnitType) any { return &t.Defense }, ""},
	{"sweeps", 1, 100, func(t *scenario.UnitType) any { return &t.Sweeps }, ""},
	{"bombs", 1, scenario.MaxPrice, func(t *scenario.UnitType) any { return &t.Bombs }, ""},
	{"duel.attack", 0, scenario.MaxFactor, func(t *scenario.UnitType) any { return &duelist(t).Attack }, ""},
	{"duel.defense", 0, scenario.MaxFactor, func(t *scenario.UnitType) any { return &duelist(t).Defense }, ""},
	{"duel.bombarded", 0, scenario.MaxFactor, func(t *scenario.UnitType) any { return &duelist(t).Bombarded }, ""},
	{"duel.damage", 1, scenario.MaxStrength, func(t *scenario.UnitType) any { return &duelist(t).Damage }, ""},
}

// duelist gives a copy of the usual figures for a type that has none of its own.
func duelist(t *scenario.UnitType) *scenario.Duelist {
	if t.Duelist == nil {
		return new(t.Duelling())
	}
	return t.Duelist
}

// slot is one trait of one type.
type slot struct {
	*trait
	of *scenario.UnitType
}

func (s slot) exists() bool {
	switch s.word() {
	case "fire":
		return s.of.Fire != nil
	case "transit":
		return s.of.Transit != nil
	case "build":
		return s.of.Build != nil
	case "carries":
		return s.of.Hold != nil
	case "fuel":
		return s.of.Fuel != nil
	case "missile":
		return s.of.Missile != nil
	}
	return true
}

// word is the statement of a unit type that the trait is, or is in.
func (t *trait) word() string {
	word, _, _ := strings.Cut(t.path, ".")
	return word
}

func (s slot) name() string { return "unit." + s.of.Name + "." + s.path }

func (s slot) get() scenario.Fixed {
	if whole, is := s.place(s.of).(*int); is {
		return scenario.Whole(*whole)
	}
	return *s.place(s.of).(*scenario.Fixed)
}

func (s slot) put(value scenario.Fixed) {
	if s.word() == "duel" {
		s.of.Duelist = duelist(s.of)
	}
	if whole, is := s.place(s.of).(*int); is {
		*whole = int(value / scenario.One)
	} else {
		*s.place(s.of).(*scenario.Fixed) = value
	}
}

// lineage works out where the traits of unit types come from. A compiled scenario holds only their values, so a
// trait that is not known to be stated is taken to be inherited, or left to its default, if its value fits.
type lineage struct {
	types  map[string]*scenario.UnitType
	stated []string
}

func (l lineage) parent(s slot) (slot, bool) {
	above := slot{s.trait, l.types[s.of.Parent]}
	return above, above.of != nil && above.exists()
}

func (l lineage) isStated(s slot) bool { return l.states(s.of, s.path) }

func (l lineage) states(kind *scenario.UnitType, path string) bool {
	_, found := slices.BinarySearch(l.stated, "unit "+kind.Name+" "+path)
	return found
}

// fallback gives the trait whose value a slot has by default, if neither its type nor an ancestor gives it another.
func (l lineage) fallback(s slot) (slot, bool) {
	i := slices.IndexFunc(traits, func(t trait) bool { return t.path == s.byDefault })
	for at, more := s, true; more; at, more = l.parent(at) {
		if i < 0 || l.isStated(at) || at.get() != (slot{&traits[i], at.of}).get() {
			return slot{}, false
		}
	}
	return slot{&traits[i], s.of}, true
}

// follows tells whether stating one slot in the source would change another.
func (l lineage) follows(s, edited slot) bool {
	if s == edited {
		return true
	}
	source, defaulted := l.fallback(s)
	if s.trait != edited.trait {
		return defaulted && source.trait == edited.trait && l.follows(source, edited)
	}
	above, inherits := l.parent(s)
	if s.word() == "build" && l.states(s.of, "build") {
		return false // one statement gives both figures
	}
	return inherits && !l.isStated(s) && (defaulted || s.get() == above.get()) && l.follows(above, edited)
}

func (e *editor) unitTypes() {
	l := lineage{map[string]*scenario.UnitType{}, e.stated}
	var kinds []*scenario.UnitType
	for _, types := range [][]scenario.UnitType{e.Technology.Types, e.Technology.Bases} {
		for i := range types {
			kinds, l.types[types[i].Name] = append(kinds, &types[i]), &types[i]
		}
	}
	heirs := l.heirs(kinds)
	duels := e.Technology.Combat.Duel || e.Technology.Cities != nil && e.Technology.Cities.Garrison != ""
	volleys := e.Technology.Combat.Volley
	idle := map[string]bool{"duel": !duels, "attack": !volleys, "defense": !volleys, "price": e.Technology.Economy == nil}
	for _, kind := range kinds {
		for t := range traits {
			// An abstract type may leave a figure to its heirs.
			if edited := (slot{&traits[t], kind}); edited.exists() && edited.get() >= scenario.Whole(edited.least) && !idle[edited.word()] {
				e.trait(l, edited, heirs[kind])
			}
		}
	}
}

// heirs gives for each type itself and those that extend it, directly or not.
func (l lineage) heirs(kinds []*scenario.UnitType) map[*scenario.UnitType][]*scenario.UnitType {
	heirs := map[*scenario.UnitType][]*scenario.UnitType{}
	for _, kind := range kinds {
		for above := kind; above != nil; above = l.types[above.Parent] {
			heirs[above] = append(heirs[above], kind)
		}
	}
	return heirs
}

func (e *editor) trait(l lineage, edited slot, heirs []*scenario.UnitType) {
	f := e.add(edited.name(), edited.get(), edited.least, edited.most, nil)
	_, f.decimals = edited.place(edited.of).(*scenario.Fixed)
	followers := func() (slots []slot) {
		for _, heir := range heirs {
			for t := range traits {
				if s := (slot{&traits[t], heir}); s.exists() && l.follows(s, edited) {
					slots = append(slots, s)
				}
			}
		}
		return slots
	}
	f.followers = func() (paths []string) {
		for _, s := range followers() {
			if s != edited {
				paths = append(paths, s.name())
			}
		}
		return paths
	}
	f.set = func(value scenario.Fixed) {
		refill := e.noteFullStrengths()
		for _, s := range followers() {
			s.put(value)
		}
		refill()
	}
}

// noteFullStrengths gives a function that brings the units now at full strength to their type's strength then.
func (e *editor) noteFullStrengths() (refill func()) {
	var full, loaded []*scenario.Unit
	for unit := range e.everyUnit {
		kind := &e.Technology.Types[unit.Type]
		if unit.Strength == unit.MaxStrength(kind) {
			full = append(full, unit)
		}
		if unit.FireStrength == kind.MaxFireStrength() {
			loaded = append(loaded, unit)
		}
	}
	return func() {
		for _, unit := range full {
			unit.Strength = unit.MaxStrength(&e.Technology.Types[unit.Type])
		}
		for _, unit := range loaded {
			unit.FireStrength = e.Technology.Types[unit.Type].MaxFireStrength()
		}
	}
}

func (e *editor) rules() {
	t := e.Technology
	if !t.Combat.Volley {
		e.whole("combat.effectiveness", 1, 100, &t.Combat.Effectiveness)
		e.whole("combat.variance", 0, 10, &t.Combat.Variance)
	}
	e.whole("combat.entrenched", 1, 10, &t.Combat.Entrenched)
	e.whole("combat.transit", -10, 0, &t.Combat.Transit)
	e.whole("combat.disorder", -10, 0, &t.Combat.Disorder)
	e.whole("combat.retreat", 1, 100, &t.Combat.Retreat)
	e.whole("combat.fatigue", 0, 10, &t.Combat.Fatigue)
	e.whole("combat.recovery", 0, 10, &t.Combat.Recovery)
	e.decimal("sighting.detect", 0, scenario.MaxDistance, &t.Detect)
	e.decimal("sighting.identify", 0, scenario.MaxDistance, &t.Identify)
	e.whole("stack", 1, scenario.MaxUnits, &t.Stack)
	for i := range e.Forces {
		e.whole("force."+e.Forces[i].Name+".efficiency", -10, 10, &e.Forces[i].Efficiency)
	}
	if t.Cities == nil {
		return
	}
	e.whole("cities.repair", 0, scenario.MaxStrength, &t.Cities.Repair)
	e.decimal("cities.sight", 0, scenario.MaxDistance, &t.Cities.Sight)
	for i := range e.Forces {
		e.whole("force."+e.Forces[i].Name+".production", -9, 10, &e.Forces[i].Production)
	}
}
