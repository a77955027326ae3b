package main

import (
	"context"
	"io"
	"maps"
	"os"
	"slices"

	"e2/cmd/e2play/internal/store"
	"e2/cmd/internal/mail"
	"e2/cmd/internal/project"
)

// playByMail opens a turn file, a shared folder, or the setup of a scenario that is to be played through one.
func (o *options) playByMail(ctx context.Context, stderr io.Writer) error {
	turn := project.HasExtension(o.path, mail.Extension)
	founding := !turn && (o.path != "" || slices.ContainsFunc(gameFlags, o.given))
	if err := o.checkMailFlags(turn, founding); err != nil {
		return err
	}
	a, err := o.newApp(stderr)
	if err != nil {
		return err
	}
	defer a.Quit()
	switch {
	case turn:
		err = a.OpenTurn(o.path, o.mail)
	case founding:
		s, later, err := o.start(ctx, stderr)
		if err != nil {
			return err
		}
		spared := slices.Collect(maps.Keys(s.Lineup().Levels))
		a.ShowMail(o.mail)
		a.SetUpByMail(s, later, spared)
	default:
		a.ShowMail(o.mail)
	}
	if err != nil {
		return err
	}
	return (&window{app: a}).run()
}

func (o *options) checkMailFlags(turn, founding bool) error {
	info, err := os.Stat(o.mail)
	switch flag := slices.IndexFunc(gameFlags, o.given); {
	case turn && flag >= 0:
		return project.Usagef("--%s does not go with a turn file: its game is set up already, and a seat opens only by its password", gameFlags[flag])
	case !o.given("mail"):
	case project.HasExtension(o.path, store.SaveExtension):
		return project.Usagef("--mail does not go with a saved game, whose secrets are open; a game by mail starts from a scenario")
	case o.given("seed"):
		return project.Usagef("--seed does not go with --mail: the seed is drawn in secret, when all have taken their seats")
	case o.given("screenshot"):
		return project.Usagef("--screenshot does not go with --mail: a seat opens only by its password")
	case o.mail == "" || err == nil && !info.IsDir():
		return project.Usagef("--mail wants a folder, and %q is none", o.mail)
	case err != nil && !founding:
		return project.Usagef("--mail: cannot read the folder %s; check its name, or connect its drive", o.mail)
	}
	return nil
}
