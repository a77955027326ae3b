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
	// draws holds the draw of each, by cell.
	draws map[int]int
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
	b.draws = map[int]int{}
	for _, s := range t.sites {
		if s.isCity && s.Owner == force {
			b.estates, b.draws[s.cell] = append(b.estates, s), t.draw(s)
		}
	}
	slices.SortStableFunc(b.estates, func(x, y *site) int { return b.draws[y.cell] - b.draws[x.cell] })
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
	built := b.pay(engine.Command{Kind: engine.Construct, At: s.At, Type: scenario.InstallationNames()[which]})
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
