package report

import (
	"fmt"
	"slices"
	"strings"

	"e2/cmd/internal/phrase"
	"e2/cmd/internal/preview"
	"e2/engine"
	"e2/engine/scenario"
)

// ledger follows the timetable of a game in which nobody fights.
type ledger struct {
	s       *scenario.Scenario
	climate engine.Climate
	// timed are the actions that can come only on known turns, in the order of a turn.
	timed []preview.Prospect
	// notable are the events of the timetable that have a name or a chance.
	notable []*scenario.Event
	// present holds the units that are sure to be on the map.
	present []scenario.Unit
	// strengths and hopes are by side. Hopes are what luck or an if may have brought on top.
	strengths, hopes []int64
	*ceiling
}

func newLedger(s *scenario.Scenario) *ledger {
	l := &ledger{s: s, climate: engine.Climate{Sky: scenario.Daylight()}, strengths: make([]int64, len(s.Sides)), hopes: make([]int64, len(s.Sides)), ceiling: newCeiling(s)}
	l.enlist(s.Units)
	l.admit(s.Units)
	for _, p := range preview.Prospects(s) {
		if p.Cue.IsTrigger() {
			l.allow(p) // it may fire at any time or never, so it counts only toward the ceiling
		} else {
			l.timed = append(l.timed, p)
		}
	}
	for i, event := range s.Events {
		if !event.IsTrigger() && (event.Name != "" || event.Chance > 0) {
			l.notable = append(l.notable, &s.Events[i])
		}
	}
	slices.SortStableFunc(l.timed, preview.InTurnOrder)
	return l
}

// lastTurn is the game's, or else the last on which the timetable does anything.
func (l *ledger) lastTurn() int {
	last := 1
	for _, p := range l.timed {
		last = max(last, min(p.Cue.Last+p.Delay(), scenario.MaxTurns))
	}
	if l.s.Victory.Turns > 0 {
		return l.s.Victory.Turns
	}
	return last
}

func (l *ledger) enlist(units []scenario.Unit) {
	l.present = append(l.present, units...)
	for _, u := range units {
		l.strengths[l.s.SideOf(u.Force)] += int64(u.Strength)
	}
}

// discharge takes a unit or a formation off the map.
func (l *ledger) discharge(name string) (gone []scenario.Unit) {
	l.present = slices.DeleteFunc(l.present, func(u scenario.Unit) bool {
		meant := u.Name == name || slices.Contains(u.Formations, name)
		if meant {
			gone, l.strengths[l.s.SideOf(u.Force)] = append(gone, u), l.strengths[l.s.SideOf(u.Force)]-int64(u.Strength)
		}
		return meant
	})
	return gone
}

// advance enters a turn's actions, and says who comes and goes and which events may fire.
func (l *ledger) advance(turn int) (news []string, eventful bool) {
	for _, event := range l.notable {
		if event.FallsOn(turn) {
			news, eventful = append(news, outlook(event, turn)), true
		}
	}
	var replacements []string
	for _, p := range l.timed {
		if !p.Cue.FallsOn(turn-p.Delay()) || p.Cue.Chance > 0 && turn > p.Earliest() {
			continue
		}
		eventful = true
		if l.allow(p); p.Kind == scenario.Replace && p.IsSure() {
			replacements = append(replacements, fmt.Sprint(phrase.ByTitle.Force(l.s, p.Force), " ", p.Points))
		} else if line := l.enter(p); line != "" {
			news = append(news, withCondition(line, p))
		}
	}
	if replacements != nil {
		news = append(news, "replacements: "+strings.Join(replacements, ", "))
	}
	return news, eventful
}

func outlook(event *scenario.Event, turn int) string {
	if event.Chance == 0 {
		return "event " + event.Name
	}
	name := "event " + event.Name
	if event.Name == "" {
		name = "“" + event.Cue() + "”"
	}
	return fmt.Sprintf("%s, %s by now", name, phrase.Percent(preview.Prospect{Cue: event}.Chance(turn)))
}

// enter gives a line for an action that changes who is on the map.
func (l *ledger) enter(p preview.Prospect) string {
	force := phrase.ByTitle.Force(l.s, p.Force)
	switch {
	case p.Kind == scenario.Reinforce:
		line := fmt.Sprintf("%s: %s at %v", force, party(p.Units), p.At)
		if p.IsSure() {
			l.enlist(p.Units)
			return line
		}
		for _, u := range p.Units {
			l.hopes[l.s.SideOf(u.Force)] += int64(u.Strength)
		}
		if p.Cue.Chance > 0 {
			line += " at the earliest"
		}
		return line
	case !p.IsSure():
	case p.Kind == scenario.ChangeWeather:
		l.climate = l.climate.After(p.Action)
	case p.Kind == scenario.Withdraw && l.discharge(p.Text) != nil:
		return p.Text + " withdraws"
	case p.Kind == scenario.Transfer:
		if units := l.discharge(p.Text); units != nil {
			for i := range units {
				units[i].Force = p.Force
			}
			l.enlist(units)
			return p.Text + " goes over to " + force
		}
	}
	return ""
}
