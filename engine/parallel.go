package engine

import (
	"cmp"
	"container/heap"

	"e2/engine/scenario"
)

// appointment is a unit's next step, or a stall, due when spent ÷ allowance of the turn has passed.
type appointment struct {
	piece            *piece
	step             step
	stall            bool
	spent, allowance scenario.Fixed
	lot              uint64
}

// agenda is a heap of appointments, soonest first.
type agenda []appointment

func (a agenda) Len() int      { return len(a) }
func (a agenda) Swap(i, j int) { a[i], a[j] = a[j], a[i] }
func (a agenda) Less(i, j int) bool {
	return cmp.Or(cmp.Compare(a[i].spent*a[j].allowance, a[j].spent*a[i].allowance), cmp.Compare(a[i].lot, a[j].lot)) < 0
}
func (a *agenda) Push(next any) { *a = append(*a, next.(appointment)) }
func (a *agenda) Pop() any {
	last := (*a)[len(*a)-1]
	*a = (*a)[:len(*a)-1]
	return last
}

// execute runs every queue in simulated time. Steps that would end after the turn come last, and are paid toward.
func (g *Game) execute(seats Seats) {
	var due agenda
	for _, p := range g.unitsOf(seats) {
		g.schedule(&due, p, false)
	}
	for len(due) > 0 && !g.status.Ended {
		now := heap.Pop(&due).(appointment)
		g.schedule(&due, now.piece, g.keep(now))
	}
}

func (g *Game) schedule(due *agenda, p *piece, stall bool) {
	defer g.publish(p)
	if p.Moves == 0 || p.Demoralized {
		return
	}
	next := appointment{piece: p, allowance: p.Allowance, stall: true}
	if !stall {
		var found bool
		next.step, found = g.nextStep(p, new(plan))
		next.stall = !found
	}
	if len(p.Orders) == 0 || p.Moves == 0 {
		return
	}
	next.spent = p.Allowance - p.Moves + scenario.One
	if !next.stall {
		next.spent = p.Allowance - p.Moves + p.due(next.step)
	}
	next.lot = g.luck(forPrecedence, uint64(p.ID))
	heap.Push(due, next)
}

// keep runs an appointment, and tells whether the unit was blocked and must stall.
func (g *Game) keep(now appointment) (blocked bool) {
	p := now.piece
	switch {
	case len(p.Orders) == 0: // it was beaten back or destroyed meanwhile
	case now.stall:
		p.Moves = max(p.Moves-scenario.One, 0)
	case !g.pay(p, now.step) || g.dropIfImpeded(p):
	case g.obstructed(p, now.step):
		return true
	default:
		g.take(p, now.step)
	}
	return false
}
