package lint

import (
	"slices"

	"e2/engine"
	"e2/engine/scenario"
	"e2/lang/internal/diag"
)

// supply finds the units that start cut off, or else the missing source that is the cause for them all.
func (p *pass) supply() {
	if !p.Technology.Rules.Supply {
		return
	}
	supplies := func(m member) bool { return p.Technology.Types[m.Type].Supplies }
	if len(p.Supply) == 0 && !slices.ContainsFunc(p.members, supplies) {
		p.diags.Warnf(p.origins.Scenario, diag.NoSupplySource, "the supply rule is on, but %s has no source of supply, so no unit can ever attack", diag.Quote(p.Name)).
			Helpf("add supply LOCATION or a unit type that supplies, or take supply out of the rules")
		return
	}
	g := p.opening(p.Units, nil)
	for side := range p.Sides {
		// A view lists its units in the order of the deployment.
		troops := slices.DeleteFunc(slices.Clone(p.members[:len(p.Units)]), func(m member) bool { return p.SideOf(m.Force) != side })
		units := g.View(side).Friends()
		if len(units) > 1 && !slices.ContainsFunc(units, func(u *engine.Unit) bool { return !u.Unsupplied }) && !p.holdsDepot(g, side) {
			p.fault(troops[0], diag.StartsUnsupplied, "starts out of supply, like all %d units of %s, which controls no supply location", len(units), p.Sides[side].Name).
				Helpf("give one of its forces a supply location with control")
			continue
		}
		for i, u := range units {
			if u.Unsupplied {
				p.fault(troops[i], diag.StartsUnsupplied, "starts out of supply, so it cannot attack, fire or stay entrenched").
					Helpf("supply runs only over land that its side controls; join %v to a source with control", u.At)
			}
		}
	}
}

func (p *pass) holdsDepot(g *engine.Game, side int) bool {
	return slices.ContainsFunc(p.Supply, func(at scenario.Location) bool { return p.SideOf(g.Controller(at)) == side })
}

func (p *pass) morale() {
	for _, m := range p.members {
		if limit := p.Technology.Types[m.Type].MoraleBreak; p.Technology.Rules.Morale && m.Strength <= limit {
			p.fault(m, diag.StartsDemoralized, "starts demoralized: its strength of %d is not above its morale_break of %d", m.Strength, limit).
				Helpf("it will take no orders and flee; raise its strength, or lower morale_break")
		}
	}
}
