package phrase

import (
	"cmp"
	"fmt"
	"strings"

	"e2/engine"
	"e2/engine/scenario"
)

// News gives a sentence for what the scenario's exits, plans and events and the technology's optional mechanisms bring
// about in a game, and for its end. For any other kind of event it gives "".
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
	case engine.Built:
		if types := s.Technology.Types; e.Type >= 0 && e.Type < len(types) && types[e.Type].Build == nil {
			return fmt.Sprintf("%s is bought at %s for %d.", name, Where(s.Map, e.At), types[e.Type].Price)
		}
		return fmt.Sprintf("%s is ready at %s.", name, Where(s.Map, e.At))
	case engine.Boarded:
		return fmt.Sprintf("%s boards %s.", name, e.Text)
	case engine.Woke:
		return fmt.Sprintf("%s %s, and awaits orders.", name, e.Text)
	case engine.TurnedBack:
		return name + " turns back for fuel."
	case engine.Crashed:
		if types := s.Technology.Types; e.Type >= 0 && e.Type < len(types) && types[e.Type].Fuel == nil {
			return name + " has nowhere to land."
		}
		return name + " runs out of fuel."
	case engine.Garrisoned:
		return fmt.Sprintf("%s becomes the garrison of %s.", name, city(s.Map, e.At))
	case engine.CityTaken:
		return cityTaken(s, e)
	case engine.Conquered:
		return ByTitle.Side(s, e.Side) + " has lost its last city, and is out."
	case engine.Detonated:
		return fmt.Sprintf("A blast at %s destroys everything within %v.", Where(s.Map, e.At), scenario.Fixed(e.Amount))
	case engine.GameEnded:
		return Result(s, e.Side, e.Text) + "."
	}
	return economyNews(s, e, name)
}

func city(m *scenario.Map, at scenario.Location) string {
	if name := Where(m, at); name != at.String() {
		return name
	}
	return "the city at " + at.String()
}

func cityTaken(s *scenario.Scenario, e engine.Event) string {
	switch {
	case e.Side == scenario.Nobody:
		return fmt.Sprintf("%s loses %s to the blast.", ByTitle.Force(s, e.Amount), city(s.Map, e.At))
	case e.Amount == scenario.Nobody:
		return fmt.Sprintf("%s takes %s.", ByTitle.Force(s, e.Force), city(s.Map, e.At))
	}
	return fmt.Sprintf("%s takes %s from %s.", ByTitle.Force(s, e.Force), city(s.Map, e.At), ByTitle.Force(s, e.Amount))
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
