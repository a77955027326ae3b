package phrase

import (
	"fmt"
	"slices"
	"strings"

	"e2/engine"
	"e2/engine/scenario"
)

// massNouns are the ends of titles that take no plural.
var massNouns = []string{"infantry", "cavalry", "artillery", "militia", "armor", "armour", "flak", "craft", "foot", "horse", "men", "s"}

// Several gives "1 Fighter", "2 Fighters" or "2 Infantry".
func Several(n int, title string) string {
	lower := strings.ToLower(title)
	switch stem, endsInY := strings.CutSuffix(title, "y"); {
	case n == 1 || slices.ContainsFunc(massNouns, func(noun string) bool { return strings.HasSuffix(lower, noun) }):
	case endsInY && strings.TrimRight(stem, "aeou") == stem:
		title = stem + "ies"
	default:
		title += "s"
	}
	return fmt.Sprint(n, " ", title)
}

var installations = map[string]string{"factory": "a factory", "flak": "an anti-aircraft gun"}

// economyNews words the events of an economy, each by itself.
func economyNews(s *scenario.Scenario, e engine.Event, name string) string {
	force, where := func() string { return ByTitle.Force(s, e.Force) }, Where(s.Map, e.At)
	switch e.Kind {
	case engine.Landed:
		return fmt.Sprintf("%s lands at %s.", name, where)
	case engine.ShotDown:
		return fmt.Sprintf("%s is shot down over %s.", name, where)
	case engine.Swept:
		if e.Amount == 0 {
			return fmt.Sprintf("A sweep at %s finds nothing.", where)
		}
		return fmt.Sprintf("A sweep at %s finds %s.", where, Count(e.Amount, "hidden unit"))
	case engine.Bombed:
		return fmt.Sprintf("%s bombs %s, which loses up to %v of its next yield.", force(), where, scenario.Fixed(e.Amount))
	case engine.Wrecked:
		return fmt.Sprintf("The bombs wreck %s at %s.", installations[e.Text], where)
	case engine.Produced:
		return fmt.Sprintf("%s has %v in stock.", force(), scenario.Fixed(e.Amount))
	case engine.Granted:
		if e.Amount < 0 {
			return fmt.Sprintf("%s forfeits %s.", force(), Count(-e.Amount, "resource"))
		}
		return fmt.Sprintf("%s is granted %s.", force(), Count(e.Amount, "resource"))
	case engine.Constructed:
		return fmt.Sprintf("%s builds %s at %s.", force(), installations[e.Text], where)
	case engine.Improved:
		multiple := e.Text + " level"
		if e.Text == scenario.MultipleNames()[scenario.Industry] {
			multiple = "industrial multiple"
		}
		return fmt.Sprintf("%s raises its %s to %v.", force(), multiple, scenario.Fixed(e.Amount))
	}
	return ""
}

// Cycle words a force's production cycle.
func Cycle(force string, c engine.Cycle) string {
	var losses []string
	for i, lost := range []scenario.Fixed{c.LostCapital, c.Bombed, c.Blockaded} {
		if lost > 0 {
			losses = append(losses, fmt.Sprint(lost, " ", []string{"for want of its capital", "to bombing", "to blockade"}[i]))
		}
	}
	text := fmt.Sprintf("%s produces %v", force, c.Income())
	if losses != nil {
		text += ", having lost " + And(losses) + ","
	}
	switch stock, support := c.Outcome(); {
	case support < scenario.One:
		return fmt.Sprintf("%s and cannot pay its upkeep of %v: its units fight at %d%%.", text, c.Upkeep, int(support))
	case c.Upkeep == 0:
		return fmt.Sprintf("%s and has %v in stock.", text, stock)
	default:
		return fmt.Sprintf("%s and pays %v in upkeep, which leaves %v in stock.", text, c.Upkeep, stock)
	}
}
