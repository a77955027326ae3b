package report

import (
	"cmp"
	"fmt"
	"slices"

	"e2/cmd/internal/page"
	"e2/cmd/internal/preview"
	"e2/engine"
	"e2/engine/scenario"
)

// hideStocks leaves a copy of a scenario with only the stocks that its reader knows.
func hideStocks(s *scenario.Scenario, isKnown func(force int) bool) {
	s.Forces = slices.Clone(s.Forces)
	for i, force := range s.Forces {
		if force.Means != nil && !isKnown(i) {
			s.Forces[i].Means = &scenario.Means{Multiples: force.Means.Multiples}
		}
	}
}

// estate adds up a force's territories.
type estate struct{ territories, value, factories int }

func estatesOf(s *scenario.Scenario, territories []engine.Territory) []estate {
	estates := make([]estate, len(s.Forces))
	for _, t := range territories {
		if t.Owner != scenario.Nobody {
			e := estates[t.Owner]
			estates[t.Owner] = estate{e.territories + 1, e.value + t.Value, e.factories + t.Works[scenario.Factories]}
		}
	}
	return estates
}

// nationTable starts a table of nations, and gives the way to start its rows.
func nationTable(s *scenario.Scenario, territories []engine.Territory, more ...string) (*page.Table, func(force int, m scenario.Multiples) []page.Cell) {
	estates, most := estatesOf(s, territories), 1
	for _, e := range estates {
		most = max(most, e.value)
	}
	table := page.NewTable(append([]string{"nation", "side", "#territories", "#value", "#factories", "#industry", "#land", "#sea", "#air"}, more...)...)
	return table, func(force int, m scenario.Multiples) []page.Cell {
		e, side := estates[force], s.SideOf(force)
		return []page.Cell{
			forceCell(s, force), page.Text(allegiance(s, side)), page.Number(e.territories), bar(e.value, most), page.Number(e.factories),
			cellIf(!s.Sides[side].Neutral, multipleCell(m[scenario.Industry])), multipleCell(m[scenario.Land]), multipleCell(m[scenario.Sea]), multipleCell(m[scenario.Air]),
		}
	}
}

const multiplesKey = "Industry multiplies what the territories yield, and land, sea and air the blows of units of that class."

// bar has a sliver even for 0, which keeps the figures of a column in line.
func bar(n, of int) page.Cell {
	return page.Cell{Text: fmt.Sprint(n), Share: max(float64(n)/float64(of), 1e-6)}
}

func multipleCell(multiple scenario.Fixed) page.Cell {
	cell := modifierCell(cmp.Compare(multiple, scenario.One))
	cell.Text = "×" + resources(multiple).Text
	return cell
}

// resources keeps both decimals, so that a column lines up.
func resources(amount scenario.Fixed) page.Cell {
	return page.Text(fmt.Sprintf("%.2f", float64(amount)/float64(scenario.One)))
}

func nationsAtStart(s *scenario.Scenario) page.Block {
	opening := preview.Opening(s)
	territories, units := opening.Territories(), make([]int, len(s.Forces))
	table, head := nationTable(s, territories, "#stock", "#first income", "#units", "#efficiency")
	for _, u := range s.Units {
		units[u.Force]++
	}
	for i, force := range s.Forces {
		means, plays := force.StartingMeans(), !s.Sides[force.Side].Neutral
		table.Add(append(head(i, means.Multiples), unlessZero(means.Stock), cellIf(plays, resources(opening.View(s.SeatOf(i)).Forecast(i).Income())),
			unlessZero(units[i]), cellIf(force.Efficiency != 0, modifierCell(force.Efficiency)))...)
	}
	return page.Block{Title: "Nations at the start", Table: table.Trimmed(), Wide: true, Notes: []string{multiplesKey}}
}

// territories lists each nation's at the start.
func territories(s *scenario.Scenario) page.Section {
	var blocks []page.Block
	if s.Technology.Economy != nil {
		all := preview.Opening(s).Territories()
		slices.SortStableFunc(all, byOwnerAndValue)
		for _, own := range grouped(all, func(t engine.Territory) int { return t.Owner }) {
			blocks = append(blocks, page.Block{Title: "Held by " + forceCell(s, own[0].Owner).Text, Table: territoryTable(s, own)})
		}
	}
	return section("Territories", blocks...)
}

