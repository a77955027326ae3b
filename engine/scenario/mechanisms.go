package scenario

import (
	"slices"

	"e2/engine/internal/audit"
)

// The limits of the optional mechanisms.
const (
	MaxBuildTurns = 1000
	MaxFuel       = 10_000
	MaxHold       = 1000
	MaxFactor     = 10
)

// Cities makes every location of city terrain a place that is owned, captured, and builds units.
type Cities struct {
	// Garrison names the unit type as which a city defends itself. Without one, only the units in it do.
	Garrison string `cbor:"garrison,omitempty"`
	// Repair is the strength that a unit in a city of its side regains each turn.
	Repair int   `cbor:"repair,omitempty"`
	Sight  Fixed `cbor:"sight,omitempty"`
	// Overflight lets aircraft cross cities that are not their side's.
	Overflight bool `cbor:"overflight,omitempty"`
}

// Stacks lets the units at a location move and fight as one, and allies share a location.
type Stacks struct {
	// Merge leaves units of one force and type that end a move together with the fewest points that any of them has.
	Merge bool `cbor:"merge,omitempty"`
	// Layers lets enemies of different classes share a location, and has cargo board and land where its carrier is.
	Layers bool `cbor:"layers,omitempty"`
}

// HasLayers tells whether the technology has Stacks with Layers.
func (t *Technology) HasLayers() bool { return t.Stacks != nil && t.Stacks.Layers }

// Bulk is the room that a unit of the type takes in a hold.
func (t *UnitType) Bulk() int { return max(t.Weight, 1) }

// Build is how many turns a city takes for the first unit of a type, and for each one after it.
type Build struct {
	First int `cbor:"first"`
	Turns int `cbor:"turns"`
}

// Duelist holds a type's figures for combat by alternating hits. The three factors multiply the effectiveness.
type Duelist struct {
	Attack  Fixed `cbor:"attack"`
	Defense Fixed `cbor:"defense"`
	// Bombarded multiplies Defense against an attacker that cannot enter its location.
	Bombarded Fixed `cbor:"bombarded"`
	Damage    int   `cbor:"damage"`
}

// Hold is what a type can carry at full strength.
type Hold struct {
	Units int `cbor:"units"`
	// Types each stand for their heirs too.
	Types []string `cbor:"types"`
}

// Fuel limits how far a type goes from a city or a carrier.
type Fuel struct {
	Steps int `cbor:"steps"`
	// Hover is what an aircraft burns in a turn without a step. One that Lands burns none over land.
	Hover int  `cbor:"hover,omitempty"`
	Lands bool `cbor:"lands,omitempty"`
}

// Missile is a type that is launched once, and flies straight until it strikes or its fuel is spent.
type Missile struct {
	// Blast is the distance within which it destroys everything, or 0.
	Blast Fixed `cbor:"blast,omitempty"`
}

// WakeReasons is a set of the sights that make a unit drop a long order.
type WakeReasons uint8

const (
	WakeForEnemy WakeReasons = 1 << iota
	WakeForCity

	AllWakeReasons = WakeForEnemy | WakeForCity
)

// WakeNames are the words of the reasons, by bit.
func WakeNames() []string { return []string{"enemy", "city"} }

// Production is what a city builds when the game starts.
type Production struct {
	At   Location `cbor:"at"`
	Type int      `cbor:"type"`
}

// Unexplored is the terrain that a side's own map has wherever it has not looked.
func Unexplored() Terrain { return Terrain{Name: "unexplored", Title: "Unexplored", Color: 0x1b1f27} }

// Duelling gives the type's figures for a duel, which are all 1 unless it has its own.
func (t *UnitType) Duelling() Duelist {
	if t.Duelist == nil {
		return Duelist{One, One, One, 1}
	}
	return *t.Duelist
}

// Is tells whether a unit type is the named one or extends it.
func (t *Technology) Is(unitType int, name string) bool {
	kind := &t.Types[unitType]
	for all := t.AllTypes(); kind.Name != name && kind.Parent != ""; {
		kind = &all[t.KindIndex(kind.Parent)]
	}
	return kind.Name == name
}

// Carries tells whether units of one type can carry those of another. Nothing carries a carrier.
func (t *Technology) Carries(carrier, cargo int) bool {
	hold := t.Types[carrier].Hold
	return hold != nil && t.Types[cargo].Hold == nil && slices.ContainsFunc(hold.Types, func(name string) bool { return t.Is(cargo, name) })
}

