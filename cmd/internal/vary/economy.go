package vary

import "e2/engine/scenario"

func (e *editor) economy() {
	terms := e.Technology.Economy
	if terms == nil {
		return
	}
	e.whole("economy.upkeep", 0, 100, &terms.Upkeep)
	e.whole("economy.lost_capital", 0, 100, &terms.LostCapital)
	e.decimal("economy.blockade", 0, scenario.MaxPrice, &terms.Blockade)
	e.whole("economy.wreck", 0, 100, &terms.Wreck)
	for which, installation := range []*scenario.Installation{&terms.Factory, &terms.Flak} {
		e.whole("economy."+scenario.InstallationNames()[which]+".first", 1, scenario.MaxPrice, &installation.First)
		e.whole("economy."+scenario.InstallationNames()[which]+".most", 0, scenario.MaxInstallations, &installation.Most)
	}
	e.whole("economy.flak.accuracy", 0, 100, &terms.FlakAccuracy)
	e.whole("economy.research.price", 1, scenario.MaxPrice, &terms.ResearchPrice)
	e.decimal("economy.research.gain", 0, scenario.MaxMultiple, &terms.ResearchGain).Least = 1
	e.whole("economy.supply.loss", 0, 100, &terms.SupplyLoss)
	e.whole("economy.supply.least", 0, 100, &terms.SupplyLeast)
	e.whole("economy.territory", 0, scenario.MaxPrice, &terms.Territory).About = "the value of a city that has no territory statement"
	for i := range e.Forces {
		e.means(&e.Forces[i])
	}
	for i := range e.Territories {
		t := &e.Territories[i]
		for j, leaf := range []string{".value", ".factories", ".flak"} {
			most, place := []int{scenario.MaxPrice, scenario.MaxInstallations}[min(j, 1)], []*int{&t.Value, &t.Works[scenario.Factories], &t.Works[scenario.Guns]}[j]
			e.whole("territory."+e.placeName(t.At)+leaf, 0, most, place).alias = spell("territory." + t.At.String() + leaf)
		}
	}
}

// means are stored only where they are not the usual ones.
func (e *editor) means(force *scenario.Force) {
	path, means, plays := "force."+force.Name+".", force.StartingMeans(), !e.Sides[force.Side].Neutral
	store := func() {
		if force.Means = &means; means == scenario.UsualMeans() {
			force.Means = nil
		}
	}
	if plays {
		e.add(path+"stock", scenario.Whole(means.Stock), 0, scenario.MaxPoints, func(value scenario.Fixed) {
			means.Stock = int(value / scenario.One)
			store()
		})
	}
	for which, word := range []string{"land_level", "sea_level", "air_level", scenario.Industry: "industry"} {
		if plays || which != scenario.Industry {
			e.add(path+word, means.Multiples[which], 0, scenario.MaxMultiple, func(value scenario.Fixed) {
				means.Multiples[which] = value
				store()
			}).decimals = true
		}
	}
}
