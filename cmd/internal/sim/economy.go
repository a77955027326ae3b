package sim

import (
	"slices"

	"e2/engine"
	"e2/engine/scenario"
)

// Economy is how the wars of the nations went.
type Economy struct {
	// Decided holds the lengths of the games that were won by capitals. Expired counts those that lasted to the last turn.
	Decided Spread `json:"decided"`
	Expired int    `json:"expired"`
	// Nations has an entry for each force, and Capitals goes with the scenario's.
	Nations  []Nation  `json:"nations"`
	Capitals []Capital `json:"capitals"`
}

// Capital is the history of one.
type Capital struct {
	// Falls holds the turn on which another side first had it, for the games in which one did.
	Falls Spread `json:"falls"`
	// Lost counts the games that ended so.
	Lost int `json:"lost"`
}

// Nation adds up one force's affairs.
type Nation struct {
	// Ledger goes by Entry, and Bought and Lost by unit type.
	Ledger Counts `json:"ledger"`
	Bought Counts `json:"bought"`
	Lost   Counts `json:"lost"`
	// Changes holds by turn how much more its territories were worth at that turn's end than at the one's before.
	Changes Counts `json:"changes"`
}

// Entry is a line of a nation's ledger.
type Entry = int

// Up to Unspent, entries are in hundredths of a resource. The works go with scenario.Works, and the research and the
// multiples with scenario.Multiples.
const (
	Income Entry = iota
	WithoutCapital
	Bombed
	Blockaded
	Upkeep // what was paid of it
	OnUnits
	OnWorks
	OnResearch = OnWorks + len(scenario.Works{})
	Unspent    = OnResearch + len(scenario.Multiples{})
)

const (
	Cycles Entry = Unspent + 1 + iota
	Shortages
	Landed    // units
	Invasions // territories taken by landing in them
	Raids
	FinalMultiples
)

// Capitals lists those of the nations that can win.
func Capitals(s *scenario.Scenario) []scenario.Territory {
	return slices.DeleteFunc(slices.Clone(s.Territories), func(t scenario.Territory) bool {
		return !t.Capital || s.Sides[s.SideOf(Founder(s, t))].Neutral
	})
}

// Founder is the force that has a territory at the start.
func Founder(s *scenario.Scenario, t scenario.Territory) int {
	return int(s.Control[s.Map.Index(t.At)]) - 1
}

// newEconomy gives nil for a technology without one.
func newEconomy(s *scenario.Scenario) *Economy {
	if s.Technology.Economy == nil {
		return nil
	}
	e := &Economy{Capitals: make([]Capital, len(Capitals(s)))}
	for range s.Forces {
		e.Nations = append(e.Nations, Nation{Counts{}, Counts{}, Counts{}, Counts{}})
	}
	return e
}

func (e *Economy) merge(other *Economy) {
	e.Decided.merge(&other.Decided)
	e.Expired += other.Expired
	for i, from := range other.Capitals {
		e.Capitals[i].Falls.merge(&from.Falls)
		e.Capitals[i].Lost += from.Lost
	}
	for force, from := range other.Nations {
		into := e.Nations[force]
		into.Ledger.merge(from.Ledger)
		into.Bought.merge(from.Bought)
		into.Lost.merge(from.Lost)
		into.Changes.merge(from.Changes)
	}
}

func (e *Economy) suits(s *scenario.Scenario, games int) bool {
	if e == nil || s.Technology.Economy == nil {
		return e == nil && s.Technology.Economy == nil
	}
	return len(e.Nations) == len(s.Forces) && len(e.Capitals) == len(Capitals(s)) && e.Decided.holdsUpTo(games) &&
		e.Expired >= 0 && e.Expired <= games-e.Decided.Count &&
		!slices.ContainsFunc(e.Capitals, func(c Capital) bool { return !c.Falls.holdsUpTo(games) || c.Lost < 0 || c.Lost > games })
}

// auditor adds the economy of one game to a tally.
type auditor struct {
	*Economy
	game     *engine.Game
	capitals []scenario.Territory
	// fallen goes with capitals, and holdings, as last counted, by force.
	fallen   []bool
	holdings []int
}

