package main

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/png"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"golang.org/x/term"

	"e2/cmd/e2play/internal/app"
	"e2/cmd/e2play/internal/audio"
	"e2/cmd/e2play/internal/clipboard"
	"e2/cmd/e2play/internal/store"
	"e2/cmd/e2play/internal/table"
	"e2/cmd/internal/mail"
	"e2/cmd/internal/project"
	"e2/cmd/internal/session"
	"e2/engine/ai"
	"e2/engine/scenario"
)

// options are the command line.
type options struct {
	path, scenario, side, sequencing, visibility, screenshot, mail string
	seed                                                           uint64
	volume                                                         int
	levels, choices, industry                                      []string
	given                                                          func(flag string) bool
	network                                                        network
	stdout                                                         io.Writer
}

var (
	// setupFlags are what a saved game has fixed, and lineupFlags what it has not.
	setupFlags  = []string{"seed", "sequencing", "option", "visibility", "industry"}
	lineupFlags = []string{"side", "ai"}
	// gameFlags are about one game. With no argument they mean the current folder's, and not the main screen.
	gameFlags = slices.Concat(setupFlags, lineupFlags, []string{"scenario", "screenshot"})
)

func (o *options) play(ctx context.Context, stderr io.Writer) (err error) {
	if o.volume < 0 || o.volume > 100 {
		return project.Usagef("--volume must be from 0 to 100")
	}
	if open, err := o.overNetwork(ctx, stderr); err != nil {
		return err
	} else if open != nil {
		return o.playOverNetwork(open, stderr)
	}
	if app.OffersMail && (o.given("mail") || project.HasExtension(o.path, mail.Extension)) {
		return o.playByMail(ctx, stderr)
	}
	if o.path == "" && !slices.ContainsFunc(gameFlags, o.given) {
		a, err := o.newApp(stderr)
		if err != nil {
			return err
		}
		a.ShowHome()
		return (&window{app: a}).run()
	}
	var (
		s     *session.Session
		later <-chan session.Build
	)
	saved := project.HasExtension(o.path, store.SaveExtension)
	if saved {
		s, err = o.resume()
	} else {
		s, later, err = o.start(ctx, stderr)
	}
	if err != nil {
		return err
	}
	if o.screenshot != "" {
		return screenshot(s, o.screenshot)
	}
	a, err := o.newApp(stderr)
	if err != nil {
		return err
	}
	game := a.Play(s, later)
	if game.Folder = "."; saved {
		game.Path = o.path
	} else if from := s.View().Scenario(); len(from.Options)+len(from.TurnOrder) > 0 && !slices.ContainsFunc(slices.Concat(setupFlags, lineupFlags), o.given) {
		game.SetUpAfresh()
	}
	return (&window{app: a}).run()
}

func (o *options) newApp(stderr io.Writer) (*app.App, error) {
	folder, err := store.Open()
	if err != nil {
		return nil, err
	}
	a := app.New(folder)
	sound := a.Sound()
	if o.given("volume") {
		sound.Volume, sound.Muted = o.volume, false
	}
	a.Speaker, a.Log = audio.New(sound), stderr
	a.Out, a.Page, a.Clipboard = o.stdout, pageFor(stderr), clipboard.System{}
	a.Speaker.Connect()
	return a, nil
}

func (o *options) start(ctx context.Context, stderr io.Writer) (*session.Session, <-chan session.Build, error) {
	if o.path == "" {
		// Only the folder itself is looked in, since it may be a home folder with a whole disk beneath it.
		if sources, _ := filepath.Glob("*.e2"); len(sources) == 0 {
			return nil, nil, project.Usagef("there is no scenario in this folder; name one, as in: e2play examples/tutorial, or e2play examples/waterloo")
		}
		o.path = "."
	}
	first, later := session.Follow(ctx, o.path, o.scenario)
	for _, diagnostic := range first.Diagnostics {
		fmt.Fprint(stderr, diagnostic.Text(wantsColor(stderr)))
	}
	if first.Err != nil {
		return nil, nil, first.Err
	}
	setup, err := project.SetupFlags{Sequencing: o.sequencing, Visibility: o.visibility, Options: o.choices, Industry: o.industry}.Parse(first.Scenario)
	if err != nil {
		return nil, nil, err
	}
	if setup.Seed = o.seed; !o.given("seed") {
		setup.Seed = rand.Uint64()
	}
	lineup, err := o.lineup(first.Scenario, 0)
	if err != nil {
		return nil, nil, err
	}
	s := session.New(first.Scenario, setup, lineup)
	s.Design(first)
	return s, later, nil
}

func (o *options) resume() (*session.Session, error) {
	for _, flag := range append([]string{"scenario"}, setupFlags...) {
		if o.given(flag) {
			return nil, project.Usagef("--%s does not go with a saved game, which has its own", flag)
		}
	}
	file, err := project.ReadFile(o.path)
	if err != nil {
		return nil, err
	}
	s, err := session.Load(file)
	if err != nil {
		return nil, project.Refusal(o.path, file, store.SaveExtension, err)
	}
	if slices.ContainsFunc(lineupFlags, o.given) {
		lineup, err := o.lineup(s.View().Scenario(), s.View().Seat())
		if err != nil {
			return nil, err
		}
		s.Recast(lineup)
	}
	return s, nil
}

// lineup gives the person the side or nation asked for, or else the first seat from the usual one on that --ai leaves
// free. Of a side, they have the nations that it leaves free.
func (o *options) lineup(s *scenario.Scenario, usual int) (session.Lineup, error) {
	levels, err := project.ParseLevels(s, o.levels)
	if err != nil {
		return session.Lineup{}, err
	}
	seats := s.Seats()
	lineup := session.Lineup{Side: seats[usual].Name, Levels: map[string]ai.Level{}}
	for seat, level := range levels {
		lineup.Levels[seats[seat].Name] = level
	}
	if o.side != "" {
		lineup.Side = strings.ToLower(o.side)
		_, err = project.FindSeats(s, o.side)
		return lineup, err
	}
	for _, seat := range slices.Concat(seats[usual:], seats[:usual]) {
		if _, computer := lineup.Levels[seat.Name]; !computer && !s.Sides[seat.Side].Neutral {
			lineup.Side = seat.Name
			break
		}
	}
	return lineup, nil
}

func wantsColor(w io.Writer) bool {
	file, isFile := w.(*os.File)
	return isFile && os.Getenv("NO_COLOR") == "" && term.IsTerminal(int(file.Fd()))
}

// screenshot saves the screen as it is at the person's first order.
func screenshot(s *session.Session, path string) error {
	for !s.YourTurn() && !s.Watching() && !s.View().Over() {
		s.TakeNews()
		s.Think(time.Second)
	}
	picture := image.NewRGBA(image.Rectangle{Max: windowSize})
	table.New(s, nil).Draw(picture, 1)
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		return err
	}
	return project.WriteFile(path, file.Bytes())
}
