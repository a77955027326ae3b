package app

import (
	"os"
	"path/filepath"

	"e2/cmd/e2play/internal/store"
	"e2/cmd/internal/mail"
	"e2/cmd/internal/netplay"
	"e2/cmd/internal/project"
)

// takeDrop opens a file that was let go on the window: a saved game at once, and a scenario in the browser.
func (a *App) takeDrop(path string) {
	refuse := func(why string) { a.Top().Desk().Tell("Cannot open "+filepath.Base(path), why) }
	info, err := os.Stat(path)
	switch {
	case err != nil:
		refuse("It cannot be read: " + err.Error())
	case info.IsDir():
		refuse("This is a folder. Drop the scenario's .e2 or .SCN file itself.")
	case OffersMail && project.HasExtension(path, mail.Extension):
		a.dropTurn(path)
	case project.HasExtension(path, netplay.Extension):
		if err := a.hostAgain(store.Seat{Host: &store.Host{File: path}}); err != nil {
			refuse(sentence(err.Error()))
		}
	case !info.Mode().IsRegular() || !project.HasExtension(path, store.SaveExtension, ".scn", ".e2"):
		refuse("E2 opens scenarios (.SCN or .e2), saved games (.e2save), hosted games (.e2host) and turns (.e2turn), and this is none of them.")
	case project.HasExtension(path, store.SaveExtension):
		open := func() { a.OpenSave(store.Save{Path: path}) }
		if g, playing := a.Top().(*Game); playing {
			g.safely(open)
		} else {
			open()
		}
	default:
		go func() {
			offers := offersIn(path, "Dropped on the window")
			a.Later(func() {
				if len(offers) == 0 {
					refuse("This source declares no scenario. It may be a part of one, such as its map.")
				} else if offers[0].err != nil {
					refuse("This file cannot be played: " + offers[0].err.Error())
				} else {
					a.browse(offers)
				}
			})
		}()
	}
}

// browse shows the browser at the first of some scenarios.
func (a *App) browse(offers []*offer) {
	if a.inTab() {
		return // nothing leads here, which the linker cannot tell: it would keep the whole compiler
	}
	b, open := a.Top().(*browser)
	if !open {
		b = a.newBrowser()
		a.Push(b)
	}
	b.list.Chosen, b.details.Offset = b.add(offers), 0
}
