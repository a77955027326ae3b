package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"e2/cmd/internal/page"
	"e2/cmd/internal/phrase"
	"e2/engine"
	"e2/engine/scenario"
)

// technologySection reports the rules in force and the unit types.
func technologySection(s *scenario.Scenario) page.Section {
	tech, sighting, stacking := s.Technology, "", phrase.Count(s.Technology.Stack, "unit")+" of one force"
	if tech.Rules.Sighting {
		sighting = fmt.Sprintf("detects within %v, identifies within %v", tech.Detect, tech.Identify)
	}
	if tech.Stacks != nil {
		stacking = phrase.Count(tech.Stack, "unit") + " of one side"
	}
	if tech.Stack >= scenario.MaxUnits {
		stacking = "no limit"
	} else if tech.Cities != nil {
		stacking += ", and any number in a city"
	}
	return section("Technology", append([]page.Block{
		{Title: phrase.Title(tech.Title, tech.Name), Prose: tech.Description, Facts: facts(
			"A turn", phrase.TurnLength(tech.TurnLength), "Optional rules", phrase.Rules(tech.Rules), "Sighting", sighting, "Stacking", stacking,
			"Diagonals", ifSo(tech.LevelDiagonals && !s.Map.Layout.IsHex(), "cost no more than straight steps"), "Units wake for", phrase.Wake(tech.Wake),
			"Play", ifSo(tech.SequentialOnly() != "", "in sequence only"), "Credits", phrase.Credits(tech.Credits),
		)},
		{Title: "Combat", Facts: combatFacts(tech)},
		{Title: "Stacks", Facts: stackFacts(tech.Stacks)},
		cityRules(s),
		{Title: "The economy", Facts: economyFacts(tech), Wide: true},
		{Title: "Unit types", Table: unitTypes(s)},
		{Title: "Ranged fire", Table: weapons(s)},
		building(s),
		{Title: "Fuel", Table: fuel(s)},
	}, duels(s)...)...)
}

// hasStrengths is false where every unit is whole until it is destroyed.
func hasStrengths(tech *scenario.Technology) bool {
	return !tech.Combat.Volley || slices.ContainsFunc(tech.Types, func(kind scenario.UnitType) bool { return kind.Strength > 1 })
}

// killsCount is false for a war of economies in which no side scores for what it destroys.
func killsCount(s *scenario.Scenario) bool {
	return s.Technology.Economy == nil || slices.ContainsFunc(s.Rivals(), func(side int) bool { return s.Victory.Scoring[side].Kills > 0 })
}

func stackFacts(stacks *scenario.Stacks) []page.Fact {
	if stacks == nil {
		return nil
	}
	return facts("Moving", "any of a force's units at a location may move as one, and allies share locations",
		"Merging", ifSo(stacks.Merge, "units of one type that end a move together keep the fewest points that any of them has"),
		"Layers", ifSo(stacks.Layers, "a unit is stopped only by enemies of its class, and troops by aircraft too; cargo boards and lands where its carrier is"))
}

func combatFacts(tech *scenario.Technology) []page.Fact {
	combat := tech.Combat
	defending := fmt.Sprintf("entrenched %s, in transit %s, in disorder %s", phrase.Signed(combat.Entrenched), phrase.Signed(combat.Transit), phrase.Signed(combat.Disorder))
	fatigue := fmt.Sprintf("%d gained in a combat, %d shed in a turn", combat.Fatigue, combat.Recovery)
	if combat.Volley {
		hasPostures := tech.Rules.Supply || tech.Rules.Morale ||
			slices.ContainsFunc(tech.Types, func(kind scenario.UnitType) bool { return kind.Entrench || kind.Transit != nil })
		return facts("A volley", "each attacker fires once at a defender, and each defender once back; all that are hit are destroyed",
			"Chance to hit", "a unit's attack or defense in percent, times its modifiers",
			"Cost", fmt.Sprintf("the step, if nobody is left to fire at; otherwise %v of a point", engine.VolleyCost), "Defending", ifSo(hasPostures, defending))
	}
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
	table := page.NewTable("type", "a kind of", "class", "#price", "#attack", "#defense", "#speed", "#crippled", "#in transit", "#strength", "#breaks at", "#destroyed at", "#value", "abilities")
	kinds, volley, strengths := s.Technology.AllTypes(), s.Technology.Combat.Volley, hasStrengths(s.Technology)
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
		table.Add(typeCell(s, i), parent, page.Text(kind.Class.String()), cellIf(s.Technology.Economy != nil, unlessZero(kind.Price)),
			cellIf(volley, page.Number(kind.Attack)), cellIf(volley, page.Number(kind.Defense)), page.Number(kind.Speed), unlessZero(kind.CrippledSpeed), transit,
			cellIf(strengths, page.Number(kind.Strength)), breaks, cellIf(strengths, page.Number(kind.KillLevel)), cellIf(killsCount(s), page.Number(s.Victory.Values[i])),
			page.Text(strings.Join(phrase.Abilities(s.Technology, &kind), ", ")))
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
