package nation

import (
	"slices"

	"e2/engine/scenario"
)

// defend buys what the garrisons lack, for the worthiest first.
func (b *budget) defend() {
	estates := slices.Clone(b.estates)
	slices.SortStableFunc(estates, func(x, y *site) int { return y.worth - x.worth })
	for _, s := range estates {
		lacking := b.garrison(s, nil) - b.friendsAt(s.cell, scenario.Land).defense
		if !s.vital && lacking > 2*b.output(s) {
			continue
		}
		for lacking > b.soldier.defense/4 {
			// Where the factories are the limit, the strongest is better than the cheapest.
			each := b.funds / max(min(b.slots(s), lacking/max(b.soldier.defense, 1)+1), 1)
			crowded := lacking > b.slots(s)*b.soldier.defense
			unitType := b.choose(s, b.funds, func(k *kind, _ int) int {
				switch {
				case !b.meets(k, scenario.Land) || k.Missile != nil:
					return 0
				case k.role == flier && 100*b.have[flier] >= b.AirShare*(b.have[trooper]+b.have[flier]):
					return 0 // they could not march off when the danger has passed
				case crowded:
					return 1000 * k.defense / max(k.worth, each)
				}
				return 1000 * k.defense / k.worth
			})
			if unitType < 0 || !b.buy(s, unitType) {
				break
			}
			lacking -= max(b.kinds[unitType].defense, 1)
		}
	}
}

// keepShare buys ships or aircraft until they are some percentage of its forces. It tells whether any funds are
// free, and not being saved for one.
func (b *budget) keepShare(arm role, percent int) bool {
	for {
		total := b.funds + b.have[trooper] + b.have[warship] + b.have[flier]
		lacking := min(total*percent/100-b.have[arm], b.funds+b.income/2)
		bought := false
		for _, s := range b.estates {
			unitType := b.choose(s, lacking, func(k *kind, unitType int) int { return b.merit(arm, s, k, unitType) })
			if unitType < 0 {
				continue
			}
			if b.kinds[unitType].worth > b.funds {
				return b.isPressed()
			}
			if bought = b.buy(s, unitType); bought {
				break
			}
		}
		if !bought {
			return true
		}
	}
}

func (b *budget) isPressed() bool {
	return slices.ContainsFunc(b.estates, func(s *site) bool { return b.danger[scenario.Land][s.cell] > 0 && s.Works[scenario.Factories] > 0 })
}

// merit is a type's might for its price. It falls with the worth of those that the force has, so that it keeps a mix.
func (b *budget) merit(arm role, s *site, k *kind, unitType int) int {
	if k.role != arm || k.Speed == 0 || k.Missile != nil || arm == warship && !b.isOnOpenSea(s, k) || arm == flier && !b.hasUseFor(s, unitType) {
		return 0
	}
	merit := 2*k.attack + k.defense
	switch {
	case k.Sweeps > 0 && b.unexplained[b.force] > 0 && b.count[unitType] < 3:
		merit *= 3
	case k.Bombards, k.Stealthy, k.Bombs > 0:
		merit = merit * 3 / 2
	case k.Hold != nil && b.have[flier] > (1+b.count[unitType])*k.Hold.Units*k.worth:
		merit *= 2
	}
	return 1000 * merit * (4 + k.Speed) / k.worth * (b.have[arm] + k.worth) / (b.have[arm] + k.worth + 3*b.count[unitType]*k.worth)
}

// hasUseFor tells whether aircraft from a territory could get to the war, or aboard a carrier there.
func (b *budget) hasUseFor(from *site, unitType int) bool {
	for u := range b.v.Stack(from.At) {
		if u.Force == b.force && b.v.Carries(u.Type, unitType) && b.v.Load(u)+b.count[unitType]/4 < b.v.Capacity(u) {
			return true
		}
	}
	k := &b.kinds[unitType]
	return !k.MustLand || slices.ContainsFunc(b.sites, func(s *site) bool {
		return !s.ours && !b.isNeutral(s.Owner) && b.steps(from.cell, s.cell) <= 2*k.Speed
	})
}

