package app

import (
	"fmt"
	"path/filepath"

	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/mail"
)

// mailTable is what a game by mail adds to its table: it keeps each order, and sends the turn when that is over.
type mailTable struct {
	screen  *mailScreen
	table   *Game
	game    *mail.Game
	sitting *mail.Sitting
	// kept is the session's revision when the turn was last kept, and ordering tells whether the person then had the move.
	kept     int
	ordering bool
	// failing is set once the person has been told that the turn cannot be kept, and stuck that it cannot be sent.
	failing, stuck bool
	// unannounced is set from the sending of the turn until the person is told of it, and unposted is why it has no file.
	unannounced bool
	unposted    error
	// advice is the dialog that has told them, or nil.
	advice *ui.Dialog
}

// play lays the table as the person left it, and then shows them what their side has seen since.
func (m *mailScreen) play(game *mail.Game, sitting *mail.Sitting) error {
	g := m.app.Play(sitting.Session, nil)
	t := &mailTable{screen: m, table: g, game: game, sitting: sitting}
	g.mail = t
	briefed := sitting.Session.Moment() > 0
	if err := sitting.CatchUp(); err != nil {
		fmt.Fprintf(m.app.Log, "%s: %v\n", game.Title(), err)
		m.app.Pop()
		return err
	}
	if sitting.Finished() && game.Turn() == 0 && sitting.Session.Moment() == 0 {
		// They have taken the last seat, and another moves first.
		err := t.send()
		if m.app.Pop(); err != nil {
			return err
		}
		return t.unposted
	}
	t.kept, t.ordering = sitting.Session.Revision(), sitting.Session.YourTurn()
	g.Arrive(m.now, briefed)
	return nil
}

// follow is for every tick. The computer's many orders are not kept one by one, since it can give them again.
func (t *mailTable) follow() {
	s := t.sitting.Session
	switch {
	case !t.sitting.HasTurn() || t.stuck:
	case t.sitting.Finished():
		if err := t.send(); err != nil {
			t.stuck = true
			t.table.Desk().Open(&ui.Dialog{Title: "The turn was not sent", Width: 560, Text: sentence(err.Error()), Buttons: []ui.Choice{
				{Label: "Leave the game", Do: t.table.leave}, {Label: "Try again", Look: ui.Foremost, Do: func() { t.stuck = false }},
			}})
		}
	case s.Revision() != t.kept && (t.ordering || s.YourTurn()):
		t.kept, t.ordering = s.Revision(), s.YourTurn()
		err := t.sitting.Keep()
		if err != nil && !t.failing {
			t.table.Desk().Tell("Your orders are not being kept", "E2 "+err.Error()+".\n\nThey will be lost if the window closes before the turn is sent.")
		}
		t.failing = err != nil
	}
}

func (t *mailTable) send() error {
	if err := t.sitting.Send(); err != nil {
		return err
	}
	m := t.screen
	if t.unannounced, t.unposted = true, t.game.Post(); t.unposted == nil {
		fmt.Fprintln(m.app.Log, "turn written:", t.game.Outgoing())
	}
	if t.game.Over() {
		m.announced[t.game] = t.game.Progress()
	}
	return nil
}

// rest is for when all has been shown.
func (t *mailTable) rest() {
	if !t.unannounced {
		return
	}
	t.unannounced = false
	g, dialog := t.game, &ui.Dialog{Title: "Your turn is ready to send", Width: 600}
	if dialog.Text = sendingAdvice(g); t.unposted != nil {
		dialog.Title, dialog.Text = "Your turn has no file yet", "The turn is kept, but E2 "+t.unposted.Error()+". Leave the game, and write the file again or change the folder."
	} else if !sentFromHere(g) {
		return // the answer has come already
	} else {
		dialog.Content = func(c *ui.Column) {
			c.Gap(12)
			c.Paragraph(c.Strong, ui.Text, filepath.Base(g.Outgoing()))
			c.Paragraph(c.Small, ui.Muted, "in "+g.Folder())
		}
	}
	dialog.Buttons = []ui.Choice{{Label: "Stay on the map"}, {Label: "Done", Look: ui.Foremost, Do: t.table.leave}}
	if g.Over() {
		dialog.Buttons = nil // it lies over the result
	}
	t.advice = dialog
	t.screen.app.Top().Desk().Open(dialog)
}

func (t *mailTable) close() {
	if err := t.sitting.Keep(); err != nil {
		fmt.Fprintln(t.screen.app.Log, "e2play: the unfinished turn was not kept:", err)
	}
}

// tellAtTable is for news of a game that comes while a table is open.
func (m *mailScreen) tellAtTable(table *Game, g *mail.Game, line string) {
	if table.mail == nil || table.mail.game != g {
		table.Say(sentence(line))
		return
	}
	if table.mail.sitting.HasTurn() || len(g.PeopleHere()) > 1 {
		return // the list will tell the next person at this screen
	}
	if advice := table.mail.advice; advice != nil {
		table.Desk().Close(advice)
	}
	title, verb := "It is your turn", "Play"
	if g.Over() {
		title, verb = "The game is over", "See the end"
	}
	table.Desk().Open(&ui.Dialog{Title: title, Text: g.Name(g.Sender()) + " has played. You will now be shown what your side saw.", Buttons: []ui.Choice{
		{Label: "Later"}, {Label: verb, Look: ui.Foremost, Do: func() {
			m.app.showMail().choose(g)
			m.unlock()
		}},
	}})
}
