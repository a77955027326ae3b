package engine

import "e2/engine/scenario"

// ExitAt gives the best exit by which a unit may leave the map at a location, or nil. A unit leaves as soon as a move
// has brought it into an exit that also holds the move's destination, so it can pass through one on its way elsewhere.
func (v *View) ExitAt(u *Unit, at scenario.Location) *scenario.Exit { return v.exitFor(u, at, at) }

func (v *View) exitFor(u *Unit, at, destination scenario.Location) (best *scenario.Exit) {
	for i := range v.scenario.Exits {
		exit := &v.scenario.Exits[i]
		serves := exit.Areas.Contains(at) && exit.Areas.Contains(destination) && v.scenario.Includes(exit.Who, u.Force, u.Name, u.Formations)
		if serves && (best == nil || exit.Points > best.Points) {
			best = exit
		}
	}
	return best
}

// tryExit takes a unit that is moving to a destination off the map, if it stands in its exit.
func (g *Game) tryExit(p *piece, destination scenario.Location) (left bool) {
	exit := g.viewOf(p).exitFor(&p.Unit, p.At, destination)
	if exit == nil {
		return false
	}
	g.surprises++
	g.status.Tallies[g.SideOf(&p.Unit)].Exits += int64(exit.Points)
	g.report(p, Event{Kind: Exited, Amount: exit.Points})
	g.remove(p, exited)
	return true
}
