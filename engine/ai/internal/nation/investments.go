package nation

import (
	"e2/engine"
	"e2/engine/scenario"
)

// horizon is within how many turns an investment must pay for itself.
func (b *budget) horizon() int {
	turns := 8
	if b.Farsighted {
		turns = 12
	}
	if b.isPressed() {
		turns /= 2
	}
	return min(turns, b.turnsLeft()/2)
}

func (b *budget) improve(which int) bool {
	return b.pay(engine.Command{Kind: engine.Improve, Type: scenario.MultipleNames()[which], Force: b.s.Forces[b.force].Name})
}

// rise is what the next round of research adds to a multiple, in hundredths.
func (b *budget) rise(which int) int {
	now := b.v.Nations()[b.force].Multiples[which]
	return int(b.tech.Economy.Improved(now) - now)
}

func (b *budget) improveIndustry() {
	price, keep := int(scenario.Whole(b.tech.Economy.ResearchPrice)), b.funds/3
	for (b.funds-price >= keep || b.funds < 2*price && !b.isPressed()) && b.rise(scenario.Industry)*b.v.Holdings(b.force)*b.horizon() >= price && b.improve(scenario.Industry) {
	}
}

// improveLevels researches where that adds more might than the same price in new units, which need upkeep too.
func (b *budget) improveLevels() {
	price, keep := int(scenario.Whole(b.tech.Economy.ResearchPrice)), b.funds/2
	for class, arm := range []role{scenario.Land: trooper, scenario.Sea: warship, scenario.Air: flier} {
		// Might goes by the root of a level, and the units to come are taken to be as many again.
		for b.funds-price >= keep {
			level := max(int(b.v.Nations()[b.force].Multiples[class]), 1)
			if b.have[arm]*b.rise(class)/level < price || !b.improve(class) {
				break
			}
		}
	}
}

// mountGuns adds one where bombs have fallen: at the territory that has lost works, or else the richest in their reach.
func (b *budget) mountGuns() {
	if b.v.Account(b.force).Cycle.Bombed == 0 || b.tech.Economy.FlakAccuracy == 0 {
		return
	}
	radius := 0
	for _, k := range b.kinds {
		radius = max(radius, k.Speed*min(k.Bombs, 1))
	}
	target, found := bestOf(b.estates, func(s *site) int {
		nearest := far
		for _, base := range b.sites {
			if !base.ours && !b.isNeutral(base.Owner) {
				nearest = min(nearest, b.steps(s.cell, base.cell))
			}
		}
		if nearest > radius || b.tech.Economy.Flak.Price(s.Works[scenario.Guns]) > s.Value {
			return 0
		}
		if b.works[s.cell][scenario.Factories] > s.Works[scenario.Factories] || b.works[s.cell][scenario.Guns] > s.Works[scenario.Guns] {
			return far
		}
		return s.worth / nearest / (1 + s.Works[scenario.Guns])
	})
	if found {
		b.construct(target, scenario.Guns)
	}
}

// buildFactory adds to the factories near the war, until they can make most of what the force can pay for.
func (b *budget) buildFactory() {
	const longEnough = 6
	if b.turnsLeft() < longEnough {
		return
	}
	each := b.soldier.worth * 3 / 2
	if b.Farsighted {
		each = b.soldier.worth
	}
	for keep := b.funds / 2; len(b.estates) > 0; {
		best, capacity := b.draws[b.estates[0].cell], 0
		for _, s := range b.estates {
			capacity += s.Works[scenario.Factories] * each * (b.draws[s.cell] + 1) / (best + 1)
		}
		terms := b.tech.Economy.Factory
		s, found := bestOf(b.estates, func(s *site) int {
			if s.Works[scenario.Factories] >= terms.Most || b.exposure(scenario.Land, s.cell, b.friendsAt(s.cell, scenario.Land).defense) > 0 {
				return 0
			}
			// The first is dear, but the next ones are cheap.
			price := terms.Price(s.Works[scenario.Factories])
			if s.Works[scenario.Factories] == 0 {
				price = (price + terms.Price(1) + terms.Price(2)) / 3
			}
			return 1 + b.draws[s.cell]/(price+4)
		})
		if !found || capacity >= b.income-int(b.v.Forecast(b.force).Upkeep) {
			return
		}
		if price := int(scenario.Whole(terms.Price(s.Works[scenario.Factories]))); b.funds-price < keep && capacity > 0 || !b.construct(s, scenario.Factories) {
			return
		}
	}
}

// useSurplus puts what the factories could not take into research, rather than let it lie.
func (b *budget) useSurplus() {
	for b.funds > b.income+int(scenario.Whole(b.tech.Economy.Factory.First)) && b.improve(int(b.soldier.Class)) {
	}
}
