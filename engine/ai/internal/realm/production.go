package realm

import (
	"slices"

	"e2/engine"
	"e2/engine/scenario"
)

// budget is what the side has and is building, by role.
type budget struct {
	cities         int
	have, building [roles]int
	byType         []int
	// idle counts the waiting troops by land, and riders those and the ones aboard.
	idle      map[int32]int
	riders    int
	contested map[int32]bool
}

// produce gives work to each city that has just finished a unit or been taken, or whose ship would have nowhere to go.
func (t *turn) produce() {
	cities := t.v.Cities()
	isFree := func(city engine.City) bool {
		return city.Type >= 0 && (city.Work == 0 || t.kinds[city.Type].role == ferry && t.v.Turn()%4 == 0 && !t.isOnOpenSea(t.cell(city.At)))
	}
	if !slices.ContainsFunc(cities, isFree) {
		return
	}
	b := t.takeStock(len(cities))
	for _, city := range cities {
		if city.Type >= 0 && !isFree(city) {
			t.count(b, city.Type)
		}
	}
	for _, city := range cities {
		if !isFree(city) {
			continue
		}
		chosen := t.choose(city, b)
		if t.count(b, chosen); chosen != city.Type {
			t.issue(engine.Command{Kind: engine.Build, Seat: t.side, At: city.At, Type: t.tech.Types[chosen].Name})
		}
	}
}

func (t *turn) takeStock(cities int) *budget {
	b := &budget{cities: cities, byType: make([]int, len(t.kinds)), idle: map[int32]int{}, riders: len(t.idle), contested: t.contestedLands()}
	for _, u := range t.own {
		if role := t.kinds[u.Type].role; t.isPresent(u) {
			b.have[role]++
			b.byType[u.Type]++
			if role == trooper && u.Carrier != 0 {
				b.riders++
			}
		}
	}
	for _, u := range t.idle {
		b.idle[t.foot.region(t.cell(u.At))]++
	}
	return b
}

func (t *turn) count(b *budget, unitType int) {
	role := t.kinds[unitType].role
	b.have[role]++
	b.building[role]++
	b.byType[unitType]++
}

// choose goes through the side's needs, the most pressing first.
func (t *turn) choose(city engine.City, b *budget) int {
	const surplus, glut = 3, 8
	var best [roles]int
	for role := range roles {
		best[role] = t.bestType(city, role, b)
	}
	cell := t.cell(city.At)
	land := t.foot.region(cell)
	others := b.building[ferry] + b.building[flier] + b.building[hunter] + b.building[missile] + b.building[lookout]
	hasGlut := b.idle[land] >= glut
	canSpare := 2*(others+1) <= b.cities || hasGlut
	wants := func(role role, count int) bool { return best[role] >= 0 && b.have[role] < count }
	switch {
	case best[trooper] >= 0 && t.needsTroops(cell, b):
		return best[trooper]
	case best[ferry] >= 0 && (canSpare || b.have[ferry] == 0) && wants(ferry, t.ferriesWanted(best[ferry], land, b)):
		return best[ferry]
	case t.Farsighted && b.idle[land] >= surplus && wants(hunter, b.cities/2):
		return best[hunter]
	case canSpare && wants(flier, (b.cities+2)/5):
		return best[flier]
	case canSpare && wants(hunter, b.cities/5):
		return best[hunter]
	case canSpare && t.isAtWar() && !t.Careless && wants(missile, b.cities/12):
		return best[missile]
	case canSpare && !t.Careless && wants(lookout, b.cities/10):
		return best[lookout]
	case hasGlut && wants(hunter, b.cities/2):
		return best[hunter]
	case hasGlut && wants(flier, b.cities/3):
		return best[flier]
	}
	for _, unitType := range best[:] {
		if best[trooper] < 0 && unitType >= 0 {
			return unitType
		}
	}
	if best[trooper] < 0 {
		return city.Type
	}
	return best[trooper]
}

// needsTroops tells a city with a prize or an intruder near it on its own land, and no troops to spare there.
func (t *turn) needsTroops(city int32, b *budget) bool {
	const nearSteps = 8
	land := t.foot.region(city)
	return b.idle[land] == 0 && slices.ContainsFunc(t.targets, func(g *goal) bool {
		cell := g.ends[0].cell
		return !g.scouting && (g.need > 0 || t.isRivals(cell)) && t.foot.region(cell) == land && t.m.Steps(t.at(city), t.at(cell)) <= nearSteps
	})
}

