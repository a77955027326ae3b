package engine

import (
	"e2/engine/scenario"
)

// Toll is the cost of a step with all that goes into it.
type Toll struct {
	// Ground is the cost of the network that the step goes Along, or with none that of the terrain plus Barrier.
	Ground, Barrier scenario.Fixed
	Along           scenario.Network
	// Edge is what the kinds of edge that it has Crossed add.
	Edge                       scenario.Fixed
	Crossed                    scenario.EdgeSet
	Diagonal, Zone, Disordered bool
	// Cheapest marks boarding or a bombardment, for which Ground is the unit's cheapest step.
	Cheapest bool
}

// Cost multiplies the factors, rounding once.
func (t Toll) Cost() scenario.Fixed {
	return withFactors(t.Ground+t.Edge, t.Diagonal, t.Zone, t.Disordered)
}

// Toll explains what a step between adjacent locations on the map costs a unit, or a changed copy of one.
func (b *board) Toll(u *Unit, from, to scenario.Location) (toll Toll, open bool) {
	left, entered, g := b.ground.Index(from), b.ground.Index(to), b.gaitOf(u.Type, u.Mode)
	toll = Toll{Diagonal: b.isLonger(from, to), Zone: b.touchesZone(u, left, entered), Disordered: u.Disordered()}
	if toll.Ground, toll.Along, open = b.groundCost(g, left, entered, b.ground.Layout.IsDiagonal(from, to)); toll.Along == 0 {
		toll.Barrier = toll.Ground - scenario.Fixed(g.terrain[b.ground.Cells[entered]].Value)
	}
	if cost, opened := b.reprice(u, entered, toll.Ground, open); opened && !open {
		toll.Ground, toll.Barrier, toll.Cheapest, open = cost, 0, true, true
	}
	var passable bool
	toll.Edge, toll.Crossed, passable = b.edgeToll(g, from, to)
	return toll, open && passable && !b.forbidsAttack(u, from, to)
}

// StartsDemoralized tells whether a unit is too weak to take orders when it enters the game.
func (f *field) StartsDemoralized(u scenario.Unit) bool { return f.startsDemoralized(u) }

// Berth gives the location at which a unit would arrive as a reinforcement for the wanted one.
func (b *board) Berth(u *Unit, wanted scenario.Location) (scenario.Location, bool) {
	return b.nearestLegal(u, wanted)
}

// Objection tells why a command would be refused to a changed copy of a unit, whoever's turn it is. It completes a
// sentence that starts with the unit's name, or is empty.
func (v *View) Objection(u *Unit, command Command) string {
	_, reason := v.objectionAmong([]*Unit{u}, command)
	return reason
}

// Aftermath holds the chances, of 0..1, of what a loss does to a unit.
type Aftermath struct {
	Destroyed, Demoralized float64
	// Retreats is for a defender in a combat, and supposes that it has somewhere to go.
	Retreats float64
}

// Aftermath tells what follows if a unit loses so much strength, having dealt so much itself.
func (f *field) Aftermath(u *Unit, lost, dealt int) Aftermath {
	after, spread := *u, f.tech.Combat.Variance
	if after.Strength -= lost; f.isSpent(&after) {
		return Aftermath{Destroyed: 1}
	}
	broken := 0
	for luck := -spread; luck <= spread; luck++ {
		if u.Demoralized || lost > 0 && f.tech.Rules.Morale && f.breaksWith(&after, luck) {
			broken++
		}
	}
	a := Aftermath{Demoralized: float64(broken) / float64(2*spread+1)}
	if a.Retreats = a.Demoralized; f.isBeaten(u.Strength, lost, dealt) {
		a.Retreats = 1
	}
	return a
}

// Refuge gives the location to which a unit would retreat from an attacker's.
func (b *board) Refuge(u *Unit, attacker scenario.Location) (scenario.Location, bool) {
	return b.farthestStep(u, func(at scenario.Location) scenario.Fixed { return b.ground.Distance(attacker, at) })
}
