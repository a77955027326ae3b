//go:build !js

package app

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"sync/atomic"

	"e2/cmd/e2play/internal/store"
	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/netplay"
	"e2/cmd/internal/project"
	"e2/cmd/internal/session"
	"e2/cmd/internal/web"
)

// hosting is a server in this program, with one game.
type hosting struct {
	app      *App
	game     *netplay.Game
	seats    []netplay.Seat
	listener *netplay.Listener
	// own is the host's way in, which needs no certificate, and no route from the machine to its own address.
	own *netplay.Listener
	// page is nil until the search for the browser's player has ended, and then points to nil if it failed.
	page atomic.Pointer[http.Handler]
	stop context.CancelFunc
	// private is set if the links work on this machine alone.
	private bool
}

// Host takes a session over, and seats the person as one of its commanders. The file of the terms is left out.
func (a *App) Host(s *session.Session, commander int, terms store.Host) error {
	terms.File = a.Store.HostFile(s.View().Scenario().Name, s.Synopsis().ID) + netplay.Extension
	h, err := a.startHosting(&terms, func() (*netplay.Game, error) {
		if err := os.MkdirAll(filepath.Dir(terms.File), 0o777); err != nil {
			return nil, project.Usagef("cannot keep the game: %v", err)
		}
		return netplay.NewGame(s, terms.File)
	})
	if err != nil {
		return err
	}
	return h.sit(commander, terms)
}

// HostFile goes on with a hosted game as it was last hosted from here, but for those of the terms that are not empty.
// If it never was, it asks which commander the person is.
func (a *App) HostFile(terms store.Host) error {
	game, err := netplay.ResumeGame(terms.File)
	if err != nil {
		return err
	}
	seats, id := a.Store.Seats(), game.Synopsis().ID
	i := slices.IndexFunc(seats, func(s store.Seat) bool { return s.Game == id && s.Host != nil })
	if i >= 0 {
		last := seats[i].Host
		terms.Listen, terms.URL = cmp.Or(terms.Listen, last.Listen), cmp.Or(terms.URL, last.URL)
		if terms.Certificate == "" && terms.Key == "" {
			terms.Certificate, terms.Key = last.Certificate, last.Key
		}
	}
	h, err := a.startHosting(&terms, func() (*netplay.Game, error) { return game, nil })
	if err != nil {
		_ = game.Close() // nothing has happened in it
		return err
	}
	if i < 0 || !slices.Contains(h.people(), seats[i].Commander) {
		h.askForSeat(terms)
		return nil
	}
	return h.sit(seats[i].Commander, terms)
}

func (a *App) hostAgain(seat store.Seat) error { return a.HostFile(*seat.Host) }

// startHosting listens before it opens the game, so that a port in use leaves no file behind. It makes the terms ones
// that give the same links another time, from any folder.
func (a *App) startHosting(terms *store.Host, open func() (*netplay.Game, error)) (h *hosting, err error) {
	h = &hosting{app: a}
	if terms.URL != "" {
		if terms.URL, err = netplay.PublicAddress(terms.URL); err != nil {
			return nil, err
		}
	}
	if h.listener, err = netplay.Listen(terms.Listen, terms.Certificate, terms.Key); err != nil {
		return nil, err
	}
	if h.own, err = netplay.Listen("0", "", ""); err == nil {
		if h.game, err = open(); err != nil {
			h.own.Close()
		}
	}
	if err != nil {
		h.listener.Close()
		return nil, err
	}
	h.private = h.listener.Loopback && terms.URL == ""
	h.listener.Address, h.seats = cmp.Or(terms.URL, h.listener.Address), h.game.Seats()
	if name, _, err := net.SplitHostPort(terms.Listen); err == nil {
		terms.Listen = net.JoinHostPort(name, strconv.Itoa(h.listener.Port()))
	} else if _, err := strconv.Atoi(terms.Listen); err == nil {
		terms.Listen = strconv.Itoa(h.listener.Port())
	}
	for _, path := range []*string{&terms.File, &terms.Certificate, &terms.Key} {
		if whole, err := filepath.Abs(*path); err == nil && *path != "" {
			*path = whole
		}
	}
	h.serve()
	return h, nil
}