// isOnOpenSea tells a port from which ships can reach an enemy's.
func (b *budget) isOnOpenSea(port *site, k *kind) bool {
	return slices.ContainsFunc(b.sites, func(s *site) bool { return !s.ours && k.gait.joins(port.cell, s.cell) }) ||
		slices.ContainsFunc(b.hosts, func(h *host) bool { return k.gait.joins(port.cell, h.cell) })
}

// navalShare is the percentage of its forces that should be warships: more as it depends on ferries.
func (b *budget) navalShare() int {
	if b.Careless {
		return 10
	}
	return min(4+100*b.have[ferry]/(b.have[ferry]+b.have[trooper]+1), 25)
}

// buyFerries builds them for the troops that wait, at the yard that is nearest to those.
func (b *budget) buyFerries() {
	if b.barge == nil || b.barge.Price == 0 {
		return
	}
	if b.barge.alien {
		b.guessLackingFerries()
	}
	bargeType, limit := b.tech.TypeIndex(b.barge.Name), b.funds/3
	for _, port := range b.sites {
		for b.ferriesLacking[port.cell] > 0 && (b.funds > limit || b.have[ferry] == 0) && b.have[ferry] < b.have[trooper] {
			yard, found := bestOf(b.estates, func(s *site) int {
				voyage := b.distance(b.barge.gait, s.cell, port.cell)
				if voyage > 3*b.barge.pace || b.choose(s, b.funds, func(k *kind, _ int) int { return truth(k == b.barge) }) < 0 {
					return 0
				}
				return far - voyage
			})
			if !found || !b.buy(yard, bargeType) {
				isBusy := b.ferriesLacking[port.cell] > 2*b.barge.Hold.Units && b.slots(port) == 0
				if isOneShort := port.Works[scenario.Factories]+2 == b.barge.Price; port.Owner == b.force && (isBusy || isOneShort) {
					b.construct(port, scenario.Factories)
				}
				break
			}
			b.ferriesLacking[port.cell] -= b.barge.Hold.Units
		}
	}
}

// guessLackingFerries is for those that others sail: a third of the troops should fit, if any site lies overseas.
func (b *budget) guessLackingFerries() {
	clear(b.ferriesLacking)
	for _, port := range b.estates {
		isOverseas := func(s *site) bool { return !s.ours && !b.soldier.gait.joins(port.cell, s.cell) }
		if b.barge.gait.stands[port.cell] && b.m.IsCoast(port.At) && b.slots(port) > 0 && slices.ContainsFunc(b.sites, isOverseas) {
			b.ferriesLacking[port.cell] = b.have[trooper]/b.soldier.worth/3 - b.have[ferry]/b.barge.worth*b.barge.Hold.Units
			return
		}
	}
}

// buyTroops fills the factories, those nearest to the war first. The more it has to spend on each, the dearer the types.
func (b *budget) buyTroops() {
	for _, s := range b.estates {
		if b.isGlutted(s) {
			continue
		}
		for {
			slots := 0
			for _, each := range b.estates {
				slots += b.slots(each)
			}
			each := b.funds / max(slots, 1)
			mix := 2 - truth(b.Farsighted)
			unitType := b.choose(s, b.funds, func(k *kind, unitType int) int {
				if k.role != trooper || k.Speed == 0 {
					return 0
				}
				merit := 1000 * (2*k.attack + k.defense) * (4 + k.Speed) / max(k.worth, each)
				if b.tech.Cities != nil && !k.Captures {
					merit /= 2
				}
				return merit * (b.have[trooper] + k.worth) / (b.have[trooper] + k.worth + b.count[unitType]*k.worth*mix/2)
			})
			if unitType < 0 || !b.buy(s, unitType) {
				break
			}
		}
	}
}

// isGlutted tells a territory whose new troops would only join the many that wait for a ferry.
func (b *budget) isGlutted(s *site) bool {
	const many = 8
	waiting := 0
	for _, port := range b.sites {
		if b.soldier.gait.joins(s.cell, port.cell) {
			if !port.ours && !b.isNeutral(port.Owner) {
				return false
			}
			waiting += b.ferriesLacking[port.cell]
		}
	}
	return waiting > many
}
