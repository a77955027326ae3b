package app

import (
	"fmt"
	"image"
	"os"
	"slices"
	"strings"

	"e2/cmd/e2play/internal/store"
	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/draw"
	"e2/cmd/internal/phrase"
	"e2/cmd/internal/project"
	"e2/cmd/internal/session"
)

const dateLayout = "2 Jan 2006, 15:04"

// savesScreen lists the saved games, with a look at the chosen one.
type savesScreen struct {
	page
	app   *App
	saves []store.Save
	list  ui.List
	// opened is the chosen save, unless err tells why not.
	opened *session.Session
	err    error
	glance glance
}

// ShowSaves lists the saved games of the user's folder and of the current one.
func (a *App) ShowSaves() {
	s := &savesScreen{app: a, saves: a.Store.Saves(".")}
	s.title, s.paint = "Saved games", s.draw
	s.choose(0)
	a.Push(s)
}

// Continue opens the newest save of a game that has not ended, or else shows the list.
func (a *App) Continue() {
	if latest, found := a.Store.Latest(); found {
		a.OpenSave(latest)
	} else {
		a.ShowSaves()
	}
}

// OpenSave plays a saved game in the place of any that is open, or tells why it cannot.
func (a *App) OpenSave(save store.Save) {
	opened, err := load(save.Path)
	if err != nil {
		a.Top().Desk().Tell("The game cannot be opened", err.Error())
		return
	}
	if g := a.playInstead(opened); !save.Automatic {
		g.Path = save.Path
	}
}

// playInstead takes the place of any game that is open, and of the list of saves.
func (a *App) playInstead(opened *session.Session) *Game {
	if i := slices.IndexFunc(a.screens, func(s Screen) bool {
		_, isGame := s.(*Game)
		_, isList := s.(*savesScreen)
		return isGame || isList
	}); i >= 0 {
		a.drop(i)
	}
	return a.Play(opened, nil)
}

func load(path string) (*session.Session, error) {
	file, err := project.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return session.Load(file)
}

func (s *savesScreen) choose(row int) {
	s.opened, s.err, s.glance = nil, nil, glance{}
	if row < len(s.saves) {
		s.opened, s.err = load(s.saves[row].Path)
	}
}

func (s *savesScreen) open(row int) { s.app.OpenSave(s.saves[row]) }

func (s *savesScreen) offerToDelete() {
	row := s.list.Chosen
	s.desk.Confirm("Delete this save?", s.app.placeOf(s.saves[row])+" will be gone for good.", "Delete", func() {
		if err := os.Remove(s.saves[row].Path); err != nil {
			s.desk.Tell("The save was not deleted", err.Error())
			return
		}
		s.saves = slices.Delete(s.saves, row, row+1)
		s.list.Chosen = max(min(row, len(s.saves)-1), 0)
		s.choose(s.list.Chosen)
	})
}

func (s *savesScreen) draw(c *ui.Canvas) {
	remove, open := ui.Choice{Label: "Delete…"}, ui.Choice{Label: "Open", Key: "Enter", Look: ui.Foremost}
	if len(s.saves) > 0 {
		remove.Do = s.offerToDelete
	}
	s.keys = map[ui.Key]func(){"Delete": remove.Do}
	if s.opened != nil {
		open.Do = func() { s.open(s.list.Chosen) }
	}
	s.frame(c, s.title, 1400, func(body image.Rectangle) {
		if len(s.saves) == 0 {
			c.Centred(body, c.Body, ui.Muted, "There is no saved game yet.")
			return
		}
		list, rest := parted(c, body, min(c.Px(420), body.Dx()*2/5))
		s.list.Draw(c, list, ui.Rows{
			Count: len(s.saves), Height: 56, Draw: s.drawRow, Choose: s.choose, Open: s.open,
			Label: func(row int) string { return s.saves[row].Name() },
		})
		s.drawChosen(c.Column(rest))
	}, append(s.transfers(), remove, ui.Choice{Label: "Back", Key: "Esc", Do: s.app.Pop}, open)...)
}

func (s *savesScreen) drawRow(c *ui.Canvas, r image.Rectangle, row int) {
	save, column := s.saves[row], c.Column(image.Rect(r.Min.X+c.Px(14), r.Min.Y+c.Px(7), r.Max.X-c.Px(10), r.Max.Y))
	switch {
	case save.Err != nil:
		column.Line(c.Strong, ui.Bad, "Cannot be opened")
	case save.Over:
		column.Pair(c.Strong, ui.Text, save.Title, ui.Muted, "Ended")
	default:
		column.Pair(c.Strong, ui.Text, save.Title, ui.Muted, fmt.Sprint("Turn ", save.Turn))
	}
	column.Pair(c.Small, ui.Muted, save.Name(), ui.Muted, save.Modified.Format(dateLayout))
}

func (s *savesScreen) drawChosen(c *ui.Column) {
	save := s.saves[s.list.Chosen]
	if s.err != nil {
		c.Line(c.Title, ui.Text, save.Name())
		c.Paragraph(c.Body, ui.Bad, s.app.placeOf(save)+": "+s.err.Error())
		return
	}
	view := s.opened.View()
	from, state := view.Scenario(), []string{fmt.Sprint("Turn ", view.Turn())}
	if from.Victory.Turns > 0 {
		state[0] += fmt.Sprint(" of ", from.Victory.Turns)
	}
	if time := phrase.Time(from, view.Turn()); time != "" {
		state = append(state, time)
	}
	if state = append(state, view.Sequencing().String()+" play"); view.Over() {
		state = append(state, s.opened.Result())
	}
	c.Line(c.Title, ui.Text, save.Title)
	c.Line(c.Body, ui.Muted, strings.Join(state, " · "))
	c.Gap(8)
	rivals := from.Rivals()
	for _, i := range rivals[:min(len(rivals), 6)] {
		side := from.Sides[i]
		c.Keyed(draw.SideColor(from, i), func(c *ui.Column) {
			c.Pair(c.Body, ui.Text, side.Title+": "+commandersOf(s.opened, side.Name), ui.Muted, phrase.Count(int(view.Score(i)), "point"))
		})
	}
	c.Gap(12)
	s.glance.draw(c.Canvas, c.Free, s.opened)
}

func commandersOf(s *session.Session, side string) string {
	var names []string
	for _, c := range s.Commanders() {
		if c.Side == side {
			names = append(names, c.Title())
		}
	}
	return strings.Join(names, ", ")
}

// parted cuts an area in two, with a gap after the left part.
func parted(c *ui.Canvas, r image.Rectangle, width int) (left, right image.Rectangle) {
	left, right = r, r
	left.Max.X = r.Min.X + width
	right.Min.X = left.Max.X + c.Px(28)
	return left, right
}
