package table

import (
	"fmt"
	"time"

	"e2/cmd/e2play/internal/company"
	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/phrase"
)

// guest is what a table keeps of a game that is hosted elsewhere, and so goes on whatever is open here.
type guest struct {
	*company.Company
	// due is the turn whose orders the person is giving, and deadline is when the host will end it.
	due      turnOf
	deadline time.Time
	// heard is the time of the last Hear.
	heard time.Time
	chat  chatPanel
}

// turnOf is a turn of one seat. The zero one is nobody's.
type turnOf struct{ turn, seat int }

// Attend makes the table a guest's. Hear must then be called in every tick.
func (t *Table) Attend(others *company.Company) {
	t.guest = &guest{Company: others, due: t.turnDue()}
	// The rest of a line that was begun in the lobby must not be taken for orders.
	t.guest.chat = chatPanel{open: others.Drafting(), typing: others.Drafting()}
	t.stage.othersMoving = !t.session.YourTurn()
}

func (t *Table) turnDue() turnOf {
	if view := t.session.View(); t.session.YourTurn() {
		return turnOf{view.Turn(), view.Seat()}
	}
	return turnOf{}
}

// Hear takes in what the host has sent, even while the table is covered. It tells whether the person's turn has come.
func (t *Table) Hear(now time.Time) (turnCame bool) {
	g, s, revision := t.guest, &t.stage, t.session.Revision()
	lines, changed := g.Follow()
	t.session.Think(0)
	t.stale = g.chat.overhear(lines, now) || changed || revision != t.session.Revision() || t.stale
	due, news := t.turnDue(), t.session.TakeNews()
	if turnCame = due != g.due && due != (turnOf{}); due != g.due && g.due != (turnOf{}) {
		t.loseTurn()
	}
	if turnCame && t.unit() == nil {
		t.selectFirst()
	}
	if due != g.due || due == (turnOf{}) && len(news) > 0 {
		s.othersMoving, s.alongside = true, false
	} else if len(news) > 0 && !s.busy() {
		s.alongside = !s.othersMoving
	}
	if !s.busy() {
		s.played, s.hurried = now, false // a skip is of what has come, and not of a person's whole turn
	} else if t.reports.open || t.now.Before(g.heard) {
		s.played, s.since = now, s.since.Add(now.Sub(g.heard)) // there is no replay, so the moves wait to be seen
	}
	s.enqueue(news, now)
	left, _ := t.session.TimeLeft()
	g.due, g.deadline, g.heard = due, time.Now().Add(left), now
	return turnCame
}

// clockSlack allows for the time that the host's word takes to come.
const clockSlack = 2 * time.Second

// loseTurn is for a turn that the host has ended. What was open for its orders must not act on the next.
func (t *Table) loseTurn() {
	t.sheet, t.reports.open, t.stale = nil, false, true
	t.desk.CloseAll()
	t.pickTool("")
	t.pointer.gesture, t.pointer.byKey, t.agenda.cities = noGesture, false, nil
	if _, limited := t.session.TimeLeft(); limited && time.Until(t.guest.deadline) < clockSlack {
		t.notes.pin(note{title: reportTitle, lines: []string{"Time ran out, so your turn ended."}, ink: ui.Bad})
	}
}

// ordered notes a turn that the person has ended, which the host then did not.
func (g *guest) ordered(t *Table) {
	if g != nil && t.turnDue() != g.due {
		g.due, t.stage.othersMoving = turnOf{}, true
	}
}

// distracted holds back what the table would do unasked: it would take the keys from the chat, or be lost on the way.
func (g *guest) distracted() bool { return g != nil && (g.chat.typing || g.Trouble != nil) }

// Chatting tells whether the keys are going to the chat.
func (t *Table) Chatting() bool { return t.guest != nil && t.guest.chat.typing }

// guestPrompt is empty where the usual one is right.
func (t *Table) guestPrompt() string {
	switch g := t.guest; {
	case g == nil:
	case g.chat.typing:
		return "Enter sends, Tab chooses to whom, and Esc closes the chat."
	case t.paused:
		return "The moves are held on your screen. The game goes on."
	case g.HasResigned():
		return "You have resigned, but can still watch and chat."
	case t.session.YourTurn() || t.stage.busy():
	case len(g.Awaited()) > 0:
		return fmt.Sprintf("Waiting for %s.", phrase.And(g.Awaited()))
	case len(t.session.Owing()) > 0:
		return "The computer is giving its orders."
	}
	return ""
}

// keptHere tells a game that can be saved and replayed, which takes the whole of it.
func keptHere(t *Table) bool { return !t.session.IsGuest() }

var guestHints = map[ui.Action]string{
	pause:    "Hold the others' moves on your screen, or let them go on",
	undo:     "There is none over the network, since the others see each move at once",
	saveGame: "The host keeps the game, with every order",
}

var guestLesson = lesson{undo, "Mind that orders stand", "Over the network there is no undo, since the others see each move at once. In parallel play orders wait in a queue, which you may clear until you end the turn."}
