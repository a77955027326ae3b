package engine

import (
	"slices"

	"e2/engine/scenario"
)

// shoot is one shot of ranged fire. The units at the target are tried in turn until one is hit.
func (g *Game) shoot(firer *piece, order *Order) {
	weapon := g.typeOf(&firer.Unit).Fire
	at, _ := g.viewOf(firer).aim(order)
	firer.LastActive = g.status.TurnNumber
	g.report(firer, Event{Kind: Fired, From: firer.At, At: at})
	targets := g.unsheltered(at)
	if aimed := slices.IndexFunc(targets, func(p *piece) bool { return p.ID == order.Target }); aimed > 0 {
		targets = slices.Concat(targets[aimed:aimed+1], targets[:aimed], targets[aimed+1:])
	}
	for _, target := range targets {
		if g.succeeds(forAccuracy, firer, weapon.Accuracy) {
			g.wound(target, g.strike(firer, g.Shot(&firer.Unit, &target.Unit)), firer.Force)
			break
		}
	}
	firer.FireStrength = max(firer.FireStrength-weapon.Depletion, 0)
}

// aim gives the location that a fire order points at now. Only in parallel play does it follow its target.
func (v *View) aim(order *Order) (scenario.Location, bool) {
	if order.Target == 0 || order.Begun && v.sequencing == Sequential {
		return order.At, true
	}
	if target := v.byID[order.Target]; target != nil {
		return target.At, true
	}
	return scenario.Nowhere(), false
}
