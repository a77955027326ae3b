package table

import (
	"slices"
	"time"

	"e2/engine"
	"e2/engine/scenario"
)

// beat is some events from the start of the script that are shown at the same time.
type beat struct {
	events []engine.Event
	actors []actor
	// The camera glides for lead, and then the events last so long.
	lead, lasts time.Duration
	glide       glide
}

// actor is a unit that moves, fights or falls in a beat.
type actor struct {
	engine.Event
	unit engine.Unit
	// It is drawn in place of the unit at index in the stack at home. The index is -1 if the stage has not met it.
	home  scenario.Location
	index int
}

func isStep(e engine.Event) bool  { return e.Kind == engine.Moved || e.Kind == engine.Retreated }
func isFight(e engine.Event) bool { return e.Kind == engine.Attacked || e.Kind == engine.Fired }

// beatLength tells how many events from the start of a script can be shown at once. In parallel play that is all up to
// the first that follows from one of them. Otherwise only the losses of one fight go together.
func beatLength(script []engine.Event, parallel bool) int {
	busy, latest := map[scenario.UnitID]bool{}, map[scenario.Location]engine.EventKind{}
	var first engine.EventKind
	for i, e := range script {
		if e.Kind == engine.TurnBegan || e.Kind == engine.GameEnded {
			return max(i, 1)
		}
		if eventTimes[e.Kind] == 0 {
			continue
		}
		here, there := latest[e.At], latest[e.From]
		follows := here != 0
		switch {
		case isStep(e):
			// A column keeps step. A contact that leaves where one has just come is taken for the same unit.
			follows = here != 0 && here != engine.Moved || there != 0 && (there != engine.Moved || e.Unit == 0)
		case isFight(e):
			follows = follows || there != 0
		case e.Kind == engine.Damaged:
			follows = follows && here != engine.Damaged
		}
		alone := !parallel && first != 0 && (e.Kind != first || e.Kind != engine.Damaged && e.Kind != engine.Arrived && e.Kind != engine.Built)
		if alone || follows || e.Unit != 0 && busy[e.Unit] {
			return i
		}
		if busy[e.Unit], latest[e.At] = true, e.Kind; isFight(e) {
			latest[e.From] = e.Kind
		}
		if first == 0 {
			first = e.Kind
		}
	}
	return len(script)
}

// cast finds the units that some events are about, and never gives two events the same contact.
func (s *stage) cast(events []engine.Event, view *engine.View) (actors []actor) {
	taken := map[scenario.Location][]int{}
	for _, e := range events {
		a := actor{Event: e, home: e.At}
		if isStep(e) || isFight(e) || e.Kind == engine.Garrisoned {
			a.home = e.From
		} else if eventTimes[e.Kind] == 0 || e.Kind >= engine.TurnBegan {
			continue
		}
		a.unit, a.index = s.find(e, a.home, view, taken[a.home])
		taken[a.home] = append(taken[a.home], a.index)
		actors = append(actors, a)
	}
	return actors
}

// find gives the unit that an event is about, and its index in the stack at a location, passing over those that are
// taken. One that the stage has not met, or has met only as a contact, is made up from the view or from the event.
func (s *stage) find(e engine.Event, at scenario.Location, view *engine.View, taken []int) (u engine.Unit, index int) {
	index = -1
	for i, there := range s.stacks[at] {
		switch {
		case there.Force != e.Force || slices.Contains(taken, i):
		case there.ID == e.Unit:
			return there, i
		case there.IsContact() && index < 0:
			index = i
		}
	}
	u = engine.Unit{ID: e.Unit, Name: e.Name, Type: e.Type, Force: e.Force}
	if known, found := view.Unit(e.Unit); found {
		u = *known
	} else if !u.IsContact() {
		u.Strength = u.MaxStrength(&view.Scenario().Technology.Types[u.Type])
	}
	u.At = at
	return u, index
}
