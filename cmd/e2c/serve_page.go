package main

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"e2/cmd/internal/netplay"
	"e2/cmd/internal/web"
)

// pagePatience is how long a request for the page is held before it is told to wait.
const pagePatience = 3 * time.Second

// latePage serves the player for the browser, once that has been found or built.
type latePage struct {
	title string
	// handler is set before ready is closed, and is nil if there is no player.
	ready   chan struct{}
	handler http.Handler
}

func newLatePage(title string) *latePage {
	return &latePage{title: title, ready: make(chan struct{})}
}

func (p *latePage) prepare(ctx context.Context, out *herald) {
	defer close(p.ready)
	player, err := web.FindPlayer(ctx, func() {
		out.progress("building the player for the browser, which takes a minute or two the first time; e2play can join meanwhile")
	})
	if err == nil {
		p.handler = web.Handler(player, web.Page{Title: p.title})
	} else if ctx.Err() == nil {
		out.warn(fmt.Sprintf("guests need e2play, since the links do not open in a browser: %v", err))
	}
}

func (p *latePage) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	select {
	case <-p.ready:
	case <-r.Context().Done():
		return
	case <-time.After(pagePatience):
		web.AskToWait(w)
		return
	}
	if p.handler == nil {
		// The reason names the host's folders, so only its operator is told.
		netplay.NoPage(w)
		return
	}
	p.handler.ServeHTTP(w, r)
}
