package engine

import (
	"slices"

	"e2/engine/internal/integer"
	"e2/engine/scenario"
)

// lurks tells a stealthy unit that has not fought or been found since its turn began.
func (f *field) lurks(u *Unit) bool { return !u.IsContact() && f.typeOf(u).Stealthy && !u.Exposed }

func (g *Game) expose(p *piece) {
	if g.lurks(&p.Unit) {
		p.Exposed = true
		g.surprises++
		g.lookAround(p)
		g.publish(p)
	}
}

func (f *field) maySweep(u *Unit) bool { return f.typeOf(u).Sweeps > 0 && !u.Sortied && u.Carrier == 0 }

func (v *View) sweepingObjection(units []*Unit) string {
	switch {
	case !slices.ContainsFunc(units, func(u *Unit) bool { return v.typeOf(u).Sweeps > 0 }):
		return "cannot sweep"
	case !slices.ContainsFunc(units, v.maySweep):
		return "cannot sweep again in this turn"
	}
	return ""
}

// sweep has those of some units that can search their location, or without layers those around it too.
func (g *Game) sweep(units []*piece) {
	units = slices.DeleteFunc(units, func(p *piece) bool { return !g.maySweep(&p.Unit) })
	searched, found := []scenario.Location{units[0].At}, 0
	if !g.layered {
		searched = g.beside(units[0].At)
	}
	for _, p := range units {
		p.Sortied, p.LastActive = true, g.status.TurnNumber
		g.publish(p)
		// Luck is drawn even where nothing lurks, or an undo that is still offered would tell.
		luck := g.luck(forSweeps, uint64(p.ID))
		for _, at := range searched {
			for _, q := range g.piecesAt(at) {
				if g.lurks(&q.Unit) && q.Carrier == 0 && g.SideOf(&q.Unit) != g.SideOf(&p.Unit) && integer.Scramble(luck^uint64(q.ID))%100 < uint64(g.typeOf(&p.Unit).Sweeps) {
					g.expose(q)
					g.identify(g.eyesOf(p.Force), q)
					found++
				}
			}
		}
	}
	g.reportPrivately(units[0], Event{Kind: Swept, Amount: found})
}
