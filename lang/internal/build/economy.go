package build

import (
	"e2/engine/scenario"
	"e2/lang/internal/diag"
	"e2/lang/internal/schema"
)

func (c *compiler) economy(t *technology) {
	n, body := t.body.Last("economy"), t.body.Inner("economy")
	if n == nil {
		return
	}
	terms := func(word string) scenario.Installation {
		return scenario.Installation{First: body.Inner(word).Int("first"), Most: body.Inner(word).Int("most")}
	}
	research, supply := body.Inner("research"), body.Inner("supply")
	t.Economy = &scenario.Economy{
		Territory: body.Int("territory"), Upkeep: body.Int("upkeep"), LostCapital: body.Int("lost_capital"), Blockade: body.Fixed("blockade"),
		Factory: terms("factory"), Flak: terms("flak"), FlakAccuracy: body.Inner("flak").Int("accuracy"), Wreck: body.Int("wreck"),
		ResearchPrice: research.Int("price"), ResearchGain: max(research.Fixed("gain"), 1), SupplyLoss: supply.Int("loss"), SupplyLeast: supply.Int("least"),
	}
	if t.body.Last("cities") == nil && !t.body.Lossy {
		c.diags.Errorf(n.Head, diag.NotAvailable, "an economy needs cities, which are its territories").Helpf("add cities to the technology")
	}
}

func (c *compiler) stacksAndVolleys(t *technology) {
	combat, stacks := t.body.Inner("combat"), t.body.Inner("stacks")
	if t.Combat.Volley = combat.Flag("volley"); t.Combat.Volley && t.Combat.Duel {
		c.diags.Errorf(combat.Last("volley").Head, diag.NotAvailable, "combat cannot be both a duel and a volley").
			Helpf("remove one, or write duel no or volley no if it is inherited").Relate(combat.Last("duel").Head, "it is made a duel here")
	}
	if t.body.Last("stacks") != nil {
		t.Stacks = &scenario.Stacks{Merge: stacks.Flag("merge"), Layers: stacks.Flag("layers")}
	}
	if t.HasLayers() && !t.Combat.Volley && !t.body.Lossy && !combat.Lossy {
		c.diags.Errorf(stacks.Last("layers").Head, diag.NotAvailable, "layers need combat by volleys").Helpf("add combat { volley }")
	}
}

func (b *typeBuilder) economy(t *scenario.UnitType, body schema.Body) {
	t.Price, t.Attack, t.Defense, t.Sweeps, t.Bombs = body.Int("price"), body.Int("attack"), body.Int("defense"), body.Int("sweeps"), body.Int("bombs")
	t.FirstStrike, t.Stealthy, t.MustLand = body.Flag("first_strike"), body.Flag("stealthy"), body.Flag("must_land")
	if weight := body.Int("weight"); weight > 1 {
		t.Weight = weight
	}
	if rules := b.tech.body.Last("rules"); t.Stealthy && !b.tech.Rules.Sighting && !b.tech.body.Lossy && (rules == nil || !rules.Broken) {
		b.diags.Errorf(body.Last("stealthy").Head, diag.NotAvailable, "stealthy needs the sighting rule").Helpf("add sighting to the technology's rules")
	}
}

func meansOf(force schema.Body) *scenario.Means {
	means := scenario.Means{Stock: force.Int("stock"), Multiples: scenario.Multiples{
		force.Fixed("land_level"), force.Fixed("sea_level"), force.Fixed("air_level"), force.Fixed("industry"),
	}}
	if means == scenario.UsualMeans() {
		return nil
	}
	return &means
}

func (b *battle) needsEconomy(n *schema.Node) (has bool) {
	return b.needs(n, b.Technology.Economy != nil, "an economy", "add economy to the technology, or use one such as std/winwar")
}
