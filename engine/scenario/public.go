package scenario

import "slices"

// KnownTo gives the part of the scenario that a side may read: no triggers, no briefing but its own, and of the
// timetable only the weather, the ending and the troops that it is told about.
func (s *Scenario) KnownTo(side int) *Scenario {
	hidden := func(force int) bool { return s.Technology.Rules.Sighting && s.SideOf(force) != side }
	known := *s
	known.Triggers, known.Timetable = nil, nil
	known.Briefings = make([]string, len(s.Sides))
	known.Briefings[side] = s.Briefings[side]
	known.Units = slices.DeleteFunc(slices.Clone(s.Units), func(unit Unit) bool { return hidden(unit.Force) })
	for _, scheduled := range s.Timetable {
		scheduled.Actions = slices.DeleteFunc(slices.Clone(scheduled.Actions), func(action Action) bool {
			if action.Kind == Reinforce || action.Kind == Replace {
				return hidden(action.Force)
			}
			return action.Kind != ChangeWeather && action.Kind != Win
		})
		if len(scheduled.Actions) > 0 {
			known.Timetable = append(known.Timetable, scheduled)
		}
	}
	return &known
}
