package diff

import (
	"cmp"
	"slices"
	"strings"

	"e2/engine/scenario"
)

func stackRules(t *scenario.Technology) []property {
	stacks := cmp.Or(t.Stacks, &scenario.Stacks{})
	return properties("volley", t.Combat.Volley, "stacks", t.Stacks != nil, "stacks merge", stacks.Merge, "layers", stacks.Layers, "economy", t.Economy != nil)
}

// economies are compared figure by figure only where both versions have one.
func (c *comparison) economies(a, b *scenario.Economy) {
	terms := func(e *scenario.Economy) []property {
		return properties(
			"value of an unlisted territory", e.Territory, "upkeep", e.Upkeep, "production without the capital", e.LostCapital, "blockade", e.Blockade,
			"wreck", e.Wreck, "price of the first factory", e.Factory.First, "most factories", e.Factory.Most, "price of the first gun", e.Flak.First,
			"most guns", e.Flak.Most, "flak accuracy", e.FlakAccuracy, "research price", e.ResearchPrice, "research gain", e.ResearchGain,
			"supply loss", e.SupplyLoss, "least supply", e.SupplyLeast,
		)
	}
	if a != nil && b != nil {
		c.figures("economy", "", terms(a), terms(b))
	}
}

// nonZero leaves unset the whole numbers that are 0.
func nonZero(pairs ...any) (all []property) {
	for pair := range slices.Chunk(pairs, 2) {
		all = append(all, unless(pair[1] == 0, properties(pair...))...)
	}
	return all
}

func unitEconomy(kind *scenario.UnitType) []property {
	return append(nonZero("price", kind.Price, "attack", kind.Attack, "defense", kind.Defense, "weight", kind.Weight, "sweeps", kind.Sweeps, "bombs", kind.Bombs),
		properties("first strike", kind.FirstStrike, "stealthy", kind.Stealthy, "must land", kind.MustLand)...)
}

func means(f *scenario.Force) []property {
	own := f.StartingMeans()
	all := properties("stock", own.Stock)
	for which, name := range []string{"land level", "sea level", "air level", scenario.Industry: "industry"} {
		all = append(all, properties(name, own.Multiples[which])...)
	}
	return all
}

func seating(s *scenario.Scenario) []property {
	var order []string
	for _, force := range s.TurnOrder {
		order = append(order, s.Forces[force].Name)
	}
	return properties("turn order", strings.Join(order, ", "), "visibility", s.Visibility)
}

func territories(s *scenario.Scenario) []thing {
	return listOf(s.Territories, func(t *scenario.Territory) thing {
		return site(s.Map, t.At, "value", t.Value, "factories", t.Works[scenario.Factories], "flak", t.Works[scenario.Guns], "capital", t.Capital)
	})
}
