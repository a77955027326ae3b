package preview

import (
	"fmt"
	"slices"

	"e2/cmd/internal/forecast"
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
	switch {
	case hasGarrisons(m.source) && m.IsCity(defender.At) && m.SideAt(defender.At) == m.SideOf(defender):
		m.notef("%s is in a city, which defends itself.", defender.Name)
		return m.storm()
	case m.source.Technology.Combat.Duel:
		return m.duel()
	case m.source.Technology.Combat.Volley:
		return m.volley()
	}
	facts := []page.Fact{{Label: "Attacker", Value: m.describe(attacker)}, {Label: "Defender", Value: m.describe(defender)}}
	for _, other := range m.defenders[1:] {
		facts = append(facts, page.Fact{Label: "With it", Value: other.Name + ": " + m.describe(other)})
	}
	var titles []string
	var blows []engine.Blow
	var fates []forecast.Fate
	attack, defences := forecast.Combat(m.Game, attacker, m.defenders)
	for _, d := range defences {
		titles, blows = append(titles, "on "+d.Unit.Name, "from "+d.Unit.Name), append(blows, d.Dealt, d.Taken)
		fates = append(fates, d.Fate)
	}
	return page.Section{Title: attacker.Name + " attacks " + defender.Name, Blocks: []page.Block{
		{Facts: m.terms(facts)}, {Table: factorTable("blow", titles, forecast.Factors(m.Game, blows...))}, {Table: fateTable(len(fates), append(fates, attack)...)},
	}}
}

// terms adds what is assumed about an attack, and its cost or why it is refused.
func (m *meeting) terms(facts []page.Fact) []page.Fact {
	attacker, defender := &m.attacker, m.defenders[0]
	facts = append(facts, m.assumptions()...)
	if reason := m.objection(*attacker, engine.Command{Kind: engine.Attack, At: defender.At}); reason != "" {
		facts = append(facts, page.Fact{Label: "Refused", Value: reason + ". The figures are what the charts would give."})
	} else if attacker.At != defender.At {
		toll, _ := m.Toll(attacker, attacker.At, defender.At)
		cost := fmt.Sprintf("%v of its %v points a turn (%s)", toll.Cost(), attacker.Moves, phrase.List(m.factorsOf(toll, defender.At), 9))
		facts = append(facts, page.Fact{Label: "Cost", Value: cost})
	}
	return facts
}

func (m *meeting) assumptions() (facts []page.Fact) {
	for _, note := range m.notes {
		facts = append(facts, page.Fact{Label: "Assumed", Value: note})
	}
	return facts
}

func (m *meeting) fire() page.Section {
	firer, target, weapon := m.attacker, m.defenders[0], m.typeOf(&m.attacker).Fire
	var assumed []page.Fact
	switch distance := m.Map().Distance(m.home, target.At); {
	case m.home == scenario.Nowhere() || distance == 0:
	case distance <= weapon.Range:
		firer.At = m.home
	default:
		assumed = []page.Fact{{Label: "Assumed", Value: fmt.Sprintf(
			"%v is %v from %v, out of range. %s is taken to fire from %v.", target.At, distance, m.home, firer.Name, firer.At)}}
	}
	facts := append([]page.Fact{
		{Label: "Weapon", Value: fmt.Sprintf("%s, fire strength %d of %d, hits %d%% of the time", weapon.Kind, firer.FireStrength, weapon.Strength, weapon.Accuracy)},
		{Label: "Distance", Value: fmt.Sprintf("%v from %v, of a range of %v", m.Map().Distance(firer.At, target.At), firer.At, weapon.Range)},
		{Label: "Cost", Value: fmt.Sprintf("%v of its %v points a turn, and %d fire strength", weapon.Cost, firer.Moves, weapon.Depletion)},
	}, assumed...)
	if len(m.defenders) > 1 {
		facts = append(facts, page.Fact{Label: "Assumed", Value: "The shot is aimed at " + target.Name + ". A miss may hit another unit there."})
	}
	if reason := m.objection(firer, engine.Command{Kind: engine.Fire, At: target.At}); reason != "" {
		facts = append(facts, page.Fact{Label: "Refused", Value: reason + ". The figures are what the charts would give."})
	}
	shot := forecast.Fire(m.Game, &firer, target)[0]
	return page.Section{Title: firer.Name + " fires on " + target.Name, Blocks: []page.Block{
		{Facts: facts}, {Table: factorTable("blow", []string{"a hit"}, forecast.Factors(m.Game, shot.Dealt))}, {Table: fateTable(0, shot.Fate)},
	}}
}

// factorTable has a column for each blow, and a row for each factor that changes any of them.
func factorTable(corner string, titles []string, factors []forecast.Factor) *page.Table {
	table := page.NewTable(corner)
	for _, title := range titles {
		table.Columns = append(table.Columns, page.Column{Title: title, Numeric: true})
	}
	for _, factor := range factors {
		cells := []page.Cell{page.Text(factor.Name)}
		for _, value := range factor.Values {
			cells = append(cells, page.Text(value))
		}
		table.Add(cells...)
	}
	return table
}
