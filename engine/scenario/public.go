package scenario

import "slices"

// KnownTo gives the part of a scenario from With that a side may read: no briefing but its own, no enemy's orders,
// and of the events only the weather, the ending and the troops that are sure to come and that it is told about.
func (s *Scenario) KnownTo(side int) *Scenario {
	hidden := func(force int) bool { return s.Technology.Rules.Sighting && s.SideOf(force) != side }
	told := func(units []Unit) (known []Unit) {
		for _, unit := range units {
			if s.SideOf(unit.Force) != side {
				unit.Order = nil
			}
			if !hidden(unit.Force) {
				known = append(known, unit)
			}
		}
		return known
	}
	known := *s
	known.Units, known.Events = told(s.Units), nil
	known.Briefings = make([]string, len(s.Sides))
	known.Briefings[side] = s.Briefings[side]
	for _, event := range s.Events {
		if !event.IsCertain() {
			continue
		}
		event.Name, event.Actions = "", slices.DeleteFunc(slices.Clone(event.Actions), func(action Action) bool {
			if action.Kind == Reinforce || action.Kind == Replace {
				return hidden(action.Force)
			}
			return action.Kind != ChangeWeather && action.Kind != Win
		})
		for i := range event.Actions {
			event.Actions[i].Units = told(event.Actions[i].Units)
		}
		if len(event.Actions) > 0 {
			known.Events = append(known.Events, event)
		}
	}
	return &known
}
