package phrase

import (
	"cmp"
	"fmt"
	"strings"

	"e2/engine"
	"e2/engine/scenario"
)

// News gives a sentence for what the scenario's exits, plans and events bring about in a game, and for its end.
// For any other kind of event it gives "".
func News(s *scenario.Scenario, e engine.Event) string {
	name := cmp.Or(e.Name, "An unidentified unit")
	switch e.Kind {
	case engine.Exited:
		if e.Amount == 0 {
			return name + " marches off the map."
		}
		return fmt.Sprintf("%s marches off the map, for %s.", name, Count(e.Amount, "point"))
	case engine.Transferred:
		return fmt.Sprintf("%s goes over to %s.", name, e.Text)
	case engine.ReinforcementsWait:
		verb := "wait"
		if e.Amount == 1 {
			verb = "waits"
		}
		return fmt.Sprintf("%s %s to come on at %s.", Count(e.Amount, "reinforcement"), verb, Where(s.Map, e.At))
	case engine.PlanGiven:
		return fmt.Sprintf("Plan for %s: %s.", ByTitle.Who(s, e.Plan.Who), Task(s.Map, e.Plan.Stance, e.Plan.Areas, ByTitle))
	case engine.EventFired:
		return fmt.Sprintf("The event “%s” fires.", e.Text)
	case engine.GameEnded:
		return Result(s, e.Side, e.Text) + "."
	}
	return ""
}

// Result words the end of a game as a headline. The level follows, since it may be "Decisive" or "A rout".
func Result(s *scenario.Scenario, winner int, level string) string {
	switch {
	case winner == scenario.Nobody:
		return "The battle is a draw"
	case level == "" || strings.HasSuffix(strings.ToLower(level), "victory"):
		return cmp.Or(level, "Victory") + " for " + ByTitle.Side(s, winner)
	}
	return fmt.Sprintf("Victory for %s: %s", ByTitle.Side(s, winner), level)
}
