package app

import (
	"context"
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/mail"
	"e2/cmd/internal/phrase"
)

// OffersMail is false in a browser, which has no folders.
const OffersMail = runtime.GOOS != "js"

// The user's folder keeps the games in keptMail, and has usualMailFolder for the turn files of a game with no other.
const (
	keptMail        = "mail"
	usualMailFolder = "turns"
)

// mailScreen lists the games by mail. It stays beneath their tables, and watches their folders for as long as it does.
type mailScreen struct {
	page
	app *App
	box *mail.Box
	// chosen is nil while there is no game.
	chosen *mail.Game
	list   ui.List
	form   mailForm
	// pointed is a folder that the person has named, or empty.
	pointed string
	watches map[string]*folderWatch
	// announced has the progress at which each game's turn was last told of.
	announced map[*mail.Game]int
	// held has the keys of the games that only one person plays here, who is asked for the password once.
	held map[*mail.Game]*mail.Key
	// working says what another goroutine is doing, or is empty.
	working string
	preview painting[mailPreview]
	now     time.Time
}

type folderWatch struct {
	stop func()
	// latest is nil until the folder has been read.
	latest *mail.Delivery
}

// ShowMail brings up the games by mail, in the place of any game that is open. Given a folder, it lists those there too.
func (a *App) ShowMail(folder string) { a.showMail().point(folder) }

func (a *App) showMail() *mailScreen {
	if a.mail != nil {
		a.popTo(slices.Index(a.screens, Screen(a.mail)) + 1)
		return a.mail
	}
	if len(a.screens) > 0 {
		_, onHome := a.screens[0].(*home)
		if onHome {
			a.drop(1)
		} else {
			a.drop(0)
		}
	}
	box, unread := mail.OpenBox(a.Store.Path(keptMail))
	m := &mailScreen{app: a, box: box, watches: map[string]*folderWatch{}, announced: map[*mail.Game]int{}, held: map[*mail.Game]*mail.Key{}}
	m.title, m.paint, a.mail = "Games by mail", m.draw, m
	if a.Push(m); unread != nil {
		m.desk.Tell("A game by mail cannot be read", unread.Error()+".\n\nAnother player can send the whole game, which puts it right.")
	}
	m.review()
	return m
}

func (m *mailScreen) Close() {
	for _, w := range m.watches {
		w.stop()
	}
	m.app.mail = nil
}

func (m *mailScreen) Resume() {
	m.review()
	m.desk.Focus(&m.form.password)
}

func (m *mailScreen) Busy() bool { return m.working != "" || m.preview.underWay }

// Update takes no input while a game is being opened.
func (m *mailScreen) Update(in ui.Input) {
	if m.now = in.Now; m.working == "" {
		m.page.Update(in)
	}
}

// work runs something slow on another goroutine, and goes on with the screen unless the person has left it meanwhile.
func (m *mailScreen) work(what string, slow func() error, then func(error)) {
	m.working = what
	go func() {
		err := slow()
		m.app.Later(func() {
			if m.working = ""; m.app.Top() == Screen(m) {
				m.desk.Focus(&m.form.password)
				then(err)
			}
		})
	}()
}

func (m *mailScreen) point(folder string) {
	if folder != "" {
		m.pointed, _ = filepath.Abs(folder) // with no current folder nothing is watched
		m.review()
		m.collect(m.pointed)
	}
}

// isTurnHere tells whether a game waits for somebody who plays on this machine.
func isTurnHere(g *mail.Game) bool { return slices.Contains(g.PeopleHere(), g.Due()) }

// invites tells a game that nobody here plays yet, and that has a seat to take.
func invites(g *mail.Game) bool { return len(g.PeopleHere()) == 0 && !g.Over() && !g.Seated(g.Due()) }

// games has first those that wait for somebody here, and last those that are over.
func (m *mailScreen) games() []*mail.Game {
	rank := func(g *mail.Game) int {
		return slices.Index([]bool{isTurnHere(g), invites(g), !g.Over() && len(g.PeopleHere()) > 0, !g.Over(), true}, true)
	}
	games := m.box.Games()
	slices.SortStableFunc(games, func(a, b *mail.Game) int { return rank(a) - rank(b) })
	return games
}

