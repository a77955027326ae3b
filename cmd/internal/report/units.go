package report

import (
	"fmt"
	"slices"
	"strings"

	"e2/cmd/internal/draw"
	"e2/cmd/internal/page"
	"e2/cmd/internal/phrase"
	"e2/cmd/internal/preview"
	"e2/engine"
	"e2/engine/scenario"
)

// unitsSection reports each force's order of battle by formation, reinforcements included.
func unitsSection(s *scenario.Scenario) page.Section {
	m := muster{s: s, opening: preview.Opening(s), prospects: map[*scenario.Action]preview.Prospect{}}
	for _, p := range preview.Prospects(s) {
		m.prospects[p.Action] = p
	}
	armies := make([][]scenario.Recruit, len(s.Forces))
	for _, recruit := range s.Roster() {
		armies[recruit.Force] = append(armies[recruit.Force], recruit)
	}
	var blocks []page.Block
	for force, army := range armies {
		if areAnonymous(s, army) {
			blocks = append(blocks, page.Block{Title: forceCell(s, force).Text, Table: m.stacks(army), Notes: []string{m.totals(army)}})
			continue
		}
		table := page.NewTable("unit", "type", "at", "#strength", "#breaks at", "#fire strength", "state", "order", "clock", "arrives")
		m.ownBreaks = s.Technology.Rules.Morale && slices.ContainsFunc(army, func(r scenario.Recruit) bool { return r.OwnMoraleBreak != nil })
		m.list(table, army, 0, false)
		blocks = append(blocks, page.Block{Title: forceCell(s, force).Text, Table: table.Trimmed(), Wide: true, Notes: []string{m.totals(army)}})
	}
	return section("Units", blocks...)
}

type muster struct {
	s         *scenario.Scenario
	opening   *engine.Game
	prospects map[*scenario.Action]preview.Prospect
	// ownBreaks tells whether the unit types no longer say where this force's units break.
	ownBreaks bool
}

// arrival is empty for a unit that is deployed.
type arrival struct{ clock, when string }

// list adds the members of one formation: its own units, then each formation within it. An arrival that a whole
// formation shares is told once, at its head.
func (m muster) list(table *page.Table, members []scenario.Recruit, depth int, arrivalTold bool) {
	var names []string
	within := map[string][]scenario.Recruit{}
	for _, recruit := range members {
		if len(recruit.Formations) == depth {
			table.Add(m.row(recruit, depth, arrivalTold)...)
		} else if name := recruit.Formations[depth]; within[name] == nil {
			names, within[name] = append(names, name), []scenario.Recruit{recruit}
		} else {
			within[name] = append(within[name], recruit)
		}
	}
	for _, name := range names {
		units, row := within[name], make([]page.Cell, len(table.Columns))
		row[0], row[1] = page.Cell{Text: name, Indent: depth, Strong: true}, page.Cell{Text: phrase.Count(len(units), "unit"), Tone: page.Quiet}
		row[3] = page.Cell{Text: fmt.Sprint(strengthOf(units)), Strong: true}
		first := m.arrival(units[0])
		together := !slices.ContainsFunc(units, func(r scenario.Recruit) bool { return m.arrival(r) != first })
		if together && !arrivalTold {
			row[len(row)-2], row[len(row)-1] = page.Text(first.clock), page.Text(first.when)
		}
		table.Add(row...)
		m.list(table, units, depth+1, together)
	}
}

