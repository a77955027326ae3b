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
	timetable, triggers := page.NewTable("event", "when", "clock", "what happens"), page.NewTable("event", "what happens")
	prospects := preview.Prospects(s)
	slices.SortStableFunc(prospects, func(a, b preview.Prospect) int { return a.Event.First - b.Event.First })
	for i, p := range prospects {
		event, opens := p.Event, i == 0 || prospects[i-1].Event != p.Event
		what := page.Cell{Text: summarize(s, p.Action), Indent: len(p.Within), Strong: len(p.Actions) > 0}
		if event.IsTrigger() {
			if what.Indent++; opens {
				triggers.Add(page.Text(event.Name), page.Cell{Text: event.Cue(), Strong: true})
			}
			triggers.Add(page.Cell{}, what)
		} else if opens && (i == 0 || !runsOn(prospects[i-1].Event, event)) {
			timetable.Add(page.Text(event.Name), page.Text(event.Cue()), page.Text(hours(s, event.First, event.Last)), what)
		} else {
			timetable.Add(page.Cell{}, page.Cell{}, page.Cell{}, what)
		}
	}
	// Other events may ask whether these have happened.
	for _, event := range s.Events {
		if len(event.Actions) == 0 && event.IsTrigger() {
			triggers.Add(page.Text(event.Name), page.Cell{Text: event.Cue(), Strong: true})
		} else if len(event.Actions) == 0 {
			timetable.Add(page.Text(event.Name), page.Text(event.Cue()), page.Text(hours(s, event.First, event.Last)), page.Cell{})
		}
	}
	return []page.Block{{Title: "Timetable", Table: timetable.Trimmed(), Wide: true}, {Title: "Triggers", Table: triggers.Trimmed(), Wide: true}}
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
	return phrase.Joining(s, action, phrase.ByTitle) + " by " + party(action.Units)
}

// party names some units, by their formation if they share one.
func party(units []scenario.Unit) string {
	var names []string
	for _, u := range units {
		names = append(names, u.Name)
	}
	count := phrase.Count(len(units), "unit")
	switch {
	case len(units) == 1 && names[0] != "":
		return names[0]
	case len(units) == 0:
		return "nobody"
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
	switch event := p.Event; {
	case event.IsTrigger() && p.Delay() > 0:
		when = fmt.Sprintf("%s, after %s", event.Cue(), phrase.Count(p.Delay(), "turn"))
	case event.IsTrigger():
		when = event.Cue()
	case p.Tries(end) == 0:
		return "after the end", ""
	case p.Tries(end) == 1:
		when, clock = fmt.Sprint("turn ", p.Earliest()), phrase.Time(s, p.Earliest())
	default:
		when, clock = fmt.Sprint("turn ", p.Earliest(), "..", p.Latest(end)), hours(s, p.Earliest(), p.Latest(end))
		if event.Every > 1 {
			when += fmt.Sprint(" every ", event.Every)
		}
	}
	if p.Event.Chance > 0 {
		when = fmt.Sprintf("uncertain: %s on %s", phrase.Percent(p.Chance(end)), when)
	}
	return withCondition(when, p), clock
}

func withCondition(text string, p preview.Prospect) string {
	if condition := p.Condition(); condition != nil {
		return text + ", " + phrase.If(condition)
	}
	return text
}

// plans lists what the computer is asked to do, side by side with when.
func plans(s *scenario.Scenario) *page.Table {
	table, prospects := page.NewTable("who", "is to", "clock", "from"), preview.Prospects(s)
	moment := func(p preview.Prospect) int { return cmp.Or(p.Event.First, scenario.MaxTurns+1) + p.Delay() }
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
