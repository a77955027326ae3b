package engine

import (
	"slices"

	"e2/engine/scenario"
)

// Nation is what all know of a force's economy.
type Nation struct {
	Multiples scenario.Multiples `cbor:"multiples"`
	// Support is the share of its upkeep that it could pay in its last cycle.
	Support scenario.Fixed `cbor:"support"`
}

// Account is what only a force's own seat knows: its resources, and its last production cycle.
type Account struct {
	Stock scenario.Fixed `cbor:"stock,omitempty"`
	Cycle Cycle          `cbor:"cycle,omitzero"`
}

// Cycle is one production cycle, in resources.
type Cycle struct {
	// Opening is the stock before it.
	Opening scenario.Fixed `cbor:"opening,omitempty"`
	// Gross is the territories' value times the industrial multiple, and the next three are what was lost of that.
	Gross       scenario.Fixed `cbor:"gross,omitempty"`
	LostCapital scenario.Fixed `cbor:"lost_capital,omitempty"`
	Bombed      scenario.Fixed `cbor:"bombed,omitempty"`
	Blockaded   scenario.Fixed `cbor:"blockaded,omitempty"`
	Upkeep      scenario.Fixed `cbor:"upkeep,omitempty"`
}

// Income is what the territories came to.
func (c Cycle) Income() scenario.Fixed { return c.Gross - c.LostCapital - c.Bombed - c.Blockaded }

// Outcome gives the stock after the cycle, and the share of the upkeep that is paid.
func (c Cycle) Outcome() (stock, support scenario.Fixed) {
	means := c.Opening + c.Income()
	if c.Upkeep <= means {
		return means - c.Upkeep, scenario.One
	}
	return 0, scenario.One.Scale(int(means), int(c.Upkeep))
}

// IndustryOf gives the industrial multiple that a force starts with.
func (s Setup) IndustryOf(force scenario.Force) scenario.Fixed {
	if chosen, is := s.Industry[force.Name]; is {
		return min(max(chosen, 0), scenario.Whole(scenario.MaxMultiple))
	}
	return force.StartingMeans().Multiples[scenario.Industry]
}

func (st *state) openEconomy(s *scenario.Scenario, setup Setup) {
	if s.Technology.Economy == nil {
		return
	}
	for i := range s.Forces {
		means := s.Forces[i].StartingMeans()
		means.Multiples[scenario.Industry] = setup.IndustryOf(s.Forces[i])
		st.Nations = append(st.Nations, Nation{means.Multiples, scenario.One})
		st.Accounts = append(st.Accounts, Account{Stock: scenario.Whole(means.Stock)})
	}
	st.Works = map[int]scenario.Works{}
	for _, t := range s.Territories {
		st.Works[s.Map.Index(t.At)] = t.Works
	}
}

// Account gives that of one of the seat's forces, and the zero one of any other.
func (v *View) Account(force int) Account { return v.accounts[force] }

func (g *Game) keepAccount(force int, account Account) {
	g.memory.Accounts[force], g.views[g.commanders[force]].accounts[force] = account, account
}

// Upkeep is what a unit consumes in the next cycle for the points that it has used so far.
func (f *field) Upkeep(u *Unit) scenario.Fixed {
	if f.tech.Economy == nil || u.Allowance == 0 {
		return 0
	}
	return scenario.Fixed(f.typeOf(u).Price*f.tech.Economy.Upkeep).Scale(int(min(u.Used, u.Allowance)), int(u.Allowance))
}

// Yield gives one territory's part of its owner's next cycle, with the blockade that this board shows.
func (b *board) Yield(city City) (c Cycle) {
	t, _ := b.TerritoryAt(city.At)
	return b.yield(city, b.hasLostCapital(t.Owner))
}

func (b *board) hasLostCapital(force int) bool {
	return slices.ContainsFunc(b.conqueredCapitals(), func(t Territory) bool { return t.Founder == force })
}

func (b *board) yield(city City, lostCapital bool) (c Cycle) {
	t, is := b.TerritoryAt(city.At)
	if !is {
		return c
	}
	if c.Gross = scenario.Fixed(t.Value) * b.status.Nations[t.Owner].Multiples[scenario.Industry]; lostCapital {
		c.LostCapital = c.Gross - c.Gross.Scale(b.tech.Economy.LostCapital, 100)
	}
	navy := 0
	for u := range b.Stack(city.At) {
		if !u.IsContact() && b.SideOf(u) != b.forces[t.Owner].Side && b.classOf(u) == scenario.Sea {
			navy += b.typeOf(u).Attack
		}
	}
	c.Bombed = min(city.Bombed, c.Income())
	c.Blockaded = min(b.tech.Economy.Blockade.Scale(navy, 100), c.Income())
	return c
}

// Forecast gives the next cycle of one of the seat's forces, were it to come now.
func (v *View) Forecast(force int) Cycle { return v.cycle(v, force) }

// cycle works out a force's cycle from its seat's records, and the enemy ships on this board.
func (b *board) cycle(own *View, force int) Cycle {
	total, lostCapital := Cycle{Opening: own.accounts[force].Stock}, b.hasLostCapital(force)
	for _, city := range own.cities {
		if b.Controller(city.At) == force {
			part := b.yield(city, lostCapital)
			total.Gross, total.LostCapital = total.Gross+part.Gross, total.LostCapital+part.LostCapital
			total.Bombed, total.Blockaded = total.Bombed+part.Bombed, total.Blockaded+part.Blockaded
		}
	}
	for _, u := range own.known {
		if u != nil && u.Force == force {
			total.Upkeep += b.Upkeep(u)
		}
	}
	return total
}

// runCycles opens the seats' turn in an economy.
func (g *Game) runCycles(seats Seats) {
	for force := range g.status.Nations {
		if seat := g.commanders[force]; seats.Has(seat) {
			account := Account{Cycle: g.cycle(g.views[seat], force)}
			account.Stock, g.status.Nations[force].Support = account.Cycle.Outcome()
			g.keepAccount(force, account)
			g.emitFor(force, Event{Kind: Produced, Amount: int(account.Stock)})
		}
	}
	for _, city := range g.citiesOf(seats) {
		if city.Bought != 0 || city.Bombed != 0 {
			city.Bought, city.Bombed = 0, 0
			g.keepCity(city)
		}
	}
}

// emitFor tells a force's seat of its own affairs.
func (g *Game) emitFor(force int, e Event) {
	e.Force, e.Side = force, g.forces[force].Side
	g.emit(e, only(g.commanders[force]))
}

func (g *Game) credit(force, resources int) {
	account := g.memory.Accounts[force]
	account.Stock = max(account.Stock+scenario.Whole(resources), 0)
	g.keepAccount(force, account)
}

func (g *Game) grant(force, resources int) {
	g.credit(force, resources)
	g.emitFor(force, Event{Kind: Granted, Amount: resources})
}
