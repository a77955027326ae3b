package engine

import (
	"math/bits"

	"e2/engine/scenario"
)

// Factor is one of the twelve modifiers of damage.
type Factor uint8

const (
	HandicapFactor Factor = iota
	EfficiencyFactor
	UnitFactor
	TerrainFactor
	RiverFactor
	EdgeFactor
	ModeFactor
	DisorderFactor
	WeatherFactor
	OwnFatigueFactor
	TargetFatigueFactor
	VarianceFactor
	factorCount
)

func (f Factor) String() string {
	return [factorCount]string{
		"handicap", "efficiency", "unit types", "terrain", "river", "edge", "mode", "disorder", "weather", "own fatigue",
		"target's fatigue", "variance",
	}[f]
}

// Blow is the damage that one unit does to another, with all that goes into it. The rules, the screen and the
// computer share this one calculation.
type Blow struct {
	// Strength ÷ Divisor is the strength that strikes.
	Strength, Divisor int
	Effectiveness     int
	// Modifiers are indexed by Factor. Variance is 0 until the blow falls.
	Modifiers [factorCount]int
	// Fitness is the zero one without an economy.
	Fitness Fitness
}

// Damage multiplies the factors exactly and rounds once, halves up.
func (b *Blow) Damage() int {
	// The limits on strength keep the divisor within 64 bits; the product needs 128.
	factors, divisor := uint64(1), uint64(100*b.Divisor)
	for _, modifier := range b.Modifiers {
		factors *= uint64(10 + modifier)
		divisor *= 10
	}
	high, low := bits.Mul64(uint64(b.Strength)*uint64(b.Effectiveness)*b.Fitness.millionths(), factors)
	millionths, _ := bits.Div64(high, low, divisor)
	return int((millionths + million/2) / million)
}

// Exchange gives the two blows between an attacker and one of so many defenders. Neither may be a contact.
func (b *board) Exchange(attacker, defender *Unit, defenders int) (dealt, taken Blow) {
	dealt = b.assaultBlow(attacker, defender)
	dealt.Divisor = defenders
	return dealt, b.returnBlow(defender, attacker)
}

func (b *board) assaultBlow(attacker, defender *Unit) Blow {
	dealt := b.blow(attacker, defender, scenario.CombatChart, b.status.skyAt(defender.At).Attack)
	b.shelter(&dealt, attacker, defender, scenario.CombatTerrainChart)
	return dealt
}

func (b *board) returnBlow(defender, attacker *Unit) Blow {
	taken := b.blow(defender, attacker, scenario.CombatChart, b.status.skyAt(defender.At).Defend)
	taken.Modifiers[ModeFactor], taken.Modifiers[DisorderFactor] = b.posture(defender)
	return taken
}

// Shot gives the blow of a hit by a unit that has ranged fire. The target may not be a contact.
func (b *board) Shot(firer, target *Unit) Blow {
	shot := b.blow(firer, target, scenario.FireChart, b.status.skyAt(target.At).Fire)
	shot.Strength, shot.Divisor = firer.FireStrength*firer.Strength, firer.MaxStrength(b.typeOf(firer))
	b.shelter(&shot, firer, target, scenario.FireTerrainChart)
	return shot
}

func (b *board) blow(from, to *Unit, chart scenario.Chart, weather int) Blow {
	handicap, efficiency := b.skill(from.Force)
	return Blow{Strength: from.Strength, Divisor: 1, Effectiveness: b.tech.Combat.Effectiveness, Fitness: b.Fitness(from), Modifiers: [factorCount]int{
		HandicapFactor:      handicap,
		EfficiencyFactor:    efficiency,
		UnitFactor:          b.charts.Modifier(chart, from.Type, to.Type),
		WeatherFactor:       weather,
		OwnFatigueFactor:    -from.Fatigue,
		TargetFatigueFactor: to.Fatigue,
	}}
}

// shelter adds what the ground and the defender's posture do to a blow against it.
func (b *board) shelter(blow *Blow, from, defender *Unit, chart scenario.Chart) {
	blow.Modifiers[TerrainFactor], blow.Modifiers[RiverFactor] = b.groundModifiers(chart, from, b.ground.Index(defender.At))
	blow.Modifiers[EdgeFactor] = b.EdgeModifier(chart, from.Type, from.At, defender.At)
	mode, disorder := b.posture(defender)
	blow.Modifiers[ModeFactor], blow.Modifiers[DisorderFactor] = -mode, -disorder
}

// posture gives a defender's two modifiers that count for what it deals and against what it takes.
func (f *field) posture(defender *Unit) (mode, disorder int) {
	switch defender.defendsAs() {
	case scenario.Entrenched:
		mode = f.tech.Combat.Entrenched
	case scenario.InTransit:
		mode = f.tech.Combat.Transit
	}
	if defender.Disordered() {
		disorder = f.tech.Combat.Disorder
	}
	return mode, disorder
}

func (b *board) groundModifiers(chart scenario.Chart, from *Unit, cell int) (terrain, river int) {
	return b.charts.Modifier(chart, from.Type, int(b.ground.Cells[cell])),
		int(b.charts.NetworkEntry(chart, from.Type, b.ground.Networks[cell]&scenario.Water).Value)
}

func (b *board) groundAllows(chart scenario.Chart, from *Unit, cell int) bool {
	terrain, river := b.groundModifiers(chart, from, cell)
	return terrain != scenario.No && river != scenario.No
}
