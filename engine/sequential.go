package engine

import "slices"

// carryOut runs a unit's standing order, with those who share it, for as long as their points last, and tells whether
// anything came of it.
func (g *Game) carryOut(p *piece) (progress bool) {
	var (
		planned plan
		with    []*piece
	)
	for start := p.At; p.Moves > 0 && !g.status.Ended; progress = true {
		next, found := g.nextStep(p, &planned)
		if !found {
			break
		}
		next.with = g.escortFor(p, next.to)
		if before := g.surprises; g.obstructed(p, next) {
			if p.Orders[0].Kind != Flee {
				g.reportPrivately(p, Event{Kind: Halted, At: next.to})
			}
			progress = progress || g.surprises != before
			break
		}
		if !g.pay(p, next) {
			break
		}
		if g.take(p, next); g.tech.Stacks != nil {
			with = slices.DeleteFunc(append(g.piecesOf(next.with), p), func(q *piece) bool { return q.At == start })
		}
	}
	for _, q := range with {
		g.comeToRest(q)
	}
	g.publish(p)
	return progress
}

// finishOrders lets the units go on, again and again while one clears the way for another. Pursuers and escorts go
// last, so that they see where their targets went.
func (g *Game) finishOrders(units []*piece, wanted func(Kind) bool) {
	for progress := true; progress; {
		progress = false
		for _, following := range []bool{false, true} {
			for _, p := range units {
				if len(p.Orders) > 0 && wanted(p.Orders[0].Kind) && (p.Orders[0].Kind == Pursue) == following {
					progress = g.carryOut(p) || progress
				}
			}
		}
	}
}

func (g *Game) resumeStandingOrders(seats Seats) {
	g.finishOrders(g.unitsOf(seats), func(kind Kind) bool { return kind != Flee })
}
