package engine

import (
	"math/bits"
	"slices"
	"strings"

	"e2/engine/scenario"
)

func (g *Game) askEconomy(function string, subject Value) Value {
	if subject.kind == scenario.AreaConstant {
		t, _ := g.TerritoryAt(subject.area.From)
		if function == "factories" {
			return whole(t.Works[scenario.Factories])
		}
		return whole(t.Works[scenario.Guns])
	}
	forces := g.forcesOf(subject.who())
	if forces == 0 || g.tech.Economy == nil {
		return whole(0)
	}
	force := bits.TrailingZeros64(forces)
	switch account := g.memory.Accounts[force]; function {
	case "holdings":
		total := 0
		for each, value := range g.holdings {
			total += value * int(forces>>each&1)
		}
		return whole(total)
	case "capitals":
		return whole(g.Capitals(g.forces[force].Side))
	case "stock":
		return fixed(account.Stock)
	case "income":
		return fixed(account.Cycle.Income())
	case "upkeep":
		return fixed(account.Cycle.Upkeep)
	case "support":
		return fixed(g.status.Nations[force].Support)
	}
	return fixed(g.status.Nations[force].Multiples[max(slices.Index(scenario.MultipleNames(), strings.TrimSuffix(function, "_level")), 0)])
}

// askVolley gives 0 unless the units are on the map.
func (g *Game) askVolley(function string, p, other *piece) Value {
	switch {
	case p.ID == 0:
	case function == "supply_multiple":
		return fixed(g.supplyMultiple(&p.Unit))
	case other == nil || !other.onMap():
	case function == "hit_chance":
		return whole(g.Salvo(&p.Unit, &other.Unit, true).Chance())
	default:
		return whole(g.Salvo(&p.Unit, &other.Unit, false).Chance())
	}
	return whole(0)
}
