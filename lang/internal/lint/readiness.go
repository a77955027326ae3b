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
	deployed := slices.DeleteFunc(slices.Clone(p.members), func(m member) bool {
		usually, _ := p.Settles(m.If)
		return !m.deployed || !usually
	})
	supplied := engine.SuppliedAtStart(p.With(nil))
	for side := range p.Sides {
		var hungry []member
		anyFed := false
		for i, fed := range supplied {
			if m := &deployed[i]; p.SideOf(m.Force) == side {
				if anyFed = anyFed || fed; !fed {
					hungry = append(hungry, *m)
				}
			}
		}
		if len(hungry) > 1 && !anyFed && !p.holdsDepot(side) {
			p.fault(hungry[0], diag.StartsUnsupplied, "starts out of supply, like all %d units of %s, which controls no supply location", len(hungry), p.Sides[side].Name).
				Helpf("give one of its forces a supply location with control")
			continue
		}
		for _, m := range hungry {
			p.fault(m, diag.StartsUnsupplied, "starts out of supply, so it cannot attack, fire or stay entrenched").
				Helpf("supply runs only over land that its side controls; join %v to a source with control", m.At)
		}
	}
}

func (p *pass) holdsDepot(side int) bool {
	return slices.ContainsFunc(p.Supply, func(at scenario.Location) bool { return p.SideOf(p.grounds[0].Controller(at)) == side })
}

func (p *pass) morale() {
	for _, m := range p.members {
		if limit := m.MoraleBreak(&p.Technology.Types[m.Type]); p.Technology.Rules.Morale && m.Strength <= limit {
			p.fault(m, diag.StartsDemoralized, "starts demoralized: its strength of %d is not above its morale_break of %d", m.Strength, limit).
				Helpf("it will take no orders and flee; raise its strength, or lower morale_break")
		}
	}
}