// byOwnerAndValue puts those that nobody holds last.
func byOwnerAndValue(a, b engine.Territory) int {
	return cmp.Or(cmp.Compare(uint(a.Owner), uint(b.Owner)), b.Value-a.Value)
}

// territoryTable names the owners unless there is only one.
func territoryTable(s *scenario.Scenario, territories []engine.Territory) *page.Table {
	slices.SortStableFunc(territories, byOwnerAndValue)
	table, isPort := page.NewTable("territory", "held by", "#value", "#factories", "#guns", "port", "taken from"), ports(s)
	for _, t := range territories {
		table.Add(territoryCell(s, t), cellIf(territories[0].Owner != territories[len(territories)-1].Owner, forceCell(s, t.Owner)),
			page.Number(t.Value), unlessZero(t.Works[scenario.Factories]), unlessZero(t.Works[scenario.Guns]),
			page.Text(ifSo(isPort(t.At), "yes")), cellIf(t.Founder != t.Owner, forceCell(s, t.Founder)))
	}
	return table.Trimmed()
}

func territoryCell(s *scenario.Scenario, t engine.Territory) page.Cell {
	cell := whereCell(s.Map, t.At)
	if cell.Strong = t.Capital; t.Capital {
		cell.Text += ", capital"
	}
	return cell
}

// ports gives the way to tell a city for ships. In layers they lie in it as in any other location, so its terrain says so.
func ports(s *scenario.Scenario) func(scenario.Location) bool {
	if !s.Technology.HasLayers() {
		return s.Map.IsCoast
	}
	charts := scenario.NewCharts(s.Technology, s.Map.Terrains)
	return func(at scenario.Location) bool {
		for i, kind := range s.Technology.Types {
			if kind.Class == scenario.Sea && charts.CanStand(s.Map, i, scenario.Standard, at) {
				return true
			}
		}
		return false
	}
}

func economyFacts(tech *scenario.Technology) []page.Fact {
	e := tech.Economy
	if e == nil {
		return nil
	}
	terms := func(i scenario.Installation) string {
		return ifSo(i.Most > 0, fmt.Sprintf("%d for a territory's first, then 1 more than it has, up to %d", i.First, i.Most))
	}
	bombs := slices.ContainsFunc(tech.Types, func(kind scenario.UnitType) bool { return kind.Bombs > 0 })
	return facts(
		"Income", "each turn, the value of a nation's territories times its industry",
		"Lost capital", ifSo(e.LostCapital < 100, fmt.Sprintf("leaves it %d%% of that", e.LostCapital)),
		"Blockade", ifSo(e.Blockade > 0, fmt.Sprintf("a territory loses %v for each 100 points of attack in enemy ships there", e.Blockade)),
		"Bombing", ifSo(bombs, fmt.Sprintf("destroys part of the next yield, and each bomber a factory or a gun %d%% of the time", e.Wreck)),
		"Upkeep", ifSo(e.Upkeep > 0, fmt.Sprintf("%d%% of its price for a unit that used all its points; in a shortage, all blows shrink to the share paid", e.Upkeep)),
		"Buying units", "as many a turn as a territory has factories, at prices up to 1 above their number",
		"A factory costs", terms(e.Factory),
		"A gun costs", terms(e.Flak),
		"Flak", ifSo(e.FlakAccuracy > 0, fmt.Sprintf("each gun adds %d%% to the chance of downing an aircraft that enters or attacks", e.FlakAccuracy)),
		"Research", fmt.Sprintf("%d raises a multiple by %v divided by that multiple, up to %d", e.ResearchPrice, e.ResearchGain, scenario.MaxMultiple),
		"Supply", ifSo(e.SupplyLoss > 0, fmt.Sprintf("blows lose %d%% for each step after the first from a territory of the side, down to %d%%", e.SupplyLoss, e.SupplyLeast)),
	)
}
