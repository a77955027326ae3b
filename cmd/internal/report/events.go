package report

import (
	"cmp"
	"fmt"
	"slices"

	"e2/cmd/internal/page"
	"e2/cmd/internal/phrase"
	"e2/cmd/internal/preview"
	"e2/engine/scenario"
)

// eventBlocks list the timetable in its order and then the triggers, with each if and after above what it holds.
func eventBlocks(s *scenario.Scenario) []page.Block {
	timetable, triggers := page.NewTable("when", "clock", "event", "what happens"), page.NewTable("event", "what happens")
	events := slices.SortedStableFunc(slices.Values(s.Events), func(a, b scenario.Event) int { return a.First - b.First })
	var told *scenario.Event
	for _, event := range events {
		if event.IsTrigger() {
			name := page.Text(event.Name)
			if event.Name == "" {
				name = page.Cell{Text: "(no name)", Tone: page.Quiet}
			}
			triggers.Add(name, page.Cell{Text: event.Cue(), Strong: true})
			for _, what := range outline(s, event.Actions, 1) {
				triggers.Add(page.Cell{}, what)
			}
			continue
		}
		head, lines := []page.Cell{page.Text(event.Cue()), page.Text(hours(s, event.First, event.Last)), page.Text(event.Name)}, timetableLines(s, event)
		for i, what := range lines {
			if i > 0 || told != nil && runsOn(told, &event) {
				head = make([]page.Cell, len(head))
			}
			timetable.Add(append(head, what)...)
			told = &event
		}
	}
	return []page.Block{{Title: "Timetable", Table: timetable.Trimmed(), Wide: true}, {Title: "Triggers", Table: triggers.Trimmed(), Wide: true}}
}

// timetableLines leaves the opening plans to the table of plans. A named event counts even if it does nothing, since
// others may wait on it.
func timetableLines(s *scenario.Scenario, event scenario.Event) []page.Cell {
	if event.Name == "" && event.IsCertain() && event.Last == 1 {
		event.Actions = slices.DeleteFunc(slices.Clone(event.Actions), func(a scenario.Action) bool { return a.Kind == scenario.GivePlan })
	}
	if event.Name != "" && len(event.Actions) == 0 {
		return []page.Cell{{Text: "nothing by itself", Tone: page.Quiet}}
	}
	return outline(s, event.Actions, 0)
}

func outline(s *scenario.Scenario, actions []scenario.Action, depth int) (lines []page.Cell) {
	for i, action := range actions {
		lines = append(lines, page.Cell{Text: summarize(s, &actions[i]), Indent: depth, Strong: len(action.Actions) > 0})
		lines = append(lines, outline(s, action.Actions, depth+1)...)
	}
	return lines
}

// runsOn tells whether an event is no more than further actions at the time of the one before.
func runsOn(before, event *scenario.Event) bool {
	return before.Name == "" && event.Name == "" && event.IsCertain() && before.Cue() == event.Cue()
}

// summarize leaves the details of reinforcements to the order of battle.
func summarize(s *scenario.Scenario, action *scenario.Action) string {
	if action.Kind != scenario.Reinforce {
		return phrase.Action(s, action, phrase.ByTitle)
	}
	return phrase.Joining(s, action, phrase.ByTitle) + ": " + party(action.Units)
}

// party names some units, by their formation if they share one.
func party(units []scenario.Unit) string {
	var names []string
	for _, u := range units {
		names = append(names, u.Name)
	}
	count := phrase.Count(len(units), "unit")
	if len(units) == 0 {
		return count
	}
	if len(units) == 1 {
		return cmp.Or(names[0], count)
	}
	for _, formation := range slices.Backward(units[0].Formations) {
		if !slices.ContainsFunc(units, func(u scenario.Unit) bool { return !slices.Contains(u.Formations, formation) }) {
			return count + " of " + formation
		}
	}
	if len(units) > 4 || slices.Contains(names, "") {
		return count
	}
	return phrase.And(names)
}

