package app

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"

	"e2/cmd/e2play/internal/table"
	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/draw"
	"e2/cmd/internal/phrase"
	"e2/cmd/internal/project"
	"e2/cmd/internal/session"
	"e2/engine/scenario"
)

// browser is the choice of a scenario.
type browser struct {
	page
	app     *App
	offers  []*offer
	list    ui.List
	details ui.Scroller
	preview painting[previewOf]
	// looking holds while the folders are read, and opening while the chosen file is.
	looking, opening bool
	closed           atomic.Bool
}

type previewOf struct {
	scenario *scenario.Scenario
	room     image.Point
}

func (a *App) newBrowser() *browser {
	b := &browser{app: a, looking: true}
	b.title, b.paint = "New game – E2", b.draw
	go func() {
		findOffers(a.Store.Path(), func(offers []*offer) bool {
			a.Later(func() { b.add(offers) })
			return !b.closed.Load()
		})
		a.Later(func() { b.looking = false })
	}()
	return b
}

func (b *browser) Close()     { b.closed.Store(true) }
func (b *browser) Busy() bool { return b.looking || b.opening || b.preview.underWay }

// add replaces what is listed from the same file, and gives the place of the first.
func (b *browser) add(offers []*offer) (first int) {
	for i, o := range offers {
		at := slices.IndexFunc(b.offers, func(other *offer) bool { return o.path != "" && other.path == o.path && other.title() == o.title() })
		if at < 0 {
			at, b.offers = len(b.offers), append(b.offers, o)
		}
		if b.offers[at] = o; i == 0 {
			first = at
		}
	}
	return first
}

func (b *browser) chosen() *offer {
	if len(b.offers) == 0 {
		return nil
	}
	return b.offers[b.list.Chosen]
}

// play follows a scenario's file from here on, as the command line would.
func (b *browser) play() {
	o := b.chosen()
	if o == nil || o.err != nil || b.opening {
		return
	}
	if o.path == "" {
		b.app.NewGame(session.Build{Loaded: project.Loaded{Scenario: o.scenario}}, nil)
		return
	}
	b.opening = true
	ctx, stop := context.WithCancel(context.Background())
	go func() {
		first, later := session.Follow(ctx, o.path, o.scenario.Name)
		b.app.Later(func() {
			if b.opening = false; first.Err == nil && b.app.Top() == Screen(b) {
				b.app.NewGame(first, later).unfollow = stop
				return
			}
			stop()
			o.err = cmp.Or(mistakes(first.Diagnostics), first.Err)
		})
	}()
}

func (b *browser) draw(c *ui.Canvas) {
	next := ui.Choice{Label: "Set up", Key: "Enter", Look: ui.Foremost}
	if o := b.chosen(); o != nil && o.err == nil {
		next.Do = b.play
	}
	b.frame(c, "New game", 1500, func(body image.Rectangle) {
		left, right := body, body
		left.Max.X = body.Min.X + min(body.Dx()*3/10, c.Px(360))
		right.Min.X = left.Max.X + c.Px(24)
		b.drawShelf(c, left)
		if o := b.chosen(); o != nil && o.err != nil {
			b.details.Draw(c, right, func(c *ui.Column) { drawFailure(c, o) })
		} else if o != nil {
			b.drawOffer(c, right, o)
		}
	}, ui.Choice{Label: "Back", Key: "Esc", Do: b.app.Pop}, next)
}

func (b *browser) drawShelf(c *ui.Canvas, r image.Rectangle) {
	note := func(c *ui.Column) {
		c.Rule()
		if b.looking {
			c.Line(c.Small, ui.Muted, "Looking for scenarios…")
		}
		c.Paragraph(c.Small, ui.Muted, "Drop a .SCN here, or put it in")
		c.Paragraph(c.Small, ui.Text, b.app.Store.Path(scenariosFolder))
	}
	foot := r
	foot.Min.Y = r.Max.Y - c.Measure(r.Dx(), note)
	r.Max.Y = foot.Min.Y
	note(c.Column(foot))
	b.list.Draw(c, r, ui.Rows{Count: len(b.offers), Height: 54, Draw: b.drawRow,
		Label:  func(i int) string { return b.offers[i].title() },
		Choose: func(int) { b.details.Offset = 0 },
		Open:   func(int) { b.play() },
	})
}

