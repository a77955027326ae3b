package app

import (
	"cmp"
	"fmt"
	"image"
	"math"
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
	if g.Session.Watching() || g.Session.Designed() {
		return
	}
	if err := g.app.Store.Remember(g.Session, now); err != nil {
		desk.Tell("The game is not in the histories", "E2 "+err.Error()+".")
	}
}

type resultScreen struct {
	interlude
	session  *session.Session
	scroller ui.Scroller
	saved    string
	glance   glance
}

func (g *Game) showResult() {
	r := &resultScreen{interlude: interlude{game: g}, session: g.Session}
	r.paint = r.draw
	r.reloaded = g.app.Pop // the table has the new game, or the errors
	r.keys = map[ui.Key]func(){"S": r.save, "Ctrl+S": r.save, "Ctrl+Q": func() { g.safely(g.app.Quit) }}
	g.app.Push(r)
}

func (r *resultScreen) save() {
	if name, err := r.game.write(r.session.Save()); err == nil {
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
	r.frame(c, r.session.Result(), 1500, func(body image.Rectangle) {
		figures, rest := parted(c, body, min(c.Px(440), body.Dx()*9/20))
		r.scroller.Draw(c, figures, r.drawFigures)
		column := c.Column(rest)
		if r.session.View().GoesByCities() {
			column.Pair(c.Strong, ui.Accent, "The world at the end", ui.Good, r.saved)
			column.Gap(6)
			r.glance.draw(c, column.Free, r.session)
			return
		}
		column.Pair(c.Strong, ui.Accent, "Score by turn", ui.Good, r.saved)
		column.Gap(6)
		r.drawChart(c, column.Free)
	},
		ui.Choice{Label: "Save as…", Do: func() { g.saveAs(&r.desk, func() { r.saved = "Saved as " + filepath.Base(g.Path) }) }},
		ui.Choice{Label: "Histories", Key: "H", Do: func() { g.app.showHistories(g.Title()) }},
		ui.Choice{Label: "See the map", Key: "Esc", Do: g.app.Pop}, done)
}

// ranking has the winner first, and then goes by score.
func (r *resultScreen) ranking() (sides []int) {
	view := r.session.View()
	for side := range view.Scenario().Sides {
		sides = append(sides, side)
	}
	slices.SortStableFunc(sides, func(a, b int) int { return cmp.Compare(view.Score(b), view.Score(a)) })
	if i := slices.Index(sides, view.Winner()); i > 0 {
		sides = slices.Insert(slices.Delete(sides, i, i+1), 0, view.Winner())
	}
	return sides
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
	c.Gap(14)
	for _, side := range r.ranking() {
		c.Keyed(draw.SideColor(s, side), func(c *ui.Column) {
			figure, resigned := r.standing(side)
			c.Pair(c.Strong, ui.Text, s.Sides[side].Title, ui.Text, figure)
			c.Pair(c.Small, ui.Muted, commandersOf(r.session, s.Sides[side].Name), ui.Bad, resigned)
		})
		c.Gap(8)
	}
	c.Gap(8)
	r.drawLosses(c)
	if len(s.Victory.Levels) > 0 && !view.GoesByCities() {
		c.Gap(16)
		heading(c, "Levels of victory")
		r.game.DrawLevels(c)
	}
}

func (r *resultScreen) drawLosses(c *ui.Column) {
	row := func(font draw.Font, ink draw.Color, label string, figureFont draw.Font, figureInk draw.Color, figures ...any) {
		line := c.Take(c.Px(24))
		for _, figure := range slices.Backward(figures) {
			cell, text := line, fmt.Sprint(figure)
			cell.Min.X = line.Max.X - figureFont.Width(text)
			c.Label(cell, figureFont, figureInk, text)
			line.Max.X -= c.Px(74)
		}
		c.Label(line, font, ink, label)
	}
	row(c.Strong, ui.Accent, "Losses", c.Small, ui.Muted, "Strength", "Units", "Units left")
	for force, lost := range r.session.Casualties() {
		row(c.Body, ui.Text, r.session.View().Scenario().Forces[force].Title, c.Body, ui.Text, lost.Strength, lost.Destroyed, lost.Left)
	}
}

// drawChart names each line at its end, so that it does not go by colour alone.
func (r *resultScreen) drawChart(c *ui.Canvas, area image.Rectangle) {
	s := r.session.View().Scenario()
	draw.Box(c.Picture, area, float64(c.Px(8)), ui.Surface)
	var low, high int64
	nameRoom, turns := 0, max(len(r.session.Scores(0))-1, 1)
	for i, side := range s.Sides {
		scores := r.session.Scores(i)
		low, high = min(low, slices.Min(scores)), max(high, slices.Max(scores))
		nameRoom = min(max(nameRoom, c.Small.Width(side.Title)), area.Dx()/4)
	}
	step := roundStep(float64(high)-float64(low), 6)
	bottom, top := math.Floor(float64(low)/step)*step, math.Ceil(float64(max(high, 1))/step)*step
	figure := func(value float64) string { return fmt.Sprintf("%.0f", value) }
	plot := area.Inset(c.Px(24))
	plot.Min.X += max(c.Small.Width(figure(top)), c.Small.Width(figure(bottom))) + c.Px(4)
	plot.Max = plot.Max.Sub(image.Pt(nameRoom+c.Px(6), c.Px(16)))
	at := func(turn int, score float64) draw.Point {
		return draw.Pt(float64(plot.Min.X)+float64(plot.Dx()*turn)/float64(turns), float64(plot.Max.Y)-float64(plot.Dy())*(score-bottom)/(top-bottom))
	}
	half := c.Small.LineHeight() / 2
	for score := bottom; score <= top; score += step {
		y := at(0, score).Round().Y
		draw.Fill(c.Picture, image.Rect(plot.Min.X, y, plot.Max.X, y+c.Px(1)), draw.Fade(ui.Edge, 0.7))
		c.Small.Draw(c.Picture, image.Pt(plot.Min.X-c.Px(10)-c.Small.Width(figure(score)), y-half), ui.Muted, figure(score))
	}
	for turn := 0; turn <= turns; turn += int(roundStep(float64(turns), plot.Dx()/c.Px(48))) {
		label := fmt.Sprint(turn)
		if turn == 0 {
			label = "Start"
		}
		c.Small.Draw(c.Picture, image.Pt(at(turn, 0).Round().X-c.Small.Width(label)/2, plot.Max.Y+c.Px(10)), ui.Muted, label)
	}
	sides := r.ranking()
	slices.SortStableFunc(sides, func(a, b int) int { return cmp.Compare(r.session.View().Score(a), r.session.View().Score(b)) })
	floor := plot.Max.Y
	for i, side := range sides {
		var line []draw.Point
		for turn, score := range r.session.Scores(side) {
			line = append(line, at(turn, float64(score)))
		}
		ink, end := draw.SideColor(s, side), line[len(line)-1]
		draw.Line(c.Picture, float64(c.Px(5)), draw.Fade(ui.Text, 0.16), line...)
		draw.Line(c.Picture, float64(c.Px(3)), ink, line...)
		draw.Disc(c.Picture, end, float64(c.Px(5)), ink)
		y := min(max(end.Round().Y, plot.Min.Y+2*half*(len(sides)-1-i)), floor)
		c.Small.Draw(c.Picture, image.Pt(plot.Max.X+c.Px(12), y-half), ui.Text, c.Small.Shorten(s.Sides[side].Title, nameRoom))
		floor = y - 2*half
	}
}

// roundStep is the least of 1, 2, 5, 10, 20 and so on that covers a span in so many steps.
func roundStep(span float64, steps int) float64 {
	for power := 1.0; ; power *= 10 {
		for _, step := range []float64{power, 2 * power, 5 * power} {
			if step*float64(max(steps, 1)) >= span {
				return step
			}
		}
	}
}