func (h *hosting) serve() {
	ctx, stop := context.WithCancel(context.Background())
	h.stop = stop
	server := &netplay.Server{Page: http.HandlerFunc(h.servePage)}
	_ = server.Add(h.game) // there is no other game for it to clash with
	for _, l := range []*netplay.Listener{h.listener, h.own} {
		go func() { _ = l.Serve(ctx, server) }() // the guests are told that there is no connection
	}
	if h.app.Page == nil {
		h.page.Store(new(http.Handler))
		return
	}
	go func() {
		page := h.app.Page(ctx, h.game.Synopsis().Title)
		h.page.Store(&page)
		h.app.Later(func() {}) // for a new frame
	}()
}

func (h *hosting) servePage(w http.ResponseWriter, r *http.Request) {
	switch page := h.page.Load(); {
	case page == nil:
		web.AskToWait(w)
	case *page == nil:
		netplay.NoPage(w)
	default:
		(*page).ServeHTTP(w, r)
	}
}

func (h *hosting) people() (people []int) {
	for i, seat := range h.seats {
		if !seat.Computer {
			people = append(people, i)
		}
	}
	return people
}

func (h *hosting) askForSeat(terms store.Host) {
	people, you := h.people(), 0
	var names []string
	for _, i := range people {
		names = append(names, h.seats[i].Name+" – "+h.seats[i].Command)
	}
	desk := h.app.Top().Desk()
	desk.Open(&ui.Dialog{
		Title: "Which commander are you?", Width: 560, Text: "This game has not been hosted from here before. To host it without playing, use e2c serve.",
		Content: func(c *ui.Column) {
			c.Gap(12)
			c.DropDown(c.Take(c.RowHeight()), names, you, func(i int) { you = i })
		},
		Buttons: []ui.Choice{{Label: "Cancel", Key: "Esc", Do: h.close}, {Label: "Take the seat", Look: ui.Foremost, Do: func() {
			if err := h.sit(people[you], terms); err != nil {
				desk.Tell("The game cannot be hosted", sentence(err.Error()))
			}
		}}},
	})
}

// sit has the host join like anyone else.
func (h *hosting) sit(commander int, terms store.Host) error {
	client, err := netplay.Join(context.Background(), netplay.Link{Address: h.own.Address, Code: h.seats[commander].Code}, netplay.Guest{})
	if err != nil {
		h.close()
		return err
	}
	for _, i := range h.people() {
		if i != commander {
			fmt.Fprintf(h.app.Out, "%s: %s\n", h.seats[i].Command, h.link(i))
		}
	}
	fmt.Fprintf(h.app.Log, "e2play: the game is kept in %s\n", terms.File)
	h.app.arrive(client, store.Seat{Host: &terms}, h)
	return nil
}

func (h *hosting) link(commander int) string {
	return netplay.Link{Address: h.listener.Address, Code: h.seats[commander].Code}.String()
}

func (h *hosting) reach() string {
	reach := "It opens in e2play or a browser"
	if page := h.page.Load(); page == nil {
		reach = "It opens in e2play, and soon in a browser too"
	} else if *page == nil {
		reach = "The player for browsers was not found, so it opens in e2play"
	}
	if h.private {
		return reach + ", on this machine only."
	}
	return reach + "."
}

func (h *hosting) save() []byte { return h.game.Save() }

func (h *hosting) failure() error {
	select {
	case <-h.game.Stopped():
		return h.game.Close()
	default:
		return nil
	}
}

// close frees the port before it returns, so that the game can be hosted again at once.
func (h *hosting) close() {
	if err := h.game.Close(); err != nil {
		fmt.Fprintln(h.app.Log, "e2play:", err)
	}
	h.stop()
	h.listener.Close()
}
