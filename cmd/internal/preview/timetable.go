package preview

import (
	"cmp"
	"slices"

	"e2/engine"
	"e2/engine/scenario"
)

// Prospect is an action with all that decides whether and when it happens.
type Prospect struct {
	*scenario.Action
	Event *scenario.Event
	// Cue is the event's own, or for a trigger that only waits on another event, the turns and chance that come to.
	Cue *scenario.Event
	// Within are the if and after actions around it, the outermost first.
	Within []*scenario.Action
}

// Prospects lists a scenario's actions in the order written, each if and after followed by those inside it.
func Prospects(s *scenario.Scenario) (all []Prospect) {
	var cue *scenario.Event
	var walk func(event *scenario.Event, actions []scenario.Action, within []*scenario.Action)
	walk = func(event *scenario.Event, actions []scenario.Action, within []*scenario.Action) {
		for i := range actions {
			if all = append(all, Prospect{&actions[i], event, cue, within}); len(actions[i].Actions) > 0 {
				walk(event, actions[i].Actions, append(slices.Clip(within), &actions[i]))
			}
		}
	}
	for i := range s.Events {
		cue = cueOf(s, &s.Events[i])
		walk(&s.Events[i], s.Events[i].Actions, nil)
	}
	return all
}

// cueOf puts "when happened(x) for 2 turns" on the calendar, two turns after x, if x is there by a single cue.
// It gives any other event as it is.
func cueOf(s *scenario.Scenario, event *scenario.Event) *scenario.Event {
	leader, lag := event, 0
	for steps := 0; leader.IsTrigger(); steps++ {
		if leader.When.Op != "happened" || steps == longestChain {
			return event
		}
		isAwaited := func(e scenario.Event) bool { return e.Name == leader.When.Args[0].Name }
		i := slices.IndexFunc(s.Events, isAwaited)
		if i < 0 || slices.ContainsFunc(s.Events[i+1:], isAwaited) {
			return event
		}
		leader, lag = &s.Events[i], lag+leader.For
	}
	if leader == event {
		return event
	}
	cue := scenario.Event{Name: event.Name, First: leader.First + lag, Last: leader.Last + lag, Every: leader.Every, Chance: leader.Chance}
	if cue.Chance == 0 {
		cue.Last = cue.First // a trigger fires once
	}
	return &cue
}

// longestChain stops at events that wait on each other.
const longestChain = 100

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
func (p Prospect) IsSure() bool { return p.Cue.IsCertain() && p.Condition() == nil }

// Earliest is the first turn on which the action can happen, as far as that is known before play.
func (p Prospect) Earliest() int { return max(p.Cue.First, 1) + p.Delay() }

// Tries counts the turns of its event from which the action would have come by a turn.
func (p Prospect) Tries(by int) int {
	if p.Cue.IsTrigger() || by < p.Earliest() {
		return 0
	}
	return (min(p.Cue.Last, by-p.Delay())-p.Cue.First)/p.Cue.Every + 1
}

// Latest is the last turn up to some turn on which the action can come. It takes one with Tries by then.
func (p Prospect) Latest(by int) int { return p.Earliest() + (p.Tries(by)-1)*p.Cue.Every }

// Chance is how likely luck is to have brought the action by a turn. Its Condition must hold as well.
func (p Prospect) Chance(by int) float64 {
	if p.Cue.Chance == 0 {
		return float64(min(p.Tries(by), 1))
	}
	missed := 1.0
	for range p.Tries(by) {
		missed *= float64(100-p.Cue.Chance) / 100
	}
	if p.Cue.Chance < 100 {
		missed = max(missed, 1e-9) // rounding must not make it a certainty
	}
	return 1 - missed
}

// InTurnOrder compares actions of the same turn as the engine orders them: the turn's own, then the longest put off,
// then those of triggers.
func InTurnOrder(a, b Prospect) int {
	rank := func(p Prospect) int {
		for _, around := range slices.Backward(p.Within) {
			if around.Kind == scenario.After {
				return scenario.MaxTurns + 1 - around.Turns
			}
		}
		if p.Event.IsTrigger() {
			return scenario.MaxTurns + 1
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

func (l lasting) climateOn(turn int) engine.Climate {
	climate := engine.Climate{Sky: scenario.Daylight()}
	for _, action := range l.upTo(turn) {
		if action.Kind == scenario.ChangeWeather {
			climate = climate.After(&action)
		}
	}
	return climate
}
