package preview

import (
	"fmt"
	"slices"

	"e2/cmd/internal/page"
	"e2/cmd/internal/phrase"
	"e2/engine"
	"e2/engine/scenario"
)

// Odds works out the first subject's attack on the second, its fire if it has any, and the second's attack on it.
func Odds(s *scenario.Scenario, first, second Subject, what WhatIf) (*page.Document, error) {
	first, second, err := opposed(s, first, second)
	if err != nil {
		return nil, err
	}
	st := newStage(s, what.turnFor(first, second))
	one, err := st.unit(first)
	if err != nil {
		return nil, err
	}
	other, err := st.unit(second)
	if err == nil {
		err = st.adjust(&other, what.At, what.Mode)
	}
	if err != nil {
		return nil, err
	}
	attack, err := meet(st, one, other)
	if err != nil {
		return nil, err
	}
	counter, err := meet(st, other, one)
	if err != nil {
		return nil, err
	}
	document := &page.Document{
		Title: first.Name + " against " + second.Name, Facts: []page.Fact{{Label: "Turn", Value: st.describeTurn()}},
		Sections: []page.Section{attack.combat()},
	}
	if st.typeOf(&one).Fire != nil {
		document.Sections = append(document.Sections, attack.fire())
	}
	document.Sections = append(document.Sections, counter.combat())
	for _, note := range slices.Concat(first.assumption(s), second.assumption(s)) {
		document.Facts = append(document.Facts, page.Fact{Label: "Assumed", Value: note})
	}
	return document, nil
}

func (m *meeting) combat() page.Section {
	attacker, defender := &m.attacker, m.defenders[0]
	facts := []page.Fact{{Label: "Attacker", Value: m.describe(attacker)}, {Label: "Defender", Value: m.describe(defender)}}
	for _, other := range m.defenders[1:] {
		facts = append(facts, page.Fact{Label: "With it", Value: other.Name + ": " + m.describe(other)})
	}
	for _, note := range m.notes {
		facts = append(facts, page.Fact{Label: "Assumed", Value: note})
	}
	if reason := m.objection(*attacker, engine.Command{Kind: engine.Attack, At: defender.At}); reason != "" {
		facts = append(facts, page.Fact{Label: "Refused", Value: reason + ". The figures are what the charts would give."})
	} else {
		toll, _ := m.Toll(attacker, attacker.At, defender.At)
		cost := fmt.Sprintf("%v of its %v points a turn (%s)", toll.Cost(), attacker.Moves, phrase.List(m.factorsOf(toll, defender.At), 9))
		facts = append(facts, page.Fact{Label: "Cost", Value: cost})
	}
	var titles []string
	var blows []engine.Blow
	var fates []fate
	suffered := losses{1}
	for _, u := range m.defenders {
		dealt, taken := m.Exchange(attacker, u, len(m.defenders))
		titles, blows = append(titles, "on "+u.Name, "from "+u.Name), append(blows, dealt, taken)
		fates = append(fates, m.defenderFate(u, m.draws(dealt), m.draws(taken)))
		suffered = suffered.plus(m.draws(taken), attacker.Strength)
	}
	fates = append(fates, m.fateOf(attacker, suffered))
	return page.Section{Title: attacker.Name + " attacks " + defender.Name, Blocks: []page.Block{
		{Facts: facts}, {Table: m.factorTable(titles, blows)}, {Table: fateTable(fates)},
	}}
}