func (m muster) row(recruit scenario.Recruit, depth int, arrivalTold bool) []page.Cell {
	s := m.s
	kind, counter := &s.Technology.Types[recruit.Type], draw.CounterOfDeployed(s, &recruit.Unit)
	var states []string
	if recruit.Mode != scenario.Standard {
		states = append(states, recruit.Mode.String())
	}
	if u, deployed := m.opening.View(s.SeatOf(recruit.Force)).Unit(recruit.ID); deployed {
		counter = draw.CounterOf(s, u)
		states = append(states, phrase.Disorders(u.Unsupplied, u.Demoralized)...)
	}
	var breaks, fire page.Cell
	if m.ownBreaks {
		breaks = page.Number(recruit.MoraleBreak(kind))
	}
	if kind.Fire != nil {
		fire.Text = outOf(recruit.FireStrength, kind.Fire.Strength)
	}
	var comes arrival
	if !arrivalTold {
		comes = m.arrival(recruit)
	}
	return []page.Cell{
		{Text: recruit.Name, Counter: &counter, Indent: depth}, page.Text(typeTitle(s, recruit.Type)), page.Text(phrase.Where(s.Map, recruit.At)),
		page.Text(outOf(recruit.Strength, recruit.MaxStrength(kind))), breaks, fire, page.Text(strings.Join(states, ", ")),
		page.Text(phrase.Order(s.Map, recruit.Order, phrase.ByTitle)), page.Text(comes.clock), page.Text(comes.when),
	}
}

func (m muster) arrival(recruit scenario.Recruit) (a arrival) {
	switch p := m.prospects[recruit.By]; {
	case recruit.By == nil:
		return a
	case recruit.Occasion > 0:
		turn := recruit.Occasion + p.Delay()
		a = arrival{phrase.Time(m.s, turn), withCondition(fmt.Sprint("turn ", turn), p)}
	default:
		a.when, a.clock = timing(m.s, p)
	}
	a.when += map[scenario.Admission]string{scenario.IfControlled: ", if held", scenario.WhenControlled: ", once held"}[recruit.By.Entry]
	return a
}

func (m muster) totals(army []scenario.Recruit) string {
	if len(army) == 0 {
		return "It has no units."
	}
	strength := ifSo(hasStrengths(m.s.Technology), fmt.Sprint(", with a strength of ", strengthOf(army)))
	return fmt.Sprintf("In all: %s%s.", phrase.Muster(m.s.Technology, typesOf(army), phrase.ByTitle), strength)
}

func typesOf(army []scenario.Recruit) (types []int) {
	for _, recruit := range army {
		types = append(types, recruit.Type)
	}
	return types
}

// areAnonymous tells an army of stacks whose units differ in nothing but type, place and arrival.
func areAnonymous(s *scenario.Scenario, army []scenario.Recruit) bool {
	return s.Technology.Stacks != nil && !hasStrengths(s.Technology) &&
		!slices.ContainsFunc(army, func(r scenario.Recruit) bool {
			return r.Formations != nil || r.Order != nil || r.Mode != scenario.Standard
		})
}

func (m muster) stacks(army []scenario.Recruit) *page.Table {
	table := page.NewTable("at", "units", "clock", "arrives")
	for _, stack := range grouped(army, func(r scenario.Recruit) [2]any { return [2]any{r.At, m.arrival(r)} }) {
		comes := m.arrival(stack[0])
		table.Add(whereCell(m.s.Map, stack[0].At), page.Text(phrase.Muster(m.s.Technology, typesOf(stack), phrase.ByTitle)), page.Text(comes.clock), page.Text(comes.when))
	}
	return table.Trimmed()
}

// grouped puts together the things that have the same key, in the order of the first of each.
func grouped[T any, K comparable](things []T, key func(T) K) (groups [][]T) {
	places := map[K]int{}
	for _, thing := range things {
		i, known := places[key(thing)]
		if !known {
			i, places[key(thing)], groups = len(groups), len(groups), append(groups, nil)
		}
		groups[i] = append(groups[i], thing)
	}
	return groups
}

func strengthOf(units []scenario.Recruit) (strength int64) {
	for _, recruit := range units {
		strength += int64(recruit.Strength)
	}
	return strength
}

func outOf(has, most int) string {
	if has == most {
		return fmt.Sprint(has)
	}
	return fmt.Sprintf("%d of %d", has, most)
}
