package app

import (
	"fmt"
	"slices"
	"time"

	"e2/cmd/e2play/internal/table"
	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/session"
	"e2/engine/scenario"
)

// Game is a session as a screen. Each commander has a table of their own, so that nothing of one can show to another.
type Game struct {
	*table.Table
	Session *session.Session
	// Builds is nil for a game that holds its own scenario.
	Builds <-chan session.Build
	// Folder is where the game is first saved, and Path the file that it is saved in from then on.
	Folder, Path string

	app *App
	// unfollow, unless nil, ends the watch on the source.
	unfollow func()
	// away are the tables of the commanders who do not have the screen, and seated is the one who has.
	away   map[int]*table.Table
	seated int
	// concluded is set once the result has been shown.
	concluded bool
	lastTick  time.Time
	saves     saves
	// mail is set in a game by mail.
	mail *mailTable
	// online is set in a game over the network.
	online *online
}

const (
	setUpGame  ui.Action = "setup"
	resign     ui.Action = "resign"
	showResult ui.Action = "result"
	saveAs     ui.Action = "save as"
	loadGame   ui.Action = "load"
	leaveGame  ui.Action = "leave game"
	quit       ui.Action = "quit"
)

func init() {
	add := func(group int, action ui.Action, label, hint string, enabled func(*table.Table) bool, keys ...ui.Key) {
		table.Register(table.Hosted(table.Command{
			Binding: ui.Binding{Action: action, Label: label, Hint: hint, Keys: keys},
			Menu:    table.GameMenu, Group: group, Enabled: enabled, OverSheets: true,
		}))
	}
	add(10, saveAs, "Save as…", "Save the game under another name", func(t *table.Table) bool { return canSave(t.Session()) }, "Ctrl+Shift+S")
	add(10, loadGame, "Load…", "Open a saved game", nil, "Ctrl+O")
	add(20, setUpGame, "Setup", "Choose the commanders and the options, before the first order", func(t *table.Table) bool { return !t.Session().Begun() }, "F2")
	add(20, showResult, "Result", "", func(t *table.Table) bool { return t.Session().View().Over() })
	add(80, resign, "Resign…", "", func(t *table.Table) bool { return canResign(t.Session()) })
	add(90, leaveGame, "Leave the game", "Go back to the screen before the game", nil, "Ctrl+W")
	add(90, quit, "Quit", "Close the window", nil, "Ctrl+Q")
}

// Play shows a session. The builds, which may be nil, are those of its source.
func (a *App) Play(s *session.Session, builds <-chan session.Build) *Game {
	g := &Game{Session: s, Builds: builds, Folder: a.Store.SavesFolder(), app: a, concluded: s.View().Over()}
	g.saves.last = g.moment()
	a.Push(g)
	g.clearTables()
	if s.HotSeat() && !s.View().Over() {
		g.handOver()
	}
	return g
}

// clearTables is for a game that has just been set up.
func (g *Game) clearTables() {
	g.away, g.seated = map[int]*table.Table{}, g.Session.Shown()
	g.Table = g.newTable()
}

func (g *Game) newTable() *table.Table {
	t := table.New(g.Session, g.write)
	t.PlayOn(g.app.Speaker)
	t.Adopt(g.app.Preferences, g.app.Prefer)
	t.Host(saveAs, func() { g.saveAs(g.Desk(), nil) })
	t.Host(loadGame, func() { g.safely(g.app.ShowSaves) })
	t.Host(showPreferences, g.app.showPreferences)
	t.Host(fullScreen, g.app.switchFullScreen)
	t.Host(setUpGame, g.SetUp)
	t.Host(showResult, g.showResult)
	t.Host(resign, g.offerToResign)
	if !g.app.inTab() {
		t.Host(quit, g.quit)
	} else {
		t.Host(downloadGame, g.download)
	}
	if g.app.screens[0] != Screen(g) {
		t.Host(leaveGame, g.leave)
	}
	if !g.Session.View().Over() && g.Session.View().Turn() == 1 {
		t.Brief()
	}
	return t
}

// quit does nothing in a tab, which is the browser's to close.
func (g *Game) quit() {
	if !g.app.inTab() {
		g.safely(g.app.Quit)
	}
}

func (g *Game) leave() {
	g.safely(func() { g.app.popTo(slices.Index(g.app.screens, Screen(g))) })
}

// follow takes a new build, if one has come, and tells whether the game is another for it.
func (g *Game) follow() (changed bool) {
	select {
	case build := <-g.Builds:
		outcome := g.Session.Reload(build, g.app.Log)
		g.Reloaded(outcome)
		if !outcome.Failed {
			clear(g.away) // they show the old scenario
		}
		if outcome.Restarted {
			g.Path = ""
		}
		return true
	default:
		return false
	}
}

