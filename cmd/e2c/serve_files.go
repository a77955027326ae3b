package main

import (
	"bytes"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"e2/cmd/internal/netplay"
	"e2/cmd/internal/page"
	"e2/cmd/internal/phrase"
	"e2/cmd/internal/project"
	"e2/cmd/internal/session"
	"e2/engine"
)

// earlierGames is the folder, beside a game's file, into which --new moves it.
const earlierGames = "earlier-games"

// hosted is a game at the host.
type hosted struct {
	*netplay.Game
	resumed bool
	// remark is what the operator should know of how it was opened.
	remark string
	// stirred is signalled by each line of its news.
	stirred chan struct{}
}

// conflict is a command line that asks for another game than the one in the file.
type conflict struct{ error }

func (o *serveOptions) resumes(b booking) bool {
	return b.origin == nil || !o.afresh && !project.IsAbsent(b.path)
}

func (o *serveOptions) resume(b booking) (*hosted, error) {
	game, err := netplay.ResumeGame(b.path)
	if err != nil {
		return nil, err
	}
	g := &hosted{Game: game, resumed: true}
	if b.origin == nil {
		return g, nil
	}
	kept, err := session.Load(game.Save())
	if err == nil {
		err = o.compare(b, kept)
	}
	if err != nil {
		_ = game.Close() // nothing has happened in it
		return nil, err
	}
	if b.save == nil && !bytes.Equal(kept.Source().Encode(), b.source.Encode()) {
		g.remark = b.operand + " has changed since this game began. The game goes on as it was; --new starts one with the changes."
	} else if kept.Synopsis().Over {
		g.remark = "To start another game, add --new."
	}
	return g, nil
}

// compare holds a kept game to the flags that were given. One that is left out asks for nothing.
func (o *serveOptions) compare(b booking, kept *session.Session) error {
	refuse := func(what string) error {
		return conflict{project.Usagef("%s holds %s\nTo go on with that game, run e2c serve %[1]s. To put it aside and start another, add --new.",
			page.Printable(b.path), page.Printable(what))}
	}
	if b.save != nil && kept.Synopsis().ID != b.savedID || kept.Source().Name != b.source.Name {
		return refuse("another game, of " + kept.Synopsis().Title)
	}
	was, seated := kept.Setup(), slices.EqualFunc(kept.Commanders(), b.commanders, sameCommand)
	same := map[string]bool{"seat": seated, "ai": seated, "time-limit": kept.Lineup().TimeLimit == o.timeLimit}
	if b.save == nil {
		maps.Copy(same, map[string]bool{
			"seed": was.Seed == o.seedOf(b), "sequencing": was.Sequencing == b.setup.Sequencing, "visibility": was.Visibility == b.setup.Visibility,
			"option": maps.Equal(was.Options, b.setup.Options), "industry": maps.Equal(was.Industry, b.setup.Industry),
		})
	}
	var changed []string
	for _, flag := range slices.Sorted(maps.Keys(same)) {
		if o.given(flag) && !same[flag] {
			changed = append(changed, "--"+flag)
		}
	}
	if changed != nil {
		return refuse("a game that began with a different " + phrase.And(changed))
	}
	return nil
}

func sameCommand(a, b session.Commander) bool {
	return a.Side == b.Side && a.Computer == b.Computer && (!a.Computer || a.Level == b.Level) &&
		slices.Equal(slices.Sorted(slices.Values(a.Forces)), slices.Sorted(slices.Values(b.Forces)))
}

func (o *serveOptions) create(b booking) (g *hosted, _ error) {
	s, err := o.begin(b)
	if err != nil {
		return nil, err
	}
	folder, name := filepath.Dir(b.path), filepath.Base(b.path)
	if err := project.MakeFolder(folder); err != nil {
		return nil, err
	}
	g = &hosted{}
	if o.afresh && !project.IsAbsent(b.path) {
		earlier := filepath.Join(folder, earlierGames)
		if err := project.MakeFolder(earlier); err != nil {
			return nil, err
		}
		earlier = project.FirstNumbered(filepath.Join(earlier, name), project.IsAbsent)
		if err := netplay.MoveGame(b.path, earlier); err != nil {
			return nil, err
		}
		g.remark = "The game that was kept here is now " + earlier + "."
	}
	if g.Game, err = netplay.NewGame(s, b.path); err != nil && g.remark != "" {
		err = fmt.Errorf("%w. %s", err, g.remark)
	}
	return g, err
}

// saveFinished leaves a game that is over beside its file, once, and never in place of another.
func saveFinished(g *netplay.Game) (path string, _ error) {
	save := g.Save()
	path = project.FirstNumbered(strings.TrimSuffix(g.Path(), filepath.Ext(g.Path()))+"-final"+saveExtension, func(path string) bool {
		there, err := project.ReadFile(path)
		return project.IsAbsent(path) || err == nil && samePlay(there, save)
	})
	return path, project.WriteFile(path, save)
}

// samePlay leaves aside what may change after the end, such as the players' names.
func samePlay(a, b []byte) bool {
	first, errA := engine.Load(a)
	second, errB := engine.Load(b)
	return errA == nil && errB == nil && bytes.Equal(first.Save(), second.Save())
}