// hours gives the clock for a span of turns, and nothing where there is no clock.
func hours(s *scenario.Scenario, first, last int) string {
	if first == last || s.Start == nil {
		return phrase.Time(s, first)
	}
	return phrase.Time(s, first) + " to " + phrase.Time(s, last)
}

// timing says when an action comes, and for one that luck decides how likely it is to before the game ends.
func timing(s *scenario.Scenario, p preview.Prospect) (when, clock string) {
	end := cmp.Or(s.Victory.Turns, scenario.MaxTurns)
	switch event := p.Cue; {
	case event.IsTrigger():
		return withCondition(afterTrigger(p), p), ""
	case p.Tries(end) == 0:
		return "after the end", ""
	case p.Tries(end) == 1:
		when, clock = fmt.Sprint("turn ", p.Earliest()), phrase.Time(s, p.Earliest())
	default:
		when, clock = fmt.Sprint("turns ", p.Earliest(), "..", p.Latest(end)), hours(s, p.Earliest(), p.Latest(end))
		if event.Every > 1 {
			when += fmt.Sprint(" every ", event.Every)
		}
	}
	if p.Cue.Chance > 0 {
		when = fmt.Sprintf("uncertain: %s on %s", phrase.Percent(p.Chance(end)), when)
	}
	if p.Event.Name != "" {
		when += " (" + p.Event.Name + ")"
	}
	return withCondition(when, p), clock
}

func afterTrigger(p preview.Prospect) string {
	switch delay := phrase.Count(p.Delay(), "turn"); {
	case p.Event.Name != "" && p.Delay() > 0:
		return delay + " after the trigger " + p.Event.Name
	case p.Event.Name != "":
		return "by the trigger " + p.Event.Name
	case p.Delay() > 0:
		return p.Event.Cue() + ", after " + delay
	}
	return p.Event.Cue()
}

func withCondition(text string, p preview.Prospect) string {
	if condition := p.Condition(); condition != nil {
		return text + ", " + phrase.If(condition)
	}
	return text
}

// plans lists what the computer is asked to do, side by side and in the order of time.
func plans(s *scenario.Scenario) *page.Table {
	table, prospects := page.NewTable("for", "plan", "clock", "given"), preview.Prospects(s)
	moment := func(p preview.Prospect) int { return cmp.Or(p.Cue.First, scenario.MaxTurns+1) + p.Delay() }
	forces := forcesOf(s)
	prospects = slices.DeleteFunc(prospects, func(p preview.Prospect) bool { return p.Kind != scenario.GivePlan })
	slices.SortStableFunc(prospects, func(a, b preview.Prospect) int {
		return cmp.Or(s.SideOf(forces(a.Who))-s.SideOf(forces(b.Who)), moment(a)-moment(b))
	})
	for _, p := range prospects {
		when, clock := timing(s, p)
		table.Add(whoCell(s, p.Who, forces(p.Who)), page.Text(phrase.Task(s.Map, p.Stance, p.Areas, phrase.ByTitle)), page.Text(clock), page.Text(when))
	}
	return table.Trimmed()
}

// forcesOf gives a way to find the force of the first unit that a WHO stands for, or Nobody.
func forcesOf(s *scenario.Scenario) func(scenario.Who) int {
	found, roster := map[scenario.Who]int{}, s.Roster()
	return func(who scenario.Who) int {
		if _, known := found[who]; !known {
			found[who] = scenario.Nobody
			if i := slices.IndexFunc(roster, func(r scenario.Recruit) bool { return s.Includes(who, r.Force, r.Name, r.Formations) }); i >= 0 {
				found[who] = roster[i].Force
			}
		}
		return found[who]
	}
}

func whoCell(s *scenario.Scenario, who scenario.Who, force int) page.Cell {
	cell := page.Cell{Text: who.Name, Swatch: forceCell(s, force).Swatch}
	if who.Kind != scenario.TroopsConstant {
		cell.Text = phrase.ByTitle.Who(s, who)
	}
	return cell
}
