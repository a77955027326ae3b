package app

import (
	"errors"
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
	"syscall"
	"time"

	"e2/cmd/e2play/internal/store"
	"e2/cmd/e2play/internal/table"
	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/project"
	"e2/cmd/internal/session"
)

// Tab is the browser's tab that the player runs in. Its store is out of the person's sight, so saves come and go by these.
type Tab interface {
	Download(name string, file []byte)
	// Upload asks for a file, which comes to TakeUpload if one is chosen.
	Upload(extension string)
}

// inTab is a constant in the wasm, so that what only a desktop can do stays out of the download.
func (a *App) inTab() bool { return runtime.GOOS == "js" || a.Tab != nil }

// tabSaveGap is the least time between two autosaves within a turn. A tab is closed with no time for a last one.
const tabSaveGap = 2 * time.Second

const downloadGame ui.Action = "download"

func init() {
	table.Register(table.Hosted(table.Command{Menu: table.GameMenu, Group: 10, OverSheets: true, Binding: ui.Binding{
		Action: downloadGame, Label: "Download", Hint: "Save the game as a file, for another browser or for e2play"}}))
}

// Unsaved tells whether closing the tab would lose orders.
func (a *App) Unsaved() bool {
	return slices.ContainsFunc(a.screens, func(s Screen) bool {
		g, isGame := s.(*Game)
		return isGame && g.unsaved()
	})
}

func (g *Game) download() {
	view := g.Session.View()
	g.app.Tab.Download(store.SaveName(fmt.Sprintf("%.36s-turn-%d", view.Scenario().Name, view.Turn())), g.Session.Save())
	g.saves.last = g.moment()
}

// explainInTab is explain where the only other place is the person's disk.
func (g *Game) explainInTab(desk *ui.Desk, err error, then func(), more ...ui.Choice) {
	why := "The browser could not store it."
	if errors.Is(err, syscall.ENOSPC) {
		why = "The browser has no more room for this page. Deleting saves, under Load, makes some."
	}
	desk.Open(&ui.Dialog{
		Title: "The game was not saved", Width: 560, Text: why + "\n\nThe game is still open, and any earlier save is as it was.",
		Buttons: append(more, ui.Choice{Label: "Cancel"}, ui.Choice{Label: "Download", Look: ui.Foremost, Do: func() {
			if g.download(); then != nil {
				then()
			}
		}}),
	})
}

// TakeUpload opens a saved game that was chosen or dropped on the page, and keeps it with the others.
func (a *App) TakeUpload(name string, file []byte) {
	opened, err := session.Load(file)
	if err != nil {
		a.Top().Desk().Tell("Cannot open "+name, err.Error())
		return
	}
	open := func() {
		g := a.playInstead(opened)
		path := store.UnusedPath(g.Folder, store.Save{Path: name}.Name())
		if err := g.writeTo(path, file); err != nil {
			g.explain(a.Top().Desk(), err, nil)
		}
	}
	if i := slices.IndexFunc(a.screens, func(s Screen) bool { _, isGame := s.(*Game); return isGame }); i >= 0 {
		a.screens[i].(*Game).safely(open)
	} else {
		open()
	}
}

// transfers are the buttons of the list of saves that only a tab has.
func (s *savesScreen) transfers() []ui.Choice {
	if !s.app.inTab() {
		return nil
	}
	download := ui.Choice{Label: "Download"}
	if len(s.saves) > 0 {
		download.Do = func() {
			save := s.saves[s.list.Chosen]
			name := filepath.Base(save.Path)
			if save.Automatic {
				name = store.SaveName(fmt.Sprintf("%.36s-turn-%d", save.Title, save.Turn))
			}
			if file, err := project.ReadFile(save.Path); err != nil {
				s.desk.Tell("The save cannot be read", err.Error())
			} else {
				s.app.Tab.Download(name, file)
			}
		}
	}
	return []ui.Choice{{Label: "Upload…", Do: func() { s.app.Tab.Upload(store.SaveExtension) }}, download}
}

// placeOf names a save as the person can find it.
func (a *App) placeOf(save store.Save) string {
	if a.inTab() {
		return save.Name()
	}
	return save.Path
}
