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

// lineup is a stage on which a volley's two parties are those of a meeting, wherever they were deployed.
type lineup struct {
	*engine.Game
	attackers, defenders []*engine.Unit
}

func (l lineup) Attackers([]*engine.Unit) []*engine.Unit         { return l.attackers }
func (l lineup) Defenders(int, scenario.Location) []*engine.Unit { return l.defenders }

func (m *meeting) isAloft(u *engine.Unit) bool { return m.typeOf(u).Class == scenario.Air }

// lineUp brings along those of the attacker's stack that can go where it goes and have something to fire at.
func (m *meeting) lineUp() (l lineup, party []*engine.Unit) {
	target := m.defenders[0]
	l = lineup{m.Game, []*engine.Unit{&m.attacker}, slices.DeleteFunc(slices.Clone(m.defenders), func(u *engine.Unit) bool { return u.Carrier != 0 && !m.isAloft(u) })}
	party = []*engine.Unit{&m.attacker}
	var riders []*engine.Unit
	var absent []int
	for _, comrade := range m.comrades {
		u := *comrade
		u.At = m.attacker.At
		_, open := m.Toll(&u, u.At, target.At)
		hasTarget := slices.ContainsFunc(l.defenders, func(d *engine.Unit) bool { return m.Salvo(&u, d, true).Strength > 0 })
		switch isCargo := u.Carrier != 0 && !m.isAloft(&u); {
		case u.Carrier != 0 && !isCargo && !m.lands():
			riders = append(riders, &u)
		case isCargo == m.lands() && hasTarget && m.canStand(&u, u.At) && (open || u.At == target.At):
			party = append(party, &u)
		case !isCargo:
			absent = append(absent, u.Type)
		}
	}
	l.attackers = slices.Concat(party, slices.DeleteFunc(riders, func(u *engine.Unit) bool {
		return !slices.ContainsFunc(party, func(carrier *engine.Unit) bool { return carrier.ID == u.Carrier })
	}))
	if absent != nil {
		m.notef("Of its stack, these cannot join in: %s.", phrase.Muster(m.source.Technology, absent, phrase.ByName))
	}
	return l, party
}

// volley sets out the two units' shots at each other, and then what comes of their whole stacks' meeting.
func (m *meeting) volley() page.Section {
	attacker, defender := &m.attacker, m.defenders[0]
	l, party := m.lineUp()
	facts := []page.Fact{{Label: "Attacker", Value: m.describe(attacker)}, {Label: "Defender", Value: m.describe(defender)}}
	title, heading, clash := attacker.Name+" attacks "+defender.Name, "one volley", forecast.Clash{}
	if m.lands() {
		title, heading, clash = attacker.Name+" lands against "+defender.Name, "to the end", forecast.Assault(l, party)
		facts = append(facts, m.assumptions()...)
	} else {
		facts, clash = m.terms(facts), forecast.Volley(l, party, defender.At)
	}
	shots := forecast.SalvoFactors(m.Salvo(attacker, defender, true), m.Salvo(defender, attacker, false))
	return page.Section{Title: title, Blocks: []page.Block{
		{Facts: facts}, {Table: factorTable("one shot", []string{"on " + defender.Name, "from " + defender.Name}, shots)},
		{Table: m.clashTable(heading, clash)}, m.outcome(clash),
	}}
}

func (m *meeting) clashTable(heading string, clash forecast.Clash) *page.Table {
	table := page.NewTable(heading, "#units", "#chance to hit", "#downed by flak", "#lost on average")
	for side, groups := range [][]forecast.Group{clash.Attackers, clash.Defenders} {
		units, lost := forecast.Toll(groups)
		table.Add(page.Text([]string{"attackers", "defenders"}[side]), page.Number(units), page.Cell{}, page.Cell{}, page.Text(fmt.Sprintf("%.2f", lost)))
		for _, g := range groups {
			u, chance, flak := g.Units[0], page.Text("cannot fire"), page.Cell{}
			if len(g.Aims) > 0 {
				chance.Text = forecast.Span(g.Chances()) + "%"
			}
			if g.Flak > 0 {
				flak.Text = fmt.Sprint(g.Flak, "%")
			}
			table.Add(page.Cell{Text: m.source.Forces[u.Force].Name + " " + m.typeOf(u).Name, Indent: 1}, page.Number(len(g.Units)), chance, flak, page.Text(fmt.Sprintf("%.2f", g.Lost)))
		}
	}
	return table.Trimmed()
}

func (m *meeting) outcome(clash forecast.Clash) page.Block {
	block := page.Block{Facts: []page.Fact{
		{Label: "No defender left in the way", Value: forecast.Percent(clash.Cleared)},
		{Label: "No attacker left", Value: forecast.Percent(clash.Repulsed)},
	}}
	if m.lands() {
		block.Facts = append(block.Facts, page.Fact{Label: "Volleys on average", Value: fmt.Sprintf("%.1f", clash.Volleys)})
	}
	if clash.Sampled {
		block.Notes = []string{fmt.Sprintf("These are the means of %d trials, and their chances are good to about a point.", forecast.Trials)}
	}
	return block
}