func newAuditor(tally *Economy, game *engine.Game) *auditor {
	s := game.Scenario()
	a := &auditor{Economy: tally, game: game, capitals: Capitals(s), fallen: make([]bool, len(tally.Capitals)), holdings: make([]int, len(s.Forces))}
	a.census(0)
	return a
}

func (a *auditor) enter(force int, entry Entry, amount int) {
	a.Nations[force].Ledger.add(entry, amount)
}

func (a *auditor) census(turn int) {
	for force, before := range a.holdings {
		a.holdings[force] = a.game.Holdings(force)
		a.Nations[force].Changes.add(turn, a.holdings[force]-before)
	}
	a.noteFalls(max(turn, 1))
}

func (a *auditor) isLost(capital scenario.Territory) bool {
	s := a.game.Scenario()
	return a.game.SideAt(capital.At) != s.SideOf(Founder(s, capital))
}

func (a *auditor) noteFalls(turn int) {
	for i, capital := range a.capitals {
		if !a.fallen[i] && a.isLost(capital) {
			a.fallen[i] = true
			a.Capitals[i].Falls.add(int64(turn), nil)
		}
	}
}

// see takes one of a command's events. The game is as that command has left it.
func (a *auditor) see(e *engine.Event, all []engine.Event, turn int) {
	tech := a.game.Scenario().Technology
	spend := func(entry Entry, price int) { a.enter(e.Force, entry, int(scenario.Whole(price))) }
	has := func(kind engine.EventKind) bool {
		return slices.ContainsFunc(all, func(other engine.Event) bool { return other.Kind == kind })
	}
	switch e.Kind {
	case engine.TurnBegan:
		a.census(turn)
	case engine.Produced:
		a.produce(e.Force, a.game.View(a.game.SeatOf(e.Force)).Account(e.Force).Cycle)
	case engine.Built:
		if !has(engine.OrdersAwaited) { // what comes between turns is a city's work
			spend(OnUnits, tech.Types[e.Type].Price)
			a.Nations[e.Force].Bought.add(e.Type, 1)
		}
	case engine.Constructed:
		which := slices.Index(scenario.InstallationNames(), e.Text)
		t, _ := a.game.TerritoryAt(e.At)
		spend(OnWorks+which, tech.Economy.Installation(which).Price(t.Works[which]-1))
	case engine.Improved:
		spend(OnResearch+slices.Index(scenario.MultipleNames(), e.Text), tech.Economy.ResearchPrice)
	case engine.Destroyed:
		a.Nations[e.Force].Lost.add(e.Type, 1)
	case engine.Landed:
		a.enter(e.Force, Landed, 1)
	case engine.Bombed:
		a.enter(e.Force, Raids, 1)
	case engine.CityTaken:
		if i := slices.IndexFunc(all, func(l engine.Event) bool { return l.Kind == engine.Landed && l.At == e.At }); i >= 0 {
			a.enter(all[i].Force, Invasions, 1)
		}
		a.noteFalls(turn)
	}
}

func (a *auditor) produce(force int, c engine.Cycle) {
	paid := min(c.Upkeep, c.Opening+c.Income())
	for entry, amount := range []scenario.Fixed{Income: c.Income(), WithoutCapital: c.LostCapital, Bombed: c.Bombed, Blockaded: c.Blockaded, Upkeep: paid} {
		a.enter(force, entry, int(amount))
	}
	if a.enter(force, Cycles, 1); paid < c.Upkeep {
		a.enter(force, Shortages, 1)
	}
}

func (a *auditor) end(turns int, finished bool) {
	a.census(turns)
	switch g, victory := a.game, a.game.Scenario().Victory; {
	case !finished:
	case victory.Capitals > 0 && g.Winner() != scenario.Nobody && g.Capitals(g.Winner()) >= victory.Capitals:
		a.Decided.add(int64(turns), nil)
	case turns == victory.Turns:
		a.Expired++
	}
	for i, capital := range a.capitals {
		if a.isLost(capital) {
			a.Capitals[i].Lost++
		}
	}
	for force, nation := range a.game.Nations() {
		a.enter(force, Unspent, int(a.game.View(a.game.SeatOf(force)).Account(force).Stock))
		for which, multiple := range nation.Multiples {
			a.enter(force, FinalMultiples+which, int(multiple))
		}
	}
}
