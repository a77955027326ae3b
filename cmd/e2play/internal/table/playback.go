package table

import (
	"fmt"
	"slices"
	"time"

	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/session"
	"e2/engine"
	"e2/engine/scenario"
)

var paces = []struct {
	name string
	time float64
}{{"normal", 1}, {"fast", 0.35}, {"instant", 0}}

var eventTimes = map[engine.EventKind]time.Duration{
	engine.Moved:     90 * time.Millisecond,
	engine.Retreated: 220 * time.Millisecond,
	engine.Attacked:  320 * time.Millisecond,
	engine.Fired:     420 * time.Millisecond,
	engine.Damaged:   200 * time.Millisecond,
	engine.Destroyed: 350 * time.Millisecond,
	engine.Exited:    300 * time.Millisecond,
	engine.Arrived:   150 * time.Millisecond,
}

// play shows what is due by now, and asks the computer for more when all has been shown.
func (t *Table) play() {
	s := &t.stage
	t.stale = t.stale || s.busy() || len(s.bursts) > 0
	s.bursts = slices.DeleteFunc(s.bursts, func(b burst) bool { return t.now.Sub(b.since) > burstTime })
	if t.act(); !s.busy() {
		t.settle()
	}
	for start := time.Now(); !s.busy() && !t.paused && t.sheet == nil; {
		t.session.Think(thinkingTime)
		news := t.session.TakeNews()
		s.enqueue(news, t.now)
		s.othersMoving = s.othersMoving || s.busy()
		if t.act(); len(news) == 0 || time.Since(start) > thinkingTime {
			break
		}
	}
	if !s.busy() {
		t.settle()
	}
}

// act goes through the script as far as the clock has.
func (t *Table) act() {
	for s := &t.stage; s.busy(); {
		if !s.begun {
			s.begun, s.lasts = true, t.begin(s.script[0])
		}
		if ends := s.since.Add(s.lasts); s.hurried {
			s.since = t.now
		} else if t.now.Before(ends) {
			return
		} else {
			s.since = ends
		}
		s.enact(s.script[0], t.session.View())
		s.script, s.begun = s.script[1:], false
	}
}

// begin starts to show an event, and tells for how long. The camera goes to a fight, but not to a mere march.
func (t *Table) begin(e engine.Event) time.Duration {
	s := &t.stage
	switch e.Kind {
	case engine.Announced:
		t.notes.pin(note{title: "Dispatch", lines: []string{e.Text}, ink: ui.Accent})
	case engine.PlanGiven, engine.Transferred, engine.ReinforcementsWait, engine.ReinforcementsLost:
		// The briefing has the opening plans, and a stage that has not been set yet has no turn.
		if e.Kind != engine.PlanGiven || s.turn > 0 {
			t.notes.report(t.session.Describe(e).Text)
		}
	}
	lasts := time.Duration(float64(eventTimes[e.Kind]) * paces[t.pace].time * s.haste)
	if s.hurried || lasts == 0 {
		return 0
	}
	if e.Kind == engine.Attacked || e.Kind == engine.Fired {
		t.camera.reveal(e.At)
	}
	if !t.camera.shows(e.At) {
		return 0
	}
	t.sound(e)
	if e.Kind == engine.Damaged || e.Kind == engine.Destroyed || e.Kind == engine.Exited && e.Amount != 0 {
		s.bursts = append(s.bursts, burst{e, s.since})
	} else if session.Missed(s.script) {
		s.bursts = append(s.bursts, burst{e, s.since.Add(lasts)})
	}
	return lasts
}

// resetStage is for a game that the stage has not seen. Its opening events only bring their messages.
func (t *Table) resetStage() {
	t.stage = stage{stacks: map[scenario.Location][]engine.Unit{}}
	t.catchUp()
}

// catchUp skips to the game as it is now.
func (t *Table) catchUp() {
	t.stage.enqueue(t.session.TakeNews(), t.now)
	t.stage.hurried = true
	t.act()
	t.stage.hurried = false
	t.settle()
}

// settle is for when the script has run out.
func (t *Table) settle() {
	s, view := &t.stage, t.session.View()
	if s.revision != t.session.Revision() {
		s.copyFrom(t.session)
		t.stale = true
		t.tallDetails = t.tallDetails || len(s.tasks) > 0 || slices.ContainsFunc(view.Friends(), func(u *engine.Unit) bool { return u.Formations != nil })
	}
	if t.session.YourTurn() {
		if s.othersMoving {
			t.notes.say(t.now, ui.Text, fmt.Sprintf("Turn %d: your orders.", view.Turn()))
		}
		s.othersMoving, s.hurried = false, false
	}
	if t.session.Watching() {
		s.hurried = false
	}
	if view.Over() && !t.resultShown {
		t.sheet, t.stale = t.resultSheet(), true
	}
	t.resultShown = view.Over()
}

// progress tells how far the event being shown has got, of 0..1.
func (t *Table) progress() (e engine.Event, done float64, showing bool) {
	s := &t.stage
	if !s.busy() || !s.begun || s.lasts == 0 {
		return e, 0, false
	}
	return s.script[0], min(max(float64(t.now.Sub(s.since))/float64(s.lasts), 0), 1), true
}