// Capacity is the weight that a type carries at a strength out of its greatest.
func (t *UnitType) Capacity(strength, most int) int {
	if t.Hold == nil {
		return 0
	}
	return t.Hold.Units * strength / most
}

// IsCity tells whether the technology has cities, and a location on the map is one.
func (t *Technology) IsCity(m *Map, at Location) bool {
	return t.Cities != nil && m.TerrainAt(at).Is("city")
}

// SequentialOnly names a mechanism of the technology that has no meaning in parallel play, or gives "".
func (t *Technology) SequentialOnly() string {
	has := func(part func(*UnitType) bool) bool {
		return slices.ContainsFunc(t.Types, func(kind UnitType) bool { return part(&kind) })
	}
	switch {
	case t.Cities != nil:
		return "cities"
	case t.Combat.Duel:
		return "duels"
	case t.Combat.Volley:
		return "volleys"
	case t.Stacks != nil:
		return "stacks"
	case has(func(kind *UnitType) bool { return kind.Stealthy || kind.MustLand }):
		return "units that hide or must land"
	case has(func(kind *UnitType) bool { return kind.Hold != nil }):
		return "units that carry others"
	case has(func(kind *UnitType) bool { return kind.Fuel != nil }):
		return "fuel"
	}
	return ""
}

func (t *Technology) auditMechanisms(a *audit.Audit) {
	a.That(t.Rules.Sighting || !t.Rules.Exploration && !t.Rules.Memory, "exploration and memory need the sighting rule")
	a.That(t.Wake&^AllWakeReasons == 0, "there is no such reason to wake")
	if cities := t.Cities; cities != nil {
		a.That(cities.Garrison == "" || t.TypeIndex(cities.Garrison) >= 0, "the garrison's type %q is missing", cities.Garrison)
		a.Range("a city's repairs", cities.Repair, 0, MaxStrength)
		a.Range("a city's sight", int(cities.Sight), 0, int(Whole(MaxDistance)))
	}
	a.That(!t.Combat.Duel || !t.Combat.Volley, "combat is both a duel and a volley")
	a.That(!t.HasLayers() || t.Combat.Volley, "layers need volleys")
	if t.Economy != nil {
		a.That(t.Cities != nil, "an economy needs cities")
		t.Economy.audit(a)
	}
	for i := range t.Types {
		t.Types[i].auditMechanisms(a, t)
	}
}

func (t *UnitType) auditMechanisms(a *audit.Audit, tech *Technology) {
	a.Range("a unit type's sight", int(t.Sight), 0, int(Whole(MaxDistance)))
	a.Range("a crippled unit's speed", t.CrippledSpeed, 0, MaxSpeed)
	a.Range("a unit type's price", t.Price, 0, MaxPrice)
	a.Range("a unit type's bombs", t.Bombs, 0, MaxPrice)
	a.Range("a unit type's weight", t.Weight, 0, MaxHold)
	for _, chance := range []int{t.Attack, t.Defense, t.Sweeps} {
		a.Range("a unit type's chance", chance, 0, 100)
	}
	a.That(!t.Stealthy || tech.Rules.Sighting, "stealth needs the sighting rule")
	if build := t.Build; build != nil {
		a.Range("the turns to build a unit", min(build.First, build.Turns), 1, MaxBuildTurns)
		a.Range("the turns to build a unit", max(build.First, build.Turns), 1, MaxBuildTurns)
	}
	duelist := t.Duelling()
	for _, factor := range []Fixed{duelist.Attack, duelist.Defense, duelist.Bombarded} {
		a.Range("a duel's factor", int(factor), 0, int(Whole(MaxFactor)))
	}
	a.Range("the damage of a hit", duelist.Damage, 1, MaxStrength)
	if hold := t.Hold; hold != nil {
		a.Range("a hold", hold.Units, 1, MaxHold)
		for _, name := range hold.Types {
			a.That(tech.KindIndex(name) >= 0, "the cargo's type %q is missing", name)
		}
	}
	if fuel := t.Fuel; fuel != nil {
		a.Range("a unit type's fuel", fuel.Steps, 1, MaxFuel)
		a.Range("the fuel for hovering", fuel.Hover, 0, MaxFuel)
	}
	if missile := t.Missile; missile != nil {
		a.That(t.Fuel != nil && t.Class == Air && t.Hold == nil, "a missile is of the class air, has fuel and carries nothing")
		a.Range("a blast", int(missile.Blast), 0, int(Whole(MaxDistance)))
	}
}
