package table

import (
	"time"

	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/session"
	"e2/engine"
	"e2/engine/scenario"
)

// On a vast map, finding that there is no way can take half a second. So there the cursor must rest before its path is
// looked for, or it would stick on every location that it crosses.
const (
	vastMap  = 200 * 200
	restTime = 120 * time.Millisecond
)

// advice is what is drawn around the selected unit. It takes searches, so it is kept until what it is about changes.
type advice struct {
	about subject
	plan  []session.Leg
	reach map[scenario.Location]bool
	// safe is nil but for an aircraft. It is filled in as the locations are drawn.
	safe map[scenario.Location]bool
	// party is for a game in which steps are taken whole.
	party session.Range

	aim aim
	session.Advice
	opinions []opinion

	// idle is the number of idle units at the revision counted.
	idle, counted int
}

type subject struct {
	revision int
	unit     scenario.UnitID
	split    int
}

type aim struct {
	over    scenario.Location
	tool    ui.Action
	corners int
	gesture gesture
	shifted bool
}

func (t *Table) advise() *advice {
	a, u := &t.advice, t.unit()
	if u == nil || t.stage.busy() || !t.session.YourTurn() {
		return &advice{}
	}
	about, aiming := subject{t.session.Revision(), u.ID, t.split.changes}, aim{t.pointer.over, t.tool, len(t.corners), t.pointer.gesture, t.pointer.shifted}
	if t.pointer.restless {
		aiming.over = scenario.Nowhere()
	}
	if aiming.gesture != draggingUnit {
		aiming.gesture = noGesture
	}
	if a.about == about && a.aim == aiming {
		return a
	}
	if a.about != about {
		a.plan, a.reach = t.session.Plan(u), map[scenario.Location]bool{}
		if a.safe = nil; t.flies(u) {
			a.safe = map[scenario.Location]bool{}
		}
		if a.party = (session.Range{}); t.takesWholeSteps() {
			t.surveyParty(a, u)
		} else {
			for _, step := range t.session.Reach(u) {
				a.reach[step.At], a.reach[t.session.View().Projected(u).At] = true, true
			}
		}
	}
	a.about, a.aim, a.Advice, a.opinions = about, aiming, session.Advice{}, nil
	switch command, meant := t.intent(); {
	case aiming.over == scenario.Nowhere():
	case t.tool == advisor:
		a.opinions = t.opinions(u, aiming.over)
	case meant && t.takesWholeSteps() && (command.Kind == engine.Move || command.Kind == engine.Attack):
		if a.Advice = t.session.JointAdvice(session.Joint(t.group(), command)); a.Odds != nil {
			a.opinions = []opinion{opinionOf(a.Odds, "")}
		} else if a.Refusal == nil {
			a.opinions = t.landingOpinions(aiming.over)
		}
	case aiming.over == u.At && t.hasStacks() && !meant:
		a.opinions = t.landingOpinions(u.At)
	case meant:
		if a.Advice = t.session.Advise(command); a.Odds != nil {
			a.opinions = []opinion{opinionOf(a.Odds, "")}
		}
	}
	return a
}

// idleCount is kept from frame to frame, since it takes a look at every unit.
func (t *Table) idleCount() int {
	if a := &t.advice; a.counted != t.session.Revision() {
		a.counted, a.idle = t.session.Revision(), len(t.session.Idle())
		if t.hasStacks() {
			a.idle = len(t.idleStacks())
		}
	}
	return t.advice.idle
}
