package report

import (
	"cmp"
	"fmt"
	"strings"

	"e2/cmd/internal/page"
	"e2/cmd/internal/phrase"
	"e2/engine/scenario"
)

// Technology reports the rules in force and the unit types.
func Technology(s *scenario.Scenario) page.Section {
	tech, sighting, stacking := s.Technology, "", phrase.Count(s.Technology.Stack, "unit")+" of one force"
	if tech.Rules.Sighting {
		sighting = fmt.Sprintf("detects within %v, identifies within %v", tech.Detect, tech.Identify)
	}
	if tech.Cities != nil {
		stacking += ", and any number in a city"
	}
	return section("Technology", append([]page.Block{
		{Title: phrase.Title(tech.Title, tech.Name), Prose: tech.Description, Facts: facts(
			"A turn", phrase.TurnLength(tech.TurnLength), "Optional rules", phrase.Rules(tech.Rules), "Sighting", sighting, "Stacking", stacking,
			"Diagonals", map[bool]string{true: "cost no more than straight steps"}[tech.LevelDiagonals], "Units wake for", phrase.Wake(tech.Wake),
			"Play", map[bool]string{true: "in sequence only"}[tech.SequentialOnly() != ""], "Credits", phrase.Credits(tech.Credits),
		)},
		{Title: "Combat", Facts: combatFacts(tech.Combat)},
		cityRules(s),
		{Title: "Unit types", Table: unitTypes(s)},
		{Title: "Ranged fire", Table: weapons(s)},
		building(s),
		{Title: "Fuel", Table: fuel(s)},
	}, duels(s)...)...)
}

func combatFacts(combat scenario.Combat) []page.Fact {
	defending := fmt.Sprintf("entrenched %s, in transit %s, in disorder %s", phrase.Signed(combat.Entrenched), phrase.Signed(combat.Transit), phrase.Signed(combat.Disorder))
	fatigue := fmt.Sprintf("%d gained in a combat, %d shed in a turn", combat.Fatigue, combat.Recovery)
	if combat.Duel {
		return facts("A duel", "two units strike in turn until one is destroyed",
			"Effectiveness", fmt.Sprintf("%d%% of strikes and of parries succeed", combat.Effectiveness), "Defending", defending, "Fatigue", fatigue)
	}
	variance := "none"
	if combat.Variance > 0 {
		variance = fmt.Sprintf("up to %d%% either way", 10*combat.Variance)
	}
	return facts("Effectiveness", fmt.Sprintf("%d%% of strength", combat.Effectiveness), "Variance", variance, "Defending", defending,
		"Retreat", fmt.Sprintf("on losing %d%%, and more than it dealt", combat.Retreat), "Fatigue", fatigue)
}

func unitTypes(s *scenario.Scenario) *page.Table {
	table := page.NewTable("type", "a kind of", "class", "#speed", "#crippled", "#in transit", "#strength", "#breaks at", "#destroyed at", "#value", "abilities")
	kinds := s.Technology.AllTypes()
	for i, kind := range s.Technology.Types {
		var parent, transit, breaks page.Cell
		if kind.Parent != "" {
			above := kinds[s.Technology.KindIndex(kind.Parent)]
			parent.Text = phrase.Title(above.Title, above.Name)
		}
		if kind.Transit != nil {
			if transit = page.Number(kind.Transit.Speed); kind.Transit.Class != kind.Class {
				transit.Text += " by " + kind.Transit.Class.String()
			}
		}
		if s.Technology.Rules.Morale {
			breaks = page.Number(kind.MoraleBreak)
		}
		table.Add(typeCell(s, i), parent, page.Text(kind.Class.String()), page.Number(kind.Speed), unlessZero(kind.CrippledSpeed), transit, page.Number(kind.Strength),
			breaks, page.Number(kind.KillLevel), page.Number(s.Victory.Values[i]), page.Text(strings.Join(phrase.Abilities(s.Technology, &kind), ", ")))
	}
	return table.Trimmed()
}

func weapons(s *scenario.Scenario) *page.Table {
	table := page.NewTable("type", "fires", "#fire strength", "#range", "#accuracy", "#points a shot", "#depletion")
	for i, kind := range s.Technology.Types {
		if fire := kind.Fire; fire != nil {
			table.Add(typeCell(s, i), page.Text(cmp.Or(fire.Kind, "-")), page.Number(fire.Strength), page.Text(fire.Range.String()),
				page.Text(fmt.Sprint(fire.Accuracy, "%")), page.Text(fire.Cost.String()), page.Number(fire.Depletion))
		}
	}
	return table.Trimmed()
}
