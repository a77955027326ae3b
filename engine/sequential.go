package engine

// carryOut runs a unit's standing order for as long as its points last, and tells whether anything came of it.
func (g *Game) carryOut(p *piece) (progress bool) {
	defer g.publish(p)
	var planned plan
	for p.Moves > 0 && !g.Ended {
		next, found := g.nextStep(p, &planned)
		if !found {
			break
		}
		if before := g.surprises; g.obstructed(p, next) {
			if p.Orders[0].Kind != Flee {
				g.reportPrivately(p, Event{Kind: Halted, At: next.to})
			}
			return progress || g.surprises != before
		}
		if !p.pay(next) {
			break
		}
		g.take(p, next)
		progress = true
	}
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

func (g *Game) resumeStandingOrders(sides Sides) {
	g.finishOrders(g.unitsOf(sides), func(kind Kind) bool { return kind != Flee })
}
