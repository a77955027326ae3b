package preview

import (
	"fmt"
	"strings"

	"e2/cmd/internal/forecast"
	"e2/cmd/internal/page"
	"e2/cmd/internal/phrase"
	"e2/engine"
	"e2/engine/scenario"
)

// FindCity takes a city's location or place, or the word "city" for the first that is neutral, or else a rival's. It
// finds none where cities do not defend themselves.
func FindCity(s *scenario.Scenario, attacker Subject, word string) (at scenario.Location, found bool) {
	if !hasGarrisons(s) {
		return at, false
	}
	if !strings.EqualFold(word, "city") {
		at, err := FindLocation(s.Map, word)
		return at, err == nil
	}
	return least(s.Map.Bounds().Locations(), func(at scenario.Location) []int {
		if side := s.SideOf(int(s.Control[s.Map.Index(at)]) - 1); s.Technology.IsCity(s.Map, at) {
			return []int{demerit(side != scenario.Nobody), demerit(side == s.SideOf(attacker.Force))}
		}
		return nil
	})
}

func hasGarrisons(s *scenario.Scenario) bool {
	return s.Technology.Cities != nil && s.Technology.Cities.Garrison != ""
}

// Storm works out a subject's attack on the garrison of a city.
func Storm(s *scenario.Scenario, who Subject, at scenario.Location, what WhatIf) (*page.Document, error) {
	st := newStage(s, what.turnFor(who))
	if !st.IsCity(at) {
		return nil, fmt.Errorf("%v is %s, and only a city can be attacked by its location", at, phrase.Ground(st.Map(), at))
	}
	if owner := st.SideAt(at); owner == s.SideOf(who.Force) && who.isType() {
		who.Force = forceFor(s, who.Type, owner)
	} else if owner == s.SideOf(who.Force) {
		return nil, fmt.Errorf("the city at %v is on the side of %s already", at, who.Name)
	}
	u, err := st.unit(who)
	if err != nil {
		return nil, err
	}
	m := &meeting{stage: st, attacker: u, home: u.At, defenders: []*engine.Unit{{Name: "the city", At: at}}, notes: who.assumption(s)}
	if u.At == scenario.Nowhere() || st.Map().Steps(u.At, at) != 1 {
		m.closeIn()
	}
	return &page.Document{
		Title: who.Name + " against the city at " + phrase.Where(s.Map, at), Facts: []page.Fact{{Label: "Turn", Value: st.describeTurn()}},
		Sections: []page.Section{m.storm()},
	}, nil
}

func (m *meeting) storm() page.Section {
	at, garrison := m.defenders[0].At, m.source.Technology.Cities.Garrison
	defender := fmt.Sprintf("the city at %s, %s, as one %s", phrase.Where(m.Map(), at), m.holderOf(at), garrison)
	facts := []page.Fact{{Label: "Attacker", Value: m.describe(&m.attacker)}, {Label: "Defender", Value: defender}}
	stakes := "If it wins, it takes the city, becomes its garrison and leaves the game. Any unit in the city is destroyed."
	return page.Section{
		Title:  m.attacker.Name + " storms " + phrase.Where(m.Map(), at),
		Blocks: append(duelBlocks(m.terms(facts), m.attacker.Name, "the garrison", m.Storming(&m.attacker, at)), page.Block{Notes: []string{stakes}}),
	}
}

func (st stage) holderOf(city scenario.Location) string {
	if force := st.Controller(city); force != scenario.Nobody {
		return "held by " + st.source.Forces[force].Name
	}
	return "neutral"
}

func (m *meeting) duel() page.Section {
	attacker, defender := &m.attacker, m.defenders[0]
	if champion := m.Champion(attacker, defender.At); len(m.defenders) > 1 && champion != nil && champion.ID != defender.ID {
		m.notef("%s meets the attack in place of %s: the strongest unit there that is not cargo does.", champion.Name, defender.Name)
		defender = champion
	}
	facts := []page.Fact{{Label: "Attacker", Value: m.describe(attacker)}, {Label: "Defender", Value: m.describe(defender)}}
	if m.typeOf(attacker).Bombards && m.Map().IsLand(defender.At) && !m.IsCity(defender.At) && !m.canStand(attacker, defender.At) {
		facts = append(facts, page.Fact{Label: "Bombardment", Value: fmt.Sprintf(
			"%s stays where it is, and the defense of %s is multiplied by %v.", attacker.Name, defender.Name, m.typeOf(defender).Duelling().Bombarded)})
	}
	return page.Section{Title: attacker.Name + " attacks " + defender.Name, Blocks: duelBlocks(m.terms(facts), attacker.Name, defender.Name, m.Duelling(attacker, defender))}
}

func duelBlocks(facts []page.Fact, attacker, defender string, d engine.Duel) []page.Block {
	table := &page.Table{Columns: []page.Column{{Title: "duel"}, {Title: attacker, Numeric: true}, {Title: defender, Numeric: true}}}
	row := func(name string, text func(side int) string) {
		table.Add(page.Text(name), page.Text(text(0)), page.Text(text(1)))
	}
	chance := func(figure, result string, blows [2]engine.Blow, percent [2]int) {
		row(figure, func(side int) string { return fmt.Sprint("×", scenario.Fixed(blows[side].Strength)) })
		for _, factor := range forecast.Modifiers(blows[:]...) {
			row("  "+factor.Name, func(side int) string { return factor.Values[side] })
		}
		row(result, func(side int) string { return fmt.Sprint(percent[side], "%") })
	}
	row("effectiveness", func(side int) string { return fmt.Sprint(d.Strikes[side].Effectiveness, "%") })
	chance("attack", "a strike succeeds", d.Strikes, d.Attack)
	chance("defense", "it parries", d.Parries, d.Defense)
	row("a strike hits", func(side int) string { return fmt.Sprint(scenario.Fixed(d.Attack[side]*(100-d.Defense[1-side])), "%") })
	row("damage a hit", func(side int) string { return fmt.Sprint(d.Damage[side]) })
	row("hits that it needs", func(side int) string { return fmt.Sprint((d.Life[1-side] + d.Damage[side] - 1) / d.Damage[side]) })
	row("it wins", func(side int) string {
		if d.Attack[side] == 0 {
			return "never"
		}
		return fmt.Sprintf("%.2f%%", 100*[2]float64{d.Odds(), 1 - d.Odds()}[side])
	})
	return []page.Block{{Facts: facts}, {Table: table}}
}
