package balance

import (
	"math"
	"slices"

	"e2/cmd/internal/phrase"
	"e2/cmd/internal/sim"
	"e2/engine/scenario"
)

// economy is the report on a war of nations.
type economy struct {
	ByCapitals int       `json:"won_by_capitals"`
	Lengths    spread    `json:"lengths"`
	ByLastTurn int       `json:"reached_last_turn"`
	Capitals   []capital `json:"capitals"`
	Nations    []nation  `json:"nations"`
}

type capital struct {
	At        string `json:"at"`
	Force     string `json:"force"`
	Falls     int    `json:"games_fallen"`
	FirstFall spread `json:"first_fall"`
	Lost      int    `json:"lost_at_end"`
	where     string
	force     int
}

// nation holds means for one game.
type nation struct {
	Force     string             `json:"force"`
	Side      string             `json:"side"`
	AtStart   float64            `json:"holdings_at_start"`
	AtEnd     float64            `json:"holdings_at_end"`
	ByTurn    []float64          `json:"holdings_by_turn"`
	Income    float64            `json:"income"`
	Forgone   map[string]float64 `json:"income_lost"`
	Spending  map[string]float64 `json:"spending"`
	Unspent   float64            `json:"unspent"`
	Multiples map[string]float64 `json:"final_multiples"`
	Cycles    float64            `json:"cycles"`
	Shortages float64            `json:"shortages"`
	Landed    float64            `json:"units_landed"`
	Invasions float64            `json:"invasions"`
	Raids     float64            `json:"raids"`
	Bought    map[string]float64 `json:"bought"`
	Lost      map[string]float64 `json:"lost"`
	force     int
	tally     sim.Nation
}

// outlays name the entries of a ledger from sim.Upkeep on, and setbacks those from sim.WithoutCapital on.
var (
	outlays  = slices.Concat([]string{"upkeep", "units"}, scenario.InstallationNames(), scenario.MultipleNames())
	setbacks = []string{"lost_capital", "bombing", "blockade"}
)

func (r *summary) economy() *economy {
	t := r.tally.Economy
	if t == nil {
		return nil
	}
	e := &economy{ByCapitals: t.Decided.Count, Lengths: spreadOf(&t.Decided), ByLastTurn: t.Expired, Capitals: []capital{}}
	for i, site := range sim.Capitals(r.s) {
		history, force := &t.Capitals[i], sim.Founder(r.s, site)
		e.Capitals = append(e.Capitals, capital{
			site.At.String(), r.s.Forces[force].Name, history.Falls.Count, spreadOf(&history.Falls), history.Lost, phrase.Where(r.s.Map, site.At), force,
		})
	}
	slices.SortStableFunc(e.Capitals, func(a, b capital) int { return a.force - b.force })
	for force, f := range r.s.Forces {
		if !r.s.Sides[f.Side].Neutral {
			e.Nations = append(e.Nations, r.nation(force, t.Nations[force]))
		}
	}
	return e
}

func (r *summary) nation(force int, t sim.Nation) nation {
	mean := func(total int) float64 { return ratio(total, r.Games) }
	amount := func(entry sim.Entry) float64 { return ratio(t.Ledger[entry], r.Games*int(scenario.One)) }
	amounts := func(first sim.Entry, names []string) map[string]float64 {
		all := map[string]float64{}
		for i, name := range names {
			all[name] = amount(first + i)
		}
		return all
	}
	byType := func(counts sim.Counts) map[string]float64 {
		all := map[string]float64{}
		for unitType, kind := range r.s.Technology.Types {
			if counts[unitType] > 0 {
				all[kind.Name] = mean(counts[unitType])
			}
		}
		return all
	}
	n := nation{
		Force: r.s.Forces[force].Name, Side: r.s.Sides[r.s.SideOf(force)].Name, AtStart: mean(t.Changes.UpTo(0)), AtEnd: mean(t.Changes.UpTo(math.MaxInt)),
		Income: amount(sim.Income), Forgone: amounts(sim.WithoutCapital, setbacks), Spending: amounts(sim.Upkeep, outlays), Unspent: amount(sim.Unspent),
		Multiples: amounts(sim.FinalMultiples, scenario.MultipleNames()), Cycles: mean(t.Ledger[sim.Cycles]), Shortages: mean(t.Ledger[sim.Shortages]),
		Landed: mean(t.Ledger[sim.Landed]), Invasions: mean(t.Ledger[sim.Invasions]), Raids: mean(t.Ledger[sim.Raids]),
		Bought: byType(t.Bought), Lost: byType(t.Lost), force: force, tally: t,
	}
	for _, turn := range r.HeldTurns {
		n.ByTurn = append(n.ByTurn, mean(t.Changes.UpTo(turn)))
	}
	return n
}

func (r *summary) judgeEconomy(found *findings) {
	e := r.Economy
	if e == nil {
		return
	}
	if r.s.Victory.Capitals > 0 && e.ByCapitals == 0 {
		found.add("never-by-capitals", "No side ever holds %s.", phrase.Count(r.s.Victory.Capitals, "enemy capital"))
	}
	var doomed, short, hoarders, unbought []string
	for _, c := range e.Capitals {
		if c.Falls == r.Games {
			doomed = append(doomed, c.where)
		}
	}
	landed := 0.0
	for _, n := range e.Nations {
		title := phrase.ByTitle.Force(r.s, n.force)
		if landed += n.Landed; 4*n.Shortages > n.Cycles {
			short = append(short, title)
		}
		if n.Income > 0 && 4*n.Unspent > n.Income+float64(r.s.Forces[n.force].StartingMeans().Stock) && n.Cycles >= 8 {
			hoarders = append(hoarders, title)
		}
	}
	for unitType, kind := range r.s.Technology.Types {
		if kind.Price > 0 && !slices.ContainsFunc(e.Nations, func(n nation) bool { return n.tally.Bought[unitType] > 0 }) {
			unbought = append(unbought, r.typeTitle(unitType))
		}
	}
	found.addEach("capital-always-falls", "%s falls in every game.", doomed)
	found.addEach("often-short", "%s cannot pay its upkeep in more than a quarter of its turns.", short)
	found.addEach("hoards", "%s leaves more than a quarter of its resources unspent.", hoarders)
	if unbought != nil {
		found.add("never-bought", "No nation ever buys these types: %s.", phrase.List(unbought, 2*mostNamed))
	}
	if landed == 0 && r.s.Technology.HasLayers() && slices.ContainsFunc(r.Units, func(u troops) bool { return r.s.Technology.Types[u.unitType].Hold != nil }) {
		found.add("never-lands", "No unit is ever landed from a carrier.")
	}
}
