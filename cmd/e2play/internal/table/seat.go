package table

import (
	"image"
	"strings"
	"time"

	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/draw"
	"e2/cmd/internal/session"
	"e2/engine"
	"e2/engine/scenario"
)

// Seat is what the menu bar tells of the commander who has the table. Any of it may be empty.
type Seat struct {
	Name, Clock string
	Urgent      bool
}

func init() {
	Register(Command{Binding: bind(saveGame, "Save", "Write the game to an .e2save file", "Ctrl+S", "S"), Menu: GameMenu, Group: 10, Fits: keptHere, Do: (*Table).saveGame, OverSheets: true})
}

// Session is the game that the table shows.
func (t *Table) Session() *session.Session { return t.session }

// AtRest tells whether all that has happened has been shown.
func (t *Table) AtRest() bool { return !t.stage.busy() && !t.session.HasNews() }

// Deliberating tells whether the person's time should run: it is their turn, and they have seen it begin.
func (t *Table) Deliberating() bool {
	return t.session.YourTurn() && !t.stage.othersMoving && (t.sheet == nil || t.session.Begun())
}

// Resign gives up for the person's side.
func (t *Table) Resign() {
	t.sheet, t.stale = nil, true
	t.order(engine.Command{Kind: engine.Resign})
}

// TimeUp ends the turn with the orders given so far, and closes whatever is open.
func (t *Table) TimeUp() {
	t.sheet, t.desk, t.stale = nil, ui.Desk{}, true
	t.reports.open = false
	t.endTurn()
	t.notes.pin(note{title: reportTitle, lines: []string{"Time ran out, so your turn ended."}, ink: ui.Bad})
}

// Say shows good news for a moment.
func (t *Table) Say(text string) {
	t.notes.say(t.now, ui.Good, text)
	t.stale = true
}

// Return is for a commander who has the screen again, and is now shown what their side saw meanwhile.
func (t *Table) Return(now time.Time) {
	t.now, t.stale, t.notes.toast, t.stage.hurried = now, true, note{}, false
	t.stage.enqueue(t.session.TakeNews(), now)
	t.stage.othersMoving = true
}

// awaitedByMail names the person whose turn is to come from another machine, or is empty.
func (t *Table) awaitedByMail() string {
	if next, waits := t.session.Awaited(); waits && t.session.IsByMail() && t.AtRest() {
		return t.session.Commanders()[next].Title()
	}
	return ""
}

// ShowSeat sets the commander's name and clock.
func (t *Table) ShowSeat(seat Seat) { t.seat, t.stale = seat, t.stale || seat != t.seat }

func (t *Table) drawSeat(c *ui.Canvas, r image.Rectangle) {
	right := func(font draw.Font, ink draw.Color, text string) {
		r.Max.X -= c.Px(12)
		cell := r
		cell.Min.X = max(r.Max.X-font.Width(text), r.Min.X)
		c.Label(cell, font, ink, text)
		r.Max.X = cell.Min.X
	}
	if t.seat.Urgent {
		right(c.Strong, ui.Bad, t.seat.Clock+" left")
	} else if t.seat.Clock != "" {
		right(c.Strong, ui.Text, t.seat.Clock+" left")
	}
	right(c.Body, ui.Muted, t.seat.Name)
}

func (t *Table) saveGame() {
	if t.session.Sealed() {
		t.Say("A game by mail is kept as you play, under your password.")
	} else if t.guest != nil {
		t.Say("The host keeps this game, with every order.")
	} else if name, err := t.save(t.session.Save()); err == nil {
		t.Say("Saved as " + name)
	}
}

// OptionTitle words an option that has no title of its own.
func OptionTitle(option scenario.Option) string {
	return titleOr(option.Title, capitalized(strings.ReplaceAll(option.Name, "_", " ")))
}

// arrivalTime lets a person find their bearings on a new table before anything moves.
const arrivalTime = time.Second

// Arrive is Return for a table that has just been laid. One who has been briefed before is not briefed again.
func (t *Table) Arrive(now time.Time, briefed bool) {
	t.Return(now)
	t.stage.played, t.stage.since = now, now.Add(arrivalTime)
	if t.selectFirst(); briefed {
		t.sheet = nil
	}
}
