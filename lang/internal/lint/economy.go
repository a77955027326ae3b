package lint

import (
	"slices"

	"e2/engine/scenario"
	"e2/lang/internal/diag"
)

// economy finds what can never be bought.
func (p *pass) economy() {
	economy, types := p.Technology.Economy, p.Technology.Types
	priced := slices.IndexFunc(types, func(kind scenario.UnitType) bool { return kind.Price > 0 })
	switch {
	case economy == nil && priced >= 0:
		p.diags.Warnf(p.origins.Types[priced], diag.IdleFigure, "%s has a price, and the technology has no economy in which to pay it", types[priced].Name).
			Helpf("add cities and economy to the technology")
	case economy != nil && priced < 0:
		p.diags.Warnf(p.origins.Scenario, diag.IdleFigure, "%s has an economy, and no unit type has a price", diag.Quote(p.Name)).Helpf("add price N to the types that can be bought")
	case economy != nil:
		factories := economy.Factory.Most
		for _, t := range p.Territories {
			factories = max(factories, t.Works[scenario.Factories])
		}
		for i, kind := range types {
			if kind.Price > factories+1 || kind.Price > 0 && factories == 0 {
				p.diags.Warnf(p.origins.Types[i], diag.IdleFigure, "%s can never be bought: it takes %d factories, and no territory can have more than %d", kind.Name, max(kind.Price-1, 1), factories).
					Helpf("lower its price, or raise most in the economy's factory")
				return
			}
		}
	}
}

// volleys finds figures that the kind of combat does not read, and combat that has none to read.
func (p *pass) volleys() {
	types := p.Technology.Types
	switch armed := slices.IndexFunc(types, func(kind scenario.UnitType) bool { return kind.Attack > 0 }); {
	case p.Technology.Combat.Volley && armed < 0:
		p.diags.Warnf(p.origins.Scenario, diag.IdleFigure, "combat is by volleys, and no unit type has an attack, so none can fight").
			Helpf("give the types attack and defense, their chances in percent to hit")
	case !p.Technology.Combat.Volley && armed >= 0 && p.Technology.Economy == nil: // a blockade goes by it too
		p.diags.Warnf(p.origins.Types[armed], diag.IdleFigure, "the attack of %s counts only in a volley, and this technology has none", types[armed].Name).
			Helpf("add combat { volley }; in a duel the word belongs inside duel { … }")
	}
}

// holds finds cargo that is too heavy for all that are said to carry it.
func (p *pass) holds() {
	types := p.Technology.Types
	for cargo := range types {
		roomiest := 0
		for carrier := range types {
			if types[cargo].Weight > 0 && p.Technology.Carries(carrier, cargo) {
				roomiest = max(roomiest, types[carrier].Hold.Units)
			}
		}
		if roomiest > 0 && roomiest < types[cargo].Weight {
			p.diags.Warnf(p.origins.Types[cargo], diag.IdleFigure, "%s can never be carried: it weighs %d, and the largest hold for it takes %d", types[cargo].Name, types[cargo].Weight, roomiest).
				Helpf("lower its weight, or raise a carries")
		}
	}
}

// landings finds aircraft that must land and start too far from anywhere to do so.
func (p *pass) landings() {
	if !slices.ContainsFunc(p.members, func(m member) bool { return p.Technology.Types[m.Type].MustLand }) {
		return
	}
	homes := make([][]scenario.Location, len(p.Sides))
	for cell, force := range p.Control {
		if at := p.Map.Location(cell); force != 0 && p.Technology.IsCity(p.Map, at) {
			homes[p.SideOf(int(force)-1)] = append(homes[p.SideOf(int(force)-1)], at)
		}
	}
	for _, m := range p.members {
		kind := &p.Technology.Types[m.Type]
		if !kind.MustLand || !m.deployed {
			continue
		}
		reach := kind.Speed
		if p.Sides[p.SideOf(m.Force)].Neutral {
			reach = 0
		}
		isBase := func(other member) bool {
			if other.Force == m.Force && p.Technology.Carries(other.Type, m.Type) {
				return p.Map.Steps(m.At, other.At) <= reach+min(reach, 1)*p.Technology.Types[other.Type].Speed
			}
			return p.SideOf(other.Force) == p.SideOf(m.Force) && p.Technology.Types[other.Type].Captures && p.Technology.IsCity(p.Map, other.At) && p.Map.Steps(m.At, other.At) <= reach
		}
		if !slices.ContainsFunc(homes[p.SideOf(m.Force)], func(at scenario.Location) bool { return p.Map.Steps(m.At, at) <= reach }) && !slices.ContainsFunc(p.members, isBase) {
			p.fault(m, diag.NoWay, "must land, and has no city or carrier of its side within reach, so it is lost on its first turn").Helpf("deploy it in a city or on a carrier")
		}
	}
}

// strandedCapitals finds one to which no enemy captor could come, on foot or carried, from any enemy city or unit.
func (p *pass) strandedCapitals() {
	for _, t := range p.Territories {
		if side := p.SideOf(int(p.Control[p.Map.Index(t.At)]) - 1); t.Capital && !p.Sides[side].Neutral && !p.canBeInvaded(t.At, side) {
			p.diags.Warnf(p.origins.Territories[t.At], diag.Unconquerable, "no enemy that takes cities can get to the capital at %v, on foot or carried", t.At).
				Helpf("open a way to it: a ship lands troops only where both can be")
			return
		}
	}
}

func (p *pass) canBeInvaded(capital scenario.Location, side int) bool {
	type traveller struct {
		at       scenario.Location
		unitType int
	}
	starts := map[scenario.Location]bool{}
	for _, m := range p.members {
		starts[m.At] = starts[m.At] || p.SideOf(m.Force) != side
	}
	types, seen := p.Technology.Types, map[traveller]bool{}
	var open []traveller
	visit := func(at scenario.Location, unitType int) {
		if next := (traveller{at, unitType}); !seen[next] {
			seen[next], open = true, append(open, next)
		}
	}
	for unitType := range types {
		if types[unitType].Captures && p.canStand(unitType, scenario.Standard, capital) {
			visit(capital, unitType)
		}
	}
	// The search runs back from the capital, changing between troops and what carries them.
	const most = 200_000
	for ; len(open) > 0 && len(seen) < most; open = open[1:] {
		here := open[0]
		owner := p.SideOf(int(p.Control[p.Map.Index(here.at)]) - 1)
		if starts[here.at] || owner != scenario.Nobody && owner != side && p.Technology.IsCity(p.Map, here.at) {
			return true
		}
		transfers := []scenario.Location{here.at}
		for from := range p.Map.Neighbours(here.at) {
			if _, passable := p.stepCost(here.unitType, scenario.Standard, from, here.at); passable && p.canStand(here.unitType, scenario.Standard, from) {
				visit(from, here.unitType)
			}
			if !p.Technology.HasLayers() {
				transfers = append(transfers, from)
			}
		}
		for other := range types {
			if !p.Technology.Carries(other, here.unitType) && !(types[other].Captures && p.Technology.Carries(here.unitType, other)) {
				continue
			}
			for _, at := range transfers {
				if p.canStand(other, scenario.Standard, at) {
					visit(at, other)
				}
			}
		}
	}
	return len(open) > 0
}
