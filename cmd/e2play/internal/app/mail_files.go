package app

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/mail"
	"e2/cmd/internal/project"
)

// OpenTurn takes in a turn file and shows its game, whose folder becomes the one given, if any is. It refuses a file
// that leaves the person nothing to do.
func (a *App) OpenTurn(path, folder string) error {
	m := a.showMail()
	g, err := m.box.Receive(path)
	if err != nil && !errors.Is(err, mail.ErrSecondVersion) && !(errors.Is(err, mail.ErrStale) && (isTurnHere(g) || g.Over())) {
		if project.ExitCode(err) == 2 {
			return err // it names the path itself
		}
		return fmt.Errorf("%s: %w", path, err)
	}
	if err != nil {
		fmt.Fprintf(a.Log, "%s: %v\n", path, err)
	}
	if folder != "" {
		m.complain(g.UseFolder(folder))
	}
	m.present(g, path, err)
	return nil
}

// dropTurn leaves a game that is open only for a file that can be read as a turn.
func (a *App) dropTurn(path string) {
	err := mail.Inspect(path)
	if len(a.onlines()) > 0 {
		err = errors.New("leave the game over the network first")
	}
	if err != nil {
		a.Top().Desk().Tell("Cannot open "+filepath.Base(path), sentence(err.Error()))
		return
	}
	open := func() { a.showMail().receive(path) }
	for _, screen := range a.screens {
		if table, playing := screen.(*Game); playing {
			table.safely(open)
			return
		}
	}
	open()
}

func (m *mailScreen) receive(path string) {
	was := m.chosen
	g, err := m.box.Receive(path)
	if m.present(g, path, err); err == nil && was != nil && was != g {
		m.form.note = filepath.Base(path) + " is from another game than the one that was shown: this one."
	}
}

// present shows the game of a file, which may be nil, and what was wrong with the file.
func (m *mailScreen) present(g *mail.Game, path string, err error) {
	if m.review(); g != nil {
		m.collect(g.Folder())
		m.choose(g)
	}
	switch name := filepath.Base(path); {
	case errors.Is(err, mail.ErrSecondVersion):
		m.desk.Open(&ui.Dialog{Title: "Two versions of one turn", Width: 600, Text: name + "\n\n" + sentence(err.Error()), Buttons: []ui.Choice{
			{Label: "Go on from this file", Do: func() {
				m.complain(g.Switch(path))
				delete(m.announced, g)
				m.present(g, path, nil)
			}},
			{Label: "Keep the first", Look: ui.Foremost},
		}})
	case errors.Is(err, mail.ErrStale):
		m.desk.Open(&ui.Dialog{Title: "This file holds nothing new", Width: 600, Text: name + "\n\n" + sentence(err.Error())})
	case err != nil:
		m.desk.Open(&ui.Dialog{Title: "This file cannot be played", Width: 600, Text: name + "\n\n" + sentence(err.Error())})
	}
}

// askForPath takes a path as a file manager copies it or a shell spells it.
func (m *mailScreen) askForPath(title, text, verb, usual string, do func(path string)) {
	field := &ui.TextField{Text: usual, Placeholder: "The whole path", Focused: true}
	m.desk.Open(&ui.Dialog{
		Title: title, Width: 600, Text: text,
		Content: func(c *ui.Column) {
			c.Gap(12)
			field.Draw(c.Canvas, c.Take(c.RowHeight()))
		},
		Buttons: []ui.Choice{{Label: "Cancel"}, {Label: verb, Look: ui.Foremost, Do: func() {
			if path := typedPath(field.Text); path != "" {
				do(path)
			}
		}}},
	})
}

func typedPath(text string) string {
	path := strings.Trim(text, ` "`)
	if home, err := os.UserHomeDir(); err == nil && (path == "~" || strings.HasPrefix(path, "~/")) {
		return filepath.Join(home, path[1:])
	}
	return path
}

func (m *mailScreen) askToOpen() {
	m.askForPath("Open a turn file or a folder", "Name a turn file that you were sent, or a shared folder to watch. You can also drop a turn file on the window.", "Open", "", func(path string) {
		if info, err := os.Stat(path); err == nil && info.IsDir() {
			m.point(path)
		} else {
			m.receive(path)
		}
	})
}

func (m *mailScreen) askForFolder() {
	g := m.chosen
	m.askForPath("The folder of this game", "Your turn files are written to this folder, and the others' are noticed in it.", "Use it", g.Folder(), func(folder string) {
		m.pointed = "" // or the game would move back there
		if m.complain(g.UseFolder(folder)); sentFromHere(g) {
			m.complain(g.Post())
		}
		m.review()
		m.collect(g.Folder())
	})
}

func (m *mailScreen) writeAgain() {
	if err := m.chosen.Post(); err != nil {
		m.complain(err)
	} else {
		m.form.trouble, m.form.note = "", "The file has been written again."
	}
}

func (m *mailScreen) writeWhole() {
	path, err := m.chosen.PostWhole()
	if m.complain(err); err == nil {
		m.desk.Open(&ui.Dialog{Title: "The whole game", Width: 600,
			Text: "This file has every turn that has been sent. It is for a player who lacks one, or who moves to another machine.\n\n" + path})
	}
}

func (m *mailScreen) offerToForget() {
	g := m.chosen
	m.desk.Confirm("Forget this game?", "This machine will no longer keep "+g.Title()+", nor a turn of it that is not sent. The turn files in its folder stay.", "Forget", func() {
		m.complain(m.box.Forget(g))
		m.review()
	})
}