func (b *browser) drawRow(c *ui.Canvas, r image.Rectangle, i int) {
	o := b.offers[i]
	column := c.Column(image.Rect(r.Min.X+c.Px(14), r.Min.Y+c.Px(7), r.Max.X-c.Px(8), r.Max.Y))
	column.Line(c.Font(draw.Bold, 15), ui.Text, o.title())
	switch {
	case o.err != nil:
		column.Line(c.Small, ui.Bad, "Cannot be played")
	case o.path != "":
		column.Line(c.Small, ui.Muted, length(o.scenario)+" · "+filepath.Base(o.path))
	case o.scenario.Name == "tutorial":
		column.Line(c.Small, ui.Accent, "The tutorial: start here")
	default:
		column.Line(c.Small, ui.Muted, length(o.scenario)+" · "+phrase.Count(len(o.scenario.Sides), "side"))
	}
}

func length(s *scenario.Scenario) string {
	switch v := s.Victory; {
	case v.Turns > 0:
		return phrase.Count(v.Turns, "turn")
	case v.Points > 0:
		return "To " + phrase.Count(v.Points, "point")
	}
	return "No fixed length"
}

func drawFailure(c *ui.Column, o *offer) {
	c.Paragraph(c.Title, ui.Text, o.title())
	c.Paragraph(c.Small, ui.Muted, o.path)
	c.Rule()
	c.Paragraph(c.Body, ui.Bad, "This file cannot be played: "+o.err.Error())
}

// drawOffer has the map above the words, or beside them where that shows it much larger.
func (b *browser) drawOffer(c *ui.Canvas, r image.Rectangle, o *offer) {
	m, gap := o.scenario.Map, c.Px(20)
	above, beside, words := r, r, r
	above.Max.Y = r.Max.Y - gap - min(max(c.Measure(r.Dx(), func(c *ui.Column) { describe(c, o) }), r.Dy()/3), r.Dy()/2)
	beside.Min.X = r.Min.X + c.Px(340) + gap
	fit := func(r image.Rectangle) int { return min(r.Dx()*m.Height, r.Dy()*m.Width) }
	room := above
	if words.Min.Y = above.Max.Y + gap; fit(beside) > fit(above)*4/3 {
		room, words = beside, image.Rect(r.Min.X, r.Min.Y, beside.Min.X-gap, r.Max.Y)
	}
	draw.Box(c.Picture, room, float64(c.Px(6)), ui.Surface)
	subject := previewOf{o.scenario, room.Inset(c.Px(10)).Size()}
	b.preview.want(b.app, subject, func() *image.RGBA { return preview(subject.scenario, subject.room) })
	if picture := b.preview.picture; b.preview.of.scenario == o.scenario {
		paste(draw.Clip(c.Picture, room), room.Min.Add(room.Size().Sub(picture.Rect.Size()).Div(2)), picture)
	}
	b.details.Draw(c, words, func(c *ui.Column) { describe(c, o) })
}

func describe(c *ui.Column, o *offer) {
	s := o.scenario
	c.Paragraph(c.Font(draw.Bold, 22), ui.Text, o.title())
	facts := []string{length(s), fmt.Sprintf("%d × %d map", s.Map.Width, s.Map.Height)}
	if s.Map.Recipe != nil {
		facts[1] += ", new for each game"
	}
	if s.Start != nil {
		facts = append([]string{phrase.Time(s, 1)}, facts...)
	}
	if len(s.Options) > 0 {
		facts = append(facts, phrase.Count(len(s.Options), "option"))
	}
	c.Paragraph(c.Small, ui.Accent, strings.Join(facts, " · "))
	c.Gap(8)
	c.Paragraph(c.Body, ui.Text, table.Reflowed(s.Description))
	c.Rule()
	for i, side := range s.Sides {
		c.Keyed(draw.SideColor(s, i), func(c *ui.Column) {
			c.Paragraph(c.Strong, ui.Text, phrase.Title(side.Title, side.Name))
			c.Paragraph(c.Small, ui.Muted, allies(s, i))
		})
		c.Gap(3)
	}
	c.Rule()
	for _, credit := range phrase.CreditsOf(s) {
		c.Paragraph(c.Small, ui.Muted, credit.String())
	}
	c.Paragraph(c.Small, ui.Muted, strings.TrimSuffix(o.origin+": "+o.path, ": "))
}

// allies is empty for a side that is one force.
func allies(s *scenario.Scenario, side int) string {
	var titles []string
	for _, force := range s.Forces {
		if force.Side == side {
			titles = append(titles, phrase.Title(force.Title, force.Name))
		}
	}
	if len(titles) < 2 {
		return ""
	}
	return phrase.And(titles)
}
