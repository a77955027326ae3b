package app

import (
	"cmp"
	"fmt"
	"image"
	"path/filepath"
	"slices"
	"time"

	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/draw"
	"e2/cmd/internal/phrase"
	"e2/cmd/internal/session"
	"e2/engine/scenario"
)

// conclude enters a game that has just ended in the histories, and shows its result.
func (g *Game) conclude(now time.Time) {
	g.concluded = true
	g.showResult()
	desk := g.app.Top().Desk()
	if err := g.autosave(); err != nil && !g.saves.failing {
		g.explain(desk, err, nil)
	}
	if g.online != nil {
		g.online.remember()
	}
	if g.Session.Watching() || g.Session.Designed() {
		return
	}
	if err := g.app.Store.Remember(g.Session, now); err != nil {
		desk.Tell("The game is not in the histories", "E2 "+err.Error()+".")
		return
	}
	g.askForNames(g.app.Top().(*resultScreen))
}

type resultScreen struct {
	interlude
	session  *session.Session
	scroller ui.Scroller
	saved    string
	glance   glance
	// honour tells of a place in the gallery.
	honour string
}

func (g *Game) showResult() {
	r := &resultScreen{interlude: interlude{game: g}, session: g.Session}
	r.paint = r.draw
	r.reloaded = g.app.Pop // the table has the new game, or the errors
	r.keys = map[ui.Key]func(){"S": r.save, "Ctrl+S": r.save, "Ctrl+Q": g.quit}
	g.app.Push(r)
}

func (r *resultScreen) save() {
	if !r.game.hasFile() {
		r.saved = "The host has the game, and can save it"
	} else if name, err := r.game.write(r.game.file()); err == nil {
		r.saved = "Saved as " + name
	}
}

func (r *resultScreen) draw(c *ui.Canvas) {
	g := r.game
	done := ui.Choice{Label: "Done", Key: "Enter", Look: ui.Foremost, Do: g.leave}
	if g.app.screens[0] == Screen(g) {
		// With no screen to go back to, Enter must not close the window.
		done, r.keys["Enter"] = ui.Choice{Label: "Quit", Key: "Ctrl+Q", Do: g.leave}, g.app.Pop
	}
	keep := ui.Choice{Label: "Save as…"}
	if g.hasFile() {
		keep.Do = func() { g.saveAs(&r.desk, func() { r.saved = "Saved as " + filepath.Base(g.Path) }) }
	}
	r.frame(c, r.session.Result(), 1500, func(body image.Rectangle) {
		figures, rest := parted(c, body, min(c.Px(440), body.Dx()*9/20))
		r.scroller.Draw(c, figures, r.drawFigures)
		column := c.Column(rest)
		if view := r.session.View(); view.GoesByCities() && view.Scenario().Technology.Economy == nil {
			column.Pair(c.Strong, ui.Accent, "The world at the end", ui.Good, r.saved)
			column.Gap(6)
			r.glance.draw(c, column.Free, r.session)
			return
		}
		column.Pair(c.Strong, ui.Accent, "Score by turn", ui.Good, r.saved)
		column.Gap(6)
		if r.session.View().Scenario().Technology.Economy == nil {
			c.Chart(column.Free, 0, r.sideSeries())
			return
		}
		// The map has what the chart can spare.
		ground := r.session.View().Map()
		height := min(column.Free.Dx()*ground.Height/ground.Width, column.Free.Dy()-c.Px(290))
		if height < c.Px(160) {
			c.Chart(column.Free, 0, nationSeries(r.session))
			return
		}
		c.Chart(column.Take(column.Free.Dy()-height-c.Px(14)), 0, nationSeries(r.session))
		column.Gap(14)
		r.glance.draw(c, column.Free, r.session)
	},
		keep,
		ui.Choice{Label: "Histories", Key: "H", Do: func() { g.app.showHistories(r.session.Synopsis()) }},
		ui.Choice{Label: "See the map", Key: "Esc", Do: g.app.Pop}, done)
}

// ranking has the winner first, and then goes by score.
func (r *resultScreen) ranking() (sides []int) {
	view := r.session.View()
	sides = view.Scenario().Rivals()
	slices.SortStableFunc(sides, func(a, b int) int { return cmp.Compare(view.Score(b), view.Score(a)) })
	if i := slices.Index(sides, view.Winner()); i > 0 {
		sides = slices.Insert(slices.Delete(sides, i, i+1), 0, view.Winner())
	}
	return sides
}

func (r *resultScreen) sideSeries() (all []ui.Series) {
	s := r.session.View().Scenario()
	for _, side := range r.ranking() {
		all = append(all, ui.Series{Title: s.Sides[side].Title, Ink: draw.SideColor(s, side), Values: r.session.Scores(side)})
	}
	return all
}

// standing tells what a side ended with, and how it left the game if it did.
func (r *resultScreen) standing(side int) (figure, left string) {
	view := r.session.View()
	switch out := view.HasResigned(side); {
	case out && view.Scenario().Victory.Conquest:
		return "", "out of the game"
	case view.GoesByCities():
		return r.game.Holdings(side), ""
	case out:
		left = "resigned"
	}
	return phrase.Count(int(view.Score(side)), "point"), left
}

func (r *resultScreen) drawFigures(c *ui.Column) {
	view := r.session.View()
	s, verdict := view.Scenario(), "The game ended"
	switch {
	case r.session.Watching() || r.session.HotSeat() || view.Winner() == scenario.Nobody:
	case view.Winner() == view.Side():
		verdict = "You won"
	default:
		verdict = "You lost"
	}
	c.Line(c.Title, ui.Text, fmt.Sprintf("%s on turn %d", verdict, view.Turn()))
	c.Line(c.Body, ui.Muted, r.game.Title())
	if r.honour != "" {
		c.Paragraph(c.Body, ui.Good, r.honour)
	}
	if c.Gap(14); s.Technology.Economy != nil {
		r.drawAlliances(c)
	} else {
		r.drawSides(c)
	}
	if len(s.Victory.Levels) > 0 && !view.GoesByCities() {
		c.Gap(16)
		heading(c, "Levels of victory")
		r.game.DrawLevels(c)
	}
}

func (r *resultScreen) drawSides(c *ui.Column) {
	s := r.session.View().Scenario()
	for _, side := range r.ranking() {
		c.Keyed(draw.SideColor(s, side), func(c *ui.Column) {
			figure, resigned := r.standing(side)
			c.Pair(c.Strong, ui.Text, s.Sides[side].Title, ui.Text, figure)
			c.Pair(c.Small, ui.Muted, commandersOf(r.session, s.Sides[side].Name), ui.Bad, resigned)
		})
		c.Gap(8)
	}
	c.Gap(8)
	c.Label(figureRow(c, c.Small, ui.Muted, 74, "Strength", "Units", "Units left"), c.Strong, ui.Accent, "Losses")
	for force, lost := range r.session.Casualties() {
		c.Label(figureRow(c, c.Body, ui.Text, 74, lost.Strength, lost.Destroyed, lost.Left), c.Body, ui.Text, s.Forces[force].Title)
	}
}

// figureRow sets figures in columns of a width for Px at the right of the next row, and gives what is left of it.
func figureRow(c *ui.Column, font draw.Font, ink draw.Color, width int, figures ...any) image.Rectangle {
	line := c.Take(c.Px(24))
	for _, figure := range slices.Backward(figures) {
		cell, text := line, fmt.Sprint(figure)
		cell.Min.X = line.Max.X - font.Width(text)
		c.Label(cell, font, ink, text)
		line.Max.X -= c.Px(width)
	}
	return line
}
