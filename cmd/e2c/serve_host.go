package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"e2/cmd/internal/netplay"
)

// host is a running e2c serve.
type host struct {
	options  *serveOptions
	listener *netplay.Listener
	server   *netplay.Server
	out      *herald
	games    []*hosted
	// failure is that of the first game that could not be opened.
	failure error
	// running counts the games that have not stopped, playing those of them that are not over, and requests those that
	// are being answered.
	running, playing, requests atomic.Int64
	failed                     atomic.Bool
}

// open resumes before it creates, so that a conflict leaves no new game behind. One bad file does not hold up the rest.
func (h *host) open(bookings []booking) error {
	games, o := make([]*hosted, len(bookings)), h.options
	resuming := make([]bool, len(bookings))
	for i, b := range bookings {
		resuming[i] = o.resumes(b)
	}
	for _, resumes := range []bool{true, false} {
		for i, b := range bookings {
			if resuming[i] != resumes {
				continue
			}
			open := o.create
			if resumes {
				open = o.resume
			}
			g, err := open(b)
			if refused, is := errors.AsType[conflict](err); is {
				closeGames(games)
				return refused.error
			} else if err != nil {
				h.fail(b.path, err)
				h.failure = cmp.Or(h.failure, err)
				continue
			}
			games[i], g.stirred = g, make(chan struct{}, 1)
		}
	}
	if h.add(slices.DeleteFunc(games, func(g *hosted) bool { return g == nil })); len(h.games) > 0 {
		return nil
	}
	return errors.Join(errReported, h.failure)
}

func closeGames(games []*hosted) {
	for _, g := range games {
		if g != nil {
			_ = g.Close() // whoever tends it asks again, and reports a failure
		}
	}
}

func (h *host) fail(path string, err error) {
	h.failed.Store(true)
	h.out.failed(path, err)
}

// farewell is how long guests are given to hear that the host has stopped.
const farewell = time.Second

// serve returns once it is interrupted or every game has failed.
func (h *host) serve(interrupted context.Context) error {
	ctx, end := context.WithCancel(interrupted)
	defer end()
	var helpers sync.WaitGroup
	if !h.options.noPage {
		page := newLatePage(h.title())
		h.server.Page = page
		helpers.Go(func() { page.prepare(ctx, h.out) })
	}
	h.introduce()
	h.running.Store(int64(len(h.games)))
	h.playing.Store(int64(len(h.games)))
	for _, g := range h.games {
		helpers.Go(func() {
			if h.tend(g); h.running.Add(-1) == 0 {
				end()
			}
		})
	}
	connected, hangUp := context.WithCancel(context.Background())
	helpers.Go(func() {
		<-ctx.Done()
		closeGames(h.games)
		for limit := time.Now().Add(farewell); h.requests.Load() > 0 && time.Now().Before(limit); {
			time.Sleep(farewell / 100)
		}
		hangUp()
	})
	err := h.listener.Serve(connected, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h.requests.Add(1)
		defer h.requests.Add(-1)
		h.server.ServeHTTP(w, r)
	}))
	end()
	if helpers.Wait(); err != nil {
		return err
	}
	if interrupted.Err() != nil {
		h.out.stopped()
	}
	return verdict(!h.failed.Load())
}

func (h *host) add(opened []*hosted) {
	games := map[*netplay.Game]*hosted{}
	for _, g := range opened {
		games[g.Game] = g
	}
	h.server = &netplay.Server{Log: func(g *netplay.Game, line string) {
		h.out.news(g.Path(), line)
		select {
		case games[g].stirred <- struct{}{}:
		default:
		}
	}}
	for _, g := range opened {
		if err := h.server.Add(g.Game); err != nil {
			_ = g.Close() // nothing has happened in it
			h.fail(g.Path(), err)
		} else {
			h.games = append(h.games, g)
		}
	}
}

// title is public, and is left out unless all the games share it.
func (h *host) title() string {
	title := h.games[0].Synopsis().Title
	if slices.ContainsFunc(h.games, func(g *hosted) bool { return g.Synopsis().Title != title }) {
		return ""
	}
	return title
}

func (h *host) introduce() {
	o := h.options
	address := cmp.Or(o.url, h.listener.Address)
	for _, g := range h.games {
		h.out.game(g, address)
	}
	h.out.listening(h.listener, address, !o.noPage)
	if strings.HasPrefix(address, "http:") && (!h.listener.Loopback || o.url != "") {
		h.out.warn("this host is open to the network without TLS, so anyone on the way can overhear a link and take its seat; see --tls-cert")
	} else if !h.listener.Loopback && o.tlsCert == "" {
		h.out.warn(fmt.Sprintf("port %d is open to the network without TLS; a proxy on this machine needs only --listen %[1]d", h.listener.Port()))
	}
}

// tend starts a game when --wait is up and saves it when it is over. It returns once the game has stopped.
func (h *host) tend(g *hosted) {
	var waited <-chan time.Time
	for over := false; ; {
		if !over && g.Synopsis().Over {
			over = true
			h.conclude(g)
		}
		if waited == nil && h.options.given("wait") && slices.ContainsFunc(g.Seats(), func(s netplay.Seat) bool { return s.Present && !s.Computer }) {
			waited = time.After(h.options.wait)
		}
		select {
		case <-g.stirred:
		case <-waited:
			g.Start()
		case <-g.Stopped():
			if err := g.Close(); err != nil {
				h.fail(g.Path(), err)
			}
			if !over {
				h.playing.Add(-1)
			}
			return
		}
	}
}

func (h *host) conclude(g *hosted) {
	save, err := saveFinished(g.Game)
	if err != nil {
		save = ""
		h.fail(g.Path(), err)
	}
	h.out.over(g.Path(), g.Result(), save, h.playing.Add(-1) == 0)
}