// Update takes a new build, if one has come, and then the input.
func (g *Game) Update(in ui.Input) {
	g.follow()
	if g.Table.Update(in); g.mail != nil {
		g.mail.follow()
	}
	if g.app.Top() != Screen(g) {
		return
	}
	g.seated = g.Session.Shown() // a designer may change sides at the same table
	g.runClock(in.Now)
	over := g.Session.View().Over()
	_, anotherIsAwaited := g.Session.Awaited()
	switch g.concluded = g.concluded && over; {
	case !g.AtRest() || g.Chatting():
	case over && !g.concluded:
		if g.conclude(in.Now); g.mail != nil {
			g.mail.rest()
		}
	case g.online != nil:
	case g.mail != nil:
		g.mail.rest()
	case anotherIsAwaited:
		g.handOver()
	case g.Session.YourTurn() || g.Session.Watching():
		g.saveEachTurn(in.Now)
	}
}

// Resume takes up the preferences, which may have changed while the table was covered.
func (g *Game) Resume() {
	g.Adopt(g.app.Preferences, g.app.Prefer)
	for _, t := range g.away {
		t.Adopt(g.app.Preferences, g.app.Prefer)
	}
}

// Busy holds while the computer has the move.
func (g *Game) Busy() bool { return g.Thinking() }

// urgentTime is how little is left when the clock becomes a warning.
const urgentTime = 15 * time.Second

// runClock stands still while the others' moves are shown, and over the first briefing.
func (g *Game) runClock(now time.Time) {
	// A longer gap is time in which the table was covered, or the machine slept.
	elapsed := min(now.Sub(g.lastTick), time.Second)
	g.lastTick = now
	if g.Deliberating() && g.Session.Spend(elapsed) {
		g.TimeUp()
	}
	var name, clock string
	if g.Session.HotSeat() || g.Session.IsByMail() || g.online != nil {
		name = g.Session.Commanders()[g.Session.Shown()].Title()
	}
	left, limited := g.Session.TimeLeft()
	if limited = limited && (g.online == nil || g.Session.YourTurn() && g.online.Trouble == nil); limited {
		clock = clockFace(left)
	}
	g.ShowSeat(table.Seat{Name: name, Clock: clock, Urgent: limited && left <= urgentTime})
}

func clockFace(d time.Duration) string {
	seconds := int((d + time.Second - 1) / time.Second)
	if seconds >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// canResign holds in a person's turn, and at any time for a guest who is still in the game.
func canResign(s *session.Session) bool {
	return s.YourTurn() || s.IsGuest() && !s.View().Over() && s.View().Plays(s.View().Seat())
}

func (g *Game) offerToResign() {
	view := g.Session.View()
	s, who := view.Scenario(), g.Session.Commanders()[g.Session.Shown()]
	name := s.Sides[view.Side()].Title
	if byNation(s) {
		name = who.Command(s)
	}
	isLeft := func(force scenario.Force) bool {
		return force.Side == view.Side() && !slices.Contains(who.Forces, force.Name) && view.Plays(s.SeatIndex(force.Name))
	}
	text := "The game ends. The other side wins, and scores as if it had destroyed all your units and taken every objective."
	switch sides := slices.DeleteFunc(s.Rivals(), view.HasResigned); {
	case g.online != nil && !byNation(s) && g.online.hasFellow():
		text = "The computer takes your forces over, and your side plays on."
	case byNation(s) && slices.ContainsFunc(s.Forces, isLeft):
		text = "Your units leave the map, and your territories are anyone's to take. Your allies play on."
	case len(sides) > 2:
		text = "Your side's units leave the map, and the other sides play on."
	case byNation(s):
		text = "Each of your nations gives up as its turn comes, and the other side wins."
	case s.Victory.Conquest:
		text = "The game ends, and the other side wins."
	}
	if !g.Session.YourTurn() && !byNation(s) {
		text += " It takes effect when your turn comes."
	}
	g.Desk().Confirm("Resign for "+name+"?", text, "Resign", g.Resign)
}

// interlude is a page over a game, whose source is followed meanwhile.
type interlude struct {
	page
	game *Game
	// reloaded may be nil.
	reloaded func()
	now      time.Time
}

func (i *interlude) Title() string { return i.game.Title() }

func (i *interlude) Update(in ui.Input) {
	if i.now = in.Now; i.game.follow() {
		if i.desk.Refresh(); i.reloaded != nil {
			i.reloaded()
		}
		return
	}
	i.page.Update(in)
}
