package preview

import (
	"cmp"
	"slices"

	"e2/engine/scenario"
)

// Prospect is an action with all that decides whether and when it happens.
type Prospect struct {
	*scenario.Action
	Event *scenario.Event
	// Within are the if and after actions around it, the outermost first.
	Within []*scenario.Action
}

// Prospects lists a scenario's actions in the order written, each if and after followed by those inside it.
func Prospects(s *scenario.Scenario) (all []Prospect) {
	var walk func(event *scenario.Event, actions []scenario.Action, within []*scenario.Action)
	walk = func(event *scenario.Event, actions []scenario.Action, within []*scenario.Action) {
		for i := range actions {
			if all = append(all, Prospect{&actions[i], event, within}); len(actions[i].Actions) > 0 {
				walk(event, actions[i].Actions, append(slices.Clip(within), &actions[i]))
			}
		}
	}
	for i := range s.Events {
		walk(&s.Events[i], s.Events[i].Actions, nil)
	}
	return all
}

// Delay is how many turns after its event the action happens.
func (p Prospect) Delay() (turns int) {
	for _, around := range p.Within {
		turns += around.Turns
	}
	return turns
}

// Condition joins those of every if around the action, or is nil.
func (p Prospect) Condition() (all *scenario.Expr) {
	for _, around := range p.Within {
		all = scenario.Both(all, around.Condition)
	}
	return all
}

// IsSure tells whether the action follows from the timetable alone.
func (p Prospect) IsSure() bool { return p.Event.IsCertain() && p.Condition() == nil }

// Earliest is the first turn on which the action can happen, as far as that is known before play.
func (p Prospect) Earliest() int { return max(p.Event.First, 1) + p.Delay() }

// Tries counts the turns of its event from which the action would have come by a turn.
func (p Prospect) Tries(by int) int {
	if p.Event.IsTrigger() || by < p.Earliest() {
		return 0
	}
	return (min(p.Event.Last, by-p.Delay())-p.Event.First)/p.Event.Every + 1
}

// Latest is the last turn up to some turn on which the action can come. It takes one with Tries by then.
func (p Prospect) Latest(by int) int { return p.Earliest() + (p.Tries(by)-1)*p.Event.Every }

// Chance is how likely luck is to have brought the action by a turn. Its Condition must hold as well.
func (p Prospect) Chance(by int) float64 {
	if p.Event.Chance == 0 {
		return float64(min(p.Tries(by), 1))
	}
	missed := 1.0
	for range p.Tries(by) {
		missed *= float64(100-p.Event.Chance) / 100
	}
	if p.Event.Chance < 100 {
		missed = max(missed, 1e-9) // rounding must not make it a certainty
	}
	return 1 - missed
}

// InTurnOrder compares actions of the same turn as the engine orders them: the turn's own, then the longest put off.
func InTurnOrder(a, b Prospect) int {
	rank := func(p Prospect) int {
		for _, around := range slices.Backward(p.Within) {
			if around.Kind == scenario.After {
				return scenario.MaxTurns + 1 - around.Turns
			}
		}
		return 0
	}
	return rank(a) - rank(b)
}

// lasting holds the timetable's changes to the weather, the map and control.
type lasting []Prospect

func lastingOf(s *scenario.Scenario) lasting {
	return slices.DeleteFunc(Prospects(s), func(p Prospect) bool {
		return !p.IsSure() || p.Kind != scenario.ChangeWeather && p.Kind != scenario.Claim && !p.Kind.ChangesMap()
	})
}

// upTo lists those that have happened by a turn, each where it last did.
func (l lasting) upTo(turn int) (actions []scenario.Action) {
	begun := slices.DeleteFunc(slices.Clone(l), func(p Prospect) bool { return p.Tries(turn) == 0 })
	slices.SortStableFunc(begun, func(a, b Prospect) int { return cmp.Or(a.Latest(turn)-b.Latest(turn), InTurnOrder(a, b)) })
	for _, p := range begun {
		actions = append(actions, *p.Action)
	}
	return actions
}

func (l lasting) weatherOn(turn int) scenario.Weather {
	for _, action := range slices.Backward(l.upTo(turn)) {
		if action.Kind == scenario.ChangeWeather {
			return *action.Weather
		}
	}
	return scenario.Daylight
}
