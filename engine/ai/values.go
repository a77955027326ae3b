package ai

import (
	"math/big"
	"slices"

	"e2/engine"
	"e2/engine/scenario"
)

// ordinary is what an average unit at full strength is worth. All that a commander weighs is in these terms.
const ordinary = 1000

// values is what the charts and the victory conditions say that things are worth.
type values struct {
	types []typeValues
	// perPoint is the worth of a victory point, in thousandths.
	perPoint int64
	// sized keeps the worth of a whole unit for each size that is not its type's.
	sized map[[2]int]int64
}

type typeValues struct {
	worth int64
	// melee and fire are the strength that it brings to bear in a turn against an average enemy, in hundredths.
	melee, fire int64
	// stride is how many steps of the usual ground it takes in a turn, and 0 if it never moves.
	stride int
}

func newValues(v *engine.View) *values {
	s := v.Scenario()
	made := &values{types: make([]typeValues, len(s.Technology.Types)), sized: map[[2]int]int64{}}
	cells := make([]int, len(v.Map().Terrains))
	for _, terrain := range v.Map().Cells {
		cells[terrain]++
	}
	var total int64
	for i := range made.types {
		made.types[i] = rateType(v, i, cells)
		total += made.types[i].worth
	}
	var army, bounties int64
	for i := range made.types {
		t := &made.types[i]
		if t.worth = max(1, t.worth*ordinary*int64(len(made.types))/max(total, 1)); s.Technology.Rules.Supply && s.Technology.Types[i].Supplies {
			t.worth += ordinary / 2
		}
	}
	friends := v.Friends()
	for _, u := range friends {
		army, bounties = army+made.wholeWorth(u, &s.Technology.Types[u.Type]), bounties+int64(s.Victory.Values[u.Type])
	}
	// All the points at stake are taken to be worth as much as two armies.
	by, rival := s.Victory.Scoring[v.Side()], (v.Side()+1)%len(s.Sides)
	stake := 2*bounties*int64(by.Kills) + int64(len(v.Map().Cells)*by.Control)/2
	for _, objective := range s.Objectives {
		if objective.For == "" {
			stake += payout(objective, turnsLeft(v)) * int64(by.Objectives)
		} else {
			stake += payout(objective, turnsLeft(v)) * (multiplier(s, objective, v.Side()) + multiplier(s, objective, rival)) / 2
		}
	}
	for _, u := range slices.Concat(friends, v.Enemies()) {
		stake += exitPoints(s, u)
	}
	if stake == 0 {
		for _, exit := range s.Exits {
			stake += int64(max(exit.Points, 0) * len(friends))
		}
	}
	made.perPoint = max(1, 2*max(army, ordinary)*1000/max(stake, 1))
	return made
}

// rateType values a type by the root of what it can take times what it can deal, as fights between many units go.
func rateType(v *engine.View, unitType int, cells []int) typeValues {
	types, charts := v.Scenario().Technology.Types, v.Charts()
	kind := &types[unitType]
	average := func(chart scenario.Chart) (tenths int64) {
		for other := range types {
			tenths += int64(10 + charts.Modifier(chart, unitType, other))
		}
		return 10 * tenths / int64(len(types))
	}
	t := typeValues{melee: int64(kind.Strength) * average(scenario.CombatChart)}
	if weapon := kind.Fire; weapon != nil && weapon.Cost > 0 {
		shots := int64(scenario.Whole(kind.Speed) / weapon.Cost)
		t.fire = int64(weapon.Strength*weapon.Accuracy) * shots * average(scenario.FireChart) / 100
	}
	most := 0
	for terrain, count := range cells {
		if entry := charts.Entry(scenario.MovementChart, unitType, terrain); entry.Kind == scenario.Number && count > most && kind.Speed > 0 {
			most, t.stride = count, max(1, int(scenario.Whole(kind.Speed)/scenario.Fixed(entry.Value)))
		}
	}
	t.worth = t.might(kind, kind.Strength)
	return t
}

// might is the worth, on no scale, of a whole unit of some strength. Its fire is the same whatever its size.
func (t *typeValues) might(kind *scenario.UnitType, strength int) int64 {
	power := max(t.melee*int64(strength)/int64(kind.Strength)+2*t.fire, 25*int64(strength))
	return new(big.Int).Sqrt(big.NewInt(100 * int64(strength-kind.KillLevel) * power)).Int64()
}

// wholeWorth is that of a unit at its own full strength.
func (w *values) wholeWorth(u *engine.Unit, kind *scenario.UnitType) int64 {
	rated, strength := &w.types[u.Type], u.MaxStrength(kind)
	if strength == kind.Strength {
		return rated.worth
	}
	key := [2]int{u.Type, strength}
	if w.sized[key] == 0 {
		w.sized[key] = max(1, rated.worth*rated.might(kind, strength)/rated.might(kind, kind.Strength))
	}
	return w.sized[key]
}

// farOff is how many more turns a game with no last one is taken to have.
const farOff = 30

// turnsLeft counts those after this one.
func turnsLeft(v *engine.View) int {
	if last := v.Scenario().Victory.Turns; last > 0 {
		return max(last-v.Turn(), 0)
	}
	return farOff
}

func payout(objective scenario.Objective, turns int) int64 {
	if objective.PerTurn {
		return int64(objective.Points) * int64(max(turns, 0))
	}
	return int64(objective.Points)
}

// ofPoints is what so many victory points are worth, up to a bound that keeps every product small.
func (w *values) ofPoints(points int64) int64 {
	const bound = 1 << 26
	return min(min(points, bound)*min(w.perPoint, bound)/1000, bound)
}

// guesser takes a contact for the commonest type of the identified enemies, or else of the side's own units, that
// could stand where it does, and of their mean size.
func (w *values) guesser(v *engine.View) func(*engine.Unit) engine.Unit {
	types := v.Scenario().Technology.Types
	counts, sizes := make([]int, len(types)), make([]int, len(types))
	note := func(u *engine.Unit, weight int) {
		counts[u.Type] += weight
		sizes[u.Type] += weight * u.MaxStrength(&types[u.Type])
	}
	for _, u := range v.Friends() {
		note(u, 1)
	}
	for _, u := range v.Enemies() {
		if !u.IsContact() {
			note(u, 2)
		}
	}
	return func(enemy *engine.Unit) engine.Unit {
		if !enemy.IsContact() {
			return *enemy
		}
		likeliest, best := 0, -1
		for unitType, count := range counts {
			if count > best && v.Charts().CanStand(v.Map(), unitType, scenario.Standard, enemy.At) {
				likeliest, best = unitType, count
			}
		}
		kind := &types[likeliest]
		guess := engine.Unit{Type: likeliest, Force: enemy.Force, At: enemy.At, FireStrength: kind.MaxFireStrength()}
		if best > 0 && sizes[likeliest] != best*kind.Strength {
			guess.OwnStrength = sizes[likeliest] / best
			breakPoint := kind.MoraleBreak * guess.OwnStrength / kind.Strength
			guess.OwnMoraleBreak = &breakPoint
		}
		guess.Strength = guess.MaxStrength(kind)
		return guess
	}
}
