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

// paces stretch the times of events.
var paces = map[string]float64{"slow": 2, "normal": 1, "fast": 0.35, "instant": 0}

var eventTimes = map[engine.EventKind]time.Duration{
	engine.Moved:      110 * time.Millisecond,
	engine.Retreated:  280 * time.Millisecond,
	engine.Attacked:   320 * time.Millisecond,
	engine.Fired:      520 * time.Millisecond,
	engine.Damaged:    240 * time.Millisecond,
	engine.Destroyed:  400 * time.Millisecond,
	engine.Exited:     300 * time.Millisecond,
	engine.Withdrew:   150 * time.Millisecond,
	engine.Built:      200 * time.Millisecond,
	engine.Garrisoned: 300 * time.Millisecond,
	engine.Crashed:    300 * time.Millisecond,
	engine.Detonated:  700 * time.Millisecond,
	engine.Bombed:     450 * time.Millisecond,
	engine.Swept:      200 * time.Millisecond,
	engine.Arrived:    200 * time.Millisecond,
}

const (
	// parallelStep is longer than a lone unit's, since there are many to watch.
	parallelStep = 240 * time.Millisecond
	burstTime    = 900 * time.Millisecond
)

// frozen tells whether a pause holds the picture still. The player's own order in sequential play is shown all the same.
func (t *Table) frozen() bool {
	if t.sheet != nil && t.stage.othersMoving && (t.session.IsByMail() || t.guest != nil) {
		return true // the first turn comes together with the briefing
	}
	return t.paused && !t.stage.hurried && (t.stage.othersMoving || !t.session.YourTurn())
}

// Thinking tells whether the computer is at work, so that the window must not doze.
func (t *Table) Thinking() bool {
	if front := t.front(); front != nil {
		return front.replay.Winding() || !front.paused && !front.reports.open && !front.replay.Ended()
	}
	return t.guest == nil && !t.paused && !t.reports.open && !t.session.YourTurn() && !t.session.View().Over() && t.awaitedByMail() == ""
}

// play shows what is due by now, and asks the computer for more when all has been shown.
func (t *Table) play() {
	s := &t.stage
	elapsed := t.now.Sub(s.played)
	if s.played = t.now; t.frozen() && s.busy() {
		s.since = s.since.Add(elapsed)
		for i := range s.bursts {
			s.bursts[i].since = s.bursts[i].since.Add(elapsed)
		}
		return
	}
	t.stale = t.stale || s.busy() || len(s.bursts) > 0
	s.bursts = slices.DeleteFunc(s.bursts, func(b burst) bool { return t.now.Sub(b.since) > b.lasts })
	if t.act(); !s.busy() {
		t.settle()
	}
	for start := time.Now(); !s.busy() && !t.paused && t.sheet == nil && t.guest == nil; {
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
		t.attend()
	}
}

// act goes through the script as far as the clock has.
func (t *Table) act() {
	for s := &t.stage; s.busy(); {
		if s.beat.events == nil {
			s.beat = t.begin(s.script[:s.nextBeat(s.script)])
		}
		b, passed := &s.beat, t.now.Sub(s.since)
		if b.glide.from != b.glide.to {
			done := min(max(float64(passed)/float64(b.lead), 0), 1)
			if t.camera.centre(b.glide.at(done)); done == 1 {
				b.glide = glide{}
			}
		}
		if s.hurried {
			s.since, s.bursts = t.now, nil
		} else if passed < b.lead+b.lasts {
			return
		} else {
			s.since = s.since.Add(b.lead + b.lasts)
		}
		for _, e := range b.events {
			s.enact(e, t.session.View())
		}
		s.script, s.beat = s.script[len(b.events):], beat{}
	}
}

// begin starts to show some events at once. What no view shows takes no time and makes no sound.
func (t *Table) begin(events []engine.Event) beat {
	s, b := &t.stage, beat{events: events}
	for _, e := range events {
		t.announce(e)
	}
	pace := paces[t.display.Pace]
	if s.hurried || pace == 0 {
		return b
	}
	for _, e := range events {
		t.signal(e)
	}
	stretch := func(d time.Duration) time.Duration { return time.Duration(float64(d) * pace * s.haste) }
	if s.stacked {
		t.beginParty(&b, stretch)
		return b
	}
	// In a very long script the camera would only flicker from place to place.
	if g, moves := t.follow(events); moves && s.haste > 0.2 {
		b.glide, b.lead, t.camera.focus, s.wandered = g, stretch(glideTime), g.to, s.othersMoving
	}
	shown := func(e engine.Event) bool { return t.inView(e.At) || (isStep(e) || isFight(e)) && t.inView(e.From) }
	b.actors = s.cast(events, t.session.View())
	for _, a := range b.actors {
		if !shown(a.Event) {
			continue
		}
		if b.lasts = max(b.lasts, stretch(eventTimes[a.Kind])); s.parallel {
			b.lasts = max(b.lasts, stretch(parallelStep))
		}
		t.sound(a.Event, a.unit.Mode)
	}
	for i, e := range events {
		if left, leaves := t.burstOf(e, session.Missed(s.script[i:])); leaves && shown(e) {
			left.since, left.lasts = s.since.Add(b.lead), time.Duration(float64(burstTime)*max(pace, 0.7))
			if e.Kind == engine.Fired {
				left.since = left.since.Add(b.lasts)
			}
			if e.Kind == engine.Detonated {
				b.lasts, left.lasts = stretch(eventTimes[e.Kind]), 2*left.lasts
			}
			s.bursts = append(s.bursts, left)
		}
	}
	return b
}

// announce brings up the card of an event that has one.
func (t *Table) announce(e engine.Event) {
	s := &t.stage
	switch e.Kind {
	case engine.Announced:
		t.notes.pin(note{title: "Dispatch", lines: []string{e.Text}, ink: ui.Accent})
	case engine.CityTaken, engine.Built, engine.Woke, engine.TurnedBack, engine.Crashed, engine.Conquered, engine.Detonated:
		// In an economy, units are bought and not waited for.
		if text := t.session.Describe(e).Text; text != "" && !t.session.Watching() && (e.Kind != engine.Built || !t.hasEconomy()) {
			t.notes.notice(t.now, text)
		}
		if e.Kind == engine.CityTaken && e.Side == t.session.View().Side() && !t.session.Watching() && !t.hasEconomy() {
			t.agenda.cities = append(t.agenda.cities, e.At)
		}
	case engine.PlanGiven, engine.Transferred, engine.ReinforcementsWait, engine.ReinforcementsLost:
		// The briefing has the opening plans, and a stage that has not been set yet has no turn.
		if e.Kind != engine.PlanGiven || s.turn > 0 {
			t.notes.report(t.session.Describe(e).Text)
		}
	}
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
	}
	if t.session.YourTurn() {
		if s.othersMoving {
			t.notes.say(t.now, ui.Text, fmt.Sprintf("Turn %d: your orders.", view.Turn()))
		}
		if u := t.unit(); s.wandered && u != nil && !t.inView(u.At) {
			t.camera.centreOn(u.At)
		}
		s.othersMoving, s.hurried, s.wandered = false, false, false
	}
	if t.session.Watching() {
		s.hurried = false
	}
}

// progress tells who is acting, and how far they have got, of 0..1.
func (t *Table) progress() (actors []actor, done float64) {
	b := &t.stage.beat
	if b.lasts == 0 {
		return nil, 0
	}
	return b.actors, min(max(float64(t.now.Sub(t.stage.since)-b.lead)/float64(b.lasts), 0), 1)
}
