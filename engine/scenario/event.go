package scenario

import (
	"iter"
	"strconv"
)

// Event is actions and their cue: a condition, or else the turns First, First+Every, … up to Last.
type Event struct {
	// Name is empty where the author gave none. Several cues may share one.
	Name string `cbor:"name,omitempty"`
	// If asks about options. See Scenario.With.
	If *Expr `cbor:"if,omitempty"`

	// When fires the event once, as soon as it has held for so many turns.
	When *Expr `cbor:"when,omitempty"`
	For  int   `cbor:"for,omitempty"`

	First int `cbor:"first,omitempty"`
	Last  int `cbor:"last,omitempty"`
	Every int `cbor:"every,omitempty"`
	// Chance is the percentage with which it is tried on each of its turns until it fires. At 0 it fires on all.
	Chance int `cbor:"chance,omitempty"`

	Actions []Action `cbor:"actions"`
}

// OnTurn gives an event for a single turn.
func OnTurn(turn int, actions ...Action) Event {
	return Event{First: turn, Last: turn, Every: 1, Actions: actions}
}

// IsTrigger tells an event that waits for a condition from one of the timetable.
func (e *Event) IsTrigger() bool { return e.When != nil }

// IsCertain tells whether the event happens on each of its turns, whatever the luck and the play.
func (e *Event) IsCertain() bool { return !e.IsTrigger() && e.Chance == 0 }

// FallsOn tells whether a turn is one of the event's. A trigger has none.
func (e *Event) FallsOn(turn int) bool {
	return !e.IsTrigger() && turn >= e.First && turn <= e.Last && (turn-e.First)%e.Every == 0
}

// Times is the most often that the event can happen.
func (e *Event) Times() int {
	if !e.IsCertain() {
		return 1
	}
	return (e.Last-e.First)/e.Every + 1
}

// Cue spells what sets the event off, as source does: "turn 8..11 chance 40".
func (e *Event) Cue() string {
	if e.IsTrigger() {
		cue := "when " + e.When.String()
		if e.For > 0 {
			cue += " for " + countTurns(e.For)
		}
		return cue
	}
	cue := "turn " + strconv.Itoa(e.First)
	if e.Last != e.First || e.Every != 1 {
		cue += ".." + strconv.Itoa(e.Last)
	}
	if e.Every != 1 {
		cue += " every " + strconv.Itoa(e.Every)
	}
	if e.Chance > 0 {
		cue += " chance " + strconv.Itoa(e.Chance)
	}
	return cue
}

func countTurns(n int) string {
	if n == 1 {
		return "1 turn"
	}
	return strconv.Itoa(n) + " turns"
}

// Nesting is what stands between an action and its event.
type Nesting struct {
	// Delay is the turns of every after around it.
	Delay int
	// Conditional is set inside an if.
	Conditional bool
}

// All yields the event's actions in the order written, each if and after followed by those inside it.
func (e *Event) All() iter.Seq2[*Action, Nesting] {
	return func(yield func(*Action, Nesting) bool) { walkActions(e.Actions, Nesting{}, yield) }
}

func walkActions(actions []Action, around Nesting, yield func(*Action, Nesting) bool) bool {
	for i := range actions {
		action := &actions[i]
		inside := Nesting{around.Delay + action.Turns, around.Conditional || action.Kind == If}
		if !yield(action, around) || !walkActions(action.Actions, inside, yield) {
			return false
		}
	}
	return true
}

// Actions yields every action of every event, nested ones included.
func (s *Scenario) Actions() iter.Seq[*Action] {
	return func(yield func(*Action) bool) {
		for i := range s.Events {
			for action := range s.Events[i].All() {
				if !yield(action) {
					return
				}
			}
		}
	}
}

// Conditions yields every condition of an event or of an if action.
func (s *Scenario) Conditions() iter.Seq[*Expr] {
	return func(yield func(*Expr) bool) {
		for i := range s.Events {
			if when := s.Events[i].When; when != nil && !yield(when) {
				return
			}
		}
		for action := range s.Actions() {
			if action.Condition != nil && !yield(action.Condition) {
				return
			}
		}
	}
}
