package main

import (
	"context"
	"os"
	"os/signal"
	"slices"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"e2/cmd/internal/netplay"
	"e2/cmd/internal/project"
	"e2/engine/scenario"
)

type serveOptions struct {
	pick                           *scenarioPick
	sequencing, visibility, format *choice
	seed                           uint64
	seats, levels, industry        []string
	timeLimit, wait                time.Duration
	listen, url, tlsCert, tlsKey   string
	file, folder                   string
	games                          int
	afresh, noPage                 bool
	given                          func(flag string) bool
}

var (
	// setupFlags are what a saved game has fixed, and lineupFlags what only a hosted one has.
	setupFlags  = []string{"scenario", "seed", "sequencing", "option", "visibility", "industry"}
	lineupFlags = []string{"seat", "ai", "time-limit"}
)

// mostGames keeps a slip from filling a folder with games.
const mostGames = 1000

func serveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "serve SCENARIO…",
		Short: "Host games over the network, with a link for each seat",
		Long: "Host a scenario or an .e2save with no display, and print a link for each seat. A guest opens it in a browser,\n" +
			"or runs e2play LINK. The computer plays the rest. Only this machine can join unless --listen says otherwise.\n\n" +
			"Each game is kept in an .e2host file. The same command resumes it with the same links, and so does naming that\n" +
			"file or a folder of them.",
		Example: "  e2c serve examples/waterloo --listen :7420 --sequencing parallel --time-limit 5m\n" +
			"  e2c serve examples/winwar --seat axis --seat britain,america --ai russia=hard\n" +
			"  e2c serve waterloo.e2host",
		Args:              cobra.MinimumNArgs(1),
		ValidArgsFunction: completeFiles("e2", "SCN", "e2save", "e2host"),
	}
	flags := cmd.Flags()
	o := &serveOptions{
		pick: addGamePick(cmd), sequencing: addChoice(cmd, "sequencing", "how the sides take turns", "sequential", "parallel"),
		visibility: addVisibility(cmd), format: addFormat(cmd), given: flags.Changed,
	}
	flags.Uint64Var(&o.seed, "seed", 0, "the seed `N` of the game's luck; each further game adds 1 (default: one that nobody can guess)")
	flags.StringArrayVar(&o.industry, "industry", nil, industryUsage)
	flags.StringArrayVar(&o.seats, "seat", nil, "seat a person at a side, or at some of its nations or forces: `NAME[,NAME…]`; may be repeated (default: one at each side that --ai leaves free)")
	flags.StringArrayVar(&o.levels, "ai", nil, "the computer plays a side or a nation, `NAME=LEVEL`: random, easy, normal or hard")
	flags.DurationVar(&o.timeLimit, "time-limit", 0, "how long a person may take over a turn, such as 90s, 5m or 24h (default: no limit)")
	flags.DurationVar(&o.wait, "wait", 0, "start without latecomers this long after the first guest has come (default: when all have come, or those present agree)")
	flags.StringVar(&o.listen, "listen", "", "the `address` to listen on: HOST:PORT, a PORT on loopback, or :PORT on every network (default 127.0.0.1:7420)")
	flags.StringVar(&o.url, "url", "", "the `address` for the links, where guests come through a proxy or a router")
	flags.StringVar(&o.tlsCert, "tls-cert", "", "speak TLS, with the certificate in this PEM `file`")
	flags.StringVar(&o.tlsKey, "tls-key", "", "the PEM `file` of the certificate's key")
	flags.StringVar(&o.file, "file", "", "keep the game in this .e2host `file` (default: named after the scenario)")
	flags.StringVar(&o.folder, "dir", "", "keep the games in this `folder` (default: the current one)")
	flags.IntVar(&o.games, "games", 1, "how many games of each scenario to host")
	flags.BoolVar(&o.afresh, "new", false, "start afresh, and move a game that is kept already into the folder "+earlierGames)
	flags.BoolVar(&o.noPage, "no-page", false, "offer no page for browsers, so that guests need e2play")
	// These fail only for a flag that does not exist.
	_ = cmd.MarkFlagDirname("dir")
	_ = cmd.RegisterFlagCompletionFunc("seat", completeFromScenario(func(s *scenario.Scenario) []string { return slices.Concat(commandNames(s)) }))
	cmd.RunE = func(cmd *cobra.Command, args []string) error { return o.run(cmd.Context(), args) }
	return cmd
}

func (o *serveOptions) check() (err error) {
	switch {
	case o.games < 1 || o.games > mostGames:
		return project.Usagef("--games must be from 1 to %d", mostGames)
	case o.timeLimit != 0 && o.timeLimit < time.Second:
		return project.Usagef("--time-limit must be a second or more, or 0 for none")
	case o.wait < 0:
		return project.Usagef("--wait cannot be negative")
	case o.given("file") && !project.HasExtension(o.file, netplay.Extension):
		return project.Usagef("--file takes a name that ends in %s", netplay.Extension)
	case o.given("file") && o.given("dir"):
		return project.Usagef("--file and --dir both say where the game is kept; give one of them")
	case (o.tlsCert == "") != (o.tlsKey == ""):
		return project.Usagef("TLS needs both --tls-cert and --tls-key")
	case o.given("url"):
		o.url, err = netplay.PublicAddress(o.url)
	}
	return err
}

// run makes no file until the command line has proved sound and the port is ours.
func (o *serveOptions) run(ctx context.Context, args []string) error {
	if err := o.check(); err != nil {
		return err
	}
	bookings, err := o.book(args)
	if err != nil {
		return err
	}
	listener, err := netplay.Listen(o.listen, o.tlsCert, o.tlsKey)
	if err != nil {
		return err
	}
	defer listener.Close()
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	// The games outlive whoever reads the output, as in e2c serve | head.
	signal.Ignore(syscall.SIGPIPE)
	out := newHerald(o.format.value == "json", len(bookings) > 1)
	defer out.close()
	h := &host{options: o, listener: listener, out: out}
	if err := h.open(bookings); err != nil {
		return err
	}
	return h.serve(ctx)
}