// review is for after anything that may have changed a game.
func (m *mailScreen) review() {
	games, wanted := m.games(), map[string]bool{m.pointed: m.pointed != ""}
	for _, g := range games {
		wanted[g.Folder()] = wanted[g.Folder()] || !g.Over()
		m.announce(g)
	}
	for folder, w := range m.watches {
		if !wanted[folder] {
			w.stop()
			delete(m.watches, folder)
		}
	}
	for folder, is := range wanted {
		if is && m.watches[folder] == nil {
			m.watch(folder)
		}
	}
	if !slices.Contains(games, m.chosen) {
		m.choose(append(games, nil)[0])
	} else if m.form.progress != m.chosen.Progress() && m.form.password.Text == "" && m.working == "" {
		m.choose(m.chosen)
	}
	m.desk.Refresh()
}

func (m *mailScreen) watch(folder string) {
	ctx, stop := context.WithCancel(context.Background())
	w := &folderWatch{stop: stop}
	m.watches[folder] = w
	go mail.Follow(ctx, folder, func(d mail.Delivery) {
		m.app.Later(func() {
			if ctx.Err() == nil {
				w.latest = &d
				m.collect(folder)
			}
		})
	})
}

// collect takes in what a folder was last seen to hold. A game that has files in the one pointed at moves there.
func (m *mailScreen) collect(folder string) {
	w := m.watches[folder]
	if w == nil || w.latest == nil {
		return
	}
	told := map[*mail.Game][]string{}
	for _, g := range m.box.Games() {
		told[g] = g.Notices()
	}
	for _, g := range m.box.Collect(*w.latest) {
		if folder == m.pointed && g.Folder() != folder {
			m.complain(g.UseFolder(folder))
		}
	}
	for _, g := range m.box.Games() {
		for _, notice := range g.Notices() {
			if !slices.Contains(told[g], notice) && len(g.PeopleHere()) > 0 {
				fmt.Fprintf(m.app.Log, "%s: %s\n", g.Title(), notice)
			}
		}
	}
	m.review()
}

// announce tells once of each turn that comes, of each seat that is free, and of the end.
func (m *mailScreen) announce(g *mail.Game) {
	last, known := m.announced[g]
	if m.announced[g] = g.Progress(); last == g.Progress() {
		return
	}
	var line string
	switch {
	case isTurnHere(g):
		line = fmt.Sprintf("your turn: %s, turn %d, for %s", g.Title(), max(g.Turn(), 1), g.Name(g.Due()))
	case invites(g):
		line = fmt.Sprintf("a seat is free: %s, for %s", g.Title(), g.Name(g.Due()))
	case g.Over() && known && len(g.PeopleHere()) > 0:
		line = "the game is over: " + g.Title()
	default:
		return
	}
	fmt.Fprintln(m.app.Log, line)
	m.app.summon()
	if table, open := m.app.Top().(*Game); open {
		m.tellAtTable(table, g, line)
	} else if m.chosen != nil && !isTurnHere(m.chosen) && m.form.password.Text == "" && m.working == "" && !m.desk.Modal() && m.form.note == "" {
		m.choose(g)
	}
}

// mailInBrief is a line for the main screen, from the games as they were last kept.
func (a *App) mailInBrief() string {
	box, _ := mail.OpenBox(a.Store.Path(keptMail)) // the list will tell of any that cannot be read
	running := slices.DeleteFunc(box.Games(), (*mail.Game).Over)
	if due := slices.DeleteFunc(slices.Clone(running), func(g *mail.Game) bool { return !isTurnHere(g) }); len(due) > 0 {
		return "Your turn in " + phrase.Count(len(due), "game")
	} else if len(running) > 0 {
		return phrase.Count(len(running), "game") + " under way"
	}
	return "Turns by file or shared folder"
}

// heading starts the window's title while a turn waits. The screen may be nil.
func (m *mailScreen) heading() string {
	if m == nil || !slices.ContainsFunc(m.box.Games(), isTurnHere) {
		return ""
	}
	return "Your turn – "
}

// complain shows an error, which may be nil, beneath the chosen game's state.
func (m *mailScreen) complain(err error) {
	if err != nil {
		m.form.trouble = sentence(err.Error())
	}
}

func sentence(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + strings.TrimSuffix(text[size:], ".") + "."
}
