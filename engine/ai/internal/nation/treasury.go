package nation

import (
	"slices"

	"e2/engine"
	"e2/engine/scenario"
)

// budget is one force's spending in a turn.
type budget struct {
	*turn
	force int
	// funds is what it can spend and still pay its upkeep, and income that of its next cycle.
	funds, income int
	// estates are its territories, those nearest to the war first.
	estates []*site
	draws   map[int]int
	// have holds the worth of its units by role, and count their number by type.
	have  [roles]int
	count []int
}

// Spend makes a turn's purchases in a technology with an economy. It comes after the moves, since a new unit costs
// those that it joins their points.
func (l *Leader) Spend(v *engine.View, issue func(engine.Command) bool) {
	t := l.begin(v, issue)
	for force := range t.s.Forces {
		if v.Commands(force) && v.Holdings(force)+int(v.Account(force).Stock) > 0 && !v.Over() {
			t.newBudget(force).spend()
		}
	}
	for _, s := range t.sites {
		each, _ := v.TerritoryAt(t.at(s.cell))
		t.works[s.cell] = each.Works
	}
}

func (t *turn) newBudget(force int) *budget {
	next := t.v.Forecast(force)
	b := &budget{turn: t, force: force, funds: int(next.Opening), income: int(next.Income()), count: make([]int, len(t.kinds))}
	if !t.Careless {
		b.funds = min(b.funds, t.leeway(force))
	}
	for _, u := range t.v.Friends() {
		if u.Force == force {
			b.have[t.kindOf(u).role] += t.kindOf(u).worth
			b.count[u.Type]++
		}
	}
	draw := map[int]int{}
	b.draws = draw
	for _, s := range t.sites {
		if s.isCity && s.Owner == force {
			b.estates, draw[s.cell] = append(b.estates, s), t.draw(s)
		}
	}
	slices.SortStableFunc(b.estates, func(x, y *site) int { return draw[y.cell] - draw[x.cell] })
	return b
}

// draw is how much the sites of others call for troops from a territory.
func (t *turn) draw(from *site) (most int) {
	for _, s := range t.sites {
		if s.ours {
			continue
		}
		time := far
		if march := t.distance(t.soldier.gait, from.cell, s.cell); march < far {
			time = 100 * march / t.soldier.pace
		} else if t.barge != nil {
			time = 600 + 100*t.steps(from.cell, s.cell)/max(t.barge.Speed, 1)
			if t.barge.gait.stands[from.cell] {
				time -= 200
			}
		}
		most = max(most, 1000*s.worth/(time+150))
	}
	return most
}

func (b *budget) spend() {
	b.defend()
	if !b.Careless {
		b.improveIndustry()
		b.mountGuns()
		b.improveLevels()
	}
	b.buyFerries()
	b.buildFactory()
	if b.keepShare(warship, b.navalShare()) && b.keepShare(flier, b.AirShare) {
		b.buyTroops()
		b.useSurplus()
	}
}

// pay gives a command to buy, construct or improve, if the funds allow it.
func (b *budget) pay(command engine.Command) bool {
	command.Seat = b.v.Seats()[b.v.Seat()].Name
	_, price, err := b.v.Quote(command)
	if err != nil || int(scenario.Whole(price)) > b.funds || !b.issue(command) {
		return false
	}
	b.funds -= int(scenario.Whole(price))
	return true
}

func (b *budget) buy(s *site, unitType int) bool {
	k := &b.kinds[unitType]
	if !b.pay(engine.Command{Kind: engine.Buy, At: s.At, Type: k.Name}) {
		return false
	}
	b.have[k.role] += k.worth
	b.count[unitType]++
	return true
}

func (b *budget) construct(s *site, which int) bool {
	built := b.pay(engine.Command{Kind: engine.Construct, At: s.At, Type: scenario.InstallationNames[which]})
	if built {
		s.Works[which]++
	}
	return built
}

// slots is how many more units a territory can make in this turn.
func (b *budget) slots(s *site) int {
	city, _ := b.v.CityAt(s.At)
	return max(s.Works[scenario.Factories]-city.Bought, 0)
}

// choose gives the type with the most merit of those that a territory can make for at most some price, or -1.
func (b *budget) choose(s *site, funds int, merit func(k *kind, unitType int) int) int {
	best, most := -1, 0
	for unitType := range b.kinds {
		k := &b.kinds[unitType]
		if k.Price == 0 || k.worth > funds || k.Price > s.Works[scenario.Factories]+1 || b.slots(s) == 0 {
			continue
		}
		if its := merit(k, unitType); its > most {
			if _, _, err := b.v.Quote(engine.Command{Kind: engine.Buy, At: s.At, Type: k.Name}); err == nil {
				best, most = unitType, its
			}
		}
	}
	return best
}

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
				if b.v.Commands(port.Owner) && b.ferriesLacking[port.cell] > 2*b.barge.Hold.Units && b.slots(port) == 0 || port.Works[scenario.Factories] == b.barge.Price-2 && port.Owner == b.force {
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

func truth(holds bool) int {
	if holds {
		return 1
	}
	return 0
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
