package scenario

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Option is a what-if that is chosen before a game.
type Option struct {
	Name  string `cbor:"name"`
	Title string `cbor:"title,omitempty"`
	// On is the default, and in a scenario that With gave the choice.
	On bool `cbor:"on,omitempty"`
}

// OptionIndex finds an option by name, or gives -1.
func (s *Scenario) OptionIndex(name string) int {
	return slices.IndexFunc(s.Options, func(option Option) bool { return option.Name == name })
}

// CheckOptions names a choice for which the scenario has no option.
func (s *Scenario) CheckOptions(choices map[string]bool) error {
	for _, name := range slices.Sorted(maps.Keys(choices)) {
		if s.OptionIndex(name) >= 0 {
			continue
		}
		if len(s.Options) == 0 {
			return fmt.Errorf("there is no option %q: the scenario %s has none", name, s.Name)
		}
		names := make([]string, len(s.Options))
		for i, option := range s.Options {
			names[i] = option.Name
		}
		return fmt.Errorf("there is no option %q; the scenario %s has %s", name, s.Name, strings.Join(names, ", "))
	}
	return nil
}

// With gives the scenario as it is played with these choices, and the defaults for the other options. What the
// options rule out is gone from it, no If is left, and an if action remains only where play must decide it.
func (s *Scenario) With(choices map[string]bool) *Scenario {
	chosen := *s
	chosen.Options = slices.Clone(s.Options)
	for i, option := range s.Options {
		if on, given := choices[option.Name]; given {
			chosen.Options[i].On = on
		}
	}
	chosen.Units = kept(&chosen, s.Units, func(unit *Unit) **Expr { return &unit.If })
	chosen.Exits = kept(&chosen, s.Exits, func(exit *Exit) **Expr { return &exit.If })
	chosen.Objectives = latestObjectives(kept(&chosen, s.Objectives, func(objective *Objective) **Expr { return &objective.If }))
	chosen.Events = slices.Clone(kept(&chosen, s.Events, func(event *Event) **Expr { return &event.If }))
	for i := range chosen.Events {
		chosen.Events[i].Actions = chosen.decided(chosen.Events[i].Actions)
	}
	return &chosen
}

// kept gives the things whose If holds, without it.
func kept[T any](s *Scenario, things []T, condition func(*T) **Expr) []T {
	conditional := false
	for i := range things {
		conditional = conditional || *condition(&things[i]) != nil
	}
	if !conditional {
		return things
	}
	var left []T
	for i := range things {
		if holds, _ := s.Settles(*condition(&things[i])); holds {
			left = append(left, things[i])
			*condition(&left[len(left)-1]) = nil
		}
	}
	return left
}

// latestObjectives lets an objective that came with an option replace an earlier one of its location and side.
func latestObjectives(objectives []Objective) (merged []Objective) {
	positions := map[Objective]int{}
	for _, objective := range objectives {
		key := Objective{At: objective.At, For: objective.For}
		if i, repeated := positions[key]; repeated {
			merged[i] = objective
		} else {
			positions[key], merged = len(merged), append(merged, objective)
		}
	}
	return merged
}

func (s *Scenario) decided(actions []Action) (left []Action) {
	for _, action := range actions {
		action.Actions = s.decided(action.Actions)
		action.Units = kept(s, action.Units, func(unit *Unit) **Expr { return &unit.If })
		if holds, settled := s.Settles(action.Condition); action.Kind != If || !settled {
			left = append(left, action)
		} else if holds {
			left = append(left, action.Actions...)
		}
	}
	return left
}

// Settles tells whether the options as they stand decide a condition, and how. No condition at all holds.
func (s *Scenario) Settles(e *Expr) (holds, settled bool) {
	switch {
	case e == nil:
		return true, true
	case e.Op == OptionConstant:
		i := s.OptionIndex(e.Name)
		return i >= 0 && s.Options[i].On, true
	case e.Op == WordConstant:
		return e.Name == "yes", e.Name == "yes" || e.Name == "no"
	case e.Op != "not" && e.Op != "and" && e.Op != "or" && e.Op != "==" && e.Op != "!=":
		return false, false
	}
	first, firstSettled := s.Settles(&e.Args[0])
	if e.Op == "not" {
		return firstSettled && !first, firstSettled
	}
	second, secondSettled := s.Settles(&e.Args[1])
	both := firstSettled && secondSettled
	switch e.Op {
	case "and":
		return first && second, both || firstSettled && !first || secondSettled && !second
	case "or":
		return first || second, both || first || second
	}
	return both && (first == second) == (e.Op == "=="), both
}

// AsksOnlyOptions tells whether a condition is decided before the game, whatever is chosen.
func (e *Expr) AsksOnlyOptions() bool {
	switch e.Op {
	case OptionConstant:
		return true
	case WordConstant:
		return e.Name == "yes" || e.Name == "no"
	case "not", "and", "or", "==", "!=":
		return e.Args[0].AsksOnlyOptions() && e.Args[len(e.Args)-1].AsksOnlyOptions()
	}
	return false
}
