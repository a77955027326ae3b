package engine

// transfer puts units under another force. One whose stack stays behind goes to the nearest legal location.
func (g *Game) transfer(units []*piece, force int) {
	var changed, crowded []*piece
	for _, p := range units {
		if p.Force == force || !p.onMap() {
			continue
		}
		g.transferCargo(p, force)
		p.raise(g.eyesOf(force), identified)
		g.report(p, Event{Kind: Transferred, Text: g.forces[force].Title})
		g.lift(&p.Unit)
		for _, v := range g.views {
			v.forget(p.ID)
		}
		p.Force, p.Orders = force, nil
		changed = append(changed, p)
	}
	for _, p := range changed {
		if cell := g.ground.Index(p.At); g.hasRoom(&p.Unit, cell) && p.Carrier == 0 && !g.isForeignCity(g.SideOf(&p.Unit), cell) {
			g.setDown(p, p.At)
		} else {
			crowded = append(crowded, p)
		}
	}
	for _, p := range crowded {
		if at, found := g.nearestLegal(&p.Unit, p.At); found {
			g.setDown(p, at)
		} else {
			g.report(p, Event{Kind: Withdrew})
			p.leave(withdrawn)
		}
	}
	var placed []*piece
	for _, p := range changed {
		if p.onMap() {
			placed = append(placed, p)
		}
	}
	g.takeStock(g.forces[force].Side, placed)
	g.brief()
}

// transferCargo lets the passengers go over with their carrier.
func (g *Game) transferCargo(carrier *piece, force int) {
	for _, p := range g.cargoOf(carrier) {
		for _, v := range g.views {
			v.forget(p.ID)
		}
		p.Force, p.Orders = force, nil
		p.Detected, p.Identified = g.alwaysSeenBy(p), g.alwaysSeenBy(p)
	}
}
