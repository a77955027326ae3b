package app

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"e2/cmd/e2play/internal/store"
	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/project"
)

// moment tells apart the states of a game that differ enough to be saved.
type moment struct {
	id                       string
	turn, seat, shown, steps int
}

// saves is what a game knows of its own saving.
type saves struct {
	// last is the latest moment that is safe in some file, and tried the one at which a turn's autosave was last made.
	last, tried moment
	triedAt     time.Time
	// failing is set once the person has been told that autosaves fail.
	failing bool
}

func (g *Game) moment() moment {
	return moment{g.Session.Synopsis().ID, g.Session.View().Turn(), g.Session.View().Seat(), g.Session.Shown(), g.Session.Moment()}
}

func (g *Game) unsaved() bool {
	return g.mail == nil && g.online == nil && g.Session.Begun() && g.moment() != g.saves.last
}

// write saves the game in its own file, or else in a new one.
func (g *Game) write(file []byte) (path string, err error) {
	if path = g.Path; path == "" {
		path = store.UnusedPath(g.Folder, g.Session.View().Scenario().Name)
	}
	if err = g.writeTo(path, file); err != nil {
		g.explain(g.app.Top().Desk(), err, nil)
	}
	return filepath.Base(path), err
}

func (g *Game) writeTo(path string, file []byte) error {
	err := project.WriteFile(path, file)
	if err == nil {
		g.Path, g.saves.last = path, g.moment()
	}
	return err
}

// explain tells why a save failed, and offers another place. If that works it goes on with then, which may be nil.
func (g *Game) explain(desk *ui.Desk, err error, then func(), more ...ui.Choice) {
	if g.app.inTab() {
		g.explainInTab(desk, err, then, more...)
		return
	}
	desk.Open(&ui.Dialog{
		Title: "The game was not saved", Width: 560,
		Text:    "E2 " + err.Error() + ".\n\nThe game is still open, and any earlier save is as it was.",
		Buttons: append(more, ui.Choice{Label: "Cancel"}, ui.Choice{Label: "Save elsewhere…", Look: ui.Foremost, Do: func() { g.saveAs(desk, then) }}),
	})
}

// saveAs asks for a name, or a whole path. Once the game is saved it goes on with then, which may be nil.
func (g *Game) saveAs(desk *ui.Desk, then func()) {
	suggested := store.UnusedPath(g.Folder, fmt.Sprintf("%s-turn-%d", g.Session.View().Scenario().Name, g.Session.View().Turn()))
	name := &ui.TextField{Placeholder: store.Save{Path: suggested}.Name(), Focused: true}
	chosen := func() string {
		path := strings.TrimSpace(name.Text)
		if path == "" {
			return suggested
		}
		if g.app.inTab() {
			path = strings.ReplaceAll(path, "/", "-") // there is no other place
		}
		if !project.HasExtension(path, store.SaveExtension) {
			path += store.SaveExtension
		}
		if !filepath.IsAbs(path) {
			path = filepath.Join(g.Folder, path)
		}
		return path
	}
	save := func() {
		if err := g.writeTo(chosen(), g.file()); err != nil {
			g.explain(desk, err, then)
		} else if g.Say("Saved as " + filepath.Base(g.Path)); then != nil {
			then()
		}
	}
	desk.Open(&ui.Dialog{
		Title: "Save as", Width: 560,
		Content: func(c *ui.Column) {
			folder, _ := filepath.Abs(g.Folder) // it is only shown
			name.Draw(c.Canvas, c.Take(c.RowHeight()))
			c.Gap(8)
			if g.app.inTab() {
				c.Paragraph(c.Small, ui.Muted, "The game is kept in this browser. Download, in the Game menu, makes a file of it.")
				return
			}
			c.Paragraph(c.Small, ui.Muted, "Type a name to save in "+folder+", or the whole path of another place.")
		},
		Buttons: []ui.Choice{{Label: "Cancel"}, {Label: "Save", Look: ui.Foremost, Do: func() {
			if _, err := os.Lstat(chosen()); err == nil && chosen() != g.Path {
				desk.Confirm("Replace this save?", "There is a file "+g.app.placeOf(store.Save{Path: chosen()})+" already.", "Replace", save)
			} else {
				save()
			}
		}}},
	})
}

func (g *Game) autosave() error {
	if !g.app.Preferences.Autosave || !g.Session.Begun() || g.mail != nil || g.online != nil {
		return nil
	}
	err := g.app.Store.Autosave(g.Session.Synopsis().ID, g.Session.Save())
	if err == nil {
		g.saves.last = g.moment()
	}
	return err
}

// saveEachTurn autosaves as a commander's turn begins, and in a tab after orders too. It tells of a failure once, and
// goes on trying.
func (g *Game) saveEachTurn(clock time.Time) {
	now := g.moment()
	if !g.app.inTab() || clock.Sub(g.saves.triedAt) < tabSaveGap {
		now.steps = g.saves.tried.steps
	}
	if now == g.saves.tried {
		return
	}
	g.saves.tried, g.saves.triedAt = g.moment(), clock
	err := g.autosave()
	if err != nil && !g.saves.failing {
		g.explain(g.Desk(), err, nil)
	}
	g.saves.failing = err != nil
}

// safely does something that may end the game's time on the screen, once nothing would be lost by it.
func (g *Game) safely(do func()) {
	desk, anyway := g.app.Top().Desk(), ui.Choice{Label: "Go on without saving", Do: do}
	if g.online != nil {
		g.online.safely(do)
	} else if !g.unsaved() {
		do()
	} else if err := g.autosave(); err != nil {
		g.explain(desk, err, do, anyway)
	} else if g.unsaved() {
		desk.Open(&ui.Dialog{
			Title: "Save the game first?", Width: 560, Text: "Autosave is off, and there are orders that no save holds.",
			Buttons: []ui.Choice{anyway, {Label: "Cancel"}, {Label: "Save…", Look: ui.Foremost, Do: func() { g.saveAs(desk, do) }}},
		})
	} else {
		do()
	}
}

// Close autosaves. With the window gone, a failure can only be written to the log.
func (g *Game) Close() {
	if g.mail != nil {
		g.mail.close()
	}
	if g.online != nil {
		g.online.close()
	}
	if g.unfollow != nil {
		g.unfollow()
	}
	if _, limited := g.Session.TimeLeft(); !limited && !g.unsaved() {
		return
	}
	if err := g.autosave(); err != nil {
		fmt.Fprintln(g.app.Log, "e2play: the game was not saved:", err)
	}
}
