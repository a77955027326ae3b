package ai

import (
	"math/big"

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
	made := &values{types: make([]typeValues, len(s.Technology.Types))}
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
	for _, u := range v.Friends() {
		army, bounties = army+made.types[u.Type].worth, bounties+int64(s.Victory.Values[u.Type])
	}
	// All the points at stake are taken to be worth as much as two armies.
	by := s.Victory.Scoring[v.Side()]
	stake := 2*bounties*int64(by.Kills) + int64(len(v.Map().Cells)*by.Control)/2
	for _, objective := range s.Objectives {
		stake += payout(objective, turnsLeft(v)) * int64(by.Objectives)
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
	power := max(t.melee+2*t.fire, 25*int64(kind.Strength))
	t.worth = new(big.Int).Sqrt(big.NewInt(100 * int64(kind.Strength-kind.KillLevel) * power)).Int64()
	return t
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
// could stand where it does.
func (w *values) guesser(v *engine.View) func(*engine.Unit) engine.Unit {
	types := v.Scenario().Technology.Types
	counts := make([]int, len(types))
	for _, u := range v.Friends() {
		counts[u.Type]++
	}
	for _, u := range v.Enemies() {
		if !u.IsContact() {
			counts[u.Type] += 2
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
		return engine.Unit{Type: likeliest, Force: enemy.Force, At: enemy.At, Strength: kind.Strength, FireStrength: kind.MaxFireStrength()}
	}
}
