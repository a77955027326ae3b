package table

import (
	"fmt"
	"slices"
	"strings"

	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/draw"
	"e2/cmd/internal/phrase"
	"e2/cmd/internal/session"
	"e2/engine/scenario"
)

// Brief opens the briefing, unless another sheet is open. It follows the scenario through reloads.
func (t *Table) Brief() {
	if t.sheet == nil {
		t.sheet, t.stale = newSheet(t.Title(), 680, "To the map", t.drawBriefing), true
	}
}

func (t *Table) drawBriefing(c *ui.Column) {
	view := t.session.View()
	s := view.Scenario()
	c.Paragraph(c.Body, ui.Muted, Reflowed(s.Description))
	if t.session.Watching() {
		section(c, "You watch over "+view.Seats()[view.Seat()].Title)
	} else {
		section(c, "You command "+view.Seats()[view.Seat()].Title)
	}
	c.Paragraph(c.Body, ui.Text, Reflowed(s.Briefings[view.Side()]))
	t.listCommanders(c)
	section(c, "The game")
	c.Paragraph(c.Body, ui.Text, ending(s)+" "+rulesInForce(s.Technology.Rules)+" Play is "+view.Sequencing().String()+".")
	if limit := t.session.Lineup().TimeLimit; limit > 0 {
		c.Paragraph(c.Body, ui.Text, "You have "+phrase.Span(limit)+" for each turn.")
	}
	if len(s.Victory.Levels) > 0 {
		section(c, "Levels of victory")
		t.DrawLevels(c)
	}
	t.listObjectives(c, "Objectives", "")
	t.listObjectives(c, "Objectives for you alone", s.Sides[view.Side()].Name)
	for i, side := range s.Sides {
		if i != view.Side() {
			t.listObjectives(c, "Objectives for "+side.Title, side.Name)
		}
	}
	list(c, "Exits", t.stage.exits, func(e exit) {
		keyedRow(c, e.mark.Color, capitalized(phrase.ByTitle.Area(s.Map, e.Areas)), e.users+reward(e.Points, " a unit"))
	})
	list(c, "The plan", t.stage.tasks, func(task task) {
		keyedRow(c, stanceInks[task.stance], capitalized(t.session.Duty(task.stance, task.areas)), task.troops())
	})
	list(c, "Options", s.Options, func(option scenario.Option) {
		ink, answer := ui.Muted, "no"
		if option.On {
			ink, answer = ui.Text, "yes"
		}
		c.Pair(c.Body, ink, OptionTitle(option), ink, answer)
	})
	if len(s.Sides) > mostScores {
		list(c, "Scores", t.ranking(), func(side int) { t.drawScore(c, side) })
	}
	list(c, "Credits", phrase.CreditsOf(s), func(credit phrase.Credit) { c.Paragraph(c.Body, ui.Muted, credit.String()) })
}

// listCommanders is left out of a game that was not set up.
func (t *Table) listCommanders(c *ui.Column) {
	if len(t.session.Lineup().Commanders) == 0 {
		return
	}
	s := t.session.View().Scenario()
	list(c, "Commanders", t.session.Commanders(), func(who session.Commander) {
		var forces []string
		name := who.Title()
		for _, force := range s.Forces {
			if !slices.Contains(who.Forces, force.Name) {
				continue
			}
			if handicap := t.session.Setup().Handicaps[force.Name]; handicap != 0 && forces == nil {
				name += fmt.Sprintf(", handicap %+d", handicap)
			}
			forces = append(forces, force.Title)
		}
		keyedRow(c, t.sideColor(s.SideIndex(who.Side)), name, phrase.List(forces, 3))
	})
}

// listObjectives keys each by who holds it.
func (t *Table) listObjectives(c *ui.Column, title, paid string) {
	view := t.session.View()
	objectives := slices.DeleteFunc(slices.Clone(view.Scenario().Objectives), func(o scenario.Objective) bool { return o.For != paid })
	list(c, title, objectives, func(objective scenario.Objective) {
		holder := ui.Faint
		if force := view.Controller(objective.At); force != scenario.Nobody {
			holder = t.sideColor(view.Scenario().SideOf(force))
		}
		keyedRow(c, holder, t.session.Spot(objective.At), worth(objective))
	})
}

// list is a section that is left out if it would be empty.
func list[T any](c *ui.Column, title string, items []T, row func(T)) {
	if len(items) > 0 {
		section(c, title)
	}
	for _, item := range items {
		row(item)
	}
}

func keyedRow(c *ui.Column, key draw.Color, label, value string) {
	c.Keyed(key, func(c *ui.Column) { c.Pair(c.Body, ui.Text, label, ui.Muted, value) })
}

func ending(s *scenario.Scenario) string {
	var ends []string
	if turns := s.Victory.Turns; turns > 0 && s.Start != nil {
		ends = append(ends, fmt.Sprintf("after turn %d (%s)", turns, phrase.Time(s, turns)))
	} else if turns > 0 {
		ends = append(ends, fmt.Sprint("after turn ", turns))
	}
	if s.Victory.Points > 0 {
		ends = append(ends, "when a side has "+phrase.Count(s.Victory.Points, "point"))
	}
	if s.Victory.Capitals > 0 {
		ends = append(ends, "as soon as a side holds "+phrase.Count(s.Victory.Capitals, "enemy capital"))
	}
	switch {
	case s.Victory.Capitals > 0 && !s.Victory.Conquest:
		return "It ends " + strings.Join(ends, " or ") + ". Failing the capitals, the higher score wins."
	case s.Victory.Conquest && len(ends) == 0:
		return "The last side with a city wins."
	case s.Victory.Conquest:
		return "The last side with a city wins. Failing that it ends " + strings.Join(ends, " or ") + ", and the score decides it."
	case len(ends) == 0:
		return "The scenario's events decide when it ends."
	case len(s.Victory.Levels) > 0:
		return "It ends " + strings.Join(ends, " or ") + ", and the lead in points decides it."
	}
	return "It ends " + strings.Join(ends, " or ") + ", and the higher score wins."
}

func rulesInForce(rules scenario.Rules) string {
	var names []string
	for name, inForce := range map[string]bool{"sighting": rules.Sighting, "supply": rules.Supply, "morale": rules.Morale, "exploration": rules.Exploration, "memory": rules.Memory} {
		if inForce {
			names = append(names, name)
		}
	}
	if slices.Sort(names); len(names) == 0 {
		return "No optional rule is in force."
	}
	return "Optional rules in force: " + strings.Join(names, ", ") + "."
}
