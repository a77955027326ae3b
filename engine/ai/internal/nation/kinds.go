package nation

import (
	"e2/engine"
	"e2/engine/internal/integer"
	"e2/engine/scenario"
)

// role is what a type is used for.
type role uint8

const (
	trooper role = iota
	ferry        // carries troopers
	warship
	flier
	roles
)

// kind is what the rules say of a unit type.
type kind struct {
	*scenario.UnitType
	role role
	// alien marks a type that can be bought here, but is not this package's to move.
	alien bool
	gait  *gait
	// worth is in hundredths of a resource, like all that is weighed here.
	worth int
	// pace is its points in a turn, in hundredths, and at least 1.
	pace int
	might
}

// might is the root of a chance to hit. In a fight between many, such roots add up, and the greater sum wins.
type might struct{ attack, defense int }

func (m *might) add(other might, count int) {
	m.attack, m.defense = m.attack+count*other.attack, m.defense+count*other.defense
}

// arsenal is the unit types of a technology.
type arsenal struct {
	kinds []kind
	// soldier is the type that holds ground most cheaply, and barge the one that best carries it, or nil.
	soldier, barge *kind
	soldierType    int
	// shores holds the answers of shoreOf.
	shores map[int]int
}

func newArsenal(v *engine.View, c *Chart) arsenal {
	a := arsenal{kinds: make([]kind, len(c.tech.Types)), shores: map[int]int{}}
	for i := range a.kinds {
		k := &a.kinds[i]
		*k = kind{UnitType: &c.tech.Types[i], gait: c.gaits[i], role: roleOf(c.tech, i), alien: isAlien(c.tech, i)}
		k.pace, k.might = max(int(scenario.Whole(k.Speed)), 1), mightOf(c.tech, k.UnitType)
		if k.worth = int(scenario.Whole(k.Price)); k.Price == 0 {
			k.worth = max(3*(k.attack+k.defense), int(scenario.One))
		}
		if k.role == trooper && (a.soldier == nil || k.thrift() > a.soldier.thrift()) {
			a.soldier, a.soldierType = k, i
		}
	}
	if a.soldier == nil {
		a.soldier = &a.kinds[0]
	}
	for i := range a.kinds {
		if k := &a.kinds[i]; k.role == ferry && v.Carries(i, a.soldierType) && (a.barge == nil || k.Hold.Units*a.barge.worth > a.barge.Hold.Units*k.worth) {
			a.barge = k
		}
	}
	return a
}

func (k *kind) thrift() int {
	if k.Speed == 0 {
		return 0
	}
	return 1000 * (k.attack + k.defense) / k.worth
}

func isAlien(tech *scenario.Technology, unitType int) bool {
	k := &tech.Types[unitType]
	return k.Fuel != nil || k.Hold != nil && !tech.HasLayers()
}

func roleOf(tech *scenario.Technology, unitType int) role {
	k := &tech.Types[unitType]
	switch {
	case k.Class == scenario.Air:
		return flier
	case k.Class == scenario.Land:
		return trooper
	}
	for cargo := range tech.Types {
		if tech.Types[cargo].Class == scenario.Land && tech.Carries(unitType, cargo) {
			return ferry
		}
	}
	return warship
}

// mightOf takes a type that does not fight in volleys for one that hits as often as it is strong, among the others.
func mightOf(tech *scenario.Technology, k *scenario.UnitType) might {
	if tech.Combat.Volley {
		return might{integer.Root(100 * k.Attack), integer.Root(100 * k.Defense)}
	}
	strongest := 1
	for i := range tech.Types {
		strongest = max(strongest, tech.Types[i].Strength+tech.Types[i].MaxFireStrength())
	}
	whole, factors := 100*(k.Strength+k.MaxFireStrength())/strongest, k.Duelling()
	return might{whole * integer.Root(100*int(factors.Attack)) / 100, whole * integer.Root(100*int(factors.Defense)) / 100}
}

// rateForces gives the might of each force's types, with its levels and its support.
func (t *turn) rateForces() {
	t.mights = make([]might, 0, len(t.s.Forces)*len(t.kinds))
	for force := range t.s.Forces {
		fitness := [...]int{100, 100, 100}
		for class := range fitness {
			if t.tech.Economy != nil {
				fitness[class] = integer.Root(int(t.v.Nations()[force].Multiples[class] * t.v.Nations()[force].Support))
			}
		}
		for _, k := range t.kinds {
			t.mights = append(t.mights, might{k.attack * fitness[k.Class] / 100, k.defense * fitness[k.Class] / 100})
		}
	}
}

func (t *turn) mightOf(force, unitType int) might { return t.mights[force*len(t.kinds)+unitType] }

func (t *turn) kindOf(u *engine.Unit) *kind { return &t.kinds[u.Type] }

func (t *turn) isTrooper(u *engine.Unit) bool { return t.kindOf(u).role == trooper }
