package app

import (
	"fmt"
	"slices"
	"time"

	"e2/cmd/e2play/internal/audio"
	"e2/cmd/e2play/internal/company"
	"e2/cmd/e2play/internal/store"
	"e2/cmd/e2play/internal/table"
	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/netplay"
	"e2/cmd/internal/phrase"
	"e2/cmd/internal/session"
)

// online is a person's place at a game over the network. The lobby has it first, and then the Game.
type online struct {
	*company.Company
	app    *App
	client *netplay.Client
	seat   store.Seat
	// host is nil for a game that another program hosts.
	host host
	// game is nil in the lobby.
	game *Game
	// told is set once the person has heard that their place is lost, and warned while they are asked whether to leave.
	told   bool
	warned *ui.Dialog
	copied int
}

// host is a game that this program hosts.
type host interface {
	// link is empty for the computer.
	link(commander int) string
	// reach says who can use the links, and how.
	reach() string
	save() []byte
	// failure is nil unless the game has stopped.
	failure() error
	close()
}

const showLinks ui.Action = "links"

func init() {
	table.Register(table.Hosted(table.Command{Menu: table.GameMenu, Group: 20, OverSheets: true,
		Binding: ui.Binding{Action: showLinks, Label: "Commanders…", Hint: "Who is at the game, and for its host, their links", Keys: []ui.Key{"F2"}}}))
}

// arrive shows the lobby, or the table if the game is under way. The host may be nil.
func (a *App) arrive(client *netplay.Client, seat store.Seat, h host) {
	o := &online{Company: company.Of(client), app: a, client: client, seat: seat, host: h, copied: -1}
	if o.remember(); o.Started {
		o.play()
	} else {
		a.Push(newLobby(o))
	}
}

func (o *online) remember() {
	s := o.client.Session()
	synopsis, seat := s.Synopsis(), &o.seat
	seat.Game, seat.Title, seat.Turn, seat.Over, seat.Played = synopsis.ID, synopsis.Title, synopsis.Turn, synopsis.Over, time.Now()
	seat.Commander, seat.Command = s.Shown(), s.Commanders()[s.Shown()].Command(s.View().Scenario())
	if err := o.app.Store.KeepSeat(*seat); err != nil {
		fmt.Fprintln(o.app.Log, "e2play: the game is not in the list of those to go back to:", err)
	}
}

func (o *online) play() {
	s := o.client.Session()
	s.Think(0)
	// A game that ended while the person was away has yet to show its result, and to enter the histories.
	g := &Game{Session: s, Folder: o.app.Store.SavesFolder(), app: o.app, online: o}
	o.game = g
	o.app.Push(g)
	g.clearTables()
	g.Attend(o.Company)
	for _, action := range []ui.Action{setUpGame, loadGame, downloadGame} {
		g.Host(action, nil)
	}
	if !g.hasFile() {
		g.Host(saveAs, nil)
	}
	g.Host(showLinks, o.showCommanders)
}

// onlines lists those of the screens, of which there is seldom more than one.
func (a *App) onlines() (all []*online) {
	for _, s := range a.screens {
		if l, is := s.(*lobby); is {
			all = append(all, l.online)
		} else if g, is := s.(*Game); is && g.online != nil {
			all = append(all, g.online)
		}
	}
	return all
}

// listen is called in every tick, since the game goes on whatever screen is uppermost.
func (o *online) listen(now time.Time) {
	a, spoken := o.app, o.Spoken()
	if o.game == nil {
		if _, changed := o.Follow(); changed {
			a.Top().Desk().Refresh()
		}
	} else if o.game.Hear(now) {
		a.summon()
		o.remember()
	}
	if o.Spoken() != spoken {
		a.ring(audio.ChatCue)
	}
	if o.told {
		return
	}
	if o.host != nil && o.host.failure() != nil {
		o.tellOfEnd("The game has stopped", o.host.failure())
	} else if o.Final && !o.client.Session().View().Over() {
		o.tellOfEnd("You are no longer at this game", o.Trouble)
	}
}

func (o *online) tellOfEnd(title string, why error) {
	o.told = true
	buttons := []ui.Choice{{Label: "Stay and look"}, {Label: "Leave", Look: ui.Foremost, Do: o.leave}}
	if o.host == nil {
		buttons = slices.Insert(buttons, 1, ui.Choice{Label: "Join again", Do: func() {
			o.leave()
			o.app.joinScreen().rejoin(o.seat)
		}})
	}
	o.app.Top().Desk().Open(&ui.Dialog{Title: title, Width: 520, Text: sentence(why.Error()), Buttons: buttons})
}

func (o *online) leave() {
	o.app.popTo(slices.IndexFunc(o.app.screens, func(s Screen) bool {
		l, is := s.(*lobby)
		return is && l.online == o || o.game != nil && s == Screen(o.game)
	}))
}

// cue starts the window's title.
func (o *online) cue() (cue string) {
	if o.Unread() > 0 {
		cue = fmt.Sprintf("(%d) ", o.Unread())
	}
	switch s := o.client.Session(); {
	case s.View().Over():
	case o.Trouble != nil:
		cue += "No connection – "
	case s.YourTurn():
		cue += "Your turn – "
	}
	return cue
}

// strands tells whether others would be left waiting if the person went.
func (o *online) strands() bool {
	return o.host != nil && o.host.failure() == nil && !o.client.Session().View().Over()
}

// safely does something that ends the person's time at the game, once a host has been told what that means.
func (o *online) safely(do func()) {
	if !o.strands() {
		do()
		return
	}
	var present []string
	for _, i := range o.Others() {
		if o.Members[i].Present {
			present = append(present, o.Members[i].Name)
		}
	}
	text := "Nobody can join or play until you host it again."
	if len(present) > 0 {
		text = phrase.List(present, 4) + " will have to wait until you host it again."
	}
	o.warned = &ui.Dialog{
		Title: "Stop hosting the game?", Width: 520,
		Text:    text + " Every order is kept and the links stay the same: the game is under Join a game, on the main screen.",
		Buttons: []ui.Choice{{Label: "Cancel"}, {Label: "Stop hosting", Look: ui.Foremost, Do: do}},
	}
	o.app.Top().Desk().Open(o.warned)
}

// AskToQuit is for the window's own button. A host is warned first, unless they press it again.
func (a *App) AskToQuit() {
	for _, o := range a.onlines() {
		if o.strands() && !a.Top().Desk().Shows(o.warned) {
			o.safely(a.Quit)
			return
		}
	}
	a.Quit()
}

func (o *online) close() {
	o.remember()
	go o.client.Close() // a browser waits for the host to agree
	if o.host != nil {
		o.host.close()
	}
}

// canSave keeps a game's secrets from its people, a host among them, until it is over.
func canSave(s *session.Session) bool { return !s.Sealed() && (!s.IsGuest() || s.View().Over()) }

// hasFile is false for a guest, who never has the whole game.
func (g *Game) hasFile() bool { return g.online == nil || g.online.host != nil }

// file gives the bytes of an .e2save file.
func (g *Game) file() []byte {
	if g.online != nil {
		return g.online.host.save()
	}
	return g.Session.Save()
}

func (o *online) showCommanders() {
	o.copied = -1
	o.app.Top().Desk().Open(&ui.Dialog{Title: "Commanders", Width: 680, Content: o.drawCommanders})
}

// hasFellow tells whether another person who has not resigned shares the side.
func (o *online) hasFellow() bool {
	all := o.client.Session().Commanders()
	return slices.ContainsFunc(o.Others(), func(i int) bool { return all[i].Side == all[o.seat.Commander].Side && !o.Members[i].Resigned })
}
