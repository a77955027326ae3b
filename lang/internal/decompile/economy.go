package decompile

import (
	"slices"

	"e2/engine/scenario"
	"e2/lang/internal/schema"
)

func (w *writer) economy(e *scenario.Economy) {
	if e == nil {
		return
	}
	in := schema.Technology.Word("economy").Block
	inner := func(word string, namesAndValues ...string) string {
		var settings []string
		for pair := range slices.Chunk(namesAndValues, 2) {
			settings = append(settings, setting(in.Word(word).Block, pair[0], pair[1]))
		}
		return optional(word, settings...)
	}
	statements := []string{
		setting(in, "territory", whole(e.Territory)), setting(in, "upkeep", whole(e.Upkeep)), setting(in, "lost_capital", whole(e.LostCapital)),
		setting(in, "blockade", e.Blockade.String()), setting(in, "wreck", whole(e.Wreck)),
		inner("factory", "first", whole(e.Factory.First), "most", whole(e.Factory.Most)),
		inner("flak", "first", whole(e.Flak.First), "most", whole(e.Flak.Most), "accuracy", whole(e.FlakAccuracy)),
		inner("research", "price", whole(e.ResearchPrice), "gain", e.ResearchGain.String()),
		inner("supply", "loss", whole(e.SupplyLoss), "least", whole(e.SupplyLeast)),
	}
	if len(present(statements)) == 0 {
		w.line("economy")
	} else {
		w.line(enclosed("economy", statements...))
	}
}

func (u *typeWriter) economy() []string {
	return []string{
		u.plain("attack", whole(u.Attack)), u.plain("defense", whole(u.Defense)), u.plain("price", whole(u.Price)), u.plain("weight", whole(u.Bulk())),
		u.flag("first_strike", u.FirstStrike), u.flag("stealthy", u.Stealthy), u.flag("must_land", u.MustLand),
		u.plain("sweeps", whole(u.Sweeps)), u.plain("bombs", whole(u.Bombs)),
	}
}

func means(force *scenario.Force) []string {
	m := force.StartingMeans()
	return []string{
		setting(schema.Force, "stock", whole(m.Stock)), setting(schema.Force, "industry", m.Multiples[scenario.Industry].String()),
		setting(schema.Force, "land_level", m.Multiples[scenario.Land].String()), setting(schema.Force, "sea_level", m.Multiples[scenario.Sea].String()),
		setting(schema.Force, "air_level", m.Multiples[scenario.Air].String()),
	}
}

// territories leaves the owners to control, which has said them already.
func (b *battleWriter) territories() {
	if b.s.Territories == nil {
		return
	}
	count := func(n int) string { return when(n > 0, whole(n)) }
	b.block(func() {
		b.line("| at | value | factories | flak | capital |")
		for _, t := range b.s.Territories {
			b.line("|", b.location(t.At), "|", whole(t.Value), "|", count(t.Works[scenario.Factories]), "|", count(t.Works[scenario.Guns]), "|", when(t.Capital, "x"), "|")
		}
	}, "territories")
}
