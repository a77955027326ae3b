package realm

import (
	"e2/engine"
	"e2/engine/scenario"
)

// role is what a type is used for.
type role uint8

const (
	hunter  role = iota // fights, escorts and explores
	trooper             // takes cities, or in a world without them rides ferries
	ferry               // carries troopers
	flier               // is tied to its bases by fuel
	missile
	lookout // sees far, and has too little fuel to go anywhere
	roles
)

// kind is what the rules say of a unit type.
type kind struct {
	role role
	gait *gait
	// price is in turns of a city's work.
	price             int
	captures, ferried bool
	// prowess is 0 until it is asked for.
	prowess int
}

func rateKinds(v *engine.View, c *chart) []kind {
	types := c.tech.Types
	kinds := make([]kind, len(types))
	built, turns, strength := 0, 0, 0
	for i := range types {
		if types[i].Build != nil {
			built, turns, strength = built+1, turns+types[i].Build.Turns, strength+types[i].Strength
		}
	}
	for i := range types {
		t, k := &types[i], &kinds[i]
		k.gait, k.captures, k.price = c.gaitOf(v, i), t.Captures, t.Strength
		if t.Build != nil {
			k.price = t.Build.Turns
		} else if built > 0 {
			k.price = max(1, t.Strength*turns/strength)
		}
		switch {
		case t.Missile != nil:
			k.role = missile
		case t.Fuel != nil && t.Fuel.Steps <= spareFuel && c.tech.Cities != nil && c.tech.Rules.Sighting && t.Sight > c.tech.Cities.Sight:
			k.role = lookout
		case t.Fuel != nil:
			k.role = flier
		case t.Captures || c.tech.Cities == nil && t.Class == scenario.Land && t.Hold == nil:
			k.role = trooper
		}
	}
	c.foot = kinds[0].gait
	usual := -1
	for i := range kinds {
		if kinds[i].role != trooper {
			continue
		}
		for carrier := range kinds {
			if kinds[carrier].role == hunter || kinds[carrier].role == ferry {
				if v.Carries(carrier, i) && types[carrier].Class != scenario.Land && types[carrier].Speed > 0 {
					kinds[carrier].role, kinds[i].ferried = ferry, true
					if c.keel == nil {
						c.keel = kinds[carrier].gait
					}
				}
			}
		}
		if usual < 0 || kinds[i].ferried && !kinds[usual].ferried {
			usual, c.foot = i, kinds[i].gait
		}
	}
	return kinds
}

// guess gives a copy of an enemy. A mere contact is taken for the cheapest type that could stand there.
func (t *turn) guess(enemy *engine.Unit) engine.Unit {
	if !enemy.IsContact() {
		return *enemy
	}
	likeliest, cell := 0, t.cell(enemy.At)
	for i, k := range t.kinds {
		if best := t.kinds[likeliest]; k.gait.cost[cell] > 0 && (best.gait.cost[cell] == 0 || k.price < best.price) {
			likeliest = i
		}
	}
	return engine.Unit{Type: likeliest, Force: enemy.Force, At: enemy.At, Strength: t.tech.Types[likeliest].Strength}
}

// worth is what the loss of a unit would cost, in hundredths of a turn's work. An enemy's ferry is taken to be laden.
func (t *turn) worth(u *engine.Unit) int {
	k := &t.kinds[u.Type]
	worth := 100 * k.price
	if t.v.SideOf(u) == t.v.Side() {
		for _, cargo := range t.v.Cargo(u) {
			worth += 100 * t.kinds[cargo.Type].price
		}
	} else if k.role == ferry {
		worth *= 2
	} else if k.captures && t.threatensHome(u) {
		worth *= 3
	}
	return worth
}

func (t *turn) threatensHome(enemy *engine.Unit) bool {
	for _, home := range t.homes {
		if t.m.Steps(enemy.At, t.at(home)) <= 2*t.tech.Types[enemy.Type].Speed {
			return true
		}
	}
	return false
}