func (t *turn) ferriesWanted(ferryType int, land int32, b *budget) int {
	const firstAt = 3
	hold := t.tech.Types[ferryType].Hold.Units
	if t.Farsighted && b.cities >= firstAt {
		return max(1+b.cities/3, (b.have[trooper]+hold-1)/hold)
	}
	wanted := (b.riders + hold - 1) / hold
	if b.cities >= firstAt || b.cities > 1 && !b.contested[land] {
		return max(wanted, 1+b.cities/5)
	}
	if b.have[trooper] < min(hold, firstAt) {
		return 0
	}
	return wanted
}

// bestType gives the type for a role that is the best bargain in a city, or -1.
func (t *turn) bestType(city engine.City, wanted role, b *budget) int {
	const leastProwess = 30
	best, most := -1, 0
	for unitType, k := range t.kinds {
		kind := &t.tech.Types[unitType]
		if k.role != wanted || kind.Speed == 0 || !t.v.CanBuild(city.At, unitType) {
			continue
		}
		if (wanted == ferry || kind.Class == scenario.Sea && t.keel != nil) && !t.isOnOpenSea(t.cell(city.At)) {
			continue
		}
		merit := t.merit(unitType, city) * 1000 / t.v.TurnsToBuild(engine.City{At: city.At, Type: city.Type, Repeating: city.Repeating}, unitType)
		if wanted == hunter && t.prowess(unitType, city) < leastProwess {
			continue
		}
		if wanted == hunter && t.Farsighted && !t.isAtWar() {
			merit = kind.Speed * 1000 / k.price // it has only to explore
		} else if wanted == hunter || wanted == missile {
			merit /= 2 + b.byType[unitType] // a mixed fleet has an answer to more
		}
		if merit > most {
			best, most = unitType, merit
		}
	}
	return best
}

// merit is how well a type fills its role, on a scale of that role's own.
func (t *turn) merit(unitType int, city engine.City) int {
	kind := &t.tech.Types[unitType]
	switch k := t.kinds[unitType]; k.role {
	case ferry:
		return kind.Hold.Units * (kind.Speed + 2)
	case flier:
		if kind.Fuel.Steps <= 2*(1+spareFuel) {
			return 0
		}
		return t.prowess(unitType, city) * (kind.Speed + min(kind.Fuel.Steps, 4*kind.Speed))
	case missile:
		if !slices.ContainsFunc(t.prizes, func(prize int32) bool {
			return t.isRivals(prize) && t.m.Steps(city.At, t.at(prize)) <= kind.Fuel.Steps/2
		}) {
			return 0
		}
		return 1 + int(kind.Missile.Blast*3/scenario.One)
	case lookout:
		if !t.wantsLookout(city.At, int(kind.Sight/scenario.One)) {
			return 0
		}
		return int(kind.Sight)
	case trooper:
		if t.keel != nil && !k.ferried {
			return t.prowess(unitType, city) * (kind.Speed + 2) / 2
		}
	}
	return t.prowess(unitType, city) * (kind.Speed + 2)
}

// wantsLookout tells a city toward the enemy that none watches over. In a port, ferries would call it aboard.
func (t *turn) wantsLookout(city scenario.Location, sight int) bool {
	return !t.m.IsCoast(city) &&
		slices.ContainsFunc(t.prizes, func(prize int32) bool { return t.isRivals(prize) && t.m.Steps(city, t.at(prize)) <= 3*sight }) &&
		!slices.ContainsFunc(t.own, func(u *engine.Unit) bool { return t.kinds[u.Type].role == lookout && t.m.Steps(city, u.At) <= sight })
}

// prowess is the mean percentage of its fights that a type wins against those of its class.
func (t *turn) prowess(unitType int, city engine.City) int {
	k := &t.kinds[unitType]
	if k.prowess > 0 {
		return k.prowess
	}
	whole := func(unitType int) *engine.Unit {
		return &engine.Unit{Type: unitType, Force: t.v.Controller(city.At), At: city.At, Strength: t.tech.Types[unitType].Strength}
	}
	total, rivals := 0, 0
	for other := range t.kinds {
		if t.tech.Types[other].Class == t.tech.Types[unitType].Class && t.kinds[other].role != missile {
			won, lost := t.stakes(whole(unitType), whole(other))
			total, rivals = total+100*won/max(1, won+lost), rivals+1
		}
	}
	k.prowess = max(1, total/max(1, rivals))
	return k.prowess
}
