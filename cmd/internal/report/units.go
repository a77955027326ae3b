package report

import (
	"fmt"
	"strings"

	"e2/cmd/internal/draw"
	"e2/cmd/internal/page"
	"e2/cmd/internal/phrase"
	"e2/cmd/internal/preview"
	"e2/engine/scenario"
)

// Units reports each force's order of battle, reinforcements included.
func Units(s *scenario.Scenario) page.Section {
	tables, counts := make([]*page.Table, len(s.Forces)), make([][]int, len(s.Forces))
	for force := range s.Forces {
		tables[force] = page.NewTable("unit", "type", "at", "#strength", "#fire strength", "state", "arrives")
		counts[force] = make([]int, len(s.Technology.Types))
	}
	conditions := map[*scenario.Action]string{}
	for _, event := range s.Events {
		for action := range event.All() {
			conditions[action] = event.Cue()
		}
	}
	opening := preview.Opening(s)
	for _, recruit := range s.Roster() {
		kind, counter := &s.Technology.Types[recruit.Type], draw.CounterOfDeployed(s, &recruit.Unit)
		var states []string
		if recruit.Mode != scenario.Standard {
			states = append(states, recruit.Mode.String())
		}
		if u, deployed := opening.View(s.SideOf(recruit.Force)).Unit(recruit.ID); deployed {
			counter = draw.CounterOf(s, u)
			states = append(states, phrase.Disorders(u.Unsupplied, u.Demoralized)...)
		}
		var fire page.Cell
		if kind.Fire != nil {
			fire.Text = outOf(recruit.FireStrength, kind.Fire.Strength)
		}
		arrives := conditions[recruit.By]
		if recruit.Turn > 0 {
			arrives = fmt.Sprint("turn ", recruit.Turn)
		}
		if recruit.By != nil && recruit.By.Entry == scenario.IfControlled {
			arrives += ", if held"
		}
		counts[recruit.Force][recruit.Type]++
		tables[recruit.Force].Add(page.Cell{Text: recruit.Name, Counter: &counter}, page.Text(typeTitle(s, recruit.Type)),
			page.Text(phrase.Where(s.Map, recruit.At)), page.Text(outOf(recruit.Strength, kind.Strength)), fire,
			page.Text(strings.Join(states, ", ")), page.Text(arrives))
	}
	var blocks []page.Block
	for force, table := range tables {
		var byType []string
		for unitType, count := range counts[force] {
			if count > 0 {
				byType = append(byType, fmt.Sprint(count, " ", typeTitle(s, unitType)))
			}
		}
		note := "It has no units."
		if byType != nil {
			note = "In all: " + strings.Join(byType, ", ") + "."
		}
		table.Wide = true
		blocks = append(blocks, page.Block{Title: forceCell(s, force).Text, Table: table.Trimmed(), Notes: []string{note}})
	}
	return section("Units", blocks...)
}

func outOf(has, most int) string {
	if has == most {
		return fmt.Sprint(has)
	}
	return fmt.Sprintf("%d of %d", has, most)
}
