package report

import (
	"fmt"
	"slices"
	"strings"

	"e2/cmd/internal/page"
	"e2/cmd/internal/phrase"
	"e2/engine/scenario"
)

// everyTurnUpTo is the longest game whose timeline has a row for each turn. A longer one skips the quiet turns.
const everyTurnUpTo = 60

// Timeline reports turn by turn the clock, the weather, who comes and goes, and what each side could have by then.
func Timeline(s *scenario.Scenario) page.Section {
	last := s.Victory.Turns
	if last == 0 {
		last = 1
		for _, scheduled := range s.Events {
			last = max(last, scheduled.Last)
		}
	}
	table, strengths, scores := page.NewTable("#turn", "clock", "weather"), &page.Graph{}, &page.Graph{}
	for _, what := range []string{" strength", " best score"} {
		for _, side := range s.Sides {
			table.Columns = append(table.Columns, page.Column{Title: phrase.Title(side.Title, side.Name) + what, Numeric: true})
		}
	}
	table.Columns = append(table.Columns, page.Column{Title: "arrivals"})
	for side := range s.Sides {
		strengths.Series = append(strengths.Series, page.Series{Label: sideTitle(s, side), Color: *sideColor(s, side)})
	}
	scores.Series = slices.Clone(strengths.Series)
	l := newLedger(s)
	for turn := 1; turn <= last; turn++ {
		arrivals, eventful := l.advance(turn)
		row := []page.Cell{page.Number(turn), page.Text(s.Clock(turn)), page.Text(phrase.Sky(l.sky))}
		for side, strength := range l.strengths {
			strengths.Series[side].Values = append(strengths.Series[side].Values, strength)
			row = append(row, page.Number(strength))
		}
		for side := range s.Sides {
			scores.Series[side].Values = append(scores.Series[side].Values, l.bestScore(side, turn))
			row = append(row, page.Number(l.bestScore(side, turn)))
		}
		if last <= everyTurnUpTo || eventful || turn == 1 || turn == last {
			table.Add(append(row, page.Text(strings.Join(arrivals, "; ")))...)
		}
	}
	notes := []string{
		"Strength is what the deployment and the timetable have brought, before any loss or replacement.",
		"The best score is a ceiling for a game that ends on that turn: every objective held from the start, all land taken, every enemy destroyed and every award won.",
	}
	if last > everyTurnUpTo {
		notes = append(notes, "Turns on which nothing is scheduled are left out.")
	}
	if s.Victory.Turns == 0 {
		notes = append(notes, "The game has no last turn, so the timeline stops with the timetable.")
	}
	if last == 1 {
		strengths, scores = nil, nil
	}
	return section("Timeline", page.Block{Title: "Strength", Graph: strengths}, page.Block{Title: "Highest possible score", Graph: scores},
		page.Block{Table: table.Trimmed(), Notes: notes})
}

// ledger follows the timetable of a game in which nobody fights.
type ledger struct {
	s   *scenario.Scenario
	sky scenario.Weather
	// strengths, prey and awards are by side. Prey is the value of all the enemies that there have been to destroy.
	strengths, prey, awards []int64
	// present holds the named units that could be withdrawn.
	present              map[string]*scenario.Unit
	perTurn, atEnd, land int64
}

func newLedger(s *scenario.Scenario) *ledger {
	sides := len(s.Sides)
	l := &ledger{
		s: s, sky: scenario.Daylight, present: map[string]*scenario.Unit{}, land: landEver(s),
		strengths: make([]int64, sides), prey: make([]int64, sides), awards: make([]int64, sides),
	}
	l.enlist(s.Units)
	for _, objective := range s.Objectives {
		if objective.PerTurn {
			l.perTurn += int64(max(objective.Points, 0))
		} else {
			l.atEnd += int64(max(objective.Points, 0))
		}
	}
	// A trigger may fire at any time or never, so it counts only toward the ceiling.
	for _, trigger := range s.Events {
		if trigger.IsCertain() {
			continue
		}
		for _, action := range trigger.Actions {
			if l.expose(action.Units); action.Kind == scenario.Award {
				l.awards[action.Side] += int64(max(action.Points, 0))
			}
		}
	}
	return l
}

// landEver counts the locations that are land, or that an event makes so.
func landEver(s *scenario.Scenario) (count int64) {
	raised := make([]bool, len(s.Map.Cells))
	for action := range s.Actions() {
		if action.Kind == scenario.Fill && s.Map.Terrains[s.Map.TerrainIndex(action.Text)].Class == scenario.Land {
			for _, area := range action.Areas {
				for at := range area.Locations() {
					raised[s.Map.Index(at)] = true
				}
			}
		}
	}
	for i, terrain := range s.Map.Cells {
		if raised[i] || s.Map.Terrains[terrain].Class == scenario.Land {
			count++
		}
	}
	return count
}

func (l *ledger) enlist(units []scenario.Unit) {
	l.expose(units)
	for i, u := range units {
		l.strengths[l.s.SideOf(u.Force)] += int64(u.Strength)
		l.present[u.Name] = &units[i]
	}
}

func (l *ledger) expose(units []scenario.Unit) {
	for _, u := range units {
		for side := range l.prey {
			if side != l.s.SideOf(u.Force) {
				l.prey[side] += int64(l.s.Victory.Values[u.Type])
			}
		}
	}
}

// advance enters a turn's actions, and says who comes and goes.
func (l *ledger) advance(turn int) (arrivals []string, eventful bool) {
	var replacements []string
	for _, scheduled := range l.s.Events {
		if !scheduled.FallsOn(turn) {
			continue
		}
		eventful = true
		for _, action := range scheduled.Actions {
			switch force := forceCell(l.s, action.Force).Text; action.Kind {
			case scenario.ChangeWeather:
				l.sky = *action.Weather
			case scenario.Award:
				l.awards[action.Side] += int64(action.Points)
			case scenario.Reinforce:
				l.enlist(action.Units)
				arrivals = append(arrivals, fmt.Sprintf("%s: %s at %v", force, phrase.Count(len(action.Units), "unit"), action.At))
			case scenario.Replace:
				replacements = append(replacements, fmt.Sprint(force, " ", action.Points))
			case scenario.Withdraw:
				if u := l.present[action.Text]; u != nil {
					l.strengths[l.s.SideOf(u.Force)] -= int64(u.Strength)
					delete(l.present, action.Text)
					arrivals = append(arrivals, action.Text+" withdraws")
				}
			}
		}
	}
	if replacements != nil {
		arrivals = append(arrivals, "replacements: "+strings.Join(replacements, ", "))
	}
	return arrivals, eventful
}

// bestScore allows for the last turn's paying the objectives that count at the end, and not those of each turn.
func (l *ledger) bestScore(side, turn int) int64 {
	by := l.s.Victory.Scoring[side]
	return (l.perTurn*int64(turn-1)+l.atEnd)*int64(by.Objectives) + l.land*int64(by.Control) + l.prey[side]*int64(by.Kills) + l.awards[side]
}
