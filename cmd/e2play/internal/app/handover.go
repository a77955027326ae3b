package app

import (
	"fmt"
	"image"
	"slices"
	"time"

	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/draw"
	"e2/cmd/internal/phrase"
	"e2/engine/scenario"
)

// strayKeyTime keeps the key that ended a turn, struck once too often, from showing the next person's map.
const strayKeyTime = 600 * time.Millisecond

// handOver hides the map until the next person says that the screen is theirs.
func (g *Game) handOver() {
	screen := &interlude{game: g}
	ready := func() {
		g.app.Pop()
		g.takeSeat(screen.now)
	}
	since := g.lastTick
	screen.keys = map[ui.Key]func(){"Ctrl+Q": g.quit, "Enter": func() {
		if screen.now.Sub(since) > strayKeyTime {
			ready()
		}
	}}
	screen.paint = func(c *ui.Canvas) { g.drawHandOver(c, ready) }
	g.app.Push(screen)
}

func (g *Game) takeSeat(now time.Time) {
	g.Session.HandOver()
	if next := g.Session.Shown(); next != g.seated {
		g.away[g.seated], g.seated = g.Table, next
		if g.Table = g.away[next]; g.Table == nil {
			g.Table = g.newTable()
		} else {
			g.Adopt(g.app.Preferences, g.app.Prefer)
			g.Return(now)
		}
	}
}

func (g *Game) drawHandOver(c *ui.Canvas, ready func()) {
	next, waits := g.Session.Awaited()
	if !waits {
		next = g.Session.Shown()
	}
	view, who := g.Session.View(), g.Session.Commanders()[next]
	s := view.Scenario()
	side, turn := s.SideIndex(who.Side), fmt.Sprint("Turn ", view.Turn())
	if clock := phrase.Time(s, view.Turn()); clock != "" {
		turn += ", " + clock
	}
	ink := draw.SideColor(s, side)
	if seat := view.NextSeat(); waits && byNation(s) {
		turn, ink = turn+" · "+view.Seats()[seat].Title, draw.RGB(s.Forces[view.Seats()[seat].Force].Color)
	}
	whole, size := c.Picture.Rect, image.Pt(c.Px(560), c.Px(340))
	card := image.Rectangle{Max: size}.Add(whole.Min).Add(whole.Size().Sub(size).Div(2))
	c.Card(card, ui.Edge)
	column := c.Column(card.Inset(c.Px(32)))
	middle := func(width, height int) image.Rectangle {
		row := column.Take(height)
		row.Min.X += (row.Dx() - c.Px(width)) / 2
		row.Max.X = row.Min.X + c.Px(width)
		return row
	}
	c.Centred(column.Take(c.Px(28)), c.Body, ui.Muted, g.Title()+" · "+turn)
	column.Gap(12)
	large := c.Font(draw.Bold, 38)
	if large.Width(who.Title()) > column.Free.Dx() {
		large = c.Font(draw.Bold, 26)
	}
	c.Centred(column.Take(c.Px(60)), large, ui.Text, who.Title())
	draw.Box(c.Picture, middle(120, c.Px(6)), float64(c.Px(3)), ink)
	column.Gap(10)
	c.Centred(column.Take(c.Px(28)), c.Strong, ui.Text, who.Command(s))
	column.Gap(24)
	c.Centred(column.Take(c.Px(24)), c.Body, ui.Muted, "Everyone else, please look away.")
	column.Gap(24)
	c.Push(middle(180, c.Px(44)), ui.Binding{Label: "Show my map", Keys: []ui.Key{"Enter"}}, ui.Foremost, ready)
}

func forcesOf(s *scenario.Scenario, side int) []scenario.Force {
	return slices.DeleteFunc(slices.Clone(s.Forces), func(f scenario.Force) bool { return f.Side != side })
}
