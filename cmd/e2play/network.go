package main

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"e2/cmd/e2play/internal/app"
	"e2/cmd/e2play/internal/store"
	"e2/cmd/internal/netplay"
	"e2/cmd/internal/project"
	"e2/cmd/internal/session"
	"e2/cmd/internal/web"
	"e2/engine/ai"
	"e2/engine/scenario"
)

// network is the part of the command line that is about games over the network.
type network struct {
	host            bool
	terms           store.Host
	name, authority string
	timeLimit       time.Duration
}

var termsFlags = []string{"listen", "url", "tls-cert", "tls-key"}

func (n *network) addFlags(flags *pflag.FlagSet) {
	flags.BoolVar(&n.host, "host", false, "host SCENARIO over the network, with a link for each other side that --ai leaves free")
	flags.StringVar(&n.terms.Listen, "listen", "", fmt.Sprintf("a host's `ADDR`: HOST:PORT, or :PORT for the whole network (default 127.0.0.1:%d)", netplay.DefaultPort))
	flags.StringVar(&n.terms.URL, "url", "", "the `URL` that a host's links start with, behind a proxy or a router")
	flags.StringVar(&n.terms.Certificate, "tls-cert", "", "a host's certificate, a PEM `FILE`")
	flags.StringVar(&n.terms.Key, "tls-key", "", "the key of that certificate, a PEM `FILE`")
	flags.DurationVar(&n.timeLimit, "time-limit", 0, "the `TIME` that a host gives each person for a turn, such as 90s or 5m")
	flags.StringVar(&n.name, "name", "", "your `NAME` at a game over the network")
	flags.StringVar(&n.authority, "ca", "", "trust the certificates in this PEM `FILE` when joining by a LINK")
}

// isLink tells a link from a path. A mistyped one counts, so that the error is about links.
func isLink(argument string) bool {
	_, err := os.Lstat(argument)
	return err != nil && (strings.Contains(argument, "://") || strings.Contains(argument, "#") && filepath.Ext(argument[strings.Index(argument, "#"):]) == "")
}

// only refuses the flags that have no meaning with something.
func (o *options) only(with string, allowed ...string) error {
	for _, flag := range slices.Concat(gameFlags, termsFlags, []string{"host", "time-limit", "name", "ca", "mail"}) {
		if o.given(flag) && !slices.Contains(allowed, flag) {
			return project.Usagef("--%s does not go with %s", flag, with)
		}
	}
	return nil
}

// overNetwork gives what opens a game over the network, or nil if the command line asks for none.
func (o *options) overNetwork(ctx context.Context, stderr io.Writer) (open func(*app.App) error, err error) {
	n := o.network
	switch {
	case isLink(o.path):
		return o.join()
	case project.HasExtension(o.path, netplay.Extension):
		n.terms.File = o.path
		return func(a *app.App) error { return a.HostFile(n.terms) }, o.only("a hosted game's file, which has its own", append([]string{"host"}, termsFlags...)...)
	case n.host:
		return o.hostAnew(ctx, stderr)
	case o.given("ca"):
		return nil, project.Usagef("--ca goes with a link")
	case o.given("name"):
		return nil, project.Usagef("--name goes with a link or with --host")
	}
	for _, flag := range append([]string{"time-limit"}, termsFlags...) {
		if o.given(flag) {
			return nil, project.Usagef("--%s goes with --host", flag)
		}
	}
	return nil, nil
}

func (o *options) playOverNetwork(open func(*app.App) error, stderr io.Writer) error {
	a, err := o.newApp(stderr)
	if err != nil {
		return err
	}
	a.ShowHome()
	if err := open(a); err != nil {
		return err
	}
	return (&window{app: a}).run()
}

func (o *options) join() (open func(*app.App) error, err error) {
	n := o.network
	if _, err := netplay.ParseLink(o.path); err != nil {
		return nil, project.Usagef("%v", err)
	}
	if n.authority != "" {
		if _, err = netplay.ReadAuthorities(n.authority); err == nil {
			n.authority, err = filepath.Abs(n.authority)
		}
		if err != nil {
			return nil, err
		}
	}
	return func(a *app.App) error {
		a.JoinAs(o.path, n.name, n.authority)
		return nil
	}, o.only("a link: the host sets the game up", "name", "ca")
}

func (o *options) hostAnew(ctx context.Context, stderr io.Writer) (open func(*app.App) error, err error) {
	n := o.network
	if err := o.only("--host", slices.Concat(setupFlags, lineupFlags, termsFlags, []string{"scenario", "host", "time-limit", "name"})...); err != nil {
		return nil, err
	}
	if n.timeLimit != 0 && n.timeLimit < time.Second {
		return nil, project.Usagef("--time-limit must be a second or more")
	}
	if project.HasExtension(o.path, store.SaveExtension) {
		return nil, project.Usagef("--host starts a scenario, or goes on with an %s file; it does not take a saved game", netplay.Extension)
	}
	ctx, unfollow := context.WithCancel(ctx)
	defer unfollow() // the guests have the scenario as it now is
	tried, _, err := o.start(ctx, stderr)
	if err != nil {
		return nil, err
	}
	from, own := tried.Source(), tried.Commanders()[tried.Shown()]
	lineup := session.Lineup{Side: tried.Lineup().Side, Commanders: hostedCommanders(from, tried.Lineup().Levels, own.Forces), TimeLimit: n.timeLimit}
	you := slices.IndexFunc(lineup.Commanders, func(c session.Commander) bool { return !c.Computer && slices.Contains(c.Forces, own.Forces[0]) })
	if you < 0 {
		return nil, project.Usagef("--ai leaves you no side to play; e2c serve hosts a game without playing")
	}
	return func(a *app.App) error {
		if lineup.Commanders[you].Name = n.name; n.name == "" {
			lineup.Commanders[you].Name = a.Preferences.Commander
		}
		return a.Host(session.New(from, tried.Setup(), lineup), you, n.terms)
	}, nil
}

// hostedCommanders gives one other person all that the host and --ai leave free of each side.
func hostedCommanders(s *scenario.Scenario, levels map[string]ai.Level, own []string) (all []session.Commander) {
	for i, force := range s.Forces {
		if s.Sides[force.Side].Neutral {
			continue
		}
		c := session.Commander{Side: s.Sides[force.Side].Name}
		c.Level, c.Computer = levels[s.Seats()[s.SeatOf(i)].Name]
		at := slices.IndexFunc(all, func(o session.Commander) bool {
			return o.Side == c.Side && o.Computer == c.Computer && o.Level == c.Level && slices.Contains(own, o.Forces[0]) == slices.Contains(own, force.Name)
		})
		if at < 0 {
			at, all = len(all), append(all, c)
		}
		all[at].Forces = append(all[at].Forces, force.Name)
	}
	return all
}

// pageFor finds the page on which a guest joins from a browser. A game is hosted all the same if there is none.
func pageFor(stderr io.Writer) func(context.Context, string) http.Handler {
	return func(ctx context.Context, title string) http.Handler {
		player, err := web.FindPlayer(ctx, nil)
		if err == nil {
			return web.Handler(player, web.Page{Title: title})
		}
		if ctx.Err() == nil {
			fmt.Fprintln(stderr, "e2play: the links will not open in a browser:", err)
		}
		return nil
	}
}
