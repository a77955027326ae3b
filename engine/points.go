package engine

import (
	"slices"

	"e2/engine/scenario"
)

// due is what is left to pay for a step.
func (p *piece) due(next step) scenario.Fixed { return max(next.cost-p.Orders[0].Paid, 0) }

// pay settles a step if the unit can afford it, and else pays what it has toward it. Stacks and volleys take a step
// whole or not at all.
func (g *Game) pay(p *piece, next step) (settled bool) {
	order, due := &p.Orders[0], p.due(next)
	if order.Kind.is(walking) && g.TakesWholeSteps() && !g.isLaunched(&p.Unit) {
		party := append(g.piecesOf(next.with), p)
		if slices.ContainsFunc(party, func(q *piece) bool { return !g.affords(&q.Unit, next.to) }) {
			return false
		}
		for _, q := range party {
			q.use(min(g.stepCost(&q.Unit, next.to), q.Moves))
		}
		return true
	}
	if settled = due <= p.Moves; settled {
		order.Paid = 0
	} else {
		order.Paid += p.Moves
	}
	p.use(min(due, p.Moves))
	return settled
}

// TakesWholeSteps tells a technology in which no points are paid ahead toward a step.
func (f *field) TakesWholeSteps() bool { return f.tech.Stacks != nil || f.combat.joint }

// affords lets a unit that has all its points take any one step.
func (b *board) affords(u *Unit, to scenario.Location) bool {
	return u.Moves > 0 && (u.Moves == u.Allowance || u.Moves >= b.stepCost(u, to))
}

func (p *piece) use(points scenario.Fixed) {
	p.Moves, p.Used, p.lastPaid = p.Moves-points, p.Used+points, points
}

// stepCost is that of a step to a neighbour, or of an attack on a unit's own location.
func (b *board) stepCost(u *Unit, to scenario.Location) scenario.Fixed {
	if to == u.At {
		return VolleyCost
	}
	cost, _ := b.price(u, u.At, to)
	return cost
}

// Allowance gives a unit's points for a turn in some weather.
func (f *field) Allowance(u *Unit, sky scenario.Weather) scenario.Fixed {
	kind := f.typeOf(u)
	speed, weather := kind.SpeedIn(u.Mode), [...]int{sky.LandMove, sky.SeaMove, sky.SeaMove}[kind.ClassIn(u.Mode)]
	if kind.CrippledSpeed > 0 && 2*u.Strength <= u.MaxStrength(kind) {
		speed = min(speed, kind.CrippledSpeed)
	}
	return scenario.Whole(speed).Scale(10+weather, 10)
}

func (f *field) allowance(u *Unit) scenario.Fixed { return f.Allowance(u, *f.status.skyAt(u.At)) }

// allot gives a unit its points for a turn.
func (g *Game) allot(p *piece) {
	p.Allowance = g.allowance(&p.Unit)
	p.Moves = p.Allowance
}