func (m *meeting) fire() page.Section {
	firer, target, weapon := m.attacker, m.defenders[0], m.typeOf(&m.attacker).Fire
	var assumed []page.Fact
	switch distance := m.home.Distance(target.At); {
	case m.home == scenario.Nowhere || distance == 0:
	case distance <= weapon.Range:
		firer.At = m.home
	default:
		assumed = []page.Fact{{Label: "Assumed", Value: fmt.Sprintf(
			"%v is %v from %v, out of range. %s is taken to fire from %v.", target.At, distance, m.home, firer.Name, firer.At)}}
	}
	facts := append([]page.Fact{
		{Label: "Weapon", Value: fmt.Sprintf("%s, fire strength %d of %d, hits %d%% of the time", weapon.Kind, firer.FireStrength, weapon.Strength, weapon.Accuracy)},
		{Label: "Distance", Value: fmt.Sprintf("%v from %v, of a range of %v", firer.At.Distance(target.At), firer.At, weapon.Range)},
		{Label: "Cost", Value: fmt.Sprintf("%v of its %v points a turn, and %d fire strength", weapon.Cost, firer.Moves, weapon.Depletion)},
	}, assumed...)
	if len(m.defenders) > 1 {
		facts = append(facts, page.Fact{Label: "Assumed", Value: "The shot is aimed at " + target.Name + ". A miss may hit another unit there."})
	}
	if reason := m.objection(firer, engine.Command{Kind: engine.Fire, At: target.At}); reason != "" {
		facts = append(facts, page.Fact{Label: "Refused", Value: reason + ". The figures are what the charts would give."})
	}
	shot := m.Shot(&firer, target)
	suffered := losses{1}.plus(m.draws(shot), target.Strength).atChance(float64(weapon.Accuracy) / 100)
	return page.Section{Title: firer.Name + " fires on " + target.Name, Blocks: []page.Block{
		{Facts: facts}, {Table: m.factorTable([]string{"a hit"}, []engine.Blow{shot})}, {Table: fateTable([]fate{m.fateOf(target, suffered)})},
	}}
}

// draws gives a blow's damage for each draw of variance, from the worst to the best. All are equally likely.
func (st stage) draws(blow engine.Blow) (damages []int) {
	spread := st.source.Technology.Combat.Variance
	for luck := -spread; luck <= spread; luck++ {
		blow.Modifiers[engine.VarianceFactor] = luck
		damages = append(damages, blow.Damage())
	}
	return damages
}

// factorTable has a column for each blow, and a row for each factor that changes any of them.
func (st stage) factorTable(titles []string, blows []engine.Blow) *page.Table {
	table := page.NewTable("blow")
	for _, title := range titles {
		table.Columns = append(table.Columns, page.Column{Title: title, Numeric: true})
	}
	row := func(label string, text func(engine.Blow) string) {
		cells := []page.Cell{page.Text(label)}
		for _, blow := range blows {
			cells = append(cells, page.Text(text(blow)))
		}
		table.Add(cells...)
	}
	row("strength", func(b engine.Blow) string {
		if b.Divisor == 1 {
			return fmt.Sprint(b.Strength)
		}
		return fmt.Sprintf("%d ÷ %d", b.Strength, b.Divisor)
	})
	row("effectiveness", func(b engine.Blow) string { return fmt.Sprint(b.Effectiveness, "%") })
	for factor := range blows[0].Modifiers {
		if slices.ContainsFunc(blows, func(b engine.Blow) bool { return b.Modifiers[factor] != 0 }) {
			row(engine.Factor(factor).String(), func(b engine.Blow) string { return multiplier(b.Modifiers[factor]) })
		}
	}
	row("damage", func(b engine.Blow) string { return fmt.Sprint(b.Damage()) })
	if spread := st.source.Technology.Combat.Variance; spread > 0 {
		row(fmt.Sprintf("with variance ±%d", spread), func(b engine.Blow) string {
			damages := st.draws(b)
			return span(damages[0], damages[len(damages)-1])
		})
	}
	return table
}

func multiplier(modifier int) string {
	if modifier == 0 {
		return ""
	}
	return fmt.Sprintf("%+d ×%.1f", modifier, float64(10+modifier)/10)
}

func span(low, high int) string {
	if low == high {
		return fmt.Sprint(low)
	}
	return fmt.Sprintf("%d to %d", low, high)
}
